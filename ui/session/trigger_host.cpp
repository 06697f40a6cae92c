#include "ui/session/trigger_host.h"

#include "engine/api/remote_hosts.h"
#include "ui/session/save_workspace.h"
#include "ui/support/engine_start.h"
#include "ui/support/plain_text.h"
#include "ui/support/quantities.h"

#include <QThreadPool>

namespace penstock {

TriggerHost::TriggerHost(Workspace& workspace, Clock clock) : workspace_(workspace), clock_(std::move(clock)) {
    startJob_.start(&startEngineOnce, [this](bool) {
        service_ = TriggerService::start({.workspace = workspace_.root(), .clock = clock_});
    });
}

TriggerHost::~TriggerHost() {
    QThreadPool::globalInstance()->start([service = std::move(service_)]() mutable { service.reset(); });
}

QStringList TriggerHost::turnedOn() const {
    QStringList names;
    if (workspace_.documents(DocumentKind::Trigger).empty())
        return names;
    for (const QString& name : activeTriggersOf(workspace_.root()).value_or(QStringList()))
        if (const Document* trigger = workspace_.find(DocumentKind::Trigger, name);
            trigger && triggerStateOf(workspace_.root(), name).value_or(TriggerState()).turnedOn)
            names << trigger->name();
    return names;
}

void TriggerHost::turnOn(const Document& trigger, QWidget* parent) {
    const Snapshot snapshot = workspace_.snapshot();
    const QString name = trigger.name();
    Problems problems;
    const std::optional<Trigger> read = readTrigger(snapshot, trigger.definition(), problems);
    if (!read) {
        Q_EMIT answered(name, std::ranges::find(problems, Severity::Error, &Problem::severity)->message);
        return;
    }
    QStringList cautions;
    if (const auto* tumbling = std::get_if<Tumbling>(&read->when); tumbling && tumbling->countDue(now()) > 0)
        cautions << tr("Windows that are due already: %1. Those that have not run here start at once.")
                        .arg(countText(tumbling->countDue(now())));
    QStringList hosts;
    for (const TriggeredCall& call : read->calls)
        hosts << remoteHostsOf(snapshot, call.pipeline);
    hosts.removeDuplicates();
    if (!hosts.isEmpty())
        cautions << tr("Its runs may change data on these machines without asking:") + bulleted(hosts);
    if (!cautions.isEmpty() && !ask(parent, {.title = tr("Turn on"),
                                             .text = tr("Turn on %1?").arg(name),
                                             .detail = cautions.join("\n\n"),
                                             .answers = {tr("&Turn on")},
                                             .isRisky = !hosts.isEmpty()}))
        return;
    if (const auto saved = saveWorkspace(workspace_, parent); !saved)
        Q_EMIT answered(name, saved.error().join(' '));
    else
        request(name, std::bind_front(turnTriggerOn, snapshot, name, now()));
}

void TriggerHost::turnOff(const QString& trigger) {
    request(trigger, [root = workspace_.root(), trigger](std::stop_token) { return turnTriggerOff(root, trigger); });
}

void TriggerHost::rerun(const QString& trigger, const QDateTime& windowStart) {
    request(trigger, [root = workspace_.root(), trigger, windowStart](std::stop_token) {
        return rerunWindow(root, trigger, windowStart);
    });
}

/// Each has a job of its own, since none may take the place of another.
void TriggerHost::request(const QString& trigger, std::function<Outcome<void>(std::stop_token)> work) {
    auto* job = new BackgroundJob(this);
    job->start(std::move(work), [this, job, trigger](const Outcome<void>& done) {
        job->deleteLater();
        Q_EMIT answered(trigger, done ? QString() : describe(done.error()));
    });
}

} // namespace penstock
