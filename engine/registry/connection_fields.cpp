#include "engine/registry/connection_fields.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "engine/databases/sql_server/sql_server_connector.h"
#include "engine/state/secrets.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

namespace penstock {

Problems checkConnectionFields(const Settings& connection, const Fields& fields) {
    static const QStringList identities{"/userName", "/username", "/servicePrincipalId", "/tenant", "/clientId"};
    Problems problems = checkFields(connection, fields);
    for (const Field* field : fields)
        if (identities.contains(field->key) && keyVaultSecretName(connection.raw(*field)))
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.location == connection.location().below(field->key);
            });
    const auto leaveToEnvironment = [&](const Field& unset) {
        for (Problem& problem : problems)
            if (problem.severity == Severity::Error && !connection.isSet(unset) &&
                problem.location == connection.location().below(unset.key))
                problem.needsBinding = true;
    };
    if (connection.has(kConnectionString))
        leaveToEnvironment(kConnectionString);
    // Fabric finds an item's address by its id.
    if (connection.isSet({.key = "/artifactId"}))
        leaveToEnvironment({.key = "/endpoint"});
    return problems;
}

std::optional<Connection> inDatabaseOf(const Settings& owner, std::optional<Connection> connection,
                                       Problems& problems) {
    static const Field picked = noEffectField(
        "/typeProperties/database", QT_TRANSLATE_NOOP("Field", "The connection decides which database is used."));
    if (!connection || !owner.isSet(picked))
        return connection;
    if (!std::ranges::contains(sqlServerConnectors(), connection->connector)) {
        problems.push_back({Severity::Warning, owner.placeForAnyValue(picked),
                            Tr::tr("%1 has no effect here. %2").arg(labelOf(picked), helpOf(picked))});
        return connection;
    }
    Json settings = connection->settings.json();
    settings["database"] = owner.raw(picked);
    connection->settings = connection->settings.withJson(settings);
    return connection;
}

} // namespace penstock
