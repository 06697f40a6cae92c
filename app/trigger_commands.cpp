#include "app/command.h"
#include "app/console.h"
#include "app/interruption.h"
#include "app/workspace_files.h"
#include "engine/api/run.h"
#include "engine/api/triggers.h"
#include "model/support/tr.h"
#include "ui/support/status_marks.h"

#include <QTimeZone>
#include <condition_variable>
#include <mutex>

namespace penstock {
namespace {

QCommandLineOption onOption() {
    return {"on", Tr::tr("Turn this trigger on here, under the environment given. Repeat it for each."), "TRIGGER"};
}

bool succeeded(const Outcome<void>& outcome) {
    if (!outcome)
        printError(describe(outcome.error()));
    return outcome.has_value();
}

/// As its file spells it.
QString triggerName(const Snapshot& snapshot, const QString& typed) {
    const Definition* trigger = snapshot.find(DocumentKind::Trigger, typed);
    return trigger ? trigger->name : typed;
}

/// `window` is `TRIGGER=START`.
Outcome<void> requestRerun(const Snapshot& snapshot, const QString& window) {
    QDateTime start = QDateTime::fromString(window.section('=', -1), Qt::ISODate);
    if (!start.isValid() || !window.contains('='))
        return std::unexpected(
            Failure{.cause = Tr::tr("--rerun takes TRIGGER=START, such as Hourly=2025-01-31T18:00:00Z.")});
    if (start.timeSpec() == Qt::LocalTime)
        start.setTimeZone(QTimeZone::UTC);
    return rerunWindow(snapshot.root, triggerName(snapshot, window.section('=', 0, -2)), start.toUTC());
}

/// False after printing why one failed.
bool switchTriggers(const Snapshot& snapshot, const QCommandLineParser& arguments, const QStringList& off) {
    const auto turnOn = [&](const QString& name) {
        Snapshot under = snapshot;
        // Leaving out --env must not move a trigger from its stand-ins to the real stores.
        if (!arguments.isSet("env"))
            under.environment =
                triggerStateOf(snapshot.root, triggerName(snapshot, name)).value_or(TriggerState()).environment;
        return succeeded(turnTriggerOn(under, name, QDateTime::currentDateTimeUtc()));
    };
    const auto turnOff = [&](const QString& name) {
        const Definition* trigger = snapshot.find(DocumentKind::Trigger, name);
        const Outcome<TriggerState> state = triggerStateOf(snapshot.root, name);
        if (!trigger && state && !state->turnedOn)
            return succeeded(std::unexpected(Failure{.cause = Tr::tr("There is no trigger called %1.").arg(name)}));
        return succeeded(turnTriggerOff(snapshot.root, trigger ? trigger->name : name));
    };
    return std::ranges::all_of(off, turnOff) && std::ranges::all_of(arguments.values("on"), turnOn);
}

struct TriggerListing {
    QString name;
    QString type;
    TriggerState state;
    std::vector<QDateTime> next;
    std::vector<Firing> firings;
};

Outcome<std::vector<TriggerListing>> listingsOf(const Snapshot& snapshot) {
    std::vector<TriggerListing> listings;
    for (const Definition& definition : snapshot.definitions) {
        if (definition.kind != DocumentKind::Trigger)
            continue;
        const Outcome<TriggerState> state = triggerStateOf(snapshot.root, definition.name);
        if (!state)
            return std::unexpected(state.error());
        TriggerListing& listing =
            listings.emplace_back(definition.name, textAt(*definition.json, "/properties/type"), *state);
        listing.firings = firingsOf(snapshot.root, definition.name, 1000).value_or(std::vector<Firing>());
        Snapshot under = snapshot;
        under.environment = state->turnedOn ? state->environment : snapshot.environment;
        Problems problems;
        if (const std::optional<Trigger> trigger = readTrigger(under, definition, problems))
            listing.next = trigger->nextFirings(QDateTime::currentDateTimeUtc(), 5);
        else
            listing.state.problem = std::ranges::find(problems, Severity::Error, &Problem::severity)->message;
    }
    for (const QString& name : activeTriggersOf(snapshot.root).value_or(QStringList()))
        if (!snapshot.find(DocumentKind::Trigger, name))
            listings.emplace_back(name, QString(), triggerStateOf(snapshot.root, name).value_or(TriggerState()))
                .state.problem = Tr::tr("There is no trigger called %1.").arg(name);
    return listings;
}

Json listingJson(const TriggerListing& listing) {
    const auto timeJson = [](const QDateTime& time) { return time.isValid() ? Json(windowTimeText(time)) : Json(); };
    Json json{{"name", listing.name},
              {"type", listing.type},
              {"on", listing.state.turnedOn.has_value()},
              {"environment", listing.state.environment},
              {"problem", listing.state.problem},
              {"nextFirings", Json::array()},
              {"firings", Json::array()}};
    std::ranges::transform(listing.next, std::back_inserter(json["nextFirings"]), timeJson);
    for (const Firing& firing : listing.firings)
        json["firings"].push_back({{"time", timeJson(firing.opens)},
                                   {"windowEnd", timeJson(firing.closes)},
                                   {"file", firing.file},
                                   {"status", statusName(firing.status)},
                                   {"runId", firing.runId},
                                   {"attempts", firing.attempts},
                                   {"message", firing.message}});
    return json;
}

void printListings(const std::vector<TriggerListing>& listings) {
    if (listings.empty())
        return printLine(Tr::tr("This workspace has no triggers."));
    std::vector<QStringList> rows{
        {Tr::tr("Trigger"), Tr::tr("State"), Tr::tr("Environment"), Tr::tr("Next"), Tr::tr("Last"), {}}};
    rows.reserve(listings.size() + 1);
    for (const TriggerListing& one : listings)
        rows.push_back({one.name, one.state.turnedOn ? Tr::tr("On") : Tr::tr("Off"), one.state.environment,
                        one.next.empty() ? QString() : windowTimeText(one.next.front()),
                        one.firings.empty() ? QString() : statusLabel(one.firings.back().status), one.state.problem});
    printTable(rows);
}

ExitStatus showTriggers(const QCommandLineParser& arguments) {
    const auto workspace = WorkspaceFiles::read(arguments.positionalArguments().at(0), arguments.value("env"));
    if (!workspace || !switchTriggers(workspace->snapshot(), arguments, arguments.values("off")))
        return ExitStatus::BadUsage;
    for (const QString& window : arguments.values("rerun"))
        if (!succeeded(requestRerun(workspace->snapshot(), window)))
            return ExitStatus::BadUsage;
    const auto listings = listingsOf(workspace->snapshot());
    if (!listings)
        return reportFailure(listings.error());
    Json list = Json::array();
    std::ranges::transform(*listings, std::back_inserter(list), listingJson);
    arguments.isSet("json") ? printJson({{"triggers", list}}) : printListings(*listings);
    return ExitStatus::Succeeded;
}

ExitStatus fireUntilStopped(const QCommandLineParser& arguments) {
    const Interruption interruption;
    const auto workspace = WorkspaceFiles::read(arguments.positionalArguments().at(0), arguments.value("env"));
    if (!workspace || !switchTriggers(workspace->snapshot(), arguments, {}))
        return ExitStatus::BadUsage;
    startEngine();
    const auto listings = listingsOf(workspace->snapshot());
    if (!listings)
        return reportFailure(listings.error());
    printListings(*listings);
    flushResults();
    if (std::ranges::none_of(*listings, [](const TriggerListing& one) { return one.state.turnedOn.has_value(); }))
        printWarning(Tr::tr("No trigger is on yet. Turn one on in the window, or with --on TRIGGER."));
    std::mutex printing;
    const auto service =
        TriggerService::start({.workspace = workspace->snapshot().root,
                               .environment = workspace->snapshot().environment,
                               .report = [&](const QString& sentence) {
                                   const std::scoped_lock lock(printing);
                                   printLine(windowTimeText(QDateTime::currentDateTimeUtc()) + ' ' + sentence);
                                   flushResults();
                               }});
    std::mutex waiting;
    std::unique_lock lock(waiting);
    std::condition_variable_any().wait(lock, interruption.token(), [] { return false; });
    return ExitStatus::Succeeded;
}

} // namespace

Command scheduleCommand() {
    return {.name = "schedule",
            .summary = Tr::tr("Fire the workspace's triggers that are on, until stopped."),
            .operands = {workspaceOperand()},
            .options = {environmentOption(), onOption()},
            .run = fireUntilStopped};
}

Command triggersCommand() {
    return {.name = "triggers",
            .summary = Tr::tr("List a workspace's triggers, or turn them on and off."),
            .operands = {workspaceOperand()},
            .options = {environmentOption(),
                        onOption(),
                        {"off", Tr::tr("Turn this trigger off."), "TRIGGER"},
                        {"rerun",
                         Tr::tr("Have the window that starts then run again, such as Hourly=2025-01-31T18:00:00Z."),
                         "TRIGGER=START"},
                        jsonOption()},
            .run = showTriggers};
}

} // namespace penstock
