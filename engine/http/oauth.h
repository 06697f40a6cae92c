#pragma once

#include "engine/http/http_client.h"
#include "model/fields/settings.h"

#include <mutex>

namespace penstock {

/// Posts the form to an OAuth 2 token endpoint. Gives the answer, whose `access_token` is remembered as a secret.
Json requestToken(const HttpClient& client, const QUrl& endpoint, const std::vector<NamedValue>& form);

/// `a=1&b=2`, without those that are empty.
QByteArray formEncoded(const std::vector<NamedValue>& form);

/// Fetched when it is first needed. Any thread may call any member.
class AccessToken {
public:
    explicit AccessToken(std::function<QString(const HttpClient&)> fetch) : fetch_(std::move(fetch)) {}

    QString value(const HttpClient& client);
    /// Has the next `value` fetch another, unless some thread has done so already.
    void discard(const QString& refused);

private:
    std::function<QString(const HttpClient&)> fetch_;
    std::mutex mutex_;
    QString value_;
};

} // namespace penstock
