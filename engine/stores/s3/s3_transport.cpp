#include "engine/stores/s3/s3_transport.h"

#include "engine/http/http_client.h"
#include "engine/stores/remote/arrow_transport.h"
#include "engine/stores/s3/s3_clients.h"
#include "model/support/tr.h"

#include <arrow/buffer.h>
#include <arrow/filesystem/filesystem.h>
#include <aws/core/utils/stream/PreallocatedStreamBuf.h>
#include <aws/s3/model/AbortMultipartUploadRequest.h>
#include <aws/s3/model/CompleteMultipartUploadRequest.h>
#include <aws/s3/model/CreateMultipartUploadRequest.h>
#include <aws/s3/model/DeleteObjectRequest.h>
#include <aws/s3/model/HeadObjectRequest.h>
#include <aws/s3/model/ListMultipartUploadsRequest.h>
#include <aws/s3/model/ListPartsRequest.h>
#include <aws/s3/model/PutObjectRequest.h>
#include <aws/s3/model/UploadPartRequest.h>

#include <QCryptographicHash>
#include <QRegularExpression>

namespace penstock {
namespace {

namespace S3 = Aws::S3::Model;

template <typename Request>
Request requestFor(const QString& path) {
    const auto [bucket, key] = containerAndKey(path);
    Request request;
    request.SetBucket(bucket);
    request.SetKey(key);
    return request;
}

template <typename Request>
Request requestToCreate(const Upload& upload) {
    auto request = requestFor<Request>(upload.path);
    const FileProperties& properties = upload.properties;
    request.SetContentType(properties.contentType.isEmpty() ? "application/octet-stream"
                                                            : properties.contentType.toStdString());
    if (!properties.contentLanguage.isEmpty())
        request.SetContentLanguage(properties.contentLanguage.toStdString());
    if (!properties.contentEncoding.isEmpty())
        request.SetContentEncoding(properties.contentEncoding.toStdString());
    if (!properties.contentDisposition.isEmpty())
        request.SetContentDisposition(properties.contentDisposition.toStdString());
    if (!properties.cacheControl.isEmpty())
        request.SetCacheControl(properties.cacheControl.toStdString());
    for (const auto& [name, value] : properties.metadata)
        request.AddMetadata(name.toStdString(), value.toStdString());
    return request;
}

class RequestBody : public Aws::IOStream {
public:
    explicit RequestBody(const Content& content)
        : Aws::IOStream(nullptr),
          bytes_(bytesOf(content)),
          stream_(const_cast<std::uint8_t*>(bytes_->data()), bytes_->size()) {
        rdbuf(&stream_);
    }

private:
    std::shared_ptr<arrow::Buffer> bytes_;
    Aws::Utils::Stream::PreallocatedStreamBuf stream_;
};

/// The MD5 of the parts' own, and their number.
QString tagOfWhole(const Upload& upload) {
    QCryptographicHash digest(QCryptographicHash::Md5);
    for (const QString& tag : upload.parts)
        digest.addData(QByteArray::fromHex(tag.toLatin1()));
    return QString::fromLatin1(digest.result().toHex()) + '-' + QString::number(upload.parts.size());
}

class S3Transport : public ArrowTransport {
    template <typename Answer>
    auto resultOf(Answer answer, const QString& path) const {
        if (const auto& error = answer.GetError(); !answer.IsSuccess())
            failWithAnswer(static_cast<int>(error.GetResponseCode()), QString::fromStdString(error.GetExceptionName()),
                           QString::fromStdString(error.GetMessage()), path);
        return answer.GetResultWithOwnership();
    }

public:
    explicit S3Transport(S3Account account) : account_(std::move(account)) {}

    QString address(const QString& path) const override {
        const QUrl origin = account_.endpoint.isEmpty() ? QUrl("https://s3.amazonaws.com") : account_.endpoint;
        return joinPath(origin.scheme() + "://" + hostAndPort(origin), path);
    }

    bool namesUploads() const override { return true; }

    QString nameProblem(const QString& path) const override {
        constexpr std::size_t kLongestKey = 1024;
        const std::string key = containerAndKey(path).second;
        if (key.empty())
            return Tr::tr("A file must be inside a bucket. Name one in the dataset.");
        return key.size() > kLongestKey ? Tr::tr("The name is longer than %1 bytes.").arg(kLongestKey) : QString();
    }

