#include "ui/help/manual.h"

#include "ui/theme/theme.h"
#include "ui_manual.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextTable>

namespace penstock {
namespace {

constexpr auto kHelpProperty = "helpPage";

QString manualText(const QString& file) {
    QFile page(":/docs/" + file);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

/// The index, and then the pages as it first mentions them. One that it lacks comes last, so links to it still work.
QStringList manualFiles() {
    static const QRegularExpression link(R"(\]\(([\w-]+\.md))");
    const QStringList all = QDir(":/docs").entryList();
    QStringList files{kManualIndex};
    for (const QRegularExpressionMatch& match : link.globalMatch(manualText(kManualIndex)))
        files << match.captured(1);
    files << all;
    files.removeDuplicates();
    files.removeIf([&](const QString& file) { return !all.contains(file); });
    return files;
}

QTextBlockFormat spacedFormatOf(const QTextBlock& block) {
    const auto isCode = [](const QTextBlock& one) {
        return one.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    };
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(format.headingLevel() > 1                   ? 22
                        : isCode(block) && isCode(block.previous()) ? 0
                        : block.textList()                          ? 4
                                                                    : 10);
    format.setBottomMargin(0);
    if (isCode(block))
        format.setLeftMargin(16);
    return format;
}

class Manual : public QDialog {
public:
    explicit Manual(QWidget* parent) : QDialog(parent) {
        form_.setupUi(this);
        for (const QString& file : files_)
            form_.manualPages->addItem(manualText(file).section('\n', 0, 0).mid(2));
        connect(form_.manualPages, &QListWidget::currentRowChanged, this,
                [this](int row) { showFile(files_.value(row)); });
        connect(form_.manualText, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.isRelative())
                showPage(link.toString());
            else
                QDesktopServices::openUrl(link);
        });
    }

    void showPage(const QString& page) {
        if (const qsizetype row = files_.indexOf(page.section('#', 0, 0)); row >= 0)
            form_.manualPages->setCurrentRow(static_cast<int>(row));
        const QTextDocument& text = *form_.manualText->document();
        for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
            const QString anchor = block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
            if (block.blockFormat().headingLevel() > 0 && anchor == page.section('#', 1))
                form_.manualText->verticalScrollBar()->setValue(
                    qRound(text.documentLayout()->blockBoundingRect(block).top()));
        }
    }

private:
    void showFile(const QString& file) const {
        // The pictures show the window, which the reader has before them.
        static const QRegularExpression picture("^!\\[.*$", QRegularExpression::MultilineOption);
        form_.manualText->setMarkdown(manualText(file).remove(picture));
        QTextDocument& text = *form_.manualText->document();
        text.setDocumentMargin(16);
        QTextCursor cursor(&text);
        cursor.beginEditBlock();
        for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
            cursor.setPosition(block.position());
            if (!cursor.currentTable())
                cursor.setBlockFormat(spacedFormatOf(block));
        }
        cursor.endEditBlock();
        for (QTextFrame* frame : text.rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderBrush(themeColors().border);
                format.setCellPadding(5);
                format.setTopMargin(10);
                table->setFormat(format);
            }
        }
    }

    Ui::Manual form_;
    QStringList files_ = manualFiles();
};

} // namespace

void setHelpPage(QWidget* widget, const QString& page) {
    widget->setProperty(kHelpProperty, page);
}

QString helpPageOf(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget()) {
        const auto* tabs = qobject_cast<const QTabWidget*>(widget);
        const auto* pages = qobject_cast<const QStackedWidget*>(widget);
        for (const QWidget* holder : {tabs    ? tabs->currentWidget()
                                      : pages ? pages->currentWidget()
                                              : nullptr,
                                      const_cast<QWidget*>(widget)})
            if (holder && holder->property(kHelpProperty).isValid())
                return holder->property(kHelpProperty).toString();
    }
    return "window.md";
}

void showManual(const QString& page, QWidget* widget) {
    auto* manual = static_cast<Manual*>(widget->window()->findChild<QDialog*>("Manual", Qt::FindDirectChildrenOnly));
    if (!manual)
        manual = new Manual(widget->window());
    manual->show();
    manual->raise();
    manual->showPage(page);
}

} // namespace penstock
