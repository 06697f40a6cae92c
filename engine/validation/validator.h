#pragma once

#include "model/pipeline/activities.h"
#include "model/version1/upgrade.h"

#include <map>
#include <set>

namespace penstock {

/// Finds the problems of definitions, and remembers those of each pipeline for its callers. It is for one thread.
class Validator {
public:
    explicit Validator(const Snapshot& snapshot)
        : declared_(snapshot), upgrade_(snapshot), snapshot_(upgrade_.snapshot()) {}

    /// Version 1 definitions are judged by what they become.
    const Upgrade& upgrade() const { return upgrade_; }

    Problems problemsOf(const Definition& definition, bool followsCalls = true);

private:
    struct PipelineCall {
        Activity activity;
        const Definition* target = nullptr;
        /// Every run that meets no failure makes it.
        bool isCertain = false;
    };

    /// A pipeline without the pipelines that it calls.
    struct Findings {
        Problems problems;
        std::vector<PipelineCall> calls;
    };

    Problems problemsOfUpgraded(const Definition& definition, bool followsCalls);
    /// Under an environment, an error in a definition that no run needs is only a warning.
    Problems withIdleErrorsExcused(Problems problems);
    const Findings& findingsOf(const Definition& pipeline);
    void checkList(const Definition& pipeline, const Activities& list, const Activities& containers,
                   Findings& findings);
    /// The start and all that it calls, nearest first.
    std::vector<const Definition*> reachedFrom(const Definition& start, bool onlyCertain);
    std::optional<Problem> problemOfCall(const Definition& caller, const PipelineCall& call);

    const Snapshot& declared_;
    const Upgrade upgrade_;
    const Snapshot& snapshot_;
    std::map<const Definition*, Findings> findings_;
    /// Found at the first error, since it takes a walk through every pipeline.
    std::optional<std::set<const Definition*>> idle_;
};

} // namespace penstock
