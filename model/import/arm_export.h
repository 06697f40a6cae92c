#pragma once

#include "model/definitions/snapshot.h"

#include <QStringList>

namespace penstock {

/// Writes the workspace, less its environments, as one template. Returns notes on what deploying it needs.
std::expected<QStringList, QString> exportArmTemplate(const Snapshot& snapshot, const QString& path);

} // namespace penstock
