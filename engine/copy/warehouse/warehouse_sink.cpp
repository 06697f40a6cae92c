#include "engine/copy/warehouse/warehouse_sink.h"

#include "engine/copy/warehouse/load_conditions.h"
#include "engine/copy/warehouse/load_statements.h"
#include "engine/copy/warehouse/staged_sink.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/stores/file_store.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

std::optional<QString> typeDefaultOf(const Column& column) {
    // Other types that travel as text, such as JSON, have no empty value.
    static const QRegularExpression plainText(R"(\A(\w*(char|text|string)|\z))",
                                              QRegularExpression::CaseInsensitiveOption);
    const Interim kind = column.type.kind;
    if (isNumber(kind) || kind == Interim::Boolean)
        return "0";
    if (kind == Interim::Date || kind == Interim::DateTime || kind == Interim::DateTimeOffset)
        return "1900-01-01";
    return kind == Interim::String && column.physicalType.contains(plainText) ? std::optional(QString(""))
                                                                              : std::nullopt;
}

SourceFiles stagedFilesOf(const StagingPlan& staging) {
    const QString container = staging.folder.section('/', 0, 0);
    return {.storage = staging.store ? declaredStorageOf(*staging.store) : DeclaredStorage(),
            .format = "Parquet",
            .compression = staging.compresses ? "snappy" : "",
            .container = container.isEmpty() ? "<container>" : container,
            .path = joinPath(staging.folder.section('/', 1), "<run>") + '/'};
}

} // namespace

std::unique_ptr<Sink> openDestination(const CopyDefinition& copy, CopyContext& context) {
    if (copy.load.staging && copy.load.isEmbedded)
        return makeStagedSink(copy, context);
    if (copy.load.method != LoadMethod::BulkInsert)
        return std::make_unique<WarehouseSink>(copy, context);
    return copy.sink->connection.connector->openSink(*copy.sink, context);
}

WarehouseSink::WarehouseSink(const CopyDefinition& copy, CopyContext& context)
    : SqlSink(*sqlConnectorOf(copy.sink->connection), *copy.sink, context), copy_(copy), plan_(copy.load) {}

std::optional<QString> WarehouseSink::valueForNull(const Column& column) const {
    for (const auto& [name, value] : plan_.defaults)
        if (comparable(name) == comparable(column.name))
            return value;
    return plan_.usesTypeDefaults ? typeDefaultOf(column) : std::nullopt;
}

QStringList WarehouseSink::columnsToFill() const {
    QStringList names;
    for (const NamedValue& fallback : plan_.defaults)
        names << fallback.name;
    return names;
}

void WarehouseSink::useColumns(const Columns& columns) {
    for (const Column& column : columns)
        if (column.isIdentity && columnsToFill().contains(column.name, Qt::CaseInsensitive))
            throw EngineError({.code = "InvalidDefinition",
                               .cause = Tr::tr("An identity column cannot have a default value."),
                               .item = item(),
                               .column = column.name});
    SqlSink::useColumns(columns);
    if (plan_.method != LoadMethod::PolyBase)
        return;
    for (const Column& column : columns)
        if (const QString warning = maxColumnWarning(column.name, column.physicalType); !warning.isEmpty())
            context().warn(warning);
    if (existing() && existing()->size() > columns.size())
        context().warn(Tr::tr("Data Factory's PolyBase needs a value for every column of the table. Penstock leaves "
                              "the others to their defaults."));
}

QStringList WarehouseSink::plannedStatements() const {
    const std::optional<TsqlFlavour> flavour = warehouseFlavourOf(declaredTypeOf(copy_.sink->connection));
    return tableStatements() + ownLoadStatements() + (flavour ? tsqlStatements(*flavour) : QStringList());
}

QStringList WarehouseSink::tsqlStatements(TsqlFlavour flavour) const {
    Columns typed = columns();
    for (Column& column : typed)
        if (plan_.isEmbedded || standsInForAnotherProduct(copy_.sink->connection))
            column.physicalType = tsqlStoredAs({.type = column.type, .length = column.length}, flavour).physicalType;
    QStringList statements =
        tsqlLoadStatements(plan_, plan_.staging ? stagedFilesOf(*plan_.staging) : sourceFilesOf(*copy_.source),
                           declaredTableOf(*copy_.sink), typed, copy_.skipsIncompatibleRows);
    if (!statements.isEmpty())
        statements.first().prepend("-- " +
                                   Tr::tr("Not run here: what %1 would run to load from Azure storage.")
                                       .arg(flavour == TsqlFlavour::Synapse ? "Synapse" : "Fabric") +
                                   '\n');
    return statements;
}

void WarehouseSink::begin(const SourcePlan& source) {
    if (plan_.isEmbedded)
        context().update([&](CopyProgress& progress) { progress.loadMethod = plan_.method; });
    SqlSink::begin(source);
}

} // namespace penstock
