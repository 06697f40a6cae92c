#include "tests/services/conformance/enrolled_services.h"

#include "tests/support/stores/test_store.h"

#include <QTest>

namespace penstock::test {
namespace {

const FakeService* fakeRunning(const QString& script, const QStringList& arguments = {}) {
    static std::map<QString, FakeService> running;
    return &running.try_emplace(script + arguments.join(' '), script, arguments).first->second;
}

const FakeService* gatewayTo(const QString& service, const QString& upstream) {
    return fakeRunning("azure_gateway.py", {"--upstream", upstream, "--service", service});
}

Side serviceSide(const char* type, const Json& connection, const char* datasetType, const char* tableMember) {
    return {{{"type", type}, {"typeProperties", connection}},
            {{"type", datasetType}, {"typeProperties", tableMember ? Json{{tableMember, "TABLE"}} : Json::object()}}};
}

Json withFakePrincipal(Json connection) {
    connection.update({{"tenant", "tenant"},
                       {"servicePrincipalId", FakeService::kClientId},
                       {"servicePrincipalKey", FakeService::clientSecret()}});
    return connection;
}

Json entraLoginTo(const QString& url) {
    return withFakePrincipal({{"url", url}, {"authenticationType", "AadServicePrincipal"}, {"aadResourceId", "fake"}});
}

EnrolledService enrolledTable() {
    const FakeService* server = gatewayTo("table", azuriteOrigin("table"));
    const Json account{
        {"connectionString", "AccountName=devstoreaccount1;TableEndpoint=" + server->url() + "/devstoreaccount1"},
        {"accountKey", secretHolding(kAzuriteKey)}};
    return {.server = server,
            .side = serviceSide("AzureTableStorage", account, "AzureTable", "tableName"),
            .pageSize = 1000};
}

EnrolledService enrolledCosmos(bool usesToken) {
    const FakeService* server = gatewayTo(
        "cosmos", emulatorOrigin("@vercel/cosmosdb-server/lib/cli.js", {"--no-ssl", "--host", "127.0.0.1", "--port"}));
    Json account{{"accountEndpoint", server->url()}, {"database", "db"}};
    if (usesToken)
        account = withFakePrincipal(account);
    else
        account["accountKey"] = secretHolding("ZmFrZS1jbGllbnQtc2VjcmV0");
    return {.server = server,
            .side = serviceSide("CosmosDb", account, "CosmosDbSqlApiCollection", "collectionName"),
            .pageSize = 1000,
            .usesToken = usesToken};
}

EnrolledService enrolledSearch() {
    const FakeService* server = fakeRunning("search.py");
    return {.server = server,
            .side = serviceSide("AzureSearch", {{"url", server->url()}, {"key", FakeService::clientSecret()}},
                                "AzureSearchIndex", "indexName")};
}

EnrolledService enrolledOData(bool isVersion4) {
    const FakeService* server = fakeRunning("odata.py");
    const Json basic{{"url", server->url() + "/basic/v2/"},
                     {"authenticationType", "Basic"},
                     {"userName", FakeService::kClientId},
                     {"password", FakeService::clientSecret()}};
    return {.server = server,
            .side = serviceSide("OData", isVersion4 ? entraLoginTo(server->url() + "/aad/v4/") : basic, "ODataResource",
                                "path"),
            .pageSize = 100,
            .usesToken = isVersion4};
}

EnrolledService enrolledRest() {
    const FakeService* server = fakeRunning("odata.py");
    Side side = serviceSide("RestService", entraLoginTo(server->url() + "/aad/v4/"), "RestResource", "relativeUrl");
    side.settings = json("{`requestInterval`: `1`, `paginationRules`: {`AbsoluteUrl`: `$['@odata.nextLink']`}}");
    Json mappings = Json::array();
    for (const char* name : {"id", "txt", "amount"})
        mappings.push_back({{"source", {{"path", QString("['%1']").arg(name)}}}, {"sink", {{"name", name}}}});
    const Json translator{{"type", "TabularTranslator"}, {"collectionReference", "$['value']"}, {"mappings", mappings}};
    return {.server = server,
            .side = side,
            .mapping = {{"translator", translator}},
            .pageSize = 100,
            .usesToken = true,
            .listsTables = false};
}

EnrolledService enrolledSalesforce(bool isLegacy) {
    const FakeService* server = fakeRunning("salesforce.py");
    const Json app{{"environmentUrl", server->url()},
                   {"clientId", FakeService::kClientId},
                   {"clientSecret", FakeService::clientSecret()}};
    const Json user{{"environmentUrl", server->url()},
                    {"username", FakeService::kClientId},
                    {"password", FakeService::clientSecret()},
                    {"securityToken", secretHolding("fake-token")}};
    return {.server = server,
            .side = isLegacy ? serviceSide("Salesforce", user, "SalesforceObject", "objectApiName")
                             : serviceSide("SalesforceV2", app, "SalesforceV2Object", "objectApiName"),
            .pageSize = 200,
            .usesToken = true};
}

EnrolledService enrolledDataverse() {
    const FakeService* server = fakeRunning("dataverse.py");
    const Json app{{"serviceUri", server->url()},
                   {"servicePrincipalId", FakeService::kClientId},
                   {"servicePrincipalCredential", FakeService::clientSecret()}};
    return {.server = server,
            .side = serviceSide("Dynamics", app, "DynamicsEntity", "entityName"),
            .pageSize = 100,
            .usesToken = true};
}

EnrolledService enrolledSapBw() {
    const FakeService* server = fakeRunning("sap_bw.py");
    const Json system{{"server", "127.0.0.1"},
                      {"systemNumber", "00"},
                      {"clientId", "100"},
                      {"userName", FakeService::kClientId},
                      {"password", FakeService::clientSecret()},
                      {"penstock", {{"url", server->url() + "/sap/bw/xml/soap/xmla"}}}};
    Side side = serviceSide("SapBw", system, "SapBwCube", nullptr);
    side.settings["query"] = "SELECT [Measures].MEMBERS ON COLUMNS FROM [TABLE]";
    return {.server = server, .side = side};
}

EnrolledService enrolledExplorer() {
    const FakeService* server = fakeRunning("kusto.py", azuriteOptions());
    return {.server = server,
            .side =
                serviceSide("AzureDataExplorer", withFakePrincipal({{"endpoint", server->url()}, {"database", "db"}}),
                            "AzureDataExplorerTable", "table"),
            .usesToken = true,
            .hasNullText = false,
            .isAtomic = true};
}

EnrolledService enrolledRestDestination() {
    const FakeService* server = fakeRunning("web_site.py");
    return {.server = server,
            .side = serviceSide("RestService", entraLoginTo(server->url()), "RestResource", "relativeUrl"),
            .usesToken = true,
            .listsTables = false};
}

EnrolledService enrolledWebTable() {
    const FakeService* server = fakeRunning("web_site.py");
    const Json site{{"url", server->url()},
                    {"authenticationType", "Basic"},
                    {"userName", FakeService::kClientId},
                    {"password", FakeService::clientSecret()}};
    return {.server = server,
            .side = serviceSide("Web", site, "WebTable", "path").withDataset(R"({"index": 0})"),
            .listsTables = false,
            .isPage = true};
}

EnrolledService enrolledMongo() {
    static ServerProcess mongo;
    static const FakeService* steward = [] {
        startMongo(mongo);
        return fakeRunning("steward.py", {"--mongo", QString::number(mongo.port())});
    }();
    const Json server{{"connectionString", QString("mongodb://" + mongo.address())}, {"database", "db"}};
    return {.server = steward,
            .side = serviceSide("MongoDbV2", server, "MongoDbV2Collection", "collection"),
            .pageSize = 101,
            .isOnTheWeb = false,
            .whenTableIsMissing = "There is no such collection"};
}

EnrolledService enrolledDelta() {
    static const QTemporaryDir tables;
    return {.server = fakeRunning("steward.py", {"--delta", tables.path()}),
            .side = serviceSide("DeltaFolder", {{"host", tables.path()}}, "LakehouseTable", "table"),
            .pageSize = 100,
            .isOnTheWeb = false,
            .canThrottle = false,
            .isAtomic = true,
            .whenTableIsMissing = "no Delta table"};
}

enum class Sides { Source, Sink, Both };

struct Enrolment {
    const char* name;
    Sides sides;
    EnrolledService (*make)();
};

const std::vector<Enrolment> kEnrolments{
    {"Table storage", Sides::Both, enrolledTable},
    {"Cosmos DB", Sides::Both, [] { return enrolledCosmos(false); }},
    {"Cosmos DB by token", Sides::Both, [] { return enrolledCosmos(true); }},
    {"fake AI Search", Sides::Sink, enrolledSearch},
    {"fake OData 4", Sides::Source, [] { return enrolledOData(true); }},
    {"fake OData 2", Sides::Source, [] { return enrolledOData(false); }},
    {"fake REST", Sides::Source, enrolledRest},
    {"fake REST destination", Sides::Sink, enrolledRestDestination},
    {"fake Salesforce", Sides::Source, [] { return enrolledSalesforce(false); }},
    {"fake legacy Salesforce", Sides::Source, [] { return enrolledSalesforce(true); }},
    {"fake SAP BW", Sides::Source, enrolledSapBw},
    {"fake Data Explorer", Sides::Both, enrolledExplorer},
    {"fake Dataverse", Sides::Both, enrolledDataverse},
    {"fake web page", Sides::Source, enrolledWebTable},
    {"MongoDB", Sides::Both, enrolledMongo},
    {"Delta tables", Sides::Both, enrolledDelta},
};

void addServiceRows(Sides side, const ServiceFilter& applies) {
    QTest::addColumn<QString>("name");
    for (const Enrolment& enrolment : kEnrolments)
        if ((enrolment.sides == side || enrolment.sides == Sides::Both) && (!applies || applies(enrolment.make())))
            QTest::newRow(enrolment.name) << QString(enrolment.name);
}

} // namespace

void addSourceRows(const ServiceFilter& applies) {
    addServiceRows(Sides::Source, applies);
}

void addSinkRows(const ServiceFilter& applies) {
    addServiceRows(Sides::Sink, applies);
}

EnrolledService enrolledService(const QString& name) {
    const auto enrolment = std::ranges::find_if(kEnrolments, [&](const Enrolment& each) { return name == each.name; });
    if (enrolment == kEnrolments.end())
        throw std::runtime_error(name.toStdString() + " is not enrolled.");
    EnrolledService service = enrolment->make();
    service.server->steer("faults");
    service.server->actAsLoginService();
    return service;
}

Side EnrolledService::table(const QString& name) const {
    const auto named = [&](const Json& part) {
        return Json::parse(jsonText(part).replace("TABLE", name).toStdString());
    };
    return {side.connection, named(side.dataset), named(side.settings)};
}

void EnrolledService::load(const QString& name, const QString& columns, const Json& rows) const {
    server->load(name, columns.split(", "), rows);
}

QStringList EnrolledService::rows(const QString& name, const QStringList& columns) const {
    const Json answer = server->steer("rows", {{"name", name}});
    QStringList lines;
    for (const Json& row : answer["rows"]) {
        QStringList values;
        for (const QString& column : columns)
            values << shownValue(row.value(column.toStdString(), Json()));
        lines << values.join('|');
    }
    lines.sort();
    return lines;
}

int EnrolledService::requests() const {
    return static_cast<int>(server->steer("log")["requests"].size());
}

int EnrolledService::tokensIssued() const {
    return server->steer("log")["tokens"].get<int>();
}

void EnrolledService::spoil(const char* fault, int count, int after) const {
    server->steer("faults", {{fault, count}, {"after", after}});
}

QString EnrolledService::useWrongSecret() {
    QString wrong = QByteArray("a wrong password").toBase64();
    for (Json& member : side.connection["typeProperties"])
        if (member.contains("secretName"))
            member = secretHolding(wrong);
    return wrong;
}

QStringList hostileServiceTexts() {
    return {"",
            " padded ",
            "quote's \"x\" \\ back",
            "line\nfeed\r\nand\ttab",
            "Größe 日本 😀",
            "<a>&amp;]]></a>",
            "100% #1 ?a=b&c+d",
            "null",
            "007",
            "{\"a\": [1]}",
            "2024-02-29T01:02:03Z",
            "/Date(0)/",
            "$& $1 %1",
            QString(9000, 'x')};
}

} // namespace penstock::test
