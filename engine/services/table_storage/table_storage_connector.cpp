#include "engine/services/table_storage/table_storage_connector.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/column_finder.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/table_storage/table_account.h"
#include "engine/services/table_storage/table_sink.h"
#include "model/support/tr.h"

#include <QHash>

namespace penstock {
namespace {

const Field kEntityTable = listedNameField("/tableName", QT_TRANSLATE_NOOP("Field", "Table"));
const Field kEntityFilter{
    .key = "/azureTableSourceQuery",
    .kind = FieldKind::LongText,
    .label = QT_TRANSLATE_NOOP("Field", "Filter"),
    .help = QT_TRANSLATE_NOOP("Field", "In OData, such as PartitionKey eq 'north'. Empty takes all.")};
const Field kIgnoresMissingTable{.key = "/azureTableSourceIgnoreTableNotFound",
                                 .kind = FieldKind::Boolean,
                                 .label = QT_TRANSLATE_NOOP("Field", "Ignore a missing table"),
                                 .fallback = "false",
                                 .advanced = true};

/// Gives each value of each page to `take`. A page may be empty and still not be the last.
void readTablePages(const ServiceClient& client, const QString& path, const std::vector<NamedValue>& query,
                    const std::function<void(const JsonView&)>& take, const std::function<bool()>& wantsPage) {
    PageTrail trail;
    std::vector<NamedValue> next;
    do {
        next.append_range(query);
        const QByteArray asked = formEncoded(std::exchange(next, {}));
        const HttpResponse response = client.send({.url = client.urlOf(path + (asked.isEmpty() ? "" : '?' + asked))});
        const JsonDocument page = jsonOf(response);
        if (page["value"].kind() != JsonKind::Array)
            refuseReply(response.url, response.body, {});
        std::ranges::for_each(page["value"].elements(), take);
        for (const char* name : {"NextPartitionKey", "NextRowKey", "NextTableName"})
            next.push_back({name, findHeader(response.headers, QByteArray("x-ms-continuation-") + name).value_or("")});
    } while (trail.follow(formEncoded(next)) && wantsPage());
}

std::optional<DataType> typeOfProperty(const JsonView& entity, const std::string& name) {
    static const QHash<QString, Interim> kinds{{"Edm.Int64", Interim::Int64},
                                               {"Edm.Double", Interim::Double},
                                               {"Edm.DateTime", Interim::DateTime},
                                               {"Edm.Guid", Interim::Guid},
                                               {"Edm.Binary", Interim::ByteArray}};
    const QString stated = name == "Timestamp" ? "Edm.DateTime" : entity[name + "@odata.type"].text();
    if (kinds.contains(stated))
        return DataType{kinds[stated]};
    bool isSmall = false;
    entity[name].text().toInt(&isSmall);
    return entity[name].kind() == JsonKind::Number && isSmall ? std::optional(DataType{Interim::Int32}) : std::nullopt;
}

Columns readEntities(const Endpoint& source, Records& records, const CopyContext& context) {
    ColumnFinder finder;
    const auto take = [&](const JsonView& entity) {
        for (const auto& [name, value] : entity.members())
            if (!name.contains("odata."))
                finder.see(name, value, typeOfProperty(entity, name));
        records.add(entity.json());
    };
    try {
        readTablePages(tableClientOf(source.connection, context.stop()),
                       QUrl::toPercentEncoding(source.dataset.text(kEntityTable)) + "()",
                       {{"$filter", source.activity.text(kEntityFilter).trimmed()}}, take,
                       [&] { return records.wantsPage(); });
    } catch (const ServiceRefused& refusal) {
        if (refusal.status != 404 || !source.activity.boolean(kIgnoresMissingTable))
            throw;
    }
    return finder.columns();
}

class TableStorageConnector : public ServiceConnector {
public:
    TableStorageConnector()
        : ServiceConnector({.type = "AzureTableStorage",
                            .label = Tr::tr("Azure Table storage"),
                            .description = Tr::tr("The tables of a storage account"),
                            .fields = tableAccountFields(),
                            .datasets = {{.type = "AzureTable",
                                          .label = Tr::tr("Table"),
                                          .fields = {&kEntityTable},
                                          .sourceFields = {&kEntityFilter, &kIgnoresMissingTable},
                                          .sinkFields = tableSinkFields()}},
                            .testedAgainst = Tr::tr("Tested against Azurite, never Azure itself.")},
                           {"AzureTableSource", "AzureTableSink"}) {}

    Problems checkConnection(const Connection& connection) const override { return checkTableAccount(connection); }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        QStringList names;
        readTablePages(
            tableClientOf(connection, context.stop()), "Tables", {},
            [&](const JsonView& table) { names << table["TableName"].text(); }, [] { return true; });
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(source.dataset.text(kEntityTable), destination, context,
                             [source, &context](Records& records) { return readEntities(source, records, context); });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return openTableSink(sink, sink.dataset.text(kEntityTable), context);
    }

private:
    QString hostOf(const Connection& connection) const override { return tableHostOf(connection); }
};

} // namespace

const Connector& tableStorageConnector() {
    static const TableStorageConnector connector;
    return connector;
}

} // namespace penstock
