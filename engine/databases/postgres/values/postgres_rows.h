#pragma once

#include "engine/databases/postgres/values/postgres_types.h"
#include "engine/databases/sql_dialect.h"
#include "engine/values/converter.h"

#include <arrow/buffer.h>

namespace penstock {

enum class PgFormat {
    /// The rows of a binary COPY.
    Binary,
    /// The lines of a text COPY.
    Lines,
    /// For the values of an INSERT: each cell is `v` and its text, or nothing for NULL, and then a NUL.
    Cells,
};

struct PgRows : SqlRows {
    std::int64_t byteSize() const override { return bytes->size() + count * std::int64_t{sizeof(std::int64_t)}; }
    std::string_view between(std::int64_t firstRow, std::int64_t endRow) const {
        return {bytes->data_as<char>() + starts[firstRow], bytes->data_as<char>() + starts[endRow]};
    }

    PgFormat format = PgFormat::Binary;
    std::shared_ptr<arrow::Buffer> bytes;
    /// Where each row starts, and last where they end.
    std::vector<std::int64_t> starts;
};

/// Whether values of the column's interim type can be sent in the binary form of its `physicalType`.
bool hasPgBinaryForm(const Column& column);
/// `kinds` are those of the columns, which all have a binary form.
std::unique_ptr<PgRows> pgBinaryRows(const arrow::RecordBatch& rows, const Columns& columns,
                                     const std::vector<PgKind>& kinds);

/// To text that the server reads exactly. Money gets two decimals, which suits only the currency format `C`.
Converter pgSpeller(const DataType& type, PgKind kind);
std::unique_ptr<PgRows> pgTextRows(const arrow::RecordBatch& rows, const std::vector<Converter>& spellers,
                                   PgFormat format);

/// Chooses the format: binary unless a column has no such form.
std::unique_ptr<SqlEncoder> makePgEncoder(const Columns& columns, PgFlavor flavor);

} // namespace penstock
