#include "ui/mapping/mapping_reading.h"

#include "ui/preview/preview_pane.h"
#include "ui/preview/preview_values.h"
#include "ui/session/consent.h"
#include "ui/session/references.h"

namespace penstock {

std::function<MappingReading(std::stop_token)> mappingReader(const Snapshot& snapshot, const Location& copy,
                                                             bool hasShape, const Consent& consent) {
    const auto nothing = [](const Snapshot&, const std::stop_token&) { return Outcome<void>(); };
    return [snapshot, copy, hasShape, mayReadBoth = consent.guarded(copy, nothing),
            mayReadSource =
                consent.guarded(copy.below(sidePointer(Role::Source)), nothing)](const std::stop_token& stop) {
        const Outcome<void> both = mayReadBoth(snapshot, stop);
        const Outcome<void> source = mayReadSource(snapshot, stop);
        MappingReading reading{both.and_then([&] { return importSchemas(snapshot, copy, stop); }),
                               source.and_then([&] { return previewSource(snapshot, copy, PreviewPane::kRows, stop); }),
                               both.and_then([&] { return previewWritten(snapshot, copy, PreviewPane::kRows, stop); })};
        const auto reword = [&](auto& outcome) {
            if (!outcome)
                outcome.error() = askingForValue(snapshot, copy, outcome.error());
        };
        reword(reading.schemas);
        reword(reading.source);
        reword(reading.written);
        if (hasShape && source)
            if (const auto shape = sourceShape(snapshot, copy, stop))
                reading.shape = *shape;
        return reading;
    };
}

} // namespace penstock
