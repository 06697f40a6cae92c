#include "engine/services/explorer/explorer_sink.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/packing.h"
#include "engine/services/explorer/cluster.h"
#include "engine/services/explorer/queued_ingestion.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/spool.h"
#include "engine/support/streams.h"
#include "model/support/tr.h"

#include <arrow/array/array_binary.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

const Field kMappingName{
    .key = "/ingestionMappingName",
    .label = QT_TRANSLATE_NOOP("Field", "Ingestion mapping name"),
    .help =
        QT_TRANSLATE_NOOP("Field", "A CSV mapping of the table. Its ordinals count the columns of the Mapping tab.")};
const Field kMappingJson{.key = "/ingestionMappingAsJson",
                         .kind = FieldKind::LongText,
                         .label = QT_TRANSLATE_NOOP("Field", "Ingestion mapping"),
                         .help = QT_TRANSLATE_NOOP("Field", "The same, written out as JSON."),
                         .advanced = true};
const Field kFlushes{
    .key = "/flushImmediately",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Flush immediately"),
    .help = QT_TRANSLATE_NOOP("Field", "Otherwise the cluster may gather data for five minutes before it ingests."),
    .fallback = "false"};
const Field kIngestionProperties{
    .key = "/additionalProperties",
    .kind = FieldKind::Any,
    .label = QT_TRANSLATE_NOOP("Field", "Additional properties"),
    .help = QT_TRANSLATE_NOOP("Field", "An object of ingestion properties, such as tags or creationTime."),
    .advanced = true};
const std::array kOtherExplorerMembers{
    noEffectField("/writeBatchSize", QT_TRANSLATE_NOOP("Field", "All rows are ingested as one file.")),
    noEffectField("/writeBatchTimeout", QT_TRANSLATE_NOOP("Field", "All rows are ingested as one file."))};

/// The service's limits. It would cut a longer text without a word.
constexpr std::int64_t kLargestIngestion = std::int64_t{6} << 30;
constexpr std::size_t kLongestKustoText = 1 << 20;

struct CsvRows : Encoded {
    std::string text;

    std::int64_t byteSize() const override { return std::ssize(text); }
};

class ExplorerSink : public Sink {
public:
    ExplorerSink(const Endpoint& sink, QString table, CopyContext& context)
        : sink_(sink),
          context_(context),
          cluster_(sink.connection, Cluster::Door::Engine, std::chrono::minutes(1), context.stop()),
          ingestion_{.table = std::move(table),
                     .lineage = sink.copy.lineage.isEmpty() ? newId() : sink.copy.lineage,
                     .flushesImmediately = sink.activity.boolean(kFlushes)} {
        if (const Json& stated = sink.activity.raw(kIngestionProperties); stated.is_object())
            ingestion_.properties = stated;
    }

    QString item() const override { return ingestion_.table; }
    Column storedAs(const Column& wanted) const override { return {.name = wanted.name, .type = wanted.type}; }
    bool takesText() const override { return true; }

    /// Converting to the table's types here matters, since the service makes NULL of what it cannot read.
    std::optional<Columns> existingColumns() override {
        const Json schema =
            parseJson(textAt(cluster_.command(".show table " + kustoName(item()) + " schema as json"), "/0/Schema"))
                .value_or(nullptr);
        if (sink_.activity.isSet(kMappingName))
            requireCsvMapping(sink_.activity.text(kMappingName));
        if (hasOwnMapping())
            return std::nullopt;
        Columns columns;
        for (const Json& column : jsonAt(schema, "/OrderedColumns"))
            columns.push_back(kustoColumn(textAt(column, "/Name"), textAt(column, "/CslType")));
        return columns;
    }

