#include "engine/databases/mysql/mysql_connection.h"

#include "engine/connectors/own_thread.h"
#include "engine/databases/sql_transaction.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <errmsg.h>
#include <mysqld_error.h>
#include <sys/socket.h>

namespace penstock {
namespace {

/// MySQL's own numbers, which MariaDB's header lacks.
constexpr unsigned kCheckViolated = 3819;
constexpr unsigned kInvalidJson = 3140;

bool mySqlBlamesValues(unsigned number, const QString& state) {
    static constexpr std::array<unsigned, 6> kOthers{WARN_DATA_TRUNCATED,  ER_TRUNCATED_WRONG_VALUE_FOR_FIELD,
                                                     ER_VIEW_CHECK_FAILED, ER_NO_PARTITION_FOR_GIVEN_VALUE,
                                                     kCheckViolated,       kInvalidJson};
    const bool isOfValues = state.startsWith("22") || state.startsWith("23") || state == "45000";
    return (isOfValues && number != ER_NON_UNIQ_ERROR) || std::ranges::contains(kOthers, number);
}

ValuesRejected mySqlRejection(unsigned number, Failure failure, const QString& message) {
    static const QRegularExpression column(R"([Cc]olumn (?:'(.+?)'|`.+`\.`(.+?)`))");
    static const QRegularExpression row(R"( at row (\d+)\z)");
    failure.code = number == ER_DUP_ENTRY ? kSqlRepeatedKey : RefusedRow().code;
    const QRegularExpressionMatch named = column.match(message);
    failure.column = named.captured(1) + named.captured(2);
    const QRegularExpressionMatch place = row.match(message);
    // It counts within one statement, which would mislead.
    failure.cause.remove(place.captured());
    ValuesRejected rejected(std::move(failure), false);
    rejected.mayPassLater = number == ER_NO_REFERENCED_ROW_2;
    if (place.hasMatch())
        rejected.rowInLoad = place.captured(1).toLongLong() - 1;
    return rejected;
}

int readContent(void* state, char* buffer, unsigned room) {
    std::string_view& content = **static_cast<std::optional<std::string_view>*>(state);
    const std::size_t size = content.copy(buffer, room);
    content.remove_prefix(size);
    return static_cast<int>(size);
}

} // namespace

MySqlConnection::MySqlConnection(MySqlLogin login, const std::stop_token& stop)
    : login_(std::move(login)),
      handle_(awaitOnOwnThread([login = login_] { return openMySqlHandle(login, true); }, stop)),
      socket_(mysql_get_socket(handle())),
      sessionId_(mysql_thread_id(handle())),
      interrupter_(stop, [this](int) { abort(); }) {
    // A server may ask for any file by name. It gets the rows of a load, and only during one.
    mysql_set_local_infile_handler(
        handle(),
        [](void** state, const char*, void* content) {
            *state = content;
            return static_cast<std::optional<std::string_view>*>(content)->has_value() ? 0 : 1;
        },
        readContent, [](void*) {},
        [](void*, char* message, unsigned size) {
            qstrncpy(message, "A script cannot load a local file; use a Copy activity", size);
            return CR_UNKNOWN_ERROR;
        },
        &content_);
    // A slow destination may leave a result or a transaction waiting for longer than the server's usual timeouts.
    execute(QString("SET SESSION autocommit = 1, net_write_timeout = 604800, wait_timeout = 604800"));
    setSpellings();
}

void MySqlConnection::setSpellings() {
    execute(QString("SET SESSION time_zone = '+00:00', "
                    "sql_mode = CONCAT(REPLACE(REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', ''), "
                    "'EMPTY_STRING_IS_NULL', ''), ',STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO'); SET NAMES utf8mb4"));
}

void MySqlConnection::abort() {
    if (isAborted_.exchange(true))
        return;
    shutdown(socket_, SHUT_RDWR);
    // The server notices a closed socket only when it next writes to it.
    MySqlLogin brief = login_;
    brief.timeoutSeconds = 1;
    try {
        mysql_query(openMySqlHandle(brief, false).get(),
                    QByteArray("KILL " + QByteArray::number(sessionId_)).constData());
    } catch (const EngineError&) {
        return;
    }
}

void MySqlConnection::during(const std::function<void()>& call) {
    interrupter_.during(call);
}

void MySqlConnection::fail(unsigned number, const QString& state, const QString& message) const {
    const QString words = Tr::tr("The server says: %1.").arg(message.endsWith('.') ? message.chopped(1) : message);
    if (number == CR_SERVER_LOST || number == CR_SERVER_GONE_ERROR || number == CR_SSL_CONNECTION_ERROR ||
        number == CR_ERR_NET_READ || number == CR_ERR_NET_WRITE || state.startsWith("08"))
        throw connectionLost(login_.server, number < CR_MIN_ERROR ? words : QString());
    Failure failure{.code = kSqlOperationFailed, .cause = words};
    if (mySqlBlamesValues(number, state))
        throw mySqlRejection(number, failure, message);
    if (state == "25006")
        throw NotOnlyReading(failure);
    if (state == "42S02" || number == ER_BAD_DB_ERROR)
        failure.code = kSqlTableNotFound;
    if (login_.standsInForAnotherProduct && (number == ER_PARSE_ERROR || number == ER_SP_DOES_NOT_EXIST))
        failure.cause += ' ' + untranslatedSqlHint();
    throw EngineError(failure);
}

void MySqlConnection::requireSuccess(bool hasSucceeded) const {
    if (!hasSucceeded)
        fail(mysql_errno(handle()), mysql_sqlstate(handle()), QString::fromUtf8(mysql_error(handle())));
}

std::int64_t MySqlConnection::run(std::string_view sql, const std::function<void(MYSQL_RES*)>& take) {
    std::int64_t changed = 0;
    during([&] {
        int status = mysql_real_query(handle(), sql.data(), sql.size()) == 0 ? 0 : 1;
        for (; status == 0; status = mysql_next_result(handle())) {
            const std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)> result(mysql_use_result(handle()),
                                                                                  mysql_free_result);
            if (result)
                take(result.get());
            else
                changed += static_cast<std::int64_t>(mysql_affected_rows(handle()));
            requireSuccess(mysql_errno(handle()) == 0);
        }
        requireSuccess(status < 0);
    });
    return changed;
}

