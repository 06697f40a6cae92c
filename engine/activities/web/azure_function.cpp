#include "engine/activities/data/activity_database.h"
#include "engine/activities/data/activity_service.h"
#include "engine/activities/web/web_call.h"
#include "engine/activities/web/web_types.h"
#include "engine/http/service_client.h"
#include "engine/services/rest/function_app.h"
#include "engine/state/secrets.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFunctionName{.key = "/typeProperties/functionName",
                          .label = QT_TRANSLATE_NOOP("Field", "Function name"),
                          .help = QT_TRANSLATE_NOOP("Field", "It may go on with a route and a query."),
                          .required = true};
const Field kFunctionMethod{.key = "/typeProperties/method",
                            .kind = FieldKind::Choice,
                            .label = QT_TRANSLATE_NOOP("Field", "Method"),
                            .choices = {{"GET"}, {"POST"}, {"PUT"}, {"DELETE"}, {"OPTIONS"}, {"TRACE"}},
                            .required = true};
const Field kFunctionHeaders{
    .key = "/typeProperties/headers", .kind = FieldKind::TextMap, .label = QT_TRANSLATE_NOOP("Field", "Headers")};

Problems checkFunction(const Resolver& resolver, const Activity& activity) {
    Problems problems;
    serviceOf(resolver, activity, functionAppConnector(), problems);
    if (resolver.evaluates())
        for (const char* name : {"Authorization", "x-functions-key"})
            rememberSecret(findHeader(webRequestOf(activity, "GET", nullptr).headers, name).value_or(""));
    return problems;
}

void runFunction(Work& work) {
    const Settings& settings = work.settings();
    const ServiceClient client(functionAppAccessOf(serviceOfWork(work, functionAppConnector()), work.stop), work.stop);
    HttpRequest request = webRequestOf(work.activity, settings.text(kFunctionMethod), settings.raw(kWebBody));
    request.url = client.urlOf(joinedUrl("api", settings.text(kFunctionName).trimmed()));
    const HttpResponse response = client.exchange(request, Repeat::OnlyIfRefused);
    work.output = outputOf(response);
    requireSuccess(response, work.hidesValues);
}

} // namespace

ActivityType azureFunctionType() {
    return {.kind = {.type = "AzureFunctionActivity",
                     .label = Tr::tr("Azure Function"),
                     .description = Tr::tr("Call a function of a function app"),
                     .group = ActivityGroup::Web,
                     .hasPolicy = true,
                     .fields = activityDatabaseFields() +
                               Fields{&kFunctionName, &kFunctionMethod, &kFunctionHeaders, &kWebBody},
                     .blank = {{"typeProperties", {{"method", "POST"}}}}},
            .check = checkFunction,
            .prepare = plainAttempt(runFunction)};
}

} // namespace penstock
