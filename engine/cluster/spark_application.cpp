#include "engine/cluster/spark_application.h"

#include "engine/state/secrets.h"
#include "engine/support/state_folder.h"
#include "model/support/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpSocket>

#include <csignal>

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kSparkPoll(100);
constexpr int kMasterPatienceMs = 5'000;
constexpr int kShutdownPatienceMs = 15'000;
constexpr int kSparkLogDays = 7;

QString sparkSubmitPath() {
    const QString home = qEnvironmentVariable("SPARK_HOME");
    return QStandardPaths::findExecutable("spark-submit", home.isEmpty() ? QStringList() : QStringList{home + "/bin"});
}

bool answers(const MasterAddress& master) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(master.host, master.port);
    return socket.waitForConnected(kMasterPatienceMs);
}

QString newSparkLog(const QString& activityRunId) {
    const QDir folder(stateFolder("logs/spark"));
    for (const QFileInfo& log : folder.entryInfoList({"*.log"}, QDir::Files))
        if (log.lastModified().daysTo(QDateTime::currentDateTime()) > kSparkLogDays)
            QFile::remove(log.filePath());
    return folder.filePath(activityRunId + ".log");
}

QStringList limitArguments(const SparkSettings& spark, int limit) {
    if (!standaloneAddressesOf(spark.master).empty())
        return {"--conf", "spark.cores.max=" + QString::number(limit)};
    return {"--conf", "spark.executor.instances=" + QString::number(limit),
            "--conf", "spark.executor.cores=1",
            "--conf", "spark.dynamicAllocation.enabled=false"};
}

QProcessEnvironment environmentWithoutSecrets() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : environment.keys())
        if (variable.startsWith(secretVariable({})))
            environment.remove(variable);
    return environment;
}

} // namespace

QString SparkApplication::obstacle(const SparkSettings& spark, CopyContext& context) {
    if (sparkSubmitPath().isEmpty())
        return Tr::tr("Spark is not installed here. Set SPARK_HOME, or put spark-submit on the PATH.");
    // Spark itself would take a minute to give up.
    const std::vector<MasterAddress> masters = standaloneAddressesOf(spark.master);
    for (const MasterAddress& master : masters) {
        if (answers(master))
            return {};
        context.throwIfStopped();
    }
    return masters.empty() ? QString() : Tr::tr("The master %1 does not answer.").arg(spark.master);
}

SparkApplication::SparkApplication(const SparkSettings& spark, CopyContext& context)
    : spark_(spark), context_(context), logPath_(newSparkLog(context.activityRunId())), folder_(stateFolder("spark")) {
    if (!QDir().mkdir(folder_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) ||
        !QFile::copy(":/spark/driver.py", folder_.path() + "/driver.py"))
        throw stateFolderError(qt_error_string());
    requests_.emplace(folder_.path() + "/requests");
    replies_.emplace(folder_.path() + "/replies");
}

SparkApplication::~SparkApplication() {
    if (!isRunning())
        return;
    const auto group = static_cast<pid_t>(process_.processId());
    if (requests_)
        ::kill(-group, SIGTERM);
    release();
    if (!process_.waitForFinished(kShutdownPatienceMs)) {
        ::kill(-group, SIGKILL);
        process_.waitForFinished();
    }
}

QString SparkApplication::start(const QString& name, std::optional<int> parallelLimit) {
    QStringList arguments{"--master", spark_.master, "--deploy-mode", "client", "--name", "Penstock: " + name};
    if (parallelLimit)
        arguments << limitArguments(spark_, *parallelLimit);
    process_.setProcessEnvironment(environmentWithoutSecrets());
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setStandardOutputFile(logPath_, QIODevice::Append);
    // In a group of its own, all of it can be ended, and Ctrl+C reaches only Penstock.
    process_.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession |
                                      QProcess::UnixProcessFlag::ResetSignalHandlers);
    process_.start(sparkSubmitPath(), arguments + QStringList{folder_.path() + "/driver.py", folder_.path()});
    const std::optional<Event> started = process_.waitForStarted() ? nextEvent() : std::nullopt;
    if (!started)
        return Tr::tr("Spark did not start. %1").arg(complaintIn({}));
    id_ = started->text;
    cores_ = started->number;
    return {};
}

void SparkApplication::run(const ClusterJob& job, const std::vector<ClusterTask>& tasks, const TakeResult& take) {
    Json request{{"program", spark_.program.isEmpty() ? QCoreApplication::applicationFilePath() : spark_.program},
                 {"job", encodeMessage(job)}};
    for (const ClusterTask& task : tasks)
        request["tasks"].push_back(encodeMessage(task));
    send(request);

    std::vector<bool> isDone(tasks.size());
    std::optional<Event> event = nextEvent();
    for (; event && event->kind == "result"; event = nextEvent()) {
        TaskResult result = decodeResult(event->text);
        if (result.run.error)
            throw EngineError(*result.run.error);
        if (!isDone.at(event->number))
            take(event->number, std::move(result));
        isDone[event->number] = true;
    }
    if (event && event->kind == "refused")
        throw EngineError(
            {.code = "SparkWorkerRefused",
             .cause = Tr::tr("A worker cannot run the copy. Install Penstock %1 on every worker, and name "
                             "its path in the environment. The worker says: %2")
                          .arg(job.version, event->text.section('\n', 0, 0))});
    if (!event || event->kind != "finished" || std::ranges::contains(isDone, false))
        throw EngineError(
            {.code = "SparkJobFailed",
             .cause = Tr::tr("Spark did not finish the copy. %1").arg(complaintIn(event ? event->text : QString()))});
    cores_ = event->number;
}

bool SparkApplication::isRunning() {
    return process_.state() != QProcess::NotRunning && !process_.waitForFinished(0);
}

void SparkApplication::send(const Json& request) {
    const QByteArray line = jsonText(request).toUtf8() + '\n';
    for (QByteArrayView rest = line; !rest.empty() && isRunning();) {
        context_.throwIfStopped();
        rest.slice(requests_->write(rest, kSparkPoll));
    }
}

std::optional<SparkApplication::Event> SparkApplication::nextEvent() {
    for (bool mayWrite = true; mayWrite;) {
        context_.throwIfStopped();
        mayWrite = isRunning();
        if (const std::optional<QByteArray> line = replies_->readLine(kSparkPoll)) {
            const Json event = Json::parse(line->toStdString());
            return Event{textAt(event, "/kind"), textAt(event, "/text"), event.at("number").get<int>()};
        }
    }
    return std::nullopt;
}

QString SparkApplication::complaintIn(QString output) const {
    constexpr qint64 kLogTailBytes = 1 << 20;
    constexpr qsizetype kLongestComplaint = 400;
    static const QRegularExpression complaint(R"((?:Exception|Error): (.+))");
    if (QFile log(logPath_); output.isEmpty() && log.open(QIODevice::ReadOnly)) {
        log.seek(std::max<qint64>(log.size() - kLogTailBytes, 0));
        output = QString::fromUtf8(log.readAll());
    }
    QString words = output.trimmed().section('\n', -1);
    for (const QRegularExpressionMatch& match : complaint.globalMatch(output))
        words = match.captured(1);
    return Tr::tr("It says \"%1\", and its log is %2.").arg(words.simplified().left(kLongestComplaint), logPath_);
}

} // namespace penstock
