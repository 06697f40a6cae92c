#include "engine/http/request_reader.h"

namespace penstock {

void RequestReader::add(const QByteArray& bytes) {
    received_ += bytes;
    if (received_.size() > kLongestRequest)
        state_ = State::TooLarge;
    else
        state_ = request_.body ? readBody() : readHead();
}

RequestReader::State RequestReader::readHead() {
    const qsizetype end = received_.indexOf("\r\n\r\n");
    if (end < 0)
        return State::Incomplete;
    QByteArrayList lines = received_.left(end).split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    if (words.size() != 3)
        return State::Malformed;
    request_ = {.method = words[0], .url = QUrl::fromEncoded(words[1]), .body = QByteArray()};
    for (const QByteArray& line : lines) {
        const qsizetype colon = line.indexOf(':');
        request_.headers.push_back({line.left(colon), line.mid(colon + 1).trimmed()});
    }
    next_ = end + 4;
    return readBody();
}

RequestReader::State RequestReader::readBody() {
    if (findHeader(request_.headers, "Transfer-Encoding"))
        return readChunks();
    bool isNumber = false;
    const qsizetype length = findHeader(request_.headers, "Content-Length").value_or("0").toUInt(&isNumber);
    if (!isNumber || length > kLongestRequest)
        return isNumber ? State::TooLarge : State::Malformed;
    if (received_.size() < next_ + length)
        return State::Incomplete;
    request_.body = received_.mid(next_, length);
    return State::Whole;
}

RequestReader::State RequestReader::readChunks() {
    for (qsizetype end = 0; (end = received_.indexOf("\r\n", next_)) >= 0;) {
        bool isNumber = false;
        const qsizetype length = received_.mid(next_, end - next_).split(';').constFirst().toUInt(&isNumber, 16);
        if (!isNumber)
            return State::Malformed;
        if (received_.size() < end + length + 4)
            break;
        if (length == 0)
            return State::Whole;
        *request_.body += received_.mid(end + 2, length);
        next_ = end + length + 4;
    }
    return State::Incomplete;
}

} // namespace penstock
