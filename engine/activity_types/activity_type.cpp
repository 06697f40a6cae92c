#include "engine/activity_types/activity_type.h"

#include "engine/activity_types/policy.h"

namespace penstock {
namespace {

class PlainAttempt : public Attempt {
public:
    PlainAttempt(ActivityCall call, void (*run)(Work&)) : work_(std::move(call)), run_(run) {}

    void run() override { run_(work_); }
    void report(ActivityRun& run) const override { work_.context.reportTo(run); }
    Json output(const ActivityRun&) const override { return work_.output; }

private:
    Work work_;
    void (*run_)(Work&);
};

} // namespace

Prepare plainAttempt(void (*run)(Work&)) {
    return [run](ActivityCall call) { return std::make_unique<PlainAttempt>(std::move(call), run); };
}

Problems checkSettings(const ActivityType& type, const Resolver& resolver, const Activity& activity) {
    Problems problems = checkFields(activity.settings, generalFields() + type.kind.fields);
    append(problems, checkPolicy(activity));
    const Problems own = type.check ? type.check(resolver, activity) : Problems();
    // The type's error says more than its field's.
    std::erase_if(problems, [&](const Problem& general) {
        return std::ranges::any_of(own, [&](const Problem& one) {
            return one.severity == Severity::Error && one.location == general.location;
        });
    });
    append(problems, own);
    return problems;
}

const ActivityType* findActivityType(const QString& name) {
    for (const ActivityType& type : activityTypes())
        if (type.kind.type.compare(name, Qt::CaseInsensitive) == 0)
            return &type;
    return nullptr;
}

} // namespace penstock
