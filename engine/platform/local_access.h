#pragma once

#include "engine/platform/access.h"

namespace penstock {

/// Paths are absolute. The ACL is the mode in octal, and after a colon any POSIX ACL in hexadecimal.
Access localAccessOf(const QString& path);
void grantLocally(const QString& path, const Access& access);

} // namespace penstock
