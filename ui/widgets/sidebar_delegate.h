#pragma once

#include "ui/widgets/sidebar_model.h"

#include <QStyledItemDelegate>

namespace penstock {

class SidebarDelegate : public QStyledItemDelegate {
public:
    explicit SidebarDelegate(SidebarModel* model) : QStyledItemDelegate(model), model_(model) {}

    /// Where a heading's plus is.
    static QRect plusArea(const QRect& heading);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const SidebarModel* model_;
};

} // namespace penstock
