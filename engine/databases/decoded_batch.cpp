#include "engine/databases/decoded_batch.h"

#include "engine/connectors/sink.h"
#include "engine/support/without_rows.h"
#include "engine/values/kernel.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/record_batch.h>

#include <map>
#include <ranges>

namespace penstock {

Batch decodedBatch(const Columns& columns, const std::vector<Converted>& decoded, std::vector<std::int64_t> positions,
                   const StoredText& textOf) {
    const std::int64_t count = std::ssize(positions);
    arrow::ArrayVector arrays;
    std::map<std::int64_t, Failure> failures;
    for (std::size_t column = 0; column < decoded.size(); ++column) {
        for (const auto& [row, cause] : decoded[column].failures)
            failures.try_emplace(row, Failure{.code = RefusedRow().code,
                                              .cause = cause,
                                              .position = positions[row],
                                              .column = columns[column].name,
                                              .value = textOf(row, column)});
        arrays.push_back(decoded[column].values);
    }
    Batch batch{.rows = withoutRows(arrow::RecordBatch::Make(storageSchema(columns), count, std::move(arrays)),
                                    std::ranges::to<std::vector>(failures | std::views::keys)),
                .work = count};
    if (failures.empty())
        batch.positions = std::move(positions);
    else
        for (std::int64_t row = 0; row < count; ++row)
            if (!failures.contains(row))
                batch.positions.push_back(positions[row]);
    for (auto& [row, failure] : failures) {
        UnreadableRow& unreadable = batch.unreadable.emplace_back(std::move(failure));
        for (std::size_t column = 0; column < decoded.size(); ++column)
            unreadable.values << textOf(row, column).value_or(QString());
        unreadable.failure.key = keyText(columns, unreadable.values);
    }
    return batch;
}

void accountForLoss(Converted& decoded, const Column& column, bool allowsLoss, CopyContext& context) {
    if (decoded.lossyRows.empty())
        return;
    if (allowsLoss)
        context.addLossyValues(std::ssize(decoded.lossyRows),
                               Tr::tr("Values in the column %1 lost detail as they were read as %2.")
                                   .arg(column.name, displayName(column.type)));
    else
        for (const std::int64_t row : decoded.lossyRows)
            decoded.failures.push_back({row, causeOf(Verdict::Lossy, {.to = column.type})});
}

} // namespace penstock
