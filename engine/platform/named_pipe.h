#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <optional>

namespace penstock {

/// A pipe that it creates at a path, for lines of text. No call waits for longer than it is told to.
class NamedPipe {
public:
    explicit NamedPipe(const QString& path);
    ~NamedPipe();
    Q_DISABLE_COPY_MOVE(NamedPipe)

    /// Returns how many bytes it took.
    qsizetype write(QByteArrayView bytes, std::chrono::milliseconds patience);
    /// Absent if no line has become whole.
    std::optional<QByteArray> readLine(std::chrono::milliseconds patience);

private:
    bool becomes(short state, std::chrono::milliseconds patience) const;

    int descriptor_ = -1;
    QByteArray received_;
};

} // namespace penstock
