#include "engine/cluster/text_ranges.h"

#include "engine/cluster/narrowed_part.h"
#include "engine/formats/byte_input.h"
#include "engine/formats/delimited/delimited_part.h"
#include "engine/formats/delimited/longest_record.h"
#include "engine/formats/delimited/tokenizer.h"
#include "engine/support/error.h"

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>

namespace penstock {
namespace {

constexpr std::int64_t kSearchedBytes = 64 << 10;

std::shared_ptr<arrow::Buffer> bytesBetween(const SourceFile& file, std::int64_t begin, std::int64_t end) {
    return unwrap(file.content->ReadAt(begin, std::min(end, file.size) - begin), file.item);
}

std::string_view lineEndOf(const TextDialect& dialect) {
    return dialect.rowDelimiter == "\r\n" ? "\r\n" : "\n";
}

bool endsRecordsAtLines(const TextDialect& dialect) {
    return (dialect.rowDelimiter.empty() || dialect.rowDelimiter == lineEndOf(dialect)) &&
           (dialect.columnDelimiter + dialect.quote + dialect.escape).find_first_of("\r\n") == std::string::npos;
}

/// The first place from `offset` on that follows a line end, or else the end of the file. Absent if that is too far.
std::optional<std::int64_t> lineStartFrom(const SourceFile& file, std::string_view lineEnd, std::int64_t offset) {
    const std::int64_t first = std::max<std::int64_t>(offset - std::ssize(lineEnd), 0);
    for (std::int64_t at = first; at - first <= kLongestRecord; at += kSearchedBytes) {
        if (at >= file.size)
            return file.size;
        const auto bytes = bytesBetween(file, at, at + kSearchedBytes + 1);
        if (const std::size_t found = std::string_view(*bytes).find(lineEnd); found != std::string_view::npos)
            return at + static_cast<std::int64_t>(found + lineEnd.size());
    }
    return std::nullopt;
}

std::int64_t offsetOfLine(const SourceFile& file, std::int64_t line) {
    if (line == 1)
        return startOf(file, kUtf8ByteOrderMark.size()) == kUtf8ByteOrderMark ? std::ssize(kUtf8ByteOrderMark) : 0;
    for (std::int64_t at = 0; at < file.size; at += kSearchedBytes) {
        const auto bytes = bytesBetween(file, at, at + kSearchedBytes + 1);
        const std::string_view text(*bytes);
        for (std::int64_t index = 0; index < std::min(kSearchedBytes, std::ssize(text)); ++index) {
            if (text[index] == '\n' || (text[index] == '\r' && !text.substr(index).starts_with("\r\n")))
                --line;
            if (line == 1)
                return at + index + 1;
        }
    }
    return file.size;
}

class TextRangePart : public NarrowedPart {
public:
    TextRangePart(std::unique_ptr<Part> whole, SourceFile file, TextDialect dialect, const TextRange& range,
                  CopyContext& context)
        : NarrowedPart(std::move(whole)),
          file_(std::move(file)),
          dialect_(std::move(dialect)),
          rest_(range),
          context_(context) {}

    std::optional<Slice> nextSlice() override {
        if (rest_.begin == rest_.end)
            return std::nullopt;
        for (std::int64_t size = kTextSliceBytes; size <= 2 * kLongestRecord; size *= 2) {
            const std::int64_t end = std::min(rest_.begin + size, rest_.end);
            const auto bytes = bytesBetween(file_, rest_.begin, end);
            const std::string_view text(*bytes);
            const std::size_t records = end == rest_.end ? text.size() : Tokenizer(dialect_, text).lastRecordEnd();
            if (records > 0)
                return take(arrow::SliceBuffer(bytes, 0, static_cast<std::int64_t>(records)));
        }
        throw recordTooLong(file_.item, rest_.firstLine);
    }

private:
    Slice take(const std::shared_ptr<arrow::Buffer>& records) {
        Slice slice{.begin = rest_.begin,
                    .end = rest_.begin + records->size(),
                    .firstPosition = rest_.firstLine,
                    .bytes = records};
        rest_.begin = slice.end;
        rest_.firstLine += countLines(std::string_view(*records));
        context_.addBytesRead(records->size());
        return slice;
    }

