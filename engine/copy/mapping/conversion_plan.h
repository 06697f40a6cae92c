#pragma once

#include "engine/connectors/documents.h"
#include "engine/copy/mapping/mapped_part.h"

namespace penstock {

/// The way from a source column to its destination, and how text is spelled at either end.
struct ConversionPlan {
    std::vector<DataType> types;
    ConversionOptions reading;
    ConversionOptions writing;
};

/// The types that the mapping takes a value through. A Decimal that states no size takes that of its neighbour.
std::vector<DataType> statedTypes(const ColumnMapping& mapping, const DataType& source, const DataType* destination);

/// `sink` may be null.
ConversionPlan planOf(const ColumnMapping& mapping, const ColumnRoute& route, const ConversionOptions& options,
                      const Sink* sink);

/// A number in a document means the same in every culture, so it is handed over in the spelling that will be read.
void spellForReading(ProjectedColumn& column, const ConversionPlan& plan);

/// That of the culture in which the mapping reads text.
char decimalPointOf(const ColumnMapping& mapping, const ConversionOptions& options);

} // namespace penstock
