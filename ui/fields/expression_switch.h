#pragma once

#include "ui/fields/field_editor.h"

class QToolButton;

namespace penstock {

class ExpressionBox;

/// A field's own editor, which gives way to an expression box while the field holds an expression.
class ExpressionSwitch : public FieldEditor {
    Q_OBJECT

public:
    /// Takes ownership of `plain`.
    ExpressionSwitch(const FieldSite& site, FieldEditor* plain);

    void display(const Settings& settings) override;
    void focusOn(const QString& place) override;

private:
    void takePlainEdits(const Edits& edits, bool typed);
    void toggle(bool wantsExpression);
    void startTyping(const QString& text, qsizetype cursor);
    void showBox(bool shows);
    void writeBox();

    FieldEditor* plain_;
    /// Made when it is first needed.
    ExpressionBox* box_ = nullptr;
    QToolButton* button_;
    /// The box stays while the user is in it, whatever the half-typed text is.
    bool isTyping_ = false;
    /// The value that the box's text stands for.
    Json shown_;
};

/// The "fx" button, for the end of an editor's row.
QToolButton* makeExpressionButton(FieldEditor& editor);

/// For a field that `isLiteral`, it only highlights.
ExpressionBox* makeExpressionBox(FieldEditor& editor, const QString& name, bool isSql);

/// Writes ADF's wrapper, unless the document already spells an expression there in another way.
Edit expressionEdit(const Json& document, const QString& pointer, const QString& text);

/// Whether it is an expression, or the `@` that one starts with.
bool startsExpression(const Json& value);

} // namespace penstock
