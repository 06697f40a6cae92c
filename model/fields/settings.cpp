#include "model/fields/settings.h"

#include <QRegularExpression>

namespace penstock {
namespace {

QString fallbackOf(const Field& field) {
    return field.fallback ? QString(field.fallback) : QString();
}

std::optional<std::int64_t> parseInteger(const QString& text) {
    bool valid = false;
    const std::int64_t number = text.toLongLong(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

bool isZero(const Json& value) {
    const QString spelled = scalarText(value).value_or(QString());
    return parseInteger(spelled) == 0 || parseDuration(spelled) == std::chrono::milliseconds(0);
}

} // namespace

Settings::Settings(const Json& document, Location location)
    : object_(&jsonAt(document, location.pointer)), location_(std::move(location)) {}

const Json& Settings::json() const {
    static const Json absent;
    return object_ ? *object_ : absent;
}

Settings Settings::below(const QString& relativePointer) const {
    Settings inner;
    inner.object_ = &jsonAt(json(), relativePointer);
    inner.owned_ = owned_;
    inner.location_ = location_.below(relativePointer);
    return inner;
}

Settings Settings::withJson(Json json) const {
    Settings other;
    other.owned_ = valueOf(std::move(json));
    other.object_ = other.owned_.get();
    other.location_ = location_;
    return other;
}

QString Settings::key() const {
    return location_.pointer.section('/', -1).replace("~1", "/").replace("~0", "~");
}

bool Settings::has(const Field& field) const {
    return !raw(field).is_null();
}

const Json& Settings::raw(const Field& field) const {
    const Json& value = unwrapped(jsonAt(json(), field.key));
    return field.kind == FieldKind::Mode || (field.zeroIsUnset && isZero(value)) ? Settings().json() : value;
}

bool Settings::isSet(const Field& field) const {
    const Json& value = raw(field);
    const auto spelled = scalarText(value);
    if (!spelled)
        return !value.empty();
    if (field.kind == FieldKind::Characters)
        return *spelled != fallbackOf(field);
    if (field.kind == FieldKind::Duration && field.fallback)
        return parseDuration(*spelled) != parseDuration(field.fallback);
    return !spelled->isEmpty() && spelled->compare(fallbackOf(field), Qt::CaseInsensitive) != 0;
}

QString Settings::text(const Field& field) const {
    if (isReference(field.kind))
        return textAt(raw(field), "/referenceName");
    QString spelled = scalarText(raw(field)).value_or(fallbackOf(field));
    if (field.kind != FieldKind::Choice)
        return spelled;
    for (const Choice& choice : field.choices)
        if (choice.impliedBy && !isSet(field) && isSet({.key = choice.impliedBy}))
            return choice.value;
    for (const Choice& choice : field.choices)
        if (spelled.compare(choice.value, Qt::CaseInsensitive) == 0)
            return choice.value;
    return fallbackOf(field);
}

bool Settings::boolean(const Field& field) const {
    const QString spelled = text(field).toLower();
    return spelled == "true" || (spelled != "false" && fallbackOf(field) == "true");
}

std::optional<std::int64_t> Settings::integer(const Field& field) const {
    const auto number = parseInteger(text(field));
    return number && *number >= field.minimum && *number <= field.maximum ? number : parseInteger(fallbackOf(field));
}

std::optional<double> Settings::number(const Field& field) const {
    bool valid = false;
    const double number = text(field).toDouble(&valid);
    valid = valid && number >= static_cast<double>(field.minimum) && number <= static_cast<double>(field.maximum);
    return valid ? std::optional(number) : std::nullopt;
}

std::optional<std::chrono::milliseconds> Settings::duration(const Field& field) const {
    return parseDuration(text(field)).or_else([&] { return parseDuration(fallbackOf(field)); });
}

std::optional<QDateTime> Settings::timestamp(const Field& field) const {
    static const QRegularExpression hasZone(R"([T ].*(Z|[+-]\d\d(:?\d\d)?)$)");
    QString spelled = text(field).trimmed();
    if (spelled.size() == 10)
        spelled += "T00:00:00";
    if (!spelled.contains(hasZone))
        spelled += 'Z';
    const QDateTime moment = QDateTime::fromString(spelled, Qt::ISODateWithMs);
    return moment.isValid() ? std::optional(moment.toUTC()) : std::nullopt;
}

QStringList Settings::names(const Field& field) const {
    QStringList names;
    if (raw(field).is_array())
        for (const Json& name : raw(field))
            names << scalarText(name).value_or(QString());
    return names;
}

std::vector<NamedValue> Settings::namedValues(const Field& field) const {
    std::vector<NamedValue> values;
    if (raw(field).is_array())
        for (const Json& entry : raw(field))
            values.push_back({scalarText(unwrapped(jsonAt(entry, "/name"))).value_or(QString()),
                              scalarText(unwrapped(jsonAt(entry, "/value"))).value_or(QString())});
    return values;
}

std::vector<Settings> Settings::records(const Field& field) const {
    std::vector<Settings> records;
    if (const Json& list = raw(field); list.is_structured() && !isExpression(list))
        for (const auto& entry : list.items())
            records.push_back(below(childPointer(field.key, QString::fromStdString(entry.key()))));
    return records;
}

QString Settings::mode(const Field& mode, const Fields& fields) const {
    for (const Choice& choice : mode.choices)
        for (const Field* field : fields)
            if (field->shownWhen.field == &mode && qstrcmp(field->shownWhen.value, choice.value) == 0 && has(*field) &&
                (isSet(*field) || field->required))
                return choice.value;
    return mode.choices.front().value;
}

bool Settings::applies(const Field& field, const Fields& fields) const {
    const Field* governor = field.shownWhen.field;
    if (!governor)
        return true;
    QString value = text(*governor);
    if (governor->kind == FieldKind::Mode)
        value = mode(*governor, fields);
    else if (governor->kind == FieldKind::Boolean)
        value = boolean(*governor) ? "true" : "false";
    return value == field.shownWhen.value && applies(*governor, fields);
}

Problem Settings::error(const Field& field, const QString& message) const {
    return {Severity::Error, location_.below(field.key), message};
}

Problem Settings::warning(const Field& field, const QString& message) const {
    return {Severity::Warning, location_.below(field.key), message};
}

Location Settings::placeForAnyValue(const Field& field) const {
    const QString key = field.key;
    return location_.below(isExpression(raw(field)) ? key.section('/', 0, -2) : key);
}

std::optional<std::chrono::milliseconds> parseDuration(const QString& text) {
    using namespace std::chrono;
    static const QRegularExpression timeSpan(R"(^(?:(\d{1,4})\.)?(\d{1,2}):([0-5]?\d):([0-5]?\d)(?:\.(\d{1,7}))?$)");
    const auto match = timeSpan.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    return days(part(1)) + hours(part(2)) + minutes(part(3)) + seconds(part(4)) +
           milliseconds(match.captured(5).leftJustified(3, '0', true).toInt());
}

} // namespace penstock
