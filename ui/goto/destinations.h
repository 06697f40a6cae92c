#pragma once

#include "model/definitions/snapshot.h"

#include <QAction>
#include <QPointer>

namespace penstock {

/// A place in the workspace, or a command.
struct Destination {
    QString name;
    /// What it is, and where: `Activity in Nightly`.
    QString context;
    const char* icon = "";
    Location place;
    QPointer<QAction> command;
};

using Destinations = std::vector<Destination>;

/// Documents, then their activities at every depth, parameters and variables.
Destinations placesIn(const Snapshot& snapshot);
/// The enabled items of a menu bar, and of the menus in it.
Destinations commandsIn(const QWidget& menus);

/// Best first. Each word of the query must match the name, or be part of the context.
Destinations bestMatches(const Destinations& all, const QString& query, std::size_t most);

} // namespace penstock
