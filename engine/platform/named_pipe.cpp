#include "engine/platform/named_pipe.h"

#include "engine/support/state_folder.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace penstock {

NamedPipe::NamedPipe(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    // Open at both ends, it need not wait for the other process.
    if (::mkfifo(name.constData(), S_IRUSR | S_IWUSR) == 0)
        descriptor_ = ::open(name.constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (descriptor_ < 0)
        throw stateFolderError(qt_error_string());
}

NamedPipe::~NamedPipe() {
    ::close(descriptor_);
}

qsizetype NamedPipe::write(QByteArrayView bytes, std::chrono::milliseconds patience) {
    return becomes(POLLOUT, patience) ? std::max<qsizetype>(::write(descriptor_, bytes.data(), bytes.size()), 0) : 0;
}

std::optional<QByteArray> NamedPipe::readLine(std::chrono::milliseconds patience) {
    constexpr qsizetype kPipeBytes = 64 << 10;
    while (!received_.contains('\n')) {
        if (!becomes(POLLIN, patience))
            return std::nullopt;
        QByteArray more(kPipeBytes, Qt::Uninitialized);
        received_ += more.first(std::max<qsizetype>(::read(descriptor_, more.data(), more.size()), 0));
    }
    QByteArray line = received_.first(received_.indexOf('\n'));
    received_.remove(0, line.size() + 1);
    return line;
}

bool NamedPipe::becomes(short state, std::chrono::milliseconds patience) const {
    pollfd pipe{.fd = descriptor_, .events = state};
    return ::poll(&pipe, 1, static_cast<int>(patience.count())) > 0;
}

} // namespace penstock
