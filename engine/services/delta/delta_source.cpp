#include "engine/services/delta/delta_source.h"

#include "engine/formats/parquet/parquet_format.h"
#include "engine/formats/parquet/parquet_part.h"
#include "engine/services/delta/delta_schema.h"
#include "engine/support/error.h"
#include "engine/values/converter.h"
#include "engine/values/storage.h"
#include "model/support/tr.h"

#include <arrow/array/util.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>

#include <QRegularExpression>
#include <QUrl>

#include <map>
#include <ranges>

namespace penstock {
namespace {

/// How one selected column gets its values.
struct DeltaRoute {
    /// Among those read from the file. Otherwise every row has `constant`.
    std::optional<int> read;
    std::shared_ptr<arrow::Scalar> constant;
    /// Empty where the file has the table's type.
    Converter convert;
};

class DeltaReader : public BatchReader {
public:
    DeltaReader(std::unique_ptr<BatchReader> file, const Columns& columns, const std::vector<DeltaRoute>& routes,
                QString item)
        : file_(std::move(file)), columns_(columns), routes_(routes), item_(std::move(item)) {}

    std::optional<Batch> next() override {
        std::optional<Batch> batch = file_->next();
        if (!batch)
            return batch;
        const std::int64_t rows = std::ssize(batch->positions);
        arrow::ArrayVector arrays;
        for (const auto& [column, route] : std::views::zip(columns_, routes_)) {
            auto& values = arrays.emplace_back(route.read ? batch->rows->column(*route.read)
                                                          : unwrap(arrow::MakeArrayFromScalar(*route.constant, rows)));
            if (!route.convert)
                continue;
            const Converted converted = route.convert(values);
            if (!converted.failures.empty())
                throw EngineError({.code = "UserErrorInvalidDataValue",
                                   .cause = converted.failures.front().cause,
                                   .item = item_,
                                   .column = column.name});
            values = converted.values;
        }
        batch->rows = arrow::RecordBatch::Make(storageSchema(columns_), rows, std::move(arrays));
        return batch;
    }

private:
    std::unique_ptr<BatchReader> file_;
    const Columns& columns_;
    const std::vector<DeltaRoute>& routes_;
    QString item_;
};

/// A file with the table's columns: those of its partition, and those added since it was written, too.
class DeltaPart : public Part {
public:
    /// `file` is null for a table that has none.
    DeltaPart(std::unique_ptr<Part> file, PartInfo info, QStringList physicalNames,
              std::map<QString, QString> partitionValues)
        : file_(std::move(file)),
          info_(std::move(info)),
          physicalNames_(std::move(physicalNames)),
          partitionValues_(std::move(partitionValues)) {}

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        const QStringList inFile = file_ ? namesOf(file_->info().columns) : QStringList();
        std::map<std::size_t, std::size_t> routeByFileColumn;
        for (const ColumnRequest& request : requests) {
            const Column& column = selected_.emplace_back(info_.columns[request.index]);
            const QString& name = physicalNames_[static_cast<qsizetype>(request.index)];
            const qsizetype index =
                inFile.contains(name) ? inFile.indexOf(name) : inFile.indexOf(name, 0, Qt::CaseInsensitive);
            if (index >= 0 && !partitionValues_.contains(name))
                routeByFileColumn[index] = routes_.size();
            routes_.push_back(
                {.constant = constantOf(column, partitionValues_.contains(name) ? partitionValues_[name] : QString())});
        }
        std::vector<ColumnRequest> wanted;
        wanted.reserve(routeByFileColumn.size());
        for (const auto& [index, route] : routeByFileColumn)
            wanted.push_back({index, selected_[route].type});
        const Columns read = file_ ? file_->select(wanted) : Columns();
        for (int place = 0; const std::size_t route : routeByFileColumn | std::views::values) {
            routes_[route].read = place;
            if (const DataType& held = read[place++].type; held != selected_[route].type)
                routes_[route].convert = converterOf(held, selected_[route]);
        }
        return selected_;
    }

