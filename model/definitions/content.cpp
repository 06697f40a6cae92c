#include "model/definitions/content.h"

#include "model/definitions/fabric_item.h"
#include "model/support/tr.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace penstock {
namespace {

/// A workspace may also hold any amount of data, so a search outside the usual folders is bounded.
constexpr qsizetype kMostFoldersSearched = 5000;
constexpr qsizetype kMostLooseFiles = 2000;
constexpr qint64 kLooseFileHead = 4096;

std::optional<DocumentKind> kindByContent(const Definition& definition, std::optional<DocumentKind> folderKind) {
    const Json& properties = jsonAt(*definition.json, "/properties");
    const QString type = textAt(properties, "/type");
    if (properties.contains("activities"))
        return DocumentKind::Pipeline;
    if (type.endsWith("Trigger"))
        return DocumentKind::Trigger;
    if (type.endsWith("DataFlow") || type == "Flowlet")
        return DocumentKind::DataFlow;
    if (properties.contains("availability") || jsonAt(properties, "/linkedServiceName").is_object())
        return DocumentKind::Dataset;
    if (!folderKind && !type.isEmpty() && definition.json->contains("name"))
        return DocumentKind::Connection;
    return folderKind;
}

class ContentReader {
public:
    ContentReader(const QDir& root, const std::vector<LoadedFile>& known) : root_(root) {
        content_.root = root.path();
        for (const LoadedFile& loaded : known)
            known_.insert(loaded.file.file, &loaded);
    }

    WorkspaceContent read() {
        QStringList others;
        for (const QString& folder : foldersIn(".")) {
            if (const auto kind = kindOfFolder(folder))
                readKindFolder(folder, *kind);
            else
                others << folder;
        }
        if (!holds(Dialect::DataFactory))
            searchElsewhere(others);
        if (holds(Dialect::Version1) && !holds(Dialect::DataFactory))
            for (auto& [file, definition] : content_.files) {
                file.isAmongVersion1 = file.kind == DocumentKind::Connection;
                if (file.isAmongVersion1)
                    definition.dialect = Dialect::Version1;
            }
        const QString environments = folderOf(DocumentKind::Environment);
        content_.sources << QFileInfo(environments).path() << environments;
        for (const QString& file : jsonFilesIn(environments))
            keep(load(file, DocumentKind::Environment));
        std::ranges::sort(content_.files, {}, [](const LoadedFile& loaded) { return loaded.file.file; });
        return std::move(content_);
    }

private:
    QStringList entriesIn(const QString& folder, const QStringList& patterns, QDir::Filters filters) const {
        QStringList entries = QDir(root_.filePath(folder)).entryList(patterns, filters, QDir::Name);
        if (folder != ".")
            for (QString& entry : entries)
                entry.prepend(folder + '/');
        return entries;
    }

    /// Links are followed at the top only, where they cannot form a circle.
    QStringList foldersIn(const QString& folder) {
        content_.sources << folder;
        const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
        return entriesIn(folder, {}, folder == "." ? folders : folders | QDir::NoSymLinks);
    }

    QStringList jsonFilesIn(const QString& folder) const { return entriesIn(folder, {"*.json"}, QDir::Files); }

    bool holds(Dialect dialect) const {
        return std::ranges::any_of(content_.files, [&](const LoadedFile& loaded) {
            return loaded.definition.dialect == dialect && !loaded.definition.syntaxError &&
                   loaded.file.kind == DocumentKind::Pipeline;
        });
    }

    LoadedFile load(const QString& path, DocumentKind kind) const {
        DefinitionFile file = readDefinitionFile(content_.root, kind, path);
        const LoadedFile* known = known_.value(path);
        const bool isKnown = known && !file.unreadable && known->file.bytes == file.bytes &&
                             known->file.companions == file.companions && !known->file.isAmongVersion1;
        Definition definition = isKnown ? known->definition : parseDefinition(file);
        return {std::move(file), std::move(definition)};
    }

    void keep(LoadedFile loaded, std::optional<DocumentKind> kind = {}) {
        loaded.definition.kind = loaded.file.kind = kind.value_or(loaded.file.kind);
        content_.sources << loaded.file.file;
        for (const QString& name : loaded.file.companions.keys())
            content_.sources << companionFile(loaded.file.file, name);
        content_.files.push_back(std::move(loaded));
    }

