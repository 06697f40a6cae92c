#include "engine/activities/web/web_login.h"

#include "engine/activities/web/web_address.h"
#include "engine/connectors/common_fields.h"
#include "engine/http/entra_login.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kLogsIn{
    .key = "/typeProperties/logsIn",
    .kind = FieldKind::Mode,
    .label = QT_TRANSLATE_NOOP("Field", "Authentication"),
    .choices = {{"None", QT_TRANSLATE_NOOP("Field", "None")}, {"Login", QT_TRANSLATE_NOOP("Field", "Log in")}}};
const Field kLoginType{
    .key = "/typeProperties/authentication/type",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
    .choices = {{"Basic", QT_TRANSLATE_NOOP("Field", "Basic")},
                {"ClientCertificate", QT_TRANSLATE_NOOP("Field", "Client certificate")},
                {"ServicePrincipal", QT_TRANSLATE_NOOP("Field", "Service principal")},
                {"MSI", QT_TRANSLATE_NOOP("Field", "System-assigned managed identity (only in Azure)")},
                {"UserAssignedManagedIdentity",
                 QT_TRANSLATE_NOOP("Field", "User-assigned managed identity (only in Azure)")}},
    .required = true,
    .shownWhen = {&kLogsIn, "Login"},
    .isLiteral = true};
const Field kLoginUser{.key = "/typeProperties/authentication/username",
                       .label = QT_TRANSLATE_NOOP("Field", "User name"),
                       .help = QT_TRANSLATE_NOOP("Field", "For a service principal, its client ID."),
                       .shownWhen = {&kLogsIn, "Login"}};
const Field kLoginPassword{
    .key = "/typeProperties/authentication/password",
    .kind = FieldKind::Secret,
    .label = QT_TRANSLATE_NOOP("Field", "Password"),
    .help = QT_TRANSLATE_NOOP("Field", "That of the user or certificate, or a service principal's key."),
    .shownWhen = {&kLogsIn, "Login"}};
const Field kLoginPfx{.key = "/typeProperties/authentication/pfx",
                      .kind = FieldKind::Secret,
                      .label = QT_TRANSLATE_NOOP("Field", "Certificate"),
                      .help = QT_TRANSLATE_NOOP("Field", "A PFX file, as base64."),
                      .required = true,
                      .shownWhen = {&kLoginType, "ClientCertificate"}};
const Field kLoginTenant{.key = "/typeProperties/authentication/userTenant",
                         .label = QT_TRANSLATE_NOOP("Field", "Tenant"),
                         .required = true,
                         .shownWhen = {&kLoginType, "ServicePrincipal"}};
const Field kLoginResource{
    .key = "/typeProperties/authentication/resource",
    .label = QT_TRANSLATE_NOOP("Field", "Resource"),
    .help = QT_TRANSLATE_NOOP("Field", "What a token is for, such as https://management.azure.com/."),
    .shownWhen = {&kLogsIn, "Login"}};
const Field kLoginCredential = missingField("/typeProperties/authentication/credential");

Problems checkLoginParts(const Settings& settings, const QString& type) {
    const std::array<std::pair<const Field*, bool>, 3> isUsed{{{&kLoginUser, type != "ClientCertificate"},
                                                               {&kLoginPassword, true},
                                                               {&kLoginResource, type == "ServicePrincipal"}}};
    Problems problems;
    for (const auto& [field, used] : isUsed) {
        const bool isOptional = field == &kLoginPassword && type != "ServicePrincipal";
        if (used && !isOptional && !settings.isSet(*field))
            problems.push_back(settings.error(*field, Tr::tr("%1 is required.").arg(labelOf(*field))));
        if (!used && settings.isSet(*field))
            problems.push_back(settings.warning(
                *field, Tr::tr("%1 has no effect with this type of authentication.").arg(labelOf(*field))));
    }
    return problems;
}

} // namespace

const Fields& webLoginFields() {
    static const Fields fields{&kLogsIn,   &kLoginType,   &kLoginUser,     &kLoginPassword,
                               &kLoginPfx, &kLoginTenant, &kLoginResource, &kLoginCredential};
    return fields;
}

Problems checkWebLogin(const Resolver& resolver, const Activity& activity) {
    const Settings& settings = activity.settings;
    // A run records the activity's input straight after this check.
    if (resolver.evaluates())
        for (const Field* secret : {&kLoginPassword, &kLoginPfx})
            rememberSecret(textAt(settings.raw(*secret), {}));
    const QString type = settings.text(kLoginType);
    if (type == "MSI" || type == "UserAssignedManagedIdentity")
        return {asUnbound(
            settings.error(kLoginType, Tr::tr("A managed identity exists only in Azure. Pin the activity in an "
                                              "environment, or override its authentication there with another "
                                              "login or null.")))};
    Problems problems = type.isEmpty() ? Problems() : checkLoginParts(settings, type);
    if (const auto service = tokenServiceOf(activity)) {
        const QUrl own = resolver.evaluates() ? webUrlOf(activity) : knownWebUrlOf(activity).value_or(QUrl());
        if (const QString refusal = refusalOfCall(resolver.environment(), activity, own, *service); !refusal.isEmpty())
            problems.push_back(settings.error(kLoginType, refusal));
    }
    return problems;
}

std::optional<QUrl> tokenServiceOf(const Activity& activity) {
    return activity.settings.text(kLoginType) == "ServicePrincipal" ? std::optional(entraAuthority()) : std::nullopt;
}

void addLogin(HttpRequest& request, const Activity& activity, const HttpClient& client, const std::stop_token& stop) {
    const Settings& settings = activity.settings;
    const QString type = settings.text(kLoginType);
    if (type.isEmpty())
        return;
    const QString user = settings.text(kLoginUser);
    const QString password = secretIn(settings.raw(kLoginPassword), stop);
    if (type == "ClientCertificate") {
        request.certificate = {QByteArray::fromBase64(secretIn(settings.raw(kLoginPfx), stop).toLatin1()),
                               password.toUtf8()};
        return;
    }
    QByteArray authorization;
    if (type == "Basic") {
        rememberSecret(user + ':' + password);
        authorization = "Basic " + (user + ':' + password).toUtf8().toBase64();
    } else {
        const ServicePrincipal principal{settings.text(kLoginTenant), user, password};
        authorization = "Bearer " + requestAccessToken(client, principal, settings.text(kLoginResource)).toUtf8();
    }
    std::erase_if(request.headers, [](const HttpHeader& header) { return header.name.toLower() == "authorization"; });
    request.headers.push_back({"Authorization", authorization});
}

} // namespace penstock
