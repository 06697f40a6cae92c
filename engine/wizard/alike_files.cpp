#include "engine/wizard/alike_files.h"

#include "engine/detect/misfits.h"
#include "engine/formats/excel/workbook.h"
#include "engine/stores/file_source.h"
#include "engine/values/converter.h"
#include "engine/wizard/text_columns.h"
#include "model/support/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace penstock {
namespace {

QStringList sheetNamesOf(LoosePlace place, const QString& path, CopyContext& context) {
    QStringList names;
    place.dataset["location"]["fileName"] = QFileInfo(path).fileName();
    place.asSource([&](const Endpoint& source) {
        const std::shared_ptr<Workbook> workbook = openWorkbook(firstFileOf(source, context), context);
        std::ranges::transform(workbook->sheets(), std::back_inserter(names), &SheetEntry::name);
    });
    return names;
}

/// All that one copy cannot have two of. A range only spans the columns, which are compared by name.
Json fixedLayoutOf(const LoosePlace& place) {
    Json layout = place.dataset;
    for (const char* key : {"location", "sheetName", "range", "penstock"})
        layout.erase(key);
    QStringList columns;
    for (const ColumnMapping& mapping : place.mappings)
        columns << mapping.sink.name.toLower();
    columns.sort();
    return Json::array({layout, jsonAt(place.side, "/formatSettings/skipLineCount"), columns});
}

/// What one file needs mended or skipped does no harm to the others.
void adoptLeniency(LoosePlace& place, const LoosePlace& other) {
    for (const auto& [key, value] : jsonAt(other.dataset, "/penstock").items())
        if (value == true)
            place.dataset["penstock"][key] = true;
    if (jsonAt(other.side, "/formatSettings/penstock/skipEmptyRows") == true)
        place.side["formatSettings"]["penstock"]["skipEmptyRows"] = true;
}

/// A column as it was detected in one file.
struct ColumnInFile {
    const LoosePlace* file = nullptr;
    MappedColumn column;

    DataType type() const { return column.type.value_or(DataType()); }

    /// Whether each value, read as `other` is, converts and means what it did.
    bool canBeReadLike(const ColumnInFile& other, CopyContext& context) const {
        if (type() == other.type() && column.culture == other.column.culture)
            return true;
        return file->kind->isDetectable && keepsMeaningAs(other) && convertsTo(other, context);
    }

    bool keepsMeaningAs(const ColumnInFile& other) const {
        const Interim from = type().kind;
        const Interim to = other.type().kind;
        if (from == Interim::String)
            return true;
        if (!column.culture.isEmpty() && column.culture != other.column.culture)
            return false;
        if (!isNumber(from))
            return from == to || (from == Interim::Date && to == Interim::DateTime);
        return isNumber(to) &&
               (isInteger(from) || decimalPointIn(column.culture) == decimalPointIn(other.column.culture));
    }

    bool convertsTo(const ColumnInFile& other, CopyContext& context) const {
        bool converts = false;
        file->asSource([&](const Endpoint& source) {
            const std::unique_ptr<Part> part = formatOf(source).open(source, firstFileOf(source, context), context);
            const QStringList names = namesOf(part->info().columns);
            const qsizetype index = column.ordinal ? *column.ordinal - 1 : names.indexOf(column.name);
            if (index < 0 || index >= names.size())
                return;
            std::vector<DetectedType> types(names.size());
            types[index] = {.type = other.type(), .culture = other.column.culture};
            converts = findMisfits(*part, types, decimalPointIn(other.column.culture)).rows.empty();
        });
        return converts;
    }
};

/// Gives it the first type, of those that its column has in any file, that all of them bear out. False if the column
/// has to be text for want of one.
bool settleType(ColumnMapping& mapping, const std::vector<LoosePlace>& files, CopyContext& context) {
    std::vector<ColumnInFile> found;
    for (const LoosePlace& file : files)
        for (const ColumnMapping& own : file.mappings)
            if (own.sink.name.compare(mapping.sink.name, Qt::CaseInsensitive) == 0)
                found.push_back({&file, own.source});
    std::vector<std::pair<DataType, QString>> tried;
    for (const ColumnInFile& candidate : found) {
        const std::pair reading(candidate.type(), candidate.column.culture);
        if (reading.first.kind == Interim::String || std::ranges::contains(tried, reading))
            continue;
        tried.push_back(reading);
        if (std::ranges::all_of(found,
                                [&](const ColumnInFile& one) { return one.canBeReadLike(candidate, context); })) {
            mapping.source.type = mapping.sink.type = reading.first;
            mapping.source.culture = reading.second;
            return true;
        }
    }
    if (tried.empty())
        return true;
    mapping.source.type = mapping.sink.type = DataType();
    mapping.source.culture.clear();
    return false;
}

} // namespace

