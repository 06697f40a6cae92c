#pragma once

#include "engine/api/history.h"
#include "model/definitions/edit.h"
#include "ui/launch/launch_request.h"
#include "ui/session/run_tracker.h"

#include <QDeadlineTimer>
#include <QSplitter>

class QComboBox;
class QStackedWidget;

namespace penstock {

class Banner;
class NoticeList;
class RunView;
class Sidebar;

/// The list of runs, and the one that is picked.
class MonitorPage : public QSplitter {
    Q_OBJECT

public:
    /// `runAction` is offered while there are no runs.
    MonitorPage(RunTracker& tracker, QAction* runAction, QWidget* parent = nullptr);

    void showRun(const QString& id);
    /// That of the run that is picked, or empty text.
    const QString& pipeline() const { return pipeline_; }
    /// The id of that run while it is unfinished, or else empty text.
    const QString& activeRun() const { return activeRun_; }
    Sidebar* sidebar() const { return sidebar_; }
    /// Says what has just been done, until another run is picked.
    void showNote(const QString& text);

Q_SIGNALS:
    void currentChanged();
    void activityRequested(const QString& pipeline, const QString& activity, const penstock::Failure& failure);
    void launchRequested(const penstock::LaunchRequest& request);
    void editRequested(const QString& pipeline, const QString& activity, const QString& label,
                       const penstock::Edits& edits);

private:
    void setUpFilters();
    RunFilter filter() const;
    void search();
    void refresh();
    void showRelatedRun(const QString& id);
    void loadFromHistory(const QString& id);

    RunTracker& tracker_;
    Sidebar* sidebar_;
    QComboBox* kinds_;
    NoticeList* note_;
    Banner* historyError_;
    QStackedWidget* pages_;
    RunView* view_;
    QString pipeline_;
    QString activeRun_;
    /// Shown in place of the run that is picked, which called it, directly or not. May be empty.
    QString relatedId_;
    QString loadingId_;
    QDeadlineTimer nextLoad_;
    QString loadProblem_;
    BackgroundJob loadJob_;
    /// Absent while the tracker's own list will do.
    std::optional<std::vector<RunRecord>> found_;
    int listed_ = RunTracker::kListedRuns;
    BackgroundJob searchJob_;
};

} // namespace penstock
