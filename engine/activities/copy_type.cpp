#include "engine/activities/control_types.h"
#include "engine/activities/copy_activity.h"
#include "engine/activities/copy_output.h"
#include "engine/cluster/cluster_copy.h"
#include "engine/connectors/common_fields.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// The five tabs have fields of their own, which depend on the connections.
const std::array kCopyMembers{unlistedField("/typeProperties"), unlistedField("/inputs"), unlistedField("/outputs")};

class CopyAttempt : public Attempt {
public:
    explicit CopyAttempt(const ActivityCall& call)
        : copy_(readCopy(call.resolver, call.settings())), context_(call.stop, call.activityRunId, call.forecaster) {
        throwFirstError(copy_.problems());
        copy_.hidesValues = call.hidesValues;
        if (call.forecaster)
            copy_.verifies = copy_.source->copy.verifies = copy_.sink->copy.verifies = false;
        else
            copy_.checkpointKey = copy_.sink->copy.lineage = call.lineage;
        if (const auto spark = sparkSettingsOf(call.resolver.snapshot()); spark && !call.forecaster)
            cluster_.emplace(*spark, call.settings());
    }

    void run() override { runCopy(copy_, context_, cluster_ ? &*cluster_ : nullptr); }

    void report(ActivityRun& run) const override {
        run.copy = context_.progress();
        run.skippedRows = context_.firstSkippedRows();
        context_.reportTo(run);
    }

    Json output(const ActivityRun& run) const override {
        Json output = copyOutput(run);
        if (cluster_)
            cluster_->describeIn(output);
        return output;
    }

private:
    CopyDefinition copy_;
    CopyContext context_;
    std::optional<ClusterCopy> cluster_;
};

} // namespace

ActivityType copyType() {
    const Json translator{{"type", "TabularTranslator"}, {"typeConversion", true}};
    return {.kind = {.type = "Copy",
                     .label = Tr::tr("Copy data"),
                     .description = Tr::tr("Copy rows or files from a source to a destination"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = fieldsIn(kCopyMembers),
                     .blank = {{"typeProperties",
                                {{"source", Json::object()}, {"sink", Json::object()}, {"translator", translator}}},
                               {"inputs", Json::array()},
                               {"outputs", Json::array()}}},
            .check = [](const Resolver& resolver,
                        const Activity& activity) { return readCopy(resolver, activity.settings).problems(); },
            .prepare = [](const ActivityCall& call) { return std::make_unique<CopyAttempt>(call); }};
}

} // namespace penstock
