#include "engine/databases/sql_session.h"

#include "engine/connectors/row_ends_copy.h"
#include "model/support/tr.h"

namespace penstock {

void ValuesRejected::refuseRow(std::int64_t row, const QStringList& columns, const RefuseRow& refuse,
                               std::int64_t candidates) const {
    RefusedRow refused{.row = row, .cause = failure.cause, .code = failure.code};
    if (!failure.column.isEmpty() && columns.contains(failure.column))
        refused.column = columns.indexOf(failure.column);
    if (endsTransaction)
        throw RowEndsCopy(refused, candidates);
    refuse(refused);
}

QString isolationName(Isolation level, Isolation snapshot) {
    static constexpr std::array kNames{
        "", "READ UNCOMMITTED", "READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE", "SNAPSHOT"};
    return kNames[std::to_underlying(level == Isolation::Snapshot ? snapshot : level)];
}

QString SqlRead::item() const {
    if (!query.isEmpty())
        return Tr::tr("The query");
    return procedure.name.isEmpty() ? table.text() : procedure.text();
}

EngineError givesNoRows() {
    return EngineError({.code = "UserErrorInvalidSqlQuery",
                        .cause = Tr::tr("It gives no result to read. Use a SELECT, or a procedure that gives rows.")});
}

EngineError noSuchTable(const TableName& table) {
    return EngineError(
        {.code = kSqlTableNotFound, .cause = Tr::tr("There is no such table or view."), .item = table.text()});
}

QString untranslatedSqlHint() {
    return Tr::tr("Penstock translates no SQL. If this was written for another database, give the activity other SQL "
                  "with an override in the environment.");
}

} // namespace penstock
