#pragma once

#include "tests/support/factory_fixture.h"
#include "tests/support/fake_web_server.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {

/// The activity `call`. `more` is JSON with backticks, and joins its `typeProperties`.
inline Json webActivity(const QString& url, const QString& more = "{}", const QString& type = "WebActivity") {
    Json properties{{"url", url}, {"method", type == "WebHook" ? "POST" : "GET"}};
    properties.update(json(more));
    return activity("call", type, properties);
}

inline QByteArray headerOf(const HttpRequest& request, const char* name) {
    return findHeader(request.headers, name).value_or("(none)");
}

/// With every input, output and error in it.
inline QString recordedText(const RunResult& run) {
    QString text = run.outcome();
    for (const ActivityRun& activity : run.record.activities)
        text += jsonText(activity.input) + jsonText(activity.output);
    return text;
}

} // namespace penstock::test
