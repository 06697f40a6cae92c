#include "engine/formats/json/json_encoder.h"

#include "engine/formats/json/json_tape.h"
#include "engine/formats/row_bytes.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/values/text_cursor.h"

#include <arrow/array/array_binary.h>
#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

class JsonFileWriter : public FileWriter {
public:
    JsonFileWriter(std::shared_ptr<arrow::io::OutputStream> stream, QString item, const TextEncoding& encoding,
                   bool writesArray)
        : stream_(std::move(stream)), item_(std::move(item)), writesArray_(writesArray) {
        if (!encoding.isUtf8)
            transcoder_.emplace(encoding, Transcoder::Direction::FromUtf8);
        put(std::string(encoding.writesByteOrderMark ? kUtf8ByteOrderMark : "") + (writesArray ? "[" : ""));
    }

    void write(const Encoded& encoded, std::int64_t firstRow, std::int64_t rowCount) override {
        // In an array, each row starts with a comma.
        const std::size_t comma = !std::exchange(hasRows_, true) && writesArray_ ? 1 : 0;
        put(static_cast<const RowBytes&>(encoded).rows(firstRow, rowCount).substr(comma));
    }

    void finish() override {
        if (writesArray_)
            put(hasRows_ ? "\n]\n" : "]\n");
        if (std::string tail; transcoder_ && transcoder_->finish(tail))
            check(stream_->Write(tail), item_);
    }

private:
    void put(std::string_view text) {
        std::string converted;
        if (transcoder_ && !transcoder_->convert(text, converted))
            throw EngineError({.code = "JsonWrongEncoding",
                               .cause = Tr::tr("The file's encoding cannot hold a member's name. Choose UTF-8."),
                               .item = item_});
        check(stream_->Write(transcoder_ ? converted : text), item_);
    }

    std::shared_ptr<arrow::io::OutputStream> stream_;
    QString item_;
    bool writesArray_;
    bool hasRows_ = false;
    std::optional<Transcoder> transcoder_;
};

/// The value of a column, or else an object.
struct OutputMember {
    /// Quoted, and with its colon.
    std::string lead;
    std::optional<std::size_t> column;
    std::vector<OutputMember> members;
};

class JsonEncoder : public Encoder {
public:
    JsonEncoder(TextEncoding encoding, bool writesArray) : encoding_(std::move(encoding)), writesArray_(writesArray) {}

    Column storedAs(const Column& wanted) const override {
        return {.name = wanted.name, .type = wanted.type, .isJson = wanted.isJson, .path = wanted.path};
    }
    bool takesText() const override { return true; }
    bool takesDocuments() const override { return true; }
    QString extension() const override { return ".json"; }

    void useColumns(const Columns& columns) override {
        columns_ = columns;
        for (std::size_t index = 0; index < columns.size(); ++index)
            place(index);
    }

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        std::vector<RefusedRow> refused;
        if (encoding_.isUtf8 && !root_.column)
            return refused;
        Transcoder transcoder(encoding_, Transcoder::Direction::FromUtf8);
        std::string scratch;
        for (int column = 0; column < rows.num_columns(); ++column) {
            const arrow::StringArray values(rows.column_data(column));
            for (std::int64_t row = 0; row < rows.num_rows(); ++row, scratch.clear()) {
                const std::string_view text = values.IsNull(row) ? "" : values.GetView(row);
                if (root_.column && !(columns_[column].isJson && text.starts_with('{')))
                    refused.push_back({row, column, Tr::tr("Only an object can be written as a whole record.")});
                else if (!encoding_.isUtf8 && !transcoder.convert(text, scratch))
                    refused.push_back(
                        {row, column, Tr::tr("The encoding %1 lacks one of its characters.").arg(encoding_.name)});
            }
        }
        return refused;
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        Arrays arrays;
        for (const auto& column : rows->columns())
            arrays.push_back(std::static_pointer_cast<arrow::StringArray>(column));
        auto batch = std::make_unique<RowBytes>();
        for (std::int64_t row = 0; row < rows->num_rows(); ++row) {
            batch->bytes += writesArray_ ? ",\n" : "";
            append(batch->bytes, root_, arrays, row);
            batch->bytes += writesArray_ ? "" : "\n";
            batch->endRow();
        }
        return batch;
    }

    std::unique_ptr<FileWriter> startFile(std::shared_ptr<arrow::io::OutputStream> stream,
                                          const QString& item) override {
        return std::make_unique<JsonFileWriter>(std::move(stream), item, encoding_, writesArray_);
    }

private:
    using Arrays = std::vector<std::shared_ptr<arrow::StringArray>>;

    void place(std::size_t index) {
        const Column& column = columns_[index];
        const auto refuse = [&](const QString& cause) {
            throw EngineError({.code = "UserErrorInvalidColumnName", .cause = cause, .column = column.name});
        };
        OutputMember* at = &root_;
        const JsonPath path = parseJsonPath(column.path).value_or(JsonPath{true, {{column.name}}});
        for (const PathStep& step : path.steps) {
            if (step.isIndex())
                refuse(Tr::tr("A destination's path cannot have an array index. Map a whole array, or use members."));
            if (at->column)
                break;
            std::string lead;
            appendJsonString(lead, step.member.toStdString());
            lead += ':';
            const auto found = std::ranges::find(at->members, lead, &OutputMember::lead);
            at = found == at->members.end() ? &at->members.emplace_back(lead) : &*found;
        }
        if (at->column || !at->members.empty())
            refuse(Tr::tr("Another column is written to the same place, around it or inside it."));
        at->column = index;
    }

    void append(std::string& text, const OutputMember& value, const Arrays& arrays, std::int64_t row) const {
        if (value.column)
            return appendCell(text, columns_[*value.column], *arrays[*value.column], row);
        text += '{';
        const std::size_t start = text.size();
        for (const OutputMember& member : value.members) {
            const std::size_t before = text.size();
            text.append(before == start ? "" : ",").append(member.lead);
            const std::size_t named = text.size();
            append(text, member, arrays, row);
            // Empty JSON text is a member that the source lacked.
            if (text.size() == named)
                text.resize(before);
        }
        text += '}';
    }

    static void appendCell(std::string& text, const Column& column, const arrow::StringArray& cells, std::int64_t row) {
        const std::string_view cell = cells.GetView(row);
        const Interim kind = column.type.kind;
        if (cells.IsNull(row))
            text += "null";
        // JSON has no NaN or infinity.
        else if (column.isJson || ((isNumber(kind) || kind == Interim::Boolean) && isAsciiDigit(cell.back())))
            text += cell;
        else if (kind == Interim::Boolean)
            text += cell == "True" ? "true" : "false";
        else
            appendJsonString(text, cell);
    }

    TextEncoding encoding_;
    bool writesArray_;
    Columns columns_;
    OutputMember root_;
};

} // namespace

std::unique_ptr<Encoder> jsonEncoder(TextEncoding encoding, bool writesArray) {
    return std::make_unique<JsonEncoder>(std::move(encoding), writesArray);
}

} // namespace penstock
