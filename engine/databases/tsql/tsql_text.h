#pragma once

#include "engine/databases/sql_script.h"

/// Names, values and users' scripts in T-SQL.
namespace penstock {

QString tsqlName(const QString& name);
QString tsqlTable(const TableName& table);
/// An nvarchar expression for any text, on one line.
QString tsqlString(const QString& text);
/// `@name`. Throws if a variable cannot have the name, since T-SQL has no way to quote one.
QString tsqlVariable(const QString& name);

/// A user's batch, after the variables that its `@name` and `?` stand for. Its lines keep their numbers.
/// `position` counts the `?` of earlier batches.
QString withTsqlVariables(const QString& batch, const SqlParameters& parameters, std::size_t& position);

/// `more` is a further argument, as SQL.
QString tsqlCall(const TableName& procedure, const SqlParameters& parameters, const QString& more = {});

struct TsqlBatch {
    QString text;
    /// Where it starts in the script, from 1.
    std::int64_t line = 1;
    /// From `GO 5`.
    int repeats = 1;
};

/// At each `GO` that has a line to itself. None is empty.
std::vector<TsqlBatch> splitTsqlBatches(const QString& script);

/// Whether it starts or ends transactions, or cannot run inside one. What a procedure's body holds does not count.
bool tsqlNeedsOwnTransactions(const QString& script);
/// Whether it creates, changes, empties or drops an object.
bool hasTsqlDdl(const QString& script);

} // namespace penstock
