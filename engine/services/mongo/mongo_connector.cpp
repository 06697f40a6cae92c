#include "engine/services/mongo/mongo_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/mongo/mongo_client.h"
#include "engine/services/mongo/mongo_json.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kMongoUri{.key = "/connectionString",
                      .kind = FieldKind::ConnectionString,
                      .label = QT_TRANSLATE_NOOP("Field", "Connection string"),
                      .help = QT_TRANSLATE_NOOP(
                          "Field", "Such as mongodb://host:27017. With a password in it, keep the whole as a secret."),
                      .required = true};
const Field kMongoDatabase{.key = "/database", .label = QT_TRANSLATE_NOOP("Field", "Database name"), .required = true};
const std::array kOtherMongoMembers{unlistedField("/driverVersion"), unlistedField("/isServerVersionAbove32")};
const Field kMongoCollection = listedNameField("/collection", QT_TRANSLATE_NOOP("Field", "Collection"), false);
const Field kMongoCollectionName = unlistedField("/collectionName");
const Field kMongoFilter{
    .key = "/filter",
    .kind = FieldKind::LongText,
    .label = QT_TRANSLATE_NOOP("Field", "Filter"),
    .help = QT_TRANSLATE_NOOP("Field", "A query document, such as {age: {$gt: 30}}. Empty takes all.")};
/// The SQL of the older `MongoDbSource`, which an ODBC driver ran.
const Field kMongoSql = missingField("/query");
const Field kMongoProjection{.key = "/cursorMethods/project",
                             .label = QT_TRANSLATE_NOOP("Field", "Projection"),
                             .help = QT_TRANSLATE_NOOP("Field", "Such as {name: 1, _id: 0}.")};
const Field kMongoSort{.key = "/cursorMethods/sort", .label = QT_TRANSLATE_NOOP("Field", "Sort"), .advanced = true};
const Field kMongoSkip{.key = "/cursorMethods/skip",
                       .kind = FieldKind::Integer,
                       .label = QT_TRANSLATE_NOOP("Field", "Skip"),
                       .advanced = true};
const Field kMongoLimit{.key = "/cursorMethods/limit",
                        .kind = FieldKind::Integer,
                        .label = QT_TRANSLATE_NOOP("Field", "Limit"),
                        .advanced = true};
const Field kMongoReadBatch{.key = "/batchSize",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Batch size"),
                            .help = QT_TRANSLATE_NOOP("Field", "The documents in each of the server's answers."),
                            .fallback = "100",
                            .minimum = 1,
                            .maximum = 1'000'000,
                            .advanced = true};
const Field kMongoTimeout{.key = "/queryTimeout",
                          .kind = FieldKind::Duration,
                          .label = QT_TRANSLATE_NOOP("Field", "Query timeout"),
                          .fallback = "02:00:00",
                          .minimum = 1,
                          .maximum = 2'000'000,
                          .advanced = true};
const Field kMongoBehavior{
    .key = "/writeBehavior",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Write behavior"),
    .help = QT_TRANSLATE_NOOP("Field", "Upsert replaces the document that has the same _id."),
    .fallback = "insert",
    .choices = {{"insert", QT_TRANSLATE_NOOP("Field", "Insert")}, {"upsert", QT_TRANSLATE_NOOP("Field", "Upsert")}}};
