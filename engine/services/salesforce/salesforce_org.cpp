#include "engine/services/salesforce/salesforce_org.h"

#include "engine/connectors/common_fields.h"
#include "engine/services/common/service_connector.h"
#include "engine/state/secrets.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

#include <QHash>
#include <QXmlStreamReader>

namespace penstock {
namespace {

const Field kOrgUrl{.key = "/environmentUrl",
                    .label = QT_TRANSLATE_NOOP("Field", "Environment URL"),
                    .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.my.salesforce.com."),
                    .required = true};
const Field kOlderOrgUrl{.key = "/environmentUrl", .label = kOrgUrl.label, .fallback = "https://login.salesforce.com"};
const Field kOrgClient{.key = "/clientId", .label = QT_TRANSLATE_NOOP("Field", "Client ID"), .required = true};
const Field kOrgSecret{
    .key = "/clientSecret", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Client secret")};
const Field kOrgToken{
    .key = "/securityToken", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Security token")};
const Field kOrgVersion{
    .key = "/apiVersion", .label = QT_TRANSLATE_NOOP("Field", "API version"), .fallback = "60.0", .advanced = true};
const Field kOrgLogin = missingField("/authenticationType", "OAuth2ClientCredentials");

struct OrgSession {
    QUrl instance;
    QString token;
};

OrgSession logInAsUser(const HttpClient& client, const Login& login, const QString& version) {
    const QString body =
        QString(
            R"(<?xml version="1.0" encoding="utf-8"?><e:Envelope xmlns:e="http://schemas.xmlsoap.org/soap/envelope/"><e:Body>)"
            R"(<login xmlns="urn:partner.soap.sforce.com"><username>%1</username><password>%2</password></login></e:Body></e:Envelope>)")
            .arg(login.text({&kLoginUser}).toHtmlEscaped(),
                 (login.text({&kLoginPassword}) + login.text({&kOrgToken})).toHtmlEscaped());
    const HttpResponse response =
        client.send({.method = "POST",
                     .url = joinedUrl(login.text({&kOlderOrgUrl}), "services/Soap/u/" + version),
                     .headers = {{"Content-Type", "text/xml; charset=utf-8"}, {"SOAPAction", "login"}},
                     .body = body.toUtf8()});
    requireDone(response);
    OrgSession session;
    for (QXmlStreamReader xml(response.body); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"sessionId")
            session.token = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"serverUrl")
            session.instance = QUrl(xml.readElementText()).adjusted(QUrl::RemovePath);
    }
    if (session.token.isEmpty())
        refuseReply(response.url, response.body, {});
    rememberSecret(session.token);
    return session;
}

OrgSession logInAsApp(const HttpClient& client, const Login& login, const QString&) {
    const Json answer = requestToken(client, joinedUrl(login.text({&kOrgUrl}), "services/oauth2/token"),
                                     {{"grant_type", "client_credentials"},
                                      {"client_id", login.text({&kOrgClient})},
                                      {"client_secret", login.text({&kOrgSecret})}});
    return {textAt(answer, "/instance_url"), textAt(answer, "/access_token")};
}

/// Only the login tells where the organisation is.
ServiceAccess orgAccessOf(const Login& login, bool isOlder, const QString& version, const std::stop_token& stop) {
    const auto logIn = [=](const HttpClient& client) {
        return (isOlder ? logInAsUser : logInAsApp)(client, login, version);
    };
    const OrgSession first = logIn(HttpClient([](const QUrl&) {}, stop));
    return {.url = first.instance,
            .headers = {{"Accept", "application/json"}},
            .token = std::make_shared<AccessToken>([logIn, unused = first.token](const HttpClient& client) mutable {
                return unused.isEmpty() ? logIn(client).token : std::exchange(unused, {});
            }),
            // The day's quota has the same code, and does not pass so soon.
            .isThrottled =
                [](const HttpResponse& response) {
                    return response.status == 403 && response.body.contains("REQUEST_LIMIT_EXCEEDED") &&
                           !response.body.contains("TotalRequests");
                },
            .timeout = std::chrono::minutes(10)};
}

DataType typeOfField(const JsonView& field) {
    static const QHash<QString, Interim> kinds{
        {"boolean", Interim::Boolean}, {"int", Interim::Int32},         {"long", Interim::Int64},
        {"double", Interim::Decimal},  {"currency", Interim::Decimal},  {"percent", Interim::Decimal},
        {"date", Interim::Date},       {"datetime", Interim::DateTime}, {"time", Interim::Time}};
    const DataType type{kinds.value(field["type"].text(), Interim::String)};
    return type.kind == Interim::Decimal
               ? parseDataType(QString("Decimal(%1,%2)").arg(field["precision"].text(), field["scale"].text()))
                     .value_or(type)
               : type;
}

} // namespace

Fields salesforceFields(bool isOlder) {
    return isOlder ? Fields{&kOlderOrgUrl, &kLoginUser, &kLoginPassword, &kOrgToken, &kOrgVersion}
                   : Fields{&kOrgUrl, &kOrgClient, &kOrgSecret, &kOrgVersion, &kOrgLogin};
}

Problems checkSalesforce(const Connection& connection, bool isOlder) {
    if (!connection.settings.has(isOlder ? kLoginPassword : kOrgSecret))
        return {needsLogin(connection, Tr::tr("Name a secret for its password"))};
    return checkWebUrl(connection, kOrgUrl);
}

QString salesforceHostOf(const Connection& connection, bool isOlder) {
    return hostIn(connection, isOlder ? kOlderOrgUrl : kOrgUrl);
}

SalesforceOrg::SalesforceOrg(const Connection& connection, bool isOlder, const std::stop_token& stop)
    : version_(QString::number(connection.settings.text(kOrgVersion).toDouble(), 'f', 1)),
      client_(orgAccessOf(Login(connection, stop), isOlder, version_, stop), stop) {}

JsonDocument SalesforceOrg::get(const QString& path) const {
    return jsonOf(
        client_.send({.url = client_.urlOf(path.startsWith('/') ? path : "services/data/v" + version_ + '/' + path)}));
}

std::vector<JsonView> SalesforceOrg::describe(const QString& object) {
    auto found = descriptions_.find(object.toLower());
    if (found == descriptions_.end())
        found =
            descriptions_.emplace(object.toLower(), get("sobjects/" + QUrl::toPercentEncoding(object) + "/describe"))
                .first;
    return found->second["fields"].elements();
}

std::optional<Column> SalesforceOrg::columnOf(const QString& object, const QString& path) {
    const bool isOwn = !path.contains('.');
    for (const JsonView& field : describe(object)) {
        const QString name = field[isOwn ? "name" : "relationshipName"].text();
        if (name.compare(path.section('.', 0, 0), Qt::CaseInsensitive) != 0)
            continue;
        if (isOwn)
            return Column{.name = name, .type = typeOfField(field), .physicalType = field["type"].text()};
        for (const JsonView& target : field["referenceTo"].elements())
            if (std::optional<Column> column = columnOf(target.text(), path.section('.', 1))) {
                column->name.prepend(name + '.');
                return column;
            }
    }
    return std::nullopt;
}

QStringList SalesforceOrg::fieldsOf(const QString& object) {
    QStringList names;
    for (const JsonView& field : describe(object))
        if (!QStringList{"address", "location"}.contains(field["type"].text()))
            names << field["name"].text();
    return names;
}

} // namespace penstock
