#include "engine/databases/postgres/postgres_fetchers.h"

#include "engine/databases/postgres/values/postgres_decoder.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

class CopyFetcher : public RowFetcher {
public:
    CopyFetcher(PgConnection& connection, std::function<QString()> statement)
        : connection_(connection), statement_(std::move(statement)) {}
    ~CopyFetcher() override {
        if (isRunning_)
            connection_.close();
    }

    bool fetch(WireRows& rows, Deadline deadline) override {
        constexpr std::size_t kHeaderBytes = 19;
        constexpr std::size_t kCellCountBytes = 2;
        constexpr std::string_view kTrailer = "\xFF\xFF";
        connection_.setDeadline(deadline);
        connection_.throwIfDue();
        std::size_t header = 0;
        if (!std::exchange(isRunning_, true)) {
            connection_.startCopy(statement_());
            header = kHeaderBytes;
        }
        // Each message is one row.
        while (const std::optional<std::string_view> message = connection_.nextCopyData()) {
            if (message->size() < header + kCellCountBytes)
                throw EngineError({.code = kSqlOperationFailed, .cause = Tr::tr("The server sent a malformed row.")});
            const std::string_view row = message->substr(std::exchange(header, 0));
            if (row == kTrailer)
                continue;
            rows.addCells(row.substr(kCellCountBytes));
            rows.endRow();
            if (rows.isFull())
                return true;
        }
        isRunning_ = false;
        connection_.setDeadline(Deadline::max());
        return false;
    }

private:
    PgConnection& connection_;
    std::function<QString()> statement_;
    bool isRunning_ = false;
};

class ChunkFetcher : public RowFetcher {
public:
    ChunkFetcher(PgConnection& connection, bool leavesRows, std::function<void()> afterwards)
        : connection_(connection), closes_(!leavesRows), afterwards_(std::move(afterwards)) {}
    ~ChunkFetcher() override {
        if (closes_)
            connection_.close();
    }

    bool fetch(WireRows& rows, Deadline deadline) override {
        connection_.setDeadline(deadline);
        connection_.throwIfDue();
        while (const PgResult chunk = connection_.next()) {
            for (int row = 0; row < chunk.rows(); ++row) {
                for (int column = 0; column < chunk.columns(); ++column) {
                    if (PQgetisnull(chunk.get(), row, column))
                        rows.addNull();
                    else
                        rows.addCell(std::string_view(PQgetvalue(chunk.get(), row, column),
                                                      PQgetlength(chunk.get(), row, column)));
                }
                rows.endRow();
            }
            if (rows.isFull())
                return true;
        }
        if (afterwards_)
            afterwards_();
        closes_ = false;
        connection_.setDeadline(Deadline::max());
        return false;
    }

private:
    PgConnection& connection_;
    bool closes_;
    std::function<void()> afterwards_;
};

QString copyOutStatement(const QString& query, const Columns& columns, const std::vector<bool>& isText) {
    if (!std::ranges::contains(isText, true))
        return "COPY (" + query + ") TO STDOUT (FORMAT binary)";
    QStringList names;
    QStringList values;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        names << QString("c%1").arg(index);
        // The cast would add a mask that the address does not show.
        const QString asText = columns[index].physicalType == "inet" ? "textin(inet_out(%1))" : "%1::text";
        values << (isText[index] ? asText.arg(names.last()) : names.last());
    }
    return "COPY (SELECT " + values.join(", ") + " FROM (" + query + ") penstock_rows (" + names.join(", ") +
           ")) TO STDOUT (FORMAT binary)";
}

} // namespace

PgRowSource pgCopyOut(PgConnection& connection, const QString& query, const Columns& columns, bool fetchesAtOnce) {
    const auto isText = std::make_shared<std::vector<bool>>();
    PgRowSource source;
    for (const Column& column : columns) {
        const WireColumn text = pgTextColumn(column);
        const std::optional<WireColumn> binary =
            fetchesAtOnce && text.decoderAs ? std::nullopt : pgBinaryColumn(column);
        WireColumn& wire = source.columns.emplace_back(binary.value_or(text));
        if (text.decoderAs)
            wire.decoderAs = [isText, index = isText->size(), decoderAs = text.decoderAs](const DataType& wanted) {
                Converter decode = decoderAs(wanted);
                if (decode)
                    (*isText)[index] = true;
                return decode;
            };
        isText->push_back(!binary);
    }
    source.fetcher =
        std::make_unique<CopyFetcher>(connection, [=] { return copyOutStatement(query, columns, *isText); });
    return source;
}

PgRowSource pgRowStream(PgConnection& connection, const PgStatement& statement, const Columns& columns, bool leavesRows,
                        std::function<void()> afterwards) {
    PgRowSource source;
    std::ranges::transform(columns, std::back_inserter(source.columns), pgTextColumn);
    connection.sendForChunks(statement);
    source.fetcher = std::make_unique<ChunkFetcher>(connection, leavesRows, std::move(afterwards));
    return source;
}

} // namespace penstock
