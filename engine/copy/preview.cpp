#include "engine/copy/preview.h"

#include "engine/copy/mapping/mapper.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

class PreviewBuilder {
public:
    PreviewBuilder(int rows, CopyContext& context) : wanted_(rows), context_(context) {}

    Preview preview;

    std::size_t room() const {
        return wanted_ - std::min(wanted_, preview.rows.size() + preview.unreadableRows.size());
    }

    void addPart(const MappedPart& part) {
        for (std::optional<Slice> slice; room() > 0 && (slice = part.part().nextSlice());) {
            const std::unique_ptr<BatchReader> reader = part.part().read(*slice);
            while (room() > 0) {
                std::optional<Batch> batch = reader->next();
                if (!batch)
                    break;
                addBatch(*std::move(batch), part);
            }
        }
    }

private:
    void addBatch(Batch batch, const MappedPart& part) {
        context_.throwIfStopped();
        const std::size_t most = room();
        const bool isCut = batch.positions.size() > most;
        batch.rows = batch.rows->Slice(0, static_cast<std::int64_t>(most));
        for (const UnreadableRow& row : batch.unreadable)
            if (room() > 0 && (!isCut || row.failure.position < batch.positions[most]))
                preview.unreadableRows.push_back(part.locate(row.failure));

        const MappedBatch mapped = part.map(batch);
        const std::size_t first = preview.rows.size();
        preview.rows.resize(first + batch.rows->num_rows());
        for (std::size_t column = 0; column < part.routes().size(); ++column) {
            for (std::int64_t row = 0; row < batch.rows->num_rows(); ++row)
                preview.rows[first + row].push_back({.text = part.outputText(mapped, column, row)});
            for (const std::int64_t row : mapped.lossyRows[column]) {
                PreviewCell& cell = preview.rows[first + row][column];
                cell.state = PreviewCell::State::Lossy;
                cell.note = Tr::tr("%1 would become %2.")
                                .arg(part.inputText(batch, column, row).value_or("NULL"), cell.text.value_or("NULL"));
            }
        }
        for (const RefusedRow& refused : mapped.refused) {
            const std::size_t column = refused.column.value_or(0);
            if (PreviewCell& cell = preview.rows[first + refused.row][column];
                cell.state != PreviewCell::State::Failing)
                cell = {part.inputText(batch, column, refused.row), PreviewCell::State::Failing, refused.cause};
        }
    }

    std::size_t wanted_;
    CopyContext& context_;
};

} // namespace

Preview previewRows(const Endpoint& endpoint, const MappingRules& rules, Sink* sink, int rows, CopyContext& context) {
    if (!endpoint.kind->tabular)
        throw EngineError(
            {.code = "InvalidDefinition", .cause = Tr::tr("Binary files have no columns or rows to show.")});
    const std::unique_ptr<Source> source = endpoint.connection.connector->openSource(endpoint, nullptr, context);
    Mapper mapper(rules, sink, context);
    constexpr std::int64_t kSurveyedBytes = 8 << 20;
    mapper.surveyIn(*source, kSurveyedBytes);
    PreviewBuilder builder(rows, context);
    Preview& preview = builder.preview;
    for (std::size_t index = 0; index < source->plan().parts && (preview.columns.empty() || builder.room() > 0);
         ++index) {
        try {
            context.throwIfStopped();
            const std::shared_ptr<MappedPart> part = mapper.bind(source->open(index));
            if (part->routes().empty())
                continue;
            if (preview.columns.empty()) {
                preview.columns = mapper.destination();
                preview.item = part->part().info().item;
                preview.hasNames = part->part().info().hasNames || !rules.sourceStructure.empty();
            } else if (preview.item != part->part().info().item) {
                preview.item.clear();
            }
            builder.addPart(*part);
        } catch (const EngineError& error) {
            if (preview.rows.empty())
                throw;
            preview.unreadableRows.push_back(error.failure);
            break;
        }
    }
    if (builder.room() > 0)
        mapper.warnOfAbsentPaths();
    if (sink && !preview.columns.empty())
        preview.statements = sink->plannedStatements();
    preview.warnings = context.warnings();
    return preview;
}

} // namespace penstock
