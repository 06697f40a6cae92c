#include "engine/stores/s3/s3_connectors.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/http_message.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/stores/s3/s3_transport.h"
#include "model/support/tr.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace penstock {
namespace {

const Field kAccessKeyId{.key = "/accessKeyId",
                         .label = QT_TRANSLATE_NOOP("Field", "Access key ID"),
                         .help = QT_TRANSLATE_NOOP("Field", "Empty means anonymous.")};
const Field kSecretAccessKey{
    .key = "/secretAccessKey", .kind = FieldKind::Secret, .label = QT_TRANSLATE_NOOP("Field", "Secret access key")};
const Field kSessionToken{.key = "/sessionToken",
                          .kind = FieldKind::Secret,
                          .label = QT_TRANSLATE_NOOP("Field", "Session token"),
                          .help = QT_TRANSLATE_NOOP("Field", "For temporary credentials."),
                          .advanced = true};
const Field kS3Region{
    .key = "/penstock/region",
    .label = QT_TRANSLATE_NOOP("Field", "Region"),
    .help = QT_TRANSLATE_NOOP("Field", "Empty means that of the service URL, or at Amazon that of each bucket."),
    .advanced = true};
const Field kS3LoginType = unlistedField("/authenticationType");

Field serviceUrlField(const char* usual, bool isRequired) {
    return {.key = "/serviceUrl",
            .label = QT_TRANSLATE_NOOP("Field", "Service URL"),
            .fallback = usual,
            .required = isRequired};
}

Field pathStyleField(const char* usual) {
    return {.key = "/forcePathStyle",
            .kind = FieldKind::Boolean,
            .label = QT_TRANSLATE_NOOP("Field", "Bucket in the path"),
            .help = QT_TRANSLATE_NOOP(
                "Field", "Otherwise the bucket is the first name of the host, where the host can have one."),
            .fallback = usual,
            .advanced = true};
}

QString regionIn(const QUrl& endpoint) {
    static const QRegularExpression named(
        R"((?|(?:^|\.)s3[.-]([a-z]{2}(?:-[a-z]+)+-\d)\.|\.objectstorage\.([\w-]+)\.))");
    const QString region = named.match(endpoint.host()).captured(1);
    return region.isEmpty() ? "us-east-1" : region;
}

class S3Connector : public RemoteConnector {
public:
    S3Connector(const QString& type, const QString& label, const Field* url, const Field* pathStyle)
        : RemoteConnector({.type = type,
                           .label = label,
                           .description = Tr::tr("Files in buckets, by the S3 protocol"),
                           .fields = {url, &kAccessKeyId, &kSecretAccessKey, &kSessionToken, pathStyle, &kS3Region,
                                      &kRootCertificate, &kS3LoginType, &kEncryptedCredential},
                           .testedAgainst = Tr::tr("Tested against MinIO, never the service itself.")},
                          {.location = type,
                           .settings = type,
                           .firstFolder = &kBucket,
                           .hasPrefixes = true,
                           .keepsAttributes = true,
                           .writeFields = {&kBlockSize}}),
          url_(*url),
          pathStyle_(*pathStyle) {}

    Problems checkConnection(const Connection& connection) const override {
        Problems problems = checkWebUrl(connection, url_);
        if (connection.settings.has(kAccessKeyId) && !connection.settings.has(kSecretAccessKey))
            problems.push_back(needsLogin(connection, Tr::tr("Name a secret for its access key")));
        return problems;
    }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        const Login login(connection, use.stop);
        const QUrl url(login.text({&url_}));
        if (!isWebUrl(url))
            throw EngineError({.code = "InvalidDefinition",
                               .cause = Tr::tr("Its service URL is no web address."),
                               .item = connection.name});
        const bool isAmazon = url.host() == "s3.amazonaws.com";
        const QString region = login.text({&kS3Region});
        return s3Transport({.endpoint = isAmazon ? QUrl() : url,
                            .region = region.isEmpty() && !isAmazon ? regionIn(url) : region,
                            .hasBucketInPath = connection.settings.boolean(pathStyle_) || !url.host().contains('.') ||
                                               !QHostAddress(url.host()).isNull(),
                            .accessKey = login.text({&kAccessKeyId}),
                            .secretKey = login.text({&kSecretAccessKey}),
                            .sessionToken = login.text({&kSessionToken}),
                            .authorities = login.file({&kRootCertificate})});
    }

    QString hostOf(const Connection& connection) const override {
        return QUrl(Login(connection).shownText(url_)).host();
    }

    const Field& url_;
    const Field& pathStyle_;
};

} // namespace

std::vector<const Connector*> s3Connectors() {
    static const Field anyUrl = serviceUrlField(nullptr, true);
    static const Field amazonUrl = serviceUrlField("https://s3.amazonaws.com", false);
    static const Field googleUrl = serviceUrlField("https://storage.googleapis.com", false);
    static const Field inHost = pathStyleField("false");
    static const Field inPath = pathStyleField("true");
    static const S3Connector amazon("AmazonS3", Tr::tr("Amazon S3"), &amazonUrl, &inHost);
    static const S3Connector compatible("AmazonS3Compatible", Tr::tr("Amazon S3 Compatible"), &anyUrl, &inHost);
    static const S3Connector google("GoogleCloudStorage", Tr::tr("Google Cloud Storage"), &googleUrl, &inPath);
    static const S3Connector oracle("OracleCloudStorage", Tr::tr("Oracle Cloud Storage"), &anyUrl, &inPath);
    return {&amazon, &compatible, &google, &oracle};
}

} // namespace penstock
