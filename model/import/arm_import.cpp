#include "model/import/arm_import.h"

#include "model/definitions/fabric_item.h"
#include "model/definitions/links.h"
#include "model/fields/names.h"
#include "model/import/arm_evaluator.h"
#include "model/import/resource_types.h"
#include "model/support/tr.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

namespace penstock {
namespace {

using Use = ArmEvaluator::Use;

bool namesSomething(const QString& member) {
    return member == "referenceName" || member == "connection" || member == "artifactId" || member == "pipelineId";
}

/// Gallery templates declare some parameters as text that stand for a whole object.
Json asObjectIfMeant(const QString& member, Json value) {
    static const QStringList objects{"typeProperties", "parameters", "source", "sink", "location", "storeSettings"};
    if (value.is_string() && objects.contains(member))
        if (auto parsed = parseJson(value.get<QString>()); parsed && parsed->is_object())
            return *std::move(parsed);
    return value;
}

class Importer {
public:
    explicit Importer(const ArmTemplate& source) : source_(source), evaluator_(source) {}

    std::expected<ImportedWorkspace, QString> import() {
        const QString file = QFileInfo(source_.path).fileName();
        try {
            collect(jsonAt(source_.json, "/resources"), "/resources", true);
            chooseVault();
            for (const Resource& resource : resources_)
                add(resource);
        } catch (const TemplateError& error) {
            return std::unexpected(Tr::tr("%1, at %2: %3").arg(file, place_, error.message));
        }
        addFactory();
        if (usesVault_ && isVaultNew_)
            addFile(DocumentKind::Connection, vault_, {{"type", "AzureKeyVault"}, {"typeProperties", Json::object()}});
        if (result_.files.empty())
            return std::unexpected(Tr::tr("%1 defines nothing of Data Factory, Synapse or Fabric.").arg(file));
        result_.notes.removeDuplicates();
        return std::move(result_);
    }

private:
    struct Resource {
        DocumentKind kind;
        QString name;
        /// In lower case.
        QString type;
        const Json* json;
        QString pointer;
        bool isFabric;
    };

    void collect(const Json& list, const QString& listPointer, bool isTop) {
        if (!list.is_structured())
            return;
        for (const auto& [key, json] : list.items()) {
            const QString pointer = place_ = childPointer(listPointer, QString::fromStdString(key));
            if (evaluator_.evaluate(jsonAt(json, "/condition"), Use::Value).json == false)
                continue;
            const QString type = textAt(json, "/type").toLower();
            const QString path = textAt(evaluator_.evaluate(jsonAt(json, "/name"), Use::Name).json, {});
            const bool isFabric = isTop && type == kFabricResourceType;
            const bool isGlobals = type.endsWith("globalparameters");
            const QString name = isFabric ? path : isGlobals ? path.section('/', 0, 0) : path.section('/', -1);
            const bool isOurs = !type.contains('/') || type.startsWith("microsoft.datafactory/factories") ||
                                type.startsWith("microsoft.synapse/workspaces/");
            const auto kind = isGlobals ? DocumentKind::Factory : kindOfFolder(type.section('/', -1));
            if (!kind || !isOurs)
                result_.notes
                    << Tr::tr("%1 is left out: Penstock has no use for the type %2.").arg(name, textAt(json, "/type"));
            else if (json.contains("copy"))
                throw TemplateError{Tr::tr("Penstock does not expand a copy loop of resources.")};
            else if (name.isEmpty())
                throw TemplateError{Tr::tr("The resource has no name that can be worked out outside Azure.")};
            else
                resources_.push_back({*kind, name, type, &json, pointer, isFabric});
            if (isOurs)
                collect(jsonAt(json, "/resources"), pointer + "/resources", false);
        }
    }

    void chooseVault() {
        QStringList connections;
        for (const Resource& resource : resources_) {
            if (resource.kind == DocumentKind::Connection)
                connections << resource.name;
            if (vault_.isEmpty() && textAt(*resource.json, "/properties/type") == "AzureKeyVault")
                vault_ = resource.name;
        }
        isVaultNew_ = vault_.isEmpty();
        if (isVaultNew_)
            vault_ = numberedName("KeyVault",
                                  [&](const QString& name) { return connections.contains(name, Qt::CaseInsensitive); });
    }

