#include "ui/json/json_view.h"

#include "ui/json/json_editor.h"
#include "ui/json/text_change.h"
#include "ui/widgets/banner.h"

#include <QScopedValueRollback>
#include <QTextBlock>
#include <QVBoxLayout>

namespace penstock {

JsonView::JsonView(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), editor_(new JsonEditor), syntaxError_(new Banner) {
    editor_->setObjectName("jsonEditor");
    editor_->setAccessibleName(tr("JSON"));
    syntaxError_->setObjectName("syntaxError");
    syntaxError_->setContentsMargins(12, 6, 12, 10);
    setFocusProxy(editor_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(editor_, 1);
    layout->addWidget(syntaxError_);

    showDocument();
    connect(&document, &Document::changed, this, &JsonView::showDocument);
    connect(editor_, &JsonEditor::textChanged, this, &JsonView::applyTyping);
    connect(syntaxError_, &Banner::clicked, this, [this] { reveal({}); });
}

void JsonView::reveal(const QString& pointer) {
    const QString& text = document_.state().text;
    if (const auto& error = document_.definition().syntaxError)
        editor_->moveCursorTo(editor_->document()->findBlockByNumber(error->line - 1).position() + error->column - 1);
    else
        editor_->moveCursorTo(asShown(text.left(offsetOf(text, pointer))).size());
    editor_->setFocus();
}

void JsonView::showDocument() {
    const QScopedValueRollback showing(isShowing_, true);
    // The editor shows these as line breaks too. Left as they are, they would seem to differ after every keystroke.
    editor_->showText(asShown(document_.state().text).replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n'));
    shown_ = editor_->exactText();

    const auto& error = document_.definition().syntaxError;
    editor_->markLine(error ? error->line : 0);
    if (!error) {
        syntaxError_->setMessage({});
        return;
    }
    syntaxError_->setMessage(
        tr("%1, line %2, column %3: %4")
            .arg(document_.state().file, QString::number(error->line), QString::number(error->column), error->cause),
        tr("Go to the error"));
}

void JsonView::applyTyping() {
    if (isShowing_)
        return;
    if (const TextChange change = changeBetween(shown_, editor_->exactText()); !change.isEmpty())
        document_.setText(withShownChange(document_.state().text, change));
}

} // namespace penstock
