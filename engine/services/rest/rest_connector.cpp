#include "engine/services/rest/rest_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/formats/packing.h"
#include "engine/http/service_client.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/http_login.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/rest/rest_paging.h"
#include "engine/support/sleep.h"
#include "engine/support/streams.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kRestPath{.key = "/relativeUrl",
                      .label = QT_TRANSLATE_NOOP("Field", "Relative URL"),
                      .help = QT_TRANSLATE_NOOP("Field", "It follows the connection's URL, and may have a query.")};
const Field kReadMethod{.key = "/requestMethod",
                        .kind = FieldKind::Choice,
                        .label = QT_TRANSLATE_NOOP("Field", "Request method"),
                        .fallback = "GET",
                        .choices = {{"GET"}, {"POST"}}};
const Field kRestBody{.key = "/requestBody",
                      .kind = FieldKind::Any,
                      .label = QT_TRANSLATE_NOOP("Field", "Request body"),
                      .shownWhen = {&kReadMethod, "POST", true}};
const Field kRestHeaders{
    .key = "/additionalHeaders", .kind = FieldKind::TextMap, .label = QT_TRANSLATE_NOOP("Field", "Additional headers")};
const Field kPagingRules{
    .key = "/paginationRules",
    .kind = FieldKind::TextMap,
    .label = QT_TRANSLATE_NOOP("Field", "Pagination rules"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "Such as AbsoluteUrl with $.next. Without any, a Link header leads to the next page.")};
const Field kReadInterval{
    .key = "/requestInterval",
    .label = QT_TRANSLATE_NOOP("Field", "Request interval"),
    .help = QT_TRANSLATE_NOOP("Field", "The pause between two requests, in milliseconds or as HH:MM:SS."),
    .fallback = "00:00:01",
    .advanced = true};
const Field kWriteInterval{.key = kReadInterval.key,
                           .label = kReadInterval.label,
                           .help = kReadInterval.help,
                           .fallback = "10",
                           .advanced = true};
const Field kRestTimeout = requestTimeoutField("00:01:40");
const Field kWriteMethod{.key = "/requestMethod",
                         .kind = FieldKind::Choice,
                         .label = QT_TRANSLATE_NOOP("Field", "Request method"),
                         .fallback = "POST",
                         .choices = {{"POST"}, {"PUT"}, {"PATCH"}}};
const Field kRestCompression{.key = "/httpCompressionType",
                             .kind = FieldKind::Choice,
                             .label = QT_TRANSLATE_NOOP("Field", "Compression type"),
                             .fallback = "none",
                             .choices = {{"none", QT_TRANSLATE_NOOP("Field", "None")}, {"gzip"}}};
const Field kRestBatchSize = batchSizeField("10000", 1'000'000);
/// Older datasets hold what a source does now.
const std::array kOlderRestMembers{unlistedField("/requestMethod"), unlistedField("/requestBody"),
                                   unlistedField("/additionalHeaders"), unlistedField("/paginationRules")};

const Settings& holderOf(const Endpoint& source, const Field& field) {
    return source.activity.has(field) ? source.activity : source.dataset;
}

std::optional<std::chrono::milliseconds> intervalOf(const Endpoint& endpoint) {
    const QString text = endpoint.activity.text(endpoint.role == Role::Sink ? kWriteInterval : kReadInterval);
    bool isNumber = false;
    const std::chrono::milliseconds number(text.toUInt(&isNumber));
    return isNumber ? number : parseDuration(text);
}

void pauseFor(std::chrono::milliseconds interval, const CopyContext& context) {
    if (!sleepFor(interval, context.stop()))
        throw Stopped();
}

ServiceAccess restAccessOf(const Endpoint& endpoint, const CopyContext& context) {
    ServiceAccess access = httpAccessOf(endpoint.connection, context.stop());
    access.timeout = *endpoint.activity.duration(kRestTimeout);
    return access;
}

/// Without the query, which may hold a key.
QString restItemOf(const Endpoint& endpoint) {
    const QString path = endpoint.dataset.text(kRestPath).section('?', 0, 0);
    return path.isEmpty() ? endpoint.connection.name : path;
}

RestRequest restRequestOf(const Endpoint& endpoint, const Field& method, const CopyContext& context) {
    RestRequest request{holderOf(endpoint, method).text(method).toLatin1(),
                        joinedUrl(Login(endpoint.connection, context.stop()).text({&kServiceUrl}).trimmed(),
                                  endpoint.dataset.text(kRestPath).trimmed()),
                        headersIn(holderOf(endpoint, kRestHeaders).raw(kRestHeaders), context.stop())};
    std::erase_if(request.headers, [](const HttpHeader& header) { return header.name.toLower() == "accept"; });
    request.headers.push_back({"Accept", "application/json"});
    if (request.method != "GET") {
        request.body = expressionText(holderOf(endpoint, kRestBody).raw(kRestBody)).toUtf8();
        if (!findHeader(request.headers, "Content-Type"))
            request.headers.push_back({"Content-Type", "application/json"});
    }
    return request;
}

