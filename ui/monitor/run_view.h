#pragma once

#include "model/definitions/edit.h"
#include "ui/launch/launch_request.h"
#include "ui/monitor/run_outline.h"
#include "ui/support/background_job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace penstock {

class TrendPanel;
namespace Ui {
class RunView;
}

/// One run: its activities, its error, and the details of one activity.
/// It follows whichever activity is running or has failed, until the user picks one.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(QWidget* parent = nullptr);
    ~RunView() override;

    const RunRecord& run() const;
    /// Call it again after each change to the record.
    void setRun(SharedRun run);

Q_SIGNALS:
    void activityRequested(const QString& pipeline, const QString& activity, const penstock::Failure& failure);
    /// The run that an activity called, or the one that called this.
    void runRequested(const QString& id);
    void launchRequested(const penstock::LaunchRequest& request);
    /// The edits are relative to the activity.
    void editRequested(const QString& pipeline, const QString& activity, const QString& label,
                       const penstock::Edits& edits);

private:
    void setUpReruns();
    void setUpRemedies();
    void showReruns();
    void showRemedies(const ActivityRun* failed);
    void showRow(const Failure& failure);
    void showRunTabs();
    void follow();
    void showHeading();
    void showError();
    void showDetails();
    void showTabsFor(const ActivityRun& activity);
    void showJson(const ActivityRun& activity);
    void openChildRun();
    /// The current activity if it has an error, or else the first that failed.
    const ActivityRun* failedActivity() const;

    std::unique_ptr<Ui::RunView> form_;
    QLabel* activityTitle_;
    QPushButton* openChild_;
    QPushButton* rerunFrom_;
    QPushButton* showRow_ = nullptr;
    QPushButton* skipRows_ = nullptr;
    TrendPanel* trend_;
    /// The run and status that the report and the slices were last read for.
    std::pair<QString, RunStatus> readFor_;
    BackgroundJob reportJob_;
    BackgroundJob slicesJob_;
    /// Identifies the JSON on show, which may be too long to format on every tick.
    std::tuple<QString, RunStatus, int, const QWidget*, bool> shownJson_;
    bool leftFiguresUnasked_ = false;
    bool userHasPicked_ = false;
    bool isUpdating_ = false;
};

} // namespace penstock
