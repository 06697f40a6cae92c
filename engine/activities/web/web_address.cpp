#include "engine/activities/web/web_address.h"

#include "engine/support/error.h"
#include "model/expression/function.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {

const Field kWebUrl{.key = "/typeProperties/url",
                    .label = QT_TRANSLATE_NOOP("Field", "URL"),
                    .help = QT_TRANSLATE_NOOP("Field", "An http or https address."),
                    .required = true};
const Field kWebRelativeUrl{.key = "/typeProperties/relativeUrl",
                            .label = QT_TRANSLATE_NOOP("Field", "Relative URL"),
                            .help = QT_TRANSLATE_NOOP("Field", "Fabric adds it to the URL."),
                            .advanced = true};

namespace {

/// The text that the node's value is sure to start with.
QString literalStartOf(const Node& node) {
    if (node.kind == Node::Kind::Literal)
        return expressionText(node.literal);
    QString start;
    if (node.function != findFunction("concat"))
        return start;
    for (const Node& argument : node.children) {
        start += literalStartOf(argument);
        if (argument.kind != Node::Kind::Literal)
            break;
    }
    return start;
}

bool hasOverriddenUrl(const Environment& environment, const Activity& activity) {
    return !jsonAt(environment.overrideOf(activity.settings.location().document, activity.name), "/url").is_null();
}

} // namespace

QUrl webUrlOf(const Activity& activity) {
    const QString base = activity.settings.text(kWebUrl).trimmed();
    const QString rest = activity.settings.text(kWebRelativeUrl).trimmed();
    if (rest.isEmpty() || rest.startsWith('?'))
        return base + rest;
    return (base.endsWith('/') ? base : base + '/') + rest.mid(rest.startsWith('/') ? 1 : 0);
}

std::optional<QUrl> knownWebUrlOf(const Activity& activity) {
    static const QRegularExpression origin(R"(^\s*(\w+://[^/?#]+)[/?#])");
    const QString text = activity.settings.text(kWebUrl);
    if (!isExpression(text))
        return QUrl(text.trimmed());
    const auto parsed = parseExpression(text);
    if (!parsed)
        return std::nullopt;
    const Node* first = std::get_if<Node>(&parsed->parts.front());
    const auto match = origin.match(first ? literalStartOf(*first) : std::get<QString>(parsed->parts.front()));
    return match.hasMatch() ? std::optional(QUrl(match.captured(1))) : std::nullopt;
}

QString refusalOfCall(const Environment& environment, const Activity& activity, const QUrl& own, const QUrl& target) {
    if (!environment.isInUse() || environment.passesThrough(target.host()) ||
        environment.passesThrough(hostAndPort(target)) ||
        (hasOverriddenUrl(environment, activity) && isSameOrigin(own, target)))
        return {};
    return Tr::tr("The environment %1 allows no call to %2. Pin the activity, override its URL, or list the host in "
                  "passThrough.")
        .arg(environment.name(), hostAndPort(target));
}

HttpClient::Guard guardOf(const Environment& environment, const Activity& activity) {
    return [environment, &activity](const QUrl& target) {
        if (const QString refusal = refusalOfCall(environment, activity, webUrlOf(activity), target);
            !refusal.isEmpty())
            throw EngineError({.code = "HostNotAllowed", .cause = refusal});
    };
}

Problems checkWebAddress(const Resolver& resolver, const Activity& activity) {
    const Settings& settings = activity.settings;
    const Environment& environment = resolver.environment();
    if (!settings.isSet(kWebUrl)) {
        if (!settings.json().contains("externalReferences"))
            return {};
        return {asUnbound(
            settings.error(kWebUrl, Tr::tr("Its address is in a connection that lives in Fabric. Pin the activity "
                                           "in an environment, or override its URL there.")))};
    }
    const Location place = settings.placeForAnyValue(kWebUrl);
    const std::optional<QUrl> url = resolver.evaluates() ? webUrlOf(activity) : knownWebUrlOf(activity);
    if (!url) {
        if (!environment.isInUse() || hasOverriddenUrl(environment, activity))
            return {};
        return {{Severity::Warning, place,
                 Tr::tr("An expression picks the host. The call is refused unless the environment %1 lists that host "
                        "in passThrough.")
                     .arg(environment.name())}};
    }
    const QString problem = isWebUrl(*url) ? refusalOfCall(environment, activity, *url, *url)
                                           : Tr::tr("The URL must be an http or https address.");
    if (problem.isEmpty())
        return {};
    return {{Severity::Error, place, problem}};
}

} // namespace penstock