    void useColumns(const Columns& columns) override {
        Json mapping = Json::array();
        for (const Column& column : columns)
            mapping.push_back(
                {{"Column", column.name}, {"Properties", {{"Ordinal", QString::number(mapping.size())}}}});
        Json& properties = ingestion_.properties;
        properties["ingestionMappingType"] = "Csv";
        // The file has no header, so this would drop a row.
        properties.erase("ignoreFirstRecord");
        if (sink_.activity.isSet(kMappingName))
            properties["ingestionMappingReference"] = sink_.activity.text(kMappingName);
        else
            properties["ingestionMapping"] = hasOwnMapping() ? sink_.activity.text(kMappingJson) : jsonText(mapping);
    }

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        std::vector<RefusedRow> refused;
        for (int column = 0; column < rows.num_columns(); ++column) {
            const arrow::StringArray texts(rows.column_data(column));
            for (std::int64_t row = 0; row < rows.num_rows(); ++row)
                if (texts.GetView(row).size() > kLongestKustoText)
                    refused.push_back({row, column, Tr::tr("Data Explorer keeps at most 1 MB of a value.")});
        }
        return refused;
    }

    void begin(const SourcePlan&) override {}

    void open() override {
        file_.emplace();
        packed_ = packedInto(streamInto([this](std::string_view bytes) { file_->append(bytes); }, [] {}),
                             {Packing::Codec::Gzip, true});
    }

    /// RFC 4180. Every value is quoted, so that a row of one NULL is no empty line.
    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        auto encoded = std::make_unique<CsvRows>();
        const arrow::ArrayVector& arrays = rows->columns();
        for (std::int64_t row = 0; row < rows->num_rows(); ++row) {
            for (const auto& array : arrays) {
                encoded->text += '"';
                for (const char byte : array->IsNull(row) ? std::string_view()
                                                          : static_cast<const arrow::StringArray&>(*array).GetView(row))
                    encoded->text.append(byte == '"' ? 2 : 1, byte);
                encoded->text += "\",";
            }
            encoded->text.back() = '\n';
        }
        return encoded;
    }

    void write(const Encoded& batch, const RefuseRow&) override {
        const std::string& text = static_cast<const CsvRows&>(batch).text;
        ingestion_.rawBytes += std::ssize(text);
        if (ingestion_.rawBytes > kLargestIngestion)
            throw EngineError({.code = "UserErrorTooLarge",
                               .cause = Tr::tr("One ingestion takes at most 6 GB. Copy the source in partitions, as "
                                               "the template for Data Explorer does."),
                               .item = item()});
        penstock::check(packed_->Write(text));
    }

    void commit() override {
        if (ingestion_.rawBytes == 0)
            return;
        penstock::check(packed_->Close());
        ingestion_.file = &*file_;
        ingestOnce(sink_.connection, ingestion_, context_);
    }

private:
    bool hasOwnMapping() const { return sink_.activity.isSet(kMappingName) || sink_.activity.isSet(kMappingJson); }

    void requireCsvMapping(const QString& name) const {
        const Json mappings = cluster_.command(".show table " + kustoName(item()) + " ingestion csv mappings");
        if (std::ranges::none_of(mappings, [&](const Json& mapping) { return textAt(mapping, "/Name") == name; }))
            throw EngineError({.code = "InvalidDefinition",
                               .cause = Tr::tr("The table has no CSV ingestion mapping called %1.").arg(name),
                               .item = item()});
    }

    Endpoint sink_;
    CopyContext& context_;
    Cluster cluster_;
    Ingestion ingestion_;
    std::optional<Spool> file_;
    std::shared_ptr<arrow::io::OutputStream> packed_;
};

} // namespace

Fields explorerSinkFields() {
    return Fields{&kMappingName, &kFlushes, &kMappingJson, &kIngestionProperties} + fieldsIn(kOtherExplorerMembers);
}

Problems checkExplorerSink(const Endpoint& sink) {
    const Settings& settings = sink.activity;
    if (settings.isSet(kMappingName) && settings.isSet(kMappingJson))
        return {settings.error(kMappingJson, Tr::tr("Name an ingestion mapping or write one out, but not both."))};
    if (settings.isSet(kIngestionProperties) && !settings.raw(kIngestionProperties).is_object())
        return {settings.error(kIngestionProperties, Tr::tr("Additional properties must be a JSON object."))};
    return {};
}

std::unique_ptr<Sink> openExplorerSink(const Endpoint& sink, const QString& table, CopyContext& context) {
    return std::make_unique<ExplorerSink>(sink, table, context);
}

} // namespace penstock
