#pragma once

#include "engine/connectors/source.h"

namespace penstock {

/// A part of which only some slices are read.
class NarrowedPart : public Part {
public:
    explicit NarrowedPart(std::unique_ptr<Part> whole) : whole_(std::move(whole)) {}

    const PartInfo& info() const override { return whole_->info(); }
    Columns select(const std::vector<ColumnRequest>& columns) override { return whole_->select(columns); }
    std::unique_ptr<BatchReader> read(const Slice& slice) override { return whole_->read(slice); }

protected:
    Part& whole() const { return *whole_; }

private:
    std::unique_ptr<Part> whole_;
};

} // namespace penstock
