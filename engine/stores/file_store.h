#pragma once

#include "engine/connectors/connector.h"
#include "engine/platform/access.h"

#include <arrow/io/type_fwd.h>

#include <map>

/// Paths in a store are relative to its root, with `/` between names and none at either end.
namespace penstock {

/// Begins the name of what is staged inside a store. Listings leave those out.
inline const QString kStagingPrefix = ".penstock-staging-";

/// The code with which `FileStore::createIfAbsent` fails in a store that cannot do it.
inline const QString kNoAtomicCreation = "UserErrorNoAtomicCreation";

/// What a store may keep beside a file's bytes.
struct FileProperties {
    std::map<QString, QString> metadata;
    QString contentType;
    QString contentLanguage;
    QString contentEncoding;
    QString contentDisposition;
    QString cacheControl;
    /// In Base64.
    QString md5;
    Access access;
};

/// Files that stay invisible until they are published. Destroying it discards those that are not.
/// Every member may be called from any thread.
class StagedFiles {
public:
    virtual ~StagedFiles() = default;
    /// Close the stream before publishing. Each path is created once. A store keeps those properties that it can.
    virtual std::shared_ptr<arrow::io::OutputStream> create(const QString& path,
                                                            const FileProperties& properties = {}) = 0;
    /// A closed file as it was stored. Null where that cannot be read before it is published.
    virtual std::shared_ptr<arrow::io::RandomAccessFile> peek(const QString& /*path*/) { return {}; }
    /// For a closed file, in Base64.
    virtual void setChecksum(const QString& /*path*/, const QString& /*md5*/) {}
    virtual void discard(const QString& path) = 0;
    /// A durable file outlasts a power cut.
    virtual void publish(const QString& path, bool isDurable = false) = 0;
    /// For a remote store: the file is removed again with this object, or after a kill like one that is not published.
    virtual void publishForNow(const QString& /*path*/) { throw std::logic_error("not a remote store"); }
    /// Publishes the rest as a set. If the process dies half way, the next start completes it.
    virtual void publishAll() = 0;

    /// These three are for a disk. Whether many files reach it in about the time of one.
    virtual bool gainsFromGroups() const { return false; }
    /// For closed files, so that publishing them does not wait for the disk.
    virtual void flushFiles(const QStringList& /*paths*/) {}
    /// Makes durable all that has been published.
    virtual void flushNames() {}
};

/// Something in a folder that a listing cannot offer.
struct UnlistedEntry {
    enum class Reason { NameIsNotUtf8, NameIsNoPath, LinkLeadsNowhere };

    /// With U+FFFD for what is not text in its name.
    FolderEntry entry;
    Reason reason;

    /// Why its name keeps it from being used. Empty for a link.
    QString nameFault() const;
};

/// Moves bytes, and knows nothing of formats. Every member may be called from any thread.
class FileStore {
public:
    virtual ~FileStore() = default;
    virtual std::optional<FolderEntry> find(const QString& path) const = 0;
    /// By name. Throws if there is no such folder.
    virtual std::vector<FolderEntry> list(const QString& folder) const = 0;
    /// What `list` has to leave out of the folder.
    virtual std::vector<UnlistedEntry> unlisted(const QString& /*folder*/) const { return {}; }
    virtual std::shared_ptr<arrow::io::RandomAccessFile> open(const QString& path) const = 0;
    /// Spares a remote store a question.
    virtual std::shared_ptr<arrow::io::RandomAccessFile> openListed(const FileFacts& file) const {
        return open(file.path);
    }
    /// Visible once it is flushed, with any missing folders. It can be written even after a stop.
    virtual std::shared_ptr<arrow::io::OutputStream> create(const QString& path) const = 0;
    /// In one step that only one of several writers wins. False if the file exists.
    virtual bool createIfAbsent(const QString& path, const QByteArray& content) const;
    /// For files that go into or below `folder`.
    virtual std::unique_ptr<StagedFiles> stage(const QString& folder) const = 0;
    /// Publishes the rest of each set that a failed or killed copy began to publish.
    virtual void completeBegunSets() const {}
    /// Removes a file, an empty folder, or a link and not what it leads to. Throws if its folder `leadsOutside`.
    virtual void remove(const QString& path) const = 0;
    virtual void removeFolder(const QString& path) const { remove(path); }
    /// Without the access, which takes another question.
    virtual FileProperties propertiesOf(const QString& /*path*/) const { return {}; }
    virtual Access accessOf(const QString& path) const = 0;
    virtual void grant(const QString& path, const Access& access) const = 0;
    virtual bool isRemote() const { return false; }
    virtual bool isLink(const QString& /*path*/) const { return false; }
    /// Whether links take the folder out of the store.
    virtual bool leadsOutside(const QString& /*folder*/) const { return false; }
    /// Invalid where the store does not know.
    virtual QDateTime created(const QString& /*path*/) const { return {}; }
    /// The same text for every way to one file, whether or not it exists.
    virtual QString realPath(const QString& path) const { return fullPath(path); }
    /// For messages: where the path really is.
    virtual QString fullPath(const QString& path) const = 0;
};

/// With the endpoint's settings, such as its limit on connections.
std::shared_ptr<FileStore> storeOf(const Endpoint& endpoint, const CopyContext& context);
/// Null for a database.
std::shared_ptr<FileStore> storeOf(const Connection& connection, const CopyContext& context);

/// A path as a user wrote it, with either kind of slash, in the store's form. Throws if it holds `..`.
QString storePath(const QString& text);
/// Reports a setting that storePath would refuse.
Problems checkStorePath(const Settings& settings, const Field& field);

/// `place` is the full path.
Failure missingFile(const QString& place, const QString& path);

QString joinPath(const QString& folder, const QString& name);
QString parentPath(const QString& path);

} // namespace penstock
