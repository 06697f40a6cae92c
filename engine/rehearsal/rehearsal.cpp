#include "engine/rehearsal/rehearsal.h"

#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_text.h"
#include "model/expression/references.h"
#include "model/pipeline/nesting.h"

#include <QRegularExpression>

namespace penstock {
namespace {

QString databaseKeyOf(const Connection& database) {
    const QString file = sqlConnectorOf(database)->databaseFile(database);
    return file.isEmpty() ? jsonText(database.settings.json()) : file;
}

std::pair<QString, QString> tableKeyOf(const Connection& database, const TableName& table) {
    return {databaseKeyOf(database), flatTableName(table).toLower()};
}

std::optional<TableName> tableEmptiedBy(const QString& statement) {
    static const QRegularExpression emptying(
        R"(\A\s*(?:truncate(?:\s+table)?|delete(?:\s+from)?|drop\s+table(?:\s+if\s+exists)?)\s+((?:\[[^\]]+\]|"[^"]+"|`[^`]+`|[\w.])+)[\s;]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = emptying.match(statement);
    return match.hasMatch() ? std::optional(parseTableName(match.captured(1))) : std::nullopt;
}

} // namespace

bool mentions(const QString& sql, const QString& table) {
    const QString name = QRegularExpression::escape(table.section('.', -1));
    return sql.contains(QRegularExpression("(?<!\\w)" + name + "(?!\\w)", QRegularExpression::CaseInsensitiveOption));
}

void Rehearsal::noteFile(const QString& realPath, const QString& activity) {
    const std::scoped_lock lock(mutex_);
    files_[realPath] = activity;
}

void Rehearsal::noteScript(const Connection& database, const QString& text, const QString& activity) {
    static const QRegularExpression calls(R"(\b(exec|execute|call|do|cascade)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    const SqlSyntax& syntax = sqlConnectorOf(database)->dialect().abilities.syntax;
    const std::scoped_lock lock(mutex_);
    if (text.isEmpty() || text.contains(calls))
        scripts_.insert({databaseKeyOf(database), {}, activity});
    for (const SqlStatement& statement : splitStatements(text, syntax)) {
        if (const std::optional<TableName> table = tableEmptiedBy(statement.text))
            empty(tableKeyOf(database, *table), activity);
        else if (!onlySelects(statement.text, syntax))
            scripts_.insert({databaseKeyOf(database), statement.text, activity});
    }
}

void Rehearsal::empty(const TableKey& table, const QString& activity) {
    ImaginedTable& imagined = tables_[table];
    imagined.activity = activity;
    imagined.isEmptied = true;
    imagined.hasNewRows = false;
    keys_.erase(table);
}

void Rehearsal::changeTable(const Connection& database, const TableName& table,
                            const std::function<void(ImaginedTable&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(tables_[tableKeyOf(database, table)]);
}

std::optional<ImaginedTable> Rehearsal::imagined(const Connection& database, const TableName& table) const {
    const std::scoped_lock lock(mutex_);
    const auto found = tables_.find(tableKeyOf(database, table));
    return found == tables_.end() ? std::nullopt : std::optional(found->second);
}

std::map<QString, ImaginedTable> Rehearsal::tablesNamedIn(const Connection& database, const QString& sql) const {
    const QString own = databaseKeyOf(database);
    const std::scoped_lock lock(mutex_);
    std::map<QString, ImaginedTable> named;
    for (const auto& [key, table] : tables_)
        if (key.first == own && mentions(sql, key.second))
            named[key.second] = table;
    return named;
}

QStringList Rehearsal::changersOf(const QString& realPath) const {
    const QString folder = realPath.endsWith('/') ? realPath : realPath + '/';
    const std::scoped_lock lock(mutex_);
    QStringList activities;
    if (const auto file = files_.find(realPath); file != files_.end())
        activities << file->second;
    for (auto file = files_.lower_bound(folder); file != files_.end() && file->first.startsWith(folder); ++file)
        if (!activities.contains(file->second))
            activities << file->second;
    return activities;
}

QStringList Rehearsal::scriptsTouching(const Connection& database, const QString& table) const {
    const QString own = databaseKeyOf(database);
    const std::scoped_lock lock(mutex_);
    QStringList activities;
    for (const Script& script : scripts_)
        if (script.database == own && (script.text.isEmpty() || table.isEmpty() || mentions(script.text, table)))
            activities << script.activity;
    activities.removeDuplicates();
    return activities;
}

QStringList Rehearsal::changersIn(const Connection& database) const {
    QStringList activities = scriptsTouching(database, {});
    const QString own = databaseKeyOf(database);
    const std::scoped_lock lock(mutex_);
    for (const auto& [key, table] : tables_)
        if (key.first == own)
            activities << table.activity;
    activities.removeDuplicates();
    return activities;
}

void Rehearsal::noteUnknownEffects(const Activity& activity) {
    static const QStringList writers{"Copy",
                                     "Delete",
                                     "Script",
                                     "SqlServerStoredProcedure",
                                     "SqlPoolStoredProcedure",
                                     "AzureDataExplorerCommand",
                                     "ExecutePipeline",
                                     "InvokePipeline"};
    const auto writes = [](const Activity& each) { return writers.contains(each.type, Qt::CaseInsensitive); };
    const std::scoped_lock lock(mutex_);
    if (std::ranges::any_of(allActivitiesIn({activity}), writes) && !unknownEffects_.contains(activity.name))
        unknownEffects_ << activity.name;
}

QStringList Rehearsal::unknownEffects() const {
    const std::scoped_lock lock(mutex_);
    return unknownEffects_;
}

std::shared_ptr<KeySet> Rehearsal::keysOf(const Connection& database, const TableName& table,
                                          const QStringList& columns,
                                          const std::function<std::unordered_set<std::uint64_t>()>& read) {
    const TableKey key = tableKeyOf(database, table);
    const bool isEmptied = imagined(database, table).value_or(ImaginedTable()).isEmptied;
    if (const std::scoped_lock lock(mutex_); keys_[key].contains(columns))
        return keys_[key][columns];
    // Reading may wait for a copy that needs the lock.
    const auto fresh = std::make_shared<KeySet>();
    if (!isEmptied)
        fresh->hashes = read();
    const std::scoped_lock lock(mutex_);
    return keys_[key].try_emplace(columns, fresh).first->second;
}

void Rehearsal::doubt(const QString& runId, const Activity& activity) {
    const std::scoped_lock lock(mutex_);
    for (const Activity& each : allActivitiesIn({activity})) {
        doubts_[runId][referenceCode(ReferenceKind::Activity, each.name).toLower()] = each.name;
        if (const QString variable = textAt(each.settings.json(), "/typeProperties/variableName"); !variable.isEmpty())
            doubts_[runId][referenceCode(ReferenceKind::Variable, variable).toLower()] = each.name;
    }
}

void Rehearsal::passDoubts(const QString& callerRunId, const Json& given, const QString& runId) {
    for (const auto& [name, value] : given.items())
        if (const QStringList sources = doubtsIn(callerRunId, value); !sources.isEmpty()) {
            const std::scoped_lock lock(mutex_);
            doubts_[runId][referenceCode(ReferenceKind::Parameter, QString::fromStdString(name)).toLower()] =
                sources.first();
        }
}

bool Rehearsal::hasDoubtsOf(const QString& runId) const {
    const std::scoped_lock lock(mutex_);
    return doubts_.contains(runId);
}

QStringList Rehearsal::doubtsIn(const QString& runId, const Json& json) const {
    QStringList activities;
    if (!hasDoubtsOf(runId))
        return activities;
    forEachExpression(json, {}, [&](const QString&, const QString& text) {
        const std::scoped_lock lock(mutex_);
        const std::map<QString, QString>& doubts = doubts_.at(runId);
        for (const Reference& reference : referencesIn(text))
            if (const auto found = doubts.find(referenceCode(reference.kind, reference.name).toLower());
                found != doubts.end())
                activities << found->second;
    });
    activities.removeDuplicates();
    return activities;
}

} // namespace penstock
