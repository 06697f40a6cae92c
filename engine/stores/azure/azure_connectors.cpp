#include "engine/stores/azure/azure_connectors.h"

#include "engine/stores/azure/azure_transport.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

class AzureConnector : public RemoteConnector {
public:
    AzureConnector(AzureService service, ConnectionKind kind, StoreStyle style)
        : RemoteConnector(withLogin(std::move(kind), service), asBlobs(std::move(style))), service_(service) {}

    Problems checkConnection(const Connection& connection) const override {
        return checkAzureLogin(connection, service_);
    }

private:
    static ConnectionKind withLogin(ConnectionKind kind, AzureService service) {
        kind.fields = azureLoginFields(service);
        kind.testedAgainst =
            Tr::tr("Tested against Azurite, never Azure itself. Azurite has no hierarchical namespace and no ACLs.");
        return kind;
    }

    static StoreStyle asBlobs(StoreStyle style) {
        style.keepsAttributes = true;
        style.writeFields = {&kBlockSize};
        return style;
    }

    std::shared_ptr<Transport> connect(const Connection& connection, const StoreUse& use) const override {
        return azureTransport(azureAccountOf(connection, service_, use.stop));
    }

    QString hostOf(const Connection& connection) const override { return azureHostOf(connection, service_); }

    AzureService service_;
};

} // namespace

std::vector<const Connector*> azureStorageConnectors(const Connector& lakehouseTables) {
    static const StoreStyle blobs{"AzureBlobStorage", "AzureBlobStorage", &kContainer, true};
    static const AzureConnector blob(AzureService::Blob,
                                     {.type = "AzureBlobStorage",
                                      .label = Tr::tr("Azure Blob Storage"),
                                      .description = Tr::tr("Files in the containers of a storage account")},
                                     blobs);
    static const AzureConnector older(AzureService::Blob,
                                      {.type = "AzureStorage",
                                       .label = Tr::tr("Azure Storage"),
                                       .description = blob.kind().description,
                                       .isListed = false},
                                      blobs);
    static const AzureConnector lake(AzureService::DataLake,
                                     {.type = "AzureBlobFS",
                                      .label = Tr::tr("Azure Data Lake Storage Gen2"),
                                      .description = Tr::tr("Files in the file systems of a data lake")},
                                     {.location = "AzureBlobFS",
                                      .settings = "AzureBlobFS",
                                      .firstFolder = &kFileSystem,
                                      .accounts = Accounts::Entra});
    static const AzureConnector lakehouse(AzureService::OneLake,
                                          {.type = "Lakehouse",
                                           .label = Tr::tr("Fabric Lakehouse"),
                                           .description = Tr::tr("The files and tables of a Lakehouse in OneLake"),
                                           .datasets = lakehouseTables.kind().datasets},
                                          {"Lakehouse", "Lakehouse"});
    return {&blob, &older, &lake, &lakehouse};
}

} // namespace penstock
