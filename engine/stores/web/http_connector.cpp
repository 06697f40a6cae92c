#include "engine/stores/web/http_connector.h"

#include "engine/http/service_client.h"
#include "engine/state/secrets.h"
#include "engine/stores/file_location.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/stores/web/web_requests.h"
#include "engine/support/spool.h"
#include "model/support/tr.h"

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>

namespace penstock {
namespace {

const Field kBaseUrl{.key = "/url", .label = QT_TRANSLATE_NOOP("Field", "Base URL"), .required = true};
const Field kHttpLogin{.key = "/authenticationType",
                       .kind = FieldKind::Choice,
                       .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                       .fallback = "Anonymous",
                       .choices = {{"Anonymous", QT_TRANSLATE_NOOP("Field", "Anonymous")},
                                   {"Basic", QT_TRANSLATE_NOOP("Field", "Basic")},
                                   {"ClientCertificate", QT_TRANSLATE_NOOP("Field", "Client certificate")}}};
const Field kHttpUser{.key = "/userName",
                      .label = QT_TRANSLATE_NOOP("Field", "User name"),
                      .required = true,
                      .shownWhen = {&kHttpLogin, "Basic"}};
const Field kHttpCertificate{.key = "/embeddedCertData",
                             .kind = FieldKind::Secret,
                             .label = QT_TRANSLATE_NOOP("Field", "Certificate"),
                             .help =
                                 QT_TRANSLATE_NOOP("Field", "A PFX file in Base64. The password is that of the file."),
                             .required = true,
                             .shownWhen = {&kHttpLogin, "ClientCertificate"}};
/// Each value may be a secret.
const Field kAuthHeaders{.key = "/authHeaders", .kind = FieldKind::Custom, .support = Support::Unlisted};

const Field kRequestMethod{.key = "/storeSettings/requestMethod",
                           .kind = FieldKind::Choice,
                           .label = QT_TRANSLATE_NOOP("Field", "Request method"),
                           .fallback = "GET",
                           .choices = {{"GET"}, {"POST"}}};
const Field kRequestBody{.key = "/storeSettings/requestBody",
                         .kind = FieldKind::LongText,
                         .label = QT_TRANSLATE_NOOP("Field", "Request body"),
                         .shownWhen = {&kRequestMethod, "POST"}};
const Field kRequestHeaders{.key = "/storeSettings/additionalHeaders",
                            .kind = FieldKind::LongText,
                            .label = QT_TRANSLATE_NOOP("Field", "Additional headers"),
                            .help = QT_TRANSLATE_NOOP("Field", "One on each line, as Name: value."),
                            .advanced = true};
const Field kRequestTimeout{.key = "/storeSettings/requestTimeout",
                            .kind = FieldKind::Duration,
                            .label = QT_TRANSLATE_NOOP("Field", "Request timeout"),
                            .help = QT_TRANSLATE_NOOP("Field", "How long the server may stay silent."),
                            .fallback = "00:01:40",
                            .minimum = 1,
                            .advanced = true};

QDateTime lastModifiedOf(const HttpResponse& response) {
    const QString stated = findHeader(response.headers, "Last-Modified").value_or("");
    return QDateTime::fromString(QString(stated).replace(" GMT", " +0000"), Qt::RFC2822Date).toUTC();
}

class HttpTransport : public Transport {
public:
    HttpTransport(QString base, HttpRequest request, const Settings& dataset)
        : base_(std::move(base)),
          request_(std::move(request)),
          datasetPath_(fileLocationOf(dataset).path()),
          relativeUrl_(dataset.text(kRelativeUrl)) {}

    QString address(const QString& path) const override {
        return urlOf(path).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    }

    std::optional<FolderEntry> find(const QString& path) override {
        if (const std::optional<Resource> kept = keptResource(path))
            return kept->entry;
        Spool body;
        HttpRequest request = requestFor(path);
        // One byte tells the size. A server that gives no ranges sends it all, which is kept.
        if (request.method == "GET")
            request.headers.push_back({"Range", "bytes=0-0"});
        request.receiver = [&](std::string_view piece) { body.append(piece); };
        HttpResponse response = sendForTransport(request);
        const QByteArray total = findHeader(response.headers, "Content-Range").value_or("").split('/').last();
        // Without a time, nothing would show that a file changed between two ranges.
        if (response.status == 416 ||
            (response.status == 206 && (total.toLongLong() == 0 || !lastModifiedOf(response).isValid()))) {
            body = Spool();
            request.headers.pop_back();
            response = sendForTransport(request);
        }
        if (response.status == 404 || response.status == 410)
            return std::nullopt;
        requireSuccess(response, path);
        FolderEntry entry{nameOf(path), false, response.status == 206 ? total.toLongLong() : body.size(),
                          lastModifiedOf(response)};
        if (const std::scoped_lock lock(mutex_); response.status != 206)
            kept_ = {path, entry, body.content()};
        return entry;
    }

    std::vector<FolderEntry> list(const QString& folder) override {
        const std::optional<FolderEntry> entry =
            folder == datasetPath_ && folder.isEmpty() ? find(folder) : std::nullopt;
        if (!entry)
            throw EngineError({.code = kFileNotFound,
                               .cause = Tr::tr("There is no file at %1, and a web server cannot list a folder. Give "
                                               "the Relative URL of a file.")
                                            .arg(address(folder))});
        return {*entry};
    }

    Content readWhole(const QString& path) override {
        find(path);
        return keptResource(path).value_or(Resource()).content;
    }

