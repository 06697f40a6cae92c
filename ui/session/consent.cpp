#include "ui/session/consent.h"

#include "engine/api/inspect.h"
#include "engine/api/remote_hosts.h"
#include "model/workspace/workspace.h"

namespace penstock {
namespace {

/// The failure's `item` has the hosts, one to a line, or the statement.
constexpr auto kWantsHosts = "ConsentToReach";
constexpr auto kWantsStatement = "ConsentToRun";

} // namespace

Consent& Consent::of(Workspace& workspace) {
    auto* consent = workspace.findChild<Consent*>(Qt::FindDirectChildrenOnly);
    return consent ? *consent : *new Consent(&workspace);
}

Outcome<void> Consent::Granted::check(const Snapshot& snapshot, const Location& location) const {
    QStringList unasked = hostsReachedAt(snapshot, location);
    unasked.replaceInStrings("\n", " ").removeIf([&](const QString& host) { return hosts.contains(host); });
    if (!unasked.isEmpty())
        return std::unexpected(Failure{
            .code = kWantsHosts,
            .cause = tr("This needs %1. Penstock reaches no other machine until you ask.").arg(unasked.join(", ")),
            .item = unasked.join('\n')});
    if (const QString risky = riskyStatementAt(snapshot, location); !risky.isEmpty() && !statements.contains(risky))
        return std::unexpected(Failure{.code = kWantsStatement,
                                       .cause = tr("The source is not a plain SELECT, and may change data. A preview "
                                                   "runs it, and undoes what the database can undo."),
                                       .item = risky});
    return {};
}

bool Consent::isWantedBy(const Failure& failure) {
    return failure.code == kWantsHosts || failure.code == kWantsStatement;
}

QString Consent::requestIn(const Failure& failure) {
    return failure.code == kWantsHosts ? tr("Connect to %1…").arg(failure.item.split('\n').join(", "))
                                       : tr("Run the source to find out…");
}

Notice Consent::offerFor(const Failure& failure, const std::function<void()>& next) {
    return {Notice::Tone::Note, failure.cause, failure.code == kWantsHosts ? tr("Connect") : tr("Run it"),
            [this, failure, next] {
                grant(failure);
                if (next)
                    next();
            }};
}

void Consent::grant(const Failure& failure) {
    if (failure.code == kWantsHosts)
        return allowHosts(failure.item.split('\n'));
    granted_.statements << failure.item;
    Q_EMIT widened();
}

void Consent::allowHosts(const QStringList& hosts) {
    const qsizetype before = granted_.hosts.size();
    granted_.hosts << hosts;
    granted_.hosts.removeDuplicates();
    if (granted_.hosts.size() > before)
        Q_EMIT widened();
}

} // namespace penstock
