#include "engine/services/cosmos/cosmos_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/connection_limit.h"
#include "engine/formats/json/json_view.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/cosmos/cosmos_database.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kCosmosContainer = listedNameField("/collectionName", QT_TRANSLATE_NOOP("Field", "Container"));
const Field kCosmosQuery{.key = "/query",
                         .kind = FieldKind::LongText,
                         .label = QT_TRANSLATE_NOOP("Field", "Query"),
                         .help = QT_TRANSLATE_NOOP("Field", "Such as SELECT c.id FROM c. Empty takes all documents.")};
const Field kCosmosPageSize{.key = "/pageSize",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Page size"),
                            .fallback = "1000",
                            .minimum = -1,
                            .advanced = true};
const Field kCosmosBehavior{
    .key = "/writeBehavior",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Write behavior"),
    .help = QT_TRANSLATE_NOOP("Field", "Upsert replaces the document that has the same id and partition key."),
    .fallback = "insert",
    .choices = {{"insert", QT_TRANSLATE_NOOP("Field", "Insert")}, {"upsert", QT_TRANSLATE_NOOP("Field", "Upsert")}}};
const Field kCosmosBatchSize = batchSizeField("10000", 1'000'000);
const std::array kOtherCosmosSourceMembers{
    noEffectField("/preferredRegions", QT_TRANSLATE_NOOP("Field", "Requests go to the account's own endpoint.")),
    noEffectField("/detectDatetime", QT_TRANSLATE_NOOP("Field", "Text stays text unless a mapping gives it a type."),
                  "false")};

bool isSystemMember(const std::string& name) {
    return std::ranges::contains(std::array{"_rid", "_self", "_etag", "_attachments", "_ts"}, name);
}

void readCosmosDocuments(const Endpoint& source, Records& records, const CopyContext& context) {
    const CosmosDatabase database(source.connection, context.stop());
    const QString container = source.dataset.text(kCosmosContainer);
    const QString query = source.activity.text(kCosmosQuery).trimmed();
    const std::int64_t pageSize = *source.activity.integer(kCosmosPageSize);
    HttpRequest request{
        .method = "POST",
        .url = database.urlOf({"colls", container, "docs"}),
        .headers = {{"Content-Type", "application/query+json"},
                    {"x-ms-documentdb-isquery", "True"},
                    {"x-ms-documentdb-query-enablecrosspartition", "True"},
                    {"x-ms-max-item-count", QByteArray::number(pageSize > 0 ? pageSize : 1000)}},
        .body =
            jsonText({{"query", query.isEmpty() ? "SELECT * FROM c" : query}, {"parameters", Json::array()}}).toUtf8()};
    bool hasGiven = false;
    const auto read = [&] {
        database.readFeed(
            request, "Documents",
            [&](const JsonView& document) {
                hasGiven = true;
                ObjectWriter object;
                // A table has no place for the members that the service adds to a whole document.
                for (const auto& [name, value] : document.members())
                    if (!isSystemMember(name) || !document["_self"].exists() ||
                        query.contains(QString::fromStdString(name)))
                        object.add(name, value.json());
                if (document.kind() != JsonKind::Object)
                    object.add("value", document.json());
                records.add(object.json());
            },
            [&] { return records.wantsPage(); });
    };
    try {
        read();
    } catch (const ServiceRefused& refusal) {
        if (refusal.status != 400 || hasGiven)
            throw;
        // The gateway sorts, limits and aggregates only within one range of partition keys.
        QStringList ranges;
        database.readFeed({.url = database.urlOf({"colls", container, "pkranges"})}, "PartitionKeyRanges",
                          [&](const JsonView& range) { ranges << range["id"].text(); });
        if (ranges.size() != 1)
            throw EngineError({.code = kHttpFailure,
                               .cause = refusal.failure.cause + ' ' +
                                        Tr::tr("Over several physical partitions, Penstock runs no query with ORDER "
                                               "BY, TOP, DISTINCT, GROUP BY or an aggregate."),
                               .item = container});
        request.headers.push_back({"x-ms-documentdb-partitionkeyrangeid", ranges.first().toUtf8()});
        read();
    }
}

class CosmosSink : public SendingSink {
public:
    CosmosSink(const Endpoint& sink, CopyContext& context)
        : SendingSink(
              {.item = sink.dataset.text(kCosmosContainer), .mostDocuments = *sink.activity.integer(kCosmosBatchSize)},
              context),
          database_(sink.connection, context.stop()),
          upserts_(sink.activity.text(kCosmosBehavior) == "upsert"),
          skips_(sink.copy.skipsIncompatibleRows),
          lanes_(withinConnectionLimit(sink, 8)) {}

    /// The service keeps numbers as doubles.
    Column storedAs(const Column& wanted) const override {
        Column stored = SendingSink::storedAs(wanted);
        if (std::ranges::contains(std::array{Interim::Decimal, Interim::Int64, Interim::UInt64}, stored.type.kind) &&
            stored.name != "id")
            stored.type = {Interim::Double};
        return stored;
    }

