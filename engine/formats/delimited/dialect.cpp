#include "engine/formats/delimited/dialect.h"

#include "engine/formats/header_names.h"
#include "engine/formats/packing.h"
#include "engine/support/file_name.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kColumnDelimiter{.key = "/columnDelimiter",
                             .kind = FieldKind::Characters,
                             .label = QT_TRANSLATE_NOOP("Field", "Column delimiter"),
                             .fallback = ",",
                             .choices = {{",", QT_TRANSLATE_NOOP("Field", "Comma (,)")},
                                         {";", QT_TRANSLATE_NOOP("Field", "Semicolon (;)")},
                                         {"|", QT_TRANSLATE_NOOP("Field", "Pipe (|)")},
                                         {"\t", QT_TRANSLATE_NOOP("Field", "Tab (\\t)")}}};
const Field kRowDelimiter{.key = "/rowDelimiter",
                          .kind = FieldKind::Characters,
                          .label = QT_TRANSLATE_NOOP("Field", "Row delimiter"),
                          .help =
                              QT_TRANSLATE_NOOP("Field", "The default reads \\r\\n, \\n or \\r, and writes \\r\\n."),
                          .choices = {{"\n", QT_TRANSLATE_NOOP("Field", "Line feed (\\n)")},
                                      {"\r\n", QT_TRANSLATE_NOOP("Field", "Windows (\\r\\n)")},
                                      {"\r", QT_TRANSLATE_NOOP("Field", "Carriage return (\\r)")}},
                          .advanced = true};
const Field kQuote{.key = "/quoteChar",
                   .kind = FieldKind::Characters,
                   .label = QT_TRANSLATE_NOOP("Field", "Quote character"),
                   .fallback = "\"",
                   .choices = {{"\"", QT_TRANSLATE_NOOP("Field", "Double quote (\")")},
                               {"'", QT_TRANSLATE_NOOP("Field", "Single quote (')")},
                               {"", QT_TRANSLATE_NOOP("Field", "No quote character")}},
                   .advanced = true};
const Field kEscape{
    .key = "/escapeChar",
    .kind = FieldKind::Characters,
    .label = QT_TRANSLATE_NOOP("Field", "Escape character"),
    .help = QT_TRANSLATE_NOOP("Field", "Precedes a quote inside a quoted value. Most programs double the quote."),
    .fallback = "\\",
    .choices = {{"\\", QT_TRANSLATE_NOOP("Field", "Backslash (\\)")},
                {"\"", QT_TRANSLATE_NOOP("Field", "Double quote (\")")},
                {"", QT_TRANSLATE_NOOP("Field", "No escape character")}},
    .advanced = true};
const Field kHasHeader{.key = "/firstRowAsHeader",
                       .kind = FieldKind::Boolean,
                       .label = QT_TRANSLATE_NOOP("Field", "First row as header"),
                       .fallback = "false"};
const Field kNullValue{
    .key = "/nullValue",
    .label = QT_TRANSLATE_NOOP("Field", "Null value"),
    .help = QT_TRANSLATE_NOOP("Field", "The unquoted text that stands for NULL. The default is an empty field."),
    .advanced = true};
const Field kEmptyAsNull{
    .key = "/treatEmptyAsNull", .kind = FieldKind::Boolean, .fallback = "false", .support = Support::Unlisted};
const Field kNullWord{
    .key = "/penstock/readsNullWord", .kind = FieldKind::Boolean, .fallback = "false", .support = Support::Unlisted};
const Field kMultiline{
    .key = "/multiline", .kind = FieldKind::Boolean, .fallback = "true", .support = Support::Unlisted};

const Field kSkipLineCount{
    .key = "/formatSettings/skipLineCount",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Skip line count"),
    .help = QT_TRANSLATE_NOOP("Field", "Lines above the header or first row. Empty lines do not count."),
    .fallback = "0",
    .advanced = true};
