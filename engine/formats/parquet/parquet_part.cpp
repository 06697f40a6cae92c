#include "engine/formats/parquet/parquet_part.h"

#include "engine/formats/columnar/column_batch.h"
#include "engine/formats/parquet/column_types.h"
#include "engine/formats/parquet/row_group_reader.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

#include <utility>

namespace penstock {
namespace {

class ParquetPart : public Part {
public:
    ParquetPart(SourceFile source, CopyContext& context)
        : file_(std::move(source)),
          context_(context),
          schemaReader_(file_.newReader()),
          info_{.item = file_.source().item, .relativePath = file_.source().relativePath} {
        file_.guarded([this] {
            describeColumns();
            planSlices();
        });
        context.addBytesRead(file_.metadata().size());
    }

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        for (const ColumnRequest& request : requests) {
            Column column = info_.columns.at(request.index);
            // Older writers leave text without its annotation.
            if (column.type.kind == Interim::ByteArray && request.wanted && request.wanted->kind == Interim::String)
                column.type = {Interim::String};
            if (file_.guarded([&] { return hasNestedInt96(fields()[request.index]); }))
                context_.warn(Tr::tr("The INT96 timestamps inside the Parquet column %1 are read to the microsecond.")
                                  .arg(column.name));
            selection_.fields.push_back(request.index);
            selection_.columns.push_back(std::move(column));
        }
        return selection_.columns;
    }

    std::optional<Slice> nextSlice() override {
        return nextSlice_ < slices_.size() ? std::optional(slices_[nextSlice_++]) : std::nullopt;
    }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        if (slice.begin == slice.end)
            return rowlessBatch(selection_.columns, file_.source().size);
        return readRowGroup(file_, selection_, slice, context_);
    }

private:
    const std::vector<parquet::arrow::SchemaField>& fields() const { return schemaReader_->manifest().schema_fields; }
    const parquet::SchemaDescriptor& schema() const { return *file_.metadata().schema(); }

    void describeColumns() {
        for (int index = 0; index < std::ssize(fields()); ++index) {
            const parquet::schema::Node& node = *schema().group_node()->field(index);
            info_.columns.push_back(
                {.name = QString::fromStdString(node.name()),
                 .type = interimTypeOf(fields()[index], schema()),
                 .physicalType = parquetTypeName(node),
                 .nullable = node.is_optional(),
                 .isJson = !fields()[index].is_leaf(),
                 .nested = nestedTypeOf(*fields()[index].field->type(), typeTreeOf(fields()[index], schema()))});
        }
    }

    void planSlices() {
        for (int group = 0; group < file_.metadata().num_row_groups(); ++group) {
            const std::int64_t rows = file_.metadata().RowGroup(group)->num_rows();
            if (rows < 0)
                throw parquet::ParquetException("a row group has a negative number of rows");
            if (rows > 0)
                slices_.push_back({.begin = group, .end = group + 1, .firstPosition = selection_.rowsInFile + 1});
            selection_.rowsInFile += rows;
        }
        if (slices_.empty())
            slices_.emplace_back();
    }

    bool hasNestedInt96(const parquet::arrow::SchemaField& field) const {
        return !field.is_leaf() && std::ranges::any_of(leavesOf(field), [this](int leaf) {
            return schema().Column(leaf)->physical_type() == parquet::Type::INT96;
        });
    }

    ParquetFile file_;
    CopyContext& context_;
    std::unique_ptr<parquet::arrow::FileReader> schemaReader_;
    PartInfo info_;
    ParquetSelection selection_;
    std::vector<Slice> slices_;
    std::size_t nextSlice_ = 0;
};

} // namespace

std::unique_ptr<Part> openParquetPart(SourceFile file, CopyContext& context) {
    return std::make_unique<ParquetPart>(std::move(file), context);
}

} // namespace penstock
