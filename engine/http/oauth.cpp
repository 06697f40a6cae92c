#include "engine/http/oauth.h"

#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {

QByteArray formEncoded(const std::vector<NamedValue>& form) {
    QByteArrayList pairs;
    for (const auto& [name, value] : form)
        if (!value.isEmpty())
            pairs << name.toUtf8() + '=' + QUrl::toPercentEncoding(value);
    return pairs.join('&');
}

Json requestToken(const HttpClient& client, const QUrl& endpoint, const std::vector<NamedValue>& form) {
    const HttpResponse response = client.send({.method = "POST",
                                               .url = endpoint,
                                               .headers = {{"Content-Type", "application/x-www-form-urlencoded"}},
                                               .body = formEncoded(form)});
    Json answer = parseJson(response.text()).value_or(nullptr);
    if (textAt(answer, "/access_token").isEmpty())
        throw EngineError({.code = kHttpFailure,
                           .cause = Tr::tr("The login failed with status %1. %2")
                                        .arg(response.status)
                                        .arg(textAt(answer, "/error_description").simplified().left(500))
                                        .trimmed(),
                           .item = hostAndPort(response.url)});
    rememberSecret(textAt(answer, "/access_token"));
    return answer;
}

QString AccessToken::value(const HttpClient& client) {
    const std::scoped_lock lock(mutex_);
    if (value_.isEmpty())
        value_ = fetch_(client);
    return value_;
}

void AccessToken::discard(const QString& refused) {
    const std::scoped_lock lock(mutex_);
    if (value_ == refused)
        value_.clear();
}

} // namespace penstock
