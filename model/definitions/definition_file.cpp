#include "model/definitions/definition_file.h"

#include "model/definitions/content.h"
#include "model/definitions/fabric_item.h"
#include "model/definitions/loose_json.h"
#include "model/definitions/version1.h"
#include "model/support/tr.h"

#include <QDir>
#include <QStringDecoder>
#include <QStringEncoder>

namespace penstock {
namespace {

constexpr qint64 kLargestFile = 32 << 20;

SyntaxError errorAfter(const QString& before, const QString& cause) {
    return {static_cast<int>(before.count('\n')) + 1, static_cast<int>(before.size() - before.lastIndexOf('\n')),
            cause};
}

QString nameOfFile(const QString& file) {
    if (!isItemContent(file) || file == kItemContent)
        return QFileInfo(file).completeBaseName();
    const QString folder = file.section('/', -2, -2);
    return folder.endsWith(".DataPipeline", Qt::CaseInsensitive) ? folder.section('.', 0, -2) : folder;
}

} // namespace

QString folderOf(DocumentKind kind) {
    constexpr std::array kFolders{"pipeline",  "dataset", "linkedService", ".penstock/environments",
                                  "factory",   "trigger", "dataflow",      "integrationRuntime",
                                  "credential"};
    return kFolders[static_cast<std::size_t>(kind)];
}

DefinitionFile decodedFile(DocumentKind kind, const QString& file, const QByteArray& bytes) {
    DefinitionFile result{.kind = kind, .file = file, .bytes = bytes};
    const auto marked = QStringConverter::encodingForData(bytes);
    result.hasByteOrderMark = marked.has_value();
    result.encoding = marked.value_or(QStringConverter::Utf8);
    QStringDecoder decoder(result.encoding, QStringDecoder::Flag::Stateless);
    result.text = decoder(bytes);
    if (decoder.hasError())
        result.unreadable =
            errorAfter(result.text.section(QChar::ReplacementCharacter, 0, 0), Tr::tr("The file is not UTF-8 text."));
    return result;
}

DefinitionFile readDefinitionFile(const QString& root, DocumentKind kind, const QString& file) {
    DefinitionFile result{.kind = kind, .file = file};
    QFile source(QDir(root).filePath(file));
    if (!QFileInfo(source).isFile()) // Opening a pipe would never return.
        result.unreadable = {.cause = Tr::tr("There is no such file.")};
    else if (!source.open(QIODevice::ReadOnly))
        result.unreadable = {.cause = source.errorString() + '.'};
    else if (source.size() > kLargestFile)
        result.unreadable = {.cause = Tr::tr("The file is larger than %1 MB.").arg(kLargestFile >> 20)};
    else
        result = decodedFile(kind, file, source.readAll());
    if (isItemContent(file))
        result.companions = readCompanions(root, file);
    return result;
}

QByteArray encodedLike(const DefinitionFile& file, const QString& text) {
    return QStringEncoder(file.encoding,
                          file.hasByteOrderMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
}

Definition parseDefinition(DocumentKind kind, const QString& file, const QString& text) {
    Definition definition{.kind = kind, .name = nameOfFile(file), .file = file};
    auto parsed = parseLooseJson(text);
    Json json = parsed ? std::move(*parsed) : Json();
    if (!parsed)
        definition.syntaxError = errorAfter(text.left(parsed.error().offset), parsed.error().cause);
    else if (!json.is_object())
        definition.syntaxError = {.cause = Tr::tr("The file must hold one JSON object.")};
    if (isItemContent(file)) {
        definition.dialect = Dialect::Fabric;
        definition.id = textAt(json, "/objectId");
    } else if (kind != DocumentKind::Environment && looksLikeVersion1(json)) {
        definition.dialect = Dialect::Version1;
        json = withCamelCaseKeys(json);
    }
    if (const QString name = textAt(json, "/name"); !name.isEmpty() && kind != DocumentKind::Environment)
        definition.name = name;
    definition.json = std::make_shared<const Json>(definition.syntaxError ? Json() : std::move(json));
    return definition;
}

Definition parseDefinition(const DefinitionFile& file) {
    Definition definition = parseDefinition(file.kind, file.file, file.unreadable ? QString() : file.text);
    if (file.unreadable)
        definition.syntaxError = file.unreadable;
    if (file.isAmongVersion1)
        definition.dialect = Dialect::Version1;
    if (const QString name = itemName(file.companions); !name.isEmpty())
        definition.name = name;
    if (const QString id = itemId(file.companions); !id.isEmpty())
        definition.id = id;
    return definition;
}

std::expected<Snapshot, QString> loadSnapshot(const QString& folder) {
    return readWorkspace(folder).transform(&WorkspaceContent::snapshot);
}

} // namespace penstock
