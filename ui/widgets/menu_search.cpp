#include "ui/widgets/menu_search.h"

#include <QKeyEvent>
#include <QMenu>

namespace penstock {
namespace {

class MenuSearch : public QObject {
public:
    explicit MenuSearch(QMenu& menu) : QObject(&menu), menu_(menu) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show)
            typed_.clear();
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)
            typed_.clear();
        const QString letter = key->text();
        const bool erases = key->key() == Qt::Key_Backspace;
        if (!erases && (letter.isEmpty() || !letter.front().isPrint() || (letter == " " && typed_.isEmpty())))
            return false;
        // The widget below keeps the focus, so its one-letter shortcuts would otherwise fire.
        event->accept();
        if (event->type() == QEvent::ShortcutOverride)
            return true;
        if (erases)
            highlight(typed_.left(std::max<qsizetype>(typed_.size() - 1, 0)));
        else if (!highlight(typed_ + letter))
            highlight(letter);
        return true;
    }

private:
    QAction* entryFor(const QString& start) const {
        QAction* byStart = nullptr;
        QAction* byWord = nullptr;
        for (QAction* entry : menu_.actions()) {
            const QString text = entry->text();
            if (text.compare(start, Qt::CaseInsensitive) == 0)
                return entry;
            if (!byStart && text.startsWith(start, Qt::CaseInsensitive))
                byStart = entry;
            if (!byWord && text.contains(' ' + start, Qt::CaseInsensitive))
                byWord = entry;
        }
        return byStart ? byStart : byWord;
    }

    bool highlight(const QString& start) {
        QAction* entry = entryFor(start);
        if (entry) {
            typed_ = start;
            menu_.setActiveAction(entry);
        }
        return entry != nullptr;
    }

    QMenu& menu_;
    QString typed_;
};

} // namespace

void searchByTyping(QMenu& menu) {
    menu.installEventFilter(new MenuSearch(menu));
}

} // namespace penstock
