#include "engine/databases/mysql/mysql_connector.h"

#include "engine/databases/mysql/mysql_loader.h"
#include "engine/databases/mysql/mysql_session.h"
#include "engine/databases/mysql/mysql_transaction.h"
#include "engine/databases/mysql/mysql_types.h"
#include "engine/databases/sql_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// Its schemas are the server's databases.
class MySqlDialect : public SqlDialect {
public:
    MySqlDialect() : SqlDialect({.ignoresNameCase = true, .syntax = kMySqlSyntax}) {}

    QString quotedName(const QString& name) const override { return mySqlName(name); }
    Column storedAs(const Column& wanted) const override { return mySqlStoredAs(wanted); }
    std::unique_ptr<SqlEncoder> encoderFor(const Columns& columns) const override { return makeMySqlEncoder(columns); }

    QString literal(Interim kind, const QString& text) const override {
        return SqlDialect::literal(kind == Interim::DateTimeOffset ? Interim::DateTime : kind, text);
    }

    QString caveatOfScript(const QString& script) const override {
        if (!mySqlCommitsImplicitly(script))
            return {};
        return Tr::tr("%1 commits at TRUNCATE, CREATE, ALTER and DROP, so a copy that fails cannot undo this script. "
                      "DELETE can be undone.")
            .arg("MySQL");
    }

    /// The usual collations would take two keys that differ in an accent, letter case or a final space for one.
    QString createTable(const NewTable& table) const override {
        NewTable exact = table;
        for (Column& column : exact.columns)
            if (column.isKey && column.type.kind == Interim::String)
                column.physicalType += " COLLATE /*!80017 utf8mb4_0900_bin */ /*M! utf8mb4_nopad_bin */";
        return SqlDialect::createTable(exact) + " ENGINE = InnoDB CHARACTER SET utf8mb4";
    }

    QString updateFrom(const QString& table, const std::vector<std::pair<QString, QString>>& assignments,
                       const QString& subquery, const QString& match) const override {
        return QString("UPDATE %1 t JOIN (%3) s ON %4 SET %2")
            .arg(table, assignmentList(assignments, "t."), subquery, match);
    }
};

ConnectionKind withMySqlForm(ConnectionKind kind) {
    kind.fields = mySqlLoginFields();
    kind.physicalTypes = {"varchar(255)", "longtext", "tinyint(1)",    "smallint", "int",      "bigint",      "float",
                          "double",       "date",     "decimal(18,2)", "time(6)",  "longblob", "datetime(6)", "json"};
    return kind;
}

class MySqlConnector : public SqlConnector {
public:
    MySqlConnector(const ConnectionKind& kind, const QString& family)
        : SqlConnector(withMySqlForm(kind), sqlFamilyNamed(family, "/query"), std::make_shared<MySqlDialect>()) {}

    QString remoteHostOf(const Connection& connection) const override { return mySqlRemoteHost(connection); }
    Problems checkConnection(const Connection& connection) const override { return checkMySqlLogin(connection); }

    std::unique_ptr<SqlSession> connect(const Connection& connection, CopyContext& context) const override {
        return std::make_unique<MySqlSession>(readMySqlLogin(connection, context.stop()), dialect(), context);
    }

    std::unique_ptr<SqlTransaction> begin(const Connection& connection, CopyContext& context) const override {
        return beginMySqlTransaction(readMySqlLogin(connection, context.stop()), dialect(), context);
    }

    bool mayReachSameDatabase(const Connection& own, const Connection& other, CopyContext&) const override {
        return dynamic_cast<const MySqlConnector*>(other.connector) && mySqlRemoteHost(own) == mySqlRemoteHost(other);
    }
};

} // namespace

std::vector<const Connector*> mySqlConnectors() {
    const QString tested = Tr::tr("Tested against MySQL 9.");
    const QString neverMet = tested + ' ' + Tr::tr("It has never met %1.");
    static const MySqlConnector mySql({.type = "MySql",
                                       .label = Tr::tr("MySQL"),
                                       .description = Tr::tr("A MySQL server, version 8 or later"),
                                       .testedAgainst = tested},
                                      "MySql");
    static const MySqlConnector azureMySql({.type = "AzureMySql",
                                            .label = Tr::tr("Azure Database for MySQL"),
                                            .description = Tr::tr("A MySQL server that Azure runs"),
                                            .testedAgainst = neverMet.arg(Tr::tr("Azure's service"))},
                                           "AzureMySql");
    static const MySqlConnector mariaDb({.type = "MariaDB",
                                         .label = Tr::tr("MariaDB"),
                                         .description = Tr::tr("A MariaDB server, version 10.6 or later"),
                                         .testedAgainst = neverMet.arg("MariaDB")},
                                        "MariaDB");
    static const MySqlConnector azureMariaDb({.type = "AzureMariaDB",
                                              .label = Tr::tr("Azure Database for MariaDB"),
                                              .description = Tr::tr("A MariaDB server that Azure runs"),
                                              .isListed = false,
                                              .testedAgainst = neverMet.arg(Tr::tr("Azure's service"))},
                                             "AzureMariaDB");
    return {&mySql, &azureMySql, &mariaDb, &azureMariaDb};
}

} // namespace penstock
