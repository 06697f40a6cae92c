#include "engine/api/validate.h"

#include "engine/validation/validator.h"

namespace penstock {

Problems validate(const Snapshot& snapshot, const Definition& definition) {
    return Validator(snapshot).problemsOf(definition);
}

Problems validateWithoutCallees(const Snapshot& snapshot, const Definition& definition) {
    return Validator(snapshot).problemsOf(definition, false);
}

Problems problemsOfCallsIn(const Problems& problems) {
    Problems found;
    for (const Problem& problem : problems)
        if (const QString& at = problem.location.pointer;
            at.endsWith("/pipeline/referenceName") || at.endsWith("/pipelineId"))
            found.push_back(problem);
    return found;
}

std::vector<Problems> validateAll(const Snapshot& snapshot, std::stop_token stop) {
    Validator validator(snapshot);
    std::vector<Problems> all;
    all.reserve(snapshot.definitions.size());
    for (const Definition& definition : snapshot.definitions)
        all.push_back(stop.stop_requested() ? Problems() : validator.problemsOf(definition));
    return all;
}

} // namespace penstock
