#include "model/expression/content.h"
#include "model/expression/functions/groups.h"
#include "model/expression/functions/xml_json.h"
#include "model/support/tr.h"

#include <cmath>

namespace penstock {
namespace {

Json numberIn(Call& call) {
    if (call.json(0).is_number())
        return call.json(0);
    const std::optional<Json> number = parseNumber(call.text(0));
    if (!number)
        call.fail(0, Tr::tr("\"%1\" is not a number.").arg(call.text(0).left(80)));
    return *number;
}

Value asWholeNumber(Call& call) {
    const Json number = numberIn(call);
    const double real = number.get<double>();
    if (number.is_number_float() && (real != std::trunc(real) || std::abs(real) >= 0x1p63))
        call.fail(0, Tr::tr("%1 is not a whole number.").arg(expressionText(number)));
    if (number.is_number_unsigned() && !std::in_range<std::int64_t>(number.get<std::uint64_t>()))
        call.fail(Tr::tr("The result does not fit in a 64-bit whole number."));
    return valueOf(number.get<std::int64_t>());
}

Value asBoolean(Call& call) {
    const Json& value = call.json(0);
    if (value.is_null() || value.is_boolean() || value.is_number())
        return valueOf(!value.is_null() && value != 0 && value != false);
    const QString text = call.text(0).trimmed().toLower();
    if (text != "true" && text != "false")
        call.fail(0, Tr::tr("\"%1\" is neither true nor false.").arg(call.text(0).left(80)));
    return valueOf(text == "true");
}

Value asJson(Call& call) {
    const Json& value = call.json(0);
    if (value.is_null())
        return valueOf(Json::object());
    if (!value.is_string() && !contentOf(value))
        return call.value(0);
    const QString text = withoutByteOrderMark(expressionText(value)).trimmed();
    if (text.startsWith('<'))
        return valueOf(call.accept(0, xmlAsJson(text.toUtf8())));
    auto parsed = parseJson(text);
    if (!parsed)
        call.fail(0, parsed.error().cause);
    return valueOf(*std::move(parsed));
}

Value listOfArguments(Call& call) {
    Json list = Json::array();
    qsizetype size = 0;
    for (std::size_t index = 0; index < call.count(); ++index) {
        call.requireRoom(size += sizeOfValue(call.json(index)));
        list.push_back(call.json(index));
    }
    return valueOf(std::move(list));
}

Value firstNotNull(Call& call) {
    for (std::size_t index = 0; index < call.count(); ++index)
        if (!call.json(index).is_null())
            return call.value(index);
    return valueOf(nullptr);
}

} // namespace

Functions conversionFunctions() {
    return {
        {"string", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "A value as text. Lists and objects become JSON."),
         [](Call& call) { return valueOf(expressionText(call.json(0))); }},
        {"int", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "Text as a whole number."), asWholeNumber},
        {"float", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "Text as a number with a fraction."),
         [](Call& call) { return valueOf(numberIn(call).get<double>()); }},
        {"bool", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "A number or text as true or false."), asBoolean},
        {"json", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "JSON text, or XML, as a value."), asJson},
        {"array", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "A list of one element. A list stays as it is."),
         [](Call& call) { return call.json(0).is_array() ? call.value(0) : listOfArguments(call); }},
        {"createArray", "value, …", 0, kAnyNumber, QT_TRANSLATE_NOOP("Function", "A list of the values."),
         listOfArguments},
        {"coalesce", "value, …", 1, kAnyNumber, QT_TRANSLATE_NOOP("Function", "The first value that is not null."),
         firstNotNull},
    };
}

} // namespace penstock
