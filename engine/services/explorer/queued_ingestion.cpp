#include "engine/services/explorer/queued_ingestion.h"

#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/explorer/cluster.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QDeadlineTimer>
#include <QUrlQuery>
#include <QUuid>

namespace penstock {
namespace {

constexpr std::chrono::minutes kLongestIngestion(60);
/// Twice the service's usual delay. After it, an earlier attempt's message counts as never sent.
constexpr std::chrono::minutes kPatienceWithEarlier(10);

/// A container, queue or table of the cluster's own storage, whose address holds its signature.
class SignedResource {
public:
    SignedResource(const Json& resources, const QString& type, const std::stop_token& stop)
        : url_(urlOf(resources, type)), client_({.url = url_, .headers = {{"x-ms-version", "2019-12-12"}}}, stop) {
        for (const auto spelling : {QUrl::FullyEncoded, QUrl::FullyDecoded})
            rememberSecret(QUrlQuery(url_).queryItemValue("sig", spelling));
    }

    QUrl at(const QString& rest, const QString& query = {}) const {
        return url_.toString(QUrl::RemoveQuery | QUrl::FullyEncoded) + rest + '?' + query +
               url_.query(QUrl::FullyEncoded);
    }
    const ServiceClient* operator->() const { return &client_; }

private:
    static QUrl urlOf(const Json& resources, const QString& type) {
        for (const Json& resource : resources)
            if (textAt(resource, "/ResourceTypeName") == type)
                return textAt(resource, "/StorageRoot");
        throw EngineError(
            {.code = "KustoIngestionFailed", .cause = Tr::tr("The cluster offers no %1 for ingestion.").arg(type)});
    }

    QUrl url_;
    ServiceClient client_;
};

/// A user may give a list, its JSON as text, or one tag.
Json tagListOf(const Json& stated) {
    if (stated.is_null())
        return Json::array();
    const QString text = stated.is_string() ? stated.get<QString>() : jsonText(stated);
    const Json list = parseJson(text).value_or(nullptr);
    return list.is_array() ? list : Json::array({text});
}

class Ingester {
public:
    Ingester(const Connection& connection, const Ingestion& ingestion, CopyContext& context)
        : ingestion_(ingestion),
          context_(context),
          cluster_(connection, Cluster::Door::Ingestion, std::chrono::minutes(1), context.stop()),
          id_(QUuid::createUuidV5(QUuid(), ingestion.lineage + '\n' + ingestion.table).toString(QUuid::WithoutBraces)),
          resources_(cluster_.command(".get ingestion resources")),
          statuses_(resources_, "IngestionsStatusTable", context.stop()) {}

    void run() {
        Json earlier = status();
        const QDateTime patientUntil =
            QDateTime::fromString(textAt(earlier, "/UpdatedOn"), Qt::ISODate) + kPatienceWithEarlier;
        mayArrive_ = textAt(earlier, "/Status") == "Pending";
        if (mayArrive_)
            earlier =
                awaitStatus(QDeadlineTimer(std::max<qint64>(QDateTime::currentDateTimeUtc().msecsTo(patientUntil), 0)));
        if (textAt(earlier, "/Status") == "Succeeded")
            return context_.warn(
                Tr::tr("The rows of an earlier attempt have arrived, so they are not ingested again."));
        // The part that arrived has the tag, so the service would drop another attempt and call that a success.
        if (textAt(earlier, "/Status") == "PartiallySucceeded")
            fail(earlier);
        enqueue(upload());
        context_.log(Tr::tr("The rows are queued for ingestion."));
        const Json last = awaitStatus(QDeadlineTimer(kLongestIngestion));
        const QString ending = textAt(last, "/Status");
        if (ending == "Skipped")
            context_.warn(Tr::tr("The service skipped the ingestion, since the table has rows with its tag."));
        else if (ending != "Succeeded")
            fail(last);
    }

    bool mayArrive() const { return mayArrive_; }

private:
    [[noreturn]] void fail(const Json& last) {
        const QString ending = textAt(last, "/Status");
        const QString details = withoutSecrets(textAt(last, "/ErrorCode") + ' ' + textAt(last, "/Details"));
        mayArrive_ =
            ending == "Failed" ? textAt(last, "/FailureStatus") == "Transient" : ending != "PartiallySucceeded";
        throw EngineError(
            {.code = "KustoIngestionFailed",
             .cause = Tr::tr("The ingestion's status is %1. %2").arg(ending, details.left(1000).trimmed()).trimmed(),
             .item = ingestion_.table});
    }

    HttpRequest entityRequest(const QByteArray& method) const {
        return {.method = method,
                .url = statuses_.at(QString("(PartitionKey='%1',RowKey='%1')").arg(id_)),
                .headers = {{"Accept", "application/json;odata=nometadata"}, {"Content-Type", "application/json"}}};
    }

    /// Null if there is none.
    Json status() const {
        const HttpResponse response = statuses_->exchange(entityRequest("GET"));
        if (response.status == 404)
            return {};
        requireDone(response);
        return parseJson(jsonOf(response).root().text()).value_or(nullptr);
    }

