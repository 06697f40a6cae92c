#include "engine/survey/connection_hosts.h"

#include "engine/registry/resolve.h"
#include "model/definitions/connection_use.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// Evaluates each expression that the scope suffices for, and leaves the others as they are.
Json evaluatedWherePossible(const Json& json, const Scope& scope) {
    if (isExpression(json))
        return evaluateJson(json, scope).value_or(json);
    Json result = json;
    if (result.is_structured())
        for (Json& member : result)
            member = evaluatedWherePossible(member, scope);
    return result;
}

bool holdsExpression(const Json& json) {
    return isExpression(json) || (json.is_structured() && std::ranges::any_of(json, holdsExpression));
}

/// One that is still an expression is left out, so that whatever reads it stays an expression too.
Value knownParameters(const Definition& target, const Settings& reference) {
    const Settings given = reference.below("/parameters");
    Problems leftToValidation;
    const Json bound = bindParameters(target, given, false, leftToValidation);
    Json known = Json::object();
    for (const auto& [name, value] : bound.items()) {
        const Json* stated = findMember(given.json(), QString::fromStdString(name));
        if (!isExpression(given.json()) && !(stated && holdsExpression(*stated)))
            known[name] = value;
    }
    return valueOf(std::move(known));
}

class HostFinder {
public:
    explicit HostFinder(const Snapshot& snapshot) : snapshot_(snapshot), environment_(snapshot) {}

    QStringList hosts;

    /// `owner` has been evaluated where possible. A reference is known by its place, since its `type` may be absent.
    void addUsesIn(const Settings& owner, const Scope& scope, bool followsDatasets) {
        if (!owner.json().is_structured())
            return;
        if (owner.json().is_object())
            addConnection(connectionUseOf(owner), textAt(owner.json(), "/type"), scope);
        for (const auto& entry : owner.json().items()) {
            const QString name = QString::fromStdString(entry.key());
            const Settings member = owner.below(childPointer({}, name));
            if (followsDatasets && (name == "inputs" || name == "outputs" || name == "dataset"))
                addDataset(name == "dataset" ? member : member.below("/0"), scope);
            else if (name != "linkedService" && name != "connectionSettings")
                addUsesIn(member, scope, followsDatasets);
        }
    }

private:
    void addDataset(const Settings& reference, Scope scope) {
        const Json& name = jsonAt(reference.json(), "/referenceName");
        if (isExpression(name)) {
            hosts << QString();
        } else if (const Definition* dataset = snapshot_.find(DocumentKind::Dataset, textAt(name, {}))) {
            scope.dataset = knownParameters(*dataset, reference);
            const Settings properties = evaluatedPartOf(*dataset);
            addUsesIn(properties.withJson(evaluatedWherePossible(properties.json(), scope)), scope, false);
        }
    }

    void addConnection(const ConnectionUse& use, const QString& ownerType, Scope scope) {
        QStringList keys = use.keys;
        Settings properties = use.properties;
        if (keys.isEmpty() && properties.json().is_null())
            return;
        if (use.isReference && isExpression(Json(keys.front()))) {
            hosts << QString();
            return;
        }
        if (const Definition* target = use.isReference ? snapshot_.find(DocumentKind::Connection, keys[0]) : nullptr) {
            keys = {target->name};
            properties = evaluatedPartOf(*target);
            scope.linkedService = knownParameters(*target, use.place);
        }
        const std::optional<Settings> standIn = environment_.standInFor(keys);
        const auto passes = [&](const QString& key) { return environment_.passesThrough(key); };
        if (standIn || !environment_.isInUse() || std::ranges::any_of(keys, passes))
            addHost(keys.value(0), standIn.value_or(properties), ownerType, scope);
    }

    void addHost(const QString& name, const Settings& properties, const QString& ownerType, const Scope& scope) {
        const Connector* connector = findConnector(textAt(properties.json(), "/type"), ownerType);
        if (!connector)
            return;
        const Settings stated = properties.below("/typeProperties");
        const QString host = hostNameOf(
            {name, connector, stated.withJson(evaluatedWherePossible(stated.json(), scope)), snapshot_.root});
        if (!host.isEmpty())
            hosts << (host.contains('@') ? QString() : host);
    }

    const Snapshot& snapshot_;
    Environment environment_;
};

} // namespace

QString hostNameOf(const Connection& connection) {
    const QString host = connection.connector->remoteHostOf(connection);
    // A phrase may fit many machines, and an answer about one connection must not cover another.
    return host.contains(' ') ? Tr::tr("%1 (connection %2)").arg(host, connection.name) : host;
}

QStringList connectionHostsOf(const Snapshot& snapshot, const Activity& activity, const Scope& known) {
    HostFinder finder(snapshot);
    finder.addUsesIn(activity.settings.withJson(evaluatedWherePossible(evaluatedPartOf(activity), known)), known, true);
    return finder.hosts;
}

} // namespace penstock
