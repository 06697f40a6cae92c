#include "model/expression/references.h"

#include "model/expression/function.h"

#include <QHash>
#include <QRegularExpression>

#include <ranges>
#include <span>

namespace penstock {
namespace {

struct NamedStep {
    QString name;
    Span span;
    bool isOptional = false;
};

std::optional<NamedStep> literalStep(const Node& key, bool isOptional) {
    if (key.kind != Node::Kind::Literal || !key.literal.is_string())
        return std::nullopt;
    return NamedStep{key.literal.get<QString>(), key.span, isOptional};
}

/// `steps` are the names read from the call's result in turn.
std::optional<Reference> referenceOf(const Node& call, std::vector<NamedStep> steps) {
    static const QHash<QString, ReferenceKind> byArgument{{"variables", ReferenceKind::Variable},
                                                          {"activity", ReferenceKind::Activity},
                                                          {"parameters", ReferenceKind::Parameter}};
    static const QHash<QString, ReferenceKind> byMember{{"pipeline", ReferenceKind::SystemVariable},
                                                        {"dataset", ReferenceKind::DatasetParameter},
                                                        {"linkedService", ReferenceKind::ConnectionParameter}};
    static const QHash<QString, ReferenceKind> pipelineSections{{"parameters", ReferenceKind::Parameter},
                                                                {"globalparameters", ReferenceKind::GlobalParameter},
                                                                {"libraryvariables", ReferenceKind::LibraryVariable}};
    const QString function = call.function->name;
    ReferenceKind kind = ReferenceKind::Item;
    if (function == "item") {
        steps.insert(steps.begin(), {.span = call.span});
    } else if (const auto named = byArgument.contains(function) ? literalStep(call.children[0], false) : std::nullopt) {
        kind = byArgument[function];
        steps.insert(steps.begin(), *named);
    } else if (byMember.contains(function) && !steps.empty()) {
        kind = byMember[function];
        if (function == "pipeline" && pipelineSections.contains(steps.front().name.toLower())) {
            kind = pipelineSections[steps.front().name.toLower()];
            steps.erase(steps.begin());
        }
    } else {
        return std::nullopt;
    }
    if (steps.empty())
        return std::nullopt;
    Reference reference{kind, steps.front().name, steps.front().span, steps.front().isOptional};
    for (const NamedStep& step : std::span(steps).subspan(1))
        reference.members << step.name;
    return reference;
}

void collectReferences(const Node& node, std::vector<NamedStep> steps, std::vector<Reference>& found) {
    if (node.kind == Node::Kind::Access) {
        if (const auto step = literalStep(node.children[1], node.isOptional))
            steps.insert(steps.begin(), *step);
        else
            steps.clear();
        collectReferences(node.children[0], std::move(steps), found);
        collectReferences(node.children[1], {}, found);
    } else if (node.kind == Node::Kind::Call) {
        if (auto reference = referenceOf(node, std::move(steps)))
            found.push_back(*std::move(reference));
        for (const Node& argument : node.children)
            collectReferences(argument, {}, found);
    }
}

} // namespace

std::vector<Reference> referencesIn(const QString& text) {
    std::vector<Reference> found;
    if (const auto parsed = parseExpression(text))
        for (const auto& part : parsed->parts)
            if (const Node* node = std::get_if<Node>(&part))
                collectReferences(*node, {}, found);
    return found;
}

QString withRenamedReferences(QString text, ReferenceKind kind, const QString& from, const QString& to) {
    for (const Reference& reference : referencesIn(text) | std::views::reverse) {
        if (reference.kind != kind || reference.name.compare(from, Qt::CaseInsensitive) != 0)
            continue;
        const Span span = reference.span;
        if (text[span.offset] == '\'') {
            text.replace(span.offset, span.length, textLiteral(to));
        } else {
            const qsizetype dot = text.lastIndexOf('.', span.offset);
            text.replace(dot, span.end() - dot, memberCode(to));
        }
    }
    return text;
}

QString textLiteral(QString text) {
    return '\'' + text.replace("'", "''") + '\'';
}

QString memberCode(const QString& name) {
    static const QRegularExpression plainName(R"(^[\p{L}_][\p{L}\d_]*\z)");
    return name.contains(plainName) ? '.' + name : '[' + textLiteral(name) + ']';
}

QString referenceCode(ReferenceKind kind, const QString& name) {
    switch (kind) {
    case ReferenceKind::Parameter:
        return "pipeline().parameters" + memberCode(name);
    case ReferenceKind::GlobalParameter:
        return "pipeline().globalParameters" + memberCode(name);
    case ReferenceKind::LibraryVariable:
        return "pipeline().libraryVariables" + memberCode(name);
    case ReferenceKind::SystemVariable:
        return "pipeline()" + memberCode(name);
    case ReferenceKind::Variable:
        return "variables(" + textLiteral(name) + ')';
    case ReferenceKind::Activity:
        return "activity(" + textLiteral(name) + ')';
    case ReferenceKind::Item:
        return "item()";
    case ReferenceKind::DatasetParameter:
        return "dataset()" + memberCode(name);
    case ReferenceKind::ConnectionParameter:
        return "linkedService()" + memberCode(name);
    }
    std::unreachable();
}

} // namespace penstock
