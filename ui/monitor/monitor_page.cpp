#include "ui/monitor/monitor_page.h"

#include "engine/api/history.h"
#include "ui/help/manual.h"
#include "ui/monitor/run_view.h"
#include "ui/support/status_marks.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_page.h"
#include "ui/widgets/notice_list.h"
#include "ui/widgets/sidebar.h"

#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace penstock {
namespace {

QString dayHeading(QDate day) {
    const qint64 age = day.daysTo(QDate::currentDate());
    if (age == 0)
        return MonitorPage::tr("Today");
    return age == 1 ? MonitorPage::tr("Yesterday") : day.toString(Qt::ISODate);
}

SidebarRows runListRows(const std::vector<RunRecord>& runs) {
    SidebarRows rows;
    QDate day;
    for (const RunRecord& run : runs) {
        const QDateTime started = run.started.toLocalTime();
        if (std::exchange(day, started.date()) != started.date())
            rows.push_back({.kind = SidebarRow::Kind::Heading, .text = dayHeading(day)});
        rows.push_back({.key = run.id,
                        .text = run.isRehearsal ? MonitorPage::tr("Rehearsal: %1").arg(run.pipeline) : run.pipeline,
                        .detail = isFinished(run.status) ? started.toString("HH:mm") : MonitorPage::tr("now"),
                        .leading = markOf(run.status)});
    }
    return rows;
}

} // namespace

MonitorPage::MonitorPage(RunTracker& tracker, QAction* runAction, QWidget* parent)
    : QSplitter(parent),
      tracker_(tracker),
      sidebar_(new Sidebar(tr("Filter runs"))),
      kinds_(new QComboBox),
      note_(new NoticeList),
      historyError_(new Banner),
      pages_(new QStackedWidget),
      view_(new RunView) {
    setObjectName("monitorPage");
    historyError_->setObjectName("historyError");
    historyError_->setContentsMargins(18, 12, 18, 0);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(view_);
    setLook(view_, Look::Backdrop);
    pages_->addWidget(
        makeEmptyPage(tr("No runs yet"), tr("Open a pipeline in Design and run it to watch it here."), runAction));
    pages_->addWidget(scroller);

    auto* content = new QWidget;
    setLook(content, Look::Backdrop);
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(historyError_);
    layout->addWidget(note_);
    layout->addWidget(pages_, 1);
    sidebar_->placeBeside(content, this);

    setUpFilters();
    setHelpPage(this, "monitor.md");
    note_->setObjectName("monitorNote");
    note_->setContentsMargins(18, 12, 18, 0);
    connect(view_, &RunView::launchRequested, this, &MonitorPage::launchRequested);
    connect(view_, &RunView::editRequested, this, &MonitorPage::editRequested);
    connect(&tracker, &RunTracker::changed, this, &MonitorPage::refresh);
    connect(sidebar_, &Sidebar::currentChanged, this, &MonitorPage::showRun);
    connect(view_, &RunView::activityRequested, this, &MonitorPage::activityRequested);
    connect(view_, &RunView::runRequested, this, &MonitorPage::showRelatedRun, Qt::QueuedConnection);
    connect(sidebar_, &Sidebar::chosen, this, &MonitorPage::showRun);
    connect(&tracker, &RunTracker::cancelFailed, this, [this](const QString& reason) {
        loadProblem_ = reason;
        refresh();
    });
}

void MonitorPage::setUpFilters() {
    kinds_->setObjectName("runKinds");
    kinds_->setAccessibleName(tr("Which runs"));
    kinds_->addItems({tr("All runs"), tr("Running"), tr("Did not succeed"), tr("Succeeded"), tr("Started by triggers"),
                      tr("Rehearsals")});
    sidebar_->addControl(kinds_);
    connect(kinds_, &QComboBox::activated, this, &MonitorPage::search);
    connect(sidebar_, &Sidebar::filterChanged, this, &MonitorPage::search);
    connect(sidebar_, &Sidebar::additionRequested, this, [this] {
        listed_ += RunTracker::kListedRuns;
        search();
    });
    connect(&tracker_, &RunTracker::changed, this, [this] {
        if (found_ && !searchJob_.isBusy() && isVisible())
            search();
    });
}

