#include "tests/support/factory_fixture.h"

#include "engine/api/templates.h"
#include "engine/api/validate.h"
#include "model/definitions/definition_file.h"
#include "tests/support/files.h"

namespace penstock::test {

Json json(const QString& text) {
    return Json::parse(QString(text).replace('`', '"').toStdString());
}

Json activity(const QString& name, const QString& type, const Json& typeProperties, const QString& after) {
    Json json{{"name", name}, {"type", type}, {"typeProperties", typeProperties}};
    if (!after.isEmpty())
        json["dependsOn"].push_back({{"activity", after.section(':', 0, 0)},
                                     {"dependencyConditions", QStringList{(after + ":Succeeded").section(':', 1, 1)}}});
    return json;
}

QString RunResult::outcome() const {
    if (!refusal.isEmpty())
        return "Refused: " + refusal;
    return statusName(record.status) + (record.error ? ": " + describe(*record.error) : QString());
}

std::vector<ActivityRun> RunResult::runsOf(const QString& activity) const {
    std::vector<ActivityRun> runs = record.activities;
    std::erase_if(runs, [&](const ActivityRun& run) { return run.name != activity; });
    return runs;
}

ActivityRun RunResult::operator[](const QString& activity) const {
    const std::vector<ActivityRun> runs = runsOf(activity);
    if (runs.empty())
        throw std::runtime_error((activity + " did not run. " + outcome()).toStdString());
    return runs.back();
}

FactoryFixture::FactoryFixture() {
    define(DocumentKind::Connection, "files", json("{`type`: `FileServer`, `typeProperties`: {`host`: `data`}}"));
    define(DocumentKind::Connection, "db", json("{`type`: `Sqlite`, `typeProperties`: {`path`: `data/db.sqlite`}}"));
}

void FactoryFixture::define(DocumentKind kind, const QString& name, const Json& properties) const {
    const Json whole =
        kind == DocumentKind::Environment ? properties : Json{{"name", name}, {"properties", properties}};
    writeFile(root_.filePath(folderOf(kind) + '/' + name + ".json"), jsonText(whole, 2).toUtf8());
}

void FactoryFixture::definePipeline(const QString& name, const std::vector<Json>& activities, const Json& more) const {
    Json properties = more;
    properties["activities"] = activities;
    define(DocumentKind::Pipeline, name, properties);
}

void FactoryFixture::useEnvironment(const Json& environment) {
    define(DocumentKind::Environment, environment_ = "local", environment);
}

QString FactoryFixture::useTemplate(const QString& id, const QString& inputs) const {
    const PipelineTemplate& chosen = *std::ranges::find(pipelineTemplates(), id, &PipelineTemplate::id);
    const TemplateResult result = fillTemplate(chosen, snapshot(), Settings().withJson(json(inputs))).value();
    for (const NewDefinition& definition : result.definitions)
        define(definition.kind, definition.name, definition.properties);
    if (result.usesSampleData)
        writeTemplateSamples(workspace()).value();
    return result.definitions.back().name;
}

Snapshot FactoryFixture::snapshot() const {
    Snapshot snapshot = loadSnapshot(workspace()).value();
    snapshot.environment = environment_;
    return snapshot;
}

QString FactoryFixture::problemsOf(const QString& pipeline) const {
    const Snapshot frozen = snapshot();
    QStringList lines;
    for (const Problem& problem : validate(frozen, *frozen.find(DocumentKind::Pipeline, pipeline)))
        lines << (problem.severity == Severity::Error ? "error: " : "warning: ") + problem.message;
    return lines.join('\n');
}

RunResult FactoryFixture::run(const QString& pipeline, const RunOptions& options) const {
    return runToTheEnd(snapshot(), pipeline, options);
}

RunResult FactoryFixture::runOf(const std::vector<Json>& activities, const Json& more) const {
    definePipeline("main", activities, more);
    return run("main");
}

RunResult runToTheEnd(const Snapshot& snapshot, const QString& pipeline, const RunOptions& options) {
    const auto run = Run::start(snapshot, pipeline, options);
    if (!run) {
        QStringList errors;
        for (const Problem& problem : run.error())
            if (problem.severity == Severity::Error)
                errors << problem.message;
        return {.refusal = errors.join('\n')};
    }
    (*run)->waitFor(std::chrono::minutes(4));
    return {(*run)->record()};
}

} // namespace penstock::test
