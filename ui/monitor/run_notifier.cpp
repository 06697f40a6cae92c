#include "ui/monitor/run_notifier.h"

#include "model/support/tr.h"
#include "ui/platform/notification.h"
#include "ui/support/quantities.h"
#include "ui/support/status_marks.h"

namespace penstock {

void RunNotifier::follow(const std::vector<RunRecord>& runs, bool isWanted) {
    constexpr qint64 kLongSeconds = 30;
    for (const RunRecord& run : runs) {
        if (!isFinished(run.status))
            unfinished_ << run.id;
        else if (unfinished_.remove(run.id) && isWanted && run.status != RunStatus::Cancelled &&
                 run.started.secsTo(run.ended) >= kLongSeconds)
            notifyDesktop(run.pipeline + ": " + statusLabel(run.status),
                          Tr::tr("It took %1.").arg(secondsText(run.started.msecsTo(run.ended) / 1000.0)));
    }
}

} // namespace penstock
