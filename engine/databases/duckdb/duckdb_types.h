#pragma once

#include "engine/databases/sql_dialect.h"

/// DuckDB's types, under the names that it gives them itself.
namespace penstock {

constexpr SqlSyntax kDuckDbSyntax{.hasBracketedNames = false, .hasDollarQuotes = true};

/// DuckDB's own name for a type that a user spelled: `INTEGER` for `int4`. Any other name stays as it is.
QString duckDbTypeName(const QString& spelled);
/// The type of a new column for such values.
QString duckDbTypeFor(const DataType& type);

/// As it is read. What has no interim type is text, and nested values are JSON text.
Column duckDbColumn(const QString& name, const QString& type);
/// As it is written: the widest integers go as text, since a Decimal lacks their 39th digit.
Column duckDbWrittenColumn(const QString& name, const QString& type);
/// HUGEINT, UHUGEINT or BIGNUM.
bool isDuckDbWideInteger(const QString& type);

/// SQL that gives `value` in a form that Arrow carries whole.
QString duckDbReadSql(const Column& column, const QString& value);
/// SQL that makes the column's value of what the encoder gave.
QString duckDbStoredSql(const Column& column, const QString& value);
/// SQL that is true where `duckDbStoredSql` would fail or round. Empty for a column that takes whatever is encoded.
QString duckDbMisfitSql(const Column& column, const QString& value);

} // namespace penstock
