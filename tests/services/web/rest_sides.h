#pragma once

#include "model/definitions/definition_file.h"
#include "tests/support/copy_fixture.h"
#include "tests/unit/web/web_checks.h"

namespace penstock::test {

/// `settings` and `login` are JSON with backticks. It does not pause between requests.
inline Side restSide(const FakeWebServer& server, const QString& path = "items", const QString& settings = "{}",
                     const QString& login = "{}") {
    Side side{{{"type", "RestService"}, {"typeProperties", {{"url", server.url("/v1")}}}},
              {{"type", "RestResource"}, {"typeProperties", {{"relativeUrl", path}}}},
              {{"requestInterval", "00.00:00:00.000"}}};
    side.settings.update(json(settings));
    side.connection["typeProperties"].update(json(login));
    return side;
}

/// `body` is JSON with backticks.
inline FakeReply jsonReply(QString body, const HttpHeaders& headers = {}) {
    return {200, body.replace('`', '"').toUtf8(), headers};
}

/// The path and query of each request, as they were sent.
inline QStringList targetsOf(const FakeWebServer& server) {
    QStringList targets;
    for (const HttpRequest& request : server.requests())
        targets << request.url.toString(QUrl::FullyEncoded);
    return targets;
}

inline QStringList sentHeaders(const FakeWebServer& server, const char* name) {
    QStringList values;
    for (const HttpRequest& request : server.requests())
        values << headerOf(request, name);
    return values;
}

/// The failure of a copy to a JSON file, or empty text.
inline QString failureOfReading(const Side& source) {
    return CopyFixture().copy(source, jsonSide("out.json")).message();
}

} // namespace penstock::test
