#include "ui/fields/expression_switch.h"

#include "model/support/empty_text.h"
#include "ui/expression/expression_box.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace penstock {

bool startsExpression(const Json& value) {
    return isExpression(value) || unwrapped(value) == "@";
}

Edit expressionEdit(const Json& document, const QString& pointer, const QString& text) {
    const Json& present = jsonAt(document, pointer);
    if (&unwrapped(present) != &present)
        return Edit::set(pointer + "/value", text);
    return Edit::set(pointer, startsExpression(present) ? Json(text) : wrappedExpression(text));
}

QToolButton* makeExpressionButton(FieldEditor& editor) {
    auto* button = new QToolButton(&editor);
    button->setObjectName(editor.inputName() + ".fx");
    button->setText(ExpressionSwitch::tr("fx"));
    button->setToolTip(ExpressionSwitch::tr("Use an expression. Typing @ starts one too."));
    button->setAccessibleName(ExpressionSwitch::tr("Expression for %1").arg(labelOf(editor.field())));
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedSize(30, 30);
    QFont font = button->font();
    font.setItalic(true);
    button->setFont(font);
    setLook(button, Look::Quiet);
    editor.layout()->addWidget(button);
    editor.layout()->setAlignment(button, Qt::AlignTop);
    return button;
}

ExpressionBox* makeExpressionBox(FieldEditor& editor, const QString& name, bool isSql) {
    std::function<ExpressionPlace()> place;
    if (!editor.field().isLiteral)
        place = [&editor] {
            const FormContext& context = editor.context();
            return ExpressionPlace{context.snapshot(), context.document->definition().location(editor.pointer())};
        };
    auto* box = new ExpressionBox(name, isSql ? Language::Sql : Language::Json, place, &editor);
    box->edit().setAccessibleName(labelOf(editor.field()));
    box->edit().setAccessibleDescription(helpOf(editor.field()));
    return box;
}

ExpressionSwitch::ExpressionSwitch(const FieldSite& site, FieldEditor* plain) : FieldEditor(site), plain_(plain) {
    row().addWidget(plain, 1, Qt::AlignTop);
    button_ = makeExpressionButton(*this);
    button_->setCheckable(true);
    setFocusProxy(plain);
    connect(plain, &FieldEditor::edited, this, &ExpressionSwitch::takePlainEdits);
    connect(plain, &FieldEditor::refused, this, &FieldEditor::refused);
    connect(button_, &QToolButton::clicked, this, &ExpressionSwitch::toggle);
}

void ExpressionSwitch::display(const Settings& settings) {
    const Json& value = settings.raw(field());
    // Undo, or the JSON view, has replaced what was being typed.
    if (std::exchange(shown_, value) != value)
        isTyping_ = false;
    showBox(isTyping_ || startsExpression(value));
    if (!button_->isChecked())
        return plain_->displayAt(settings);
    if (!isTyping_)
        box_->edit().showText(expressionText(value));
    box_->refresh();
}

void ExpressionSwitch::focusOn(const QString& place) {
    if (button_->isChecked())
        setFocus();
    else
        plain_->focusOn(place);
}

void ExpressionSwitch::takePlainEdits(const Edits& edits, bool typed) {
    const auto* line = qobject_cast<QLineEdit*>(plain_->focusProxy());
    if (typed && line && startsExpression(line->text())) {
        startTyping(line->text(), line->cursorPosition());
        writeBox();
    } else {
        Q_EMIT edited(edits, typed);
    }
}

void ExpressionSwitch::toggle(bool wantsExpression) {
    const Json value = settings().raw(field());
    if (wantsExpression) {
        const bool keepsText = isTextual(field().kind) && value.is_string() && !isEmptyText(value);
        const QString text = keepsText ? value.get<QString>() + "@{}" : "@";
        startTyping(text, keepsText ? text.size() - 1 : 1);
        return;
    }
    isTyping_ = false;
    Q_EMIT refused({});
    if (startsExpression(value))
        Q_EMIT edited({editTo({})}, false);
    display(settings());
}

void ExpressionSwitch::startTyping(const QString& text, qsizetype cursor) {
    isTyping_ = true;
    showBox(true);
    box_->edit().showText(text);
    box_->edit().moveCursorTo(cursor);
    box_->setFocus();
    box_->offerCompletions();
}

void ExpressionSwitch::showBox(bool shows) {
    if (shows && !box_) {
        box_ = makeExpressionBox(*this, inputName() + ".expression", false);
        row().insertWidget(0, box_, 1);
        setTabOrder(button_, box_);
        setTabOrder(box_, button_);
        connect(&box_->edit(), &CodeEdit::typed, this, &ExpressionSwitch::writeBox);
        connect(&box_->edit(), &CodeEdit::left, this, [this] {
            if (!std::exchange(isTyping_, false) || !isVisible())
                return;
            Q_EMIT refused({});
            display(settings());
        });
    }
    button_->setChecked(shows);
    if (!box_)
        return;
    QWidget* shown = shows ? static_cast<QWidget*>(box_) : plain_;
    QWidget* hidden = shows ? static_cast<QWidget*>(plain_) : box_;
    shown->show();
    if (hidden->isAncestorOf(window()->focusWidget()))
        shown->setFocus();
    hidden->hide();
    setFocusProxy(shown);
}

void ExpressionSwitch::writeBox() {
    const QString text = box_->edit().text();
    isTyping_ = true;
    if (!text.isEmpty() && !startsExpression(text) && !isTextual(field().kind)) {
        Q_EMIT refused(tr("An expression starts with @. Switch fx off to set a plain value."));
        return;
    }
    Q_EMIT refused({});
    shown_ = text.isEmpty() ? Json() : Json(text);
    Q_EMIT edited(
        {startsExpression(text) ? expressionEdit(context().document->json(), pointer(), text) : editTo(shown_)}, true);
}

} // namespace penstock
