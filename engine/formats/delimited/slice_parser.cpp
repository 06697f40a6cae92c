#include "engine/formats/delimited/slice_parser.h"

#include "engine/formats/delimited/text_columns.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <ranges>

namespace penstock {
namespace {

/// Memory goes by rows and cells as much as by bytes: a refused row costs far more than its text. A slice of usual
/// rows is still one batch, since PostgreSQL is slow to start each COPY.
constexpr std::size_t kMostTextBatchRows = 16'384;
constexpr std::size_t kMostTextBatchCells = 640 << 10;
constexpr qsizetype kMostUnreadableCells = 128 << 10;
/// The text of a run of records stays in the fastest cache while its columns are gathered.
constexpr std::size_t kCellsInRun = 2048;
constexpr std::size_t kLeastRecordsInRun = 32;

/// Whether a misplaced quote may have drawn other rows into the record, so that skipping it would lose them uncounted.
bool mayHoldOtherRows(const TextRecord& record, std::string_view text, std::span<const FieldSpan> fields,
                      const TextDialect& dialect) {
    if (record.flaw == TextRecord::Flaw::None || !dialect.isMultiline)
        return false;
    return record.flaw == TextRecord::Flaw::UnclosedQuote || std::ranges::any_of(fields, [&](FieldSpan field) {
               const std::string_view value = text.substr(field.begin, field.size);
               return dialect.rowDelimiter.empty() ? countLines(value) > 0 : value.contains(dialect.rowDelimiter);
           });
}

bool isBlankField(std::string_view text, FieldSpan field) {
    return text.substr(field.begin, field.size).find_first_not_of(" \t") == std::string_view::npos;
}

Failure wrongWidth(std::size_t found, const TextLayout& layout) {
    const std::size_t expected = layout.info.columns.size();
    QString cause = Tr::tr("Fields in this row: %1. Fields in the first row: %2.").arg(found).arg(expected);
    if (expected == 1)
        cause +=
            ' ' + Tr::tr("If the file starts with a title, set Skip line count. Otherwise check the column delimiter.");
    return {.code = found > expected ? "DelimitedTextMoreColumnsThanDefined" : "DelimitedTextFewerColumnsThanDefined",
            .cause = cause};
}

class BatchParser {
public:
    BatchParser(const UnparsedText& input, const TextLayout& layout)
        : text_(input.text),
          layout_(layout),
          width_(layout.info.columns.size()),
          room_(
              std::clamp<std::size_t>(std::min(kMostTextBatchCells, text_.size() + 1) / width_, 1, kMostTextBatchRows)),
          tokenizer_(layout.dialect, text_),
          columns_(text_, tokenizer_, layout, room_),
          line_(input.line) {}

    Batch parse(UnparsedText& rest) {
        batch_.positions.reserve(room_);
        while (room_ > 0 && !tokenizer_.atEnd() && !stoppedAt_ && unreadableCells_ < kMostUnreadableCells) {
            const std::size_t most = std::min(room_, std::max(kCellsInRun / width_, kLeastRecordsInRun));
            const RecordRun run = tokenizer_.nextRun(width_, most);
            takeRun(run);
            if (run.size() < most && !tokenizer_.atEnd())
                takeRecord();
        }
        rest = {text_.substr(stoppedAt_.value_or(tokenizer_.offset())), line_};
        batch_.rows = columns_.finish();
        return std::move(batch_);
    }

    bool sawDoubledQuote() const { return tokenizer_.sawDoubledQuote(); }

private:
    void takeRun(const RecordRun& run) {
        std::size_t first = 0;
        for (std::size_t record = 0; record < run.size(); ++record, ++line_) {
            if (layout_.dialect.skipsEmptyRows && isBlank(run, record))
                columns_.add(run, std::exchange(first, record + 1), record);
            else
                batch_.positions.push_back(line_);
        }
        columns_.add(run, first, run.size());
        room_ -= run.size();
    }

    bool isBlank(const RecordRun& run, std::size_t record) const {
        return std::ranges::all_of(std::views::iota(std::size_t{0}, width_),
                                   [&](std::size_t column) { return isBlankField(text_, run.field(record, column)); });
    }

