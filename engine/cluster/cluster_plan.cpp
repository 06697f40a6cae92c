#include "engine/cluster/cluster_plan.h"

#include "engine/cluster/portable_copy.h"
#include "engine/connectors/connection_limit.h"
#include "engine/databases/reading/sql_selection.h"
#include "engine/stores/file_source.h"
#include "engine/stores/file_store.h"
#include "engine/stores/output_names.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

#include <QLocale>

#include <ranges>

namespace penstock {
namespace {

/// Of one file or table, whatever the size of a task.
constexpr std::int64_t kMostCuts = 10'000;
/// Each file costs a few requests, however small it is.
constexpr std::size_t kMostFilesInTask = 200;
constexpr int kNoLimit = std::numeric_limits<int>::max();

class FilePlanner {
public:
    FilePlanner(const CopyDefinition& copy, const SparkSettings& spark, ClusterPlan& plan, CopyContext& context)
        : copy_(copy),
          source_(*copy.source),
          spark_(spark),
          plan_(plan),
          context_(context),
          store_(storeOf(source_, context)) {}

    /// Why it cannot be planned, or nothing.
    QString plan() {
        const std::vector<SelectedFile> files = selectFilesOfRows(source_, *store_, context_);
        plan_.source = {.parts = files.size(), .work = 0, .isFiles = true, .format = source_.kind->type};
        for (const SelectedFile& file : files)
            *plan_.source.work += file.facts.size;
        if (*plan_.source.work < spark_.leastBytes)
            return Tr::tr("Its files hold %1, and the environment sends %2 or more.")
                .arg(sizeText(*plan_.source.work), sizeText(spark_.leastBytes));
        const auto first = std::ranges::find_if(
            files, [&](const SelectedFile& file) { return !partOf(opened(file))->info().columns.empty(); });
        if (first == files.end())
            return Tr::tr("Its source holds no rows.");
        plan_.job.firstFile = *first;
        plan_.job.merges = OutputNames(*copy_.sink, plan_.source, {}, context_).merges();
        // Several files that each have an output of their own stay whole, and so keep their names.
        const bool mayCut = (plan_.job.merges || files.size() == 1) && isObjectStore(source_, context_.stop());
        for (const SelectedFile& file : files)
            if (!mayCut || file.facts.size <= spark_.taskBytes || !addCuts(file))
                addWhole(file);
        return {};
    }

private:
    static QString sizeText(std::int64_t bytes) {
        return QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
    }

    SourceFile opened(const SelectedFile& file) const { return openSelectedFile(store_, file, packingOf(source_)); }

    std::unique_ptr<Part> partOf(const SourceFile& file) const {
        context_.throwIfStopped();
        return formatOf(source_).open(source_, file, context_);
    }

    void addWhole(const SelectedFile& file) {
        if (!takesMoreFiles_ || plan_.tasks.back().files.size() == kMostFilesInTask ||
            plan_.tasks.back().work + file.facts.size > spark_.taskBytes)
            plan_.tasks.emplace_back();
        plan_.tasks.back().files.push_back(file);
        plan_.tasks.back().work += file.facts.size;
        takesMoreFiles_ = true;
    }

    bool addCuts(const SelectedFile& file) {
        const std::int64_t bytes = std::max(spark_.taskBytes, file.facts.size / kMostCuts);
        std::vector<ClusterTask> cuts;
        if (source_.kind->type == "DelimitedText")
            cuts = scansOf(file, bytes);
        else if (source_.kind->type == "Parquet")
            cuts = rowGroupsOf(file, bytes);
        if (cuts.size() < 2)
            return false;
        plan_.tasks.append_range(cuts);
        takesMoreFiles_ = false;
        return true;
    }

    std::vector<ClusterTask> scansOf(const SelectedFile& file, std::int64_t bytes) const {
        const SourceFile content = opened(file);
        const auto scanOf = [&](const TextRange& stretch) {
            return ClusterTask{.kind = ClusterTask::Kind::Scan, .files = {file}, .text = stretch};
        };
        return stretchesOf(content, *partOf(content), dialectOf(source_), bytes) | std::views::transform(scanOf) |
               std::ranges::to<std::vector>();
    }

    std::vector<ClusterTask> rowGroupsOf(const SelectedFile& file, std::int64_t bytes) const {
        const std::unique_ptr<Part> part = partOf(opened(file));
        part->select({});
        std::int64_t groups = 0;
        while (part->nextSlice())
            ++groups;
        const std::int64_t count = std::min(groups, (file.facts.size + bytes - 1) / bytes);
        std::vector<ClusterTask> tasks;
        tasks.reserve(count);
        for (std::int64_t index = 0; index < count; ++index) {
            const std::int64_t first = groups * index / count;
            tasks.push_back({.files = {file},
                             .firstSlice = first,
                             .slices = groups * (index + 1) / count - first,
                             .startsFiles = index == 0,
                             .work = file.facts.size / count});
        }
        return tasks;
    }

