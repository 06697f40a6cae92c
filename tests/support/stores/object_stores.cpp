#include "tests/support/readers.h"
#include "tests/support/stores/server_process.h"
#include "tests/support/stores/test_store.h"

#include <QDir>
#include <QUrl>
#include <QUuid>

namespace penstock::test {
namespace {

QStringList& rcloneRemotes() {
    static QStringList variables{"RCLONE_CONFIG=/dev/null"};
    return variables;
}

QString minioUrl() {
    static ServerProcess server;
    static const QString url = [] {
        server.start("minio", {"server", server.path("data"), "--address", server.address(), "--quiet"},
                     {"MINIO_UPDATE=off", "MINIO_BROWSER=off", "MINIO_ROOT_USER=penstock",
                      "MINIO_ROOT_PASSWORD=" + storePassword(), "MINIO_DRIVE_SYNC=off",
                      "_MINIO_DRIVE_ACTIVE_MONITORING=off"});
        rcloneRemotes() << "RCLONE_CONFIG_S3_TYPE=s3" << "RCLONE_CONFIG_S3_PROVIDER=Minio"
                        << "RCLONE_CONFIG_S3_ENDPOINT=http://" + server.address()
                        << "RCLONE_CONFIG_S3_ACCESS_KEY_ID=penstock"
                        << "RCLONE_CONFIG_S3_SECRET_ACCESS_KEY=" + storePassword();
        return "http://" + server.address();
    }();
    return url;
}

/// A new container, which rclone fills and reads.
class ObjectStore : public TestStore {
public:
    /// `remote` is rclone's name for the server, and `folder` is where the store's paths start in the container.
    ObjectStore(const QString& remote, const QString& folder = {}) {
        root = "test" + QUuid::createUuid().toString(QUuid::Id128);
        rcloneRows({"mkdir", remote + ':' + root});
        remotePath_ = remote + ':' + root + '/' + folder;
    }

    QString download() override {
        QDir(mirror_.path()).removeRecursively();
        QDir().mkpath(mirror_.path());
        rcloneRows({"copy", "--transfers=16", remotePath_, mirror_.path()});
        return mirror_.path();
    }

    void upload() override {
        rcloneRows({"copy", "--transfers=16", "--checksum", "--s3-no-head", mirror_.path(), remotePath_});
    }

private:
    QTemporaryDir mirror_;
    QString remotePath_;
};

} // namespace

std::unique_ptr<TestStore> makeAzuriteStore(const QString& type) {
    const QString url = azuriteUrl();
    if (const QString endpoint = "RCLONE_CONFIG_BLOB_ENDPOINT=" + url; !rcloneRemotes().contains(endpoint))
        rcloneRemotes() << "RCLONE_CONFIG_BLOB_TYPE=azureblob" << "RCLONE_CONFIG_BLOB_USE_EMULATOR=true" << endpoint;
    auto store = std::make_unique<ObjectStore>("blob", type == "Lakehouse" ? "lake/Files" : "");
    Json properties{{"accountKey", secretHolding(kAzuriteKey)}};
    if (type == "AzureBlobStorage") {
        properties["connectionString"] = QString("AccountName=%1;BlobEndpoint=%2").arg(QString(kAzuriteAccount), url);
        store->rootMember = "container";
        store->pageSize = 5000;
    } else if (type == "AzureBlobFS") {
        properties["url"] = url;
        store->rootMember = "fileSystem";
    } else {
        properties = {{"workspaceId", std::exchange(store->root, {})},
                      {"artifactId", "lake"},
                      {"sasToken", secretHolding(azuriteSignature())},
                      {"penstock", {{"endpoint", url}}}};
    }
    store->connection = {{"type", type}, {"typeProperties", properties}};
    return store;
}

std::unique_ptr<TestStore> makeMinioStore(const QString& type) {
    const QString url = minioUrl();
    auto store = std::make_unique<ObjectStore>("s3");
    store->connection = {
        {"type", type},
        {"typeProperties",
         {{"serviceUrl", url}, {"accessKeyId", "penstock"}, {"secretAccessKey", secretHolding(storePassword())}}}};
    store->rootMember = "bucketName";
    if (type == "AmazonS3")
        store->pageSize = 1000;
    return store;
}

QStringList rcloneRows(const QStringList& arguments) {
    return clientRows(storeTool("rclone"), arguments, {}, rcloneRemotes());
}

} // namespace penstock::test
