#include "engine/rehearsal/rehearsed_table.h"

#include "engine/connectors/forecaster.h"
#include "engine/copy/warehouse/warehouse_sink.h"
#include "engine/rehearsal/ask_database.h"
#include "engine/rehearsal/key_hashes.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/rehearsal/sample_row.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>
#include <ranges>

namespace penstock {
namespace {

struct KeyedRows : Encoded {
    std::shared_ptr<arrow::RecordBatch> rows;
    /// For each key, then for each row.
    std::vector<std::vector<std::uint64_t>> hashes;

    std::int64_t byteSize() const override {
        return arrow::util::TotalBufferSize(*rows) + std::ssize(hashes) * rows->num_rows() * 8;
    }
};

struct WatchedKey {
    enum class Kind { Upsert, Unique, Foreign };

    Kind kind = Kind::Unique;
    /// Among those written.
    std::vector<std::size_t> columns;
    /// Of the table itself, or of its parent.
    std::shared_ptr<KeySet> present;
    /// Those that this copy has written. Null for a parent's.
    std::shared_ptr<std::unordered_set<std::uint64_t>> own;
    QString refusal;
    /// Whether the table's real rows count against a row.
    bool trustsTable = true;

    bool isInTable(std::uint64_t hash) const {
        const std::scoped_lock lock(present->mutex);
        return present->hashes.contains(hash);
    }
};

class RehearsedTable : public WarehouseSink {
public:
    RehearsedTable(const CopyDefinition& copy, CopyContext& context)
        : WarehouseSink(copy, context),
          forecaster_(*context.forecaster()),
          rehearsal_(forecaster_.rehearsal),
          database_(copy.sink->connection) {}

    void begin(const SourcePlan& source) override {
        isOrdered_ = source.ordered;
        if (!settings().createsTable && settings().dropsTableFirst())
            throw EngineError(
                {.code = kSqlTableNotFound,
                 .cause = Tr::tr("There is no such table. Choose another, or set Table option to Auto create table."),
                 .item = item()});
        if (!settings().preCopyScript.isEmpty()) {
            forecaster_.show(settings().preCopyScript);
            rehearsal_.noteScript(database_, settings().preCopyScript, forecaster_.activity);
        }
    }

    void open() override {
        if (settings().behavior == WriteBehavior::Procedure) {
            forecaster_.show(Tr::tr("The procedure %1, with the rows").arg(item()));
            return forecaster_.addCaveat(Tr::tr("What the procedure would do with the rows is unknown."));
        }
        const ImaginedTable earlier = rehearsal_.imagined(database_, settings().table).value_or(ImaginedTable());
        isNew_ = !existing() && settings().createsTable &&
                 (earlier.createdWith.empty() || !settings().preCopyScript.isEmpty());
        if (isNew_ || existing())
            for (const QString& statement : tableStatements())
                forecaster_.show(statement);
        const QStringList scripts = rehearsal_.scriptsTouching(database_, settings().table.name);
        if (!scripts.isEmpty())
            forecaster_.addCaveat(Tr::tr("The counts are estimates: a script or procedure of %1 may change %2 first.")
                                      .arg(scripts.join(", "), item()));
        watchKeys(earlier, scripts.isEmpty() && settings().sliceColumn.isEmpty());
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        auto keyed = std::make_unique<KeyedRows>();
        for (const WatchedKey& key : keys_)
            keyed->hashes.push_back(keyHashesOf(*rows, columns(), key.columns));
        keyed->rows = std::move(rows);
        return keyed;
    }

