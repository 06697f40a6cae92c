#include "engine/formats/json/json_tape.h"

#include "engine/formats/json/json_characters.h"
#include "engine/simd/scan_text.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

void appendAsUtf8(std::string& output, char32_t character) {
    if (character < 0x80) {
        output += static_cast<char>(character);
        return;
    }
    const int continuations = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    output += static_cast<char>((0xff80 >> continuations) | (character >> (6 * continuations)));
    for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6)
        output += static_cast<char>(0x80 | ((character >> shift) & 0x3f));
}

} // namespace

std::optional<std::string_view> JsonTape::unescaped(std::string_view text, std::string& scratch) {
    scratch.clear();
    for (std::size_t escape = text.find('\\'); escape != std::string_view::npos; escape = text.find('\\')) {
        scratch += text.substr(0, escape);
        text.remove_prefix(escape);
        const std::optional<char16_t> unit = escapedUnit(text);
        if (!unit) {
            scratch += kJsonEscapedCharacters[kJsonEscapeLetters.find(text[1])];
            text.remove_prefix(2);
        } else if (!QChar::isSurrogate(*unit)) {
            appendAsUtf8(scratch, *unit);
            text.remove_prefix(kJsonUnitEscapeSize);
        } else {
            const char16_t low = escapedUnit(text.substr(kJsonUnitEscapeSize)).value_or(0);
            if (!QChar::isHighSurrogate(*unit) || !QChar::isLowSurrogate(low))
                return std::nullopt;
            appendAsUtf8(scratch, QChar::surrogateToUcs4(*unit, low));
            text.remove_prefix(2 * kJsonUnitEscapeSize);
        }
    }
    return scratch += text;
}

std::string_view JsonTape::compacted(std::string_view text, std::string& scratch) {
    scratch.clear();
    bool isInString = false;
    bool isEscaped = false;
    for (const char byte : text) {
        if (isInString || !isJsonSpace(byte))
            scratch += byte;
        isInString = isInString != (byte == '"' && !isEscaped);
        isEscaped = byte == '\\' && !isEscaped;
    }
    return scratch;
}

Failure failureOf(const JsonFault& fault, std::string_view text, std::int64_t firstLine, const PathSteps& outer) {
    constexpr std::size_t kMostStepsShown = 16;
    PathSteps path = outer + fault.path;
    path.resize(std::min(path.size(), kMostStepsShown));
    const QString rest = excerptOf(text.substr(fault.offset));
    return {.code = "JsonInvalidDataFormat",
            .cause = Tr::tr("This is not valid JSON. %1").arg(fault.cause),
            .position = firstLine + countLines(text.substr(0, fault.offset)),
            .column = path.empty() ? QString() : pathLabel(path),
            .value = rest.isEmpty() ? std::nullopt : std::optional(rest)};
}

QString excerptOf(std::string_view text) {
    constexpr std::size_t kLongestExcerpt = 30;
    const std::string_view start = text.substr(0, 4 * kLongestExcerpt);
    const QString line = QString::fromUtf8(start.substr(0, start.find_first_of("\r\n")));
    return std::cmp_greater(line.size(), kLongestExcerpt) ? line.left(kLongestExcerpt) + "…" : line;
}

void appendJsonString(std::string& output, std::string_view text) {
    output += '"';
    while (true) {
        const std::size_t plain = std::ranges::find_if(text, needsJsonEscape) - text.begin();
        output += text.substr(0, plain);
        if (plain == text.size())
            break;
        constexpr std::string_view kHexDigits = "0123456789abcdef";
        const char byte = text[plain];
        if (const std::size_t letter = kJsonEscapedCharacters.find(byte); letter != std::string_view::npos)
            output += {'\\', kJsonEscapeLetters[letter]};
        else
            output += {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]};
        text.remove_prefix(plain + 1);
    }
    output += '"';
}

} // namespace penstock
