#pragma once

#include "ui/session/session.h"
#include "ui/session/workspace_memory.h"

#include <QSplitter>

class QStackedWidget;

namespace penstock {

class DocumentList;
class DocumentTabs;
class Launcher;
class LineagePage;
class MonitorPage;
class ProblemsPanel;
class Sidebar;

enum class Area { Design, Monitor, Connect, Lineage };

/// The window's own actions that empty pages offer.
struct NextSteps {
    QAction* newPipeline = nullptr;
    QAction* newConnection = nullptr;
    QAction* run = nullptr;
};

/// Everything that shows one open workspace: its areas, above the problems list.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    Workbench(Session& session, const NextSteps& nextSteps, QWidget* parent = nullptr);

    Area area() const;
    /// For what has the focus, or else for the area on show.
    QString helpPage() const;
    void showArea(Area area);
    void open(Document* document);
    void reveal(const Location& location);
    void createDocument(DocumentKind kind);
    void focusFilter();
    void showProblems();
    void toggleProblems();

    /// Null in the monitor and the lineage.
    DocumentTabs* tabs() const;
    QList<QAction*> documentActions() const;
    QList<QAction*> activityActions() const;

    /// The pipeline that Run means: that of the run in the monitor, or else the one last looked at. May be null.
    Document* pipelineToRun() const;
    /// `until` names the activity to stop after, or is empty.
    void run(const QString& until = {});
    void rehearse();
    /// Through the wizard. `files` may be empty.
    void copyData(const QStringList& files);
    void showRun(const QString& id);
    /// Shows the area and the tabs that the workspace was last left with.
    void restoreLayout();
    /// The unfinished run that Cancel means: the one in the monitor, or else one of this window's.
    std::optional<RunRecord> runToCancel() const;
    /// Proposes an environment, and then lists what stands in the way of each pipeline.
    void runLocally();

Q_SIGNALS:
    /// Another area, document, view or run is showing.
    void currentChanged();
    /// Something that the user did needs the workbench to be seen.
    void attentionNeeded();

private:
    struct Editing {
        DocumentList* list = nullptr;
        DocumentTabs* tabs = nullptr;
    };

    Editing addEditingArea(const char* name, std::vector<DocumentKind> kinds, QWidget* emptyPage);
    const Editing* editing() const;
    /// Null in the lineage.
    Sidebar* sidebar() const;
    void setUpLauncher();
    void rememberLayout();
    void editActivity(const QString& pipeline, const QString& activity, const QString& label, Edits edits);
    void raiseProblems();
    void revealFailure(const QString& pipeline, const QString& activity, const Failure& failure);

    Session& session_;
    WorkspaceMemory memory_;
    QStackedWidget* areas_;
    ProblemsPanel* problems_;
    MonitorPage* monitor_;
    LineagePage* lineage_;
    Launcher* launcher_;
    Editing design_;
    Editing connect_;
    Document* lastPipeline_ = nullptr;
};

} // namespace penstock
