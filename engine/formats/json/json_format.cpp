#include "engine/formats/json/json_format.h"

#include "engine/formats/json/json_encoder.h"
#include "engine/formats/json/json_part.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFilePattern{
    .key = "/formatSettings/filePattern",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "File pattern"),
    .help = QT_TRANSLATE_NOOP("Field", "A set has one object a line (JSON Lines). An array is one JSON value."),
    .fallback = "setOfObjects",
    .choices = {{"setOfObjects", QT_TRANSLATE_NOOP("Field", "Set of objects")},
                {"arrayOfObjects", QT_TRANSLATE_NOOP("Field", "Array of objects")}}};

/// Data Factory's designer has left this in JSON sinks. Text is always quoted.
const Field kStrayQuoteAllText{.key = "/formatSettings/quoteAllText", .support = Support::Unlisted};

/// Where the dataset names no encoding, a byte order mark does.
TextEncoding encodingToRead(const Settings& dataset, const SourceFile& file) {
    constexpr std::int64_t kLongestMark = 4;
    if (dataset.isSet(kEncoding))
        return encodingOf(dataset);
    return encodingOf(dataset.withJson({{"encodingName", markedEncoding(startOf(file, kLongestMark))}}));
}

class JsonFormat : public Format {
public:
    const DatasetKind& kind() const override {
        static const DatasetKind json{
            .type = "Json",
            .label = Tr::tr("JSON"),
            .shortLabel = Tr::tr("JSON"),
            .extensions = {"json", "jsonl", "ndjson"},
            .isHierarchical = true,
            .fields = Fields{&kEncoding} + packingFields(),
            .sinkFields = {&kFilePattern, &kStrayQuoteAllText},
            .newSource = {{"type", "JsonSource"}, {"formatSettings", {{"type", "JsonReadSettings"}}}},
            .newSink = {{"type", "JsonSink"}, {"formatSettings", {{"type", "JsonWriteSettings"}}}}};
        return json;
    }

    std::int64_t estimateSlices(std::int64_t fileSize) const override { return fileSize / JsonSizes().slice + 1; }

    std::unique_ptr<Part> open(const Endpoint& endpoint, SourceFile file, CopyContext& context) const override {
        TextEncoding encoding = encodingToRead(endpoint.dataset, file);
        return openJson({std::move(file), std::move(encoding)}, context);
    }

    std::unique_ptr<Encoder> encoder(const Endpoint& endpoint, CopyContext& /*context*/) const override {
        return jsonEncoder(encodingOf(endpoint.dataset), endpoint.activity.text(kFilePattern) == "arrayOfObjects");
    }
};

} // namespace

const Format& jsonFormat() {
    static const JsonFormat format;
    return format;
}

} // namespace penstock
