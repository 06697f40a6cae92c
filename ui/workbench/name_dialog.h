#pragma once

#include "model/workspace/workspace.h"

class QWidget;

namespace penstock {

/// Asks for a name that a document of the kind can have. `renamed` is null for a new one. Nothing if cancelled.
std::optional<QString> askForDocumentName(QWidget* parent, const QString& title, const Workspace& workspace,
                                          DocumentKind kind, const QString& suggestion, const Document* renamed);

} // namespace penstock
