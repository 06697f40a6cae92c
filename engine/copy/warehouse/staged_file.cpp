#include "engine/copy/warehouse/staged_file.h"

#include "engine/support/error.h"

#include <arrow/array/array_primitive.h>
#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>

namespace penstock {

StagedFile::StagedFile(QString path, PartInfo origin, bool compresses)
    : path_(std::move(path)),
      origin_(std::move(origin)),
      compresses_(compresses),
      stream_(unwrap(arrow::io::FileOutputStream::Open(path_.toStdString()), path_)) {}

StagedFile::~StagedFile() = default;

void StagedFile::add(const arrow::RecordBatch& rows, const std::vector<std::int64_t>& positions) {
    // DuckDB's own size, and what it reads in parallel.
    constexpr std::int64_t kGroupRows = 122'880;
    const auto places = std::make_shared<arrow::Int64Array>(rows.num_rows(), arrow::Buffer::Wrap(positions));
    const auto placed = unwrap(rows.AddColumn(rows.num_columns(), "position", places));
    if (!writer_) {
        parquet::WriterProperties::Builder properties;
        properties.compression(compresses_ ? arrow::Compression::SNAPPY : arrow::Compression::UNCOMPRESSED)
            ->max_row_group_length(kGroupRows)
            ->disable_dictionary()
            ->disable_statistics();
        writer_ = unwrap(parquet::arrow::FileWriter::Open(*placed->schema(), arrow::default_memory_pool(), stream_,
                                                          properties.build()),
                         path_);
    }
    check(writer_->WriteRecordBatch(*placed), path_);
    rows_ += rows.num_rows();
}

std::int64_t StagedFile::close() {
    check(std::exchange(writer_, {})->Close(), path_);
    const std::int64_t size = unwrap(stream_->Tell(), path_);
    check(stream_->Close(), path_);
    return size;
}

const arrow::Table& StagedFile::table() {
    if (!table_) {
        const auto file = unwrap(arrow::io::ReadableFile::Open(path_.toStdString()), path_);
        table_ =
            unwrap(unwrap(parquet::arrow::OpenFile(file, arrow::default_memory_pool()), path_)->ReadTable(), path_);
    }
    return *table_;
}

Failure StagedFile::placeOf(std::int64_t row) {
    const auto position = unwrap(table().columns().back()->GetScalar(row));
    return {.item = origin_.item,
            .position = static_cast<const arrow::Int64Scalar&>(*position).value,
            .unit = origin_.unit};
}

QStringList StagedFile::valuesOf(std::int64_t row) {
    QStringList values;
    for (int column = 0; column + 1 < table().num_columns(); ++column) {
        const auto value = unwrap(table().column(column)->GetScalar(row));
        values << (value->is_valid ? QString::fromStdString(value->ToString()) : QString());
    }
    return values;
}

} // namespace penstock
