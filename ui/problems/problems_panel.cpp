#include "ui/problems/problems_panel.h"

#include "ui/session/pins.h"
#include "ui/session/problem_tracker.h"
#include "ui/support/status_marks.h"
#include "ui_problems_panel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace penstock {
namespace {

ProblemGroup groupOfPipeline(const QString& pipeline, Problems problems) {
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    QStringList summary{hasErrors(problems) ? ProblemsPanel::tr("Cannot run") : ProblemsPanel::tr("Ready to run")};
    if (!problems.empty())
        summary << problemCountText(problems);
    return {{DocumentKind::Pipeline, pipeline}, summary.join(" · "), std::move(problems)};
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, const ProblemTracker& tracker, QWidget* parent)
    : QWidget(parent),
      form_(std::make_unique<Ui::ProblemsPanel>()),
      workspace_(workspace),
      tracker_(tracker),
      model_(new ProblemModel(workspace, this)) {
    form_->setupUi(this);
    form_->closeProblems->setIcon(themedIcon("close"));
    form_->grouping->addItems({tr("By document"), tr("By pipeline")});
    QTreeView* tree = form_->problems;
    tree->setModel(model_);
    tree->setIconSize({14, 14});
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(ProblemModel::Message, QHeaderView::Stretch);
    tree->setColumnWidth(ProblemModel::Where, 320);
    tree->setColumnWidth(ProblemModel::Remedy, 64);
    tree->installEventFilter(this);
    setFocusProxy(tree);

    connect(form_->closeProblems, &QToolButton::clicked, this, &QWidget::hide);
    connect(form_->problemFilter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    connect(form_->onlyErrors, &QCheckBox::toggled, this, &ProblemsPanel::refresh);
    connect(form_->grouping, &QComboBox::activated, this, [this](int index) { listAll(Grouping(index)); });
    connect(&tracker, &ProblemTracker::changed, this, [this] {
        refusal_.reset();
        refresh();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (tracker_.isAwaited() || model_->groups().empty())
            refresh();
    });
    connect(tree, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { choose(index, index.column() == ProblemModel::Remedy); });
    connect(tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { folded_ << model_->groupAt(index).document.document; });
    connect(tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { folded_.remove(model_->groupAt(index).document.document); });
}

ProblemsPanel::~ProblemsPanel() = default;

void ProblemsPanel::listAll(Grouping grouping) {
    refused_.clear();
    form_->grouping->setCurrentIndex(std::to_underlying(grouping));
    refresh();
}

void ProblemsPanel::listRefusal(const QString& pipeline, Problems problems) {
    refused_ = pipeline;
    refusal_ = std::move(problems);
    folded_.remove(pipeline);
    form_->grouping->setCurrentIndex(std::to_underlying(Grouping::ByPipeline));
    form_->problemFilter->clear();
    refresh();
}

void ProblemsPanel::showEvent(QShowEvent*) {
    refresh();
}

bool ProblemsPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (isEnter)
        choose(form_->problems->currentIndex(), key.modifiers().testFlag(Qt::ControlModifier));
    return isEnter;
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        hide();
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return)
        setFocus();
    else
        QWidget::keyPressEvent(event);
}

void ProblemsPanel::refresh() {
    if (!isVisible())
        return;
    if (tracker_.isAwaited() && (refused_.isEmpty() || !refusal_)) {
        form_->problemsTitle->setText(tr("Problems"));
        form_->noProblems->setText(tr("Checking the workspace…"));
        return showGroups({});
    }
    ProblemGroups groups;
    QString title = tr("Problems");
    if (const Document* pipeline = refused_.isEmpty() ? nullptr : workspace_.find(DocumentKind::Pipeline, refused_)) {
        groups = {groupOfPipeline(refused_, refusal_.value_or(tracker_.of(*pipeline)))};
        title = (hasErrors(groups.front().problems) ? tr("%1 cannot run until its errors are fixed")
                                                    : tr("%1 is ready to run"))
                    .arg(refused_);
    } else if (Grouping(form_->grouping->currentIndex()) == Grouping::ByPipeline) {
        groups = groupedByPipeline();
        const QString ready = QString::number(
            std::ranges::count(groups, false, [](const ProblemGroup& group) { return hasErrors(group.problems); }));
        title = workspace_.environment().isEmpty()
                    ? tr("Pipelines ready to run: %1 of %2").arg(ready, QString::number(groups.size()))
                    : tr("Pipelines ready to run under %3: %1 of %2")
                          .arg(ready, QString::number(groups.size()), workspace_.environment());
    } else {
        groups = groupedByDocument(tracker_.all());
    }
    form_->problemsTitle->setText(title);
    form_->noProblems->setText(groups.empty() ? tr("No problems were found.") : tr("Nothing matches."));
    showGroups(filtered(std::move(groups), form_->problemFilter->text(), form_->onlyErrors->isChecked()));
}

ProblemGroups ProblemsPanel::groupedByPipeline() const {
    ProblemGroups groups;
    for (const Document* pipeline : workspace_.documents(DocumentKind::Pipeline))
        groups.push_back(groupOfPipeline(pipeline->name(), tracker_.of(*pipeline)));
    return groups;
}

/// Keeps the user's place, since mending a problem is what changes the list.
void ProblemsPanel::showGroups(ProblemGroups groups) {
    form_->noProblems->setVisible(groups.empty());
    if (groups == model_->groups())
        return;
    QTreeView* tree = form_->problems;
    const QModelIndex current = tree->currentIndex();
    const Location currentGroup = current.isValid() ? model_->groupAt(current).document : Location();
    const int currentRow = model_->problemAt(current) ? current.row() : -1;
    const int scrolled = tree->verticalScrollBar()->value();
    model_->setGroups(std::move(groups));
    QModelIndex restored;
    // The layout is still pending after the reset, so this costs nothing per group.
    for (int row = 0; row < model_->rowCount(); ++row) {
        const QModelIndex group = model_->index(row, 0);
        if (!folded_.contains(model_->groupAt(group).document.document))
            tree->expand(group);
        if (model_->groupAt(group).document == currentGroup) {
            const QModelIndex problem = model_->index(std::min(currentRow, model_->rowCount(group) - 1), 0, group);
            restored = problem.isValid() ? problem : group;
        }
    }
    tree->doItemsLayout();
    tree->setCurrentIndex(restored);
    tree->verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::choose(const QModelIndex& index, bool pin) {
    if (!index.isValid())
        return;
    const Location document = model_->groupAt(index).document;
    const Problem* problem = model_->problemAt(index);
    if (pin && model_->offersPin(index))
        pinActivity(workspace_, document.document, auto(problem->activity));
    else
        Q_EMIT problemChosen(problem ? auto(problem->location) : document);
}

} // namespace penstock
