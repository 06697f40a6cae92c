#include "engine/copy/warehouse/load_plan.h"

#include "engine/copy/copy_definition.h"
#include "engine/copy/warehouse/load_conditions.h"
#include "engine/copy/warehouse/staging_fields.h"
#include "engine/databases/duckdb/duckdb_recovery.h"
#include "engine/databases/settings/sink_settings.h"
#include "engine/databases/settings/warehouse_fields.h"
#include "engine/databases/sql_connector.h"
#include "engine/stores/file_connector.h"
#include "engine/stores/file_store.h"
#include "model/definitions/connection_use.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

class LoadPlanner {
public:
    LoadPlanner(CopyDefinition& copy, const Settings& settings)
        : copy_(copy), plan_(copy.load), settings_(settings), sink_(copy.sink->activity) {}

    void plan(const Resolver& resolver) {
        const ConnectionKind& kind = copy_.sink->connection.connector->kind();
        plan_.isEmbedded = kind.type == kDuckDbType;
        isPlainDatabase_ = !plan_.isEmbedded && !warehouseFlavourOf(kind.type);
        if (isPlainDatabase_ &&
            (!sqlConnectorOf(copy_.sink->connection) || !warehouseFlavourOf(declaredTypeOf(copy_.sink->connection))))
            return warnOfNoWarehouse(kind);
        if (settings_.boolean(kEnableStaging))
            planStaging(resolver);
        if (sink_.boolean(kAllowCopyCommand) && sink_.boolean(kAllowPolyBase))
            object(kAllowPolyBase, Tr::tr("Choose either the COPY command or PolyBase."));
        else if (sink_.boolean(kAllowCopyCommand))
            planCopyCommand();
        else if (sink_.boolean(kAllowPolyBase))
            planPolyBase();
        if (!plan_.isEmbedded && (plan_.staging || plan_.method != LoadMethod::BulkInsert))
            copy_.sinkProblems.push_back(
                {Severity::Warning, sink_.location(),
                 (isPlainDatabase_
                      ? Tr::tr("%1 is no warehouse, so the rows go straight to it. Default values and reject settings "
                               "still apply.")
                      : Tr::tr("Penstock does not have %1 load files, so the rows go by "
                               "bulk insert. Default values and reject settings still apply."))
                     .arg(kind.label)});
    }

private:
    /// The warehouse would refuse the copy. A plain database that stands in for it runs it all the same.
    void object(const Field& field, const QString& message) {
        copy_.sinkProblems.push_back(isPlainDatabase_ ? sink_.warning(field, message) : sink_.error(field, message));
    }

    void warnOfNoWarehouse(const ConnectionKind& kind) {
        const QString reason = Tr::tr("%1 has no effect, because %2 is no warehouse. The rows go straight to it.");
        if (settings_.boolean(kEnableStaging))
            copy_.settingsProblems.push_back(
                settings_.warning(kEnableStaging, reason.arg(labelOf(kEnableStaging), kind.label)));
        for (const Field* field : {&kAllowCopyCommand, &kAllowPolyBase})
            if (sink_.boolean(*field))
                copy_.sinkProblems.push_back(sink_.warning(*field, reason.arg(labelOf(*field), kind.label)));
    }

    void planStaging(const Resolver& resolver) {
        Problems& problems = copy_.settingsProblems;
        StagingPlan& staging = plan_.staging.emplace(StagingPlan{.compresses = settings_.boolean(kStagingCompression)});
        const Settings stated = settings_.below("/stagingSettings");
        if (connectionUseOf(stated).keys.value(0).isEmpty() || !plan_.isEmbedded)
            return;
        staging.store = resolver.connectionOf(stated, problems);
        if (staging.store && !staging.store->connector->kind().isFileStore)
            problems.push_back(
                settings_.error(kStagingConnection, Tr::tr("Staging needs a connection to a folder, not a database.")));
        else if (staging.store && styleOf(*staging.store).isReadOnly)
            problems.push_back(settings_.error(kStagingConnection, readOnlyMessage(*staging.store)));
        const Problems ofPath = checkStorePath(settings_, kStagingPath);
        append(problems, ofPath);
        staging.folder = ofPath.empty() ? storePath(settings_.text(kStagingPath)) : QString();
    }

    /// An expression may yet turn staging on.
    bool mayBeDirect() const { return copy_.source && !plan_.staging && !isExpression(settings_.raw(kEnableStaging)); }

    void planCopyCommand() {
        plan_.method = LoadMethod::CopyCommand;
        if (mayBeDirect())
            checkDirectCopy(sourceFilesOf(*copy_.source));
        for (const Settings& entry : sink_.records(kCopyDefaults))
            plan_.defaults.push_back({entry.text(kDefaultColumn), entry.text(kDefaultValue)});
        for (const Settings& option : sink_.records(kCopyOptions))
            addOption(option.key().toUpper(), textAt(option.json(), {}).trimmed());
    }

