#pragma once

#include <QDir>
#include <QObject>

#include <memory>

namespace penstock::test {

/// For Qt Test. Each slot brings one scene about, and saves it as `<slot>.png`.
std::unique_ptr<QObject> makeScenes(const QDir& output);

} // namespace penstock::test
