#include "engine/activities/data/dataset_item.h"

#include "engine/connectors/common_fields.h"
#include "engine/databases/sql_connector.h"
#include "engine/http/service_client.h"
#include "engine/stores/file_fields.h"
#include "engine/support/error.h"

#include <map>

namespace penstock {

const Field kActivityDataset{.key = "/typeProperties/dataset",
                             .kind = FieldKind::DatasetReference,
                             .label = QT_TRANSLATE_NOOP("Field", "Dataset")};

Fields activityDatasetFields() {
    static const Field inlined = unlistedField("/typeProperties/datasetSettings");
    return {&kActivityDataset, &inlined};
}

Fields otherStoreFields() {
    static const std::array members{unlistedField("/typeProperties/storeSettings/type"),
                                    unlistedField("/typeProperties/storeSettings/enablePartitionDiscovery"),
                                    unlistedField("/typeProperties/formatSettings")};
    Fields fields = fieldsIn(members);
    for (const Field* field : transferFields())
        fields.push_back(inTypeProperties(*field));
    return fields;
}

const Field* inTypeProperties(const Field& field) {
    static std::mutex mutex;
    static std::map<std::string, Field> fields;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = fields.try_emplace(std::string("/typeProperties") + field.key, field);
    if (isNew) {
        entry->second.key = entry->first.c_str();
        entry->second.shownWhen = {};
    }
    return &entry->second;
}

Endpoint datasetOfWork(const Work& work) {
    Problems problems;
    const std::optional<Endpoint> endpoint = work.resolver.datasetOf(work.settings(), problems);
    throwFirstError(problems);
    return endpoint.value();
}

bool isFiles(const Endpoint& endpoint) {
    return endpoint.connection.connector->kind().isFileStore;
}

std::optional<Columns> columnsOfItem(const Endpoint& endpoint, CopyContext& context) {
    const SqlConnector* database = sqlConnectorOf(endpoint.connection);
    if (database && database->isYetToBeCreated(endpoint.connection))
        return std::nullopt;
    // The date filter is for a folder's children.
    Endpoint whole = endpoint;
    whole.activity =
        endpoint.activity.withJson({{"formatSettings", jsonAt(endpoint.activity.json(), "/formatSettings")}});
    try {
        const std::unique_ptr<Source> source = whole.connection.connector->openSource(whole, nullptr, context);
        return source->plan().parts > 0 ? source->open(0)->info().columns : Columns();
    } catch (const ServiceRefused& refusal) {
        if (refusal.status != 404)
            throw;
        return std::nullopt;
    } catch (const EngineError& error) {
        if (error.failure.code != kSqlTableNotFound)
            throw;
        return std::nullopt;
    }
}

} // namespace penstock
