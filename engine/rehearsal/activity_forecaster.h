#pragma once

#include "engine/connectors/forecaster.h"
#include "engine/rehearsal/imagined_query.h"
#include "engine/rehearsal/rehearsed_store.h"

namespace penstock {

class ActivityForecaster : public Forecaster, public std::enable_shared_from_this<ActivityForecaster> {
public:
    using Forecaster::Forecaster;

    std::shared_ptr<FileStore> guarded(std::shared_ptr<FileStore> real) override {
        return rehearsedStore(std::move(real), shared_from_this());
    }

    std::optional<QString> queryInPlaceOf(const Endpoint& source) const override {
        return withImaginedTables(source, rehearsal);
    }
};

} // namespace penstock
