#include "engine/services/sap_bw/sap_bw_connector.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/sap_bw/xmla_rowset.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const Field kSapSystem{.key = "/systemNumber",
                       .label = QT_TRANSLATE_NOOP("Field", "System number"),
                       .help = QT_TRANSLATE_NOOP("Field", "Two digits. They follow 443 in the port."),
                       .required = true};
const Field kSapClient{.key = "/clientId", .label = QT_TRANSLATE_NOOP("Field", "Client ID"), .required = true};
const Field kSapUser{.key = "/userName", .label = QT_TRANSLATE_NOOP("Field", "User name")};
const Field kXmlaUrl{.key = "/penstock/url",
                     .label = QT_TRANSLATE_NOOP("Field", "XMLA URL"),
                     .help = QT_TRANSLATE_NOOP("Field", "Empty means https://server:443NN/sap/bw/xml/soap/xmla."),
                     .advanced = true};
const Field kMdx{.key = "/query",
                 .kind = FieldKind::LongText,
                 .label = QT_TRANSLATE_NOOP("Field", "Query"),
                 .help = QT_TRANSLATE_NOOP("Field", "In MDX."),
                 .required = true};

QUrl xmlaUrlOf(const Settings& settings) {
    return settings.isSet(kXmlaUrl)
               ? settings.text(kXmlaUrl)
               : QString("https://%1:443%2/sap/bw/xml/soap/xmla")
                     .arg(settings.text(kLoginServer), settings.text(kSapSystem).rightJustified(2, '0'));
}

/// `method` is Execute or Discover.
Columns callXmla(const Connection& connection, const QString& method, const QString& content,
                 const CopyContext& context, const std::function<void(const std::string&)>& take) {
    const Login login(connection, context.stop());
    const ServiceClient client({.url = xmlaUrlOf(connection.settings),
                                .headers = {basicAuthorization(login.text({&kSapUser}), login.text({&kLoginPassword}))},
                                .timeout = std::chrono::hours(2)},
                               context.stop());
    QUrl url = client.urlOf({});
    url.setQuery(QStringList{url.query(QUrl::FullyEncoded), formEncoded({{"sap-client", login.text({&kSapClient})}})}
                     .join('&')
                     .remove(QRegularExpression("\\A&")));
    const QString body =
        QString(
            R"(<?xml version="1.0" encoding="utf-8"?><e:Envelope xmlns:e="http://schemas.xmlsoap.org/soap/envelope/"><e:Body><%1 xmlns="urn:schemas-microsoft-com:xml-analysis">%2)"
            "<Properties><PropertyList><Format>Tabular</Format><Content>SchemaData</Content></PropertyList></"
            "Properties></%1></e:Body></e:Envelope>")
            .arg(method, content);
    const auto answer = client.download(
        {.method = "POST",
         .url = url,
         .headers = {{"Content-Type", "text/xml; charset=utf-8"},
                     {"SOAPAction", "\"urn:schemas-microsoft-com:xml-analysis:" + method.toLatin1() + '"'}},
         .body = body.toUtf8()});
    return readXmlaRowset(*answer, url, take);
}

class SapBwConnector : public ServiceConnector {
public:
    SapBwConnector()
        : ServiceConnector({.type = "SapBw",
                            .label = Tr::tr("SAP BW via MDX"),
                            .description = Tr::tr("The cubes of an SAP Business Warehouse, through its XMLA service"),
                            .fields = {&kLoginServer, &kSapSystem, &kSapClient, &kSapUser, &kLoginPassword, &kXmlaUrl},
                            .datasets = {{.type = "SapBwCube", .label = Tr::tr("Cube"), .sourceFields = {&kMdx}}},
                            .testedAgainst = testedAgainstFake()},
                           {"SapBwSource"}, {"RelationalTable"}) {}

    Problems checkConnection(const Connection& connection) const override {
        return connection.settings.has(kLoginPassword)
                   ? checkWebUrl(connection, kXmlaUrl)
                   : Problems{needsLogin(connection, Tr::tr("Name a secret for its password"))};
    }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        QStringList names;
        callXmla(connection, "Discover",
                 "<RequestType>MDSCHEMA_CUBES</RequestType><Restrictions><RestrictionList/></Restrictions>", context,
                 [&](const std::string& row) { names << JsonDocument(row)["CUBE_NAME"].text(); });
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        if (!source.activity.isSet(kMdx))
            throw EngineError(
                {.code = "InvalidDefinition",
                 .cause = Tr::tr("A cube has rows only through a query. Give one on a copy's Source tab.")});
        return fetchedSource(Tr::tr("the query"), destination, context, [source, &context](Records& records) {
            return callXmla(source.connection, "Execute",
                            "<Command><Statement>" + source.activity.text(kMdx).toHtmlEscaped() +
                                "</Statement></Command>",
                            context, [&](const std::string& row) { records.add(row); });
        });
    }

private:
    QString hostOf(const Connection& connection) const override { return xmlaUrlOf(connection.settings).host(); }
};

} // namespace

const Connector& sapBwConnector() {
    static const SapBwConnector connector;
    return connector;
}

} // namespace penstock
