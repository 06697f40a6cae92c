#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/databases/server/cell_sieve.h"
#include "engine/values/kernel.h"
#include "engine/values/number_text.h"
#include "model/support/tr.h"

#include <arrow/array/array_binary.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

class PgEncoder : public SqlEncoder {
public:
    PgEncoder(const Columns& columns, PgFlavor flavor) : columns_(columns), flavor_(flavor) {
        for (const Column& column : columns) {
            kinds_.push_back(types_.emplace_back(parsePgType(column.physicalType)).kind);
            spellers_.push_back(pgSpeller(column.type, kinds_.back()));
        }
        if (flavor == PgFlavor::Redshift)
            format_ = PgFormat::Cells;
        else if (!std::ranges::all_of(columns, hasPgBinaryForm))
            format_ = PgFormat::Lines;
    }

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        std::vector<RefusedRow> refused;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const std::shared_ptr<arrow::Array> values = rows.column(static_cast<int>(index));
            const Refuse refuse = [&](std::int64_t row, const QString& cause) {
                if (values->IsValid(row))
                    refused.push_back({row, index, cause});
            };
            const Column& column = columns_[index];
            if (column.type.kind == Interim::String)
                checkForNul(static_cast<const arrow::BinaryArray&>(*values), refuse);
            if (column.length && (column.type.kind == Interim::String || kinds_[index] == PgKind::Varbyte))
                checkLengths(*values, column, refuse);
            if (kinds_[index] == PgKind::Money && column.type.kind == Interim::Decimal)
                checkMoney(*values, refuse);
            if (types_[index].size && (types_[index].exceedsDecimal() ||
                                       (kinds_[index] == PgKind::Numeric && column.type.kind == Interim::String)))
                checkScale(*spellers_[index](values).values, index, refuse);
        }
        return refused;
    }

    std::vector<RefusedRow> findRounded(const arrow::RecordBatch& rows) const override {
        CellSieve sieve(rows);
        for (std::size_t index = 0; index < columns_.size(); ++index)
            if (const std::int64_t unit = types_[index].unit;
                unit > 0 && columns_[index].type.kind == Interim::TimeSpan)
                sieve.require<std::int64_t>(
                    index, [unit](std::int64_t ticks) { return ticks % unit == 0; },
                    Tr::tr("It would be rounded as %1.").arg(columns_[index].physicalType));
        return sieve.inRowOrder();
    }

    std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const override {
        return format_ == PgFormat::Binary ? pgBinaryRows(rows, columns_, kinds_)
                                           : pgTextRows(rows, spellers_, format_);
    }

private:
    using Refuse = std::function<void(std::int64_t row, const QString& cause)>;

    static void checkForNul(const arrow::BinaryArray& values, const Refuse& refuse) {
        if (values.length() == 0 ||
            !QByteArrayView(values.raw_data() + values.value_offset(0), values.total_values_length()).contains('\0'))
            return;
        for (std::int64_t row = 0; row < values.length(); ++row)
            if (values.GetView(row).contains('\0'))
                refuse(row, Tr::tr("It holds a NUL character, which PostgreSQL's text cannot."));
    }

    /// The server would refuse most of these, but cuts spaces and names without a word.
    void checkLengths(const arrow::Array& values, const Column& column, const Refuse& refuse) const {
        const bool countsBytes =
            flavor_ == PgFlavor::Redshift || column.physicalType == "name" || column.physicalType == "\"char\"";
        const Cells<std::string_view> cells(values);
        for (std::int64_t row = 0; row < values.length(); ++row) {
            if (std::ssize(cells[row]) <= *column.length)
                continue;
            const auto length = std::ranges::count_if(cells[row], [&](char byte) {
                return countsBytes || (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
            });
            if (length > *column.length)
                refuse(row, (countsBytes ? Tr::tr("It has %1 bytes, which is too long for %2.")
                                         : Tr::tr("It has %1 characters, which is too long for %2."))
                                .arg(QString::number(length), column.physicalType));
        }
    }

    static void checkMoney(const arrow::Array& values, const Refuse& refuse) {
        const Cells<Int128> cells(values);
        for (std::int64_t row = 0, narrow = 0; row < values.length(); ++row)
            if (narrowInteger(cells[row], narrow) != Verdict::Exact)
                refuse(row, Tr::tr("It is outside the range of %1.").arg("money"));
    }

    /// No conversion has rounded these, so the server would.
    void checkScale(const arrow::Array& texts, std::size_t index, const Refuse& refuse) const {
        const Cells<std::string_view> cells(texts);
        ExactNumber number;
        for (std::int64_t row = 0; row < texts.length(); ++row)
            if (readExactNumber(withoutSurroundingSpace(cells[row]), *invariantCulture(), number) == Verdict::Exact &&
                !number.digits.empty() && number.exponent < -types_[index].scale)
                refuse(row, Tr::tr("It would be rounded as %1.").arg(columns_[index].physicalType));
    }

    Columns columns_;
    PgFlavor flavor_;
    PgFormat format_ = PgFormat::Binary;
    std::vector<PgType> types_;
    std::vector<PgKind> kinds_;
    std::vector<Converter> spellers_;
};

} // namespace

std::unique_ptr<SqlEncoder> makePgEncoder(const Columns& columns, PgFlavor flavor) {
    return std::make_unique<PgEncoder>(columns, flavor);
}

} // namespace penstock
