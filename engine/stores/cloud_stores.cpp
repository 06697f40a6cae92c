#include "engine/stores/cloud_stores.h"

#include "engine/stores/file_connector.h"
#include "engine/stores/legacy_files.h"

namespace penstock {

bool isFileStoreType(const QString& connectionType) {
    const Connector* connector = findConnector(connectionType);
    return connector && connector->kind().isFileStore;
}

bool hasContainers(const QString& locationType) {
    return std::ranges::any_of(connectors(), [&](const Connector* connector) {
        const auto* store = dynamic_cast<const FileConnector*>(connector);
        return store && store->style().firstFolder &&
               locationType.compare(store->style().location + "Location", Qt::CaseInsensitive) == 0;
    });
}

bool isFileDatasetType(const QString& datasetType) {
    return isLegacyFileType(datasetType) || findCloudFileKind(datasetType);
}

const DatasetKind* findCloudFileKind(const QString& datasetType) {
    return kindCalled(findConnectionKind("AzureBlobStorage")->datasets, datasetType);
}

} // namespace penstock
