#include "engine/databases/settings/warehouse_fields.h"

#include "engine/connectors/common_fields.h"

#include <QtTranslation>

namespace penstock {

const Field kAllowCopyCommand{
    .key = "/allowCopyCommand",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Use COPY command"),
    .help = QT_TRANSLATE_NOOP("Field", "The source must be files in Azure storage that it can read, or else staged."),
    .fallback = "false",
    .advanced = true};
const Field kDefaultColumn{.key = "/columnName", .label = QT_TRANSLATE_NOOP("Field", "Column"), .required = true};
const Field kDefaultValue{.key = "/defaultValue", .label = QT_TRANSLATE_NOOP("Field", "Value")};
const Field kCopyDefaults{
    .key = "/copyCommandSettings/defaultValues",
    .kind = FieldKind::Records,
    .label = QT_TRANSLATE_NOOP("Field", "Default values"),
    .help =
        QT_TRANSLATE_NOOP("Field", "Each takes the place of NULL, and fills its column if nothing is mapped to it."),
    .advanced = true,
    .shownWhen = {&kAllowCopyCommand},
    .members = {&kDefaultColumn, &kDefaultValue}};
const Field kCopyOptions{
    .key = "/copyCommandSettings/additionalOptions",
    .kind = FieldKind::TextMap,
    .label = QT_TRANSLATE_NOOP("Field", "Additional options"),
    .help = QT_TRANSLATE_NOOP("Field", "For the statement's WITH clause. MAXERRORS limits the rows that are skipped."),
    .advanced = true,
    .shownWhen = {&kAllowCopyCommand}};

const Field kAllowPolyBase{
    .key = "/allowPolyBase",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Allow PolyBase"),
    .help = QT_TRANSLATE_NOOP("Field", "A source that does not suit it, and is not staged, goes by bulk insert."),
    .fallback = "false",
    .advanced = true};
const Field kRejectType{.key = "/polyBaseSettings/rejectType",
                        .kind = FieldKind::Choice,
                        .label = QT_TRANSLATE_NOOP("Field", "Reject type"),
                        .fallback = "value",
                        .choices = {{"value", QT_TRANSLATE_NOOP("Field", "Value")},
                                    {"percentage", QT_TRANSLATE_NOOP("Field", "Percentage")}},
                        .advanced = true,
                        .shownWhen = {&kAllowPolyBase}};
const Field kRejectValue{
    .key = "/polyBaseSettings/rejectValue",
    .kind = FieldKind::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Reject value"),
    .help = QT_TRANSLATE_NOOP("Field", "How many rows, or what percentage, may be rejected before the copy fails."),
    .fallback = "0",
    .advanced = true,
    .shownWhen = {&kAllowPolyBase}};
const Field kRejectSample{
    .key = "/polyBaseSettings/rejectSampleValue",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Reject sample value"),
    .help = QT_TRANSLATE_NOOP("Field", "The percentage is worked out after every so many rows, and at the end."),
    .minimum = 1,
    .advanced = true,
    .shownWhen = {&kRejectType, "percentage"}};
const Field kUseTypeDefault{
    .key = "/polyBaseSettings/useTypeDefault",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Use type default"),
    .help = QT_TRANSLATE_NOOP("Field", "A missing value becomes 0, empty text or 1900-01-01 instead of NULL."),
    .fallback = "false",
    .advanced = true,
    .shownWhen = {&kAllowPolyBase}};

Fields warehouseSinkFields() {
    return {&kAllowCopyCommand, &kCopyDefaults, &kCopyOptions,  &kAllowPolyBase,
            &kRejectType,       &kRejectValue,  &kRejectSample, &kUseTypeDefault};
}

} // namespace penstock
