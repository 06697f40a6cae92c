#pragma once

#include "engine/cluster/cluster_plan.h"
#include "engine/platform/process_lock.h"
#include "engine/stores/output_names.h"
#include "engine/stores/remote/remote_staging.h"

namespace penstock {

/// The files of a copy that tasks write. The driver begins each upload, so its journal knows them all whatever becomes
/// of a worker. Destroying it without `commit` abandons them, after which no attempt can add to one.
class ClusterOutput {
public:
    ClusterOutput(const Endpoint& sink, const ClusterPlan& plan, CopyContext& context);

    /// For messages.
    QString item() const;
    /// Whether only reading its rows tells how many files a task writes.
    bool needsCount() const;
    /// Gives each task its `outputs`. `counted` is what each would write, or empty unless that `needsCount`.
    void reserve(std::vector<ClusterTask>& tasks, const std::vector<std::vector<SentFile>>& counted);
    /// Takes the files of the attempt that won.
    void accept(const ClusterTask& task, const std::vector<SentFile>& sent);
    void commit();

private:
    OutputNames namesFor(const Endpoint& sink) const;
    std::vector<PartInfo> partsThatStartFiles(const ClusterTask& task, const std::vector<SentFile>* counted) const;
    void begin(const std::vector<ReservedFile*>& files);

    const Endpoint& sink_;
    const ClusterPlan& plan_;
    CopyContext& context_;
    std::shared_ptr<FileStore> store_;
    std::unique_ptr<ProcessLock> turn_;
    std::unique_ptr<SharedStaging> staged_;
    /// Sizes by path.
    std::map<QString, std::int64_t> files_;
    /// Where a file of an earlier run would be taken for one of this.
    QStringList neighbours_;
    QString renaming_;
};

} // namespace penstock
