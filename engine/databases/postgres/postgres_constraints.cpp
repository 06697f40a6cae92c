#include "engine/databases/postgres/postgres_constraints.h"

namespace penstock {

PgConstraints enforcePgConstraints(PgConnection& connection, const QString& relationId, bool updatesRows) {
    const PgResult found = connection.run(PgStatement{
        "SELECT conname, attname, condeferred AND confrelid <> conrelid AND (contype = 'f' OR contype <> 't' AND NOT "
        "$2), format('%s.%I', connamespace::regnamespace, conname) FROM pg_constraint LEFT JOIN pg_attribute "
        "ON attrelid = conrelid AND ARRAY[attnum] = conkey WHERE conrelid = $1",
        {{relationId}, {updatesRows ? "true" : "false"}}});
    PgConstraints constraints;
    for (int row = 0; row < found.rows(); ++row) {
        constraints.columnOf[found.text(row, 0)] = found.text(row, 1);
        if (found.flag(row, 2))
            connection.run("SET CONSTRAINTS " + found.text(row, 3) + " IMMEDIATE");
    }
    // The line is part of a message, which Penstock reads only in English.
    const PgResult table =
        connection.run(PgStatement{"SELECT relkind <> 'v' AND NOT relhasrules AND NOT row_security_active(oid), "
                                   "relkind = 'r' AND NOT relhastriggers "
                                   "AND current_setting('lc_messages') ~ '^(C|POSIX|en)' FROM pg_class WHERE oid = $1",
                                   {{relationId}}});
    constraints.takesCopy = table.flag();
    constraints.namesEveryLine = constraints.takesCopy && table.flag(0, 1);
    return constraints;
}

} // namespace penstock
