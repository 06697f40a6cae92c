#include "engine/services/explorer/explorer_connector.h"

#include "engine/services/common/fetched_source.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/explorer/cluster.h"
#include "engine/services/explorer/explorer_sink.h"
#include "engine/services/explorer/query_frames.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const Field kExplorerTable = listedNameField("/table", QT_TRANSLATE_NOOP("Field", "Table"), false);
const Field kKqlQuery{.key = "/query",
                      .kind = FieldKind::LongText,
                      .label = QT_TRANSLATE_NOOP("Field", "Query"),
                      .help = QT_TRANSLATE_NOOP("Field", "In KQL. Empty reads the whole table.")};
const Field kKqlTimeout{.key = "/queryTimeout",
                        .kind = FieldKind::Duration,
                        .label = QT_TRANSLATE_NOOP("Field", "Query timeout"),
                        .fallback = "00:10:00",
                        .minimum = 1,
                        .maximum = 3600};
const Field kNoTruncation{.key = "/noTruncation",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "No truncation"),
                          .help =
                              QT_TRANSLATE_NOOP("Field", "Otherwise a result past 500,000 rows or 64 MB is a failure."),
                          .fallback = "false"};

class ExplorerConnector : public ServiceConnector {
public:
    ExplorerConnector()
        : ServiceConnector({.type = "AzureDataExplorer",
                            .label = Tr::tr("Azure Data Explorer"),
                            .description = Tr::tr("The tables of a Kusto database"),
                            .fields = clusterFields(),
                            .datasets = {{.type = "AzureDataExplorerTable",
                                          .label = Tr::tr("Table"),
                                          .fields = {&kExplorerTable},
                                          .sourceFields = {&kKqlQuery, &kKqlTimeout, &kNoTruncation},
                                          .sinkFields = explorerSinkFields()}},
                            .testedAgainst = testedAgainstFake()},
                           {"AzureDataExplorerSource", "AzureDataExplorerSink", true}) {}

    Problems checkConnection(const Connection& connection) const override { return checkCluster(connection); }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        QStringList names;
        for (const Json& table : Cluster(connection, Cluster::Door::Engine, std::chrono::minutes(1), context.stop())
                                     .command(".show tables"))
            names << textAt(table, "/TableName");
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        const QString table = source.dataset.text(kExplorerTable);
        const QString stated = source.activity.text(kKqlQuery).trimmed();
        return fetchedSource(
            stated.isEmpty() ? table : Tr::tr("the query"), destination, context, [=, &context](Records& records) {
                const Cluster cluster(source.connection, Cluster::Door::Engine, *source.activity.duration(kKqlTimeout),
                                      context.stop());
                QString query = stated.isEmpty() ? kustoName(table) : stated;
                if (const auto most = records.mostWanted())
                    query = query.remove(QRegularExpression(";\\z")) + "\n| take " + QString::number(*most);
                const auto frames = cluster.query(query, {{"notruncation", source.activity.boolean(kNoTruncation)}});
                return readQueryFrames(*frames, cluster.url(), records, context);
            });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return openExplorerSink(sink, sink.dataset.text(kExplorerTable), context);
    }

private:
    QString hostOf(const Connection& connection) const override { return clusterHostOf(connection); }

    Problems checkSide(const Endpoint& endpoint) const override {
        Problems problems = endpoint.role == Role::Sink ? checkExplorerSink(endpoint) : Problems();
        if (!endpoint.activity.isSet(kKqlQuery))
            append(problems, requireFields(endpoint.dataset, {&kExplorerTable}));
        return problems;
    }
};

} // namespace

const Connector& explorerConnector() {
    static const ExplorerConnector connector;
    return connector;
}

} // namespace penstock
