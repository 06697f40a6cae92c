#include "ui/forms/form.h"

#include "model/definitions/loose_json.h"
#include "ui/fields/choice_editors.h"
#include "ui/fields/expression_switch.h"
#include "ui/forms/parameter_rows.h"
#include "ui/session/references.h"
#include "ui/widgets/widget_helpers.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <ranges>

namespace penstock {
namespace {

bool isAdvanced(const Field& field) {
    return field.advanced || (field.shownWhen.field && isAdvanced(*field.shownWhen.field));
}

bool dependsOn(const Field& field, const Field* governor) {
    const Field* direct = field.shownWhen.field;
    return direct && (direct == governor || dependsOn(*direct, governor));
}

Json jsonAfter(QString text, const Edits& edits) {
    for (const Edit& edit : edits)
        text = spliced(text, edit);
    return parseLooseJson(text).value_or(Json());
}

} // namespace

Form::Form(QWidget* parent) : QWidget(parent), advanced_(new QPushButton(tr("Advanced"), this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(advanced_, 0, Qt::AlignLeft);
    advanced_->setObjectName("advanced");
    advanced_->setCheckable(true);
    advanced_->setAutoDefault(false);
    advanced_->hide();
    setLook(advanced_, Look::Quiet);
    connect(advanced_, &QPushButton::toggled, this, &Form::showRows);
}

void Form::bind(FormContext context, HelpPlacement placement, EditorFactory factory) {
    context_ = std::move(context);
    placement_ = placement;
    factory_ = std::move(factory);
}

void Form::display(const QString& object, const Fields& fields) {
    const bool isSameObject = std::exchange(object_, object) == object;
    const Fields all = withParameterRows(context_, settingsIn(context_.document->json()), fields);
    const Field* focused = nullptr;
    if (!isSameObject || all != fields_) {
        for (const FieldRow* row : rows_)
            if (isSameObject && row->isAncestorOf(window()->focusWidget()))
                focused = &row->editor().field();
        fields_ = all;
        rebuild();
    }
    refresh();
    for (const FieldRow* row : rows_)
        if (&row->editor().field() == focused)
            row->editor().setFocus();
}

Problems Form::showProblems(Problems problems) {
    // Backwards, because the row of a parameter lies within that of its reference.
    for (FieldRow* row : std::views::reverse(rows_)) {
        const auto own = std::ranges::stable_partition(
            problems, [&](const Problem& problem) { return !holds(*row, problem.location); });
        row->setProblems({own.begin(), own.end()});
        if (!own.empty() && isAdvanced(row->editor().field()))
            advanced_->setChecked(true);
        problems.erase(own.begin(), own.end());
    }
    return problems;
}

Edits Form::removalOf(const Location& location) const {
    const Settings settings = settingsIn(context_.document->json());
    for (const Field* field : fields_) {
        const bool isUnwanted =
            field->support == Support::Missing || field->support == Support::NoEffect || !applies(*field, settings);
        if (isUnwanted && settings.has(*field) && location == settings.location().below(field->key))
            return withTidying(nullptr, {Edit::remove(location.pointer)});
    }
    return {};
}

QWidget* Form::reveal(const Location& location) {
    for (FieldRow* row : std::views::reverse(rows_)) {
        if (!holds(*row, location))
            continue;
        if (isAdvanced(row->editor().field()))
            advanced_->setChecked(true);
        row->editor().focusOn(location.pointer);
        return row;
    }
    return nullptr;
}

Settings Form::settingsIn(const Json& document) const {
    return {document, context_.document->definition().location(object_)};
}

void Form::rebuild() {
    std::ranges::for_each(std::exchange(rows_, {}), discard);
    addRows(false);
    addRows(true);
    orderTabsByLayout(this);
    // A setting that is in force, such as a pre-copy script, must not start out of sight.
    const Settings settings = settingsIn(context_.document->json());
    if (std::ranges::any_of(rows_, [&](const FieldRow* row) {
            const Field& field = row->editor().field();
            return isAdvanced(field) && settings.isSet(field) && settings.raw(field) != jsonAt(blank_, field.key);
        }))
        advanced_->setChecked(true);
}

void Form::addRows(bool advanced) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    for (const Field* field : fields_) {
        if (field->support != Support::Obeyed || isAdvanced(*field) != advanced)
            continue;
        FieldEditor* editor = factory_({context_, field, object_, fields_});
        if (!editor)
            continue;
        column->insertWidget(advanced ? -1 : column->indexOf(advanced_),
                             rows_.emplace_back(new FieldRow(editor, placement_, this)));
        connect(editor, &FieldEditor::edited, this,
                [this, editor](const Edits& edits, bool typed) { apply(*editor, edits, typed); });
    }
}

void Form::refresh() {
    const Settings settings = settingsIn(context_.document->json());
    for (FieldRow* row : rows_)
        row->editor().display(settings);
    setEnabled(!context_.document->definition().syntaxError);
    showRows();
}

void Form::showRows() {
    const Settings settings = settingsIn(context_.document->json());
    bool hasAdvanced = false;
    for (FieldRow* row : rows_) {
        const Field& field = row->editor().field();
        const bool isBeingEmptied = field.shownWhen.onlyHides && row->isVisible() && row == editedRow_;
        const bool shown = isShown(field, settings) || isBeingEmptied;
        hasAdvanced |= shown && isAdvanced(field);
        row->setVisible(shown && (advanced_->isChecked() || !isAdvanced(field)));
    }
    advanced_->setVisible(hasAdvanced);
    advanced_->setIcon(themedIcon(advanced_->isChecked() ? "chevron-down" : "chevron-right"));
}

/// A value that the engine obeys is never out of sight.
bool Form::isShown(const Field& field, const Settings& settings) const {
    return applies(field, settings) || (field.shownWhen.onlyHides && settings.isSet(field));
}

bool Form::applies(const Field& field, const Settings& settings) const {
    const Field* governor = field.shownWhen.field;
    if (!governor)
        return true;
    // Only a run can tell which of them apply.
    if (startsExpression(settings.raw(*governor)))
        return applies(*governor, settings);
    QString value = settings.text(*governor);
    if (governor->kind == FieldKind::Boolean)
        value = settings.boolean(*governor) ? "true" : "false";
    for (const FieldRow* row : rows_)
        if (const auto* editor = qobject_cast<ModeEditor*>(&row->editor()); editor && &editor->field() == governor)
            value = editor->mode();
    return value == field.shownWhen.value && applies(*governor, settings);
}

bool Form::holds(const FieldRow& row, const Location& location) const {
    return isWithin(location, context_.document->definition().location(row.editor().pointer())) &&
           isShown(row.editor().field(), settingsIn(context_.document->json()));
}

void Form::apply(const FieldEditor& editor, Edits edits, bool typed) {
    const Field& field = editor.field();
    editedRow_ = typed ? editor.parentWidget() : nullptr;
    if (!edits.empty() && !blank_.is_null() && jsonAt(context_.document->json(), object_).empty())
        edits.insert(edits.begin(), Edit::set(object_, blank_));
    QString mergeKey = typed ? edits.front().pointer : QString();
    // The text of an expression moves into its wrapper as it is typed.
    if (const Json& parent = jsonAt(context_.document->json(), mergeKey.section('/', 0, -2));
        typed && &unwrapped(parent) != &parent)
        mergeKey = mergeKey.section('/', 0, -2);
    context_.document->apply(tr("Change %1").arg(labelOf(field)), withTidying(&field, std::move(edits)), mergeKey);
    if (field.kind == FieldKind::Mode) {
        refresh();
        Q_EMIT modePicked();
    }
    Q_EMIT edited();
}

/// Adds the removal of the values that the edits hide, and of the objects that they leave empty.
Edits Form::withTidying(const Field* governor, Edits edits) const {
    const QString& text = context_.document->state().text;
    const Json edited = jsonAfter(text, edits);
    const Settings settings = settingsIn(edited);
    for (const Field* field : fields_)
        if (dependsOn(*field, governor) && settings.has(*field) && !applies(*field, settings))
            edits.push_back(Edit::remove(object_ + field->key));

    for (std::size_t index = 0; index < edits.size(); ++index) {
        const QString parent = edits[index].pointer.section('/', 0, -2);
        const bool isEntry = governor && parent.startsWith(object_ + governor->key + '/');
        if (edits[index].action == Edit::Action::Remove && parent.startsWith(object_ + '/') && !isEntry &&
            jsonAt(jsonAfter(text, edits), parent) == Json::object())
            edits.push_back(Edit::remove(parent));
    }
    return edits;
}

} // namespace penstock
