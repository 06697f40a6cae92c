#include "engine/registry/resolve.h"

#include "engine/connectors/common_fields.h"
#include "engine/registry/connection_fields.h"
#include "engine/registry/reference_checks.h"
#include "engine/registry/usual_connector.h"
#include "engine/services/delta/delta_connector.h"
#include "engine/services/table_storage/table_storage_connector.h"
#include "engine/stores/legacy_files.h"
#include "engine/support/error.h"
#include "model/definitions/connection_use.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/validation/unique_name.h"

namespace penstock {
namespace {

std::nullopt_t refuse(Problems& problems, const Location& location, const QString& message) {
    problems.push_back({Severity::Error, location, message});
    return std::nullopt;
}

std::nullopt_t refuseUnbound(Problems& problems, const Location& location, const QString& message) {
    problems.push_back(asUnbound({Severity::Error, location, message}));
    return std::nullopt;
}

QString unknownName(DocumentKind kind, const QString& name) {
    if (kind == DocumentKind::Pipeline)
        return name.isEmpty() ? Tr::tr("Choose a pipeline.") : Tr::tr("There is no pipeline called %1.").arg(name);
    if (kind == DocumentKind::Dataset)
        return name.isEmpty() ? Tr::tr("Choose a dataset.") : Tr::tr("There is no dataset called %1.").arg(name);
    return name.isEmpty() ? Tr::tr("Choose a connection.") : Tr::tr("There is no connection called %1.").arg(name);
}

void noteRuntime(const Settings& properties, const QString& name, Problems& problems) {
    if (const QString runtime = textAt(properties.json(), "/connectVia/referenceName"); !runtime.isEmpty())
        problems.push_back(
            {Severity::Warning, properties.location().below("/connectVia"),
             Tr::tr("%1 connects from this machine, not via the integration runtime %2.").arg(name, runtime)});
}

/// Respelling moves members, so validation could no longer tell which problems are about expressions.
Json knownPartOf(const Settings& settings, const Resolver& resolver) {
    Json known = Json::object();
    if (settings.json().is_object())
        for (const auto& [name, value] : settings.json().items())
            if (!resolver.isDeferred(value))
                known[name] = name == "format" ? knownPartOf(settings.below("/format"), resolver) : value;
    return known;
}

void respellLegacyCopySide(Endpoint& endpoint, const Settings& activity, const Resolver& resolver) {
    const bool isSource = endpoint.role == Role::Source;
    const QString otherSide =
        textAt(activity.json(), isSource ? "/typeProperties/sink/type" : "/typeProperties/source/type");
    const Definition* other =
        resolver.snapshot().find(DocumentKind::Dataset, textAt(activity.json(), isSource ? "/outputs/0/referenceName"
                                                                                         : "/inputs/0/referenceName"));
    const bool otherHasFormat = other && jsonAt(*other->json, "/properties/typeProperties/format").is_object();
    Json side = knownPartOf(endpoint.activity, resolver);
    Json stated = knownPartOf(*endpoint.legacy, resolver);
    const bool wantsRows = otherHasFormat || !mayCopyBytes(otherSide) || stated.contains("format");
    if (wantsRows)
        moveTextSettings(side, stated);
    const RespelledDataset dataset = respellLegacyDataset(stated, wantsRows);
    endpoint.kind = endpoint.connection.connector->datasetKind(dataset.type);
    endpoint.dataset = endpoint.dataset.withJson(dataset.typeProperties);
    endpoint.activity = endpoint.activity.withJson(respellLegacySide(side, isSource ? dataset.source : dataset.sink));
}

} // namespace

/// A connection as the factory has it, before an environment stands in for it.
struct Resolver::Declared {
    QStringList keys;
    /// Empty for one that lives in Fabric, or that the workspace lacks.
    Settings properties;
    Location location;
    /// Inline properties were evaluated with their activity.
    bool isEvaluated = false;
};

bool parses(const Definition& definition, Problems& problems) {
    if (const auto& error = definition.syntaxError)
        refuse(problems, definition.location(),
               Tr::tr("%1, line %2, column %3: %4")
                   .arg(definition.file, QString::number(error->line), QString::number(error->column), error->cause));
    return !definition.syntaxError;
}

const Connector* findConnector(const QString& connectionType, const QString& datasetType) {
    const bool isTable = connectionType.compare("AzureStorage", Qt::CaseInsensitive) == 0 &&
                         tableStorageConnector().datasetKind(datasetType);
    return isTable ? &tableStorageConnector() : findConnector(connectionType);
}

Settings evaluatedPartOf(const Definition& definition) {
    const Settings properties(*definition.json, definition.location("/properties"));
    Json part = Json::object();
    for (const char* member : {"type", "typeProperties", "linkedServiceName", "structure"})
        if (properties.json().contains(member))
            part[member] = properties.json()[member];
    return properties.withJson(std::move(part));
}

const Definition* Resolver::follow(DocumentKind kind, const Settings& name, Problems& problems) const {
    if (isDeferred(name.json()))
        return nullptr;
    const QString spelled = textAt(unwrapped(name.json()), {});
    const Definition* target = snapshot_->find(kind, spelled);
    if (!target) {
        Location reference = name.location();
        if (reference.pointer.endsWith("/referenceName"))
            reference.pointer = reference.pointer.section('/', 0, -2);
        (kind == DocumentKind::Connection && !spelled.isEmpty() ? refuseUnbound : refuse)(problems, reference,
                                                                                          unknownName(kind, spelled));
        return nullptr;
    }
    append(problems, checkUniqueName(*snapshot_, kind, target->name));
    return parses(*target, problems) ? target : nullptr;
}

Resolver Resolver::inside(const Definition& target, const Settings& reference, Problems& problems) const {
    const Settings given = reference.below("/parameters");
    const Value values = valueOf(bindParameters(target, given, evaluates(), problems));
    if (!evaluates())
        append(problems, checkUnsetParameters(target, given));
    Resolver inner = *this;
    if (evaluates())
        (target.kind == DocumentKind::Dataset ? inner.scope_->dataset : inner.scope_->linkedService) = values;
    return inner;
}

std::optional<Settings> Resolver::evaluated(const Settings& settings, Problems& problems) const {
    if (!evaluates())
        return settings;
    auto json = evaluateJson(settings.json(), *scope_);
    if (!json)
        return refuse(problems, settings.location().below(json.error().pointer),
                      settings.location().document + ": " + describe(json.error()));
    return settings.withJson(*std::move(json));
}

std::optional<Connection> Resolver::connect(const Declared& declared, Problems& problems) const {
    const QString name = declared.keys.value(0);
    const std::optional<Settings> standIn = environment_.standInFor(declared.keys);
    const Settings properties = standIn.value_or(declared.properties);
    if (properties.json().is_null())
        return refuseUnbound(
            problems, declared.location,
            Tr::tr("The connection %1 lives in Fabric. Map it to a local one in an environment.").arg(name));
    const QString type = textAt(properties.json(), "/type");
    const Connector* connector = findConnector(type, ownerType_);
    noteRuntime(declared.properties, name, problems);
    if (!connector)
        return refuse(
            problems, properties.location().below("/type"),
            Tr::tr("The connection %1 has the type \"%2\", which Penstock does not support. Map it to a local "
                   "one in an environment.")
                .arg(name, type));
    const Settings stated = properties.below("/typeProperties");
    const auto settings = declared.isEvaluated && !standIn ? stated : evaluated(stated, problems);
    if (!settings)
        return std::nullopt;
    append(problems, checkConnectionFields(*settings, connector->kind().fields));
    Connection connection{name, connector, *settings, snapshot_->root, standIn.has_value(), declared.properties};
    append(problems, connector->checkConnection(connection));
    const auto passes = [&](const QString& key) { return environment_.passesThrough(key); };
    if (const QString host = connector->remoteHostOf(connection);
        environment_.isInUse() && !host.isEmpty() && !standIn && std::ranges::none_of(declared.keys, passes))
        return refuseUnbound(
            problems, properties.location(),
            Tr::tr("The connection %1 leads to %2. Map it in the environment %3, or list it in passThrough.")
                .arg(name, host, environment_.name()));
    return connection;
}

std::optional<Connection> Resolver::connection(const Definition& definition, Problems& problems) const {
    if (!parses(definition, problems))
        return std::nullopt;
    const Location properties = definition.location("/properties");
    if (!jsonAt(*definition.json, properties.pointer).is_object() && !environment_.standInFor({definition.name}))
        return refuse(problems, properties, Tr::tr("The connection %1 needs properties.").arg(definition.name));
    return connect({{definition.name}, {*definition.json, properties}, properties}, problems);
}

std::optional<Connection> Resolver::standIn(const QString& key, Problems& problems) const {
    return environment_.standInFor({key}) ? connect({{key}}, problems) : std::nullopt;
}

std::optional<Connection> Resolver::connectionAt(const Settings& reference, Problems& problems) const {
    const QString name = textAt(reference.json(), "/referenceName");
    if (!snapshot_->find(DocumentKind::Connection, name) && environment_.standInFor({name}))
        return standIn(name, problems);
    const Definition* target = follow(DocumentKind::Connection, reference.below("/referenceName"), problems);
    return target ? inside(*target, reference, problems).connection(*target, problems) : std::nullopt;
}

std::optional<Connection> Resolver::connectionOf(const Settings& owner, Problems& problems) const {
    const ConnectionUse use = connectionUseOf(owner);
    if (use.isReference) {
        Resolver forOwner = *this;
        forOwner.ownerType_ = textAt(owner.json(), "/type");
        return inDatabaseOf(owner, forOwner.connectionAt(use.place, problems), problems);
    }
    const auto deferred = [&](const QString& key) { return isDeferred(key); };
    if (std::ranges::any_of(use.keys, deferred) && !environment_.standInFor(use.keys)) {
        problems.push_back(
            asUnbound({environment_.isInUse() ? Severity::Warning : Severity::Error, use.place.location(),
                       Tr::tr("An expression picks this Fabric connection. An environment must map each id that "
                              "it gives.")}));
        return std::nullopt;
    }
    return inDatabaseOf(owner, connect({use.keys, use.properties, use.place.location(), true}, problems), problems);
}

std::optional<Endpoint> Resolver::endpointOf(const Settings& properties, const QString& name,
                                             Problems& problems) const {
    const QString type = textAt(properties.json(), "/type");
    Problems ofConnection;
    auto connection = connectionOf(properties, ofConnection);
    append(problems, ofConnection);
    // Its settings must be checked too, or nobody could tell whether binding it would be enough.
    if (!connection && !evaluates() && hasErrors(ofConnection) &&
        std::ranges::none_of(ofConnection, blocksAnyEnvironment)) {
        const Connector* usual = usualConnectorFor(properties.json());
        if (!usual)
            return refuse(problems, properties.location().below("/type"),
                          Tr::tr("Penstock does not support datasets of the type \"%1\".").arg(type));
        connection = Connection{
            .name = connectionUseOf(properties).keys.value(0), .connector = usual, .workspaceRoot = snapshot_->root};
    }
    if (!connection)
        return std::nullopt;
    if (connection->connector->kind().isFileStore && deltaConnector().datasetKind(type))
        connection->store = std::exchange(connection->connector, &deltaConnector());
    const Settings stated = properties.below("/typeProperties");
    const bool isLegacy = isLegacyFileType(type);
    const RespelledDataset respelled =
        isLegacy ? respellLegacyDataset(knownPartOf(stated, *this), false) : RespelledDataset();
    const DatasetKind* kind = connection->connector->datasetKind(isLegacy ? respelled.type : type);
    if (!kind)
        return refuse(
            problems, properties.location().below("/type"),
            Tr::tr("The dataset %1 has the type \"%2\", which Penstock does not support on the connection %3.")
                .arg(name, type, connection->name));
    Endpoint endpoint{.connection = *std::move(connection),
                      .kind = kind,
                      .dataset = isLegacy ? stated.withJson(respelled.typeProperties) : stated,
                      .structure = properties.below("/structure"),
                      .activity = stated.withJson(respelled.source),
                      .datasetName = name,
                      .legacy = isLegacy ? std::optional(stated) : std::nullopt};
    append(problems, checkFields(endpoint.dataset, kind->fields));
    append(problems, endpoint.connection.connector->checkDataset(endpoint));
    return endpoint;
}

std::optional<Endpoint> Resolver::dataset(const Definition& definition, Problems& problems) const {
    const auto properties =
        parses(definition, problems) ? evaluated(evaluatedPartOf(definition), problems) : std::nullopt;
    return properties ? endpointOf(*properties, definition.name, problems) : std::nullopt;
}

std::optional<Endpoint> Resolver::datasetAt(const Settings& reference, const Settings& inlined,
                                            const QString& whenUnset, Problems& problems) const {
    if (!inlined.json().is_null())
        return endpointOf(inlined, textAt(inlined.json(), "/type"), problems);
    if (jsonAt(reference.json(), "/referenceName").is_null())
        return refuse(problems, reference.location(), whenUnset);
    const Definition* target = follow(DocumentKind::Dataset, reference.below("/referenceName"), problems);
    return target ? inside(*target, reference, problems).dataset(*target, problems) : std::nullopt;
}

std::optional<Endpoint> Resolver::datasetOf(const Settings& activity, Problems& problems) const {
    const Settings settings = activity.below("/typeProperties");
    auto endpoint = datasetAt(settings.below("/dataset"), settings.below("/datasetSettings"),
                              Tr::tr("Choose a dataset."), problems);
    if (endpoint)
        endpoint->activity = endpoint->legacy
                                 ? settings.withJson(respellLegacySide(settings.json(), endpoint->activity.json()))
                                 : settings;
    return endpoint;
}

std::optional<Endpoint> Resolver::copySide(const Settings& activity, Role role, Problems& problems) const {
    static const Field inlineDataset = unlistedField("/datasetSettings");
    const bool isSource = role == Role::Source;
    const Settings side = activity.below(isSource ? "/typeProperties/source" : "/typeProperties/sink");
    auto endpoint =
        isSource && activityIn(activity).is("Lookup")
            ? datasetOf(activity, problems)
            : datasetAt(activity.below(isSource ? "/inputs/0" : "/outputs/0"), side.below(inlineDataset.key),
                        isSource ? Tr::tr("Choose a source dataset.") : Tr::tr("Choose a destination dataset."),
                        problems);
    if (!endpoint)
        return std::nullopt;
    endpoint->role = role;
    endpoint->activity = side;
    if (endpoint->legacy) {
        respellLegacyCopySide(*endpoint, activity, *this);
        append(problems, checkFields(endpoint->dataset, endpoint->kind->fields));
        append(problems, endpoint->connection.connector->checkDataset(*endpoint));
    }
    const Fields& fields = isSource ? endpoint->kind->sourceFields : endpoint->kind->sinkFields;
    append(problems, checkFields(endpoint->activity, fields + Fields{&inlineDataset}));
    return endpoint;
}

void throwFirstError(const Problems& problems) {
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (error != problems.end())
        throw EngineError({.code = "InvalidDefinition", .cause = error->message});
}

} // namespace penstock
