#include "engine/http/service_principal.h"

#include "engine/connectors/common_fields.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kPrincipalTenant{.key = "/tenant", .label = QT_TRANSLATE_NOOP("Field", "Tenant")};
const Field kPrincipalId{.key = "/servicePrincipalId", .label = QT_TRANSLATE_NOOP("Field", "Service principal ID")};
const Field kPrincipalKey{.key = "/servicePrincipalKey",
                          .kind = FieldKind::Secret,
                          .label = QT_TRANSLATE_NOOP("Field", "Service principal key")};
const std::array kOtherPrincipalMembers{
    Field{.key = "/servicePrincipalCredential", .kind = FieldKind::Secret, .support = Support::Unlisted},
    missingField("/servicePrincipalCredentialType", "ServicePrincipalKey"),
    missingField("/azureCloudType", "AzurePublic")};
const Field& kPrincipalCredential = kOtherPrincipalMembers.front();

} // namespace

Fields servicePrincipalFields(const Condition& shownWhen) {
    return Fields{shownOnlyWhen(shownWhen, kPrincipalTenant), shownOnlyWhen(shownWhen, kPrincipalId),
                  shownOnlyWhen(shownWhen, kPrincipalKey)} +
           fieldsIn(kOtherPrincipalMembers);
}

bool namesServicePrincipal(const Connection& connection) {
    return connection.settings.has(kPrincipalId);
}

Problems checkServicePrincipal(const Connection& connection) {
    const Settings& settings = connection.settings;
    Problems problems;
    for (const Field* field :
         {&kPrincipalTenant, settings.has(kPrincipalCredential) ? &kPrincipalCredential : &kPrincipalKey})
        if (namesServicePrincipal(connection) && !settings.has(*field))
            problems.push_back(settings.error(*field, Tr::tr("A service principal needs %1.").arg(labelOf(*field))));
    return problems;
}

ServicePrincipal servicePrincipalOf(const Login& login) {
    return {login.text({&kPrincipalTenant}), login.text({&kPrincipalId}),
            login.text({login.isStated({&kPrincipalCredential}) ? &kPrincipalCredential : &kPrincipalKey})};
}

} // namespace penstock
