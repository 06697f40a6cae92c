#include "engine/formats/json/json_extent.h"

#include "engine/formats/json/json_characters.h"
#include "engine/simd/byte_lanes.h"
#include "model/support/json.h"

#include <algorithm>
#include <array>
#include <bit>

namespace penstock {
namespace {

constexpr std::size_t kMarkedBytes = 64;

/// A bit for each byte of a block.
struct JsonMarks {
    std::uint64_t quotes = 0;
    /// Brackets, backslashes and line ends, with the few others that lie between those.
    std::uint64_t stops = 0;
};

JsonMarks marksOf(std::string_view text) {
    std::array<char, kMarkedBytes> padded;
    const char* block = text.data();
    if (text.size() < kMarkedBytes) {
        std::fill(std::ranges::copy(text, padded.begin()).out, padded.end(), ' ');
        block = padded.data();
    }
    JsonMarks marks;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < kMarkedBytes; at += lanes::kWidth) {
        const lanes::Bytes bytes = lanes::load(block + at);
        // One bit turns [ \ ] into { | }.
        const lanes::Bytes folded = lanes::hn::Or(bytes, lanes::each('{' - '['));
        marks.quotes |= lanes::bitsOf(lanes::equalTo(bytes, '"')) << at;
        marks.stops |= lanes::bitsOf(lanes::hn::Or(lanes::within(folded, '{', '}'), lanes::within(bytes, '\n', '\r')))
                       << at;
    }
    return marks;
}

/// The bits from each opening quote up to, but without, its closing one.
std::uint64_t betweenQuotes(std::uint64_t quotes) {
#pragma GCC unroll 6
    for (std::size_t shift = 1; shift < kMarkedBytes; shift *= 2)
        quotes ^= quotes << shift;
    return quotes;
}

} // namespace

JsonExtent extentOfValue(std::string_view text, int depth, bool stopsAtLineEnd) {
    const char first = text.empty() ? '{' : text.front();
    if (depth == 0 && first != '{' && first != '[' && first != '"')
        return {text.find_first_of(",]} \t\r\n", 1), true};
    const bool isString = depth == 0 && first == '"';
    const auto byteAt = [&](std::size_t at) { return at < text.size() ? text[at] : '\0'; };
    std::int64_t lineEnds = 0;
    bool startsInString = false;
    for (std::size_t block = 0, nextBlock = 0; block < text.size(); block = nextBlock) {
        nextBlock = block + kMarkedBytes;
        const JsonMarks marks = marksOf({text.data() + block, text.size() - block});
        const std::uint64_t inString = betweenQuotes(marks.quotes ^ (startsInString ? 1 : 0));
        startsInString = (inString >> (kMarkedBytes - 1)) != 0;
        for (std::uint64_t stops = marks.stops | (isString ? marks.quotes : 0); stops != 0; stops &= stops - 1) {
            const int bit = std::countr_zero(stops);
            const std::size_t at = block + bit;
            const char byte = text[at];
            if (((inString >> bit) & 1) != 0) {
                if (isJsonLineEnd(byte))
                    return {at + 1, false, lineEnds + 1};
                if (byte == '\\' && (byteAt(at + 1) == '"' || byteAt(at + 1) == '\\')) {
                    // The marks know nothing of escapes, so they are made anew after this one.
                    nextBlock = at + 2;
                    startsInString = true;
                    break;
                }
            } else if (byte == '{' || byte == '[') {
                ++depth;
                if (depth > kDeepestJson)
                    return {at + 1, false, lineEnds};
            } else if (byte == '}' || byte == ']' || byte == '"') {
                --depth;
                if (depth <= 0)
                    return {at + 1, true, lineEnds};
            } else if (isJsonLineEnd(byte)) {
                if (stopsAtLineEnd)
                    return {at};
                lineEnds += byte == '\n' || byteAt(at + 1) != '\n' ? 1 : 0;
            }
        }
    }
    return {.lineEnds = lineEnds};
}

} // namespace penstock
