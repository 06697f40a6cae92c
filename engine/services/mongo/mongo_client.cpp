#include "engine/services/mongo/mongo_client.h"

#include "engine/connectors/own_thread.h"
#include "engine/formats/json/json_view.h"
#include "engine/platform/authorities.h"
#include "engine/services/mongo/mongo_json.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <mongoc/mongoc.h>

#include <QFileInfo>

#include <ranges>

namespace penstock {

// Every bson_t is aligned as it has to be, but a template argument loses that attribute.
#ifdef __clang__
#pragma clang diagnostic ignored "-Walign-mismatch"
#endif

template <auto Destroy>
struct Destroyer {
    template <typename Handle>
    void operator()(Handle* handle) const {
        Destroy(handle);
    }
};

template <typename Handle, auto Destroy>
using Owned = std::unique_ptr<Handle, Destroyer<Destroy>>;

namespace {

/// Cosmos DB's code for too many requests.
constexpr std::uint32_t kMongoThrottled = 16500;
constexpr std::uint32_t kMongoUnauthorized = 13;

/// Without the typedef's alignment attribute, which a template argument cannot have.
using Bson = Owned<_bson_t, bson_destroy>;

QString mongoSentenceOf(const bson_error_t& error) {
    const QString message = withoutSecrets(QString::fromUtf8(error.message));
    return message.endsWith('.') ? message : message + '.';
}

class MongoError : public EngineError {
public:
    explicit MongoError(const bson_error_t& error)
        : EngineError({.code = "MongoDbOperationFailed", .cause = mongoSentenceOf(error)}),
          isThrottled(error.code == kMongoThrottled) {}

    bool isThrottled;
};

Bson bsonOf(const std::string& json) {
    bson_error_t error{};
    Bson document(bson_new_from_json(reinterpret_cast<const std::uint8_t*>(json.data()), std::ssize(json), &error));
    if (!document)
        throw MongoError(error);
    return document;
}

JsonDocument canonicalOf(const bson_t& document) {
    const Owned<char, bson_free> text(bson_as_canonical_extended_json(&document, nullptr));
    JsonDocument json(text ? text.get() : "");
    if (!json.fault().isEmpty())
        throw EngineError({.code = "MongoDbOperationFailed",
                           .cause = Tr::tr("A document cannot be spelled as JSON. %1").arg(json.fault())});
    return json;
}

bool addToBulk(mongoc_bulk_operation_t* bulk, const bson_t& document, bool replaces, bson_error_t& error) {
    bson_iter_t id;
    if (!replaces || !bson_iter_init_find(&id, &document, "_id"))
        return mongoc_bulk_operation_insert_with_opts(bulk, &document, nullptr, &error);
    // Without $eq, an id that is an object could act as a query.
    const Bson equal(bson_new());
    bson_append_value(equal.get(), "$eq", -1, bson_iter_value(&id));
    const Bson selector(bson_new());
    bson_append_document(selector.get(), "_id", -1, equal.get());
    return mongoc_bulk_operation_replace_one_with_opts(bulk, selector.get(), &document,
                                                       bsonOf(R"({"upsert": true})").get(), &error);
}

} // namespace

struct MongoClient::Handles {
    std::string database;
    Owned<mongoc_client_t, mongoc_client_destroy> client;
    Owned<mongoc_cursor_t, mongoc_cursor_destroy> cursor;

