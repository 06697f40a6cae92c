#include "engine/services/table_storage/table_account.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "engine/state/secrets.h"
#include "model/support/tr.h"

#include <QMessageAuthenticationCode>
#include <QUrlQuery>

namespace penstock {
namespace {

const Field kTableString{
    .key = "/connectionString",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "Connection string"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Such as AccountName=mine. Leave the key out of it, or keep the whole string as a secret.")};
const Field kTableKey{
    .key = "/accountKey", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Account key")};
const Field kTableSasUrl{
    .key = "/sasUri",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "SAS URL"),
    .help = QT_TRANSLATE_NOOP("Field", "Of the account. Leave the token out of it, or keep the whole as a secret."),
    .advanced = true};
const Field kTableSasToken{
    .key = "/sasToken", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "SAS token"), .advanced = true};
const std::array kTableIdentityMembers{unlistedField("/serviceEndpoint"), unlistedField("/credential")};

const LoginOption kTableAccountOption{nullptr, {"AccountName"}};
const LoginOption kTableKeyOption{&kTableKey, {"AccountKey"}};
const LoginOption kTableTokenOption{&kTableSasToken, {"SharedAccessSignature"}};
const LoginOption kTableEndpointOption{nullptr, {"TableEndpoint"}};
const LoginOption kTableSuffixOption{nullptr, {"EndpointSuffix"}};

/// `sasUrl` is that field's text.
QUrl tableAddressOf(const Login& login, const QString& sasUrl) {
    if (!sasUrl.isEmpty() || login.isStated(kTableEndpointOption))
        return sasUrl.isEmpty() ? login.text(kTableEndpointOption) : sasUrl;
    const QString suffix = login.isStated(kTableSuffixOption) ? login.text(kTableSuffixOption) : "core.windows.net";
    return login.isStated(kTableAccountOption) ? QUrl("https://" + login.text(kTableAccountOption) + ".table." + suffix)
                                               : QUrl();
}

} // namespace

Fields tableAccountFields() {
    return Fields{&kTableString, &kTableKey, &kTableSasUrl, &kTableSasToken} + fieldsIn(kTableIdentityMembers);
}

Problems checkTableAccount(const Connection& connection) {
    const Login login(connection);
    Problems problems = login.check(
        std::vector{kTableAccountOption,
                    kTableKeyOption,
                    kTableTokenOption,
                    kTableEndpointOption,
                    kTableSuffixOption,
                    {nullptr, {"DefaultEndpointsProtocol", "BlobEndpoint", "QueueEndpoint", "FileEndpoint"}}});
    if (!login.isHidden() && !login.isStated(kTableKeyOption) && !login.isStated(kTableTokenOption) &&
        !connection.settings.has(kTableSasUrl))
        problems.push_back(needsLogin(connection, Tr::tr("Name an account key or a signature")));
    return problems;
}

QString tableHostOf(const Connection& connection) {
    const Login login(connection);
    return tableAddressOf(login, login.shownText(kTableSasUrl)).host();
}

ServiceClient tableClientOf(const Connection& connection, const std::stop_token& stop) {
    const Login login(connection, stop);
    const QUrl address = tableAddressOf(login, login.text({&kTableSasUrl}));
    const QString token = login.isStated(kTableTokenOption) ? login.text(kTableTokenOption).section('?', -1)
                                                            : address.query(QUrl::FullyEncoded);
    for (const auto spelling : {QUrl::FullyEncoded, QUrl::FullyDecoded})
        rememberSecret(QUrlQuery(token).queryItemValue("sig", spelling));
    const auto sign = [token, account = login.text(kTableAccountOption).toUtf8(),
                       key = QByteArray::fromBase64(login.text(kTableKeyOption).toLatin1())](HttpRequest& request,
                                                                                             const QString&) {
        const QByteArray date = httpDateNow();
        request.headers.push_back({"x-ms-date", date});
        if (!token.isEmpty())
            return request.url.setQuery(request.url.hasQuery() ? request.url.query(QUrl::FullyEncoded) + '&' + token
                                                               : token);
        const QByteArray text = date + "\n/" + account + request.url.path(QUrl::FullyEncoded).toUtf8();
        request.headers.push_back(
            {"Authorization", "SharedKeyLite " + account + ':' +
                                  QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256).toBase64()});
    };
    return {{.url = address.adjusted(QUrl::RemoveQuery),
             .headers = {{"x-ms-version", "2019-02-02"},
                         {"DataServiceVersion", "3.0"},
                         {"Accept", "application/json;odata=minimalmetadata"}},
             .sign = sign,
             .isThrottled =
                 [](const HttpResponse& response) {
                     return response.status == 500 && response.body.contains("OperationTimedOut");
                 }},
            stop};
}

} // namespace penstock
