#pragma once

#include <QString>

namespace penstock {

/// The name by which the system's loader finds a library.
inline QString sharedLibraryNamed(const QString& name) {
    return "lib" + name + ".so";
}

} // namespace penstock
