#include "ui/shell/main_window.h"

#include "engine/api/sample.h"
#include "ui/environment/environment_menu.h"
#include "ui/gallery/gallery_dialog.h"
#include "ui/help/manual.h"
#include "ui/session/save_workspace.h"
#include "ui/shell/new_workspace_dialog.h"
#include "ui/shell/preferences_dialog.h"
#include "ui/shell/undo_keys.h"
#include "ui/support/engine_start.h"
#include "ui/support/plain_text.h"
#include "ui/transfer/follow_disk.h"
#include "ui/transfer/template_transfer.h"
#include "ui/widgets/action_button.h"
#include "ui/workbench/document_tabs.h"
#include "ui/workbench/workbench.h"
#include "ui_main_window.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>
#include <QTimer>

namespace penstock {
namespace {

/// A table cell that is being edited applies its value only when it loses focus.
void finishPendingEdit() {
    for (QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget())
        if (qobject_cast<QAbstractItemView*>(widget))
            return widget->setFocus();
}

/// Replaces what follows the menu's last separator.
void setMenuTail(QMenu* menu, const QList<QAction*>& tail) {
    while (!menu->actions().constLast()->isSeparator())
        menu->removeAction(menu->actions().constLast());
    menu->addActions(tail);
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(std::function<QDateTime()> clock)
    : form_(std::make_unique<Ui::MainWindow>()), clock_(std::move(clock)) {
    applyTheme(preferences_.theme());
    form_->setupUi(this);
    setWindowIcon(QIcon(":/icons/penstock.svg"));
    // The frame's size is unknown until the window is shown.
    constexpr QMargins kRoomForFrame(8, 40, 8, 8);
    if (!restoreGeometry(preferences_.geometry()))
        resize(size().boundedTo(screen()->availableSize().shrunkBy(kRoomForFrame)));
    form_->notice->setContentsMargins(12, 8, 12, 8);
    connect(form_->notice, &Banner::clicked, this, [this] { showNotice({}); });
    setUpFileActions();
    setUpEditActions();
    setUpNavigation();
    setUpRunActions();
    setUpEnvironments();
    setUpThemeChoice();
    setUpHelp();
    setAcceptDrops(true);
    engineStart_.start(&startEngineOnce, [this](bool) { showState(); });
    showHome();
}

MainWindow::~MainWindow() {
    closeWorkspace();
}

void MainWindow::setUpFileActions() {
    form_->home->offer(form_->newWorkspace, form_->openWorkspace, form_->openSample, form_->copyData);
    transfer_ = new TemplateTransfer(*this);
    form_->fileMenu->insertActions(form_->save, transfer_->actions());
    form_->fileMenu->insertSeparator(form_->save);
    connect(transfer_, &TemplateTransfer::imported, this, &MainWindow::openWorkspace);
    connect(transfer_, &TemplateTransfer::noticed, this, &MainWindow::showNotice);
    connect(form_->home, &HomePage::recentChosen, this, &MainWindow::openWorkspace);
    connect(form_->newWorkspace, &QAction::triggered, this, [this] {
        if (NewWorkspaceDialog dialog(QDir::homePath(), this); dialog.exec() == QDialog::Accepted)
            openWorkspace(dialog.folder());
    });
    connect(form_->openWorkspace, &QAction::triggered, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a workspace"), QDir::homePath());
            !folder.isEmpty())
            openWorkspace(folder);
    });
    connect(form_->newFromTemplate, &QAction::triggered, this, [this] { addFromTemplate(0); });
    connect(form_->home, &HomePage::templateChosen, this, &MainWindow::addFromTemplate);
    connect(form_->home, &HomePage::runChosen, this, [this](const QString& folder, const QString& runId) {
        if ((session_ && session_->workspace->root() == folder) || openWorkspace(folder))
            workbench_->showRun(runId);
    });
    connect(form_->copyData, &QAction::triggered, this, [this] { copyData({}); });
    connect(form_->preferences, &QAction::triggered, this, [this] { editPreferences(preferences_, this); });
    connect(form_->openSample, &QAction::triggered, this, &MainWindow::openSample);
    for (const auto& [action, kind] : {std::pair(form_->newPipeline, DocumentKind::Pipeline),
                                       {form_->newDataset, DocumentKind::Dataset},
                                       {form_->newConnection, DocumentKind::Connection},
                                       {form_->newEnvironment, DocumentKind::Environment},
                                       {form_->newTrigger, DocumentKind::Trigger}})
        connect(action, &QAction::triggered, this, [this, kind] { workbench_->createDocument(kind); });
    bindButton(form_->saveButton, form_->save);
    connect(form_->save, &QAction::triggered, this, &MainWindow::save);
    connect(form_->closeTab, &QAction::triggered, this, [this] { workbench_->tabs()->closeCurrent(); });
    connect(form_->quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::copyData(const QStringList& files) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/copies";
    if (!workbench_)
        QDir().mkpath(folder);
    if (workbench_ || openWorkspace(folder))
        workbench_->copyData(files);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that gave them waits until this returns.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] {
        if (QFileInfo(paths.value(0)).isDir())
            openWorkspace(paths.first());
        else
            copyData(paths);
    });
}

