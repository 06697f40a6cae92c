#pragma once

#include <QFile>

#include <memory>
#include <optional>

namespace penstock {

/// A file in memory, with no name in any folder. Throws if it cannot be made.
std::unique_ptr<QFile> fileInMemory(const QByteArray& content);

/// A plain path to an open file, for a library that takes only paths. It holds while the file is open.
QString pathOfOpenFile(const QFile& file);

/// One that this process already has open on the file. Closing a new one would drop the process's locks on it.
std::optional<int> openDescriptorOf(const QString& path);

/// Differs after any write to a file.
struct LastWrite {
    std::int64_t size = 0;
    std::int64_t seconds = 0;
    std::int64_t nanoseconds = 0;

    bool operator==(const LastWrite&) const = default;
};

LastWrite lastWriteTo(int descriptor);

} // namespace penstock
