#pragma once

#include "engine/api/forecast.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace penstock {

class FileStore;
class Rehearsal;
struct Endpoint;

/// Gathers what one activity of a rehearsal would do. Any thread may call any member.
class Forecaster {
public:
    Forecaster(Rehearsal& rehearsal, QString activity) : rehearsal(rehearsal), activity(std::move(activity)) {}
    virtual ~Forecaster() = default;

    /// Reads the real store. What would change it is gathered here instead.
    virtual std::shared_ptr<FileStore> guarded(std::shared_ptr<FileStore> real) = 0;
    /// What a SQL source reads in place of its query, if that names tables that only a run would have made.
    virtual std::optional<QString> queryInPlaceOf(const Endpoint& source) const = 0;

    void change(const std::function<void(Forecast&)>& change) {
        const std::scoped_lock lock(mutex_);
        change(forecast_);
    }

    void addCaveat(const QString& sentence) {
        change([&](Forecast& forecast) {
            if (!forecast.caveats.contains(sentence))
                forecast.caveats << sentence;
        });
    }

    void show(const QString& statement) {
        change([&](Forecast& forecast) { forecast.notExecuted << statement; });
    }

    Forecast forecast() const {
        const std::scoped_lock lock(mutex_);
        return forecast_;
    }

    Rehearsal& rehearsal;
    const QString activity;

private:
    mutable std::mutex mutex_;
    Forecast forecast_;
};

} // namespace penstock
