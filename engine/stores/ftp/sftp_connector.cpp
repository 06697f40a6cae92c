#include "engine/stores/ftp/sftp_connector.h"

#include "engine/platform/open_files.h"
#include "engine/stores/ftp/host_key.h"
#include "engine/stores/ftp/server_fields.h"
#include "model/support/tr.h"

#include <QFile>

namespace penstock {
namespace {

const Field kSftpPort = portField("22");
const Field kSftpLogin{.key = "/authenticationType",
                       .kind = FieldKind::Choice,
                       .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                       .fallback = "Basic",
                       .choices = {{"Basic", QT_TRANSLATE_NOOP("Field", "Password")},
                                   {"SshPublicKey", QT_TRANSLATE_NOOP("Field", "SSH key")},
                                   {"MultiFactor", QT_TRANSLATE_NOOP("Field", "Password and SSH key")}}};
const Field kKeyPath{
    .key = "/privateKeyPath", .kind = FieldKind::LocalFile, .label = QT_TRANSLATE_NOOP("Field", "Private key file")};
const Field kKeyContent{.key = "/privateKeyContent",
                        .kind = FieldKind::Secret,
                        .label = QT_TRANSLATE_NOOP("Field", "Private key"),
                        .help = QT_TRANSLATE_NOOP("Field", "In place of a file: the file's content, in Base64."),
                        .advanced = true};
const Field kPassPhrase{.key = "/passPhrase",
                        .kind = FieldKind::Secret,
                        .label = QT_TRANSLATE_NOOP("Field", "Key passphrase"),
                        .advanced = true};
const Field kHostKey{
    .key = "/hostKeyFingerprint",
    .label = QT_TRANSLATE_NOOP("Field", "Host key fingerprint"),
    .help = QT_TRANSLATE_NOOP("Field", "While it is empty, Test connection shows the server's and sends no login.")};
const Field kOtherHostKey{.key = "/hostKeyFingerPrint", .support = Support::Unlisted};
const Field kSkipsHostKey{.key = "/skipHostKeyValidation",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "Accept any host key"),
                          .fallback = "false",
                          .advanced = true};
const Field kOperationTimeout{.key = "/storeSettings/operationTimeout",
                              .kind = FieldKind::Duration,
                              .label = QT_TRANSLATE_NOOP("Field", "Operation timeout"),
                              .help = QT_TRANSLATE_NOOP("Field", "How long the server may stay silent."),
                              .fallback = "00:01:00",
                              .minimum = 1,
                              .advanced = true};
const Field kUsesRename{.key = "/storeSettings/useTempFileRename",
                        .kind = FieldKind::Boolean,
                        .label = QT_TRANSLATE_NOOP("Field", "Upload with a temporary name"),
                        .help = QT_TRANSLATE_NOOP("Field", "Turn it off for a server that cannot rename."),
                        .fallback = "true",
                        .advanced = true};

struct SshLogin {
    long methods = 0;
    QString keyPath;
    /// Holds a key that came as a secret. It is in memory, and has no name in any folder.
    std::shared_ptr<QFile> keyFile;
    QString passPhrase;
    /// Absent if any will do.
    std::optional<QString> hostKey;
    bool renames = true;
};

/// libcurl takes a key only by its path.
void keepKeyInMemory(SshLogin& login, const QString& key) {
    login.keyFile = fileInMemory(key.contains("-----BEGIN") ? key.toUtf8() : QByteArray::fromBase64(key.toLatin1()));
    login.keyPath = pathOfOpenFile(*login.keyFile);
}

class SftpTransport : public CurlTransport {
public:
    SftpTransport(Server server, SshLogin login) : CurlTransport(std::move(server)), login_(std::move(login)) {}

    Staging staging() const override { return login_.renames ? Staging::WholeFile : Staging::None; }
    void remove(const QString& path) override { command("rm " + quoted(path), path); }
    void removeFolder(const QString& path) override { command((isLink(path) ? "rm " : "rmdir ") + quoted(path), path); }

private:
    static int judgeHostKey(void* self, int, const char* key, std::size_t size) {
        SftpTransport& transport = *static_cast<SftpTransport*>(self);
        const QByteArray bytes(key, static_cast<qsizetype>(size));
        if (!transport.login_.hostKey || isFingerprintOf(*transport.login_.hostKey, bytes))
            return CURLKHMATCH_OK;
        const std::scoped_lock lock(transport.keyMutex_);
        transport.refusedKey_ = fingerprintOfHostKey(bytes);
        return CURLKHMATCH_MISMATCH;
    }

    void prepare(CURL* handle) override {
        curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "sftp");
        curl_easy_setopt(handle, CURLOPT_SSH_AUTH_TYPES, login_.methods);
        curl_easy_setopt(handle, CURLOPT_SSH_HOSTKEYFUNCTION, judgeHostKey);
        curl_easy_setopt(handle, CURLOPT_SSH_HOSTKEYDATA, this);
        if (login_.keyPath.isEmpty())
            return;
        curl_easy_setopt(handle, CURLOPT_SSH_PRIVATE_KEYFILE, login_.keyPath.toUtf8().constData());
        curl_easy_setopt(handle, CURLOPT_KEYPASSWD, login_.passPhrase.toUtf8().constData());
    }

    [[noreturn]] void fail(const Reply& reply, const QString& path) const override {
        if (const std::scoped_lock lock(keyMutex_); !refusedKey_.isEmpty())
            throw EngineError({.code = "SftpInvalidHostKeyFingerprint",
                               .cause = (login_.hostKey->isEmpty()
                                             ? Tr::tr("%1 has the host key %2. If its administrator confirms that, "
                                                      "enter it as Host key fingerprint.")
                                             : Tr::tr("%1 has the host key %2, and not the one that is expected. "
                                                      "Another machine may be posing as it, so no login was sent."))
                                            .arg(server().origin, refusedKey_)});
        CurlTransport::fail(reply, path);
    }

