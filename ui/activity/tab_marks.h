#pragma once

#include "model/support/problem.h"

class QTabBar;

namespace penstock {

/// Beside a tab's title: the number of its problems, or else a dot if `isInForce`, or else nothing.
void markTab(QTabBar& tabs, int tab, const Problems& problems, bool isInForce);

} // namespace penstock
