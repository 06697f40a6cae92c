#include "model/pipeline/activities.h"
#include "model/support/tr.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"

namespace penstock {
namespace {

/// Version 2's limits.
constexpr std::chrono::seconds kLongestTimeout = std::chrono::days(7);
constexpr std::chrono::seconds kShortestRetryInterval(30);
constexpr std::chrono::seconds kLongestRetryInterval = std::chrono::days(1);

void upgradeProcedureParameters(Json& owner) {
    if (!jsonAt(owner, "/storedProcedureParameters").is_object())
        return;
    for (Json& parameter : owner["storedProcedureParameters"])
        if (!parameter.is_null() && (!parameter.is_object() || isExpression(parameter)))
            parameter = {{"value", parameter}};
}

/// What an activity's `typeProperties` and a patch on them have in common.
Json upgradedSettings(const Settings& stated, AtSign atSign, Problems& problems) {
    Json settings = upgradeValues(stated, kPipelineWindow, atSign, problems);
    upgradeProcedureParameters(settings);
    for (const char* side : {"source", "sink"})
        if (settings.contains(side))
            upgradeProcedureParameters(settings[side]);
    if (settings.contains("sink"))
        renameMember(settings["sink"], "sqlWriterCleanupScript", "preCopyScript");
    renameMember(settings, "cloudDataMovementUnits", "dataIntegrationUnits");
    for (const char* member : {"dataIntegrationUnits", "parallelCopies"})
        if (jsonAt(settings, QString('/') + member) == 0)
            settings.erase(member);
    if (!takeMember(settings, "executionLocation").is_null())
        problems.push_back({Severity::Warning, stated.location().below("/executionLocation"),
                            Tr::tr("executionLocation has no effect. In version 2, an integration runtime has the "
                                   "region.")});
    return settings;
}

/// A slice belongs to its dataset, whichever activity writes it. Tables hold the hash, so this must not change.
Json sliceKeyOf(const DatasetTerms& output) {
    const auto timeOf = [](const QString& code) { return formattedTime(code, "s").value(); };
    return wrappedExpression(expressionOf(
        {{output.name.toLower() + '/'}, timeOf(kPipelineWindow.start), {"/"}, timeOf(kPipelineWindow.end)}));
}

void upgradeCopySettings(const ScheduledActivity& copy, Json& settings) {
    if (textAt(settings, "/source/type") == "FileSystemSource" && !settings["source"].contains("recursive"))
        settings["source"]["recursive"] = false;
    if (textAt(settings, "/sink/type") == "SqlDwSink")
        settings["sink"]["type"] = "SqlDWSink";
    const bool writesFiles =
        QStringList{"BlobSink", "FileSystemSink", "AzureDataLakeStoreSink"}.contains(textAt(settings, "/sink/type"));
    if (!copy.outputs.empty() && (writesFiles || !jsonAt(settings, "/sink/sliceIdentifierColumnName").is_null()))
        settings["sink"]["penstock"] = {{"sliceKey", sliceKeyOf(copy.outputs.front())}};
}

Json upgradedPolicy(const SlicePolicy& policy) {
    const std::chrono::seconds pause = policy.rounds > 1 ? policy.pauseBetweenRounds : std::chrono::seconds();
    return {{"timeout",
             timeSpanText(policy.timeout.count() == 0 ? kLongestTimeout : std::min(policy.timeout, kLongestTimeout))},
            {"retry", policy.attemptsInRound * policy.rounds - 1},
            {"retryIntervalInSeconds", std::clamp(pause, kShortestRetryInterval, kLongestRetryInterval).count()}};
}

Json dependenciesOnAll(QStringList activities) {
    activities.removeDuplicates();
    Json dependencies = Json::array();
    for (const QString& activity : std::as_const(activities))
        dependencies.push_back(toJson(Dependency{activity, {DependencyCondition::Succeeded}}));
    return dependencies;
}

class PipelineUpgrader {
public:
    PipelineUpgrader(const Schedule& schedule, const FindUpgraded& upgradedDataset)
        : schedule_(schedule), upgradedDataset_(upgradedDataset) {}

