#include "model/definitions/edit.h"
#include "model/definitions/loose_json.h"
#include "tests/fuzz/json_text.h"

#include <format>

namespace penstock::fuzz {
namespace {

struct Place {
    Json* value = nullptr;
    Json* parent = nullptr;
    std::string key;
    std::size_t index = 0;
    QString pointer;
};

Place randomPlace(Trial& trial, Json& root) {
    Place place{&root};
    while (place.value->is_structured() && !place.value->empty() && !trial.oneIn(4)) {
        place.parent = place.value;
        place.index = trial.below(place.parent->size());
        const auto child = std::next(place.parent->begin(), static_cast<std::ptrdiff_t>(place.index));
        place.key = place.parent->is_object() ? child.key() : std::to_string(place.index);
        place.value = &*child;
        place.pointer = childPointer(place.pointer, QString::fromStdString(place.key));
    }
    return place;
}

void renameMember(Json& object, const std::string& from, const std::string& to) {
    Json renamed = Json::object();
    for (const auto& [name, member] : object.items())
        renamed[name == from ? to : name] = member;
    object = std::move(renamed);
}

/// Makes a change to the parsed value, and returns the edit that must do the same to its text.
Edit changeAt(Trial& trial, const Place& place) {
    const Json value = Json::parse(JsonText{trial}.value(2));
    const std::string name = std::format("new/~\"{}", trial.bits());
    const QString below = childPointer(place.pointer, QString::fromStdString(name));
    const std::size_t action = trial.below(5);
    if (action == 0 && place.parent) {
        if (place.parent->is_object())
            place.parent->erase(place.key);
        else
            place.parent->erase(place.index);
        return Edit::remove(place.pointer);
    }
    if (action == 1 && place.parent && place.parent->is_object()) {
        renameMember(*place.parent, place.key, name);
        return Edit::rename(place.pointer, QString::fromStdString(name));
    }
    if (action <= 3 && place.value->is_array()) {
        const std::size_t index = trial.below(place.value->size() + 1);
        place.value->insert(place.value->begin() + static_cast<std::ptrdiff_t>(index), value);
        return Edit::insert(childPointer(place.pointer, index), value);
    }
    if (action <= 3) {
        if (!place.value->is_object())
            *place.value = Json::object();
        (*place.value)[name]["inner"] = value;
        return Edit::set(below + "/inner", value);
    }
    *place.value = value;
    return Edit::set(place.pointer, value);
}

void requireStartOf(const Place& place, const QString& text) {
    const QChar first = text.at(offsetOf(text, place.pointer));
    require(place.value->is_number() ? first == '-' || first.isDigit() : first == jsonText(*place.value).front(),
            "a pointer's offset is where its value starts", place.pointer.toStdString());
}

} // namespace

bool fuzzSpans(Trial& trial) {
    JsonText json{trial, {"", " "}};
    if (!trial.oneIn(4))
        json.gaps.append_range(Words{trial.pick({"\n", "\r\n"}), trial.pick({"\n  ", "\r\n\t", "\r"})});
    if (trial.oneIn(2)) {
        json.gaps.append_range(Words{"/* \",] */", "/**/", "// },\"\n", "/*\n*/ "});
        json.hasTrailingCommas = true;
    }
    std::string bytes = trial.oneIn(10) ? "\uFEFF" : "";
    bytes += trial.pick(json.gaps);
    bytes += json.object(3);
    bytes = trial.mutatedOnceIn(2, bytes + trial.pick(json.gaps), jsonWords());
    // Decoding would drop a byte order mark at the start, which the JSON view may be given.
    QString text = QString::fromStdString(' ' + bytes).mid(1);
    trial.show("text", text.toStdString());

    const Json byLibrary = Json::parse(text.toStdString(), nullptr, false);
    const auto strict = parseJson(text);
    require(strict ? *strict == byLibrary
                   : byLibrary.is_discarded() || text.contains(QChar::Null) || strict.error().cause.contains("nested"),
            "strict JSON is what the library reads");
    auto expected = parseLooseJson(text);
    if (!expected) {
        const JsonError& error = expected.error();
        require(!error.cause.isEmpty() && error.offset >= 0 && error.offset <= text.size(), "an error is located");
        return false;
    }
    // An edit may nest the value too deep to parse.
    for (int count = 0; count < 4 && text.count('[') + text.count('{') < kDeepestJson - 4; ++count) {
        const Place place = randomPlace(trial, *expected);
        requireStartOf(place, text);
        const Edit edit = changeAt(trial, place);
        trial.show("edit", std::format("{} {}", std::to_underlying(edit.action), edit.pointer.toStdString()));
        const bool wasStrict = parseJson(text).has_value();
        text = spliced(text, edit);
        trial.show("edited", text.toStdString());
        require((wasStrict ? parseJson(text) : parseLooseJson(text)) == *expected,
                "an edited text parses to the edited value");
    }
    return true;
}

} // namespace penstock::fuzz
