#include "engine/api/profile.h"
#include "engine/copy/mapping/mapper.h"
#include "engine/profile/column_profiler.h"
#include "engine/support/error.h"
#include "engine/survey/preview_subjects.h"
#include "model/support/tr.h"
#include <arrow/record_batch.h>

namespace penstock {
namespace {

class Profiler {
public:
    Profiler(ProfileExtent extent, CopyContext& context)
        : isSample_(extent == ProfileExtent::Sample), context_(context) {}

    Profile run(const Endpoint& endpoint, const MappingRules& rules) {
        constexpr std::int64_t kSurveyedBytes = 8 << 20;
        if (!endpoint.kind->tabular)
            throw EngineError(
                {.code = "InvalidDefinition", .cause = Tr::tr("Binary files have no columns or rows to show.")});
        // Without a destination, a partitioned query gives only its first slice.
        const Endpoint nowhere{.connection = {.connector = findConnector("FileServer")}};
        const std::unique_ptr<Source> source =
            endpoint.connection.connector->openSource(endpoint, isSample_ ? nullptr : &nowhere, context_);
        Mapper mapper(rules, nullptr, context_);
        mapper.surveyIn(*source, isSample_ ? std::optional(kSurveyedBytes) : std::nullopt);
        for (std::size_t index = 0; index < source->plan().parts && room() > 0; ++index) {
            const std::shared_ptr<MappedPart> part = mapper.bind(source->open(index));
            if (columns_.empty())
                for (const Column& column : mapper.destination())
                    columns_.emplace_back(column);
            if (!part->routes().empty())
                addPart(*part);
        }
        profile_.isWhole = room() > 0;
        std::ranges::transform(columns_, std::back_inserter(profile_.columns), &ColumnProfiler::result);
        return profile_;
    }

private:
    std::int64_t room() const {
        return (isSample_ ? Profile::kSampledRows : std::numeric_limits<std::int64_t>::max()) - profile_.rows;
    }

    void addPart(const MappedPart& part) {
        for (std::optional<Slice> slice; room() > 0 && (slice = part.part().nextSlice());) {
            const std::unique_ptr<BatchReader> reader = part.part().read(*slice);
            for (std::optional<Batch> batch; room() > 0 && (batch = reader->next());) {
                context_.throwIfStopped();
                batch->rows = batch->rows->Slice(0, std::min(room(), batch->rows->num_rows()));
                const MappedBatch mapped = part.map(*batch);
                for (std::size_t column = 0; column < columns_.size(); ++column)
                    columns_[column].add(mapped.rows->column(static_cast<int>(column)));
                profile_.rows += batch->rows->num_rows();
                profile_.unreadableRows += std::ssize(batch->unreadable);
            }
        }
    }

    bool isSample_;
    CopyContext& context_;
    std::vector<ColumnProfiler> columns_;
    Profile profile_;
};

} // namespace

Outcome<Profile> profileAt(const Snapshot& snapshot, const Location& location, ProfileExtent extent,
                           std::stop_token stop) {
    return outcomeOf([&] {
        CopyContext context(stop);
        if (location.kind == DocumentKind::Dataset) {
            Problems problems;
            const std::optional<Endpoint> source = datasetForPreview(snapshot, location.document, problems);
            throwFirstError(problems);
            return Profiler(extent, context)
                .run(*source, {.sourceStructure = readStructure(source->structure, problems)});
        }
        CopyDefinition copy = copyForPreview(snapshot, location, false);
        throwFirstError(copy.sourceProblems);
        copy.rules.mappings.clear();
        return Profiler(extent, context).run(*copy.source, copy.rules);
    });
}

} // namespace penstock
