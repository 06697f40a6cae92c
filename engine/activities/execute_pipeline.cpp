#include "engine/activities/execute_pipeline.h"

#include "engine/activity_types/policy.h"
#include "engine/api/history.h"
#include "engine/connectors/common_fields.h"
#include "engine/registry/reference_checks.h"
#include "engine/run/concurrency.h"
#include "engine/run/frame.h"
#include "engine/run/pipeline_run.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QUuid>

namespace penstock {
namespace {

constexpr qsizetype kMostChildWarnings = 50;

const Field kCalledReference{.key = "/typeProperties/pipeline",
                             .kind = FieldKind::PipelineReference,
                             .label = QT_TRANSLATE_NOOP("Field", "Invoked pipeline"),
                             .isLiteral = true};
const Field kCalledId{.key = "/typeProperties/pipelineId",
                      .kind = FieldKind::PipelineReference,
                      .label = QT_TRANSLATE_NOOP("Field", "Invoked pipeline")};
const Field kCallParameters = unlistedField("/typeProperties/parameters");
const Field kWaits{.key = "/typeProperties/waitOnCompletion",
                   .kind = FieldKind::Boolean,
                   .label = QT_TRANSLATE_NOOP("Field", "Wait on completion"),
                   .help = QT_TRANSLATE_NOOP("Field", "Fail if it fails, and read its return value."),
                   .fallback = "true"};
const std::array kInvokeMembers{Field{.key = "/typeProperties/operationType",
                                      .kind = FieldKind::Choice,
                                      .fallback = "InvokeFabricPipeline",
                                      .choices = {{"InvokeFabricPipeline"}},
                                      .support = Support::Unlisted},
                                unlistedField("/typeProperties/workspaceId"), unlistedField("/externalReferences")};

Problems checkCall(const Resolver& resolver, const Activity& activity) {
    Problems problems;
    if (const Definition* target = calledPipeline(resolver, activity, problems)) {
        const Settings given = activity.settings.below(kCallParameters.key);
        bindParameters(*target, given, resolver.evaluates(), problems);
        append(problems, checkUnsetParameters(*target, given));
    }
    return problems;
}

/// Null if that run ended before the history had it, or was of another pipeline.
std::shared_ptr<const Resumption> resumptionOf(const QString& runId, const QString& workspace,
                                               const QString& pipeline) {
    const auto earlier = outcomeOf([&] { return std::make_shared<const Resumption>(workspace, runId); });
    if (!earlier && earlier.error().code != kRunNotFound)
        throw EngineError(earlier.error());
    return earlier && (*earlier)->run().pipeline == pipeline ? *earlier : nullptr;
}

class CallAttempt : public Attempt {
public:
    explicit CallAttempt(const ActivityCall& call) : stop_(call.stop), waits_(call.settings().boolean(kWaits)) {
        const PipelineRun& caller = call.frame->pipeline();
        Problems problems;
        const Definition& target = *calledPipeline(call.resolver, call.activity, problems);
        PipelineRun::Start start{bindParameters(target, call.settings().below(kCallParameters.key), true, problems),
                                 caller.family().problemsOf(target)};
        start.hidesParameters = readPolicy(call.activity).secureInput;
        start.lineage = call.lineage;
        if (!call.earlierChildRunId.isEmpty())
            start.resumption = resumptionOf(call.earlierChildRunId, caller.snapshot().root, target.name);
        if (const QString name =
                start.resumption ? changedParameter(start.resumption->run(), start.parameters, caller.id()) : QString();
            !name.isEmpty()) {
            start.resumption = nullptr;
            start.warnings.push_back(
                {Severity::Warning, target.location(),
                 Tr::tr("The run starts over, because %1 has changed.").arg(Tr::tr("the parameter %1").arg(name))});
        }
        start.resumedRunId = start.resumption ? call.earlierChildRunId : QString();
        throwFirstError(start.warnings);
        child_ = std::make_shared<PipelineRun>(caller.family(), target, std::move(start), &caller);
        if (const auto limit = concurrencyOf(target); waits_ && limit && child_->callers().count(target.name) >= *limit)
            throw EngineError(
                {.code = "RecursionLimit",
                 .cause = Tr::tr("%1 would wait for itself: its concurrency is %2.").arg(target.name).arg(*limit)});
    }

