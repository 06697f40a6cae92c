#include "ui/preview/preview_model.h"

#include "ui/support/plain_text.h"
#include "ui/support/status_marks.h"

namespace penstock {
namespace {

constexpr qsizetype kLongestCellText = 200;
constexpr qsizetype kLongestToolTip = 1000;

QVariant colorOf(const PreviewCell& cell) {
    if (cell.state != PreviewCell::State::Exact)
        return cell.state == PreviewCell::State::Lossy ? themeColors().warning : themeColors().error;
    return cell.text ? QVariant() : themeColors().mutedText;
}

} // namespace

void PreviewModel::setPreview(Preview preview, bool withTypes) {
    beginResetModel();
    preview_ = std::move(preview);
    withTypes_ = withTypes;
    endResetModel();
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(preview_.rows.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(preview_.columns.size());
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PreviewCell& cell = preview_.rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text ? cell.text->left(kLongestCellText).remove('\r').replace('\n', u'↵') : tr("NULL");
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        const QString text = cell.note.isEmpty() ? cell.text.value_or(QString()).left(kLongestToolTip) : cell.note;
        return role == Qt::ToolTipRole ? literalToolTip(text) : text;
    }
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return colorOf(cell);
    case Qt::FontRole: {
        QFont italic;
        italic.setItalic(true);
        return cell.text ? QVariant() : italic;
    }
    case Qt::DecorationRole:
        if (cell.state == PreviewCell::State::Exact)
            return {};
        return markOf(cell.state == PreviewCell::State::Lossy ? Severity::Warning : Severity::Error).icon();
    default:
        return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = preview_.columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return withTypes_ ? column.name + '\n' + displayName(column.type) : column.name;
    case Qt::ToolTipRole:
        return literalToolTip(
            QStringList{column.name, displayName(column.type), column.physicalType}.join('\n').trimmed());
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    default:
        return {};
    }
}

QVariant PreviewModel::alignmentOf(int column) const {
    return ((isNumber(preview_.columns[column].type.kind) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace penstock
