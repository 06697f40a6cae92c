#pragma once

#include "model/workspace/workspace.h"

class QWidget;

namespace penstock {

/// Saves every modified document, asking first about files that something else has changed.
/// An error with no sentences means that the user declined.
std::expected<void, QStringList> saveWorkspace(Workspace& workspace, QWidget* parent);

} // namespace penstock
