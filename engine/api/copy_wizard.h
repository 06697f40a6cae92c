#pragma once

#include "engine/api/catalog.h"
#include "engine/api/inspect.h"
#include "engine/api/templates.h"
#include "model/triggers/recurrence.h"
#include "model/types/data_type.h"

namespace penstock {

/// What detection assumed of a file, or could not settle.
struct FileGuess {
    QString sentence;
    /// The column that it leaves as text, if it does.
    QString textColumn;
};

/// A table or a file that the wizard copies.
struct CopyItem {
    /// Empty for a file.
    QString schema;
    /// A table, or a path in the store.
    QString name;
    /// Empty unless its workbook has several.
    QString sheet;

    // From `foldersOf`
    /// Empty unless it stands for all files of its kind in its folder.
    QString wildcard;
    /// The other chosen ones, which have a say in its types.
    QStringList alikeFiles;

    // From `describeItems`
    /// The same text for every connection to one folder or database.
    QString sourceRoot;
    /// The `properties` of its dataset, and the copy's `source` and `translator`.
    Json dataset;
    Json source;
    Json translator;
    Columns columns;
    /// The labels of the items that must be loaded first.
    QStringList parents;
    std::vector<FileGuess> guesses;
    /// Those of `alikeFiles` that have another layout or other columns.
    QStringList unlikeFiles;
    /// The destination's table, as `schema.name` or `name`, or its file without the extension.
    QString target;
    /// The column that shows which rows are new. Without one, an incremental load upserts every row.
    QString watermark;

    // From the user
    /// Then only a table of that very name is taken for it.
    bool isTargetTyped = false;
    /// A source column, in place of the primary key. May be empty.
    QString chosenKey;

    // From `aimItems`
    QString destinationRoot;
    /// Those of the table, if it exists.
    QStringList targetColumns;
    bool targetExists = false;
    /// The destination's columns that identify a row.
    QStringList key;
    /// The destination's own foreign keys point to it.
    bool isReferredTo = false;

    QStringList upsertKey() const { return chosenKey.isEmpty() ? key : QStringList(chosenKey); }
    QString label() const {
        const QString path = wildcard.isEmpty() ? name : name.left(name.lastIndexOf('/') + 1) + wildcard;
        return !sheet.isEmpty() ? path + " · " + sheet : schema.isEmpty() ? path : schema + '.' + path;
    }
};

using CopyItems = std::vector<CopyItem>;

/// That of its own type or, for one that the wizard cannot use, of its stand-in. Null unless it holds files or SQL
/// tables.
const ConnectionKind* wizardKindOf(const Snapshot& snapshot, const QString& connection);
/// The connection that reaches a file on this machine: its folder, or the database that it is.
NewDefinition connectionToFile(const Snapshot& snapshot, const QString& path);
bool isDatabaseFile(const QString& path);
bool canBeWatermark(const Column& column);

struct OfferedItem {
    CopyItem item;
    bool isLikely = true;
};

/// One for each file, or for each of a workbook's sheets. It blocks.
std::vector<OfferedItem> itemsOfFiles(const Snapshot& snapshot, const QString& connection, const QStringList& paths,
                                      std::stop_token stop);
/// The first file of each folder and extension, made to stand for all such files, present and future.
CopyItems foldersOf(const CopyItems& files);
/// It blocks. Unless it `readsWholeFiles`, a later row may contradict a file's types.
Outcome<CopyItems> describeItems(const Snapshot& snapshot, const QString& connection, CopyItems items,
                                 bool readsWholeFiles, std::stop_token stop);
/// The first rows of an item that need not be described yet, with their detected types. It blocks.
Outcome<Preview> previewItem(const Snapshot& snapshot, const QString& connection, const CopyItem& item, int rows,
                             std::stop_token stop);
/// Finds each target among the database's tables and pairs their columns, across case, spaces and underscores.
/// It blocks.
Outcome<CopyItems> aimItems(const Snapshot& snapshot, const QString& connection, CopyItems items, std::stop_token stop);
/// The sentences of those guesses that its mapping has not overruled.
QStringList openGuessesOf(const CopyItem& item);

enum class LoadMode { Append, Upsert, Replace, Incremental };

struct CopySchedule {
    Frequency frequency = Frequency::Day;
    int interval = 1;
    /// The first firing.
    QDateTime start;
};

struct CopyWish {
    QString name;
    QString source;
    QString destination;
    CopyItems items;
    /// For a destination of files: a dataset type, and the folder.
    QString format;
    QString folder;
    LoadMode mode = LoadMode::Append;
    std::optional<CopySchedule> schedule;
    QDateTime now;
};

/// Datasets, then the trigger if there is one, then the pipeline, with free names. Fails with a sentence.
std::expected<std::vector<NewDefinition>, QString> definitionsFor(const Snapshot& snapshot, const CopyWish& wish);
/// A sentence for each way in which the pipeline would miss or repeat data without failing.
QStringList risksOf(const Snapshot& snapshot, const CopyWish& wish);
/// Whether its windows of time say what is new. Only a table can be asked for the highest value that it holds.
bool goesByWindows(const Snapshot& snapshot, const CopyWish& wish);
/// As `definitionsFor`, whether or not the wish could be granted, for previews.
std::vector<NewDefinition> trialDefinitionsFor(const Snapshot& snapshot, const CopyWish& wish);

} // namespace penstock
