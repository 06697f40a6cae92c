#include "ui/mapping/mapping_delegate.h"

#include "ui/mapping/mapping_model.h"
#include "ui/pickers/suggest_edit.h"
#include "ui/support/status_marks.h"

#include <QPainter>

namespace penstock {

void MappingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.column() != MappingModel::Arrow || !index.data(MappingModel::IsMappingRole).toBool())
        return;
    const QVariant problem = index.data(MappingModel::SeverityRole);
    const auto severity = static_cast<Severity>(problem.toInt());
    const QColor color = themeColors().*(problem.isValid() ? markOf(severity).color : &ThemeColors::accent);
    const QRectF box = QRectF(option.rect).adjusted(6, 0, -6, 0);
    const QPointF middle = box.center();
    const QPointF start(box.left() + 3, middle.y());
    const QPointF tip(box.right(), middle.y());
    const QPointF gap(problem.isValid() ? 9 : 0, 0);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 1.2));
    painter->drawLine(start, middle - gap);
    painter->drawLine(middle + gap, tip - QPointF(3, 0));
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawEllipse(start, 3, 3);
    painter->drawPolygon(QPolygonF({tip, tip + QPointF(-7, -4), tip + QPointF(-7, 4)}));
    painter->restore();
    if (problem.isValid())
        markOf(severity).icon().paint(painter, QRect(middle.toPoint() - QPoint(7, 7), QSize(14, 14)));
}

QWidget* MappingDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                       const QModelIndex& index) const {
    auto* editor = new SuggestEdit(parent);
    editor->setObjectName("cellEditor");
    editor->setPlaceholderText(index.data().toString());
    if (const QStringList suggestions = index.data(MappingModel::SuggestionsRole).toStringList();
        !suggestions.isEmpty())
        editor->setSuggestions(suggestions);
    connect(editor, &SuggestEdit::picked, this, &MappingDelegate::commitPick);
    return editor;
}

void MappingDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // A preview that arrives in mid-word must not take the word away.
    auto* line = static_cast<SuggestEdit*>(editor);
    if (!line->isModified())
        line->showText(index.data(Qt::EditRole).toString());
}

void MappingDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& /*index*/) const {
    constexpr int kNarrowestEditor = 160;
    QRect box = option.rect;
    box.setWidth(std::max(box.width(), kNarrowestEditor));
    box.moveRight(std::min(box.right(), editor->parentWidget()->width() - 1));
    editor->setGeometry(box);
}

void MappingDelegate::commitPick() {
    auto* editor = static_cast<QWidget*>(sender());
    Q_EMIT commitData(editor);
    Q_EMIT closeEditor(editor);
}

} // namespace penstock
