#include "engine/databases/duckdb/duckdb_connection.h"

#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

#include <arrow-adbc/adbc.h>
#include <arrow/array/util.h>
#include <arrow/c/bridge.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>

#include <QRegularExpression>

namespace penstock {
namespace {

/// The size of DuckDB's vectors.
constexpr std::int64_t kChunkRows = 2048;

void releaseConnection(AdbcConnection* connection) {
    AdbcError error{};
    AdbcConnectionRelease(connection, &error);
    takeAdbcMessage(error);
    delete connection;
}

std::shared_ptr<arrow::RecordBatch> asOneRow(const DuckDbValues& values) {
    arrow::FieldVector fields;
    for (const std::shared_ptr<arrow::Array>& value : values)
        fields.push_back(arrow::field(std::to_string(fields.size() + 1), value->type()));
    return arrow::RecordBatch::Make(arrow::schema(std::move(fields)), 1, values);
}

} // namespace

class DuckDbConnection::Statement {
public:
    explicit Statement(DuckDbConnection& connection) : connection_(connection) {
        require(AdbcStatementNew(connection.handle_.get(), &handle_, &error_));
    }
    ~Statement() {
        AdbcStatementRelease(&handle_, &error_);
        takeAdbcMessage(error_);
    }
    Q_DISABLE_COPY_MOVE(Statement)

    void prepare(const QString& sql) {
        if (sql.contains(QChar(0)))
            throw EngineError({.code = kSqlOperationFailed, .cause = Tr::tr("SQL cannot hold a NUL character.")});
        require(AdbcStatementSetSqlQuery(&handle_, sql.toUtf8().constData(), &error_));
    }

    void set(const char* key, const QString& value) {
        require(AdbcStatementSetOption(&handle_, key, value.toUtf8().constData(), &error_));
    }

    void bind(const std::shared_ptr<arrow::RecordBatch>& batch) {
        arrow::RecordBatchVector chunks;
        for (std::int64_t first = 0; first < batch->num_rows(); first += kChunkRows)
            chunks.push_back(batch->Slice(first, kChunkRows));
        ArrowArrayStream stream{};
        check(arrow::ExportRecordBatchReader(unwrap(arrow::RecordBatchReader::Make(chunks, batch->schema())), &stream));
        require(AdbcStatementBindStream(&handle_, &stream, &error_));
    }

    void run(ArrowArrayStream* result) { require(AdbcStatementExecuteQuery(&handle_, result, nullptr, &error_)); }

private:
    void require(AdbcStatusCode status) {
        if (status != ADBC_STATUS_OK)
            connection_.fail(takeAdbcMessage(error_));
    }