    std::optional<FolderEntry> find(const QString& path) override {
        const arrow::fs::FileInfo info = answer(fileSystemOf(path).GetFileInfo(path.toStdString()), path);
        return info.IsFile() || info.IsDirectory() ? std::optional(entryOf(info)) : std::nullopt;
    }

    FileProperties propertiesOf(const QString& path) override {
        const auto object = resultOf(clientOf(path).HeadObject(requestFor<S3::HeadObjectRequest>(path)), path);
        // An ETag is the MD5 only of some objects, and nothing says of which.
        FileProperties properties{.contentType = QString::fromStdString(object.GetContentType()),
                                  .contentLanguage = QString::fromStdString(object.GetContentLanguage()),
                                  .contentEncoding = QString::fromStdString(object.GetContentEncoding()),
                                  .contentDisposition = QString::fromStdString(object.GetContentDisposition()),
                                  .cacheControl = QString::fromStdString(object.GetCacheControl())};
        for (const auto& [name, value] : object.GetMetadata())
            properties.metadata[QString::fromStdString(name)] = QString::fromStdString(value);
        return properties;
    }

    QString begin(const Upload& upload) override {
        const auto request = requestToCreate<S3::CreateMultipartUploadRequest>(upload);
        return QString::fromStdString(
            resultOf(clientOf(upload.path).CreateMultipartUpload(request), upload.path).GetUploadId());
    }

    QString send(const Upload& upload, int part, const Content& content) override {
        auto request = requestFor<S3::UploadPartRequest>(upload.path);
        request.SetUploadId(upload.token.toStdString());
        request.SetPartNumber(part + 1);
        request.SetBody(std::make_shared<RequestBody>(content));
        return QString::fromStdString(resultOf(clientOf(upload.path).UploadPart(request), upload.path).GetETag());
    }

    void finish(const Upload& upload) override {
        S3::CompletedMultipartUpload parts;
        for (int part = upload.firstPart; const QString& tag : upload.parts)
            parts.AddParts(S3::CompletedPart().WithPartNumber(++part).WithETag(tag.toStdString()));
        auto request = requestFor<S3::CompleteMultipartUploadRequest>(upload.path);
        request.SetUploadId(upload.token.toStdString());
        request.SetMultipartUpload(parts);
        auto answer = clientOf(upload.path).CompleteMultipartUpload(request);
        if (answer.IsSuccess() || answer.GetError().GetExceptionName() != "NoSuchUpload" || !isFinished(upload))
            resultOf(std::move(answer), upload.path);
    }

    void abandonUnclaimed(const QString& path, const QDateTime& time) override {
        // S3 refuses a client whose clock is further off.
        constexpr qint64 kMostSecondsApart = 900;
        const auto [bucket, key] = containerAndKey(path);
        const auto listed = resultOf(
            clientOf(path).ListMultipartUploads(S3::ListMultipartUploadsRequest().WithBucket(bucket).WithPrefix(key)),
            path);
        for (const S3::MultipartUpload& upload : listed.GetUploads()) {
            if (upload.GetKey() != key ||
                std::abs(upload.GetInitiated().Seconds() - time.toSecsSinceEpoch()) > kMostSecondsApart)
                continue;
            auto parts = requestFor<S3::ListPartsRequest>(path);
            parts.SetUploadId(upload.GetUploadId());
            if (resultOf(clientOf(path).ListParts(parts), path).GetParts().empty())
                abandon({.path = path, .token = QString::fromStdString(upload.GetUploadId())});
        }
    }

    void abandon(const Upload& upload) override {
        auto request = requestFor<S3::AbortMultipartUploadRequest>(upload.path);
        request.SetUploadId(upload.token.toStdString());
        auto answer = clientOf(upload.path).AbortMultipartUpload(request);
        if (answer.IsSuccess() || answer.GetError().GetResponseCode() != Aws::Http::HttpResponseCode::NOT_FOUND)
            resultOf(std::move(answer), upload.path);
    }

