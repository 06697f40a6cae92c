#include "engine/copy/warehouse/declared_storage.h"

#include <QRegularExpression>

namespace penstock {
namespace {

StorageKind storageKindOf(const QString& type) {
    const auto is = [&](const char* start) { return type.startsWith(QLatin1StringView(start), Qt::CaseInsensitive); };
    if (is("AzureBlobFS"))
        return StorageKind::DataLakeGen2;
    if (is("AzureDataLakeStore"))
        return StorageKind::DataLakeGen1;
    return is("AzureBlobStorage") || is("AzureStorage") ? StorageKind::Blob : StorageKind::Other;
}

StorageLogin storageLoginOf(const Json& properties) {
    if (!properties.is_object())
        return StorageLogin::Unknown;
    if (textAt(properties, "/authenticationType").compare("Anonymous", Qt::CaseInsensitive) == 0 ||
        properties.contains("containerUri"))
        return StorageLogin::Anonymous;
    if (properties.contains("sasUri") || properties.contains("sasToken"))
        return StorageLogin::Signature;
    if (properties.contains("servicePrincipalId"))
        return StorageLogin::ServicePrincipal;
    // The portal keeps a key encrypted, and saves nothing of the kind for an identity.
    const bool hasKey = properties.contains("connectionString") || properties.contains("accountKey") ||
                        properties.contains("encryptedCredential");
    return hasKey ? StorageLogin::AccountKey : StorageLogin::ManagedIdentity;
}

} // namespace

DeclaredStorage declaredStorageOf(const Connection& connection, const QString& locationType) {
    static const QRegularExpression account(
        R"((?|AccountName=([a-z0-9]+)|//([a-z0-9]+)\.(?:blob|dfs|azuredatalakestore)\.))");
    const QString type = declaredTypeOf(connection).isEmpty() ? locationType : declaredTypeOf(connection);
    const Json& properties =
        connection.isStandIn ? jsonAt(connection.declared.json(), "/typeProperties") : connection.settings.json();
    return {storageKindOf(type), storageLoginOf(properties), QString(type).remove("Location"),
            account.match(jsonText(properties)).captured(1)};
}

std::optional<TsqlFlavour> warehouseFlavourOf(const QString& connectionType) {
    if (QStringList{"AzureSqlDW", "AzureSynapseAnalytics"}.contains(connectionType, Qt::CaseInsensitive))
        return TsqlFlavour::Synapse;
    if (QStringList{"Warehouse", "DataWarehouse"}.contains(connectionType, Qt::CaseInsensitive))
        return TsqlFlavour::FabricWarehouse;
    return std::nullopt;
}

} // namespace penstock
