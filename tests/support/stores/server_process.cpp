#include "tests/support/stores/server_process.h"

#include "tests/support/files.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <sys/prctl.h>

#include <csignal>
#include <map>

namespace penstock::test {
namespace {

int freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

bool isListening(int port) {
    QTcpSocket probe;
    probe.connectToHost(QHostAddress::LocalHost, port);
    return probe.waitForConnected();
}

} // namespace

ServerProcess::ServerProcess() : port_(freePort()) {}

ServerProcess::~ServerProcess() {
    process_.kill();
    process_.waitForFinished();
}

void ServerProcess::start(const QString& program, const QStringList& arguments, const QStringList& variables) {
    process_.setEnvironment(variables + QStringList{"HOME=" + home_.path(), "LANG=C.UTF-8"});
    process_.setWorkingDirectory(home_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(path("log"));
    process_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process_.start(program.startsWith('/') ? program : storeTool(program), arguments);
    for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !isListening(port_); process_.waitForFinished(50))
        if (process_.state() == QProcess::NotRunning || deadline.hasExpired())
            throw std::runtime_error(program.toStdString() + " did not start. Start the tests with ./run test. " +
                                     readFile(path("log")).toStdString());
}

QString storeTool(const QString& program) {
    return qEnvironmentVariable("PENSTOCK_TEST_STORE_TOOLS") + '/' + program;
}

QString emulatorOrigin(const QString& program, const QStringList& arguments) {
    static std::map<QString, ServerProcess> emulators;
    const auto [entry, isNew] = emulators.try_emplace(program);
    ServerProcess& emulator = entry->second;
    if (isNew)
        emulator.start("node", QStringList{storeTool("../node_modules/" + program)} + arguments +
                                   QStringList{QString::number(emulator.port())});
    return "http://" + emulator.address();
}

} // namespace penstock::test
