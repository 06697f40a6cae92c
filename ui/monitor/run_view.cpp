#include "ui/monitor/run_view.h"

#include "engine/api/history.h"
#include "ui/help/manual.h"
#include "ui/monitor/detail_rows.h"
#include "ui/monitor/trend_panel.h"
#include "ui/support/plain_text.h"
#include "ui/support/quantities.h"
#include "ui/support/status_marks.h"
#include "ui_run_view.h"

#include <QScopedValueRollback>

namespace penstock {
namespace {

QString shownJsonText(const Json& json) {
    constexpr qsizetype kLongestShown = 200'000;
    QString text = json.is_null() ? QString() : jsonText(json, 4);
    if (text.size() <= kLongestShown)
        return text;
    return text.left(kLongestShown) + '\n' + RunView::tr("… It is cut here. penstock runs --json prints all of it.");
}

QString parametersText(const Json& parameters) {
    constexpr qsizetype kLongestValue = 60;
    QStringList pairs;
    for (const auto& [name, value] : parameters.items()) {
        const QString text = jsonText(value);
        pairs << QString::fromStdString(name) + " = " + text.left(kLongestValue) +
                     (text.size() > kLongestValue ? "…" : "");
    }
    return pairs.join(" · ");
}

QString skippedRowsNote(const ActivityRun& activity) {
    if (!activity.copy)
        return {};
    QStringList sentences;
    if (activity.copy->rowsSkipped > std::ssize(activity.skippedRows))
        sentences << RunView::tr("These are the first %1 of %2.")
                         .arg(countText(std::ssize(activity.skippedRows)), countText(activity.copy->rowsSkipped));
    if (!activity.copy->logPath.isEmpty())
        sentences << RunView::tr("The session log is in %1.").arg(activity.copy->logPath);
    return sentences.join(' ');
}

QString titleWithCount(const QString& title, std::int64_t count) {
    return count > 0 ? RunView::tr("%1 (%2)").arg(title, countText(count)) : title;
}

/// A call that changes nothing would make the bar forget that an earlier one needs it to lay itself out again.
void showTab(QTabWidget& tabs, QWidget* tab, bool isWanted) {
    if (tabs.isTabVisible(tabs.indexOf(tab)) != isWanted)
        tabs.setTabVisible(tabs.indexOf(tab), isWanted);
}

} // namespace

RunView::RunView(QWidget* parent)
    : QWidget(parent),
      form_(std::make_unique<Ui::RunView>()),
      activityTitle_(new QLabel),
      openChild_(new QPushButton(tr("Open its run"))),
      rerunFrom_(new QPushButton(tr("Rerun from here"))),
      trend_(new TrendPanel) {
    form_->setupUi(this);
    form_->openCaller->setText(tr("Back to the calling run"));
    activityTitle_->setObjectName("activityTitle");
    activityTitle_->setTextFormat(Qt::PlainText);
    setLook(activityTitle_, Look::Muted);
    openChild_->setObjectName("openChildRun");
    setLook(openChild_, Look::Link);
    auto* corner = new QWidget;
    auto* cornerRow = new QHBoxLayout(corner);
    cornerRow->setContentsMargins(0, 4, 0, 6);
    cornerRow->addWidget(activityTitle_);
    cornerRow->addWidget(openChild_);
    cornerRow->addWidget(rerunFrom_);
    form_->details->setCornerWidget(corner);
    form_->skippedRows->setColumns(
        {{tr("Source"), 180}, {tr("Position"), 120}, {tr("Column"), 130}, {tr("Value"), 150}, {tr("Cause")}});
    form_->skippedRows->setEmptyText(tr("No rows were skipped."));
    form_->skippedRows->wrapRows();
    form_->warnings->setColumns({{tr("Warning")}});
    form_->warnings->setEmptyText(tr("There are no warnings."));
    form_->warnings->wrapRows();
    form_->log->setColumns({{tr("Time"), 120}, {tr("Entry")}});
    form_->log->setEmptyText(tr("It has not started."));
    form_->rehearsalReport->setColumns({{tr("Activity"), 220}, {tr("Finding"), 130}, {tr("What a run would do")}});
    form_->rehearsalReport->wrapRows();
    form_->trendTabLayout->addWidget(trend_);
    form_->details->tabBar()->setAccessibleName(tr("Details"));
    setHelpPage(form_->rehearsalTab, "rehearsal.md");
    setUpReruns();
    setUpRemedies();
    connect(trend_, &TrendPanel::runRequested, this, &RunView::runRequested);
    connect(form_->figures, &FiguresPanel::outdated, this, &RunView::showDetails);

    connect(form_->activities->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (isUpdating_)
            return;
        userHasPicked_ = true;
        showError();
        showDetails();
    });
    connect(form_->activities, &ActivityTree::pressed, this, [this] { userHasPicked_ = true; });
    connect(form_->activities, &ActivityTree::activated, this, &RunView::openChildRun);
    connect(openChild_, &QPushButton::clicked, this, &RunView::openChildRun);
    connect(form_->openCaller, &QPushButton::clicked, this, [this] { Q_EMIT runRequested(auto(run().parentRunId)); });
    connect(form_->details, &QTabWidget::currentChanged, this, [this] {
        if (isUpdating_)
            return;
        leftFiguresUnasked_ = false;
        showDetails();
    });
    connect(form_->runError, &Banner::clicked, this, [this] {
        const ActivityRun& failed = *failedActivity();
        if (failed.childRunId.isEmpty())
            Q_EMIT activityRequested(run().pipeline, failed.name, *failed.error);
        else
            Q_EMIT runRequested(auto(failed.childRunId));
    });
}

