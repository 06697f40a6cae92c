#pragma once

#include "engine/copy/warehouse/source_files.h"

/// What a direct copy needs. Each function gives one sentence for each condition that is not met.
namespace penstock {

/// Synapse takes more formats and logins than Fabric, whose rules DuckDB follows.
QStringList unmetByCopyCommand(const SourceFiles& files, bool isSynapse);

QStringList unmetByPolyBase(const SourceFiles& files, bool hasSliceIdentifier, bool hasMappings);
/// Empty unless the destination column's type is one such as `nvarchar(max)`.
QString maxColumnWarning(const QString& column, const QString& physicalType);

} // namespace penstock