    Json secretReference(const ArmValue& value, const QString& owner, const QString& member) {
        const QString name = value.isWholeSecret ? value.secret : asSecretName(owner + '-' + member);
        result_.notes
            << (value.isWholeSecret
                    ? Tr::tr("%1: %2 now comes from the secret %3.").arg(owner, member, name)
                    : Tr::tr("%1: %2 is made from the secret %3, so the whole of it now comes from the secret %4.")
                          .arg(owner, member, value.secret, name));
        usesVault_ = true;
        return {{"type", "AzureKeyVaultSecret"},
                {"store", referenceTo(DocumentKind::Connection, vault_)},
                {"secretName", name}};
    }

    std::optional<Json> resolvedText(const Json& text, const QString& owner, const QString& member) {
        ArmValue value = evaluator_.evaluate(text, namesSomething(member) ? Use::Name : Use::Value);
        if (!value.secret.isEmpty())
            return secretReference(value, owner, member);
        if (value.lack.isEmpty())
            return asObjectIfMeant(member, std::move(value.json));
        result_.notes << Tr::tr("%1: %2 is left out, because %3.").arg(owner, member, value.lack);
        return std::nullopt;
    }

    /// Nothing if it has no value.
    std::optional<Json> resolved(const Json& json, const QString& pointer, const QString& owner,
                                 const QString& member) {
        place_ = pointer;
        if (!json.is_structured())
            return isBracketed(json) ? resolvedText(json, owner, member) : std::make_optional(json);
        const bool isSecure = textAt(json, "/type") == "SecureString";
        Json result(json.type());
        for (const auto& [spelled, inner] : json.items()) {
            const QString key = QString::fromStdString(spelled);
            auto value = resolved(inner, childPointer(pointer, key), owner, json.is_array() || isSecure ? member : key);
            if (value && isSecure && spelled == "value" && textAt(*value, "/type") == "AzureKeyVaultSecret")
                return value;
            if (value && json.is_array())
                result.push_back(*std::move(value));
            else if (value)
                result[spelled] = *std::move(value);
        }
        return result;
    }

    void add(const Resource& resource) {
        Json properties = resolved(jsonAt(*resource.json, "/properties"), resource.pointer + "/properties",
                                   resource.name, "properties")
                              .value_or(Json());
        if (properties.is_null())
            properties = Json::object();
        if (!properties.is_object())
            throw TemplateError{Tr::tr("The properties of %1 must be an object.").arg(resource.name)};
        if (resource.json->contains("description") && !properties.contains("description"))
            properties["description"] = jsonAt(*resource.json, "/description");
        if (resource.kind == DocumentKind::Factory) {
            const bool isFactory = resource.type.endsWith("factories");
            if (isFactory || factoryName_.isEmpty())
                factoryName_ = resource.name;
            factory_.merge_patch(isFactory ? properties : Json{{"globalParameters", properties}});
        } else if (resource.isFabric) {
            addItem(resource.name, properties, textAt(*resource.json, kResourceIdPointer));
        } else {
            addFile(resource.kind, resource.name, properties);
        }
    }

    QString freeFile(const QString& start, const QString& name, const QString& ending) {
        const auto isTaken = [&](const QString& stem) { return taken_.contains((start + stem).toCaseFolded()); };
        const QString file = start + numberedName(fileStemOf(name), isTaken);
        taken_.insert(file.toCaseFolded());
        return file + ending;
    }

    void addFile(DocumentKind kind, const QString& name, const Json& properties) {
        const Json json{{"name", name}, {"properties", properties}};
        result_.files.push_back(decodedFile(kind, freeFile(folderOf(kind) + '/', name, ".json"),
                                            QByteArray::fromStdString(json.dump(1, '\t')) + '\n'));
    }

    void addItem(const QString& name, const Json& properties, const QString& id) {
        result_.files.push_back(decodedFile(DocumentKind::Pipeline, freeFile({}, name, kItemEnding),
                                            jsonText({{"properties", properties}}, 2).toUtf8() + '\n'));
        result_.files.back().companions = newItemCompanions(name, id);
    }

