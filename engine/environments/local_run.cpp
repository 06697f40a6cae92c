#include "engine/api/local_run.h"

#include "engine/connectors/key_vault.h"
#include "engine/connectors/store_identity.h"
#include "engine/databases/settings/sql_family.h"
#include "engine/registry/resolve.h"
#include "engine/stores/cloud_stores.h"
#include "model/definitions/connection_use.h"
#include "model/pipeline/parameters.h"
#include "model/version1/upgrade.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace penstock {
namespace {

StandInKind kindOfConnectionType(const QString& type, const Json& typeProperties) {
    if (textAt(typeProperties, "/rootFolder") == "Tables")
        return StandInKind::Database;
    if (type == "AzureDataExplorer")
        return StandInKind::Warehouse;
    if (isFileStoreType(type))
        return StandInKind::Folder;
    return isSqlDatabaseType(type) ? StandInKind::Database : StandInKind::None;
}

/// What a dataset or an activity of this type needs of its connection.
StandInKind kindNeededBy(const QString& type) {
    if (isFileDatasetType(type))
        return StandInKind::Folder;
    if (type == "AzureDataExplorerTable")
        return StandInKind::Warehouse;
    const bool runsSql = type == "Script" || type.endsWith("StoredProcedure");
    return runsSql || findSqlTableKind(type) ? StandInKind::Database : StandInKind::None;
}

/// Fabric often makes up a GUID for a name. The variable that holds the item's id says more.
QString tellingName(const ProposedStandIn& standIn, const Json& typeProperties) {
    static const QRegularExpression guid(R"(^[\da-f]{8}([_-][\da-f]{4}){3}[_-][\da-f]{12}$)");
    static const QRegularExpression lastMember(R"(^@.*\.(\w+)$)");
    const QString name = standIn.label.section('/', 0, 0);
    const QString variable = lastMember.match(textAt(typeProperties, "/artifactId")).captured(1);
    return name.contains(guid) && !variable.isEmpty() ? variable : name;
}

class Proposer {
public:
    explicit Proposer(const Snapshot& snapshot)
        : snapshot_(snapshot), environment_(snapshot), globals_(globalParametersOf(snapshot)) {}

    LocalRunProposal propose() {
        for (const Definition& definition : snapshot_.definitions)
            if (definition.kind == DocumentKind::Connection)
                addDefined(definition);
        for (const Definition& definition : snapshot_.definitions) {
            if (definition.kind > DocumentKind::Connection)
                continue;
            if (definition.kind != DocumentKind::Connection)
                addUsesIn({*definition.json, definition.location()});
            addValuesIn(*definition.json);
        }
        std::ranges::stable_partition(proposal_.connections,
                                      [](const ProposedStandIn& each) { return each.kind != StandInKind::None; });
        return proposal_;
    }

private:
    bool isSettled(const QStringList& keys) const {
        return environment_.standInFor(keys) ||
               std::ranges::any_of(keys, [&](const QString& key) { return environment_.passesThrough(key); });
    }

    bool runsHere(const QString& type, const Settings& typeProperties) const {
        const Connector* connector = findConnector(type);
        if (!connector)
            return isKeyVault(type);
        const Connection connection{
            .connector = connector, .settings = typeProperties, .workspaceRoot = snapshot_.root};
        return connector->remoteHostOf(connection).isEmpty() && !hasErrors(connector->checkConnection(connection)) &&
               !jsonAt(typeProperties.json(), "/host/secretName").is_string();
    }

    void addDefined(const Definition& definition) {
        const Settings properties(*definition.json, definition.location("/properties"));
        const QString type = textAt(properties.json(), "/type");
        // What lies behind an integration runtime is on another machine, even if it is called localhost.
        const bool isElsewhere =
            (type == "FileServer" || isSqlDatabaseType(type)) && properties.json().contains("connectVia");
        if (!isSettled({definition.name}) && (isElsewhere || !runsHere(type, properties.below("/typeProperties"))))
            add({definition.name, definition.name, type}, jsonAt(properties.json(), "/typeProperties"));
    }

    void addUsesIn(const Settings& owner) {
        const Json& json = owner.json();
        if (json.is_object())
            addUse(connectionUseOf(owner), owner);
        for (const auto& [name, value] : json.items())
            if (value.is_structured() && name != "linkedService" && name != "connectionSettings")
                addUsesIn(owner.below(childPointer({}, QString::fromStdString(name))));
    }