    Json awaitStatus(const QDeadlineTimer& deadline) const {
        for (std::chrono::milliseconds pause(50); sleepFor(pause, context_.stop());
             pause = std::min<std::chrono::milliseconds>(pause * 3 / 2, std::chrono::seconds(5)))
            if (Json last = status(); textAt(last, "/Status") != "Pending" || deadline.hasExpired())
                return last;
        throw Stopped();
    }

    QUrl upload() const {
        constexpr std::int64_t kBlockBytes = 8 << 20;
        const SignedResource container(resources_, "TempStorage", context_.stop());
        const QString name = '/' + newId() + ".csv.gz";
        const auto file = ingestion_.file->content();
        QByteArray blocks;
        for (std::int64_t start = 0; start < ingestion_.file->size(); start += kBlockBytes) {
            const QByteArray block = QByteArray::number(start / kBlockBytes).rightJustified(6, '0').toBase64();
            const QByteArray bytes = QByteArray::fromStdString(unwrap(file->ReadAt(start, kBlockBytes))->ToString());
            refuseWebPage(
                container->send({.method = "PUT",
                                 .url = container.at(name, "comp=block&blockid=" + block.toPercentEncoding() + '&'),
                                 .body = bytes}));
            context_.addBytesWritten(bytes.size());
            blocks += "<Latest>" + block + "</Latest>";
        }
        container->send({.method = "PUT",
                         .url = container.at(name, "comp=blocklist&"),
                         .body = "<?xml version=\"1.0\" encoding=\"utf-8\"?><BlockList>" + blocks + "</BlockList>"});
        return container.at(name);
    }

    Json properties() const {
        Json all = ingestion_.properties;
        const QString token = textAt(cluster_.command(".get kusto identity token"), "/0/AuthorizationContext");
        rememberSecret(token);
        all.update({{"authorizationContext", token}, {"format", "csv"}});
        // The service drops an ingestion whose tag the table already has.
        for (const auto& [name, tag] : {std::pair("tags", "ingest-by:" + id_), {"ingestIfNotExists", id_}}) {
            Json tags = tagListOf(all[name]);
            tags.push_back(tag);
            all[name] = tags;
        }
        for (Json& value : all)
            value = value.is_string() ? value : Json(value.dump());
        return all;
    }

    void enqueue(const QUrl& blob) {
        constexpr int kReportEverything = 2;
        constexpr int kReportInTable = 1;
        const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        const Json message{{"Id", id_},
                           {"BlobPath", blob.toString(QUrl::FullyEncoded)},
                           {"RawDataSize", ingestion_.rawBytes},
                           {"DatabaseName", cluster_.database()},
                           {"TableName", ingestion_.table},
                           {"RetainBlobOnSuccess", false},
                           {"FlushImmediately", ingestion_.flushesImmediately},
                           {"IgnoreSizeLimit", false},
                           {"ReportLevel", kReportEverything},
                           {"ReportMethod", kReportInTable},
                           {"SourceMessageCreationTime", now},
                           {"IngestionStatusInTable",
                            {{"TableConnectionString", statuses_.at({}).toString(QUrl::FullyEncoded)},
                             {"PartitionKey", id_},
                             {"RowKey", id_}}},
                           {"AdditionalProperties", properties()}};
        const SignedResource queue(resources_, "SecuredReadyForAggregationQueue", context_.stop());
        Json entity{{"PartitionKey", id_},
                    {"RowKey", id_},
                    {"IngestionSourceId", id_},
                    {"IngestionSourceId@odata.type", "Edm.Guid"},
                    {"IngestionSourcePath", blob.toString(QUrl::RemoveQuery)},
                    {"Database", cluster_.database()},
                    {"Table", ingestion_.table},
                    {"UpdatedOn", now},
                    {"UpdatedOn@odata.type", "Edm.DateTime"}};
        const auto report = [&](const char* state) {
            entity["Status"] = state;
            HttpRequest request = entityRequest("PUT");
            request.body = QByteArray::fromStdString(entity.dump());
            statuses_->send(request);
        };
        report("Pending");
        mayArrive_ = true;
        try {
            queue->send({.method = "POST",
                         .url = queue.at("/messages"),
                         .body = "<QueueMessage><MessageText>" + QByteArray::fromStdString(message.dump()).toBase64() +
                                 "</MessageText></QueueMessage>"},
                        Repeat::OnlyIfRefused);
        } catch (const ServiceRefused&) {
            mayArrive_ = false;
            report("Failed");
            throw;
        }
    }

    const Ingestion& ingestion_;
    CopyContext& context_;
    Cluster cluster_;
    QString id_;
    Json resources_;
    SignedResource statuses_;
    bool mayArrive_ = false;
};

} // namespace

void ingestOnce(const Connection& cluster, const Ingestion& ingestion, CopyContext& context) {
    Ingester ingester(cluster, ingestion, context);
    Outcome<void> done = outcomeOf([&] { ingester.run(); });
    if (done)
        return;
    if (ingester.mayArrive())
        done.error().aftermath =
            Tr::tr("The rows may still arrive in %1. A retry or a resumed run does not add them twice.")
                .arg(ingestion.table);
    throw EngineError(done.error());
}

} // namespace penstock