    const CopyDefinition& copy_;
    const Endpoint& source_;
    const SparkSettings& spark_;
    ClusterPlan& plan_;
    CopyContext& context_;
    std::shared_ptr<FileStore> store_;
    bool takesMoreFiles_ = false;
};

/// Why it cannot be planned, or nothing.
QString planQueries(const Endpoint& source, const SparkSettings& spark, ClusterPlan& plan, CopyContext& context) {
    const SqlConnector& connector = *sqlConnectorOf(source.connection);
    const SqlSelection selection(connector, source, context);
    const SqlSourceSettings& settings = selection.settings;
    if (settings.partitions.option == PartitionSettings::Option::None)
        return Tr::tr("Its source has no Partition option, so one query reads all rows.");
    if (selection.mayWrite())
        return Tr::tr("Its source may change the database, and Spark may run a task twice.");

    plan.session = connector.connect(source.connection, context);
    SqlSession& session = *plan.session;
    plan.job.snapshot = session.beginReading({.isolation = settings.isolation, .isPartitioned = true});
    plan.source = selection.plan();
    const std::optional<std::int64_t> rows = selection.isTable() && !source.activity.boolean(kDisableMetrics)
                                                 ? session.estimateRows(settings.table)
                                                 : std::nullopt;
    if (rows && *rows < spark.leastRows)
        return Tr::tr("Its table has about %1 rows, and the environment sends %2 or more.")
            .arg(*rows)
            .arg(spark.leastRows);

    const int queries = parallelQueriesOf(source);
    SlicePlan slices = selection.slices(queries, session);
    // Without an index, each further range would be one more scan of the table.
    if (const std::int64_t finer = std::min(rows.value_or(0) / spark.taskRows, kMostCuts);
        finer > queries && session.indexedColumns(settings.table).contains(slices.column))
        slices = selection.slices(static_cast<int>(finer), session);
    for (const QString& warning : slices.warnings)
        context.warn(warning);
    for (const PlannedSlice& slice : slices.slices)
        plan.tasks.push_back({.query = slice});
    plan.job.keys = selection.primaryKey(session);
    return {};
}

std::optional<int> parallelLimitOf(const CopyDefinition& copy) {
    const bool isSql = sqlConnectorOf(copy.source->connection) != nullptr;
    const int asked = isSql ? parallelQueriesOf(*copy.source) : copy.source->copy.parallelCopies.value_or(kNoLimit);
    // The driver keeps a connection to a database.
    const int connections = withinConnectionLimit(*copy.source, kNoLimit) - (isSql ? 1 : 0);
    const int limit = withinConnectionLimit(*copy.sink, std::min(asked, connections));
    return limit == kNoLimit ? std::nullopt : std::optional(limit);
}

} // namespace

std::expected<ClusterPlan, QString> planForCluster(const CopyDefinition& copy, const Settings& activity,
                                                   const SparkSettings& spark, CopyContext& context) {
    ClusterPlan plan{.job = jobOf(copy, activity, spark.sendsSecrets, context.stop()),
                     .parallelLimit = parallelLimitOf(copy)};
    if (plan.parallelLimit.value_or(kNoLimit) < 2)
        return std::unexpected(Tr::tr("Its parallelism or its limit on connections allows only one task at a time."));
    const QString obstacle = sqlConnectorOf(copy.source->connection) ? planQueries(*copy.source, spark, plan, context)
                                                                     : FilePlanner(copy, spark, plan, context).plan();
    if (!obstacle.isEmpty())
        return std::unexpected(obstacle);
    if (plan.tasks.size() < 2)
        return std::unexpected(Tr::tr("Its source makes only one task."));
    return plan;
}

void applyScans(std::vector<ClusterTask>& tasks, std::span<const StretchScan> scans) {
    const auto scanOneFile = [](const ClusterTask& one, const ClusterTask& next) {
        return one.kind == ClusterTask::Kind::Scan && next.kind == one.kind && next.text.firstLine == 0;
    };
    std::vector<ClusterTask> copies;
    for (const auto stretches : tasks | std::views::chunk_by(scanOneFile)) {
        const ClusterTask& first = stretches.front();
        if (first.kind != ClusterTask::Kind::Scan) {
            copies.push_back(first);
            continue;
        }
        const TextRange rows{first.text.begin, stretches.back().text.end, first.text.firstLine};
        const std::vector<TextRange> ranges = chainScans(rows, scans.first(stretches.size()));
        scans = scans.subspan(stretches.size());
        if (ranges.empty())
            copies.push_back({.files = first.files, .work = rows.end});
        for (const TextRange& range : ranges)
            copies.push_back({.files = first.files,
                              .text = range,
                              .startsFiles = range.begin == rows.begin,
                              .work = range.end - range.begin});
    }
    tasks = std::move(copies);
}

} // namespace penstock
