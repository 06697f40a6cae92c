#pragma once

#include "engine/databases/postgres/postgres_socket.h"
#include "engine/databases/sql_session.h"

namespace penstock {

class PgResult {
public:
    explicit PgResult(PGresult* result = nullptr) : result_(result, PQclear) {}

    explicit operator bool() const { return result_ != nullptr; }
    PGresult* get() const { return result_.get(); }
    int rows() const { return PQntuples(get()); }
    int columns() const { return PQnfields(get()); }
    /// Empty for NULL, and where there is no such cell.
    QString text(int row = 0, int column = 0) const;
    bool flag(int row = 0, int column = 0) const { return text(row, column) == "t"; }
    TextRows textRows() const;
    /// A member of an error, such as `PG_DIAG_SQLSTATE`.
    QString diagnostic(int member) const { return QString::fromUtf8(PQresultErrorField(get(), member)); }

private:
    std::shared_ptr<PGresult> result_;
};

struct PgValue {
    /// Absent for NULL.
    std::optional<QString> text;
    /// 0 lets the server choose.
    Oid type = 0;
};

/// One statement, and the values of its `$1`, `$2`…
struct PgStatement {
    QString sql;
    std::vector<PgValue> values;
};

/// A connection that never blocks for long. On a stop or at its deadline it cancels the statement and closes, which
/// rolls its transaction back. A statement's error is thrown once the server is ready for the next.
class PgConnection {
public:
    PgConnection(PgLogin login, std::stop_token stop);
    ~PgConnection() { close(); }
    Q_DISABLE_COPY_MOVE(PgConnection)

    const PgLogin& login() const { return login_; }
    bool isRedshift() const { return login_.flavor == PgFlavor::Redshift; }
    int serverVersion() const { return PQserverVersion(handle_.get()); }
    bool isOpen() const { return handle_ != nullptr; }
    bool isInTransaction() const { return PQtransactionStatus(handle_.get()) != PQTRANS_IDLE; }
    void setDeadline(Deadline deadline) { deadline_ = deadline; }
    /// Those that encoders and decoders use, whatever the database's own defaults are.
    void setSpellings();
    /// Cancels what is running.
    void close();

    /// Any number of statements. Both give the last result whole.
    PgResult run(const QString& sql);
    PgResult run(const PgStatement& statement);
    /// A statement that goes ahead of the next one, which spares a round trip.
    void prepend(const QString& sql) { prepended_ += sql + "; "; }
    /// The columns that it would give.
    PgResult describe(const PgStatement& statement);

    /// Follow these with `next` or `finish`.
    void sendForChunks(const PgStatement& statement);
    void send(const QByteArray& sql, const std::vector<const char*>& values, const Oid* types = nullptr);
    /// Null after the last.
    PgResult next();
    /// Drops all results but the last.
    PgResult finish();

    void startCopy(const QString& sql);
    void putCopyData(std::string_view bytes);
    /// Returns the number of rows stored.
    std::int64_t endCopy();
    /// Valid until the next call. Absent once the COPY has succeeded.
    std::optional<std::string_view> nextCopyData();

    /// By all statements so far.
    std::int64_t rowsChanged() const { return rowsChanged_; }
    /// The one that was thrown last. Null if that did not come from the server.
    const PgResult& lastError() const { return lastError_; }
    QString lastState() const { return lastError_.diagnostic(PG_DIAG_SQLSTATE); }
    void throwIfDue();

private:
    PGconn* handle();
    void sendPrepended();
    void sendStatement(const PgStatement& statement);
    void flushIfSent(int isSent);
    void await(short events);
    PgResult take();
    [[noreturn]] void failAsLost();

    PgLogin login_;
    std::stop_token stop_;
    PgHandle handle_;
    Deadline deadline_ = Deadline::max();
    QString prepended_;
    std::unique_ptr<char, decltype(&PQfreemem)> copyData_{nullptr, PQfreemem};
    std::int64_t rowsChanged_ = 0;
    PgResult lastError_;
};

/// Whatever `standard_conforming_strings` says.
QString pgQuotedText(QString text);

} // namespace penstock
