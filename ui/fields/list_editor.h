#pragma once

#include "ui/fields/field_editor.h"
#include "ui/pickers/suggest_edit.h"

class QPushButton;
class QVBoxLayout;

namespace penstock {

/// An array of column names, with a line for each.
class ListEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ListEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    struct Entry {
        QWidget* widget = nullptr;
        SuggestEdit* name = nullptr;
    };

    void appendEntry();
    SuggestEdit* addLine(QWidget* entry);

    QVBoxLayout* lines_;
    QPushButton* add_;
    std::vector<Entry> entries_;
};

} // namespace penstock
