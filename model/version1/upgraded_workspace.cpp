#include "model/version1/upgraded_workspace.h"

#include "model/definitions/links.h"
#include "model/fields/names.h"
#include "model/pipeline/environment.h"
#include "model/support/tr.h"
#include "model/validation/unique_name.h"
#include "model/version1/connection_secrets.h"
#include "model/version1/spelling.h"
#include "model/version1/triggered_pipelines.h"
#include "model/version1/upgrade_parts.h"

#include <QDir>
#include <QRegularExpression>

namespace penstock {
namespace {

Problems differencesOfActivity(const ScheduledActivity& scheduled) {
    static const QStringList alike{"HDInsightHive",         "HDInsightPig",         "HDInsightMapReduce",
                                   "HDInsightStreaming",    "HDInsightSpark",       "DataLakeAnalyticsU-SQL",
                                   "AzureMLBatchExecution", "AzureMLUpdateResource"};
    const Activity activity = activityIn(scheduled.settings);
    Problems problems;
    const auto note = [&](const QString& pointer, const QString& message) {
        problems.push_back({Severity::Warning, activity.settings.location().below(pointer), message, activity.name});
    };
    if (alike.contains(activity.type, Qt::CaseInsensitive))
        note("/type", Tr::tr("Its settings are carried over as they are. Compare them with those of %1 in version 2.")
                          .arg(activity.type));
    else if (!activity.is("Copy") && !activity.is("SqlServerStoredProcedure"))
        note("/type", Tr::tr("Version 2 has no %1 activity. Replace it before you publish.").arg(activity.type));
    if (const QString column = "/typeProperties/sink/sliceIdentifierColumnName";
        !jsonAt(activity.settings.json(), column).is_null())
        note(column, Tr::tr("Only Penstock fills the slice identifier column in version 2. For Data Factory, delete a "
                            "window's rows with a pre-copy script."));
    if (scheduled.policy.rounds > 1 && scheduled.policy.attemptsInRound > 1)
        note("/policy/longRetry", Tr::tr("Version 2 has one retry interval, so every attempt now waits for it."));
    return problems;
}

class WorkspaceUpgrader {
public:
    explicit WorkspaceUpgrader(const Snapshot& declared) : declared_(declared), upgrade_(declared) {}

    UpgradedWorkspace run() {
        std::vector<const Definition*> pipelines;
        std::vector<Definition> environments;
        for (const Definition& definition : upgrade_.snapshot().definitions) {
            if (!isCarriedOver(definition))
                continue;
            if (upgrade_.scheduleOf(definition))
                pipelines.push_back(&definition);
            else
                (definition.kind == DocumentKind::Environment ? environments : written_).push_back(definition);
        }
        for (const Definition* pipeline : pipelines)
            for (const ScheduledActivity& activity : upgrade_.scheduleOf(*pipeline)->activities)
                append(result_.problems, differencesOfActivity(activity));
        parts_ = triggeredPipelinesOf(upgrade_, pipelines, result_.problems);
        for (const TriggeredPipeline& part : parts_) {
            define(DocumentKind::Pipeline, part.name, part.properties);
            if (!part.trigger.is_null())
                define(DocumentKind::Trigger, part.triggerName, part.trigger);
        }
        for (std::size_t index = 0, count = written_.size(); index < count; ++index)
            if (written_[index].kind == DocumentKind::Connection && wasVersion1(written_[index]))
                completeConnection(index);
        chooseNames();
        for (const Definition& definition : written_)
            addFile(definition.kind, newNameOf(definition.kind, definition.name), renamed(definition));
        for (const Definition& environment : environments)
            addFile(environment.kind, environment.name, renamedEnvironment(environment));
        return std::move(result_);
    }

private:
    bool wasVersion1(const Definition& definition) const {
        const Definition* stated = declared_.find(definition.kind, definition.name);
        return stated ? stated->dialect == Dialect::Version1 : definition.kind == DocumentKind::Dataset;
    }

    void note(const Definition& definition, const QString& pointer, const QString& message) {
        append(result_.problems, {upgrade_.relocated({Severity::Warning, definition.location(pointer), message})});
    }

