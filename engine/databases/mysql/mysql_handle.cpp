#include "engine/databases/mysql/mysql_handle.h"

#include "engine/platform/authorities.h"
#include "model/support/tr.h"

#include <errmsg.h>

namespace penstock {
namespace {

/// The login that this thread is making.
thread_local MYSQL* loggingIn = nullptr;
thread_local bool checksAuthority = false;
thread_local bool distrustedServer = false;

/// For the two modes that the library lacks: encrypted without a check, and with no check of the host name.
int verifyWithoutHostName(void*, unsigned) {
    distrustedServer = checksAuthority && loggingIn->net.tls_verify_status != MARIADB_TLS_VERIFY_OK;
    if (!distrustedServer)
        loggingIn->net.tls_verify_status = MARIADB_TLS_VERIFY_OK;
    return distrustedServer ? 1 : 0;
}

void setTextOption(MYSQL* handle, mysql_option option, const QString& text) {
    if (!text.isEmpty())
        mysql_options(handle, option, text.toUtf8().constData());
}

void setTlsOptions(MYSQL* handle, const MySqlLogin& login) {
    const my_bool encrypts = login.tls >= MySqlTls::Preferred ? 1 : 0;
    // Without this, the library goes on unencrypted if the server has no TLS.
    const my_bool insists = login.tls >= MySqlTls::Required ? 1 : 0;
    mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &encrypts);
    mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &insists);
    if (login.tls == MySqlTls::Disabled)
        return;
    setTextOption(handle, MYSQL_OPT_SSL_CERT, login.clientCertificate);
    setTextOption(handle, MYSQL_OPT_SSL_KEY, login.clientKey);
    // Unless an authority is named, the library accepts any certificate on loopback.
    if (login.tls >= MySqlTls::VerifyCa)
        setTextOption(handle, MYSQL_OPT_SSL_CA,
                      login.rootCertificate.isEmpty() ? systemAuthorities() : login.rootCertificate);
    if (login.tls == MySqlTls::Required || login.tls == MySqlTls::VerifyCa)
        mysql_optionsv(handle, MARIADB_OPT_TLS_VERIFICATION_CALLBACK, &verifyWithoutHostName);
}

QString mySqlRefusalOf(MYSQL* handle) {
    const QString reason = distrustedServer ? Tr::tr("The server's certificate is not trusted")
                                            : QString::fromUtf8(mysql_error(handle)).simplified();
    QString remedy;
    if (reason.contains("SSL is required"))
        remedy = Tr::tr("To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disabled).");
    else if (reason.contains("Hostname verification"))
        remedy = Tr::tr("Connect by the name that the certificate has.");
    else if (distrustedServer || mysql_errno(handle) == CR_SSL_CONNECTION_ERROR)
        remedy = Tr::tr("If you trust its authority, name that as the Root certificate (in a URL, "
                        "?sslrootcert=FILE).");
    return (reason + ". " + remedy).trimmed();
}

} // namespace

MySqlHandle openMySqlHandle(const MySqlLogin& login, bool takesRows) {
    // Starting the library is not safe on two threads at once, and the variable would switch verification off.
    [[maybe_unused]] static const bool isStarted =
        qunsetenv("MARIADB_TLS_DISABLE_PEER_VERIFICATION") && mysql_library_init(0, nullptr, nullptr) == 0;
    MySqlHandle handle(mysql_init(nullptr), mysql_close);
    if (!handle)
        throw std::bad_alloc();
    const bool isSocket = login.server.host.startsWith('/');
    const unsigned protocol = isSocket ? MYSQL_PROTOCOL_SOCKET : MYSQL_PROTOCOL_TCP;
    const unsigned loadsData = takesRows ? 1 : 0;
    mysql_options(handle.get(), MYSQL_OPT_PROTOCOL, &protocol);
    mysql_options(handle.get(), MYSQL_OPT_CONNECT_TIMEOUT, &login.timeoutSeconds);
    mysql_options(handle.get(), MYSQL_SET_CHARSET_NAME, "utf8mb4");
    // The others ask on the terminal, use ambient credentials or send the password as it is.
    mysql_options(handle.get(), MARIADB_OPT_RESTRICTED_AUTH,
                  "mysql_native_password,caching_sha2_password,sha256_password,client_ed25519,parsec");
    mysql_options(handle.get(), MYSQL_OPT_LOCAL_INFILE, &loadsData);
    setTlsOptions(handle.get(), login);
    loggingIn = handle.get();
    checksAuthority = login.tls == MySqlTls::VerifyCa;
    distrustedServer = false;
    const QByteArray host = login.server.host.toUtf8();
    if (!mysql_real_connect(handle.get(), isSocket ? "localhost" : host.constData(), login.user.toUtf8().constData(),
                            login.password.toUtf8().constData(), login.database.toUtf8().constData(),
                            login.server.port.toUInt(), isSocket ? host.constData() : nullptr,
                            CLIENT_MULTI_STATEMENTS | CLIENT_MULTI_RESULTS))
        throw cannotConnect(login.server, mySqlRefusalOf(handle.get()));
    return handle;
}

} // namespace penstock
