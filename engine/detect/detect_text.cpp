#include "engine/detect/detect_text.h"

#include "engine/detect/table_sample.h"
#include "engine/detect/text_layout.h"
#include "engine/formats/delimited/delimited_part.h"
#include "engine/formats/excel/titles_and_totals.h"
#include "engine/formats/text_input.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr std::int64_t kDetectionBytes = 1 << 20;
constexpr std::size_t kPreviewedTextRows = 2000;

/// Above rows of data, a sparse row is more data.
TextSample sampleOf(const SourceFile& file, const TextEncoding& encoding, const DetectionOptions& options,
                    CopyContext& context) {
    TextInput input(file, encoding, context);
    arrow::BufferBuilder text;
    input.appendTo(text, kDetectionBytes, 1);
    TextSample sample = detectLayout(textOf(text), input.atEnd(), false);
    if (!sample.titles.isEmpty() && !TableSample(sample.rows, options, {sample.dialect.columnDelimiter}).hasHeader())
        sample = detectLayout(textOf(text), input.atEnd(), true);
    if (!options.readsWholeFile && sample.rows.size() > kPreviewedTextRows) {
        sample.rows.resize(kPreviewedTextRows);
        sample.isWhole = false;
    }
    sample.dialect.encoding = encoding;
    // The reader refuses too many columns, and must do so before each is given a type.
    if (constexpr qsizetype kWideTable = 1000; !sample.rows.empty() && sample.rows.front().size() > kWideTable) {
        CopyContext uncounted(context.stop());
        openDelimited(sample.dialect, file, uncounted);
    }
    return sample;
}

struct WholeText {
    /// Not every line below the header is a row.
    bool mayHaveEmptyRows = true;
    QStringList lastRow;
};

WholeText addLaterMisfits(TableSample& table, TextDialect dialect, const SourceFile& file, const CopyContext& context) {
    dialect.skipsEmptyRows = dialect.mendsHeader = true;
    dialect.hasHeader = table.hasHeader();
    WholeText whole;
    table.addMisfits([&](const std::vector<DetectedType>& types) {
        CopyContext uncounted(context.stop());
        const std::int64_t linesAbove = dialect.skippedLines + (dialect.hasHeader ? 1 : 0);
        std::int64_t lines = linesAbove;
        const Misfits misfits =
            findMisfits(*openDelimited(dialect, file, uncounted), types, '.', [&](const Slice& slice) {
                const std::string_view text(*slice.bytes);
                lines =
                    slice.firstPosition + countLines(text.substr(0, text.size() - (text.ends_with("\r\n") ? 2 : 1)));
            });
        whole = {lines != linesAbove + misfits.rowsRead, misfits.lastRow};
        return misfits.rows;
    });
    return whole;
}

SheetRow asSheetRow(const QStringList& values) {
    SheetRow row;
    for (int column = 0; column < values.size(); ++column)
        if (!values[column].isEmpty())
            row.cells.push_back({column, values[column].toStdString()});
    return row;
}

/// `last` is empty unless the whole file was read. Sums only show in a file that the sample holds whole.
bool mayEndInTotals(const TextSample& sample, const QStringList& last) {
    if (!sample.isWhole && last.isEmpty())
        return false;
    TotalsFinder finder;
    SheetRow latest;
    const auto take = [&](const QStringList& values) {
        SheetRow row = asSheetRow(values);
        if (row.cells.empty())
            return;
        if (!latest.cells.empty())
            finder.add(latest);
        latest = std::move(row);
    };
    std::ranges::for_each(sample.rows, take);
    if (!sample.isWhole)
        take(last);
    return finder.judge(latest) != Totals::No;
}

} // namespace

DetectedLayout detectText(const SourceFile& file, const DetectionOptions& options, CopyContext& context) {
    const QString encoding = options.encoding.isEmpty() ? markedEncoding(startOf(file, 4)) : options.encoding;
    const Json encoded = encoding.isEmpty() ? Json::object() : Json{{"encodingName", encoding}};
    const TextSample sample = sampleOf(file, encodingOf(Settings(encoded, {})), options, context);
    if (sample.rows.empty())
        return {encoded};

    const TextDialect& dialect = sample.dialect;
    TableSample table(sample.rows, options, {dialect.columnDelimiter});
    const WholeText whole = options.readsWholeFile ? addLaterMisfits(table, dialect, file, context) : WholeText();
    DetectedLayout detected = table.layout(context);
    for (const QString& title : sample.titles)
        warnOfTitle(title, context);
    if (mayEndInTotals(sample, whole.lastRow))
        warnOfPossibleTotals(file.item, context);
    if (const QStringList later = sample.rows.front().mid(1);
        !later.isEmpty() && std::ranges::all_of(later, [](const QString& value) { return value.startsWith(' '); }))
        context.warn(Tr::tr("A space follows each delimiter. It is kept as part of text values."));

    detected.dataset.update(encoded);
    detected.dataset.update(
        {{"columnDelimiter", dialect.columnDelimiter}, {"quoteChar", dialect.quote}, {"escapeChar", dialect.escape}});
    detected.source["formatSettings"] = {{"skipLineCount", dialect.skippedLines},
                                         {"penstock", {{"skipEmptyRows", whole.mayHaveEmptyRows}}}};
    return detected;
}

} // namespace penstock
