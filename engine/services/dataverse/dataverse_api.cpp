#include "engine/services/dataverse/dataverse_api.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/entra_login.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/odata/odata_literal.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace penstock {
namespace {

const Field kDataverseUrl{.key = "/serviceUri", .label = QT_TRANSLATE_NOOP("Field", "URL"), .required = true};
const Field kDataverseTenant{.key = "/tenant", .label = QT_TRANSLATE_NOOP("Field", "Tenant"), .advanced = true};
const Field kDataverseClient{.key = "/servicePrincipalId", .label = QT_TRANSLATE_NOOP("Field", "Service principal ID")};
const Field kDataverseSecret{.key = "/servicePrincipalCredential",
                             .kind = FieldKind::Secret,
                             .label = QT_TRANSLATE_NOOP("Field", "Service principal key")};
const std::array kOtherDataverseMembers{missingField("/deploymentType", "Online"),
                                        missingField("/servicePrincipalCredentialType", "ServicePrincipalKey"),
                                        unlistedField("/authenticationType"),
                                        unlistedField("/credential"),
                                        unlistedField("/username"),
                                        unlistedField("/password"),
                                        unlistedField("/organizationName")};

/// Only the tenant is taken from the challenge, so the service cannot choose where the key goes.
QString tenantAskedFor(const QUrl& api, const std::stop_token& stop) {
    static const QRegularExpression authority(R"(authorization_uri="?https?://[^/]+/([\w.-]+)/)");
    const HttpResponse challenge = ServiceClient({.url = api}, stop).exchange({.url = api});
    const QString tenant = authority.match(findHeader(challenge.headers, "WWW-Authenticate").value_or("")).captured(1);
    if (tenant.isEmpty())
        throw EngineError(
            {.code = kHttpFailure, .cause = Tr::tr("A service principal needs %1.").arg(labelOf(kDataverseTenant))});
    return tenant;
}

DataType typeOfAttribute(const QString& type) {
    static const QHash<QString, Interim> kinds{
        {"BigInt", Interim::Int64},      {"Boolean", Interim::Boolean},      {"Customer", Interim::Guid},
        {"DateTime", Interim::DateTime}, {"Decimal", Interim::Decimal},      {"Double", Interim::Double},
        {"Integer", Interim::Int32},     {"Lookup", Interim::Guid},          {"Money", Interim::Decimal},
        {"Owner", Interim::Guid},        {"Picklist", Interim::Int32},       {"State", Interim::Int32},
        {"Status", Interim::Int32},      {"Uniqueidentifier", Interim::Guid}};
    return {kinds.value(type, Interim::String)};
}

QString definitionPathOf(const QString& logicalName) {
    return "EntityDefinitions(LogicalName=" + quotedInUrl(logicalName) + ')';
}

QString entitySetIn(const JsonDocument& definition) {
    return QUrl::toPercentEncoding(definition["EntitySetName"].text());
}

/// Only the derived metadata tells them from instants.
void findPlainDates(const ServiceClient& client, const QString& definition, Columns& attributes) {
    const JsonDocument times = jsonOf(client.send(
        {.url = client.urlOf(
             definition +
             "/Attributes/Microsoft.Dynamics.CRM.DateTimeAttributeMetadata?$select=LogicalName,DateTimeBehavior")}));
    for (const JsonView& time : times["value"].elements())
        for (Column& attribute : attributes)
            if (attribute.name == time["LogicalName"].text() && time["DateTimeBehavior"]["Value"].text() == "DateOnly")
                attribute.type = {Interim::Date};
}

} // namespace

Fields dataverseLoginFields() {
    return Fields{&kDataverseUrl, &kDataverseClient, &kDataverseSecret, &kDataverseTenant} +
           fieldsIn(kOtherDataverseMembers);
}

Problems checkDataverseLogin(const Connection& connection) {
    return connection.settings.has(kDataverseClient) && connection.settings.has(kDataverseSecret)
               ? checkWebUrl(connection, kDataverseUrl)
               : Problems{needsLogin(connection, Tr::tr("Name a service principal"))};
}

QString dataverseHostOf(const Connection& connection) {
    return hostIn(connection, kDataverseUrl);
}

ServiceClient dataverseClientOf(const Connection& connection, const std::stop_token& stop) {
    const Login login(connection, stop);
    const QString environment = login.text({&kDataverseUrl}).trimmed();
    const QUrl api(joinedUrl(environment, "api/data/v9.2/"));
    const ServicePrincipal principal{login.isStated({&kDataverseTenant}) ? login.text({&kDataverseTenant})
                                                                         : tenantAskedFor(api, stop),
                                     login.text({&kDataverseClient}), login.text({&kDataverseSecret})};
    return {{.url = api,
             .headers = {{"Accept", "application/json"}, {"OData-MaxVersion", "4.0"}, {"OData-Version", "4.0"}},
             .token = entraToken(principal, environment)},
            stop};
}

DataverseEntity describeEntity(const ServiceClient& client, const QString& logicalName) {
    const QString definition = definitionPathOf(logicalName);
    const JsonDocument stated = jsonOf(client.send(
        {.url = client.urlOf(definition + "?$select=EntitySetName,PrimaryIdAttribute&$expand="
                                          "Attributes($select=LogicalName,AttributeType,IsValidForRead,"
                                          "AttributeOf),Keys($select=LogicalName,KeyAttributes),"
                                          "ManyToOneRelationships($select=ReferencingAttribute,ReferencedEntity,"
                                          "ReferencingEntityNavigationPropertyName)")}));
    DataverseEntity entity{.set = entitySetIn(stated), .primaryId = stated["PrimaryIdAttribute"].text().toStdString()};
    for (const JsonView& attribute : stated["Attributes"].elements())
        if (attribute["IsValidForRead"].text() == "true" && attribute["AttributeOf"].isNull())
            entity.attributes.push_back({.name = attribute["LogicalName"].text(),
                                         .type = typeOfAttribute(attribute["AttributeType"].text()),
                                         .physicalType = attribute["AttributeType"].text()});
    for (const JsonView& key : stated["Keys"].elements())
        for (const JsonView& attribute : key["KeyAttributes"].elements())
            entity.keys[key["LogicalName"].text().toLower()] << attribute.text();
    for (const JsonView& link : stated["ManyToOneRelationships"].elements())
        entity.lookups[link["ReferencingAttribute"].text().toStdString()][link["ReferencedEntity"].text()] =
            link["ReferencingEntityNavigationPropertyName"].text().toStdString();
    for (const Column& attribute : entity.attributes)
        if (const std::string name = attribute.name.toStdString(); attribute.physicalType == "Owner")
            entity.lookups[name] = {{"systemuser", name}, {"team", name}};
    if (std::ranges::contains(entity.attributes, "DateTime", &Column::physicalType))
        findPlainDates(client, definition, entity.attributes);
    return entity;
}

QString entitySetOf(const ServiceClient& client, const QString& logicalName) {
    return entitySetIn(
        jsonOf(client.send({.url = client.urlOf(definitionPathOf(logicalName) + "?$select=EntitySetName")})));
}

} // namespace penstock
