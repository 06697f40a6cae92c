#pragma once

#include "ui/widgets/sidebar_model.h"

#include <QListView>

namespace penstock {

/// The kinds of activity, to click or to drag onto a canvas. The less usual ones are behind More….
class ActivityPalette : public QListView {
    Q_OBJECT

public:
    explicit ActivityPalette(QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user clicked a kind, or pressed Enter on it.
    void chosen(const QString& type);

protected:
    QSize sizeHint() const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void list(bool all);
    void choose(const QModelIndex& index);

    SidebarModel* model_;
    bool listsAll_ = false;
    QPoint pressed_;
};

} // namespace penstock
