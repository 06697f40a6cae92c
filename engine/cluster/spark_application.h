#pragma once

#include "engine/cluster/messages.h"
#include "engine/platform/named_pipe.h"
#include "engine/stores/local/scratch_folder.h"
#include "model/definitions/spark_settings.h"

#include <QProcess>

namespace penstock {

/// `resources/spark/driver.py` under spark-submit, for one copy. It ends with this object, or with the process.
class SparkApplication {
public:
    using TakeResult = std::function<void(std::size_t task, TaskResult result)>;

    /// A sentence on why none could start, or nothing. It asks a standalone master whether it is there.
    static QString obstacle(const SparkSettings& spark, CopyContext& context);

    SparkApplication(const SparkSettings& spark, CopyContext& context);
    ~SparkApplication();
    Q_DISABLE_COPY_MOVE(SparkApplication)

    /// A sentence on why it did not start, or nothing.
    QString start(const QString& name, std::optional<int> parallelLimit);
    /// Gives `take` one result for each task, as they come. Throws the first failure of any.
    void run(const ClusterJob& job, const std::vector<ClusterTask>& tasks, const TakeResult& take);
    /// Lets it end in its own time.
    void release() { requests_.reset(); }

    const QString& id() const { return id_; }
    /// How many tasks could run at once, when Spark last said.
    int cores() const { return cores_; }

private:
    struct Event {
        QString kind;
        QString text;
        int number = 0;
    };

    bool isRunning();
    void send(const Json& request);
    /// Absent once the process has ended.
    std::optional<Event> nextEvent();
    /// Sentences on what went wrong. `output` is Spark's own, or empty for its log.
    QString complaintIn(QString output) const;

    const SparkSettings& spark_;
    CopyContext& context_;
    QString logPath_;
    ScratchFolder folder_;
    std::optional<NamedPipe> requests_;
    std::optional<NamedPipe> replies_;
    QProcess process_;
    QString id_;
    int cores_ = 0;
};

} // namespace penstock
