#include "model/expression/function.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QString missingMember(const Json& object, const QString& name) {
    constexpr qsizetype kMostNamesListed = 12;
    QStringList names;
    for (const auto& [key, member] : object.items())
        if (names.size() <= kMostNamesListed)
            names << (names.size() < kMostNamesListed ? QString::fromStdString(key) : "…");
    return names.isEmpty() ? Tr::tr("There is no %1 here: the object is empty.").arg(name)
                           : Tr::tr("There is no %1 here. There are: %2.").arg(name, names.join(", "));
}

Value access(const Node& node, const Scope& scope, Allowance& allowance) {
    Value object = evaluateNode(node.children[0], scope, allowance);
    const Value key = evaluateNode(node.children[1], scope, allowance);
    const auto absent = [&](const QString& cause) {
        if (!node.isOptional)
            throw ExpressionFault({cause, node.children[1].span});
        return valueOf(nullptr);
    };
    if (object->is_object() && key->is_string()) {
        const Json* member = findMember(*object, key->get<QString>());
        return member ? Value(object, member) : absent(missingMember(*object, key->get<QString>()));
    }
    if (object->is_array() && key->is_number_integer()) {
        const auto index = key->get<std::int64_t>();
        if (index >= 0 && index < std::ssize(*object))
            return {object, &(*object)[index]};
        return absent(Tr::tr("There is no element %1 in a list of %2. The first is 0.").arg(index).arg(object->size()));
    }
    const QString cause = Tr::tr("%1 cannot be read from %2.").arg(expressionText(*key).left(80), typePhrase(*object));
    if (!object->is_null())
        throw ExpressionFault({cause, node.children[1].span});
    return absent(cause + ' ' + Tr::tr("Write ?. to get null instead."));
}

Json evaluateOrThrow(const QString& text, const Scope& scope, const QString& pointer) {
    auto value = evaluate(text, scope);
    if (!value) {
        value.error().pointer = pointer;
        throw ExpressionFault(value.error());
    }
    return *std::move(value);
}

Json evaluatedTree(const Json& wrapper, const Scope& scope, const QString& pointer) {
    const Json& value = unwrapped(wrapper);
    if (value.is_string() && isExpression(value))
        return evaluateOrThrow(value.get<QString>(), scope, pointer);
    if (!value.is_structured())
        return value;
    Json result(value.type());
    for (const auto& [key, member] : value.items()) {
        const QString name = textOfUtf8(key);
        Json evaluated = evaluatedTree(member, scope, childPointer(pointer, name));
        if (value.is_array())
            result.push_back(std::move(evaluated));
        else if (name.contains("@{"))
            result[expressionText(evaluateOrThrow(name, scope, pointer)).toStdString()] = std::move(evaluated);
        else
            result[key] = std::move(evaluated);
    }
    return result;
}

} // namespace

Value evaluateNode(const Node& node, const Scope& scope, Allowance& allowance) {
    if (node.kind == Node::Kind::Literal)
        return valueOf(node.literal);
    if (node.kind == Node::Kind::Access)
        return access(node, scope, allowance);
    Call call(node, scope, allowance);
    Value result = node.function->run(call);
    // What is shared with an argument or with the scope was not built here.
    if (result.use_count() == 1 && node.function->group != FunctionGroup::Context)
        allowance.spendOn(*result, node.span);
    return result;
}

std::expected<Json, ExpressionError> evaluate(const QString& text, const Scope& scope) {
    const auto parsed = parseExpression(text);
    if (!parsed)
        return std::unexpected(parsed.error());
    try {
        Allowance allowance;
        if (parsed->isWhole)
            return *evaluateNode(std::get<Node>(parsed->parts.front()), scope, allowance);
        QString joined;
        for (const auto& part : parsed->parts) {
            const Node* node = std::get_if<Node>(&part);
            joined += node ? expressionText(*evaluateNode(*node, scope, allowance)) : std::get<QString>(part);
            if (node)
                requireRoom(joined.size(), node->span);
        }
        return Json(joined);
    } catch (const ExpressionFault& fault) {
        return std::unexpected(ExpressionError{fault.error.cause, fault.error.span, text});
    }
}

std::expected<Json, ExpressionError> evaluateJson(const Json& value, const Scope& scope) {
    try {
        return evaluatedTree(value, scope, {});
    } catch (const ExpressionFault& fault) {
        return std::unexpected(fault.error);
    }
}

} // namespace penstock
