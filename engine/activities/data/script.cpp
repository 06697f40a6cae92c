#include "engine/activities/data/activity_database.h"
#include "engine/activities/data/data_types.h"
#include "engine/activities/data/json_rows.h"
#include "engine/connectors/common_fields.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_parameters.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kScriptParameterName{.key = "/name", .label = QT_TRANSLATE_NOOP("Field", "Name")};
const Field kScriptParameterDirection{
    .key = "/direction",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Direction"),
    .help = QT_TRANSLATE_NOOP("Field", "An output takes its value from a result's column of the same name."),
    .fallback = "Input",
    .choices = {{"Input", QT_TRANSLATE_NOOP("Field", "Input")},
                {"Output", QT_TRANSLATE_NOOP("Field", "Output")},
                {"InputOutput", QT_TRANSLATE_NOOP("Field", "Input and output")}},
    .isLiteral = true};
const Field kScriptParameterSize =
    noEffectField("/size", QT_TRANSLATE_NOOP("Field", "An output is never cut to a size."));

const Field kBlockType{
    .key = "/type",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Type"),
    .help = QT_TRANSLATE_NOOP("Field", "A query gives its rows; a non-query counts the rows changed."),
    .fallback = "Query",
    .choices = {{"Query", QT_TRANSLATE_NOOP("Field", "Query")}, {"NonQuery", QT_TRANSLATE_NOOP("Field", "Non-query")}}};
const Field kBlockText{.key = "/text",
                       .kind = FieldKind::Sql,
                       .label = QT_TRANSLATE_NOOP("Field", "Script"),
                       .help = QT_TRANSLATE_NOOP("Field", "Statements in the database's own SQL."),
                       .required = true};

const Field& blockParameters() {
    static const Field field{.key = "/parameters",
                             .kind = FieldKind::Records,
                             .label = QT_TRANSLATE_NOOP("Field", "Script parameters"),
                             .help = QT_TRANSLATE_NOOP("Field", "The script reads one as @name, or in order as ?."),
                             .members = Fields{&kScriptParameterName} + sqlParameterFields() +
                                        Fields{&kScriptParameterDirection, &kScriptParameterSize}};
    return field;
}

const Field& scriptBlocks() {
    static const Field field{.key = "/typeProperties/scripts",
                             .kind = FieldKind::Records,
                             .label = QT_TRANSLATE_NOOP("Field", "Scripts"),
                             .help = QT_TRANSLATE_NOOP("Field", "They run in order, in one transaction."),
                             .required = true,
                             .members = {&kBlockType, &kBlockText, &blockParameters()}};
    return field;
}

const Field kBlockTimeout{.key = "/typeProperties/scriptBlockExecutionTimeout",
                          .kind = FieldKind::Duration,
                          .label = QT_TRANSLATE_NOOP("Field", "Script block execution timeout"),
                          .help = QT_TRANSLATE_NOOP("Field", "The most time that one script may take."),
                          .fallback = "02:00:00",
                          .advanced = true};
const std::array kOtherScriptMembers{
    noEffectField("/typeProperties/logSettings", QT_TRANSLATE_NOOP("Field", "The database prints no messages.")),
    noEffectField("/typeProperties/returnMultistatementResult",
                  QT_TRANSLATE_NOOP("Field", "Every statement's rows are given."), "true"),
    missingField("/typeProperties/scriptReference")};

/// Merges what the blocks give into one output.
class ScriptOutput {
public:
    explicit ScriptOutput(Work& work) : work_(work) {}

    ScriptBlock blockOf(const Settings& settings, const QString& item) {
        ScriptBlock block{
            .item = item, .text = settings.text(kBlockText), .timeout = *work_.settings().duration(kBlockTimeout)};
        QStringList outputs;
        for (const Settings& parameter : settings.records(blockParameters())) {
            const QString direction = parameter.text(kScriptParameterDirection);
            const SqlParameter& read = block.parameters.emplace_back(
                readSqlParameter(parameter.text(kScriptParameterName), direction == "Output" ? Settings() : parameter));
            if (direction != "Input")
                outputs << read.name;
        }
        const bool isQuery = settings.text(kBlockType) == "Query";
        block.readResult = [this, isQuery](std::unique_ptr<Part> part) { readResult(std::move(part), isQuery); };
        block.finish = [this, isQuery, outputs](std::int64_t rowsChanged) {
            recordsAffected_ += isQuery ? 0 : rowsChanged;
            takeOutputs(outputs);
        };
        return block;
    }

