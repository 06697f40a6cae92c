#include "engine/databases/sql_connector.h"

#include "engine/databases/file_turn.h"
#include "engine/databases/reading/sql_source.h"
#include "engine/databases/settings/source_settings.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/databases/sql_text.h"
#include "engine/databases/writing/sql_sink.h"
#include "model/support/tr.h"

#include <QFileInfo>

namespace penstock {
namespace {

bool holdsRows(const DatabaseObject& object) {
    return object.kind == DatabaseObject::Kind::Table || object.kind == DatabaseObject::Kind::View;
}

} // namespace

SqlConnector::SqlConnector(ConnectionKind kind, const SqlFamily& family, std::shared_ptr<const SqlDialect> dialect)
    : kind_(std::move(kind)), dialect_(std::move(dialect)) {
    kind_.datasets = {sqlTableKind(family, dialect_->abilities)};
}

const DatasetKind* SqlConnector::datasetKind(const QString& datasetType) const {
    if (datasetType.compare(kind_.datasets.front().type, Qt::CaseInsensitive) == 0)
        return &kind_.datasets.front();
    return findSqlTableKind(datasetType);
}

Problems SqlConnector::checkDataset(const Endpoint& endpoint) const {
    return checkSqlDataset(endpoint);
}

Problems SqlConnector::checkCopySide(const Endpoint& endpoint, const Endpoint*, const QStringList& columns) const {
    return endpoint.role == Role::Sink ? checkSqlSink(endpoint, *dialect_, columns)
                                       : checkSqlSource(endpoint, *dialect_);
}

QString SqlConnector::test(const Connection& connection, CopyContext& context) const {
    const FileTurn turn(databaseFile(connection), {}, context);
    if (isYetToBeCreated(connection))
        throw EngineError({.code = kFileNotFound,
                           .cause = Tr::tr("There is no database at %1. A copy that writes here creates it.")
                                        .arg(databaseFile(connection))});
    const std::unique_ptr<SqlSession> session = connect(connection, context);
    const int count = static_cast<int>(std::ranges::count_if(session->objects(), holdsRows));
    return Tr::tr("Connected with %1. Tables and views: %2.").arg(session->product(), QString::number(count));
}

QStringList SqlConnector::listTables(const Connection& connection, CopyContext& context) const {
    QStringList names;
    for (const DatabaseObject& object : objects(connection, context))
        if (holdsRows(object))
            names << TableName{object.schema, object.name}.text();
    return names;
}

std::vector<DatabaseObject> SqlConnector::objects(const Connection& connection, CopyContext& context) const {
    const FileTurn turn(databaseFile(connection), {}, context);
    std::vector<DatabaseObject> objects = connect(connection, context)->objects();
    std::ranges::stable_sort(objects, {}, [](const DatabaseObject& object) {
        return std::pair(asciiLower(object.schema), asciiLower(object.name));
    });
    return objects;
}

std::unique_ptr<Source> SqlConnector::openSource(const Endpoint& endpoint, const Endpoint* destination,
                                                 CopyContext& context) const {
    return openSqlSource(*this, endpoint, destination, context);
}

std::unique_ptr<Sink> SqlConnector::openSink(const Endpoint& endpoint, CopyContext& context) const {
    return std::make_unique<SqlSink>(*this, endpoint, context);
}

void SqlConnector::runScript(const Connection& connection, const SqlScript& script, CopyContext& context) const {
    if (context.forecaster())
        throw EngineError(
            {.code = kSqlOperationFailed, .cause = Tr::tr("A rehearsal runs no statement that may write.")});
    const FileTurn turn({}, databaseFile(connection), context);
    const std::unique_ptr<SqlTransaction> transaction = begin(connection, context);
    transaction->runScript(script);
    context.throwIfStopped();
    transaction->commit();
}

const SqlConnector* sqlConnectorOf(const Connection& connection) {
    return dynamic_cast<const SqlConnector*>(connection.connector);
}

bool SqlConnector::isYetToBeCreated(const Connection& connection) const {
    const QString file = databaseFile(connection);
    return !file.isEmpty() && !QFileInfo::exists(file);
}

} // namespace penstock
