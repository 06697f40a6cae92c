#include "ui/fields/field_editor.h"

#include "model/support/tr.h"
#include "model/workspace/workspace.h"
#include "ui/fields/choice_editors.h"
#include "ui/fields/database_editors.h"
#include "ui/fields/expression_switch.h"
#include "ui/fields/list_editor.h"
#include "ui/fields/place_editors.h"
#include "ui/fields/records_editor.h"
#include "ui/fields/reference_editor.h"
#include "ui/fields/secret_editors.h"
#include "ui/fields/small_editors.h"
#include "ui/fields/value_editor.h"
#include "ui/session/consent.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace penstock {

FormContext FormContext::of(Document& document) {
    return {.document = &document,
            .snapshot = [&document] { return document.workspace().snapshot(); },
            .consent = &Consent::of(document.workspace())};
}

QString FormContext::dataset(Role role) const {
    return datasetUseOf({document->json(), copy()}, role).name();
}

std::function<Snapshot()> FormContext::connectionSnapshot() const {
    return std::bind_front(withValuesPassed, snapshot(), wayToConnection ? wayToConnection() : std::vector<Location>());
}

FieldEditor::FieldEditor(FieldSite site) : site_(std::move(site)), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    row_->setSpacing(6);
}

QString FieldEditor::inputName() const {
    return site_.prefix + (*field().key ? QString(field().key).mid(1).replace('/', '.') : "value");
}

void FieldEditor::displayAt(const Settings& settings) {
    site_.object = settings.location().pointer;
    display(settings);
}

void FieldEditor::focusOn(const QString& /*place*/) {
    setFocus();
}

Settings FieldEditor::settings() const {
    const Definition& definition = context().document->definition();
    return {*definition.json, definition.location(site_.object)};
}

void FieldEditor::setInput(QWidget* input) {
    input->setObjectName(inputName());
    input->setAccessibleName(labelOf(field()));
    input->setAccessibleDescription(helpOf(field()));
    row_->addWidget(input, 1);
    setFocusProxy(input);
}

void FieldEditor::setEntryLines(QVBoxLayout* lines, QPushButton* add) {
    setObjectName(inputName());
    row_->addLayout(lines);
    lines->setSpacing(4);
    lines->addWidget(add, 0, Qt::AlignLeft);
    add->setObjectName(inputName() + ".add");
    add->setAccessibleName(Tr::tr("Add to %1").arg(labelOf(field())));
    add->setAutoDefault(false);
    setFocusProxy(add);
}

void FieldEditor::addBelow(QWidget* widget) {
    if (!column_) {
        auto* line = new QHBoxLayout;
        line->setSpacing(row_->spacing());
        while (row_->count() > 0) {
            const int stretch = row_->stretch(0);
            const std::unique_ptr<QLayoutItem> item(row_->takeAt(0));
            line->addWidget(item->widget(), stretch);
        }
        row_->addLayout(column_ = new QVBoxLayout);
        column_->setSpacing(4);
        column_->addLayout(line);
    }
    column_->addWidget(widget);
}

QWidget* FieldEditor::addButton(const QString& name, const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(inputName() + '.' + name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    row_->addWidget(button);
    return button;
}

Edit FieldEditor::editTo(const Json& value) const {
    return value.is_null() ? Edit::remove(pointer()) : Edit::set(pointer(), value);
}

namespace {

FieldEditor* makePlainEditor(const FieldSite& site) {
    switch (site.field->kind) {
    case FieldKind::Text:
    case FieldKind::Duration:
    case FieldKind::Timestamp:
        return new LineEditor(site);
    case FieldKind::LongText:
        return site.field->isLiteral ? static_cast<FieldEditor*>(new ParagraphEditor(site)) : new ValueEditor(site);
    case FieldKind::Sql:
    case FieldKind::Any:
        return new ValueEditor(site);
    case FieldKind::Characters:
        return new CharactersEditor(site);
    case FieldKind::Integer:
        return new IntegerEditor(site);
    case FieldKind::Number:
        return new NumberEditor(site);
    case FieldKind::Boolean:
        return new BooleanEditor(site);
    case FieldKind::Choice:
        return new ChoiceEditor(site);
    case FieldKind::Mode:
        return new ModeEditor(site);
    case FieldKind::LocalFolder:
    case FieldKind::LocalFile:
        return new LocalPathEditor(site);
    case FieldKind::StoreContainer:
    case FieldKind::StoreFolder:
    case FieldKind::StoreFile:
        return new StorePathEditor(site);
    case FieldKind::Schema:
    case FieldKind::Table:
        return new DatabaseObjectEditor(site);
    case FieldKind::Procedure:
        return new ProcedureEditor(site);
    case FieldKind::ColumnNames:
        return new ListEditor(site);
    case FieldKind::NamedValues:
    case FieldKind::TextMap:
    case FieldKind::Records:
    case FieldKind::NamedRecords:
        return new RecordsEditor(site);
    case FieldKind::StoreReference:
    case FieldKind::DatabaseReference:
    case FieldKind::DatasetReference:
    case FieldKind::PipelineReference:
        return new ReferenceEditor(site);
    case FieldKind::Variable:
        return new VariableEditor(site);
    case FieldKind::Choices:
        return new ChoicesEditor(site);
    case FieldKind::Secret:
        return new SecretEditor(site);
    case FieldKind::ConnectionString:
        return new ConnectionStringEditor(site);
    case FieldKind::Custom:
        break;
    }
    return nullptr;
}

/// ADF evaluates no reference object and no declaration, and a mode is not stored.
bool takesExpression(const Field& field) {
    if (isReference(field.kind))
        return !field.isLiteral && referencePlacesOf(field).object.isEmpty();
    return !field.isLiteral && field.kind != FieldKind::Mode && field.kind != FieldKind::NamedRecords;
}

} // namespace

FieldEditor* makeFieldEditor(const FieldSite& site) {
    FieldEditor* plain = makePlainEditor(site);
    const bool needsSwitch = plain && takesExpression(*site.field) && !qobject_cast<ValueEditor*>(plain);
    return needsSwitch ? new ExpressionSwitch(site, plain) : plain;
}

bool isTextual(FieldKind kind) {
    constexpr std::array kTextual{FieldKind::Text,      FieldKind::Characters,     FieldKind::Integer,
                                  FieldKind::Duration,  FieldKind::Timestamp,      FieldKind::LocalFolder,
                                  FieldKind::LocalFile, FieldKind::StoreContainer, FieldKind::StoreFolder,
                                  FieldKind::StoreFile, FieldKind::Table,          FieldKind::Schema,
                                  FieldKind::Procedure, FieldKind::Number,         FieldKind::ConnectionString};
    return std::ranges::contains(kTextual, kind);
}

bool isListOfEntries(FieldKind kind) {
    return kind == FieldKind::Records || kind == FieldKind::NamedRecords || kind == FieldKind::TextMap ||
           kind == FieldKind::NamedValues;
}

bool isWide(FieldKind kind) {
    return isListOfEntries(kind) || kind == FieldKind::Sql || kind == FieldKind::LongText;
}

} // namespace penstock
