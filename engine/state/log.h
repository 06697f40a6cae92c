#pragma once

#include <QString>

/// The engine's own log, in the state folder. It is in English whatever the user's language.
namespace penstock {

enum class LogLevel { Info, Warning };

/// Until this is called, and if the file cannot be opened, lines are dropped.
void openLog();

/// From any thread.
void writeLog(LogLevel level, const QString& line);

} // namespace penstock
