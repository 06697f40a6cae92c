#include "model/version1/upgrade.h"

#include "model/fields/names.h"
#include "model/pipeline/environment.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"

namespace penstock {
namespace {

bool needsUpgrade(const Definition& definition, DocumentKind kind) {
    return definition.kind == kind && definition.dialect == Dialect::Version1 && !definition.syntaxError;
}

void setProperties(Definition& definition, Json properties) {
    definition.json = valueOf({{"name", definition.name}, {"properties", std::move(properties)}});
    definition.dialect = Dialect::DataFactory;
}

} // namespace

Upgrade::Upgrade(const Snapshot& declared) : declared_(declared) {
    if (!std::ranges::contains(declared.definitions, Dialect::Version1, &Definition::dialect))
        return;
    upgraded_ = declared;
    upgradeDatasetsAndConnections();
    upgradePipelines();
    for (Definition& definition : upgraded_->definitions)
        if (definition.kind == DocumentKind::Environment)
            upgradeEnvironment(definition);
}

void Upgrade::upgradeDatasetsAndConnections() {
    for (Definition& definition : upgraded_->definitions) {
        if (needsUpgrade(definition, DocumentKind::Connection)) {
            setProperties(definition, upgradeConnection(propertiesOf(definition), problems_));
        } else if (needsUpgrade(definition, DocumentKind::Dataset)) {
            const Settings whole(*definition.json, definition.location());
            setProperties(definition, upgradeDataset(readDatasetTerms(definition.name, whole, problems_), problems_));
        }
    }
}

void Upgrade::upgradePipelines() {
    for (std::size_t index = 0; index < declared_.definitions.size(); ++index) {
        const Definition& pipeline = declared_.definitions[index];
        if (!needsUpgrade(pipeline, DocumentKind::Pipeline))
            continue;
        const Schedule& schedule = schedules_[pipeline.file] = readSchedule(declared_, pipeline);
        addScopedDatasets(schedule);
        setProperties(upgraded_->definitions[index],
                      upgradePipeline(schedule, std::bind_front(&Upgrade::upgradedDataset, this), problems_));
    }
}

void Upgrade::addScopedDatasets(const Schedule& schedule) {
    const auto isTaken = [&](const QString& name) { return upgraded_->find(DocumentKind::Dataset, name) != nullptr; };
    for (const Settings& scoped : scopedDatasetsOf(schedule.properties)) {
        const QString name = textAt(scoped.json(), "/name");
        Definition dataset{.kind = DocumentKind::Dataset, .name = numberedName(name, isTaken)};
        setProperties(dataset, upgradeDataset(readDatasetTerms(name, scoped, problems_), problems_));
        scopedDatasets_[dataset.name] = scoped.location();
        upgraded_->definitions.push_back(std::move(dataset));
    }
}

const Definition* Upgrade::upgradedDataset(const DatasetTerms& dataset) const {
    for (const auto& [name, location] : scopedDatasets_)
        if (isWithin(dataset.properties.location(), location))
            return upgraded_->find(DocumentKind::Dataset, name);
    return upgraded_->find(DocumentKind::Dataset, dataset.name);
}

/// An activity that is pinned reads nothing, so the checks of its inputs are pinned with it.
void Upgrade::upgradeEnvironment(Definition& environment) {
    const Environment stated(environment);
    Json json = *environment.json;
    const auto entryOf = [&](const QString& section, const QString& key) -> Json& {
        return json[Json::json_pointer(stated.pointerOf(section, key).toStdString())];
    };
    for (const auto& [file, schedule] : schedules_) {
        const QString pipeline = schedule.properties.location().document;
        for (const ScheduledActivity& activity : schedule.activities) {
            const QString key = Environment::keyOf(pipeline, activity.name);
            const Settings patch(*environment.json,
                                 environment.location(stated.pointerOf(Environment::kOverrides, key)));
            if (patch.json().is_object())
                entryOf(Environment::kOverrides, key) = upgradeOverride(patch, problems_);
            for (const ScheduledInput& input : activity.inputs)
                if (!input.check.isEmpty() && stated.pinOf(pipeline, activity.name) &&
                    !stated.pinOf(pipeline, input.check))
                    entryOf(Environment::kPins, Environment::keyOf(pipeline, input.check)) = {{"status", "Succeeded"}};
        }
    }
    environment.json = valueOf(std::move(json));
}

const Definition& Upgrade::counterpartOf(const Definition& definition) const {
    const Definition* counterpart = &definition;
    if (upgraded_ && !definition.file.isEmpty())
        if (const auto found = std::ranges::find(upgraded_->definitions, definition.file, &Definition::file);
            found != upgraded_->definitions.end())
            counterpart = &*found;
    return *counterpart;
}

const Schedule* Upgrade::scheduleOf(const Definition& definition) const {
    const auto found = schedules_.find(definition.file);
    return found == schedules_.end() ? nullptr : &found->second;
}

Problems Upgrade::problemsWithin(const Location& location) const {
    Problems found;
    std::ranges::copy_if(problems_, std::back_inserter(found),
                         [&](const Problem& problem) { return isWithin(problem.location, location); });
    return found;
}

Problems Upgrade::problemsOfActivity(const Definition& pipeline, const ScheduledActivity& activity) const {
    const Environment environment(declared_);
    const bool isPinned = environment.pinOf(pipeline.name, activity.name).has_value();
    Problems problems;
    if (!isPinned) {
        problems = problemsWithin(activity.settings.location());
        const Location settings = activity.settings.location().below("/typeProperties");
        const Json patch = withUsualKeys(environment.overrideOf(pipeline.name, activity.name));
        std::erase_if(problems, [&](const Problem& problem) {
            return isWithin(problem.location, settings) &&
                   jsonAt(patch, problem.location.pointer.mid(settings.pointer.size())).is_string();
        });
        append(problems, problemsWithin({DocumentKind::Environment, environment.name(),
                                         environment.pointerOf(Environment::kOverrides,
                                                               Environment::keyOf(pipeline.name, activity.name))}));
    }
    std::vector<DatasetTerms> datasets = activity.outputs;
    for (const ScheduledInput& input : activity.inputs)
        datasets.push_back(input.dataset);
    for (const DatasetTerms& dataset : datasets) {
        append(problems, problemsWithin(dataset.properties.location()));
        const Definition* connection =
            declared_.find(DocumentKind::Connection, textAt(dataset.properties.json(), "/linkedServiceName"));
        if (connection && !isPinned && !environment.standInFor({connection->name}))
            append(problems, problemsWithin(connection->location()));
    }
    return attributedTo(activity.name, std::move(problems));
}

Problems Upgrade::problemsOf(const Definition& definition) const {
    const Schedule* schedule = scheduleOf(definition);
    if (!schedule) {
        const auto scoped = definition.file.isEmpty() ? scopedDatasets_.find(definition.name) : scopedDatasets_.end();
        return problemsWithin(scoped == scopedDatasets_.end() ? definition.location() : scoped->second);
    }
    Problems problems = schedule->problems;
    for (const ScheduledActivity& activity : schedule->activities)
        append(problems, problemsOfActivity(definition, activity));
    return problems;
}

Problem Upgrade::relocated(Problem problem) const {
    Location& location = problem.location;
    if (const auto scoped = scopedDatasets_.find(location.document);
        location.kind == DocumentKind::Dataset && scoped != scopedDatasets_.end())
        location = scoped->second.below(location.pointer);
    for (const auto& [file, schedule] : schedules_) {
        std::size_t next = schedule.activities.size();
        for (const ScheduledActivity& activity : schedule.activities) {
            for (const ScheduledInput& input : activity.inputs) {
                if (input.check.isEmpty())
                    continue;
                if (isWithin(location, schedule.properties.location().below(childPointer("/activities", next++))))
                    location = input.location;
                if (problem.activity == input.check)
                    problem.activity = activity.name;
            }
        }
    }
    return problem;
}

} // namespace penstock
