#include "engine/databases/postgres/postgres_statements.h"

#include "engine/databases/postgres/postgres_catalog.h"
#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/databases/sql_parameters.h"

#include <QRegularExpression>

namespace penstock {
namespace {

constexpr Oid kPgTextType = 25;

/// Those of `pg_type`, which never change.
Oid pgTypeIdOf(Interim kind) {
    switch (kind) {
    case Interim::Boolean:
        return 16;
    case Interim::ByteArray:
        return 17;
    case Interim::Int64:
        return 20;
    case Interim::Byte:
    case Interim::Int16:
        return 21;
    case Interim::Int32:
        return 23;
    case Interim::Single:
        return 700;
    case Interim::Double:
        return 701;
    case Interim::Date:
        return 1082;
    case Interim::DateTime:
        return 1114;
    case Interim::DateTimeOffset:
        return 1184;
    case Interim::TimeSpan:
        return 1186;
    case Interim::Decimal:
        return 1700;
    case Interim::Guid:
        return 2950;
    default:
        return 0;
    }
}

/// Its words in upper case, with a space after each.
QString wordsOf(const QString& sql, const SqlSyntax& syntax) {
    QString words;
    for (const SqlToken& token : sqlTokens(sql, syntax))
        words += (token.text.front().isLetter() && !token.text.contains('\'') ? token.text.toUpper() : "?") + ' ';
    return words;
}

} // namespace

std::vector<SqlStatement> pgStatementsOf(const QString& script, const SqlSyntax& syntax) {
    std::vector<SqlStatement> statements;
    bool isInBody = false;
    for (const SqlStatement& piece : splitStatements(script, syntax)) {
        const QString words = wordsOf(piece.text, syntax);
        if (isInBody)
            statements.back().text += ";\n" + piece.text;
        else
            statements.push_back(piece);
        isInBody = isInBody ? words != "END " : words.contains(" BEGIN ATOMIC ") && !words.endsWith(" ATOMIC END ");
    }
    return statements;
}

bool pgNeedsOwnTransactions(const QString& script, const SqlSyntax& syntax) {
    static const QRegularExpression outside(
        R"(\A(BEGIN|START|COMMIT|END|ROLLBACK(?! TO )|ABORT|VACUUM|PREPARE TRANSACTION|ALTER SYSTEM|)"
        R"((CREATE|DROP) (DATABASE|TABLESPACE)|(CREATE|DROP|REINDEX|ALTER TABLE) .*\bCONCURRENTLY) )");
    return std::ranges::any_of(pgStatementsOf(script, syntax), [&](const SqlStatement& statement) {
        return wordsOf(statement.text, syntax).contains(outside);
    });
}

PgValue pgValueOf(const SqlParameter& parameter) {
    PgValue value{parameter.text, pgTypeIdOf(parameter.type)};
    if (value.text && (parameter.type == Interim::ByteArray || parameter.type == Interim::TimeSpan)) {
        const Converter spell = pgSpeller({parameter.type}, PgKind::Other);
        value.text = cellText(*spell(typedValueOf(parameter)).values, 0, {Interim::String});
    }
    return value;
}

PgStatement pgBound(const QString& sql, const SqlParameters& parameters, std::size_t& position,
                    const SqlSyntax& syntax) {
    PgStatement statement;
    // Each use has a number of its own, so that the server may give each a type of its own.
    const auto marker = [&](const SqlParameter& parameter) {
        statement.values.push_back(pgValueOf(parameter));
        return '$' + QString::number(statement.values.size());
    };
    qsizetype copied = 0;
    for (const SqlToken& token : sqlTokens(sql, syntax)) {
        const std::size_t number = token.text.startsWith('$') ? token.text.sliced(1).toUInt() : 0;
        if (number == 0 || number > parameters.size())
            continue;
        statement.sql += sql.sliced(copied, token.offset - copied) + marker(parameters[number - 1]);
        copied = token.end();
    }
    statement.sql = withParameterMarkers(statement.sql + sql.sliced(copied), parameters, position, syntax, marker);
    return statement;
}

Columns pgDescribe(PgConnection& connection, PgStatement& statement) {
    static const QRegularExpression named(R"(\$(\d+))");
    const bool hasUntyped = std::ranges::contains(statement.values, Oid{0}, &PgValue::type);
    const bool needsSavepoint = hasUntyped && connection.isInTransaction() && !connection.isRedshift();
    if (needsSavepoint)
        connection.prepend("SAVEPOINT penstock_types");
    for (;;) {
        try {
            const PgResult description = connection.describe(statement);
            if (needsSavepoint)
                connection.prepend("RELEASE penstock_types");
            return pgResultColumns(connection, description);
        } catch (const EngineError& error) {
            const std::size_t index = named.match(error.failure.cause).captured(1).toUInt() - 1;
            if (connection.lastState() != "42P18" || index >= statement.values.size() ||
                statement.values[index].type != 0 || connection.isRedshift())
                throw;
            statement.values[index].type = kPgTextType;
            if (needsSavepoint)
                connection.prepend("ROLLBACK TO penstock_types");
        }
    }
}

} // namespace penstock
