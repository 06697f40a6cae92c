#include "engine/run/run_ledger.h"

#include "engine/state/secrets.h"
#include <ranges>

namespace penstock {
namespace {

void maskSecrets(Forecast& forecast) {
    for (QStringList* texts : {&forecast.notExecuted, &forecast.caveats, &forecast.written.first,
                               &forecast.replaced.first, &forecast.deleted.first})
        for (QString& text : *texts)
            text = withoutSecrets(text);
    for (std::vector<SampleRow>* rows : {&forecast.insertedRows, &forecast.updatedRows})
        for (std::optional<QString>& value : *rows | std::views::join)
            if (value)
                value = withoutSecrets(*value);
}

} // namespace

Failure withoutSecrets(Failure failure) {
    failure.cause = withoutSecrets(failure.cause);
    failure.item = withoutSecrets(failure.item);
    failure.key = withoutSecrets(failure.key);
    for (QString& value : failure.rowValues)
        value = withoutSecrets(value);
    if (failure.value)
        failure.value = withoutSecrets(*failure.value);
    return failure;
}

void RunLedger::put(ActivityRun run) {
    run.input = jsonWithoutSecrets(std::move(run.input));
    run.output = jsonWithoutSecrets(std::move(run.output));
    for (QString& warning : run.warnings)
        warning = withoutSecrets(warning);
    for (Failure& row : run.skippedRows)
        row = withoutSecrets(row);
    if (run.error)
        run.error = withoutSecrets(*run.error);
    for (LogEntry& entry : run.log)
        entry.text = withoutSecrets(entry.text);
    if (run.forecast)
        maskSecrets(*run.forecast);

    const std::scoped_lock lock(mutex_);
    const std::size_t position = positionById_.value(run.id, entries_.size());
    if (position == entries_.size()) {
        positionById_.insert(run.id, position);
        entries_.emplace_back();
    }
    entries_[position] = {std::move(run), changes_.size()};
    changes_.push_back(position);
}

void RunLedger::changeSummary(const std::function<void(RunRecord&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(summary_);
}

void RunLedger::refresh(RunRecord& known) const {
    std::vector<ActivityRun> activities = std::move(known.activities);
    const std::scoped_lock lock(mutex_);
    activities.resize(entries_.size());
    for (std::size_t change = known.id == summary_.id ? known.revision : 0; change < changes_.size(); ++change)
        if (const Entry& entry = entries_[changes_[change]]; entry.lastChange == change)
            activities[changes_[change]] = entry.run;
    known = summary_;
    known.activities = std::move(activities);
    known.revision = changes_.size();
}

} // namespace penstock
