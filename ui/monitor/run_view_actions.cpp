#include "model/triggers/time_window.h"
#include "ui/monitor/detail_rows.h"
#include "ui/monitor/run_view.h"
#include "ui_run_view.h"

namespace penstock {

void RunView::setUpReruns() {
    rerunFrom_->setObjectName("rerunFrom");
    rerunFrom_->setToolTip(tr("Run this activity and all that follows it again, and keep the results before it"));
    setLook(rerunFrom_, Look::Link);
    const auto resume = [this](const QString& from) {
        LaunchRequest request = repeatOf(run());
        request.options.resumes = run().id;
        request.options.rerunsFrom = from;
        Q_EMIT launchRequested(request);
    };
    connect(form_->rerun, &QPushButton::clicked, this, [this] { Q_EMIT launchRequested(repeatOf(run())); });
    connect(form_->rerunFailed, &QPushButton::clicked, this, [resume] { resume({}); });
    connect(rerunFrom_, &QPushButton::clicked, this,
            [this, resume] { resume(form_->activities->currentActivity()->name); });
    connect(form_->sliceGrid, &WindowGrid::runRequested, this, &RunView::runRequested);
    connect(form_->sliceGrid, &WindowGrid::rerunRequested, this, [this](const WindowCell& cell) {
        LaunchRequest request = repeatOf(run());
        request.options.parameters.update(
            {{"windowStart", windowTimeText(cell.start)}, {"windowEnd", windowTimeText(cell.end)}});
        Q_EMIT launchRequested(request);
    });
}

void RunView::showReruns() {
    const bool canRerun = isFinished(run().status) && run().parentRunId.isEmpty();
    const bool canResume =
        canRerun && !run().isRehearsal && !form_->details->isTabVisible(form_->details->indexOf(form_->slicesTab));
    form_->rerun->setVisible(canRerun);
    form_->rerun->setText(run().isRehearsal ? tr("Run for real") : tr("Rerun"));
    form_->rerunFailed->setVisible(canResume && run().status != RunStatus::Succeeded);
    const ActivityRun* current = form_->activities->currentActivity();
    rerunFrom_->setVisible(canResume && current && current->started.isValid());
}

void RunView::setUpRemedies() {
    form_->rowCells->setColumns({{tr("Column"), 240}, {tr("Value")}});
    showRow_ = form_->runError->addButton("showRow", tr("Show the row"));
    skipRows_ = form_->runError->addButton("skipRows", tr("Skip such rows"));
    connect(showRow_, &QPushButton::clicked, this, [this] { showRow(*failedActivity()->error); });
    connect(skipRows_, &QPushButton::clicked, this, [this] {
        Q_EMIT editRequested(run().pipeline, failedActivity()->name, skipRows_->text(),
                             {Edit::set("/typeProperties/enableSkipIncompatibleRow", true)});
    });
    connect(form_->skippedRows, &CellTable::activated, this, [this](const QModelIndex& row) {
        showRow(form_->activities->currentActivity()->skippedRows.at(row.row()));
    });
    connect(form_->figures, &FiguresPanel::fixRequested, this, [this](const QString& label, const Edits& edits) {
        Q_EMIT editRequested(run().pipeline, form_->activities->currentActivity()->name, label, edits);
    });
}

void RunView::showRemedies(const ActivityRun* failed) {
    const bool isOfRow = failed && failed->copy && !failed->error->rowValues.isEmpty();
    showRow_->setVisible(isOfRow);
    skipRows_->setVisible(failed && failed->copy && (isOfRow || !failed->error->rowNames.isEmpty()) &&
                          jsonAt(failed->input, "/enableSkipIncompatibleRow") != true);
}

void RunView::showRow(const Failure& failure) {
    form_->rowPlace->setText(describe(failure));
    form_->rowCells->setRows(cellRowsOf(failure));
    form_->rowCells->setEmptyText(tr("The values of this row were not kept."));
    form_->details->setTabVisible(form_->details->indexOf(form_->rowTab), true);
    form_->details->setCurrentWidget(form_->rowTab);
}

} // namespace penstock
