#pragma once

#include "model/support/json.h"

namespace penstock {

/// One change to a document, addressed by JSON pointer.
struct Edit {
    enum class Action {
        /// Replaces the value, or adds it along with any missing parent objects.
        Set,
        /// Removes a member or an array element. Nothing happens if it is absent.
        Remove,
        /// Inserts into an array before the index that the pointer ends in, or appends for `-`. Creates a missing
        /// array.
        Insert,
        /// Gives a member the name in `value`, and leaves it where it stands.
        Rename,
    };

    Action action = Action::Set;
    QString pointer;
    Json value;

    static Edit set(QString pointer, Json value) { return {Action::Set, std::move(pointer), std::move(value)}; }
    static Edit remove(QString pointer) { return {Action::Remove, std::move(pointer), {}}; }
    static Edit insert(QString pointer, Json value) { return {Action::Insert, std::move(pointer), std::move(value)}; }
    static Edit rename(QString pointer, const QString& name) { return {Action::Rename, std::move(pointer), name}; }
};

using Edits = std::vector<Edit>;

/// Changes only the edited span of valid JSON text. New values follow the text's own indentation and line ends.
/// Comments and trailing commas may be in it, and stay. `keyCase` is for files that spell keys in PascalCase.
QString spliced(const QString& text, const Edit& edit, Qt::CaseSensitivity keyCase = Qt::CaseSensitive);

/// Where the value at a pointer starts in valid JSON text, or else its nearest existing parent.
qsizetype offsetOf(const QString& text, const QString& pointer);

} // namespace penstock