    std::optional<Slice> nextSlice() override { return file_ ? file_->nextSlice() : std::nullopt; }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        return std::make_unique<DeltaReader>(file_->read(slice), selected_, routes_, info_.item);
    }

private:
    Converter converterOf(const DataType& from, const Column& column) const {
        auto converter = makeConverter(from, column.type, {});
        if (!converter)
            throw EngineError({.code = "TypeConversionFailure",
                               .cause = converter.error(),
                               .item = info_.item,
                               .column = column.name});
        return *std::move(converter);
    }

    std::shared_ptr<arrow::Scalar> constantOf(const Column& column, const QString& text) const {
        if (text.isEmpty())
            return arrow::MakeNullScalar(storageType(column.type));
        if (column.type.kind == Interim::ByteArray)
            refuseFeature(Tr::tr("binary partition values"), info_.item);
        auto spelled = std::make_shared<arrow::StringScalar>(text.toStdString());
        if (column.type.kind == Interim::String)
            return spelled;
        const Converted converted = converterOf({}, column)(unwrap(arrow::MakeArrayFromScalar(*spelled, 1)));
        if (!converted.failures.empty())
            throw EngineError({.code = "UserErrorInvalidDataValue",
                               .cause = converted.failures.front().cause,
                               .item = info_.item,
                               .column = column.name,
                               .value = text});
        return unwrap(converted.values->GetScalar(0));
    }

    std::unique_ptr<Part> file_;
    PartInfo info_;
    QStringList physicalNames_;
    std::map<QString, QString> partitionValues_;
    Columns selected_;
    std::vector<DeltaRoute> routes_;
};

class DeltaSource : public Source {
public:
    DeltaSource(std::shared_ptr<FileStore> store, QString folder, DeltaTable table, CopyContext& context)
        : store_(std::move(store)),
          folder_(std::move(folder)),
          table_(std::move(table)),
          context_(context),
          columns_(deltaColumnsOf(table_, Role::Source, folder_)),
          physicalNames_(physicalNamesOf(table_)),
          plan_{.parts = std::max<std::size_t>(table_.files.size(), 1), .work = 0, .table = folder_.section('/', -1)} {
        for (const DeltaFile& file : table_.files) {
            *plan_.work += file.size;
            plan_.estimatedSlices += parquetFormat().estimateSlices(file.size);
        }
    }

    const SourcePlan& plan() const override { return plan_; }

    std::unique_ptr<Part> open(std::size_t part) override {
        if (table_.files.empty())
            return std::make_unique<DeltaPart>(nullptr, PartInfo{.item = folder_, .columns = columns_}, physicalNames_,
                                               std::map<QString, QString>());
        const DeltaFile& file = table_.files[part];
        if (file.path.startsWith('/') || file.path.contains(QRegularExpression("\\A\\w+:/")))
            refuseFeature(Tr::tr("files outside the table"), folder_);
        const QString path = joinPath(folder_, storePath(QUrl::fromPercentEncoding(file.path.toUtf8())));
        return std::make_unique<DeltaPart>(openParquetPart({store_->open(path), file.size, path}, context_),
                                           PartInfo{.item = path, .columns = columns_}, physicalNames_,
                                           file.partitionValues);
    }

private:
    std::shared_ptr<FileStore> store_;
    QString folder_;
    DeltaTable table_;
    CopyContext& context_;
    Columns columns_;
    QStringList physicalNames_;
    SourcePlan plan_;
};

} // namespace

std::unique_ptr<Source> openDeltaSource(std::shared_ptr<FileStore> store, const QString& folder,
                                        const DeltaMoment& moment, CopyContext& context) {
    std::optional<DeltaTable> table = readDeltaLog(*store, folder, moment, context);
    if (!table)
        throw EngineError({.code = kSqlTableNotFound,
                           .cause = Tr::tr("There is no Delta table at %1.").arg(store->fullPath(folder)),
                           .item = folder});
    requireReadable(*table, folder);
    return std::make_unique<DeltaSource>(std::move(store), folder, *std::move(table), context);
}

} // namespace penstock
