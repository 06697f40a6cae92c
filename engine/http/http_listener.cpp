#include "engine/http/http_listener.h"

#include "engine/http/http_client.h"
#include "engine/http/request_reader.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace penstock {
namespace {

constexpr int kListenerWaitMs = 50;
constexpr std::size_t kMostCallers = 16;

} // namespace

struct HttpListener::Caller {
    std::unique_ptr<QTcpSocket> socket;
    RequestReader reader;
    bool wasToldToContinue = false;

    void reply(const QByteArray& head) const {
        socket->write("HTTP/1.1 " + head + "\r\n\r\n");
        socket->flush();
    }

    /// Whether the connection is done with.
    bool serve(const Handler& handler) {
        while (reader.state() == RequestReader::State::Incomplete && socket->waitForReadyRead(0))
            reader.add(socket->readAll());
        if (reader.state() == RequestReader::State::Incomplete) {
            if (findHeader(reader.request().headers, "Expect") && !std::exchange(wasToldToContinue, true))
                reply("100 Continue");
            return socket->state() != QAbstractSocket::ConnectedState;
        }
        const int refusal = reader.state() == RequestReader::State::TooLarge ? 413 : 400;
        const int status = reader.state() == RequestReader::State::Whole ? handler(reader.request()) : refusal;
        reply(QByteArray::number(status) + (status < 400 ? " OK" : " Refused") +
              "\r\nContent-Length: 0\r\nConnection: close");
        return true;
    }
};

HttpListener::HttpListener() : server_(std::make_unique<QTcpServer>()) {
    server_->setProxy(QNetworkProxy::NoProxy);
    if (!server_->listen(QHostAddress::LocalHost))
        throw EngineError(
            {.code = kHttpFailure,
             .cause = Tr::tr("No port could be opened for the callback: %1.").arg(server_->errorString())});
}

HttpListener::~HttpListener() = default;

QString HttpListener::origin() const {
    return QString("http://127.0.0.1:%1").arg(server_->serverPort());
}

void HttpListener::serveBriefly(const Handler& handler) {
    server_->waitForNewConnection(kListenerWaitMs);
    while (QTcpSocket* socket = server_->nextPendingConnection())
        callers_.emplace_back(std::unique_ptr<QTcpSocket>(socket));
    callers_.remove_if([&](Caller& caller) { return caller.serve(handler); });
    while (callers_.size() > kMostCallers)
        callers_.pop_front();
}

} // namespace penstock
