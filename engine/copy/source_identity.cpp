#include "engine/copy/source_identity.h"

#include "engine/connectors/store_identity.h"

#include <QRegularExpression>

namespace penstock {

QString identityOf(const Endpoint& source) {
    // A setting that is not known counts, since two slices with one identity would replace each other's rows.
    static const QRegularExpression selectsNothing(
        R"(\A(/storeSettings)?/(type|maxConcurrentConnections|additionalColumns|formatSettings|queryTimeout|isolationLevel|)"
        R"(disableMetricsCollection|partitionOption|partitionSettings/partition(ColumnName|LowerBound|UpperBound))(/|\z))");
    const Json& connection = source.connection.settings.json();
    QStringList facts{"connection=" + source.connection.name, "account=" + storageAccountOf(connection).id,
                      "database=" + databaseIdentityOf(connection).id, "path=" + textAt(connection, "/path")};
    const Json& location = jsonAt(source.dataset.json(), "/location");
    for (const Json& settings :
         {(location.is_null() ? source.dataset.json() : location).flatten(), source.activity.json().flatten()})
        for (const auto& [pointer, value] : settings.items())
            if (const QString key = QString::fromStdString(pointer); !value.is_null() && !key.contains(selectsNothing))
                facts << key + '=' + jsonText(value);
    facts.sort();
    return facts.join('\n');
}

} // namespace penstock
