#include "ui/activity/override_pane.h"

#include "model/pipeline/environment.h"
#include "ui/activity/activity_parts.h"
#include "ui/activity/merge_patch.h"
#include "ui/widgets/widget_helpers.h"

#include <QScopedValueRollback>

namespace penstock {
namespace {

constexpr qsizetype kLongestOriginalValue = 60;

QString settingNameAt(const FormParts& parts, const QString& pointer) {
    for (const FormPart& part : parts)
        for (const Field* field : part.fields)
            if (part.object + field->key == pointer)
                return labelOf(*field);
    return pointer.section('/', -1);
}

} // namespace

OverridePane::OverridePane(const FormContext& context, Document& environment, QWidget* parent)
    : FormPage(parent),
      home_(context),
      environment_(environment),
      trial_(scratch_.create(DocumentKind::Pipeline, context.document->name(), Json::object())),
      differences_(new NoticeList) {
    setObjectName("overrides");
    differences_->setObjectName("differences");
    scratch_.undoStack().clear();
    scratch_.undoStack().setUndoLimit(1);
    FormContext trial = context;
    trial.document = &trial_;
    trial.home = &context.document->workspace();
    addWidget(wrappingLabel(tr("Override its settings"), Look::Heading, this));
    addWidget(differences_);
    bind(trial, HelpPlacement::Below, makeOverrideEditor);
    connect(&trial_, &Document::changed, this, &OverridePane::takeTrial);
}

OverridePane::~OverridePane() {
    // The editors read the trial copy.
    delete takeWidget();
}

void OverridePane::refresh(const Problems& problems) {
    if (!isSyncing_)
        copyPipeline();
    const FormParts parts = overridablePartsOf(home_.snapshot(), activityIn({trial_.json(), home_.copy()}));
    display(parts);
    showProblems(problems);
    showDifferences(parts);
}

Activity OverridePane::activity() const {
    return activityIn({home_.document->json(), home_.copy()});
}

QString OverridePane::entry() const {
    return Environment(environment_.definition())
        .pointerOf(Environment::kOverrides, Environment::keyOf(home_.document->name(), activity().name));
}

void OverridePane::copyPipeline() {
    const QScopedValueRollback syncing(isSyncing_, true);
    Json json = home_.document->json();
    json["name"] = home_.document->name();
    json[Json::json_pointer(home_.copy().pointer.toStdString())] =
        Environment(environment_.definition()).overridden(activity()).settings.json();
    if (json != trial_.json())
        trial_.setText(jsonText(json, 1));
}

void OverridePane::showDifferences(const FormParts& parts) {
    const Settings own = activity().settings.below("/typeProperties");
    const Json& patch = jsonAt(environment_.json(), entry());
    Notices notices;
    for (const QString& pointer : pointersPatchedBy(patch)) {
        const QString name = settingNameAt(parts, own.location().pointer + pointer);
        const Json& original = unwrapped(jsonAt(own.json(), pointer));
        const QString spelled = expressionText(original).simplified();
        const QString text = original.is_null() ? tr("%1 differs: the pipeline does not set it.").arg(name)
                             : original.is_structured() || spelled.size() > kLongestOriginalValue
                                 ? tr("%1 differs from the pipeline's.").arg(name)
                                 : tr("%1 differs: the pipeline has “%2”.").arg(name, spelled);
        notices.push_back({Notice::Tone::Success, text, tr("Reset"), [this, name, rest = patchWithout(patch, pointer)] {
                               write(rest, tr("Reset %1").arg(name), false);
                           }});
    }
    if (notices.empty())
        notices.push_back({Notice::Tone::Note, parts.empty()
                                                   ? tr("It has no settings to override.")
                                                   : tr("What you change here is kept in the environment %1. The "
                                                        "pipeline stays as it is.")
                                                         .arg(environment_.name())});
    differences_->setNotices(std::move(notices));
}

void OverridePane::takeTrial() {
    if (isSyncing_)
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    const QString settings = home_.copy().pointer + "/typeProperties";
    write(mergePatchBetween(jsonAt(home_.document->json(), settings), jsonAt(trial_.json(), settings)),
          tr("Override %1").arg(activity().name), true);
}

void OverridePane::write(const Json& patch, const QString& label, bool merges) {
    const QString pointer = entry();
    // Typing in one setting is one step.
    const QString mergeKey = merges ? pointer + pointersPatchedBy(patch).join(' ') : QString();
    environment_.apply(label, {patch.empty() ? Edit::remove(pointer) : Edit::set(pointer, patch)}, mergeKey);
}

} // namespace penstock
