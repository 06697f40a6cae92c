#include "engine/stores/watched_file.h"

#include "engine/platform/open_files.h"
#include "engine/support/error.h"
#include "engine/support/source_changed.h"

#include <arrow/buffer.h>
#include <arrow/io/file.h>

namespace penstock {
namespace {

class WatchedFile : public arrow::io::RandomAccessFile {
    /// A change also explains a read that failed.
    template <typename Value>
    arrow::Result<Value> ifUnchanged(arrow::Result<Value> read) const {
        if (writtenAt() == written_)
            return read;
        return statusOf([this] { throw sourceChanged(item_); });
    }

public:
    using Bytes = arrow::Result<std::shared_ptr<arrow::Buffer>>;

    WatchedFile(std::shared_ptr<arrow::io::ReadableFile> file, QString item)
        : file_(std::move(file)), item_(std::move(item)), written_(writtenAt()) {
        // Readers go by the size that it had when it was opened.
        written_.size = file_->GetSize().ValueOr(written_.size);
    }

    arrow::Status Close() override { return file_->Close(); }
    bool closed() const override { return file_->closed(); }
    arrow::Result<std::int64_t> GetSize() override { return file_->GetSize(); }
    arrow::Result<std::int64_t> Tell() const override { return file_->Tell(); }
    arrow::Status Seek(std::int64_t position) override { return file_->Seek(position); }
    arrow::Status WillNeed(const std::vector<arrow::io::ReadRange>& ranges) override { return file_->WillNeed(ranges); }

    arrow::Result<std::int64_t> Read(std::int64_t size, void* bytes) override {
        return ifUnchanged(file_->Read(size, bytes));
    }
    Bytes Read(std::int64_t size) override { return ifUnchanged(file_->Read(size)); }

    using RandomAccessFile::ReadAt;
    arrow::Result<std::int64_t> ReadAt(std::int64_t position, std::int64_t size, bool mayBeShort,
                                       void* bytes) override {
        return ifUnchanged(file_->ReadAt(position, size, mayBeShort, bytes));
    }
    Bytes ReadAt(std::int64_t position, std::int64_t size, bool mayBeShort) override {
        return ifUnchanged(file_->ReadAt(position, size, mayBeShort));
    }

private:
    LastWrite writtenAt() const { return lastWriteTo(file_->file_descriptor()); }

    std::shared_ptr<arrow::io::ReadableFile> file_;
    QString item_;
    LastWrite written_;
};

} // namespace

std::shared_ptr<arrow::io::RandomAccessFile> watchedForChange(std::shared_ptr<arrow::io::RandomAccessFile> file,
                                                              const QString& item) {
    if (auto local = std::dynamic_pointer_cast<arrow::io::ReadableFile>(file))
        return std::make_shared<WatchedFile>(std::move(local), item);
    return file;
}

} // namespace penstock
