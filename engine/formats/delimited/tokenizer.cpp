#include "engine/formats/delimited/tokenizer.h"

#include "engine/simd/byte_lanes.h"

#include <bit>
#include <cstring>

namespace penstock {
namespace {

std::optional<RecordMarks> marksOf(const TextDialect& dialect) {
    const RecordMarks marks{dialect.columnDelimiter[0], dialect.quote[0],
                            (dialect.escape.empty() ? dialect.quote : dialect.escape)[0]};
    const auto endsLine = [](char byte) { return byte == '\r' || byte == '\n'; };
    const bool clash = marks.delimiter == marks.quote || marks.delimiter == marks.escape || endsLine(marks.delimiter) ||
                       endsLine(marks.quote) || endsLine(marks.escape);
    return clash || dialect.escape.size() > 1 ? std::nullopt : std::optional(marks);
}

} // namespace

Tokenizer::Tokenizer(const TextDialect& dialect, std::string_view text)
    : dialect_(dialect),
      begin_(text.data()),
      at_(begin_),
      end_(begin_ + text.size()),
      endsAtLineFeed_(dialect.rowDelimiter.empty() || dialect.rowDelimiter == "\n"),
      isOrdinary_(endsAtLineFeed_ && dialect.columnDelimiter.size() == 1 && dialect.quote.size() == 1),
      marks_(isOrdinary_ ? marksOf(dialect) : std::nullopt) {
    const char column = dialect.columnDelimiter[0];
    const char quote = dialect.quote[0];
    const char rowFirst = endsAtLineFeed_ ? '\r' : dialect.rowDelimiter[0];
    const char rowOther = endsAtLineFeed_ ? '\n' : rowFirst;
    const bool escapesOutside = dialect.quote.empty() && !dialect.escape.empty();
    outsideQuotes_ = {column, rowFirst, rowOther, escapesOutside ? dialect.escape[0] : column};
    insideQuotes_ = {quote, dialect.escape.empty() ? quote : dialect.escape[0], dialect.isMultiline ? quote : rowFirst,
                     dialect.isMultiline ? quote : rowOther};
}

[[gnu::always_inline]] inline const char* Tokenizer::findAny(const char* from, Needles needles) const {
    for (; end_ - from >= lanes::kWidth; from += lanes::kWidth) {
        const lanes::Bytes bytes = lanes::load(from);
        const auto equal = [&](char needle) { return lanes::equalTo(bytes, static_cast<std::uint8_t>(needle)); };
        using lanes::hn::Or;
        if (const auto hits = static_cast<unsigned>(
                lanes::bitsOf(Or(Or(Or(equal(needles[0]), equal(needles[1])), equal(needles[2])), equal(needles[3])))))
            return from + std::countr_zero(hits);
    }
    return std::find_first_of(from, end_, needles.begin(), needles.end());
}

[[gnu::always_inline]] inline bool Tokenizer::holds(const char* place, const std::string& token) const {
    return place != end_ && *place == token[0] &&
           (token.size() == 1 || (!token.empty() && std::string_view(place, end_).starts_with(token)));
}

inline std::size_t Tokenizer::rowDelimiterAt(const char* place) const {
    if (!endsAtLineFeed_)
        return holds(place, dialect_.rowDelimiter) ? dialect_.rowDelimiter.size() : 0;
    if (*place != '\r')
        return *place == '\n' ? 1 : 0;
    if (place + 1 != end_ && place[1] == '\n')
        return 2;
    return dialect_.rowDelimiter.empty() ? 1 : 0;
}

/// The size of the token that the escape character here protects, or 0.
std::size_t Tokenizer::escapedAt(const char* place, bool inQuotes) const {
    if (!holds(place, dialect_.escape))
        return 0;
    place += dialect_.escape.size();
    for (const std::string* token : {&dialect_.escape, inQuotes ? &dialect_.quote : &dialect_.columnDelimiter})
        if (holds(place, *token))
            return token->size();
    return 0;
}

/// Without a closing quote: the end of the text, or of the line where values cannot span lines.
const char* Tokenizer::closingQuote(const char* from, bool& hasEscapes) {
    const std::size_t quoteSize = dialect_.quote.size();
    while ((from = findAny(from, insideQuotes_)) != end_) {
        if (holds(from, dialect_.quote)) {
            if (!holds(from + quoteSize, dialect_.quote))
                break;
            sawDoubledQuote_ = sawDoubledQuote_ || !holds(from, dialect_.escape);
            hasEscapes = true;
            from += 2 * quoteSize;
        } else if (const std::size_t size = escapedAt(from, true)) {
            hasEscapes = true;
            from += dialect_.escape.size() + size;
        } else if (!dialect_.isMultiline && rowDelimiterAt(from) > 0) {
            break;
        } else {
            ++from;
        }
    }
    return from;
}

TextRecord Tokenizer::next(std::vector<FieldSpan>& fields) {
    TextRecord record{.maySpanLines = !dialect_.rowDelimiter.empty()};
    const Needles needles = outsideQuotes_;
    const std::size_t firstField = fields.size();
    const auto flaw = [&](TextRecord::Flaw kind) {
        if (record.flaw == TextRecord::Flaw::None) {
            record.flaw = kind;
            record.flawedField = fields.size() - firstField;
        }
    };
    for (const char* place = at_;; place += dialect_.columnDelimiter.size()) {

        const char* valueBegin = place;
        const char* quoteEnd = nullptr;
        bool hasEscapes = false;
        if (holds(place, dialect_.quote)) {
            valueBegin += dialect_.quote.size();
            bool escapesInQuotes = false;
            place = quoteEnd = closingQuote(valueBegin, escapesInQuotes);
            hasEscapes = escapesInQuotes;
            record.maySpanLines = true;
            if (holds(place, dialect_.quote))
                place += dialect_.quote.size();
            else
                flaw(TextRecord::Flaw::UnclosedQuote);
        }
        const char* const afterQuote = place;
        std::size_t rowDelimiterSize = 0;
        while ((place = findAny(place, needles)) != end_ && !holds(place, dialect_.columnDelimiter)) {
            rowDelimiterSize = rowDelimiterAt(place);
            if (rowDelimiterSize > 0)
                break;
            const std::size_t escaped = dialect_.quote.empty() ? escapedAt(place, false) : 0;
            hasEscapes = hasEscapes || escaped > 0;
            place += escaped > 0 ? dialect_.escape.size() + escaped : 1;
        }
        if (quoteEnd && place != afterQuote)
            flaw(TextRecord::Flaw::TextAfterQuote);
        fields.push_back({static_cast<std::uint32_t>(valueBegin - begin_),
                          static_cast<std::uint32_t>((quoteEnd ? quoteEnd : place) - valueBegin), quoteEnd != nullptr,
                          hasEscapes});
        if (place == end_ || rowDelimiterSize > 0) {
            record.text = {at_, place + rowDelimiterSize};
            record.isTerminated = rowDelimiterSize > 0;
            at_ = place + rowDelimiterSize;
            return record;
        }
    }
}

RecordRun Tokenizer::nextRun(std::size_t width, std::size_t most) {
    if (!marks_)
        return {};
    const std::size_t room = most * width + kSpareFieldStarts;
    fieldStarts_.resize(std::max(fieldStarts_.size(), room));
    const RegularRecords records =
        splitRegularRecords({at_, end_}, *marks_, width, std::span(fieldStarts_).first(room));
    sawDoubledQuote_ = sawDoubledQuote_ || (records.hasDoubledQuote && dialect_.escape != dialect_.quote);
    const RecordRun run(begin_, offset(), fieldStarts_.data(), records.count, width, marks_->quote);
    at_ += records.bytes;
    return run;
}

char* Tokenizer::unescape(FieldSpan field, char* output) const {
    const char* const end = begin_ + field.begin + field.size;
    for (const char* place = begin_ + field.begin; place < end;) {
        std::size_t size = 1;
        if (field.isQuoted && holds(place, dialect_.quote)) {
            size = dialect_.quote.size();
            place += size;
        } else if (const std::size_t escaped = field.hasEscapes ? escapedAt(place, field.isQuoted) : 0) {
            size = escaped;
            place += dialect_.escape.size();
        }
        output = std::copy_n(place, size, output);
        place += size;
    }
    return output;
}

QString Tokenizer::valueOf(FieldSpan field) const {
    std::string value(field.size, '\0');
    return QString::fromUtf8(value.data(), unescape(field, value.data()) - value.data());
}

std::size_t Tokenizer::lastRecordEnd() {
    if (marks_)
        at_ += measureRegularRecords({at_, end_}, *marks_);
    if (isOrdinary_)
        return lastLineEnd();
    std::size_t lastEnd = 0;
    for (std::vector<FieldSpan> fields; !atEnd(); fields.clear()) {
        lastEnd = offset();
        next(fields);
    }
    return lastEnd;
}

/// The same answer for ordinary files, from their quotes alone.
std::size_t Tokenizer::lastLineEnd() {
    const auto endsLine = [&](char byte) { return byte == '\n' || (byte == '\r' && dialect_.rowDelimiter.empty()); };
    const char* lastEnd = at_;
    for (const char* outside = at_; outside < end_;) {
        const char* quote = outside;
        while ((quote = static_cast<const char*>(std::memchr(quote, dialect_.quote[0], end_ - quote))) &&
               quote != at_ && quote[-1] != dialect_.columnDelimiter[0] && !endsLine(quote[-1]))
            ++quote;
        for (const char* place = quote ? quote : end_ - 1; place > outside; --place) {
            if (endsLine(place[-1]) && !(place[-1] == '\r' && *place == '\n')) {
                lastEnd = place;
                break;
            }
        }
        if (!quote)
            break;
        bool hasEscapes = false;
        outside = closingQuote(quote + 1, hasEscapes);
        outside += holds(outside, dialect_.quote) ? 1 : 0;
    }
    return lastEnd - begin_;
}

} // namespace penstock
