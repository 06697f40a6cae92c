#pragma once

#include "model/fields/settings.h"

namespace penstock {

/// How an activity or a dataset names its connection: by reference, or in one of Fabric's three ways.
struct ConnectionUse {
    /// Whether `place` is a `linkedServiceName`, which may be absent.
    bool isReference = true;
    Settings place;
    /// What an environment may know it by: its name, then Fabric's artifact and connection ids.
    QStringList keys;
    /// The `{type, typeProperties}` of one that Fabric holds inline.
    Settings properties;
};

ConnectionUse connectionUseOf(const Settings& owner);

} // namespace penstock
