#include "model/validation/check_expressions.h"

#include "model/definitions/fabric_item.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/validation/scopes.h"
#include <QRegularExpression>

namespace penstock {
namespace {

QString activityProblem(const Definition& pipeline, const QString& pointer, const QString& name) {
    if (indexOfActivity(activitiesVisibleAt(pipeline, pointer), name))
        return {};
    if (!indexOfActivity(allActivitiesOf(pipeline), name))
        return Tr::tr("There is no activity called %1.").arg(name);
    return Tr::tr("The result of %1 cannot be read here. It must run earlier, and not inside another ForEach.")
        .arg(name);
}

QString parameterProblem(const Definition& definition, const Reference& reference) {
    if (reference.kind == parameterKindOf(definition.kind))
        return findDeclaration(parametersOf(definition), reference.name)
                   ? QString()
                   : Tr::tr("%1 has no parameter called %2.").arg(definition.name, reference.name);
    if (reference.kind == ReferenceKind::DatasetParameter)
        return Tr::tr("dataset() has a value only in a dataset.");
    if (reference.kind == ReferenceKind::ConnectionParameter)
        return Tr::tr("linkedService() has a value only in a connection.");
    return {};
}

/// What a dataset or a connection reads from a pipeline depends on who uses it, so only a run can tell.
QString referenceProblem(const Snapshot& snapshot, const Definition& definition, const QString& pointer,
                         const Reference& reference) {
    const bool isPipeline = definition.kind == DocumentKind::Pipeline;
    const QString& name = reference.name;
    switch (reference.kind) {
    case ReferenceKind::Parameter:
    case ReferenceKind::DatasetParameter:
    case ReferenceKind::ConnectionParameter:
        return parameterProblem(definition, reference);
    case ReferenceKind::LibraryVariable:
        if (findMember(libraryVariablesOf(snapshot, definition), name))
            return {};
        [[fallthrough]];
    case ReferenceKind::GlobalParameter:
        if (findMember(globalParametersOf(snapshot), name))
            return {};
        return Tr::tr("%1 has no value. Give it one under an environment's global parameters.").arg(name);
    case ReferenceKind::SystemVariable:
        if (systemVariableNames().contains(name, Qt::CaseInsensitive))
            return {};
        return Tr::tr("pipeline() has no %1. A parameter is read as pipeline().parameters.%1.").arg(name);
    case ReferenceKind::Variable:
        if (!isPipeline || findDeclaration(variablesOf(definition), name))
            return {};
        return Tr::tr("There is no variable called %1.").arg(name);
    case ReferenceKind::Activity:
        return isPipeline ? activityProblem(definition, pointer, name) : QString();
    case ReferenceKind::Item:
        if (!isPipeline || hasItemAt(definition, pointer))
            return {};
        return Tr::tr("item() has a value only in a ForEach or a Filter.");
    }
    std::unreachable();
}

} // namespace

Problems checkExpressions(const Snapshot& snapshot, const Definition& definition, const Settings& part) {
    // Fabric keeps the ids of a connection in variables.
    static const QRegularExpression inlineConnection("/(linkedService|connectionSettings|externalReferences)/");
    Problems problems;
    forEachExpression(part.json(), part.location().pointer, [&](const QString& pointer, const QString& text) {
        const auto report = [&](const ExpressionError& error) {
            problems.push_back({Severity::Error, definition.location(pointer), describe(error)});
        };
        if (const auto error = checkExpression(text))
            report(*error);
        for (const Reference& reference : referencesIn(text))
            if (!reference.isOptional)
                if (const QString cause = referenceProblem(snapshot, definition, pointer, reference);
                    !cause.isEmpty()) {
                    report({cause, reference.span, text});
                    problems.back().needsBinding =
                        reference.kind == ReferenceKind::LibraryVariable && pointer.contains(inlineConnection);
                }
    });
    return problems;
}

} // namespace penstock
