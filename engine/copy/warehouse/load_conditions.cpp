#include "engine/copy/warehouse/load_conditions.h"

#include "model/support/tr.h"

namespace penstock {
namespace {

class Conditions {
public:
    void require(bool isMet, const QString& otherwise) {
        if (!isMet)
            unmet << otherwise;
    }

    void requireAbsent(bool isStated, const QString& setting) {
        require(!isStated, Tr::tr("%1 must not be set.").arg(setting));
    }

    void requireAmong(const std::optional<QString>& stated, const QStringList& allowed, const QString& otherwise) {
        require(!stated || allowed.contains(*stated, Qt::CaseInsensitive), otherwise);
    }

    QStringList unmet;
};

bool copyCommandTakesLogin(const SourceFiles& files, bool isSynapse) {
    const bool isBlob = files.storage.kind == StorageKind::Blob;
    switch (files.storage.login) {
    case StorageLogin::Anonymous:
        return isBlob;
    case StorageLogin::ServicePrincipal:
    case StorageLogin::ManagedIdentity:
        return isSynapse && (!isBlob || files.isText());
    default:
        return true;
    }
}

void checkCopyCommandText(const SourceFiles& files, Conditions& conditions) {
    conditions.requireAmong(files.rowDelimiter, {"\r", "\n", "\r\n"},
                            Tr::tr("The Row delimiter must be \\r, \\n or \\r\\n."));
    conditions.requireAmong(files.nullValue, {""}, Tr::tr("The Null value must be the default or empty."));
    conditions.requireAmong(files.encoding, {"UTF-8", "UTF-8 without BOM", "UTF-16"},
                            Tr::tr("The Encoding must be UTF-8 or UTF-16."));
    conditions.require(!files.skipsLines, Tr::tr("The Skip line count must be 0."));
    conditions.requireAmong(files.compression, {"", "gzip"}, Tr::tr("The compression must be none or gzip."));
}

void checkPolyBaseText(const SourceFiles& files, Conditions& conditions) {
    conditions.require(files.rowDelimiter == "\n", Tr::tr("rowDelimiter must be \\n."));
    conditions.require(files.nullValue == "" || files.treatsEmptyAsNull,
                       Tr::tr("nullValue must be empty, or treatEmptyAsNull true."));
    conditions.requireAmong(files.encoding, {"UTF-8", "UTF-8 without BOM"}, Tr::tr("encodingName must be utf-8."));
    conditions.requireAbsent(!files.escape.value_or(QString()).isEmpty(), "escapeChar");
    conditions.requireAbsent(!files.quote.value_or(QString()).isEmpty(), "quoteChar");
    conditions.requireAbsent(files.hasHeader, "firstRowAsHeader");
    conditions.requireAbsent(files.skipsLines, Tr::tr("skipLineCount or skipHeaderLineCount"));
    conditions.requireAmong(files.compression, {"", "gzip", "deflate"},
                            Tr::tr("The compression must be none, GZip or Deflate."));
}

} // namespace

QStringList unmetByCopyCommand(const SourceFiles& files, bool isSynapse) {
    const StorageKind store = files.storage.kind;
    if (store != StorageKind::Blob && store != StorageKind::DataLakeGen2)
        return {Tr::tr("The source must be Azure Blob Storage or Data Lake Storage Gen2, and is %1.")
                    .arg(files.storage.type)};
    Conditions conditions;
    conditions.require(copyCommandTakesLogin(files, isSynapse),
                       Tr::tr("The source's authentication must be an account key or a shared access signature, or "
                              "anonymous for Blob Storage."));
    if (files.isText())
        checkCopyCommandText(files, conditions);
    else if (files.format == "Parquet")
        conditions.requireAmong(files.compression, {"", "snappy", "gzip"},
                                Tr::tr("The compression must be none, snappy or gzip."));
    else
        conditions.require(isSynapse && files.format == "Orc",
                           Tr::tr("The format must be delimited text or Parquet, and is %1.").arg(files.format));
    conditions.require(!files.isFolder || files.isRecursive, Tr::tr("A folder must be read Recursively."));
    conditions.requireAbsent(files.filtersByTime, Tr::tr("Filter by last modified"));
    conditions.requireAbsent(files.hasPrefix, Tr::tr("Prefix"));
    conditions.requireAbsent(files.hasFileList, Tr::tr("A list of files"));
    conditions.requireAbsent(files.discoversPartitions, Tr::tr("Enable partition discovery"));
    conditions.requireAbsent(files.addsColumns, Tr::tr("Additional columns"));
    return conditions.unmet;
}

QStringList unmetByPolyBase(const SourceFiles& files, bool hasSliceIdentifier, bool hasMappings) {
    const DeclaredStorage& storage = files.storage;
    // Gen2 came after Microsoft's page on version 1, and version 2 takes it.
    if (storage.kind == StorageKind::Other)
        return {Tr::tr("The source must be Azure Blob Storage or Data Lake Store, and is %1.").arg(storage.type)};
    Conditions conditions;
    conditions.require(storage.kind != StorageKind::DataLakeGen1 || storage.login == StorageLogin::ServicePrincipal,
                       Tr::tr("Data Lake Store must use service principal authentication."));
    if (files.isText())
        checkPolyBaseText(files, conditions);
    else
        conditions.require(files.format == "Parquet" || files.format == "Orc",
                           Tr::tr("The format must be text, Parquet or ORC, and is %1.").arg(files.format));
    conditions.requireAbsent(hasSliceIdentifier, "sliceIdentifierColumnName");
    conditions.requireAbsent(hasMappings, Tr::tr("A column mapping"));
    conditions.requireAbsent(files.addsColumns, Tr::tr("Additional columns"));
    return conditions.unmet;
}

QString maxColumnWarning(const QString& column, const QString& physicalType) {
    if (!QString(physicalType).remove(' ').contains("(max)", Qt::CaseInsensitive))
        return {};
    return Tr::tr("Data Factory's PolyBase cannot load the column %1, whose type is %2. Penstock loads it.")
        .arg(column, physicalType);
}

} // namespace penstock