    void begin(const SourcePlan&) override {
        const JsonDocument container = jsonOf(database_.client().send({.url = database_.urlOf({"colls", item()})}));
        for (const JsonView& path : container["partitionKey"]["paths"].elements()) {
            PathSteps& steps = keyPaths_.emplace_back();
            for (const QString& name : path.text().remove('"').split('/', Qt::SkipEmptyParts))
                steps.push_back({name});
        }
    }

private:
    Deliveries send(const Documents& documents) override {
        // Documents with one id share a lane, so that the later wins.
        std::vector<std::vector<std::pair<std::size_t, std::string>>> byLane(lanes_);
        for (std::size_t index = 0; index < documents.size(); ++index) {
            const JsonDocument document(documents[index]);
            const QString id = document["id"].isNull() ? newId() : document["id"].text();
            ObjectWriter object;
            object.addText("id", id);
            for (const auto& [name, value] : document.root().members())
                if (name != "id" && !isSystemMember(name))
                    object.add(name, value.json());
            byLane[qHash(id) % lanes_].emplace_back(index, object.json());
        }
        Deliveries deliveries(documents.size(), {Delivery::State::Failed});
        std::atomic<bool> hasEnded = false;
        inLanes(lanes_, [&](std::size_t lane) {
            for (const auto& [index, json] : byLane[lane]) {
                if (hasEnded || context().stop().stop_requested())
                    return;
                deliveries[index] = sendOne(json);
                if (deliveries[index].state > (skips_ ? Delivery::State::Refused : Delivery::State::Written))
                    hasEnded = true;
            }
        });
        return deliveries;
    }

    Delivery sendOne(const std::string& json) const {
        try {
            HttpRequest request = jsonRequest("POST", database_.urlOf({"colls", item(), "docs"}), json);
            const JsonDocument document(json);
            Json key = Json::array();
            for (const PathSteps& path : keyPaths_)
                key.push_back(document.root().at(path).exists() ? Json::parse(document.root().at(path).json())
                                                                : Json::object());
            if (!key.empty())
                request.headers.push_back(
                    {"x-ms-documentdb-partitionkey", QByteArray::fromStdString(key.dump(-1, ' ', true))});
            request.headers.push_back({"x-ms-documentdb-is-upsert", upserts_ ? "True" : "False"});
            refuseWebPage(database_.client().send(request, upserts_ ? Repeat::Harmless : Repeat::OnlyIfRefused));
            return {};
        } catch (const ServiceRefused& refusal) {
            return {std::ranges::contains(std::array{400, 409, 413}, refusal.status) ? Delivery::State::Refused
                                                                                     : Delivery::State::Failed,
                    refusal.failure.cause};
        } catch (const std::exception&) {
            return deliveryAfterFailure();
        }
    }

    CosmosDatabase database_;
    bool upserts_;
    bool skips_;
    std::size_t lanes_;
    std::vector<PathSteps> keyPaths_;
};

class CosmosConnector : public ServiceConnector {
public:
    CosmosConnector()
        : ServiceConnector(
              {.type = "CosmosDb",
               .label = Tr::tr("Azure Cosmos DB for NoSQL"),
               .description = Tr::tr("The containers of a Cosmos DB database"),
               .fields = cosmosFields(),
               .datasets = {{.type = "CosmosDbSqlApiCollection",
                             .label = Tr::tr("Container"),
                             .isHierarchical = true,
                             .fields = {&kCosmosContainer},
                             .sourceFields = Fields{&kCosmosQuery, &kCosmosPageSize, &kSideNesting} +
                                             fieldsIn(kOtherCosmosSourceMembers),
                             .sinkFields = {&kCosmosBehavior, &kCosmosBatchSize, &kDatabaseConnections,
                                            &kSideNesting}}},
               .testedAgainst = Tr::tr("Tested against a third party's emulator. It has never met the real service.")},
              {"CosmosDbSqlApiSource", "CosmosDbSqlApiSink"}, {"DocumentDbCollection"}) {}

    Problems checkConnection(const Connection& connection) const override { return checkCosmos(connection); }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const CosmosDatabase database(connection, context.stop());
        QStringList names;
        database.readFeed({.url = database.urlOf({"colls"})}, "DocumentCollections",
                          [&](const JsonView& container) { names << container["id"].text(); });
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(source.dataset.text(kCosmosContainer), destination, context,
                             [source, &context](Records& records) {
                                 readCosmosDocuments(source, records, context);
                                 return std::nullopt;
                             });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return std::make_unique<CosmosSink>(sink, context);
    }

private:
    QString hostOf(const Connection& connection) const override { return cosmosHostOf(connection); }
};

} // namespace

const Connector& cosmosConnector() {
    static const CosmosConnector connector;
    return connector;
}

} // namespace penstock