    void checkDirectCopy(const SourceFiles& files) {
        const bool isSynapse = warehouseFlavourOf(declaredTypeOf(copy_.sink->connection)) == TsqlFlavour::Synapse;
        const QStringList unmet = unmetByCopyCommand(files, isSynapse);
        if (!unmet.isEmpty())
            object(kAllowCopyCommand,
                   Tr::tr("The COPY command cannot read this source. %1 Turn on Enable staging in Settings instead.")
                       .arg(unmet.join(' ')));
        else if (files.isText() && !files.rowDelimiter)
            copy_.sinkProblems.push_back(sink_.warning(
                kAllowCopyCommand, Tr::tr("With the default Row delimiter, Data Factory's COPY command reads only "
                                          "files whose lines end in \\r\\n. Penstock reads any.")));
    }

    void addOption(const QString& name, const QString& value) {
        static const QRegularExpression plain(R"(\A\w+=(\w+|'[^']*')\z)");
        bool isCount = false;
        const qulonglong count = value.toULongLong(&isCount);
        if (!(name + '=' + value).contains(plain) || (name == "MAXERRORS" && !isCount)) {
            if (!value.startsWith('@'))
                object(kCopyOptions,
                       Tr::tr("The option %1 must be a whole number, a word or text in single quotes.").arg(name));
        } else if (name == "MAXERRORS") {
            plan_.rejects = RejectLimit{static_cast<double>(count), std::nullopt, name};
            copy_.skipsIncompatibleRows = count > 0;
        } else {
            plan_.options.push_back({name, value});
            copy_.sinkProblems.push_back(sink_.warning(
                kCopyOptions, Tr::tr("The option %1 has no effect here. The dataset and the mapping say how values "
                                     "are read.")
                                  .arg(name)));
        }
    }

    void planPolyBase() {
        if (mayBeDirect()) {
            const SqlDialect& dialect = sqlConnectorOf(copy_.sink->connection)->dialect();
            const QStringList unmet =
                unmetByPolyBase(sourceFilesOf(*copy_.source), !readSqlSink(*copy_.sink, dialect).sliceColumn.isEmpty(),
                                !copy_.rules.mappings.empty());
            if (!unmet.isEmpty()) {
                copy_.sinkProblems.push_back(
                    sink_.warning(kAllowPolyBase,
                                  Tr::tr("PolyBase cannot read this source, so the copy falls back to bulk insert. %1")
                                      .arg(unmet.join(' '))));
                return;
            }
        }
        plan_.method = LoadMethod::PolyBase;
        for (const ColumnMapping& mapping : copy_.rules.mappings)
            if (const QString warning = maxColumnWarning(mapping.sink.name, mapping.sink.physicalType);
                !warning.isEmpty())
                copy_.sinkProblems.push_back(sink_.warning(kAllowPolyBase, warning));
        // Data Factory stages as text, whatever the source.
        plan_.usesTypeDefaults = sink_.boolean(kUseTypeDefault) &&
                                 (plan_.staging || (copy_.source && copy_.source->kind->type == "DelimitedText"));
        planRejects();
    }

    void planRejects() {
        const bool isPercentage = sink_.text(kRejectType) == "percentage";
        const double value = sink_.number(kRejectValue).value_or(0);
        if (isPercentage ? value > 100 : value != std::floor(value))
            object(kRejectValue, Tr::tr("Reject value must be a whole number of rows, or a percentage up to 100."));
        if (isPercentage && !sink_.has(kRejectSample))
            return object(kRejectSample, Tr::tr("Reject sample value is required for a percentage."));
        if (copy_.skipsIncompatibleRows && value == 0 && isPlainDatabase_)
            return;
        if (copy_.skipsIncompatibleRows && value == 0 && !isExpression(sink_.raw(kRejectValue)))
            copy_.sinkProblems.push_back(sink_.warning(
                kRejectValue, Tr::tr("PolyBase skips rows only as far as Reject value allows, and that is 0.")));
        plan_.rejects =
            RejectLimit{value, isPercentage ? sink_.integer(kRejectSample) : std::nullopt, labelOf(kRejectValue)};
        copy_.skipsIncompatibleRows = value > 0;
    }

    CopyDefinition& copy_;
    LoadPlan& plan_;
    const Settings& settings_;
    const Settings& sink_;
    bool isPlainDatabase_ = false;
};

} // namespace

void planLoad(CopyDefinition& copy, const Resolver& resolver, const Settings& settings) {
    if (copy.sink)
        LoadPlanner(copy, settings).plan(resolver);
}

} // namespace penstock
