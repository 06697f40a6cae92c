#include "engine/copy/warehouse/staging_in_store.h"

#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/spool.h"

#include <arrow/io/file.h>

#include <QFileInfo>

namespace penstock {

StagingInStore::StagingInStore(std::shared_ptr<FileStore> store, const QString& folder)
    : store_(std::move(store)),
      staged_(store_->stage(folder)),
      start_(joinPath(folder, kStagingPrefix + newId() + '-')) {}

void StagingInStore::moveIn(const QString& file) {
    const QString path = pathOf(file);
    const auto stream = staged_->create(path);
    readInPieces(*unwrap(arrow::io::ReadableFile::Open(file.toStdString()), file), file,
                 [&](std::string_view piece) { check(stream->Write(piece), path); });
    check(stream->Close(), path);
    staged_->publishForNow(path);
    QFile::remove(file);
}

void StagingInStore::moveBack(const QString& file, const CopyContext& context) const {
    const auto stream = unwrap(arrow::io::FileOutputStream::Open(file.toStdString()), file);
    readInPieces(*store_->open(pathOf(file)), pathOf(file), [&](std::string_view piece) {
        context.throwIfStopped();
        check(stream->Write(piece), file);
    });
    check(stream->Close(), file);
}

QString StagingInStore::pathOf(const QString& file) const {
    return start_ + QFileInfo(file).fileName();
}

} // namespace penstock
