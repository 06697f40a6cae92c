#include "engine/copy/pump/prepared_batch.h"

#include "engine/support/error.h"
#include "engine/support/without_rows.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>

#include <ranges>

namespace penstock {
namespace {

std::vector<Loss> lossesOf(const Batch& batch, const MappedBatch& mapped, const std::vector<std::int64_t>& refusedRows,
                           const MappedPart& part) {
    std::vector<Loss> losses;
    for (std::size_t column = 0; column < mapped.lossyRows.size(); ++column) {
        std::vector<std::int64_t> rows;
        std::ranges::set_difference(mapped.lossyRows[column], refusedRows, std::back_inserter(rows));
        if (rows.empty())
            continue;
        const QString became =
            Tr::tr("It became %1.").arg(part.outputText(mapped, column, rows.front()).value_or("NULL"));
        losses.push_back({column, std::ssize(rows), describe(part.locate(batch, {rows.front(), column, became}))});
    }
    return losses;
}

} // namespace

Failure SkippedRow::withRow(const MappedPart* part) const {
    constexpr qsizetype kMostValues = 100;
    constexpr qsizetype kLongestValue = 200;
    Failure shown = failure;
    for (const QString& value : values.mid(0, kMostValues))
        shown.rowValues << (value.size() > kLongestValue ? value.left(kLongestValue) + "…" : value);
    if (part)
        shown.rowNames = namesOf(std::cmp_equal(values.size(), part->selected().size()) ? part->selected()
                                                                                        : part->part().info().columns)
                             .mid(0, kMostValues);
    return shown;
}

std::int64_t PreparedBatch::byteSize() const {
    const std::int64_t skippedRowBytes = 512 + 64 * source.rows->num_columns();
    return arrow::util::TotalBufferSize(*source.rows) + (encoded ? encoded->byteSize() : 0) +
           std::ssize(source.positions) * std::int64_t{sizeof(std::int64_t)} + std::ssize(skipped) * skippedRowBytes;
}

std::int64_t PreparedBatch::indexOf(const Failure& failure) const {
    const auto countBefore = [&](const std::vector<std::int64_t>& positions) {
        return std::lower_bound(positions.begin(), positions.end(), failure.position.value_or(0)) - positions.begin();
    };
    return countBefore(source.positions) + countBefore(unreadablePositions);
}

PreparedBatch prepareBatch(Batch batch, const MappedPart& part, const Sink& sink, bool skipsIncompatibleRows) {
    const MappedBatch mapped = part.map(batch);
    PreparedBatch prepared;
    for (UnreadableRow& row : std::exchange(batch.unreadable, {})) {
        prepared.unreadablePositions.push_back(row.failure.position.value_or(0));
        prepared.skipped.push_back({part.locate(std::move(row.failure)), std::move(row.values)});
    }
    std::vector<std::int64_t> refusedRows;
    for (const RefusedRow& refused : mapped.refused) {
        if (!refusedRows.empty() && (refusedRows.back() == refused.row || !skipsIncompatibleRows))
            continue;
        refusedRows.push_back(refused.row);
        prepared.skipped.push_back({part.locate(batch, refused), part.valuesOf(batch, refused.row)});
    }
    std::ranges::stable_sort(prepared.skipped, {}, [](const SkippedRow& row) { return row.failure.position; });
    if (!prepared.skipped.empty() && !skipsIncompatibleRows)
        throw EngineError(prepared.skipped.front().withRow(&part));

    if (!refusedRows.empty())
        std::ranges::set_difference(std::views::iota(std::int64_t{0}, mapped.rows->num_rows()), refusedRows,
                                    std::back_inserter(prepared.sourceRows));
    prepared.losses = lossesOf(batch, mapped, refusedRows, part);
    prepared.encodedRows = mapped.rows->num_rows() - std::ssize(refusedRows);
    if (prepared.encodedRows > 0)
        prepared.encoded = sink.encode(withoutRows(mapped.rows, refusedRows));
    for (std::int64_t row = 0; sink.loadsLater() && row < prepared.encodedRows; ++row)
        prepared.encoded->positions.push_back(batch.positions[refusedRows.empty() ? row : prepared.sourceRows[row]]);
    prepared.source = std::move(batch);
    return prepared;
}

} // namespace penstock
