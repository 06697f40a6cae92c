#pragma once

#include "model/definitions/snapshot.h"
#include "model/expression/references.h"

#include <QDateTime>

/// What expressions see: in a run, and in a preview.
namespace penstock {

struct RunFacts {
    QString runId;
    QDateTime started;
    /// Empty unless another pipeline started it.
    QString callerName;
    QString callerRunId;
    Json parameters = Json::object();
    /// Empty unless a trigger started it.
    QString triggerName;
    QString triggerType;
    /// The first of the runs that it goes on from. Empty means its own id.
    QString groupId;
};

/// .NET's format `o`, in UTC.
QString roundTripText(const QDateTime& time);

/// With `pipeline()`, `trigger()` and `triggerBody()`.
Scope runScopeOf(const Snapshot& snapshot, const Definition& pipeline, const RunFacts& facts);

struct FiringFacts {
    QString trigger;
    QDateTime started;
    /// The start of its window, or its scheduled time.
    QDateTime opens;
    /// Only a window has an end, and only a storage event a file.
    QDateTime closes;
    QString file;
};

/// What the parameters that a trigger passes can read.
Scope firingScopeOf(const FiringFacts& firing);

/// The members of `pipeline()` that hold one value each.
QStringList systemVariableNames();

/// For an expression at the place, in a document of any kind: defaults, pinned outputs and the snapshot's assumptions.
/// `item()` is the first element of its list unless one is assumed.
Scope assumedScope(const Snapshot& snapshot, const Location& location);

/// What the expressions of the activity at the place, or of that dataset or connection, read from a run: parameters,
/// variables, the item and activities. Each stands once.
std::vector<Reference> valuesReadAt(const Snapshot& snapshot, const Location& location);

/// Whether the scope has nothing for it.
bool lacks(const Scope& scope, const Reference& reference);

} // namespace penstock
