#pragma once

#include "engine/copy/warehouse/load_plan.h"
#include "engine/registry/resolve.h"
#include "engine/stores/file_properties.h"
#include "engine/values/converter.h"
#include "model/types/translator.h"

namespace penstock {

struct LogLocation {
    Connection connection;
    QString folder;
};

struct LogOptions {
    std::optional<LogLocation> sessionLog;
    bool logsFiles = false;
    bool flushesEachEntry = false;
    /// The legacy `redirectIncompatibleRowSettings`.
    std::optional<LogLocation> redirectedRows;
};

/// How source columns become destination columns.
struct MappingRules {
    std::vector<ColumnMapping> mappings;
    ConversionOptions conversion;
    std::vector<NamedValue> additionalColumns;
    std::vector<MappedColumn> sourceStructure;
    std::vector<MappedColumn> sinkStructure;
    /// The path of the array whose elements become rows. Empty for none.
    QString collectionReference;
    bool mapsComplexValuesToString = false;
    /// As legacy datasets do: without mappings, columns that have no names go to the destination's in their order.
    bool mapsUnnamedByPosition = false;
    /// Splits a column's name into the members of a nested document. Empty for none.
    QString nestingSeparator;
    /// For partition discovery: the folders, of which one holds every file. Those below it add columns.
    QStringList partitionRoots;
};

/// `skipErrorFile`: the faults for which a binary copy leaves a file out, by their codes.
struct SkippedFiles {
    QStringList codes;
    /// A file that a list names need not exist.
    bool includesListed = false;
};

/// A Copy activity as typed settings. It points into a Snapshot that must outlive it.
struct CopyDefinition {
    QString name;
    /// Absent if there are errors, or if only a run can tell.
    std::optional<Endpoint> source;
    std::optional<Endpoint> sink;
    MappingRules rules;
    /// Its share of the machine: a thread and some memory for each.
    int integrationUnits = 1;
    /// `parallelCopies`, or a core for each unit, within the source's connection limit.
    int parallelLimit = 1;
    bool skipsIncompatibleRows = false;
    /// For secure output: warnings quote no value.
    bool hidesValues = false;
    bool verifies = false;
    /// It was asked to.
    bool cannotVerify = false;
    SkippedFiles skippedFiles;
    Preserved preserved;
    /// The same for the attempts of one activity run, and of the runs that resume it. Empty for no checkpoint.
    QString checkpointKey;
    /// The settings beside the two sides that decide what is written.
    QString decidingSettings;
    LogOptions log;
    LoadPlan load;

    /// Apart, so that the source can be previewed while the rest is unfinished.
    Problems sourceProblems;
    Problems sinkProblems;
    Problems mappingProblems;
    Problems settingsProblems;

    Problems problems() const;
};

/// A Lookup reads as a copy that has no destination.
CopyDefinition readCopy(const Resolver& resolver, const Settings& activity);

} // namespace penstock
