#include "engine/databases/duckdb/duckdb_statement.h"

#include "engine/databases/duckdb/duckdb_encoder.h"
#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_parameters.h"
#include "engine/databases/sql_text.h"

#include <arrow/array/util.h>

namespace penstock {
namespace {

/// Adds the value, and returns what stands for it in SQL.
QString addDuckDbValue(const SqlParameter& parameter, DuckDbValues& values) {
    const DataType type = exactTypeOf(parameter);
    values.push_back(parameter.text ? encodeForDuckDb(typedValueOf(parameter), {.type = type})
                                    : unwrap(arrow::MakeArrayOfNull(arrow::utf8(), 1)));
    // Without a cast, text takes the type of what it is compared with.
    const QString marker = QString("$%1").arg(values.size());
    return type.kind == Interim::String ? marker : QString("CAST(%1 AS %2)").arg(marker, duckDbTypeFor(type));
}

} // namespace

DuckDbStatement bindForDuckDb(const QString& sql, const SqlParameters& parameters, std::size_t& position) {
    DuckDbStatement statement;
    statement.sql = withParameterMarkers(sql, parameters, position, kDuckDbSyntax, [&](const SqlParameter& parameter) {
        return addDuckDbValue(parameter, statement.values);
    });
    return statement;
}

DuckDbStatement callDuckDbMacro(const QString& macro, const SqlParameters& parameters) {
    DuckDbStatement statement;
    QStringList arguments;
    for (const SqlParameter& parameter : parameters)
        arguments << doubleQuoted(parameter.name) + " := " + addDuckDbValue(parameter, statement.values);
    statement.sql = QString("SELECT * FROM %1(%2)").arg(macro, arguments.join(", "));
    return statement;
}

bool isDuckDbQuery(const QString& sql) {
    const std::vector<SqlStatement> statements = splitStatements(sql, kDuckDbSyntax);
    if (statements.size() != 1)
        return false;
    const std::vector<SqlToken> tokens = sqlTokens(statements.front().text, kDuckDbSyntax);
    if (!tokens.front().is("WITH"))
        return tokens.front().isOneOf(
            {"SELECT", "FROM", "VALUES", "TABLE", "(", "PIVOT", "UNPIVOT", "SHOW", "DESCRIBE", "SUMMARIZE"});
    const auto startsChange = [&](const SqlToken& before, const SqlToken& token) {
        return before.is(")") && token.isOneOf({"INSERT", "UPDATE", "DELETE", "MERGE"});
    };
    return std::ranges::adjacent_find(tokens, startsChange) == tokens.end();
}

} // namespace penstock
