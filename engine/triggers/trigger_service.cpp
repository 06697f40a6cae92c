#include "engine/api/history.h"
#include "engine/platform/process_lock.h"
#include "engine/state/log.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "engine/support/fingerprint.h"
#include "engine/support/sleep.h"
#include "engine/support/state_folder.h"
#include "engine/triggers/file_watch.h"
#include "engine/triggers/trigger_driver.h"
#include "model/definitions/content.h"
#include "model/support/tr.h"

#include <QDeadlineTimer>

#include <future>
#include <map>
#include <thread>

namespace penstock {
namespace {

class Supervisor final : public TriggerService {
public:
    explicit Supervisor(TriggerServiceOptions options) : options_(std::move(options)) {
        options_.report = [report = options_.report](const QString& sentence) {
            writeLog(LogLevel::Info, "Trigger " + sentence);
            report(withoutSecrets(sentence));
        };
        thread_ = std::jthread(std::bind_front(&Supervisor::supervise, this));
    }

private:
    void supervise(std::stop_token stop) {
        std::optional<HistoryDatabase> database;
        std::map<QString, std::future<void>> drivers;
        QDeadlineTimer nextPruning(std::chrono::hours(1));
        QString lastProblem;
        do {
            std::erase_if(drivers, [](const auto& driver) {
                return driver.second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
            });
            const Outcome<void> done = outcomeOf([&] {
                for (const QString& name :
                     activeTriggers(database ? *database : database.emplace(), options_.workspace))
                    if (!drivers.contains(name))
                        drivers[name] = std::async(std::launch::async, &Supervisor::driveIfFree, this, name, stop);
                if (!nextPruning.hasExpired())
                    return;
                nextPruning.setRemainingTime(std::chrono::hours(1));
                if (const Outcome<void> pruned = pruneHistory(options_.clock()); !pruned)
                    throw EngineError(pruned.error());
            });
            if (const QString problem = done ? QString() : describe(done.error());
                std::exchange(lastProblem, problem) != problem && !done)
                options_.report(problem);
        } while (sleepFor(options_.pollInterval, stop));
    }

    /// Each has a thread, so that a slow store delays no other trigger.
    void driveIfFree(const QString& name, std::stop_token stop) {
        const ProcessLock lock(stateFolder("running") + '/' +
                               fingerprintOf(workspaceKey(options_.workspace) + '\n' + name) + ".trigger");
        if (!lock.isHeld())
            return;
        const ReadWorkspace read = std::bind_front(&Supervisor::snapshot, this);
        if (const Outcome<void> driven = outcomeOf([&] { driveTrigger(name, options_, read, stop); }); !driven) {
            options_.report(name + ": " + describe(driven.error()));
            sleepFor(options_.pollInterval * 30, stop);
        }
    }

    Snapshot snapshot(std::chrono::milliseconds age) {
        const std::scoped_lock lock(mutex_);
        if (const auto now = std::chrono::steady_clock::now(); snapshot_.root.isEmpty() || now - readAt_ >= age) {
            auto content = readWorkspace(options_.workspace, files_);
            if (!content)
                throw EngineError({.code = "InvalidDefinition", .cause = content.error()});
            snapshot_ = content->snapshot();
            files_ = std::move(content->files);
            readAt_ = now;
        }
        return snapshot_;
    }

    TriggerServiceOptions options_;
    std::mutex mutex_;
    std::vector<LoadedFile> files_;
    Snapshot snapshot_;
    std::chrono::steady_clock::time_point readAt_;
    /// Last: destroying it waits for all that uses the rest.
    std::jthread thread_;
};

} // namespace

std::unique_ptr<TriggerService> TriggerService::start(TriggerServiceOptions options) {
    return std::make_unique<Supervisor>(std::move(options));
}

Outcome<TriggerState> triggerStateOf(const QString& workspace, const QString& trigger) {
    return outcomeOf([&] { return TriggerBook(workspace, trigger).state(); });
}

Outcome<QStringList> activeTriggersOf(const QString& workspace) {
    return outcomeOf([&] {
        HistoryDatabase database;
        return activeTriggers(database, workspace);
    });
}

Outcome<std::vector<Firing>> firingsOf(const QString& workspace, const QString& trigger, int limit) {
    return outcomeOf([&] { return TriggerBook(workspace, trigger).latest(limit); });
}

Outcome<void> turnTriggerOn(const Snapshot& snapshot, const QString& name, const QDateTime& now, std::stop_token stop) {
    return outcomeOf([&] {
        const Trigger trigger = triggerCalled(snapshot, name);
        TriggerBook book(snapshot.root, trigger.name);
        // Turning it on again would forget what it has missed.
        if (const TriggerState state = book.state(); state.turnedOn && state.environment == snapshot.environment)
            return;
        const auto* events = std::get_if<StorageEvents>(&trigger.when);
        const WatchedFiles present = events ? lookAtStore(snapshot, *events, stop) : WatchedFiles();
        book.inTransaction([&] {
            book.turnOn(now, snapshot.environment);
            book.replaceWatchedFiles(present.settings, present.versions);
        });
    });
}

Outcome<void> turnTriggerOff(const QString& workspace, const QString& trigger) {
    return outcomeOf([&] { TriggerBook(workspace, trigger).turnOff(); });
}

Outcome<void> rerunWindow(const QString& workspace, const QString& trigger, const QDateTime& windowStart) {
    return outcomeOf([&] {
        if (!TriggerBook(workspace, trigger).request(windowStart))
            throw EngineError({.code = kRunNotFound,
                               .cause = Tr::tr("No window that starts at %1 has come due, or it is running now.")
                                            .arg(windowTimeText(windowStart)),
                               .item = trigger});
    });
}

} // namespace penstock
