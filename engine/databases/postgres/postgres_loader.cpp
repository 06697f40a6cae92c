#include "engine/databases/postgres/postgres_loader.h"

#include "engine/databases/postgres/values/postgres_rows.h"
#include "model/support/tr.h"

#include <QtEndian>

namespace penstock {
namespace {

using namespace std::string_view_literals;

template <typename Number>
void appendBigEndian(std::string& bytes, Number number) {
    bytes.resize(bytes.size() + sizeof number);
    qToBigEndian(number, bytes.data() + bytes.size() - sizeof number);
}

class CopyLoader : public BulkLoader {
public:
    CopyLoader(PgConnection& connection, const BulkTarget& target, const QString& tableAndColumns, QString moveOn,
               CopyContext& context)
        : connection_(connection),
          context_(context),
          moveOn_(std::move(moveOn)),
          statement_("COPY " + tableAndColumns + " FROM STDIN"),
          width_(std::ssize(target.columns)),
          hasMoney_(std::ranges::any_of(target.columns, [](const Column& column) {
              return parsePgType(column.physicalType).kind == PgKind::Money;
          })) {}

    void load(const SqlRows& encoded, RowRange range, std::optional<std::int64_t> firstNumber) override {
        constexpr std::string_view kHeader = "PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0"sv;
        constexpr std::string_view kTrailer = "\xFF\xFF";
        const auto& rows = static_cast<const PgRows&>(encoded);
        if (!moveOn_.isEmpty())
            firstNumber = 0;
        const bool isBinary = rows.format == PgFormat::Binary;
        if (isBinary)
            connection_.startCopy(statement_ + " (FORMAT binary)");
        else if (hasMoney_)
            connection_.startCopy("SET LOCAL lc_monetary = 'C'; " + statement_ + "; SET LOCAL lc_monetary TO DEFAULT");
        else
            connection_.startCopy(statement_);
        connection_.putCopyData(isBinary ? kHeader : "");
        connection_.putCopyData(firstNumber ? numbered(rows, range, *firstNumber)
                                            : rows.between(range.begin, range.end));
        connection_.putCopyData(isBinary ? kTrailer : "");
        if (connection_.endCopy() < range.size())
            context_.warn(Tr::tr("A trigger kept some rows out of the table. They count as copied."));
        if (!moveOn_.isEmpty())
            connection_.run(moveOn_);
    }

private:
    std::string_view numbered(const PgRows& rows, RowRange range, std::int64_t number) {
        numbered_.clear();
        for (std::int64_t row = range.begin; row < range.end; ++row, ++number) {
            std::string_view cells = rows.between(row, row + 1);
            if (rows.format == PgFormat::Binary) {
                appendBigEndian(numbered_, static_cast<qint16>(width_ + 1));
                appendBigEndian(numbered_, qint32{sizeof(qint64)});
                appendBigEndian(numbered_, qint64{number});
                cells.remove_prefix(sizeof(qint16));
            } else {
                numbered_.append(std::to_string(number)).push_back('\t');
            }
            numbered_.append(cells);
        }
        return numbered_;
    }

    PgConnection& connection_;
    CopyContext& context_;
    QString moveOn_;
    QString statement_;
    std::int64_t width_;
    bool hasMoney_;
    std::string numbered_;
};

class InsertLoader : public BulkLoader {
public:
    InsertLoader(PgConnection& connection, const BulkTarget& target, const QString& tableAndColumns)
        : connection_(connection), start_(("INSERT INTO " + tableAndColumns + " VALUES ").toUtf8()) {
        for (const Column& column : target.columns)
            isHex_.push_back(parsePgType(column.physicalType).kind == PgKind::Varbyte);
    }

    void load(const SqlRows& encoded, RowRange range, std::optional<std::int64_t> firstNumber) override {
        // Redshift's limits are 32,767 parameters and 16 MB.
        constexpr std::size_t kMostValues = 32'767;
        constexpr std::size_t kMostBytes = 4 << 20;
        const auto& rows = static_cast<const PgRows&>(encoded);
        for (std::int64_t row = range.begin; row < range.end;) {
            QByteArray sql = start_;
            std::vector<const char*> values;
            for (const std::int64_t first = row; row < range.end && values.size() + isHex_.size() <= kMostValues &&
                                                 rows.between(first, row).size() < kMostBytes;
                 ++row) {
                sql += row == first ? "(" : ",(";
                if (firstNumber)
                    sql += QByteArray::number(*firstNumber + row - range.begin) + ',';
                addCells(rows.bytes->data_as<char>() + rows.starts[row], sql, values);
                sql.back() = ')';
            }
            connection_.send(sql, values);
            connection_.finish();
        }
    }

private:
    void addCells(const char* cell, QByteArray& sql, std::vector<const char*>& values) const {
        for (const bool isHex : isHex_) {
            values.push_back(*cell == '\0' ? nullptr : cell + 1);
            sql.append(isHex ? "FROM_HEX($" : "$").append(QByteArray::number(values.size())).append(isHex ? ")," : ",");
            cell += std::strlen(cell) + 1;
        }
    }

    PgConnection& connection_;
    QByteArray start_;
    std::vector<bool> isHex_;
};

} // namespace

std::unique_ptr<BulkLoader> makePgLoader(PgConnection& connection, const BulkTarget& target, const SqlDialect& dialect,
                                         CopyContext& context, const QString& moveOn) {
    const QString tableAndColumns =
        target.table + (target.isNumbered ? " (n, " : " (") + dialect.quotedNames(namesOf(target.columns)) + ')';
    if (connection.isRedshift())
        return std::make_unique<InsertLoader>(connection, target, tableAndColumns);
    return std::make_unique<CopyLoader>(connection, target, tableAndColumns, moveOn, context);
}

} // namespace penstock