RunFilter MonitorPage::filter() const {
    using enum RunStatus;
    const std::array<RunFilter, 6> kinds{{{},
                                          {.statuses = {Queued, InProgress}},
                                          {.statuses = {Failed, Cancelled, Interrupted}},
                                          {.statuses = {Succeeded}, .isRehearsal = false},
                                          {.isTriggered = true},
                                          {.isRehearsal = true}}};
    RunFilter filter = kinds.at(kinds_->currentIndex());
    filter.text = sidebar_->filterText();
    return filter;
}

/// In the whole history, and not only among the runs that are listed.
void MonitorPage::search() {
    RunFilter wanted = filter();
    if (wanted == RunFilter() && listed_ == RunTracker::kListedRuns) {
        searchJob_.cancel();
        found_.reset();
        return refresh();
    }
    // A pipeline that only others call is found by its name.
    wanted.called = wanted.text.isEmpty() ? CalledRuns::LeftOut : CalledRuns::Listed;
    searchJob_.start([workspace = tracker_.workspace(), wanted,
                      limit = listed_](std::stop_token) { return findRuns(workspace, wanted, limit); },
                     [this](const Outcome<std::vector<RunRecord>>& runs) {
                         found_ = runs.value_or(std::vector<RunRecord>());
                         refresh();
                     });
}

void MonitorPage::showNote(const QString& text) {
    note_->setNotice(Notice::Tone::Success, text);
}

void MonitorPage::showRun(const QString& id) {
    const bool isListed = std::ranges::contains(found_ ? *found_ : tracker_.runs(), id, &RunRecord::id);
    showNote({});
    if (isListed)
        sidebar_->setCurrentKey(id);
    showRelatedRun(isListed ? QString() : id);
}

void MonitorPage::showRelatedRun(const QString& id) {
    relatedId_ = id;
    loadProblem_.clear();
    refresh();
}

void MonitorPage::refresh() {
    std::vector<RunRecord> runs = found_ ? *found_ : tracker_.runs();
    SidebarRows rows = runListRows(runs);
    if (std::ssize(runs) >= listed_)
        rows.push_back({.kind = SidebarRow::Kind::Invitation, .key = "older", .text = tr("Show older runs")});
    if (found_ && runs.empty()) {
        rows.push_back({.kind = SidebarRow::Kind::Heading, .text = tr("No such runs")});
        runs = tracker_.runs();
    }
    sidebar_->setRows(std::move(rows));
    historyError_->setMessage(loadProblem_.isEmpty() ? tracker_.historyProblem() : loadProblem_);
    pages_->setCurrentIndex(runs.empty() ? 0 : 1);
    if (runs.empty())
        return;

    auto picked = std::ranges::find(runs, sidebar_->currentKey(), &RunRecord::id);
    if (picked == runs.end()) {
        picked = runs.begin();
        sidebar_->setCurrentKey(picked->id);
    }
    const QString id = relatedId_.isEmpty() ? picked->id : relatedId_;
    const SharedRun own = tracker_.ownRun(id);
    if (std::exchange(loadingId_, id) != id || own) {
        loadJob_.cancel();
        nextLoad_ = {};
    }
    // A record that changes in place must be followed for as long as it is on show, even while another one loads.
    if (const SharedRun live = own ? own : tracker_.ownRun(view_->run().id))
        view_->setRun(live);
    if (!own && (view_->run().id != id || !isFinished(view_->run().status)) && !loadJob_.isBusy() &&
        nextLoad_.hasExpired())
        loadFromHistory(id);
    const QString active = isFinished(picked->status) ? QString() : picked->id;
    if (pipeline_ == picked->pipeline && activeRun_ == active)
        return;
    pipeline_ = picked->pipeline;
    activeRun_ = active;
    Q_EMIT currentChanged();
}

void MonitorPage::loadFromHistory(const QString& id) {
    loadJob_.start([workspace = tracker_.workspace(), id](std::stop_token) { return loadRun(workspace, id); },
                   [this](Outcome<RunRecord> loaded) {
                       nextLoad_.setRemainingTime(std::chrono::seconds(1));
                       loadProblem_ = loaded ? QString() : describe(loaded.error());
                       historyError_->setMessage(loadProblem_);
                       if (loaded)
                           view_->setRun(shareRecord(*std::move(loaded)));
                   });
}

} // namespace penstock
