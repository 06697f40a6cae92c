#include "engine/stores/file_fields.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/format.h"

#include <QCoreApplication>

namespace penstock {
namespace {

const Field kPathType{.key = "/filePathType",
                      .kind = FieldKind::Mode,
                      .label = QT_TRANSLATE_NOOP("Field", "File path type"),
                      .choices = {{"dataset", QT_TRANSLATE_NOOP("Field", "File path in dataset")},
                                  {"list", QT_TRANSLATE_NOOP("Field", "List of files")},
                                  {"wildcard", QT_TRANSLATE_NOOP("Field", "Wildcard file path")}}};

const std::array kLocationMembers{unlistedField("/location/type"),        unlistedField("/location/container"),
                                  unlistedField("/location/fileSystem"),  unlistedField("/location/bucketName"),
                                  unlistedField("/location/relativeUrl"), missingField("/location/version")};
const Field kNoPacking = missingField("/compression");
const std::array kSideMembers{unlistedField("/storeSettings/type"), unlistedField("/formatSettings/type")};
const std::array kReadMembers{missingField("/storeSettings/listAfter"), missingField("/storeSettings/listBefore")};
const std::array kNoPartitions{noEffectField("/storeSettings/enablePartitionDiscovery",
                                             QT_TRANSLATE_NOOP("Field", "A binary copy has no columns."), "false"),
                               unlistedField("/storeSettings/partitionRootPath")};
const Field kUnlistedPrefix{.key = "/storeSettings/prefix", .support = Support::Unlisted};
const Field kDeleteOnlyBinary =
    noEffectField("/storeSettings/deleteFilesAfterCompletion",
                  QT_TRANSLATE_NOOP("Field", "Only a binary copy deletes its source files."), "false");

const char* const kNoRequest = QT_TRANSLATE_NOOP("Field", "Only an HTTP connection sends a request.");
const std::array kTransferMembers{unlistedField("/storeSettings/disableChunking"),
                                  noEffectField("/storeSettings/useBinaryTransfer",
                                                QT_TRANSLATE_NOOP("Field", "Bytes always arrive unchanged."), "true"),
                                  unlistedField("/storeSettings/requestTimeout"),
                                  unlistedField("/storeSettings/operationTimeout"),
                                  unlistedField("/storeSettings/useTempFileRename"),
                                  unlistedField("/storeSettings/blockSizeInMB"),
                                  noEffectField("/storeSettings/requestMethod", kNoRequest, "GET"),
                                  noEffectField("/storeSettings/requestBody", kNoRequest),
                                  noEffectField("/storeSettings/additionalHeaders", kNoRequest)};

const char* const kNoBatches = QT_TRANSLATE_NOOP("Field", "Files are not written in batches.");
const char* const kPlainFiles = QT_TRANSLATE_NOOP("Field", "The files of this store have no such properties.");
const std::array kWriteMembers{
    noEffectField("/writeBatchSize", kNoBatches, "0"), noEffectField("/writeBatchTimeout", kNoBatches, "00:00:00"),
    noEffectField("/storeSettings/metadata", kPlainFiles), noEffectField("/storeSettings/expiryDateTime", kPlainFiles),
    noEffectField("/formatSettings/enableVertiParquet", QT_TRANSLATE_NOOP("Field", "Rows keep their order."), "false")};

} // namespace

const Field kContainer{
    .key = "/location/container", .kind = FieldKind::StoreContainer, .label = QT_TRANSLATE_NOOP("Field", "Container")};
const Field kFileSystem{.key = "/location/fileSystem",
                        .kind = FieldKind::StoreContainer,
                        .label = QT_TRANSLATE_NOOP("Field", "File system")};
const Field kBucket{
    .key = "/location/bucketName", .kind = FieldKind::StoreContainer, .label = QT_TRANSLATE_NOOP("Field", "Bucket")};
const Field kRelativeUrl{
    .key = "/location/relativeUrl",
    .label = QT_TRANSLATE_NOOP("Field", "Relative URL"),
    .help = QT_TRANSLATE_NOOP("Field", "Follows the base URL. In a folder that stands in, this is the file's path.")};
const Field kFolderPath{.key = "/location/folderPath",
                        .kind = FieldKind::StoreFolder,
                        .label = QT_TRANSLATE_NOOP("Field", "Directory"),
                        .help = QT_TRANSLATE_NOOP("Field", "Inside the connection's folder.")};
const Field kFileName{.key = "/location/fileName",
                      .kind = FieldKind::StoreFile,
                      .label = QT_TRANSLATE_NOOP("Field", "File name"),
                      .help = QT_TRANSLATE_NOOP("Field", "Empty means the whole directory.")};

const Field kWildcardFolder{
    .key = "/storeSettings/wildcardFolderPath",
    .label = QT_TRANSLATE_NOOP("Field", "Wildcard folder path"),
    .help = QT_TRANSLATE_NOOP("Field", "Replaces the dataset's directory. * is any text, ? is at most one character."),
    .shownWhen = {&kPathType, "wildcard"}};
const Field kWildcardFile{.key = "/storeSettings/wildcardFileName",
                          .label = QT_TRANSLATE_NOOP("Field", "Wildcard file name"),
                          .help = QT_TRANSLATE_NOOP("Field", "Such as *.csv. Letter case counts."),
                          .shownWhen = {&kPathType, "wildcard"}};
const Field kFileFilter{
    .key = "/storeSettings/fileFilter", .shownWhen = {&kPathType, "wildcard"}, .support = Support::Unlisted};
const Field kFileList{
    .key = "/storeSettings/fileListPath",
    .kind = FieldKind::StoreFile,
    .label = QT_TRANSLATE_NOOP("Field", "Path to file list"),
    .help = QT_TRANSLATE_NOOP("Field", "A text file with one path a line, each relative to the dataset's directory."),
    .shownWhen = {&kPathType, "list"}};
const Field kPrefix{.key = "/storeSettings/prefix",
                    .label = QT_TRANSLATE_NOOP("Field", "Prefix"),
                    .help = QT_TRANSLATE_NOOP("Field", "Takes the files whose path in the container starts with this."),
                    .advanced = true};
const Field kRecursive{.key = "/storeSettings/recursive",
                       .kind = FieldKind::Boolean,
                       .label = QT_TRANSLATE_NOOP("Field", "Recursively"),
                       .help = QT_TRANSLATE_NOOP("Field", "Read the files of subfolders too."),
                       .fallback = "true"};
const Field kModifiedStart{.key = "/storeSettings/modifiedDatetimeStart",
                           .kind = FieldKind::Timestamp,
                           .label = QT_TRANSLATE_NOOP("Field", "Start time (UTC)"),
                           .help = QT_TRANSLATE_NOOP("Field", "Only files last modified at or after this time."),
                           .advanced = true};
const Field kModifiedEnd{.key = "/storeSettings/modifiedDatetimeEnd",
                         .kind = FieldKind::Timestamp,
                         .label = QT_TRANSLATE_NOOP("Field", "End time (UTC)"),
                         .help = QT_TRANSLATE_NOOP("Field", "Only files last modified before this time."),
                         .advanced = true};
const Field kDeleteAfterCopy{.key = "/storeSettings/deleteFilesAfterCompletion",
                             .kind = FieldKind::Boolean,
                             .label = QT_TRANSLATE_NOOP("Field", "Delete files after completion"),
                             .help = QT_TRANSLATE_NOOP("Field", "Each file is deleted once its copy is in place."),
                             .fallback = "false",
                             .advanced = true};

const Field kPartitionDiscovery{.key = "/storeSettings/enablePartitionDiscovery",
                                .kind = FieldKind::Boolean,
                                .label = QT_TRANSLATE_NOOP("Field", "Enable partition discovery"),
                                .help =
                                    QT_TRANSLATE_NOOP("Field", "Each folder such as year=2025 adds a column of text."),
                                .fallback = "false",
                                .advanced = true};
const Field kPartitionRoot{
    .key = "/storeSettings/partitionRootPath",
    .label = QT_TRANSLATE_NOOP("Field", "Partition root path"),
    .help = QT_TRANSLATE_NOOP("Field", "Only folders below it add columns. Empty means the folder that is read."),
    .advanced = true,
    .shownWhen = {&kPartitionDiscovery}};

const Field kSinkMetadata{
    .key = "/storeSettings/metadata",
    .kind = FieldKind::NamedValues,
    .label = QT_TRANSLATE_NOOP("Field", "Metadata"),
    .help = QT_TRANSLATE_NOOP("Field", "Set on each file. In a binary copy, $$LASTMODIFIED is the time of its source."),
    .choices = {{"$$LASTMODIFIED"}},
    .advanced = true};
const Field kCopyBehavior{.key = "/storeSettings/copyBehavior",
                          .kind = FieldKind::Choice,
                          .label = QT_TRANSLATE_NOOP("Field", "Copy behavior"),
                          .help = QT_TRANSLATE_NOOP("Field", "How source files become destination files."),
                          .fallback = "PreserveHierarchy",
                          .choices = {{"PreserveHierarchy", QT_TRANSLATE_NOOP("Field", "Preserve hierarchy")},
                                      {"FlattenHierarchy", QT_TRANSLATE_NOOP("Field", "Flatten hierarchy")},
                                      {"MergeFiles", QT_TRANSLATE_NOOP("Field", "Merge files")}}};
const Field kMaxRowsPerFile{.key = "/formatSettings/maxRowsPerFile",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Max rows per file"),
                            .help = QT_TRANSLATE_NOOP("Field", "Splits the output into numbered files."),
                            .minimum = 1,
                            .advanced = true};
const Field kFileNamePrefix{
    .key = "/formatSettings/fileNamePrefix",
    .label = QT_TRANSLATE_NOOP("Field", "File name prefix"),
    .help = QT_TRANSLATE_NOOP("Field", "With Max rows per file, names the files prefix_00000, prefix_00001…"),
    .advanced = true};

namespace {

/// Of two fields with one key, the first stays.
Fields withoutRepeats(const Fields& fields) {
    Fields kept;
    for (const Field* field : fields)
        if (std::ranges::none_of(kept, [&](const Field* earlier) { return qstrcmp(earlier->key, field->key) == 0; }))
            kept.push_back(field);
    return kept;
}

DatasetKind onFileStore(DatasetKind format, const StoreStyle& store) {
    const Fields common = Fields{&kStoreConnections, &kSideType} + fieldsIn(kSideMembers) + transferFields();
    Fields place{&kFolderPath, &kFileName};
    if (store.firstFolder == &kRelativeUrl)
        place.clear();
    if (store.firstFolder)
        place.insert(place.begin(), store.firstFolder);
    if (std::ranges::none_of(format.fields,
                             [](const Field* field) { return QByteArrayView(field->key).startsWith("/compression/"); }))
        format.fields.push_back(&kNoPacking);
    format.fields = place + format.fields + fieldsIn(kLocationMembers);
    Fields selection{&kPathType,   &kWildcardFolder, &kWildcardFile,
                     &kFileFilter, &kFileList,       store.hasPrefixes ? &kPrefix : &kUnlistedPrefix,
                     &kRecursive,  &kModifiedStart,  &kModifiedEnd};
    selection = selection + (format.tabular ? Fields{&kDeleteOnlyBinary, &kPartitionDiscovery, &kPartitionRoot}
                                            : Fields{&kDeleteAfterCopy} + fieldsIn(kNoPartitions));
    // An address names one file, so forms offer no way to choose among several.
    if (store.firstFolder == &kRelativeUrl)
        std::ranges::transform(selection, selection.begin(),
                               [](const Field* field) { return listedIf(false, *field); });
    format.sourceFields = withoutRepeats(selection + store.readFields + format.sourceFields + common +
                                         fieldsIn(kReadMembers) + archiveReadFields(!format.tabular));
    format.sinkFields = Fields{&kCopyBehavior, &kSliceKey} + format.sinkFields;
    if (format.tabular) {
        format.sourceFields.push_back(&kAdditionalColumns);
        format.sinkFields = format.sinkFields + Fields{&kMaxRowsPerFile, &kFileNamePrefix};
    }
    if (store.keepsAttributes)
        format.sinkFields.push_back(&kSinkMetadata);
    format.sinkFields = withoutRepeats(format.sinkFields + store.writeFields + common + fieldsIn(kWriteMembers));

    Json typeProperties{{"location", {{"type", store.location + "Location"}}}};
    typeProperties.update(format.newTypeProperties);
    format.newTypeProperties = typeProperties;
    format.newSource["storeSettings"] = {{"type", store.settings + "ReadSettings"}, {"recursive", true}};
    format.newSink["storeSettings"] = {{"type", store.settings + "WriteSettings"}};
    return format;
}

DatasetKind binaryKind() {
    return {.type = "Binary",
            .label = QCoreApplication::translate("Field", "Binary"),
            .shortLabel = QCoreApplication::translate("Field", "Binary"),
            .tabular = false,
            .fields = packingFields(),
            .newSource = {{"type", "BinarySource"}},
            .newSink = {{"type", "BinarySink"}}};
}

} // namespace

std::vector<DatasetKind> fileDatasetKinds(const StoreStyle& store) {
    std::vector<DatasetKind> kinds;
    for (const Format* format : formats())
        kinds.push_back(onFileStore(format->kind(), store));
    kinds.push_back(onFileStore(binaryKind(), store));
    return kinds;
}

const DatasetKind* kindCalled(const std::vector<DatasetKind>& kinds, const QString& datasetType) {
    for (const DatasetKind& kind : kinds)
        if (kind.type.compare(datasetType, Qt::CaseInsensitive) == 0)
            return &kind;
    return nullptr;
}

const Fields& transferFields() {
    static const Fields fields = fieldsIn(kTransferMembers);
    return fields;
}

} // namespace penstock
