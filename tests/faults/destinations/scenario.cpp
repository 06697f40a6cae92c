#include "tests/faults/destinations/destination.h"

#include <array>

namespace penstock::test {
namespace {

constexpr int kNarrowText = 40;

} // namespace

QString Scenario::name() const {
    static constexpr std::array kKinds{"files", "sqlite", "duckdb", "postgresql",   "mysql",
                                       "s3",    "blob",   "delta",  "delta-in-blob"};
    static constexpr std::array kModes{"file",        "large-file", "new-folder", "set",        "binary",
                                       "many-files",  "append",     "many-rows",  "append-wal", "script",
                                       "script-lock", "create",     "upsert",     "overwrite"};
    return QString(kKinds[std::to_underlying(kind)]) + '/' + kModes[std::to_underlying(mode)];
}

QString labelOf(DestinationKind kind) {
    static constexpr std::array kLabels{"Files", "SQLite", "DuckDB", "PostgreSQL",   "MySQL",
                                        "S3",    "Blob",   "Delta",  "Delta in Blob"};
    return kLabels[std::to_underlying(kind)];
}

Effect Scenario::effect() const {
    using enum Mode;
    if (mode < Append)
        return Effect::ReplaceFiles;
    if (mode == Script || mode == ScriptWithLock || mode == Overwrite)
        return Effect::ReplaceRows;
    return mode == Upsert ? Effect::Upsert : Effect::Append;
}

bool Scenario::isRemote() const {
    using enum DestinationKind;
    return kind != Files && kind != Sqlite && kind != DuckDb && kind != Delta;
}

bool Scenario::hasQuota() const {
    using enum DestinationKind;
    return kind == S3 || kind == PostgreSql || (kind == MySql && mode != Mode::AutoCreate);
}

/// The first ids are also in the destination, and the last are not.
Contents Scenario::source(const QByteArray& tag) const {
    if (mode == Mode::LargeFile)
        return {{"a.csv", csvOf(51, 3000, tag, 2000)}};
    if (mode == Mode::ManyRows)
        return {{"a.csv", csvOf(51, 30'000, tag, 100)}};
    if (mode != Mode::SetOfFiles && !isBinary())
        return {{"a.csv", csvOf(51, 300, tag, kNarrowText)}};
    Contents files{{"a.csv", csvOf(51, 100, tag, kNarrowText)},
                   {"b.csv", csvOf(151, 100, tag, kNarrowText)},
                   {"more/c.csv", csvOf(251, 100, tag, kNarrowText)}};
    for (int number = 0; mode == Mode::ManyFiles && number < 60; ++number)
        files[QString("more/%1.csv").arg(number)] = csvOf(351 + number, 1, tag, kNarrowText);
    return files;
}

Contents Scenario::before() const {
    const QByteArray old = csvOf(1, 100, "old", kNarrowText);
    if (mode == Mode::AutoCreate || mode == Mode::NewFolder)
        return {};
    if (effect() == Effect::ReplaceFiles)
        return {{"a.csv", old}, {"b.csv", old}, {"other.csv", old}};
    return tableOf(rowsIn({{kTable, old}}));
}

std::vector<Scenario> allScenarios() {
    using enum DestinationKind;
    using enum Mode;
    // MySQL commits at DROP TABLE, so it has no overwrite that could keep the promise. Many rows take it so
    // many requests that a kill at each would last an hour.
    const std::vector<std::pair<DestinationKind, std::vector<Mode>>> modes{
        {Files, {OneFile, LargeFile, NewFolder, SetOfFiles, Binary, ManyFiles}},
        {Sqlite, {Append, ManyRows, AppendInWalMode, Script, AutoCreate, Upsert, Overwrite}},
        {DuckDb, {Append, ManyRows, Script, AutoCreate, Upsert, Overwrite}},
        {PostgreSql, {Append, ManyRows, Script, ScriptWithLock, AutoCreate, Upsert, Overwrite}},
        {MySql, {Append, Script, ScriptWithLock, AutoCreate, Upsert}},
        {S3, {OneFile, LargeFile, SetOfFiles, Binary}},
        {Blob, {OneFile, LargeFile, SetOfFiles, Binary}},
        {Delta, {Append, ManyRows, AutoCreate, Overwrite}},
        {DeltaInBlob, {Append, AutoCreate, Overwrite}}};
    std::vector<Scenario> scenarios;
    for (const auto& [kind, its] : modes)
        for (const Mode mode : its)
            scenarios.push_back({kind, mode});
    return scenarios;
}

} // namespace penstock::test
