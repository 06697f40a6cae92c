#include "model/expression/expression.h"

#include "model/expression/content.h"
#include "model/support/tr.h"

#include <QLocale>

#include <cmath>

namespace penstock {

QString describe(const ExpressionError& error) {
    constexpr qsizetype kShownAround = 40;
    const qsizetype at = error.span.offset;
    const qsizetype from = std::max<qsizetype>(at - kShownAround, 0);
    const QString excerpt = (from > 0 ? "…" : "") + error.text.mid(from, at - from) + "▸" +
                            error.text.mid(at, kShownAround) + (at + kShownAround < error.text.size() ? "…" : "");
    return Tr::tr("%1 At character %2: %3").arg(error.cause, QString::number(at + 1), excerpt.simplified());
}

const Json& unwrapped(const Json& value) {
    const bool isWrapper =
        value.is_object() && value.contains("value") && value.contains("type") && value["type"] == "Expression";
    return *(isWrapper ? &value["value"] : &value);
}

Json wrappedExpression(const QString& text) {
    return {{"value", text}, {"type", "Expression"}};
}

bool isExpression(const Json& value) {
    const Json& inner = unwrapped(value);
    if (!inner.is_string())
        return false;
    const auto& text = inner.get_ref<const std::string&>();
    return (text.starts_with('@') && text.size() > 1) || text.contains("@{");
}

void forEachExpression(const Json& value, const QString& pointer,
                       const std::function<void(const QString&, const QString&)>& visit) {
    if (value.is_string() && isExpression(value))
        visit(pointer, value.get<QString>());
    if (value.is_structured())
        for (const auto& [key, member] : value.items())
            if (member.is_structured() || isExpression(member))
                forEachExpression(member, childPointer(pointer, QString::fromStdString(key)), visit);
}

QString expressionText(const Json& value) {
    if (value.is_string())
        return value.get<QString>();
    if (value.is_boolean())
        return value.get<bool>() ? "True" : "False";
    if (value.is_number_float()) {
        const double number = value.get<double>();
        const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
        return QString::number(number, isPlain ? 'f' : 'E', QLocale::FloatingPointShortest);
    }
    if (const auto content = contentOf(value))
        return textOfUtf8(content->bytes);
    return value.is_null() ? QString() : jsonText(value);
}

QString typePhrase(const Json& value) {
    if (value.is_string())
        return Tr::tr("text");
    if (value.is_boolean())
        return Tr::tr("a boolean");
    if (value.is_number())
        return value.is_number_float() ? Tr::tr("a number with a fraction") : Tr::tr("a whole number");
    if (value.is_structured())
        return value.is_array() ? Tr::tr("a list") : Tr::tr("an object");
    return Tr::tr("null");
}

const Json* findMember(const Json& object, const QString& name) {
    if (!object.is_object())
        return nullptr;
    if (const auto exact = object.find(name.toStdString()); exact != object.end())
        return &*exact;
    for (const auto& [key, member] : object.get_ref<const Json::object_t&>())
        if (QAnyStringView::compare(key, name, Qt::CaseInsensitive) == 0)
            return &member;
    return nullptr;
}

} // namespace penstock
