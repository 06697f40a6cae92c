#pragma once

#include "engine/connectors/source.h"

#include <arrow/io/type_fwd.h>

namespace parquet::arrow {
class FileWriter;
}

namespace penstock {

/// Rows of one part of a source as a Parquet file, whose last column says where each was in that part.
class StagedFile {
public:
    StagedFile(QString path, PartInfo origin, bool compresses);
    ~StagedFile();
    Q_DISABLE_COPY_MOVE(StagedFile)

    void add(const arrow::RecordBatch& rows, const std::vector<std::int64_t>& positions);
    /// Returns its size.
    std::int64_t close();

    const QString& path() const { return path_; }
    std::int64_t rows() const { return rows_; }

    /// After `close`. The first call reads the file back, and `forget` lets go of it.
    Failure placeOf(std::int64_t row);
    QStringList valuesOf(std::int64_t row);
    void forget() { table_.reset(); }

private:
    const arrow::Table& table();

    QString path_;
    PartInfo origin_;
    bool compresses_;
    std::int64_t rows_ = 0;
    std::shared_ptr<arrow::io::OutputStream> stream_;
    std::unique_ptr<parquet::arrow::FileWriter> writer_;
    std::shared_ptr<arrow::Table> table_;
};

} // namespace penstock
