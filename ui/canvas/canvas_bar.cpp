#include "ui/canvas/canvas_bar.h"

#include "ui/canvas/condition_style.h"
#include "ui/canvas/zoom_view.h"
#include "ui/support/plain_text.h"
#include "ui/widgets/action_button.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace penstock {

CanvasBar::CanvasBar(PipelineScene& scene, const ActivityActions& actions, ZoomView& view, QWidget* parent)
    : QFrame(parent), row_(new QHBoxLayout(this)), notice_(new QLabel) {
    setLook(this, Look::Backdrop);
    row_->setContentsMargins(6, 1, 6, 1);
    row_->setSpacing(2);
    const QList<QPushButton*> forActivities{addButton(actions.add, tr("Add")),
                                            addButton(actions.runAfter, actions.runAfter->iconText()),
                                            addButton(actions.duplicate)};
    QList<QPushButton*> forLinks;
    for (const DependencyCondition condition : kAllConditions) {
        QAction* action = actions.conditions[std::to_underlying(condition)];
        forLinks << addButton(action, action->text());
        forLinks.last()->setIcon(styleOf(condition).mark.icon());
        forLinks.last()->setCheckable(true);
        setLook(forLinks.last(), Look::Plain);
        connect(action, &QAction::toggled, forLinks.last(), &QPushButton::setChecked);
    }
    addButton(actions.remove);

    notice_->setObjectName("canvasNotice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    // The canvas must not change its size under a drag.
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    notice_->setMinimumHeight(2 * fontMetrics().height() + 2);
    notice_->setIndent(10);
    row_->addWidget(notice_, 1);
    addZoomControls(scene, view);

    const auto followSelection = [=, this, &scene] {
        for (QPushButton* button : forActivities + forLinks)
            button->setVisible(forLinks.contains(button) == scene.selection().edge.has_value());
        showNotice({}, Severity::Warning);
    };
    connect(&scene, &PipelineScene::selected, this, followSelection);
    followSelection();
}

void CanvasBar::showNotice(const QString& text, Severity severity) {
    notice_->setText(text);
    notice_->setToolTip(literalToolTip(text));
    if (!text.isEmpty())
        setLook(notice_, severity == Severity::Error ? Look::Error : Look::Warning);
}

QPushButton* CanvasBar::addButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text, this);
    button->setObjectName(action->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, Look::Quiet);
    bindButton(button, action);
    button->setMenu(action->menu());
    row_->addWidget(button);
    return button;
}

void CanvasBar::addZoomControls(PipelineScene& scene, ZoomView& view) {
    const auto add = [&](const char* name, const QString& label, const QString& icon, const QKeySequence& keys,
                         const std::function<void()>& act) {
        auto* action = new QAction(Mark{icon}.icon(), label, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, act);
        QPushButton* button = addButton(action, icon.isEmpty() ? label : QString());
        button->addAction(action);
        return button;
    };
    add("zoomOut", tr("Zoom out"), "minus", QKeySequence::ZoomOut, [&view] { view.zoomBy(-1); });
    QPushButton* level = add("actualSize", tr("Actual size"), {}, Qt::CTRL | Qt::Key_0, [&view] { view.setZoom(1); });
    add("zoomIn", tr("Zoom in"), "plus", QKeySequence::ZoomIn, [&view] { view.zoomBy(1); });
    add("zoomToFit", tr("Fit"), {}, Qt::CTRL | Qt::Key_9, [&view] { view.fit(); });
    QAction* tidy = add("tidy", tr("Tidy"), {}, {}, [&scene] { scene.tidy(); })->actions().constFirst();
    tidy->setToolTip(tr("Put the cards that you have moved back in their places"));
    tidy->setEnabled(false);
    connect(&scene, &PipelineScene::arranged, tidy, [tidy, &scene] { tidy->setEnabled(!scene.isTidy()); });

    const auto showLevel = [level, &view] { level->setText(tr("%1%").arg(qRound(view.zoom() * 100))); };
    connect(&view, &ZoomView::zoomChanged, level, showLevel);
    showLevel();
}

} // namespace penstock
