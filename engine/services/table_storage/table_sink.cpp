#include "engine/services/table_storage/table_sink.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/connection_limit.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/odata/odata_literal.h"
#include "engine/services/table_storage/table_account.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace penstock {
namespace {

const Field kPartitionKeyColumn{.key = "/azureTablePartitionKeyName",
                                .label = QT_TRANSLATE_NOOP("Field", "Partition key column"),
                                .help = QT_TRANSLATE_NOOP("Field", "As the destination names it.")};
const Field kUsualPartitionKey{.key = "/azureTableDefaultPartitionKeyValue",
                               .label = QT_TRANSLATE_NOOP("Field", "Partition key value"),
                               .help = QT_TRANSLATE_NOOP("Field", "For every row, where no column is named."),
                               .fallback = "DefaultPartitionKey"};
const Field kRowKeyColumn{
    .key = "/azureTableRowKeyName",
    .label = QT_TRANSLATE_NOOP("Field", "Row key column"),
    .help = QT_TRANSLATE_NOOP("Field", "Empty takes a column called RowKey, or else gives each row a new GUID.")};
const Field kInsertType{
    .key = "/azureTableInsertType",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Insert type"),
    .help = QT_TRANSLATE_NOOP("Field", "Merge keeps the properties that a row lacks. Replace drops them."),
    .fallback = "merge",
    .choices = {{"merge", QT_TRANSLATE_NOOP("Field", "Merge")}, {"replace", QT_TRANSLATE_NOOP("Field", "Replace")}}};
const Field kTableBatchSize = batchSizeField("10000", 1'000'000);
const Field kTableWriteTimeout =
    noEffectField("/writeBatchTimeout", QT_TRANSLATE_NOOP("Field", "The activity's timeout applies."), "00:01:30");

/// The service's limits on a transaction, with room for its envelope.
constexpr std::size_t kMostEntitiesAtOnce = 100;
constexpr std::size_t kMostEntityBytesAtOnce = 3'500'000;

struct Entity {
    /// Among the documents.
    std::size_t index = 0;
    QString partition;
    QString row;
    std::string json;
};

/// Empty for those that JSON shows by itself.
QString edmTypeOf(const JsonView& value, const DataType* type) {
    static const std::map<Interim, QString> names{{Interim::Int64, "Int64"},       {Interim::UInt32, "Int64"},
                                                  {Interim::Single, "Double"},     {Interim::Double, "Double"},
                                                  {Interim::DateTime, "DateTime"}, {Interim::Guid, "Guid"},
                                                  {Interim::ByteArray, "Binary"}};
    if (type)
        return names.contains(type->kind) ? names.at(type->kind) : QString();
    bool isWhole = false;
    value.text().toLongLong(&isWhole);
    return value.kind() != JsonKind::Number ? QString() : isWhole ? "Int64" : "Double";
}

class TableSink : public SendingSink {
public:
    TableSink(const Endpoint& sink, const QString& table, CopyContext& context)
        : SendingSink({.item = table,
                       .mostDocuments = *sink.activity.integer(kTableBatchSize),
                       .isRepeatable = sink.activity.isSet(kRowKeyColumn)},
                      context),
          client_(tableClientOf(sink.connection, context.stop())),
          settings_(sink.activity),
          lanes_(withinConnectionLimit(sink, 8)),
          skips_(sink.copy.skipsIncompatibleRows) {}

    Column storedAs(const Column& wanted) const override {
        Column stored = SendingSink::storedAs(wanted);
        if (const Interim kind = stored.type.kind; kind == Interim::Decimal || kind == Interim::UInt64)
            stored.type = {};
        else if (kind == Interim::Date || kind == Interim::DateTimeOffset)
            stored.type = {Interim::DateTime};
        return stored;
    }

private:
    Deliveries send(const Documents& documents) override {
        if (!std::exchange(hasTable_, true))
            if (const Outcome<void> created = outcomeOf([this] { createTable(); }); !created)
                return Deliveries(documents.size(), {Delivery::State::Failed, created.error().cause});
        Deliveries deliveries(documents.size(), {Delivery::State::Failed});
        std::vector<std::map<QString, std::vector<Entity>>> partitionsByLane(lanes_);
        for (std::size_t index = 0; index < documents.size(); ++index) {
            const auto entity = entityOf(index, documents[index]);
            if (entity)
                partitionsByLane[qHash(entity->partition) % lanes_][entity->partition].push_back(*entity);
            else
                deliveries[index] = {Delivery::State::Refused, entity.error()};
            if (!entity && !skips_)
                break;
        }
        inLanes(lanes_, [&](std::size_t lane) {
            for (const std::vector<Entity>& entities : partitionsByLane[lane] | std::views::values)
                sendPartition(entities, deliveries);
        });
        return deliveries;
    }

    /// A signature may allow rows and no tables.
    void createTable() const {
        const HttpResponse response =
            client_.exchange(jsonRequest("POST", client_.urlOf("Tables"), Json{{"TableName", item()}}.dump()));
        if (response.status != 409 && response.status != 403)
            requireDone(response);
        refuseWebPage(response);
    }

