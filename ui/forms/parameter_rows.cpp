#include "ui/forms/parameter_rows.h"

#include "model/pipeline/parameters.h"
#include "ui/session/references.h"

#include <map>

namespace penstock {
namespace {

/// A Field only points to its texts, and editors to their Field, so both are kept for good.
const Field* parameterRow(const Field& reference, const Declaration& parameter) {
    using Key = std::tuple<const Field*, std::string, std::string, std::string, FieldKind>;
    static std::map<Key, Field> rows;
    const bool isSecret = parameter.type == ValueType::SecureString;
    const Key key{&reference, childPointer(referencePlacesOf(reference).parameters, parameter.name).toStdString(),
                  ("↳ " + parameter.name).toStdString(),
                  isSecret ? "" : expressionText(parameter.defaultValue.value_or(Json())).toStdString(),
                  isSecret                              ? FieldKind::Secret
                  : parameter.type == ValueType::String ? FieldKind::Text
                                                        : FieldKind::Any};
    const auto [row, isNew] = rows.try_emplace(key);
    const auto& [owner, pointer, label, fallback, kind] = row->first;
    if (isNew)
        row->second = {.key = pointer.c_str(),
                       .kind = kind,
                       .label = label.c_str(),
                       .fallback = fallback.empty() ? nullptr : fallback.c_str(),
                       .advanced = owner->advanced,
                       .shownWhen = owner->shownWhen};
    return &row->second;
}

Declarations parametersBehind(const Snapshot& snapshot, const Settings& object, const Field& reference) {
    const ReferencePlaces places = referencePlacesOf(reference);
    const Definition* target = snapshot.find(places.kind, textAt(unwrapped(jsonAt(object.json(), places.name)), {}));
    Declarations parameters = target ? parametersOf(*target) : Declarations();
    const Json& given = jsonAt(object.json(), places.parameters);
    if (!given.is_object() || isExpression(given))
        return given.is_null() ? parameters : Declarations();
    // A row edits the member as the file spells it, and one that is not declared can be emptied.
    for (const auto& member : given.items()) {
        const QString name = QString::fromStdString(member.key());
        if (const Declaration* declared = findDeclaration(parameters, name))
            parameters[declared - parameters.data()].name = name;
        else
            parameters.push_back({.name = name});
    }
    return parameters;
}

} // namespace

Fields withParameterRows(const FormContext& context, const Settings& object, const Fields& fields) {
    Fields all;
    for (const Field* field : fields) {
        all.push_back(field);
        if (isReference(field->kind) && field->support == Support::Obeyed)
            for (const Declaration& parameter : parametersBehind(context.snapshot(), object, *field))
                all.push_back(parameterRow(*field, parameter));
    }
    return all;
}

} // namespace penstock
