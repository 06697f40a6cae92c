#include "model/fields/settings.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QString choiceProblem(const Field& field, const QString& spelled) {
    QStringList values;
    for (const Choice& choice : field.choices)
        values << choice.value;
    if (values.contains(spelled, Qt::CaseInsensitive))
        return {};
    constexpr qsizetype kLongestListing = 12;
    if (values.size() > kLongestListing)
        return Tr::tr("%1 cannot be \"%2\". Choose one from its list.").arg(labelOf(field), spelled);
    return Tr::tr("%1 cannot be \"%2\". Penstock supports: %3.").arg(labelOf(field), spelled, values.join(", "));
}

QString choicesProblem(const Field& field, const QStringList& chosen) {
    for (const QString& spelled : chosen)
        if (QString problem = choiceProblem(field, spelled); !problem.isEmpty())
            return problem;
    return {};
}

QString integerProblem(const Field& field, const QString& spelled) {
    bool valid = false;
    const std::int64_t number = spelled.toLongLong(&valid);
    if (valid && number >= field.minimum && number <= field.maximum)
        return {};
    if (field.maximum == Field{}.maximum)
        return Tr::tr("%1 must be a whole number, %2 or more.").arg(labelOf(field)).arg(field.minimum);
    return Tr::tr("%1 must be a whole number from %2 to %3.").arg(labelOf(field)).arg(field.minimum).arg(field.maximum);
}

QString scalarProblem(const Settings& settings, const Field& field, const QString& spelled) {
    switch (field.kind) {
    case FieldKind::Boolean:
        if (spelled.toLower() != "true" && spelled.toLower() != "false")
            return Tr::tr("%1 must be true or false.").arg(labelOf(field));
        return {};
    case FieldKind::Integer:
        return integerProblem(field, spelled);
    case FieldKind::Number:
        if (!settings.number(field))
            return Tr::tr("%1 must be a number, %2 or more.").arg(labelOf(field)).arg(field.minimum);
        return {};
    case FieldKind::Duration:
        if (parseDuration(spelled).value_or(std::chrono::milliseconds(0)).count() == 0)
            return Tr::tr("%1 must be a time above zero, such as 00:30:00 or 1.12:00:00.").arg(labelOf(field));
        return {};
    case FieldKind::Timestamp:
        if (!settings.timestamp(field))
            return Tr::tr("%1 must be a date and time such as 2025-01-31T18:00:00Z.").arg(labelOf(field));
        return {};
    case FieldKind::Choice:
        return choiceProblem(field, spelled);
    default:
        return {};
    }
}

QString valueProblem(const Settings& settings, const Field& field) {
    const Json& value = settings.raw(field);
    switch (field.kind) {
    case FieldKind::Custom:
    case FieldKind::Any:
    // Whoever follows these references checks them.
    case FieldKind::DatabaseReference:
    case FieldKind::DatasetReference:
    case FieldKind::PipelineReference:
        return {};
    case FieldKind::Choices:
    case FieldKind::Records:
        if (!value.is_array())
            return Tr::tr("%1 must be a list.").arg(labelOf(field));
        return field.kind == FieldKind::Choices ? choicesProblem(field, settings.names(field)) : QString();
    case FieldKind::TextMap:
    case FieldKind::NamedRecords:
        return value.is_object() ? QString() : Tr::tr("%1 must be an object.").arg(labelOf(field));
    case FieldKind::Secret:
    case FieldKind::ConnectionString:
        return value.is_array() ? Tr::tr("%1 must name a secret.").arg(labelOf(field)) : QString();
    case FieldKind::ColumnNames:
        if (!value.is_array() || settings.names(field).contains(QString()))
            return Tr::tr("%1 must be a list of column names.").arg(labelOf(field));
        return {};
    case FieldKind::NamedValues:
        if (!value.is_array() || std::ranges::contains(settings.namedValues(field), QString(), &NamedValue::name))
            return Tr::tr("Each entry of %1 needs a name.").arg(labelOf(field));
        return {};
    case FieldKind::StoreReference:
        return settings.text(field).isEmpty() ? Tr::tr("%1 must name a connection.").arg(labelOf(field)) : QString();
    default:
        if (const auto spelled = scalarText(value))
            return spelled->isEmpty() ? QString() : scalarProblem(settings, field, *spelled);
        return Tr::tr("%1 must be a single value, not a list or an object.").arg(labelOf(field));
    }
}

QString conditionText(const Condition& condition) {
    for (const Choice& choice : condition.field->choices)
        if (qstrcmp(choice.value, condition.value) == 0)
            return Tr::tr("%1 is %2").arg(labelOf(*condition.field), labelOf(choice));
    return Tr::tr("%1 is on").arg(labelOf(*condition.field));
}

std::optional<Problem> fieldProblem(const Settings& settings, const Field& field, const Fields& fields) {
    const bool isSet = settings.isSet(field);
    if (isSet && field.support == Support::Missing) {
        Problem refusal = settings.error(
            field,
            Tr::tr("Penstock does not support %1. Remove it, or override it in an environment.").arg(labelOf(field)));
        // Without a default, no value could pass.
        if (!field.fallback)
            refusal.location = settings.placeForAnyValue(field);
        return refusal;
    }
    if (isSet && field.support == Support::NoEffect)
        return settings.warning(field, Tr::tr("%1 has no effect here. %2").arg(labelOf(field), helpOf(field)));
    if (!settings.applies(field, fields)) {
        if (!isSet || field.shownWhen.onlyHides)
            return std::nullopt;
        return settings.warning(
            field, Tr::tr("%1 has no effect unless %2.").arg(labelOf(field), conditionText(field.shownWhen)));
    }
    if (field.required && !field.fallback && !(field.kind == FieldKind::Any ? settings.has(field) : isSet))
        return settings.error(field, Tr::tr("%1 is required.").arg(labelOf(field)));
    const QString problem = isSet ? valueProblem(settings, field) : QString();
    return problem.isEmpty() ? std::nullopt : std::optional(settings.error(field, problem));
}

void checkMembers(const Settings& settings, const QString& pointer, const Fields& fields, Problems& problems) {
    const Json& object = jsonAt(settings.json(), pointer);
    if (object.is_null())
        return;
    const Location location = settings.location().below(pointer);
    if (!object.is_object() || isExpression(object)) {
        problems.push_back({Severity::Error, location,
                            Tr::tr("%1 must be an object of settings.").arg(location.pointer.section('/', -1))});
        return;
    }
    for (const auto& [name, value] : object.items()) {
        const QString key = childPointer(pointer, QString::fromStdString(name));
        if (std::ranges::any_of(fields, [&](const Field* field) { return key == field->key; }))
            continue;
        if (std::ranges::any_of(fields, [&](const Field* field) { return QString(field->key).startsWith(key + '/'); }))
            checkMembers(settings, key, fields, problems);
        else if (!value.empty())
            problems.push_back({Severity::Warning, settings.location().below(key),
                                Tr::tr("Penstock does not know the setting %1, and ignores it.").arg(key.mid(1))});
    }
}

} // namespace

Problems checkFields(const Settings& settings, const Fields& fields) {
    Problems problems;
    checkMembers(settings, {}, fields, problems);
    for (const Field* field : fields) {
        if (auto problem = fieldProblem(settings, *field, fields))
            problems.push_back(*std::move(problem));
        else if (!field->members.empty() && settings.applies(*field, fields))
            for (const Settings& record : settings.records(*field))
                append(problems, checkFields(record, field->members));
    }
    return problems;
}

} // namespace penstock
