#pragma once

#include "ui/fields/field_editor.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace penstock {

class BooleanEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit BooleanEditor(const FieldSite& site);

    void display(const Settings& settings) override;

protected:
    virtual Edits editsFor(bool checked) const { return {editTo(checked)}; }

private:
    QCheckBox* box_;
};

/// A value that is not among the listed choices is listed too, for as long as the document holds it.
class ChoiceEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    Edits editsFor(const QString& value) const;

    QComboBox* box_;
    int ownEntries_;
};

/// A mode is not stored, so this keeps the user's pick while the mode's fields are empty.
class ModeEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ModeEditor(const FieldSite& site);

    void display(const Settings& settings) override;
    QString mode() const;

private:
    QButtonGroup* buttons_;
};

} // namespace penstock
