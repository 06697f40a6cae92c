#pragma once

#include "ui/fields/field_editor.h"
#include "ui/session/references.h"

class QComboBox;

namespace penstock {

/// Picks a dataset, connection or pipeline of the workspace, makes a new one, or opens the one that is picked.
/// The form adds a row for each of its parameters.
class ReferenceEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ReferenceEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    bool offers(const Snapshot& snapshot, const Definition& candidate) const;
    QString pickedName() const;
    /// Null if the reference dangles.
    Document* picked() const;
    void pick(const QString& name);
    /// A dataset of another kind starts the settings of a source or a sink afresh.
    Edits editsToSide(const QString& dataset) const;

    ReferencePlaces places_;
    QComboBox* box_;
    QWidget* open_;
};

} // namespace penstock
