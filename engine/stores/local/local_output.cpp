#include "engine/stores/local/local_output.h"

#include "engine/platform/write_behind.h"
#include "engine/support/error.h"

#include <arrow/io/interfaces.h>
#include <arrow/util/io_util.h>

#include <QFile>

#include <fcntl.h>
#include <optional>

namespace penstock {
namespace {

class LocalOutput : public arrow::io::OutputStream {
public:
    explicit LocalOutput(int descriptor) : file_(descriptor), behind_(std::in_place, descriptor) {}

    arrow::Status Write(const void* bytes, std::int64_t size) override {
        ARROW_RETURN_NOT_OK(arrow::internal::FileWrite(file_.fd(), static_cast<const std::uint8_t*>(bytes), size));
        size_ += size;
        if (behind_)
            behind_->advanceTo(size_);
        return arrow::Status::OK();
    }
    using OutputStream::Write;
    arrow::Status Close() override {
        behind_.reset();
        return file_.Close();
    }
    bool closed() const override { return file_.closed(); }
    arrow::Result<std::int64_t> Tell() const override { return size_; }

private:
    arrow::internal::FileDescriptor file_;
    std::int64_t size_ = 0;
    std::optional<WriteBehind> behind_;
};

} // namespace

std::shared_ptr<arrow::io::OutputStream> createLocalOutput(const QString& path, const QString& item) {
    constexpr mode_t kReadAndWrite = 0666;
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = ::open(name.constData(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, kReadAndWrite);
    if (descriptor < 0)
        check(arrow::internal::IOErrorFromErrno(errno, "open"), item);
    return std::make_shared<LocalOutput>(descriptor);
}

} // namespace penstock
