#include "engine/activities/web/web_call.h"

#include "engine/activities/web/web_address.h"
#include "engine/activities/web/web_login.h"
#include "engine/activities/web/web_types.h"
#include "engine/connectors/common_fields.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/expression/content.h"
#include "model/support/tr.h"

namespace penstock {

const Field kWebBody{
    .key = "/typeProperties/body", .kind = FieldKind::Any, .label = QT_TRANSLATE_NOOP("Field", "Body")};

namespace {

const Field kWebHeaders{
    .key = "/typeProperties/headers", .kind = FieldKind::TextMap, .label = QT_TRANSLATE_NOOP("Field", "Headers")};
const Field kWebRuntime = unlistedField("/typeProperties/connectVia");
const Field kWebFabricConnection = unlistedField("/externalReferences");

HttpHeaders statedHeaders(const Settings& settings) {
    HttpHeaders headers;
    if (const Json& stated = settings.raw(kWebHeaders); stated.is_object())
        for (const auto& [name, value] : stated.items())
            headers.push_back({QByteArray::fromStdString(name), expressionText(unwrapped(value)).trimmed().toUtf8()});
    return headers;
}

Content bodyContentOf(const Json& body) {
    if (auto content = contentOf(body))
        return *std::move(content);
    const QString text = body.is_string() ? body.get<QString>() : jsonText(body);
    return {parseJson(text) ? "application/json" : "text/plain; charset=utf-8", text.toUtf8()};
}

} // namespace

bool isWebCall(const Activity& activity) {
    return activity.is("WebActivity") || activity.is("WebHook");
}

QStringList webHostsOf(const Activity& activity) {
    QStringList hosts;
    if (const std::optional<QUrl> url = knownWebUrlOf(activity); !url || isWebUrl(*url))
        hosts << url.value_or(QUrl()).host();
    if (const std::optional<QUrl> service = tokenServiceOf(activity))
        hosts << service->host();
    return hosts;
}

Fields webCallFields(const Field& method, const Fields& others) {
    return Fields{&kWebUrl, &method, &kWebHeaders, &kWebBody} + webLoginFields() + others +
           Fields{&kWebRelativeUrl, &kWebRuntime, &kWebFabricConnection};
}

Problems checkWebCall(const Resolver& resolver, const Activity& activity) {
    const Settings& settings = activity.settings;
    Problems problems = checkWebAddress(resolver, activity);
    append(problems, checkWebLogin(resolver, activity));
    const HttpHeaders headers = statedHeaders(settings);
    if (resolver.evaluates())
        rememberSecret(findHeader(headers, "Authorization").value_or(""));
    for (const HttpHeader& header : headers)
        if (const QString problem = headerProblem(header);
            !problem.isEmpty() && !resolver.isDeferred(QString(header.name)))
            problems.push_back(
                {Severity::Error, settings.location().below(childPointer(kWebHeaders.key, header.name)), problem});
    if (const QString runtime = textAt(settings.raw(kWebRuntime), "/referenceName"); !runtime.isEmpty())
        problems.push_back(settings.warning(
            kWebRuntime, Tr::tr("It calls from this machine, not via the integration runtime %1.").arg(runtime)));
    return problems;
}

HttpRequest webRequestOf(const Activity& activity, const QString& method, const Json& body) {
    HttpRequest request{
        .method = method.toLatin1(), .url = webUrlOf(activity), .headers = statedHeaders(activity.settings)};
    if (method == "GET" || (method == "DELETE" && body.is_null()))
        return request;
    const Content content = body.is_null() ? Content() : bodyContentOf(body);
    request.body = content.bytes;
    if (!content.bytes.isEmpty() && !findHeader(request.headers, "Content-Type"))
        request.headers.push_back({"Content-Type", content.type.toUtf8()});
    return request;
}

std::optional<Json> bodyObjectOf(const Activity& activity) {
    const Json& body = activity.settings.raw(kWebBody);
    if (expressionText(body).isEmpty())
        return Json::object();
    const Json parsed = body.is_string() ? parseJson(body.get<QString>()).value_or(nullptr) : body;
    return parsed.is_object() && !contentOf(parsed) ? std::optional(parsed) : std::nullopt;
}

Json outputOf(const HttpResponse& response) {
    const QString text = response.text();
    Json output = parseJson(text).value_or(nullptr);
    if (!output.is_object())
        output = {{"Response", text}};
    Json headers = Json::object();
    for (const auto& [name, value] : response.headers) {
        Json& joined = headers[QString::fromLatin1(name).toStdString()];
        joined = (joined.is_null() ? QString() : joined.get<QString>() + ';') + QString::fromUtf8(value);
    }
    output["ADFWebActivityResponseHeaders"] = std::move(headers);
    return output;
}

void requireSuccess(const HttpResponse& response, bool hidesValues) {
    constexpr qsizetype kLongestQuote = 1'000;
    if (response.isSuccess())
        return;
    const QString quote = hidesValues ? QString() : withoutSecrets(response.text()).left(kLongestQuote).simplified();
    throw EngineError(
        {.code = kHttpFailure,
         .cause = Tr::tr("The server answered with status %1. %2").arg(response.status).arg(quote).trimmed(),
         .item = hostAndPort(response.url)});
}

} // namespace penstock
