#include "engine/services/dataverse/dataverse_connector.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/dataverse/dataverse_api.h"
#include "engine/services/dataverse/dataverse_sink.h"
#include "engine/services/dataverse/fetch_xml.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kEntityName = listedNameField("/entityName", QT_TRANSLATE_NOOP("Field", "Entity"), false);
const Field kFetchQuery{.key = "/query",
                        .kind = FieldKind::LongText,
                        .label = QT_TRANSLATE_NOOP("Field", "Query"),
                        .help = QT_TRANSLATE_NOOP("Field", "In FetchXML. Without one, the whole entity is read.")};

class DataverseConnector : public ServiceConnector {
public:
    DataverseConnector(const QString& type, const QString& label, const ServiceSides& sides)
        : ServiceConnector({.type = type,
                            .label = label,
                            .description = Tr::tr("The entities of a Dynamics 365 or Dataverse environment"),
                            .fields = dataverseLoginFields(),
                            .datasets = {{.type = type + "Entity",
                                          .label = Tr::tr("Entity"),
                                          .fields = {&kEntityName},
                                          .sourceFields = {&kFetchQuery},
                                          .sinkFields = dataverseSinkFields()}},
                            .isListed = type != "DynamicsCrm",
                            .testedAgainst = testedAgainstFake()},
                           sides) {}

    Problems checkConnection(const Connection& connection) const override { return checkDataverseLogin(connection); }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const ServiceClient client = dataverseClientOf(connection, context.stop());
        const JsonDocument entities =
            jsonOf(client.send({.url = client.urlOf("EntityDefinitions?$select=LogicalName")}));
        QStringList names;
        for (const JsonView& entity : entities["value"].elements())
            names << entity["LogicalName"].text();
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        const QString entity = source.dataset.text(kEntityName);
        const QString query = source.activity.text(kFetchQuery).trimmed();
        return fetchedSource(
            query.isEmpty() ? entity : Tr::tr("the query"), destination, context, [=, &context](Records& records) {
                return readFetchXml(dataverseClientOf(source.connection, context.stop()), entity, query, records);
            });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return openDataverseSink(sink, sink.dataset.text(kEntityName), context);
    }

private:
    QString hostOf(const Connection& connection) const override { return dataverseHostOf(connection); }

    Problems checkSide(const Endpoint& side) const override {
        if (!side.activity.isSet(kFetchQuery))
            return requireFields(side.dataset, {&kEntityName});
        const QString fault = faultOfFetchXml(side.activity.text(kFetchQuery).trimmed());
        return fault.isEmpty() ? Problems() : Problems{side.activity.error(kFetchQuery, fault)};
    }
};

} // namespace

std::vector<const Connector*> dataverseConnectors() {
    static const DataverseConnector dynamics("Dynamics", "Dynamics 365", {"DynamicsSource", "DynamicsSink"});
    static const DataverseConnector crm("DynamicsCrm", "Dynamics CRM", {"DynamicsCrmSource", "DynamicsCrmSink"});
    static const DataverseConnector dataverse("CommonDataServiceForApps", "Dataverse",
                                              {"CommonDataServiceForAppsSource", "CommonDataServiceForAppsSink"});
    return {&dynamics, &crm, &dataverse};
}

} // namespace penstock