    void write(const Encoded& encoded, const RefuseRow& refuse) override {

        const auto& batch = static_cast<const KeyedRows&>(encoded);
        const bool upserts = settings().behavior == WriteBehavior::Upsert;
        for (std::int64_t row = 0; row < batch.rows->num_rows(); ++row) {
            const bool repeats = upserts && keys_[0].own->contains(batch.hashes[0][row]);
            const bool updates = repeats || (upserts && keys_[0].isInTable(batch.hashes[0][row]));
            if (const WatchedKey* broken = brokenKey(batch, row, updates)) {
                refuse({row, broken->columns.size() == 1 ? std::optional(broken->columns[0]) : std::nullopt,
                        broken->refusal});
                continue;
            }
            repeated_ += repeats ? 1 : 0;
            for (const auto& [key, hashes] : std::views::zip(keys_, batch.hashes))
                if (key.kind <= WatchedKey::Kind::Unique)
                    key.own->insert(hashes[row]);
            ++(updates ? found_.updated : found_.inserted);
            if (auto& samples = updates ? found_.updatedRows : found_.insertedRows; samples.size() < kMostSampleRows)
                samples.push_back(sampleRowOf(*batch.rows, row, columns()));
        }
    }

    void commit() override {
        if (settings().behavior == WriteBehavior::Procedure)
            return rehearsal_.noteScript(database_, {}, forecaster_.activity);
        if (repeated_ > 0 && !isOrdered_)
            throw EngineError({.code = "UserErrorDuplicateKey",
                               .cause = Tr::tr("The source repeats keys, and has no order that says which row is the "
                                               "last. Read it with one query that has an ORDER BY."),
                               .item = item()});
        if (repeated_ > 0)
            forecaster_.addCaveat(
                Tr::tr("Rows that repeat the key of an earlier row count as updates: %1.").arg(repeated_));
        if (found_.updated > 0 && std::ranges::contains(keys_, WatchedKey::Kind::Unique, &WatchedKey::kind))
            forecaster_.addCaveat(Tr::tr("The counts are estimates: an updated row could break another unique key."));
        for (const WatchedKey& key : keys_)
            if (const std::scoped_lock lock(key.present->mutex); key.own)
                key.present->hashes.merge(*key.own);
        if (isNew_ || found_.inserted + found_.updated > 0)
            rehearsal_.changeTable(database_, settings().table, std::bind_front(&RehearsedTable::imagine, this));
        forecaster_.change([&](Forecast& forecast) {
            found_.notExecuted = forecast.notExecuted;
            found_.caveats = forecast.caveats;
            found_.written = forecast.written;
            found_.columns = namesOf(columns());
            found_.createdTables = isNew_ ? QStringList(item()) : QStringList();
            forecast = found_;
        });
    }

private:
    /// Copies that run side by side may each have taken the table for new.
    void imagine(ImaginedTable& table) {
        isNew_ = isNew_ && (table.createdWith.empty() || !settings().preCopyScript.isEmpty());
        table.activity = forecaster_.activity;
        table.hasNewRows |= found_.inserted + found_.updated > 0;
        if (!isNew_)
            return;
        table.createdWith = columns();
        table.primaryKey = namesAt(keyColumns());
    }

    QStringList namesAt(const std::vector<std::size_t>& places) const {
        QStringList names;
        for (const std::size_t place : places)
            names << columns()[place].name;
        return names;
    }

    const WatchedKey* brokenKey(const KeyedRows& batch, std::int64_t row, bool updates) const {
        for (const auto& [key, hashes] : std::views::zip(keys_, batch.hashes)) {
            const std::uint64_t hash = hashes[row];
            if (hash == kNullKey)
                continue;
            if (key.kind == WatchedKey::Kind::Unique && !updates &&
                (key.own->contains(hash) || (key.trustsTable && key.isInTable(hash))))
                return &key;
            if (key.kind == WatchedKey::Kind::Foreign && key.trustsTable && !key.isInTable(hash))
                return &key;
        }
        return nullptr;
    }

