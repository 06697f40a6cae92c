#include "engine/services/cosmos/cosmos_database.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/service_principal.h"
#include "engine/services/common/service_connector.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

#include <QMessageAuthenticationCode>

namespace penstock {
namespace {

const Field kCosmosString{
    .key = "/connectionString",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "Connection string"),
    .help = QT_TRANSLATE_NOOP("Field", "AccountEndpoint=…;Database=…, in place of the next two fields.")};
const Field kCosmosEndpoint{.key = "/accountEndpoint", .label = QT_TRANSLATE_NOOP("Field", "Account endpoint")};
const Field kCosmosKey{
    .key = "/accountKey", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Account key")};
const std::array kOtherCosmosMembers{
    unlistedField("/credential"),
    noEffectField("/connectionMode", QT_TRANSLATE_NOOP("Field", "Requests go through the gateway."), "Gateway")};

const LoginOption kCosmosEndpointOption{&kCosmosEndpoint, {"AccountEndpoint"}};
const LoginOption kCosmosKeyOption{&kCosmosKey, {"AccountKey"}};
const LoginOption kCosmosDatabaseOption{&kLoginDatabase, {"Database"}};

/// A path that ends in a type, such as `docs`, is signed with the link of what holds those.
QByteArray cosmosSignature(const HttpRequest& request, const QByteArray& date, const QByteArray& key) {
    QStringList names = request.url.path().split('/', Qt::SkipEmptyParts);
    const QString type = names.size() % 2 == 1 ? names.takeLast() : names.value(names.size() - 2);
    const QByteArray text = request.method.toLower() + '\n' + type.toUtf8() + '\n' + names.join('/').toUtf8() + '\n' +
                            date.toLower() + "\n\n";
    return QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256).toBase64();
}

ServiceAccess cosmosAccessOf(const Login& login, bool usesPrincipal) {
    const QUrl url(login.text(kCosmosEndpointOption).trimmed());
    return {.url = url,
            .headers = {{"x-ms-version", "2018-12-31"}, {"Accept", "application/json"}},
            .token = usesPrincipal ? entraToken(servicePrincipalOf(login), url.scheme() == "https"
                                                                               ? "https://" + url.host()
                                                                               : url.toString(QUrl::RemovePath))
                                   : nullptr,
            .sign =
                [key = QByteArray::fromBase64(login.text(kCosmosKeyOption).toLatin1())](HttpRequest& request,
                                                                                        const QString& token) {
                    const QByteArray date = httpDateNow();
                    const QByteArray proof = token.isEmpty()
                                                 ? "type=master&ver=1.0&sig=" + cosmosSignature(request, date, key)
                                                 : "type=aad&ver=1.0&sig=" + token.toUtf8();
                    request.headers.push_back({"x-ms-date", date});
                    request.headers.push_back({"Authorization", proof.toPercentEncoding()});
                },
            .isThrottled = [](const HttpResponse& response) { return response.status == 449; }};
}

} // namespace

Fields cosmosFields() {
    return Fields{&kCosmosString, &kCosmosEndpoint, &kLoginDatabase, &kCosmosKey} + servicePrincipalFields() +
           fieldsIn(kOtherCosmosMembers);
}

Problems checkCosmos(const Connection& connection) {
    const Login login(connection);
    Problems problems = login.check(std::vector{kCosmosEndpointOption, kCosmosKeyOption, kCosmosDatabaseOption});
    append(problems, checkServicePrincipal(connection));
    if (login.isHidden())
        return problems;
    if (!login.isStated(kCosmosKeyOption) && !namesServicePrincipal(connection))
        problems.push_back(needsLogin(connection, Tr::tr("Name an account key or a service principal")));
    for (const LoginOption& option : {kCosmosEndpointOption, kCosmosDatabaseOption})
        if (!login.isStated(option) && !isExpression(connection.settings.raw(kCosmosString)))
            append(problems, requireFields(connection.settings, {option.field}));
    return problems;
}

QString cosmosHostOf(const Connection& connection) {
    const Login login(connection);
    return QUrl(connection.settings.has(kCosmosEndpoint) ? login.shownText(kCosmosEndpoint)
                                                         : login.text(kCosmosEndpointOption))
        .host();
}

CosmosDatabase::CosmosDatabase(const Connection& connection, const std::stop_token& stop)
    : CosmosDatabase(Login(connection, stop), namesServicePrincipal(connection), stop) {}

CosmosDatabase::CosmosDatabase(const Login& login, bool usesPrincipal, const std::stop_token& stop)
    : database_(login.text(kCosmosDatabaseOption)), client_(cosmosAccessOf(login, usesPrincipal), stop) {}

QUrl CosmosDatabase::urlOf(const QStringList& names) const {
    QString path = "dbs";
    for (const QString& name : QStringList{database_} + names)
        path += '/' + QUrl::toPercentEncoding(name);
    return client_.urlOf(path);
}

void CosmosDatabase::readFeed(const HttpRequest& first, const char* list,
                              const std::function<void(const JsonView&)>& take,
                              const std::function<bool()>& wantsPage) const {
    PageTrail trail;
    QByteArray continuation;
    do {
        HttpRequest request = first;
        if (!continuation.isEmpty())
            request.headers.push_back({"x-ms-continuation", continuation});
        const HttpResponse response = client_.send(request);
        const JsonDocument page = jsonOf(response);
        if (page[list].kind() != JsonKind::Array)
            refuseReply(response.url, response.body, {});
        std::ranges::for_each(page[list].elements(), take);
        continuation = findHeader(response.headers, "x-ms-continuation").value_or("");
    } while (trail.follow(continuation) && (!wantsPage || wantsPage()));
}

} // namespace penstock