    bool isCarriedOver(const Definition& definition) {
        Problems problems = upgrade_.problemsOf(definition);
        append(problems, checkUniqueName(declared_, definition.kind, definition.name));
        if (const Schedule* schedule = upgrade_.scheduleOf(definition)) {
            append(problems, checkActivityGraph(activitiesOf(definition)));
            // These say how a run of Penstock's goes. The trigger takes their place.
            std::erase_if(problems, [&](const Problem& problem) {
                const auto isAtInput = [&](const ScheduledActivity& activity) {
                    return std::ranges::any_of(activity.inputs, [&](const ScheduledInput& input) {
                        return input.location == problem.location && !input.dataset.isExternal &&
                               input.producers.empty();
                    });
                };
                return problem.severity == Severity::Warning &&
                       (problem.location == definition.location("/properties/isPaused") ||
                        problem.location == definition.location("/properties/start") ||
                        std::ranges::any_of(schedule->activities, isAtInput));
            });
        }
        if (definition.syntaxError)
            problems = {{Severity::Error, definition.location(), definition.syntaxError->cause}};
        for (Problem& problem : problems) {
            problem = upgrade_.relocated(problem);
            if (problem.location.kind != DocumentKind::Pipeline)
                problem.activity.clear();
        }
        append(result_.problems, problems);
        if (hasErrors(problems))
            result_.content.notes << Tr::tr("%1 is left out because of its errors.").arg(definition.name);
        return !hasErrors(problems);
    }

    bool isTaken(DocumentKind kind, const QString& name) const {
        const auto isIt = [&](DocumentKind otherKind, const QString& other) {
            return otherKind == kind && other.compare(name, Qt::CaseInsensitive) == 0;
        };
        return std::ranges::any_of(written_, [&](const Definition& one) { return isIt(one.kind, one.name); }) ||
               std::ranges::any_of(newNames_, [&](const auto& one) { return isIt(one.first.first, one.second); });
    }

    void define(DocumentKind kind, const QString& name, const Json& properties) {
        written_.push_back({.kind = kind, .name = name, .json = valueOf({{"name", name}, {"properties", properties}})});
    }

    QString vault() {
        if (vault_.isEmpty()) {
            vault_ =
                numberedName("KeyVault", std::bind_front(&WorkspaceUpgrader::isTaken, this, DocumentKind::Connection));
            define(DocumentKind::Connection, vault_, {{"type", "AzureKeyVault"}, {"typeProperties", Json::object()}});
            result_.content.notes << Tr::tr("Before you publish, give %1 the address of your key vault.").arg(vault_);
        }
        return vault_;
    }

    void completeConnection(std::size_t index) {
        const Definition connection = written_[index];
        Json json = *connection.json;
        if (jsonAt(json, "/properties/typeProperties").is_object())
            replaceSecretsIn(json["properties"]["typeProperties"], [&](const QString& member) -> Json {
                const QString secret = asSecretName(connection.name + '-' + member);
                note(connection, "/properties/typeProperties/" + member,
                     Tr::tr("%1 is not copied. It now comes from the secret %2.").arg(member, secret));
                return {{"type", "AzureKeyVaultSecret"},
                        {"store", referenceTo(DocumentKind::Connection, vault())},
                        {"secretName", secret}};
            });
        if (const QString runtime = textAt(json, "/properties/connectVia/referenceName");
            !runtime.isEmpty() && !isTaken(DocumentKind::IntegrationRuntime, runtime)) {
            define(DocumentKind::IntegrationRuntime, runtime, {{"type", "SelfHosted"}});
            note(connection, "/properties/typeProperties/gatewayName",
                 Tr::tr("The gateway %1 is now a self-hosted integration runtime, which has to be registered anew.")
                     .arg(runtime));
        }
        noteRelativePath(connection, "/properties");
        written_[index].json = valueOf(std::move(json));
    }

