#include "engine/connectors/store_identity.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const QString kParameterUse = R"(@\{linkedService\(\)\.\w+\})";

/// A whole `@linkedService().name` is respelled as its interpolation. A secret's reference gives empty text.
QString statedText(const Json& properties, std::initializer_list<const char*> members) {
    static const QRegularExpression whole(R"(\A@(linkedService\(\)\.\w+)\s*\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const char* member : members) {
        const Json& value = jsonAt(properties, QString('/') + member);
        if (QString text = textAt(value, value.is_object() ? "/value" : ""); !text.isEmpty())
            return text.replace(whole, "@{\\1}");
    }
    return {};
}

QString inConnectionString(const Json& properties, const QString& keys) {
    const QRegularExpression pair("(?:^|;)\\s*(?:" + keys + ")\\s*=\\s*([^;]*)",
                                  QRegularExpression::CaseInsensitiveOption);
    return pair.match(statedText(properties, {"connectionString"})).captured(1).trimmed();
}

/// Two connections that read one secret lead to one place.
QString secretIdOf(const Json& properties) {
    for (const char* member : {"/connectionString", "/url", "/sasUri"})
        if (const Json& name = jsonAt(properties, member + QString("/secretName")); !name.is_null())
            return textAt(properties, member + QString("/store/referenceName")) + '/' + jsonText(name);
    return {};
}

/// Whether it holds no expression but the connection's own parameters.
bool isUsableName(QString text) {
    static const QRegularExpression parameter(kParameterUse, QRegularExpression::CaseInsensitiveOption);
    text.remove(parameter);
    return !text.contains('@') && !text.contains('[');
}

} // namespace

StoreIdentity storageAccountOf(const Json& typeProperties) {
    static const QRegularExpression host(R"(^(?:\w+://|\\\\)?(?:[^/{}]*@(?!\{))?((?:@\{[^}]*\}|[^/\\:?])+))");
    static const QRegularExpression azure(R"(^(.+?)\.((blob|dfs|file)\.core\.|azuredatalakestore\.))",
                                          QRegularExpression::CaseInsensitiveOption);
    QString account = inConnectionString(typeProperties, "AccountName");
    QString id = account;
    if (account.isEmpty()) {
        const QString address = statedText(typeProperties, {"url", "serviceEndpoint", "sasUri", "containerUri",
                                                            "dataLakeStoreUri", "serviceUrl", "host"});
        account = host.match(address).captured(1);
        // Elsewhere the rest of the address is part of the root.
        id = address;
        if (const auto match = azure.match(account); match.hasMatch())
            id = account = match.captured(1);
        else if (account.size() == 1)
            account.clear();
    }
    if (id.isEmpty())
        id = secretIdOf(typeProperties) + statedText(typeProperties, {"artifactId"});
    return {id.toLower(), isUsableName(account) ? account : QString()};
}

StoreIdentity databaseIdentityOf(const Json& typeProperties) {
    QString database = statedText(typeProperties, {"database"});
    QString server = statedText(typeProperties, {"server", "host"});
    if (database.isEmpty())
        database = inConnectionString(typeProperties, "Initial Catalog|Database|DB|Sid|ServiceName");
    if (server.isEmpty())
        server = inConnectionString(typeProperties, "Data Source|Server|Host");
    if (database.isEmpty())
        return {(secretIdOf(typeProperties) + statedText(typeProperties, {"artifactId"})).toLower(), {}};
    static const QRegularExpression protocolAndPort(R"(^tcp:|,\d+$)", QRegularExpression::CaseInsensitiveOption);
    return {(server.remove(protocolAndPort) + '/' + database).toLower(), isUsableName(database) ? database : QString()};
}

QString asPathName(const QString& text) {
    static const QRegularExpression piece('(' + kParameterUse + R"(|[\w-]|(?<=\w)\.)|.)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    QString name;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text))
        name += match.hasCaptured(1) ? match.captured(1) : "_";
    return name;
}

} // namespace penstock
