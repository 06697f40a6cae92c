#include "engine/http/http_message.h"

#include "model/support/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace penstock {

std::optional<QByteArray> findHeader(const HttpHeaders& headers, QByteArrayView name) {
    for (const HttpHeader& header : headers)
        if (header.name.compare(name, Qt::CaseInsensitive) == 0)
            return header.value;
    return std::nullopt;
}

QString headerProblem(const HttpHeader& header) {
    static const QRegularExpression token(R"(\A[-!#$%&'*+.^_`|~0-9A-Za-z]+\z)");
    const QString name = QString::fromUtf8(header.name);
    if (!name.contains(token))
        return Tr::tr("\"%1\" cannot be the name of a header.").arg(name.left(80));
    if (std::ranges::any_of(header.value, [](unsigned char byte) { return byte < ' ' && byte != '\t'; }))
        return Tr::tr("The header %1 holds a line break or another control character.").arg(name);
    return {};
}

bool isWebUrl(const QUrl& url) {
    return url.isValid() && (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
}

bool isSameOrigin(const QUrl& first, const QUrl& second) {
    const int usualPort = first.scheme() == "https" ? 443 : 80;
    return first.scheme() == second.scheme() && first.host() == second.host() &&
           first.port(usualPort) == second.port(usualPort);
}

QString hostAndPort(const QUrl& url) {
    return url.adjusted(QUrl::RemoveUserInfo).authority();
}

HttpRequest HttpRequest::sentTo(const QUrl& target) const {
    static const QByteArrayList harmless{"accept", "accept-language", "content-type", "user-agent"};
    HttpRequest next = *this;
    next.url = target;
    if (!isSameOrigin(url, target)) {
        next.certificate.reset();
        std::erase_if(next.headers, [](const HttpHeader& header) { return !harmless.contains(header.name.toLower()); });
    }
    return next;
}

HttpRequest HttpRequest::asGet() const {
    HttpRequest next = *this;
    next.method = "GET";
    next.body.reset();
    std::erase_if(next.headers, [](const HttpHeader& header) { return header.name.toLower().startsWith("content-"); });
    return next;
}

QString HttpResponse::text() const {
    static const QRegularExpression charset(R"(charset="?([\w-]+))", QRegularExpression::CaseInsensitiveOption);
    QStringDecoder decoder(charset.match(findHeader(headers, "Content-Type").value_or("")).captured(1));
    if (!decoder.isValid())
        decoder = QStringDecoder(QStringConverter::Utf8);
    return decoder.decode(body);
}

std::optional<QUrl> HttpResponse::location() const {
    return findHeader(headers, "Location").transform([&](const QByteArray& target) {
        return url.resolved(QUrl(QString::fromUtf8(target)));
    });
}

} // namespace penstock
