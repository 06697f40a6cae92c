#include "engine/databases/postgres/postgres_socket.h"

#include "engine/connectors/own_thread.h"
#include "engine/databases/server/connecting.h"
#include "engine/platform/authorities.h"
#include "model/support/tr.h"

#include <QFileInfo>

#include <map>
#include <poll.h>

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kPgPollTime(100);
/// Keeps libpq from looking in the home folder for a file that the connection does not name.
const QString kPgNoFile = "/dev/null/none";

QString orElse(const QString& text, const QString& other) {
    return text.isEmpty() ? other : text;
}

std::map<QString, QString> libpqOptions(const PgLogin& login) {
    static const QStringList modes{"disable", "allow", "prefer", "require", "verify-ca", "verify-full"};
    std::map<QString, QString> options{
        {"host", login.host},
        {"port", login.port},
        {"dbname", login.database},
        {"user", login.user},
        {"password", login.password},
        {"passfile", kPgNoFile},
        {"application_name", login.applicationName},
        {"client_encoding", "UTF8"},
        {"sslmode", modes[std::to_underlying(login.tls)]},
        {"sslrootcert", login.tls < PgTls::VerifyCa ? kPgNoFile : orElse(login.rootCertificate, systemAuthorities())},
        {"sslcrl", kPgNoFile},
        {"sslcertmode", login.clientCertificate.isEmpty() ? "disable" : "allow"},
        {"sslcert", orElse(login.clientCertificate, kPgNoFile)},
        {"sslkey", orElse(login.clientKey, login.clientCertificate)},
        // Without one, OpenSSL would ask on the terminal.
        {"sslpassword", orElse(login.clientKeyPassword, " ")},
        {"gssencmode", "disable"},
        {"require_auth", "!gss,!sspi,!oauth"},
        {"min_protocol_version", "3.0"},
        {"max_protocol_version", "3.0"},
        {"keepalives_idle", "60"},
        {"keepalives_interval", "10"}};
    // An option that is stated, even as empty text, is not taken from its variable.
    PQconninfoOption* const known = PQconninfoParse("", nullptr);
    for (const PQconninfoOption* option = known; option && option->keyword; ++option)
        if (option->envvar && qEnvironmentVariableIsSet(option->envvar) && qstrcmp(option->keyword, "service") != 0)
            options.try_emplace(option->keyword, option->compiled);
    PQconninfoFree(known);
    // No option overrides these.
    for (const char* variable : {"PGSERVICE", "PGTZ", "PGDATESTYLE", "PGGEQO"})
        if (qEnvironmentVariableIsSet(variable))
            qunsetenv(variable);
    return options;
}

QByteArray libpqConnectionString(const PgLogin& login) {
    QString text;
    for (auto [name, value] : libpqOptions(login))
        text += name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + "' ";
    return text.toUtf8();
}

[[noreturn]] void failToConnect(const PgLogin& login, const QString& cause) {
    throw cannotConnect({login.name, login.host, login.port}, cause);
}

QString refusalOf(PGconn* handle) {
    // Each address that was tried has a line, and the last one says the most.
    const QString reason = QString::fromUtf8(PQerrorMessage(handle)).section(" failed: ", -1).simplified();
    const QString whole = QString::fromUtf8(PQerrorMessage(handle)).simplified();
    QString cause = Tr::tr("PostgreSQL says: %1.").arg(whole.contains("certificate") ? whole : reason);
    if (whole.contains("does not support SSL"))
        cause += ' ' + Tr::tr("To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disable).");
    else if (whole.contains("certificate verify failed"))
        cause += ' ' + Tr::tr("If you trust its authority, name that as the Root certificate (in a URL, "
                              "?sslrootcert=FILE).");
    else if (whole.contains("does not match host name"))
        cause += ' ' + Tr::tr("Connect by the name that the certificate has.");
    return cause;
}

} // namespace

bool awaitSocket(int socket, short events) {
    pollfd watched{.fd = socket, .events = events};
    return poll(&watched, 1, kPgPollTime.count()) > 0;
}

PgHandle openPgHandle(const PgLogin& login, const std::stop_token& stop) {
    const auto started = std::chrono::steady_clock::now();
    const auto throwIfDue = [&] {
        if (stop.stop_requested())
            throw Stopped();
        if (login.timeout.count() > 0 && std::chrono::steady_clock::now() - started > login.timeout)
            failToConnect(login, Tr::tr("It did not answer within the Connection timeout."));
    };
    if (!login.clientCertificate.isEmpty() && !QFileInfo::exists(login.clientCertificate))
        failToConnect(login, Tr::tr("There is no client certificate at %1.").arg(login.clientCertificate));
    // The first step looks up the host name, which nothing can interrupt.
    PgHandle handle = awaitOnOwnThread(
        [text = libpqConnectionString(login)] { return PgHandle(PQconnectStart(text.constData())); }, throwIfDue);
    if (!handle)
        throw std::bad_alloc();
    PQsetNoticeProcessor(handle.get(), [](void*, const char*) {}, nullptr);
    for (PostgresPollingStatusType step = PGRES_POLLING_WRITING; step != PGRES_POLLING_OK;) {
        if (step == PGRES_POLLING_FAILED || PQstatus(handle.get()) == CONNECTION_BAD)
            failToConnect(login, refusalOf(handle.get()));
        throwIfDue();
        if (awaitSocket(PQsocket(handle.get()), step == PGRES_POLLING_READING ? POLLIN : POLLOUT))
            step = PQconnectPoll(handle.get());
    }
    PQsetnonblocking(handle.get(), 1);
    return handle;
}

void cancelPgStatement(PGconn* handle) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    const std::unique_ptr<PGcancelConn, decltype(&PQcancelFinish)> cancel(PQcancelCreate(handle), PQcancelFinish);
    PostgresPollingStatusType step = PQcancelStart(cancel.get()) ? PGRES_POLLING_WRITING : PGRES_POLLING_FAILED;
    while (step != PGRES_POLLING_OK && step != PGRES_POLLING_FAILED && std::chrono::steady_clock::now() < limit)
        if (awaitSocket(PQcancelSocket(cancel.get()), step == PGRES_POLLING_READING ? POLLIN : POLLOUT))
            step = PQcancelPoll(cancel.get());
}

} // namespace penstock
