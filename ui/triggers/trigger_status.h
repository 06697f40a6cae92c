#pragma once

#include "ui/session/trigger_host.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace penstock {

namespace Ui {
class TriggerStatus;
}

/// Whether a trigger is on here, when it fires next, and what became of its firings.
class TriggerStatus : public QWidget {
    Q_OBJECT

public:
    TriggerStatus(Document& trigger, TriggerHost& host, QWidget* parent = nullptr);
    ~TriggerStatus() override;

protected:
    void showEvent(QShowEvent* event) override;

Q_SIGNALS:
    void runRequested(const QString& id);

private:
    void poll();
    void showState();
    void showNext();
    void showFirings();

    std::unique_ptr<Ui::TriggerStatus> form_;
    Document& trigger_;
    TriggerHost& host_;
    TriggerState state_;
    std::vector<Firing> firings_;
    /// Why the last request failed.
    QString refusal_;
    QTimer timer_;
    BackgroundJob job_;
};

} // namespace penstock
