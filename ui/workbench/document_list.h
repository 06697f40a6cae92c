#pragma once

#include "ui/session/session.h"
#include "ui/widgets/sidebar.h"

namespace penstock {

/// The workspace's documents of some kinds, in their folders, with the actions that rename, duplicate and delete one.
class DocumentList : public Sidebar {
    Q_OBJECT

public:
    DocumentList(const Session& session, std::vector<DocumentKind> kinds, QWidget* parent = nullptr);

    bool lists(DocumentKind kind) const;
    /// Null for none.
    void setCurrentDocument(const Document* document);
    QList<QAction*> documentActions() const { return {rename_, duplicate_, delete_}; }

Q_SIGNALS:
    void openRequested(penstock::Document* document);
    void creationRequested(penstock::DocumentKind kind);

private:
    Document* currentDocument() const;
    void refresh();
    void updateActions();

    const Session& session_;
    std::vector<DocumentKind> kinds_;
    QHash<QString, Document*> listed_;
    QAction* rename_;
    QAction* duplicate_;
    QAction* delete_;
};

} // namespace penstock
