#pragma once

#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/stores/azurite.h"

namespace penstock::test {

/// An empty place in a file store, beside an independent way to fill it and to look into it.
class TestStore {
public:
    virtual ~TestStore() = default;

    /// The `properties` of a linked service that reaches it.
    Json connection;
    /// The member of a dataset's `location` that takes `root`, if that is not part of its folder.
    std::string rootMember;
    /// The place's folder or container.
    QString root;
    bool isReadOnly = false;
    /// The most entries that one answer lists, or a modest number where there are no pages.
    int pageSize = 200;
    /// Of a server that speaks no HTTP.
    int port = 0;

    /// A local folder that holds what the store does. `upload` adds files that have been put there to the store.
    virtual QString download() = 0;
    virtual void upload() {}

    void put(const std::map<QString, QByteArray>& files);
    QStringList files() { return filesBelow(download()); }
    QByteArray content(const QString& path) { return readFile(download() + '/' + path); }
    /// Moves one of the fixture's sides here.
    Side holding(Side side) const;
};

/// Each has a server of its own, or is a fake where its name says so.
QStringList enrolledStores();
std::unique_ptr<TestStore> makeTestStore(const QString& enrolledName);

/// The password or key of every test server, but for Azurite's, and a Key Vault reference to any text.
QString storePassword();
Json secretHolding(const QString& text);

/// `type` is that of the linked service.
std::unique_ptr<TestStore> makeAzuriteStore(const QString& type);
std::unique_ptr<TestStore> makeMinioStore(const QString& type);
std::unique_ptr<TestStore> makeFolderStore(const QString& type);
std::unique_ptr<TestStore> makeSftpStore();
std::unique_ptr<TestStore> makeFtpStore(bool usesTls);
std::unique_ptr<TestStore> makeHttpStore();

/// The private key that the SFTP server accepts. `storePassword` unlocks it.
QString sftpKeyFile();
/// Runs rclone, in which `blob:` is Azurite and `s3:` is MinIO, once a store has started them.
QStringList rcloneRows(const QStringList& arguments);

} // namespace penstock::test
