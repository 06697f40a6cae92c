#include "engine/databases/sqlite/sqlite_names.h"

#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_database.h"

#include <QSet>

#include <map>

namespace penstock {
namespace {

bool isSqlName(const SqlToken& token) {
    return !token.text.isEmpty() &&
           (token.text.front().isLetter() || QStringView(u"_\"`[").contains(token.text.front()));
}

bool endsFromClause(const SqlToken& token) {
    return token.isOneOf({"WHERE", "GROUP", "HAVING", "WINDOW", "ORDER", "LIMIT", "UNION", "EXCEPT", "INTERSECT",
                          "RETURNING", "SELECT", "VALUES", "SET", ";"});
}

bool startsAlias(const SqlToken& token) {
    return isSqlName(token) && !endsFromClause(token) &&
           !token.isOneOf({"ON", "USING", "JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL", "INDEXED",
                           "NOT", "DEFAULT"});
}

class TableNames {
public:
    explicit TableNames(const QString& sql) : sql_(sql), tokens_(sqlTokens(sql)) {}

    QString flattened() {
        findTables();
        std::map<std::ptrdiff_t, QString> replacements;
        QSet<QString> qualifiers;
        for (std::ptrdiff_t index = 0; index < std::ssize(tokens_); ++index) {
            if (std::ranges::binary_search(tables_, index) || !startsName(index) || !at(index + 1).is("."))
                continue;
            const bool hasSchema = at(index + 3).is(".") && isTable(nameAt(index));
            if (hasSchema)
                replacements[index] = at(index + 2).text;
            qualifiers << unquotedName(at(hasSchema ? index + 2 : index).text).toLower();
        }
        for (const std::ptrdiff_t index : tables_) {
            const TableName table = nameAt(index);
            const QString flat = flatTableName(table);
            replacements[index] = doubleQuoted(flat);
            // `orders.id` still has to find its table.
            if (flat != table.name && qualifiers.contains(table.name.toLower()) && takesAlias(index))
                replacements[index] += " AS " + doubleQuoted(table.name);
        }
        return replaced(replacements);
    }

private:
    const SqlToken& at(std::ptrdiff_t index) const {
        static const SqlToken none;
        return index >= 0 && index < std::ssize(tokens_) ? tokens_[index] : none;
    }

    bool startsName(std::ptrdiff_t index) const { return isSqlName(at(index)) && !at(index - 1).is("."); }
    TableName nameAt(std::ptrdiff_t index) const {
        return {unquotedName(at(index).text), unquotedName(at(index + 2).text)};
    }

    bool isTable(const TableName& name) const {
        return std::ranges::any_of(tables_, [&](std::ptrdiff_t index) {
            return nameAt(index).text().compare(name.text(), Qt::CaseInsensitive) == 0;
        });
    }

    bool takesAlias(std::ptrdiff_t index) const {
        return at(index - 1).isOneOf({"FROM", "JOIN", ",", "(", "UPDATE", "INTO"}) && !startsAlias(at(index + 3));
    }

    /// Notes each `schema.table` that stands where the grammar wants a table.
    void findTables() {
        std::vector<bool> isInFrom{false};
        bool wantsTable = false;
        for (std::ptrdiff_t index = 0; index < std::ssize(tokens_); ++index) {
            const SqlToken& token = at(index);
            if (wantsTable && startsName(index) && at(index + 1).is(".") && isSqlName(at(index + 2)) &&
                !at(index + 3).is(".") && !QStringList{"main", "temp"}.contains(nameAt(index).schema.toLower()))
                tables_.push_back(index);
            const bool startsFrom = token.is("FROM") && !at(index - 1).is("DISTINCT");
            if (token.is("("))
                isInFrom.push_back(wantsTable && isInFrom.back());
            else if (token.is(")") && isInFrom.size() > 1)
                isInFrom.pop_back();
            else if (startsFrom || endsFromClause(token))
                isInFrom.back() = startsFrom;
            wantsTable = startsFrom ||
                         token.isOneOf({"JOIN", "INTO", "UPDATE", "TABLE", "VIEW", "EXISTS", "REFERENCES"}) ||
                         (at(index - 2).is("UPDATE") && at(index - 1).is("OR")) ||
                         (isInFrom.back() ? token.isOneOf({",", "("}) : token.is("ON"));
        }
    }

    /// Each text takes the place of three tokens.
    QString replaced(const std::map<std::ptrdiff_t, QString>& replacements) const {
        QString result;
        qsizetype copied = 0;
        for (const auto& [index, text] : replacements) {
            const qsizetype start = at(index).offset;
            result += sql_.mid(copied, start - copied) + text;
            copied = at(index + 2).end();
            result += QString(QStringView(sql_).mid(start, copied - start).count('\n'), '\n');
        }
        return result + sql_.mid(copied);
    }

    QString sql_;
    std::vector<SqlToken> tokens_;
    std::vector<std::ptrdiff_t> tables_;
};

} // namespace

QString withFlatTableNames(const QString& sql) {
    return TableNames(sql).flattened();
}

} // namespace penstock
