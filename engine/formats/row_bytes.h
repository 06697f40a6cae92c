#pragma once

#include "engine/connectors/sink.h"

#include <string>

namespace penstock {

/// Rows as their file holds them, end to end, so that any range of them can be written.
struct RowBytes : Encoded {
    std::string bytes;
    /// Where each row starts, and then where the last ends.
    std::vector<std::size_t> starts{0};

    void endRow() { starts.push_back(bytes.size()); }

    std::string_view rows(std::int64_t first, std::int64_t count) const {
        return {bytes.data() + starts[first], bytes.data() + starts[first + count]};
    }

    std::int64_t byteSize() const override {
        return static_cast<std::int64_t>(bytes.capacity() + starts.size() * sizeof(std::size_t));
    }
};

} // namespace penstock
