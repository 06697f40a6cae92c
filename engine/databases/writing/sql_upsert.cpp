#include "engine/databases/writing/sql_upsert.h"

#include "engine/connectors/row_ends_copy.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// None names a scratch table twice, which MySQL would refuse. Each works on the staged rows with the given numbers.
class UpsertStatements {
public:
    UpsertStatements(const Upsert& upsert, const SqlDialect& dialect, QString stage)
        : columns_(upsert.load.columns),
          dialect_(dialect),
          table_(dialect.quotedTable(upsert.load.table)),
          stage_(std::move(stage)) {
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            values_ << QString("s.c%1").arg(index);
            if (!std::ranges::contains(upsert.keys, index) && !columns_[index].isIdentity)
                assignments_.emplace_back(dialect.quotedName(columns_[index].name), values_.last());
        }
        QStringList keys;
        QStringList matches;
        for (const std::size_t index : upsert.keys) {
            keys << QString("c%1").arg(index);
            keyNames_ << columns_[index].name;
            matches << "t." + dialect.quotedName(columns_[index].name) + " = s." + keys.last();
        }
        keys_ = keys.join(", ");
        match_ = matches.join(" AND ");
    }

    /// Empty if there is no column to change.
    QString update(RowRange numbers, bool mayRepeatKeys = true) const {
        return assignments_.empty()
                   ? QString()
                   : dialect_.updateFrom(table_, assignments_,
                                         "SELECT s.* FROM " + lastOfEachKey(numbers, mayRepeatKeys), match_);
    }

    QString insert(RowRange numbers, bool mayRepeatKeys = true) const {
        return dialect_.insertFrom(
            table_, columns_,
            QString("SELECT %1 FROM %2 AND NOT EXISTS (SELECT 1 FROM %3 t WHERE %4) ORDER BY s.n")
                .arg(values_.join(", "), lastOfEachKey(numbers, mayRepeatKeys), table_, match_));
    }

    /// In the order of the keys, so that it walks through the index once, and usually through the table too.
    QString insertOnConflict(RowRange numbers) const {
        QStringList changes;
        for (const auto& [column, value] : assignments_)
            changes << column + " = excluded." + column;
        return dialect_.insertFrom(table_, columns_,
                                   QString("SELECT DISTINCT ON (%1) %2 FROM (SELECT * FROM %3) s ORDER BY %1, n DESC")
                                       .arg(keys_, values_.join(", "), staged(numbers))) +
               " ON CONFLICT (" + dialect_.quotedNames(keyNames_) + ") DO " +
               (changes.isEmpty() ? QString("NOTHING") : "UPDATE SET " + changes.join(", "));
    }

    QString countKeys(RowRange numbers) const {
        return QString("SELECT count(*) FROM (SELECT DISTINCT %1 FROM %2) s").arg(keys_, staged(numbers));
    }

    QString rememberKeys(RowRange numbers, const QString& seenKeys) const {
        return QString("INSERT INTO %1 SELECT n, %2 FROM %3").arg(seenKeys, keys_, staged(numbers));
    }

private:
    QString staged(RowRange numbers) const {
        return stage_ + QString(" x WHERE n >= %1 AND n < %2").arg(numbers.begin).arg(numbers.end);
    }

    QString lastOfEachKey(RowRange numbers, bool mayRepeatKeys) const {
        if (!mayRepeatKeys)
            return QString("(SELECT x.* FROM %1) s WHERE 1 = 1").arg(staged(numbers));
        return QString("(SELECT x.*, ROW_NUMBER() OVER (PARTITION BY %1 ORDER BY n DESC) AS r FROM %2) s WHERE s.r = 1")
            .arg(keys_, staged(numbers));
    }

    const Columns& columns_;
    const SqlDialect& dialect_;
    QString table_;
    QString stage_;
    QStringList values_;
    std::vector<std::pair<QString, QString>> assignments_;
    QStringList keyNames_;
    QString keys_;
    QString match_;
};

class Upserter : public TableWriter {
public:
    Upserter(Upsert upsert, const SqlDialect& dialect, SqlTransaction& transaction, CopyContext& context)
        : upsert_(std::move(upsert)),
          names_(namesOf(upsert_.load.columns)),
          transaction_(transaction),
          context_(context),
          keys_{.name = "penstock_keys", .model = upsert_.load.table, .schema = upsert_.interimSchema} {
        const ScratchTable stage{"penstock_stage", upsert_.load.table, upsert_.load.columns, upsert_.interimSchema};
        for (const std::size_t index : upsert_.keys)
            keys_.columns.push_back(upsert_.load.columns[index]);
        transaction.prepareLookups(upsert_.load.table, namesOf(keys_.columns));
        const QString stageName = transaction.create(stage);
        seenKeys_ = transaction.create(keys_);
        sql_.emplace(upsert_, dialect, stageName);
        clearStage_ = dialect.clearScratch(stageName);
        stager_ = transaction.inserterFor(stage, stageName);
        gathering_ = transaction.gatheringFor(upsert_.load, namesOf(keys_.columns));
    }

