#include "model/definitions/edit.h"

#include "model/definitions/loose_json.h"

#include <QRegularExpression>
#include <QStringList>

#include <ranges>

namespace penstock {
namespace {

struct Stretch {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// A member of an object, or an element of an array.
struct Child {
    QString key;
    /// Of the key, if there is one.
    qsizetype begin = 0;
    Stretch value;
};

class Splicer {
public:
    explicit Splicer(const QString& text, Qt::CaseSensitivity keyCase = Qt::CaseSensitive)
        : whole_(text), text_(withoutComments(text)), keyCase_(keyCase) {
        static const QRegularExpression firstIndent("\n([ \t]+)\\S");
        indent_ = firstIndent.match(text_).captured(1);
        lineEnd_ = text_.contains("\r\n") ? "\r\n" : "\n";
        isOneLine_ = !text_.trimmed().contains('\n');
    }

    struct Found {
        Stretch value;
        /// The steps of the pointer that lead nowhere.
        QStringList missing;
    };

    Found find(QStringList steps) const {
        const qsizetype start = skipSpace(0);
        Stretch span{start, endOfValue(start)};
        while (!steps.isEmpty()) {
            const std::vector<Child> children = childrenOf(span);
            const auto index = indexOf(children, steps.first());
            if (!index)
                break;
            span = children[*index].value;
            steps.removeFirst();
        }
        return {span, steps};
    }

    QString set(const QStringList& steps, Json value) {
        auto [span, missing] = find(steps);
        static const QRegularExpression index(R"(^(\d+|-)$)");
        const bool appends = !missing.isEmpty() && text_[span.begin] == '[' && missing.first().contains(index);
        const bool addsChild = appends || (!missing.isEmpty() && text_[span.begin] == '{');
        while (missing.size() > (addsChild ? 1 : 0))
            value = Json::object({{missing.takeLast().toStdString(), std::move(value)}});
        if (addsChild)
            return addChild(span, childrenOf(span).size(), appends ? QString() : jsonText(missing.first()) + ": ",
                            value);
        return replace(span, render(value, indentAt(span.begin)));
    }

    QString insert(QStringList steps, const Json& value) {
        const QString position = steps.takeLast();
        const auto [span, missing] = find(steps);
        if (!missing.isEmpty() || text_[span.begin] != '[')
            return set(steps, Json::array({value}));
        const std::size_t size = childrenOf(span).size();
        return addChild(span, position == "-" ? size : std::min<std::size_t>(position.toUInt(), size), {}, value);
    }

    QString remove(QStringList steps) {
        const QString key = steps.takeLast();
        // Every repeat of a key goes, or an earlier value would take the place of the removed one.
        for (bool mayRepeat = true; mayRepeat;) {
            const auto [span, missing] = find(steps);
            const std::vector<Child> children = childrenOf(span);
            const auto index = indexOf(children, key);
            if (!missing.isEmpty() || !index)
                break;
            mayRepeat = text_[span.begin] == '{';
            const Stretch gone = spanToRemove(span, children, *index);
            replace(gone, commentsIn({gone.begin, children[*index].begin}) +
                              commentsIn({children[*index].value.end, gone.end}));
        }
        return whole_;
    }

    QString rename(QStringList steps, const QString& name) {
        const QString key = steps.takeLast();
        const auto [span, missing] = find(steps);
        const std::vector<Child> children = childrenOf(span);
        if (missing.isEmpty() && text_[span.begin] == '{')
            for (const Child& child : children | std::views::reverse)
                if (child.key == key)
                    replace({child.begin, endOfString(child.begin)}, jsonText(name));
        return whole_;
    }

private:
    /// A child with the comma that sets it apart.
    static Stretch spanToRemove(Stretch container, const std::vector<Child>& children, std::size_t index) {
        if (children.size() == 1)
            return {container.begin + 1, container.end - 1};
        if (index == 0)
            return {children[0].begin, children[1].begin};
        return {children[index - 1].value.end, children[index].value.end};
    }

    /// What lies between values, less its comma, if there is a comment in it.
    QString commentsIn(Stretch gap) const {
        QString kept = whole_.mid(gap.begin, gap.end - gap.begin);
        const QString blanked = text_.mid(gap.begin, gap.end - gap.begin);
        if (kept == blanked)
            return {};
        return blanked.contains(',') ? kept.remove(blanked.indexOf(','), 1) : kept;
    }

    qsizetype skipSpace(qsizetype at) const {
        while (at < text_.size() && (text_[at].isSpace() || text_[at] == QChar::ByteOrderMark))
            ++at;
        return at;
    }

    qsizetype endOfString(qsizetype at) const {
        for (++at; text_[at] != '"'; ++at)
            at += text_[at] == '\\' ? 1 : 0;
        return at + 1;
    }