    void put(const Upload& upload, const Content& content) override {
        auto request = requestToCreate<S3::PutObjectRequest>(upload);
        request.SetBody(std::make_shared<RequestBody>(content));
        if (!upload.properties.md5.isEmpty())
            request.SetContentMD5(upload.properties.md5.toStdString());
        resultOf(clientOf(upload.path).PutObject(request), upload.path);
    }

    void remove(const QString& path) override {
        resultOf(clientOf(path).DeleteObject(requestFor<S3::DeleteObjectRequest>(path)), path);
    }

    /// A bucket stays.
    void removeFolder(const QString& path) override {
        if (path.contains('/'))
            remove(path + '/');
    }

private:
    /// A request that is made again after a lost reply finds the upload gone, and the object in place.
    bool isFinished(const Upload& upload) {
        auto answer = clientOf(upload.path).HeadObject(requestFor<S3::HeadObjectRequest>(upload.path));
        if (!answer.IsSuccess() && answer.GetError().GetResponseCode() == Aws::Http::HttpResponseCode::NOT_FOUND)
            return false;
        const auto object = outcomeOf([&] { return resultOf(std::move(answer), upload.path); });
        if (!object && object.error().code != kFileForbidden)
            throw ConnectionBroke(object.error());
        return object && QString::fromStdString(object->GetETag()).contains(tagOfWhole(upload));
    }

    const S3Clients& clientsOf(const QString& path) {
        const bool asksBucket = account_.region.isEmpty() && !path.isEmpty();
        const QString bucket = asksBucket ? path.section('/', 0, 0) : QString();
        const std::scoped_lock lock(mutex_);
        if (const auto known = clients_.find(bucket); known != clients_.end())
            return known->second;
        const QString stated = account_.region.isEmpty() ? "us-east-1" : account_.region;
        return clients_.try_emplace(bucket, account_, asksBucket ? regionOfBucket(bucket) : stated).first->second;
    }

    const Aws::S3::S3Client& clientOf(const QString& path) { return *clientsOf(path).objects; }
    arrow::fs::FileSystem& fileSystemOf(const QString& path) override { return *clientsOf(path).files; }

    [[noreturn]] void failWithText(const QString& message, const QString& path) const override {
        static const QRegularExpression answer(
            R"(AWS Error (\w+)(?: \(HTTP status (\d+)\))? during \w+ operation: (.*))");
        static const std::map<QString, int> statuses{
            {"ACCESS_DENIED", 403},    {"INVALID_ACCESS_KEY_ID", 403}, {"SIGNATURE_DOES_NOT_MATCH", 403},
            {"NO_SUCH_BUCKET", 404},   {"NO_SUCH_KEY", 404},           {"RESOURCE_NOT_FOUND", 404},
            {"INTERNAL_FAILURE", 500}, {"SERVICE_UNAVAILABLE", 503},   {"SLOW_DOWN", 503},
            {"THROTTLING", 503},       {"REQUEST_TIMEOUT", 408},       {"NETWORK_CONNECTION", -1}};
        const QRegularExpressionMatch match = answer.match(message);
        const auto known = statuses.find(match.captured(1));
        if (known == statuses.end() && !match.hasCaptured(2))
            throw EngineError({.code = "UserErrorFailedFileOperation", .cause = message, .item = path});
        failWithAnswer(match.hasCaptured(2) ? match.captured(2).toInt() : known->second, {}, match.captured(3), path);
    }

    [[noreturn]] void failWithAnswer(int status, const QString& code, const QString& message,
                                     const QString& path) const {
        // libcurl's codes for a connection that broke.
        static const QRegularExpression broke(R"(curlCode: (18|52|55|56)\b)");
        if (message.contains(broke))
            throw ConnectionBroke({.code = "UserErrorFailedToConnect", .cause = message, .item = path});
        if (status < 100)
            failToConnect(message);
        if (code == "NoSuchUpload")
            throw EngineError(
                {.code = kUploadIsGone, .cause = Tr::tr("Its upload is no longer on the server."), .item = path});
        failWithStatus(status, message, path);
    }

    S3Account account_;
    std::mutex mutex_;
    std::map<QString, S3Clients> clients_;
};

} // namespace

std::shared_ptr<Transport> s3Transport(S3Account account) {
    return std::make_shared<S3Transport>(std::move(account));
}

} // namespace penstock
