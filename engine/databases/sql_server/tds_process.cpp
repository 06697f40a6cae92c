#include "engine/databases/sql_server/tds_process.h"

#include "engine/platform/authorities.h"
#include "engine/platform/open_files.h"
#include "model/support/tr.h"

#include <QFile>

#include <sybdb.h>

#include <mutex>

namespace penstock {
namespace {

/// Until it is open, a connection cannot carry its owner.
thread_local TdsProcess* openingProcess = nullptr;

TdsProcess* ownerOf(DBPROCESS* process) {
    if (openingProcess)
        return openingProcess;
    return process ? reinterpret_cast<TdsProcess*>(dbgetuserdata(process)) : nullptr;
}

int hearServer(DBPROCESS* process, DBINT number, int, int severity, char* text, char*, char* procedure, int line) {
    constexpr int kMostSevereInformation = 10;
    if (TdsProcess* owner = ownerOf(process); owner && !owner->complaint && severity > kMostSevereInformation)
        owner->complaint = {number, QString::fromUtf8(text),
                            qstrlen(procedure) > 0 || line < 1 ? std::nullopt : std::optional(line)};
    return 0;
}

int hearLibrary(DBPROCESS* process, int, int number, int, char* text, char* systemText) {
    TdsProcess* owner = ownerOf(process);
    // That is how the library reports an interrupt. This answer sends the server an attention signal.
    if (number == SYBETIME && owner && owner->shouldCancel.exchange(false))
        return INT_TIMEOUT;
    if (owner && !owner->complaint && number != SYBESMSG)
        owner->complaint = {0, QString::fromUtf8(qstrlen(systemText) > 0 ? systemText : text)};
    return INT_CANCEL;
}

void startDbLib() {
    constexpr int kMostConnections = 4096;
    // They would override the connection's own settings.
    for (const char* variable : {"TDSHOST", "TDSPORT", "TDSVER"})
        qunsetenv(variable);
    dbinit();
    dbsetmaxprocs(kMostConnections);
    dbmsghandle(hearServer);
    dberrhandle(hearLibrary);
}

/// `authorities` is empty if the certificate is not checked.
QByteArray tdsConfiguration(const SqlServerLogin& login, const QString& authorities) {
    static const QStringList modes{"request", "require", "strict"};
    QStringList lines{'[' + login.server.host + ']', "host = " + login.server.host,
                      login.instance.isEmpty() ? "port = " + login.server.port : "instance = " + login.instance,
                      "tds version = 7.4", "encryption = " + modes[std::to_underlying(login.tls)]};
    if (!authorities.isEmpty())
        lines << "ca file = " + authorities << "check certificate hostname = yes";
    if (!login.nameInCertificate.isEmpty())
        lines << "certificate hostname = " + login.nameInCertificate;
    return (lines.join('\n') + '\n').toUtf8();
}

std::unique_ptr<LOGINREC, decltype(&dbloginfree)> tdsLoginRecord(const SqlServerLogin& login) {
    constexpr long kPacketBytes = 16'384;
    std::unique_ptr<LOGINREC, decltype(&dbloginfree)> record(dblogin(), dbloginfree);
    if (!record)
        throw std::bad_alloc();
    DBSETLUSER(record.get(), login.user.toUtf8().constData());
    DBSETLPWD(record.get(), login.password.toUtf8().constData());
    DBSETLDBNAME(record.get(), login.database.toUtf8().constData());
    DBSETLAPP(record.get(), "Penstock");
    DBSETLCHARSET(record.get(), "UTF-8");
    DBSETLPACKET(record.get(), kPacketBytes);
    DBSETLREADONLY(record.get(), login.isReadOnly ? TRUE : FALSE);
    BCP_SETL(record.get(), TRUE);
    return record;
}

} // namespace

TdsProcess::TdsProcess(const SqlServerLogin& login) {
    // Only a configuration file can name the authorities, and the library has one for all threads.
    static std::mutex configuring;
    static std::once_flag started;
    const std::scoped_lock lock(configuring);
    std::call_once(started, startDbLib);

    // The file's syntax could not spell every path.
    QFile authorities(login.rootCertificate.isEmpty() ? systemAuthorities() : login.rootCertificate);
    const bool verifies = login.tls != SqlServerTls::Optional && !login.trustsServer;
    if (verifies && !authorities.open(QIODevice::ReadOnly))
        throw cannotConnect(login.server,
                            Tr::tr("The root certificate %1 cannot be read.").arg(authorities.fileName()));
    const auto configuration =
        fileInMemory(tdsConfiguration(login, verifies ? pathOfOpenFile(authorities) : QString()));
    dbsetifile(pathOfOpenFile(*configuration).toUtf8().data());
    dbsetlogintime(login.timeoutSeconds);

    const auto record = tdsLoginRecord(login);
    openingProcess = this;
    process_ = tdsdbopen(record.get(), login.server.host.toUtf8().constData(), 1);
    openingProcess = nullptr;
    if (!process_) {
        const Complaint first = complaint.value_or(Complaint());
        const QString remedy = verifies && first.number == 0 && !first.message.contains("refused")
                                   ? ' ' + Tr::tr("Its certificate may be the cause: that must come from a trusted "
                                                  "authority or the Root certificate, and bear the server's name.")
                                   : QString();
        throw cannotConnect(login.server, first.message + (first.message.endsWith('.') ? "" : ".") + remedy);
    }
    dbsetuserdata(process_, reinterpret_cast<BYTE*>(this));
    dbsetinterrupt(
        process_, [](void* process) -> int { return ownerOf(static_cast<DBPROCESS*>(process))->shouldCancel; },
        [](void*) { return INT_CANCEL; });
}

TdsProcess::~TdsProcess() {
    dbclose(process_);
}

} // namespace penstock
