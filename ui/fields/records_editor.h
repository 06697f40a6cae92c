#pragma once

#include "ui/fields/field_editor.h"

class QPushButton;
class QVBoxLayout;

namespace penstock {

class NameEdit;
class RecordEditor;

/// Records, NamedRecords, NamedValues and TextMap. Renaming a parameter or a variable updates its references.
class RecordsEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit RecordsEditor(const FieldSite& site);

    void display(const Settings& settings) override;
    void focusOn(const QString& place) override;

private:
    struct Entry {
        RecordEditor* editor = nullptr;
        /// Null in an array.
        NameEdit* name = nullptr;
        QString pointer;
    };

    bool isNamed() const { return field().kind == FieldKind::NamedRecords || field().kind == FieldKind::TextMap; }
    Json blankEntry() const;
    void appendEntry();
    void add();
    void takeEdits(Edits edits, bool typed);
    QString nameProblem(const QString& name, const QString& present) const;
    void rename(const QString& from, const QString& to);

    /// The members of an entry, for the kinds whose field declares none.
    Field name_;
    Field value_;
    Fields members_;
    QVBoxLayout* lines_;
    QPushButton* add_;
    std::vector<Entry> entries_;
};

} // namespace penstock
