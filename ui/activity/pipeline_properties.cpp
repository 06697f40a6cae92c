#include "ui/activity/pipeline_properties.h"

#include "engine/api/validate.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "ui/activity/activity_parts.h"
#include "ui/activity/local_run_page.h"
#include "ui/activity/reading_page.h"
#include "ui/activity/tab_marks.h"
#include "ui/help/manual.h"
#include "ui/json/json_editor.h"
#include "ui/mapping/mapping_page.h"
#include "ui/preview/last_run.h"
#include "ui/preview/preview_values.h"
#include "ui/preview/values_strip.h"
#include "ui/session/references.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace penstock {
namespace {

/// Whether the place is in one side's settings, its dataset, or that dataset's connection or stand-in.
bool concernsSide(const Snapshot& snapshot, const Activity& copy, Role role, const Location& location) {
    const DatasetUse use = datasetUseOf(copy.settings, role);
    if (location.kind == DocumentKind::Pipeline)
        return isWithin(location, copy.settings.location().below(role == Role::Source ? "/inputs" : "/outputs")) ||
               isWithin(location, copy.settings.location().below(sidePointer(role)));
    const QString connection = linksOf(snapshot, use).connection;
    if (location.kind == DocumentKind::Environment)
        return isWithin(location.pointer, Environment(snapshot).pointerOf(Environment::kStandIns, connection));
    const QString name = location.kind == DocumentKind::Dataset ? use.name() : connection;
    return name.compare(location.document, Qt::CaseInsensitive) == 0;
}

} // namespace

PipelineProperties::PipelineProperties(Document& pipeline, const Session& session, QWidget* parent)
    : QWidget(parent), pipeline_(pipeline), tabs_(new QTabWidget(this)), mapping_(new MappingPage) {
    const auto* lastRun = new LastRun(pipeline, session.runs, this);
    values_ = new PreviewValues(pipeline, lastRun, this);
    strip_ = new ValuesStrip(*values_, this);
    const FormContext context = contextFor(Role::Source);
    const auto formPage = [](const FormContext& own, HelpPlacement placement) {
        auto* page = new FormPage;
        page->bind(own, placement, makeActivityEditor);
        return page;
    };
    mapping_->bind(context);
    localRun_ = new LocalRunPage(context, *lastRun);
    tabs_->addTab(formPage(context, HelpPlacement::Beside), tr("General"));
    tabs_->addTab(new ReadingPage(context), tr("Source"));
    tabs_->addTab(formPage(contextFor(Role::Sink), HelpPlacement::Beside), tr("Destination"));
    tabs_->addTab(mapping_, tr("Mapping"));
    tabs_->addTab(formPage(context, HelpPlacement::Beside), tr("Settings"));
    tabs_->addTab(new ReadingPage(context), tr("Settings"));
    tabs_->addTab(makeKeptPage(), tr("Settings"));
    tabs_->addTab(localRun_, tr("Local run"));
    tabs_->addTab(formPage(context, HelpPlacement::Below), tr("Parameters"));
    tabs_->addTab(formPage(context, HelpPlacement::Below), tr("Variables"));
    tabs_->addTab(formPage(context, HelpPlacement::Beside), tr("Settings"));
    tabs_->setObjectName("propertyTabs");
    tabs_->tabBar()->setAccessibleName(tr("Properties"));
    auto* help = new QPushButton(tr("Help"));
    help->setObjectName("tabHelp");
    setLook(help, Look::Quiet);
    tabs_->setCornerWidget(help);
    connect(help, &QPushButton::clicked, this, [this] { showManual(helpPageOf(tabs_), this); });
    tabs_->tabBar()->setExpanding(false);
    // Otherwise a click on a tab focuses the first button of its page.
    tabs_->tabBar()->setFocusPolicy(Qt::StrongFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_, 1);
    column->addWidget(strip_);
    connect(tabs_, &QTabWidget::currentChanged, this, &PipelineProperties::showCurrentTab);
    connect(mapping_, &MappingPage::findingsChanged, this, &PipelineProperties::showCounts);
    connect(values_, &PreviewValues::changed, this, &PipelineProperties::showCurrentTab);
    const auto revalidate = [this] {
        validated_.reset();
        if (isVisible())
            refresh();
    };
    connect(&pipeline.workspace(), &Workspace::changed, this, revalidate);
    ofCalls_ = problemsOfCallsIn(session.problems.of(pipeline));
    connect(&session.problems, &ProblemTracker::changed, this, [this, &session, revalidate] {
        if (const Problems now = problemsOfCallsIn(session.problems.of(pipeline_)); std::exchange(ofCalls_, now) != now)
            revalidate();
    });
}

void PipelineProperties::display(const QString& activityPointer) {
    if (std::exchange(pointer_, activityPointer) != activityPointer && isVisible())
        refresh();
}