    void takeRecord() {
        fields_.clear();
        const TextRecord record = tokenizer_.next(fields_);
        const bool fits = fields_.size() == width_ && record.flaw == TextRecord::Flaw::None;
        const bool isBlank =
            (!fits || layout_.dialect.skipsEmptyRows) && isBlankRecord(text_, fields_, layout_.dialect);
        if (fits && !isBlank) {
            batch_.positions.push_back(line_);
            columns_.add(fields_);
        } else if (!isBlank && mayHoldOtherRows(record, text_, fields_, layout_.dialect)) {
            if (record.text.data() == text_.data())
                throw EngineError(joinedRows(record));
            // The rows before it go first, since one of them may be the first to fail.
            stoppedAt_ = record.text.data() - text_.data();
            return;
        } else if (!isBlank) {
            UnreadableRow& row = batch_.unreadable.emplace_back(failureOf(record));
            for (const FieldSpan field : fields_ | std::views::take(kMostUnreadableCells))
                row.values << tokenizer_.valueOf(field);
            unreadableCells_ += row.values.size();
        }
        line_ += record.maySpanLines ? linesOfRecords(record.text, layout_.dialect) : 1;
        --room_;
    }

    Failure failureOf(const TextRecord& record) const {
        Failure failure = record.flaw == TextRecord::Flaw::None ? wrongWidth(fields_.size(), layout_) : flawOf(record);
        failure.item = layout_.info.item;
        failure.position = line_;
        if (record.flaw != TextRecord::Flaw::None && record.flawedField < width_)
            failure.column = layout_.info.columns[record.flawedField].name;
        return failure;
    }

    Failure joinedRows(const TextRecord& record) const {
        Failure failure = failureOf(record);
        const std::string_view values = text_.substr(0, fields_.back().begin + fields_.back().size);
        if (record.flaw == TextRecord::Flaw::TextAfterQuote)
            failure.cause +=
                ' ' + Tr::tr("The quotes join lines %1 to %2 into one row, which is never skipped, since it may "
                             "hold others.")
                          .arg(line_)
                          .arg(line_ + countLines(values));
        return failure;
    }

    std::string_view text_;
    const TextLayout& layout_;
    std::size_t width_;
    /// For so many more records.
    std::size_t room_;
    Tokenizer tokenizer_;
    TextColumns columns_;
    std::int64_t line_;
    std::vector<FieldSpan> fields_;
    Batch batch_;
    qsizetype unreadableCells_ = 0;
    std::optional<std::size_t> stoppedAt_;
};

} // namespace

Batch parseBatch(UnparsedText& rest, const TextLayout& layout, CopyContext& context) {
    BatchParser parser(rest, layout);
    Batch batch = parser.parse(rest);
    if (parser.sawDoubledQuote())
        context.warn(Tr::tr("A quote inside a value is doubled, and is read as one quote. Data Factory would need the "
                            "dataset's escapeChar set to the quote character."));
    return batch;
}

bool isBlankRecord(std::string_view text, std::span<const FieldSpan> fields, const TextDialect& dialect) {
    return (dialect.skipsEmptyRows || (fields.size() == 1 && !fields[0].isQuoted)) &&
           std::ranges::all_of(fields, [&](FieldSpan field) { return isBlankField(text, field); });
}

std::int64_t linesOfRecords(std::string_view text, const TextDialect& dialect) {
    return countLines(text) - (dialect.rowDelimiter.ends_with('\r') && text.starts_with('\n') ? 1 : 0);
}

Failure flawOf(const TextRecord& record) {
    const QString cause = record.flaw == TextRecord::Flaw::UnclosedQuote
                              ? Tr::tr("A quote opens here and is never closed.")
                              : Tr::tr("Text follows a closing quote.");
    return {.code = "DelimitedTextBadDataDetected",
            .cause =
                cause + ' ' + Tr::tr("Check the dataset's column delimiter, quote character and escape character.")};
}

} // namespace penstock
