#include "engine/services/search/search_connector.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/common/service_connector.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/support/error.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QHash>
#include <QSet>

#include <ranges>

namespace penstock {
namespace {

const Field kSearchUrl{.key = "/url",
                       .label = QT_TRANSLATE_NOOP("Field", "URL"),
                       .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.search.windows.net."),
                       .required = true};
const Field kSearchKey{.key = "/key", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Admin key")};
const Field kSearchIndex = listedNameField("/indexName", QT_TRANSLATE_NOOP("Field", "Index"));
const Field kSearchBehavior{
    .key = "/writeBehavior",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Write behavior"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "For a document that exists, Merge keeps its value where a row has NULL. Upload replaces it whole."),
    .fallback = "Merge",
    .choices = {{"Merge", QT_TRANSLATE_NOOP("Field", "Merge")}, {"Upload", QT_TRANSLATE_NOOP("Field", "Upload")}}};
const Field kSearchBatchSize = batchSizeField("1000", 1000);

const QString kSearchVersion = "?api-version=2024-07-01";

ServiceClient searchClientOf(const Connection& connection, const CopyContext& context) {
    const Login login(connection, context.stop());
    return {{.url = login.text({&kSearchUrl}).trimmed(), .headers = {{"api-key", login.text({&kSearchKey}).toUtf8()}}},
            context.stop()};
}

class SearchSink : public SendingSink {
public:
    SearchSink(const Endpoint& sink, CopyContext& context)
        : SendingSink({.item = sink.dataset.text(kSearchIndex),
                       .mostDocuments = *sink.activity.integer(kSearchBatchSize),
                       .mostBytes = 15'000'000,
                       .isRepeatable = true},
                      context),
          client_(searchClientOf(sink.connection, context)),
          path_("indexes/" + QUrl::toPercentEncoding(item())),
          merges_(sink.activity.text(kSearchBehavior) == "Merge"),
          skips_(sink.copy.skipsIncompatibleRows) {
        const JsonDocument index = jsonOf(client_.send({.url = client_.urlOf(path_ + kSearchVersion)}));
        for (const JsonView& field : index["fields"].elements()) {
            typesByField_[field["name"].text()] = field["type"].text();
            if (field["key"].text() == "true")
                key_ = field["name"].text().toStdString();
        }
    }

    Column storedAs(const Column& wanted) const override {
        static const QHash<QString, Interim> kinds{
            {"Edm.String", Interim::String},   {"Edm.Int32", Interim::Int32},
            {"Edm.Int64", Interim::Int64},     {"Edm.Double", Interim::Double},
            {"Edm.Boolean", Interim::Boolean}, {"Edm.DateTimeOffset", Interim::DateTimeOffset}};
        Column stored = SendingSink::storedAs(wanted);
        stored.physicalType = typesByField_.value(stored.name);
        if (!stored.isJson && kinds.contains(stored.physicalType))
            stored.type = {kinds[stored.physicalType]};
        return inMilliseconds(stored);
    }

    void useColumns(const Columns& columns) override {
        for (const Column& column : columns)
            if (column.path.isEmpty() && !typesByField_.contains(column.name))
                throw EngineError({.code = "UserErrorInvalidColumnMappingColumnNotFound",
                                   .cause = Tr::tr("The index has no such field. Letter case counts."),
                                   .item = item(),
                                   .column = column.name});
        SendingSink::useColumns(columns);
    }

private:
    using Indexes = std::vector<std::size_t>;

    Deliveries send(const Documents& documents) override {
        Documents actions;
        QStringList keys;
        for (const std::string& text : documents) {
            const JsonDocument document(text);
            ObjectWriter action;
            action.addText("@search.action", merges_ ? "mergeOrUpload" : "upload");
            for (const auto& [name, value] : document.root().members())
                if (name == key_ && !value.isNull())
                    action.addText(name, value.text());
                else if (value.kind() == JsonKind::String && typesByField_.value(name.c_str()) == "Edm.Double")
                    action.addText(name, value.text().replace("Infinity", "INF"));
                else if (!merges_ || !value.isNull())
                    action.add(name, value.json());
            actions.push_back(action.json());
            keys << document[key_].text();
        }
        // Results name their documents by key, so a request has each key once.
        Deliveries deliveries(documents.size(), {Delivery::State::Failed});
        Indexes some;
        QSet<QString> present;
        for (std::size_t index = 0; index < documents.size(); ++index) {
            if (present.contains(keys[static_cast<qsizetype>(index)])) {
                if (!post(actions, keys, std::exchange(some, {}), deliveries))
                    return deliveries;
                present.clear();
            }
            some.push_back(index);
            present << keys[static_cast<qsizetype>(index)];
        }
        post(actions, keys, some, deliveries);
        return deliveries;
    }

    /// False if the copy has to end.
    bool post(const Documents& actions, const QStringList& keys, Indexes some, Deliveries& deliveries) const {
        constexpr int kMostAttempts = 8;
        try {
            for (int attempt = 1; !some.empty(); ++attempt) {
                const Documents batch = some |
                                        std::views::transform([&](std::size_t index) { return actions[index]; }) |
                                        std::ranges::to<Documents>();
                const JsonDocument reply =
                    jsonOf(client_.send(jsonRequest("POST", client_.urlOf(path_ + "/docs/index" + kSearchVersion),
                                                    "{\"value\":" + jsonArrayOf(batch) + '}')));
                QHash<QString, JsonView> results;
                for (const JsonView& result : reply["value"].elements())
                    results[result["key"].text()] = result;
                std::erase_if(some, [&](std::size_t index) {
                    deliveries[index] = deliveryIn(results.value(keys[static_cast<qsizetype>(index)]));
                    return deliveries[index].state != Delivery::State::Failed;
                });
                if (!some.empty() && (attempt == kMostAttempts || !sleepFor(growingPause(attempt), context().stop())))
                    return false;
            }
            return true;
        } catch (const ServiceRefused& refusal) {
            if (refusal.status == 400 || refusal.status == 413)
                return postHalves(actions, keys, some, deliveries, refusal.failure.cause);
            return markAll(some, deliveries);
        } catch (const std::exception&) {
            return markAll(some, deliveries);
        }
    }

    /// One bad document has the service refuse them all.
    bool postHalves(const Documents& actions, const QStringList& keys, const Indexes& some, Deliveries& deliveries,
                    const QString& cause) const {
        if (some.size() == 1) {
            deliveries[some.front()] = {Delivery::State::Refused, cause};
            return skips_;
        }
        const auto middle = some.begin() + std::ssize(some) / 2;
        return post(actions, keys, {some.begin(), middle}, deliveries) &&
               post(actions, keys, {middle, some.end()}, deliveries);
    }

    static bool markAll(const Indexes& some, Deliveries& deliveries) {
        for (const std::size_t index : some)
            deliveries[index] = deliveryAfterFailure();
        return false;
    }

    static Delivery deliveryIn(const JsonView& result) {
        if (!result.exists())
            return {Delivery::State::Unknown, Tr::tr("The answer says nothing of some documents.")};
        if (result["status"].text() == "true")
            return {};
        const bool mayPass = std::ranges::contains(std::array{409, 422, 429, 503}, result["statusCode"].text().toInt());
        return {mayPass ? Delivery::State::Failed : Delivery::State::Refused, result["errorMessage"].text()};
    }

    ServiceClient client_;
    QString path_;
    bool merges_;
    bool skips_;
    QHash<QString, QString> typesByField_;
    std::string key_;
};

class SearchConnector : public ServiceConnector {
public:
    SearchConnector()
        : ServiceConnector({.type = "AzureSearch",
                            .label = Tr::tr("Azure AI Search"),
                            .description = Tr::tr("The indexes of a search service"),
                            .fields = {&kSearchUrl, &kSearchKey},
                            .datasets = {{.type = "AzureSearchIndex",
                                          .label = Tr::tr("Index"),
                                          .isHierarchical = true,
                                          .fields = {&kSearchIndex},
                                          .sinkFields = {&kSearchBehavior, &kSearchBatchSize}}},
                            .testedAgainst = testedAgainstFake()},
                           {.sink = "AzureSearchIndexSink"}) {}

    Problems checkConnection(const Connection& connection) const override {
        return connection.settings.has(kSearchKey)
                   ? checkWebUrl(connection, kSearchUrl)
                   : Problems{needsLogin(connection, Tr::tr("Name a secret for its access key"))};
    }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const ServiceClient client = searchClientOf(connection, context);
        const JsonDocument indexes =
            jsonOf(client.send({.url = client.urlOf("indexes" + kSearchVersion + "&$select=name")}));
        QStringList names;
        for (const JsonView& index : indexes["value"].elements())
            names << index["name"].text();
        return names;
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return std::make_unique<SearchSink>(sink, context);
    }

private:
    QString hostOf(const Connection& connection) const override { return hostIn(connection, kSearchUrl); }
};

} // namespace

const Connector& searchConnector() {
    static const SearchConnector connector;
    return connector;
}

} // namespace penstock
