#include "model/import/arm_export.h"

#include "model/definitions/links.h"
#include "model/fields/names.h"
#include "model/import/arm_evaluator.h"
#include "model/import/resource_types.h"
#include "model/support/tr.h"
#include "model/validation/unique_name.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>

namespace penstock {
namespace {

const QString kFactoryType = "Microsoft.DataFactory/factories";
constexpr std::size_t kMostResourcesInAzure = 800;
constexpr qsizetype kLargestTemplateInAzure = 4 << 20;

QString armLiteral(QString text) {
    return '\'' + text.replace("'", "''") + '\'';
}

bool isPlainSecret(const QString& member, const Json& value, bool isInConnection) {
    static const QRegularExpression secretMember(
        "(password|pwd|accountKey|AccessKey|PrincipalKey|functionKey|secret|token)$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression secretPart(R"((password|pwd|key|signature|[?&]sig)\s*=\s*[^@;\s])",
                                               QRegularExpression::CaseInsensitiveOption);
    const bool isWrapped = textAt(value, "/type") == "SecureString";
    const QString text = textAt(value, isWrapped ? "/value" : "");
    if (text.isEmpty() || text.startsWith('@'))
        return false;
    return isWrapped || (isInConnection && (member.contains(secretMember) || text.contains(secretPart)));
}

QString exportProblem(const Snapshot& snapshot, const Definition& definition) {
    if (const auto& error = definition.syntaxError)
        return Tr::tr("%1, line %2, column %3: %4")
            .arg(definition.file, QString::number(error->line), QString::number(error->column), error->cause);
    if (definition.dialect == Dialect::Version1)
        return Tr::tr("%1 is a version 1 definition, which a template of version 2 cannot hold.").arg(definition.file);
    if (definition.kind != DocumentKind::Factory && !jsonAt(*definition.json, "/properties").is_object())
        return Tr::tr("%1 needs its settings in an object called properties.").arg(definition.file);
    const Problems clashes = checkUniqueName(snapshot, definition.kind, definition.name);
    return clashes.empty() ? QString() : clashes.front().message;
}

class Exporter {
public:
    explicit Exporter(const Snapshot& snapshot) : snapshot_(snapshot) {}

    Json exported() {
        QString factoryName = QFileInfo(snapshot_.root).fileName();
        bool hasFactory = false;
        for (const Definition& definition : snapshot_.definitions) {
            if (definition.kind == DocumentKind::Factory && std::exchange(hasFactory, true)) {
                notes << Tr::tr("%1 is left out: a template is for one factory.").arg(definition.file);
            } else if (definition.kind == DocumentKind::Factory) {
                factoryName = definition.name;
                addGlobalParameters(definition);
            } else if (definition.kind != DocumentKind::Environment) {
                add(definition);
            }
        }
        Json variables = Json::object();
        if (std::ranges::any_of(resources_, [](const Json& one) { return one["type"] != Json(kFabricResourceType); })) {
            parameters_["factoryName"] = {{"type", "string"}, {"defaultValue", escaped(factoryName)}};
            variables["factoryId"] = "[concat(" + armLiteral(kFactoryType + '/') + ", parameters('factoryName'))]";
        }
        return {{"$schema", "http://schema.management.azure.com/schemas/2015-01-01/deploymentTemplate.json#"},
                {"contentVersion", "1.0.0.0"},
                {"parameters", parameters_},
                {"variables", variables},
                {"resources", resources_}};
    }

    QStringList notes;

private:
    static Json escaped(const Json& value) { return isBracketed(value) ? Json('[' + value.get<std::string>()) : value; }

    QString secureParameter(const Definition& owner, const QString& member) {
        const QString name = numberedName(asName(owner.name) + '_' + asName(member),
                                          [&](const QString& one) { return parameters_.contains(one.toStdString()); });
        parameters_[name.toStdString()] = {{"type", "secureString"}};
        notes << Tr::tr("%1: %2 holds a secret, so it is now the secure parameter %3.").arg(owner.name, member, name);
        return "[parameters(" + armLiteral(name) + ")]";
    }

    Json prepared(Json json, const Definition& owner, const QString& member = {}) {
        if (isPlainSecret(member, json, owner.kind == DocumentKind::Connection)) {
            (json.is_object() ? json["value"] : json) = secureParameter(owner, member);
            return json;
        }
        if (!json.is_structured())
            return escaped(json);
        for (const auto& entry : json.items())
            entry.value() = prepared(std::move(entry.value()), owner, QString::fromStdString(entry.key()));
        return json;
    }