RunView::~RunView() = default;

const RunRecord& RunView::run() const {
    return form_->activities->outline().run();
}

void RunView::setRun(SharedRun shown) {
    const QScopedValueRollback updating(isUpdating_, true);
    const QString previous = run().id;
    form_->activities->setRun(std::move(shown));
    // A run that has only just started has no activities yet.
    const bool hasSlices = !run().activities.empty() && run().activities.front().type == "Slice";
    showTab(*form_->details, form_->slicesTab, hasSlices);
    if (run().id != previous) {
        const auto call = std::ranges::find(run().activities, previous, &ActivityRun::childRunId);
        userHasPicked_ = !previous.isEmpty() && call != run().activities.end();
        if (!run().activities.empty())
            form_->activities->pick(userHasPicked_ ? *call : run().activities.front());
        leftFiguresUnasked_ = !run().isRehearsal && (leftFiguresUnasked_ || !isFinished(run().status));
        QTabWidget& tabs = *form_->details;
        showTab(tabs, form_->rehearsalTab, run().isRehearsal);
        showTab(tabs, form_->rowTab, false);
        if (run().isRehearsal)
            tabs.setCurrentWidget(form_->rehearsalTab);
        form_->runParameters->setText(parametersText(run().parameters));
        form_->runParameters->setToolTip(literalToolTip(form_->runParameters->text()));
        form_->runParameters->setVisible(!run().parameters.empty());
    }
    if (!userHasPicked_)
        follow();
    showHeading();
    showError();
    showDetails();
}

void RunView::follow() {
    const RunOutline& outline = form_->activities->outline();
    const ActivityRun* current = form_->activities->currentActivity();
    if (current && current->copy && current->status == RunStatus::InProgress)
        return;
    if (const ActivityRun* telling = outline.busiest() ? outline.busiest() : outline.firstFailed())
        form_->activities->pick(*telling);
    else if (!current && !run().activities.empty())
        form_->activities->pick(run().activities.front());
}

void RunView::showHeading() {
    const QDateTime started = run().started.toLocalTime();
    QStringList facts{statusLabel(run().status),
                      tr("started %1 at %2").arg(started.date().toString(Qt::ISODate), started.toString("HH:mm:ss"))};
    if (run().isRehearsal)
        facts.prepend(tr("Rehearsal"));
    if (!run().trigger.isEmpty())
        facts << tr("by the trigger %1").arg(run().trigger);
    if (!run().resumedRunId.isEmpty())
        facts << (run().rerunFrom.isEmpty() ? tr("resumed") : tr("rerun from %1").arg(run().rerunFrom));
    if (run().ended.isValid())
        facts << tr("took %1").arg(secondsText(run().started.msecsTo(run().ended) / 1000.0));
    if (!run().environment.isEmpty())
        facts << tr("environment %1").arg(run().environment);
    if (!run().breakpoint.isEmpty())
        facts << tr("up to %1").arg(run().breakpoint);
    form_->runTitle->setText(run().pipeline);
    form_->runFacts->setText(facts.join(" · "));
    form_->runFacts->setToolTip(literalToolTip(form_->runFacts->text()));
    form_->runId->setText(run().id);
    form_->openCaller->setVisible(!run().parentRunId.isEmpty());
}

void RunView::showError() {
    showRemedies(failedActivity());
    if (const ActivityRun* failed = failedActivity()) {
        const QString sentence = run().isRehearsal            ? tr("%1 would fail. %2")
                                 : isFinished(failed->status) ? tr("%1 failed. %2")
                                                              : tr("%1 failed and is being tried again. %2");
        form_->runError->setMessage(
            sentence.arg(form_->activities->outline().titleOf(*failed), describe(*failed->error)),
            failed->childRunId.isEmpty() ? tr("Open the activity") : tr("Open its run"));
    } else if (run().status == RunStatus::Interrupted) {
        form_->runError->setMessage(
            tr("The process ended before this run finished. Rerun what failed to go on from there."));
    } else {
        const bool hasFailed = run().error && run().status == RunStatus::Failed;
        form_->runError->setMessage(hasFailed ? describe(*run().error) : QString());
    }
}

