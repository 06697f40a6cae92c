#include "ui/support/status_marks.h"

#include "model/support/tr.h"

namespace penstock {

Mark markOf(RunStatus status) {
    switch (status) {
    case RunStatus::Queued:
        return {"waiting"};
    case RunStatus::InProgress:
        return {"running", &ThemeColors::accent};
    case RunStatus::Succeeded:
        return {"check", &ThemeColors::success};
    case RunStatus::Failed:
        return {"close", &ThemeColors::error};
    case RunStatus::Cancelled:
        return {"stop"};
    case RunStatus::Skipped:
        return {"skipped"};
    case RunStatus::Inactive:
        return {"inactive"};
    case RunStatus::Interrupted:
        return {"warning", &ThemeColors::warning};
    }
    std::unreachable();
}

Mark markOf(Severity severity) {
    return severity == Severity::Error ? Mark{"error", &ThemeColors::error} : Mark{"warning", &ThemeColors::warning};
}

Mark markOf(const Problems& problems) {
    return problems.empty() ? Mark() : markOf(hasErrors(problems) ? Severity::Error : Severity::Warning);
}

QString statusLabel(RunStatus status) {
    switch (status) {
    case RunStatus::Queued:
        return Tr::tr("Waiting");
    case RunStatus::InProgress:
        return Tr::tr("Running");
    case RunStatus::Succeeded:
        return Tr::tr("Succeeded");
    case RunStatus::Failed:
        return Tr::tr("Failed");
    case RunStatus::Cancelled:
        return Tr::tr("Cancelled");
    case RunStatus::Skipped:
        return Tr::tr("Skipped");
    case RunStatus::Inactive:
        return Tr::tr("Inactive");
    case RunStatus::Interrupted:
        return Tr::tr("Interrupted");
    }
    std::unreachable();
}

QString problemCountText(const Problems& problems) {
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    const auto warnings = std::ssize(problems) - errors;
    QStringList counts;
    if (errors > 0)
        counts << Tr::tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        counts << Tr::tr("%n warning(s)", nullptr, warnings);
    return counts.join(" · ");
}

} // namespace penstock
