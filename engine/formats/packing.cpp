#include "engine/formats/packing.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/archive/archive_writer.h"
#include "engine/support/error.h"
#include "engine/support/streams.h"
#include "model/support/tr.h"

#include <arrow/io/compressed.h>
#include <arrow/util/compression.h>

#include <QtTranslation>

namespace penstock {
namespace {

struct KnownCodec {
    const char* name;
    const char* extension;
    arrow::Compression::type type;
    /// What the codec's own tool takes by default.
    int usualLevel;
};

/// In the order of `Packing::Codec`.
constexpr std::array kKnownCodecs{KnownCodec{"none", "", arrow::Compression::UNCOMPRESSED, 0},
                                  KnownCodec{"gzip", ".gz", arrow::Compression::GZIP, 6},
                                  KnownCodec{"bzip2", ".bz2", arrow::Compression::BZ2, 9},
                                  KnownCodec{"deflate", ".deflate", arrow::Compression::GZIP, 6},
                                  KnownCodec{"zstd", ".zst", arrow::Compression::ZSTD, 3},
                                  KnownCodec{"ZipDeflate", ".zip", arrow::Compression::UNCOMPRESSED, 0},
                                  KnownCodec{"Tar", ".tar", arrow::Compression::UNCOMPRESSED, 0},
                                  KnownCodec{"TarGzip", ".tar.gz", arrow::Compression::UNCOMPRESSED, 0}};

constexpr std::int64_t kFreeBytes = 256 << 20;
constexpr std::int64_t kMostExpansion = 1000;

Field codecField(const char* key, Support support) {
    return {.key = key,
            .kind = FieldKind::Choice,
            .label = QT_TRANSLATE_NOOP("Field", "Compression type"),
            .help = QT_TRANSLATE_NOOP("Field", "A source is unpacked, and a destination packed."),
            .fallback = "none",
            .choices = {{"none", QT_TRANSLATE_NOOP("Field", "None")},
                        {"gzip"},
                        {"bzip2"},
                        {"deflate"},
                        {"zstd"},
                        {"ZipDeflate", "zip"},
                        {"Tar", "tar"},
                        {"TarGzip", "tar.gz"}},
            .advanced = true,
            .support = support};
}

Field levelField(const char* key, Support support) {
    return {.key = key,
            .kind = FieldKind::Choice,
            .label = QT_TRANSLATE_NOOP("Field", "Compression level"),
            .fallback = "Optimal",
            .choices = {{"Optimal", QT_TRANSLATE_NOOP("Field", "Optimal")},
                        {"Fastest", QT_TRANSLATE_NOOP("Field", "Fastest")}},
            .advanced = true,
            .support = support};
}

const Field kPackingCodec = codecField("/compression/type", Support::Obeyed);
const Field kPackingLevel = levelField("/compression/level", Support::Obeyed);
const Field kTextCodec = codecField("/compressionCodec", Support::Obeyed);
const Field kTextLevel = levelField("/compressionLevel", Support::Obeyed);
const Field kFabricTextCodec = codecField(kPackingCodec.key, Support::Unlisted);
const Field kFabricTextLevel = levelField(kPackingLevel.key, Support::Unlisted);

const Field kKeepsZipFolder{.key = "/formatSettings/compressionProperties/preserveZipFileNameAsFolder",
                            .kind = FieldKind::Boolean,
                            .label = QT_TRANSLATE_NOOP("Field", "Preserve zip file name as folder"),
                            .help = QT_TRANSLATE_NOOP("Field", "The files of a zip go into a folder of its name."),
                            .fallback = "true",
                            .advanced = true};
const Field kKeepsTarFolder{.key = "/formatSettings/compressionProperties/preserveCompressionFileNameAsFolder",
                            .kind = FieldKind::Boolean,
                            .label = QT_TRANSLATE_NOOP("Field", "Preserve tar file name as folder"),
                            .fallback = "true",
                            .advanced = true};
const Field kArchiveSettingsType = unlistedField("/formatSettings/compressionProperties/type");

/// The last that matches, so that `.tar.gz` comes before `.gz`.
Packing packingWhere(const std::function<bool(const KnownCodec&)>& matches) {
    const auto found = std::ranges::find_last_if(kKnownCodecs, matches).begin();
    return found == kKnownCodecs.end() ? Packing() : Packing{static_cast<Packing::Codec>(found - kKnownCodecs.begin())};
}

/// Arrow's compressing stream closes the one below it, and does not own its codec.
class StreamKeptOpen : public arrow::io::OutputStream {
public:
    StreamKeptOpen(std::shared_ptr<arrow::io::OutputStream> file, std::unique_ptr<arrow::util::Codec> codec)
        : file_(std::move(file)), codec_(std::move(codec)) {}

    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return file_->closed(); }
    arrow::Result<std::int64_t> Tell() const override { return file_->Tell(); }
    arrow::Status Write(const void* bytes, std::int64_t size) override { return file_->Write(bytes, size); }
    using OutputStream::Write;

