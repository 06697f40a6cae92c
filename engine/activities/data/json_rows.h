#pragma once

#include "engine/copy/mapping/mapper.h"

namespace penstock {

/// Data Factory's limits on an activity's output.
constexpr std::size_t kMostOutputRows = 5000;
constexpr std::size_t kMostOutputMegabytes = 4;
constexpr std::size_t kMostOutputBytes = kMostOutputMegabytes << 20;

/// Relative to the activity.
extern const Field kDecimalsAsText;

/// Gathers the first rows of a source as JSON objects, with values in their own types.
class JsonRows {
public:
    struct Options {
        std::size_t mostRows = kMostOutputRows;
        std::size_t mostBytes = kMostOutputBytes;
        /// Whether it reads past the last row that it takes, to tell if there are more.
        bool detectsMoreRows = true;
        bool decimalsAsText = false;
    };
    enum class Cut { None, ByRows, BySize };

    JsonRows(const Options& options, MappingRules rules, CopyContext& context)
        : options_(options), mapper_(std::move(rules), nullptr, context), context_(context) {}

    bool wantsMore() const { return cut_ == Cut::None && (options_.detectsMoreRows || room() > 0); }
    /// Throws for a row that it would take but cannot read.
    void add(std::unique_ptr<Part> part);

    Json& rows() { return rows_; }
    std::size_t bytes() const { return bytes_; }
    Cut cut() const { return cut_; }

private:
    std::size_t room() const { return options_.mostRows - rows_.size(); }
    void addBatch(Batch batch, const MappedPart& part);
    std::vector<std::string> memberNames();
    Json jsonOfCell(std::string_view text, const Column& column);

    Options options_;
    Mapper mapper_;
    CopyContext& context_;
    Json rows_ = Json::array();
    std::size_t bytes_ = 0;
    Cut cut_ = Cut::None;
};

} // namespace penstock
