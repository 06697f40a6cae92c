#include "ui/triggers/trigger_editor.h"

#include "model/triggers/trigger_fields.h"
#include "ui/fields/text_editors.h"
#include "ui/help/manual.h"
#include "ui/triggers/trigger_status.h"
#include "ui/widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>

namespace penstock {
namespace {

const QString kCallsPointer = "/properties/pipelines";

/// `6, 18`. What is no number is written as it is, for validation to explain.
class NumberListEditor : public IntegerEditor {
public:
    using IntegerEditor::IntegerEditor;

protected:
    Json valueOf(const QString& text) const override {
        static const QRegularExpression separator("[,;\\s]+");
        Json list;
        for (const QString& word : text.split(separator, Qt::SkipEmptyParts))
            list.push_back(IntegerEditor::valueOf(word));
        return list;
    }

    QString textOf(const Json& value) const override {
        QStringList words;
        std::ranges::transform(value, std::back_inserter(words), expressionText);
        return words.join(", ");
    }
};

FieldEditor* makeTriggerEditor(const FieldSite& site) {
    return site.field->kind == FieldKind::Custom ? new NumberListEditor(site) : makeFieldEditor(site);
}

QStringList callPointersOf(const Json& trigger) {
    if (textAt(trigger, "/properties/type") == kTumblingTrigger)
        return {"/properties/pipeline"};
    QStringList pointers;
    for (std::size_t index = 0; index < jsonAt(trigger, kCallsPointer).size(); ++index)
        pointers << childPointer(kCallsPointer, index);
    return pointers;
}

} // namespace

TriggerEditor::TriggerEditor(Document& trigger, TriggerHost& host, QWidget* parent)
    : QSplitter(parent), trigger_(trigger), host_(host), page_(new FormPage) {
    FormContext context = FormContext::of(trigger);
    context.open = [this](Document* document) { Q_EMIT openRequested(document); };
    page_->addWidget(makeHeading());
    page_->bind(context, HelpPlacement::Below, makeTriggerEditor);
    auto* status = new TriggerStatus(trigger, host);
    setChildrenCollapsible(false);
    addWidget(page_);
    addWidget(status);
    setSizes({5600, 4400});
    setHelpPage(this, "triggers.md");
    connect(status, &TriggerStatus::runRequested, this, &TriggerEditor::runRequested);
    connect(&trigger.workspace(), &Workspace::changed, this, &TriggerEditor::refresh);
    refresh();
}

QWidget* TriggerEditor::makeHeading() {
    auto* heading = new QWidget;
    auto* column = new QVBoxLayout(heading);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(title_ = wrappingLabel({}, Look::Title, heading));
    column->addLayout(row);
    row->addWidget(type_ = new FormComboBox);
    row->addStretch();
    row->addWidget(addCall_ = new QPushButton(tr("Add a pipeline")));
    row->addWidget(removeCall_ = new QPushButton(tr("Remove the last")));
    type_->setObjectName("triggerType");
    type_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    type_->setAccessibleName(tr("Type of trigger"));
    for (const QString& type : {kScheduleTrigger, kTumblingTrigger, kEventTrigger})
        type_->addItem(triggerTypeLabel(type), type);
    setLook(addCall_, Look::Link);
    setLook(removeCall_, Look::Link);
    connect(type_, &QComboBox::activated, this, [this] { changeType(type_->currentData().toString()); });
    connect(addCall_, &QPushButton::clicked, this,
            [this] { trigger_.apply(addCall_->text(), {Edit::insert(kCallsPointer + "/-", newTriggeredCall({}))}); });
    connect(removeCall_, &QPushButton::clicked, this,
            [this] { trigger_.apply(removeCall_->text(), {Edit::remove(callPointersOf(trigger_.json()).last())}); });
    return heading;
}

/// The first pipeline stays, without the parameters that the other type gave it.
void TriggerEditor::changeType(const QString& type) {
    if (type == textAt(trigger_.json(), "/properties/type"))
        return;
    const QStringList calls = callPointersOf(trigger_.json());
    const Json fresh = newTrigger(
        type, calls.isEmpty() ? QString() : textAt(trigger_.json(), calls.first() + "/pipelineReference/referenceName"),
        host_.now());
    Edits edits{Edit::remove(kCallsPointer), Edit::remove("/properties/pipeline")};
    for (const auto& [key, value] : fresh.items())
        edits.push_back(Edit::set(childPointer("/properties", QString::fromStdString(key)), value));
    trigger_.apply(tr("Change the type of trigger"), edits);
}

void TriggerEditor::refresh() {
    if (!trigger_.state().exists)
        return;
    const QString type = textAt(trigger_.json(), "/properties/type");
    const QStringList calls = callPointersOf(trigger_.json());
    title_->setText(trigger_.name());
    type_->setPlaceholderText(type);
    type_->setCurrentIndex(type_->findData(type));
    addCall_->setVisible(type != kTumblingTrigger);
    removeCall_->setVisible(calls.size() > 1);
    FormParts parts;
    for (const QString& call : calls)
        parts.push_back({call, {&kTriggeredPipeline}, {}, parts.empty() ? tr("What it runs") : QString()});
    parts.push_back({"/properties", triggerFields(type), {}, triggerFields(type).empty() ? QString() : tr("When")});
    page_->display(parts);
    Problems problems;
    readTrigger(trigger_.workspace().snapshot(), trigger_.definition(), problems);
    page_->showProblems(problems);
}

} // namespace penstock