    arrow::util::Codec* codec() const { return codec_.get(); }

private:
    std::shared_ptr<arrow::io::OutputStream> file_;
    std::unique_ptr<arrow::util::Codec> codec_;
};

} // namespace

QString Packing::name() const {
    return kKnownCodecs[std::to_underlying(codec)].name;
}

QString Packing::extension() const {
    return kKnownCodecs[std::to_underlying(codec)].extension;
}

QString Packing::unpackedName(const QString& path) const {
    if (codec == Codec::TarGzip && path.endsWith(".tgz", Qt::CaseInsensitive))
        return path.section('.', 0, -2);
    const bool hasExtension =
        path.endsWith(extension(), Qt::CaseInsensitive) && path.section('/', -1).size() > extension().size();
    return hasExtension ? path.chopped(extension().size()) : path;
}

std::unique_ptr<arrow::util::Codec> Packing::newCodec() const {
    const KnownCodec& known = kKnownCodecs[std::to_underlying(codec)];
    arrow::util::GZipCodecOptions options;
    options.compression_level = isFastest ? 1 : known.usualLevel;
    if (codec == Codec::Deflate)
        options.gzip_format = arrow::util::GZipFormat::DEFLATE;
    return unwrap(arrow::util::Codec::Create(known.type, options));
}

Fields packingFields() {
    return {&kPackingCodec, &kPackingLevel};
}

Fields textPackingFields() {
    return {&kTextCodec, &kTextLevel, &kFabricTextCodec, &kFabricTextLevel};
}

Fields archiveReadFields(bool isListed) {
    return {listedIf(isListed, kKeepsZipFolder), listedIf(isListed, kKeepsTarFolder), &kArchiveSettingsType};
}

bool keepsArchiveFolder(const Settings& source) {
    return source.boolean(kKeepsZipFolder) && source.boolean(kKeepsTarFolder);
}

Packing packingOf(const Endpoint& endpoint) {
    const Settings& dataset = endpoint.dataset;
    // Parquet and ORC have a `compressionCodec` too, which acts inside the file.
    const bool isOfText = std::ranges::contains(endpoint.kind->fields, &kTextCodec) && dataset.isSet(kTextCodec);
    const QString name = dataset.text(isOfText ? kTextCodec : kPackingCodec);
    Packing packing = packingWhere([&](const KnownCodec& known) { return name == known.name; });
    packing.isFastest = dataset.text(kTextLevel) == "Fastest" || dataset.text(kPackingLevel) == "Fastest";
    return packing;
}

Packing packingNamedBy(const QString& path) {
    if (path.endsWith(".tgz", Qt::CaseInsensitive))
        return {Packing::Codec::TarGzip};
    return packingWhere([&](const KnownCodec& known) { return path.endsWith(known.extension, Qt::CaseInsensitive); });
}

Packing packingMarkedIn(std::string_view start) {
    constexpr std::size_t kBzip2HeaderBytes = 4;
    if (start.starts_with("\x1F\x8B"))
        return {Packing::Codec::Gzip};
    if (start.starts_with("PK\x03\x04"))
        return {Packing::Codec::Zip};
    if (constexpr std::size_t kTarMarkAt = 257;
        start.size() > kTarMarkAt && start.substr(kTarMarkAt).starts_with("ustar") && start.contains('\0'))
        return {Packing::Codec::Tar};
    if (start.starts_with("BZh") && start.find("1AY&SY") == kBzip2HeaderBytes)
        return {Packing::Codec::Bzip2};
    return {start.starts_with("\x28\xB5\x2F\xFD") ? Packing::Codec::Zstd : Packing::Codec::None};
}

std::shared_ptr<arrow::io::OutputStream> packedInto(std::shared_ptr<arrow::io::OutputStream> file,
                                                    const Packing& packing, const QString& name) {
    if (packing.isArchive()) {
        const auto archive = std::make_shared<ArchiveWriter>(std::move(file), packing);
        const auto entry = archive->add(name);
        return streamInto([archive, entry](std::string_view bytes) { check(entry->Write(bytes)); },
                          [archive, entry] {
                              check(entry->Close());
                              archive->finish();
                          });
    }
    auto kept = std::make_shared<StreamKeptOpen>(std::move(file), packing.isPacked() ? packing.newCodec() : nullptr);
    if (!packing.isPacked())
        return kept;
    return unwrap(arrow::io::CompressedOutputStream::Make(kept->codec(), kept));
}

std::int64_t mostUnpackedBytes(std::int64_t size) {
    return std::max(kFreeBytes, kMostExpansion * size);
}

Failure expandsTooFar(const QString& item) {
    return {.code = "UserErrorUnzipInvalidFile",
            .cause = Tr::tr("It unpacks to more than %1 MB and more than %2 times its size, which is the limit.")
                         .arg(kFreeBytes >> 20)
                         .arg(kMostExpansion),
            .item = item};
}

} // namespace penstock
