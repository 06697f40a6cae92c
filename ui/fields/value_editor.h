#pragma once

#include "ui/fields/field_editor.h"

namespace penstock {

class ExpressionBox;

/// SQL, or a value of any type. Both are typed as code, with or without expressions.
class ValueEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ValueEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    /// The Choice beside it that says what type the value has, or null.
    const Field* typeField() const;
    /// In lower case. Empty where any type will do.
    QString wantedType() const;
    bool wantsText() const;
    /// JSON null means absent.
    Json meaningOf(const QString& text) const;
    QString spell(const Json& value) const;
    void write();
    void startExpression();

    ExpressionBox* box_;
    /// The value that the text stands for.
    Json shown_;
    /// An object with expressions inside stays an object, although its text could be read as one expression.
    bool isStructured_ = false;
};

} // namespace penstock
