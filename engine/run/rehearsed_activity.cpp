#include "engine/run/rehearsed_activity.h"

#include "engine/activity_types/policy.h"
#include "engine/copy/copy_definition.h"
#include "engine/databases/settings/sink_settings.h"
#include "engine/databases/settings/source_settings.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/writing_statement.h"
#include "engine/rehearsal/activity_forecaster.h"
#include "engine/rehearsal/ask_database.h"
#include "engine/rehearsal/imagined_query.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/run/frame.h"
#include "engine/run/pipeline_run.h"
#include "engine/services/common/service_connector.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_selection.h"
#include "engine/stores/file_store.h"
#include "engine/stores/web/http_connector.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// They reach data only through the stores and tables that a rehearsal guards.
const QStringList kReadingTypes{"Copy", "Lookup", "GetMetadata", "Validation", "Delete"};
const QStringList kFlowTypes{"ForEach",        "IfCondition",     "Switch",         "Until", "Filter", "SetVariable",
                             "AppendVariable", "ExecutePipeline", "InvokePipeline", "Wait",  "Fail"};

QString dependenceOn(const QStringList& doubts) {
    return Tr::tr("It depends on the result of %1, which a run may give differently.").arg(doubts.join(", "));
}

class UnrehearsedAttempt : public Attempt {
public:
    explicit UnrehearsedAttempt(const QStringList& doubts)
        : forecast_{.isUnknown = true, .caveats = {dependenceOn(doubts)}} {}

    void run() override {}
    void report(ActivityRun& run) const override { run.forecast = forecast_; }
    Json output(const ActivityRun&) const override { return Json::object(); }

private:
    Forecast forecast_;
};

QString riskyRequestOf(const Endpoint& source, std::stop_token stop) {
    if (const ServiceConnector* service = serviceOf(source.connection))
        return service->riskOfReading(source);
    return readsByPosting(source)
               ? "POST " +
                     storeOf(source, CopyContext(std::move(stop)))->fullPath(fileLocationOf(source.dataset).path())
               : QString();
}

bool namesView(const Connection& database, const QString& sql, std::stop_token stop) {
    CopyContext context(std::move(stop));
    return !sqlConnectorOf(database)->isYetToBeCreated(database) &&
           std::ranges::any_of(askDatabase(database, context, std::mem_fn(&SqlSession::objects)),
                               [&](const DatabaseObject& object) {
                                   return object.kind == DatabaseObject::Kind::View && mentions(sql, object.name);
                               });
}

/// The earlier activities that would have changed what it reads.
QStringList changersOf(const Endpoint& source, const Rehearsal& rehearsal, std::stop_token stop) {
    if (const ServiceConnector* service = serviceOf(source.connection))
        return rehearsal.changersOf(service->placeOf(source));
    const SqlConnector* database = sqlConnectorOf(source.connection);
    if (!database) {
        const QString path = namesOneFile(source) ? fileLocationOf(source.dataset).path() : selectionRootOf(source);
        return rehearsal.changersOf(storeOf(source, CopyContext(std::move(stop)))->realPath(path));
    }
    const SqlSourceSettings settings = readSqlSource(source, database->dialect());
    const QString table = settings.query.isEmpty() ? settings.table.name : QString();
    if (QStringList all = rehearsal.changersIn(source.connection);
        !all.isEmpty() && namesView(source.connection, settings.query + table, std::move(stop)))
        return all;
    QStringList activities = rehearsal.scriptsTouching(source.connection, table);
    if (!withImaginedTables(source, rehearsal))
        for (const auto& [name, imagined] : rehearsal.tablesNamedIn(source.connection, settings.query + table))
            activities << imagined.activity;
    activities.removeDuplicates();
    return activities;
}

class RehearsedAttempt : public Attempt {
public:
    RehearsedAttempt(const ActivityType& type, ActivityCall call, Rehearsal& rehearsal)
        : call_(std::move(call)),
          runId_(call_.frame->pipeline().id()),
          rehearsal_(rehearsal),
          hidesInput_(readPolicy(call_.activity).secureInput) {
        call_.forecaster = std::make_shared<ActivityForecaster>(rehearsal, call_.activity.name);
        if (const QStringList doubts = rehearsal.doubtsIn(runId_, evaluatedPartOf(call_.declared)); !doubts.isEmpty())
            doubt(dependenceOn(doubts));
        if (readsData() ? mayRead() : kFlowTypes.contains(call_.activity.type, Qt::CaseInsensitive))
            inner_ = type.prepare(call_);
        else
            showInstead();
    }

    void run() override {
        if (!inner_)
            return;
        ActivityRun own;
        inner_->report(own);
        if (!own.childRunId.isEmpty())
            rehearsal_.passDoubts(runId_, jsonAt(call_.declared.settings.json(), "/typeProperties/parameters"),
                                  own.childRunId);
        try {
            inner_->run();
        } catch (const EngineError& error) {
            if (!isExcused(error.failure))
                throw;
            call_.forecaster->change([](Forecast& forecast) { forecast.isUnknown = true; });
            doubt(Tr::tr("It cannot be rehearsed without the effects of earlier activities.") +
                  (hidesInput_ || call_.hidesValues ? QString() : ' ' + error.failure.cause));
        }
        if (rehearsal_.hasDoubtsOf(own.childRunId))
            rehearsal_.doubt(runId_, call_.activity);
        if (isInDoubt_ && readsData())
            noteUnknownOutput();
        else if (isInDoubt_ && own.childRunId.isEmpty())
            rehearsal_.noteUnknownEffects(call_.declared);
    }

