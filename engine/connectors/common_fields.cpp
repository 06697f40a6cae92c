#include "engine/connectors/common_fields.h"

#include <QtTranslation>

#include <deque>
#include <mutex>

namespace penstock {
namespace {

Field connectionLimit(const char* key) {
    return {.key = key,
            .kind = FieldKind::Integer,
            .label = QT_TRANSLATE_NOOP("Field", "Max concurrent connections"),
            .help = QT_TRANSLATE_NOOP("Field", "The most files or connections in use at once. Empty means no limit."),
            .minimum = 1,
            .advanced = true};
}

} // namespace

const Field kSideType = unlistedField("/type");

const Field kSliceKey{.key = "/penstock/sliceKey", .support = Support::Unlisted};
const Field kAdditionalColumns{
    .key = "/additionalColumns",
    .kind = FieldKind::NamedValues,
    .label = QT_TRANSLATE_NOOP("Field", "Additional columns"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "A fixed value, $$FILEPATH for the source file, or $$COLUMN:name for a copy of a column."),
    .choices = {{"$$FILEPATH"}, {"$$COLUMN:"}},
    .advanced = true};

const Field kStoreConnections = connectionLimit("/storeSettings/maxConcurrentConnections");
const Field kDatabaseConnections = connectionLimit("/maxConcurrentConnections");

const Field kSideNesting{.key = "/nestingSeparator", .support = Support::Unlisted};

Field unlistedField(const char* key) {
    return {.key = key, .kind = FieldKind::Custom, .support = Support::Unlisted};
}

const Field* keptField(Field field) {
    static std::mutex mutex;
    static std::deque<Field> kept;
    const std::scoped_lock lock(mutex);
    return &kept.emplace_back(std::move(field));
}

const Field* shownOnlyWhen(const Condition& condition, Field field) {
    field.shownWhen = condition;
    return keptField(std::move(field));
}

const Field* listedIf(bool isListed, const Field& field) {
    if (isListed || field.support != Support::Obeyed)
        return &field;
    Field unlisted = field;
    unlisted.support = Support::Unlisted;
    return keptField(std::move(unlisted));
}

Field missingField(const char* key, const char* fallback) {
    return {.key = key, .kind = FieldKind::Custom, .fallback = fallback, .support = Support::Missing};
}

Field noEffectField(const char* key, const char* reason, const char* fallback) {
    return {.key = key, .kind = FieldKind::Custom, .help = reason, .fallback = fallback, .support = Support::NoEffect};
}

} // namespace penstock
