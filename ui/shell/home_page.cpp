#include "ui/shell/home_page.h"

#include "engine/api/history.h"
#include "engine/api/templates.h"
#include "ui/session/crash_recovery.h"
#include "ui/support/plain_text.h"
#include "ui/support/status_marks.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_home_page.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QShortcut>

namespace penstock {
namespace {

void whenRowIsChosen(CellTable* table, const std::function<void(int)>& choose) {
    table->setTextElideMode(Qt::ElideMiddle);
    table->horizontalHeader()->hide();
    const auto chooseCurrent = [table, choose] {
        if (table->currentIndex().isValid())
            choose(table->currentIndex().row());
    };
    QObject::connect(table, &CellTable::clicked, table, chooseCurrent);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, table, chooseCurrent, Qt::WidgetShortcut);
}

std::vector<RunRecord> latestRunsOf(const QStringList& workspaces, std::stop_token) {
    constexpr int kRunsShown = 8;
    std::vector<RunRecord> runs;
    for (const QString& workspace : workspaces)
        runs.append_range(listRuns(workspace, kRunsShown, CalledRuns::LeftOut).value_or(std::vector<RunRecord>()));
    std::ranges::sort(runs, std::greater(), &RunRecord::started);
    runs.resize(std::min<std::size_t>(runs.size(), kRunsShown));
    return runs;
}

} // namespace

HomePage::HomePage(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::HomePage>()) {
    form_->setupUi(this);
    setLook(this, Look::Backdrop);
    setFocusProxy(form_->copyDataButton);
    constexpr int kTemplatesInRow = 3;
    for (int index = 0; const PipelineTemplate& one : pipelineTemplates()) {
        auto* button = new QPushButton(withoutMnemonics(one.title));
        button->setObjectName("template_" + one.id);
        button->setToolTip(literalToolTip(one.description));
        connect(button, &QPushButton::clicked, this, [this, index] { Q_EMIT templateChosen(index); });
        form_->templatesLayout->addWidget(button, index / kTemplatesInRow, index % kTemplatesInRow);
        ++index;
    }
    form_->recentWorkspaces->setColumns({{tr("Name"), 180}, {tr("Folder")}});
    form_->recentWorkspaces->setEmptyText(tr("The workspaces that you open are listed here."));
    form_->recentRuns->setColumns({{tr("Pipeline")}, {tr("Workspace"), 130}, {tr("Started"), 136}});
    form_->recentRuns->setEmptyText(tr("Their latest runs are listed here."));
    whenRowIsChosen(form_->recentWorkspaces, [this](int row) { Q_EMIT recentChosen(auto(recent_[row])); });
    whenRowIsChosen(form_->recentRuns,
                    [this](int row) { Q_EMIT runChosen(auto(runs_[row].workspace), auto(runs_[row].id)); });
    orderTabsByLayout(this);
}

HomePage::~HomePage() = default;

void HomePage::offer(QAction* newWorkspace, QAction* openWorkspace, QAction* openSample, QAction* copyData) {
    bindButton(form_->newWorkspaceButton, newWorkspace);
    bindButton(form_->openWorkspaceButton, openWorkspace);
    bindButton(form_->openSampleButton, openSample);
    bindButton(form_->copyDataButton, copyData);
}

void HomePage::setRecent(const QStringList& folders) {
    recent_ = folders;
    std::vector<TableRow> rows;
    rows.reserve(folders.size());
    for (const QString& folder : folders)
        rows.push_back({{QFileInfo(folder).fileName(), {"folder"}},
                        {CrashRecovery::holdsChangesOf(folder) ? tr("Unsaved changes · %1").arg(folder) : folder,
                         {},
                         &ThemeColors::mutedText}});
    form_->recentWorkspaces->setRows(std::move(rows));
    form_->recentWorkspaces->clearSelection();
    runsJob_.start(std::bind_front(latestRunsOf, folders), [this](std::vector<RunRecord> runs) {
        runs_ = std::move(runs);
        std::vector<TableRow> runRows;
        runRows.reserve(runs_.size());
        for (const RunRecord& run : runs_)
            runRows.push_back(
                {{run.isRehearsal ? tr("Rehearsal: %1").arg(run.pipeline) : run.pipeline, markOf(run.status)},
                 {QFileInfo(run.workspace).fileName(), {}, &ThemeColors::mutedText},
                 {run.started.toLocalTime().toString("yyyy-MM-dd HH:mm"), {}, &ThemeColors::mutedText}});
        form_->recentRuns->setRows(std::move(runRows));
    });
}

void HomePage::setPreparingSample(bool preparing) {
    form_->preparingSample->setVisible(preparing);
}

} // namespace penstock
