#pragma once

#include "model/workspace/workspace.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace penstock {

/// Keeps a workspace's unsaved changes in the user's data folder, until it is destroyed in good order.
class CrashRecovery : public QObject {
    Q_OBJECT

public:
    explicit CrashRecovery(Workspace& workspace);
    ~CrashRecovery() override;

    /// Takes over what a window that died had left unsaved. Returns a sentence about it, or empty text.
    QString recover();
    static bool holdsChangesOf(const QString& root);

private:
    void keep();

    Workspace& workspace_;
    QString folder_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    /// One thread, so that the last state is the last written.
    QThreadPool writer_;
};

} // namespace penstock
