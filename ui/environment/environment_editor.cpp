#include "ui/environment/environment_editor.h"

#include "model/definitions/spark_settings.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "ui/environment/secrets_page.h"
#include "ui/environment/stand_ins_page.h"
#include "ui/forms/form_page.h"
#include "ui/session/problem_tracker.h"
#include "ui/support/status_marks.h"
#include "ui_environment_editor.h"

namespace penstock {
namespace {

Json linesOf(const QPlainTextEdit& editor) {
    Json lines = Json::array();
    for (const QString& line : editor.toPlainText().split('\n'))
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed());
    return lines;
}

} // namespace

EnvironmentEditor::EnvironmentEditor(Document& environment, const ProblemTracker& tracker, QWidget* parent)
    : QWidget(parent),
      form_(std::make_unique<Ui::EnvironmentEditor>()),
      environment_(environment),
      tracker_(tracker),
      standIns_(new StandInsPage(environment)),
      sparkPage_(new FormPage),
      sparkForm_(&sparkPage_->addForm(FormContext::of(environment), HelpPlacement::Beside)) {
    form_->setupUi(this);
    form_->title->setMinimumWidth(0);
    form_->title->setMaximumWidth(480);
    form_->sections->insertTab(0, standIns_, tr("Stand-ins"));
    form_->sections->addTab(new SecretsPage(environment), tr("Secrets"));
    form_->sections->addTab(sparkPage_, tr("Spark"));
    form_->sections->setCurrentIndex(0);
    form_->adjustments->setColumns({{tr("Activity"), 380}, {tr("Kind"), 110}, {tr("Value")}});
    form_->adjustments->setEmptyText(tr("Nothing is overridden or pinned. Pick an activity on the canvas to do so."));
    setFocusProxy(standIns_);

    const auto follow = [this] {
        if (isVisible())
            refresh();
    };
    const auto openActivity = [this] {
        if (const auto activity = adjustedActivity())
            Q_EMIT revealRequested(*activity);
    };
    connect(&environment.workspace(), &Workspace::changed, this, follow);
    connect(&tracker, &ProblemTracker::changed, this, follow);
    connect(form_->sections, &QTabWidget::currentChanged, this, follow);
    connect(form_->useEnvironment, &QPushButton::clicked, this,
            [this] { environment_.workspace().useEnvironment(environment_.name()); });
    connect(form_->passThrough, &QPlainTextEdit::textChanged, this, &EnvironmentEditor::applyPassThrough);
    connect(form_->adjustments->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &EnvironmentEditor::showAdjustmentButtons);
    connect(form_->adjustments, &CellTable::activated, this, openActivity);
    connect(form_->openAdjusted, &QPushButton::clicked, this, openActivity);
    connect(form_->removeAdjustment, &QPushButton::clicked, this, [this] {
        environment_.apply(tr("Remove %1").arg(currentAdjustment()->key), {Edit::remove(currentAdjustment()->pointer)});
    });
}

EnvironmentEditor::~EnvironmentEditor() = default;

void EnvironmentEditor::showEvent(QShowEvent*) {
    refresh();
}

void EnvironmentEditor::reveal(const Location& location) {
    refresh();
    const QString& pointer = location.pointer;
    const auto adjustment =
        std::ranges::find_if(adjustments_, [&](const Adjustment& one) { return isWithin(pointer, one.pointer); });
    if (isWithin(pointer, Environment::kPassThrough)) {
        form_->sections->setCurrentWidget(form_->passThroughTab);
        form_->passThrough->setFocus();
    } else if (isWithin(pointer, Environment::kGlobals)) {
        form_->sections->setCurrentWidget(form_->globalsTab);
        form_->globals->reveal(pointer.section('/', 2, 2));
    } else if (isWithin(pointer, kSparkSection)) {
        form_->sections->setCurrentWidget(sparkPage_);
        sparkPage_->reveal(location);
    } else if (adjustment != adjustments_.end()) {
        form_->sections->setCurrentWidget(form_->activitiesTab);
        form_->adjustments->selectRow(static_cast<int>(adjustment - adjustments_.begin()));
        form_->adjustments->setFocus();
    } else {
        form_->sections->setCurrentWidget(standIns_);
        standIns_->reveal(location);
    }
}

