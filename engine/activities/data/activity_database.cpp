#include "engine/activities/data/activity_database.h"

#include "engine/connectors/common_fields.h"
#include "engine/databases/sql_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kActivityDatabase{.key = "/linkedServiceName",
                              .kind = FieldKind::DatabaseReference,
                              .label = QT_TRANSLATE_NOOP("Field", "Connection")};
const std::array kOtherDatabaseMembers{unlistedField("/linkedService"), unlistedField("/connectionSettings"),
                                       unlistedField("/externalReferences"), unlistedField("/sqlPool"),
                                       unlistedField("/typeProperties/database")};

} // namespace

Fields activityDatabaseFields() {
    return Fields{&kActivityDatabase} + fieldsIn(kOtherDatabaseMembers);
}

std::optional<Connection> databaseOf(const Resolver& resolver, const Activity& activity, Problems& problems) {
    std::optional<Connection> connection = resolver.connectionOf(activity.settings, problems);
    if (!connection || sqlConnectorOf(*connection))
        return connection;
    problems.push_back(activity.settings.error(kActivityDatabase,
                                               Tr::tr("The connection %1 is not a database.").arg(connection->name)));
    return std::nullopt;
}

Connection databaseOfWork(const Work& work) {
    Problems problems;
    const std::optional<Connection> connection = databaseOf(work.resolver, work.activity, problems);
    throwFirstError(problems);
    return connection.value();
}

} // namespace penstock
