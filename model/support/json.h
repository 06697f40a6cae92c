#pragma once

#include "model/support/utf8.h"

#include <QString>

#include <nlohmann/json.hpp>

#include <expected>
#include <optional>

// GCC takes a reference that a call returns for one into any temporary argument.
#if __has_cpp_attribute(gnu::no_dangling)
#define PENSTOCK_NOT_DANGLING [[gnu::no_dangling]]
#else
#define PENSTOCK_NOT_DANGLING
#endif

namespace penstock {

using Json = nlohmann::ordered_json;

constexpr int kDeepestJson = 128;

struct JsonError {
    /// In characters.
    qsizetype offset = 0;
    QString cause;
};

/// For text from outside: it refuses nesting past kDeepestJson.
std::expected<Json, JsonError> parseJson(const QString& text);

/// The value at an RFC 6901 pointer, or JSON null if there is none.
PENSTOCK_NOT_DANGLING const Json& jsonAt(const Json& root, const QString& pointer);

/// The string at a pointer, or empty text if the value is absent or of another type.
QString textAt(const Json& root, const QString& pointer);

/// A string as it is, a number or boolean as JSON spells it, and anything else as nothing.
std::optional<QString> scalarText(const Json& value);

/// Indented by `indent` spaces, or on one line for -1.
QString jsonText(const Json& value, int indent = -1);

/// Extends a pointer by a member name, escaping it, or by an array index.
QString childPointer(const QString& pointer, QString member);
QString childPointer(const QString& pointer, std::size_t index);

/// Whether a pointer is `outer`, or leads into it.
bool isWithin(const QString& pointer, const QString& outer);

} // namespace penstock

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(penstock::Json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const penstock::Json& json, QString& text) {
        text = penstock::textOfUtf8(json.get_ref<const std::string&>());
    }
};
