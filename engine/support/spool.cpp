#include "engine/support/spool.h"

#include "engine/support/error.h"
#include "engine/support/state_folder.h"

#include <arrow/buffer.h>
#include <arrow/io/file.h>

#include <QTemporaryFile>

#include <fcntl.h>

namespace penstock {

Spool::Spool() {
    QTemporaryFile file(stateFolder("spool") + '/');
    if (!file.open())
        throw stateFolderError(file.errorString());
    file_ = unwrap(arrow::io::FileOutputStream::Open(::fcntl(file.handle(), F_DUPFD_CLOEXEC, 0)));
}

void Spool::append(std::string_view bytes) {
    if (const arrow::Status status = file_->Write(bytes); !status.ok())
        throw stateFolderError(qt_error_string());
    size_ += std::ssize(bytes);
}

std::shared_ptr<arrow::io::RandomAccessFile> Spool::content() const {
    return unwrap(arrow::io::ReadableFile::Open(::fcntl(file_->file_descriptor(), F_DUPFD_CLOEXEC, 0)));
}

void readInPieces(arrow::io::RandomAccessFile& file, const QString& item,
                  const std::function<void(std::string_view)>& take) {
    constexpr std::int64_t kPieceBytes = 1 << 20;
    const std::int64_t size = unwrap(file.GetSize(), item);
    for (std::int64_t position = 0; position < size; position += kPieceBytes)
        take(std::string_view(*unwrap(file.ReadAt(position, std::min(kPieceBytes, size - position)), item)));
}

} // namespace penstock
