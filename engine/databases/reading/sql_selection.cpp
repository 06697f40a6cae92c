#include "engine/databases/reading/sql_selection.h"

#include "engine/connectors/forecaster.h"
#include "engine/databases/reading/partition_hooks.h"
#include "engine/databases/reading/slice_planner.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

namespace penstock {

SqlSelection::SqlSelection(const SqlConnector& connector, const Endpoint& source, CopyContext& context)
    : dialect(connector.dialectOf(source.connection, context)), settings(readSqlSource(source, *dialect)) {
    if (context.forecaster())
        settings.query = context.forecaster()->queryInPlaceOf(source).value_or(settings.query);
    if (isTable() && settings.table.name.isEmpty())
        throw EngineError({.code = "InvalidDefinition", .cause = Tr::tr("Choose a table.")});
    whole = {.table = settings.table,
             .query = withRangeCondition(settings.query, "1 = 1"),
             .procedure = settings.procedure,
             .parameters = sqlSourceParameters(source),
             .timeout = settings.queryTimeout,
             .allowsLoss = source.copy.allowsDataTruncation};
    whole.timedOut = {.code = kSqlTimedOut,
                      .cause = Tr::tr("Reading took longer than the Query timeout allows."),
                      .item = whole.item()};
}

bool SqlSelection::mayWrite() const {
    return !isTable() && !onlySelects(whole.query, dialect->abilities.syntax);
}

SourcePlan SqlSelection::plan() const {
    return {.parts = 1, .table = isTable() ? settings.table.text() : QString()};
}

SlicePlan SqlSelection::slices(int count, SqlSession& session) const {
    return planSlices(settings, whole, count, *dialect, session);
}

QStringList SqlSelection::primaryKey(SqlSession& session) const {
    QStringList keys;
    for (const Column& column : isTable() ? session.columnsOf(settings.table).value_or(Columns()) : Columns())
        if (column.isKey)
            keys << column.name;
    return keys;
}

int parallelQueriesOf(const Endpoint& source) {
    // ADF's choice for a partitioned database.
    constexpr int kUsual = 4;
    return source.copy.parallelCopies.value_or(kUsual);
}

} // namespace penstock
