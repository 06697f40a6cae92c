#include "engine/run/frame.h"

#include "engine/activity_types/activity_type.h"
#include "engine/activity_types/policy.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/run/pipeline_run.h"
#include "engine/run/rehearsed_activity.h"
#include "engine/run/scheduler.h"
#include "engine/support/error.h"
#include "engine/support/fingerprint.h"
#include "engine/support/new_id.h"
#include "model/pipeline/nesting.h"

#include <ranges>

namespace penstock {
namespace {

class PinnedAttempt : public Attempt {
public:
    explicit PinnedAttempt(Pin pin) : pin_(std::move(pin)) {}

    void run() override {
        if (!pin_.succeeds)
            throw EngineError({.code = pin_.errorCode, .cause = pin_.message});
    }

    Json output(const ActivityRun&) const override { return pin_.output; }

private:
    Pin pin_;
};

Activity evaluatedActivity(const Activity& declared, const char* lateMember, const Scope& scope) {
    Json json = evaluatedPartOf(declared);
    Json late;
    if (lateMember && json["typeProperties"].contains(lateMember))
        late = std::exchange(json["typeProperties"][lateMember], nullptr);
    json = evaluateOrFail(json, scope);
    if (!late.is_null())
        json["typeProperties"][lateMember] = std::move(late);
    json["name"] = declared.name;
    return activityIn(declared.settings.withJson(std::move(json)));
}

Json errorValue(const ActivityRun& run) {
    if (!run.error)
        return nullptr;
    return {{"errorCode", run.error->code},
            {"message", describe(*run.error)},
            {"failureType", "UserError"},
            {"target", run.name},
            {"details", Json::array()}};
}

} // namespace

Json evaluateOrFail(const Json& value, const Scope& scope, const QString& setting) {
    auto result = evaluateJson(value, scope);
    if (!result) {
        const QString path = result.error().pointer.remove("/typeProperties").mid(1).replace('/', '.');
        throw EngineError(
            {.code = "InvalidTemplate", .cause = describe(result.error()), .item = path.isEmpty() ? setting : path});
    }
    return *std::move(result);
}

Frame::Frame(PipelineRun& pipeline, Json parameters, RetryPause retryPause)
    : pipeline_(pipeline), retryPause_(std::move(retryPause)) {
    Json facts = *pipeline.scope().pipeline;
    facts["parameters"] = std::move(parameters);
    facts_ = valueOf(std::move(facts));
}

Scope Frame::scope() const {
    Scope scope = pipeline_.scope();
    scope.item = item_;
    if (facts_)
        scope.pipeline = facts_;
    scope.activity = std::bind_front(&Frame::resultOf, this);
    return scope;
}

Ending Frame::runAll(Activities list, const QString& containerRunId, std::optional<std::int64_t> iteration,
                     std::stop_token stop) {
    Activities activities;
    std::vector<ActivityRun> queued;
    const Place container = placeOfContainer(containerRunId);
    // An item is known by its value, since the list may have shifted by the time a run is resumed.
    const QString around = container.key + (!iteration ? QString()
                                            : item_    ? QString::number(repeats_) + ' ' + jsonText(*item_)
                                                       : QString::number(*iteration));
    QStringList keys;
    for (const Activity& activity : list)
        keys << fingerprintOf(around + '/' + activity.name.toLower());
    const Resumption* resumption = container.startsAfresh ? nullptr : pipeline_.resumption();
    const std::vector<bool> startsAfresh =
        resumption ? resumption->followFailures(list, keys) : std::vector(list.size(), true);

    std::map<QString, Place> placesByName;
    for (const auto& [activity, key, isFresh] : std::views::zip(list, keys, startsAfresh)) {
        ActivityRun run{.id = newId(), .name = activity.name, .type = activity.type, .place = key};
        {
            const std::scoped_lock lock(mutex_);
            places_[run.id] = placesByName[activity.name] = {key, isFresh};
        }
        run.parentId = containerRunId;
        run.iteration = iteration;
        if (!pipeline_.includes(activity)) {
            run.status = RunStatus::Skipped;
        } else {
            run.isPinned = pipeline_.pinOf(activity).has_value();
            run.warnings = pipeline_.warningsOf(activity);
            activities.push_back(std::move(activity));
            queued.push_back(run);
        }
        pipeline_.ledger().put(std::move(run));
    }
    return runActivities(
        activities, queued,
        {std::move(stop), [&](const Activity& activity) { return ready(activity, placesByName.at(activity.name)); },
         std::bind_front(&RunLedger::put, &pipeline_.ledger()), std::bind_front(&Frame::remember, this), retryPause_});
}

Frame::Place Frame::placeOfContainer(const QString& runId) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = places_.find(runId); found != places_.end())
            return found->second;
    }
    return outer_ ? outer_->placeOfContainer(runId) : Place();
}