    SourceFile file_;
    TextDialect dialect_;
    TextRange rest_;
    CopyContext& context_;
};

} // namespace

std::vector<TextRange> stretchesOf(const SourceFile& file, Part& part, const TextDialect& dialect, std::int64_t bytes) {
    if (file.packing.isPacked() || !dialect.encoding.isUtf8 || !endsRecordsAtLines(dialect) ||
        part.info().columns.empty())
        return {};
    part.select({});
    const std::optional<Slice> first = part.nextSlice();
    if (!first || !std::string_view(*first->bytes).contains(lineEndOf(dialect)))
        return {};
    const std::int64_t begin = offsetOfLine(file, first->firstPosition);
    const std::int64_t size = file.size - begin;
    const std::int64_t count = (size + bytes - 1) / bytes;
    std::vector<TextRange> stretches;
    stretches.reserve(count);
    for (std::int64_t index = 0; index < count; ++index)
        stretches.push_back(
            {begin + size * index / count, begin + size * (index + 1) / count, index == 0 ? first->firstPosition : 0});
    return stretches;
}

StretchScan scanStretch(const SourceFile& file, const TextDialect& dialect, const TextRange& stretch) {
    StretchScan scan{.readings = {{{.endsInQuotes = false}, {.endsInQuotes = true}}}};
    const std::string_view lineEnd = lineEndOf(dialect);
    std::optional<std::int64_t> at =
        stretch.firstLine > 0 ? stretch.begin : lineStartFrom(file, lineEnd, stretch.begin);
    while (at && *at < stretch.end) {
        const std::int64_t begin = *at;
        at = lineStartFrom(file, lineEnd, std::min(begin + kTextSliceBytes, stretch.end));
        if (!at)
            break;
        const auto bytes = bytesBetween(file, begin, *at);
        const std::string_view lines(*bytes);
        // The quote puts the tokenizer inside one, and it counts a record as whole only if something follows.
        const std::string framed = dialect.quote + std::string(lines) + ' ';
        for (StretchScan::Reading& reading : scan.readings) {
            const std::size_t opening = reading.endsInQuotes ? dialect.quote.size() : 0;
            const std::size_t end =
                Tokenizer(dialect, std::string_view(framed).substr(dialect.quote.size() - opening)).lastRecordEnd();
            reading.endsInQuotes = end != opening + lines.size();
            if (end == 0)
                continue;
            reading.lastRecordEnd = begin + static_cast<std::int64_t>(end - opening);
            reading.linesBefore = scan.lines + countLines(lines.substr(0, end - opening));
        }
        scan.lines += countLines(lines);
    }
    scan.hasEndlessLine = !at;
    return scan;
}

std::vector<TextRange> chainScans(const TextRange& rows, std::span<const StretchScan> scans) {
    if (std::ranges::any_of(scans, &StretchScan::hasEndlessLine))
        return {};
    std::vector<TextRange> ranges{rows};
    std::int64_t line = rows.firstLine;
    bool isInQuotes = false;
    // The last range takes all that is left, whether or not a line end closes it.
    for (const StretchScan& scan : scans.first(scans.size() - 1)) {
        const StretchScan::Reading& reading = scan.readings[isInQuotes ? 1 : 0];
        if (reading.lastRecordEnd > 0 && reading.lastRecordEnd < rows.end) {
            ranges.back().end = reading.lastRecordEnd;
            ranges.push_back({reading.lastRecordEnd, rows.end, line + reading.linesBefore});
        }
        line += scan.lines;
        isInQuotes = reading.endsInQuotes;
    }
    return ranges;
}

std::unique_ptr<Part> partInRange(std::unique_ptr<Part> whole, SourceFile file, TextDialect dialect,
                                  const TextRange& range, CopyContext& context) {
    return std::make_unique<TextRangePart>(std::move(whole), std::move(file), std::move(dialect), range, context);
}

} // namespace penstock
