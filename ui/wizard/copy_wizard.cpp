#include "ui/wizard/copy_wizard.h"

#include "ui/help/manual.h"
#include "ui/mapping/schema_drift.h"
#include "ui/wizard/destination_step.h"
#include "ui/wizard/load_step.h"
#include "ui/wizard/mapping_step.h"
#include "ui/wizard/source_step.h"
#include "ui_copy_wizard.h"

#include <QScreen>
#include <QTabBar>

namespace penstock {
namespace {

enum WizardStep { SourceIndex, DestinationIndex, MappingIndex, LoadIndex };

/// Those that the user chose come first, so that a short list keeps them.
QStringList upsertKeysOf(const CopyItems& items) {
    QStringList keys;
    for (const CopyItem& item : items)
        keys.insert(item.chosenKey.isEmpty() ? keys.size() : 0, item.upsertKey().join(" + "));
    keys.removeDuplicates();
    return keys;
}

} // namespace

CopyWizard::CopyWizard(Workspace& workspace, const QStringList& files, const QDateTime& now, QWidget* parent)
    : QDialog(parent), form_(std::make_unique<Ui::CopyWizard>()), draft_(workspace, now) {
    form_->setupUi(this);
    resize(size().boundedTo(screen()->availableSize().shrunkBy({8, 40, 8, 8})));
    QTabWidget& steps = *form_->steps;
    auto* source = new SourceStep(draft_);
    for (const auto& [step, title] :
         std::initializer_list<std::pair<QWidget*, QString>>{{source, tr("Source")},
                                                             {new DestinationStep(draft_), tr("Destination")},
                                                             {new MappingStep(draft_), tr("Mapping")},
                                                             {new LoadStep(draft_), tr("Load and schedule")}}) {
        step->layout()->setContentsMargins(0, 14, 0, 0);
        steps.addTab(step, QString("%1  %2").arg(steps.count() + 1).arg(title));
    }
    steps.tabBar()->setAccessibleName(tr("Steps"));
    connect(&steps, &QTabWidget::currentChanged, this, &CopyWizard::refresh);
    connect(&draft_, &WizardDraft::changed, this, &CopyWizard::refresh);
    for (const auto& [button, step] : {std::pair(form_->back, -1), {form_->next, 1}})
        connect(button, &QPushButton::clicked, this, [&steps, step] {
            steps.setCurrentIndex(steps.currentIndex() + step);
            steps.currentWidget()->setFocus();
        });
    connect(form_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    form_->wizardHelp->setShortcut(QKeySequence::HelpContents);
    connect(form_->wizardHelp, &QPushButton::clicked, this, [this] { showManual("wizard.md", this); });
    connect(form_->create, &QPushButton::clicked, this, [this] { finish(false); });
    connect(form_->createAndRun, &QPushButton::clicked, this, [this] { finish(true); });
    source->takeFiles(files);
    source->setFocus();
    refresh();
}

CopyWizard::~CopyWizard() {
    // The steps refer to the draft, which would go before them.
    form_->steps->disconnect(this);
    delete form_->steps;
}

void CopyWizard::refresh() {
    const CopyWish& wish = draft_.wish();
    const auto definitions = draft_.definitions();
    QTabWidget& steps = *form_->steps;
    const int step = steps.currentIndex();
    const bool isAimed = !wish.items.empty() && !draft_.isBusy() && draft_.failure().isEmpty();
    steps.setTabEnabled(MappingIndex, isAimed);
    steps.setTabEnabled(LoadIndex, isAimed);
    form_->back->setEnabled(step > SourceIndex);
    form_->next->setEnabled(step < LoadIndex &&
                            (isAimed || (step == SourceIndex && (draft_.isBusy() || !wish.items.empty()))));
    form_->create->setEnabled(definitions.has_value());
    form_->createAndRun->setEnabled(definitions.has_value());

    Notices notices;
    if (draft_.isBusy()) {
        notices.push_back({Notice::Tone::Note, tr("Reading the columns and their types…")});
    } else if (!definitions && !definitions.error().isEmpty()) {
        notices.push_back({Notice::Tone::Error, definitions.error()});
    } else if (definitions) {
        const std::array verbs{tr("Adds %1 to %2."), tr("Adds or updates %1 in %2, by %3."), tr("Replaces %1 in %2."),
                               tr("Copies what is new of %1 to %2.")};
        const QString several = draft_.kindOf(wish.destination)->isFileStore ? tr("%1 files") : tr("%1 tables");
        const QString what = wish.items.size() == 1 ? wish.items.front().target : several.arg(wish.items.size());
        const QString& verb = verbs.at(std::to_underlying(wish.mode));
        notices.push_back(
            {Notice::Tone::Note, wish.mode == LoadMode::Upsert
                                     ? verb.arg(what, wish.destination, shortList(upsertKeysOf(wish.items)))
                                     : verb.arg(what, wish.destination)});
    }
    QStringList warnings = isAimed ? risksOf(draft_.snapshot(), wish) : QStringList();
    // The preview has those of the first rows.
    if (step == MappingIndex)
        for (const CopyItem& item : wish.items)
            warnings << openGuessesOf(item);
    for (const QString& warning : warnings.mid(0, 3))
        notices.push_back({Notice::Tone::Warning, warning});
    form_->wizardNotices->setNotices(std::move(notices));
}

void CopyWizard::finish(bool runsNow) {
    const std::vector<NewDefinition> definitions = draft_.definitions().value();
    Workspace& workspace = draft_.workspace();
    workspace.undoStack().beginMacro(tr("Add %1").arg(definitions.back().name));
    for (const NewDefinition& definition : definitions)
        (definition.kind == DocumentKind::Trigger ? trigger_ : pipeline_) =
            &workspace.create(definition.kind, definition.name, definition.properties);
    workspace.undoStack().endMacro();
    runsNow_ = runsNow;
    accept();
}

} // namespace penstock