void PipelineProperties::reveal(const Location& location) {
    if (isWithin(location, pipeline_.definition().location()))
        pointer_ = ownerOf(location);
    refresh();
    if (!isEnabled())
        return;
    const Tab tab = tabOf(location);
    tabs_->setCurrentIndex(tab);
    if (FormPage* forms = formsOn(tab))
        forms->reveal(location);
    else if (tab == Mapping)
        mapping_->reveal(location);
    else if (tab == LocalRun)
        localRun_->reveal(location);
}

void PipelineProperties::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

FormContext PipelineProperties::contextFor(Role side) {
    FormContext context = FormContext::of(pipeline_);
    context.snapshot = [this] { return values_->snapshot(); };
    context.copy = [this] { return place(); };
    context.open = [this](Document* document) { Q_EMIT openRequested(document); };
    const auto links = [this, side] {
        return linksOfActivity(pipeline_.workspace().snapshot(), activity().settings, side);
    };
    context.connection = [links] { return links().connection; };
    context.wayToConnection = [links] { return links().references; };
    return context;
}

QWidget* PipelineProperties::makeKeptPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(18, 14, 18, 8);
    column->addWidget(keptNote_ = new NoticeList);
    column->addWidget(keptJson_ = new JsonEditor, 1);
    keptNote_->setObjectName("keptNote");
    keptJson_->setObjectName("keptJson");
    keptJson_->setReadOnly(true);
    return page;
}

Activity PipelineProperties::activity() const {
    return activityIn({pipeline_.json(), place()});
}

std::vector<PipelineProperties::Tab> PipelineProperties::tabsOnShow() const {
    if (pointer_.isEmpty())
        return {Parameters, Variables, PipelineSettings};
    const Activity shown = activity();
    if (shown.is("Copy"))
        return {General, Source, Destination, Mapping, ActivitySettings, LocalRun};
    if (!findActivityKind(shown.type))
        return {General, KeptJson, LocalRun};
    return {General, shown.is("Lookup") ? LookupSettings : ActivitySettings, LocalRun};
}

FormPage* PipelineProperties::formsOn(Tab tab) const {
    auto* reading = qobject_cast<ReadingPage*>(tabs_->widget(tab));
    return reading ? &reading->fields() : qobject_cast<FormPage*>(tabs_->widget(tab));
}

QString PipelineProperties::ownerOf(const Location& location) const {
    const Activities around = activitiesAround(pipeline_.definition(), location.pointer);
    return around.empty() ? QString() : around.back().pointer();
}

PipelineProperties::Tab PipelineProperties::tabOf(const Location& location) const {
    const auto isAt = [&](const QString& pointer) { return isWithin(location, place().below(pointer)); };
    if (pointer_.isEmpty()) {
        if (isAt(QString("/properties") + kParameters.key))
            return Parameters;
        return isAt(QString("/properties") + kVariables.key) ? Variables : PipelineSettings;
    }
    if (localRun_->concerns(location))
        return LocalRun;
    const Activity shown = activity();
    const ActivityKind* kind = findActivityKind(shown.type);
    const auto holds = [&](const Field* field) { return isAt(field->key); };
    if (!kind || location == place() || std::ranges::any_of(generalFields(), holds) || isAt("/policy"))
        return General;
    if (shown.is("Copy")) {
        const Snapshot snapshot = pipeline_.workspace().snapshot();
        for (const Role role : {Role::Source, Role::Sink})
            if (concernsSide(snapshot, shown, role, location))
                return role == Role::Source ? Source : Destination;
        if (isAt("/typeProperties/translator"))
            return Mapping;
    }
    return shown.is("Lookup") ? LookupSettings : ActivitySettings;
}

Problems PipelineProperties::problemsOn(Tab tab) const {
    Problems found;
    for (const auto& [holder, problem] : problems_)
        if (holder == tab)
            found.push_back(problem);
    return found;
}

void PipelineProperties::refresh() {
    setEnabled(pipeline_.state().exists && jsonAt(pipeline_.json(), pointer_).is_object());
    if (!isEnabled())
        return;
    if (!validated_) {
        validated_ = validateWithoutCallees(pipeline_.workspace().snapshot(), pipeline_.definition());
        append(*validated_, ofCalls_);
    }
    const QString name = pointer_.isEmpty() ? QString() : activity().name;
    problems_.clear();
    for (const Problem& problem : *validated_) {
        const bool isHere = isWithin(problem.location, pipeline_.definition().location());
        if (isHere ? isWithin(problem.location, place()) && ownerOf(problem.location) == pointer_
                   : problem.activity == name)
            problems_.emplace_back(tabOf(problem.location), problem);
    }
    values_->moveTo(pointer_);
    showTabs();
    // Even out of sight, so that it drops what it found in another copy.
    if (tabs_->isTabVisible(Mapping) && tabs_->currentIndex() != Mapping)
        mapping_->display(problemsOn(Mapping));
    showCurrentTab();
    showCounts();
}