    void watchKeys(const ImaginedTable& earlier, bool trustsTable) {
        using enum WatchedKey::Kind;
        TableRules rules;
        if (existing())
            rules = askDatabase(database_, context(),
                                [&](SqlSession& session) { return session.rulesOf(settings().table); });
        else if (!isNew_ && !earlier.primaryKey.isEmpty())
            rules.uniqueKeys = {earlier.primaryKey};
        if (const QStringList names = namesAt(keyColumns()); !names.isEmpty())
            watch({.kind = Upsert}, names, settings().table, names);
        for (const QStringList& names : rules.uniqueKeys)
            watch({.kind = Unique,
                   .refusal = Tr::tr("%1 would already have a row with this key (%2).").arg(item(), names.join(", ")),
                   .trustsTable = trustsTable},
                  names, settings().table, names);
        for (const ForeignKey& key : rules.enforcesForeignKeys ? rules.foreignKeys : std::vector<ForeignKey>()) {
            const bool isChecked = key.parent.name != settings().table.name &&
                                   rehearsal_.scriptsTouching(database_, key.parent.name).isEmpty();
            rules.hasOthers |= !isChecked;
            if (isChecked)
                watch({.kind = Foreign,
                       .refusal = Tr::tr("%1 would have no row with this key (%2).")
                                      .arg(key.parent.name, key.columns.join(", "))},
                      key.columns, key.parent, key.parentColumns);
        }
        if (rules.hasOthers)
            forecaster_.addCaveat(
                Tr::tr("The counts are estimates: %1 may have checks, triggers or references that only a run can try.")
                    .arg(item()));
        const auto isText = [&](std::size_t column) { return columns()[column].type.kind == Interim::String; };
        if (rules.comparesTextLoosely &&
            std::ranges::any_of(keys_ | std::views::transform(&WatchedKey::columns) | std::views::join, isText))
            forecaster_.addCaveat(Tr::tr(
                "The counts are estimates: keys are compared exactly here, but the database may ignore letter case."));
    }

    /// The database fills it, or leaves it NULL. Only a primary key is sure to get fresh values.
    void noteUnwrittenKeyColumn(const QString& name) {
        const auto isIt = [&](const Column& column) {
            return column.isKey && column.name.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::none_of(existing().value_or(Columns()), isIt))
            forecaster_.addCaveat(
                Tr::tr("The counts are estimates: %1 is part of a key, and the database fills it.").arg(name));
    }

    /// `theirs` are the columns of `table` that the written ones, `names`, are compared with.
    void watch(WatchedKey key, const QStringList& names, const TableName& table, const QStringList& theirs) {
        std::map<QString, std::pair<std::size_t, Column>> sorted;
        for (const auto& [name, their] : std::views::zip(names, theirs)) {
            const std::vector<std::size_t> found = columnsCalled(columns(), name);
            if (found.empty())
                return noteUnwrittenKeyColumn(name);
            sorted[their.toLower()] = {found.front(), {.name = their, .type = columns()[found.front()].type}};
        }
        Columns read;
        QStringList label;
        for (const auto& [lower, column] : sorted) {
            label << lower;
            key.columns.push_back(column.first);
            read.push_back(column.second);
        }
        const bool isOwn = key.kind != WatchedKey::Kind::Foreign;
        if (isOwn && std::ranges::any_of(
                         keys_, [&](const WatchedKey& other) { return other.own && other.columns == key.columns; }))
            return;
        key.present = rehearsal_.keysOf(database_, table, label, [&] {
            if (isOwn && !existing())
                return std::unordered_set<std::uint64_t>();
            return askDatabase(database_, context(),
                               [&](SqlSession& session) { return readKeyHashes(session, dialect(), table, read); });
        });
        if (isOwn)
            key.own = std::make_shared<std::unordered_set<std::uint64_t>>();
        keys_.push_back(std::move(key));
    }

    Forecaster& forecaster_;
    Rehearsal& rehearsal_;
    const Connection& database_;
    bool isOrdered_ = true;
    bool isNew_ = false;
    /// That of an upsert is the first.
    std::vector<WatchedKey> keys_;
    Forecast found_;
    std::int64_t repeated_ = 0;
};

} // namespace

std::unique_ptr<Sink> makeRehearsedTable(const CopyDefinition& copy, CopyContext& context) {
    return std::make_unique<RehearsedTable>(copy, context);
}

} // namespace penstock
