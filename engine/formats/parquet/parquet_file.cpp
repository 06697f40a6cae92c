#include "engine/formats/parquet/parquet_file.h"

#include "model/support/tr.h"

#include <arrow/util/io_util.h>
#include <parquet/file_reader.h>

namespace penstock {
namespace {

parquet::ReaderProperties streamingProperties() {
    // Each column has a buffer of its own. A larger page is read whole.
    constexpr std::int64_t kColumnBufferBytes = 64 << 10;
    parquet::ReaderProperties properties;
    properties.enable_buffered_stream();
    properties.set_buffer_size(kColumnBufferBytes);
    properties.set_page_checksum_verification(true);
    return properties;
}

} // namespace

ParquetFile::ParquetFile(SourceFile source)
    : source_(std::move(source)), metadata_(guarded([this] { return parquet::ReadMetaData(source_.content); })) {}

std::unique_ptr<parquet::arrow::FileReader> ParquetFile::newReader() const {
    parquet::ArrowReaderProperties properties;
    properties.set_use_threads(false);
    properties.set_pre_buffer(false);
    properties.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
    return guarded([&] {
        auto pages = parquet::ParquetFileReader::Open(source_.content, streamingProperties(), metadata_);
        return parquetValue(
            parquet::arrow::FileReader::Make(arrow::default_memory_pool(), std::move(pages), properties));
    });
}

void ParquetFile::fail(const arrow::Status& status) const {
    if (arrow::internal::ErrnoFromStatus(status) != 0 || carriesException(status))
        check(status, source_.item);
    QString detail = QString::fromStdString(status.message()).simplified();
    if (!detail.endsWith('.'))
        detail += '.';
    throw EngineError({.code = "ParquetInvalidFile",
                       .cause = Tr::tr("It cannot be read as Parquet. Check that it is whole and has that format. "
                                       "The reader reports: %1")
                                    .arg(detail),
                       .item = source_.item});
}

} // namespace penstock