    void run() override {
        RunFamily& family = child_->family();
        if (!waits_)
            return family.detach([child = child_, &family] { child->execute(family.cancelled()); });
        const Ending ending = child_->execute(stop_);
        if (ending.status == RunStatus::Cancelled && !stop_.stop_requested())
            throw EngineError(
                {.code = "Cancelled", .cause = Tr::tr("The run of %1 was cancelled.").arg(child_->definition().name)});
        // Each level would repeat the same words.
        if (ending.error && ending.error->code == "RecursionLimit")
            throw EngineError(*ending.error);
        ending.throwUnlessSucceeded();
    }

    void report(ActivityRun& run) const override {
        run.childRunId = child_->id();
        if (!waits_)
            return;
        child_->ledger().refresh(seen_);
        for (const ActivityRun& activity : seen_.activities)
            for (const QString& warning : activity.warnings)
                if (const QString line = activity.name + ": " + warning;
                    run.warnings.size() < kMostChildWarnings && !run.warnings.contains(line))
                    run.warnings << line;
    }

    Json output(const ActivityRun&) const override {
        Json output{{"pipelineName", child_->definition().name}, {"pipelineRunId", child_->id()}};
        if (const Json returned = child_->variables().returnValue(); waits_ && !returned.is_null())
            output["pipelineReturnValue"] = returned;
        return output;
    }

private:
    std::stop_token stop_;
    bool waits_;
    std::shared_ptr<PipelineRun> child_;
    mutable RunRecord seen_;
};

std::unique_ptr<Attempt> prepareCall(const ActivityCall& call) {
    return std::make_unique<CallAttempt>(call);
}

} // namespace

Settings calledNameOf(const Activity& activity) {
    return activity.settings.below(activity.is("InvokePipeline") ? kCalledId.key
                                                                 : kCalledReference.key + QString("/referenceName"));
}

const Definition* calledPipeline(const Resolver& resolver, const Activity& activity, Problems& problems) {
    if (!activity.is("ExecutePipeline") && !activity.is("InvokePipeline"))
        return nullptr;
    // A call to another factory is refused at its operation type, and names no pipeline of this workspace.
    if (activity.settings.isSet(kInvokeMembers.front()))
        return nullptr;
    const Settings name = calledNameOf(activity);
    if (const QString id = textAt(name.json(), {});
        !QUuid(id).isNull() && !resolver.snapshot().find(DocumentKind::Pipeline, id)) {
        problems.push_back({Severity::Error, name.location(),
                            Tr::tr("No pipeline here has the id %1. Override it with a pipeline's name in an "
                                   "environment, or pin the activity.")
                                .arg(id)});
        return nullptr;
    }
    return resolver.follow(DocumentKind::Pipeline, name, problems);
}

ActivityType executePipelineType() {
    return {.kind = {.type = "ExecutePipeline",
                     .label = Tr::tr("Execute pipeline"),
                     .description = Tr::tr("Run another pipeline"),
                     .fields = {&kCalledReference, &kCallParameters, &kWaits},
                     .blank = {{"typeProperties", {{"waitOnCompletion", true}}}}},
            .check = checkCall,
            .prepare = prepareCall,
            .called = calledPipeline,
            .calledName = calledNameOf};
}

ActivityType invokePipelineType() {
    return {.kind = {.type = "InvokePipeline",
                     .label = Tr::tr("Invoke pipeline"),
                     .description = Tr::tr("Run another Fabric pipeline of this workspace"),
                     .hasPolicy = true,
                     .fields = Fields{&kCalledId, &kCallParameters, &kWaits} + fieldsIn(kInvokeMembers),
                     .blank = {{"typeProperties",
                                {{"operationType", "InvokeFabricPipeline"}, {"waitOnCompletion", true}}}}},
            .check = checkCall,
            .prepare = prepareCall,
            .called = calledPipeline,
            .calledName = calledNameOf};
}

} // namespace penstock
