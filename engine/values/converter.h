#pragma once

#include "engine/values/storage.h"
#include "model/fields/settings.h"

#include <expected>
#include <functional>

namespace penstock {

/// ADF's `typeConversionSettings`. An empty format or culture means the invariant spelling.
struct ConversionOptions {
    bool allowDataTruncation = true;
    bool treatBooleanAsNumber = false;
    QString dateFormat;
    QString timeFormat;
    QString dateTimeFormat;
    QString dateTimeOffsetFormat;
    QString timeSpanFormat;
    QString culture;
};

ConversionOptions readConversionOptions(const Settings& translator);

/// Reports formats and cultures that cannot be used.
Problems checkConversionOptions(const Settings& translator);

/// The options with one mapping's own `format` and `culture` in place, where those are not empty.
ConversionOptions withColumnFormat(ConversionOptions options, const QString& format, const QString& culture);

/// A culture that is unknown has the invariant one.
char decimalPointIn(const QString& culture);

struct CellFailure {
    std::int64_t row = 0;
    /// A sentence such as "It is not a whole number." The caller adds the place and the value.
    QString cause;
};

struct Converted {
    /// As long as the input, with NULL in each failed row.
    std::shared_ptr<arrow::Array> values;
    /// Both in row order. Without `allowDataTruncation`, a lossy value is a failure.
    std::vector<CellFailure> failures;
    std::vector<std::int64_t> lossyRows;
};

/// Converts whole arrays. Several threads may call one converter at once.
using Converter = std::function<Converted(const std::shared_ptr<arrow::Array>&)>;

/// Fails with a sentence if the types do not convert, or a format or culture that the pair needs is unusable.
std::expected<Converter, QString> makeConverter(const DataType& from, const DataType& to,
                                                const ConversionOptions& options);

/// One value in the invariant spelling, for previews and messages. Absent for NULL.
std::optional<QString> cellText(const arrow::Array& values, std::int64_t row, const DataType& type);

} // namespace penstock
