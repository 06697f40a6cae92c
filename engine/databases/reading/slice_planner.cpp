#include "engine/databases/reading/slice_planner.h"

#include "engine/databases/reading/key_ranges.h"
#include "engine/databases/reading/partition_hooks.h"
#include "engine/databases/reading/partitioned_part.h"
#include "engine/databases/sql_text.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"
#include "model/values/date_text.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

constexpr std::int64_t kSecondsPerDay = kTicksPerDay / kTicksPerSecond;

bool isMoment(Interim kind) {
    return kind == Interim::Date || kind == Interim::DateTime || kind == Interim::DateTimeOffset;
}

bool suitsRange(const Column& column) {
    const DataType& type = column.type;
    return isInteger(type.kind) || isMoment(type.kind) || (type.kind == Interim::Decimal && type.scale == 0);
}

SlicePlan unpartitioned(const QString& reason) {
    return {.warnings = {reason}};
}

class RangePlanner {
public:
    RangePlanner(const SqlSourceSettings& settings, const SqlRead& whole, const SqlDialect& dialect,
                 SqlSession& session)
        : settings_(settings), stated_(settings.partitions), whole_(whole), dialect_(dialect), session_(session) {}

    SlicePlan plan(int count) {
        const Columns columns = describe(queryWhere("1 = 0"));
        if (std::ranges::any_of(columns, &Column::isUntyped))
            return unpartitioned(Tr::tr("A column has no declared type, which each slice could guess differently. So "
                                        "one query reads all rows."));
        if (!findColumn(columns))
            return unpartitioned(Tr::tr("No primary key or index on whole numbers or dates was found, so one query "
                                        "reads all rows. Set the Partition column name."));
        SlicePlan plan{.column = name_.name};
        const std::vector<std::int64_t> ends = count > 1 ? findEnds(count) : std::vector<std::int64_t>();
        if (ends.empty())
            plan.slices.push_back({Tr::tr("All rows"), queryWhere("1 = 1")});
        for (std::size_t index = 0; !ends.empty() && index <= ends.size(); ++index)
            plan.slices.push_back(sliceBetween(index > 0 ? std::optional(ends[index - 1]) : std::nullopt,
                                               index < ends.size() ? std::optional(ends[index]) : std::nullopt));
        return plan;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw EngineError(
            {.code = "UserErrorInvalidPartitionSettings", .cause = cause, .item = whole_.item(), .column = name_.name});
    }

    QString queryWhere(const QString& condition) const {
        return settings_.query.isEmpty()
                   ? "SELECT * FROM " + dialect_.quotedTable(settings_.table) + " WHERE " + condition
                   : withRangeCondition(settings_.query, condition);
    }

    /// It reads to the end, which leaves the session ready for the next query.
    Columns describe(const QString& query, QStringList* firstRow = nullptr) {
        SqlRead request = whole_;
        request.query = query;
        const std::unique_ptr<Part> part = readWithin(session_, request);
        std::vector<ColumnRequest> all;
        all.reserve(part->info().columns.size());
        for (std::size_t index = 0; index < part->info().columns.size(); ++index)
            all.push_back({index, std::nullopt});
        const Columns selected = part->select(all);
        while (const std::optional<Slice> slice = part->nextSlice()) {
            const std::optional<Batch> batch = firstRow ? part->read(*slice)->next() : std::nullopt;
            for (int index = 0; batch && batch->rows->num_rows() > 0 && index < batch->rows->num_columns(); ++index)
                *firstRow << cellText(*batch->rows->column(index), 0, selected[index].type).value_or(QString());
        }
        return part->info().columns;
    }

    bool findColumn(const Columns& columns) {
        if (stated_.column.isEmpty()) {
            const bool hasTable = !settings_.table.name.isEmpty();
            for (const QString& name : hasTable ? session_.indexedColumns(settings_.table) : QStringList())
                if (const auto column = std::ranges::find(columns, name, &Column::name);
                    column != columns.end() && suitsRange(*column))
                    return useColumn(*column);
            return false;
        }
        // A query may filter on a column that it does not give, and may need its table's alias.
        name_ = std::ranges::contains(columns, stated_.column, &Column::name) ? TableName{{}, stated_.column}
                                                                              : parseTableName(stated_.column);
        if (const std::vector<std::size_t> found = columnsCalled(columns, name_.name); !found.empty())
            return useColumn(columns[found.front()]);
        if (settings_.query.isEmpty())
            fail(Tr::tr("The table has no such partition column. It has: %1.").arg(listOfNames(columns)));
        return true;
    }

    bool useColumn(const Column& column) {
        name_.name = column.name;
        kind_ = column.type.kind;
        if (!suitsRange(column))
            fail(Tr::tr("A partition column must hold whole numbers or dates, and this one is %1.")
                     .arg(displayName(column.type)));
        return true;
    }

    std::vector<std::int64_t> findEnds(int count) {
        QStringList bounds{stated_.lowerBound, stated_.upperBound};
        const bool areStated = !bounds.contains(QString());
        if (!areStated) {
            const QStringList detected = detectBounds();
            for (const int side : {0, 1})
                if (bounds[side].isEmpty())
                    bounds[side] = detected.value(side);
        }
        const std::optional<RangeKey> lower = parseRangeKey(bounds[0]);
        const std::optional<RangeKey> upper = parseRangeKey(bounds[1]);
        if (!lower || !upper)
            return {};
        kind_ = kind_.value_or(lower->isMoment ? Interim::DateTime : Interim::Int64);
        if (lower->isMoment != isMoment(*kind_) || upper->isMoment != isMoment(*kind_))
            fail(Tr::tr("The partition bounds %1 and %2 do not suit a column of %3.")
                     .arg(bounds[0], bounds[1], interimName(*kind_)));
        const std::int64_t unit = kind_ == Interim::Date ? kSecondsPerDay : 1;
        return rangeEnds(floorDivide(lower->value, unit), floorDivide(std::max(lower->value, upper->value), unit),
                         count, areStated);
    }