void readRestPages(const Endpoint& source, Records& records, const CopyContext& context) {
    const ServiceClient client(restAccessOf(source, context), context.stop());
    const auto paging = readPagingRules(holderOf(source, kPagingRules).raw(kPagingRules), true);
    if (!paging)
        throw EngineError({.code = "UserErrorInvalidDataValue", .cause = paging.error()});
    Pager pager(*paging, restRequestOf(source, kReadMethod, context));
    for (;; pauseFor(intervalOf(source).value(), context)) {
        const HttpResponse response =
            client.send(pager.request(), pager.request().body ? Repeat::OnlyIfRefused : Repeat::Harmless);
        if (response.status == 204)
            return;
        const JsonDocument page = jsonOf(response);
        for (const JsonView& record :
             page.root().kind() == JsonKind::Array ? page.root().elements() : std::vector{page.root()})
            records.add(record.json());
        if (!pager.advance(response, page.root()) || !records.wantsPage())
            return;
    }
}

class RestSink : public SendingSink {
public:
    RestSink(const Endpoint& sink, CopyContext& context)
        : SendingSink({.item = restItemOf(sink),
                       .mostDocuments = *sink.activity.integer(kRestBatchSize),
                       .mostBytes = 64 << 20},
                      context),
          client_(restAccessOf(sink, context), context.stop()),
          request_(restRequestOf(sink, kWriteMethod, context)),
          interval_(intervalOf(sink).value()),
          compresses_(sink.activity.text(kRestCompression) == "gzip") {}

private:
    Deliveries send(const Documents& documents) override {
        if (std::exchange(hasSent_, true) && !sleepFor(interval_, context().stop()))
            return Deliveries(documents.size(), {Delivery::State::Failed});
        HttpRequest request{
            .method = request_.method, .url = request_.url, .headers = request_.headers, .body = QByteArray()};
        const auto body = packedInto(streamInto([&](std::string_view bytes) { request.body->append(bytes); }, [] {}),
                                     {compresses_ ? Packing::Codec::Gzip : Packing::Codec::None});
        penstock::check(body->Write(jsonArrayOf(documents)));
        penstock::check(body->Close());
        if (compresses_)
            request.headers.push_back({"Content-Encoding", "gzip"});
        // A redirect would turn it into a GET, which writes nothing.
        request.followsRedirects = false;
        refuseWebPage(client_.send(request, Repeat::OnlyIfRefused));
        return Deliveries(documents.size());
    }

    ServiceClient client_;
    RestRequest request_;
    std::chrono::milliseconds interval_;
    bool compresses_;
    bool hasSent_ = false;
};

class RestConnector : public WebServiceConnector {
public:
    RestConnector()
        : WebServiceConnector({.type = "RestService",
                               .label = Tr::tr("REST"),
                               .description = Tr::tr("A web service that gives or takes JSON"),
                               .fields = httpLoginFields(),
                               .datasets = {{.type = "RestResource",
                                             .label = Tr::tr("REST"),
                                             .isHierarchical = true,
                                             .fields = Fields{&kRestPath} + fieldsIn(kOlderRestMembers),
                                             .sourceFields = {&kReadMethod, &kRestBody, &kRestHeaders, &kPagingRules,
                                                              &kReadInterval, &kRestTimeout},
                                             .sinkFields = {&kWriteMethod, &kRestHeaders, &kRestCompression,
                                                            &kRestBatchSize, &kWriteInterval, &kRestTimeout}}},
                               .testedAgainst = Tr::tr("Tested against local servers.")},
                              {"RestSource", "RestSink"}) {}

    QString riskOfReading(const Endpoint& source) const override {
        return holderOf(source, kReadMethod).text(kReadMethod) == "POST" ? "POST " + restItemOf(source) : QString();
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(restItemOf(source), destination, context, [source, &context](Records& records) {
            readRestPages(source, records, context);
            return std::nullopt;
        });
    }

    std::unique_ptr<Sink> openSink(const Endpoint& sink, CopyContext& context) const override {
        return std::make_unique<RestSink>(sink, context);
    }

private:
    Problems checkSide(const Endpoint& endpoint) const override {
        Problems problems;
        if (!intervalOf(endpoint))
            problems.push_back(
                endpoint.activity.error(kReadInterval, Tr::tr("Request interval must be milliseconds, or HH:MM:SS.")));
        const Settings& holder = holderOf(endpoint, kPagingRules);
        if (const auto paging = readPagingRules(holder.raw(kPagingRules), false);
            !paging && endpoint.role == Role::Source)
            problems.push_back(holder.error(kPagingRules, paging.error()));
        return problems;
    }
};

} // namespace

const Connector& restConnector() {
    static const RestConnector connector;
    return connector;
}

} // namespace penstock
