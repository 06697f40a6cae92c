#include "ui/monitor/earlier_runs.h"

#include "engine/api/history.h"
#include "ui/session/run_tracker.h"

namespace penstock {

EarlierRuns::EarlierRuns(QWidget* parent) : QComboBox(parent) {
    setObjectName("earlierRun");
    setAccessibleName(tr("Lay an earlier run over the chart"));
    setToolTip(accessibleName());
    setSizeAdjustPolicy(AdjustToContents);

    connect(this, &QComboBox::activated, this, &EarlierRuns::load);
    hide();
}

void EarlierRuns::offerFor(const RunRecord& run) {
    constexpr int kMostSearched = 50;
    if (std::exchange(runId_, run.id) == run.id)
        return;
    workspace_ = run.workspace;
    picked_.reset();
    loadJob_.cancel();
    hide();
    listJob_.start(
        [workspace = workspace_, pipeline = run.pipeline](std::stop_token) {
            return findRuns(workspace, {.pipeline = pipeline, .isRehearsal = false}, kMostSearched);
        },
        [this, started = run.started](const Outcome<std::vector<RunRecord>>& runs) {
            clear();
            addItem(tr("Compare…"));
            for (const RunRecord& other : runs.value_or(std::vector<RunRecord>()))
                if (other.started < started && isFinished(other.status))
                    addItem("╌ " + other.started.toLocalTime().toString("MM-dd HH:mm:ss"), other.id);
            setVisible(count() > 1);
        });
}

void EarlierRuns::load() {
    loadJob_.start(
        [workspace = workspace_, id = currentData().toString()](std::stop_token) { return loadRun(workspace, id); },
        [this](Outcome<RunRecord> run) {
            picked_ = run ? shareRecord(*std::move(run)) : nullptr;
            Q_EMIT loaded();
        });
}

const ActivityRun* EarlierRuns::counterpartOf(const ActivityRun& activity) const {
    const ActivityRun* best = nullptr;
    if (!picked_)
        return best;
    for (const ActivityRun& other : picked_->activities)
        if (other.copy && other.name == activity.name && (!best || other.place == activity.place))
            best = &other;
    return best;
}

} // namespace penstock
