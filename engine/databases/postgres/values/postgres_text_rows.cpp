#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/values/kernel.h"
#include "model/values/date_text.h"

#include <arrow/array/array_binary.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

std::int64_t bytesIn(const arrow::Array& values) {
    return static_cast<const arrow::BinaryArray&>(values).total_values_length();
}

Converter pgHexSpeller(std::string_view prefix) {
    return [prefix](const std::shared_ptr<arrow::Array>& values) {
        constexpr std::string_view kDigits = "0123456789abcdef";
        const std::int64_t room = 2 * bytesIn(*values) + values->length() * std::ssize(prefix);
        return writeVariableWidth<std::string_view>(*values, {}, room, [&](std::string_view bytes, char*& out) {
            out = writeText(out, prefix);
            for (const unsigned char byte : bytes) {
                *out++ = kDigits[byte / 16];
                *out++ = kDigits[byte % 16];
            }
            return Verdict::Exact;
        });
    };
}

/// Such as `-1 days -02:00:00.5`: each part has its own sign.
Converted spellPgIntervals(const std::shared_ptr<arrow::Array>& values) {
    const std::int64_t room = values->length() * kLongestDateText;
    return writeVariableWidth<std::int64_t>(*values, {}, room, [](std::int64_t ticks, char*& out) {
        out = writeText(std::to_chars(out, out + kLongestDateText, ticks / kTicksPerDay).ptr, " days ");
        out = writeTimeSpan(out, ticks % kTicksPerDay);
        return Verdict::Exact;
    });
}

char* writeCopyEscaped(char* out, std::string_view text) {
    constexpr std::string_view kSpecial = "\\\t\n\r";
    constexpr std::string_view kLetters = "\\tnr";
    for (const char character : text) {
        const bool isPlain = character > '\r' && character != '\\';
        if (const std::size_t special = isPlain ? std::string_view::npos : kSpecial.find(character);
            special == std::string_view::npos) [[likely]] {
            *out++ = character;
        } else {
            *out++ = '\\';
            *out++ = kLetters[special];
        }
    }
    return out;
}

} // namespace

Converter pgSpeller(const DataType& type, PgKind kind) {
    if (type.kind == Interim::ByteArray)
        return pgHexSpeller(kind == PgKind::Varbyte ? "" : "\\x");
    if (type.kind == Interim::TimeSpan)
        return spellPgIntervals;
    DataType spelled = type;
    if (kind == PgKind::Money)
        spelled.scale = 2;
    return makeConverter(spelled, {Interim::String}, {}).value();
}

std::unique_ptr<PgRows> pgTextRows(const arrow::RecordBatch& rows, const std::vector<Converter>& spellers,
                                   PgFormat format) {
    auto encoded = std::make_unique<PgRows>();
    encoded->format = format;
    encoded->count = rows.num_rows();
    arrow::ArrayVector texts;
    std::vector<Cells<std::string_view>> cells;
    for (int column = 0; column < rows.num_columns(); ++column) {
        const arrow::Array& text = *texts.emplace_back(spellers[column](rows.column(column)).values);
        cells.emplace_back(text);
        encoded->valueBytes += bytesIn(text);
    }
    // Every byte may need an escape, and a cell takes at most three more.
    encoded->bytes = allocateBytes(2 * encoded->valueBytes + 3 * rows.num_rows() * rows.num_columns());
    char* const start = encoded->bytes->mutable_data_as<char>();
    char* out = start;
    encoded->starts.push_back(0);
    for (std::int64_t row = 0; row < rows.num_rows(); ++row) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const bool isNull = texts[column]->IsNull(row);
            if (format == PgFormat::Cells) {
                out = isNull ? out : std::ranges::copy(cells[column][row], writeText(out, "v")).out;
                *out++ = '\0';
            } else {
                out = isNull ? writeText(out, "\\N") : writeCopyEscaped(out, cells[column][row]);
                *out++ = column + 1 < cells.size() ? '\t' : '\n';
            }
        }
        encoded->starts.push_back(out - start);
    }
    return encoded;
}

} // namespace penstock