    /// Empty where there is no row, or a bound is no value that Penstock can hold, such as infinity.
    QStringList detectBounds() {
        if (!kind_)
            fail(Tr::tr("The query does not give the partition column, so its bounds cannot be detected. Select it, "
                        "or set both bounds."));
        const QString rows = settings_.query.isEmpty()
                                 ? dialect_.quotedTable(settings_.table)
                                 : '(' + withoutFinalSemicolons(queryWhere("1 = 1")) + "\n) penstock_rows";
        QStringList bounds;
        try {
            describe(QString("SELECT min(%1) AS lo, max(%1) AS hi FROM %2").arg(dialect_.quotedName(name_.name), rows),
                     &bounds);
        } catch (const EngineError& error) {
            if (error.failure.code != kSqlOperationFailed)
                throw;
            fail(Tr::tr("Its bounds could not be detected, so set both. %1").arg(error.failure.cause));
        }
        return bounds;
    }

    QString keyText(std::int64_t key) const {
        if (!isMoment(*kind_))
            return QString::number(key);
        std::array<char, kLongestDateText> text{};
        const char* end = kind_ == Interim::Date ? writeDate(text.data(), static_cast<std::int32_t>(key))
                                                 : writeDateTime(text.data(), key * kTicksPerSecond);
        return QString::fromLatin1(text.data(), end - text.data()).section('.', 0, 0);
    }

    QString keySql(std::int64_t key) const {
        return isMoment(*kind_) ? dialect_.literal(*kind_, keyText(key)) : keyText(key);
    }

    PlannedSlice sliceBetween(std::optional<std::int64_t> after, std::optional<std::int64_t> last) const {
        const QString column =
            (name_.schema.isEmpty() ? QString() : name_.schema + '.') + dialect_.quotedName(name_.name);
        if (!after)
            return {Tr::tr("≤ %1, or NULL").arg(keyText(*last)),
                    queryWhere(QString("%1 <= %2 OR %1 IS NULL").arg(column, keySql(*last)))};
        const bool hasNextKey = kind_ != Interim::DateTime && kind_ != Interim::DateTimeOffset &&
                                *after < std::numeric_limits<std::int64_t>::max();
        const QString isAfter = column + " > " + keySql(*after);
        if (!last)
            return {hasNextKey ? "≥ " + keyText(*after + 1) : "> " + keyText(*after), queryWhere(isAfter)};
        const QString dash = isMoment(*kind_) || *after < -1 ? " – " : "–";
        return {hasNextKey ? keyText(*after + 1) + dash + keyText(*last)
                           : QString("> %1, ≤ %2").arg(keyText(*after), keyText(*last)),
                queryWhere(isAfter + " AND " + column + " <= " + keySql(*last))};
    }

    const SqlSourceSettings& settings_;
    const PartitionSettings& stated_;
    const SqlRead& whole_;
    const SqlDialect& dialect_;
    SqlSession& session_;
    /// Its schema is the alias of a table in the user's query.
    TableName name_;
    /// Absent while only the bounds can tell.
    std::optional<Interim> kind_;
};

SlicePlan planPhysicalSlices(const SqlSourceSettings& settings, SqlSession& session) {
    const auto refuse = [&](const QString& cause) {
        return EngineError(
            {.code = "UserErrorInvalidPartitionSettings", .cause = cause, .item = settings.table.text()});
    };
    const QStringList& wanted = settings.partitions.names;
    QStringList missing = wanted;
    SlicePlan plan;
    for (const PhysicalPartition& partition : session.partitionsOf(settings.table)) {
        if (!wanted.isEmpty() && missing.removeAll(partition.label) == 0)
            continue;
        if (!settings.query.isEmpty() && partition.sqlName.isEmpty())
            throw refuse(Tr::tr("This database has no name for a partition to put in a query."));
        plan.slices.push_back({partition.label, settings.query.isEmpty()
                                                    ? partition.query
                                                    : withPartitionName(settings.query, partition.sqlName)});
    }
    if (!missing.isEmpty())
        throw refuse(Tr::tr("It has no partition called %1.").arg(missing.join(", ")));
    if (plan.slices.empty() && !settings.query.isEmpty())
        throw refuse(Tr::tr("It has no physical partitions to put in the query."));
    return plan.slices.empty()
               ? unpartitioned(Tr::tr("The table has no physical partitions, so one query reads all rows."))
               : plan;
}

} // namespace

SlicePlan planSlices(const SqlSourceSettings& settings, const SqlRead& whole, int count, const SqlDialect& dialect,
                     SqlSession& session) {
    if (settings.partitions.option == PartitionSettings::Option::None)
        return {};
    if (const QString reason = whyNotPartitioned(settings); !reason.isEmpty())
        return unpartitioned(reason);
    return settings.partitions.option == PartitionSettings::Option::Physical
               ? planPhysicalSlices(settings, session)
               : RangePlanner(settings, whole, dialect, session).plan(count);
}

} // namespace penstock
