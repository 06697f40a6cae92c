#pragma once

#include "engine/api/run_record.h"

#include <QWidget>

#include <memory>

namespace penstock {

namespace Ui {
class WindowGrid;
}

struct WindowCell {
    QDateTime start;
    QDateTime end;
    RunStatus status = RunStatus::Queued;
    QString runId;
    QString note;

    bool operator==(const WindowCell&) const = default;
};

/// Windows of time, oldest first, each a cell that can be run again.
class WindowGrid : public QWidget {
    Q_OBJECT

public:
    explicit WindowGrid(QWidget* parent = nullptr);
    ~WindowGrid() override;

    void setCells(std::vector<WindowCell> cells);

Q_SIGNALS:
    void rerunRequested(const penstock::WindowCell& cell);
    void runRequested(const QString& id);

private:
    const WindowCell* current() const;
    void showCurrent();

    std::unique_ptr<Ui::WindowGrid> form_;
    std::vector<WindowCell> cells_;
};

} // namespace penstock
