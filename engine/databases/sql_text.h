#pragma once

#include "engine/databases/sql_script.h"

/// The little that Penstock needs to understand of SQL that users write.
namespace penstock {

/// A word, quoted name, string or sign.
struct SqlToken {
    QString text;
    qsizetype offset = 0;

    /// Ignores letter case.
    bool is(const char* word) const { return text.compare(QLatin1StringView(word), Qt::CaseInsensitive) == 0; }
    bool isOneOf(std::initializer_list<const char*> words) const;
    qsizetype end() const { return offset + text.size(); }
};

/// Without comments.
std::vector<SqlToken> sqlTokens(const QString& sql, const SqlSyntax& syntax = {});

struct SqlStatement {
    QString text;
    /// Of its first word, from 1.
    std::int64_t line = 1;
    qsizetype offset = 0;
    /// It is the rest of the script, which may be several statements.
    bool runsToEnd = false;
};

/// At every semicolon outside strings, names and comments. None is empty.
std::vector<SqlStatement> splitStatements(const QString& sql, const SqlSyntax& syntax);
/// The same, up to the first statement that starts a block with semicolons of its own. That one `runsToEnd`.
std::vector<SqlStatement> splitStatementsUpToBlock(const QString& sql, const SqlSyntax& syntax,
                                                   const std::function<bool(const QString&)>& startsBlock);
/// A statement's first few tokens in capitals, each followed by a space.
QString leadingWords(const QString& statement, const SqlSyntax& syntax);
QString withoutFinalSemicolons(const QString& sql);

/// Whether it is plainly one SELECT. A function that it calls could still write.
bool onlySelects(const QString& sql, const SqlSyntax& syntax);

/// Whether none of its statements would wait for the readers of a table. True for an empty script.
bool onlyChangesRows(const QString& sql, const SqlSyntax& syntax);

/// Replaces each `@name` that names a parameter, and each `?` while parameters are left from `position` on, with what
/// `marker` gives for it. Other placeholders stay, since they may be the database's own variables or operators.
QString withParameterMarkers(const QString& sql, const SqlParameters& parameters, std::size_t& position,
                             const SqlSyntax& syntax, const std::function<QString(const SqlParameter&)>& marker);

/// Whether the query as a whole has an ORDER BY. One in a subquery or window does not count.
bool hasOrderBy(const QString& query);

/// Whether the text is a type such as `DOUBLE PRECISION` or `DECIMAL(12,2)`, and so can do nothing else in DDL.
bool isTypeName(const QString& text);

/// Splits the legacy `tableName`: `orders`, `dbo.orders`, `[dbo].[order lines]` or `"public"."orders"`.
TableName parseTableName(const QString& text);

/// A name and a string, as standard SQL quotes them.
QString doubleQuoted(QString name);
QString singleQuoted(QString text);
/// Without its brackets or quotes.
QString unquotedName(const QString& name);

/// Whether it is the default schema of some database: `dbo`, `main` or `public`.
bool isDefaultSchema(const QString& schema);

/// A table's name in a database without schemas: `orders` for `dbo.orders`, and `sales.orders` for `sales.orders`.
QString flatTableName(const TableName& table);

/// With only ASCII letters in lower case, which is how databases that ignore case compare names.
QString asciiLower(QString name);

} // namespace penstock
