#pragma once

#include "ui/workbench/document_page.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace penstock {

/// The open documents, and the switch between form and JSON. Edits belong to the workspace, so closing loses none.
class DocumentTabs : public QWidget {
    Q_OBJECT

public:
    /// Takes `emptyPage`, which shows while no document is open.
    DocumentTabs(const Session& session, QWidget* emptyPage, QWidget* parent = nullptr);

    void open(Document& document);
    /// Null while no document is open.
    DocumentPage* currentPage() const;
    /// In the order of the tabs.
    std::vector<Document*> documents() const;
    void closeCurrent();
    /// Moves that many tabs on, wrapping round.
    void cycle(int steps);
    void toggleJson();

Q_SIGNALS:
    /// Another document, or the other view of it, is showing.
    void currentChanged();
    void openRequested(penstock::Document* document);
    void revealRequested(const penstock::Location& location);
    /// In the current pipeline.
    void runUntilRequested(const QString& activity);
    void runRequested(const QString& id);

private:
    void closeTab(int index);
    void followWorkspace();
    void showCurrent();
    void showViewSwitch();

    const Session& session_;
    QWidget* header_;
    QTabBar* tabs_;
    QTabBar* viewSwitch_;
    QLabel* noForm_;
    QStackedWidget* stack_;
    /// In the order of the tabs.
    QList<DocumentPage*> pages_;
};

} // namespace penstock
