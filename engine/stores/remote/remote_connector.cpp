#include "engine/stores/remote/remote_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/http_message.h"
#include "engine/state/secrets.h"
#include "engine/stores/remote/remote_store.h"
#include "model/support/tr.h"

namespace penstock {

const Field kBlockSize{.key = "/storeSettings/blockSizeInMB",
                       .kind = FieldKind::Integer,
                       .label = QT_TRANSLATE_NOOP("Field", "Block size (MB)"),
                       .help =
                           QT_TRANSLATE_NOOP("Field", "A larger file is sent in parts of this size, several at once."),
                       .fallback = "8",
                       .minimum = 4,
                       .maximum = 100,
                       .advanced = true};
const Field kVerifiesServer{.key = "/enableServerCertificateValidation",
                            .kind = FieldKind::Boolean,
                            .label = QT_TRANSLATE_NOOP("Field", "Verify the server's certificate"),
                            .fallback = "true",
                            .advanced = true};

std::shared_ptr<FileStore> RemoteConnector::fileStore(const Connection& connection, const StoreUse& use) const {
    const RemoteAccess access = reach(connection, use);
    std::shared_ptr<FileStore> store = remoteStore(access.remote, access.partBytes);
    if (use.isRun && !style().isReadOnly)
        store->completeBegunSets();
    return store;
}

RemoteAccess RemoteConnector::reach(const Connection& connection, const StoreUse& use) const {
    constexpr std::int64_t kMostConnections = 256;
    // S3 refuses smaller parts.
    constexpr std::int64_t kLeastPartMegabytes = 5;
    const std::int64_t connections = use.activity.integer(kStoreConnections).value_or(usualConnections());
    const Remote remote(connect(connection, use), static_cast<int>(std::min(connections, kMostConnections)), use.stop);
    const std::int64_t least = style().firstFolder == &kBucket ? kLeastPartMegabytes : 0;
    return {remote, std::max(*use.activity.integer(kBlockSize), least) << 20};
}

QString RemoteConnector::remoteHostOf(const Connection& connection) const {
    return Login(connection).remoteHost(hostOf(connection));
}

QString RemoteConnector::test(const Connection& connection, CopyContext& context) const {
    const auto store = storeOf(connection, context);
    return Tr::tr("%1 holds %n item(s).", nullptr, static_cast<int>(store->list({}).size())).arg(store->fullPath({}));
}

const RemoteConnector* remoteConnectorOf(const Connection& connection) {
    return dynamic_cast<const RemoteConnector*>(connection.connector);
}

bool isObjectStore(const Endpoint& endpoint, const std::stop_token& stop) {
    const RemoteConnector* connector = remoteConnectorOf(endpoint.connection);
    if (!connector)
        return false;
    const RemoteAccess access = connector->reach(endpoint.connection, {endpoint.dataset, endpoint.activity, stop});
    return access.remote.transport().staging() == Transport::Staging::Parts;
}

Problems checkWebUrl(const Connection& connection, const Field& field) {
    const QString url = Login(connection).shownText(field);
    if (url.isEmpty() || url == kMask || url.startsWith('@') || url.contains("@{") || isWebUrl(QUrl(url)))
        return {};
    return {connection.settings.error(
        field, Tr::tr("%1 must be an address that starts with https:// or http://.").arg(labelOf(field)))};
}

Problems checkServerVerification(const Connection& connection) {
    if (connection.settings.boolean(kVerifiesServer))
        return {};
    return {connection.settings.warning(kVerifiesServer, unverifiedServerWarning())};
}

} // namespace penstock
