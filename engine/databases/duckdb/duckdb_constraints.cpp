#include "engine/databases/duckdb/duckdb_constraints.h"

#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_text.h"
#include "engine/values/cells.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

#include <map>
#include <ranges>

namespace penstock {
namespace {

/// One row of the answer: a row that breaks a rule, or shares its key with others.
struct Finding {
    std::int64_t row = 0;
    std::int64_t rule = 0;
    std::int64_t clan = 0;
    std::int64_t owner = 0;
};

std::vector<Finding> findingsOf(DuckDbResult& result) {
    std::vector<Finding> findings;
    while (const std::shared_ptr<arrow::RecordBatch> batch = result.next()) {
        const auto cells = [&](int column) { return Cells<std::int64_t>(*batch->column(column)); };
        for (std::int64_t row = 0; row < batch->num_rows(); ++row)
            findings.push_back({cells(0)[row], cells(1)[row], cells(2)[row], cells(3)[row]});
    }
    return findings;
}

} // namespace

DuckDbConstraints::DuckDbConstraints(DuckDbTable table, Columns written, QStringList upsertKeys,
                                     const SqlDialect& dialect)
    : table_(std::move(table)),
      written_(std::move(written)),
      upsertKeys_(std::move(upsertKeys)),
      quotedTable_(dialect.quotedTable(table_.name)),
      candidates_("FROM penstock_new AS " + doubleQuoted(table_.name.name)) {
    for (std::size_t index = 0; index < written_.size(); ++index)
        if (const QString misfit = duckDbMisfitSql(written_[index], QString("c%1").arg(index)); !misfit.isEmpty())
            rules_.push_back(
                {"SELECT n FROM penstock_given WHERE " + misfit,
                 {{.column = index,
                   .cause = Tr::tr("It is not a value of the type %1.").arg(written_[index].physicalType)}}});
    typeRules_ = rules_.size();
    for (const auto& [column, fallback, isGenerated, isCollated] : table_.columns)
        if (!column.nullable && !column.hasDefault && !placeOf({column.name}))
            addRule(doubleQuoted(column.name) + " IS NULL", {},
                    Tr::tr("The row is new, and the column %1 must have a value.").arg(column.name));
    for (const DuckDbCheck& check : table_.checks)
        addRule(QString("TRY(coalesce(CAST(%1 AS BOOLEAN), true)) IS NOT TRUE").arg(check.expression), check.columns,
                Tr::tr("It breaks the constraint CHECK %1 of %2.").arg(check.expression, table_.name.name));
    for (const DuckDbForeignKey& key : table_.foreignKeys)
        addForeignKey(key, dialect);
    for (const DuckDbIndex& index : table_.indexes)
        if (index.kind != DuckDbIndex::Kind::Plain)
            addUniqueKey(index);
}

bool DuckDbConstraints::hasRulesOfTable() const {
    return rules_.size() > typeRules_ || std::ranges::any_of(table_.columns, [&](const auto& each) {
               const auto& [column, fallback, isGenerated, isCollated] = each;
               return isGenerated || (!column.nullable && !placeOf({column.name}) && fallback.contains("NULL"));
           });
}

std::vector<ConstraintFault> DuckDbConstraints::faultsIn(DuckDbConnection& connection, const QString& rows) const {
    if (rules_.empty())
        return {};
    QStringList queries;
    for (const Rule& rule : rules_)
        queries << QString("SELECT n, %1::BIGINT, %2 FROM (%3)")
                       .arg(QString::number(queries.size()), rule.comparesRows ? "clan, owner" : "n, n", rule.query);
    const std::vector<Finding> findings = findingsOf(
        *connection.query(QString("WITH penstock_given AS (FROM %1), penstock_new AS (SELECT %2) %3 ORDER BY 1, 2")
                              .arg(rows, candidateColumns(), queries.join(" UNION ALL "))));

    std::vector<ConstraintFault> faults;
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> ownerOfKey;
    const auto isFault = [&](const Finding& finding) {
        const auto taken = ownerOfKey.find({finding.rule, finding.clan});
        return !rules_[finding.rule].comparesRows || (taken != ownerOfKey.end() && taken->second != finding.owner);
    };
    const auto isSameRow = [](const Finding& one, const Finding& next) { return one.row == next.row; };
    for (const auto ofRow : findings | std::views::chunk_by(isSameRow)) {
        if (const auto broken = std::ranges::find_if(ofRow, isFault); broken != ofRow.end())
            faults.emplace_back(rules_[broken->rule].fault).refused.row = broken->row;
        else
            for (const Finding& finding : ofRow)
                ownerOfKey[{finding.rule, finding.clan}] = finding.owner;
    }
    return faults;
}

/// With the FROM clause.
QString DuckDbConstraints::candidateColumns() const {
    const auto given = [&](const QString& name) {
        const std::size_t place = *placeOf({name});
        return "TRY(" + duckDbStoredSql(written_[place], QString("s.c%1").arg(place)) + ')';
    };
    QStringList keys;
    QStringList matches;
    for (const QString& key : upsertKeys_) {
        keys << given(key);
        matches << QString("t.%1 = %2").arg(doubleQuoted(key), keys.last());
    }
    QStringList values{"s.n AS penstock_n",
                       (keys.isEmpty() ? "s.n" : "min(s.n) OVER (PARTITION BY " + keys.join(", ") + ')') +
                           " AS penstock_owner"};
    bool keepsOldValues = false;
    for (const auto& [column, fallback, isGenerated, isCollated] : table_.columns) {
        const QString name = doubleQuoted(column.name);
        // Asking a sequence would use up its numbers. NULL breaks none of the rules that can concern such a column.
        const bool isKnown = column.hasDefault && !isGenerated && !fallback.contains("nextval(");
        QString value = QString("CAST(%1 AS %2)").arg(isKnown ? fallback : "NULL", column.physicalType);
        if (placeOf({column.name})) {
            value = given(column.name);
        } else if (!keys.isEmpty() && !isGenerated) {
            value =
                QString("CASE WHEN t.%1 IS NULL THEN %2 ELSE t.%3 END").arg(doubleQuoted(upsertKeys_[0]), value, name);
            keepsOldValues = true;
        }
        values << value + " AS " + name;
    }
    return values.join(", ") + " FROM penstock_given s" +
           (keepsOldValues ? QString(" LEFT JOIN %1 t ON %2").arg(quotedTable_, matches.join(" AND ")) : QString());
}

void DuckDbConstraints::addRule(const QString& condition, const QStringList& columns, const QString& cause) {
    rules_.push_back({QString("SELECT penstock_n AS n %1 WHERE %2").arg(candidates_, condition),
                      {{.column = placeOf(columns), .cause = cause}}});
}

void DuckDbConstraints::addForeignKey(const DuckDbForeignKey& key, const SqlDialect& dialect) {
    QStringList conditions;
    QStringList matches;
    for (qsizetype index = 0; index < key.columns.size(); ++index) {
        const QString own = doubleQuoted(table_.name.name) + '.' + doubleQuoted(key.columns[index]);
        conditions << own + " IS NOT NULL";
        matches << "penstock_parent." + doubleQuoted(key.parentColumns.value(index)) + " = " + own;
    }
    conditions << QString("NOT EXISTS (FROM %1 penstock_parent WHERE %2)")
                      .arg(dialect.quotedTable({table_.name.schema, key.parent}), matches.join(" AND "));
    const bool isOwnTable = asciiLower(key.parent) == asciiLower(table_.name.name);
    QString cause =
        Tr::tr("It breaks the FOREIGN KEY (%1): %2 has no row with that key.").arg(key.columns.join(", "), key.parent);
    if (isOwnTable && !upsertKeys_.isEmpty())
        cause += ' ' + Tr::tr("An upsert needs that row in an earlier batch. Lower the Write batch size.");
    addRule(conditions.join(" AND "), key.columns, cause);
    rules_.back().fault.awaitsParent = isOwnTable && upsertKeys_.isEmpty();
}

void DuckDbConstraints::addUniqueKey(const DuckDbIndex& index) {
    const auto isIndexed = [&](const QString& key) { return index.keys.contains(doubleQuoted(key)); };
    if (!upsertKeys_.isEmpty() && std::ranges::all_of(upsertKeys_, isIndexed))
        return;
    QStringList names;
    QStringList selected;
    QStringList aliases;
    QStringList matches;
    for (const QString& key : index.keys) {
        names << unquotedName(key);
        // An index compares bytes, whatever the collation.
        const bool isCollated = std::ranges::any_of(table_.columns, [&](const DuckDbColumn& each) {
            return each.isCollated && each.column.name == names.last();
        });
        aliases << QString("penstock_k%1").arg(aliases.size());
        selected << (isCollated ? "encode(" + key + ')' : key) + " AS " + aliases.last();
        matches << QString("t.%1 = s.%1").arg(aliases.last());
    }
    QStringList sameRow;
    for (const QString& key : std::as_const(upsertKeys_)) {
        selected << QString("%1 AS penstock_u%2").arg(doubleQuoted(key), QString::number(sameRow.size()));
        sameRow << QString("t.penstock_u%1 IS NOT DISTINCT FROM s.penstock_u%1").arg(sameRow.size());
    }
    if (!sameRow.isEmpty())
        matches << "NOT (" + sameRow.join(" AND ") + ')';
    const QString kind = index.kind == DuckDbIndex::Kind::PrimaryKey ? "PRIMARY KEY" : "UNIQUE";
    const ConstraintFault fault{
        {.column = placeOf(names),
         .cause = Tr::tr("It breaks the constraint %1 (%2): %3 already has a row with that key.")
                      .arg(kind, names.join(", "), table_.name.name),
         .code = kSqlRepeatedKey}};
    const QString keys =
        QString("(SELECT penstock_n AS n, penstock_owner AS owner, %1 %2) s").arg(selected.join(", "), candidates_);
    rules_.push_back({QString("SELECT n FROM %1 SEMI JOIN (SELECT %2 FROM %3) t ON %4")
                          .arg(keys, selected.join(", "), quotedTable_, matches.join(" AND ")),
                      fault});
    rules_.push_back({QString("SELECT n, clan, owner FROM %1 JOIN (SELECT %2, min(n) AS clan FROM %1 GROUP BY ALL "
                              "HAVING count(*) > 1) USING (%2)")
                          .arg(keys, aliases.join(", ")),
                      fault, true});
}

/// Among the written columns, if there is only one column.
std::optional<std::size_t> DuckDbConstraints::placeOf(const QStringList& columns) const {
    for (std::size_t index = 0; columns.size() == 1 && index < written_.size(); ++index)
        if (asciiLower(written_[index].name) == asciiLower(columns.front()))
            return index;
    return std::nullopt;
}

} // namespace penstock
