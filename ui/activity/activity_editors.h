#pragma once

#include "ui/fields/choice_editors.h"

namespace penstock {

class NameEdit;

inline constexpr const char* kSetsReturnValueKey = "/typeProperties/setSystemVariable";

/// Renames an activity along with all that refers to it. It refuses the names that the canvas does.
class ActivityNameEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ActivityNameEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    QString problemOf(const QString& name) const;

    NameEdit* line_;
};

/// Whether a Set variable sets the pipeline's return value, which has a fixed name and another kind of value.
class ReturnValueSwitch : public BooleanEditor {
    Q_OBJECT

public:
    using BooleanEditor::BooleanEditor;

protected:
    Edits editsFor(bool checked) const override;
};

} // namespace penstock