    Json& addResource(const Definition& owner, const QString& type, const QString& name, const Json& properties) {
        const bool isFabric = owner.dialect == Dialect::Fabric;
        resources_.push_back(
            {{"name",
              isFabric ? escaped(name) : Json("[concat(parameters('factoryName'), " + armLiteral('/' + name) + ")]")},
             {"type", isFabric ? kFabricResourceType : kFactoryType + '/' + type},
             {"apiVersion", "2018-06-01"},
             {"properties", prepared(properties, owner)},
             {"dependsOn", Json::array()}});
        return resources_.back();
    }

    void addGlobalParameters(const Definition& factory) {
        if (const Json& globals = jsonAt(*factory.json, "/properties/globalParameters"); !globals.empty())
            addResource(factory, "globalparameters", "default", globals);
    }

    /// After what it depends on. Azure refuses a circle, so a call back to a pipeline that is under way is not listed.
    void add(const Definition& first) {
        struct Step {
            const Definition* definition;
            std::vector<Link> links;
            QStringList dependencies;
        };
        std::vector<Step> path;
        const auto enter = [&](const Definition* definition) {
            started_.insert(definition);
            path.push_back({definition, linksIn(*definition->json)});
        };
        if (!started_.contains(&first))
            enter(&first);
        while (!path.empty()) {
            Step& step = path.back();
            if (step.links.empty()) {
                finish(*step.definition, step.dependencies);
                path.pop_back();
                continue;
            }
            const Definition* target = snapshot_.find(step.links.back().kind, step.links.back().name);
            if (target && !started_.contains(target)) {
                enter(target);
                continue;
            }
            if (finished_.contains(target))
                step.dependencies.prepend(dependencyOn(*target));
            step.links.pop_back();
        }
    }

    static QString dependencyOn(const Definition& target) {
        if (target.dialect == Dialect::Fabric)
            return escaped(target.name).get<QString>();
        return "[concat(variables('factoryId'), " + armLiteral('/' + resourceTypeOf(target.kind) + '/' + target.name) +
               ")]";
    }

    void finish(const Definition& definition, QStringList dependencies) {
        dependencies.removeDuplicates();
        Json& resource = addResource(definition, resourceTypeOf(definition.kind), definition.name,
                                     jsonAt(*definition.json, "/properties"));
        for (const QString& dependency : dependencies)
            resource["dependsOn"].push_back(dependency);
        if (!definition.id.isEmpty())
            resource[Json::json_pointer(kResourceIdPointer.toStdString())] = definition.id;
        finished_.insert(&definition);
    }

    const Snapshot& snapshot_;
    Json parameters_ = Json::object();
    Json resources_ = Json::array();
    QSet<const Definition*> started_;
    QSet<const Definition*> finished_;
};

} // namespace

std::expected<QStringList, QString> exportArmTemplate(const Snapshot& snapshot, const QString& path) {
    const QString target = QFileInfo(path).canonicalFilePath();
    for (const Definition& definition : snapshot.definitions) {
        if (QDir(snapshot.root).filePath(definition.file) == target)
            return std::unexpected(Tr::tr("%1 is one of the workspace's own files. Choose another.").arg(path));
        if (definition.kind != DocumentKind::Environment)
            if (const QString problem = exportProblem(snapshot, definition); !problem.isEmpty())
                return std::unexpected(problem);
    }
    Exporter exporter(snapshot);
    const Json json = exporter.exported();
    if (json["resources"].empty())
        return std::unexpected(Tr::tr("The workspace has nothing to export."));
    const QByteArray bytes = jsonText(json, 2).toUtf8() + '\n';
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return std::unexpected(Tr::tr("%1 could not be written: %2.").arg(path, file.errorString()));
    if (json["resources"].size() > kMostResourcesInAzure || bytes.size() > kLargestTemplateInAzure)
        exporter.notes << Tr::tr("Azure deploys at most %1 resources and %2 MB in one template, and this one has more.")
                              .arg(kMostResourcesInAzure)
                              .arg(kLargestTemplateInAzure >> 20);
    return exporter.notes;
}

} // namespace penstock
