#include "engine/databases/sql_dialect.h"

#include "engine/databases/sql_text.h"

namespace penstock {

QString SqlDialect::quotedName(const QString& name) const {
    return doubleQuoted(name);
}

QString SqlDialect::quotedTable(const TableName& table) const {
    return table.schema.isEmpty() ? quotedName(table.name) : quotedName(table.schema) + '.' + quotedName(table.name);
}

QString SqlDialect::quotedNames(const QStringList& names) const {
    QStringList quoted;
    for (const QString& name : names)
        quoted << quotedName(name);
    return quoted.join(", ");
}

QString SqlDialect::literal(Interim kind, const QString& text) const {
    switch (kind) {
    case Interim::Date:
        return "DATE '" + text + '\'';
    case Interim::DateTime:
        return "TIMESTAMP '" + text + '\'';
    case Interim::DateTimeOffset:
        return "TIMESTAMP WITH TIME ZONE '" + text + "+00:00'";
    default:
        return "X'" + text + '\'';
    }
}

QString SqlDialect::createTable(const NewTable& table) const {
    QStringList definitions;
    for (const Column& column : table.columns)
        definitions << quotedName(column.name) + ' ' + column.physicalType + (column.nullable ? "" : " NOT NULL");
    if (!table.primaryKey.isEmpty())
        definitions << "PRIMARY KEY (" + quotedNames(table.primaryKey) + ')';
    return QString("CREATE TABLE %1 (%2)").arg(quotedTable(table.name), definitions.join(", "));
}

QString SqlDialect::assignmentList(const std::vector<std::pair<QString, QString>>& assignments, const QString& prefix) {
    QStringList list;
    for (const auto& [column, value] : assignments)
        list << prefix + column + " = " + value;
    return list.join(", ");
}

QString SqlDialect::updateFrom(const QString& table, const std::vector<std::pair<QString, QString>>& assignments,
                               const QString& subquery, const QString& match) const {
    return QString("UPDATE %1 AS t SET %2 FROM (%3) s WHERE %4")
        .arg(table, assignmentList(assignments), subquery, match);
}

QString SqlDialect::insertFrom(const QString& table, const Columns& columns, const QString& select) const {
    return QString("INSERT INTO %1 (%2) %3").arg(table, quotedNames(namesOf(columns)), select);
}

} // namespace penstock
