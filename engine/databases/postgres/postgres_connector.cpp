#include "engine/databases/postgres/postgres_connector.h"

#include "engine/databases/postgres/postgres_session.h"
#include "engine/databases/postgres/postgres_statements.h"
#include "engine/databases/postgres/postgres_transaction.h"
#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/databases/sql_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QStringList firstWordsOf(const QString& script, const SqlSyntax& syntax) {
    QStringList words;
    for (const SqlStatement& statement : pgStatementsOf(script, syntax))
        words << sqlTokens(statement.text, syntax).front().text.toUpper();
    return words;
}

class PgDialect : public SqlDialect {
public:
    explicit PgDialect(PgFlavor flavor)
        : SqlDialect({.hasTableParameters = flavor == PgFlavor::PostgreSql,
                      .hasPhysicalPartitions = flavor == PgFlavor::PostgreSql,
                      .strictReadsLockRows = false,
                      .syntax = {.hasBracketedNames = false,
                                 .hasBackslashEscapes = flavor == PgFlavor::Redshift,
                                 .hasDollarQuotes = true}}),
          flavor_(flavor) {}

    QString literal(Interim kind, const QString& text) const override {
        if (kind != Interim::ByteArray)
            return SqlDialect::literal(kind, text);
        return isRedshift() ? "FROM_HEX('" + text + "')" : "decode('" + text + "', 'hex')";
    }

    Column storedAs(const Column& wanted) const override { return pgStoredAs(wanted, flavor_); }

    QString caveatOfScript(const QString& script) const override {
        if (!isRedshift() || !firstWordsOf(script, abilities.syntax).contains("TRUNCATE"))
            return {};
        return Tr::tr("On Redshift, TRUNCATE commits at once, so a copy that fails leaves the table empty. DELETE can "
                      "be undone.");
    }

    std::unique_ptr<SqlEncoder> encoderFor(const Columns& columns) const override {
        return makePgEncoder(columns, flavor_);
    }

    QString insertFrom(const QString& table, const Columns& columns, const QString& select) const override {
        const bool overrides = std::ranges::any_of(columns, &Column::isIdentity);
        return SqlDialect::insertFrom(table, columns, overrides ? "OVERRIDING SYSTEM VALUE " + select : select);
    }

    QString clearScratch(const QString& table) const override {
        return isRedshift() ? SqlDialect::clearScratch(table) : "TRUNCATE " + table;
    }

private:
    bool isRedshift() const { return flavor_ == PgFlavor::Redshift; }

    PgFlavor flavor_;
};

ConnectionKind withPgForm(ConnectionKind kind, PgService service) {
    kind.fields = PgLoginForm(service).fields();
    kind.physicalTypes = {"varchar(255)",     "smallint", "integer", "bigint", "numeric(18,2)", "real",
                          "double precision", "boolean",  "date",    "time",   "timestamp",     "timestamptz"};
    kind.physicalTypes += service == PgService::Redshift
                              ? QStringList{"varchar(65535)", "varbyte(1024000)"}
                              : QStringList{"text", "numeric", "interval", "uuid", "bytea", "json", "jsonb"};
    return kind;
}

class PgConnector : public SqlConnector {
public:
    PgConnector(const ConnectionKind& kind, PgService service)
        : SqlConnector(
              withPgForm(kind, service), sqlFamilyNamed(kind.type, "/query"),
              std::make_shared<PgDialect>(service == PgService::Redshift ? PgFlavor::Redshift : PgFlavor::PostgreSql)),
          form_(service) {}

    QString remoteHostOf(const Connection& connection) const override { return form_.remoteHostOf(connection); }
    Problems checkConnection(const Connection& connection) const override { return form_.check(connection); }

    std::unique_ptr<SqlSession> connect(const Connection& connection, CopyContext& context) const override {
        return std::make_unique<PgSession>(form_.read(connection, context.stop()), dialect(), context);
    }

    std::unique_ptr<SqlTransaction> begin(const Connection& connection, CopyContext& context) const override {
        return beginPgTransaction(form_.read(connection, context.stop()), dialect(), context);
    }

    bool mayReachSameDatabase(const Connection& own, const Connection& other, CopyContext& context) const override {
        const auto* connector = dynamic_cast<const PgConnector*>(other.connector);
        return connector && form_.databaseOf(own, context.stop()) == connector->form_.databaseOf(other, context.stop());
    }

private:
    PgLoginForm form_;
};

} // namespace

std::vector<const Connector*> postgresConnectors() {
    const QString tested = Tr::tr("Tested against PostgreSQL 18.");
    static const PgConnector postgres({.type = "PostgreSqlV2",
                                       .label = Tr::tr("PostgreSQL"),
                                       .description = Tr::tr("A PostgreSQL server, version 12 or later"),
                                       .testedAgainst = tested},
                                      PgService::PostgreSql);
    static const PgConnector legacy({.type = "PostgreSql",
                                     .label = Tr::tr("PostgreSQL (legacy)"),
                                     .description = Tr::tr("A PostgreSQL server, by a connection string"),
                                     .isListed = false,
                                     .testedAgainst = tested},
                                    PgService::PostgreSql);
    static const PgConnector azure(
        {.type = "AzurePostgreSql",
         .label = Tr::tr("Azure Database for PostgreSQL"),
         .description = Tr::tr("A PostgreSQL server that Azure runs"),
         .testedAgainst = tested + ' ' + Tr::tr("It has never met Azure's service, or Microsoft Entra ID.")},
        PgService::Azure);
    static const PgConnector redshift(
        {.type = "AmazonRedshift",
         .label = Tr::tr("Amazon Redshift"),
         .description = Tr::tr("A Redshift cluster or serverless workgroup"),
         .testedAgainst = Tr::tr("Its statements are tested against PostgreSQL 18. It has never met Redshift.")},
        PgService::Redshift);
    return {&postgres, &legacy, &azure, &redshift};
}

} // namespace penstock