const Field kSkipEmptyRows{.key = "/formatSettings/penstock/skipEmptyRows",
                           .kind = FieldKind::Boolean,
                           .label = QT_TRANSLATE_NOOP("Field", "Skip rows of empty fields"),
                           .help = QT_TRANSLATE_NOOP("Field", "Spreadsheets save an empty row as delimiters alone."),
                           .fallback = "false",
                           .advanced = true};

const Field kDatasetSkipLineCount{
    .key = "/penstock/skipLineCount",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Title lines"),
    .help =
        QT_TRANSLATE_NOOP("Field", "Lines above the header or first row, for a source that sets no Skip line count."),
    .fallback = "0",
    .advanced = true};
const Field kDatasetSkipEmptyRows{.key = "/penstock/skipEmptyRows",
                                  .kind = FieldKind::Boolean,
                                  .label = kSkipEmptyRows.label,
                                  .help = kSkipEmptyRows.help,
                                  .fallback = "false",
                                  .advanced = true};

const Field kQuoteAllText{.key = "/formatSettings/quoteAllText",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "Quote all text"),
                          .help = QT_TRANSLATE_NOOP("Field", "When off, only values that need quotes get them."),
                          .fallback = "true"};
const Field kGuardsFormulas{
    .key = "/formatSettings/penstock/guardFormulas",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Guard against formulas"),
    .help = QT_TRANSLATE_NOOP("Field", "Text that a spreadsheet would run as a formula gets an apostrophe before it."),
    .fallback = "false",
    .advanced = true};
const Field kFileExtension{
    .key = "/formatSettings/fileExtension",
    .label = QT_TRANSLATE_NOOP("Field", "File extension"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "For files that the dataset does not name. The default is the source file's, or .csv.")};

} // namespace

TextDialect dialectOf(const Endpoint& endpoint) {
    const Settings& dataset = endpoint.dataset;
    const Settings& activity = endpoint.activity;
    const QString extension = asFileName(activity.text(kFileExtension));
    return {.columnDelimiter = dataset.text(kColumnDelimiter).toStdString(),
            .rowDelimiter = dataset.text(kRowDelimiter).toStdString(),
            .quote = dataset.text(kQuote).toStdString(),
            .escape = dataset.text(kEscape).toStdString(),
            .nullValue = dataset.text(kNullValue).toStdString(),
            .readsEmptyAsNull = dataset.boolean(kEmptyAsNull),
            .readsNullWord = dataset.boolean(kNullWord),
            .hasHeader = dataset.boolean(kHasHeader),
            .isMultiline = dataset.boolean(kMultiline),
            .encoding = encodingOf(dataset),
            .skippedLines = *(activity.isSet(kSkipLineCount) ? activity.integer(kSkipLineCount)
                                                             : dataset.integer(kDatasetSkipLineCount)),
            .skipsEmptyRows = activity.boolean(kSkipEmptyRows) || dataset.boolean(kDatasetSkipEmptyRows),
            .mendsHeader = dataset.boolean(kMendsHeader),
            .takesUsualWidth = endpoint.legacy.has_value(),
            .quotesAllText = activity.boolean(kQuoteAllText),
            .guardsFormulas = activity.boolean(kGuardsFormulas),
            .extension = extension.isEmpty() || extension.startsWith('.') ? extension : '.' + extension};
}