    /// Servers answer in several ways for a path that is a file.
    std::optional<QByteArray> folderText(const QString& folder) {
        QByteArray text;
        const Reply reply =
            attempt({.path = folder, .isFolder = true, .receive = [&](std::string_view piece) { text.append(piece); }});
        if (!folder.isEmpty() && (isMissing(reply) || reply.detail.startsWith("Could not open directory")) &&
            reply.result != CURLE_REMOTE_ACCESS_DENIED)
            return std::nullopt;
        if (reply.result != CURLE_OK)
            fail(reply, folder);
        return text;
    }

    std::optional<std::vector<ListedEntry>> listing(const QString& folder) override {
        return folderText(folder).transform([&](const QByteArray& text) { return parseLongListing(text, folder); });
    }

    bool isFolder(const QString& path) override { return folderText(path).has_value(); }
    void rename(const QString& from, const QString& to) override {
        command("rename " + quoted(from) + ' ' + quoted(to), to);
    }
    void makeFolder(const QString& path) override { command("mkdir " + quoted(path), path); }

    QString quoted(const QString& path) const {
        QString text = server().start == "/" ? '/' + path : path;
        return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
    }

    void command(const QString& text, const QString& path) {
        const Reply reply = attempt({.isFolder = true, .commands = {text}});
        if (reply.result != CURLE_OK)
            fail(reply, path);
    }

    SshLogin login_;
    mutable std::mutex keyMutex_;
    QString refusedKey_;
};

bool startsAtRoot(const StoreUse& use) {
    return use.activity.isSet(kWildcardFolder) ? use.activity.text(kWildcardFolder).startsWith('/')
                                               : use.dataset.text(kFolderPath).startsWith('/');
}

class SftpConnector : public RemoteConnector {
public:
    SftpConnector()
        : RemoteConnector({.type = "Sftp",
                           .label = Tr::tr("SFTP"),
                           .description = Tr::tr("Files on a server, over SSH"),
                           .fields = {&kFileServerHost, &kSftpPort, &kHostKey, &kOtherHostKey, &kSftpLogin,
                                      &kFileServerUser, &kOtherFileServerUser, &kLoginPassword, &kKeyPath, &kKeyContent,
                                      &kPassPhrase, &kSkipsHostKey, &kEncryptedCredential},
                           .testedAgainst = Tr::tr("Tested against rclone's SFTP server.")},
                          {.location = "Sftp",
                           .settings = "Sftp",
                           .readFields = {&kDisableChunking},
                           .writeFields = {&kOperationTimeout, &kUsesRename}}) {}

    Problems checkConnection(const Connection& connection) const override {
        const Settings& settings = connection.settings;
        const QString login = settings.text(kSftpLogin);
        Problems problems;
        if (login != "SshPublicKey" && !settings.has(kLoginPassword))
            problems.push_back(needsLogin(connection, Tr::tr("Name a secret for its password")));
        else if (login != "Basic" && !settings.has(kKeyPath) && !settings.has(kKeyContent))
            problems.push_back(needsLogin(connection, Tr::tr("Name its private key")));
        if (settings.boolean(kSkipsHostKey))
            problems.push_back(settings.warning(
                kSkipsHostKey, Tr::tr("The host key is not checked, so another machine could pose as the server.")));
        return problems;
    }

    Problems checkCopySide(const Endpoint& endpoint, const Endpoint* other, const QStringList& columns) const override {
        Problems problems = RemoteConnector::checkCopySide(endpoint, other, columns);
        if (endpoint.role == Role::Sink && !endpoint.activity.boolean(kUsesRename))
            problems.push_back(endpoint.activity.warning(
                kUsesRename,
                Tr::tr(
                    "Without a temporary name, a file can be seen half written, and stays so if the upload fails.")));
        return problems;
    }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        const Settings& settings = connection.settings;
        const Login login(connection, use.stop);
        CurlTransport::Server server = fileServerOf("sftp", connection, kSftpPort, use);
        server.start = startsAtRoot(use) ? "/" : "/~/";
        server.longestSilence = *use.activity.duration(kOperationTimeout);

        SshLogin ssh{.renames = use.activity.boolean(kUsesRename)};
        if (!settings.boolean(kSkipsHostKey))
            ssh.hostKey = login.text({settings.has(kHostKey) ? &kHostKey : &kOtherHostKey});
        if (settings.text(kSftpLogin) != "SshPublicKey")
            ssh.methods |= CURLSSH_AUTH_PASSWORD | CURLSSH_AUTH_KEYBOARD;
        if (settings.text(kSftpLogin) != "Basic") {
            ssh.methods |= CURLSSH_AUTH_PUBLICKEY;
            ssh.passPhrase = login.text({&kPassPhrase});
            ssh.keyPath = login.file({&kKeyPath});
            if (settings.has(kKeyContent))
                keepKeyInMemory(ssh, login.text({&kKeyContent}));
        }
        return std::make_shared<SftpTransport>(std::move(server), std::move(ssh));
    }

    QString hostOf(const Connection& connection) const override { return fileServerHostOf(connection); }
    int usualConnections() const override { return kFileServerConnections; }
};

} // namespace

const Connector& sftpConnector() {
    static const SftpConnector connector;
    return connector;
}

} // namespace penstock
