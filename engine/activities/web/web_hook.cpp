#include "engine/activities/web/web_address.h"
#include "engine/activities/web/web_call.h"
#include "engine/activities/web/web_login.h"
#include "engine/activities/web/web_types.h"
#include "engine/http/http_listener.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <future>

namespace penstock {
namespace {

const Field kHookMethod{.key = "/typeProperties/method",
                        .kind = FieldKind::Choice,
                        .label = QT_TRANSLATE_NOOP("Field", "Method"),
                        .fallback = "POST",
                        .choices = {{"POST"}},
                        .isLiteral = true};
const Field kCallBackTimeout{
    .key = "/typeProperties/timeout",
    .kind = FieldKind::Duration,
    .label = QT_TRANSLATE_NOOP("Field", "Callback timeout"),
    .help = QT_TRANSLATE_NOOP("Field", "How long to wait for a POST to callBackUri, as D.HH:MM:SS."),
    .fallback = "00:10:00"};
const Field kReportsStatus{
    .key = "/typeProperties/reportStatusOnCallBack",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Report status on callback"),
    .help = QT_TRANSLATE_NOOP("Field", "The callback's Output, StatusCode and Error decide the result."),
    .fallback = "false"};

Problems checkWebHook(const Resolver& resolver, const Activity& activity) {
    Problems problems = checkWebCall(resolver, activity);
    if (!bodyObjectOf(activity))
        problems.push_back(activity.settings.error(
            kWebBody, Tr::tr("The body must be a JSON object, which callBackUri is added to.")));
    return problems;
}

/// The status to answer with. A caller that is refused may try again.
int takeCallBack(const HttpRequest& request, const QString& path, std::optional<Json>& callBack) {
    if (request.url.path() != path || callBack)
        return 404;
    if (request.method != "POST")
        return 405;
    const QString text = QString::fromUtf8(*request.body).trimmed();
    if (auto body = parseJson(text.isEmpty() ? "{}" : text))
        callBack = *std::move(body);
    return callBack ? 200 : 400;
}

/// It listens while the call is under way, since a service may call back before it answers.
Json callAndAwaitCallBack(const Work& work) {
    HttpListener listener;
    const QString path = "/callback/" + newId();
    Json body = *bodyObjectOf(work.activity);
    body["callBackUri"] = listener.origin() + path;

    std::stop_source stopCall;
    std::future<void> call = std::async(std::launch::async, [&, stop = stopCall.get_token()] {
        const HttpClient client(guardOf(work.resolver.environment(), work.activity), stop);
        HttpRequest request = webRequestOf(work.activity, work.settings().text(kHookMethod), body);
        addLogin(request, work.activity, client, stop);
        requireSuccess(client.send(request), work.hidesValues);
    });
    const QScopeGuard endCall([&] { stopCall.request_stop(); });

    const std::chrono::milliseconds timeout = *work.settings().duration(kCallBackTimeout);
    const QDeadlineTimer deadline(timeout);
    std::optional<Json> callBack;
    while (!callBack || call.valid()) {
        work.context.throwIfStopped();
        if (!callBack && deadline.hasExpired())
            throw EngineError({.code = "ActionTimedOut",
                               .cause = Tr::tr("No callback came within %1 s. The callBackUri can be reached only from "
                                               "this machine.")
                                            .arg(std::chrono::duration<double>(timeout).count())});
        listener.serveBriefly([&](const HttpRequest& request) { return takeCallBack(request, path, callBack); });
        if (call.valid() && call.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            call.get();
    }
    return *callBack;
}

void runWebHook(Work& work) {
    const Json callBack = callAndAwaitCallBack(work);
    if (!work.settings().boolean(kReportsStatus)) {
        work.output = callBack;
        return;
    }
    const auto memberOf = [](const Json& object, const char* name) {
        const Json* member = findMember(object, name);
        return member ? *member : Json();
    };
    if (const Json output = memberOf(callBack, "Output"); !output.is_null())
        work.output = output;
    const Json error = memberOf(callBack, "Error");
    const QString status = expressionText(memberOf(callBack, "StatusCode"));
    if (status.isEmpty() ? error.empty() : status.toInt() < 400)
        return;
    const QString code = expressionText(memberOf(error, "ErrorCode"));
    const QString message = expressionText(memberOf(error, "Message"));
    throw EngineError({.code = code.isEmpty() ? kHttpFailure : code,
                       .cause = message.isEmpty() ? Tr::tr("The callback reported a failure.") : message});
}

} // namespace

ActivityType webHookType() {
    return {.kind = {.type = "WebHook",
                     .label = Tr::tr("Webhook"),
                     .description = Tr::tr("Call a web service, and wait for it to call back"),
                     .group = ActivityGroup::Web,
                     .fields = webCallFields(kHookMethod, {&kCallBackTimeout, &kReportsStatus}),
                     .blank = {{"typeProperties", {{"method", "POST"}, {"timeout", "00:10:00"}}}}},
            .check = checkWebHook,
            .prepare = plainAttempt(runWebHook)};
}

} // namespace penstock
