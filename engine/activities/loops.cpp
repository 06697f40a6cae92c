#include "engine/activities/control_types.h"
#include "engine/connectors/common_fields.h"
#include "engine/connectors/forecaster.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/run/frame.h"
#include "engine/run/pipeline_run.h"
#include "engine/support/error.h"
#include "engine/support/sleep.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

#include <QHash>
#include <thread>

namespace penstock {
namespace {

constexpr std::int64_t kMostIterations = 100'000;

const Field kItems{.key = "/typeProperties/items",
                   .kind = FieldKind::Any,
                   .label = QT_TRANSLATE_NOOP("Field", "Items"),
                   .help = QT_TRANSLATE_NOOP("Field", "A list, such as @activity('Lookup').output.value."),
                   .required = true};
const Field kSequential{.key = "/typeProperties/isSequential",
                        .kind = FieldKind::Boolean,
                        .label = QT_TRANSLATE_NOOP("Field", "Sequential"),
                        .help = QT_TRANSLATE_NOOP("Field", "Take one item at a time, in order."),
                        .fallback = "false"};
const Field kBatchCount{.key = "/typeProperties/batchCount",
                        .kind = FieldKind::Integer,
                        .label = QT_TRANSLATE_NOOP("Field", "Batch count"),
                        .help = QT_TRANSLATE_NOOP("Field", "The most items at work at once."),
                        .fallback = "20",
                        .minimum = 1,
                        .maximum = 50,
                        .shownWhen = {&kSequential, "false"}};
const Field kLoopBody = unlistedField("/typeProperties/activities");
const Field kUntilCondition{.key = "/typeProperties/expression",
                            .kind = FieldKind::Any,
                            .label = QT_TRANSLATE_NOOP("Field", "Expression"),
                            .help =
                                QT_TRANSLATE_NOOP("Field", "Tested after each round. The loop ends when it is true."),
                            .required = true};
const Field kUntilTimeout{.key = "/typeProperties/timeout",
                          .kind = FieldKind::Duration,
                          .label = QT_TRANSLATE_NOOP("Field", "Timeout"),
                          .help = QT_TRANSLATE_NOOP("Field", "The loop fails after this long, as D.HH:MM:SS."),
                          .fallback = "7.00:00:00"};
const Field kFilterCondition{.key = "/typeProperties/condition",
                             .kind = FieldKind::Any,
                             .label = QT_TRANSLATE_NOOP("Field", "Condition"),
                             .help = QT_TRANSLATE_NOOP("Field", "An item() is kept if this is true."),
                             .required = true};

Problems checkItems(const Resolver&, const Activity& activity) {
    const Json& items = activity.settings.raw(kItems);
    if (!items.is_null() && !items.is_array())
        return {activity.settings.error(kItems, Tr::tr("Items must be a list, not %1.").arg(typePhrase(items)))};
    if (activity.is("ForEach") && std::ssize(items) > kMostIterations)
        return {activity.settings.error(
            kItems, Tr::tr("There are %1 items. The most is %2.").arg(items.size()).arg(kMostIterations))};
    return {};
}

std::vector<std::int64_t> equalItemsBefore(const Json& items) {
    QHash<QString, std::int64_t> seen;
    std::vector<std::int64_t> counts;
    counts.reserve(items.size());
    for (const Json& item : items)
        counts.push_back(seen[jsonText(item)]++);
    return counts;
}

/// A failed item does not stop the others.
void runForEach(Work& work) {
    const Json& items = work.settings().raw(kItems);
    const Settings body = branchesOf(work.declared).front().list;
    std::vector<Ending> endings(items.size(), {RunStatus::Cancelled});
    RunFamily& family = work.frame->pipeline().family();
    const std::vector<std::int64_t> repeats = equalItemsBefore(items);
    std::atomic<std::int64_t> next = 0;
    const auto takeItems = [&] {
        for (std::int64_t index = next++; index < std::ssize(items) && !work.stop.stop_requested(); index = next++) {
            const auto ending = outcomeOf([&] {
                family.throwIfRunaway();
                return Frame(*work.frame, valueOf(items[index]), repeats[index])
                    .run(body, work.activityRunId, index, work.stop);
            });
            endings[index] = endingOf(ending);
        }
    };
    {
        const std::int64_t atOnce = work.settings().boolean(kSequential) ? 1 : *work.settings().integer(kBatchCount);
        std::vector<std::jthread> others;
        while (std::ssize(others) + 1 < std::min(atOnce, std::ssize(items)) && next < std::ssize(items))
            others.emplace_back(takeItems);
        takeItems();
    }
    family.throwIfRunaway();
    if (std::ranges::contains(endings, RunStatus::Cancelled, &Ending::status))
        throw Stopped();
    if (const auto first = std::ranges::find(endings, RunStatus::Failed, &Ending::status); first != endings.end())
        throw EngineError({.code = "ActionFailed",
                           .cause = Tr::tr("%1 of %2 items failed. In item %3, %4")
                                        .arg(std::ranges::count(endings, RunStatus::Failed, &Ending::status))
                                        .arg(items.size())
                                        .arg(first - endings.begin() + 1)
                                        .arg(first->errorFromOutside()->cause)});
}

bool holdsNow(const Work& work, const Field& condition, const Scope& scope) {
    return conditionValue(evaluateOrFail(work.settings().raw(condition), scope, labelOf(condition)), condition);
}

/// A failure inside does not end the loop, but one in the last round is the loop's own.
void runUntil(Work& work) {
    const Settings body = branchesOf(work.declared).front().list;
    const std::chrono::milliseconds timeout = *work.settings().duration(kUntilTimeout);
    const bool holdsBreakpoint = work.frame->pipeline().stopsInside(work.declared);
    const std::jthread timer([&](std::stop_token ended) {
        if (sleepFor(timeout, ended))
            work.context.requestStop();
    });
    for (std::int64_t round = 0; round < kMostIterations; ++round) {
        work.frame->pipeline().family().throwIfRunaway();
        const Ending ending = work.frame->run(body, work.activityRunId, round, work.context.stop());
        if (work.stop.stop_requested())
            throw Stopped();
        if (work.context.stop().stop_requested())
            throw EngineError({.code = "ActionTimedOut",
                               .cause = Tr::tr("Its expression was still false at its timeout of %1.")
                                            .arg(work.settings().text(kUntilTimeout))});
        if (work.forecaster &&
            !work.forecaster->rehearsal.doubtsIn(work.frame->pipeline().id(), work.settings().raw(kUntilCondition))
                 .isEmpty()) {
            work.forecaster->addCaveat(
                Tr::tr("The rehearsal stops after this round, since only a run can tell when the loop ends."));
            work.forecaster->rehearsal.noteUnknownEffects(work.declared);
            return ending.throwUnlessSucceeded();
        }
        const auto isDone =
            outcomeOf([&] { return holdsBreakpoint || holdsNow(work, kUntilCondition, work.frame->scope()); });
        // What failed in the round is more telling than the output that the expression then lacks.
        if (isDone.value_or(true))
            ending.throwUnlessSucceeded();
        if (!isDone)
            throw EngineError(isDone.error());
        if (*isDone)
            return;
    }
    throw EngineError({.code = "ActionTimedOut",
                       .cause = Tr::tr("Its expression was still false after %1 rounds.").arg(kMostIterations)});
}

void runFilter(Work& work) {
    const Json& items = work.settings().raw(kItems);
    Scope scope = work.frame->scope();
    Json kept = Json::array();
    for (const Json& item : items) {
        work.context.throwIfStopped();
        scope.item = valueOf(item);
        if (holdsNow(work, kFilterCondition, scope))
            kept.push_back(item);
    }
    work.output = {{"ItemsCount", items.size()}, {"FilteredItemsCount", kept.size()}, {"value", std::move(kept)}};
}

} // namespace

ActivityType forEachType() {
    return {.kind = {.type = "ForEach",
                     .label = Tr::tr("For each"),
                     .description = Tr::tr("Run activities once for each item of a list"),
                     .fields = {&kItems, &kSequential, &kBatchCount, &kLoopBody},
                     .blank = {{"typeProperties", {{"activities", Json::array()}}}}},
            .check = checkItems,
            .prepare = plainAttempt(runForEach)};
}

ActivityType untilType() {
    return {.kind = {.type = "Until",
                     .label = Tr::tr("Until"),
                     .description = Tr::tr("Repeat activities until a condition holds"),
                     .fields = {&kUntilCondition, &kUntilTimeout, &kLoopBody},
                     .blank = {{"typeProperties", {{"activities", Json::array()}, {"timeout", "0.12:00:00"}}}}},
            .prepare = plainAttempt(runUntil),
            .lateMember = "expression"};
}

ActivityType filterType() {
    return {.kind = {.type = "Filter",
                     .label = Tr::tr("Filter"),
                     .description = Tr::tr("Keep the items of a list that meet a condition"),
                     .fields = {&kItems, &kFilterCondition}},
            .check = checkItems,
            .prepare = plainAttempt(runFilter),
            .lateMember = "condition"};
}

} // namespace penstock
