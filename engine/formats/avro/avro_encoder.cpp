#include "engine/formats/avro/avro_encoder.h"

#include "engine/formats/avro/avro_cursor.h"
#include "engine/formats/columnar/arrow_encoder.h"
#include "engine/formats/columnar/arrow_types.h"
#include "engine/formats/row_bytes.h"
#include "engine/values/cells.h"

#include <arrow/array/array_nested.h>
#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>
#include <arrow/util/compression.h>

#include <QRegularExpression>
#include <QUuid>

#include <map>

namespace penstock {
namespace {

void appendAvroNumber(std::string& bytes, std::int64_t number) {
    std::uint64_t zigzag = (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
    for (; zigzag >= 0x80; zigzag >>= 7)
        bytes += static_cast<char>(zigzag | 0x80);
    bytes += static_cast<char>(zigzag);
}

void appendAvroSized(std::string& bytes, std::string_view value) {
    appendAvroNumber(bytes, std::ssize(value));
    bytes += value;
}

/// In two's complement, big-endian, without the leading bytes that only repeat the sign.
void appendAvroDecimal(std::string& bytes, std::array<char, 16> digits) {
    std::ranges::reverse(digits);
    std::string_view shortest(digits.data(), digits.size());
    while (shortest.size() > 1 && shortest[0] == ((shortest[1] & 0x80) != 0 ? '\xFF' : '\0'))
        shortest.remove_prefix(1);
    appendAvroSized(bytes, shortest);
}

void appendAvroNullable(std::string& bytes, const arrow::Array& values, std::int64_t row);

/// As one block, and the empty one that ends them.
void appendAvroItems(std::string& bytes, const arrow::ListArray& lists, std::int64_t row) {
    const auto* maps = dynamic_cast<const arrow::MapArray*>(&lists);
    if (lists.value_length(row) > 0)
        appendAvroNumber(bytes, lists.value_length(row));
    for (std::int64_t item = lists.value_offset(row); item < lists.value_offset(row + 1); ++item) {
        if (maps)
            appendAvroSized(bytes, Cells<std::string_view>(*maps->keys())[item]);
        appendAvroNullable(bytes, maps ? *maps->items() : *lists.values(), item);
    }
    appendAvroNumber(bytes, 0);
}

void appendAvroValue(std::string& bytes, const arrow::Array& values, std::int64_t row) {
    switch (values.type_id()) {
    case arrow::Type::STRUCT:
        for (const std::shared_ptr<arrow::Array>& member : static_cast<const arrow::StructArray&>(values).fields())
            appendAvroNullable(bytes, *member, row);
        return;
    case arrow::Type::LIST:
    case arrow::Type::MAP:
        return appendAvroItems(bytes, static_cast<const arrow::ListArray&>(values), row);
    case arrow::Type::BOOL:
        return bytes.push_back(Cells<bool>(values)[row] ? '\1' : '\0');
    case arrow::Type::INT32:
    case arrow::Type::DATE32:
        return appendAvroNumber(bytes, Cells<std::int32_t>(values)[row]);
    case arrow::Type::FLOAT:
        bytes.append_range(Cells<std::array<char, sizeof(float)>>(values)[row]);
        return;
    case arrow::Type::DOUBLE:
        bytes.append_range(Cells<std::array<char, sizeof(double)>>(values)[row]);
        return;
    case arrow::Type::DECIMAL128:
        return appendAvroDecimal(bytes, Cells<std::array<char, 16>>(values)[row]);
    case arrow::Type::STRING:
    case arrow::Type::BINARY:
        return appendAvroSized(bytes, Cells<std::string_view>(values)[row]);
    default:
        return appendAvroNumber(bytes, Cells<std::int64_t>(values)[row]);
    }
}

void appendAvroNullable(std::string& bytes, const arrow::Array& values, std::int64_t row) {
    appendAvroNumber(bytes, values.IsValid(row) ? 1 : 0);
    if (values.IsValid(row))
        appendAvroValue(bytes, values, row);
}

Json avroTypeOf(const DataType& type) {
    static const std::map<Interim, Json> types{
        {Interim::Boolean, "boolean"},
        {Interim::Int32, "int"},
        {Interim::Int64, "long"},
        {Interim::Single, "float"},
        {Interim::Double, "double"},
        {Interim::String, "string"},
        {Interim::ByteArray, "bytes"},
        {Interim::Date, {{"type", "int"}, {"logicalType", "date"}}},
        {Interim::Time, {{"type", "long"}, {"logicalType", "time-micros"}}},
        {Interim::DateTime, {{"type", "long"}, {"logicalType", "local-timestamp-micros"}}},
        {Interim::DateTimeOffset, {{"type", "long"}, {"logicalType", "timestamp-micros"}}}};
    if (type.kind == Interim::Decimal)
        return {{"type", "bytes"}, {"logicalType", "decimal"}, {"precision", type.precision}, {"scale", type.scale}};
    return types.at(type.kind);
}

Json avroFieldOf(const NestedType& type, const QString& name, const QString& column, int& records);

/// `records` counts them, since each needs a name of its own.
Json nullableAvroTypeOf(const NestedType& type, const QString& column, int& records) {
    Json avro;
    if (type.kind == NestedType::Kind::Struct) {
        avro = {{"type", "record"}, {"name", QString("%1_%2").arg(column).arg(++records)}};
        for (const NestedType& member : type.children)
            avro["fields"].push_back(avroFieldOf(member, member.name, column, records));
    } else if (!type.children.empty()) {
        const bool isMap = type.kind == NestedType::Kind::Map;
        avro = {{"type", isMap ? "map" : "array"},
                {isMap ? "values" : "items", nullableAvroTypeOf(type.children.back(), column, records)}};
    } else {
        avro = avroTypeOf(type.type);
    }
    return Json::array({"null", avro});
}

Json avroFieldOf(const NestedType& type, const QString& name, const QString& column, int& records) {
    if (!isAvroName(name))
        throw EngineError(
            {.code = "UserErrorInvalidColumnName",
             .cause =
                 Tr::tr("A name in Avro has only letters from A to Z, digits and underscores, and no digit first.") +
                 ' ' +
                 (name == column ? Tr::tr("Rename the column in the mapping.")
                                 : Tr::tr("Turn on Map complex values to string to keep its member \"%1\".").arg(name)),
             .column = column});
    return {{"name", name}, {"type", nullableAvroTypeOf(type, column, records)}, {"default", nullptr}};
}

class AvroFileWriter : public FileWriter {
public:
    AvroFileWriter(std::shared_ptr<arrow::io::OutputStream> stream, QString item, const std::string& schema,
                   const AvroWriting& writing)
        : stream_(std::move(stream)), item_(std::move(item)), sync_(QUuid::createUuid().toRfc4122().toStdString()) {
        if (writing.deflates) {
            arrow::util::GZipCodecOptions options;
            options.compression_level = writing.level;
            options.gzip_format = arrow::util::GZipFormat::DEFLATE;
            codec_ = unwrap(arrow::util::Codec::Create(arrow::Compression::GZIP, options));
        }
        std::string header(kAvroMagic);
        appendAvroNumber(header, 2);
        for (const std::string_view text :
             std::initializer_list<std::string_view>{"avro.schema", schema, "avro.codec", codec_ ? "deflate" : "null"})
            appendAvroSized(header, text);
        appendAvroNumber(header, 0);
        check(stream_->Write(header + sync_), item_);
    }

    void write(const Encoded& encoded, std::int64_t firstRow, std::int64_t rowCount) override {
        constexpr std::size_t kBlockBytes = 1 << 20;
        const auto& records = static_cast<const RowBytes&>(encoded);
        const auto last = records.starts.begin() + firstRow + rowCount;
        for (auto first = records.starts.begin() + firstRow; first < last;) {
            const auto end = std::lower_bound(first + 1, last, *first + kBlockBytes);
            writeBlock(std::string_view(records.bytes).substr(*first, *end - *first), end - first);
            first = end;
        }
    }

    void finish() override {}

private:
    void writeBlock(std::string_view data, std::int64_t rows) {
        std::string packed;
        if (codec_) {
            const arrow::Buffer plain(data);
            packed.resize(codec_->MaxCompressedLen(plain.size(), plain.data()));
            packed.resize(unwrap(codec_->Compress(plain.size(), plain.data(), std::ssize(packed),
                                                  reinterpret_cast<std::uint8_t*>(packed.data())),
                                 item_));
        }
        std::string block;
        appendAvroNumber(block, rows);
        appendAvroSized(block, codec_ ? packed : data);
        check(stream_->Write(block += sync_), item_);
    }

    std::shared_ptr<arrow::io::OutputStream> stream_;
    QString item_;
    std::string sync_;
    std::unique_ptr<arrow::util::Codec> codec_;
};

class AvroEncoder : public ArrowEncoder {
public:
    AvroEncoder(AvroWriting writing, CopyContext& context) : ArrowEncoder(context), writing_(std::move(writing)) {}

    void useColumns(const Columns& columns) override {
        ArrowEncoder::useColumns(columns);
        Json record{{"type", "record"}, {"name", writing_.recordName}};
        if (!writing_.recordNamespace.isEmpty())
            record["namespace"] = writing_.recordNamespace;
        int records = 0;
        for (const Column& column : columns)
            record["fields"].push_back(avroFieldOf(column.nested.value_or(NestedType{.type = column.type}), column.name,
                                                   column.name, records));
        record_ = record.dump();
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        const std::unique_ptr<Encoded> inUnits = ArrowEncoder::encode(rows);
        const arrow::ArrayVector& columns = static_cast<const ArrowRows&>(*inUnits).rows->columns();
        auto records = std::make_unique<RowBytes>();
        for (std::int64_t row = 0; row < rows->num_rows(); ++row) {
            for (const std::shared_ptr<arrow::Array>& values : columns)
                appendAvroNullable(records->bytes, *values, row);
            records->endRow();
        }
        return records;
    }

    QString extension() const override { return ".avro"; }

    std::unique_ptr<FileWriter> startFile(std::shared_ptr<arrow::io::OutputStream> stream,
                                          const QString& item) override {
        return std::make_unique<AvroFileWriter>(std::move(stream), item, record_, writing_);
    }

private:
    DataType storedType(const DataType& wanted) const override {
        const DataType type = inMicroseconds(withSignedIntegers(wanted));
        if (type.kind == Interim::SByte || type.kind == Interim::Int16)
            return {Interim::Int32};
        return type.kind == Interim::TimeSpan ? DataType() : type;
    }

    /// A map's keys are always text.
    NestedType storedNested(NestedType wanted) const override {
        if (wanted.kind == NestedType::Kind::Map)
            wanted.children.front().type = {};
        return ArrowEncoder::storedNested(std::move(wanted));
    }

    QString typeNameOf(const Column& stored) const override {
        if (stored.nested)
            return stored.nested->kind == NestedType::Kind::List  ? "array"
                   : stored.nested->kind == NestedType::Kind::Map ? "map"
                                                                  : "record";
        const Json avro = avroTypeOf(stored.type);
        return textAt(avro, avro.is_string() ? "" : "/logicalType");
    }

    AvroWriting writing_;
    std::string record_;
};

} // namespace

std::unique_ptr<Encoder> makeAvroEncoder(AvroWriting writing, CopyContext& context) {
    return std::make_unique<AvroEncoder>(std::move(writing), context);
}

bool isAvroName(const QString& name) {
    static const QRegularExpression valid(R"(\A[A-Za-z_]\w*\z)");
    return name.contains(valid);
}

} // namespace penstock