const DatasetKind& delimitedKind() {
    static const DatasetKind kind{
        .type = "DelimitedText",
        .label = Tr::tr("Delimited text"),
        .shortLabel = Tr::tr("CSV"),
        .extensions = {"csv", "tsv", "txt", "psv"},
        .isDetectable = true,
        .fields = Fields{&kColumnDelimiter, &kHasHeader, &kEncoding, &kRowDelimiter, &kQuote, &kEscape, &kNullValue,
                         &kDatasetSkipLineCount, &kDatasetSkipEmptyRows, &kMendsHeader, &kEmptyAsNull, &kNullWord,
                         &kMultiline} +
                  textPackingFields(),
        .sourceFields = {&kSkipLineCount, &kSkipEmptyRows},
        .sinkFields = {&kQuoteAllText, &kFileExtension, &kGuardsFormulas},
        .newTypeProperties = {{"columnDelimiter", ","},
                              {"escapeChar", "\""},
                              {"firstRowAsHeader", true},
                              {"quoteChar", "\""}},
        .newSource = {{"type", "DelimitedTextSource"}, {"formatSettings", {{"type", "DelimitedTextReadSettings"}}}},
        .newSink = {{"type", "DelimitedTextSink"},
                    {"formatSettings",
                     {{"type", "DelimitedTextWriteSettings"}, {"quoteAllText", true}, {"fileExtension", ".csv"}}}}};
    return kind;
}

Problems checkDialect(const Settings& dataset) {
    Problems problems;
    const QString column = dataset.text(kColumnDelimiter);
    const QString row = dataset.text(kRowDelimiter);
    const auto overlaps = [](const QString& text, const QString& characters) {
        return std::ranges::any_of(characters, [&](QChar character) { return text.contains(character); });
    };
    const QString rowEnds = row.isEmpty() || row == "\n" ? "\r\n" : row;
    if (column.isEmpty())
        problems.push_back(dataset.error(kColumnDelimiter, Tr::tr("A column delimiter is required.")));
    if (overlaps(column, rowEnds))
        problems.push_back(
            dataset.error(kColumnDelimiter, Tr::tr("The column and row delimiters must not share a character.")));
    for (const Field* field : {&kQuote, &kEscape}) {
        if (dataset.text(*field).toUcs4().size() > 1)
            problems.push_back(
                dataset.error(*field, Tr::tr("%1 must be one character, or none.").arg(labelOf(*field))));
        else if (overlaps(column + rowEnds, dataset.text(*field)))
            problems.push_back(
                dataset.error(*field, Tr::tr("%1 must not be part of a delimiter.").arg(labelOf(*field))));
    }
    const QString null = dataset.text(kNullValue);
    if (overlaps(null, rowEnds + dataset.text(kQuote)) || (!column.isEmpty() && null.contains(column)))
        problems.push_back(
            dataset.error(kNullValue, Tr::tr("The null value must not hold a delimiter or the quote character.")));
    if (dataset.text(kEscape).isEmpty() && !dataset.text(kQuote).isEmpty())
        problems.push_back(dataset.warning(
            kEscape,
            Tr::tr("Quotes are doubled. Data Factory refuses a quote character without an escape character.")));
    return problems;
}

Problems checkDelimitedSide(const Endpoint& endpoint) {
    const Settings& activity = endpoint.activity;
    Problems problems;
    const bool isSource = endpoint.role == Role::Source;
    if (isSource && endpoint.dataset.isSet(kDatasetSkipLineCount) && !activity.isSet(kSkipLineCount))
        problems.push_back(activity.warning(
            kSkipLineCount,
            Tr::tr("The dataset's title lines are skipped. Data Factory would need Skip line count here.")));
    if (isSource && dialectOf(endpoint).skipsEmptyRows)
        problems.push_back(activity.warning(
            kSkipEmptyRows, Tr::tr("Rows of empty fields are skipped. Data Factory would copy them as NULLs.")));
    if (activity.boolean(kGuardsFormulas))
        problems.push_back(activity.warning(
            kGuardsFormulas, Tr::tr("Data Factory has no guard against formulas, and writes such text as it is.")));
    if (!activity.boolean(kQuoteAllText) && !endpoint.dataset.text(kQuote).isEmpty())
        problems.push_back(activity.warning(kQuoteAllText, Tr::tr("Data Factory refuses to turn Quote all text off.")));
    return problems;
}

} // namespace penstock
