#include "ui/launch/launcher.h"

#include "engine/api/remote_hosts.h"
#include "engine/api/validate.h"
#include "model/workspace/workspace.h"
#include "ui/launch/parameters_dialog.h"
#include "ui/session/workspace_memory.h"
#include "ui/support/plain_text.h"

namespace penstock {

Launcher::Launcher(Workspace& workspace, RunTracker& runs, WorkspaceMemory& memory, QWidget* parent)
    : QObject(parent), workspace_(workspace), runs_(runs), memory_(memory), window_(parent) {}

void Launcher::launch(const LaunchRequest& wanted) {
    if (job_.isBusy() || runs_.runningPipelines().contains(wanted.pipeline))
        return;
    Request request{workspace_.snapshot(), wanted.pipeline, wanted.options};
    request.snapshot.environment = wanted.environment.value_or(request.snapshot.environment);
    const Definition* pipeline = request.snapshot.find(DocumentKind::Pipeline, wanted.pipeline);
    // No value would mend these, so nothing is asked. A breakpoint may leave them out of the run.
    if (const Problems problems =
            pipeline && wanted.options.until.isEmpty() ? validate(request.snapshot, *pipeline) : Problems();
        hasErrors(problems))
        Q_EMIT refused(wanted.pipeline, problems);
    else if (!pipeline ||
             ((!wanted.asksForParameters || askForParameters(request, *pipeline)) && askToReachHosts(request)))
        start(request);
}

bool Launcher::askForParameters(Request& request, const Definition& pipeline) {
    if (parametersOf(pipeline).empty())
        return true;
    QMap<QString, QString> values = memory_.lastValues(pipeline.name);
    for (const auto& [name, value] : request.options.parameters.items())
        values[QString::fromStdString(name)] = expressionText(value);
    ParametersDialog dialog(pipeline, values, window_);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    request.options.parameters = dialog.values();
    memory_.setLastValues(pipeline.name, dialog.typed());
    return true;
}

bool Launcher::askToReachHosts(const Request& request) {
    Snapshot asStarted = request.snapshot;
    asStarted.assumed.parameters = request.options.parameters;
    QStringList unasked = remoteHostsOf(asStarted, request.pipeline);
    unasked.removeIf([allowed = memory_.allowedHosts()](const QString& host) { return allowed.contains(host); });
    if (unasked.isEmpty())
        return true;
    // Leave to read is not leave to write, so it is not remembered.
    if (request.options.rehearses)
        return ask(window_,
                   {.title = tr("Remote hosts"),
                    .text = tr("Let %1 reach other machines?").arg(request.pipeline),
                    .detail = tr("The rehearsal may read from these, and changes nothing:") + bulleted(unasked),
                    .answers = {tr("&Allow and rehearse")}})
            .has_value();
    if (!ask(window_, {.title = tr("Remote hosts"),
                       .text = tr("Let %1 reach other machines?").arg(request.pipeline),
                       .detail = tr("It may change data on these, which no run of this workspace has reached before:") +
                                 bulleted(unasked),
                       .answers = {tr("&Allow and run")},
                       .isRisky = true}))
        return false;
    memory_.allowHosts(unasked);
    return true;
}

/// Off this thread, because a secure parameter may be looked up in the keyring.
void Launcher::start(const Request& request) {
    job_.start([request](std::stop_token) { return Run::start(request.snapshot, request.pipeline, request.options); },
               [this, pipeline = request.pipeline](std::expected<std::shared_ptr<Run>, Problems> run) {
                   if (run)
                       Q_EMIT started(runs_.watch(*std::move(run)));
                   else
                       Q_EMIT refused(pipeline, run.error());
               });
}

} // namespace penstock
