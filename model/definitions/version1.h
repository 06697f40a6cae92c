#pragma once

#include "model/support/json.h"

namespace penstock {

/// Whether a definition has anything that only Data Factory version 1 wrote.
bool looksLikeVersion1(const Json& definition);

/// Version 1 took keys in any case. This spells those of the definition's own structure as version 2 does.
Json withCamelCaseKeys(const Json& definition);

} // namespace penstock
