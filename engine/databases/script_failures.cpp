#include "engine/databases/script_failures.h"

#include "engine/databases/sql_session.h"
#include "model/support/tr.h"

namespace penstock {

Failure scriptTimedOut() {
    return {.code = kSqlTimedOut, .cause = Tr::tr("It took longer than its timeout allows.")};
}

EngineError scriptLeftTransactionOpen() {
    return EngineError(
        {.code = kSqlOperationFailed,
         .cause = Tr::tr("The script left a transaction open, so that was rolled back. End it with COMMIT.")});
}

QString tableComesLaterHint() {
    return Tr::tr("The script runs before the table is auto-created. Check that the table is there, as DROP TABLE IF "
                  "EXISTS does.");
}

QString preCopyScriptFailed(std::optional<std::int64_t> line, const QString& cause) {
    return line ? Tr::tr("The pre-copy script failed in the statement at its line %1. %2")
                      .arg(QString::number(*line), cause)
                : Tr::tr("The pre-copy script failed. %1").arg(cause);
}

void placeAtLine(Failure& failure, std::int64_t line) {
    if (failure.position)
        failure.cause += ' ' + Tr::tr("That is row %1 of the result.").arg(*failure.position);
    failure.position = line;
    failure.unit = PositionUnit::Line;
}

} // namespace penstock
