#include "engine/databases/writing_statement.h"

#include "engine/databases/settings/source_settings.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_text.h"

namespace penstock {

QString writingStatementOf(const Endpoint& source) {
    const SqlConnector* database = sqlConnectorOf(source.connection);
    if (!database)
        return {};
    const SqlSourceSettings settings = readSqlSource(source, database->dialect());
    if (settings.query.isEmpty())
        return settings.procedure.text();
    return onlySelects(settings.query, database->dialect().abilities.syntax) ? QString() : settings.query;
}

} // namespace penstock
