#include "engine/copy/mapping/nested_values.h"

#include "engine/formats/json/path_finder.h"
#include "engine/support/error.h"
#include "engine/values/cells.h"

#include <arrow/array/builder_binary.h>

namespace penstock {
namespace {

NestedType typeOfShape(const JsonShape& shape) {
    using enum NestedType::Kind;
    NestedType type{.name = QString::fromStdString(shape.name)};
    if (shape.hasOnly(JsonKind::Array)) {
        type.kind = List;
        type.children = {shape.elements.empty() ? NestedType{.kind = Json} : typeOfShape(shape.elements.front())};
    } else if (shape.hasOnly(JsonKind::Object) && !shape.members.empty() && !shape.hasUnlistedMembers) {
        type.kind = Struct;
        std::ranges::transform(shape.members, std::back_inserter(type.children), typeOfShape);
    } else if (shape.needsJson()) {
        type.kind = Json;
    } else {
        type.type = shape.type();
    }
    return type;
}

} // namespace

std::optional<Column> columnAt(const Column& nested, const PathSteps& steps) {
    using enum NestedType::Kind;
    if (!nested.isJson)
        return std::nullopt;
    const NestedType unknown{.kind = Json};
    const NestedType* type = nested.nested ? &*nested.nested : &unknown;
    for (const PathStep& step : steps) {
        const auto member = std::ranges::find(type->children, step.member, &NestedType::name);
        if (type->kind == (step.isIndex() ? List : Map))
            type = &type->children.back();
        else if (type->kind == Struct && !step.isIndex() && member != type->children.end())
            type = &*member;
        else if (type->kind != Json)
            return std::nullopt;
    }
    if (type->kind == Value || type->kind == Json)
        return Column{.type = type->type};
    return Column{.isJson = true, .nested = *type};
}

Converter makeExtractor(const PathSteps& steps, const Column& inner) {
    const Converter fromText =
        inner.type.kind == Interim::String ? Converter() : makeConverter({}, inner.type, {}).value();
    return [steps, fromText, isJson = inner.isJson](const std::shared_ptr<arrow::Array>& values) {
        const Cells<std::string_view> cells(*values);
        PathFinder finder;
        finder.add(steps);
        JsonTape tape;
        std::string scratch;
        arrow::StringBuilder texts;
        for (std::int64_t row = 0; row < values->length(); ++row) {
            const auto node =
                values->IsNull(row) || tape.parse(cells[row]) ? std::nullopt : finder.find(tape).front().node;
            if (!node || tape[*node].kind == JsonKind::Null)
                check(texts.AppendNull());
            else
                check(texts.Append(tape[*node].kind == JsonKind::String && !isJson ? tape.nameOf(*node, scratch)
                                                                                   : tape.textOf(*node)));
        }
        const std::shared_ptr<arrow::Array> found = unwrap(texts.Finish());
        return fromText ? fromText(found) : Converted{found};
    };
}

std::optional<NestedType> nestedTypeOf(const JsonShape& shape) {
    NestedType type = typeOfShape(shape);
    return type.children.empty() ? std::nullopt : std::optional(std::move(type));
}

} // namespace penstock
