#include "engine/api/history.h"
#include "engine/history/activity_details.h"
#include "engine/history/history_database.h"
#include "engine/platform/process_lock.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

RunStatus statusIn(const QSqlQuery& row) {
    return parseStatus(row.value("status").toString()).value_or(RunStatus::Interrupted);
}

RunRecord runIn(const QSqlQuery& row) {
    RunRecord run{.id = row.value("id").toString(),
                  .workspace = row.value("workspace").toString(),
                  .pipeline = row.value("pipeline").toString(),
                  .status = statusIn(row),
                  .started = timeOfStored(row.value("started")),
                  .ended = timeOfStored(row.value("ended"))};
    decodeDetails(row.value("details").toString(), run);
    return run;
}

ActivityRun activityIn(const QSqlQuery& row) {
    ActivityRun activity{.id = row.value("id").toString(),
                         .name = row.value("name").toString(),
                         .type = row.value("type").toString(),
                         .status = statusIn(row),
                         .attempt = row.value("attempt").toInt(),
                         .started = timeOfStored(row.value("started")),
                         .ended = timeOfStored(row.value("ended"))};
    decodeDetails(row.value("details").toString(), activity);
    if (activity.status == RunStatus::Interrupted && activity.started.isValid() && !activity.error)
        activity.error = {.code = "Interrupted",
                          .cause = Tr::tr("Its process ended while it was at work. The counts show how far it had got, "
                                          "not what reached the destination.")};
    return activity;
}

/// A run that finishes in the meantime has an end by the time its lock is free, and is not touched.
void endAsInterrupted(HistoryDatabase& database, const QString& runId) {
    const QString interrupted = statusName(RunStatus::Interrupted);
    database.inTransaction([&] {
        database.execute("UPDATE runs SET status = ?, ended = saved WHERE id = ? AND ended IS NULL",
                         {interrupted, runId});
        database.execute("UPDATE activity_runs SET status = ?, "
                         "ended = iif(started IS NULL, NULL, (SELECT saved FROM runs WHERE runs.id = run_id)) "
                         "WHERE run_id = ? AND status IN ('Queued', 'InProgress')",
                         {interrupted, runId});
    });
}

void markInterruptedRuns(HistoryDatabase& database) {
    QStringList unfinished;
    for (QSqlQuery rows = database.execute("SELECT id FROM runs WHERE ended IS NULL"); rows.next();)
        unfinished << rows.value(0).toString();
    for (const QString& runId : std::as_const(unfinished))
        if (const ProcessLock abandoned(runLockPath(runId)); abandoned.isHeld())
            endAsInterrupted(database, runId);
}

} // namespace

Outcome<std::vector<RunRecord>> listRuns(const QString& workspace, int limit, CalledRuns called) {
    return findRuns(workspace, {.called = called}, limit);
}

Outcome<std::vector<RunRecord>> findRuns(const QString& workspace, const RunFilter& filter, int limit) {
    QStringList conditions{"workspace = ?"};
    QVariantList values{workspaceKey(workspace)};
    const auto require = [&](const QString& condition, const QVariantList& own) {
        conditions << '(' + condition + ')';
        values << own;
    };
    const auto detail = [](const char* name) {
        return QString("ifnull(iif(json_valid(details), json_extract(details, '$.%1'), NULL), '')").arg(name);
    };
    if (!filter.pipeline.isEmpty())
        require("pipeline = ?", {filter.pipeline});
    if (!filter.text.isEmpty())
        require("instr(lower(pipeline), lower(?))", {filter.text});
    QVariantList statuses;
    for (const RunStatus status : filter.statuses)
        statuses << statusName(status);
    if (!statuses.isEmpty())
        require("status IN (" + QStringList(statuses.size(), "?").join(',') + ')', statuses);
    if (filter.isRehearsal)
        require('(' + detail("isRehearsal") + " = 1) = ?", {*filter.isRehearsal});
    if (filter.isTriggered)
        require('(' + detail("trigger") + " <> '') = ?", {*filter.isTriggered});
    if (!filter.resumes.isEmpty())
        require(detail("resumedRunId") + " = ?", {filter.resumes});
    if (filter.called == CalledRuns::LeftOut)
        require(detail("parentRunId") + " = ''", {});
    return outcomeOf([&] {
        HistoryDatabase database;
        markInterruptedRuns(database);
        QSqlQuery rows = database.execute(
            "SELECT * FROM runs WHERE " + conditions.join(" AND ") + " ORDER BY started DESC LIMIT ?", values << limit);
        std::vector<RunRecord> runs;
        while (rows.next())
            runs.push_back(runIn(rows));
        return runs;
    });
}

Outcome<RunRecord> loadRun(const QString& workspace, const QString& runId) {
    return outcomeOf([&] {
        HistoryDatabase database;
        markInterruptedRuns(database);
        // While this query is open, the next one sees the same moment.
        QSqlQuery found =
            database.execute("SELECT * FROM runs WHERE workspace = ? AND id = ?", {workspaceKey(workspace), runId});
        if (!found.next())
            throw EngineError({.code = kRunNotFound, .cause = Tr::tr("This workspace has no run %1.").arg(runId)});
        RunRecord run = runIn(found);
        QSqlQuery rows = database.execute("SELECT * FROM activity_runs WHERE run_id = ? ORDER BY position", {runId});
        while (rows.next())
            run.activities.push_back(activityIn(rows));
        return run;
    });
}

Outcome<std::vector<SliceState>> listSlices(const QString& workspace, const QString& pipeline) {
    return outcomeOf([&] {
        HistoryDatabase database;
        // SQLite takes the other columns from the row with the maximum.
        QSqlQuery rows = database.execute("SELECT json_extract(a.details, '$.input.windowStart') AS opens, "
                                          "json_extract(a.details, '$.input.windowEnd') AS closes, "
                                          "a.status, r.id, max(r.started) FROM runs r JOIN activity_runs a ON a.run_id "
                                          "= r.id WHERE r.workspace = ? AND "
                                          "r.pipeline = ? AND a.type = 'Slice' AND json_extract(r.details, "
                                          "'$.isRehearsal') IS NOT 1 GROUP BY opens, closes ORDER BY opens, closes",
                                          {workspaceKey(workspace), pipeline});
        const auto windowTime = [&](const char* column) {
            return QDateTime::fromString(rows.value(column).toString(), Qt::ISODate);
        };
        std::vector<SliceState> slices;
        while (rows.next())
            slices.push_back({windowTime("opens"), windowTime("closes"), statusIn(rows), rows.value("id").toString()});
        return slices;
    });
}

Outcome<RunRecord> requestCancel(const QString& workspace, const QString& runId) {
    return loadRun(workspace, runId).and_then([](const RunRecord& run) -> Outcome<RunRecord> {
        QFile request(cancelRequestPath(run.id));
        if (isFinished(run.status) || request.open(QIODevice::WriteOnly))
            return run;
        return std::unexpected(
            Failure{.code = "HistoryUnavailable", .cause = request.errorString() + '.', .item = request.fileName()});
    });
}

} // namespace penstock
