#include "engine/services/rest/function_app.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/service_principal.h"
#include "engine/services/common/service_connector.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFunctionAppUrl{.key = "/functionAppUrl",
                            .label = QT_TRANSLATE_NOOP("Field", "Function app URL"),
                            .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.azurewebsites.net."),
                            .required = true};
const Field kFunctionKey{
    .key = "/functionKey", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Function key")};
const Field kFunctionResource{
    .key = "/resourceId",
    .label = QT_TRANSLATE_NOOP("Field", "Resource"),
    .help =
        QT_TRANSLATE_NOOP("Field", "For an app behind Microsoft Entra ID: what a service principal's token is for."),
    .advanced = true};
const Field kFunctionLogin = unlistedField("/authentication");
const Field kFunctionCredential = unlistedField("/credential");

class FunctionAppConnector : public ServiceConnector {
public:
    FunctionAppConnector()
        : ServiceConnector({.type = "AzureFunction",
                            .label = Tr::tr("Azure Function"),
                            .description = Tr::tr("A function app, for the Azure Function activity"),
                            .fields = Fields{&kFunctionAppUrl, &kFunctionKey, &kFunctionResource, &kFunctionLogin,
                                             &kFunctionCredential} +
                                      servicePrincipalFields(),
                            .testedAgainst = testedAgainstFake()},
                           {}) {}

    Problems checkConnection(const Connection& connection) const override {
        const Settings& settings = connection.settings;
        Problems problems = checkWebUrl(connection, kFunctionAppUrl);
        append(problems, checkServicePrincipal(connection));
        const QString login = settings.text(kFunctionLogin).toLower();
        const bool needsToken = login == "msi" || (login != "anonymous" && settings.isSet(kFunctionResource));
        if (needsToken && !namesServicePrincipal(connection))
            problems.push_back(needsLogin(connection, Tr::tr("Name a service principal")));
        else if (settings.has(kEncryptedCredential) && !settings.has(kFunctionKey))
            problems.push_back(needsLogin(connection, Tr::tr("Name a secret for its access key")));
        return problems;
    }

    QString test(const Connection& connection, CopyContext& context) const override {
        const ServiceClient client(functionAppAccessOf(connection, context.stop()), context.stop());
        return Tr::tr("%1 answers.").arg(hostAndPort(client.exchange({.url = client.urlOf({})}).url));
    }

private:
    QString hostOf(const Connection& connection) const override { return hostIn(connection, kFunctionAppUrl); }
};

} // namespace

const Connector& functionAppConnector() {
    static const FunctionAppConnector connector;
    return connector;
}

ServiceAccess functionAppAccessOf(const Connection& connection, const std::stop_token& stop) {
    // Azure's load balancer ends a call then.
    constexpr std::chrono::seconds kLongestCall(230);
    const Login login(connection, stop);
    ServiceAccess access{.url = login.text({&kFunctionAppUrl}).trimmed(), .timeout = kLongestCall};
    if (login.isStated({&kFunctionKey}))
        access.headers.push_back({"x-functions-key", login.text({&kFunctionKey}).toUtf8()});
    if (namesServicePrincipal(connection))
        access.token = entraToken(servicePrincipalOf(login), login.text({&kFunctionResource}));
    return access;
}

} // namespace penstock
