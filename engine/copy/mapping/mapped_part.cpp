#include "engine/copy/mapping/mapped_part.h"

#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/array.h>
#include <arrow/array/util.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>

namespace penstock {
namespace {

std::shared_ptr<arrow::Array> inputOf(const ColumnRoute& route, const arrow::RecordBatch& rows) {
    if (route.origin.partColumn) {
        const std::shared_ptr<arrow::Array> values = rows.column(static_cast<int>(*route.origin.partColumn));
        return route.extract ? route.extract(values).values : values;
    }
    if (!route.origin.text)
        return unwrap(arrow::MakeArrayOfNull(arrow::utf8(), rows.num_rows()));
    return unwrap(arrow::MakeArrayFromScalar(arrow::StringScalar(route.origin.text->toStdString()), rows.num_rows()));
}

} // namespace

MappedPart::MappedPart(std::unique_ptr<Part> part, Columns selected, std::vector<ColumnRoute> routes, const Sink* sink)
    : part_(std::move(part)), selected_(std::move(selected)), routes_(std::move(routes)), sink_(sink) {
    for (const ColumnRoute& route : routes_)
        delivered_.push_back(sink && sink->takesText() ? Column{.name = route.destination.name} : route.destination);
    schema_ = storageSchema(delivered_);
}

MappedBatch MappedPart::map(const Batch& batch) const {
    MappedBatch mapped;
    arrow::ArrayVector outputs;
    for (std::size_t column = 0; column < routes_.size(); ++column) {
        const ColumnRoute& route = routes_[column];
        std::shared_ptr<arrow::Array> values = inputOf(route, *batch.rows);
        std::vector<std::int64_t>& lossyRows = mapped.lossyRows.emplace_back();
        for (const Converter& step : route.steps) {
            Converted converted = step(values);
            for (CellFailure& failure : converted.failures)
                mapped.refused.push_back({.row = failure.row, .column = column, .cause = std::move(failure.cause)});
            std::vector<std::int64_t> merged;
            std::ranges::set_union(lossyRows, converted.lossyRows, std::back_inserter(merged));
            lossyRows = std::move(merged);
            values = std::move(converted.values);
        }
        if (!route.destination.nullable && values->null_count() > 0) {
            const QString cause = Tr::tr("It is NULL, and the column %1 of %2 must have a value.")
                                      .arg(route.destination.name, sink_->item());
            for (std::int64_t row = 0; row < values->length(); ++row)
                if (values->IsNull(row))
                    mapped.refused.push_back({.row = row, .column = column, .cause = cause});
        }
        outputs.push_back(std::move(values));
    }
    mapped.rows = arrow::RecordBatch::Make(schema_, batch.rows->num_rows(), std::move(outputs));
    if (sink_) {
        std::ranges::move(sink_->check(*mapped.rows), std::back_inserter(mapped.refused));
        for (const RefusedRow& rounded : sink_->findRounded(*mapped.rows)) {
            std::vector<std::int64_t>& rows = mapped.lossyRows[*rounded.column];
            if (const auto place = std::ranges::lower_bound(rows, rounded.row);
                place == rows.end() || *place != rounded.row)
                rows.insert(place, rounded.row);
        }
    }
    std::ranges::stable_sort(mapped.refused, {}, &RefusedRow::row);
    return mapped;
}

Failure MappedPart::locate(const Batch& batch, const RefusedRow& refused) const {
    Failure failure{.code = refused.code, .cause = refused.cause, .position = batch.positions[refused.row]};
    if (std::ranges::any_of(selected_, &Column::isKey))
        failure.key = keyText(selected_, valuesOf(batch, refused.row));
    if (refused.column) {
        failure.column = routes_[*refused.column].source.name;
        failure.value = inputText(batch, *refused.column, refused.row);
    }
    return locate(std::move(failure));
}

Failure MappedPart::locate(Failure unreadable) const {
    unreadable.item = part_->info().item;
    unreadable.unit = part_->info().unit;
    if (unreadable.unit == PositionUnit::RowId)
        unreadable.key.clear();
    return unreadable;
}

QStringList MappedPart::valuesOf(const Batch& batch, std::int64_t row) const {
    QStringList values;
    for (int column = 0; column < batch.rows->num_columns(); ++column)
        values << cellText(*batch.rows->column(column), row, selected_[column].type).value_or(QString());
    return values;
}

std::optional<QString> MappedPart::inputText(const Batch& batch, std::size_t column, std::int64_t row) const {
    const ColumnRoute& route = routes_[column];
    if (!route.origin.partColumn)
        return route.origin.text;
    return cellText(*inputOf(route, route.extract ? *batch.rows->Slice(row, 1) : *batch.rows), route.extract ? 0 : row,
                    route.source.type);
}

std::optional<QString> MappedPart::outputText(const MappedBatch& batch, std::size_t column, std::int64_t row) const {
    return cellText(*batch.rows->column(static_cast<int>(column)), row, delivered_[column].type);
}

} // namespace penstock
