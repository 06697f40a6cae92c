#include "model/pipeline/parameters.h"

#include "model/expression/function.h"
#include "model/pipeline/environment.h"
#include "model/support/empty_text.h"
#include "model/support/tr.h"

#include <cmath>

namespace penstock {
namespace {

Field typeField(std::vector<Choice> choices) {
    return {.key = "/type",
            .kind = FieldKind::Choice,
            .label = QT_TRANSLATE_NOOP("Field", "Type"),
            .fallback = "String",
            .choices = std::move(choices),
            .isLiteral = true};
}

const Field kParameterType =
    typeField({{"String"}, {"Int"}, {"Float"}, {"Bool"}, {"Array"}, {"Object"}, {"SecureString"}});
const Field kVariableType = typeField({{"String"}, {"Boolean"}, {"Array"}, {"Integer"}});
const Field kDefaultValue{.key = "/defaultValue",
                          .kind = FieldKind::Any,
                          .label = QT_TRANSLATE_NOOP("Field", "Default value"),
                          .isLiteral = true};
const Field kGlobalValue{
    .key = "/value", .kind = FieldKind::Any, .label = QT_TRANSLATE_NOOP("Field", "Value"), .isLiteral = true};

std::optional<ValueType> parseValueType(const QString& spelled) {
    static const QHash<QString, ValueType> types{
        {"", ValueType::String},       {"string", ValueType::String},
        {"int", ValueType::Int},       {"integer", ValueType::Int},
        {"float", ValueType::Float},   {"bool", ValueType::Bool},
        {"boolean", ValueType::Bool},  {"array", ValueType::Array},
        {"object", ValueType::Object}, {"securestring", ValueType::SecureString}};
    const auto found = types.find(spelled.toLower());
    return found == types.end() ? std::nullopt : std::optional(*found);
}

Declarations declarationsIn(const Definition& definition, const Field& list) {
    Declarations declarations;
    for (const Settings& record : Settings(*definition.json, definition.location("/properties")).records(list)) {
        const QString type = textAt(record.json(), kParameterType.key);
        const Json& stated = record.raw(*list.members.back());
        // Only a dataset's or a connection's default may be an expression.
        const bool isEvaluated =
            definition.kind == DocumentKind::Dataset || definition.kind == DocumentKind::Connection;
        const Json value = isEvaluated ? evaluateJson(stated, {}).value_or(stated) : stated;
        declarations.push_back({record.key(), parseValueType(type).value_or(ValueType::String),
                                stated.is_null() ? std::nullopt : std::optional(value), record.location()});
        declarations.back().unknownType = parseValueType(type) ? QString() : type;
    }
    return declarations;
}

bool hasType(const Json& value, ValueType type) {
    switch (type) {
    case ValueType::Int:
        return value.is_number_integer();
    case ValueType::Float:
        return value.is_number();
    case ValueType::Bool:
        return value.is_boolean();
    case ValueType::Array:
        return value.is_array();
    case ValueType::Object:
        // The designer passes lists in parameters of this type.
        return value.is_structured();
    default:
        return value.is_string();
    }
}

Json parsedAs(const QString& text, ValueType type) {
    if (type == ValueType::Int || type == ValueType::Float)
        return parseNumber(text).value_or(text);
    return parseJson(type == ValueType::Bool ? text.toLower() : text).value_or(text);
}

Json defaultOf(const Declaration& declaration) {
    return asType(declaration.defaultValue.value_or(Json()), declaration.type).value_or(Json());
}

} // namespace

const Field kParameters{.key = "/parameters",
                        .kind = FieldKind::NamedRecords,
                        .label = QT_TRANSLATE_NOOP("Field", "Parameters"),
                        .members = {&kParameterType, &kDefaultValue}};
const Field kVariables{.key = "/variables",
                       .kind = FieldKind::NamedRecords,
                       .label = QT_TRANSLATE_NOOP("Field", "Variables"),
                       .members = {&kVariableType, &kDefaultValue}};
const Field kGlobalParameters{.key = "/globalParameters",
                              .kind = FieldKind::NamedRecords,
                              .label = QT_TRANSLATE_NOOP("Field", "Global parameters"),
                              .members = {&kParameterType, &kGlobalValue}};

Declarations parametersOf(const Definition& definition) {
    return declarationsIn(definition, kParameters);
}

Declarations variablesOf(const Definition& pipeline) {
    return declarationsIn(pipeline, kVariables);
}

const Declaration* findDeclaration(const Declarations& declarations, const QString& name) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const Declaration& declaration : declarations)
            if (declaration.name.compare(name, sensitivity) == 0)
                return &declaration;
    return nullptr;
}

ReferenceKind parameterKindOf(DocumentKind kind) {
    if (kind == DocumentKind::Pipeline)
        return ReferenceKind::Parameter;
    return kind == DocumentKind::Dataset ? ReferenceKind::DatasetParameter : ReferenceKind::ConnectionParameter;
}

