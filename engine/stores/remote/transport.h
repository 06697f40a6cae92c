#pragma once

#include "engine/stores/file_store.h"
#include "engine/support/error.h"

#include <arrow/type_fwd.h>

namespace penstock {

using Content = std::shared_ptr<arrow::io::RandomAccessFile>;

/// A file on its way into a store. A journal keeps it, so it holds no secret.
struct Upload {
    QString path;
    FileProperties properties;
    /// What `begin` gave.
    QString token;
    /// What `send` gave for each part.
    std::vector<QString> parts;
    /// It stands for a published file that is not to stay.
    bool isTemporaryFile = false;
    /// The number of the first of `parts`, from 0.
    int firstPart = 0;
};

/// The store asks for the request to be made again later.
class StoreIsBusy : public EngineError {
public:
    explicit StoreIsBusy(Failure failure, std::chrono::seconds wait = {})
        : EngineError(std::move(failure)), wait(wait) {}

    /// Zero if it did not say.
    std::chrono::seconds wait;
};

/// The code with which `finish` fails for an upload that has been finished or removed.
inline const QString kUploadIsGone = "UploadIsGone";

/// The requests of one protocol. Each blocks, may be made again after a fault, and may run beside others.
/// It owns all that it uses, because a request can outlive the copy that made it.
class Transport {
public:
    enum class Staging {
        /// Parts are sent side by side, and stay invisible until `finish`.
        Parts,
        /// The file is sent as one part, under another name.
        WholeFile,
        /// Only `put` writes.
        None,
    };

    virtual ~Transport() = default;

    /// These four make no request.
    virtual QString address(const QString& path) const = 0;
    virtual Staging staging() const { return Staging::None; }
    /// Whether the server makes up each upload's token. If that answer is lost, the upload exists and nobody has it.
    virtual bool namesUploads() const { return false; }
    /// Why the store cannot have a file at this path. Empty if it can.
    virtual QString nameProblem(const QString& /*path*/) const { return {}; }

    virtual std::optional<FolderEntry> find(const QString& path) = 0;
    /// In any order. Empty for a folder that is missing.
    virtual std::vector<FolderEntry> list(const QString& folder) = 0;
    /// `size` is above zero.
    virtual std::shared_ptr<arrow::Buffer> read(const QString& path, std::int64_t offset, std::int64_t size) = 0;
    /// All of a file that cannot be read by ranges. Otherwise null.
    virtual Content readWhole(const QString& /*path*/) { return {}; }
    /// For what has been listed. It makes no request.
    virtual bool isLink(const QString& /*path*/) { return false; }
    virtual FileProperties propertiesOf(const QString& /*path*/) { return {}; }
    virtual Access accessOf(const QString& /*path*/) { return {}; }

    /// A store that can only be read has none of these.
    virtual QString begin(const Upload& /*upload*/) { throw std::logic_error("no uploads"); }
    virtual QString send(const Upload& /*upload*/, int /*part*/, const Content& /*content*/) {
        throw std::logic_error("no uploads");
    }
    virtual void finish(const Upload& /*upload*/) { throw std::logic_error("no uploads"); }
    virtual void abandon(const Upload& /*upload*/) { throw std::logic_error("no uploads"); }
    /// Where the server `namesUploads`: abandons those to `path` that began near `time` and have no part.
    virtual void abandonUnclaimed(const QString& /*path*/, const QDateTime& /*time*/) {}
    virtual void put(const Upload& /*upload*/, const Content& /*content*/) { throw std::logic_error("no uploads"); }
    /// False if the file exists. Absent where the store cannot do this in one step.
    virtual std::optional<bool> putIfAbsent(const QString& /*path*/, const QByteArray& /*content*/) { return {}; }
    virtual void remove(const QString& /*path*/) { throw std::logic_error("no removal"); }
    virtual void removeFolder(const QString& /*path*/) { throw std::logic_error("no removal"); }
    virtual void grant(const QString& /*path*/, const Access& /*access*/) { throw std::logic_error("no access"); }

    /// That of the request on this thread. A long transfer should end when it is requested.
    static std::stop_token& requestStop();

protected:
    /// Throws what an HTTP status means. `detail` is the store's own words.
    [[noreturn]] void failWithStatus(int status, const QString& detail, const QString& path,
                                     std::chrono::seconds retryAfter = {}) const;
    /// For a request that got no answer.
    [[noreturn]] void failToConnect(const QString& detail) const;
};

/// The first folder of a path, and the rest.
std::pair<std::string, std::string> containerAndKey(const QString& path);

/// For what is small enough for memory.
std::shared_ptr<arrow::Buffer> bytesOf(const Content& content);

} // namespace penstock
