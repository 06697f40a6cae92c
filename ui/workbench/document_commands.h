#pragma once

#include "model/workspace/workspace.h"

class QWidget;

/// Changes to a workspace that first ask the user something.
namespace penstock {

/// Null if the user cancels. A new pipeline starts with one copy. A new trigger runs `pipeline`, which may be empty.
Document* askToCreate(Workspace& workspace, DocumentKind kind, const QString& pipeline, QWidget* parent);
void askToRename(Document& document, QWidget* parent);
void askToDelete(Document& document, QWidget* parent);

} // namespace penstock
