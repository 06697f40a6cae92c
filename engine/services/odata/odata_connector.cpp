#include "engine/services/odata/odata_connector.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/column_finder.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/http_login.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/odata/odata_types.h"
#include "model/support/tr.h"

#include <QUrlQuery>

#include <map>

namespace penstock {
namespace {

const Field kODataPath = listedNameField("/path", QT_TRANSLATE_NOOP("Field", "Path"));
const Field kODataQuery{.key = "/query",
                        .label = QT_TRANSLATE_NOOP("Field", "Query"),
                        .help = QT_TRANSLATE_NOOP("Field", "Such as $select=Name&$filter=Price gt 5.")};
const Field kODataTimeout = requestTimeoutField("00:30:00");

HttpRequest odataRequest(const QUrl& url) {
    return {.url = url, .headers = {{"Accept", "application/json"}}};
}

/// The first that exists, since each version has its own name for it.
JsonView memberCalled(const JsonView& object, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (object[name].exists())
            return object[name];
    return {};
}

class EntityReader {
public:
    EntityReader(const Endpoint& source, Records& records, CopyContext& context)
        : records_(records),
          client_(accessOf(source, context), context.stop()),
          path_(source.dataset.text(kODataPath)),
          query_(source.activity.text(kODataQuery).trimmed().replace('#', "%23")) {
        const HttpResponse metadata =
            client_.exchange({.url = client_.urlOf("$metadata"), .headers = {{"Accept", "application/xml"}}});
        refuseWebPage(metadata);
        properties_ = propertiesOfEntitySet(metadata.body, path_.section('(', 0, 0).section('/', -1));
        if (properties_.empty())
            context.warn(
                Tr::tr("The service's $metadata does not describe %1, so the values decide the types.").arg(path_));
    }

    Columns read() {
        PageTrail trail;
        QUrl url = client_.urlOf(path_ + (query_.isEmpty() || query_.startsWith('?') ? query_ : '?' + query_));
        do {
            const HttpResponse response = client_.send(odataRequest(url));
            const JsonDocument document = jsonOf(response);
            const JsonView page = document["d"].exists() ? document["d"] : document.root();
            const JsonView list = page.kind() == JsonKind::Array ? page : memberCalled(page, {"value", "results"});
            for (const JsonView& entity : list.kind() == JsonKind::Array ? list.elements() : std::vector{page})
                add(entity);
            const QString next =
                memberCalled(page, {"@odata.nextLink", "@nextLink", "odata.nextLink", "__next"}).text();
            url =
                next.isEmpty()
                    ? QUrl()
                    : response.url.resolved(memberCalled(page, {"@odata.context", "@context", "odata.metadata"}).text())
                          .resolved(next);
        } while (trail.follow(url.toString()) && records_.wantsPage());
        const QStringList selected =
            QUrlQuery(query_.section('?', -1)).queryItemValue("$select").remove(' ').split(',', Qt::SkipEmptyParts);
        for (const Column& property : finder_.columns().empty() ? properties_ : Columns())
            if (selected.isEmpty() || selected.contains(property.name))
                finder_.declare(property);
        return finder_.columns();
    }

private:
    static ServiceAccess accessOf(const Endpoint& source, const CopyContext& context) {
        ServiceAccess access = httpAccessOf(source.connection, context.stop());
        access.timeout = *source.activity.duration(kODataTimeout);
        return access;
    }

    void add(const JsonView& entity) {
        ObjectWriter record;
        for (const auto& [name, value] : entity.members()) {
            if (name.ends_with("@odata.nextLink") || name.ends_with("@nextLink") || value["__next"].exists())
                refusePartialList(name.substr(0, name.find('@')));
            if (name.contains('@') || name.starts_with("odata.") || name == "__metadata" ||
                value["__deferred"].exists())
                continue;
            const auto [known, isNew] = known_.try_emplace(name);
            if (const auto found = isNew ? std::ranges::find(properties_, QString::fromStdString(name), &Column::name)
                                         : properties_.end();
                found != properties_.end())
                finder_.declare(known->second = *found);
            finder_.see(name, value);
            record.add(name, plainODataValue(value, known->second));
        }
        records_.add(record.json());
    }

    Records& records_;
    ServiceClient client_;
    QString path_;
    QString query_;
    Columns properties_;
    std::map<std::string, Column> known_;
    ColumnFinder finder_;
};

class ODataConnector : public WebServiceConnector {
public:
    ODataConnector()
        : WebServiceConnector({.type = "OData",
                               .label = Tr::tr("OData"),
                               .description = Tr::tr("The entity sets of an OData service"),
                               .fields = httpLoginFields(),
                               .datasets = {{.type = "ODataResource",
                                             .label = Tr::tr("OData"),
                                             .fields = {&kODataPath},
                                             .sourceFields = {&kODataQuery, &kODataTimeout}}},
                               .testedAgainst = testedAgainstFake()},
                              {"ODataSource"}) {}

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const ServiceClient client(httpAccessOf(connection, context.stop()), context.stop());
        const JsonDocument service = jsonOf(client.send(odataRequest(client.urlOf("/"))));
        QStringList names;
        for (const JsonView& name : service["d"]["EntitySets"].elements())
            names << name.text();
        for (const JsonView& entry : service["value"].elements())
            if (entry["kind"].isNull() || entry["kind"].text() == "EntitySet")
                names << entry["url"].text();
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(
            source.dataset.text(kODataPath), destination, context,
            [source, &context](Records& records) { return EntityReader(source, records, context).read(); });
    }
};

} // namespace

const Connector& odataConnector() {
    static const ODataConnector connector;
    return connector;
}

} // namespace penstock
