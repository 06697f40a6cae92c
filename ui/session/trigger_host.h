#pragma once

#include "engine/api/triggers.h"
#include "model/workspace/workspace.h"
#include "ui/support/background_job.h"

#include <QObject>

namespace penstock {

using Clock = std::function<QDateTime()>;

/// Fires the triggers of an open workspace that are on. Destroying it stops them without waiting.
class TriggerHost : public QObject {
    Q_OBJECT

public:
    /// The clock is read on any thread.
    TriggerHost(Workspace& workspace, Clock clock);
    ~TriggerHost() override;

    QDateTime now() const { return clock_(); }
    /// The names of those that are on. It reads the history at once, unless the workspace has no triggers.
    QStringList turnedOn() const;
    /// Saves the workspace, whose files are what fires. It first asks over `parent` about hosts and past windows.
    void turnOn(const Document& trigger, QWidget* parent);
    void turnOff(const QString& trigger);
    void rerun(const QString& trigger, const QDateTime& windowStart);

Q_SIGNALS:
    /// One of those three has been carried out. `problem` is empty unless it failed.
    void answered(const QString& trigger, const QString& problem);

private:
    void request(const QString& trigger, std::function<Outcome<void>(std::stop_token)> work);

    Workspace& workspace_;
    Clock clock_;
    std::shared_ptr<TriggerService> service_;
    BackgroundJob startJob_;
};

} // namespace penstock
