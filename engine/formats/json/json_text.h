#pragma once

#include "engine/formats/json/json_characters.h"
#include "engine/simd/byte_lanes.h"
#include "model/types/json_shape.h"

#include <algorithm>
#include <bit>

namespace penstock {

/// Steps over the parts of tokens in some text, and reads nothing outside it.
class JsonText {
public:
    explicit JsonText(std::string_view text) : begin_(text.data()), end_(begin_ + text.size()) {}

    const char* begin() const { return begin_; }
    const char* end() const { return end_; }
    /// Zero at the end.
    char byteAt(const char* at) const { return at != end_ ? *at : '\0'; }

    /// Up to a quote, a backslash or a control character.
    [[gnu::always_inline]] const char* skipPlainText(const char* at) const {
        const auto stopsIn = [](lanes::Bytes bytes) {
            return lanes::bitsOf(lanes::hn::Or(lanes::hn::Or(lanes::equalTo(bytes, '"'), lanes::equalTo(bytes, '\\')),
                                               lanes::within(bytes, 0, ' ' - 1)));
        };
        return skip(at, stopsIn, needsJsonEscape);
    }

    [[gnu::always_inline]] const char* skipDigits(const char* at) const {
        const auto stopsIn = [](lanes::Bytes bytes) {
            return lanes::bitsOf(lanes::within(bytes, '0', '9')) ^ ((1U << lanes::kWidth) - 1);
        };
        return skip(at, stopsIn, [](char byte) { return !isJsonDigit(byte); });
    }

    /// Over `null`, `true` or `false`. Null if none of them is there.
    const char* skipWord(const char* at, JsonKind& kind) const {
        const std::string_view rest(at, end_);
        kind = rest.starts_with("null") ? JsonKind::Null : JsonKind::Boolean;
        if (kind == JsonKind::Null || rest.starts_with("true"))
            return at + 4;
        return rest.starts_with("false") ? at + 5 : nullptr;
    }

private:
    /// Up to the first stop, or the end. The two tests agree.
    template <typename StopsIn, typename IsStop>
    [[gnu::always_inline]] const char* skip(const char* at, StopsIn stopsIn, IsStop isStop) const {
        for (; end_ - at >= lanes::kWidth; at += lanes::kWidth)
            if (const std::uint64_t stops = stopsIn(lanes::load(at)); stops != 0)
                return at + std::countr_zero(stops);
        if (end_ - begin_ < lanes::kWidth)
            return std::find_if(at, end_, isStop);
        // Nothing past the text may be read, so the last load overlaps what came before.
        const char* const last = end_ - lanes::kWidth;
        return at + std::countr_zero((stopsIn(lanes::load(last)) | (1U << lanes::kWidth)) >> (at - last));
    }

    const char* begin_;
    const char* end_;
};

} // namespace penstock
