#include "engine/api/run.h"

#include "engine/api/history.h"
#include "engine/copy/checkpoint.h"
#include "engine/databases/duckdb/duckdb_recovery.h"
#include "engine/databases/sqlite/sqlite_recovery.h"
#include "engine/platform/abandoned_locks.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/run/start_check.h"
#include "engine/services/delta/delta_journal.h"
#include "engine/state/log.h"
#include "engine/stores/local/local_staging.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

bool recoverAfterKill(const JournalEntry& entry) {
    const bool isDatabase = !entry.database.isEmpty();
    const auto recoverDatabase = entry.product == kDuckDbType ? recoverDuckDbFile : recoverSqliteFile;
    const bool recovered =
        outcomeOf([&] { return isDatabase ? recoverDatabase(entry) : recoverStagedFiles(entry); }).value_or(false);
    const QString& item = isDatabase ? entry.database : entry.stagingFolder;
    if (recovered)
        writeLog(LogLevel::Info, QString("Recovered %1 after an interrupted copy.").arg(item));
    else
        writeLog(LogLevel::Warning, QString("Could not recover %1. The next start tries again.").arg(item));
    return recovered;
}

class FamilyRun final : public Run {
public:
    FamilyRun(Snapshot snapshot, bool rehearses)
        : family_(std::move(snapshot), rehearses ? std::make_shared<Rehearsal>() : nullptr) {}
    ~FamilyRun() override { family_.cancel(); }
    Q_DISABLE_COPY_MOVE(FamilyRun)

    /// Empty if it started.
    Problems start(const QString& name, const RunOptions& options) {
        const Definition* pipeline = family_.snapshot().find(DocumentKind::Pipeline, name);
        if (!pipeline)
            return {
                {Severity::Error, {DocumentKind::Pipeline, name}, Tr::tr("There is no pipeline called %1.").arg(name)}};
        auto checked = checkStart(family_, *pipeline, options);
        if (!checked)
            return checked.error();
        first_.emplace(family_, *pipeline, *std::move(checked), nullptr);
        ended_ = std::async(std::launch::async, [this] { first_->execute(family_.cancelled()); });
        return {};
    }

    void refresh(RunRecord& known) const override { first_->ledger().refresh(known); }
    void cancel() override { family_.cancel(); }
    bool waitFor(std::chrono::milliseconds time) override { return ended_.wait_for(time) == std::future_status::ready; }

private:
    RunFamily family_;
    mutable std::optional<PipelineRun> first_;
    /// Last: destroying it waits.
    std::future<void> ended_;
};

} // namespace

std::expected<std::shared_ptr<Run>, Problems> Run::start(Snapshot snapshot, const QString& pipeline,
                                                         const RunOptions& options) {
    auto run = std::make_shared<FamilyRun>(std::move(snapshot), options.rehearses);
    if (Problems problems = run->start(pipeline, options); !problems.empty())
        return std::unexpected(std::move(problems));
    return run;
}

RunRecord Run::record() const {
    RunRecord known;
    refresh(known);
    return known;
}

void startEngine() {
    openLog();
    recoverJournals(recoverAfterKill);
    recoverLocalDeltaTables();
    removeExpiredCheckpoints();
    removeAbandonedLocks();
    if (const Outcome<void> pruned = pruneHistory(QDateTime::currentDateTimeUtc()); !pruned)
        writeLog(LogLevel::Warning, describe(pruned.error()));
}

} // namespace penstock
