#include "model/import/arm_template.h"

#include "model/definitions/definition_file.h"
#include "model/expression/expression.h"
#include "model/support/empty_text.h"
#include "model/support/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace penstock {
namespace {

constexpr qsizetype kMostCandidates = 200;

std::expected<Json, QString> readJsonObject(const QFileInfo& file) {
    if (!file.isFile())
        return std::unexpected(Tr::tr("There is no file %1.").arg(file.filePath()));
    // As an environment, its keys are taken as they are.
    const Definition parsed =
        parseDefinition(readDefinitionFile(file.absolutePath(), DocumentKind::Environment, file.fileName()));
    if (const auto& error = parsed.syntaxError)
        return std::unexpected(
            Tr::tr("%1, line %2, column %3: %4")
                .arg(file.fileName(), QString::number(error->line), QString::number(error->column), error->cause));
    return *parsed.json;
}

bool isTemplate(const Json& json) {
    return jsonAt(json, "/resources").is_structured() && (json.contains("$schema") || json.contains("contentVersion"));
}

/// `ARMTemplateParametersForFactory.json` goes with `ARMTemplateForFactory.json`, and `a.parameters.json` with
/// `a.json`.
QString parametersFileOf(const QFileInfo& source) {
    const auto stemOf = [](const QFileInfo& file) {
        static const QRegularExpression filler(R"(parameters|[\W_])");
        return file.completeBaseName().toLower().remove(filler);
    };
    for (const QFileInfo& file : source.dir().entryInfoList({"*parameters*.json"}, QDir::Files))
        if (file != source && (stemOf(file) == stemOf(source) || stemOf(file) + "template" == stemOf(source)))
            return file.filePath();
    return {};
}

TemplateParameter::Type parameterTypeOf(const QString& spelled) {
    using enum TemplateParameter::Type;
    static const QHash<QString, TemplateParameter::Type> types{{"int", Integer},         {"bool", Boolean},
                                                               {"object", Object},       {"array", List},
                                                               {"securestring", Secret}, {"secureobject", Secret}};
    return types.value(spelled.toLower(), Text);
}

TemplateParameter declaredParameter(const QString& name, const Json& declaration, const Json& supplied) {
    TemplateParameter parameter{name, parameterTypeOf(textAt(declaration, "/type")),
                                textAt(declaration, "/metadata") + textAt(declaration, "/metadata/description")};
    const QString inVault = textAt(supplied, "/reference/secretName");
    if (parameter.type == TemplateParameter::Type::Secret || !inVault.isEmpty()) {
        parameter.type = TemplateParameter::Type::Secret;
        parameter.secretName = inVault.isEmpty() ? asSecretName(name) : inVault;
        return parameter;
    }
    if (declaration.contains("defaultValue"))
        parameter.fallback = declaration["defaultValue"];
    // Data Factory writes empty text for each value that it leaves to the user.
    if (const Json& value = jsonAt(supplied, "/value"); !value.is_null() && !isEmptyText(value))
        parameter.value = value;
    return parameter;
}

} // namespace

std::expected<ArmTemplate, QString> readArmTemplate(const QString& path) {
    auto json = readJsonObject(QFileInfo(path));
    if (!json)
        return std::unexpected(json.error());
    if (!isTemplate(*json))
        return std::unexpected(
            Tr::tr("%1 is not an ARM template: it has no resources.").arg(QFileInfo(path).fileName()));
    ArmTemplate result{.path = path, .json = *std::move(json), .parametersFile = parametersFileOf(QFileInfo(path))};
    const auto supplied = result.parametersFile.isEmpty() ? Json() : readJsonObject(QFileInfo(result.parametersFile));
    if (!supplied)
        return std::unexpected(supplied.error());
    const Json& declarations = jsonAt(result.json, "/parameters");
    if (!declarations.is_object())
        return result;
    for (const auto& [key, declaration] : declarations.items()) {
        const QString name = QString::fromStdString(key);
        const Json* entry = findMember(jsonAt(*supplied, "/parameters"), name);
        result.parameters.push_back(declaredParameter(name, declaration, entry ? *entry : Json()));
    }
    return result;
}

QString findArmTemplate(const QString& folder) {
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Size).mid(0, kMostCandidates)) {
        QFile head(file.filePath());
        if (head.open(QIODevice::ReadOnly) &&
            decodedFile({}, {}, head.read(1024)).text.contains("deploymentTemplate.json", Qt::CaseInsensitive))
            return file.filePath();
    }
    return {};
}

std::expected<Json, QString> parameterValue(const TemplateParameter& parameter, const QString& text) {
    using enum TemplateParameter::Type;
    const Json value = parseJson(parameter.type == Boolean ? text.toLower() : text).value_or(Json());
    const auto require = [&](bool holds, const QString& message) -> std::expected<Json, QString> {
        if (!holds)
            return std::unexpected(message.arg(parameter.name));
        return value;
    };
    switch (parameter.type) {
    case Text:
        return Json(text);
    case Integer:
        return require(value.is_number_integer(), Tr::tr("%1 takes a whole number."));
    case Boolean:
        return require(value.is_boolean(), Tr::tr("%1 takes true or false."));
    case Object:
        return require(value.is_object(), Tr::tr("%1 takes a JSON object."));
    case List:
        return require(value.is_array(), Tr::tr("%1 takes a JSON list."));
    case Secret:
        break;
    }
    return require(false, Tr::tr("%1 is secret, so it takes no value here. It becomes a Key Vault reference."));
}

QString asSecretName(QString name) {
    static const QRegularExpression refused("[^A-Za-z0-9]");
    return name.replace(refused, "-");
}

} // namespace penstock