void RunView::showDetails() {
    const ActivityRun none;
    const ActivityRun* current = form_->activities->currentActivity();
    const ActivityRun& activity = current ? *current : none;
    activityTitle_->setText(form_->activities->outline().titleOf(activity));
    openChild_->setVisible(!activity.childRunId.isEmpty());
    showTabsFor(activity);
    form_->figures->setVisible(activity.copy.has_value());
    form_->noFigures->setVisible(!activity.copy);
    if (activity.copy)
        form_->figures->setActivity(run(), activity);
    form_->noFigures->setText(isFinished(activity.status) ? tr("This activity copied nothing, so it has no figures.")
                                                          : tr("Figures appear once the activity starts to copy."));

    form_->skippedRows->setRows(skippedRowsOf(activity));
    form_->skippedNote->setText(skippedRowsNote(activity));
    form_->skippedNote->setVisible(!form_->skippedNote->text().isEmpty());
    std::vector<TableRow> warnings;
    warnings.reserve(activity.warnings.size());
    for (const QString& warning : activity.warnings)
        warnings.push_back({{warning, markOf(Severity::Warning)}});
    form_->warnings->setRows(std::move(warnings));
    QTabWidget& tabs = *form_->details;
    tabs.setTabText(tabs.indexOf(form_->skippedTab),
                    titleWithCount(tr("Skipped rows"), activity.copy ? activity.copy->rowsSkipped : 0));
    tabs.setTabText(tabs.indexOf(form_->warningsTab), titleWithCount(tr("Warnings"), activity.warnings.size()));
    showJson(activity);
    form_->log->setRows(logRowsOf(activity));
    showReruns();
    showRunTabs();
}

/// Those that are about more than one activity.
void RunView::showRunTabs() {
    if (form_->details->currentWidget() == form_->trendTab)
        trend_->showFor(run());
    if (const std::pair wanted(run().id, run().status); std::exchange(readFor_, wanted) == wanted)
        return;
    reportJob_.cancel();
    form_->rehearsalReport->setRows({});
    form_->rehearsalReport->setEmptyText(tr("The report appears when the rehearsal has ended."));
    if (run().isRehearsal && isFinished(run().status))
        reportJob_.start(
            [workspace = run().workspace, id = run().id](std::stop_token) { return readRehearsalRows(workspace, id); },
            [this](const Outcome<std::vector<TableRow>>& rows) {
                form_->rehearsalReport->setRows(rows.value_or(std::vector<TableRow>()));
                form_->rehearsalReport->setEmptyText(rows ? tr("A run would change nothing.") : describe(rows.error()));
            });
    if (form_->details->isTabVisible(form_->details->indexOf(form_->slicesTab)))
        slicesJob_.start([workspace = run().workspace,
                          pipeline = run().pipeline](std::stop_token) { return listSlices(workspace, pipeline); },
                         [this](const Outcome<std::vector<SliceState>>& slices) {
                             std::vector<WindowCell> cells;
                             for (const SliceState& slice : slices.value_or(std::vector<SliceState>()))
                                 cells.push_back({slice.start, slice.end, slice.status, slice.runId});
                             form_->sliceGrid->setCells(std::move(cells));
                         });
}

/// Only a copy has figures. Others show their output, until a copy is picked again.
void RunView::showTabsFor(const ActivityRun& activity) {
    const QScopedValueRollback updating(isUpdating_, true);
    QTabWidget& tabs = *form_->details;
    const bool copies = activity.copy || (activity.type.compare("Copy", Qt::CaseInsensitive) == 0 &&
                                          !activity.isPinned && !activity.isReused);
    const QWidgetList ofCopies{form_->figuresTab, form_->skippedTab};
    if (!copies && ofCopies.contains(tabs.currentWidget())) {
        tabs.setCurrentWidget(form_->outputTab);
        leftFiguresUnasked_ = true;
    }
    for (const QWidget* tab : ofCopies)
        if (tabs.isTabVisible(tabs.indexOf(tab)) != copies)
            tabs.setTabVisible(tabs.indexOf(tab), copies);
    if (copies && std::exchange(leftFiguresUnasked_, false))
        tabs.setCurrentWidget(form_->figuresTab);
}

void RunView::showJson(const ActivityRun& activity) {
    const QWidget* tab = form_->details->currentWidget();
    const Json& json = tab == form_->inputTab ? activity.input : activity.output;
    const std::tuple wanted(activity.id, activity.status, activity.attempt, tab, json.is_null());
    if (std::exchange(shownJson_, wanted) != wanted && (tab == form_->inputTab || tab == form_->outputTab))
        (tab == form_->inputTab ? form_->input : form_->output)->showText(shownJsonText(json));
}

void RunView::openChildRun() {
    if (const ActivityRun* call = form_->activities->currentActivity(); call && !call->childRunId.isEmpty())
        Q_EMIT runRequested(auto(call->childRunId));
}

const ActivityRun* RunView::failedActivity() const {
    for (const ActivityRun* activity :
         {form_->activities->currentActivity(), form_->activities->outline().firstFailed()})
        if (activity && activity->error && activity->status != RunStatus::Cancelled)
            return activity;
    return nullptr;
}

} // namespace penstock