    void write(const SqlRows& rows, RowRange range, const RefuseRow& refuse) override {
        if (gathering_)
            return gather(rows, range, refuse);
        const RowRange numbers{rowsStaged_, rowsStaged_ + range.size()};
        rowsStaged_ = numbers.end;
        stager_->write(rows, range, refuse);
        try {
            merge(numbers, [&](RefusedRow refused) {
                refused.row += range.begin - numbers.begin;
                refuse(refused);
            });
        } catch (RowEndsCopy& ending) {
            ending.refused.row += range.begin - numbers.begin;
            throw;
        }
        transaction_.execute(clearStage_);
    }

    void finish() override {
        if (gathered_.size() > 0) {
            const bool mayRepeatKeys = mergeGathered();
            if (!mayRepeatKeys && gathered_.begin == 0)
                return;
            transaction_.execute(sql_->rememberKeys(gathered_, seenKeys_));
        }
        const QString keyValues = keys_.valueNames().join(", ");
        const QString keyNames = namesOf(keys_.columns).join(", ");
        const QStringList repeats = transaction_.firstRow(
            QString("SELECT sum(rows_with_key - 1), min(first_n) FROM (SELECT count(*) AS rows_with_key, min(n) AS "
                    "first_n FROM %1 GROUP BY %2 HAVING count(*) > 1) repeated")
                .arg(seenKeys_, keyValues));
        if (repeats.value(0).isEmpty())
            return;
        if (upsert_.sourceIsOrdered) {
            context_.warn(
                Tr::tr("Rows superseded by a later row with the same key (%1): %2.").arg(keyNames, repeats[0]));
            return;
        }
        const QString firstRepeated = QString("SELECT %1 FROM %2 WHERE n = %3").arg(keyValues, seenKeys_, repeats[1]);
        throw EngineError({.code = "UserErrorDuplicateKey",
                           .cause = Tr::tr("The source has this key more than once, and no order that says which row "
                                           "is the last. Read it with one query that has an ORDER BY."),
                           .item = upsert_.load.table.text(),
                           .column = keyNames,
                           .value = transaction_.firstRow(firstRepeated).join(", ")});
    }

private:
    void gather(const SqlRows& rows, RowRange range, const RefuseRow& refuse) {
        constexpr std::int64_t kMostRows = 1 << 20;
        if (gathered_.size() > 0 && (gathered_.size() + range.size() > upsert_.batchSize.value_or(kMostRows) ||
                                     gatheredBytes_ > gathering_->mostBytes)) {
            mergeGathered();
            transaction_.execute(sql_->rememberKeys(gathered_, seenKeys_));
            transaction_.execute(clearStage_);
            gathered_.begin = gathered_.end;
            gatheredBytes_ = 0;
        }
        stager_->write(rows, range, refuse);
        gathered_.end += range.size();
        gatheredBytes_ += rows.valueBytes * range.size() / rows.count;
    }

    /// Returns whether a key may have come twice among them.
    bool mergeGathered() {
        if (gathering_->mergesOnConflict)
            return transaction_.execute(sql_->insertOnConflict(gathered_)) != gathered_.size();
        const bool mayRepeatKeys =
            transaction_.firstRow(sql_->countKeys(gathered_)).value(0).toLongLong() != gathered_.size();
        if (const QString update = sql_->update(gathered_, mayRepeatKeys); !update.isEmpty())
            transaction_.execute(update);
        transaction_.execute(sql_->insert(gathered_, mayRepeatKeys));
        return mayRepeatKeys;
    }

    /// Halves a range that the table rejects, down to the rows at fault.
    void merge(RowRange numbers, const RefuseRow& refuse) {
        const std::optional<ValuesRejected> rejected = transaction_.attempt([&] {
            if (const QString update = sql_->update(numbers); !update.isEmpty())
                transaction_.execute(update);
            transaction_.execute(sql_->insert(numbers));
        });
        if (!rejected) {
            transaction_.execute(sql_->rememberKeys(numbers, seenKeys_));
        } else if (numbers.size() == 1 || rejected->endsTransaction) {
            rejected->refuseRow(numbers.begin, names_, refuse, numbers.size());
        } else {
            const std::int64_t middle = numbers.begin + numbers.size() / 2;
            merge({numbers.begin, middle}, refuse);
            merge({middle, numbers.end}, refuse);
        }
    }

    Upsert upsert_;
    QStringList names_;
    SqlTransaction& transaction_;
    CopyContext& context_;
    /// The key of every row merged, to find those that came more than once.
    ScratchTable keys_;
    QString seenKeys_;
    std::optional<UpsertStatements> sql_;
    QString clearStage_;
    std::unique_ptr<TableWriter> stager_;
    std::int64_t rowsStaged_ = 0;

    std::optional<Gathering> gathering_;
    /// The numbers of the staged rows that are not merged yet.
    RowRange gathered_;
    std::int64_t gatheredBytes_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> makeUpserter(Upsert upsert, const SqlDialect& dialect, SqlTransaction& transaction,
                                          CopyContext& context) {
    return std::make_unique<Upserter>(std::move(upsert), dialect, transaction, context);
}

} // namespace penstock