    void addUse(const ConnectionUse& use, const Settings& owner) {
        QStringList keys = use.keys;
        keys.removeIf([](const QString& key) { return isExpression(Json(key)); });
        if (keys.isEmpty() || isSettled(keys) || (use.isReference && snapshot_.find(DocumentKind::Connection, keys[0])))
            return;
        const QString type = textAt(use.properties.json(), "/type");
        if (runsHere(type, use.properties.below("/typeProperties")))
            return;
        // Fabric may give each use of an item a name of its own, but its id stays.
        const Json& typeProperties = jsonAt(use.properties.json(), "/typeProperties");
        const QString artifact = textAt(typeProperties, "/artifactId");
        const auto byId = std::ranges::find_if(
            keys, [&](const QString& key) { return !artifact.isEmpty() && key.startsWith(artifact); });
        const bool takesFiles =
            owner.key().startsWith("log") || owner.key().startsWith("redirect") || owner.key() == "stagingSettings";
        add({byId == keys.end() ? keys[0] : *byId, keys[0], type,
             takesFiles ? StandInKind::Folder : kindNeededBy(textAt(owner.json(), "/type"))},
            typeProperties);
    }

    /// `standIn.kind` is what its user needs, which counts only where the type is unknown.
    void add(ProposedStandIn standIn, const Json& typeProperties) {
        if (!standIn.declaredType.isEmpty())
            standIn.kind = kindOfConnectionType(standIn.declaredType, typeProperties);
        const auto [entry, isNew] = indexByKey_.tryEmplace(standIn.key.toLower(), proposal_.connections.size());
        if (isNew)
            proposal_.connections.push_back({standIn.key, standIn.label, standIn.declaredType});
        if (ProposedStandIn& listed = proposal_.connections[*entry];
            listed.kind == StandInKind::None && standIn.kind != StandInKind::None) {
            listed.kind = standIn.kind;
            listed.path = pathFor(listed, typeProperties);
        }
    }

    QString pathFor(const ProposedStandIn& standIn, const Json& typeProperties) {
        const bool isFolder = standIn.kind == StandInKind::Folder;
        const StoreIdentity identity = isFolder ? storageAccountOf(typeProperties) : databaseIdentityOf(typeProperties);
        const QString extension = extensionOf(standIn.kind);
        QString& path = pathById_[(identity.id.isEmpty() ? '#' + standIn.key : identity.id) + extension];
        const QString stem =
            "local/" + asPathName(identity.name.isEmpty() ? tellingName(standIn, typeProperties) : identity.name);
        for (int number = 1; path.isEmpty(); ++number)
            if (const QString free = stem + (number > 1 ? QString("-%1").arg(number) : QString()) + extension;
                !takenPaths_.contains(free.toLower()))
                takenPaths_ << (path = free).toLower();
        const QString share = textAt(typeProperties, "/fileShare");
        return share.isEmpty() ? path : path + '/' + asPathName(share);
    }

    void addValuesIn(const Json& json) {
        forEachExpression(json, {}, [&](const QString&, const QString& text) {
            for (const Reference& reference : referencesIn(text)) {
                const bool isLibraryVariable = reference.kind == ReferenceKind::LibraryVariable;
                if ((!isLibraryVariable && reference.kind != ReferenceKind::GlobalParameter) || reference.isOptional ||
                    findMember(globals_, reference.name))
                    continue;
                globals_[reference.name.toStdString()] = "";
                proposal_.values.push_back({reference.name, isLibraryVariable});
            }
        });
    }

    const Snapshot& snapshot_;
    Environment environment_;
    Json globals_;
    LocalRunProposal proposal_;
    QHash<QString, std::size_t> indexByKey_;
    QHash<QString, QString> pathById_;
    QSet<QString> takenPaths_;
};

} // namespace

QString extensionOf(StandInKind kind) {
    return kind == StandInKind::Database ? ".sqlite" : kind == StandInKind::Warehouse ? ".duckdb" : "";
}

LocalRunProposal proposeLocalRun(const Snapshot& snapshot) {
    return Proposer(Upgrade(snapshot).snapshot()).propose();
}

Json standInJson(const ProposedStandIn& standIn) {
    if (standIn.kind == StandInKind::None || standIn.path.isEmpty())
        return {};
    const bool isFolder = standIn.kind == StandInKind::Folder;
    return {{"type", isFolder                                 ? "FileServer"
                     : standIn.kind == StandInKind::Warehouse ? "DuckDb"
                                                              : "Sqlite"},
            {"typeProperties", {{isFolder ? "host" : "path", standIn.path}}}};
}

Json environmentJson(const LocalRunProposal& proposal, Json base) {
    const auto sectionOf = [&](const char* name) -> Json& {
        if (!base.is_object())
            base = Json::object();
        if (!base[name].is_object())
            base[name] = Json::object();
        return base[name];
    };
    Json& standIns = sectionOf("linkedServices");
    for (const ProposedStandIn& standIn : proposal.connections)
        if (Json json = standInJson(standIn); !json.is_null())
            standIns[standIn.key.toStdString()] = std::move(json);
    for (const ProposedValue& value : proposal.values)
        sectionOf("globalParameters")[value.name.toStdString()] = value.value;
    return base;
}

} // namespace penstock
