#pragma once

#include "model/support/json.h"
#include "model/support/problem.h"

#include <memory>
#include <optional>

namespace penstock {

struct SyntaxError {
    /// Both count from 1.
    int line = 1;
    int column = 1;
    QString cause;

    bool operator==(const SyntaxError&) const = default;
};

/// Whose JSON it is. Synapse's is that of Data Factory.
enum class Dialect { DataFactory, Fabric, Version1 };

/// One file of a workspace, frozen.
struct Definition {
    DocumentKind kind = DocumentKind::Pipeline;
    QString name;
    /// Relative to the workspace.
    QString file;
    /// The whole file, `{name, properties}`. Never null: JSON null stands in for text that does not parse.
    std::shared_ptr<const Json> json;
    std::optional<SyntaxError> syntaxError;
    Dialect dialect = Dialect::DataFactory;
    /// The GUID that Fabric refers to it by, if that is known.
    QString id;

    Location location(const QString& pointer = {}) const { return {kind, name, pointer}; }
};

/// What a preview takes for the values that only a run has. The objects are keyed by name.
struct Assumptions {
    /// Those of the pipeline, dataset or connection that is asked about.
    Json parameters = Json::object();
    Json variables = Json::object();
    Json activityOutputs = Json::object();
    std::optional<Json> item;
};

/// A workspace at one moment, unsaved edits included. Cheap to copy, and safe to read on any thread.
struct Snapshot {
    /// Absolute. Relative paths in connections start here.
    QString root;
    std::vector<Definition> definitions;
    /// The name of the environment in use, or empty text.
    QString environment;
    Assumptions assumed;
    /// The default values of Fabric's variable libraries: `{library: {variable: value}}`.
    Json libraries;

    struct Index;
    /// Set by `buildIndex`. Definitions that are appended later are still found.
    std::shared_ptr<const Index> index;
    void buildIndex();

    /// All that have the name, in any letter case.
    std::vector<const Definition*> named(DocumentKind kind, const QString& name) const;
    /// Prefers the exact name, then one that differs only in case, as ADF's references do, then an id.
    /// Null if there is none.
    const Definition* find(DocumentKind kind, const QString& name) const;
};

} // namespace penstock