ReadyActivity Frame::ready(const Activity& activity, const Place& place) {
    const ActivityRun* earlier = place.startsAfresh ? nullptr : pipeline_.resumption()->at(place.key);
    if (earlier && canReuse(activity, *earlier))
        return {activityIn(activity.settings.withJson(Json::object())), warningsOfReuse(activity, *earlier),
                [this, earlier](const QString&, std::stop_token) { return reuseOf(*earlier, pipeline_.variables()); }};
    if (const auto pin = pipeline_.pinOf(activity)) {
        const Json policy{{"secureOutput", readPolicy(activity).secureOutput}};
        return {activityIn(activity.settings.withJson({{"policy", policy}})),
                {},
                [pin](const QString&, std::stop_token) { return std::make_unique<PinnedAttempt>(*pin); }};
    }
    auto ready = outcomeOf([&] { return readyToExecute(activity, place, earlier); });
    if (ready)
        return *std::move(ready);
    Rehearsal* rehearsal = pipeline_.family().rehearsal();
    const QStringList doubts =
        rehearsal ? rehearsal->doubtsIn(pipeline_.id(), evaluatedPartOf(activity)) : QStringList();
    if (doubts.isEmpty())
        throw EngineError(ready.error());
    rehearsal->doubt(pipeline_.id(), activity);
    rehearsal->noteUnknownEffects(activity);
    return {activityIn(activity.settings.withJson(Json::object())), {}, [doubts](const QString&, std::stop_token) {
                return unrehearsed(doubts);
            }};
}

ReadyActivity Frame::readyToExecute(const Activity& activity, const Place& place, const ActivityRun* earlier) {
    const ActivityType& type = *findActivityType(activity.type);
    const Resolver resolver(pipeline_.snapshot(), scope());
    const Activity declared = resolver.environment().overridden(activity);
    ActivityCall call{evaluatedActivity(declared, type.lateMember, scope()), declared, resolver, this};
    call.hidesValues = readPolicy(call.activity).secureOutput;
    // The slices of a version 1 pipeline share their places, and differ in their parameters.
    call.lineage =
        fingerprintOf(pipeline_.lineage() + place.key + (facts_ ? jsonText(jsonAt(*facts_, "/parameters")) : ""));
    call.earlierChildRunId = earlier ? earlier->childRunId : QString();

    const Problems problems = checkSettings(type, resolver, call.activity);
    throwFirstError(problems);
    ReadyActivity ready{call.activity};
    for (const Problem& warning : problems)
        ready.warnings << warning.message;
    Rehearsal* rehearsal = pipeline_.family().rehearsal();
    ready.isRetried = !rehearsal;
    ready.prepare = [&type, rehearsal, call = std::move(call)](const QString& activityRunId, std::stop_token stop) {
        ActivityCall attempt = call;
        attempt.activityRunId = activityRunId;
        attempt.stop = std::move(stop);
        return rehearsal ? rehearse(type, std::move(attempt), *rehearsal) : type.prepare(std::move(attempt));
    };
    return ready;
}

void Frame::remember(const ActivityRun& run) {
    const auto timeValue = [](const QDateTime& time) { return time.isValid() ? Json(roundTripText(time)) : Json(); };
    const Value result = valueOf({{"status", statusName(run.status)},
                                  {"output", run.output},
                                  {"error", errorValue(run)},
                                  {"activityRunId", run.id},
                                  {"pipelineName", pipeline_.definition().name},
                                  {"pipelineRunId", pipeline_.id()},
                                  {"executionStartTime", timeValue(run.started)},
                                  {"executionEndTime", timeValue(run.ended)},
                                  {"duration", run.started.secsTo(run.ended)}});
    const std::scoped_lock lock(mutex_);
    results_[run.name.toLower()] = result;
    places_.erase(run.id);
}

Value Frame::resultOf(const QString& activity) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = results_.find(activity.toLower()); found != results_.end())
            return found->second;
    }
    return outer_ ? outer_->resultOf(activity) : nullptr;
}

} // namespace penstock
