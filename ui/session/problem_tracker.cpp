#include "ui/session/problem_tracker.h"

#include "engine/api/validate.h"

#include <set>

namespace penstock {

ProblemTracker::ProblemTracker(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::changed, this, &ProblemTracker::revalidate);
    revalidate();
}

const Problems& ProblemTracker::of(const Document& document) const {
    static const Problems none;
    const auto found = findings_.byFile.find(document.state().file);
    return found == findings_.byFile.end() ? none : found->second;
}

ProblemTracker::Findings ProblemTracker::findProblems(const Snapshot& snapshot, std::stop_token stop) {
    Findings findings{.environment = snapshot.environment};
    std::set<std::tuple<DocumentKind, QString, QString, QString>> seen;
    const std::vector<Problems> all = validateAll(snapshot, std::move(stop));
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Problems& problems = findings.byFile[snapshot.definitions[index].file] = all[index];
        for (const Problem& problem : problems) {
            const Location& at = problem.location;
            if (seen.emplace(at.kind, at.document, at.pointer, problem.message).second)
                findings.all.push_back(problem);
        }
    }
    std::ranges::stable_sort(findings.all, {}, [](const Problem& problem) {
        return std::tie(problem.severity, problem.location.kind, problem.location.document);
    });
    return findings;
}

void ProblemTracker::revalidate() {
    job_.start([snapshot = workspace_.snapshot()](std::stop_token stop) { return findProblems(snapshot, stop); },
               [this](Findings findings) {
                   if (findings.byFile == findings_.byFile && !isAwaited())
                       return;
                   findings_ = std::move(findings);
                   Q_EMIT changed();
               });
}

} // namespace penstock