    void report(ActivityRun& run) const override {
        run.forecast = call_.forecaster->forecast();
        if (hidesInput_)
            run.forecast->notExecuted.fill(Tr::tr("Turn off Secure input to see it."));
        if (inner_ && !run.forecast->isUnknown)
            inner_->report(run);
    }

    Json output(const ActivityRun& run) const override {
        return inner_ && !run.forecast->isUnknown ? inner_->output(run) : Json::object();
    }

private:
    bool readsData() const { return kReadingTypes.contains(call_.activity.type, Qt::CaseInsensitive); }

    void doubt(const QString& caveat) {
        isInDoubt_ = true;
        call_.forecaster->addCaveat(caveat);
        rehearsal_.doubt(runId_, call_.declared);
    }

    bool mayRead() {
        std::optional<Endpoint> source;
        Problems checkedBefore;
        if (call_.activity.is("Copy") || call_.activity.is("Lookup")) {
            const CopyDefinition copy = readCopy(call_.resolver, call_.settings());
            source = copy.source;
            sink_ = call_.activity.is("Copy") ? copy.sink : std::nullopt;
        } else {
            source = call_.resolver.datasetOf(call_.settings(), checkedBefore);
        }
        if (const QString request = riskyRequestOf(source.value(), call_.stop); !request.isEmpty()) {
            call_.forecaster->show(request);
            noteUnknownOutput();
            return false;
        }
        if (const QString statement = writingStatementOf(*source); !statement.isEmpty()) {
            call_.forecaster->show(statement);
            rehearsal_.noteScript(source->connection,
                                  readSqlSource(*source, sqlConnectorOf(source->connection)->dialect()).query,
                                  call_.activity.name);
            noteUnknownOutput();
            return false;
        }
        if (const QStringList changers = changersOf(*source, rehearsal_, call_.stop); !changers.isEmpty())
            doubt(Tr::tr("It reads the data as it is now. In a run, %1 would have changed it first.")
                      .arg(changers.join(", ")));
        if (const QStringList unknown = rehearsal_.unknownEffects(); !unknown.isEmpty())
            doubt(Tr::tr("In a run, %1 may change data first that the rehearsal cannot name.").arg(unknown.join(", ")));
        return true;
    }

    /// So that what reads the destination next knows.
    void noteUnknownOutput() const {
        if (!sink_)
            return;
        if (const SqlConnector* database = sqlConnectorOf(sink_->connection))
            rehearsal_.noteScript(sink_->connection,
                                  "INSERT INTO " + readSqlSink(*sink_, database->dialect()).table.name,
                                  call_.activity.name);
        else if (const ServiceConnector* service = serviceOf(sink_->connection))
            rehearsal_.noteFile(service->placeOf(*sink_), call_.activity.name);
        else
            rehearsal_.noteFile(
                storeOf(*sink_, CopyContext(call_.stop))->realPath(fileLocationOf(sink_->dataset).path()),
                call_.activity.name);
    }

    bool isExcused(const Failure& failure) const {
        // A row that is refused is a finding.
        if (!readsData() || failure.position)
            return false;
        const SqlConnector* database = sink_ ? sqlConnectorOf(sink_->connection) : nullptr;
        bool lacksTable = false;
        if (database && (failure.code == kSqlTableNotFound || failure.code.contains("ColumnNotFound"))) {
            const TableName table = readSqlSink(*sink_, database->dialect()).table;
            lacksTable = !rehearsal_.imagined(sink_->connection, table).value_or(ImaginedTable()).createdWith.empty() ||
                         !rehearsal_.scriptsTouching(sink_->connection, table.name).isEmpty();
        }

        return isInDoubt_ || lacksTable;
    }

    void showInstead() {
        const Json& settings = jsonAt(call_.settings().json(), "/typeProperties");
        QStringList scripts;
        for (const Json& block : jsonAt(settings, "/scripts"))
            scripts << textAt(block, "/text");
        for (const QString& script : std::as_const(scripts))
            call_.forecaster->show(script);
        if (settings.contains("storedProcedureName")) {
            const Json& parameters = jsonAt(settings, "/storedProcedureParameters");
            call_.forecaster->show(textAt(settings, "/storedProcedureName") +
                                   (parameters.empty() ? QString() : ' ' + jsonText(parameters)));
            scripts << QString();
        }
        if (settings.contains("url"))
            call_.forecaster->show(textAt(settings, "/method") + ' ' + textAt(settings, "/url"));
        if (settings.contains("functionName"))
            call_.forecaster->show(textAt(settings, "/method") + ' ' + textAt(settings, "/functionName"));
        if (settings.contains("command"))
            call_.forecaster->show(textAt(settings, "/command"));
        Problems checkedBefore;
        for (const QString& script : std::as_const(scripts))
            rehearsal_.noteScript(call_.resolver.connectionOf(call_.settings(), checkedBefore).value(), script,
                                  call_.activity.name);
        call_.forecaster->change([](Forecast& forecast) { forecast.isUnknown = true; });
        rehearsal_.doubt(runId_, call_.declared);
    }

    ActivityCall call_;
    QString runId_;
    Rehearsal& rehearsal_;
    bool hidesInput_;
    bool isInDoubt_ = false;
    std::optional<Endpoint> sink_;
    /// Null if it is not executed.
    std::unique_ptr<Attempt> inner_;
};

} // namespace

std::unique_ptr<Attempt> rehearse(const ActivityType& type, ActivityCall call, Rehearsal& rehearsal) {
    return std::make_unique<RehearsedAttempt>(type, std::move(call), rehearsal);
}

std::unique_ptr<Attempt> unrehearsed(const QStringList& doubts) {
    return std::make_unique<UnrehearsedAttempt>(doubts);
}

} // namespace penstock