const Field kMongoWriteBatch = batchSizeField("10000", 100'000);
const Field kMongoWriteTimeout =
    noEffectField("/writeBatchTimeout", QT_TRANSLATE_NOOP("Field", "The activity's timeout applies."), "00:30:00");

MongoClient mongoClientOf(const Connection& connection, const CopyContext& context) {
    const Json& uri = connection.settings.raw(kMongoUri);
    return {uri.is_string() ? uri.get<QString>() : secretIn(uri, context.stop()),
            connection.settings.text(kMongoDatabase), context.stop()};
}

QString collectionOf(const Endpoint& endpoint) {
    return endpoint.dataset.text(endpoint.dataset.isSet(kMongoCollection) ? kMongoCollection : kMongoCollectionName);
}

std::string documentIn(const Settings& source, const Field& field) {
    return source.text(field).trimmed().isEmpty() ? "{}" : withoutShellSyntax(source.text(field)).toStdString();
}

MongoQuery mongoQueryOf(const Settings& source) {
    ObjectWriter options;
    options.add("projection", documentIn(source, kMongoProjection));
    options.add("sort", documentIn(source, kMongoSort));
    for (const auto& [name, field] :
         {std::pair("skip", &kMongoSkip), {"limit", &kMongoLimit}, {"batchSize", &kMongoReadBatch}})
        if (const auto number = source.integer(*field))
            options.add(name, std::to_string(*number));
    options.add("maxTimeMS", std::to_string(source.duration(kMongoTimeout)->count()));
    return {documentIn(source, kMongoFilter), options.json()};
}

class MongoSink : public SendingSink {
public:
    MongoSink(const Endpoint& sink, CopyContext& context)
        : SendingSink({.item = collectionOf(sink), .mostDocuments = *sink.activity.integer(kMongoWriteBatch)}, context),
          client_(mongoClientOf(sink.connection, context)),
          replaces_(sink.activity.text(kMongoBehavior) == "upsert") {}

    Column storedAs(const Column& wanted) const override { return inMilliseconds(SendingSink::storedAs(wanted)); }

    /// A wrong login then fails before anything is in doubt.
    void begin(const SourcePlan&) override { client_.collections(); }

private:
    Deliveries send(const Documents& documents) override {
        Documents typed;
        typed.reserve(documents.size());
        for (const std::string& text : documents) {
            ObjectWriter object;
            for (const JsonDocument document(text); const auto& [name, value] : document.root().members())
                object.add(name, withMongoType(value, typeOfMember(name)));
            typed.push_back(object.json());
        }
        return client_.write(item(), typed, replaces_);
    }

    MongoClient client_;
    bool replaces_;
};

class MongoConnector : public ServiceConnector {
public:
    MongoConnector(const QString& type, const QString& label, const ServiceSides& sides)
        : ServiceConnector(
              {.type = type,
               .label = label,
               .description = Tr::tr("The collections of a MongoDB database"),
               .fields = Fields{&kMongoUri, &kMongoDatabase} + fieldsIn(kOtherMongoMembers),
               .datasets = {{.type = type + "Collection",
                             .label = Tr::tr("Collection"),
                             .isHierarchical = true,
                             .fields = {&kMongoCollection, &kMongoCollectionName},
                             .sourceFields = {&kMongoFilter, &kMongoProjection, &kMongoSort, &kMongoSkip, &kMongoLimit,
                                              &kMongoReadBatch, &kMongoTimeout, &kMongoSql},
                             .sinkFields = {&kMongoBehavior, &kMongoWriteBatch, &kMongoWriteTimeout}}},
               .testedAgainst = Tr::tr("Tested against MongoDB 8 without TLS. It has never met Atlas or Cosmos DB.")},
              sides, {"MongoDbCollection"}) {}

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        return mongoClientOf(connection, context).collections();
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(collectionOf(source), destination, context, [source, &context](Records& records) {
            const MongoClient client = mongoClientOf(source.connection, context);
            // The server would take a mistyped name for an empty collection.
            if (!client.collections().contains(collectionOf(source)))
                throw EngineError({.code = kSqlTableNotFound,
                                   .cause = Tr::tr("There is no such collection."),
                                   .item = collectionOf(source)});
            client.find(collectionOf(source), mongoQueryOf(source.activity), [&](const Documents& documents) {
                for (const std::string& document : documents)
                    records.add(document);
                return records.wantsPage();
            });
            return std::nullopt;
        });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return std::make_unique<MongoSink>(sink, context);
    }

private:
    /// One that is elsewhere, if it has any.
    QString hostOf(const Connection& connection) const override {
        const QStringList hosts =
            Login(connection).shownText(kMongoUri).section('/', 2, 2).section('?', 0, 0).section('@', -1).split(',');
        const auto nameOf = [](const QString& host) { return QUrl("mongodb://" + host).host(); };
        const auto remote = std::ranges::find_if_not(hosts, isThisMachine, nameOf);
        return nameOf(remote == hosts.end() ? hosts.first() : *remote);
    }

    Problems checkSide(const Endpoint& endpoint) const override {
        Problems problems =
            collectionOf(endpoint).isEmpty() ? requireFields(endpoint.dataset, {&kMongoCollection}) : Problems();
        for (const Field* field : {&kMongoFilter, &kMongoProjection, &kMongoSort})
            if (const JsonDocument document(documentIn(endpoint.activity, *field));
                document.root().kind() != JsonKind::Object)
                problems.push_back(endpoint.activity.error(
                    *field, Tr::tr("%1 must be a document. %2").arg(labelOf(*field), document.fault()).trimmed()));
        return problems;
    }
};

} // namespace

std::vector<const Connector*> mongoConnectors() {
    static const MongoConnector server("MongoDbV2", Tr::tr("MongoDB"), {"MongoDbV2Source", "MongoDbV2Sink"});
    static const MongoConnector atlas("MongoDbAtlas", Tr::tr("MongoDB Atlas"),
                                      {"MongoDbAtlasSource", "MongoDbAtlasSink"});
    static const MongoConnector cosmos("CosmosDbMongoDbApi", Tr::tr("Azure Cosmos DB for MongoDB"),
                                       {"CosmosDbMongoDbApiSource", "CosmosDbMongoDbApiSink"});
    return {&server, &atlas, &cosmos};
}

} // namespace penstock
