#include "app/command.h"
#include "app/console.h"
#include "app/interruption.h"
#include "engine/api/preview_file.h"
#include "model/support/tr.h"

#include <cmath>

namespace penstock {
namespace {

constexpr int kUsualPreviewRows = 20;
constexpr int kMostPreviewRows = 1'000'000;
constexpr qsizetype kWidestPreviewCell = 60;

/// Decimals stay text, since a JSON reader would round them.
Json cellJson(const PreviewCell& cell, Interim type) {
    if (!cell.text)
        return nullptr;
    const QString& text = *cell.text;
    if (cell.state == PreviewCell::State::Failing)
        return text;
    if (type == Interim::Boolean)
        return text.compare("true", Qt::CaseInsensitive) == 0 || text == "1";
    bool isValid = false;
    Json number;
    if (type == Interim::UInt64)
        number = text.toULongLong(&isValid);
    else if (isInteger(type))
        number = text.toLongLong(&isValid);
    else if (type == Interim::Single || type == Interim::Double)
        number = text.toDouble(&isValid);
    return isValid && std::isfinite(number.get<double>()) ? number : Json(text);
}

Json columnJson(const Column& column) {
    Json json{{"name", column.name}, {"type", interimName(column.type.kind)}};
    if (column.type.kind == Interim::Decimal)
        json.update({{"precision", column.type.precision}, {"scale", column.type.scale}});
    return json;
}

Json previewJson(const Preview& preview) {
    Json columns = Json::array();
    std::ranges::transform(preview.columns, std::back_inserter(columns), columnJson);
    Json rows = Json::array();
    for (const std::vector<PreviewCell>& cells : preview.rows) {
        Json& row = rows.emplace_back(Json::array());
        for (std::size_t index = 0; index < cells.size(); ++index)
            row.push_back(cellJson(cells[index], preview.columns[index].type.kind));
    }
    return {{"columns", std::move(columns)}, {"rows", std::move(rows)}};
}

QString cellText(const PreviewCell& cell) {
    const QString text = cell.text.value_or("NULL");
    return text.size() > kWidestPreviewCell ? text.left(kWidestPreviewCell - 1) + "…" : text;
}

void printPreview(const Preview& preview) {
    std::vector<QStringList> rows{namesOf(preview.columns), {}};
    for (const Column& column : preview.columns)
        rows.back() << displayName(column.type);
    for (const std::vector<PreviewCell>& cells : preview.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), cellText);
    printTable(rows);
}

void printPreviewWarnings(const Preview& preview) {
    QStringList warnings = preview.warnings;
    std::ranges::transform(preview.unreadableRows, std::back_inserter(warnings), qOverload<const Failure&>(describe));
    for (const std::vector<PreviewCell>& cells : preview.rows)
        for (std::size_t index = 0; index < cells.size(); ++index)
            if (!cells[index].note.isEmpty())
                warnings << describe({.cause = cells[index].note, .column = preview.columns[index].name});
    warnings.removeDuplicates();
    std::ranges::for_each(std::as_const(warnings), printWarning);
}

ExitStatus previewNamedSource(const QCommandLineParser& arguments) {
    bool isNumber = false;
    const int rows = arguments.value("rows").toInt(&isNumber);
    if (!isNumber || rows < 0 || rows > kMostPreviewRows)
        return reportBadUsage(Tr::tr("--rows must be a whole number from 0 to %1.").arg(kMostPreviewRows));
    const Interruption interruption;
    const FilePreviewOptions options{.rows = rows,
                                     .table = arguments.value("table"),
                                     .encoding = arguments.value("encoding"),
                                     .culture = arguments.value("culture"),
                                     .hasHeader = headerChoiceIn(arguments)};
    const auto preview = previewFile(arguments.positionalArguments().at(0), options, interruption.token());
    if (!preview)
        return reportFailure(preview.error());
    printPreviewWarnings(*preview);
    if (arguments.isSet("json"))
        printJson(previewJson(*preview));
    else
        printPreview(*preview);
    return ExitStatus::Succeeded;
}

} // namespace

Command previewCommand() {
    return {.name = "preview",
            .summary = Tr::tr("Show the columns, types and first rows of a file or table."),
            .operands = {sourceOperand()},
            .options = {QCommandLineOption("table", Tr::tr("The table or worksheet to show."), "NAME"),
                        QCommandLineOption("rows",
                                           Tr::tr("How many rows to show. The default is %1.").arg(kUsualPreviewRows),
                                           "N", QString::number(kUsualPreviewRows)),
                        encodingOption(), cultureOption(), headerOption(), noHeaderOption(), jsonOption()},
            .run = previewNamedSource};
}

} // namespace penstock
