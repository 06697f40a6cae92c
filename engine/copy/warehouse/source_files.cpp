#include "engine/copy/warehouse/source_files.h"

namespace penstock {
namespace {

std::optional<QString> statedText(const Json& object, const QString& pointer) {
    const Json& value = jsonAt(object, pointer);
    return isExpression(value) ? std::nullopt : scalarText(unwrapped(value));
}

bool isStatedAs(const Json& object, const QString& pointer, const char* text) {
    return statedText(object, pointer).value_or(QString()).compare(QLatin1StringView(text), Qt::CaseInsensitive) == 0;
}

bool hasContent(const Json& object, const QString& pointer) {
    const Json& value = jsonAt(object, pointer);
    return value.is_structured() ? !value.empty() : !textAt(object, pointer).isEmpty();
}

void readPlace(SourceFiles& files, const Json& dataset, const Json& store) {
    const auto either = [&](const char* wildcard, const char* name) {
        return hasContent(store, wildcard) ? textAt(store, wildcard) : textAt(dataset, name);
    };
    const QString file = either("/wildcardFileName", "/location/fileName");
    // A legacy dataset has its container at the start of its folder.
    QStringList names = QStringList{textAt(dataset, "/location/container"), textAt(dataset, "/location/fileSystem"),
                                    either("/wildcardFolderPath", "/location/folderPath"), file}
                            .join('/')
                            .split('/', Qt::SkipEmptyParts);
    files.container = names.value(0);
    files.path = names.mid(1).join('/');
    files.isFolder = !hasContent(dataset, "/location/fileName") || hasContent(store, "/wildcardFileName");
}

} // namespace

SourceFiles sourceFilesOf(const Endpoint& source) {
    const Json& dataset = source.dataset.json();
    const Json& activity = source.activity.json();
    const Json& store = jsonAt(activity, "/storeSettings");
    // Respelling a legacy dataset fills in its defaults, which must not count as stated.
    const Json& format = source.legacy ? jsonAt(source.legacy->json(), "/format") : dataset;
    const QString compression = statedText(dataset, "/compressionCodec")
                                    .or_else([&] { return statedText(dataset, "/compression/type"); })
                                    .value_or("none")
                                    .toLower();
    SourceFiles files{.storage = declaredStorageOf(source.connection, textAt(dataset, "/location/type")),
                      .format = source.kind->type,
                      .compression = compression == "none" ? QString() : compression,
                      .columnDelimiter = statedText(dataset, "/columnDelimiter"),
                      .rowDelimiter = statedText(format, "/rowDelimiter"),
                      .quote = statedText(format, "/quoteChar"),
                      .escape = statedText(format, "/escapeChar"),
                      .nullValue = statedText(format, "/nullValue"),
                      .encoding = statedText(format, "/encodingName"),
                      .treatsEmptyAsNull = source.legacy ? !isStatedAs(dataset, "/treatEmptyAsNull", "false")
                                                         : textAt(dataset, "/nullValue").isEmpty(),
                      .hasHeader = isStatedAs(dataset, "/firstRowAsHeader", "true"),
                      .skipsLines = statedText(activity, "/formatSettings/skipLineCount").value_or("0") != "0",
                      .isRecursive = !isStatedAs(store, "/recursive", "false"),
                      .filtersByTime =
                          hasContent(store, "/modifiedDatetimeStart") || hasContent(store, "/modifiedDatetimeEnd"),
                      .hasPrefix = hasContent(store, "/prefix"),
                      .hasFileList = hasContent(store, "/fileListPath"),
                      .discoversPartitions = isStatedAs(store, "/enablePartitionDiscovery", "true"),
                      .addsColumns = hasContent(activity, "/additionalColumns")};
    readPlace(files, dataset, store);
    return files;
}

} // namespace penstock
