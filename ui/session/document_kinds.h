#pragma once

#include "model/support/problem.h"

namespace penstock {

/// How the window speaks of a kind of document.
struct KindWords {
    QString one;
    QString many;
    /// Empty for a kind that the window cannot create.
    QString invitation;
    const char* icon = "file";
};

KindWords wordsFor(DocumentKind kind);

/// Those of the Design and Connect areas, in the order of their lists. Every kind is in one of them at least.
std::vector<DocumentKind> designKinds();
std::vector<DocumentKind> connectKinds();

} // namespace penstock