    Json json() const {
        return {{"resultSetCount", std::ssize(resultSets_)},
                {"recordsAffected", recordsAffected_},
                {"resultSets", resultSets_},
                {"outputParameters", outputParameters_},
                {"outputLogs", ""},
                {"outputLogsLocation", ""},
                {"outputTruncated", isTruncated_}};
    }

private:
    void readResult(std::unique_ptr<Part> part, bool isQuery) {
        JsonRows::Options options{.mostRows = 1, .detectsMoreRows = false};
        if (isQuery)
            options = {.mostRows = rowsLeft_, .mostBytes = bytesLeft_};
        options.decimalsAsText = work_.settings().boolean(kDecimalsAsText);
        JsonRows result(options, {}, work_.context);
        result.add(std::move(part));
        Json& rows = result.rows();
        if (!rows.empty())
            firstValues_.update(rows.front());
        if (!isQuery)
            return;
        rowsLeft_ -= rows.size();
        bytesLeft_ -= std::min(bytesLeft_, result.bytes());
        if (result.cut() != JsonRows::Cut::None) {
            isTruncated_ = true;
            work_.context.warn(Tr::tr("The results pass %1 rows or %2 MB, so the rest were cut.")
                                   .arg(kMostOutputRows)
                                   .arg(kMostOutputMegabytes));
        }
        const std::ptrdiff_t count = std::ssize(rows);
        resultSets_.push_back({{"rowCount", count}, {"rows", std::move(rows)}});
    }

    void takeOutputs(const QStringList& names) {
        for (const QString& name : names) {
            const Json* value = findMember(firstValues_, name);
            if (!value)
                work_.context.warn(
                    Tr::tr("The output parameter %1 is null. To give it a value, select a column of that "
                           "name.")
                        .arg(name));
            outputParameters_[name.toStdString()] = value ? *value : Json();
        }
        firstValues_ = Json::object();
    }

    Work& work_;
    Json resultSets_ = Json::array();
    Json outputParameters_ = Json::object();
    /// The first row of each result of the current block.
    Json firstValues_ = Json::object();
    std::int64_t recordsAffected_ = 0;
    std::size_t rowsLeft_ = kMostOutputRows;
    std::size_t bytesLeft_ = kMostOutputBytes;
    bool isTruncated_ = false;
};

void runScriptActivity(Work& work) {
    const Connection database = databaseOfWork(work);
    const std::vector<Settings> blocks = work.settings().records(scriptBlocks());
    ScriptOutput output(work);
    SqlScript script;
    for (const Settings& block : blocks)
        script.push_back(output.blockOf(block, blocks.size() > 1 ? Tr::tr("Script %1").arg(script.size() + 1)
                                                                 : Tr::tr("The script")));
    sqlConnectorOf(database)->runScript(database, script, work.context);
    work.output = output.json();
}

} // namespace

ActivityType scriptType() {
    const Json block{{"type", "Query"}, {"text", ""}};
    return {.kind = {.type = "Script",
                     .label = Tr::tr("Script"),
                     .description = Tr::tr("Run SQL statements on a database"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = activityDatabaseFields() + Fields{&scriptBlocks(), &kBlockTimeout, &kDecimalsAsText} +
                               fieldsIn(kOtherScriptMembers),
                     .blank = {{"typeProperties", {{"scripts", Json::array({block})}}}}},
            .check =
                [](const Resolver& resolver, const Activity& activity) {
                    Problems problems;
                    databaseOf(resolver, activity, problems);
                    return problems;
                },
            .prepare = plainAttempt(runScriptActivity)};
}

} // namespace penstock
