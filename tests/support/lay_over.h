#pragma once

#include "tests/support/files.h"

namespace penstock::test {

/// Copies the files below a folder over those of another. The copies are writable, whatever the originals are.
inline void layOver(const QString& from, const QString& to) {
    for (const QString& file : filesBelow(from))
        writeFile(to + '/' + file, readFile(from + '/' + file));
}

} // namespace penstock::test
