#pragma once

#include "model/workspace/workspace.h"
#include "ui/editors/connection_chooser.h"

namespace penstock {

/// Each shows a modal dialog, and adds what was asked for as one undo step.
/// Null if the user cancels, which leaves the workspace and its undo stack untouched.
Document* askForNewDataset(Workspace& workspace, QWidget* parent);
Document* askForNewConnection(Workspace& workspace, QWidget* parent);
Document* askForNewConnectionAmong(ConnectionKinds kinds, Workspace& workspace, QWidget* parent);

} // namespace penstock
