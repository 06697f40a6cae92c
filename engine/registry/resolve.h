#pragma once

#include "engine/connectors/connector.h"
#include "model/pipeline/environment.h"

namespace penstock {

/// Adds the definition's syntax error, if it has one.
bool parses(const Definition& definition, Problems& problems);

/// The one that serves a dataset. An `AzureStorage` connection reaches both an account's blobs and its tables.
const Connector* findConnector(const QString& connectionType, const QString& datasetType);

/// Follows references to a connector, under the snapshot's environment, and checks each definition on the way.
/// A result may be present despite errors. It is absent after an error, or when only a run can tell what is meant.
class Resolver {
public:
    /// For validation: expressions stay as they are.
    explicit Resolver(const Snapshot& snapshot) : snapshot_(&snapshot), environment_(snapshot) {}
    /// For runs and previews. The activity that it is given has been evaluated; it evaluates what that refers to.
    Resolver(const Snapshot& snapshot, Scope scope) : Resolver(snapshot) { scope_ = std::move(scope); }

    const Snapshot& snapshot() const { return *snapshot_; }
    const Environment& environment() const { return environment_; }
    bool evaluates() const { return scope_.has_value(); }
    /// Whether only a run will know the value.
    bool isDeferred(const Json& value) const { return !evaluates() && isExpression(value); }

    /// Looked at alone, with the scope's own parameters.
    std::optional<Connection> connection(const Definition& definition, Problems& problems) const;
    /// What the environment maps a name or id to.
    std::optional<Connection> standIn(const QString& key, Problems& problems) const;
    /// As a source with default settings.
    std::optional<Endpoint> dataset(const Definition& definition, Problems& problems) const;

    /// `reference` is a `{referenceName, parameters}` object.
    std::optional<Connection> connectionAt(const Settings& reference, Problems& problems) const;
    /// `owner` is an activity or a dataset, with `linkedServiceName` or one of Fabric's spellings.
    std::optional<Connection> connectionOf(const Settings& owner, Problems& problems) const;
    /// The `dataset` or inline `datasetSettings` of an activity such as Delete. Its settings are `typeProperties`.
    std::optional<Endpoint> datasetOf(const Settings& activity, Problems& problems) const;
    /// `activity` is a whole Copy, or a Lookup for the source.
    std::optional<Endpoint> copySide(const Settings& activity, Role role, Problems& problems) const;

    /// Reports a name that is empty, unknown or ambiguous, and a target that does not parse.
    const Definition* follow(DocumentKind kind, const Settings& name, Problems& problems) const;

private:
    struct Declared;

    std::optional<Connection> connect(const Declared& declared, Problems& problems) const;
    std::optional<Endpoint> datasetAt(const Settings& reference, const Settings& inlined, const QString& whenUnset,
                                      Problems& problems) const;
    std::optional<Endpoint> endpointOf(const Settings& properties, const QString& name, Problems& problems) const;
    /// With `dataset()` or `linkedService()` giving the values that the reference passes.
    Resolver inside(const Definition& target, const Settings& reference, Problems& problems) const;
    std::optional<Settings> evaluated(const Settings& settings, Problems& problems) const;

    const Snapshot* snapshot_;
    Environment environment_;
    std::optional<Scope> scope_;
    /// Of the dataset or activity whose connection is being followed.
    QString ownerType_;
};

/// The members of a dataset's or connection's `properties` that are evaluated.
Settings evaluatedPartOf(const Definition& definition);

/// Throws the first error as an EngineError.
void throwFirstError(const Problems& problems);

} // namespace penstock
