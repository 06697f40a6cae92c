#pragma once

#include "engine/http/http_message.h"

#include <functional>
#include <list>
#include <memory>

class QTcpServer;

namespace penstock {

/// A small HTTP/1.1 server on a free loopback port, for callbacks. It needs no event loop, and belongs to one thread.
class HttpListener {
public:
    /// Gives the status to answer with. The request's URL has only a path and a query.
    using Handler = std::function<int(const HttpRequest&)>;

    /// Throws EngineError.
    HttpListener();
    ~HttpListener();
    Q_DISABLE_COPY_MOVE(HttpListener)

    /// `http://127.0.0.1:port`.
    QString origin() const;

    /// Waits a moment, and answers the requests that have arrived whole.
    void serveBriefly(const Handler& handler);

private:
    struct Caller;

    std::unique_ptr<QTcpServer> server_;
    std::list<Caller> callers_;
};

} // namespace penstock