void MainWindow::setUpHelp() {
    connect(form_->helpHere, &QAction::triggered, this,
            [this] { showManual(workbench_ && workbench_->isVisible() ? workbench_->helpPage() : "window.md", this); });
    connect(form_->manual, &QAction::triggered, this, [this] { showManual(kManualIndex, this); });
}

void MainWindow::addFromTemplate(int index) {
    if (!workbench_)
        form_->newWorkspace->trigger();
    if (!workbench_)
        return;
    GalleryDialog gallery(*session_->workspace, this);
    gallery.pick(index);
    if (gallery.exec() == QDialog::Accepted)
        workbench_->open(gallery.pipeline());
}

void MainWindow::setUpEditActions() {
    form_->redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    new UndoKeys(this, {form_->undo, form_->redo});
    for (const auto& [action, step] : {std::pair(form_->undo, &QUndoStack::undo), {form_->redo, &QUndoStack::redo}}) {
        connect(action, &QAction::triggered, this, [this, step] {
            finishPendingEdit();
            (session_->workspace->undoStack().*step)();
        });
    }
    connect(form_->filter, &QAction::triggered, this, [this] { workbench_->focusFilter(); });
    form_->goToBox->bind(form_->goTo, form_->menus);
    connect(form_->goToBox, &GoToBox::placeChosen, this, [this](const Location& place) { workbench_->reveal(place); });
}

void MainWindow::setUpNavigation() {
    auto* places = new QActionGroup(this);
    for (const auto& [button, action, icon] : {std::tuple(form_->homeButton, form_->showHome, "home"),
                                               {form_->designButton, form_->showDesign, "design"},
                                               {form_->monitorButton, form_->showMonitor, "monitor"},
                                               {form_->connectButton, form_->showConnect, "database"},
                                               {form_->lineageButton, form_->showLineage, "lineage"}}) {
        action->setIcon(themedIcon(icon));
        action->setIconVisibleInMenu(false);
        places->addAction(action);
        button->setDefaultAction(action);
    }
    connect(form_->showHome, &QAction::triggered, this, &MainWindow::showHome);
    for (const auto& [action, area] : {std::pair(form_->showDesign, Area::Design),
                                       {form_->showMonitor, Area::Monitor},
                                       {form_->showConnect, Area::Connect},
                                       {form_->showLineage, Area::Lineage}})
        connect(action, &QAction::triggered, this, [this, area] { workbench_->showArea(area); });
    connect(form_->toggleJson, &QAction::triggered, this, [this] { workbench_->tabs()->toggleJson(); });
    connect(form_->nextTab, &QAction::triggered, this, [this] { workbench_->tabs()->cycle(1); });
    connect(form_->previousTab, &QAction::triggered, this, [this] { workbench_->tabs()->cycle(-1); });
    connect(form_->toggleProblems, &QAction::triggered, this, [this] { workbench_->toggleProblems(); });
    connect(form_->status, &StatusBar::problemsClicked, form_->toggleProblems, &QAction::trigger);
    connect(form_->status, &StatusBar::runsClicked, form_->showMonitor, &QAction::trigger);
}

void MainWindow::setUpRunActions() {
    form_->runButton->setIcon(themedIcon("play", &ThemeColors::onAccent));
    form_->cancelButton->setIcon(themedIcon("stop", &ThemeColors::text));
    bindButton(form_->validateButton, form_->validate);
    bindButton(form_->runButton, form_->run);
    bindButton(form_->rehearseButton, form_->rehearse);
    connect(form_->rehearse, &QAction::triggered, this, [this] {
        finishPendingEdit();
        workbench_->rehearse();
    });
    bindButton(form_->cancelButton, form_->cancelRun);
    connect(form_->validate, &QAction::triggered, this, [this] { workbench_->showProblems(); });
    connect(form_->run, &QAction::triggered, this, [this] {
        finishPendingEdit();
        workbench_->run();
    });
    connect(form_->cancelRun, &QAction::triggered, this, [this] {
        if (const auto run = workbench_->runToCancel())
            session_->runs.cancel(run->id);
    });
}

