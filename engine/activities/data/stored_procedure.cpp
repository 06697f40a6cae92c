#include "engine/activities/data/activity_database.h"
#include "engine/activities/data/data_types.h"
#include "engine/activity_types/policy.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_parameters.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kProcedureName{.key = "/typeProperties/storedProcedureName",
                           .kind = FieldKind::Procedure,
                           .label = QT_TRANSLATE_NOOP("Field", "Stored procedure name"),
                           .required = true};
const Field kProcedureScript{
    .key = "/typeProperties/penstock/script",
    .kind = FieldKind::Sql,
    .label = QT_TRANSLATE_NOOP("Field", "Script in its place"),
    .help = QT_TRANSLATE_NOOP("Field", "Runs instead of the procedure, and reads its parameters as @name. Data Factory "
                                       "has no such setting, so it belongs in an environment's override.")};

const Field& storedProcedureParametersField() {
    static const Field field = procedureParametersField("/typeProperties/storedProcedureParameters");
    return field;
}

QString scriptInPlaceOf(const Settings& activity, const Connection& database) {
    return activity.isSet(kProcedureScript) ? activity.text(kProcedureScript)
                                            : procedureScriptOf(database, activity.text(kProcedureName));
}

Problems checkStoredProcedure(const Resolver& resolver, const Activity& activity) {
    const Settings& settings = activity.settings;
    Problems problems;
    const std::optional<Connection> database = databaseOf(resolver, activity, problems);
    if (!database || sqlConnectorOf(*database)->dialect().abilities.hasProcedures || !settings.isSet(kProcedureName) ||
        !scriptInPlaceOf(settings, *database).isEmpty() ||
        (resolver.isDeferred(settings.raw(kProcedureName)) && database->settings.isSet(kProcedureScripts)))
        return problems;
    problems.push_back(settings.error(
        kProcedureScript, Tr::tr("%1 has no stored procedures. In an environment, give the activity a script in the "
                                 "place of %2 with an override (penstock.script), or pin it.")
                              .arg(database->connector->kind().label, settings.text(kProcedureName))));
    return problems;
}

void runStoredProcedure(Work& work) {
    const Connection database = databaseOfWork(work);
    const QString name = work.settings().text(kProcedureName);
    const QString script = scriptInPlaceOf(work.settings(), database);
    const ScriptBlock block{.item = script.isEmpty() ? name : Tr::tr("The script for %1").arg(name),
                            .text = script,
                            .parameters = readProcedureParameters(work.settings(), storedProcedureParametersField()),
                            .timeout = readPolicy(work.activity).timeout,
                            // The activity gives no rows, but a statement has to start to take effect.
                            .readResult = [](std::unique_ptr<Part> part) { part->nextSlice(); },
                            .finish = [](std::int64_t) {},
                            .procedure = script.isEmpty() ? routineNameOn(database, name) : TableName()};
    sqlConnectorOf(database)->runScript(database, {block}, work.context);
}

} // namespace

ActivityType storedProcedureType() {
    return {.kind = {.type = "SqlServerStoredProcedure",
                     .label = Tr::tr("Stored procedure"),
                     .description = Tr::tr("Call a procedure in a database"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = activityDatabaseFields() +
                               Fields{&kProcedureName, &storedProcedureParametersField(), &kProcedureScript}},
            .check = checkStoredProcedure,
            .prepare = plainAttempt(runStoredProcedure)};
}

ActivityType sqlPoolProcedureType() {
    ActivityType type = storedProcedureType();
    type.kind.type = "SqlPoolStoredProcedure";
    type.kind.label = Tr::tr("SQL pool stored procedure");
    type.kind.description = Tr::tr("Call a procedure in a Synapse SQL pool");
    return type;
}

} // namespace penstock
