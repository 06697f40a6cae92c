#include "engine/databases/duckdb/duckdb_writer.h"

#include "engine/databases/duckdb/duckdb_encoder.h"
#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_text.h"

#include <arrow/array/builder_primitive.h>
#include <arrow/record_batch.h>

#include <ranges>

namespace penstock {
namespace {

/// A batch whose one column is `n`.
template <typename Numbers>
std::shared_ptr<arrow::RecordBatch> rowNumbers(const Numbers& numbers) {
    arrow::Int64Builder builder;
    check(builder.AppendValues(numbers.begin(), numbers.end()));
    const std::shared_ptr<arrow::Array> array = unwrap(builder.Finish());
    return arrow::RecordBatch::Make(arrow::schema({arrow::field("n", arrow::int64())}), array->length(), {array});
}

std::vector<std::int64_t> rowsAtFault(const std::vector<ConstraintFault>& faults) {
    std::vector<std::int64_t> rows;
    rows.reserve(faults.size());
    for (const ConstraintFault& fault : faults)
        rows.push_back(fault.refused.row);
    return rows;
}

class DuckDbWriter : public TableWriter {
public:
    DuckDbWriter(DuckDbConnection& connection, BulkTarget target, DuckDbConstraints constraints)
        : connection_(connection), target_(std::move(target)), constraints_(std::move(constraints)) {}

    void write(const SqlRows& rows, RowRange range, const RefuseRow& refuse) override {
        const QString all = tableOf(static_cast<const DuckDbRows&>(rows), range);
        std::vector<RefusedRow> refused;
        // DuckDB does not see a parent that comes in the same statement, so a table that refers to itself is filled
        // one generation at a time.
        QString waiting = all;
        for (std::int64_t count = range.size(); count > 0;) {
            std::vector<ConstraintFault> faults = constraints_.faultsIn(connection_, waiting);
            const bool hasSoundRows = std::ssize(faults) < count;
            const std::vector<std::int64_t> leftOut = rowsAtFault(faults);
            std::erase_if(faults, [&](const ConstraintFault& fault) {
                if (fault.awaitsParent && hasSoundRows)
                    return false;
                refused.push_back(fault.refused);
                return true;
            });
            if (hasSoundRows)
                insert(leftOut.empty() ? waiting : filtered(waiting, "NOT IN", "penstock_left_out", leftOut), range);
            count = std::ssize(faults);
            if (count > 0)
                waiting = filtered(all, "IN", "penstock_waiting", rowsAtFault(faults));
        }
        rowsGiven_ += range.size();
        std::ranges::sort(refused, {}, &RefusedRow::row);
        for (const RefusedRow& row : refused)
            refuse(row);
    }

private:
    QString tableOf(const DuckDbRows& rows, RowRange range) {
        if (!rows.batch)
            return range.size() == rows.count
                       ? '(' + rows.query + ')'
                       : QString("(FROM (%1) WHERE n >= %2 AND n < %3)")
                             .arg(rows.query, QString::number(range.begin), QString::number(range.end));
        const auto numbers = rowNumbers(std::views::iota(range.begin, range.end));
        const auto values = rows.batch->Slice(range.begin, range.size());
        return connection_.stage("penstock_batch", unwrap(values->AddColumn(0, "n", numbers->column(0))));
    }

    QString filtered(const QString& rows, const QString& relation, const QString& table,
                     const std::vector<std::int64_t>& numbers) {
        return QString("(FROM %1 WHERE n %2 (FROM %3) ORDER BY n)")
            .arg(rows, relation, connection_.stage(table, rowNumbers(numbers)));
    }

    void insert(const QString& rows, RowRange range) {
        QStringList names;
        QStringList values;
        for (const Column& column : target_.columns) {
            values << duckDbStoredSql(column, QString("c%1").arg(names.size()));
            names << doubleQuoted(column.name);
        }
        if (target_.isNumbered) {
            names << "n";
            values << QString("n + (%1)").arg(rowsGiven_ - range.begin);
        }
        try {
            connection_.execute(QString("INSERT INTO %1 (%2) SELECT %3 FROM %4")
                                    .arg(target_.table, names.join(", "), values.join(", "), rows));
        } catch (const ValuesRejected& rejected) {
            // What no query could foresee, such as a sequence that gives a key which is taken.
            rejected.refuseRow(range.begin, {}, {}, range.size());
        }
    }

    DuckDbConnection& connection_;
    BulkTarget target_;
    DuckDbConstraints constraints_;
    std::int64_t rowsGiven_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> makeDuckDbWriter(DuckDbConnection& connection, BulkTarget target,
                                              DuckDbConstraints constraints) {
    return std::make_unique<DuckDbWriter>(connection, std::move(target), std::move(constraints));
}

} // namespace penstock
