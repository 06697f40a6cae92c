#include "engine/services/web_table/web_table_connector.h"

#include "engine/formats/header_names.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/http_login.h"
#include "engine/services/web_table/html_table.h"
#include "model/support/tr.h"

#include <QStringDecoder>

#include <ranges>

namespace penstock {
namespace {

const Field kPagePath{.key = "/path",
                      .label = QT_TRANSLATE_NOOP("Field", "Relative URL"),
                      .help = QT_TRANSLATE_NOOP("Field", "It follows the connection's URL, and may have a query.")};
const Field kTableIndex{.key = "/index",
                        .kind = FieldKind::Integer,
                        .label = QT_TRANSLATE_NOOP("Field", "Table index"),
                        .help = QT_TRANSLATE_NOOP("Field", "The page's first table is 0."),
                        .required = true};

QString pageTextOf(const HttpResponse& response) {
    QStringDecoder ownDecoder = QStringDecoder::decoderForHtml(response.body);
    const bool isStated = findHeader(response.headers, "Content-Type").value_or("").toLower().contains("charset=");
    return isStated || !ownDecoder.isValid() ? response.text() : ownDecoder.decode(response.body);
}

Columns readWebTable(const Endpoint& source, Records& records, const CopyContext& context) {
    const ServiceClient client(httpAccessOf(source.connection, context.stop()), context.stop());
    HtmlTable table = readHtmlTable(pageTextOf(client.send({.url = client.urlOf(source.dataset.text(kPagePath))})),
                                    *source.dataset.integer(kTableIndex));
    for (const QStringList& row : table.rows)
        while (table.names.size() < row.size())
            table.names << QString("Column%1").arg(table.names.size() + 1);
    const QStringList names = mendedNames(table.names);
    for (const QStringList& row : table.rows) {
        ObjectWriter record;
        for (const auto& [name, cell] : std::views::zip(names, row))
            if (!cell.isEmpty())
                record.addText(name.toStdString(), cell);
        records.add(record.json());
    }
    return names | std::views::transform([](const QString& name) { return Column{.name = name}; }) |
           std::ranges::to<Columns>();
}

class WebTableConnector : public WebServiceConnector {
public:
    WebTableConnector()
        : WebServiceConnector({.type = "Web",
                               .label = Tr::tr("Web table"),
                               .description = Tr::tr("A table of an HTML page"),
                               .fields = httpLoginFields(),
                               .datasets = {{.type = "WebTable",
                                             .label = Tr::tr("Web table"),
                                             .fields = {&kPagePath, &kTableIndex},
                                             .newTypeProperties = {{"index", 0}}}},
                               .testedAgainst = Tr::tr("Tested against local servers.")},
                              {"WebSource"}) {}

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(source.datasetName, destination, context,
                             [source, &context](Records& records) { return readWebTable(source, records, context); });
    }
};

} // namespace

const Connector& webTableConnector() {
    static const WebTableConnector connector;
    return connector;
}

} // namespace penstock
