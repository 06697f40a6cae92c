#include "engine/services/explorer/cluster.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_principal.h"
#include "engine/services/common/service_connector.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

#include <QHash>
#include <QHostAddress>

#include <ranges>

namespace penstock {
namespace {

const Field kClusterUrl{.key = "/endpoint",
                        .label = QT_TRANSLATE_NOOP("Field", "Endpoint"),
                        .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.westeurope.kusto.windows.net."),
                        .required = true};
const Field kClusterDatabase{
    .key = "/database", .label = QT_TRANSLATE_NOOP("Field", "Database name"), .required = true};
const Field kClusterCredential = unlistedField("/credential");

/// The cluster's own 504 says that the request has used up its timeout, which asking again would multiply.
bool failIfTimedOut(const HttpResponse& response) {
    if (response.status == 504 && response.body.contains("\"@message\""))
        requireDone(response);
    return false;
}

ServiceAccess clusterAccessOf(const Login& login, Cluster::Door door, std::chrono::milliseconds timeout) {
    QUrl url(login.text({&kClusterUrl}).trimmed());
    // As Microsoft's libraries do, an address by number or on this machine serves both.
    if (door == Cluster::Door::Ingestion && !isThisMachine(url.host()) && QHostAddress(url.host()).isNull())
        url.setHost("ingest-" + url.host());
    ServiceAccess access{.url = url,
                         .token = entraToken(servicePrincipalOf(login), url.toString(QUrl::RemovePath)),
                         .timeout = timeout + std::chrono::seconds(30)};
    access.isThrottled = failIfTimedOut;
    return access;
}

} // namespace

Fields clusterFields() {
    return Fields{&kClusterUrl, &kClusterDatabase, &kClusterCredential} + servicePrincipalFields();
}

Problems checkCluster(const Connection& connection) {
    Problems problems = namesServicePrincipal(connection)
                            ? checkServicePrincipal(connection)
                            : Problems{needsLogin(connection, Tr::tr("Name a service principal"))};
    append(problems, checkWebUrl(connection, kClusterUrl));
    return problems;
}

QString clusterHostOf(const Connection& connection) {
    return hostIn(connection, kClusterUrl);
}

QString kustoName(const QString& name) {
    return "['" + QString(name).replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\n").replace('\r', "\\r") +
           "']";
}

Column kustoColumn(const QString& name, const QString& type) {
    static const QHash<QString, Interim> kinds{{"bool", Interim::Boolean},      {"int", Interim::Int32},
                                               {"long", Interim::Int64},        {"real", Interim::Double},
                                               {"decimal", Interim::Decimal},   {"datetime", Interim::DateTime},
                                               {"timespan", Interim::TimeSpan}, {"guid", Interim::Guid}};
    return {.name = name, .type = {kinds.value(type, Interim::String)}, .physicalType = type};
}

Cluster::Cluster(const Connection& connection, Door door, std::chrono::milliseconds timeout,
                 const std::stop_token& stop)
    : database_(connection.settings.text(kClusterDatabase)),
      timeout_(timeout),
      client_(clusterAccessOf(Login(connection, stop), door, timeout), stop) {}

HttpRequest Cluster::requestFor(const QString& path, const QString& text, Json options) const {
    options["servertimeout"] = QTime::fromMSecsSinceStartOfDay(static_cast<int>(timeout_.count())).toString("HH:mm:ss");
    HttpRequest request =
        jsonRequest("POST", client_.urlOf(path),
                    Json{{"db", database_}, {"csl", text}, {"properties", {{"Options", options}}}}.dump());
    request.headers.push_back({"Accept", "application/json"});
    request.headers.push_back({"x-ms-app", "Penstock"});
    request.headers.push_back({"x-ms-client-request-id", "Penstock;" + newId().toUtf8()});
    return request;
}

Json Cluster::command(const QString& text, Repeat repeat) const {
    const HttpResponse response = client_.send(requestFor("v1/rest/mgmt", text, Json::object()), repeat);
    const Json answer = parseJson(jsonOf(response).root().text()).value_or(nullptr);
    const Json& columns = jsonAt(answer, "/Tables/0/Columns");
    if (!columns.is_array())
        refuseReply(response.url, response.body, {});
    Json rows = Json::array();
    QString failure = textAt(answer, "/Exceptions/0");
    for (const Json& values : jsonAt(answer, "/Tables/0/Rows")) {
        if (!values.is_array())
            failure = jsonText(values);
        Json& row = rows.emplace_back(Json::object());
        for (const auto& [column, value] : std::views::zip(columns, values))
            row[textAt(column, "/ColumnName").toStdString()] = value;
    }
    if (!failure.isEmpty())
        throw EngineError({.code = "KustoPartialFailure",
                           .cause = Tr::tr("It failed part of the way. %1").arg(failure.left(1000)),
                           .item = hostAndPort(response.url)});
    return rows;
}

std::shared_ptr<Spool> Cluster::query(const QString& text, Json options) const {
    HttpRequest request = requestFor("v2/rest/query", text, std::move(options));
    request.headers.push_back({"x-ms-readonly", "true"});
    return client_.download(request);
}

} // namespace penstock
