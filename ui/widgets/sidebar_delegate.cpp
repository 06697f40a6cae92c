#include "ui/widgets/sidebar_delegate.h"

#include <QPainter>

namespace penstock {
namespace {

constexpr int kSidebarRowHeight = 28;
constexpr int kSidebarInset = 8;
constexpr int kSidebarMarkSize = 14;

void paintSidebarHeading(QPainter& painter, const QStyleOptionViewItem& option, const SidebarRow& row) {
    const QRect plus = SidebarDelegate::plusArea(option.rect);
    QFont font = option.font;
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    painter.setFont(font);
    painter.setPen(themeColors().mutedText);
    painter.drawText(QRect(QPoint(option.rect.left() + kSidebarInset, plus.top()), plus.bottomLeft()), Qt::AlignVCenter,
                     row.text);
    if (!row.key.isEmpty())
        themedIcon("plus").paint(&painter, plus.adjusted(7, 7, -7, -7));
}

void paintSidebarEntry(QPainter& painter, const QStyleOptionViewItem& option, const SidebarRow& row) {
    const ThemeColors& colors = themeColors();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? colors.accent : Qt::transparent);
    if (selected || option.state.testFlag(QStyle::State_MouseOver))
        painter.setBrush(selected ? colors.accentWash : colors.backdrop);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    constexpr int kGap = 5;
    constexpr int kIndent = kSidebarMarkSize;
    QRect free = option.rect.adjusted(kSidebarInset + row.depth * kIndent, 0, -kSidebarInset, 0);
    const int markTop = free.top() + (free.height() - kSidebarMarkSize) / 2;
    if (row.leading) {
        row.leading.icon().paint(&painter, free.left(), markTop, kSidebarMarkSize, kSidebarMarkSize);
        free.setLeft(free.left() + kSidebarMarkSize + kGap);
    }
    for (const Mark& mark : {row.isModified ? Mark{"dot", &ThemeColors::accent} : Mark(), row.trailing}) {
        if (!mark)
            continue;
        mark.icon().paint(&painter, free.right() - kSidebarMarkSize + 2, markTop, kSidebarMarkSize, kSidebarMarkSize);
        free.setRight(free.right() - kSidebarMarkSize - 2);
    }
    const QString detail = option.fontMetrics.elidedText(row.detail, Qt::ElideRight, free.width() * 2 / 5);
    painter.setFont(option.font);
    painter.setPen(colors.mutedText);
    painter.drawText(free, Qt::AlignVCenter | Qt::AlignRight, detail);
    free.setRight(free.right() - option.fontMetrics.horizontalAdvance(detail) - kGap);
    if (selected || row.kind != SidebarRow::Kind::Invitation)
        painter.setPen(selected ? colors.accent : colors.text);
    painter.drawText(free, Qt::AlignVCenter, option.fontMetrics.elidedText(row.text, Qt::ElideMiddle, free.width()));
}

} // namespace

QRect SidebarDelegate::plusArea(const QRect& heading) {
    return {heading.bottomRight() - QPoint(kSidebarRowHeight - 1, kSidebarRowHeight - 1), heading.bottomRight()};
}

QSize SidebarDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    const bool isHeading = model_->rowAt(index).kind == SidebarRow::Kind::Heading;
    return {kSidebarRowHeight, kSidebarRowHeight + (isHeading ? kSidebarInset : 0)};
}

void SidebarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const SidebarRow& row = model_->rowAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (row.kind == SidebarRow::Kind::Heading)
        paintSidebarHeading(*painter, option, row);
    else
        paintSidebarEntry(*painter, option, row);
    painter->restore();
}

} // namespace penstock
