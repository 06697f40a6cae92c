#pragma once

#include "ui/monitor/run_notifier.h"
#include "ui/shell/preferences.h"
#include "ui/support/background_job.h"

#include <QMainWindow>

namespace penstock {

class EnvironmentMenu;
struct Session;
class TemplateTransfer;
class Workbench;

namespace Ui {
class MainWindow;
}

/// The menus, bars and rail around the home page and at most one open workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::function<QDateTime()> clock = &QDateTime::currentDateTimeUtc);
    ~MainWindow() override;

    /// Asks before it leaves unsaved work, a run or a trigger behind. What goes wrong is shown in the window.
    bool openWorkspace(const QString& folder);
    /// Returns at once, and opens the sample when it is ready.
    void openSample();
    /// Opens the wizard, in a workspace of the user's data folder if none is open. `files` may be empty.
    void copyData(const QStringList& files);
    /// Null while no workspace is open.
    Session* session() const { return session_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpFileActions();
    void addFromTemplate(int index);
    void setUpHelp();
    void setUpEditActions();
    void setUpNavigation();
    void setUpRunActions();
    void setUpEnvironments();
    void setUpThemeChoice();

    bool save();
    /// `next` is the folder that opens in its place, if one does.
    bool mayLeaveWorkspace(const QString& next = {});
    void closeWorkspace();
    void showNotice(const QString& text);
    void showHome();
    void showPlace();
    void showState();

    std::unique_ptr<Ui::MainWindow> form_;
    EnvironmentMenu* environments_ = nullptr;
    Preferences preferences_;
    /// That of the triggers.
    std::function<QDateTime()> clock_;
    RunNotifier notifier_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Workbench> workbench_;
    BackgroundJob engineStart_;
    BackgroundJob sampleJob_;
    TemplateTransfer* transfer_ = nullptr;
};

} // namespace penstock
