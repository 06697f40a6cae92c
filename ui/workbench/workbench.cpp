#include "ui/workbench/workbench.h"

#include "model/pipeline/nesting.h"
#include "ui/canvas/activity_palette.h"
#include "ui/environment/local_run_dialog.h"
#include "ui/environment/local_run_offer.h"
#include "ui/help/manual.h"
#include "ui/launch/launcher.h"
#include "ui/lineage/lineage_page.h"
#include "ui/monitor/monitor_page.h"
#include "ui/problems/problems_panel.h"
#include "ui/session/document_kinds.h"
#include "ui/widgets/empty_page.h"
#include "ui/wizard/copy_wizard.h"
#include "ui/workbench/document_commands.h"
#include "ui/workbench/document_list.h"
#include "ui/workbench/document_tabs.h"
#include "ui/workbench/pipeline_page.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace penstock {

namespace {

/// Where in a copy the remedy most likely lies, relative to the activity.
QString partToMend(const Failure& failure) {
    if (!failure.column.isEmpty())
        return "/typeProperties/translator";
    return failure.position ? "/inputs" : "";
}

/// Below the list, for as long as a canvas is showing.
void addPalette(DocumentList* list, DocumentTabs* tabs) {
    auto* palette = new ActivityPalette;
    list->layout()->addWidget(palette);
    palette->hide();
    const auto canvas = [tabs] {
        return tabs->currentPage() ? qobject_cast<PipelinePage*>(tabs->currentPage()->currentWidget()) : nullptr;
    };
    QObject::connect(tabs, &DocumentTabs::currentChanged, palette, [=] { palette->setVisible(canvas() != nullptr); });
    QObject::connect(palette, &ActivityPalette::chosen, tabs,
                     [=](const QString& type) { canvas()->addActivity(type); });
}

} // namespace