Problems checkDeclarations(const Declarations& declarations) {
    Problems problems;
    for (const Declaration& one : declarations) {
        if (!one.unknownType.isEmpty())
            problems.push_back({Severity::Error, one.location.below(kParameterType.key),
                                Tr::tr("%1 has the unknown type \"%2\".").arg(one.name, one.unknownType)});
        else if (const auto value = asType(one.defaultValue.value_or(Json()), one.type); !value)
            problems.push_back({Severity::Error, one.location.below(kDefaultValue.key),
                                Tr::tr("The default of %1 is wrong. %2").arg(one.name, value.error())});
    }
    return problems;
}

QString typeName(ValueType type) {
    return kParameterType.choices[static_cast<std::size_t>(type)].value;
}

std::expected<Json, QString> asType(const Json& value, ValueType type) {
    if (type == ValueType::SecureString && value.is_object() && value.contains("value"))
        return asType(value["value"], type);
    if (value.is_null() || hasType(value, type))
        return value;
    if (type == ValueType::String || type == ValueType::SecureString)
        return Json(expressionText(value));
    // The designer writes an empty box as empty text.
    if (isEmptyText(value))
        return Json();
    Json parsed = value.is_string() ? parsedAs(value.get<QString>(), type) : value;
    if (hasType(parsed, type))
        return parsed;
    if (type == ValueType::Int && parsed.is_number() && std::abs(parsed.get<double>()) < 0x1p53 &&
        parsed == parsed.get<std::int64_t>())
        return Json(parsed.get<std::int64_t>());
    return std::unexpected(Tr::tr("It must be of type %1, not %2.").arg(typeName(type), jsonText(value).left(80)));
}

Json bindParameters(const Definition& definition, const Settings& given, bool isEvaluated, Problems& problems) {
    const Declarations declarations = parametersOf(definition);
    Json bound = Json::object();
    for (const Declaration& declaration : declarations)
        bound[declaration.name.toStdString()] = defaultOf(declaration);
    if (!given.json().is_object() || isExpression(given.json()))
        return bound;
    for (const auto& [key, wrapper] : given.json().items()) {
        const QString name = QString::fromStdString(key);
        const Location location = given.location().below(childPointer({}, name));
        const Declaration* declaration = findDeclaration(declarations, name);
        const Json& value = unwrapped(wrapper);
        if (!declaration) {
            problems.push_back(
                {Severity::Warning, location, Tr::tr("%1 has no parameter called %2.").arg(definition.name, name)});
            continue;
        }
        if (!isEvaluated && isExpression(value))
            continue;
        // Only a pipeline holds its parameters to their types: a dataset's `string` may carry a number or a list.
        const bool keepsType = definition.kind != DocumentKind::Pipeline && declaration->type == ValueType::String;
        if (auto typed = keepsType ? value : asType(value, declaration->type))
            bound[declaration->name.toStdString()] = *std::move(typed);
        else
            problems.push_back(
                {Severity::Error, location,
                 Tr::tr("The parameter %1 of %2 is wrong. %3").arg(name, definition.name, typed.error())});
    }
    return bound;
}

QStringList unsetParameters(const Definition& definition, const Json& given) {
    Declarations open = parametersOf(definition);
    std::erase_if(open, [&](const Declaration& one) { return one.defaultValue || findMember(given, one.name); });
    QStringList names;
    if (open.empty() || isExpression(given))
        return names;
    forEachExpression(*definition.json, {}, [&](const QString&, const QString& text) {
        for (const Reference& reference : referencesIn(text))
            if (reference.kind == parameterKindOf(definition.kind) && !reference.isOptional)
                if (const Declaration* declaration = findDeclaration(open, reference.name))
                    names << declaration->name;
    });
    names.removeDuplicates();
    return names;
}

Json initialVariables(const Definition& pipeline) {
    const std::map<ValueType, Json> blanks{
        {ValueType::String, ""}, {ValueType::Int, 0}, {ValueType::Bool, false}, {ValueType::Array, Json::array()}};
    Json variables = Json::object();
    for (const Declaration& variable : variablesOf(pipeline)) {
        const Json value = defaultOf(variable);
        variables[variable.name.toStdString()] =
            value.is_null() && blanks.contains(variable.type) ? blanks.at(variable.type) : value;
    }
    return variables;
}

Json globalParametersOf(const Snapshot& snapshot) {
    Json values = Json::object();
    for (const Definition& definition : snapshot.definitions)
        if (definition.kind == DocumentKind::Factory)
            for (const Declaration& parameter : declarationsIn(definition, kGlobalParameters))
                values[parameter.name.toStdString()] = defaultOf(parameter);
    if (const Environment environment(snapshot); environment.globalParameters().is_object())
        values.update(environment.globalParameters());
    return values;
}

} // namespace penstock
