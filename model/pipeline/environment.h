#pragma once

#include "model/pipeline/activities.h"

namespace penstock {

/// What stands for an activity that is not executed.
struct Pin {
    bool succeeds = true;
    Json output;
    /// For one that fails.
    QString errorCode;
    QString message;
};

/// A typed view of `.penstock/environments/<name>.json`. It points into its definition.
class Environment {
public:
    static inline const QString kStandIns = "/linkedServices";
    static inline const QString kPassThrough = "/passThrough";
    static inline const QString kGlobals = "/globalParameters";
    static inline const QString kOverrides = "/overrides";
    static inline const QString kPins = "/pinnedOutputs";

    /// The one in use. Without one, nothing is mapped, overridden or pinned.
    explicit Environment(const Snapshot& snapshot);
    explicit Environment(const Definition& definition);

    bool isInUse() const { return !name().isEmpty(); }
    QString name() const { return settings_.location().document; }

    /// The `{type, typeProperties}` of the first of these names or ids that it maps.
    std::optional<Settings> standInFor(const QStringList& keys) const;
    bool passesThrough(const QString& connectionOrHost) const;
    const Json& globalParameters() const;

    /// A merge patch on the activity's `typeProperties`, or null.
    const Json& overrideOf(const QString& pipeline, const QString& activity) const;
    /// With its override applied.
    Activity overridden(const Activity& activity) const;
    std::optional<Pin> pinOf(const QString& pipeline, const QString& activity) const;
    /// Whether it is neither pinned nor deactivated. Its container may be.
    bool executes(const Activity& activity) const;

    /// Where an entry of a section is, in whatever letter case the file spells it, or else where it would go.
    QString pointerOf(const QString& section, const QString& key) const;
    static QString keyOf(const QString& pipeline, const QString& activity) { return pipeline + '/' + activity; }

private:
    Settings settings_;
};

/// Its shape, and entries that name nothing in the workspace.
Problems checkEnvironment(const Snapshot& snapshot, const Definition& environment);

} // namespace penstock