QString wildcardFor(const QString& path) {
    const Packing packing = packingNamedBy(path);
    return "*." + QFileInfo(path).fileName().section('.', packing.isPacked() && !packing.isArchive() ? -2 : -1);
}

CopyItems foldersOf(const CopyItems& files) {
    CopyItems folders;
    for (CopyItem file : files) {
        file.wildcard = wildcardFor(file.name);
        bool isCovered = false;
        for (CopyItem& folder : folders) {
            // Each chosen sheet of the first workbook is a table of its own.
            if (folder.name == file.name || folder.wildcard != file.wildcard ||
                folder.name.section('/', 0, -2) != file.name.section('/', 0, -2))
                continue;
            isCovered = true;
            if (!folder.alikeFiles.contains(file.name))
                folder.alikeFiles << file.name;
        }
        if (!isCovered)
            folders.push_back(std::move(file));
    }
    return folders;
}

QString sharedNameOf(const CopyItem& item) {
    static const QRegularExpression partOfWord(R"(\p{L}+$)");
    static const QRegularExpression numbering(R"(\P{L}+$)");
    const auto stemOf = [&](const QString& path) {
        return QFileInfo(path).fileName().chopped(item.wildcard.size() - 1);
    };
    QString shared = stemOf(item.name);
    for (const QString& path : item.alikeFiles) {
        const QString other = stemOf(path);
        const QString before = shared;
        while (!other.startsWith(shared))
            shared.chop(1);
        if (shared != before && before[shared.size()].isLetter())
            shared.remove(partOfWord);
    }
    shared.remove(numbering);
    if (shared.isEmpty())
        shared = (item.sourceRoot + '/' + item.name).section('/', -2, -2, QString::SectionSkipEmpty);
    return shared.isEmpty() ? stemOf(item.name) : shared;
}

void suitAlikeFiles(LoosePlace& place, CopyItem& item, const DetectionOptions& options, std::stop_token stop) {
    CopyContext context(std::move(stop));
    const bool hasSheets = place.kind->hasSheets;
    const QString sheet = textAt(place.dataset, "/sheetName");
    const qsizetype sheetIndex = hasSheets ? sheetNamesOf(place, item.name, context).indexOf(sheet) : 0;
    std::vector<LoosePlace> files{place};
    std::map<QString, QString> whyText;
    for (const QString& path : item.alikeFiles) {
        const QStringList sheets = hasSheets ? sheetNamesOf(place, path, context) : QStringList();
        if (hasSheets && (sheetIndex >= sheets.size() || (sheets.contains(sheet) && sheets[sheetIndex] != sheet))) {
            item.unlikeFiles << path;
            continue;
        }
        CopyContext ofFile(context.stop());
        LoosePlace other = fileSourceOn(*place.home, place.connection, place.service.type, path,
                                        sheets.value(sheetIndex), options, ofFile);
        for (const QString& warning : ofFile.warnings())
            whyText.try_emplace(textColumnNamedIn(warning, other.mappings).toLower(), path + ": " + warning);
        // An empty file has no layout to differ in.
        if (!other.mappings.empty() && fixedLayoutOf(other) != fixedLayoutOf(place))
            item.unlikeFiles << path;
        adoptLeniency(place, other);
        files.push_back(std::move(other));
    }
    for (ColumnMapping& mapping : place.mappings) {
        if (settleType(mapping, files, context))
            continue;
        const QString& name = mapping.sink.name;
        const auto why = whyText.find(name.toLower());
        item.guesses.push_back(
            {why != whyText.end()
                 ? why->second
                 : Tr::tr("The column %1 stays text, because its type differs between the files.").arg(name),
             name});
    }
    if (hasSheets) {
        // Next month's sheet may have next month's name, and a stray space in its header.
        place.dataset.erase("sheetName");
        place.dataset["sheetIndex"] = sheetIndex;
        place.dataset["penstock"]["mendHeader"] = true;
    }
}

} // namespace penstock