    qsizetype endOfValue(qsizetype at) const {
        for (int depth = 0; at < text_.size();) {
            const QChar character = text_[at];
            const bool closes = character == '}' || character == ']';
            if (depth == 0 && (closes || character == ',' || character == ':' || character.isSpace()))
                break;
            depth += character == '{' || character == '[' ? 1 : -static_cast<int>(closes);
            at = character == '"' ? endOfString(at) : at + 1;
        }
        return at;
    }

    std::vector<Child> childrenOf(Stretch container) const {
        std::vector<Child> children;
        const bool isObject = text_[container.begin] == '{';
        if (!isObject && text_[container.begin] != '[')
            return children;
        for (qsizetype at = skipSpace(container.begin + 1); at < container.end - 1;) {
            Child child{.key = QString::number(children.size()), .begin = at};
            if (isObject) {
                const qsizetype keyEnd = endOfString(at);
                // Decoded as the names in pointers are.
                child.key =
                    QString::fromStdString(Json::parse(text_.mid(at, keyEnd - at).toStdString()).get<std::string>());
                at = skipSpace(skipSpace(keyEnd) + 1);
            }
            child.value = {at, endOfValue(at)};
            at = skipSpace(skipSpace(child.value.end) + 1);
            children.push_back(std::move(child));
        }
        return children;
    }

    /// Of repeated keys the last counts, as it does for the parser.
    std::optional<std::size_t> indexOf(const std::vector<Child>& children, const QString& key) const {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, keyCase_})
            for (std::size_t index = children.size(); index-- > 0;)
                if (children[index].key.compare(key, sensitivity) == 0)
                    return index;
        return std::nullopt;
    }

    QString indentAt(qsizetype at) const {
        const qsizetype lineStart = text_.lastIndexOf('\n', at) + 1;
        return text_.mid(lineStart, skipSpace(lineStart) - lineStart).remove(QChar::ByteOrderMark);
    }

    QString render(const Json& value, const QString& indent) const {
        if (isOneLine_)
            return jsonText(value);
        // JSON escapes tabs and line ends inside strings, so those that remain are layout.
        return QString::fromStdString(value.dump(1, '\t')).replace('\t', indent_).replace('\n', lineEnd_ + indent);
    }

    QString addChild(Stretch container, std::size_t index, const QString& keyText, const Json& value) {
        const std::vector<Child> children = childrenOf(container);
        if (children.empty()) {
            const QString outer = indentAt(container.begin);
            const QString child = keyText + render(value, outer + indent_);
            const Stretch inside{container.begin + 1, container.end - 1};
            return replace(inside, commentsIn(inside) +
                                       (isOneLine_ ? child : lineEnd_ + outer + indent_ + child + lineEnd_ + outer));
        }
        const Child& neighbour = children[std::min(index, children.size() - 1)];
        const QString indent = indentAt(neighbour.begin);
        const bool ownLine = text_.lastIndexOf('\n', neighbour.begin) > container.begin;
        const QString separator = ',' + (ownLine ? lineEnd_ + indent : QString(' '));
        const QString child = keyText + (ownLine ? render(value, indent) : jsonText(value));
        if (index < children.size())
            return replace({neighbour.begin, neighbour.begin}, child + separator);
        return replace({neighbour.value.end, neighbour.value.end}, separator + child);
    }

    QString replace(Stretch span, const QString& replacement) {
        text_.replace(span.begin, span.end - span.begin, withoutComments(replacement));
        return whole_.replace(span.begin, span.end - span.begin, replacement);
    }

    QString whole_;
    /// What is scanned: `whole_` with its comments blanked out.
    QString text_;
    Qt::CaseSensitivity keyCase_;
    QString indent_;
    QString lineEnd_;
    bool isOneLine_ = false;
};

QStringList stepsOf(const QString& pointer) {
    QStringList steps = pointer.split('/').mid(1);
    return steps.replaceInStrings("~1", "/").replaceInStrings("~0", "~");
}

} // namespace

QString spliced(const QString& text, const Edit& edit, Qt::CaseSensitivity keyCase) {
    Splicer splicer(text, keyCase);
    const QStringList steps = stepsOf(edit.pointer);
    if (edit.action == Edit::Action::Set)
        return splicer.set(steps, edit.value);
    if (edit.action == Edit::Action::Rename)
        return splicer.rename(steps, edit.value.get<QString>());
    return edit.action == Edit::Action::Insert ? splicer.insert(steps, edit.value) : splicer.remove(steps);
}

qsizetype offsetOf(const QString& text, const QString& pointer) {
    return Splicer(text).find(stepsOf(pointer)).value.begin;
}

} // namespace penstock
