#include "model/types/json_shape.h"

#include <array>
#include <bit>
#include <charconv>

namespace penstock {
namespace {

/// `0.digits × 10^point`, with no zero at either end of the digits.
struct SignificantDigits {
    std::string digits;
    std::int64_t point = 0;

    bool operator==(const SignificantDigits&) const = default;
};

SignificantDigits significantDigitsOf(std::string_view text) {
    SignificantDigits number;
    bool isFraction = false;
    std::size_t at = text.starts_with('-') ? 1 : 0;
    for (; at < text.size() && text[at] != 'e' && text[at] != 'E'; ++at) {
        if (text[at] == '.') {
            isFraction = true;
        } else if (text[at] == '0' && number.digits.empty()) {
            number.point -= isFraction ? 1 : 0;
        } else {
            number.digits += text[at];
            number.point += isFraction ? 0 : 1;
        }
    }
    if (number.digits.empty())
        return {};
    number.digits.erase(number.digits.find_last_not_of('0') + 1);
    if (at < text.size()) {
        // An exponent that overflows leaves this in place.
        int exponent = std::numeric_limits<int>::max();
        std::from_chars(text.data() + at + (text[at + 1] == '+' ? 2 : 1), text.data() + text.size(), exponent);
        number.point += exponent;
    }
    return number;
}

/// Whether the nearest double prints as the same number.
bool survivesAsDouble(std::string_view text, const SignificantDigits& number) {
    using Limits = std::numeric_limits<double>;
    if (number.digits.size() <= Limits::digits10 && std::abs(number.point) < -Limits::min_exponent10)
        return true;
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    std::array<char, 32> printed{};
    const char* const end = std::to_chars(printed.begin(), printed.end(), value, std::chars_format::scientific).ptr;
    return significantDigitsOf({printed.data(), end}) == number;
}

} // namespace

void JsonShape::add(JsonKind kind, std::string_view text) {
    kinds_ |= bitOf(kind);
    if (kind == JsonKind::Number)
        addNumber(text);
}

void JsonShape::addNumber(std::string_view text) {
    if (fitsInt64_) {
        std::int64_t whole = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
        fitsInt64_ = error == std::errc() && end == text.data() + text.size();
    }
    const SignificantDigits number = significantDigitsOf(text);
    fitsDouble_ = fitsDouble_ && survivesAsDouble(text, number);
    wholeDigits_ = std::max(wholeDigits_, number.point);
    scale_ = std::max(scale_, std::ssize(number.digits) - number.point);
    isWhole_ = isWhole_ && text.find_first_of(".eE") == std::string_view::npos;
}

bool JsonShape::needsJson() const {
    return has(JsonKind::Object) || has(JsonKind::Array) || std::popcount(kindsButNull()) > 1;
}

DataType JsonShape::type() const {
    if (hasOnly(JsonKind::Boolean))
        return {Interim::Boolean};
    if (!hasOnly(JsonKind::Number))
        return {};
    if (fitsInt64_)
        return {Interim::Int64};
    if (fitsDouble_ && !isWhole_)
        return {Interim::Double};
    if (wholeDigits_ + scale_ <= DataType::kMaxPrecision)
        return {Interim::Decimal, static_cast<int>(wholeDigits_ + scale_), static_cast<int>(scale_)};
    return {};
}

} // namespace penstock
