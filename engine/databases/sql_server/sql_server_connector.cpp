#include "engine/databases/sql_server/sql_server_connector.h"

#include "engine/databases/odbc/odbc_drivers.h"
#include "engine/databases/odbc/odbc_tsql_link.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_server/tds_link.h"
#include "engine/databases/tsql/tsql_session.h"
#include "engine/databases/tsql/tsql_transaction.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

struct SqlServerService {
    ConnectionKind kind;
    SqlFamily family;
    TsqlFlavour flavour = TsqlFlavour::SqlServer;
    bool isFabric = false;
};

ConnectionKind kindWithForm(const SqlServerService& service) {
    ConnectionKind kind = service.kind;
    kind.fields = sqlServerLoginFields(service.isFabric);
    kind.physicalTypes = tsqlTypeChoices(service.flavour);
    kind.testedAgainst =
        service.isFabric
            ? Tr::tr(
                  "What it shares with SQL Server was tried against Babelfish, with FreeTDS's driver. It has never met "
                  "Fabric, or Microsoft's driver.")
            : Tr::tr("Tried against Babelfish, as SQL Server. It has never met %1, or Microsoft Entra ID.")
                  .arg(kind.label);
    return kind;
}

class SqlServerConnector : public SqlConnector {
public:
    explicit SqlServerConnector(const SqlServerService& service)
        : SqlConnector(kindWithForm(service), service.family, std::make_shared<TsqlDialect>(service.flavour)),
          isFabric_(service.isFabric) {}

    QString remoteHostOf(const Connection& connection) const override { return sqlServerRemoteHost(connection); }

    Problems checkConnection(const Connection& connection) const override {
        return checkSqlServerLogin(connection, isFabric_);
    }

    std::unique_ptr<SqlSession> connect(const Connection& connection, CopyContext& context) const override {
        return std::make_unique<TsqlSession>(linkTo(connection, context.stop()), tsql().flavour, context);
    }

    std::unique_ptr<SqlTransaction> begin(const Connection& connection, CopyContext& context) const override {
        return beginTsqlTransaction(linkTo(connection, context.stop()), tsql(), context);
    }

private:
    const TsqlDialect& tsql() const { return static_cast<const TsqlDialect&>(dialect()); }

    /// FreeTDS cannot log in with Entra.
    std::unique_ptr<TsqlLink> linkTo(const Connection& connection, const std::stop_token& stop) const {
        const SqlServerLogin login = readSqlServerLogin(connection, isFabric_, stop);
        if (login.entraMethod.isEmpty() && login.odbcDriver.isEmpty())
            return std::make_unique<TdsLink>(login, stop);
        const VendorDriver microsoft{
            "Microsoft ODBC Driver 18 for SQL Server", R"(ODBC Driver \d+ for SQL Server)",
            "https://learn.microsoft.com/sql/connect/odbc/download-odbc-driver-for-sql-server"};
        return makeOdbcTsqlLink(openOdbcLink(
            odbcDriverKey(connection, login.odbcDriver, microsoft) + microsoftOdbcKeys(login), connection.name, stop));
    }

    bool isFabric_;
};

std::vector<SqlServerService> sqlServerServices() {
    const SqlFamily synapse{"AzureSqlDWTable", "SqlDWSource", "SqlDWSink", SqlFamily().queryKey, true};
    const auto warehouseFamily = [](const QString& name) {
        SqlFamily family = sqlFamilyNamed(name);
        family.isWarehouse = true;
        return family;
    };
    const QString fabricWarehouse = Tr::tr("A warehouse in Microsoft Fabric");
    return {{{"SqlServer", Tr::tr("SQL Server"), Tr::tr("A SQL Server, version 2016 or later")},
             sqlFamilyNamed("SqlServer")},
            {{"AzureSqlDatabase", Tr::tr("Azure SQL Database"), Tr::tr("A SQL Server database that Azure runs")},
             sqlFamilyNamed("AzureSql")},
            {{"AzureSqlMI", Tr::tr("Azure SQL Managed Instance"), Tr::tr("A whole SQL Server that Azure runs")},
             {"AzureSqlMITable", "SqlMISource", "SqlMISink"}},
            {{.type = "AmazonRdsForSqlServer",
              .label = Tr::tr("Amazon RDS for SQL Server"),
              .description = Tr::tr("A SQL Server that Amazon runs"),
              .isListed = false},
             sqlFamilyNamed("AmazonRdsForSqlServer")},
            {{"AzureSqlDW", Tr::tr("Azure Synapse Analytics"), Tr::tr("A dedicated SQL pool")},
             synapse,
             TsqlFlavour::Synapse},
            {{"Warehouse", Tr::tr("Fabric Warehouse"), fabricWarehouse},
             warehouseFamily("Warehouse"),
             TsqlFlavour::FabricWarehouse,
             true},
            {{.type = "DataWarehouse",
              .label = Tr::tr("Fabric Data Warehouse"),
              .description = fabricWarehouse,
              .isListed = false},
             warehouseFamily("DataWarehouse"),
             TsqlFlavour::FabricWarehouse,
             true},
            {{"FabricSqlDatabase", Tr::tr("Fabric SQL database"), Tr::tr("A SQL database in Microsoft Fabric")},
             sqlFamilyNamed("FabricSqlDatabase"),
             TsqlFlavour::SqlServer,
             true}};
}

} // namespace

std::vector<const Connector*> sqlServerConnectors() {
    return keptConnectors<SqlServerConnector>(sqlServerServices());
}

} // namespace penstock
