#pragma once

#include "engine/api/failure.h"
#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

/// Ready-made pipelines. Each becomes ordinary definitions, in the JSON of the connections that it is given.
namespace penstock {

/// A `Database` is one whose SQL the templates speak. An `Explorer` may be a DuckDB file or a folder of Delta tables.
enum class ConnectionNeed { Database, Folder, Either, AnyDatabase, Explorer };

struct TemplateConnection {
    /// The member of the inputs that names the connection. Empty text there means the sample's.
    QString key;
    QString label;
    ConnectionNeed need = ConnectionNeed::Either;
};

struct PipelineTemplate {
    /// Its file in `resources/templates`.
    QString id;
    QString title;
    QString description;
    /// The source first, and the destination last.
    std::vector<TemplateConnection> connections;
    /// Their defaults suit the sample data.
    Fields fields;
};

struct NewDefinition {
    DocumentKind kind = DocumentKind::Pipeline;
    QString name;
    Json properties;
};

struct TemplateResult {
    /// With names that are free in the workspace. The pipeline is last.
    std::vector<NewDefinition> definitions;
    bool usesSampleData = false;
};

const std::vector<PipelineTemplate>& pipelineTemplates();

/// The workspace's connections that fit, whether they run here or need an environment.
QStringList connectionsFor(const Snapshot& snapshot, ConnectionNeed need);

/// The template's fields, and those that the chosen destination adds.
Fields inputFieldsOf(const PipelineTemplate& chosen, const Snapshot& snapshot, const Settings& inputs);

std::expected<TemplateResult, Problems> fillTemplate(const PipelineTemplate& chosen, const Snapshot& snapshot,
                                                     const Settings& inputs);

/// Writes a small shop below `samples/` in the workspace. What is already there is left alone. It blocks, and returns
/// that folder.
Outcome<QString> writeTemplateSamples(const QString& workspace);

} // namespace penstock
