#include "engine/connectors/connector.h"
#include "engine/databases/duckdb/duckdb_connector.h"
#include "engine/databases/mysql/mysql_connector.h"
#include "engine/databases/odbc/odbc_connector.h"
#include "engine/databases/postgres/postgres_connector.h"
#include "engine/databases/sql_server/sql_server_connector.h"
#include "engine/databases/sqlite/sqlite_connector.h"
#include "engine/services/cosmos/cosmos_connector.h"
#include "engine/services/dataverse/dataverse_connector.h"
#include "engine/services/delta/delta_connector.h"
#include "engine/services/explorer/explorer_connector.h"
#include "engine/services/mongo/mongo_connector.h"
#include "engine/services/odata/odata_connector.h"
#include "engine/services/rest/function_app.h"
#include "engine/services/rest/rest_connector.h"
#include "engine/services/salesforce/salesforce_connector.h"
#include "engine/services/sap_bw/sap_bw_connector.h"
#include "engine/services/search/search_connector.h"
#include "engine/services/table_storage/table_storage_connector.h"
#include "engine/services/web_table/web_table_connector.h"
#include "engine/stores/azure/azure_connectors.h"
#include "engine/stores/ftp/ftp_connector.h"
#include "engine/stores/ftp/sftp_connector.h"
#include "engine/stores/local/local_connector.h"
#include "engine/stores/s3/s3_connectors.h"
#include "engine/stores/web/http_connector.h"
#include "engine/stores/web/webhdfs_connectors.h"

#include <ranges>

namespace penstock {

const std::vector<const Connector*>& connectors() {
    using Family = std::vector<const Connector*>;
    static const auto all = std::ranges::to<Family>(std::views::join(std::vector<Family>{
        {&localConnector(), &sqliteConnector(), &duckDbConnector()},
        postgresConnectors(),
        mySqlConnectors(),
        sqlServerConnectors(),
        odbcConnectors(),
        azureStorageConnectors(deltaConnector()),
        {&azureFilesConnector()},
        s3Connectors(),
        {&sftpConnector(), &ftpConnector(), &httpConnector()},
        webHdfsConnectors(),
        {&explorerConnector(), &restConnector(), &functionAppConnector(), &deltaConnector()},
        mongoConnectors(),
        {&tableStorageConnector(), &cosmosConnector(), &searchConnector(), &odataConnector()},
        salesforceConnectors(),
        dataverseConnectors(),
        {&sapBwConnector(), &webTableConnector()},
    }));
    return all;
}

const Connector* findConnector(const QString& connectionType) {
    for (const Connector* connector : connectors())
        if (connector->kind().type.compare(connectionType, Qt::CaseInsensitive) == 0)
            return connector;
    return nullptr;
}

} // namespace penstock
