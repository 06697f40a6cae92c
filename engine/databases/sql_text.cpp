#include "engine/databases/sql_text.h"

#include <QRegularExpression>

#include <map>
#include <mutex>
#include <ranges>

namespace penstock {
namespace {

QRegularExpression tokenPattern(const SqlSyntax& syntax) {
    QStringList kinds{
        QString(R"((?<comment>--%1[^\n]*|/\*.*?(?:\*/|$)%2))")
            .arg(syntax.hasMySqlComments ? R"((?!\S))" : "", syntax.hasHashComments ? R"(|#[^\n]*)" : "")};
    if (syntax.hasMySqlComments)
        kinds.prepend(R"(/\*M?!\d*)");
    if (syntax.hasBackslashEscapes)
        kinds << R"((?:'(?:[^'\\]++|\\.)*+')++)" << R"((?:"(?:[^"\\]++|\\.)*+")++)";
    if (syntax.hasDollarQuotes)
        kinds << R"([eE](?:'(?:[^'\\]++|\\.)*+')++)" << R"((?<tag>\$(?:[^\W\d]\w*)?\$).*?\k<tag>)";
    if (syntax.hasBracketedNames)
        kinds << R"(\[(?:[^\]]++|\]\])*+\])";
    kinds << R"((?:'[^']*+')++|(?:"[^"]*+")++|(?:`[^`]*+`)++|(?:@@?|:)?[\w$]+|\S)";
    return QRegularExpression(kinds.join('|'), QRegularExpression::DotMatchesEverythingOption |
                                                   QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

bool SqlToken::isOneOf(std::initializer_list<const char*> words) const {
    return std::ranges::any_of(words, [this](const char* word) { return is(word); });
}

std::vector<SqlToken> sqlTokens(const QString& sql, const SqlSyntax& syntax) {
    // Compiling the pattern takes longer than reading a query with it, and each activity has a new thread.
    static std::mutex mutex;
    static std::map<std::array<bool, 5>, QRegularExpression> patterns;
    std::unique_lock lock(mutex);
    QRegularExpression& pattern = patterns[{syntax.hasBracketedNames, syntax.hasBackslashEscapes,
                                            syntax.hasDollarQuotes, syntax.hasHashComments, syntax.hasMySqlComments}];
    if (pattern.pattern().isEmpty())
        pattern = tokenPattern(syntax);
    lock.unlock();
    std::vector<SqlToken> tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(sql))
        if (!match.hasCaptured("comment"))
            tokens.push_back({match.captured(), match.capturedStart()});
    return tokens;
}

std::vector<SqlStatement> splitStatements(const QString& sql, const SqlSyntax& syntax) {
    std::vector<SqlStatement> statements;
    std::int64_t line = 1;
    qsizetype counted = 0;
    for (const auto tokens :
         sqlTokens(sql, syntax) | std::views::chunk_by([](const SqlToken& one, const SqlToken& next) {
             return !one.is(";") && !next.is(";");
         })) {
        const qsizetype start = tokens.front().offset;
        line += QStringView(sql).sliced(counted, start - counted).count(u'\n');
        counted = start;
        if (!tokens.front().is(";"))
            statements.push_back({sql.sliced(start, tokens.back().end() - start), line, start});
    }
    return statements;
}

std::vector<SqlStatement> splitStatementsUpToBlock(const QString& sql, const SqlSyntax& syntax,
                                                   const std::function<bool(const QString&)>& startsBlock) {
    std::vector<SqlStatement> statements = splitStatements(sql, syntax);
    if (const auto block = std::ranges::find_if(statements, startsBlock, &SqlStatement::text);
        block != statements.end()) {
        block->text = sql.sliced(block->offset).trimmed();
        block->runsToEnd = true;
        statements.erase(block + 1, statements.end());
    }
    return statements;
}

QString leadingWords(const QString& statement, const SqlSyntax& syntax) {
    constexpr int kWords = 12;
    const std::vector<SqlToken> tokens = sqlTokens(statement, syntax);
    QString words;
    for (const SqlToken& token : tokens | std::views::take(kWords))
        if (!token.text.startsWith("/*"))
            words += token.text.toUpper() + ' ';
    return words;
}

QString withoutFinalSemicolons(const QString& sql) {
    std::vector<SqlToken> tokens = sqlTokens(sql);
    qsizetype end = sql.size();
    for (; !tokens.empty() && tokens.back().is(";"); tokens.pop_back())
        end = tokens.back().offset;
    return sql.left(end);
}

bool onlySelects(const QString& sql, const SqlSyntax& syntax) {
    static const QStringList starts{"SELECT", "WITH", "VALUES", "TABLE", "FROM", "("};
    static const QStringList writing{"INSERT",  "UPDATE", "DELETE", "MERGE", "INTO",    "EXEC",
                                     "EXECUTE", "CREATE", "ALTER",  "DROP",  "TRUNCATE"};
    const std::vector<SqlStatement> statements = splitStatements(sql, syntax);
    if (statements.size() != 1)
        return false;
    const std::vector<SqlToken> tokens = sqlTokens(statements.front().text, syntax);
    const auto writes = [](const SqlToken& token) { return writing.contains(token.text, Qt::CaseInsensitive); };
    return starts.contains(tokens.front().text, Qt::CaseInsensitive) && std::ranges::none_of(tokens, writes);
}

bool onlyChangesRows(const QString& sql, const SqlSyntax& syntax) {
    static const QRegularExpression start(R"(\A(DELETE|INSERT|UPDATE|MERGE|WITH|SET) )");
    // T-SQL needs no semicolon before these.
    static const QStringList locking{"TRUNCATE", "ALTER", "DROP", "EXEC", "EXECUTE"};
    const auto changesRows = [&](const SqlStatement& statement) {
        return leadingWords(statement.text, syntax).contains(start);
    };
    const auto locks = [](const SqlToken& token) { return locking.contains(token.text, Qt::CaseInsensitive); };
    return std::ranges::all_of(splitStatements(sql, syntax), changesRows) &&
           std::ranges::none_of(sqlTokens(sql, syntax), locks);
}

QString withParameterMarkers(const QString& sql, const SqlParameters& parameters, std::size_t& position,
                             const SqlSyntax& syntax, const std::function<QString(const SqlParameter&)>& marker) {
    QString marked;
    qsizetype copied = 0;
    for (const SqlToken& token : sqlTokens(sql, syntax)) {
        auto parameter = std::ranges::find_if(parameters, [&](const SqlParameter& each) {
            return !each.name.isEmpty() && token.text.compare('@' + each.name, Qt::CaseInsensitive) == 0;
        });
        if (token.is("?") && position < parameters.size())
            parameter = parameters.begin() + static_cast<std::ptrdiff_t>(position++);
        if (parameter == parameters.end())
            continue;
        marked += sql.sliced(copied, token.offset - copied) + marker(*parameter);
        copied = token.end();
    }
    return marked + sql.sliced(copied);
}

bool hasOrderBy(const QString& query) {
    int depth = 0;
    SqlToken previous;
    for (const SqlToken& token : sqlTokens(query)) {
        depth += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
        if (depth == 0 && previous.is("ORDER") && token.is("BY"))
            return true;
        previous = token;
    }
    return false;
}

bool isTypeName(const QString& text) {
    static const QRegularExpression shape(
        R"(\A[a-z]\w*( +[a-z]\w*)* *(\( *(max|\d{1,9}( *, *\d{1,9})?) *\)( +[a-z]\w*)*)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression constraint(
        R"(\b(as|auto_?increment|check|collate|constraint|default|deferrable|generated|identity|key|not|null|on|)"
        R"(primary|references|unique)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(shape) && !text.contains(constraint);
}

TableName parseTableName(const QString& text) {
    static const QString part = R"((\[(?:[^\]]|\]\])+\]|"(?:[^"]|"")+"|`(?:[^`]|``)+`|[^.]+))";
    static const QRegularExpression parts(QRegularExpression::anchoredPattern("(?:" + part + "\\.)??" + part));
    const QRegularExpressionMatch match = parts.match(text.trimmed());
    return match.hasMatch() ? TableName{unquotedName(match.captured(1)), unquotedName(match.captured(2))}
                            : TableName{{}, text};
}

QString doubleQuoted(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

QString singleQuoted(QString text) {
    return '\'' + text.replace('\'', "''") + '\'';
}

QString unquotedName(const QString& name) {
    for (const QString& quotes : QStringList{"[]", "\"\"", "``"})
        if (name.size() > 2 && name.front() == quotes[0] && name.back() == quotes[1])
            return name.mid(1, name.size() - 2).replace(QString(2, quotes[1]), quotes[1]);
    return name;
}

bool isDefaultSchema(const QString& schema) {
    static const QStringList defaultSchemas{"dbo", "main", "public"};
    return defaultSchemas.contains(schema, Qt::CaseInsensitive);
}

QString flatTableName(const TableName& table) {
    return isDefaultSchema(table.schema) ? table.name : table.text();
}

QString asciiLower(QString name) {
    for (QChar& character : name)
        if (character >= u'A' && character <= u'Z')
            character = character.toLower();
    return name;
}

} // namespace penstock
