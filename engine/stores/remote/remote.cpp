#include "engine/stores/remote/remote.h"

#include "engine/api/process.h"
#include "engine/http/http_client.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QRandomGenerator>

#include <semaphore>

namespace penstock {
namespace {

using namespace std::chrono_literals;

constexpr int kMostBlocksAhead = 4;
constexpr int kMostAttempts = 7;
constexpr std::chrono::milliseconds kFirstBackOff = 250ms;
constexpr std::chrono::seconds kLongestBackOff = 60s;
constexpr std::chrono::milliseconds kStopPoll = 50ms;

std::atomic<int> openTransports = 0;

} // namespace

bool hasStoreClients() {
    return openTransports > 0;
}

struct Remote::Shared {
    Shared(std::shared_ptr<Transport> transport, int limit)
        : transport(std::move(transport)), connections(limit), blocksAhead(std::min(limit - 1, kMostBlocksAhead)) {
        ++openTransports;
    }
    ~Shared() {
        transport.reset();
        --openTransports;
    }
    Q_DISABLE_COPY_MOVE(Shared)

    std::shared_ptr<Transport> transport;
    std::counting_semaphore<> connections;
    std::counting_semaphore<> blocksAhead;
};

Remote::Remote(std::shared_ptr<Transport> transport, int connections, std::stop_token stop)
    : shared_(std::make_shared<Shared>(std::move(transport), connections)), stop_(std::move(stop)) {}

const Transport& Remote::transport() const {
    return *shared_->transport;
}

Transport& Remote::usedTransport() const {
    return *shared_->transport;
}

Remote Remote::insisting() const {
    Remote remote = *this;
    remote.insists_ = true;
    return remote;
}

std::shared_ptr<void> Remote::lookAhead() const {
    if (!shared_->blocksAhead.try_acquire())
        return nullptr;
    return {shared_.get(), [shared = shared_](void*) { shared->blocksAhead.release(); }};
}

std::shared_ptr<void> Remote::connect() const {
    const std::stop_token stop = Transport::requestStop() = insists_ ? std::stop_token() : stop_;
    while (!stop.stop_requested())
        if (shared_->connections.try_acquire_for(kStopPoll))
            return {shared_.get(), [shared = shared_](void*) { shared->connections.release(); }};
    throw Stopped();
}

void Remote::backOff(int attempt) const {
    std::chrono::milliseconds wait = kFirstBackOff * (1 << (attempt - 1));
    // Requests that were refused together should not come back together.
    wait += std::chrono::milliseconds(QRandomGenerator::global()->bounded(static_cast<int>(wait.count() / 2)));
    try {
        throw;
    } catch (StoreIsBusy& busy) {
        wait = std::max<std::chrono::milliseconds>(wait, std::min(busy.wait, kLongestBackOff));
        if (attempt == kMostAttempts) {
            busy.failure.cause += ' ' + Tr::tr("Penstock tried %1 times.").arg(attempt);
            throw;
        }
    } catch (const ConnectionBroke&) {
        if (attempt == kMostAttempts)
            throw;
    }
    // The connection stays taken, so that a busy store gets fewer requests.
    if (!sleepFor(wait, stop_))
        throw Stopped();
}

void Remote::waitUntil(const std::function<bool(std::chrono::milliseconds)>& isReadyWithin) const {
    while (!isReadyWithin(kStopPoll))
        if (stop_.stop_requested() && !isReadyWithin(insists_ ? 5s : 300ms))
            throw Stopped();
}

} // namespace penstock
