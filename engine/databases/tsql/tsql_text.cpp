#include "engine/databases/tsql/tsql_text.h"

#include "engine/databases/sql_text.h"
#include "engine/databases/tsql/tsql_types.h"
#include "model/support/tr.h"

#include <QRegularExpression>

#include <map>

namespace penstock {
namespace {

/// Such a batch only stores its statements.
bool definesModule(const std::vector<SqlToken>& tokens) {
    const std::size_t kind = tokens.size() > 3 && tokens[1].is("OR") ? 3 : 1;
    return tokens.size() > kind && tokens[0].isOneOf({"CREATE", "ALTER"}) &&
           tokens[kind].isOneOf({"PROC", "PROCEDURE", "FUNCTION", "TRIGGER", "VIEW"});
}

QString variableTypeOf(Interim kind, const QString& text) {
    Column wanted{.type = {kind}};
    if (kind == Interim::Decimal) {
        wanted.type.scale = static_cast<int>(text.section('.', 1).size());
        const auto whole = static_cast<int>(text.section('.', 0, 0).remove('-').size());
        wanted.type.precision = std::clamp(whole + wanted.type.scale, 1, DataType::kMaxPrecision);
    }
    // Not every flavour can do with nvarchar(max) what it can with a shorter one.
    if (kind == Interim::String && text.size() <= 4000)
        return "nvarchar(4000)";
    return tsqlStoredAs(wanted, TsqlFlavour::SqlServer).physicalType;
}

/// `text` is in the invariant spelling. The value means the same under any language and date format.
QString tsqlValue(Interim kind, const QString& text) {
    if (kind == Interim::ByteArray)
        return "0x" + QString::fromLatin1(QByteArray::fromBase64(text.toLatin1()).toHex());
    if (kind == Interim::Boolean)
        return text.compare("true", Qt::CaseInsensitive) == 0 ? "1" : "0";
    if (kind == Interim::String)
        return tsqlString(text);
    return QString("CAST(%1 AS %2)").arg(tsqlString(text), variableTypeOf(kind, text));
}

QString declarationOf(const QString& variable, const SqlParameter& parameter) {
    return QString("DECLARE %1 %2%3; ")
        .arg(variable, variableTypeOf(parameter.type, parameter.text.value_or(QString())),
             parameter.text ? " = " + tsqlValue(parameter.type, *parameter.text) : QString());
}

/// The server counts each assignment as a row.
QString uncounted(const QString& declarations) {
    return declarations.isEmpty() ? QString() : "SET NOCOUNT ON; " + declarations + "SET NOCOUNT OFF; ";
}

} // namespace

QString tsqlName(const QString& name) {
    return '[' + QString(name).replace(']', "]]") + ']';
}

QString tsqlTable(const TableName& table) {
    return table.schema.isEmpty() ? tsqlName(table.name) : tsqlName(table.schema) + '.' + tsqlName(table.name);
}

QString tsqlString(const QString& text) {
    // NUL would end the statement in a driver, and a backslash before a line break drops both from a literal.
    static const QRegularExpression awkward("[\\x00\\n\\r]");
    if (!text.contains(awkward))
        return "N'" + QString(text).replace('\'', "''") + '\'';
    // Concatenating thousands of pieces would exhaust the parser, so a character that the text lacks stands for each.
    QString plain = text;
    QString replacements;
    char16_t spare = 0xE000;
    int depth = 0;
    for (const char16_t hidden : {u'\0', u'\n', u'\r'}) {
        if (!text.contains(QChar(hidden)))
            continue;
        while (text.contains(QChar(spare)) && spare < 0xF8FF)
            ++spare;
        plain.replace(QChar(hidden), QChar(spare));
        replacements += QString(", N'%1', NCHAR(%2))").arg(QChar(spare++)).arg(static_cast<int>(hidden));
        ++depth;
    }
    return QString("REPLACE(").repeated(depth) + tsqlString(plain) + " COLLATE Latin1_General_BIN2" + replacements;
}

QString tsqlVariable(const QString& name) {
    static const QRegularExpression identifier(R"(\A[\p{L}\p{Nd}_#$][\p{L}\p{Nd}_@#$]*\z)");
    if (!name.contains(identifier))
        throw EngineError({.code = "InvalidDefinition",
                           .cause = Tr::tr("A parameter's name may hold only letters, digits, _, #, $ and @."),
                           .item = Tr::tr("The parameter %1").arg(name)});
    return '@' + name;
}

QString withTsqlVariables(const QString& batch, const SqlParameters& parameters, std::size_t& position) {
    if (parameters.empty() || definesModule(sqlTokens(batch)))
        return batch;
    std::map<QString, QString> declarations;
    const QString marked = withParameterMarkers(batch, parameters, position, {}, [&](const SqlParameter& parameter) {
        const QString variable = parameter.name.isEmpty() ? QString("@penstock_%1").arg(&parameter - parameters.data())
                                                          : tsqlVariable(parameter.name);
        return declarations.try_emplace(variable, declarationOf(variable, parameter)).first->first;
    });
    QString all;
    for (const auto& [variable, declaration] : declarations)
        all += declaration;
    return uncounted(all) + marked;
}

QString tsqlCall(const TableName& procedure, const SqlParameters& parameters, const QString& more) {
    QString declarations;
    QStringList arguments;
    for (const SqlParameter& parameter : parameters) {
        const QString variable = QString("@penstock_%1").arg(arguments.size());
        // An untyped NULL suits a parameter of any type.
        if (parameter.text)
            declarations += declarationOf(variable, parameter);
        arguments << (parameter.name.isEmpty() ? QString() : tsqlVariable(parameter.name) + " = ") +
                         (parameter.text ? variable : "NULL");
    }
    if (!more.isEmpty())
        arguments << more;
    return (uncounted(declarations) + "EXEC " + tsqlTable(procedure) + ' ' + arguments.join(", ")).trimmed();
}

std::vector<TsqlBatch> splitTsqlBatches(const QString& script) {
    static const QRegularExpression separator(R"(\A[ \t]*go(?:[ \t]+(\d{1,9}))?[ \t;]*(?:--.*)?\r?\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<TsqlBatch> batches;
    qsizetype start = 0;
    std::int64_t line = 1;
    bool hasTokens = false;
    for (const SqlToken& token : sqlTokens(script)) {
        if (token.offset < start)
            continue;
        const qsizetype lineStart = token.is("GO") ? script.lastIndexOf('\n', token.offset) + 1 : 0;
        const QString whole = token.is("GO") ? script.mid(lineStart).section('\n', 0, 0) : QString();
        const QRegularExpressionMatch match = separator.match(whole);
        if (!match.hasMatch()) {
            hasTokens = true;
            continue;
        }
        const QString text = script.mid(start, lineStart - start);
        if (std::exchange(hasTokens, false))
            batches.push_back({text, line, match.hasCaptured(1) ? match.captured(1).toInt() : 1});
        line += text.count('\n') + 1;
        start = lineStart + whole.size() + 1;
    }
    if (hasTokens)
        batches.push_back({script.mid(start), line});
    return batches;
}

bool tsqlNeedsOwnTransactions(const QString& script) {
    for (const TsqlBatch& batch : splitTsqlBatches(script)) {
        const std::vector<SqlToken> tokens = sqlTokens(batch.text);
        if (definesModule(tokens))
            continue;
        SqlToken previous;
        for (const SqlToken& token : tokens) {
            if (token.isOneOf({"COMMIT", "ROLLBACK", "BACKUP", "RESTORE", "RECONFIGURE"}) ||
                (previous.is("BEGIN") && token.isOneOf({"TRAN", "TRANSACTION", "DISTRIBUTED"})) ||
                (previous.isOneOf({"CREATE", "ALTER", "DROP"}) && token.isOneOf({"DATABASE", "FULLTEXT", "EXTERNAL"})))
                return true;
            previous = token;
        }
    }
    return false;
}

bool hasTsqlDdl(const QString& script) {
    return std::ranges::any_of(sqlTokens(script), [](const SqlToken& token) {
        return token.isOneOf({"CREATE", "ALTER", "DROP", "TRUNCATE", "RENAME", "EXEC", "EXECUTE"});
    });
}

} // namespace penstock
