#pragma once

#include "engine/api/failure.h"

/// What the numbers of the server's errors mean.
namespace penstock {

/// An error about values is ValuesRejected, with its number as the code, as in Data Factory's logs, and with the column
/// if the message names one.
[[noreturn]] void throwTsqlError(int number, const QString& message);

} // namespace penstock
