#include "engine/triggers/trigger_book.h"

namespace penstock {
namespace {

const QString kOwnRows = " WHERE workspace = ? AND name = ?";
const QString kRequested = "Requested";

} // namespace

QSqlQuery TriggerBook::execute(const QString& sql, const QVariantList& values) {
    return database_.execute(sql, QVariantList{workspace_, name_} + values);
}

TriggerState TriggerBook::state() {
    QSqlQuery row = execute("SELECT turned_on, environment, problem FROM triggers" + kOwnRows);
    if (!row.next())
        return {};
    return {row.isNull(0) ? std::nullopt : std::optional(timeOfStored(row.value(0))), row.value(1).toString(),
            row.value(2).toString()};
}

void TriggerBook::turnOn(const QDateTime& now, const QString& environment) {
    execute("INSERT OR REPLACE INTO triggers VALUES (?, ?, ?, ?, NULL, NULL)", {storedTime(now), environment});
}

void TriggerBook::turnOff() {
    inTransaction([this] {
        execute("UPDATE triggers SET turned_on = NULL, problem = NULL" + kOwnRows);
        execute("DELETE FROM firings" + kOwnRows + " AND state = 'Queued' AND closes IS NULL");
    });
}

void TriggerBook::setProblem(const QString& problem) {
    database_.execute("UPDATE triggers SET problem = ?" + kOwnRows, {problem, workspace_, name_});
}

void TriggerBook::put(const QString& verb, const Firing& firing) {
    execute(verb + " INTO firings VALUES (?, ?, ?, ifnull(?, ''), ?, ?, ?, ?, ?, ?, ?)",
            {storedTime(firing.opens), firing.file, firing.slot, storedTime(firing.closes),
             firing.isRequested ? kRequested : statusName(firing.status), firing.runId, firing.attempts,
             storedTime(firing.notBefore), firing.message});
}

void TriggerBook::add(const Firing& firing) {
    put("INSERT OR IGNORE", firing);
}

void TriggerBook::save(const Firing& firing) {
    put("REPLACE", firing);
}

std::vector<Firing> TriggerBook::select(const QString& rest, const QVariantList& values) {
    std::vector<Firing> firings;
    for (QSqlQuery row = execute("SELECT * FROM firings" + kOwnRows + rest, values); row.next();) {
        const QString state = row.value("state").toString();
        firings.push_back({timeOfStored(row.value("opens")), timeOfStored(row.value("closes")),
                           row.value("file").toString(), row.value("slot").toInt(),
                           parseStatus(state).value_or(RunStatus::Queued), state == kRequested,
                           row.value("run_id").toString(), row.value("attempts").toInt(),
                           timeOfStored(row.value("not_before")), row.value("message").toString()});
    }
    return firings;
}

std::vector<Firing> TriggerBook::latest(int limit) {
    std::vector<Firing> firings = select(" ORDER BY opens DESC, file DESC, slot DESC LIMIT ?", {limit});
    std::ranges::reverse(firings);
    return firings;
}

std::vector<Firing> TriggerBook::running() {
    return select(" AND state = 'InProgress'");
}

std::vector<Firing> TriggerBook::waiting() {
    std::vector<Firing> firings;
    for (const QString& state : {kRequested, statusName(RunStatus::Queued)})
        firings.append_range(select(" AND state = ? ORDER BY opens LIMIT ?", {state, kMostWaiting}));
    return firings;
}

bool TriggerBook::request(const QDateTime& opens) {
    return execute("UPDATE firings SET state = '" + kRequested +
                       "', run_id = NULL, attempts = 0, not_before = NULL, message = NULL" + kOwnRows +
                       " AND opens = ? AND closes IS NOT NULL AND state <> 'InProgress'",
                   {storedTime(opens)})
               .numRowsAffected() > 0;
}

std::vector<TimeWindow> TriggerBook::gapsIn(const TimeWindow& time) {
    return gapsBetween(name_, {}, time);
}

std::vector<TimeWindow> TriggerBook::gapsBetween(const QString& trigger, const QString& condition,
                                                 const TimeWindow& time) {
    // Windows never overlap, so of those that open before the time only the last may reach into it.
    const QVariant start = storedTime(time.start);
    QSqlQuery windows =
        database_.execute("SELECT opens, closes FROM firings" + kOwnRows + condition +
                              " AND closes IS NOT NULL AND opens >= ifnull((SELECT max(opens) FROM firings" + kOwnRows +
                              " AND opens <= ?), ?) AND opens < ? ORDER BY opens",
                          {workspace_, trigger, workspace_, trigger, start, start, storedTime(time.end)});
    std::vector<TimeWindow> gaps;
    QDateTime covered = time.start;
    while (windows.next()) {
        if (const QDateTime opens = timeOfStored(windows.value(0)); covered < opens)
            gaps.push_back({covered, opens});
        covered = std::max(covered, timeOfStored(windows.value(1)));
    }
    if (covered < time.end)
        gaps.push_back({covered, time.end});
    return gaps;
}

void TriggerBook::dropQueuedWindows() {
    execute("DELETE FROM firings" + kOwnRows +
            " AND state = 'Queued' AND closes IS NOT NULL AND ifnull(run_id, '') = ''");
}

bool TriggerBook::hasSucceededFor(const QString& trigger, const TimeWindow& time) {
    return gapsBetween(trigger, " AND state = 'Succeeded'", time).empty();
}

std::optional<FileVersions> TriggerBook::watchedFiles(const QString& settings) {
    if (!execute("SELECT 1 FROM triggers" + kOwnRows + " AND watched = ?", {settings}).next())
        return std::nullopt;
    FileVersions files;
    for (QSqlQuery row = execute("SELECT path, version FROM watched_files" + kOwnRows); row.next();)
        files.insert(row.value(0).toString(), row.value(1).toString());
    return files;
}

void TriggerBook::replaceWatchedFiles(const QString& settings, const FileVersions& files) {
    database_.execute("UPDATE triggers SET watched = ?" + kOwnRows, {settings, workspace_, name_});
    execute("DELETE FROM watched_files" + kOwnRows);
    for (const auto& [path, version] : files.asKeyValueRange())
        noteWatchedFile(path, version);
}

void TriggerBook::noteWatchedFile(const QString& path, const QString& version) {
    if (version.isEmpty())
        execute("DELETE FROM watched_files" + kOwnRows + " AND path = ?", {path});
    else
        execute("REPLACE INTO watched_files VALUES (?, ?, ?, ?)", {path, version});
}

QStringList activeTriggers(HistoryDatabase& database, const QString& workspace) {
    QStringList names;
    for (QSqlQuery row =
             database.execute("SELECT name FROM triggers t WHERE workspace = ? AND (turned_on IS NOT NULL OR EXISTS "
                              "(SELECT 1 FROM firings f "
                              "WHERE f.workspace = t.workspace AND f.name = t.name AND state IN (?, 'InProgress')))",
                              {workspaceKey(workspace), kRequested});
         row.next();)
        names << row.value(0).toString();
    return names;
}

} // namespace penstock
