#include "engine/databases/tsql/tsql_statements.h"

#include "engine/databases/tsql/tsql_text.h"

#include <QUuid>

namespace penstock {
namespace {

/// Types that can be neither compared nor sorted give way to those that convert to them.
TsqlType scratchTypeOf(const Column& column) {
    const std::optional<TsqlType> type = parseTsqlType(column.physicalType);
    if (column.type.kind == Interim::ByteArray)
        return type && type->size ? *type : TsqlType{"varbinary", TsqlType::kMax};
    if (column.type.kind != Interim::String)
        return type.value_or(*parseTsqlType(tsqlStoredAs({.type = column.type}, TsqlFlavour::SqlServer).physicalType));
    if (type && type->name == "sql_variant")
        return {"nvarchar", 4000};
    return type && type->size ? *type : TsqlType{type && type->hasCodePage() ? "varchar" : "nvarchar", TsqlType::kMax};
}

} // namespace

QString tsqlSessionOptions(TsqlFlavour flavour) {
    const QString textSize = "SET TEXTSIZE 2147483647";
    // The warehouses have the others on, always.
    return flavour != TsqlFlavour::SqlServer
               ? textSize
               : "SET ANSI_NULLS ON; SET ANSI_NULL_DFLT_ON ON; SET ANSI_PADDING ON; SET ANSI_WARNINGS ON; "
                 "SET ARITHABORT ON; SET CONCAT_NULL_YIELDS_NULL ON; SET QUOTED_IDENTIFIER ON; "
                 "SET IMPLICIT_TRANSACTIONS OFF; SET NOCOUNT OFF; SET XACT_ABORT OFF; " +
                     textSize;
}

QString tsqlIsolation(Isolation isolation) {
    return isolation == Isolation::Default ? QString() : "SET TRANSACTION ISOLATION LEVEL " + isolationName(isolation);
}

QString tsqlIdentityInsert(const QString& table, bool isOn) {
    return "SET IDENTITY_INSERT " + table + (isOn ? " ON" : " OFF");
}

QString tsqlSelectAll(const TableName& table, const Columns& declared, const TsqlCatalog& catalog) {
    if (!std::ranges::contains(declared, "sql_variant", &Column::physicalType))
        return "SELECT * FROM " + tsqlTable(table);
    QStringList values;
    for (const TsqlColumn& each : catalog.allColumnsOf(tsqlTable(table)))
        values << QString(each.column.physicalType == "sql_variant" ? "CONVERT(nvarchar(max), %1, 126) AS %1" : "%1")
                      .arg(tsqlName(each.column.name));
    return "SELECT " + values.join(", ") + " FROM " + tsqlTable(table);
}

QString tsqlCreateSchema(const QString& schema) {
    // CREATE SCHEMA must be alone in its batch.
    return schema.isEmpty()
               ? QString()
               : QString("IF SCHEMA_ID(%1) IS NULL EXEC(%2)")
                     .arg(tsqlString(schema), "N'" + ("CREATE SCHEMA " + tsqlName(schema)).replace('\'', "''") + '\'');
}

QString tsqlLockTable(const TableName& table, TsqlFlavour flavour) {
    return flavour == TsqlFlavour::SqlServer
               ? "SELECT TOP (1) 1 FROM " + tsqlTable(table) + " WITH (TABLOCKX, HOLDLOCK)"
               : QString();
}

QString tsqlScratchName(const ScratchTable& table) {
    if (!table.schema)
        return '#' + table.name;
    return tsqlTable({*table.schema, table.name + '_' + QUuid::createUuid().toString(QUuid::Id128).left(12)});
}

TsqlColumns tsqlScratchColumns(const ScratchTable& table, const TsqlColumns& model) {
    TsqlColumns columns{{tsqlColumn("n", {"bigint"})}};
    const QStringList names = table.valueNames();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Column& wanted = table.columns[index];
        TsqlColumn& column = columns.emplace_back(tsqlColumn(names[index], scratchTypeOf(wanted)));
        if (const TsqlColumn* like = findTsqlColumn(model, wanted.name)) {
            column.collation = like->collation;
            column.codePage = like->codePage;
        }
    }
    return columns;
}

QString tsqlCreateScratch(const QString& name, const TsqlColumns& columns, TsqlFlavour flavour) {
    QStringList definitions;
    for (const TsqlColumn& each : columns) {
        // A temporary table would take the collation of tempdb.
        const QString collation = each.collation.isEmpty() ? "DATABASE_DEFAULT" : each.collation;
        definitions << tsqlName(each.column.name) + ' ' + each.column.physicalType +
                           (each.column.type.kind == Interim::String ? " COLLATE " + collation : QString()) + " NULL";
    }
    QString options;
    if (flavour == TsqlFlavour::Synapse)
        options = " WITH (DISTRIBUTION = ROUND_ROBIN, HEAP)";
    else if (flavour == TsqlFlavour::FabricWarehouse && name.startsWith('#'))
        // Only a distributed one can be joined with the warehouse's tables.
        options = " WITH (DISTRIBUTION = ROUND_ROBIN)";
    return QString("CREATE TABLE %1 (%2)%3").arg(name, definitions.join(", "), options);
}

QString tsqlCallWithRows(const TableCall& call) {
    QStringList names;
    QStringList values;
    for (const QString& name : call.givenColumns) {
        values << QString("c%1").arg(names.size());
        names << tsqlName(name);
    }
    return QString("DECLARE @penstock_rows %1; INSERT INTO @penstock_rows (%2) SELECT %3 FROM %4 ORDER BY n; "
                   "IF @@ERROR <> 0 RETURN; %5")
        .arg(tsqlTable(call.tableType), names.join(", "), values.join(", "), call.scratch,
             tsqlCall(call.procedure, call.parameters, tsqlVariable(call.tableParameter) + " = @penstock_rows"));
}

} // namespace penstock
