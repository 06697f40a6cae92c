#include "engine/registry/reference_checks.h"

#include "engine/stores/file_connector.h"
#include "engine/stores/file_store.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"

namespace penstock {

Problems checkUnsetParameters(const Definition& target, const Settings& given) {
    Problems problems;
    for (const QString& name : unsetParameters(target, given.json()))
        problems.push_back({Severity::Warning, given.location().below(childPointer({}, name)),
                            Tr::tr("The parameter %1 of %2 has no value, so it is null.").arg(name, target.name)});
    return problems;
}

std::optional<Connection> logStoreOf(const Resolver& resolver, const Settings& settings, const Field& reference,
                                     const Field& folder, Problems& problems) {
    if (settings.text(reference).isEmpty())
        return std::nullopt;
    auto store = resolver.connectionAt(settings.below(reference.key), problems);
    if (store && !store->connector->kind().isFileStore)
        problems.push_back(settings.error(reference, Tr::tr("A log needs a connection to a folder, not a database.")));
    else if (store && styleOf(*store).isReadOnly)
        problems.push_back(settings.error(reference, readOnlyMessage(*store)));
    append(problems, checkStorePath(settings, folder));
    return store;
}

} // namespace penstock