    DuckDbConnection& connection_;
    AdbcStatement handle_{};
    AdbcError error_{};
};

DuckDbResult::DuckDbResult(DuckDbConnection& connection)
    : connection_(connection), stream_(std::make_unique<ArrowArrayStream>()), schema_(arrow::schema({})) {}

DuckDbResult::~DuckDbResult() {
    if (stream_->release)
        stream_->release(stream_.get());
}

std::shared_ptr<arrow::RecordBatch> DuckDbResult::next() {
    if (!stream_->release)
        return nullptr;
    ArrowArray chunk{};
    connection_.interrupter_->during([&] {
        if (stream_->get_next(stream_.get(), &chunk) != 0)
            connection_.fail(QString::fromUtf8(stream_->get_last_error(stream_.get())));
    });
    if (!chunk.release) {
        stream_->release(stream_.get());
        return nullptr;
    }
    rows_ += chunk.length;
    return unwrap(arrow::ImportRecordBatch(&chunk, schema_));
}

std::int64_t DuckDbResult::drain() {
    while (next()) {
    }
    return rows_;
}

DuckDbConnection::DuckDbConnection(DuckDbFile file, DuckDbAccess access, const std::stop_token& stop)
    : file_(std::move(file)),
      instance_(DuckDbInstance::open(file_, access, stop)),
      handle_(new AdbcConnection{}, releaseConnection) {
    AdbcError error{};
    if (AdbcConnectionNew(handle_.get(), &error) != ADBC_STATUS_OK ||
        AdbcConnectionInit(handle_.get(), instance_->handle(), &error) != ADBC_STATUS_OK)
        fail(takeAdbcMessage(error));
    interrupter_ = std::make_unique<Interrupter>(stop, [this](int) {
        AdbcError ignored{};
        AdbcConnectionCancel(handle_.get(), &ignored);
        takeAdbcMessage(ignored);
    });
    // Otherwise the machine's zone and locale would decide.
    execute("SET TimeZone = 'UTC'");
    execute("SET Calendar = 'gregorian'");
    if (!file_.workspace.isEmpty())
        execute("SET file_search_path = " + singleQuoted(file_.workspace));
}

DuckDbConnection::~DuckDbConnection() = default;

std::unique_ptr<DuckDbResult> DuckDbConnection::query(const QString& sql, const DuckDbValues& values) {
    auto result = std::make_unique<DuckDbResult>(*this);
    interrupter_->during([&] {
        Statement statement(*this);
        statement.prepare(sql);
        if (!values.empty())
            statement.bind(asOneRow(values));
        statement.run(result->stream_.get());
    });
    if (ArrowArrayStream* stream = result->stream_.get(); stream->release) {
        ArrowSchema schema{};
        if (stream->get_schema(stream, &schema) != 0)
            throw EngineError(
                {.code = kSqlOperationFailed,
                 .cause = Tr::tr("A column has a type that DuckDB cannot hand over. Cast it to VARCHAR.")});
        result->schema_ = unwrap(arrow::ImportSchema(&schema));
    }
    return result;
}

std::int64_t DuckDbConnection::execute(const QString& sql) {
    const std::vector<QStringList> count = rows(sql);
    return count.empty() ? 0 : count.front().front().toLongLong();
}

std::vector<QStringList> DuckDbConnection::rows(const QString& sql, const DuckDbValues& values) {
    std::vector<QStringList> texts;
    const std::unique_ptr<DuckDbResult> result = query(sql, values);
    while (const std::shared_ptr<arrow::RecordBatch> batch = result->next()) {
        for (std::int64_t row = 0; row < batch->num_rows(); ++row) {
            QStringList& cells = texts.emplace_back();
            for (const std::shared_ptr<arrow::Array>& column : batch->columns())
                cells << (column->IsNull(row) ? QString()
                                              : QString::fromStdString(unwrap(column->GetScalar(row))->ToString()));
        }
    }
    return texts;
}

QString DuckDbConnection::stage(const QString& table, const std::shared_ptr<arrow::RecordBatch>& batch) {
    QString name = "temp.main." + table;
    interrupter_->during([&] {
        Statement statement(*this);
        statement.set(ADBC_INGEST_OPTION_TARGET_TABLE, table);
        statement.set(ADBC_INGEST_OPTION_TEMPORARY, ADBC_OPTION_VALUE_ENABLED);
        statement.set(ADBC_INGEST_OPTION_MODE, ADBC_INGEST_OPTION_MODE_REPLACE);
        statement.bind(batch);
        statement.run(nullptr);
        // The driver writes the rows as it destroys its appender, and reports no failure of that.
        if (execute("SELECT count(*) FROM " + name) != batch->num_rows())
            throw EngineError({.code = kSqlOperationFailed,
                               .cause = Tr::tr("DuckDB did not take all rows of a batch. It may be short of memory.")});
    });
    return name;
}

void DuckDbConnection::commit() {
    // COMMIT would roll an aborted transaction back without a word. This fails in one.
    execute("SELECT 1");
    Statement statement(*this);
    statement.prepare("COMMIT");
    statement.run(nullptr);
}

void DuckDbConnection::fail(const QString& message) const {
    // What follows quotes the statement, which may be Penstock's own, or suggests settings that users cannot reach.
    static const QRegularExpression aside(R"(\s*\n(LINE \d+:|Possible (solutions|fixes)).*)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression missingTable(R"(^Catalog Error: (Table|Schema) with name .* does not exist)");
    QString said = QString(message).remove(aside).simplified();
    if (!said.endsWith('.') && !said.endsWith('?') && !said.endsWith('!'))
        said += '.';
    Failure failure{.code = said.contains(missingTable) ? kSqlTableNotFound : kSqlOperationFailed,
                    .cause = Tr::tr("DuckDB says: %1").arg(said)};
    const QString kind = said.section(" Error", 0, 0);
    if (kind == "Out of Memory")
        failure.cause += ' ' + Tr::tr("Raise the connection's Memory limit.");
    if (file_.isStandIn && (kind == "Parser" || kind == "Binder" || said.contains("Function with name")))
        failure.cause += ' ' + Tr::tr("Penstock translates no SQL. If this was written for another database, give the "
                                      "activity DuckDB's own with an override in the environment.");
    if (kind == "Constraint")
        throw ValuesRejected(failure, true);
    throw EngineError(failure);
}

DuckDbValues duckDbTexts(const QStringList& texts) {
    DuckDbValues values;
    for (const QString& text : texts)
        values.push_back(unwrap(arrow::MakeArrayFromScalar(arrow::StringScalar(text.toStdString()), 1)));
    return values;
}

} // namespace penstock