Workbench::Workbench(Session& session, const NextSteps& nextSteps, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      session_(session),
      memory_(session.workspace->root()),
      areas_(new QStackedWidget),
      problems_(new ProblemsPanel(*session.workspace, session.problems)),
      monitor_(new MonitorPage(session.runs, nextSteps.run)),
      lineage_(new LineagePage(*session.workspace)),
      launcher_(new Launcher(*session.workspace, session.runs, memory_, this)) {
    session.workspace->useEnvironment(memory_.environment());
    connect(session.workspace.get(), &Workspace::changed, this,
            [this] { memory_.setEnvironment(session_.workspace->environment()); });
    using enum DocumentKind;
    design_ = addEditingArea("designPage", designKinds(),
                             makeEmptyPage(tr("Design a pipeline"),
                                           tr("A pipeline copies data between files and databases. Create one, or "
                                              "open one from the list."),
                                           nextSteps.newPipeline));
    addPalette(design_.list, design_.tabs);
    areas_->addWidget(monitor_);
    connect_ = addEditingArea("connectPage", connectKinds(),
                              makeEmptyPage(tr("Connect to your data"),
                                            tr("A connection says where a folder or a database is. Create one, or "
                                               "open one from the list."),
                                            nextSteps.newConnection));
    areas_->addWidget(lineage_);
    setHelpPage(areas_->widget(std::to_underlying(Area::Design)), "window.md#design-a-copy");
    setHelpPage(areas_->widget(std::to_underlying(Area::Connect)), "window.md#connect-to-a-database");
    setChildrenCollapsible(false);
    auto* offer = new LocalRunOffer(*session.workspace, memory_);
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(offer);
    column->addWidget(areas_, 1);
    addWidget(upper);
    addWidget(problems_);
    setStretchFactor(0, 1);
    setSizes({1, 240});
    problems_->hide();
    setUpLauncher();

    connect(offer, &LocalRunOffer::accepted, this, &Workbench::runLocally);
    connect(problems_, &ProblemsPanel::problemChosen, this, &Workbench::reveal);
    connect(monitor_, &MonitorPage::activityRequested, this, &Workbench::revealFailure);
    connect(monitor_, &MonitorPage::currentChanged, this, &Workbench::currentChanged);
    connect(session.workspace.get(), &Workspace::revisited, this, &Workbench::open);
    connect(lineage_, &LineagePage::revealRequested, this, &Workbench::reveal);
    connect(monitor_, &MonitorPage::editRequested, this, &Workbench::editActivity);
}

void Workbench::restoreLayout() {
    for (const auto& [name, editing, kinds] :
         {std::tuple("design", design_, designKinds()), {"connect", connect_, connectKinds()}}) {
        QHash<QString, Document*> byFile;
        for (const DocumentKind kind : kinds)
            for (Document* document : session_.workspace->documents(kind))
                byFile[document->state().file] = document;
        const OpenTabs tabs = memory_.tabsOf(name);
        for (const QString& file : tabs.files + QStringList(tabs.current))
            if (Document* document = byFile.value(file))
                editing.tabs->open(*document);
    }
    if (const auto pipelines = session_.workspace->documents(DocumentKind::Pipeline);
        !pipelines.empty() && !design_.tabs->currentPage())
        design_.tabs->open(*pipelines.front());
    showArea(static_cast<Area>(std::clamp(memory_.lastArea(), 0, areas_->count() - 1)));
    connect(this, &Workbench::currentChanged, this, &Workbench::rememberLayout);
    connect(session_.workspace.get(), &Workspace::documentsChanged, this, &Workbench::rememberLayout);
}

void Workbench::rememberLayout() {
    // Each tab is built when the workspace opens.
    constexpr qsizetype kMostTabs = 10;
    for (const auto& [name, tabs] : {std::pair("design", design_.tabs), {"connect", connect_.tabs}}) {
        OpenTabs open{.current = tabs->currentPage() ? tabs->currentPage()->document().state().file : QString()};
        for (const Document* document : tabs->documents())
            open.files << document->state().file;
        open.files = open.files.last(std::min(kMostTabs, open.files.size()));
        memory_.setTabs(name, open);
    }
    memory_.setLastArea(areas_->currentIndex());
}

void Workbench::setUpLauncher() {
    connect(launcher_, &Launcher::started, this, [this](const QString& id) {
        problems_->hide();
        showRun(id);
    });
    connect(monitor_, &MonitorPage::launchRequested, launcher_, &Launcher::launch);
    connect(launcher_, &Launcher::refused, this, [this](const QString& pipeline, const Problems& problems) {
        problems_->listRefusal(pipeline, problems);
        raiseProblems();
    });
}

Workbench::Editing Workbench::addEditingArea(const char* name, std::vector<DocumentKind> kinds, QWidget* emptyPage) {
    const Editing area{new DocumentList(session_, std::move(kinds)), new DocumentTabs(session_, emptyPage)};
    auto* page = new QSplitter;
    page->setObjectName(name);
    area.list->placeBeside(area.tabs, page);
    areas_->addWidget(page);
    connect(area.list, &DocumentList::openRequested, this, &Workbench::open);
    connect(area.list, &DocumentList::creationRequested, this, &Workbench::createDocument);
    connect(area.tabs, &DocumentTabs::openRequested, this, &Workbench::open);
    connect(area.tabs, &DocumentTabs::revealRequested, this, &Workbench::reveal);
    connect(area.tabs, &DocumentTabs::runUntilRequested, this, &Workbench::run);
    connect(area.tabs, &DocumentTabs::runRequested, this, &Workbench::showRun);
    connect(area.tabs, &DocumentTabs::currentChanged, this, [this, area] {
        Document* document = area.tabs->currentPage() ? &area.tabs->currentPage()->document() : nullptr;
        area.list->setCurrentDocument(document);
        if (document && document->kind() == DocumentKind::Pipeline)
            lastPipeline_ = document;
        Q_EMIT currentChanged();
    });
    return area;
}

QString Workbench::helpPage() const {
    const QWidget* focused = window()->focusWidget();
    return helpPageOf(areas_->isAncestorOf(focused) ? focused : areas_);
}

Area Workbench::area() const {
    return static_cast<Area>(areas_->currentIndex());
}

void Workbench::showArea(Area area) {
    const bool isFirstVisit = !areas_->widget(std::to_underlying(area))->focusWidget();
    areas_->setCurrentIndex(std::to_underlying(area));
    if (area == Area::Connect && !connect_.tabs->currentPage())
        if (const auto connections = session_.workspace->documents(DocumentKind::Connection); !connections.empty())
            connect_.tabs->open(*connections.front());
    Q_EMIT attentionNeeded();
    if (isFirstVisit)
        (sidebar() ? static_cast<QWidget*>(sidebar()) : lineage_)->setFocus();
    Q_EMIT currentChanged();
}

void Workbench::open(Document* document) {
    if (!document || !document->state().exists)
        return;
    if (!editing() || !editing()->list->lists(document->kind()))
        showArea(design_.list->lists(document->kind()) ? Area::Design : Area::Connect);
    tabs()->open(*document);
    Q_EMIT attentionNeeded();
}

void Workbench::createDocument(DocumentKind kind) {
    Document* created =
        askToCreate(*session_.workspace, kind, pipelineToRun() ? pipelineToRun()->name() : QString(), this);
    if (created && kind == DocumentKind::Environment)
        session_.workspace->useEnvironment(created->name());
    open(created);
}

void Workbench::focusFilter() {
    sidebar() ? sidebar()->focusFilter() : lineage_->focusFilter();
}

void Workbench::showProblems() {
    problems_->listAll(ProblemsPanel::Grouping::ByDocument);
    raiseProblems();
}

void Workbench::raiseProblems() {
    Q_EMIT attentionNeeded();
    problems_->show();
    problems_->setFocus();
}

void Workbench::toggleProblems() {
    if (problems_->isVisible())
        problems_->hide();
    else
        showProblems();
}

DocumentTabs* Workbench::tabs() const {
    return editing() ? editing()->tabs : nullptr;
}

QList<QAction*> Workbench::documentActions() const {
    return editing() ? editing()->list->documentActions() : QList<QAction*>();
}

QList<QAction*> Workbench::activityActions() const {
    return tabs() && tabs()->currentPage() ? tabs()->currentPage()->activityActions() : QList<QAction*>();
}

Document* Workbench::pipelineToRun() const {
    if (area() == Area::Monitor && !monitor_->pipeline().isEmpty())
        return session_.workspace->find(DocumentKind::Pipeline, monitor_->pipeline());
    return lastPipeline_ && lastPipeline_->state().exists ? lastPipeline_ : nullptr;
}

void Workbench::run(const QString& until) {
    if (const Document* pipeline = pipelineToRun())
        launcher_->launch({pipeline->name(), {.until = until}});
}

void Workbench::rehearse() {
    if (const Document* pipeline = pipelineToRun())
        launcher_->launch({pipeline->name(), {.rehearses = true}});
}

void Workbench::showRun(const QString& id) {
    monitor_->showRun(id);
    showArea(Area::Monitor);
}

void Workbench::copyData(const QStringList& files) {
    CopyWizard wizard(*session_.workspace, files, session_.triggers->now(), this);
    if (wizard.exec() != QDialog::Accepted)
        return;
    if (wizard.trigger()) {
        open(wizard.trigger());
        session_.triggers->turnOn(*wizard.trigger(), this);
    }
    open(wizard.pipeline());
    if (wizard.runsNow())
        launcher_->launch({.pipeline = wizard.pipeline()->name(), .asksForParameters = false});
}

void Workbench::editActivity(const QString& pipeline, const QString& activity, const QString& label, Edits edits) {
    Document* document = session_.workspace->find(DocumentKind::Pipeline, pipeline);
    const Activities all = document ? allActivitiesOf(document->definition()) : Activities();
    const auto index = indexOfActivity(all, activity);
    if (!index)
        return monitor_->showNote(tr("%1 no longer has an activity called %2.").arg(pipeline, activity));
    for (Edit& edit : edits)
        edit.pointer.prepend(all[*index].pointer());
    document->apply(label, edits);
    monitor_->showNote(
        tr("%1 is now set for %2. It counts from the next run, and Undo takes it back.").arg(label, activity));
}

std::optional<RunRecord> Workbench::runToCancel() const {
    if (area() == Area::Monitor && !monitor_->activeRun().isEmpty())
        return RunRecord{.id = monitor_->activeRun(), .pipeline = monitor_->pipeline()};
    const QStringList running = session_.runs.runningPipelines();
    if (running.isEmpty())
        return std::nullopt;
    const Document* current = pipelineToRun();
    return summaryOf(
        *session_.runs.latestOf(current && running.contains(current->name()) ? current->name() : running.first()));
}

void Workbench::runLocally() {
    if (LocalRunDialog(*session_.workspace, this).exec() != QDialog::Accepted)
        return;
    problems_->listAll(ProblemsPanel::Grouping::ByPipeline);
    raiseProblems();
}

const Workbench::Editing* Workbench::editing() const {
    if (area() == Area::Monitor || area() == Area::Lineage)
        return nullptr;
    return area() == Area::Design ? &design_ : &connect_;
}

Sidebar* Workbench::sidebar() const {
    return editing() ? editing()->list : area() == Area::Monitor ? monitor_->sidebar() : nullptr;
}

void Workbench::reveal(const Location& location) {
    if (Document* document = session_.workspace->find(location.kind, location.document)) {
        open(document);
        tabs()->currentPage()->currentWidget()->setFocus();
        tabs()->currentPage()->reveal(location);
    }
}

void Workbench::revealFailure(const QString& pipeline, const QString& activity, const Failure& failure) {
    if (const Document* document = session_.workspace->find(DocumentKind::Pipeline, pipeline)) {
        const Activities all = allActivitiesOf(document->definition());
        const auto index = indexOfActivity(all, activity);
        reveal(document->definition().location(index ? all[*index].pointer() + partToMend(failure) : QString()));
    }
}

} // namespace penstock
