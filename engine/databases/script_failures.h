#pragma once

#include "engine/support/error.h"

namespace penstock {

/// The failures of a user's script read the same on every database.
Failure scriptTimedOut();
EngineError scriptLeftTransactionOpen();
/// What to add where a pre-copy script names a table that is missing.
QString tableComesLaterHint();
QString preCopyScriptFailed(std::optional<std::int64_t> line, const QString& cause);
/// Puts the failure at a line of the script. A row of a result that it named goes into the cause.
void placeAtLine(Failure& failure, std::int64_t line);

} // namespace penstock