    /// Whether the folder is one of Fabric's items that Penstock reads.
    bool readItem(const QString& folder) {
        if (const QString file = QDir::cleanPath(folder + '/' + kItemContent); root_.exists(file)) {
            content_.sources << folder;
            keep(load(file, DocumentKind::Pipeline));
            return true;
        }
        if (!folder.endsWith(".VariableLibrary", Qt::CaseInsensitive))
            return false;
        const QString file = folder + "/variables.json";
        content_.sources << folder << file;
        const QString name = itemName(readCompanions(content_.root, folder + '/' + kItemContent));
        Json& library =
            content_.libraries[(name.isEmpty() ? QFileInfo(folder).completeBaseName() : name).toStdString()];
        const Definition variables = load(file, DocumentKind::Factory).definition;
        for (const Json& variable : jsonAt(*variables.json, "/variables"))
            library[textAt(variable, "/name").toStdString()] = jsonAt(variable, "/value");
        return true;
    }

    void readKindFolder(const QString& folder, DocumentKind kind) {
        if (readItem(folder))
            return;
        for (const QString& file : jsonFilesIn(folder)) {
            LoadedFile loaded = load(file, kind);
            const auto actual = kindByContent(loaded.definition, kind);
            keep(std::move(loaded), actual);
        }
        for (const QString& inner : foldersIn(folder))
            readKindFolder(inner, kind);
    }

    /// Fabric's items and version 1 files may be anywhere.
    void searchElsewhere(QStringList folders) {
        QStringList plain = readItem(".") ? QStringList() : QStringList(".");
        for (qsizetype next = 0; next < std::min(folders.size(), kMostFoldersSearched); ++next) {
            if (const QString folder = folders[next]; !folder.endsWith("node_modules") && !readItem(folder)) {
                plain << folder;
                folders << foldersIn(folder);
            }
        }
        if (!holds(Dialect::Fabric))
            readVersion1Files(plain);
    }

    bool startsLikeDefinition(const QString& path) const {
        QFile file(root_.filePath(path));
        return file.open(QIODevice::ReadOnly) &&
               decodedFile({}, path, file.read(kLooseFileHead)).text.contains("\"properties\"", Qt::CaseInsensitive);
    }

    void readVersion1Files(const QStringList& folders) {
        QStringList paths;
        for (const QString& folder : folders)
            if (paths.size() < kMostLooseFiles)
                paths << jsonFilesIn(folder);
        std::vector<LoadedFile> connections;
        for (const QString& path : paths.mid(0, kMostLooseFiles)) {
            if (!startsLikeDefinition(path))
                continue;
            LoadedFile loaded = load(path, DocumentKind::Connection);
            const auto kind = kindByContent(loaded.definition, {});
            if (kind == DocumentKind::Connection)
                connections.push_back(std::move(loaded));
            else if (kind && loaded.definition.dialect == Dialect::Version1)
                keep(std::move(loaded), kind);
        }
        if (holds(Dialect::Version1))
            for (LoadedFile& loaded : connections)
                keep(std::move(loaded));
    }

    QDir root_;
    QHash<QString, const LoadedFile*> known_;
    WorkspaceContent content_;
};

} // namespace

Snapshot WorkspaceContent::snapshot() const {
    Snapshot snapshot{.root = root, .libraries = libraries};
    for (const LoadedFile& loaded : files)
        snapshot.definitions.push_back(loaded.definition);
    snapshot.buildIndex();
    return snapshot;
}

std::expected<WorkspaceContent, QString> readWorkspace(const QString& folder, const std::vector<LoadedFile>& known) {
    const QDir root(QFileInfo(folder).canonicalFilePath());
    if (!QFileInfo(folder).isDir() || !root.isReadable())
        return std::unexpected(Tr::tr("%1 is not a folder that can be read.").arg(folder));
    return ContentReader(root, known).read();
}

std::optional<DocumentKind> kindOfFolder(const QString& name) {
    const QString lower = name.toLower().replace("factories", "factory");
    const QString singular = lower.endsWith('s') ? lower.chopped(1) : lower;
    for (int number = 0; number <= static_cast<int>(DocumentKind::Credential); ++number)
        if (const auto kind = static_cast<DocumentKind>(number); folderOf(kind).toLower() == singular)
            return kind;
    return std::nullopt;
}

QString fileStemOf(QString name) {
    static const QRegularExpression unsafe(R"(^\.|[/\\\x00-\x1f])");
    return name.replace(unsafe, "_");
}

} // namespace penstock
