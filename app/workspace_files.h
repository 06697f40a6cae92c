#pragma once

#include "model/definitions/snapshot.h"

#include <QHash>

namespace penstock {

/// A workspace as a command reads it: with its text, so that a problem can be given a line.
class WorkspaceFiles {
public:
    /// Prints why, if the folder cannot be read or lacks the environment.
    static std::optional<WorkspaceFiles> read(const QString& folder, const QString& environment);

    const Snapshot& snapshot() const { return snapshot_; }

    /// `pipeline/Load.json:12:9: error: Copy orders: Choose a source dataset.`
    QString problemLine(const Problem& problem) const;
    Json problemsJson(const Problems& problems) const;

private:
    struct Place {
        QString file;
        int line = 1;
        int column = 1;
    };

    std::optional<Place> placeOf(const Location& location) const;

    Snapshot snapshot_;
    QHash<QString, QString> textByFile_;
};

} // namespace penstock
