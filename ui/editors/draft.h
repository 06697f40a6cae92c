#pragma once

#include "model/workspace/workspace.h"
#include "ui/fields/field_editor.h"

class QLineEdit;

namespace penstock {

class NoticeList;

/// A document that a dialog has settled on, and that is in no workspace yet.
struct NewDocument {
    QString name;
    Json properties;
};

/// A document that forms can edit, kept apart from the workspace and its undo stack, and the name it will get.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(Workspace& workspace, DocumentKind kind, QLineEdit* name, NoticeList* nameProblems);

    Document& document() const { return document_; }
    FormContext context() const;
    /// The workspace as it would be with the draft in it.
    Snapshot snapshot() const;
    /// Puts a connection that does not exist yet into the snapshot as well.
    void assume(const NewDocument& connection);
    void setProperties(const Json& properties);

    /// Has no effect once the user has typed a name.
    void suggestName(const QString& text);
    /// Shows what is wrong with the name, and moves the focus there.
    bool acceptName();
    NewDocument result() const;

private:
    QString showNameProblem();

    Workspace& workspace_;
    Workspace scratch_;
    Document& document_;
    Document* assumed_ = nullptr;
    QLineEdit* name_;
    NoticeList* nameProblems_;
    bool isNameTyped_ = false;
};

} // namespace penstock
