#include "engine/formats/orc/orc_part.h"

#include "engine/formats/columnar/column_batch.h"
#include "engine/formats/orc/orc_columns.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>
#include <orc/Exceptions.hh>
#include <orc/OrcFile.hh>

namespace penstock {
namespace {

template <typename Work>
auto inOrcFile(const QString& item, Work work) {
    try {
        return work();
    } catch (const EngineError&) {
        throw;
    } catch (const Stopped&) {
        throw;
    } catch (const std::exception& error) {
        throw EngineError(
            {.code = "OrcInvalidFile",
             .cause =
                 Tr::tr("It cannot be read as ORC. Check that it is whole and has that format. The reader reports: %1.")
                     .arg(error.what()),
             .item = item});
    }
}

class OrcInput : public orc::InputStream {
public:
    explicit OrcInput(SourceFile file) : file_(std::move(file)), name_(file_.item.toStdString()) {}

    std::uint64_t getLength() const override { return file_.size; }
    std::uint64_t getNaturalReadSize() const override { return 128 << 10; }
    const std::string& getName() const override { return name_; }

    void read(void* bytes, std::uint64_t size, std::uint64_t offset) override {
        if (offset > getLength() || size > getLength() - offset ||
            std::cmp_less(
                unwrap(file_.content->ReadAt(static_cast<std::int64_t>(offset), static_cast<std::int64_t>(size), bytes),
                       file_.item),
                size))
            throw orc::ParseError("it is cut off");
    }

private:
    SourceFile file_;
    std::string name_;
};

struct OrcLayout {
    SourceFile file;
    /// Spares each stripe's reader the footer.
    orc::ReaderOptions options;
    std::int64_t rowsInFile = 0;
    std::list<std::uint64_t> selected;
    std::vector<TypeTree> trees;
    Columns columns;

    std::unique_ptr<orc::Reader> newReader() const {
        return orc::createReader(std::make_unique<OrcInput>(file), options);
    }
};

class OrcStripeBatches : public BatchReader {
public:
    OrcStripeBatches(const OrcLayout& layout, const Slice& slice, CopyContext& context)
        : layout_(layout), context_(context), position_(slice.firstPosition), reader_(layout.newReader()) {
        constexpr std::uint64_t kBatchRows = 4096;
        rows_ = reader_->createRowReader(
            orc::RowReaderOptions().range(slice.begin, slice.end - slice.begin).include(layout.selected));
        values_ = rows_->createRowBatch(kBatchRows);
    }

    std::optional<Batch> next() override {
        context_.throwIfStopped();
        return inOrcFile(layout_.file.item,
                         [this] { return rows_->next(*values_) ? std::optional(decode()) : std::nullopt; });
    }

private:
    Batch decode() {
        const auto count = static_cast<std::int64_t>(values_->numElements);
        std::vector<DecodedColumn> decoded;
        for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
            std::int64_t cut = 0;
            const auto values =
                arrayOfOrc(*rows_->getSelectedType().getSubtype(index),
                           *static_cast<const orc::StructVectorBatch&>(*values_).fields[index], count, cut);
            decoded.push_back(decodeColumn(values, layout_.trees[index]));
            if (cut > 0)
                context_.addLossyValues(cut, Tr::tr("The ORC column %1 has digits below a microsecond, which are cut.")
                                                 .arg(layout_.columns[index].name));
        }
        Batch batch = batchOf(layout_.columns, decoded, position_, count, context_);
        batch.work = shareOfRows(layout_.file.size, position_ - 1, count, layout_.rowsInFile);
        context_.addBytesRead(batch.work);
        position_ += count;
        return batch;
    }

    const OrcLayout& layout_;
    CopyContext& context_;
    std::int64_t position_;
    std::unique_ptr<orc::Reader> reader_;
    std::unique_ptr<orc::RowReader> rows_;
    std::unique_ptr<orc::ColumnVectorBatch> values_;
};

class OrcPart : public Part {
public:
    OrcPart(const SourceFile& file, CopyContext& context)
        : layout_{file}, context_(context), info_{.item = file.item, .relativePath = file.relativePath} {
        const std::unique_ptr<orc::Reader> reader = layout_.newReader();
        layout_.options.setSerializedFileTail(reader->getSerializedFileTail());
        describe(reader->getType());
        for (std::uint64_t index = 0; index < reader->getNumberOfStripes(); ++index) {
            const auto stripe = reader->getStripe(index);
            const auto offset = static_cast<std::int64_t>(stripe->getOffset());
            if (!std::in_range<std::int32_t>(stripe->getNumberOfRows()) || offset < 0 || offset >= file.size)
                throw orc::ParseError("a stripe is damaged");
            if (stripe->getNumberOfRows() > 0)
                slices_.push_back({offset, offset + 1, layout_.rowsInFile + 1});
            layout_.rowsInFile += static_cast<std::int64_t>(stripe->getNumberOfRows());
        }
        if (slices_.empty())
            slices_.emplace_back();
    }

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        for (const ColumnRequest& request : requests) {
            layout_.selected.push_back(request.index);
            layout_.trees.push_back(trees_.at(request.index));
            layout_.columns.push_back(info_.columns.at(request.index));
        }
        return layout_.columns;
    }

    std::optional<Slice> nextSlice() override {
        return nextSlice_ < slices_.size() ? std::optional(slices_[nextSlice_++]) : std::nullopt;
    }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        if (slice.begin == slice.end)
            return rowlessBatch(layout_.columns, layout_.file.size);
        return inOrcFile(info_.item, [&] { return std::make_unique<OrcStripeBatches>(layout_, slice, context_); });
    }

private:
    void describe(const orc::Type& row) {
        if (row.getKind() != orc::STRUCT)
            throw orc::ParseError("its rows are not structs");
        for (std::size_t index = 0; index < row.getSubtypeCount(); ++index) {
            const TypeTree& tree = trees_.emplace_back(typeTreeOfOrc(*row.getSubtype(index)));
            info_.columns.push_back(
                {.name = QString::fromStdString(row.getFieldName(index)),
                 .type = tree.type,
                 .physicalType = QString::fromStdString(row.getSubtype(index)->toString()).section('<', 0, 0),
                 .isJson = tree.isNested,
                 .nested = nestedTypeOf(*arrowTypeOfOrc(*row.getSubtype(index)), tree)});
        }
    }

    OrcLayout layout_;
    CopyContext& context_;
    PartInfo info_;
    std::vector<TypeTree> trees_;
    std::vector<Slice> slices_;
    std::size_t nextSlice_ = 0;
};

} // namespace

std::unique_ptr<Part> openOrcPart(const SourceFile& file, CopyContext& context) {
    return inOrcFile(file.item, [&] { return std::make_unique<OrcPart>(file, context); });
}

} // namespace penstock
