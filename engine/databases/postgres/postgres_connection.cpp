#include "engine/databases/postgres/postgres_connection.h"

#include "engine/databases/postgres/postgres_errors.h"
#include "engine/databases/server/connecting.h"
#include "model/support/tr.h"

#include <poll.h>
#include <ranges>
#include <thread>

namespace penstock {
namespace {

/// libpq would end it there without a word.
QByteArray withoutNul(const QString& text) {
    if (text.contains(QChar::Null))
        throw EngineError({.code = kSqlOperationFailed,
                           .cause = Tr::tr("PostgreSQL takes no NUL character in SQL, a name or a parameter.")});
    return text.toUtf8();
}

std::vector<Oid> typesOf(const PgStatement& statement) {
    return std::ranges::to<std::vector>(statement.values | std::views::transform(&PgValue::type));
}

std::int64_t rowsChangedBy(const PgResult& result) {
    const std::string_view command = PQcmdStatus(result.get());
    for (const char* word : {"INSERT", "UPDATE", "DELETE", "MERGE"})
        if (command.starts_with(word))
            return QByteArray(PQcmdTuples(result.get())).toLongLong();
    return 0;
}

bool isCopying(const PgResult& result) {
    const ExecStatusType status = PQresultStatus(result.get());
    return status == PGRES_COPY_IN || status == PGRES_COPY_OUT;
}

} // namespace

QString PgResult::text(int row, int column) const {
    return row < rows() && column < columns() ? QString::fromUtf8(PQgetvalue(get(), row, column)) : QString();
}

TextRows PgResult::textRows() const {
    TextRows texts(rows());
    for (int row = 0; row < rows(); ++row)
        for (int column = 0; column < columns(); ++column)
            texts[row] << text(row, column);
    return texts;
}

QString pgQuotedText(QString text) {
    return "E'" + text.replace('\\', "\\\\").replace('\'', "''") + '\'';
}

PgConnection::PgConnection(PgLogin login, std::stop_token stop)
    : login_(std::move(login)), stop_(std::move(stop)), handle_(openPgHandle(login_, stop_)) {
    setSpellings();
    // Otherwise a large table is read from where the last preview stopped.
    if (!isRedshift())
        run("SET synchronize_seqscans = off");
    for (const auto& [name, value] : {std::pair("search_path", login_.searchPath), {"TimeZone", login_.timeZone}})
        if (!value.isEmpty())
            run(PgStatement{"SELECT set_config($1, $2, false)", {{name}, {value}}});
}

void PgConnection::setSpellings() {
    run(isRedshift() ? "SET DateStyle = 'ISO'; SET extra_float_digits = 2"
                     : "SET DateStyle = 'ISO'; SET extra_float_digits = 3; SET IntervalStyle = 'postgres'; "
                       "SET bytea_output = 'hex'; SET client_encoding = 'UTF8'");
}

void PgConnection::close() {
    if (PQtransactionStatus(handle_.get()) == PQTRANS_ACTIVE)
        cancelPgStatement(handle_.get());
    handle_.reset();
}

PgResult PgConnection::run(const QString& sql) {
    flushIfSent(PQsendQuery(handle(), withoutNul(std::exchange(prepended_, {}) + sql).constData()));
    return finish();
}

PgResult PgConnection::run(const PgStatement& statement) {
    sendStatement(statement);
    return finish();
}

PgResult PgConnection::describe(const PgStatement& statement) {
    sendPrepended();
    const std::vector<Oid> types = typesOf(statement);
    flushIfSent(PQsendPrepare(handle(), "", withoutNul(statement.sql).constData(), static_cast<int>(types.size()),
                              types.data()));
    finish();
    flushIfSent(PQsendDescribePrepared(handle(), ""));
    return finish();
}

void PgConnection::sendForChunks(const PgStatement& statement) {
    // Few enough that wide rows stay within a copy's memory.
    constexpr int kChunkRows = 32;
    sendStatement(statement);
    PQsetChunkedRowsMode(handle_.get(), kChunkRows);
}

void PgConnection::send(const QByteArray& sql, const std::vector<const char*>& values, const Oid* types) {
    sendPrepended();
    flushIfSent(PQsendQueryParams(handle(), sql.constData(), static_cast<int>(values.size()), types, values.data(),
                                  nullptr, nullptr, 0));
}

PgResult PgConnection::next() {
    PgResult result = take();
    if (result && PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
        lastError_ = result;
        if (PQstatus(handle_.get()) == CONNECTION_BAD || result.diagnostic(PG_DIAG_SEVERITY_NONLOCALIZED) == "FATAL")
            failAsLost();
        while (take()) {
        }
        throwPgError(result, login_);
    }
    rowsChanged_ += result ? rowsChangedBy(result) : 0;
    return result;
}

PgResult PgConnection::finish() {
    PgResult last;
    while (PgResult result = next()) {
        if (isCopying(result)) {
            close();
            throw EngineError({.code = kSqlOperationFailed,
                               .cause = Tr::tr("A script cannot COPY from STDIN or to STDOUT. Use a Copy activity.")});
        }
        throwIfDue();
        last = std::move(result);
    }
    return last;
}

void PgConnection::startCopy(const QString& sql) {
    flushIfSent(PQsendQuery(handle(), withoutNul(std::exchange(prepended_, {}) + sql).constData()));
    for (PgResult result = next(); result && !isCopying(result);)
        result = next();
}

void PgConnection::putCopyData(std::string_view bytes) {
    // The server reads a whole message before it starts on its rows.
    constexpr std::size_t kMessageBytes = 1 << 16;
    for (std::size_t sent = 0; sent < bytes.size(); sent += kMessageBytes) {
        const std::string_view message = bytes.substr(sent, kMessageBytes);
        flushIfSent(PQputCopyData(handle(), message.data(), static_cast<int>(message.size())));
    }
}

std::int64_t PgConnection::endCopy() {
    flushIfSent(PQputCopyEnd(handle(), nullptr));
    const std::int64_t stored = QByteArray(PQcmdTuples(next().get())).toLongLong();
    finish();
    return stored;
}

std::optional<std::string_view> PgConnection::nextCopyData() {
    for (bool isDry = false;; isDry = true) {
        char* bytes = nullptr;
        const int size = PQgetCopyData(handle_.get(), &bytes, 1);
        copyData_.reset(bytes);
        if (size > 0)
            return std::string_view(bytes, size);
        if (size < -1)
            failAsLost();
        if (size < 0) {
            finish();
            return std::nullopt;
        }
        if (isDry) {
            // Waking for each of the server's small writes would cost both sides more than a short nap does.
            std::this_thread::sleep_for(std::chrono::microseconds(500));
            await(POLLIN);
        } else if (!PQconsumeInput(handle_.get())) {
            failAsLost();
        }
    }
}

void PgConnection::throwIfDue() {
    if (!stop_.stop_requested() && std::chrono::steady_clock::now() < deadline_)
        return;
    close();
    if (stop_.stop_requested())
        throw Stopped();
    throw DeadlinePassed();
}

PGconn* PgConnection::handle() {
    lastError_ = PgResult();
    throwIfDue();
    if (!handle_)
        failAsLost();
    return handle_.get();
}

void PgConnection::sendPrepended() {
    if (!prepended_.isEmpty())
        run(QString());
}

void PgConnection::sendStatement(const PgStatement& statement) {
    QByteArrayList texts;
    std::vector<const char*> values;
    values.reserve(statement.values.size());
    for (const PgValue& value : statement.values)
        values.push_back(value.text ? texts.emplace_back(withoutNul(*value.text)).constData() : nullptr);
    send(withoutNul(statement.sql), values, typesOf(statement).data());
}

void PgConnection::flushIfSent(int isSent) {
    if (isSent != 1)
        failAsLost();
    for (int state = PQflush(handle_.get()); state != 0; state = PQflush(handle_.get())) {
        if (state < 0)
            failAsLost();
        await(POLLIN | POLLOUT);
    }
}

void PgConnection::await(short events) {
    do {
        throwIfDue();
    } while (!awaitSocket(PQsocket(handle_.get()), events));
    if (!PQconsumeInput(handle_.get()))
        failAsLost();
}

PgResult PgConnection::take() {
    if (!handle_)
        failAsLost();
    while (PQisBusy(handle_.get()))
        await(POLLIN);
    return PgResult(PQgetResult(handle_.get()));
}

void PgConnection::failAsLost() {
    const QString reason = handle_ ? QString::fromUtf8(PQerrorMessage(handle_.get())).section('\n', 0, 0) : QString();
    handle_.reset();
    throw connectionLost({.host = login_.host}, reason.isEmpty() ? reason : Tr::tr("PostgreSQL says: %1.").arg(reason));
}

} // namespace penstock
