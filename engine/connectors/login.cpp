#include "engine/connectors/login.h"

#include "engine/connectors/common_fields.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>

namespace penstock {
namespace {

QString comparableKey(const QString& key) {
    return key.toLower().remove(' ').remove('_');
}

bool holdsSecret(const NamedValue& pair) {
    static const QRegularExpression secret("password|pwd|secret|token|accountkey|sharedaccesssignature");
    return comparableKey(pair.name).contains(secret);
}

QString malformedConnectionString() {
    return Tr::tr("The connection string must be key=value pairs between semicolons. Put a value that holds a "
                  "semicolon in quotes.");
}

} // namespace

const Field kConnectBy{.key = "/connectBy",
                       .kind = FieldKind::Mode,
                       .label = QT_TRANSLATE_NOOP("Field", "Connect by"),
                       .choices = {{"fields", QT_TRANSLATE_NOOP("Field", "Separate fields")},
                                   {"string", QT_TRANSLATE_NOOP("Field", "Connection string")}}};
const Field kConnectionString{
    .key = "/connectionString",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "Connection string"),
    .help = QT_TRANSLATE_NOOP("Field", "Leave the password out of it, or keep the whole string as a secret."),
    .required = true,
    .shownWhen = {.field = &kConnectBy, .value = "string", .onlyHides = true}};
const Field kLoginServer{.key = "/server", .label = QT_TRANSLATE_NOOP("Field", "Server name"), .required = true};
const Field kLoginDatabase{.key = "/database", .label = QT_TRANSLATE_NOOP("Field", "Database name")};
const Field kLoginUser{.key = "/username", .label = QT_TRANSLATE_NOOP("Field", "User name")};
const Field kLoginTimeout{.key = "/connectionTimeout",
                          .kind = FieldKind::Integer,
                          .label = QT_TRANSLATE_NOOP("Field", "Connection timeout"),
                          .help = QT_TRANSLATE_NOOP("Field", "In seconds. Zero means none."),
                          .fallback = "15",
                          .maximum = 86'400,
                          .advanced = true};
const Field kRootCertificate{
    .key = "/penstock/rootCertificate",
    .kind = FieldKind::LocalFile,
    .label = QT_TRANSLATE_NOOP("Field", "Root certificate"),
    .help = QT_TRANSLATE_NOOP("Field", "A PEM file of the authorities to trust. Empty means those of this system.")};
const Field kTrustsServer{.key = "/trustServerCertificate",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "Trust server certificate"),
                          .help = QT_TRANSLATE_NOOP("Field", "Encrypts without checking who the server is."),
                          .fallback = "false",
                          .advanced = true};
