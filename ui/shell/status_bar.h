#pragma once

#include "ui/session/session.h"

#include <QStatusBar>

class QPushButton;

namespace penstock {

/// The workspace's problem counts, and its latest run.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    /// Null shows nothing.
    void showSession(const Session* session);

Q_SIGNALS:
    void problemsClicked();
    void runsClicked();

private:
    QPushButton* errors_;
    QPushButton* warnings_;
    QPushButton* lastRun_;
};

} // namespace penstock