    auto collection(const QString& name) const {
        return Owned<mongoc_collection_t, mongoc_collection_destroy>(
            mongoc_client_get_collection(client.get(), database.c_str(), name.toUtf8().constData()));
    }
};

MongoClient::MongoClient(const QString& uri, const QString& database, std::stop_token stop)
    : handles_(std::make_shared<Handles>(database.toStdString())), stop_(std::move(stop)) {
    static std::once_flag started;
    std::call_once(started, [] {
        mongoc_init();
        mongoc_log_set_handler(nullptr, nullptr);
    });
    const Owned<mongoc_uri_t, mongoc_uri_destroy> parsed(mongoc_uri_new_with_error(uri.toUtf8().constData(), nullptr));
    // Without a user of its own, that mechanism would ask a metadata address.
    if (!parsed || (QString(mongoc_uri_get_auth_mechanism(parsed.get())).contains("AWS", Qt::CaseInsensitive) &&
                    !mongoc_uri_get_username(parsed.get())))
        throw EngineError(
            {.code = "InvalidDefinition",
             .cause = Tr::tr("The connection string must be such as mongodb://user:password@host:27017.")});
    rememberSecret(mongoc_uri_get_password(parsed.get()));
    if (mongoc_uri_get_tls(parsed.get()) && !mongoc_uri_has_option(parsed.get(), MONGOC_URI_TLSCAFILE))
        mongoc_uri_set_option_as_utf8(parsed.get(), MONGOC_URI_TLSCAFILE, systemAuthorities().toUtf8().constData());
    bson_error_t error{};
    handles_->client.reset(mongoc_client_new_from_uri_with_error(parsed.get(), &error));
    if (!handles_->client)
        throw MongoError(error);
    mongoc_client_set_error_api(handles_->client.get(), MONGOC_ERROR_API_VERSION_2);
}

/// `call` must own all that it uses.
template <typename Call>
auto MongoClient::ask(Call call) const {
    return awaitOnOwnThread([handles = handles_, call = std::move(call)] { return call(*handles); }, stop_);
}

bool MongoClient::waitWhileThrottled(int attempt) const {
    constexpr int kMostAttempts = 10;
    return attempt < kMostAttempts && sleepFor(std::chrono::milliseconds(50 << attempt), stop_);
}

QStringList MongoClient::collections() const {
    const auto list = [](const Handles& handles) {
        const Owned<mongoc_database_t, mongoc_database_destroy> database(
            mongoc_client_get_database(handles.client.get(), handles.database.c_str()));
        bson_error_t error{};
        const Owned<char*, bson_strfreev> found(
            mongoc_database_get_collection_names_with_opts(database.get(), nullptr, &error));
        if (!found)
            throw MongoError(error);
        QStringList names;
        for (char* const* name = found.get(); *name; ++name)
            names << QString::fromUtf8(*name);
        names.sort();
        return names;
    };
    for (int attempt = 1;; ++attempt) {
        try {
            return ask(list);
        } catch (const MongoError& error) {
            if (!error.isThrottled || !waitWhileThrottled(attempt))
                throw;
        }
    }
}

void MongoClient::find(const QString& collection, const MongoQuery& query,
                       const std::function<bool(const Documents&)>& take) const {
    constexpr std::size_t kBytesAtOnce = 1 << 20;
    const auto readSome = [collection, query](Handles& handles) {
        if (!handles.cursor)
            handles.cursor.reset(mongoc_collection_find_with_opts(handles.collection(collection).get(),
                                                                  bsonOf(query.filter).get(),
                                                                  bsonOf(query.options).get(), nullptr));
        Documents documents;
        const bson_t* document = nullptr;
        for (std::size_t bytes = 0; bytes < kBytesAtOnce && mongoc_cursor_more(handles.cursor.get()) &&
                                    mongoc_cursor_next(handles.cursor.get(), &document);)
            bytes += documents.emplace_back(inStrictSpelling(canonicalOf(*document).root())).size();
        if (bson_error_t error{}; mongoc_cursor_error(handles.cursor.get(), &error)) {
            handles.cursor.reset();
            throw MongoError(error);
        }
        return documents;
    };
    bool hasGiven = false;
    for (int attempt = 1;; ++attempt) {
        try {
            for (Documents documents; !(documents = ask(readSome)).empty() && take(documents);)
                hasGiven = true;
            return;
        } catch (const MongoError& error) {
            // A cursor cannot go on after an error.
            if (!error.isThrottled || hasGiven || !waitWhileThrottled(attempt))
                throw;
        }
    }
}

Deliveries MongoClient::write(const QString& collection, const Documents& documents, bool replaces) const {
    using enum Delivery::State;
    // Those that failed were not written. The flag says whether it is worth sending them again.
    const auto writeOnce = [collection, replaces](const Documents& some, const Handles& handles) {
        const Owned<mongoc_bulk_operation_t, mongoc_bulk_operation_destroy> bulk(
            mongoc_collection_create_bulk_operation_with_opts(handles.collection(collection).get(),
                                                              bsonOf(R"({"ordered": false})").get()));
        Deliveries deliveries(some.size());
        std::vector<std::size_t> sent;
        bson_error_t error{};
        for (std::size_t index = 0; index < some.size(); ++index) {
            const Outcome<Bson> document = outcomeOf([&] { return bsonOf(some[index]); });
            if (document && addToBulk(bulk.get(), **document, replaces, error))
                sent.push_back(index);
            else
                deliveries[index] = {Refused, (document ? MongoError(error).failure : document.error()).cause};
        }
        if (sent.empty())
            return std::pair(deliveries, false);
        bson_t reply;
        mongoc_bulk_operation_execute(bulk.get(), &reply, &error);
        const JsonDocument report = canonicalOf(*Bson(&reply));
        const auto countOf = [](const JsonView& number) { return number["$numberInt"].text().toUInt(); };
        const std::vector<JsonView> refusals = report["writeErrors"].elements();
        const std::size_t done =
            countOf(report["nInserted"]) + countOf(report["nMatched"]) + countOf(report["nUpserted"]);
        const bool isForbidden = error.code == kMongoUnauthorized && error.domain == MONGOC_ERROR_SERVER;
        if (done + refusals.size() < sent.size() || report["writeConcernErrors"].exists())
            for (const std::size_t index : sent)
                deliveries[index] = {(isForbidden || error.code == kMongoThrottled) && done == 0 ? Failed : Unknown,
                                     MongoError(error).failure.cause};
        for (const JsonView& refusal : refusals)
            deliveries[sent.at(countOf(refusal["index"]))] = {
                countOf(refusal["code"]) == kMongoThrottled ? Failed : Refused, refusal["errmsg"].text()};
        return std::pair(deliveries, !isForbidden);
    };
    Deliveries deliveries(documents.size(), {Failed});
    for (int attempt = 0;
         std::ranges::contains(deliveries, Failed, &Delivery::state) && (attempt == 0 || waitWhileThrottled(attempt));
         ++attempt) {
        Documents some;
        for (const auto& [document, delivery] : std::views::zip(documents, deliveries))
            if (delivery.state == Failed)
                some.push_back(document);
        const auto [results, mayRepeat] = ask(std::bind_front(writeOnce, std::move(some)));
        for (std::size_t next = 0; Delivery& delivery : deliveries)
            if (delivery.state == Failed)
                delivery = results[next++];
        if (!mayRepeat)
            break;
    }
    return deliveries;
}

} // namespace penstock
