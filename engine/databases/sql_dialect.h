#pragma once

#include "engine/connectors/sink.h"

namespace penstock {

/// Also that of a procedure or type.
struct TableName {
    /// Empty for the default one.
    QString schema;
    QString name;

    /// For messages.
    QString text() const { return schema.isEmpty() ? name : schema + '.' + name; }
};

/// A batch in the form that one database loads fastest.
class SqlRows : public Encoded {
public:
    std::int64_t count = 0;
    /// The size of the values alone.
    std::int64_t valueBytes = 0;
    /// For a copy that verifies.
    std::vector<std::uint64_t> cellHashes;
};

/// Works on several threads at once, and needs no connection.
class SqlEncoder {
public:
    virtual ~SqlEncoder() = default;
    /// Finds the values that the database would refuse or damage.
    virtual std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const = 0;
    /// Finds the values that it rounds, though their interim type holds them.
    virtual std::vector<RefusedRow> findRounded(const arrow::RecordBatch& /*rows*/) const { return {}; }
    virtual std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const = 0;
};

/// Where strings, names and comments begin and end in a database's SQL.
struct SqlSyntax {
    bool hasBracketedNames = true;
    bool hasBackslashEscapes = false;
    /// `$tag$…$tag$` and `E'…'`.
    bool hasDollarQuotes = false;
    bool hasHashComments = false;
    /// `/*! … */` holds statement text, and `--` needs a space after it.
    bool hasMySqlComments = false;
};

struct SqlAbilities {
    bool hasSchemas = true;
    /// Names that differ only in ASCII letter case are the same name.
    bool ignoresNameCase = false;
    bool hasProcedures = true;
    /// A procedure can take rows as a parameter.
    bool hasTableParameters = false;
    bool hasPhysicalPartitions = true;
    /// A column may declare the type of any other database.
    bool takesAnyTypeName = false;
    /// Repeatable read and Serializable may keep writers waiting.
    bool strictReadsLockRows = true;
    SqlSyntax syntax;
};

struct NewTable {
    TableName name;
    /// As `storedAs` gave them.
    Columns columns;
    QStringList primaryKey;
};

/// What can be said about one database product without connecting to it. The defaults are standard SQL.
class SqlDialect {
public:
    explicit SqlDialect(const SqlAbilities& abilities) : abilities(abilities) {}
    virtual ~SqlDialect() = default;

    virtual QString quotedName(const QString& name) const;
    virtual QString quotedTable(const TableName& table) const;
    /// For values that Penstock itself makes. `text` is a Date or DateTime in the invariant spelling, a DateTimeOffset
    /// as a DateTime in UTC, or a Byte[] in hexadecimal digits.
    virtual QString literal(Interim kind, const QString& text) const;

    /// A new column, with its `physicalType` filled in. One that `wanted` states is known to be only a type name.
    /// The `type` must be what the column really holds, so that rounding happens, and is counted, before the write.
    virtual Column storedAs(const Column& wanted) const = 0;
    /// What a user should know about a new column. Usually empty.
    virtual QString caveatOf(const Column& /*column*/) const { return {}; }
    /// A warning for a pre-copy script that the database could not undo. Usually empty.
    virtual QString caveatOfScript(const QString& /*script*/) const { return {}; }
    virtual std::unique_ptr<SqlEncoder> encoderFor(const Columns& columns) const = 0;

    virtual QString createTable(const NewTable& table) const;
    /// Updates `table`, called `t`, from the rows of a subquery, called `s`. Every argument is SQL. Each assignment is
    /// a quoted column and its value.
    virtual QString updateFrom(const QString& table, const std::vector<std::pair<QString, QString>>& assignments,
                               const QString& subquery, const QString& match) const;
    /// `table` and `select` are SQL. An identity column among `columns` takes the selected values.
    virtual QString insertFrom(const QString& table, const Columns& columns, const QString& select) const;
    /// Empties a scratch table, within the transaction.
    virtual QString clearScratch(const QString& table) const { return "DELETE FROM " + table; }

    /// `a, b, c`, each quoted.
    QString quotedNames(const QStringList& names) const;

    const SqlAbilities abilities;

protected:
    /// `a = x, b = y`, with the prefix before each column.
    static QString assignmentList(const std::vector<std::pair<QString, QString>>& assignments,
                                  const QString& prefix = {});
};

} // namespace penstock
