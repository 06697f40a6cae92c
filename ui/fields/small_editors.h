#pragma once

#include "ui/fields/text_editors.h"

class QCheckBox;

namespace penstock {

/// A check box for each choice. Entries that are not among them stay in the list.
class ChoicesEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ChoicesEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    void include(const QString& value, bool included);

    std::vector<QCheckBox*> boxes_;
};

/// Picks one of the pipeline's variables. New declares the name that was typed.
class VariableEditor : public LineEditor {
    Q_OBJECT

public:
    explicit VariableEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    void declare();

    QStringList names_;
};

} // namespace penstock
