#pragma once

#include "engine/activity_types/attempt.h"
#include "engine/run/resumption.h"
#include "engine/run/run_family.h"
#include "engine/run/run_ledger.h"
#include "engine/run/variables.h"
#include "model/pipeline/environment.h"
#include "model/validation/scopes.h"
#include "model/version1/backfill.h"

#include <QSet>

namespace penstock {

/// One run of one pipeline that has no errors. Its family outlives it.
class PipelineRun {
public:
    struct Start {
        /// Every parameter, with its value.
        Json parameters;
        /// They are kept with the activities that they concern.
        Problems warnings;
        /// For a breakpoint: the names of the only activities that run.
        std::optional<QSet<QString>> only;
        QString breakpoint;
        /// For a caller with secure input.
        bool hidesParameters = false;
        /// For a version 1 pipeline.
        std::optional<Backfill> backfill;
        /// Null unless it resumes a run, and can use that one's results.
        std::shared_ptr<const Resumption> resumption;
        QString resumedRunId;
        /// What it shares with the runs that it resumes, and that resume it. Empty means its own id.
        QString lineage;
        /// As in RunOptions.
        QString runId;
        QString triggerName;
        QString triggerType;
    };

    /// `caller` is null for the first of a family, and need not outlive this. Throws past the limits of recursion.
    PipelineRun(RunFamily& family, const Definition& pipeline, Start start, const PipelineRun* caller);
    ~PipelineRun();
    Q_DISABLE_COPY_MOVE(PipelineRun)

    /// Call it once. It blocks, and keeps the history up to date.
    Ending execute(std::stop_token stop);

    const QString& id() const { return facts_.runId; }
    RunFamily& family() const { return family_; }
    const Snapshot& snapshot() const { return family_.snapshot(); }
    const Definition& definition() const { return definition_; }
    /// The pipelines that led to this run, first to last.
    const QStringList& callers() const { return callers_; }
    RunLedger& ledger() { return ledger_; }
    Variables& variables() { return variables_; }
    const Scope& scope() const { return scope_; }

    const QString& lineage() const { return start_.lineage.isEmpty() ? id() : start_.lineage; }
    const Resumption* resumption() const { return start_.resumption.get(); }

    bool includes(const Activity& activity) const { return !start_.only || start_.only->contains(activity.name); }
    bool stopsInside(const Activity& container) const;
    std::optional<Pin> pinOf(const Activity& activity) const;
    QStringList warningsOf(const Activity& activity) const;

private:
    bool takesTurns() const;
    Ending runInTurn(std::stop_token stop);
    Ending runWithFamily(std::stop_token stop);
    void warnOfMissedBreakpoint();

    RunFamily& family_;
    const Definition& definition_;
    const Start start_;
    const QStringList callers_;
    const RunFacts facts_;
    const Environment environment_;
    Variables variables_;
    Scope scope_;
    RunLedger ledger_;
};

} // namespace penstock
