#pragma once

#include "engine/http/http_message.h"

namespace penstock {

/// Puts one HTTP/1.1 request together from the pieces that arrive. Its body may come in chunks.
class RequestReader {
public:
    enum class State { Incomplete, Whole, Malformed, TooLarge };

    static constexpr qsizetype kLongestRequest = 4 * 1024 * 1024;

    void add(const QByteArray& bytes);

    State state() const { return state_; }
    /// It has headers once they have all arrived.
    const HttpRequest& request() const { return request_; }

private:
    State readHead();
    State readBody();
    State readChunks();

    QByteArray received_;
    /// Where the part of `received_` that is not yet read starts.
    qsizetype next_ = 0;
    HttpRequest request_;
    State state_ = State::Incomplete;
};

} // namespace penstock
