#pragma once

#include "model/support/json.h"

/// Hand-edited definitions have comments and trailing commas. Both are blanked out, so every offset stays the same.
namespace penstock {

QString withoutComments(QString text);

std::expected<Json, JsonError> parseLooseJson(const QString& text);

} // namespace penstock
