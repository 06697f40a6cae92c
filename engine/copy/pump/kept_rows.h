#pragma once

#include "engine/copy/checkpoint.h"
#include "engine/copy/mapping/mapped_part.h"

#include <arrow/io/type_fwd.h>

#include <map>
#include <set>

namespace penstock {

/// The rows of a source's finished files or partitions, as they were read, so that a later attempt need not read them
/// again. They wait in the checkpoint. Every member may be called from any thread.
class KeptRows {
public:
    /// Null if the copy has no use for it. It starts over, with a warning, if a finished unit has changed.
    static std::unique_ptr<KeptRows> open(const CopyDefinition& copy, Source& source, CopyContext& context);

    KeptRows(std::unique_ptr<Checkpoint> checkpoint, std::vector<SourceUnit> units, CopyContext& context);

    bool holds(std::size_t unit, const MappedPart& part) const;
    std::unique_ptr<BatchReader> replay(std::size_t unit, const MappedPart& part);

    /// `slice` gives the order within the unit.
    void keep(std::size_t unit, std::int64_t slice, const Batch& batch);
    /// The destination has taken all its rows.
    void finish(std::size_t unit, const MappedPart& part);
    /// The copy has committed.
    void remove() { checkpoint_->remove(); }

    /// One batch in the file of rows.
    struct Extent {
        std::int64_t offset = 0;
        std::int64_t size = 0;
        std::uint64_t hash = 0;
        std::int64_t rows = 0;
        std::int64_t work = 0;
    };

    struct Finished {
        QString name;
        QString version;
        /// Stands for the columns that its batches hold.
        QString shape;
        std::vector<Extent> extents;
    };

private:
    class Replay;

    /// Why they cannot be used. Empty if they can.
    QString takeFinished(Source& source);

    std::unique_ptr<Checkpoint> checkpoint_;
    std::vector<SourceUnit> units_;
    CopyContext& context_;
    std::map<std::size_t, Finished> earlier_;

    std::mutex mutex_;
    QFile file_;
    std::map<std::size_t, std::multimap<std::int64_t, Extent>> unfinished_;
    /// Those with a row that could not be read, or a batch that could not be kept.
    std::set<std::size_t> spoiled_;
};

} // namespace penstock
