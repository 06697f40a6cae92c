#pragma once

#include <QString>

namespace penstock {

/// This system's PEM file of authorities, which the client libraries would pass over for the one that came with them.
/// Where the system has none, it is that one.
QString systemAuthorities();

} // namespace penstock
