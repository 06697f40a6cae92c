#include "engine/api/catalog.h"
#include "engine/values/converter.h"
#include "engine/values/time_span_pattern.h"
#include "model/types/mapped_path.h"
#include "model/values/date_pattern.h"

namespace penstock {
namespace {

const Field kTypeConversion{
    .key = "/typeConversion",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Type conversion"),
    .help = QT_TRANSLATE_NOOP("Field", "Applies the settings below. Without it, values convert by their defaults."),
    .fallback = "false"};

const Field kAllowDataTruncation{
    .key = "/typeConversionSettings/allowDataTruncation",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Allow data truncation"),
    .help = QT_TRANSLATE_NOOP("Field", "Lets a value lose digits, its time or its offset, and counts such values. "
                                       "Otherwise its row is incompatible."),
    .fallback = "true",
    .shownWhen = {&kTypeConversion}};

const Field kTreatBooleanAsNumber{.key = "/typeConversionSettings/treatBooleanAsNumber",
                                  .kind = FieldKind::Boolean,
                                  .label = QT_TRANSLATE_NOOP("Field", "Treat boolean as number"),
                                  .help = QT_TRANSLATE_NOOP("Field", "Writes 1 and 0 in text, not True and False."),
                                  .fallback = "false",
                                  .shownWhen = {&kTypeConversion}};

const Field kDateFormat{.key = "/typeConversionSettings/dateFormat",
                        .label = QT_TRANSLATE_NOOP("Field", "Date format"),
                        .help = QT_TRANSLATE_NOOP(
                            "Field", "A .NET pattern for dates as text. Without one, they are written as 2025-01-31."),
                        .choices = {{"yyyy-MM-dd"}, {"dd/MM/yyyy"}, {"MM/dd/yyyy"}, {"dd.MM.yyyy"}, {"yyyyMMdd"}},
                        .shownWhen = {&kTypeConversion}};

const Field kTimeFormat{.key = "/typeConversionSettings/timeFormat",
                        .label = QT_TRANSLATE_NOOP("Field", "Time format"),
                        .help = QT_TRANSLATE_NOOP("Field", "A .NET pattern for times of day as text. Without one, "
                                                           "they are written as 18:30:00."),
                        .choices = {{"HH:mm:ss"}, {"HH:mm:ss.fff"}, {"h:mm tt"}},
                        .shownWhen = {&kTypeConversion}};

const Field kDateTimeFormat{
    .key = "/typeConversionSettings/dateTimeFormat",
    .label = QT_TRANSLATE_NOOP("Field", "DateTime format"),
    .help = QT_TRANSLATE_NOOP("Field", "A .NET pattern for dates with a time as text. Without one, they are written "
                                       "as 2025-01-31 18:30:00."),
    .choices = {{"yyyy-MM-dd HH:mm:ss.fff"}, {"yyyy-MM-ddTHH:mm:ss"}, {"dd/MM/yyyy HH:mm"}, {"M/d/yyyy h:mm:ss tt"}},
    .shownWhen = {&kTypeConversion}};

const Field kDateTimeOffsetFormat{
    .key = "/typeConversionSettings/dateTimeOffsetFormat",
    .label = QT_TRANSLATE_NOOP("Field", "DateTimeOffset format"),
    .help = QT_TRANSLATE_NOOP("Field", "A .NET pattern for dates with a time and an offset as text. Without one, "
                                       "they are written as 2025-01-31 18:30:00+01:00."),
    .choices = {{"yyyy-MM-dd HH:mm:ss.fff zzz"}, {"yyyy-MM-ddTHH:mm:ssK"}},
    .shownWhen = {&kTypeConversion}};

const Field kTimeSpanFormat{.key = "/typeConversionSettings/timeSpanFormat",
                            .label = QT_TRANSLATE_NOOP("Field", "TimeSpan format"),
                            .help = QT_TRANSLATE_NOOP("Field", "A .NET pattern for time spans as text. Without one, "
                                                               "they are written as 1.12:30:00."),
                            .choices = {{R"(dd\.hh\:mm)"}, {R"(hh\:mm\:ss)"}},
                            .shownWhen = {&kTypeConversion}};

const Field kConversionCulture{
    .key = "/typeConversionSettings/culture",
    .label = QT_TRANSLATE_NOOP("Field", "Culture"),
    .help = QT_TRANSLATE_NOOP("Field", "Decides the decimal mark, the order of day and month, and the names of "
                                       "months in text. Without one, an ambiguous value does not convert."),
    .choices = {{"en-us"}, {"en-gb"}, {"de-de"}, {"fr-fr"}, {"es-es"}, {"pt-br"}, {"ja-jp"}},
    .shownWhen = {&kTypeConversion}};

const Field kTranslatorType{.key = "/type", .support = Support::Unlisted};
const Field kTranslatorMappings{.key = "/mappings", .kind = FieldKind::Custom, .support = Support::Unlisted};
const Field kLegacyColumnMappings{.key = "/columnMappings", .kind = FieldKind::Custom, .support = Support::Unlisted};
const Field kSchemaMapping{.key = "/schemaMapping", .kind = FieldKind::Custom, .support = Support::Unlisted};

} // namespace

const Fields& typeConversionFields() {
    static const Fields fields{&kTypeConversion,       &kAllowDataTruncation, &kTreatBooleanAsNumber,
                               &kDateFormat,           &kTimeFormat,          &kDateTimeFormat,
                               &kDateTimeOffsetFormat, &kTimeSpanFormat,      &kConversionCulture,
                               &kTranslatorType,       &kTranslatorMappings,  &kLegacyColumnMappings,
                               &kSchemaMapping,        &kCollectionReference, &kMapComplexValuesToString};
    return fields;
}

ConversionOptions readConversionOptions(const Settings& translator) {
    if (!translator.boolean(kTypeConversion))
        return {};
    return {.allowDataTruncation = translator.boolean(kAllowDataTruncation),
            .treatBooleanAsNumber = translator.boolean(kTreatBooleanAsNumber),
            .dateFormat = translator.text(kDateFormat),
            .timeFormat = translator.text(kTimeFormat),
            .dateTimeFormat = translator.text(kDateTimeFormat),
            .dateTimeOffsetFormat = translator.text(kDateTimeOffsetFormat),
            .timeSpanFormat = translator.text(kTimeSpanFormat),
            .culture = translator.text(kConversionCulture)};
}

Problems checkConversionOptions(const Settings& translator) {
    Problems problems;
    // checkFields reports expressions.
    const auto checkWith = [&](const Field& field, auto compile) {
        if (!translator.boolean(kTypeConversion) || !translator.isSet(field) || isExpression(translator.raw(field)))
            return;
        if (const auto compiled = compile(translator.text(field)); !compiled)
            problems.push_back(translator.error(field, compiled.error()));
    };
    for (const Field* field : {&kDateFormat, &kTimeFormat, &kDateTimeFormat, &kDateTimeOffsetFormat})
        checkWith(*field, [](const QString& text) { return DatePattern::compile(text, invariantCulture()); });
    checkWith(kTimeSpanFormat, [](const QString& text) { return TimeSpanPattern::compile(text, invariantCulture()); });
    checkWith(kConversionCulture, findCulture);
    return problems;
}

ConversionOptions withColumnFormat(ConversionOptions options, const QString& format, const QString& culture) {
    if (!format.isEmpty())
        for (QString* pattern : {&options.dateFormat, &options.timeFormat, &options.dateTimeFormat,
                                 &options.dateTimeOffsetFormat, &options.timeSpanFormat})
            *pattern = format;
    if (!culture.isEmpty())
        options.culture = culture;
    return options;
}

char decimalPointIn(const QString& culture) {
    return findCulture(culture).value_or(invariantCulture())->decimalPoint;
}

} // namespace penstock
