#include "engine/detect/text_layout.h"

#include "engine/formats/delimited/slice_parser.h"

#include <QRegularExpression>
#include <map>

namespace penstock {
namespace {

struct SampledRecord {
    std::string_view text;
    std::vector<FieldSpan> fields;
    bool isFlawed = false;
};

/// One way to read the text.
struct Reading {
    TextDialect dialect;
    std::vector<SampledRecord> records;
    std::size_t width = 0;
    std::int64_t fittingRecords = 0;

    bool fits(const SampledRecord& record) const { return !record.isFlawed && record.fields.size() == width; }

    std::ptrdiff_t quotedRecords() const {
        return std::ranges::count_if(records, [](const SampledRecord& record) {
            return !record.isFlawed && std::ranges::any_of(record.fields, [](auto field) { return field.isQuoted; });
        });
    }

    /// A delimiter that splits under half of the records is more likely part of the values. Values hold commas more
    /// often than semicolons, and those more often than tabs.
    auto merit() const {
        const bool splits = width > 1 && 2 * fittingRecords >= std::ssize(records);
        const auto first = std::ranges::find_if(records, [&](const SampledRecord& record) { return fits(record); });
        const int rarity = dialect.columnDelimiter == "\t" ? 2 : dialect.columnDelimiter == ";" ? 1 : 0;
        return std::tuple(splits, fittingRecords, records.begin() - first, quotedRecords(), splits ? rarity : 0, width);
    }
};

Reading readAs(TextDialect dialect, std::string_view text, bool isWholeFile) {
    Reading reading{std::move(dialect)};
    Tokenizer tokenizer(reading.dialect, text);
    std::map<std::size_t, std::int64_t> widths;
    for (std::vector<FieldSpan> fields; !tokenizer.atEnd(); fields.clear()) {
        const TextRecord record = tokenizer.next(fields);
        if (isBlankRecord(text, fields, reading.dialect) || (tokenizer.atEnd() && !isWholeFile))
            continue;
        const bool isFlawed = record.flaw != TextRecord::Flaw::None;
        reading.records.push_back({record.text, fields, isFlawed});
        widths[fields.size()] += isFlawed ? 0 : 1;
    }
    for (const auto& [width, count] : widths) {
        if (count >= reading.fittingRecords) {
            reading.width = width;
            reading.fittingRecords = count;
        }
    }
    return reading;
}

Reading bestWithQuote(const char* quote, std::string_view text, bool isWholeFile) {
    std::optional<Reading> best;
    for (const char* delimiter : {",", ";", "\t", "|"}) {
        for (const char* escape : {quote, "\\"}) {
            Reading reading =
                readAs({.columnDelimiter = delimiter, .quote = quote, .escape = escape, .skipsEmptyRows = true}, text,
                       isWholeFile);
            if (!best || reading.merit() > best->merit())
                best = std::move(reading);
        }
    }
    return *std::move(best);
}

/// One name above rows such as `1,5`.
bool isColumnOfDecimals(const Reading& reading) {
    static const QRegularExpression decimal(R"(^-?[\d.]+(,\d+)?\s*$)");
    return reading.width == 2 && reading.records.front().fields.size() == 1 &&
           std::ranges::all_of(std::span(reading.records).subspan(1), [](const SampledRecord& record) {
               return QString::fromUtf8(record.text).contains(decimal);
           });
}

Reading bestReading(std::string_view text, bool isWholeFile) {
    Reading usual = bestWithQuote("\"", text, isWholeFile);
    if (isColumnOfDecimals(usual)) {
        usual.dialect.columnDelimiter = ";";
        return readAs(usual.dialect, text, isWholeFile);
    }
    if (usual.quotedRecords() > 0)
        return usual;
    // Apostrophes are common in values.
    Reading single = bestWithQuote("'", text, isWholeFile);
    const bool isQuoted =
        single.fittingRecords > usual.fittingRecords || 2 * single.quotedRecords() > std::ssize(single.records);
    return isQuoted && single.merit() > usual.merit() ? single : usual;
}

/// A title is narrower than the table, or fills one cell of its row. A full row must follow, so that sparse rows of
/// a file without a header are kept.
std::size_t countTitles(const Reading& reading, bool keepsSparseRows) {
    const auto filled = [](const SampledRecord& record) {
        return std::ranges::count_if(record.fields, [](FieldSpan field) { return field.size > 0; });
    };
    const std::ptrdiff_t mostFilled = std::max<std::ptrdiff_t>(1, reading.width / 3);
    const auto isTitle = [&](const SampledRecord& record) {
        return reading.width > 1 &&
               (record.fields.size() < reading.width || (!keepsSparseRows && filled(record) <= mostFilled)) &&
               2 * filled(record) <= static_cast<std::ptrdiff_t>(reading.width) + 1;
    };
    const auto header = std::ranges::find_if_not(reading.records, isTitle);
    const bool isFull = header != reading.records.end() && reading.fits(*header) &&
                        filled(*header) + 1 >= static_cast<std::ptrdiff_t>(reading.width);
    return isFull ? header - reading.records.begin() : 0;
}

/// As `skipLineCount` counts them.
std::int64_t linesToSkip(TextDialect dialect, std::string_view text) {
    dialect.quote = dialect.escape = {};
    return std::ssize(readAs(std::move(dialect), text, true).records);
}

} // namespace

TextSample detectLayout(std::string_view text, bool isWholeFile, bool keepsSparseRows) {
    Reading reading = bestReading(text, isWholeFile);
    TextSample sample{.dialect = reading.dialect, .isWhole = isWholeFile};
    if (reading.records.empty())
        return sample;
    const std::size_t titles = countTitles(reading, keepsSparseRows);
    const SampledRecord& first = reading.records[titles];
    reading.width = first.fields.size();
    sample.dialect.skippedLines = linesToSkip(reading.dialect, {text.begin(), first.text.begin()});

    const Tokenizer values(reading.dialect, text);
    for (const SampledRecord& record : reading.records) {
        if (&record < &first) {
            sample.titles << values.valueOf(record.fields.front());
        } else if (&record == &first || reading.fits(record)) {
            QStringList& row = sample.rows.emplace_back();
            for (const FieldSpan field : record.fields)
                row << values.valueOf(field);
        }
    }
    return sample;
}

} // namespace penstock