void PipelineProperties::showTabs() {
    const std::vector<Tab> shown = tabsOnShow();
    const auto before = static_cast<Tab>(tabs_->currentIndex());
    const QSignalBlocker shownAfterwards(tabs_);
    // Someone who was looking at one activity's settings wants those of the next.
    const bool wasInSettings = before > General && before < LocalRun && !pointer_.isEmpty();
    const auto change = [&](int tab, bool visible) {
        if (tabs_->isTabVisible(tab) != visible) {
            tabs_->setTabVisible(tab, visible);
            // The bar lays itself out again only if the last call changed something.
            tabs_->setTabText(tab, tabs_->tabText(tab));
        }
    };
    for (const Tab tab : shown)
        change(tab, true);
    tabs_->setCurrentIndex(std::ranges::contains(shown, before) ? before : shown[wasInSettings ? 1 : 0]);
    for (int tab = 0; tab < tabs_->count(); ++tab)
        change(tab, std::ranges::contains(shown, tab));
}

void PipelineProperties::showCurrentTab() {
    if (!jsonAt(pipeline_.json(), pointer_).is_object() || !validated_)
        return;
    const auto tab = static_cast<Tab>(tabs_->currentIndex());
    const Snapshot snapshot = pipeline_.workspace().snapshot();
    const Activity shown = activity();
    setHelpPage(tabs_, helpPageFor(tab));
    FormParts parts;
    switch (tab) {
    case General:
        parts = {{pointer_, generalFieldsOf(findActivityKind(shown.type))}};
        break;
    case Source:
    case Destination:
        parts = sidePartsOf(snapshot, shown, tab == Source ? Role::Source : Role::Sink);
        break;
    case Mapping:
        mapping_->display(problemsOn(tab));
        break;
    case ActivitySettings:
    case LookupSettings:
        parts = settingsPartsOf(snapshot, shown);
        break;
    case KeptJson:
        keptNote_->setNotices({{Notice::Tone::Note,
                                tr("Penstock cannot run a %1 activity, and keeps it exactly as it is. To run the "
                                   "pipeline here, pin its result.")
                                    .arg(shown.type),
                                tr("Pin it"), [this] { tabs_->setCurrentIndex(LocalRun); }}});
        keptJson_->showText(jsonText(shown.settings.json(), 2));
        break;
    case LocalRun:
        localRun_->display(problemsOn(tab));
        break;
    case Parameters:
    case Variables:
        parts = {{"/properties", {tab == Parameters ? &kParameters : &kVariables}}};
        break;
    case PipelineSettings:
        parts = {{"/properties", pipelineFields()}};
        break;
    }
    if (FormPage* forms = formsOn(tab)) {
        forms->display(parts);
        forms->showProblems(problemsOn(tab));
    }
    if (auto* reading = qobject_cast<ReadingPage*>(tabs_->currentWidget()))
        reading->markStale();
    strip_->setWanted(tab != General && tab != KeptJson && tab <= LocalRun);
}

QString PipelineProperties::helpPageFor(Tab tab) const {
    const Activity shown = activity();
    switch (tab) {
    case General:
        return "runs.md#policy";
    case Source:
    case Destination: {
        const ConnectionKind* store =
            linksOfActivity(pipeline_.workspace().snapshot(), shown.settings, tab == Source ? Role::Source : Role::Sink)
                .connectionKind;
        return !store               ? "window.md#design-a-copy"
               : store->isFileStore ? "files.md"
               : store->isService   ? "services.md"
               : tab == Source      ? "databases.md#source"
                                    : "databases.md#destination";
    }
    case Mapping:
        return "window.md#mapping";
    case ActivitySettings:
    case LookupSettings: {
        static const std::array<QString, 3> pages{"data-activities.md", "pipelines.md#control-activities", "web.md"};
        return shown.is("Copy") ? "mapping.md#settings"
                                : pages.at(std::to_underlying(findActivityKind(shown.type)->group));
    }
    case KeptJson:
    case LocalRun:
        return "forms.md#local-run";
    case Parameters:
    case Variables:
        return "pipelines.md#parameters-and-variables";
    case PipelineSettings:
        return "pipelines.md#recursion-and-concurrency";
    }
    std::unreachable();
}

void PipelineProperties::showCounts() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto tab = static_cast<Tab>(index);
        Problems problems = problemsOn(tab);
        const bool isShown = tabs_->isTabVisible(tab);
        if (tab == Mapping && isShown)
            append(problems, mapping_->findings());
        markTab(*tabs_->tabBar(), tab, isShown ? problems : Problems(),
                tab == LocalRun && isShown && localRun_->isInForce());
    }
}

} // namespace penstock
