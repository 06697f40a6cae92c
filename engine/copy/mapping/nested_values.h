#pragma once

#include "engine/values/converter.h"
#include "model/types/json_path.h"
#include "model/types/json_shape.h"

namespace penstock {

/// The value at a path inside a nested column, as a column without a name. Absent if its type has no such value.
std::optional<Column> columnAt(const Column& nested, const PathSteps& steps);

/// Takes that value out of each row's JSON text. It is NULL where a row has none.
Converter makeExtractor(const PathSteps& steps, const Column& inner);

/// The type that holds every value that the shape has seen. Absent unless all are objects, or all arrays.
std::optional<NestedType> nestedTypeOf(const JsonShape& shape);

} // namespace penstock
