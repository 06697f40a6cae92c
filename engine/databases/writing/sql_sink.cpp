#include "engine/databases/writing/sql_sink.h"

#include "engine/databases/settings/source_settings.h"
#include "engine/databases/sql_text.h"
#include "engine/databases/tsql/tsql_types.h"
#include "engine/databases/writing/procedure_writer.h"
#include "engine/databases/writing/sql_upsert.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/record_batch.h>

#include <QSet>

namespace penstock {

SqlSink::SqlSink(const SqlConnector& connector, const Endpoint& endpoint, CopyContext& context)
    : connector_(connector),
      context_(context),
      dialect_(connector.dialectOf(endpoint.connection, context)),
      endpoint_(endpoint),
      settings_(readSqlSink(endpoint, *dialect_)),
      keys_(settings_.keys) {
    if (endpoint.activity.boolean(kDisableMetrics))
        context.disableMetrics();
}

QString SqlSink::item() const {
    return (settings_.behavior == WriteBehavior::Procedure ? settings_.procedure : settings_.table).text();
}

std::optional<Columns> SqlSink::existingColumns() {
    existing_ = findColumns();
    // A preview does not run the script, which may be what creates the table.
    if (!existing_ && !settings_.createsTable && (transaction_ || settings_.preCopyScript.isEmpty()))
        fail(kSqlTableNotFound,
             settings_.behavior == WriteBehavior::Procedure
                 ? Tr::tr("There is no table type called %1.").arg(settings_.tableType.text())
                 : Tr::tr("There is no such table. Choose another, or set Table option to Auto create table."));
    if (!settings_.sliceColumn.isEmpty())
        setSliceColumnAside();
    if (!existing_)
        return std::nullopt;
    const bool usesPrimaryKey = settings_.behavior == WriteBehavior::Upsert && keys_.isEmpty();
    for (Column& column : *existing_) {
        if (usesPrimaryKey && column.isKey)
            keys_ << column.name;
        column.nullable = column.nullable && !isUpsertKey(column.name);
    }
    return existing_;
}

Column SqlSink::storedAs(const Column& wanted) const {
    if (!wanted.physicalType.isEmpty() && !isTypeName(wanted.physicalType))
        fail("InvalidDefinition",
             Tr::tr("\"%1\" is not the name of a type. Give one such as TEXT or DECIMAL(12,2), and nothing else.")
                 .arg(wanted.physicalType),
             wanted.name);
    Column asked = wanted;
    asked.isKey = isUpsertKey(wanted.name);
    // The name is the other product's, and may mean something else here.
    if (standsInForAnotherProduct(endpoint_.connection) && !dialect_->abilities.takesAnyTypeName) {
        if (speaksTsql(declaredTypeOf(endpoint_.connection)))
            asked = withTsqlTypeAsInterim(asked);
        asked.physicalType.clear();
    }
    Column column = dialect_->storedAs(asked);
    column.isKey = asked.isKey;
    column.nullable = !column.isKey;
    return column;
}

void SqlSink::useColumns(const Columns& columns) {
    columns_ = columns;
    if (sliceMark_)
        columns_.push_back(sliceMark_->column());
    if (existing_)
        requireMandatoryColumns();
    else
        checkNewColumns();
    if (settings_.behavior == WriteBehavior::Upsert)
        findKeys();
    encoder_ = dialect_->encoderFor(columns_);
}

QStringList SqlSink::tableStatements() const {
    QStringList statements;
    if (!existing_ && settings_.createsTable)
        statements << dialect_->createTable(newTable());
    if (existing_ && sliceMark_)
        statements << sliceMark_->deleteEarlierRows(settings_.table, *dialect_);
    return statements;
}

std::vector<RefusedRow> SqlSink::check(const arrow::RecordBatch& rows) const {
    const std::shared_ptr<arrow::RecordBatch> marked = sliceMark_ ? sliceMark_->marked(rows) : nullptr;
    std::vector<RefusedRow> refused = encoder_->check(marked ? *marked : rows);
    if (!endpoint_.copy.allowsDataTruncation)
        std::ranges::move(encoder_->findRounded(rows), std::back_inserter(refused));
    return refused;
}

std::vector<RefusedRow> SqlSink::findRounded(const arrow::RecordBatch& rows) const {
    return endpoint_.copy.allowsDataTruncation ? encoder_->findRounded(rows) : std::vector<RefusedRow>();
}

void SqlSink::begin(const SourcePlan& source) {
    sourceIsOrdered_ = source.ordered;
    turn_.emplace(QString(), connector_.databaseFile(endpoint_.connection), context_);
    transaction_ = connector_.begin(endpoint_.connection, context_);
    if (settings_.behavior == WriteBehavior::Procedure)
        context_.update([](CopyProgress& progress) { progress.procedureCalls = 0; });
    if (settings_.locksTable)
        withinBatchTimeout([&] { transaction_->expectTableLock(settings_.table); });
    if (!settings_.preCopyScript.isEmpty())
        transaction_->runScript(settings_.preCopyScript);
}

void SqlSink::open() {
    if (!existing_)
        transaction_->createTable(newTable());
    if (settings_.locksTable)
        withinBatchTimeout([&] { transaction_->lockTable(settings_.table); });
    if (existing_ && sliceMark_)
        transaction_->execute(sliceMark_->deleteEarlierRows(settings_.table, *dialect_));
    if (existing_ && settings_.behavior != WriteBehavior::Procedure && !context_.disablesMetrics())
        context_.update([count = transaction_->session().indexedColumns(settings_.table).size()](
                            CopyProgress& progress) { progress.sinkIndexes = static_cast<int>(count); });
    if (endpoint_.copy.verifies)
        verifier_.emplace(settings_.table, columns_, keyColumns_, context_);
    if (verifier_ && existing_)
        verifier_->readEarlierRows(transaction_->session());
    writer_ = makeWriter();
}

std::unique_ptr<Encoded> SqlSink::encode(std::shared_ptr<arrow::RecordBatch> rows) const {
    const std::shared_ptr<arrow::RecordBatch> marked = sliceMark_ ? sliceMark_->marked(*rows) : rows;
    std::unique_ptr<SqlRows> encoded = encoder_->encode(*marked);
    if (verifier_)
        encoded->cellHashes = verifier_->hashesOf(*marked, encoder_->findRounded(*rows));
    return encoded;
}

void SqlSink::write(const Encoded& batch, const RefuseRow& refuse) {
    const auto& rows = static_cast<const SqlRows&>(batch);
    const std::int64_t size = std::min(settings_.batchSize.value_or(rows.count), rows.count);
    std::set<std::int64_t> refusedRows;
    const RefuseRow refuseMapped = [&](RefusedRow refused) {
        refusedRows.insert(refused.row);
        if (sliceMark_ && refused.column == columns_.size() - 1)
            refused.column.reset();
        refuse(refused);
    };
    for (std::int64_t first = 0; first < rows.count; first += size) {
        context_.throwIfStopped();
        withinBatchTimeout([&] { writer_->write(rows, {first, std::min(first + size, rows.count)}, refuseMapped); });
    }
    if (verifier_)
        verifier_->add(rows.cellHashes, refusedRows);
    context_.addBytesWritten(rows.valueBytes);
}

void SqlSink::commit() {
    if (writer_)
        withinBatchTimeout([&] { writer_->finish(); });
    else
        checkTableWithoutSource();
    writer_.reset();
    if (verifier_)
        verifier_->verify(transaction_->session());
    transaction_->commit();
}

void SqlSink::fail(const QString& code, const QString& cause, const QString& column) const {
    throw EngineError({.code = code, .cause = cause, .item = item(), .column = column});
}

QString SqlSink::comparable(const QString& name) const {
    return ignoresNameCase() ? asciiLower(name) : name;
}

bool SqlSink::isUpsertKey(const QString& name) const {
    return std::ranges::any_of(keys_, [&](const QString& key) { return comparable(key) == comparable(name); });
}

std::optional<Columns> SqlSink::findColumns() const {
    const auto ask = [&](SqlSession& session) {
        return settings_.behavior == WriteBehavior::Procedure ? session.columnsOfType(settings_.tableType)
                                                              : session.columnsOf(settings_.table);
    };
    if (transaction_)
        return ask(transaction_->session());
    const Connection& connection = endpoint_.connection;
    const FileTurn turn(connector_.databaseFile(connection), {}, context_);
    if (connector_.isYetToBeCreated(connection) || (settings_.createsTable && settings_.dropsTableFirst()))
        return std::nullopt;
    return ask(*connector_.connect(connection, context_));
}

/// No mapping can reach it, and columns by ordinal do not count it.
void SqlSink::setSliceColumnAside() {
    if (!existing_) {
        sliceMark_.emplace(storedAs(SliceMark::newColumn(settings_.sliceColumn)), settings_.sliceKey);
        return;
    }
    const std::vector<std::size_t> found = columnsCalled(*existing_, settings_.sliceColumn);
    if (found.size() != 1 || (*existing_)[found.front()].type.kind != Interim::ByteArray)
        fail("UserErrorInvalidColumnMappingColumnNotFound",
             Tr::tr("The slice identifier needs a binary column of 32 bytes with this name."), settings_.sliceColumn);
    sliceMark_.emplace((*existing_)[found.front()], settings_.sliceKey);
    existing_->erase(existing_->begin() + static_cast<std::ptrdiff_t>(found.front()));
}

/// A source without columns cannot make the table again, so a script that dropped it must not stand.
void SqlSink::checkTableWithoutSource() {
    if (existingColumns()) {
        if (sliceMark_)
            transaction_->execute(sliceMark_->deleteEarlierRows(settings_.table, *dialect_));
        return;
    }
    const QString cause = Tr::tr("The source has no columns, and no mapping gives their names and types, so the "
                                 "table %1 cannot be created.")
                              .arg(item());
    if (!settings_.preCopyScript.isEmpty())
        fail(kSqlTableNotFound,
             lastingChanges().isEmpty() ? cause + ' ' + Tr::tr("The pre-copy script was rolled back.") : cause);
    context_.warn(cause);
}

/// An upsert may leave such a column out, as long as it only updates.
void SqlSink::requireMandatoryColumns() const {
    for (const Column& column : *existing_)
        if (settings_.behavior != WriteBehavior::Upsert && !column.nullable && !column.hasDefault &&
            !std::ranges::contains(columns_, column.name, &Column::name))
            fail("UserErrorInvalidColumnMappingColumnNotFound",
                 Tr::tr("It cannot be NULL and has no default, but nothing is mapped to it."), column.name);
}

void SqlSink::checkNewColumns() const {
    QSet<QString> names;
    for (const Column& column : columns_) {
        if (names.contains(comparable(column.name)))
            fail("UserErrorDuplicateColumnName",
                 Tr::tr("The database takes two columns for the same name. Rename one in the mapping."), column.name);
        names << comparable(column.name);
        if (const QString caveat = dialect_->caveatOf(column); !caveat.isEmpty())
            context_.warn(caveat);
    }
}

void SqlSink::findKeys() {
    if (keys_.isEmpty())
        fail("InvalidDefinition", Tr::tr("An upsert needs Key columns, since the table has no primary key."));
    for (const QString& key : std::as_const(keys_)) {
        const auto column =
            std::ranges::find(columns_, comparable(key), [&](const Column& each) { return comparable(each.name); });
        if (column == columns_.end())
            fail("UserErrorInvalidColumnMappingColumnNotFound",
                 Tr::tr("It is a key of the upsert, but nothing is mapped to it."), key);
        if (const std::size_t index = column - columns_.begin(); !std::ranges::contains(keyColumns_, index))
            keyColumns_.push_back(index);
    }
}

NewTable SqlSink::newTable() const {
    NewTable table{settings_.table, columns_};
    for (const std::size_t index : keyColumns_)
        table.primaryKey << columns_[index].name;
    return table;
}

std::unique_ptr<TableWriter> SqlSink::makeWriter() {
    const TableLoad load{settings_.table, columns_, endpoint_.copy.skipsIncompatibleRows};
    switch (settings_.behavior) {
    case WriteBehavior::Upsert:
        // A timeout below the default was chosen for single batches.
        return makeUpserter(
            {load, keyColumns_, settings_.interimSchema, sourceIsOrdered_,
             settings_.batchTimeout < std::chrono::minutes(30) ? settings_.batchSize.value_or(1) : settings_.batchSize},
            *dialect_, *transaction_, context_);
    case WriteBehavior::Procedure:
        return makeProcedureWriter({.procedure = settings_.procedure,
                                    .parameters = sqlSinkParameters(endpoint_),
                                    .tableParameter = settings_.tableParameter,
                                    .tableType = settings_.tableType,
                                    .typeColumns = *existing_},
                                   columns_, settings_.batchSize, *dialect_, *transaction_, context_);
    case WriteBehavior::Insert:
        break;
    }
    return transaction_->inserterFor(load);
}

void SqlSink::withinBatchTimeout(const std::function<void()>& work) {
    try {
        transaction_->setDeadline(std::chrono::steady_clock::now() + settings_.batchTimeout);
        work();
        transaction_->setDeadline(Deadline::max());
    } catch (const DeadlinePassed&) {
        fail(kSqlTimedOut,
             Tr::tr("A batch took longer than the Write batch timeout allows. Raise that, or lower the Write batch "
                    "size."));
    } catch (EngineError& error) {
        if (error.failure.item.isEmpty())
            error.failure.item = item();
        throw;
    }
}

} // namespace penstock
