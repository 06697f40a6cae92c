#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace penstock::test {

/// A server on a loopback port of its own. It ends with this object, or with the process.
class ServerProcess {
public:
    ServerProcess();
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    int port() const { return port_; }
    QString address() const { return "127.0.0.1:" + QString::number(port_); }
    /// In a folder of its own.
    QString path(const QString& name) const { return home_.filePath(name); }
    /// `program` is one of `tests/servers/stores.yml`. It waits for the port, and throws the log if that does not open.
    void start(const QString& program, const QStringList& arguments, const QStringList& variables = {});

private:
    QTemporaryDir home_;
    int port_;
    QProcess process_;
};

QString storeTool(const QString& program);
/// Starts a program of `tests/servers/package.json`, once for the process. The last argument is the option for its
/// port.
QString emulatorOrigin(const QString& program, const QStringList& arguments);

} // namespace penstock::test
