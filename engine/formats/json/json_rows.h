#pragma once

#include "engine/connectors/documents.h"
#include "engine/formats/json/json_framer.h"
#include "engine/formats/json/path_finder.h"

namespace penstock {

constexpr std::size_t kMostJsonColumns = 10'000;

/// A long record without its collection. It is not moved, since the tape points into the text.
struct JsonEnvelope {
    std::string text;
    JsonTape tape;
};

/// The pieces of a slice, with the buffers that their text lies in.
struct JsonSlice : arrow::Buffer {
    JsonSlice() : Buffer(nullptr, 0) {}

    std::vector<std::shared_ptr<const arrow::BufferBuilder>> buffers;
    std::vector<JsonPiece> pieces;
    /// For the elements among the pieces. Null if no column reads from it.
    std::shared_ptr<const JsonEnvelope> envelope;
};

/// What all slices of a file are read by.
struct JsonLayout {
    PartInfo info;
    std::shared_ptr<Projection> projection;
    /// Indexes into the projection's columns.
    std::vector<std::size_t> selected;
    std::shared_ptr<arrow::Schema> schema;
};

/// `layout` and `input` must outlive the reader.
std::unique_ptr<BatchReader> readJsonSlice(const Slice& slice, const JsonLayout& layout, const TextInput& input,
                                           CopyContext& context);

/// Why a piece that has been parsed into `tape` gives no row, if that is so.
std::optional<Failure> failureOfPiece(const JsonPiece& piece, const JsonTape& tape,
                                      const std::optional<JsonFault>& fault,
                                      const std::optional<PathSteps>& collection);

void warnOfEmptyCollection(const PathSteps& collection, CopyContext& context);

} // namespace penstock