std::int64_t MySqlConnection::execute(std::string_view sql) {
    return run(sql, [](MYSQL_RES* result) {
        while (mysql_fetch_row(result)) {
        }
    });
}

TextRows MySqlConnection::rows(const QString& sql) {
    TextRows rows;
    run(std::string_view(sql.toUtf8()), [&](MYSQL_RES* result) {
        while (MYSQL_ROW cells = mysql_fetch_row(result)) {
            QStringList& row = rows.emplace_back();
            for (const char* cell : std::span(cells, mysql_num_fields(result)))
                row << QString::fromUtf8(cell);
        }
    });
    return rows;
}

std::int64_t MySqlConnection::load(const QString& sql, std::string_view content) {
    content_ = content;
    const auto forget = qScopeGuard([&] { content_.reset(); });
    return execute(sql);
}

void MySqlConnection::refuseWarnings() {
    // These are about the statement, and say nothing of its values.
    static constexpr std::array<unsigned, 3> kAdvice{ER_WARN_DEPRECATED_SYNTAX, ER_BINLOG_UNSAFE_STATEMENT,
                                                     ER_WARN_DEPRECATED_SYNTAX_NO_REPLACEMENT};
    if (mysql_warning_count(handle()) == 0)
        return;
    for (const QStringList& warning : rows("SHOW WARNINGS LIMIT 8"))
        if (!std::ranges::contains(kAdvice, warning[1].toUInt()))
            fail(warning[1].toUInt(), warning[1].toUInt() == ER_NO_DEFAULT_FOR_FIELD ? "HY000" : "22000", warning[2]);
}

void MySqlConnection::commit() {
    throwIfDue();
    // If the connection has already gone, the outcome is known.
    execute(QString("DO 0"));
    try {
        execute(QString("COMMIT"));
    } catch (const std::exception&) {
        if (isAborted_ || currentFailure().code == kSqlConnectionLost)
            throw commitOutcomeUnknown(Tr::tr("The server cannot be asked what became of the transaction."));
        throw;
    }
}

QString mySqlString(const QString& text) {
    return "_utf8mb4 X'" + QString::fromLatin1(text.toUtf8().toHex()) + '\'';
}

QString mySqlName(const QString& name) {
    return '`' + QString(name).replace('`', "``") + '`';
}

} // namespace penstock