    std::expected<Entity, QString> entityOf(std::size_t index, const std::string& text) const {
        static const QRegularExpression forbidden(R"([/\\#?\x00-\x1f\x7f-\x9f])");
        const JsonDocument document(text);
        Entity entity{index, settings_.text(kUsualPartitionKey), newId()};
        for (const auto& [key, field, own] : {std::tuple(&entity.partition, &kPartitionKeyColumn, "PartitionKey"),
                                              {&entity.row, &kRowKeyColumn, "RowKey"}}) {
            const JsonView value = document[settings_.isSet(*field) ? settings_.text(*field).toStdString() : own];
            if (settings_.isSet(*field) && value.isNull())
                return std::unexpected(Tr::tr("It has no value in the key column %1.").arg(settings_.text(*field)));
            *key = value.isNull() ? *key : value.text();
            if (key->contains(forbidden))
                return std::unexpected(Tr::tr("A key holds no /, \\, #, ? or control character."));
        }
        ObjectWriter object;
        object.addText("PartitionKey", entity.partition);
        object.addText("RowKey", entity.row);
        for (const auto& [name, value] : document.root().members()) {
            if (value.isNull() || name == "PartitionKey" || name == "RowKey" || name == "Timestamp")
                continue;
            const QString type = edmTypeOf(value, typeOfMember(name));
            if (!type.isEmpty())
                object.addText(name + "@odata.type", "Edm." + type);
            if (type == "Int64" || type == "DateTime" || value.kind() >= JsonKind::Object)
                object.addText(name, value.text() + (type == "DateTime" ? "Z" : ""));
            else
                object.add(name, value.json());
        }
        entity.json = object.json();
        return entity;
    }

    /// A transaction has each key once, and the later of two rows must win.
    void sendPartition(const std::vector<Entity>& entities, Deliveries& deliveries) const {
        std::vector<const Entity*> group;
        std::size_t bytes = 0;
        for (const Entity& entity : entities) {
            if (group.size() == kMostEntitiesAtOnce ||
                (bytes > 0 && bytes + entity.json.size() > kMostEntityBytesAtOnce) ||
                std::ranges::contains(group, entity.row, &Entity::row)) {
                sendGroup(std::exchange(group, {}), deliveries);
                bytes = 0;
            }
            group.push_back(&entity);
            bytes += entity.json.size();
        }
        sendGroup(std::move(group), deliveries);
    }

    /// One refused entity undoes the transaction, which is then sent without it.
    void sendGroup(std::vector<const Entity*> group, Deliveries& deliveries) const {
        static const QRegularExpression innerStatus(R"(^HTTP/1\.1 (\d+))", QRegularExpression::MultilineOption);
        static const QRegularExpression words(R"x((?:"value"\s*:\s*"|<message[^>]*>)(?:(\d+):)?([^"\\<\n]*))x");
        Delivery rest;
        try {
            for (int attempt = 0; !group.empty() && !hasFailed_;) {
                const HttpResponse response = client_.send(transactionOf(group));
                const QString reply = response.text();
                const int status = innerStatus.match(reply).captured(1).toInt();
                if (status == 0)
                    refuseReply(response.url, response.body, {});
                if (status < 300) {
                    for (const Entity* entity : std::exchange(group, {}))
                        deliveries[entity->index] = {};
                    return;
                }
                const QRegularExpressionMatch cause = words.match(reply);
                rest = {Delivery::State::Failed,
                        Tr::tr("The server answered with status %1. %2").arg(status).arg(cause.captured(2))};
                attempt += status >= 500 ? 1 : 0;
                if (status >= 500 && attempt < 8 && sleepFor(growingPause(attempt), context().stop()))
                    continue;
                const std::size_t culprit = cause.captured(1).toUInt();
                if (status != 400 || culprit >= group.size())
                    break;
                deliveries[group[culprit]->index] = {Delivery::State::Refused, cause.captured(2)};
                group.erase(group.begin() + static_cast<std::ptrdiff_t>(culprit));
                if (!skips_)
                    hasFailed_ = true;
            }
        } catch (const std::exception&) {
            rest = deliveryAfterFailure();
        }
        for (const Entity* entity : group) {
            hasFailed_ = true;
            deliveries[entity->index] =
                rest.state == Delivery::State::Written ? Delivery{Delivery::State::Failed} : rest;
        }
    }

    HttpRequest transactionOf(const std::vector<const Entity*>& group) const {
        const QByteArray batch = "batch_" + newId().toLatin1();
        const QByteArray changes = "changeset_" + newId().toLatin1();
        const QByteArray start = (settings_.text(kInsertType) == "merge" ? "MERGE " : "PUT ") +
                                 client_.urlOf(QUrl::toPercentEncoding(item())).toEncoded();
        QByteArray body = "--" + batch + "\r\nContent-Type: multipart/mixed; boundary=" + changes + "\r\n\r\n";
        for (const Entity* entity : group)
            body += "--" + changes + "\r\nContent-Type: application/http\r\nContent-Transfer-Encoding: binary\r\n\r\n" +
                    start + "(PartitionKey=" + quotedInUrl(entity->partition) + ",RowKey=" + quotedInUrl(entity->row) +
                    ") HTTP/1.1\r\nContent-Type: application/json\r\nAccept: "
                    "application/json;odata=minimalmetadata\r\nDataServiceVersion: 3.0\r\n\r\n" +
                    QByteArray::fromStdString(entity->json) + "\r\n";
        body += "--" + changes + "--\r\n--" + batch + "--\r\n";
        return {.method = "POST",
                .url = client_.urlOf("$batch"),
                .headers = {{"Content-Type", "multipart/mixed; boundary=" + batch}},
                .body = body};
    }

    ServiceClient client_;
    Settings settings_;
    std::size_t lanes_;
    bool skips_;
    bool hasTable_ = false;
    mutable std::atomic<bool> hasFailed_ = false;
};

} // namespace

Fields tableSinkFields() {
    return {&kPartitionKeyColumn, &kUsualPartitionKey,   &kRowKeyColumn,     &kInsertType,
            &kTableBatchSize,     &kDatabaseConnections, &kTableWriteTimeout};
}

std::unique_ptr<Sink> openTableSink(const Endpoint& sink, const QString& table, CopyContext& context) {
    return std::make_unique<TableSink>(sink, table, context);
}

} // namespace penstock
