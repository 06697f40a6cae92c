#include "model/expression/functions/groups.h"
#include "model/support/object_builder.h"
#include "model/support/tr.h"

#include <map>
#include <set>

namespace penstock {
namespace {

/// Unlike Json, it compares objects whatever the order of their members.
using Unordered = nlohmann::json;

std::int64_t lengthOf(Call& call) {
    const Json& value = call.json(0);
    if (!value.is_string() && !value.is_array())
        call.wrongType(0, Tr::tr("text or a list"));
    return value.is_string() ? value.get<QString>().size() : std::ssize(value);
}

Value slice(Call& call, std::int64_t from, std::int64_t to) {
    const Json& value = call.json(0);
    if (value.is_string())
        return valueOf(value.get<QString>().mid(from, to - from));
    return valueOf(Json::array_t(value.begin() + from, value.begin() + to));
}

std::int64_t countWithin(Call& call) {
    if (call.integer(1) < 0)
        call.fail(1, Tr::tr("The count is negative."));
    return std::min(call.integer(1), lengthOf(call));
}

Value elementAt(Call& call, std::int64_t index) {
    if (lengthOf(call) == 0)
        return call.json(0).is_string() ? call.value(0) : valueOf(nullptr);
    return call.json(0).is_string() ? slice(call, index, index + 1) : Value(call.value(0), &call.json(0)[index]);
}

Value containsValue(Call& call) {
    const Json& collection = call.json(0);
    if (collection.is_string())
        return valueOf(call.text(0).contains(call.text(1)));
    if (collection.is_object())
        return valueOf(collection.contains(call.text(1).toStdString()));
    if (!collection.is_array())
        call.wrongType(0, Tr::tr("text, a list or an object"));
    const Unordered wanted(call.json(1));
    return valueOf(std::ranges::any_of(collection, [&](const Json& element) { return Unordered(element) == wanted; }));
}

Value isEmptyValue(Call& call) {
    const Json& value = call.json(0);
    if (value.is_number() || value.is_boolean())
        call.wrongType(0, Tr::tr("text, a list or an object"));
    return valueOf(value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty());
}

Value joinedList(Call& call) {
    const QString delimiter = call.text(1);
    QStringList parts;
    qsizetype size = 0;
    for (const Json& element : call.list(0)) {
        parts << expressionText(element);
        call.requireRoom(size += parts.back().size() + delimiter.size());
    }
    return valueOf(parts.join(delimiter));
}

const Json::object_t& membersOfArgument(Call& call, std::size_t index) {
    if (!call.json(index).is_object())
        call.wrongType(index, Tr::tr("an object"));
    return call.json(index).get_ref<const Json::object_t&>();
}

Value unionOfObjects(Call& call) {
    ObjectBuilder result(call.json(0).size());
    for (std::size_t index = 0; index < call.count(); ++index)
        for (const auto& [name, member] : membersOfArgument(call, index))
            result.set(name, member);
    return valueOf(result.finish());
}

Value unionOf(Call& call) {
    if (call.json(0).is_object())
        return unionOfObjects(call);
    Json result = Json::array();
    std::set<Unordered> seen;
    for (std::size_t index = 0; index < call.count(); ++index)
        for (const Json& element : call.list(index))
            if (seen.emplace(element).second)
                result.push_back(element);
    return valueOf(std::move(result));
}

/// In the order of `later`.
Json commonMembers(const Json::object_t& earlier, const Json::object_t& later) {
    std::map<std::string_view, const Json*> byName;
    for (const auto& [name, member] : earlier)
        byName.emplace(name, &member);
    ObjectBuilder common(std::min(earlier.size(), later.size()));
    for (const auto& [name, member] : later)
        if (const auto found = byName.find(name);
            found != byName.end() && Unordered(*found->second) == Unordered(member))
            common.set(name, member);
    return common.finish();
}

/// In the order of `earlier`.
Json commonElements(const Json& earlier, const Json& later) {
    std::set<Unordered> unmatched(later.begin(), later.end());
    Json common = Json::array();
    for (const Json& element : earlier)
        if (unmatched.erase(Unordered(element)) > 0)
            common.push_back(element);
    return common;
}

Value intersectionOf(Call& call) {
    Json result = call.json(0).is_object() ? call.json(0) : call.list(0);
    for (std::size_t index = 1; index < call.count(); ++index)
        result = result.is_object()
                     ? commonMembers(result.get_ref<const Json::object_t&>(), membersOfArgument(call, index))
                     : commonElements(result, call.list(index));
    return valueOf(std::move(result));
}

} // namespace

Functions collectionFunctions() {
    return {
        {"contains", "collection, value", 2, 2,
         QT_TRANSLATE_NOOP("Function", "Whether a text has a part, a list an element, or an object a member."),
         containsValue},
        {"empty", "collection", 1, 1, QT_TRANSLATE_NOOP("Function", "Whether a text, list or object is empty or null."),
         isEmptyValue},
        {"first", "collection", 1, 1, QT_TRANSLATE_NOOP("Function", "The first element or character."),
         [](Call& call) { return elementAt(call, 0); }},
        {"last", "collection", 1, 1, QT_TRANSLATE_NOOP("Function", "The last element or character."),
         [](Call& call) { return elementAt(call, lengthOf(call) - 1); }},
        {"length", "collection", 1, 1, QT_TRANSLATE_NOOP("Function", "The number of elements or characters."),
         [](Call& call) { return valueOf(lengthOf(call)); }},
        {"skip", "collection, count", 2, 2, QT_TRANSLATE_NOOP("Function", "All but the first elements."),
         [](Call& call) { return slice(call, countWithin(call), lengthOf(call)); }},
        {"take", "collection, count", 2, 2, QT_TRANSLATE_NOOP("Function", "The first elements or characters."),
         [](Call& call) { return slice(call, 0, countWithin(call)); }},
        {"join", "list, delimiter", 2, 2, QT_TRANSLATE_NOOP("Function", "The elements as one text."), joinedList},
        {"union", "collection, collection, …", 2, kAnyNumber,
         QT_TRANSLATE_NOOP("Function", "The distinct elements of all lists, or the members of all objects."), unionOf},
        {"intersection", "collection, collection, …", 2, kAnyNumber,
         QT_TRANSLATE_NOOP("Function", "What all lists, or all objects, have in common."), intersectionOf},
    };
}

} // namespace penstock
