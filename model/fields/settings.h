#pragma once

#include "model/expression/expression.h"
#include "model/fields/field.h"
#include "model/support/problem.h"

#include <QDateTime>
#include <QStringList>

#include <chrono>
#include <optional>

namespace penstock {

struct NamedValue {
    QString name;
    QString value;
};

/// A typed view of one JSON object, read through field descriptors. It does not own the document.
/// A getter gives the field's default where the value is absent or invalid; `checkFields` reports the invalid ones.
class Settings {
public:
    Settings() = default;
    /// `document` is the root that `location.pointer` starts from.
    Settings(const Json& document, Location location);

    const Json& json() const;
    const Location& location() const { return location_; }
    Settings below(const QString& relativePointer) const;
    /// The same place with other content, which it owns: what the document holds there, evaluated or overridden.
    Settings withJson(Json json) const;

    /// Whether the JSON holds a value other than null.
    bool has(const Field& field) const;
    const Json& raw(const Field& field) const;
    /// Whether the JSON holds something other than empty text, an empty list or the default.
    bool isSet(const Field& field) const;

    /// For a Choice, the descriptor's spelling. For a reference, the name.
    QString text(const Field& field) const;
    bool boolean(const Field& field) const;
    std::optional<std::int64_t> integer(const Field& field) const;
    std::optional<double> number(const Field& field) const;
    std::optional<std::chrono::milliseconds> duration(const Field& field) const;
    std::optional<QDateTime> timestamp(const Field& field) const;
    QStringList names(const Field& field) const;
    std::vector<NamedValue> namedValues(const Field& field) const;
    /// The objects of a Records or NamedRecords field, to be read through its `members`.
    std::vector<Settings> records(const Field& field) const;
    /// The member name or index that its location ends in.
    QString key() const;

    /// The first choice of a Mode with a dependent among `fields` that has a value, or else its first choice.
    QString mode(const Field& mode, const Fields& fields) const;
    /// Whether the field's condition, and that of the field it depends on, hold.
    bool applies(const Field& field, const Fields& fields) const;

    Problem error(const Field& field, const QString& message) const;
    Problem warning(const Field& field, const QString& message) const;
    /// Where to say what holds for any value of the field. Validation drops a problem at an expression, so for one of
    /// those it is the object around it.
    Location placeForAnyValue(const Field& field) const;

private:
    const Json* object_ = nullptr;
    Value owned_;
    Location location_;
};

/// Checks each field's type, limits and support, and warns of members that no field describes.
/// It takes an expression for plain text, so validation drops what it says of those.
Problems checkFields(const Settings& settings, const Fields& fields);

std::optional<std::chrono::milliseconds> parseDuration(const QString& text);

} // namespace penstock
