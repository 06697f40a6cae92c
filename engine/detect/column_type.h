#pragma once

#include "model/types/data_type.h"

namespace penstock {

struct DetectedType {
    DataType type;
    /// The culture that the values need, if any.
    QString culture;
    /// Why the values have two readings, if they do. They then stay text.
    QString doubt;
    /// What was assumed to give them this type, if that could be wrong.
    QString guess;
    /// There were no values to go by.
    bool isEmpty = false;

    bool operator==(const DetectedType&) const = default;
};

/// The narrowest type that holds every value without loss. Codes with leading zeros stay text.
/// `cultures` settle values with two readings: they are the user's choice, or what other columns showed.
DetectedType detectType(QStringList values, const QStringList& cultures);

/// In a column of mostly numbers or dates, the first value that is neither: a total, a unit, "n/a", 31 February.
std::optional<QString> strayValue(QStringList values);

/// Whether a column of numbers looks like a spreadsheet's dates that have lost their style.
bool mayBeDayNumbers(const QString& name, const QStringList& values);

} // namespace penstock
