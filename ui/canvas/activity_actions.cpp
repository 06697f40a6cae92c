#include "ui/canvas/activity_actions.h"

#include "model/graph/activity_clipboard.h"
#include "model/workspace/rename.h"
#include "ui/canvas/activity_summary.h"
#include "ui/canvas/condition_style.h"
#include "ui/support/plain_text.h"
#include "ui/widgets/menu_search.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace penstock {
namespace {

QAction* makeActivityAction(QObject* parent, const QString& name, const QString& text, const QString& icon,
                            const QKeySequence& keys, const std::function<void()>& act = {}) {
    auto* action = new QAction(Mark{icon}.icon(), text, parent);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (act)
        QObject::connect(action, &QAction::triggered, parent, act);
    return action;
}

/// The menu is filled each time that it opens.
void giveFreshMenu(QAction* action, QWidget* parent, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(parent);
    menu->setToolTipsVisible(true);
    action->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, action, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
}

} // namespace

ActivityActions::ActivityActions(Document& pipeline, PipelineScene& scene, QWidget* parent)
    : QObject(parent), pipeline_(pipeline), scene_(scene) {
    add = makeActivityAction(this, "addActivity", tr("&Add an activity"), "plus", Qt::Key_A);
    giveFreshMenu(add, parent, [this](QMenu& menu) {
        for (const ActivityKind* kind : activityKinds())
            menu.addAction(themedIcon(activityIconOf(kind)), kind->label, this,
                           [this, kind] { addActivity(kind->type, scene_.insertionAtSelection()); })
                ->setToolTip(kind->description);
    });
    searchByTyping(*add->menu());
    runAfter = makeActivityAction(this, "runAfter", tr("Run a&fter"), "design", Qt::Key_L);
    giveFreshMenu(runAfter, parent, [this](QMenu& menu) { fillRunAfter(menu); });
    moveTo = makeActivityAction(this, "moveTo", tr("&Move to"), {}, Qt::Key_M);
    giveFreshMenu(moveTo, parent, [this](QMenu& menu) { fillMoveTo(menu); });
    makeEditingActions();
    makeViewingActions();
    connect(&scene, &PipelineScene::selected, this, &ActivityActions::followSelection);
    connect(&pipeline.workspace(), &Workspace::changed, this, &ActivityActions::followSelection);
    followSelection();
}

void ActivityActions::makeEditingActions() {
    rename = makeActivityAction(this, "renameActivity", tr("Re&name activity"), "edit", Qt::Key_F2);
    cut = makeActivityAction(this, "cutActivity", tr("Cu&t"), {}, QKeySequence::Cut, [this] {
        copySelection();
        apply(tr("Cut %1").arg(selectionText()), removeActivities(scene_.graph(), scene_.selection().nodes));
    });
    copy = makeActivityAction(this, "copyActivity", tr("Cop&y"), {}, QKeySequence::Copy, [this] { copySelection(); });
    paste = makeActivityAction(this, "pasteActivity", tr("&Paste"), {}, QKeySequence::Paste, [this] {
        apply(tr("Paste activities"), pasteActivities(scene_.graph(), QGuiApplication::clipboard()->text(),
                                                      scene_.insertionAtSelection().list));
    });
    duplicate = makeActivityAction(this, "duplicateActivity", tr("D&uplicate"), "copy", Qt::CTRL | Qt::Key_D, [this] {
        apply(tr("Duplicate %1").arg(selectionText()), duplicateActivities(scene_.graph(), scene_.selection().nodes));
    });
    remove = makeActivityAction(this, "deleteActivity", tr("&Delete"), "trash", Qt::Key_Delete,
                                [this] { removeSelection(); });
    deactivate = makeActivityAction(this, "deactivateActivity", {}, {}, {}, [this] {
        const bool deactivates = !isDeactivated(scene_.graph().activities[*scene_.current()]);
        apply((deactivates ? tr("Deactivate %1") : tr("Activate %1")).arg(selectionText()),
              setDeactivated(scene_.graph(), scene_.selection().nodes, deactivates));
    });
    for (const DependencyCondition condition : kAllConditions) {
        const ConditionStyle style = styleOf(condition);
        conditions << makeActivityAction(this, "on" + conditionName(condition), style.label, {}, {}, [this, condition] {
            const GraphEdge edge = scene_.outline().edges[*scene_.selection().edge];
            Conditions changed = edge.conditions;
            if (std::erase(changed, condition) == 0)
                changed.push_back(condition);
            apply(tr("Change a link"), setConditions(scene_.graph(), *scene_.selection().edge, changed));
        });
        conditions.last()->setCheckable(true);
    }
}

