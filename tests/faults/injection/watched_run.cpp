#include "tests/faults/injection/watched_run.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace penstock::test {
namespace {

/// Less than the minute after which S3's client gives up by itself, and would hide a timeout that is not obeyed.
constexpr std::chrono::seconds kLongestRun(50);

QString failuresIn(const QByteArray& report) {
    const QJsonValue activity = QJsonDocument::fromJson(report)["activityRuns"][0];
    QStringList failures = activity["warnings"].toVariant().toStringList().filter("Attempt ");
    if (activity["status"] != "Succeeded")
        failures << activity["error"]["errorCode"].toString() + ": " + activity["error"]["message"].toString();
    return failures.join(' ');
}

} // namespace

WatchedRun::WatchedRun(const QString& root, const QStringList& arguments, const DiskFault& fault,
                       preload::Sabotage sabotage) {
    const QString programs = QCoreApplication::applicationDirPath();
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PENSTOCK_STATE_DIR", root + "/state");
    variables.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    // The loader splits LD_PRELOAD at spaces, which the folder's path may hold.
    variables.insert("LD_LIBRARY_PATH", programs);
    variables.insert("LD_PRELOAD", "libpenstock_disk_steps.so");
    variables.insert("ASAN_OPTIONS", variables.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    variables.insert(preload::kRoot, root);
    variables.insert(preload::kAction, QString::number(std::to_underlying(fault.action)));
    variables.insert(preload::kStep, QString::number(fault.step));
    variables.insert(preload::kSabotage, QString::number(std::to_underlying(sabotage)));
    process_.setProcessEnvironment(variables);
    process_.setChildProcessModifier([bytes = fault.sizeLimit] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit limit{static_cast<rlim_t>(bytes.value_or(0)), static_cast<rlim_t>(bytes.value_or(0))};
        if (bytes)
            setrlimit(RLIMIT_FSIZE, &limit);
    });
    process_.start(programs + "/penstock", arguments + QStringList{"--json"});
    if (!process_.waitForStarted())
        throw std::runtime_error("penstock did not start: " + process_.errorString().toStdString());
}

WatchedRun::~WatchedRun() {
    process_.kill();
    process_.waitForFinished();
}

bool WatchedRun::runsUntil(const std::function<bool()>& condition) {
    for (const QDeadlineTimer deadline(kLongestRun); process_.state() != QProcess::NotRunning && !deadline.hasExpired();
         process_.waitForFinished(2)) {
        takeReports();
        if (condition())
            return true;
    }
    return false;
}

void WatchedRun::resume() {
    process_.write("\n");
    process_.waitForBytesWritten();
}

Ending WatchedRun::finish() {
    using enum Ending::Kind;
    process_.waitForFinished(static_cast<int>(std::chrono::milliseconds(kLongestRun).count()));
    takeReports();
    if (process_.state() != QProcess::NotRunning) {
        process_.kill();
        process_.waitForFinished();
        return {Hung,
                (process_.readAllStandardOutput().isEmpty() ? "No report came. " : "Its report came. ") + complaints_};
    }
    const int code = process_.exitCode();
    const QByteArray report = process_.readAllStandardOutput();
    if (process_.exitStatus() == QProcess::CrashExit)
        return code == SIGKILL ? Ending{Killed} : Ending{Broke, QString("Signal %1. ").arg(code) + complaints_};
    if (code > 1 || report.isEmpty())
        return {Broke, QString("Exit status %1. ").arg(code) + complaints_};
    return {code == 0 ? Succeeded : Failed, failuresIn(report)};
}

void WatchedRun::takeReports() {
    QByteArrayList lines = (unread_ + process_.readAllStandardError()).split('\n');
    unread_ = lines.takeLast();
    for (const QString line : lines) {
        const QString mark = line.section(' ', 0, 0);
        const DiskStep step{line.section(' ', 1, 1), line.section(' ', 2, 2).toLongLong(), line.section(' ', 3)};
        if (mark == preload::kStepMark)
            steps_.push_back(step);
        else if (mark == preload::kReadMark)
            ++reads_;
        else if (mark == preload::kStruckMark)
            struckAt_ = struckAt_.value_or(step);
        else if (!line.isEmpty())
            complaints_ += line + ' ';
    }
}

} // namespace penstock::test