const Field kLoginPassword{
    .key = "/password", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Password")};
const Field kEncryptedCredential = noEffectField(
    "/encryptedCredential",
    QT_TRANSLATE_NOOP("Field", "Only its integration runtime can decrypt it. Name a secret for the password."));

Field portField(const char* usual) {
    return {.key = "/port",
            .kind = FieldKind::Integer,
            .label = QT_TRANSLATE_NOOP("Field", "Port"),
            .fallback = usual,
            .minimum = 1,
            .maximum = 65'535};
}

std::optional<std::vector<NamedValue>> parseConnectionString(const QString& text) {
    static const QRegularExpression pair(
        R"re(\G[\s;]*+([^=;]+?)\s*=\s*+(?:\{((?:[^}]|\}\})*+)\}|"((?:[^"]|"")*+)"|'((?:[^']|'')*+)'|([^;]*?))\s*(?:;|\z))re");
    static const QRegularExpression rest(R"(\A[\s;]*\z)");
    std::vector<NamedValue> pairs;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
        pairs.push_back({match.captured(1), match.captured(2).replace("}}", "}") +
                                                match.captured(3).replace("\"\"", "\"") +
                                                match.captured(4).replace("''", "'") + match.captured(5)});
        end = match.capturedEnd();
    }
    return text.mid(end).contains(rest) ? std::optional(pairs) : std::nullopt;
}

Login::Login(const Connection& connection) : settings_(connection.settings), workspaceRoot_(connection.workspaceRoot) {
    const Json& stated = settings_.raw(kConnectionString);
    const QString text = expressionText(stated.is_object() ? jsonAt(stated, "/value") : stated);
    isHidden_ = keyVaultSecretName(stated) || text.startsWith('@') || text == kMask;
    if (isHidden_ || stated.is_null())
        return;
    const auto pairs = parseConnectionString(text);
    isMalformed_ = !pairs;
    pairs_ = pairs.value_or(pairs_);
}

Login::Login(const Connection& connection, const std::stop_token& stop) : Login(connection) {
    stop_ = stop;
    if (std::exchange(isHidden_, false)) {
        const auto pairs = parseConnectionString(secretIn(settings_.raw(kConnectionString), stop));
        isMalformed_ = !pairs;
        pairs_ = pairs.value_or(pairs_);
    }
    if (isMalformed_)
        throw EngineError({.code = "InvalidDefinition", .cause = malformedConnectionString(), .item = connection.name});
    for (const NamedValue& pair : pairs_)
        if (holdsSecret(pair))
            rememberSecret(pair.value);
}

const NamedValue* Login::find(const QStringList& keys) const {
    const NamedValue* last = nullptr;
    for (const NamedValue& pair : pairs_)
        if (std::ranges::contains(keys, comparableKey(pair.name), comparableKey))
            last = &pair;
    return last;
}

bool Login::isStated(const LoginOption& option) const {
    return (option.field && settings_.has(*option.field)) || find(option.keys);
}

QString Login::text(const LoginOption& option) const {
    const Field* field = option.field;
    const NamedValue* pair = find(option.keys);
    if (!field || (pair && !settings_.has(*field)))
        return pair ? pair->value : QString();
    // Any field may be kept in a Key Vault.
    const Json& value = settings_.raw(*field);
    if (value.is_object() || (field->kind == FieldKind::Secret && !value.is_null()))
        return stop_ ? secretIn(value, *stop_) : QString();
    return settings_.text(*field);
}

QString Login::shownText(const Field& field) const {
    const Json& value = settings_.raw(field);
    return value.is_object() ? textAt(value, "/value") : settings_.text(field);
}

bool Login::flag(const LoginOption& option) const {
    return QStringList{"true", "yes"}.contains(text(option), Qt::CaseInsensitive);
}

QString Login::file(const LoginOption& option) const {
    const QString path = text(option);
    return path.isEmpty() ? path : QDir(workspaceRoot_).absoluteFilePath(path);
}

std::pair<QString, QString> Login::address(const LoginOption& option) const {
    static const QRegularExpression withPort(R"(\A(?|\[(.+)\](?::(\d+))?|([^:]+):(\d+))\z)");
    const QString server = text(option).trimmed();
    const QRegularExpressionMatch match = withPort.match(server);
    return {match.hasMatch() ? match.captured(1) : server, match.captured(2)};
}

bool Login::hasPlainString() const {
    return !pairs_.empty() &&
           std::ranges::none_of(pairs_, [](const NamedValue& pair) { return pair.value.contains("@{"); });
}

Problems Login::check(const std::optional<std::vector<LoginOption>>& options) const {
    if (isMalformed_)
        return {settings_.error(kConnectionString, malformedConnectionString())};
    Problems problems;
    for (const NamedValue& pair : pairs_) {
        const auto hasKey = [&](const LoginOption& option) {
            return std::ranges::contains(option.keys, comparableKey(pair.name), comparableKey);
        };
        if (options && std::ranges::none_of(*options, hasKey))
            problems.push_back(settings_.warning(
                kConnectionString,
                Tr::tr("Penstock does not know the key %1 in the connection string, and ignores it.").arg(pair.name)));
        if (holdsSecret(pair) && !pair.value.isEmpty() && !pair.value.contains("@{"))
            problems.push_back(settings_.warning(
                kConnectionString,
                Tr::tr("The connection string holds its %1 in plain text. Name a secret instead.").arg(pair.name)));
    }
    return problems;
}

QString Login::remoteHost(const QString& host) const {
    if (!host.isEmpty())
        return isThisMachine(host) ? QString() : host;
    const auto secret = keyVaultSecretName(settings_.raw(kConnectionString));
    return secret ? Tr::tr("the server that the secret %1 names").arg(*secret)
                  : Tr::tr("a server that only a run will know");
}

Problem needsLogin(const Connection& connection, const QString& remedy) {
    return asUnbound(
        {Severity::Error, connection.settings.location(),
         Tr::tr("The connection %1 (%2) has no login that works on this machine. %3, or map it to a local one in "
                "an environment.")
             .arg(connection.name, connection.connector->kind().type, remedy)});
}

bool isThisMachine(const QString& host) {
    return host.startsWith('/') || host.compare("localhost", Qt::CaseInsensitive) == 0 ||
           QHostAddress(host).isLoopback();
}

QString unverifiedServerWarning() {
    return Tr::tr("The server's certificate is not verified, so another machine could pose as the server.");
}

} // namespace penstock
