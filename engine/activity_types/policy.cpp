#include "engine/activity_types/policy.h"

#include "engine/api/catalog.h"
#include "engine/connectors/common_fields.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr std::chrono::days kLongestControlActivity(365);
constexpr std::chrono::minutes kShortestAdfTimeout(10);
constexpr std::chrono::seconds kShortestAdfRetryInterval(30);

const Field kActivityName{.key = "/name", .label = QT_TRANSLATE_NOOP("Field", "Name"), .isLiteral = true};
const Field kDescription{.key = "/description",
                         .kind = FieldKind::LongText,
                         .label = QT_TRANSLATE_NOOP("Field", "Description"),
                         .isLiteral = true};
const Field kState{.key = "/state",
                   .kind = FieldKind::Choice,
                   .label = QT_TRANSLATE_NOOP("Field", "Activity state"),
                   .help = QT_TRANSLATE_NOOP("Field", "A deactivated activity is neither validated nor run."),
                   .fallback = "Active",
                   .choices = {{"Active", QT_TRANSLATE_NOOP("Field", "Activated")},
                               {"Inactive", QT_TRANSLATE_NOOP("Field", "Deactivated")}},
                   .isLiteral = true};
const Field kMarkAs{.key = "/onInactiveMarkAs",
                    .kind = FieldKind::Choice,
                    .label = QT_TRANSLATE_NOOP("Field", "Mark activity as"),
                    .help = QT_TRANSLATE_NOOP("Field", "Decides which of the activities after it run."),
                    .fallback = "Succeeded",
                    .choices = {{"Succeeded", QT_TRANSLATE_NOOP("Field", "Succeeded")},
                                {"Failed", QT_TRANSLATE_NOOP("Field", "Failed")},
                                {"Skipped", QT_TRANSLATE_NOOP("Field", "Skipped")}},
                    .shownWhen = {&kState, "Inactive"},
                    .isLiteral = true};
const Field kTimeout{.key = "/policy/timeout",
                     .kind = FieldKind::Duration,
                     .label = QT_TRANSLATE_NOOP("Field", "Timeout"),
                     .help = QT_TRANSLATE_NOOP("Field", "The longest that one attempt may take, as D.HH:MM:SS."),
                     .fallback = "0.12:00:00"};
const Field kRetry{.key = "/policy/retry",
                   .kind = FieldKind::Integer,
                   .label = QT_TRANSLATE_NOOP("Field", "Retry"),
                   .help = QT_TRANSLATE_NOOP("Field", "How many more attempts follow a failure."),
                   .fallback = "0"};
const Field kRetryInterval{.key = "/policy/retryIntervalInSeconds",
                           .kind = FieldKind::Integer,
                           .label = QT_TRANSLATE_NOOP("Field", "Retry interval (sec)"),
                           .help = QT_TRANSLATE_NOOP("Field", "The wait between attempts."),
                           .fallback = "30",
                           .maximum = 86'400,
                           .advanced = true};
const Field kSecureOutput{
    .key = "/policy/secureOutput",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Secure output"),
    .help = QT_TRANSLATE_NOOP("Field", "Keep the output, and the values that errors quote, out of the run history."),
    .fallback = "false",
    .advanced = true,
    .isLiteral = true};
const Field kSecureInput{.key = "/policy/secureInput",
                         .kind = FieldKind::Boolean,
                         .label = QT_TRANSLATE_NOOP("Field", "Secure input"),
                         .help = QT_TRANSLATE_NOOP("Field", "Keep the activity's settings out of the run history."),
                         .fallback = "false",
                         .advanced = true,
                         .isLiteral = true};

RunStatus markedStatus(const QString& spelled) {
    if (spelled == "Failed")
        return RunStatus::Failed;
    return spelled == "Skipped" ? RunStatus::Skipped : RunStatus::Succeeded;
}

} // namespace

const Fields& generalFields() {
    static const std::array others{
        unlistedField("/type"), unlistedField("/dependsOn"),
        noEffectField("/userProperties", QT_TRANSLATE_NOOP("Field", "The monitor does not show user properties."))};
    static const Fields fields = Fields{&kActivityName, &kDescription,   &kState,        &kMarkAs,     &kTimeout,
                                        &kRetry,        &kRetryInterval, &kSecureOutput, &kSecureInput} +
                                 fieldsIn(others);
    return fields;
}

Fields generalFieldsOf(const ActivityKind* kind) {
    Fields fields = generalFields();
    if (kind && !kind->hasPolicy)
        for (const Field* field : {&kTimeout, &kRetry, &kRetryInterval})
            std::erase(fields, field);
    return fields;
}

ActivityPolicy readPolicy(const Activity& activity) {
    const Settings& settings = activity.settings;
    ActivityPolicy policy{.timeout = *settings.duration(kTimeout),
                          .retries = *settings.integer(kRetry),
                          .retryInterval = std::chrono::seconds(*settings.integer(kRetryInterval)),
                          .secureInput = settings.boolean(kSecureInput),
                          .secureOutput = settings.boolean(kSecureOutput)};
    if (const ActivityKind* kind = findActivityKind(activity.type); kind && !kind->hasPolicy && !settings.has(kTimeout))
        policy.timeout = kLongestControlActivity;
    if (settings.text(kState) == "Inactive")
        policy.inactiveAs = markedStatus(settings.text(kMarkAs));
    return policy;
}

Problems checkInactivePolicy(const Activity& activity) {
    Problems problems = checkFields(activity.settings, generalFields());
    const Location markAs = activity.settings.location().below(kMarkAs.key);
    std::erase_if(problems, [&](const Problem& problem) { return problem.location != markAs; });
    return problems;
}

Problems checkPolicy(const Activity& activity) {
    const Settings& settings = activity.settings;
    const ActivityPolicy policy = readPolicy(activity);
    Problems problems;
    if (policy.timeout.count() > 0 && policy.timeout < kShortestAdfTimeout)
        problems.push_back(settings.warning(
            kTimeout, Tr::tr("Penstock obeys this timeout, but Data Factory refuses one under 10 minutes.")));
    if (policy.retryInterval < kShortestAdfRetryInterval)
        problems.push_back(settings.warning(
            kRetryInterval,
            Tr::tr("Penstock obeys this retry interval, but Data Factory refuses one under 30 seconds.")));
    return problems;
}

} // namespace penstock
