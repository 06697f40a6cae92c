#include "app/console.h"

#include "model/support/printable.h"
#include "model/support/tr.h"

#include <cerrno>
#include <cstdio>
#include <cwchar>

#include <sys/ioctl.h>
#include <unistd.h>

namespace penstock {
namespace {

constexpr int kUsualTerminalWidth = 80;

bool statusIsShown = false;
int resultError = 0;

void writeTo(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    const bool failed = std::fwrite(bytes.data(), 1, bytes.size(), stream) != static_cast<std::size_t>(bytes.size());
    if (failed && stream == stdout)
        resultError = errno;
}

void writeLine(std::FILE* stream, const QString& safeText) {
    showStatus({});
    writeTo(stream, safeText + '\n');
}

/// In terminal columns, of which an East Asian character takes two.
int widthOf(const QString& text) {
    int width = 0;
    for (const wchar_t character : text.toStdWString()) {
        const int columns = ::wcwidth(character);
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

int terminalWidth() {
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualTerminalWidth;
}

} // namespace

void printLine(const QString& text) {
    writeLine(stdout, printable(text));
}

void printTable(const std::vector<QStringList>& rows) {
    std::vector<int> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(printable(row[column])));
    }
    for (const QStringList& row : rows) {
        QString line;
        int padding = 0;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            if (!cell.isEmpty())
                line += QString(std::exchange(padding, 0), ' ') + cell;
            padding += widths[column] - widthOf(cell) + 2;
        }
        writeLine(stdout, line);
    }
}

void printJson(const Json& value) {
    // JSON itself escapes only the controls below the space.
    QString text;
    for (const QChar character : jsonText(value, 2))
        text += character != '\n' && isControl(character) ? unicodeEscape(character) : QString(character);
    writeLine(stdout, text);
}

void printNote(const QString& text) {
    writeLine(stderr, printable(text));
}

void printWarning(const QString& text) {
    printNote(Tr::tr("warning: %1").arg(text));
}

void printError(const QString& text) {
    printNote(Tr::tr("error: %1").arg(text));
}

void printCarets(const QString& text, qsizetype offset, qsizetype length) {
    constexpr qsizetype kShownAround = kUsualTerminalWidth / 2 - 2;
    QString before = text.left(offset).section('\n', -1);
    QString after = text.mid(offset).section('\n', 0, 0);
    if (before.size() + after.size() >= kUsualTerminalWidth) {
        before = before.size() > kShownAround ? "…" + before.right(kShownAround) : before;
        after = after.size() > kShownAround ? after.left(kShownAround) + "…" : after;
    }
    printNote(before + after);
    printNote(QString(widthOf(printable(before)), ' ') +
              QString(std::max(widthOf(printable(after.left(length))), 1), '^'));
}

void showStatus(const QString& text) {
    static const bool isTerminal = ::isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
    if (!isTerminal || (text.isEmpty() && !statusIsShown))
        return;
    // A line that wrapped could not be replaced.
    const int width = terminalWidth();
    QString line = printable(text).left(width);
    while (widthOf(line) >= width)
        line.chop(1);
    writeTo(stderr, '\r' + line + "\x1b[K");
    statusIsShown = !line.isEmpty();
}

bool flushResults() {
    if (std::fflush(stdout) != 0)
        resultError = errno;
    if (resultError == 0 || resultError == EPIPE)
        return true;
    printError(Tr::tr("The result could not be written: %1.").arg(qt_error_string(resultError)));
    return false;
}

} // namespace penstock
