#pragma once

#include "engine/http/curl_handle.h"
#include "engine/stores/ftp/listings.h"
#include "engine/stores/remote/folder_transport.h"

namespace penstock {

/// What FTP and SFTP share. Each request takes an idle connection, or makes one.
class CurlTransport : public FolderTransport {
public:
    struct Server {
        /// Such as `sftp://host:22`.
        QString origin;
        /// What a URL has between that and a path.
        QString start = "/";
        QString user;
        QString password;
        std::chrono::milliseconds longestSilence = std::chrono::minutes(1);
        bool readsRanges = true;
    };

    explicit CurlTransport(Server server) : server_(std::move(server)) {}

    QString address(const QString& path) const override;
    QString nameProblem(const QString& path) const override;
    std::optional<FolderEntry> find(const QString& path) override;
    std::vector<FolderEntry> list(const QString& folder) override;
    std::shared_ptr<arrow::Buffer> read(const QString& path, std::int64_t offset, std::int64_t size) override;
    Content readWhole(const QString& path) override;
    bool isLink(const QString& path) override;

protected:
    struct Request {
        QString path;
        bool isFolder = false;
        /// Sent in place of a transfer.
        QStringList commands;
        /// Sets further options.
        std::function<void(CURL*)> prepare;
        /// Without it, nothing is downloaded.
        std::function<void(std::string_view)> receive;
    };

    struct Reply {
        CURLcode result = CURLE_OK;
        /// FTP's last.
        long status = 0;
        QString detail;
        std::int64_t size = -1;
        QDateTime modified;
    };

    /// The options of the protocol and its login.
    virtual void prepare(CURL* handle) = 0;
    /// Absent if there is no such folder.
    virtual std::optional<std::vector<ListedEntry>> listing(const QString& folder) = 0;
    virtual bool isFolder(const QString& path) = 0;
    [[noreturn]] virtual void fail(const Reply& reply, const QString& path) const;

    void write(const QString& path, const Content& content) override;
    Reply attempt(const Request& request);
    Reply perform(const Request& request);
    /// Whether the server could not find a path, which FTP does not tell from being denied.
    static bool isMissing(const Reply& reply);

    const Server& server() const { return server_; }

private:
    std::optional<FolderEntry> findFile(const QString& path);
    CurlHandle takeHandle();

    Server server_;
    std::mutex mutex_;
    std::vector<CurlHandle> idle_;
    QSet<QString> links_;
};

} // namespace penstock
