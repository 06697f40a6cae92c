#include "engine/run/resumption.h"

#include "engine/activity_types/attempt.h"
#include "engine/api/history.h"
#include "engine/run/variables.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/expression/references.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

class ReusedAttempt : public Attempt {
public:
    ReusedAttempt(ActivityRun earlier, Variables& variables) : earlier_(std::move(earlier)), variables_(variables) {}

    void run() override {
        const QString name = textAt(earlier_.output, "/name");
        const Json& value = jsonAt(earlier_.output, "/value");
        if (is("AppendVariable"))
            variables_.append(name, value);
        else if (is("SetVariable") && name == "pipelineReturnValue")
            variables_.setReturnValue(value);
        else if (is("SetVariable"))
            variables_.set(name, value);
    }

    void report(ActivityRun& run) const override {
        run.isReused = true;
        run.childRunId = earlier_.childRunId;
    }

    Json output(const ActivityRun&) const override { return earlier_.output; }

private:
    bool is(const char* type) const { return earlier_.type.compare(type, Qt::CaseInsensitive) == 0; }

    ActivityRun earlier_;
    Variables& variables_;
};

} // namespace

Resumption::Resumption(const QString& workspace, const QString& runId, QString rerunFrom)
    : rerunFrom_(std::move(rerunFrom)) {
    bool counts = true;
    for (QString id = runId; !id.isEmpty();) {
        const Outcome<RunRecord> run = loadRun(workspace, id);
        if (!run && (id == runId || run.error().code != kRunNotFound))
            throw EngineError(run.error());
        groupId_ = id;
        if (counts)
            firstRunId_ = id;
        if (!run)
            return;
        if (id == runId)
            run_ = summaryOf(*run);
        for (const ActivityRun& activity : run->activities)
            if (const ActivityRun* later = at(activity.place); counts && (!later || !later->started.isValid()))
                byPlace_.insert(activity.place, activity);
        // Some results from before a rerun are out of date. It holds the others itself.
        counts = counts && run->rerunFrom.isEmpty();
        id = run->resumedRunId;
    }
}

const ActivityRun* Resumption::at(const QString& place) const {
    const auto found = byPlace_.constFind(place);
    return found == byPlace_.cend() ? nullptr : &*found;
}

std::vector<bool> Resumption::followFailures(const Activities& list, const QStringList& places) const {
    const auto isSettled = [&](std::size_t index) {
        const ActivityRun* earlier = at(places[static_cast<qsizetype>(index)]);
        const bool holdsRerun = !rerunFrom_.isEmpty() && indexOfActivity(allActivitiesIn({list[index]}), rerunFrom_);
        return earlier && !holdsRerun &&
               std::ranges::contains(std::array{RunStatus::Succeeded, RunStatus::Skipped, RunStatus::Inactive},
                                     earlier->status);
    };
    std::vector<bool> follows(list.size());
    if (const auto first = indexOfActivity(list, rerunFrom_); first && !rerunFrom_.isEmpty())
        follows[*first] = true;
    for (bool hasGrown = true; std::exchange(hasGrown, false);)
        for (std::size_t index = 0; index < list.size(); ++index)
            for (const Dependency& dependency : list[index].dependsOn)
                if (const auto parent = indexOfActivity(list, dependency.activity);
                    parent && !follows[index] && (follows[*parent] || !isSettled(*parent)))
                    follows[index] = hasGrown = true;
    return follows;
}

std::unique_ptr<Attempt> reuseOf(const ActivityRun& earlier, Variables& variables) {
    return std::make_unique<ReusedAttempt>(earlier, variables);
}

bool canReuse(const Activity& activity, const ActivityRun& earlier) {
    // The history masks secrets, so an activity whose job is its output fetches them again.
    static const QStringList fetchers{"Lookup",      "GetMetadata",    "Filter",
                                      "SetVariable", "AppendVariable", "WebActivity"};
    const bool lacksOutput = fetchers.contains(activity.type, Qt::CaseInsensitive) && isMasked(earlier.output);
    // A container is entered again, so that what it holds gives its results.
    return earlier.status == RunStatus::Succeeded && !lacksOutput && allActivitiesIn({activity}).size() == 1;
}

QStringList warningsOfReuse(const Activity& activity, const ActivityRun& earlier) {
    QStringList warnings;
    if (activity.is("Script") && isMasked(earlier.output))
        warnings << Tr::tr("Its secure output was not kept. If a later activity reads that, rerun from this one.");
    forEachExpression(activity.settings.json(), {}, [&](const QString&, const QString& text) {
        for (const Reference& reference : referencesIn(text))
            if (reference.kind == ReferenceKind::SystemVariable &&
                reference.name.compare("RunId", Qt::CaseInsensitive) == 0)
                warnings << Tr::tr("It ran under the earlier run's RunId. For a name that later activities must find "
                                   "again, use pipeline().GroupId.");
    });
    return warnings;
}

QString changedParameter(const RunRecord& earlier, const Json& parameters, const QString& callerRunId) {
    for (const auto& [name, value] : earlier.parameters.items()) {
        const QString before = jsonText(value);
        if (!parameters.contains(name) || parameters[name] == value || isMasked(value))
            continue;
        if (callerRunId.isEmpty() || jsonText(parameters[name]).replace(callerRunId, earlier.parentRunId) != before)
            return QString::fromStdString(name);
    }
    return {};
}

} // namespace penstock
