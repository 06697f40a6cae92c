#include "engine/api/secrets.h"
#include "engine/state/secrets.h"
#include "engine/survey/executed_parts.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/version1/upgrade.h"

namespace penstock {
namespace {

void addSecretNames(const Json& json, QStringList& names) {
    if (const auto name = keyVaultSecretName(json))
        names << *name;
    else if (json.is_structured())
        for (const Json& member : json)
            addSecretNames(member, names);
}

} // namespace

std::vector<SecretNeed> secretsNeededBy(const Snapshot& declared, const QString& pipeline, std::stop_token stop) {
    const Upgrade upgrade(declared);
    const Snapshot& snapshot = upgrade.snapshot();
    QStringList names;
    if (const Definition* definition = snapshot.find(DocumentKind::Pipeline, pipeline))
        for (const Declaration& parameter : parametersOf(*definition))
            if (parameter.type == ValueType::SecureString && !parameter.defaultValue)
                names << parameter.name;
    for (const Activity& activity : executedActivities(snapshot, pipeline)) {
        addSecretNames(evaluatedPartOf(activity), names);
        for (const Definition* opened : definitionsOpenedBy(snapshot, activity))
            addSecretNames(*opened->json, names);
    }
    std::vector<SecretNeed> needs;
    for (const QString& name : names)
        if (!name.isEmpty() && !isExpression(name) &&
            !std::ranges::contains(needs, secretVariable(name), &SecretNeed::variable))
            needs.push_back({name, secretVariable(name), findSecret(name, stop).has_value()});
    return needs;
}

} // namespace penstock
