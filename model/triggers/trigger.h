#pragma once

#include "model/definitions/snapshot.h"
#include "model/triggers/recurrence.h"
#include "model/triggers/time_window.h"

#include <variant>

namespace penstock {

struct WindowDependency {
    QString trigger;
    /// From the start of the waiting window.
    std::chrono::seconds offset{};
    /// Absent for that window's own size.
    std::optional<std::chrono::seconds> size;
};

/// Windows that follow each other without a gap, numbered from 0.
struct Tumbling {
    /// One of the two is zero.
    std::int64_t minutes = 0;
    int months = 0;
    QDateTime start;
    std::optional<QDateTime> end;
    std::chrono::seconds delay{};
    std::int64_t maxConcurrency = 1;
    std::int64_t retries = 0;
    std::chrono::seconds retryInterval{};
    std::vector<WindowDependency> dependencies;

    TimeWindow window(std::int64_t number) const;
    /// Of the window that holds the time. Negative before the start.
    std::int64_t numberAt(const QDateTime& time) const;
    bool has(std::int64_t number) const { return number >= 0 && (!end || window(number).start < *end); }
    /// How many have come due by then.
    std::int64_t countDue(const QDateTime& time) const;
};

struct StorageEvents {
    /// A name, or a key of the environment's stand-ins.
    QString connection;
    /// Paths in the store, whose first folder is the container.
    QString beginsWith;
    QString endsWith;
    bool onCreated = true;
    bool onDeleted = false;
    bool ignoresEmpty = true;
    /// For how long a file must stay the same to count as complete.
    std::chrono::seconds settling{};

    bool matches(const QString& path) const;
};

struct TriggeredCall {
    QString pipeline;
    /// Not evaluated. Only those that the pipeline declares.
    Json parameters;
};

struct Trigger {
    QString name;
    QString type;
    std::vector<TriggeredCall> calls;
    std::variant<Recurrence, Tumbling, StorageEvents> when;

    /// None for storage events.
    std::vector<QDateTime> nextFirings(const QDateTime& after, int count) const;
};

/// Absent after an error.
std::optional<Trigger> readTrigger(const Snapshot& snapshot, const Definition& definition, Problems& problems);

} // namespace penstock