void MainWindow::setUpEnvironments() {
    environments_ = new EnvironmentMenu(form_->environmentButton, {form_->newEnvironment, form_->runLocally}, this);
    form_->pipelineMenu->insertMenu(form_->runLocally, environments_);
    connect(environments_, &EnvironmentMenu::editRequested, this,
            [this](Document* environment) { workbench_->open(environment); });
    connect(form_->runLocally, &QAction::triggered, this, [this] { workbench_->runLocally(); });
}

void MainWindow::setUpThemeChoice() {
    auto* themes = new QActionGroup(this);
    for (const auto& [action, mode] : {std::pair(form_->systemTheme, ThemeMode::System),
                                       {form_->lightTheme, ThemeMode::Light},
                                       {form_->darkTheme, ThemeMode::Dark}}) {
        themes->addAction(action)->setChecked(mode == preferences_.theme());
        connect(action, &QAction::triggered, this, [this, mode] {
            preferences_.setTheme(mode);
            applyTheme(mode);
        });
    }
}

bool MainWindow::openWorkspace(const QString& folder) {
    if (!mayLeaveWorkspace(folder))
        return false;
    sampleJob_.cancel();
    auto opened = Workspace::open(folder);
    showNotice(opened ? QString() : opened.error());
    if (!opened) {
        preferences_.forgetWorkspace(folder);
        showHome();
        return false;
    }
    closeWorkspace();
    session_ = std::make_unique<Session>(std::move(*opened), clock_);
    const QString recovered = session_->recovery.recover();
    showNotice(recovered);
    if (!recovered.isEmpty())
        connect(&session_->workspace->undoStack(), &QUndoStack::cleanChanged, session_->workspace.get(),
                [this, recovered] {
                    if (form_->notice->message() == recovered)
                        showNotice({});
                });
    workbench_ =
        std::make_unique<Workbench>(*session_, NextSteps{form_->newPipeline, form_->newConnection, form_->run});
    preferences_.rememberWorkspace(session_->workspace->root());
    form_->places->addWidget(workbench_.get());
    followDisk(*session_->workspace, *workbench_);
    transfer_->setWorkspace(*session_->workspace);

    connect(workbench_.get(), &Workbench::attentionNeeded, this, [this] {
        form_->places->setCurrentWidget(workbench_.get());
        showPlace();
    });
    connect(workbench_.get(), &Workbench::currentChanged, this, &MainWindow::showPlace);
    const auto follow = [this] { showState(); };
    connect(session_->workspace.get(), &Workspace::changed, workbench_.get(), follow);
    connect(&session_->workspace->undoStack(), &QUndoStack::indexChanged, workbench_.get(), follow);
    connect(&session_->problems, &ProblemTracker::changed, workbench_.get(), follow);
    connect(&session_->runs, &RunTracker::changed, workbench_.get(), follow);
    connect(&session_->runs, &RunTracker::changed, workbench_.get(),
            [this] { notifier_.follow(session_->runs.runs(), preferences_.notifies() && !isActiveWindow()); });
    workbench_->restoreLayout();
    return true;
}

void MainWindow::openSample() {
    sampleJob_.start(&prepareSample, [this](const Outcome<QString>& folder) {
        if (!folder)
            showNotice(describe(folder.error()));
        else if (openWorkspace(*folder))
            workbench_->open(session_->workspace->find(DocumentKind::Pipeline, kSamplePipeline));
        showState();
    });
    showHome();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveWorkspace());
    if (event->isAccepted())
        preferences_.setGeometry(saveGeometry());
}

bool MainWindow::save() {
    finishPendingEdit();
    const auto saved = saveWorkspace(*session_->workspace, this);
    showNotice(saved ? QString() : saved.error().join('\n'));
    return saved.has_value();
}

bool MainWindow::mayLeaveWorkspace(const QString& next) {
    if (!session_)
        return true;
    finishPendingEdit();
    if (const QStringList running = session_->runs.runningPipelines();
        !running.isEmpty() &&
        !ask(this, {.title = tr("A run is active"),
                    .text = tr("Stop running %1?").arg(QLocale().createSeparatedList(running)),
                    .detail = tr("Copies that have not finished leave their destinations as they were."),
                    .answers = {tr("&Stop the run")},
                    .isRisky = true,
                    .refusal = tr("&Keep running")}))
        return false;
    const bool reopens = !next.isEmpty() && QDir(next) == QDir(session_->workspace->root());
    if (const QStringList triggers = reopens ? QStringList() : session_->triggers->turnedOn();
        !triggers.isEmpty() &&
        !ask(this, {.title = tr("A trigger is on"),
                    .text = tr("Leave %1?").arg(form_->workspaceName->text()),
                    .detail = tr("These triggers stay on, but fire only while the workspace is open or under the "
                                 "command penstock schedule:") +
                              bulleted(firstFew(triggers, 10)),
                    .answers = {tr("&Leave")}}))
        return false;
    if (!session_->workspace->isModified())
        return true;
    const auto answer = ask(this, {.title = tr("Unsaved changes"),
                                   .text = tr("Save your changes to %1?").arg(form_->workspaceName->text()),
                                   .detail = tr("They are lost if you discard them."),
                                   .answers = {tr("&Save"), tr("&Discard")}});
    return answer && (*answer != 0 || save());
}

