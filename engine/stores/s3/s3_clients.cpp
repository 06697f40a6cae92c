#include "engine/stores/s3/s3_clients.h"

#include "engine/http/http_message.h"
#include "engine/platform/authorities.h"

#include <arrow/filesystem/s3fs.h>
#include <aws/core/auth/AWSCredentials.h>
#include <aws/core/client/DefaultRetryStrategy.h>
#include <aws/s3/S3EndpointProvider.h>

#include <QCoreApplication>

namespace penstock {
namespace {

constexpr long kConnectSeconds = 15;
constexpr long kSilenceSeconds = 60;
constexpr unsigned kMostS3Connections = 256;

/// Amazon's client would ask a metadata address for its region and credentials. This runs before any thread starts.
void keepOffMetadataAddress() {
    qputenv("AWS_EC2_METADATA_DISABLED", "true");
}
Q_CONSTRUCTOR_FUNCTION(keepOffMetadataAddress)

void startS3() {
    static std::once_flag once;
    std::call_once(once, [] {
        arrow::fs::S3GlobalOptions options{.log_level = arrow::fs::S3LogLevel::Off};
        options.install_sigpipe_handler = true;
        check(arrow::fs::InitializeS3(options));
        qAddPostRoutine([] { std::ignore = arrow::fs::EnsureS3Finalized(); });
    });
}

std::string authoritiesOf(const S3Account& account) {
    return (account.authorities.isEmpty() ? systemAuthorities() : account.authorities).toStdString();
}

std::shared_ptr<arrow::fs::FileSystem> fileSystemFor(const S3Account& account, const QString& region) {
    auto options =
        account.accessKey.isEmpty()
            ? arrow::fs::S3Options::Anonymous()
            : arrow::fs::S3Options::FromAccessKey(account.accessKey.toStdString(), account.secretKey.toStdString(),
                                                  account.sessionToken.toStdString());
    options.region = region.toStdString();
    if (!account.endpoint.isEmpty()) {
        options.endpoint_override = hostAndPort(account.endpoint).toStdString();
        options.scheme = account.endpoint.scheme().toStdString();
    }
    options.force_virtual_addressing = !account.hasBucketInPath;
    options.connect_timeout = kConnectSeconds;
    options.request_timeout = kSilenceSeconds;
    options.tls_ca_file_path = authoritiesOf(account);
    options.retry_strategy = arrow::fs::S3RetryStrategy::GetAwsDefaultRetryStrategy(0);
    return unwrap(arrow::fs::S3FileSystem::Make(options));
}

std::unique_ptr<Aws::S3::S3Client> clientFor(const S3Account& account, const QString& region) {
    Aws::S3::S3ClientConfiguration options(Aws::Client::ClientConfigurationInitValues{.shouldDisableIMDS = true});
    options.region = region.toStdString();
    if (!account.endpoint.isEmpty()) {
        options.endpointOverride = hostAndPort(account.endpoint).toStdString();
        options.scheme = account.endpoint.scheme() == "http" ? Aws::Http::Scheme::HTTP : Aws::Http::Scheme::HTTPS;
    }
    options.useVirtualAddressing = !account.hasBucketInPath;
    options.connectTimeoutMs = kConnectSeconds * 1000;
    options.requestTimeoutMs = kSilenceSeconds * 1000;
    options.maxConnections = kMostS3Connections;
    options.caFile = authoritiesOf(account);
    options.retryStrategy = std::make_shared<Aws::Client::DefaultRetryStrategy>(0);
    options.disableExpectHeader = true;
    // Many compatible stores refuse Amazon's newer checksums.
    options.checksumConfig.requestChecksumCalculation = Aws::Client::RequestChecksumCalculation::WHEN_REQUIRED;
    options.checksumConfig.responseChecksumValidation = Aws::Client::ResponseChecksumValidation::WHEN_REQUIRED;
    return std::make_unique<Aws::S3::S3Client>(Aws::Auth::AWSCredentials(account.accessKey.toStdString(),
                                                                         account.secretKey.toStdString(),
                                                                         account.sessionToken.toStdString()),
                                               std::make_shared<Aws::S3::Endpoint::S3EndpointProvider>(), options);
}

} // namespace

S3Clients::S3Clients(const S3Account& account, const QString& region) {
    startS3();
    files = fileSystemFor(account, region);
    objects = clientFor(account, region);
}

QString regionOfBucket(const QString& bucket) {
    startS3();
    return QString::fromStdString(unwrap(arrow::fs::ResolveS3BucketRegion(bucket.toStdString()), bucket));
}

} // namespace penstock
