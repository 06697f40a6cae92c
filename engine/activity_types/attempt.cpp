#include "engine/activity_types/attempt.h"

#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {

std::optional<Failure> Ending::errorFromOutside() const {
    if (status != RunStatus::Failed)
        return std::nullopt;
    if (!error)
        return Failure{.code = "ActionFailed",
                       .cause = Tr::tr("%1 is deactivated, and marked as failed.").arg(activity)};
    if (activity.isEmpty())
        return error;
    return Failure{.code = error->code, .cause = Tr::tr("%1 failed: %2").arg(activity, describe(*error))};
}

void Ending::throwUnlessSucceeded() const {
    if (status == RunStatus::Cancelled)
        throw Stopped();
    if (auto failure = errorFromOutside())
        throw EngineError(*std::move(failure));
}

Ending endingOf(const Outcome<Ending>& outcome) {
    return outcome ? *outcome : Ending{.status = RunStatus::Failed, .error = outcome.error()};
}

} // namespace penstock
