#include "engine/cluster/task_source.h"

#include "engine/cluster/narrowed_part.h"
#include "engine/databases/reading/partitioned_part.h"
#include "engine/databases/reading/sql_selection.h"
#include "engine/stores/file_source.h"
#include "engine/stores/file_store.h"
#include "engine/support/source_changed.h"

namespace penstock {
namespace {

class SomeSlices : public NarrowedPart {
public:
    SomeSlices(std::unique_ptr<Part> whole, std::int64_t first, std::int64_t count)
        : NarrowedPart(std::move(whole)), toPass_(first), toRead_(count) {}

    std::optional<Slice> nextSlice() override {
        for (; toPass_ > 0; --toPass_)
            whole().nextSlice();
        if (toRead_ == 0)
            return std::nullopt;
        --toRead_;
        return whole().nextSlice();
    }

private:
    std::int64_t toPass_;
    std::int64_t toRead_;
};

/// A reader notices a change only when it comes to the end of the file.
void requireSameFile(const FileStore& store, const FileFacts& file) {
    const std::optional<FolderEntry> now = store.find(file.path);
    if (!now || !file.describes(now->size, now->modified))
        throw sourceChanged(file.path);
}

class TaskFiles : public Source {
public:
    TaskFiles(const Endpoint& endpoint, const ClusterJob& job, const ClusterTask& task, CopyContext& context)
        : endpoint_(endpoint),
          task_(task),
          context_(context),
          store_(storeOf(endpoint, context)),
          borrowsColumns_(borrowsColumns(job, task)),
          files_(task.files) {
        if (borrowsColumns_)
            files_.insert(files_.begin(), job.firstFile);
        plan_ = {.parts = files_.size(), .isFiles = !job.merges, .format = endpoint.kind->type};
        for (const SelectedFile& file : task.files)
            plan_.estimatedSlices += formatOf(endpoint).estimateSlices(file.facts.size);
    }

    const SourcePlan& plan() const override { return plan_; }

    std::unique_ptr<Part> open(std::size_t index) override {
        const bool isBorrowed = borrowsColumns_ && index == 0;
        const SourceFile file = openSelectedFile(store_, files_[index], packingOf(endpoint_));
        const std::int64_t bytesBefore = context_.progress().bytesRead;
        std::unique_ptr<Part> part = formatOf(endpoint_).open(endpoint_, file, context_);
        if (!isBorrowed && !isCut())
            return part;
        // Nothing else is being read yet, so this takes back only what opening has counted.
        if (isBorrowed || isText() || !task_.startsFiles)
            context_.addBytesRead(bytesBefore - context_.progress().bytesRead);
        if (isBorrowed)
            return std::make_unique<SomeSlices>(std::move(part), 0, 0);
        if (!isText())
            return std::make_unique<SomeSlices>(std::move(part), task_.firstSlice, task_.slices);
        context_.addBytesRead(task_.startsFiles ? task_.text.begin : 0);
        return partInRange(std::move(part), file, dialectOf(endpoint_), task_.text, context_);
    }

    void finished(std::size_t index) override {
        if (isCut() && index + 1 == files_.size())
            requireSameFile(*store_, files_[index].facts);
    }

private:
    bool isText() const { return task_.text.end > 0; }
    bool isCut() const { return isText() || task_.slices > 0; }

    const Endpoint& endpoint_;
    const ClusterTask& task_;
    CopyContext& context_;
    std::shared_ptr<FileStore> store_;
    bool borrowsColumns_;
    std::vector<SelectedFile> files_;
    SourcePlan plan_;
};

class TaskQuery : public Source {
public:
    TaskQuery(const Endpoint& endpoint, const ClusterJob& job, const ClusterTask& task, CopyContext& context) {
        const SqlConnector& connector = *sqlConnectorOf(endpoint.connection);
        const SqlSelection selection(connector, endpoint, context);
        session_ = connector.connect(endpoint.connection, context);
        session_->beginReading(
            {.isolation = selection.settings.isolation, .isPartitioned = true, .snapshot = job.snapshot});
        part_ = makePartitionedPart(
            {.whole = selection.whole, .slices = {task.query}, .keys = job.keys, .sessions = {session_.get()}},
            context);
    }

    const SourcePlan& plan() const override { return plan_; }
    std::unique_ptr<Part> open(std::size_t) override { return std::move(part_); }

private:
    std::unique_ptr<SqlSession> session_;
    std::unique_ptr<Part> part_;
    SourcePlan plan_{.parts = 1, .estimatedSlices = 1, .ordered = false, .parallelQueries = 1};
};

} // namespace

std::unique_ptr<Source> openTaskSource(const Endpoint& endpoint, const ClusterJob& job, const ClusterTask& task,
                                       CopyContext& context) {
    if (task.files.empty())
        return std::make_unique<TaskQuery>(endpoint, job, task, context);
    return std::make_unique<TaskFiles>(endpoint, job, task, context);
}

bool borrowsColumns(const ClusterJob& job, const ClusterTask& task) {
    const auto isFirst = [&](const SelectedFile& file) { return file.facts.path == job.firstFile.facts.path; };
    return !task.files.empty() && std::ranges::none_of(task.files, isFirst);
}

StretchScan scanTask(const Endpoint& endpoint, const ClusterTask& task, CopyContext& context) {
    return scanStretch(openSelectedFile(storeOf(endpoint, context), task.files.at(0), {}), dialectOf(endpoint),
                       task.text);
}

} // namespace penstock
