#include "model/workspace/rename.h"

#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/workspace/environment_keys.h"

namespace penstock {
namespace {

struct Renaming {
    ReferenceKind kind;
    QString from;
    QString to;
};

Edits expressionEdits(const Json& document, const QString& below, const Renaming& renaming) {
    Edits edits;
    forEachExpression(jsonAt(document, below), below, [&](const QString& pointer, const QString& text) {
        if (QString changed = withRenamedReferences(text, renaming.kind, renaming.from, renaming.to); changed != text)
            edits.push_back(Edit::set(pointer, changed));
    });
    return edits;
}

/// The document's own expressions, and those that environments override its activities with.
std::vector<DocumentEdits> inExpressions(Document& document, const Renaming& renaming) {
    std::vector<DocumentEdits> all{{&document, expressionEdits(document.json(), {}, renaming)}};
    for (Document* file : document.workspace().documents(DocumentKind::Environment)) {
        Edits& edits = all.emplace_back(file).edits;
        for (const Activity& activity : allActivitiesOf(document.definition())) {
            const QString key = Environment::keyOf(document.name(), activity.name);
            const QString entry = Environment(file->definition()).pointerOf(Environment::kOverrides, key);
            edits.append_range(expressionEdits(file->json(), entry, renaming));
        }
    }
    return all;
}

Edits& editsOf(std::vector<DocumentEdits>& all, Document* document) {
    const auto found = std::ranges::find(all, document, &DocumentEdits::document);
    return (found == all.end() ? all.emplace_back(document) : *found).edits;
}

} // namespace

std::vector<DocumentEdits> renameActivity(Document& pipeline, const QString& pointer, const QString& name) {
    const Activity activity = activitiesAround(pipeline.definition(), pointer).back();
    std::vector<DocumentEdits> all = inExpressions(pipeline, {ReferenceKind::Activity, activity.name, name});
    Edits& own = all.front().edits;
    own.push_back(Edit::set(activity.pointer() + "/name", name));
    for (const QString& entry :
         dependenciesOn(siblingsOf(pipeline.definition(), activity), activity.settings.key().toUInt()))
        own.push_back(Edit::set(entry + "/activity", name));
    for (auto& [file, edits] : std::span(all).subspan(1))
        for (const QString& section : {Environment::kOverrides, Environment::kPins})
            edits.append_range(renamedMembers(file->json(), section, Environment::keyOf(pipeline.name(), activity.name),
                                              Environment::keyOf(pipeline.name(), name)));
    return all;
}

std::vector<DocumentEdits> renameParameter(Document& document, const QString& from, const QString& to) {
    std::vector<DocumentEdits> all = inExpressions(document, {parameterKindOf(document.kind()), from, to});
    all.front().edits.append_range(renamedMembers(document.json(), QString("/properties") + kParameters.key, from, to));
    std::vector<Document*> users = document.workspace().users(document);
    users.push_back(&document);
    for (Document* user : users)
        for (const Link& link : user->links())
            if (link.kind == document.kind() && document.workspace().find(link.kind, link.name) == &document)
                editsOf(all, user).append_range(renamedMembers(user->json(), link.parameters, from, to));
    return all;
}

std::vector<DocumentEdits> renameVariable(Document& pipeline, const QString& from, const QString& to) {
    std::vector<DocumentEdits> all = inExpressions(pipeline, {ReferenceKind::Variable, from, to});
    Edits& own = all.front().edits;
    own.append_range(renamedMembers(pipeline.json(), QString("/properties") + kVariables.key, from, to));
    for (const Activity& activity : allActivitiesOf(pipeline.definition()))
        if (textAt(activity.settings.json(), "/typeProperties/variableName").compare(from, Qt::CaseInsensitive) == 0)
            own.push_back(Edit::set(activity.pointer() + "/typeProperties/variableName", to));
    return all;
}

std::vector<DocumentEdits> renameGlobalParameter(Document& factory, const QString& from, const QString& to) {
    std::vector<DocumentEdits> all{{&factory}};
    all.front().edits.append_range(
        renamedMembers(factory.json(), QString("/properties") + kGlobalParameters.key, from, to));
    for (const DocumentKind kind :
         {DocumentKind::Pipeline, DocumentKind::Dataset, DocumentKind::Connection, DocumentKind::Environment}) {
        for (Document* document : factory.workspace().documents(kind)) {
            all.push_back(
                {document, expressionEdits(document->json(), {}, {ReferenceKind::GlobalParameter, from, to})});
            all.back().edits.append_range(renamedMembers(document->json(), Environment::kGlobals, from, to));
        }
    }
    return all;
}

} // namespace penstock
