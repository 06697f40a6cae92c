#pragma once

#include "engine/api/failure.h"
#include "model/definitions/snapshot.h"
#include "model/types/data_type.h"

#include <QDateTime>
#include <QStringList>

#include <stop_token>

/// Read-only questions about real data. Each call blocks, so the window makes it on a worker thread.
/// `copy` is the location of a Copy activity, such as `/properties/activities/0` in a pipeline; `previewSource` takes a
/// Lookup too. Expressions are evaluated in the `assumedScope`.
namespace penstock {

struct PreviewCell {
    enum class State { Exact, Lossy, Failing };

    /// Absent for NULL. For a failing cell, the value as it was read.
    std::optional<QString> text;
    State state = State::Exact;
    /// For a lossy or failing cell, a sentence that says why.
    QString note;
};

struct Preview {
    Columns columns;
    std::vector<std::vector<PreviewCell>> rows;
    /// The file or table that the rows came from. Empty if several were read.
    QString item;
    /// Rows that could not be split into columns. They are not among `rows`.
    std::vector<Failure> unreadableRows;
    QStringList warnings;
    /// False for text without a header.
    bool hasNames = true;
    /// What a run would have the destination execute before or instead of a bulk insert, such as CREATE TABLE.
    QStringList statements;
};

/// A dataset's first rows, read with default source settings.
Outcome<Preview> previewDataset(const Snapshot& snapshot, const QString& dataset, int rows, std::stop_token stop);

/// The first rows that a copy reads, additional columns included. The copy needs no destination yet.
Outcome<Preview> previewSource(const Snapshot& snapshot, const Location& copy, int rows, std::stop_token stop);

/// The same rows as they will be written. With explicit mappings, column N is that of mapping N.
Outcome<Preview> previewWritten(const Snapshot& snapshot, const Location& copy, int rows, std::stop_token stop);

struct CopySchemas {
    Columns source;
    /// False for text without a header, whose columns are mapped by ordinal.
    bool sourceHasNames = true;
    /// The columns of an existing table; otherwise those that the copy would create from `source`.
    Columns destination;
    bool destinationExists = false;
};

/// Ignores the copy's mappings.
Outcome<CopySchemas> importSchemas(const Snapshot& snapshot, const Location& copy, std::stop_token stop);

/// On success, a sentence about what was found. Creates nothing.
Outcome<QString> testConnection(const Snapshot& snapshot, const QString& connection, std::stop_token stop);

/// Tables and views, sorted, each after its schema where the database has schemas.
Outcome<QStringList> listTables(const Snapshot& snapshot, const QString& connection, std::stop_token stop);

struct DatabaseObject {
    enum class Kind { Table, View, Procedure, Schema };

    Kind kind = Kind::Table;
    /// Empty where the database has no schemas.
    QString schema;
    /// Empty for a schema.
    QString name;
};

/// Without the database's own catalogs. Sorted by schema, then name.
Outcome<std::vector<DatabaseObject>> listDatabaseObjects(const Snapshot& snapshot, const QString& connection,
                                                         std::stop_token stop);

struct ProcedureParameter {
    /// Without `@`.
    QString name;
    Interim type = Interim::String;
    /// For a parameter that takes rows: their type, as `sqlWriterTableType` spells it.
    QString tableType;
};

/// Those that take a value, in order. `procedure` is spelled as a setting spells it, such as `[dbo].[Load]`.
Outcome<std::vector<ProcedureParameter>> procedureParameters(const Snapshot& snapshot, const QString& connection,
                                                             const QString& procedure, std::stop_token stop);

struct PlannedSlice {
    /// Such as `21–50`, or a partition's name.
    QString label;
    QString query;
};

struct SlicePlan {
    /// Of a dynamic range.
    QString column;
    /// Empty if one query reads everything. The warnings then say why.
    std::vector<PlannedSlice> slices;
    QStringList warnings;
};

/// The queries that a copy's partition option would run now.
Outcome<SlicePlan> plannedSlices(const Snapshot& snapshot, const Location& copy, std::stop_token stop);

/// The other machines that a preview of this copy, Lookup, dataset or connection would reach. It connects to nothing.
/// Since opening a workspace must be safe, the window asks before it reaches one.
QStringList hostsReachedAt(const Snapshot& snapshot, const Location& location);

struct FolderEntry {
    QString name;
    bool isFolder = false;
    std::int64_t size = 0;
    QDateTime modified;
};

/// One level of a file store: folders first, then by name. `folder` is relative to the store's root.
Outcome<std::vector<FolderEntry>> listFolder(const Snapshot& snapshot, const QString& connection, const QString& folder,
                                             std::stop_token stop);

} // namespace penstock