    std::shared_ptr<arrow::Buffer> read(const QString& path, std::int64_t offset, std::int64_t size) override {
        HttpRequest request = requestFor(path);
        request.headers.push_back(
            {"Range", "bytes=" + QByteArray::number(offset) + '-' + QByteArray::number(offset + size - 1)});
        std::string bytes;
        request.receiver = [&](std::string_view piece) {
            if (std::ssize(bytes.append(piece)) > size)
                failWithStatus(200, Tr::tr("It sent more than the range that was asked for."), path);
        };
        const HttpResponse response = sendForTransport(request);
        requireSuccess(response, path);
        return arrow::Buffer::FromString(std::move(bytes));
    }

private:
    struct Resource {
        QString path;
        FolderEntry entry;
        Content content;
    };

    /// With no relative URL, the base is the file, and is listed under this name.
    QString nameOf(const QString& path) const {
        const QString name =
            (path.isEmpty() ? QUrl(base_).path() : path).section('/', -1, -1, QString::SectionSkipEmpty);
        return name.isEmpty() ? "index" : name;
    }

    bool isDataset(const QString& path) const {
        return path == datasetPath_ || (datasetPath_.isEmpty() && path == nameOf({}));
    }

    QUrl urlOf(const QString& path) const {
        const bool isStated = isDataset(path) && (datasetPath_.isEmpty() || !relativeUrl_.isEmpty());
        return joinedUrl(base_, isStated ? relativeUrl_ : QUrl::toPercentEncoding(path, "/"));
    }

    HttpRequest requestFor(const QString& path) const {
        HttpRequest request = request_;
        request.url = urlOf(path);
        return request;
    }

    std::optional<Resource> keptResource(const QString& path) {
        const std::scoped_lock lock(mutex_);
        return kept_ && urlOf(kept_->path) == urlOf(path) ? kept_ : std::nullopt;
    }

    void requireSuccess(const HttpResponse& response, const QString& path) const {
        if (!response.isSuccess())
            failWithStatus(response.status, {}, path, retryAfterOf(response));
    }

    QString base_;
    HttpRequest request_;
    QString datasetPath_;
    QString relativeUrl_;
    std::mutex mutex_;
    std::optional<Resource> kept_;
};

HttpRequest requestOfSource(const Settings& source) {
    HttpRequest request{.method = source.text(kRequestMethod).toLatin1(), .timeout = *source.duration(kRequestTimeout)};
    if (request.method == "POST")
        request.body = source.text(kRequestBody).toUtf8();
    for (const QString& line : source.text(kRequestHeaders).split('\n'))
        if (!line.trimmed().isEmpty())
            request.headers.push_back(
                {line.section(':', 0, 0).trimmed().toUtf8(), line.section(':', 1).trimmed().toUtf8()});
    return request;
}

class HttpConnector : public RemoteConnector {
public:
    HttpConnector()
        : RemoteConnector({.type = "HttpServer",
                           .label = Tr::tr("HTTP"),
                           .description = Tr::tr("A file that a web server gives"),
                           .fields = {&kBaseUrl, &kHttpLogin, &kHttpUser, &kHttpCertificate, &kLoginPassword,
                                      &kAuthHeaders, &kVerifiesServer, &kEncryptedCredential},
                           .testedAgainst = Tr::tr("Tested against rclone's web server.")},
                          {.location = "HttpServer",
                           .settings = "Http",
                           .firstFolder = &kRelativeUrl,
                           .isReadOnly = true,
                           .readFields = {&kRequestMethod, &kRequestBody, &kRequestHeaders, &kRequestTimeout}}) {}

    Problems checkConnection(const Connection& connection) const override {
        Problems problems = checkWebUrl(connection, kBaseUrl);
        append(problems, checkServerVerification(connection));
        return problems;
    }

    QString test(const Connection& connection, CopyContext& context) const override {
        const auto store = storeOf(connection, context);
        return (store->find({}) ? Tr::tr("%1 answers.")
                                : Tr::tr("%1 answers, though it has no file at that address itself."))
            .arg(store->fullPath({}));
    }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        const Settings& settings = connection.settings;
        const Login login(connection, use.stop);
        HttpRequest request = requestOfSource(use.activity);
        request.verifiesServer = settings.boolean(kVerifiesServer);
        if (settings.text(kHttpLogin) == "Basic") {
            request.headers.push_back(basicAuthorization(login.text({&kHttpUser}), login.text({&kLoginPassword})));
        } else if (settings.text(kHttpLogin) == "ClientCertificate") {
            request.certificate = {QByteArray::fromBase64(login.text({&kHttpCertificate}).toLatin1()),
                                   login.text({&kLoginPassword}).toUtf8()};
        }
        if (const Json& headers = settings.raw(kAuthHeaders); headers.is_object())
            for (const auto& [name, value] : headers.items())
                request.headers.push_back({QByteArray::fromStdString(name), secretIn(value, use.stop).toUtf8()});
        return std::make_shared<HttpTransport>(login.text({&kBaseUrl}), std::move(request), use.dataset);
    }

    QString hostOf(const Connection& connection) const override {
        return QUrl(Login(connection).shownText(kBaseUrl)).host();
    }
};

} // namespace

bool readsByPosting(const Endpoint& source) {
    return source.connection.connector == &httpConnector() && source.activity.text(kRequestMethod) == "POST";
}

const Connector& httpConnector() {
    static const HttpConnector connector;
    return connector;
}

} // namespace penstock
