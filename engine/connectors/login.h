#pragma once

#include "engine/connectors/connector.h"

/// A linked service says how to log in with separate fields, with a connection string, or with some of each.
namespace penstock {

/// Relative to the connection. `kConnectBy` chooses between the string and the fields that have `kByFields`.
extern const Field kConnectBy;
inline constexpr Condition kByFields{.field = &kConnectBy, .value = "fields", .onlyHides = true};
extern const Field kConnectionString;
extern const Field kLoginServer;
extern const Field kLoginDatabase;
extern const Field kLoginUser;
extern const Field kLoginPassword;
extern const Field kLoginTimeout;
extern const Field kRootCertificate;
extern const Field kTrustsServer;
/// Credentials that only an integration runtime can decrypt.
extern const Field kEncryptedCredential;

Field portField(const char* usual);

/// One thing that a login needs, by its field and by its keys in a connection string. Either may be missing.
struct LoginOption {
    const Field* field = nullptr;
    /// Letter case, spaces and underscores do not count.
    QStringList keys;
};

/// ADO.NET's and ODBC's `key=value;…`, where a value may stand in quotes or braces. Absent if it is malformed.
std::optional<std::vector<NamedValue>> parseConnectionString(const QString& text);

class Login {
public:
    /// For validation. It reads no secret, so a connection string in a Key Vault gives nothing.
    explicit Login(const Connection& connection);
    /// For connecting. It reads secrets, and has them masked from then on. Throws if the string is malformed.
    Login(const Connection& connection, const std::stop_token& stop);

    /// The field if it is stated, else the string's value, else the field's default.
    QString text(const LoginOption& option) const;
    /// The same without reading a secret: empty for a Key Vault reference.
    QString shownText(const Field& field) const;
    bool isStated(const LoginOption& option) const;
    /// `true` or `yes`.
    bool flag(const LoginOption& option) const;
    /// An absolute path, or empty.
    QString file(const LoginOption& option) const;
    /// The host, and the port if one follows it after a colon.
    std::pair<QString, QString> address(const LoginOption& option) const;
    /// Those of the connection string, in order.
    const std::vector<NamedValue>& pairs() const { return pairs_; }
    /// Whether only a run will know what the connection string holds.
    bool isHidden() const { return isHidden_; }

    /// Whether there is a connection string, and no expression in it.
    bool hasPlainString() const;

    /// Reports a malformed string and a password in plain text, and warns of keys that no option has.
    /// Without `options`, every key is taken.
    Problems check(const std::optional<std::vector<LoginOption>>& options) const;
    /// For `Connector::remoteHostOf`. Empty if `host` is this machine.
    QString remoteHost(const QString& host) const;

private:
    const NamedValue* find(const QStringList& keys) const;

    Settings settings_;
    QString workspaceRoot_;
    /// Absent in validation.
    std::optional<std::stop_token> stop_;
    std::vector<NamedValue> pairs_;
    bool isHidden_ = false;
    bool isMalformed_ = false;
};

/// For a connection whose login cannot be had on this machine. `remedy` is a sentence without its full stop.
Problem needsLogin(const Connection& connection, const QString& remedy);

/// Also true for a Unix socket's path.
bool isThisMachine(const QString& host);

QString unverifiedServerWarning();

} // namespace penstock