void MainWindow::closeWorkspace() {
    if (!workbench_)
        return;
    // Widgets that are being destroyed must not be asked what they show.
    std::unique_ptr<Workbench> closing = std::move(workbench_);
    closing->disconnect(this);
    environments_->showWorkspace(nullptr);
    form_->goToBox->setWorkspace(nullptr);
    form_->places->removeWidget(closing.get());
    closing.reset();
    session_.reset();
}

void MainWindow::showNotice(const QString& text) {
    form_->notice->setMessage(text, tr("Dismiss"));
}

void MainWindow::showHome() {
    form_->home->setRecent(preferences_.recentWorkspaces());
    form_->places->setCurrentWidget(form_->home);
    form_->home->setFocus();
    showPlace();
}

void MainWindow::showPlace() {
    const bool isHome = form_->places->currentWidget() == form_->home;
    const std::array areas{form_->showDesign, form_->showMonitor, form_->showConnect, form_->showLineage};
    (isHome ? form_->showHome : areas[std::to_underlying(workbench_->area())])->setChecked(true);
    setMenuTail(form_->editMenu, isHome ? QList<QAction*>() : workbench_->documentActions());
    setMenuTail(form_->pipelineMenu, isHome ? QList<QAction*>() : workbench_->activityActions());
    form_->filter->setEnabled(!isHome);
    for (QAction* action : {form_->closeTab, form_->toggleJson, form_->nextTab, form_->previousTab})
        action->setEnabled(!isHome && workbench_->tabs() && workbench_->tabs()->currentPage());
    showState();
}

void MainWindow::showState() {
    Workspace* workspace = workbench_ ? session_->workspace.get() : nullptr;
    const QString name = workspace ? QFileInfo(workspace->root()).fileName() : QString();
    form_->workspaceName->setText(name);
    form_->workspaceName->setToolTip(workspace ? literalToolTip(workspace->root()) : QString());
    form_->workspaceBar->setVisible(workspace != nullptr);
    setWindowTitle(workspace ? tr("%1[*] – Penstock").arg(name) : tr("Penstock[*]"));
    setWindowModified(workspace && workspace->isModified());
    form_->status->showSession(workspace ? session_.get() : nullptr);
    environments_->showWorkspace(workspace);
    form_->goToBox->setWorkspace(workspace);
    form_->home->setPreparingSample(sampleJob_.isBusy());
    form_->openSample->setEnabled(!sampleJob_.isBusy());
    for (QAction* action :
         {form_->newPipeline, form_->newDataset, form_->newConnection, form_->save, form_->showDesign,
          form_->showMonitor, form_->showConnect, form_->toggleProblems, form_->validate, form_->newEnvironment,
          form_->runLocally, form_->goTo, form_->newTrigger, form_->showLineage})
        action->setEnabled(workspace != nullptr);
    form_->saveButton->setVisible(isWindowModified());

    const QUndoStack* stack = workspace ? &workspace->undoStack() : nullptr;
    form_->undo->setEnabled(stack && stack->canUndo());
    form_->undo->setText(tr("&Undo %1").arg(stack ? withoutMnemonics(stack->undoText()) : QString()));
    form_->redo->setEnabled(stack && stack->canRedo());
    form_->redo->setText(tr("&Redo %1").arg(stack ? withoutMnemonics(stack->redoText()) : QString()));

    const Document* pipeline = workspace ? workbench_->pipelineToRun() : nullptr;
    form_->run->setEnabled(pipeline && !engineStart_.isBusy() &&
                           !session_->runs.runningPipelines().contains(pipeline->name()));
    form_->run->setToolTip(pipeline ? tr("Run %1").arg(pipeline->name()) : tr("Open a pipeline to run it"));
    form_->rehearse->setEnabled(form_->run->isEnabled());
    form_->rehearse->setToolTip(tr("See what a run would do, and change nothing"));
    const auto running = workspace ? workbench_->runToCancel() : std::nullopt;
    form_->cancelRun->setEnabled(running.has_value());
    form_->cancelRun->setToolTip(tr("Cancel %1").arg(running ? running->pipeline : QString()));
    form_->cancelButton->setVisible(running.has_value());
}

} // namespace penstock