void ActivityActions::makeViewingActions() {
    selectAll = makeActivityAction(this, "selectAllActivities", tr("&Select all"), {}, QKeySequence::SelectAll, [this] {
        const Nodes& beside = scene_.outline().lists[scene_.insertionAtSelection().list].nodes;
        const bool hasThem = beside.empty() || std::ranges::is_permutation(beside, scene_.selection().nodes);
        scene_.select({hasThem ? scene_.outline().lists[kTopList].nodes : beside});
    });
    collapse = makeActivityAction(this, "collapseActivity", {}, {}, Qt::Key_Return, [this] {
        scene_.setCollapsed(Nodes(scene_.selection().nodes), !scene_.cards()[*scene_.current()]->placement.isCollapsed);
    });
    collapseAll = makeActivityAction(this, "collapseAll", {}, {}, {}, [this] {
        const Nodes collapsed = scene_.collapsed();
        scene_.setCollapsed(collapsed.empty() ? scene_.outline().lists[kTopList].nodes : collapsed, collapsed.empty());
    });
    openPipeline = makeActivityAction(this, "openCalledPipeline", tr("&Open pipeline"), "open", Qt::Key_Return,
                                      [this] { Q_EMIT openRequested(calledPipeline()); });
    runUntil = makeActivityAction(this, "runUntilHere", tr("Run until &here"), "play", {}, [this] {
        Q_EMIT runUntilRequested(QString(scene_.graph().activities[*scene_.current()].name));
    });
}

QList<QAction*> ActivityActions::all() const {
    return {add,    runAfter,  moveTo,     rename,   cut,         copy,         paste,   duplicate,
            remove, selectAll, deactivate, collapse, collapseAll, openPipeline, runUntil};
}

void ActivityActions::fillContextMenu(QMenu& menu) const {
    using Groups = QList<QList<QAction*>>;
    const Groups groups = scene_.selection().edge            ? Groups{conditions, {remove}}
                          : scene_.selection().nodes.empty() ? Groups{{add, paste}, {selectAll, collapseAll}}
                                                             : Groups{{openPipeline, runUntil, collapse},
                                                                      {add, runAfter, moveTo},
                                                                      {cut, copy, paste, duplicate},
                                                                      {rename, deactivate, remove}};
    for (const QList<QAction*>& group : groups) {
        for (QAction* action : group)
            if (action->isEnabled())
                menu.addAction(action);
        menu.addSeparator();
    }
}

void ActivityActions::addActivity(const QString& type, const Insertion& insertion) {
    if (const ActivityKind* kind = findActivityKind(type))
        apply(tr("Add %1").arg(kind->label),
              penstock::addActivity(scene_.graph(), newActivity(*kind, kind->label), insertion.list, insertion.after));
}

void ActivityActions::link(std::size_t from, std::size_t to, DependencyCondition condition) {
    const Activities& activities = scene_.graph().activities;
    apply(tr("Link %1").arg(linkText(activities[from].name, activities[to].name)),
          linkActivities(scene_.graph(), from, to, condition));
}

void ActivityActions::moveSelection(std::size_t list) {
    apply(tr("Move %1").arg(selectionText()), moveActivities(scene_.graph(), scene_.selection().nodes, list));
}

bool ActivityActions::renameCurrent(const QString& name) {
    const Activity& activity = scene_.graph().activities[*scene_.current()];
    if (name == activity.name)
        return true;
    const QString problem = activityNameProblem(scene_.graph(), *scene_.current(), name);
    if (problem.isEmpty())
        pipeline_.workspace().apply(tr("Rename %1").arg(activity.name),
                                    renameActivity(pipeline_, activity.pointer(), name));
    Q_EMIT noticed(problem, Severity::Error);
    return problem.isEmpty();
}

void ActivityActions::apply(const QString& label, const GraphResult& result) {
    if (!result) {
        Q_EMIT noticed(result.error(), Severity::Error);
        return;
    }
    pipeline_.apply(label, result->edits);
    Q_EMIT noticed(result->notes.join(' '), Severity::Warning);
}

QString ActivityActions::selectionText() const {
    const Nodes& nodes = scene_.selection().nodes;
    return nodes.size() == 1 ? scene_.graph().activities[nodes.front()].name : tr("%1 activities").arg(nodes.size());
}

