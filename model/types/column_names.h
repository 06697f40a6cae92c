#pragma once

#include "model/types/data_type.h"

namespace penstock {

/// The columns with this name, or failing that, those that differ from it only in letter case.
std::vector<std::size_t> columnsCalled(const Columns& columns, const QString& name);

/// For `Failure::key`. `values` are those of one row.
QString keyText(const Columns& columns, const QStringList& values);

/// The first few names, for a message.
QString listOfNames(const Columns& columns);

} // namespace penstock
