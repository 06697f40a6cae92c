#include "ui/environment/environment_menu.h"

#include "ui/session/pins.h"
#include "ui/support/plain_text.h"

#include <QActionGroup>
#include <QPushButton>

namespace penstock {

EnvironmentMenu::EnvironmentMenu(QPushButton* button, const QList<QAction*>& more, QWidget* parent)
    : QMenu(tr("&Environment"), parent), button_(button), choices_(new QActionGroup(this)) {
    setObjectName("environmentMenu");
    button->setMenu(this);
    addSeparator();
    edit_ =
        addAction(tr("E&dit the environment…"), this, [this] { Q_EMIT editRequested(environmentInUse(*workspace_)); });
    edit_->setObjectName("editEnvironment");
    addActions(more);
    connect(choices_, &QActionGroup::triggered, this,
            [this](const QAction* choice) { workspace_->useEnvironment(choice->data().toString()); });
}

void EnvironmentMenu::showWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    menuAction()->setEnabled(workspace != nullptr);
    if (!workspace)
        return;
    QStringList names{QString()};
    for (const Document* environment : workspace->documents(DocumentKind::Environment))
        names << environment->name();
    if (std::exchange(names_, names) != names) {
        qDeleteAll(choices_->actions());
        QAction* separator = actions().constFirst();
        for (const QString& name : std::as_const(names)) {
            QAction* choice = choices_->addAction(name.isEmpty() ? tr("No environment") : withoutMnemonics(name));
            choice->setCheckable(true);
            choice->setData(name);
            insertAction(separator, choice);
        }
    }
    const QString used = workspace->environment();
    choices_->actions().at(names.indexOf(used))->setChecked(true);
    edit_->setEnabled(!used.isEmpty());
    constexpr int kWidestName = 160;
    const QString shown = used.isEmpty() ? tr("none") : fontMetrics().elidedText(used, Qt::ElideMiddle, kWidestName);
    button_->setText(tr("Environment: %1 ▾").arg(withoutMnemonics(shown)));
}

} // namespace penstock