    void noteRelativePath(const Definition& definition, const QString& connection) {
        const bool isFolder = textAt(*definition.json, connection + "/type") == "FileServer";
        const QString pointer = connection + (isFolder ? "/typeProperties/host" : "/typeProperties/path");
        if (const QString path = textAt(*definition.json, pointer);
            !path.isEmpty() && QDir::isRelativePath(path) && !path.contains('\\'))
            note(definition, pointer, Tr::tr("%1 now starts at the new workspace. Its data is not copied.").arg(path));
    }

    /// Version 2 takes fewer characters in names, and no dash in that of a dataset or a connection.
    void chooseNames() {
        static const QRegularExpression refused(R"([^\w ])", QRegularExpression::UseUnicodePropertiesOption);
        for (const Definition& definition : written_) {
            const bool isStore =
                definition.kind == DocumentKind::Dataset || definition.kind == DocumentKind::Connection;
            if (!isStore || !wasVersion1(definition) || !definition.name.contains(refused))
                continue;
            const QString name = numberedName(QString(definition.name).replace(refused, "_"),
                                              std::bind_front(&WorkspaceUpgrader::isTaken, this, definition.kind));
            newNames_[{definition.kind, definition.name.toLower()}] = name;
            note(definition, "/name", Tr::tr("%1 is now called %2.").arg(definition.name, name));
        }
    }

    QString newNameOf(DocumentKind kind, const QString& name) const {
        const auto found = newNames_.find({kind, name.toLower()});
        return found == newNames_.end() ? name : found->second;
    }

    Json renamed(const Definition& definition) const {
        Json json = *definition.json;
        json["name"] = newNameOf(definition.kind, definition.name);
        for (const Link& link : linksIn(json))
            if (const QString name = newNameOf(link.kind, link.name); name != link.name)
                json[Json::json_pointer(link.pointer.toStdString())] = name;
        return json;
    }

    QString newKeyOf(const QString& activityKey) const {
        const QString activity = activityKey.section('/', 1);
        for (const TriggeredPipeline& part : parts_)
            if (part.declaredName.compare(activityKey.section('/', 0, 0), Qt::CaseInsensitive) == 0 &&
                indexOfActivity(activitiesIn(Settings().withJson(part.properties).below("/activities")), activity))
                return Environment::keyOf(part.name, activity);
        return activityKey;
    }

    Json renamedEnvironment(const Definition& environment) {
        Json json = *environment.json;
        const Settings stated(*environment.json, environment.location());
        for (const Settings& standIn : stated.records({.key = "/linkedServices"})) {
            noteRelativePath(environment, standIn.location().pointer);
            renameMember(json["linkedServices"], standIn.key().toStdString(),
                         newNameOf(DocumentKind::Connection, standIn.key()).toStdString());
        }
        for (const char* section : {"/overrides", "/pinnedOutputs"})
            for (const Settings& entry : stated.records({.key = section}))
                renameMember(json[section + 1], entry.key().toStdString(), newKeyOf(entry.key()).toStdString());
        if (jsonAt(json, Environment::kPassThrough).is_array())
            for (Json& entry : json["passThrough"])
                entry = newNameOf(DocumentKind::Connection, textAt(entry, {}));
        return json;
    }

    void addFile(DocumentKind kind, const QString& name, const Json& json) {
        std::vector<DefinitionFile>& files = result_.content.files;
        const QString stem = numberedName(folderOf(kind) + '/' + fileStemOf(name), [&](const QString& wanted) {
            return std::ranges::contains(files, QString(wanted + ".json"), &DefinitionFile::file);
        });
        files.push_back(decodedFile(kind, stem + ".json", jsonText(json, 4).toUtf8() + '\n'));
    }

    const Snapshot& declared_;
    const Upgrade upgrade_;
    /// All but the environments.
    std::vector<Definition> written_;
    std::vector<TriggeredPipeline> parts_;
    /// By kind, and the old name in lower case.
    std::map<std::pair<DocumentKind, QString>, QString> newNames_;
    QString vault_;
    UpgradedWorkspace result_;
};

} // namespace

UpgradedWorkspace upgradeWorkspace(const Snapshot& declared) {
    return WorkspaceUpgrader(declared).run();
}

} // namespace penstock
