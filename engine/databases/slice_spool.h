#pragma once

#include "engine/connectors/source.h"

#include <QTemporaryFile>

#include <deque>
#include <functional>

namespace penstock {

/// Keeps all slices of a result in a temporary file, which frees the database for a writer.
class SliceSpool {
public:
    /// Calls `fetch` until it gives no more.
    explicit SliceSpool(const std::function<std::optional<Slice>()>& fetch);

    std::optional<Slice> next();

private:
    [[noreturn]] void fail() const;

    QTemporaryFile file_;
    /// Each without its bytes, beside their number.
    std::deque<std::pair<Slice, std::int64_t>> saved_;
};

} // namespace penstock
