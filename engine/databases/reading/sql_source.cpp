#include "engine/databases/reading/sql_source.h"

#include "engine/connectors/connection_limit.h"
#include "engine/connectors/memory_budget.h"
#include "engine/databases/file_turn.h"
#include "engine/databases/reading/partition_hooks.h"
#include "engine/databases/reading/partitioned_part.h"
#include "engine/databases/reading/shared_server.h"
#include "engine/databases/reading/sql_selection.h"
#include "engine/databases/sql_text.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

QString fileWrittenBy(const Endpoint* destination) {
    const SqlConnector* connector = destination ? sqlConnectorOf(destination->connection) : nullptr;
    return connector ? connector->databaseFile(destination->connection) : QString();
}

class SqlSource : public Source {
public:
    SqlSource(const SqlConnector& connector, const Endpoint& endpoint, const Endpoint* destination,
              CopyContext& context)
        : connector_(connector),
          connection_(endpoint.connection),
          context_(context),
          turn_(connector.databaseFile(endpoint.connection), fileWrittenBy(destination), context),
          selection_(connector, endpoint, context),
          isEmbedded_(!connector.databaseFile(endpoint.connection).isEmpty()) {
        whole_.sharesDatabase =
            isEmbedded_
                ? turn_.readsWhatItWrites()
                : destination && readerMustFinishFirst(endpoint, settings_, *selection_.dialect, *destination, context);
        if (endpoint.activity.boolean(kDisableMetrics))
            context.disableMetrics();
        const bool countsRows = destination && selection_.isTable() && !context.disablesMetrics();
        scope_ = {.isolation = settings_.isolation,
                  .isPartitioned = isPartitioned(destination != nullptr),
                  .mayWrite = selection_.mayWrite()};
        plan_ = selection_.plan();

        context.update([&](CopyProgress& progress) {
            progress.couldBePartitioned = selection_.isTable() && !isEmbedded_ && !whole_.sharesDatabase &&
                                          settings_.partitions.option == PartitionSettings::Option::None;
        });
        SqlSession& session = addSession(endpoint.connection);
        if (countsRows)
            plan_.work = session.estimateRows(settings_.table);
        const SlicePlan planned =
            scope_.isPartitioned ? selection_.slices(parallelQueriesOf(endpoint), session) : SlicePlan();
        for (const QString& warning : planned.warnings)
            context.warn(warning);
        if (planned.slices.empty())
            readWhole(session);
        else if (!destination)
            readFirstSlice(session, planned.slices.front());
        else
            readSlices(endpoint, planned.slices);
    }

    const SourcePlan& plan() const override { return plan_; }
    std::unique_ptr<Part> open(std::size_t) override { return std::move(part_); }

    std::vector<SourceUnit> units() const override {
        std::vector<SourceUnit> units;
        // The first slice is under way already, since it tells the columns.
        for (const PlannedSlice& slice : scope_.mayWrite ? std::vector<PlannedSlice>() : slices_)
            units.push_back({slice.label, units.empty() ? QString() : slice.query});
        return units;
    }

    std::optional<std::int64_t> countRows(std::size_t unit) override {
        SqlRead request = whole_;
        request.query = "SELECT count(*) AS n FROM (" + slices_[unit].query + "\n) counted";
        const std::unique_ptr<SqlSession> session = connector_.connect(connection_, context_);
        session->beginReading({});
        const std::unique_ptr<Part> part = readWithin(*session, request);
        const DataType type = part->select({{0}}).front().type;
        const Batch batch = part->read(part->nextSlice().value())->next().value();
        return cellText(*batch.rows->column(0), 0, type).value_or("0").toLongLong();
    }

    void published() override {
        if (scope_.mayWrite && !hasEndedReading_)
            for (const std::unique_ptr<SqlSession>& session : sessions_)
                session->endReading();
    }

private:
    bool isPartitioned(bool isCopy) const {
        if (settings_.partitions.option == PartitionSettings::Option::None)
            return false;
        // These change which rows are read, so no single query can take their place.
        if (hasPartitionHook(settings_.query) || !settings_.partitions.names.isEmpty())
            return true;
        if (whole_.sharesDatabase)
            context_.warn(Tr::tr("The copy reads where it writes, so one query reads all rows first."));
        return isCopy && !whole_.sharesDatabase;
    }

    SqlSession& addSession(const Connection& connection) {
        SqlSession& session = *sessions_.emplace_back(connector_.connect(connection, context_));
        const QString snapshot = session.beginReading(scope_);
        if (sessions_.size() == 1)
            scope_.snapshot = snapshot;
        return session;
    }

    void readWhole(SqlSession& session) {
        // Enough for the rows of a query to be converted on several threads.
        constexpr std::int64_t kSlicesIfUnknown = 4;
        part_ = readWithin(session, whole_);
        // That frees the reader's locks. What it has changed on a server must wait for the destination's commit.
        hasEndedReading_ = whole_.sharesDatabase && (isEmbedded_ || !scope_.mayWrite || !session.hasWritten());
        if (hasEndedReading_)
            session.endReading();
        plan_.estimatedSlices = plan_.work > 0 ? 1 + *plan_.work / kSqlSliceRows : kSlicesIfUnknown;
        plan_.ordered = hasOrderBy(settings_.query);
    }

    void readFirstSlice(SqlSession& session, const PlannedSlice& slice) {
        whole_.query = slice.query;
        readWhole(session);
    }

    void readSlices(const Endpoint& endpoint, const std::vector<PlannedSlice>& slices) {
        const int queries =
            static_cast<int>(std::min<std::int64_t>({withinConnectionLimit(endpoint, parallelQueriesOf(endpoint)),
                                                     std::ssize(slices), MemoryShare::kMostWorkers}));
        SqlSession& first = *sessions_.front();
        PartitionedRead read{
            .whole = whole_, .slices = slices, .keys = selection_.primaryKey(first), .sessions = {&first}};
        read.whole.sharesDatabase = false;
        while (std::ssize(read.sessions) < queries)
            read.sessions.push_back(&addSession(endpoint.connection));
        part_ = makePartitionedPart(std::move(read), context_);
        plan_.estimatedSlices = std::ssize(slices);
        plan_.parallelQueries = queries;
        slices_ = slices;
        plan_.ordered = slices.size() == 1 && hasOrderBy(settings_.query);
    }

    const SqlConnector& connector_;
    Connection connection_;
    CopyContext& context_;
    FileTurn turn_;
    SqlSelection selection_;
    const SqlSourceSettings& settings_ = selection_.settings;
    SqlRead& whole_ = selection_.whole;
    bool isEmbedded_;
    bool hasEndedReading_ = false;
    ReadScope scope_;
    std::vector<std::unique_ptr<SqlSession>> sessions_;
    std::vector<PlannedSlice> slices_;
    std::unique_ptr<Part> part_;
    SourcePlan plan_;
};

} // namespace

std::unique_ptr<Source> openSqlSource(const SqlConnector& connector, const Endpoint& endpoint,
                                      const Endpoint* destination, CopyContext& context) {
    return std::make_unique<SqlSource>(connector, endpoint, destination, context);
}

SlicePlan planSqlSlices(const SqlConnector& connector, const Endpoint& endpoint, CopyContext& context) {
    const FileTurn turn(connector.databaseFile(endpoint.connection), {}, context);
    const SqlSelection selection(connector, endpoint, context);
    const std::unique_ptr<SqlSession> session = connector.connect(endpoint.connection, context);
    session->beginReading({.isolation = selection.settings.isolation});
    return selection.slices(parallelQueriesOf(endpoint), *session);
}

} // namespace penstock
