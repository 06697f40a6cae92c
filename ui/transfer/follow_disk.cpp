#include "ui/transfer/follow_disk.h"

#include "model/reload/reloader.h"
#include "model/support/tr.h"
#include "ui/support/plain_text.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QPointer>

namespace penstock {
namespace {

constexpr qsizetype kMostFilesListed = 8;

/// The question comes unasked, perhaps in mid-sentence. Keys answer it only after a pause in the typing.
class TypingGuard : public QObject {
public:
    TypingGuard() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || pause_.hasExpired())
            return false;
        pause_.setRemainingTime(kTypingPause);
        return true;
    }

private:
    static constexpr std::chrono::milliseconds kTypingPause{1500};

    QDeadlineTimer pause_{kTypingPause};
};

bool prefersDisk(const QStringList& files, QWidget* window) {
    TypingGuard guard;
    return ask(window,
               {.title = Tr::tr("Changed on disk"),
                .text = Tr::tr("These files changed on disk while you had unsaved edits to them:") + "\n\n" +
                        firstFew(files, kMostFilesListed).join('\n'),
                .detail = Tr::tr(
                    "If you keep yours, saving overwrites the files. If you take the disk's, Undo brings yours back."),
                .answers = {Tr::tr("&Take the disk's")},
                .isRisky = true,
                .refusal = Tr::tr("&Keep mine")})
        .has_value();
}

} // namespace

void followDisk(Workspace& workspace, QWidget& owner) {
    const QPointer reloader = new Reloader(workspace, &owner);
    QObject::connect(
        reloader, &Reloader::conflicted, &owner,
        [reloader, &owner, isAsking = std::make_shared<bool>()] {
            if (std::exchange(*isAsking, true))
                return;
            // An answer holds only for the files that the question named, and more may change while it is open.
            for (QStringList files; reloader && !(files = reloader->conflicts()).isEmpty();) {
                const bool takesDisk = prefersDisk(files, owner.window());
                if (reloader && reloader->conflicts() == files)
                    takesDisk ? reloader->takeDisks() : reloader->keepMine();
            }
            *isAsking = false;
        },
        Qt::QueuedConnection);
}

} // namespace penstock