    Json activityOf(const ScheduledActivity& activity, Problems& problems) const {
        const Activity declared = activityIn(activity.settings);
        Json json{{"name", activity.name}, {"type", declared.type}};
        if (const QString description = textAt(activity.settings.json(), "/description"); !description.isEmpty())
            json["description"] = description;
        QStringList awaited;
        for (const ScheduledInput& input : activity.inputs)
            awaited << (input.check.isEmpty() ? producersOf(input) : QStringList(input.check));
        json["dependsOn"] = dependenciesOnAll(awaited);
        json["policy"] = upgradedPolicy(activity.policy);
        if (activity.policy.timeout > kLongestTimeout)
            problems.push_back({Severity::Warning, activity.settings.location().below("/policy/timeout"),
                                Tr::tr("This timeout is cut to 7 days.")});

        QString connection = textAt(activity.settings.json(), "/linkedServiceName");
        if (declared.is("SqlServerStoredProcedure") && !activity.outputs.empty())
            connection = textAt(activity.outputs.front().properties.json(), "/linkedServiceName");
        if (!connection.isEmpty() && !declared.is("Copy"))
            json["linkedServiceName"] = referenceTo(DocumentKind::Connection, connection);
        Json settings = upgradedSettings(activity.settings.below("/typeProperties"), AtSign::IsText, problems);
        if (declared.is("Copy")) {
            upgradeCopySettings(activity, settings);
            if (!activity.inputs.empty())
                json["inputs"].push_back(datasetReference(activity.inputs[0].dataset, activity.inputs[0].window));
            if (!activity.outputs.empty())
                json["outputs"].push_back(datasetReference(activity.outputs[0], kPipelineWindow));
        }
        json["typeProperties"] = settings.is_object() ? settings : Json::object();
        return json;
    }

    Json checkOf(const ScheduledInput& input) const {
        const DatasetTerms& dataset = input.dataset;
        Json settings{{"dataset", datasetReference(dataset, input.window)},
                      {"timeout", timeSpanText(std::clamp(dataset.patience, std::chrono::seconds(1), kLongestTimeout))},
                      {"sleep", std::min(dataset.lookInterval, kLongestTimeout).count()}};
        if (dataset.minimumBytes > 0)
            settings["minimumSize"] = dataset.minimumBytes;
        return {{"name", input.check},
                {"type", "Validation"},
                {"dependsOn", dependenciesOnAll(producersOf(input))},
                {"typeProperties", settings}};
    }

private:
    /// Those that write the same window.
    QStringList producersOf(const ScheduledInput& input) const {
        QStringList names;
        for (const std::size_t producer : input.producers)
            if (!input.isShifted())
                names << schedule_.activities[producer].name;
        return names;
    }

    Json datasetReference(const DatasetTerms& dataset, const WindowCode& window) const {
        const Definition* upgraded = upgradedDataset_(dataset);
        Json reference = referenceTo(DocumentKind::Dataset, upgraded ? upgraded->name : dataset.name);
        if (upgraded && jsonAt(*upgraded->json, "/properties/parameters").contains("sliceStart"))
            reference["parameters"] = {{"sliceStart", wrappedExpression('@' + window.start)},
                                       {"sliceEnd", wrappedExpression('@' + window.end)}};
        return reference;
    }

    const Schedule& schedule_;
    const FindUpgraded& upgradedDataset_;
};

} // namespace

Json upgradePipeline(const Schedule& schedule, const FindUpgraded& upgradedDataset, Problems& problems) {
    const PipelineUpgrader upgrader(schedule, upgradedDataset);
    Json activities = Json::array();
    for (const ScheduledActivity& activity : schedule.activities) {
        Problems own;
        activities.push_back(upgrader.activityOf(activity, own));
        append(problems, attributedTo(activity.name, std::move(own)));
    }
    for (const ScheduledActivity& activity : schedule.activities)
        for (const ScheduledInput& input : activity.inputs)
            if (!input.check.isEmpty())
                activities.push_back(upgrader.checkOf(input));

    Json properties = Json::object();
    if (const QString description = textAt(schedule.properties.json(), "/description"); !description.isEmpty())
        properties["description"] = description;
    properties["activities"] = std::move(activities);
    properties["parameters"] = {{"windowStart", {{"type", "String"}}}, {"windowEnd", {{"type", "String"}}}};
    if (schedule.isOneTime && schedule.period)
        properties["parameters"] = jsonAt(*periodParametersOf(schedule).json, "/properties/parameters");
    return properties;
}

Json upgradeOverride(const Settings& patch, Problems& problems) {
    return upgradedSettings(patch.withJson(withUsualKeys(patch.json())), AtSign::StartsExpression, problems);
}

} // namespace penstock
