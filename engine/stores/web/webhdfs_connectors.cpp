#include "engine/stores/web/webhdfs_connectors.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/service_principal.h"
#include "engine/stores/remote/remote_connector.h"
#include "engine/stores/web/webhdfs_transport.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kHdfsUrl{.key = "/url",
                     .label = QT_TRANSLATE_NOOP("Field", "URL"),
                     .help = QT_TRANSLATE_NOOP("Field", "Such as http://namenode:9870/webhdfs/v1."),
                     .required = true};
const Field kHdfsUser{
    .key = "/userName",
    .label = QT_TRANSLATE_NOOP("Field", "User name"),
    .help = QT_TRANSLATE_NOOP("Field", "For a cluster without Kerberos. Empty means its anonymous user.")};
const Field kHdfsLogin = missingField("/authenticationType", "Anonymous");
const Field kGen1Url{.key = "/dataLakeStoreUri",
                     .label = QT_TRANSLATE_NOOP("Field", "URL"),
                     .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.azuredatalakestore.net/webhdfs/v1."),
                     .required = true};
const std::array kGen1Members{unlistedField("/subscriptionId"), unlistedField("/resourceGroupName"),
                              unlistedField("/accountName"), unlistedField("/credential")};

QUrl webHdfsUrlOf(QString stated) {
    QUrl url = QUrl(stated.replace("adl://", "https://")).adjusted(QUrl::StripTrailingSlash | QUrl::RemoveQuery);
    if (!url.path().contains("/webhdfs/v1"))
        url.setPath("/webhdfs/v1" + (url.path() == "/" ? QString() : url.path()));
    return url;
}

QString testedAgainstFake() {
    return Tr::tr("Tested against a fake that follows the WebHDFS specification, never the real service.");
}

class HdfsConnector : public RemoteConnector {
public:
    HdfsConnector()
        : RemoteConnector({.type = "Hdfs",
                           .label = Tr::tr("HDFS"),
                           .description = Tr::tr("Files in Hadoop, by WebHDFS"),
                           .fields = {&kHdfsUrl, &kHdfsUser, &kHdfsLogin, &kEncryptedCredential},
                           .testedAgainst = testedAgainstFake()},
                          {.location = "Hdfs", .settings = "Hdfs", .accounts = Accounts::Hadoop}) {}

    Problems checkConnection(const Connection& connection) const override { return checkWebUrl(connection, kHdfsUrl); }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        const Login login(connection, use.stop);
        return webHdfsTransport({webHdfsUrlOf(login.text({&kHdfsUrl})), login.text({&kHdfsUser})});
    }

    QString hostOf(const Connection& connection) const override {
        return QUrl(Login(connection).shownText(kHdfsUrl)).host();
    }
};

class Gen1Connector : public RemoteConnector {
public:
    Gen1Connector()
        : RemoteConnector(
              {.type = "AzureDataLakeStore",
               .label = Tr::tr("Azure Data Lake Storage Gen1"),
               .description = Tr::tr("Files in the older data lake, which Microsoft has retired"),
               .fields = Fields{&kGen1Url, &kEncryptedCredential} + servicePrincipalFields() + fieldsIn(kGen1Members),
               .testedAgainst = testedAgainstFake()},
              {.location = "AzureDataLakeStore", .settings = "AzureDataLakeStore", .accounts = Accounts::Entra}) {}

    Problems checkConnection(const Connection& connection) const override {
        return namesServicePrincipal(connection) ? checkServicePrincipal(connection)
                                                 : Problems{needsLogin(connection, Tr::tr("Name a service principal"))};
    }

private:
    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        const Login login(connection, use.stop);
        return webHdfsTransport({.url = webHdfsUrlOf(login.text({&kGen1Url})), .principal = servicePrincipalOf(login)});
    }

    QString hostOf(const Connection& connection) const override {
        return QUrl(Login(connection).shownText(kGen1Url)).host();
    }
};

} // namespace

std::vector<const Connector*> webHdfsConnectors() {
    static const HdfsConnector hdfs;
    static const Gen1Connector gen1;
    return {&hdfs, &gen1};
}

} // namespace penstock