void EnvironmentEditor::refresh() {
    if (!environment_.state().exists || environment_.definition().syntaxError)
        return;
    const bool isInUse = environment_.workspace().environment() == environment_.name();
    form_->title->setText(environment_.name());
    form_->kind->setText(isInUse ? tr("Environment · in use") : tr("Environment"));
    form_->useEnvironment->setVisible(!isInUse);

    const Problems& problems = tracker_.of(environment_);
    standIns_->display(problems);
    showSpark(problems);
    showPassThrough();
    form_->globals->display(environment_);
    listAdjustments(problems);
    Notices notices;
    constexpr std::size_t kMostNotices = 4;
    for (const Problem& problem : problems)
        if (problem.location.kind == DocumentKind::Environment && notices.size() < kMostNotices &&
            !problem.location.pointer.startsWith(Environment::kStandIns + '/') &&
            !(form_->sections->currentWidget() == sparkPage_ && isWithin(problem.location.pointer, kSparkSection)))
            notices.push_back(Notice::of(problem));
    form_->environmentProblems->setNotices(std::move(notices));
}

void EnvironmentEditor::showSpark(Problems problems) {
    std::erase_if(problems, [](const Problem& problem) { return !isWithin(problem.location.pointer, kSparkSection); });
    sparkForm_->display(kSparkSection, sparkFields());
    sparkPage_->showProblems(problems);
}

void EnvironmentEditor::showPassThrough() {
    const Json& listed = jsonAt(environment_.json(), Environment::kPassThrough);
    if (const Json typed = linesOf(*form_->passThrough); typed == listed || (typed.empty() && listed.is_null()))
        return;
    QStringList lines;
    for (const Json& entry : listed)
        lines << scalarText(entry).value_or(jsonText(entry));
    const QSignalBlocker blocker(form_->passThrough);
    form_->passThrough->setPlainText(lines.join('\n'));
}

void EnvironmentEditor::applyPassThrough() {
    const Json lines = linesOf(*form_->passThrough);
    const QString& pointer = Environment::kPassThrough;
    if (lines != jsonAt(environment_.json(), pointer))
        environment_.apply(tr("Change what passes through"),
                           {lines.empty() ? Edit::remove(pointer) : Edit::set(pointer, lines)}, pointer);
}

void EnvironmentEditor::listAdjustments(const Problems& problems) {
    constexpr qsizetype kLongestValue = 300;
    adjustments_.clear();
    std::vector<TableRow> rows;
    for (const auto& [section, kind] :
         {std::pair(Environment::kOverrides, tr("Override")), {Environment::kPins, tr("Pin")}}) {
        const Json& entries = jsonAt(environment_.json(), section);
        if (!entries.is_object())
            continue;
        for (const auto& [spelled, value] : entries.items()) {
            const QString key = QString::fromStdString(spelled);
            const Adjustment& added = adjustments_.emplace_back(childPointer(section, key), key);
            const auto problem = std::ranges::find_if(
                problems, [&](const Problem& one) { return isWithin(one.location.pointer, added.pointer); });
            rows.push_back({{key.section('/', 0, 0) + " › " + key.section('/', 1),
                             problem == problems.end() ? Mark() : markOf(problem->severity)},
                            {kind},
                            {jsonText(value).left(kLongestValue), {}, &ThemeColors::mutedText}});
        }
    }
    form_->adjustments->setRows(std::move(rows));
    showAdjustmentButtons();
}

void EnvironmentEditor::showAdjustmentButtons() {
    form_->openAdjusted->setEnabled(adjustedActivity().has_value());
    form_->removeAdjustment->setEnabled(currentAdjustment() != nullptr);
}

const EnvironmentEditor::Adjustment* EnvironmentEditor::currentAdjustment() const {
    const int row = form_->adjustments->currentIndex().row();
    return row >= 0 && row < std::ssize(adjustments_) ? &adjustments_[row] : nullptr;
}

std::optional<Location> EnvironmentEditor::adjustedActivity() const {
    const QString key = currentAdjustment() ? currentAdjustment()->key : QString();
    const Document* pipeline = environment_.workspace().find(DocumentKind::Pipeline, key.section('/', 0, 0));
    const Activities all = pipeline ? allActivitiesOf(pipeline->definition()) : Activities();
    return indexOfActivity(all, key.section('/', 1)).transform([&](std::size_t index) {
        return all[index].settings.location();
    });
}

} // namespace penstock
