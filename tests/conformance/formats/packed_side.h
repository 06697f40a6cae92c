#pragma once

#include "tests/support/copy_fixture.h"

namespace penstock::test {

/// `type` is the dataset's Compression type.
inline Side packedAs(Side side, const QString& type) {
    side.dataset["typeProperties"]["compression"] = {{"type", type}};
    return side;
}

} // namespace penstock::test
