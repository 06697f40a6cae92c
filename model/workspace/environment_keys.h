#pragma once

#include "model/definitions/edit.h"
#include "model/support/problem.h"

namespace penstock {

/// Renames the members of an object that are called `from` in any letter case. One that had the new name gives way.
Edits renamedMembers(const Json& document, const QString& object, const QString& from, const QString& to);

/// What an environment needs when a pipeline or a connection that it names is renamed.
Edits renamedEnvironmentKeys(const Json& environment, DocumentKind kind, const QString& from, const QString& to);

} // namespace penstock
