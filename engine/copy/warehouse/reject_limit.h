#pragma once

#include "engine/api/failure.h"

#include <vector>

namespace penstock {

/// How many rows a load may leave out.
struct RejectLimit {
    double value = 0;
    /// Present if the value is a percentage, which is worked out after every so many rows.
    std::optional<std::int64_t> sample;
    /// The name of the setting, for messages.
    QString setting;
};

/// Each member throws once the limit is passed.
class RejectCounter {
public:
    explicit RejectCounter(RejectLimit limit) : limit_(std::move(limit)) {}

    /// `index` counts from 0 among the rows that the next `endBatch` is told of.
    void reject(const Failure& failure, std::int64_t index);
    void endBatch(std::int64_t rows);
    void finish();

private:
    void checkShare(std::int64_t rejected, std::int64_t tried) const;
    [[noreturn]] void fail(const QString& reason) const;

    RejectLimit limit_;
    std::int64_t tried_ = 0;
    std::int64_t rejected_ = 0;
    std::vector<std::int64_t> inBatch_;
    Failure first_;
};

} // namespace penstock
