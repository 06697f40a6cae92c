#include "engine/stores/publishing_turn.h"

#include "engine/stores/output_names.h"
#include "engine/support/error.h"
#include "engine/support/fingerprint.h"
#include "engine/support/sleep.h"
#include "engine/support/state_folder.h"

#include <QFileInfo>

namespace penstock {
namespace {

std::unique_ptr<ProcessLock> awaitTurnAt(const QString& place, const std::stop_token& stop) {
    // The file is also missing for a moment after each holder.
    constexpr int kMostMisses = 5;
    const QString path = stateFolder("running") + '/' + fingerprintOf(place) + ".turn";
    for (int misses = 0; misses < kMostMisses; misses = QFileInfo(path).isWritable() ? 0 : misses + 1) {
        if (auto lock = std::make_unique<ProcessLock>(path); lock->isHeld())
            return lock;
        if (!sleepFor(std::chrono::milliseconds(10), stop))
            throw Stopped();
    }
    return nullptr;
}

} // namespace

std::unique_ptr<ProcessLock> takePublishingTurn(const Endpoint& sink, const FileStore& store, CopyContext& context) {
    std::unique_ptr<ProcessLock> turn = awaitTurnAt(store.realPath(destinationPath(sink)), context.stop());
    store.completeBegunSets();
    return turn;
}

} // namespace penstock
