#include "engine/api/worker.h"

#include "engine/cluster/portable_copy.h"
#include "engine/cluster/task_source.h"
#include "engine/copy/pump/pump.h"
#include "engine/databases/sql_session.h"
#include "engine/state/secrets.h"
#include "engine/stores/file_sink.h"
#include "engine/stores/file_source.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/stores/remote/upload_stream.h"
#include "engine/support/streams.h"
#include "model/support/tr.h"

#include <QCoreApplication>

namespace penstock {
namespace {

/// Sends a task's files to the uploads that the driver has reserved, under part numbers that no other attempt uses.
/// It publishes nothing: the driver finishes each upload with the parts of one attempt, and the store drops the rest.
class TaskOutput : public StagedFiles {
public:
    TaskOutput(const Endpoint& sink, const ClusterJob& job, const ClusterTask& task, int attempt,
               std::vector<SentFile>& sent, const CopyContext& context)
        : access_(remoteConnectorOf(sink.connection)
                      ->reach(sink.connection, {sink.dataset, sink.activity, context.stop()})),
          task_(task),
          firstPart_(attempt * UploadStream::kPartsOfOneSender),
          sent_(sent),
          dropsNext_(!job.merges && borrowsColumns(job, task)) {}

    QString nextPath(const PartInfo& part) {
        if (dropsNext_)
            return part.item;
        sent_.push_back({.item = part.item, .firstPart = firstPart_});
        if (task_.kind == ClusterTask::Kind::Count)
            return part.item;
        if (sent_.size() > task_.outputs.size())
            throw EngineError({.code = kSourceChanged,
                               .cause = Tr::tr("The source changed after its rows were counted."),
                               .item = part.item});
        return task_.outputs[sent_.size() - 1].path;
    }

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path, const FileProperties&) override {
        if (std::exchange(dropsNext_, false) || task_.kind == ClusterTask::Kind::Count)
            return streamInto([](std::string_view) {}, [] {});
        const Upload upload{.path = path, .token = task_.outputs[streams_.size()].token, .firstPart = firstPart_};
        return streams_.emplace_back(
            std::make_shared<UploadStream>(access_.remote, nullptr, upload, access_.partBytes));
    }

    void discard(const QString&) override {}
    void publish(const QString&, bool) override { throw std::logic_error("only the driver publishes"); }

    void publishAll() override {
        for (std::size_t index = 0; index < streams_.size(); ++index) {
            sent_[index].size = unwrap(streams_[index]->Tell());
            sent_[index].parts = streams_[index]->upload().parts;
        }
    }

private:
    RemoteAccess access_;
    const ClusterTask& task_;
    int firstPart_;
    std::vector<SentFile>& sent_;
    /// The file that only lends its columns is another task's to write.
    bool dropsNext_;
    std::vector<std::shared_ptr<UploadStream>> streams_;
};

void copyTask(const CopyDefinition& copy, const ClusterJob& job, const ClusterTask& task, int attempt,
              TaskResult& result, CopyContext& context) {
    if (attempt < 0 || attempt >= UploadStream::kMostSenders)
        throw EngineError(
            {.code = "SparkJobFailed",
             .cause = Tr::tr("Spark has started a task more than %1 times.").arg(UploadStream::kMostSenders)});
    auto output = std::make_unique<TaskOutput>(*copy.sink, job, task, attempt, result.files, context);
    const auto nextPath = std::bind_front(&TaskOutput::nextPath, output.get());
    const std::unique_ptr<Source> source = openTaskSource(*copy.source, job, task, context);
    const std::unique_ptr<Sink> sink =
        openFileSink(*copy.sink, formatOf(*copy.sink), context, {std::move(output), nextPath});
    SessionLog noLog(copy, context);
    sink->begin(source->plan());
    result.losses = pumpRows(copy, *source, *sink, noLog, nullptr, context);
    const StageTimer timer(context, Stage::Write);
    sink->commit();
}

/// Everything else would fail again, wherever it ran.
bool mayPass(const Failure& failure) {
    return QStringList{"UserErrorFailedToConnect", "UserErrorFailedFileOperation", kSqlFailedToConnect,
                       kSqlConnectionLost, "UnexpectedError"}
        .contains(failure.code);
}

} // namespace

WorkerAnswer runClusterTask(const QString& jobText, const QString& taskText, const TaskAttempt& attempt) {
    const QString ownVersion = QCoreApplication::applicationVersion();
    if (const QString version = versionOfJob(jobText); !version.isEmpty() && version != ownVersion)
        return {WorkerAnswer::Kind::Refusal,
                Tr::tr("This is Penstock %1, and the copy comes from Penstock %2.").arg(ownVersion, version)};
    // What the parser says may quote a secret.
    const auto request = outcomeOf([&] { return std::pair(decodeJob(jobText), decodeTask(taskText)); });
    if (!request)
        return {WorkerAnswer::Kind::Refusal, Tr::tr("Standard input holds no task that this Penstock can read.")};
    const auto& [job, task] = *request;

    CopyContext context({});
    TaskResult result;
    const Outcome<void> outcome = outcomeOf([&] {
        const CopyDefinition copy = copyOf(job, attempt.threads);
        if (task.kind == ClusterTask::Kind::Scan)
            result.scan = scanTask(*copy.source, task, context);
        else
            copyTask(copy, job, task, attempt.number, result, context);
    });
    if (!outcome && mayPass(outcome.error()) && !attempt.isLast)
        return {WorkerAnswer::Kind::Fault, outcome.error().code};
    if (!outcome) {
        result.run.error = outcome.error();
        result.run.error->cause = withoutSecrets(outcome.error().cause);
    }
    result.run.copy = context.progress();
    result.run.skippedRows = context.firstSkippedRows();
    result.run.warnings = context.warnings();
    return {WorkerAnswer::Kind::Result, encodeMessage(result)};
}

} // namespace penstock
