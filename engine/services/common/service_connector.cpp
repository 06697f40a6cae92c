#include "engine/services/common/service_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kServiceMetrics = unlistedField("/disableMetricsCollection");

[[noreturn]] void refuseSide(const Endpoint& endpoint) {
    throw EngineError({.code = "InvalidDefinition",
                       .cause = (endpoint.role == Role::Sink ? Tr::tr("The connection %1 can only be read.")
                                                             : Tr::tr("The connection %1 can only be written."))
                                    .arg(endpoint.connection.name)});
}

} // namespace

ServiceConnector::ServiceConnector(ConnectionKind kind, const ServiceSides& sides, QStringList olderTypes)
    : kind_(std::move(kind)), sides_(sides), olderTypes_(std::move(olderTypes)) {
    kind_.isService = true;
    kind_.fields.push_back(&kEncryptedCredential);
    for (DatasetKind& dataset : kind_.datasets) {
        dataset.shortLabel = dataset.label;
        const Fields shared{&kSideType, &kServiceMetrics};
        // One connection at a time is within any limit.
        const Fields connections{listedIf(false, kDatabaseConnections)};
        if (sides.source) {
            dataset.sourceFields = dataset.sourceFields + Fields{&kAdditionalColumns} + shared + connections;
            dataset.newSource["type"] = sides.source;
        }
        if (sides.sink) {
            dataset.sinkFields =
                dataset.sinkFields + shared +
                (std::ranges::contains(dataset.sinkFields, &kDatabaseConnections) ? Fields() : connections);
            dataset.newSink["type"] = sides.sink;
        }
    }
}

const DatasetKind* ServiceConnector::datasetKind(const QString& datasetType) const {
    const bool isOwn =
        !kind_.datasets.empty() &&
        (olderTypes_ + QStringList{kind_.datasets.front().type}).contains(datasetType, Qt::CaseInsensitive);
    return isOwn ? &kind_.datasets.front() : nullptr;
}

QString ServiceConnector::remoteHostOf(const Connection& connection) const {
    return Login(connection).remoteHost(hostOf(connection));
}

Problems ServiceConnector::checkCopySide(const Endpoint& endpoint, const Endpoint*, const QStringList&) const {
    const bool isSink = endpoint.role == Role::Sink;
    if (!(isSink ? sides_.sink : sides_.source))
        return {
            {Severity::Error, endpoint.activity.location(), outcomeOf([&] { refuseSide(endpoint); }).error().cause}};
    Problems problems = checkSide(endpoint);
    if (isSink && !sides_.isAtomic)
        problems.push_back({Severity::Warning, endpoint.activity.location(),
                            Tr::tr("%1 cannot undo a copy. If one fails while it is sending, what was sent stays, and "
                                   "the error says how much.")
                                .arg(kind_.label)});
    return problems;
}

QString ServiceConnector::test(const Connection& connection, CopyContext& context) const {
    return Tr::tr("%1 holds %n item(s).", nullptr, static_cast<int>(listTables(connection, context).size()))
        .arg(connection.name);
}

std::unique_ptr<Source> ServiceConnector::openSource(const Endpoint& endpoint, const Endpoint*, CopyContext&) const {
    refuseSide(endpoint);
}

std::unique_ptr<Sink> ServiceConnector::openSink(const Endpoint& endpoint, CopyContext&) const {
    refuseSide(endpoint);
}

QString ServiceConnector::placeOf(const Endpoint& endpoint) const {
    return jsonText(endpoint.connection.settings.json()) + jsonText(endpoint.dataset.json());
}

const ServiceConnector* serviceOf(const Connection& connection) {
    return dynamic_cast<const ServiceConnector*>(connection.connector);
}

QString testedAgainstFake() {
    return Tr::tr("Tested against a fake. It has never met the real service.");
}

Field batchSizeField(const char* usual, std::int64_t most) {
    return {.key = "/writeBatchSize",
            .kind = FieldKind::Integer,
            .label = QT_TRANSLATE_NOOP("Field", "Write batch size"),
            .help = QT_TRANSLATE_NOOP("Field", "The most rows that are sent together."),
            .fallback = usual,
            .minimum = 1,
            .maximum = most,
            .advanced = true,
            .zeroIsUnset = true};
}

Field listedNameField(const char* key, const char* label, bool isRequired) {
    return {.key = key, .kind = FieldKind::Table, .label = label, .required = isRequired};
}

Problems requireFields(const Settings& settings, const Fields& fields) {
    Problems problems;
    for (const Field* field : fields)
        if (!settings.isSet(*field))
            problems.push_back(settings.error(*field, Tr::tr("%1 is required.").arg(labelOf(*field))));
    return problems;
}

QString hostIn(const Connection& connection, const Field& url) {
    return QUrl(Login(connection).shownText(url).trimmed()).host();
}

HttpHeaders headersIn(const Json& stated, const std::stop_token& stop) {
    HttpHeaders headers;
    for (const QString& line : textAt(stated, {}).split('\n'))
        if (!line.trimmed().isEmpty())
            headers.push_back({line.section(':', 0, 0).trimmed().toUtf8(), line.section(':', 1).trimmed().toUtf8()});
    if (stated.is_object())
        for (const auto& [name, value] : stated.items())
            headers.push_back({QByteArray::fromStdString(name),
                               (value.is_object() ? secretIn(value, stop) : expressionText(value)).trimmed().toUtf8()});
    if (const auto authorization = findHeader(headers, "Authorization"))
        rememberSecret(*authorization);
    return headers;
}

} // namespace penstock
