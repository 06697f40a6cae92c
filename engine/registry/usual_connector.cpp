#include "engine/registry/usual_connector.h"

#include "engine/registry/resolve.h"
#include "engine/services/delta/delta_connector.h"
#include "engine/stores/cloud_stores.h"
#include "engine/stores/file_connector.h"

namespace penstock {

const Connector* usualConnectorFor(const Json& datasetProperties) {
    const QString type = textAt(datasetProperties, "/type");
    const QString location = textAt(datasetProperties, "/typeProperties/location/type");
    if (type.compare(deltaConnector().kind().datasets.front().type, Qt::CaseInsensitive) == 0)
        return findConnector("Lakehouse");
    for (const Connector* connector : connectors()) {
        const auto* store = dynamic_cast<const FileConnector*>(connector);
        const ConnectionKind& kind = connector->kind();
        if (store ? isFileDatasetType(type) &&
                        location.compare(store->style().location + "Location", Qt::CaseInsensitive) == 0
                  : !kind.datasets.empty() && type.compare(kind.datasets.front().type, Qt::CaseInsensitive) == 0)
            return connector;
    }
    return isFileDatasetType(type) ? findConnector("AzureBlobStorage") : nullptr;
}

} // namespace penstock
