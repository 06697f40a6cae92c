#include "engine/stores/ftp/ftp_connector.h"

#include "engine/platform/authorities.h"
#include "engine/stores/ftp/server_fields.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFtpPort = portField("21");
const Field kFtpLogin{.key = "/authenticationType",
                      .kind = FieldKind::Choice,
                      .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                      .fallback = "Basic",
                      .choices = {{"Basic", QT_TRANSLATE_NOOP("Field", "Basic")},
                                  {"Anonymous", QT_TRANSLATE_NOOP("Field", "Anonymous")}}};
const Field kFtpTls{.key = "/enableSsl",
                    .kind = FieldKind::Boolean,
                    .label = QT_TRANSLATE_NOOP("Field", "Use TLS (FTPS)"),
                    .help = QT_TRANSLATE_NOOP(
                        "Field", "On port 990 it starts at once. Without it, the password travels as plain text."),
                    .fallback = "true"};

struct FtpSecurity {
    bool usesTls = true;
    bool verifiesServer = true;
    QByteArray authorities;
};

class FtpTransport : public CurlTransport {
public:
    FtpTransport(Server server, FtpSecurity security)
        : CurlTransport(std::move(server)), security_(std::move(security)) {}

    void remove(const QString& path) override { command({"DELE " + path}, path); }

    void removeFolder(const QString& path) override { command({(isLink(path) ? "DELE " : "RMD ") + path}, path); }

private:
    void prepare(CURL* handle) override {
        curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "ftp,ftps");
        curl_easy_setopt(handle, CURLOPT_USE_SSL,
                         static_cast<long>(security_.usesTls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
        curl_easy_setopt(handle, CURLOPT_SSL_VERIFYPEER, security_.verifiesServer ? 1L : 0L);
        curl_easy_setopt(handle, CURLOPT_SSL_VERIFYHOST, security_.verifiesServer ? 2L : 0L);
        curl_easy_setopt(
            handle, CURLOPT_CAINFO,
            (security_.authorities.isEmpty() ? systemAuthorities().toUtf8() : security_.authorities).constData());
    }

    std::optional<std::vector<ListedEntry>> listing(const QString& folder) override {
        const bool usesMachineListing = hasMachineListing_;
        QByteArray text;
        const Reply reply = askToList(folder, usesMachineListing ? "MLSD" : "LIST", text);
        if (usesMachineListing && (reply.status == 500 || reply.status == 502)) {
            hasMachineListing_ = false;
            return listing(folder);
        }
        if (isMissing(reply) && !isFolder(folder))
            return std::nullopt;
        if (reply.result != CURLE_OK)
            fail(reply, folder);
        return usesMachineListing ? withLinksMarked(parseMachineListing(text), folder) : parseLongListing(text, folder);
    }

    Reply askToList(const QString& folder, const char* command, QByteArray& text) {
        return attempt({.path = folder,
                        .isFolder = true,
                        .prepare = [&](CURL* handle) { curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, command); },
                        .receive = [&](std::string_view piece) { text.append(piece); }});
    }

    /// MLSD may call a link to a folder a folder.
    std::vector<ListedEntry> withLinksMarked(std::vector<ListedEntry> entries, const QString& folder) {
        QByteArray text;
        if (std::ranges::any_of(entries, [](const ListedEntry& listed) { return listed.entry.isFolder; }))
            askToList(folder, "LIST", text);
        QSet<QString> links;
        for (const auto& [entry, isLink] :
             outcomeOf([&] { return parseLongListing(text, folder); }).value_or(std::vector<ListedEntry>()))
            if (isLink)
                links << entry.name;
        for (ListedEntry& listed : entries)
            listed.isLink |= links.contains(listed.entry.name);
        return entries;
    }

    bool isFolder(const QString& path) override {
        const Reply reply = attempt({.path = path, .isFolder = true});
        if (reply.result != CURLE_OK && !isMissing(reply))
            fail(reply, path);
        return reply.result == CURLE_OK;
    }

    void rename(const QString& from, const QString& to) override { command({"RNFR " + from, "RNTO " + to}, to); }
    void makeFolder(const QString& path) override { command({"MKD " + path}, path); }

    void command(const QStringList& commands, const QString& path) {
        const Reply reply = attempt({.isFolder = true, .commands = commands});
        if (reply.result != CURLE_OK)
            fail(reply, path);
    }

    FtpSecurity security_;
    std::atomic<bool> hasMachineListing_ = true;
};

class FtpConnector : public RemoteConnector {
public:
    FtpConnector()
        : RemoteConnector(
              {.type = "FtpServer",
               .label = Tr::tr("FTP"),
               .description = Tr::tr("Files on an FTP or FTPS server"),
               .fields = {&kFileServerHost, &kFtpPort, &kFtpTls, &kFtpLogin, &kFileServerUser, &kOtherFileServerUser,
                          &kLoginPassword, &kVerifiesServer, &kRootCertificate, &kEncryptedCredential},
               .testedAgainst = Tr::tr("Tested against pyftpdlib, with and without TLS.")},
              {.location = "FtpServer", .settings = "Ftp", .readFields = {&kDisableChunking}}) {}

    Problems checkConnection(const Connection& connection) const override {
        Problems problems = checkServerVerification(connection);
        if (connection.settings.text(kFtpLogin) == "Basic" && !connection.settings.has(kLoginPassword))
            problems.push_back(needsLogin(connection, Tr::tr("Name a secret for its password")));
        return problems;
    }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        constexpr int kImplicitTlsPort = 990;
        const Settings& settings = connection.settings;
        const bool usesTls = settings.boolean(kFtpTls);
        CurlTransport::Server server = fileServerOf(
            usesTls && settings.integer(kFtpPort) == kImplicitTlsPort ? "ftps" : "ftp", connection, kFtpPort, use);
        if (settings.text(kFtpLogin) == "Anonymous")
            server.user = server.password = "anonymous";
        return std::make_shared<FtpTransport>(server,
                                              FtpSecurity{usesTls, settings.boolean(kVerifiesServer),
                                                          Login(connection).file({&kRootCertificate}).toUtf8()});
    }

    QString hostOf(const Connection& connection) const override { return fileServerHostOf(connection); }
    int usualConnections() const override { return kFileServerConnections; }
};

} // namespace

const Connector& ftpConnector() {
    static const FtpConnector connector;
    return connector;
}

} // namespace penstock
