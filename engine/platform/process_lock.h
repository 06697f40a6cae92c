#pragma once

#include <QFile>

namespace penstock {

/// A file that is locked for as long as its holder lives. The system releases it when a process is killed.
class ProcessLock {
public:
    /// Never waits.
    explicit ProcessLock(const QString& path);
    ~ProcessLock();
    Q_DISABLE_COPY_MOVE(ProcessLock)

    bool isHeld() const { return isHeld_; }

private:
    QFile file_;
    bool isHeld_ = false;
};

} // namespace penstock
