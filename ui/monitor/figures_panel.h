#pragma once

#include "engine/api/run_record.h"
#include "model/definitions/edit.h"

#include <QWidget>

#include <memory>

namespace penstock {

class EarlierRuns;
namespace Ui {
class FiguresPanel;
}

/// The counters of one copy, its throughput or its slices, how it is loaded, and how busy its stages are.
class FiguresPanel : public QWidget {
    Q_OBJECT

public:
    explicit FiguresPanel(QWidget* parent = nullptr);
    ~FiguresPanel() override;

    /// The activity must have `copy`.
    void setActivity(const RunRecord& run, const ActivityRun& activity);

Q_SIGNALS:
    /// It has more to show of the same activity.
    void outdated();
    /// The edits are relative to the activity.
    void fixRequested(const QString& label, const penstock::Edits& edits);

private:
    void showCounts(const CopyProgress& copy);
    void showSpeed(const ActivityRun& activity);
    void showSteps(const ActivityRun& activity);
    void showView();
    void showStages(const ActivityRun& activity);

    std::unique_ptr<Ui::FiguresPanel> form_;
    EarlierRuns* earlier_;
};

} // namespace penstock
