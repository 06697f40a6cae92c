#include "engine/services/delta/delta_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/delta/delta_sink.h"
#include "engine/services/delta/delta_source.h"
#include "engine/stores/local/local_connector.h"
#include "engine/support/file_name.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kDeltaTable = listedNameField("/table", QT_TRANSLATE_NOOP("Field", "Table"));
const Field kDeltaSchema{
    .key = "/schema",
    .label = QT_TRANSLATE_NOOP("Field", "Schema"),
    .help = QT_TRANSLATE_NOOP("Field", "The folder above the table's, in a lakehouse that has schemas.")};
const Field kAsOfVersion{.key = "/versionAsOf",
                         .kind = FieldKind::Integer,
                         .label = QT_TRANSLATE_NOOP("Field", "Version"),
                         .help = QT_TRANSLATE_NOOP("Field", "Empty means the latest.")};
const Field kAsOfTime{.key = "/timestampAsOf",
                      .kind = FieldKind::Timestamp,
                      .label = QT_TRANSLATE_NOOP("Field", "Timestamp"),
                      .help = QT_TRANSLATE_NOOP("Field", "Reads the version that was the latest then.")};
const Field kDeltaAction{.key = "/tableActionOption",
                         .kind = FieldKind::Choice,
                         .label = QT_TRANSLATE_NOOP("Field", "Table action"),
                         .fallback = "Append",
                         .choices = {{"Append", QT_TRANSLATE_NOOP("Field", "Append")},
                                     {"Overwrite", QT_TRANSLATE_NOOP("Field", "Overwrite the rows")},
                                     {"OverwriteSchema", QT_TRANSLATE_NOOP("Field", "Overwrite rows and columns")},
                                     {.value = "None", .isListed = false}}};
const Field kDeltaPartitioning{.key = "/partitionOption",
                               .kind = FieldKind::Choice,
                               .label = QT_TRANSLATE_NOOP("Field", "Partition option"),
                               .fallback = "None",
                               .choices = {{"None", QT_TRANSLATE_NOOP("Field", "None")},
                                           {"PartitionByKey", QT_TRANSLATE_NOOP("Field", "By columns")}}};
const Field kDeltaPartitions{.key = "/partitionNameList",
                             .kind = FieldKind::ColumnNames,
                             .label = QT_TRANSLATE_NOOP("Field", "Partition columns"),
                             .required = true,
                             .shownWhen = {&kDeltaPartitioning, "PartitionByKey"}};
/// Those of the tables that a Delta table stands in for, and that would change the result.
const std::array kUnobeyedDeltaSourceMembers{missingField("/query"), missingField("/sqlReaderQuery"),
                                             missingField("/sqlReaderStoredProcedureName")};
const std::array kOtherDeltaSinkMembers{
    missingField("/preCopyScript"), missingField("/writeBehavior", "Insert"),
    missingField("/copyCommandSettings/defaultValues"), unlistedField("/tableOption"),
    noEffectField("/applyVOrder", QT_TRANSLATE_NOOP("Field", "The files are plain Parquet."), "false")};

const Connector& storeConnectorOf(const Connection& connection) {
    return connection.store ? *connection.store : localConnector();
}

Connection asStore(Connection connection) {
    connection.connector = &storeConnectorOf(connection);
    if (Json settings = connection.settings.json(); connection.connector->kind().type == "Lakehouse") {
        settings["rootFolder"] = "Tables";
        connection.settings = connection.settings.withJson(std::move(settings));
    }
    return connection;
}

QString deltaFolderOf(const Endpoint& endpoint) {
    return joinPath(asFileName(endpoint.dataset.text(kDeltaSchema)), asFileName(endpoint.dataset.text(kDeltaTable)));
}

class DeltaConnector : public ServiceConnector {
public:
    DeltaConnector()
        : ServiceConnector(
              {.type = "DeltaFolder",
               .label = Tr::tr("Delta tables"),
               .description = Tr::tr("A folder of Delta Lake tables on this machine"),
               .fields = {localConnector().kind().fields.front()},
               .datasets = {{.type = "LakehouseTable",
                             .label = Tr::tr("Delta table"),
                             .fields = {&kDeltaSchema, &kDeltaTable},
                             .sourceFields = Fields{&kAsOfVersion, &kAsOfTime} + fieldsIn(kUnobeyedDeltaSourceMembers),
                             .sinkFields = Fields{&kDeltaAction, &kDeltaPartitioning, &kDeltaPartitions} +
                                           fieldsIn(kOtherDeltaSinkMembers)}},
               .testedAgainst = Tr::tr("Tested against tables that the deltalake package writes and reads.")},
              {"LakehouseTableSource", "LakehouseTableSink", true},
              {"AzureDataExplorerTable", "DataWarehouseTable", "WarehouseTable", "AzureSqlDWTable"}) {}

    QString remoteHostOf(const Connection& connection) const override {
        return storeConnectorOf(connection).remoteHostOf(asStore(connection));
    }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const auto store = storeOf(asStore(connection), context);
        QStringList names;
        for (const FolderEntry& entry : store->list({}))
            if (entry.isFolder && store->find(entry.name + "/_delta_log"))
                names << entry.name;
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint*, CopyContext& context) const override {
        return openDeltaSource(storeOf(asStore(source.connection), context), deltaFolderOf(source),
                               {source.activity.integer(kAsOfVersion), source.activity.timestamp(kAsOfTime)}, context);
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        const QString action = sink.activity.text(kDeltaAction);
        return openDeltaSink(storeOf(asStore(sink.connection), context), deltaFolderOf(sink),
                             action == "Overwrite"         ? DeltaAction::Overwrite
                             : action == "OverwriteSchema" ? DeltaAction::OverwriteSchema
                                                           : DeltaAction::Append,
                             sink.activity.text(kDeltaPartitioning) == "None" ? QStringList()
                                                                              : sink.activity.names(kDeltaPartitions),
                             context);
    }

private:
    QString hostOf(const Connection&) const override { return {}; }

    Problems checkSide(const Endpoint& endpoint) const override {
        static const QStringList committingStores{"FileServer",   "AzureFileStorage", "AzureBlobStorage",
                                                  "AzureStorage", "AzureBlobFS",      "Lakehouse"};
        const Settings& settings = endpoint.activity;
        if (endpoint.role == Role::Sink &&
            !committingStores.contains(storeConnectorOf(endpoint.connection).kind().type))
            return {{Severity::Error, settings.location(),
                     Tr::tr("Penstock writes Delta tables only in folders and in Azure, where two writers cannot lose "
                            "each other's commits.")}};
        if (settings.isSet(kAsOfVersion) && settings.isSet(kAsOfTime))
            return {settings.warning(kAsOfTime, Tr::tr("The version decides, so the timestamp has no effect."))};
        return {};
    }
};

} // namespace

const Connector& deltaConnector() {
    static const DeltaConnector connector;
    return connector;
}

} // namespace penstock
