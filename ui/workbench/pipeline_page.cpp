#include "ui/workbench/pipeline_page.h"

#include "model/pipeline/nesting.h"
#include "ui/activity/pipeline_properties.h"
#include "ui/canvas/canvas_bar.h"
#include "ui/canvas/canvas_view.h"
#include "ui/help/manual.h"
#include "ui/widgets/remembered_sizes.h"

#include <QVBoxLayout>

namespace penstock {

PipelinePage::PipelinePage(Document& pipeline, const Session& session, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      pipeline_(pipeline),
      session_(session),
      scene_(new PipelineScene(pipeline.definition(), this)),
      actions_(new ActivityActions(pipeline, *scene_, this)),
      canvas_(new CanvasView(*scene_, *actions_)),
      earlier_(pipeline.definition()),
      run_(std::make_unique<RunDigest>()) {
    auto* bar = new CanvasBar(*scene_, *actions_, *canvas_);
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(canvas_, 1);
    column->addWidget(bar);
    setFocusProxy(canvas_);

    // Before the tabs connect, so that they are told where their activity has gone before they redraw.
    connect(&pipeline, &Document::changed, this, &PipelinePage::showGraph);
    properties_ = new PipelineProperties(pipeline, session);
    setChildrenCollapsible(false);
    addWidget(upper);
    addWidget(properties_);
    setSizes({4400, 5600});
    rememberSizes(this, "canvas");
    setHelpPage(upper, "canvas.md");

    connect(scene_, &PipelineScene::selected, this, &PipelinePage::showProperties);
    connect(scene_, &PipelineScene::arranged, this, &PipelinePage::showCardFacts);
    connect(session.workspace.get(), &Workspace::changed, this, &PipelinePage::showCardFacts);
    connect(session.workspace.get(), &Workspace::revisited, this, &PipelinePage::selectWhatChanged);
    connect(&session.problems, &ProblemTracker::changed, this, &PipelinePage::showCardFacts);
    connect(&session.runs, &RunTracker::changed, this, &PipelinePage::showRun);
    connect(actions_, &ActivityActions::noticed, bar, &CanvasBar::showNotice);
    connect(canvas_, &CanvasView::refusalChanged, bar,
            [bar](const QString& refusal) { bar->showNotice(refusal, Severity::Error); });
    connect(actions_, &ActivityActions::openRequested, this, &PipelinePage::openRequested);
    connect(actions_, &ActivityActions::runUntilRequested, this, &PipelinePage::runUntilRequested);
    connect(properties_, &PipelineProperties::openRequested, this, &PipelinePage::openRequested);
    showProperties();
}

PipelinePage::~PipelinePage() {
    // The view refers to the scene and the actions, which as elder children would go before it.
    canvas_->interrupt();
    delete canvas_->parentWidget();
}

void PipelinePage::reveal(const Location& location) {
    const auto node = scene_->graph().nodeAt(location.pointer);
    scene_->select({node ? Nodes{*node} : Nodes()});
    setFocus();
    properties_->reveal(location);
}

void PipelinePage::addActivity(const QString& type) {
    actions_->addActivity(type, scene_->insertionAtSelection());
}

QList<QAction*> PipelinePage::activityActions() const {
    return actions_->all();
}

void PipelinePage::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    showCardFacts();
}

void PipelinePage::showGraph() {
    if (pipeline_.definition().syntaxError)
        return;
    canvas_->interrupt();
    earlier_ = scene_->graph().pipeline;
    scene_->showPipeline(pipeline_.definition());
}

void PipelinePage::showCardFacts() {
    if (!isVisible())
        return;
    facts_ = cardFactsOf(scene_->graph(), session_.workspace->snapshot(), session_.problems.of(pipeline_),
                         scene_->collapsed());
    showRun();
}

void PipelinePage::showRun() {
    if (!isVisible())
        return;
    run_->update(session_.runs.latestOf(pipeline_.name()));
    for (std::size_t node = 0; node < facts_.size(); ++node)
        scene_->cards()[node]->setContent(withRun(facts_[node], *run_));
}

void PipelinePage::showProperties() {
    const auto current = scene_->current();
    properties_->display(current ? scene_->graph().activities[*current].pointer() : QString());
}

/// An undo is of no use unseen.
void PipelinePage::selectWhatChanged(const Document* document) {
    const ActivityGraph& now = scene_->graph();
    if (document != &pipeline_)
        return;
    const ActivityGraph before(earlier_);
    const auto isSame = [&](const QString& pointer) {
        return jsonAt(*earlier_.json, pointer) == jsonAt(*now.pipeline.json, pointer);
    };
    if (before.outline != now.outline || !isSame("/properties/parameters") || !isSame("/properties/variables"))
        return;
    std::optional<std::size_t> changed;
    for (std::size_t node = 0; node < now.activities.size(); ++node) {
        if (evaluatedPartOf(before.activities[node]) == evaluatedPartOf(now.activities[node]) &&
            isSame(now.activities[node].pointer() + "/name") && isSame(now.activities[node].pointer() + "/description"))
            continue;
        if (scene_->current() == node)
            return;
        changed = changed.value_or(node);
    }
    if (changed)
        scene_->select({{*changed}});
}

} // namespace penstock
