#include "tests/support/fake_web_server.h"

#include "engine/http/request_reader.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace penstock::test {
namespace {

void writeFakeReply(QTcpSocket& socket, const FakeReply& reply) {
    if (reply.status == 0)
        return;
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Fake\r\nConnection: close\r\n");
    for (const auto& [name, value] : reply.headers)
        socket.write(name + ": " + value + "\r\n");
    socket.write("Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n\r\n" + reply.body);
    while (socket.waitForBytesWritten()) {
    }
    socket.close();
}

} // namespace

FakeWebServer::FakeWebServer(Answer answer) {
    std::promise<int> listening;
    std::future<int> port = listening.get_future();
    thread_ = std::jthread(
        [this, answer = std::move(answer), listening = std::move(listening)](std::stop_token stop) mutable {
            QTcpServer server;
            server.setProxy(QNetworkProxy::NoProxy);
            server.listen(QHostAddress::LocalHost);
            listening.set_value(server.serverPort());
            while (!stop.stop_requested()) {
                if (!server.hasPendingConnections() && !server.waitForNewConnection(20))
                    continue;
                QTcpSocket& socket = *server.nextPendingConnection();
                RequestReader reader;
                while (reader.state() == RequestReader::State::Incomplete && socket.waitForReadyRead())
                    reader.add(socket.readAll());
                {
                    const std::scoped_lock lock(mutex_);
                    requests_.push_back(reader.request());
                }
                writeFakeReply(socket, answer(reader.request()));
            }
        });
    port_ = port.get();
}

FakeWebServer::FakeWebServer(std::vector<FakeReply> replies)
    : FakeWebServer([this, replies = std::move(replies)](const HttpRequest&) {
          return replies[std::min(requests().size(), replies.size()) - 1];
      }) {}

std::vector<HttpRequest> FakeWebServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

QByteArray sendRawRequest(const QUrl& url, const QByteArrayList& pieces) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, url.port());
    socket.waitForConnected();
    QByteArray received;
    for (const QByteArray& piece : pieces) {
        socket.write(piece);
        socket.waitForReadyRead();
        received += socket.readAll();
    }
    return received;
}

} // namespace penstock::test
