#include "engine/databases/odbc/odbc_vendors.h"
#include "engine/databases/sql_server/sql_server_login.h"
#include "engine/registry/resolve.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class LoginsTest : public QObject {
    Q_OBJECT

    /// It connects to nothing.
    Connection connectionOf(const QString& type, const QString& typeProperties) {
        factory_.define(DocumentKind::Connection, "c", {{"type", type}, {"typeProperties", json(typeProperties)}});
        snapshot_ = factory_.snapshot();
        Problems problems;
        return Resolver(snapshot_).connection(*snapshot_.find(DocumentKind::Connection, "c"), problems).value();
    }

    QString keysOf(const QString& type, const QString& typeProperties) {
        const std::vector<OdbcVendor> vendors = odbcVendors();
        const auto vendor = std::ranges::find(vendors, type, [](const OdbcVendor& each) { return each.kind.type; });
        const auto keys =
            outcomeOf([&] { return odbcConnectionString(*vendor, connectionOf(type, typeProperties), {}); });
        return keys ? *keys : keys.error().cause;
    }

    FactoryFixture factory_;
    Snapshot snapshot_;

private Q_SLOTS:
    void initTestCase() {
        // An empty folder, so that no driver counts as installed.
        qputenv("ODBCSYSINI", factory_.workspace().toUtf8());
    }

    void readsQuotedValuesOfAConnectionString() {
        const auto pairs = parseConnectionString(R"( a = 1 ;b="x;""y";c={p}};q};d='' ;)").value();
        QStringList found;
        for (const auto& [name, value] : pairs)
            found << name + ':' + value;
        QCOMPARE(found, QStringList({"a:1", "b:x;\"y", "c:p};q", "d:"}));
        QVERIFY(!parseConnectionString("a=1;loose words"));
    }

    void readsBothSpellingsOfAnAzureSqlLogin() {
        for (const QString properties :
             {"{`connectionString`: `integrated security=False;encrypt=True;data source=tcp:a.invalid,1444;initial "
              "catalog=d;user id=u;Password={p;w}`}",
              "{`server`: `a.invalid,1444`, `database`: `d`, `authenticationType`: `SQL`, `userName`: `u`, `password`: "
              "{`type`: `SecureString`, `value`: `p;w`}}"}) {
            const SqlServerLogin login = readSqlServerLogin(connectionOf("AzureSqlDatabase", properties), false, {});
            QCOMPARE(microsoftOdbcKeys(login),
                     "Server=tcp:a.invalid,1444;Database=d;UID=u;PWD={p;w};Encrypt=yes;"
                     "TrustServerCertificate=no;ConnectRetryCount=0;LongAsMax=yes;APP=Penstock;");
        }
    }

    void usesAnIdentityOnlyWhereItIsNamed() {
        QVERIFY_THROWS_EXCEPTION(
            EngineError, readSqlServerLogin(connectionOf("AzureSqlDatabase", "{`server`: `a.invalid`}"), false, {}));
        const Connection named = connectionOf(
            "AzureSqlDatabase", "{`server`: `a.invalid`, `authenticationType`: `SystemAssignedManagedIdentity`}");
        QCOMPARE(readSqlServerLogin(named, false, {}).entraMethod, "ActiveDirectoryMsi");
    }

    void sendsAFabricPrincipalToMicrosoftsDriver() {
        const Connection warehouse = connectionOf(
            "Warehouse", "{`endpoint`: `w.invalid`, `artifactId`: `item`, `tenant`: `t`, `servicePrincipalId`: "
                         "`app`, `servicePrincipalKey`: {`type`: `SecureString`, `value`: `key-1`}}");
        PENSTOCK_VERIFY_CONTAINS(
            microsoftOdbcKeys(readSqlServerLogin(warehouse, true, {})),
            "Database=item;Authentication=ActiveDirectoryServicePrincipal;UID=app;PWD=key-1;Encrypt=yes");
        // Looking for the driver comes before any connection.
        QVERIFY(installedOdbcDrivers().empty());
        const QString cause = testConnection(snapshot_, "c", {}).error().cause;
        PENSTOCK_VERIFY_CONTAINS(cause, "Microsoft ODBC Driver 18 for SQL Server, which is not installed");
        PENSTOCK_VERIFY_CONTAINS(cause, "https://learn.microsoft.com/");
    }

    void namesEachMissingVendorDriver() {
        for (const OdbcVendor& vendor : odbcVendors())
            if (vendor.kind.type != "Odbc")
                PENSTOCK_VERIFY_CONTAINS(keysOf(vendor.kind.type, "{}"),
                                         vendor.driver.name + ", which is not installed. Get it from https://");
    }

    void spellsAVendorsKeysWithTlsOn() {
        const QString own = "`penstock`: {`odbcDriver`: `D`, `rootCertificate`: `/ca.pem`%1}}";
        QCOMPARE(keysOf("Oracle", "{`server`: `o.invalid:2484/sales`, `username`: `u`, " + own.arg("")),
                 "Driver=D;DBQ=tcps://o.invalid:2484/sales;UID=u;");
        QCOMPARE(keysOf("Teradata", "{`connectionString`: `DBCName=t.invalid;Uid=u`, " +
                                        own.arg(", `driverKeys`: `sslmode=Require`")),
                 "Driver=D;SSLCA=/ca.pem;CharacterSet=UTF16;DBCName=t.invalid;UID=u;sslmode=Require;");
        QCOMPARE(keysOf("SapHana", "{`server`: `h.invalid`, `userName`: `u;Driver=x`, " + own.arg(", `useTls`: false")),
                 "Driver=D;ServerNode=h.invalid:30015;UID={u;Driver=x};");
    }

    void loadsNoDriverThatCameWithTheWorkspace() {
        writeFile(factory_.path("driver.so"), "");
        for (const QString& driver : {factory_.path("driver.so"), QString("./driver.so")})
            PENSTOCK_VERIFY_CONTAINS(keysOf("Odbc", "{`connectionString`: `Driver=" + driver + "`}"),
                                     "outside the workspace");
    }
};

PENSTOCK_TEST(LoginsTest)

} // namespace
} // namespace penstock::test

#include "logins_test.moc"