Document* ActivityActions::calledPipeline() const {
    const Nodes& nodes = scene_.selection().nodes;
    const QString called = nodes.size() == 1 ? calledPipelineOf(scene_.graph().activities[nodes.front()]) : QString();
    return called.isEmpty() ? nullptr : pipeline_.workspace().find(DocumentKind::Pipeline, called);
}

void ActivityActions::copySelection() const {
    QGuiApplication::clipboard()->setText(copyActivities(scene_.graph(), scene_.selection().nodes));
}

void ActivityActions::removeSelection() {
    if (const auto edge = scene_.selection().edge)
        apply(tr("Delete a link"), setConditions(scene_.graph(), *edge, {}));
    else
        apply(tr("Delete %1").arg(selectionText()), removeActivities(scene_.graph(), scene_.selection().nodes));
}

void ActivityActions::fillRunAfter(QMenu& menu) {
    const Outline& outline = scene_.outline();
    const std::size_t later = *scene_.current();
    for (const std::size_t earlier : outline.lists[outline.nodes[later].list].nodes) {
        if (earlier == later)
            continue;
        const auto edge = outline.edgeBetween(earlier, later);
        QMenu* choices = menu.addMenu(withoutMnemonics(scene_.graph().activities[earlier].name));
        if (edge)
            choices->setIcon(themedIcon("check"));
        for (const DependencyCondition condition : kAllConditions) {
            QAction* action = choices->addAction(styleOf(condition).label, this, [=, this] {
                apply(tr("Change what %1 runs after").arg(selectionText()),
                      toggleCondition(scene_.graph(), earlier, later, condition));
            });
            action->setCheckable(true);
            action->setChecked(edge && std::ranges::contains(outline.edges[*edge].conditions, condition));
        }
    }
}

void ActivityActions::fillMoveTo(QMenu& menu) {
    const Outline& outline = scene_.outline();
    const Nodes moved = outline.outermost(scene_.selection().nodes);
    for (std::size_t list = 0; list < outline.lists.size(); ++list) {
        QStringList path = namesOf(scene_.graph().containersAround(list)) << outline.lists[list].label;
        path.removeAll(QString());
        const bool isThere =
            std::ranges::all_of(moved, [&](std::size_t node) { return outline.nodes[node].list == list; });
        menu.addAction(list == kTopList ? tr("The top level") : withoutMnemonics(path.join(" › ")), this,
                       [this, list] { moveSelection(list); })
            ->setEnabled(!isThere && !outline.isInside(list, moved));
    }
}

void ActivityActions::followSelection() {
    const CanvasSelection& selection = scene_.selection();
    const Outline& outline = scene_.outline();
    const Activity* activity = selection.nodes.empty() ? nullptr : &scene_.graph().activities[selection.nodes.back()];
    const GraphNode* node = activity ? &outline.nodes[selection.nodes.back()] : nullptr;
    const bool isOne = selection.nodes.size() == 1 && activity->settings.json().is_object();
    for (QAction* action : {cut, copy, duplicate, deactivate})
        action->setEnabled(activity != nullptr);
    rename->setEnabled(isOne);
    runUntil->setEnabled(isOne);
    runAfter->setEnabled(isOne && outline.lists[node->list].nodes.size() > 1);
    moveTo->setEnabled(activity && outline.lists.size() > 1);
    remove->setEnabled(activity || selection.edge);
    selectAll->setEnabled(!outline.nodes.empty());
    openPipeline->setEnabled(calledPipeline() != nullptr);
    collapse->setEnabled(node && !node->branches.empty());
    collapseAll->setEnabled(outline.lists.size() > 1);

    deactivate->setText(activity && isDeactivated(*activity) ? tr("Acti&vate") : tr("Deacti&vate"));
    const bool isCollapsed = node && scene_.cards()[selection.nodes.back()]->placement.isCollapsed;
    collapse->setText(isCollapsed ? tr("&Expand") : tr("Collaps&e"));
    collapseAll->setText(scene_.collapsed().empty() ? tr("Co&llapse all") : tr("Expand a&ll"));
    for (const DependencyCondition condition : kAllConditions) {
        QAction* action = conditions[std::to_underlying(condition)];
        action->setEnabled(selection.edge.has_value());
        action->setChecked(selection.edge &&
                           std::ranges::contains(outline.edges[*selection.edge].conditions, condition));
    }
}

} // namespace penstock
