#include "engine/api/detect.h"

#include "engine/detect/detect_sheet.h"
#include "engine/detect/detect_text.h"
#include "engine/formats/encoding.h"
#include "engine/formats/excel/excel_format.h"
#include "engine/registry/resolve.h"
#include "engine/stores/file_source.h"
#include "engine/support/error.h"
#include "engine/survey/preview_subjects.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

template <typename Ask>
auto askFirstFile(const Snapshot& snapshot, const QString& dataset, std::stop_token stop, Ask ask) {
    return outcomeOf([&] {
        Problems problems;
        const std::optional<Endpoint> source = datasetForPreview(snapshot, dataset, problems);
        throwFirstError(problems);
        CopyContext context(stop);
        return ask(*source, firstFileOf(*source, context), context);
    });
}

/// The user may have settled a doubtful column before, and its culture then settles the others.
QString cultureStatedIn(const Settings& structure) {
    Problems ignored;
    QStringList cultures;
    std::ranges::transform(readStructure(structure, ignored), std::back_inserter(cultures), &MappedColumn::culture);
    cultures.removeAll(QString());
    cultures.removeDuplicates();
    return cultures.size() == 1 ? cultures.first() : QString();
}

std::optional<SheetTable> sheetStatedIn(const Endpoint& source) {
    const SheetTable table = sheetTableOf(source.dataset);
    const bool isStated = !table.sheetName.isEmpty() || source.dataset.json().contains("sheetIndex") || table.range;
    return isStated ? std::optional(table) : std::nullopt;
}

Json structureOf(const std::vector<ColumnMapping>& mappings) {
    Json structure = Json::array();
    for (const auto& [source, sink] : mappings)
        structure.push_back(toJson(MappedColumn{.name = sink.name, .type = source.type, .culture = source.culture}));
    return structure;
}

Edits editsFor(const DetectedLayout& found, const Endpoint& source) {
    Edits edits{Edit::set("/properties/structure", structureOf(found.mappings))};
    const auto state = [&](const QString& key, const Json& value) {
        const QString pointer = "/properties/typeProperties" + key;
        edits.push_back(value.is_null() ? Edit::remove(pointer) : Edit::set(pointer, value));
    };
    for (const auto& [key, value] : found.dataset.items())
        if (key != "penstock" && key != "sheetName")
            state(childPointer({}, QString::fromStdString(key)), value);
    // These are never turned off, since other files may need them.
    for (const char* key : {"/penstock/mendHeader", "/penstock/skipTitles", "/penstock/skipTotals"})
        if (jsonAt(found.dataset, key) == true)
            state(key, true);
    if (source.kind->hasSheets) {
        // A sheet that an index or an expression picks stays so. In a folder, each workbook may have its own name for
        // it.
        const bool keepsSheet =
            source.dataset.json().contains("sheetName") || source.dataset.json().contains("sheetIndex");
        if (!keepsSheet && namesOneFile(source))
            state("/sheetName", jsonAt(found.dataset, "/sheetName"));
        else if (!keepsSheet)
            state("/sheetIndex", found.sheetIndex);
        state("/range", jsonAt(found.dataset, "/range"));
    } else {
        const Json& lines = jsonAt(found.source, "/formatSettings/skipLineCount");
        const Json& skipsEmptyRows = jsonAt(found.source, "/formatSettings/penstock/skipEmptyRows");
        state("/penstock/skipLineCount", lines == 0 ? Json() : lines);
        state("/penstock/skipEmptyRows", skipsEmptyRows == false ? Json() : skipsEmptyRows);
        state("/rowDelimiter", {});
    }
    return edits;
}

} // namespace

Outcome<DatasetFindings> detectDataset(const Snapshot& snapshot, const QString& dataset, std::stop_token stop) {
    return askFirstFile(
        snapshot, dataset, std::move(stop), [](const Endpoint& source, const SourceFile& file, CopyContext& context) {
            const DetectionOptions options{.encoding = source.dataset.isSet(kEncoding) ? source.dataset.text(kEncoding)
                                                                                       : QString(),
                                           .culture = cultureStatedIn(source.structure),
                                           .readsWholeFile = true,
                                           .isOneOfMany = !namesOneFile(source) || packingOf(source).isArchive()};
            const DetectedLayout found = source.kind->hasSheets
                                             ? detectSheet(file, sheetStatedIn(source), options, context)
                                             : detectText(file, options, context);
            if (found.mappings.empty())
                throw EngineError(
                    {.code = "InvalidDefinition", .cause = Tr::tr("It has no rows to go by."), .item = file.item});
            return DatasetFindings{
                editsFor(found, source),
                Tr::tr("The settings and columns are now those that fit every row of %1.").arg(file.item),
                context.warnings()};
        });
}

Outcome<std::vector<SheetGlimpse>> glimpseSheets(const Snapshot& snapshot, const QString& dataset,
                                                 std::stop_token stop) {
    return askFirstFile(snapshot, dataset, std::move(stop),
                        [](const Endpoint&, const SourceFile& file, const CopyContext& context) {
                            constexpr CellPlace kLastGlimpsed{199, 255};
                            const std::shared_ptr<Workbook> workbook = openWorkbook(file, context);
                            std::vector<SheetGlimpse> sheets;
                            for (const SheetEntry& entry : workbook->sheets()) {
                                const std::unique_ptr<SheetReader> reader = workbook->read(sheets.size());
                                SheetGlimpse& sheet = sheets.emplace_back(entry.name);
                                std::optional<SheetRow> row;
                                while ((row = reader->next()) && row->index <= kLastGlimpsed.row) {
                                    sheet.rows.resize(row->index + 1);
                                    QStringList& texts = sheet.rows.back();
                                    texts.resize(row->cells.back().column + 1);
                                    for (const SheetCell& cell : row->cells)
                                        texts[cell.column] = QString::fromStdString(cell.text);
                                    texts = texts.mid(0, kLastGlimpsed.column + 1);
                                }
                            }
                            return sheets;
                        });
}

} // namespace penstock
