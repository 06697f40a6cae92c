#pragma once

#include "model/definitions/snapshot.h"

namespace penstock {

struct Completion {
    QString label;
    QString help;
    /// Replaces the text from `Completions::from` to the cursor.
    QString code;
};

struct Completions {
    qsizetype from = 0;
    std::vector<Completion> entries;
};

/// What may follow `before`, the text up to the cursor, in an expression at the place. It evaluates what stands
/// before a dot, so call it on a worker thread.
Completions completionsAt(const Snapshot& snapshot, const Location& location, const QString& before);

/// The signature and help of the innermost call that is open at the end of the text, or empty text.
QString callHelpAt(const QString& before);

} // namespace penstock
