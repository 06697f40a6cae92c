#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/duckdb/duckdb_connection.h"
#include "engine/databases/duckdb/duckdb_dialect.h"

namespace penstock {

class DuckDbSession : public SqlSession {
public:
    DuckDbSession(const DuckDbFile& file, DuckDbAccess access, CopyContext& context);

    QString product() override;
    std::vector<DatabaseObject> objects() override;
    std::optional<Columns> columnsOf(const TableName& table) override;
    std::vector<ProcedureParameter> parametersOf(const TableName& procedure) override;
    QStringList indexedColumns(const TableName& table) override;
    TableRules rulesOf(const TableName& table) override;
    std::optional<std::int64_t> estimateRows(const TableName& table) override;
    QString beginReading(const ReadScope& scope) override;
    std::unique_ptr<Part> read(const SqlRead& request) override;

    DuckDbConnection& connection() { return connection_; }
    const DuckDbDialect& dialect() const { return dialect_; }

private:
    DuckDbConnection connection_;
    DuckDbDialect dialect_;
    CopyContext& context_;
};

} // namespace penstock
