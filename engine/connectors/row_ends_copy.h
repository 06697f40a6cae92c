#pragma once

#include "engine/connectors/sink.h"
#include "model/support/tr.h"

namespace penstock {

/// Thrown by `Sink::write` for a row that cannot be skipped, because refusing it undid all that came before.
class RowEndsCopy : public std::exception {
public:
    RowEndsCopy(RefusedRow refused, std::int64_t candidates) : refused(std::move(refused)), candidates(candidates) {}
    const char* what() const noexcept override { return "a row ended the copy"; }

    /// With what is not known of the row in its cause.
    RefusedRow worded() const {
        RefusedRow row = refused;
        if (candidates > 1) {
            row.column.reset();
            row.cause += ' ' + Tr::tr("It is one of the %1 rows that start here. A Write batch size of 1 finds which.")
                                   .arg(candidates);
        }
        return row;
    }

    RefusedRow refused;
    /// How many rows, from `refused.row` on, may be the one at fault.
    std::int64_t candidates;
};

} // namespace penstock