    void addFactory() {
        if (!factoryName_.isEmpty())
            addFile(DocumentKind::Factory, factoryName_, factory_);
    }

    const ArmTemplate& source_;
    ArmEvaluator evaluator_;
    std::vector<Resource> resources_;
    /// What is being evaluated, for errors.
    QString place_;
    QString vault_;
    bool isVaultNew_ = false;
    bool usesVault_ = false;
    QString factoryName_;
    Json factory_ = Json::object();
    QSet<QString> taken_;
    ImportedWorkspace result_;
};

bool writeNewFile(const QDir& root, const QString& name, const QByteArray& bytes) {
    QFile file(root.filePath(name));
    return root.mkpath(QFileInfo(name).path()) && file.open(QIODevice::NewOnly) && file.write(bytes) == bytes.size() &&
           file.flush();
}

} // namespace

std::expected<ImportedWorkspace, QString> importArmTemplate(const ArmTemplate& source) {
    return Importer(source).import();
}

QString defaultTextOf(const ArmTemplate& source, const TemplateParameter& parameter) {
    try {
        const Json value = parameter.value
                               ? *parameter.value
                               : ArmEvaluator(source).evaluate(parameter.fallback.value_or(Json()), Use::Value).json;
        return value.is_null() ? QString() : scalarText(value).value_or(jsonText(value));
    } catch (const TemplateError&) {
        return {}; // The import reports it, with its place.
    }
}

QString newFolderProblem(const QString& folder) {
    const QDir::Filters anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (QFileInfo::exists(folder) && !(QFileInfo(folder).isDir() && QDir(folder).isEmpty(anything)))
        return Tr::tr("%1 exists and is not an empty folder. Choose a new one.").arg(folder);
    return {};
}

std::expected<void, QString> writeWorkspace(const ImportedWorkspace& workspace, const QString& folder) {
    if (const QString problem = newFolderProblem(folder); !problem.isEmpty())
        return std::unexpected(problem);
    const QDir target(folder);
    const auto refusal =
        std::unexpected(Tr::tr("%1 could not be written. Choose a place that you can write to.").arg(folder));
    if (!target.mkpath("."))
        return refusal;
    const QTemporaryDir staging(target.filePath(".importing-XXXXXX"));
    if (!staging.isValid())
        return refusal;
    const QDir staged(staging.path());
    for (const DefinitionFile& file : workspace.files) {
        bool isWritten = writeNewFile(staged, file.file, file.bytes);
        for (const auto& [name, bytes] : file.companions.asKeyValueRange())
            isWritten = isWritten && writeNewFile(staged, companionFile(file.file, name), bytes);
        if (!isWritten)
            return std::unexpected(Tr::tr("%1 could not be written in %2.").arg(file.file, folder));
    }
    for (const QString& entry : staged.entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot))
        if (!QDir().rename(staged.filePath(entry), target.filePath(entry)))
            return refusal;
    return {};
}

bool holdsDefinitions(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.definitions,
                               [](const Definition& one) { return one.kind != DocumentKind::Environment; });
}

std::expected<WorkspaceContent, QString> readWorkspaceOrTemplate(const QString& path, QStringList& notes) {
    const bool isFile = QFileInfo(path).isFile();
    auto content = readWorkspace(isFile ? QFileInfo(path).absolutePath() : path);
    if (!content || (!isFile && holdsDefinitions(content->snapshot())))
        return content;
    const QString source = isFile ? path : findArmTemplate(path);
    if (source.isEmpty())
        return content;
    const auto imported = readArmTemplate(source).and_then(importArmTemplate);
    if (!imported)
        return std::unexpected(imported.error());
    notes << Tr::tr("%1 is an ARM template, read with its default values. The files named below are those that "
                    "penstock import would write.")
                 .arg(QFileInfo(source).fileName())
          << imported->notes;
    std::erase_if(content->files,
                  [](const LoadedFile& loaded) { return loaded.file.kind != DocumentKind::Environment; });
    for (const DefinitionFile& file : imported->files)
        content->files.push_back({file, parseDefinition(file)});
    return content;
}

} // namespace penstock
