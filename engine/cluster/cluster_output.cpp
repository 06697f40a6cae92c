#include "engine/cluster/cluster_output.h"

#include "engine/stores/file_properties.h"
#include "engine/stores/file_sink.h"
#include "engine/stores/file_source.h"
#include "engine/stores/publishing_turn.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// As if each task's rows filled one file of a series.
Endpoint withNumberedFiles(Endpoint sink) {
    if (sink.activity.isSet(kMaxRowsPerFile))
        return sink;
    Json settings = sink.activity.json();
    settings[Json::json_pointer(kMaxRowsPerFile.key)] = kMaxRowsPerFile.maximum;
    settings[Json::json_pointer(kFileNamePrefix.key)] = nullptr;
    sink.activity = sink.activity.withJson(std::move(settings));
    return sink;
}

PartInfo partInfoOf(const SelectedFile& file) {
    return {.item = file.facts.path, .relativePath = file.relativePath};
}

} // namespace

ClusterOutput::ClusterOutput(const Endpoint& sink, const ClusterPlan& plan, CopyContext& context)
    : sink_(sink), plan_(plan), context_(context), store_(storeOf(sink, context)) {
    const RemoteAccess access =
        remoteConnectorOf(sink.connection)->reach(sink.connection, {sink.dataset, sink.activity, context.stop()});
    staged_ = stageRemotely(access.remote, access.partBytes);
}

QString ClusterOutput::item() const {
    const QString path = destinationPath(sink_);
    return path.isEmpty() ? store_->fullPath(path) : path;
}

bool ClusterOutput::needsCount() const {
    return sink_.activity.isSet(kMaxRowsPerFile);
}

OutputNames ClusterOutput::namesFor(const Endpoint& sink) const {
    return outputNamesOf(sink, *formatOf(sink).encoder(sink, context_), plan_.source, context_);
}

std::vector<PartInfo> ClusterOutput::partsThatStartFiles(const ClusterTask& task,
                                                         const std::vector<SentFile>* counted) const {
    if (plan_.job.merges)
        return std::vector<PartInfo>(counted ? counted->size() : 1);
    std::vector<PartInfo> parts;
    for (const SelectedFile& file : task.files)
        parts.insert(parts.end(), counted ? std::ranges::count(*counted, file.facts.path, &SentFile::item) : 1,
                     partInfoOf(file));
    return parts;
}

void ClusterOutput::reserve(std::vector<ClusterTask>& tasks, const std::vector<std::vector<SentFile>>& counted) {
    const bool sharesOutput = tasks.size() > 1 && (plan_.job.merges || plan_.source.parts == 1);
    const Endpoint named = sharesOutput ? withNumberedFiles(sink_) : sink_;
    OutputNames names = namesFor(named);
    std::vector<ReservedFile*> files;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        ClusterTask& task = tasks[index];
        for (const PartInfo& part : partsThatStartFiles(task, counted.empty() ? nullptr : &counted[index]))
            task.outputs.push_back({.path = names.next(part)});
        for (ReservedFile& file : task.outputs)
            files.push_back(&file);
    }
    neighbours_ = names.unusedNumbers();
    if (sharesOutput && needsCount()) {
        renaming_ =
            Tr::tr("On Spark each task writes files of its own, so some hold fewer rows than Max rows per file.");
    } else if (sharesOutput) {
        neighbours_ << namesFor(sink_).next(partInfoOf(plan_.job.firstFile));
        renaming_ = Tr::tr("On Spark each task writes a file of its own. The rows are in %1 to %2, where a local run "
                           "would write %3.")
                        .arg(files.front()->path, files.back()->path, neighbours_.back());
    }
    begin(files);
}

void ClusterOutput::begin(const std::vector<ReservedFile*>& files) {
    FileProperties properties;
    addSinkMetadata(properties, sink_);
    std::atomic<std::size_t> next = 0;
    const auto beginSome = [&] {
        for (std::size_t index = next++; index < files.size(); index = next++) {
            context_.throwIfStopped();
            files[index]->token = staged_->reserve(files[index]->path, properties);
        }
    };
    std::vector<std::future<void>> threads(RemoteConnector::kUsualConnections);
    for (std::future<void>& thread : threads)
        thread = std::async(std::launch::async, beginSome);
    for (std::future<void>& thread : threads)
        thread.get();
}

void ClusterOutput::accept(const ClusterTask& task, const std::vector<SentFile>& sent) {
    if (sent.size() != task.outputs.size())
        throw EngineError({.code = kSourceChanged, .cause = Tr::tr("The source changed after its rows were counted.")});
    for (std::size_t index = 0; index < sent.size(); ++index) {
        const QString& path = task.outputs[index].path;
        staged_->accept(path, sent[index].firstPart, sent[index].parts);
        files_[path] = sent[index].size;
        context_.addBytesWritten(sent[index].size);
    }
}

void ClusterOutput::commit() {
    context_.throwIfStopped();
    turn_ = takePublishingTurn(sink_, *store_, context_);
    staged_->publishAll();
    turn_.reset();
    for (const auto& [path, size] : files_)
        context_.noteFile(FileEvent::WriteFinished, {path, size});
    if (!renaming_.isEmpty())
        context_.warn(renaming_);
    warnOfEarlierFiles(*store_, neighbours_, context_);
}

} // namespace penstock
