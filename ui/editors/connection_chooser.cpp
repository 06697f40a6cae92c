#include "ui/editors/connection_chooser.h"

#include "ui/support/plain_text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace penstock {

ConnectionKinds offeredConnectionKinds() {
    ConnectionKinds kinds = connectionKinds();
    std::erase_if(kinds, [](const ConnectionKind* kind) { return !kind->isListed; });
    std::ranges::stable_sort(kinds, {}, [](const ConnectionKind* kind) { return kind->label.toLower(); });
    return kinds;
}

ConnectionChooser::ConnectionChooser(QWidget* parent)
    : QWidget(parent), search_(new QLineEdit), list_(new QListWidget) {
    search_->setObjectName("connectionSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the types of connection"));
    list_->setObjectName("connectionType");
    list_->setAccessibleName(tr("Type"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({14, 14});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 18, 10, 12);
    column->setSpacing(6);
    column->addWidget(search_);
    column->addWidget(list_);
    setFocusProxy(search_);
    connect(search_, &QLineEdit::textChanged, this, &ConnectionChooser::narrow);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && std::exchange(picked_, row) != row)
            Q_EMIT picked();
    });
}

void ConnectionChooser::offer(ConnectionKinds kinds) {
    kinds_ = std::move(kinds);
    // Choosing a row lays all of them out, which needs the style's padding.
    list_->ensurePolished();
    for (const ConnectionKind* kind : kinds_)
        list_->addItem(new QListWidgetItem(themedIcon(kind->isFileStore ? "folder" : "database"), kind->label));
    picked_ = static_cast<int>(std::ranges::find(kinds_, connectionKinds().front()) - kinds_.begin());
    list_->setCurrentRow(picked_);
}

const ConnectionKind& ConnectionChooser::kind() const {
    return *kinds_[picked_];
}

/// It gets the keys that the search box and the list have no use for.
void ConnectionChooser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT confirmed();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        const int step = event->key() == Qt::Key_Down ? 1 : -1;
        for (int row = picked_ + step; row >= 0 && row < list_->count(); row += step)
            if (!list_->isRowHidden(row))
                return list_->setCurrentRow(row);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ConnectionChooser::narrow(const QString& typed) {
    int best = picked_;
    int bestFit = 0;
    for (int row = 0; row < list_->count(); ++row) {
        const ConnectionKind& kind = *kinds_[row];
        const int fit = kind.label.startsWith(typed, Qt::CaseInsensitive)                            ? 3
                        : hasEveryWord(kind.label, typed)                                            ? 2
                        : hasEveryWord(kind.label + ' ' + kind.type + ' ' + kind.description, typed) ? 1
                                                                                                     : 0;
        list_->setRowHidden(row, fit == 0);
        if (fit > bestFit || (fit == bestFit && row == picked_)) {
            best = row;
            bestFit = fit;
        }
    }
    list_->setCurrentRow(best);
}

} // namespace penstock
