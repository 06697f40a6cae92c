#include "model/triggers/trigger_fields.h"
#include "model/definitions/links.h"
#include "model/support/tr.h"

#include <QTimeZone>

namespace penstock {
namespace {

std::vector<Choice> windowsZones() {
    return {{"UTC"},
            {"Pacific Standard Time"},
            {"Mountain Standard Time"},
            {"Central Standard Time"},
            {"Eastern Standard Time"},
            {"E. South America Standard Time"},
            {"GMT Standard Time"},
            {"W. Europe Standard Time"},
            {"FLE Standard Time"},
            {"India Standard Time"},
            {"China Standard Time"},
            {"Tokyo Standard Time"},
            {"AUS Eastern Standard Time"}};
}

Field keptAsItIs(const char* key) {
    return {.key = key, .kind = FieldKind::Any, .support = Support::Unlisted};
}

} // namespace

const Field kRecurrenceFrequency{.key = "/typeProperties/recurrence/frequency",
                                 .kind = FieldKind::Choice,
                                 .label = QT_TRANSLATE_NOOP("Field", "Frequency"),
                                 .choices = {{"Minute", QT_TRANSLATE_NOOP("Field", "Minutes")},
                                             {"Hour", QT_TRANSLATE_NOOP("Field", "Hours")},
                                             {"Day", QT_TRANSLATE_NOOP("Field", "Days")},
                                             {"Week", QT_TRANSLATE_NOOP("Field", "Weeks")},
                                             {"Month", QT_TRANSLATE_NOOP("Field", "Months")}},
                                 .required = true,
                                 .isLiteral = true};
const Field kRecurrenceInterval{.key = "/typeProperties/recurrence/interval",
                                .kind = FieldKind::Integer,
                                .label = QT_TRANSLATE_NOOP("Field", "Interval"),
                                .help = QT_TRANSLATE_NOOP("Field", "How many of those lie between firings."),
                                .fallback = "1",
                                .minimum = 1,
                                .maximum = 1000,
                                .isLiteral = true};
const Field kRecurrenceStart{
    .key = "/typeProperties/recurrence/startTime",
    .kind = FieldKind::Timestamp,
    .label = QT_TRANSLATE_NOOP("Field", "Start"),
    .help = QT_TRANSLATE_NOOP("Field", "Such as 2025-01-31T06:00:00, in the time zone unless it ends in Z."),
    .required = true,
    .isLiteral = true};
const Field kRecurrenceEnd{.key = "/typeProperties/recurrence/endTime",
                           .kind = FieldKind::Timestamp,
                           .label = QT_TRANSLATE_NOOP("Field", "End"),
                           .help = QT_TRANSLATE_NOOP("Field", "Empty means never."),
                           .isLiteral = true};
const Field kRecurrenceZone{
    .key = "/typeProperties/recurrence/timeZone",
    .label = QT_TRANSLATE_NOOP("Field", "Time zone"),
    .help = QT_TRANSLATE_NOOP("Field", "A Windows name. Days, weeks and months follow its daylight saving."),
    .fallback = "UTC",
    .choices = windowsZones(),
    .isLiteral = true};
const Field kAtHours{
    .key = "/typeProperties/recurrence/schedule/hours",
    .kind = FieldKind::Custom,
    .label = QT_TRANSLATE_NOOP("Field", "At these hours"),
    .help = QT_TRANSLATE_NOOP("Field", "Such as 6, 18. Empty means that of the start or, with minutes, every hour."),
    .maximum = 23,
    .isLiteral = true};
const Field kAtMinutes{.key = "/typeProperties/recurrence/schedule/minutes",
                       .kind = FieldKind::Custom,
                       .label = QT_TRANSLATE_NOOP("Field", "At these minutes"),
                       .help = QT_TRANSLATE_NOOP("Field", "Such as 0, 30. Empty means that of the start."),
                       .maximum = 59,
                       .isLiteral = true};
const Field kOnWeekDays{.key = "/typeProperties/recurrence/schedule/weekDays",
                        .kind = FieldKind::Choices,
                        .label = QT_TRANSLATE_NOOP("Field", "On these days"),
                        .choices = {{"Monday", QT_TRANSLATE_NOOP("Field", "Monday")},
                                    {"Tuesday", QT_TRANSLATE_NOOP("Field", "Tuesday")},
                                    {"Wednesday", QT_TRANSLATE_NOOP("Field", "Wednesday")},
                                    {"Thursday", QT_TRANSLATE_NOOP("Field", "Thursday")},
                                    {"Friday", QT_TRANSLATE_NOOP("Field", "Friday")},
                                    {"Saturday", QT_TRANSLATE_NOOP("Field", "Saturday")},
                                    {"Sunday", QT_TRANSLATE_NOOP("Field", "Sunday")}},
                        .shownWhen = {&kRecurrenceFrequency, "Week"},
                        .isLiteral = true};
const Field kOnMonthDays{
    .key = "/typeProperties/recurrence/schedule/monthDays",
    .kind = FieldKind::Custom,
    .label = QT_TRANSLATE_NOOP("Field", "On these days of the month"),
    .help = QT_TRANSLATE_NOOP("Field", "Such as 1, 15. The last is -1. A day that the month lacks is skipped."),
    .minimum = -31,
    .maximum = 31,
    .shownWhen = {&kRecurrenceFrequency, "Month"},
    .isLiteral = true};
const Field kOccurrenceDay{.key = "/day",
                           .kind = FieldKind::Choice,
                           .label = QT_TRANSLATE_NOOP("Field", "Day"),
                           .choices = kOnWeekDays.choices,
                           .required = true,
                           .isLiteral = true};
const Field kOccurrence{.key = "/occurrence",
                        .kind = FieldKind::Integer,
                        .label = QT_TRANSLATE_NOOP("Field", "Occurrence"),
                        .help = QT_TRANSLATE_NOOP("Field", "1 is the first and -1 the last. Empty means every one."),
                        .minimum = -5,
                        .maximum = 5,
                        .isLiteral = true};
const Field kMonthlyOccurrences{.key = "/typeProperties/recurrence/schedule/monthlyOccurrences",
                                .kind = FieldKind::Records,
                                .label = QT_TRANSLATE_NOOP("Field", "On these weekdays"),
                                .shownWhen = {&kRecurrenceFrequency, "Month"},
                                .isLiteral = true,
                                .members = {&kOccurrenceDay, &kOccurrence}};
const Field kWindowFrequency{.key = "/typeProperties/frequency",
                             .kind = FieldKind::Choice,
                             .label = QT_TRANSLATE_NOOP("Field", "Frequency"),
                             .choices = {{"Minute", QT_TRANSLATE_NOOP("Field", "Minutes")},
                                         {"Hour", QT_TRANSLATE_NOOP("Field", "Hours")},
                                         {"Month", QT_TRANSLATE_NOOP("Field", "Months")}},
                             .required = true,
                             .isLiteral = true};
const Field kWindowInterval{.key = "/typeProperties/interval",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Interval"),
                            .help = QT_TRANSLATE_NOOP("Field", "How many of those a window lasts."),
                            .fallback = "1",
                            .minimum = 1,
                            .maximum = 100'000,
                            .isLiteral = true};
const Field kWindowsStart{
    .key = "/typeProperties/startTime",
    .kind = FieldKind::Timestamp,
    .label = QT_TRANSLATE_NOOP("Field", "Start"),
    .help = QT_TRANSLATE_NOOP("Field", "Of the first window, in UTC. Windows in the past run too, oldest first."),
    .required = true,
    .isLiteral = true};
const Field kWindowsEnd{.key = "/typeProperties/endTime",
                        .kind = FieldKind::Timestamp,
                        .label = QT_TRANSLATE_NOOP("Field", "End"),
                        .help = QT_TRANSLATE_NOOP("Field", "Empty means never."),
                        .isLiteral = true};
const Field kWindowDelay{.key = "/typeProperties/delay",
                         .label = QT_TRANSLATE_NOOP("Field", "Delay"),
                         .help = QT_TRANSLATE_NOOP("Field", "How long after its end a window runs, as D.HH:MM:SS."),
                         .fallback = "00:00:00",
                         .isLiteral = true};
const Field kWindowConcurrency{.key = "/typeProperties/maxConcurrency",
                               .kind = FieldKind::Integer,
                               .label = QT_TRANSLATE_NOOP("Field", "Max concurrency"),
                               .help = QT_TRANSLATE_NOOP("Field", "The most windows that run at once."),
                               .fallback = "1",
                               .minimum = 1,
                               .maximum = 50,
                               .isLiteral = true};
const Field kWindowRetries{
    .key = "/typeProperties/retryPolicy/count",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Retry"),
    .help = QT_TRANSLATE_NOOP("Field", "How many more runs follow a failure. Each goes on from the one before."),
    .fallback = "0",
    .isLiteral = true};
const Field kWindowRetryInterval{.key = "/typeProperties/retryPolicy/intervalInSeconds",
                                 .kind = FieldKind::Integer,
                                 .label = QT_TRANSLATE_NOOP("Field", "Retry interval (sec)"),
                                 .fallback = "30",
                                 .maximum = 86'400,
                                 .isLiteral = true};
const Field kDependencyType{
    .key = "/type",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Waits for"),
    .fallback = "TumblingWindowTriggerDependencyReference",
    .choices = {{"TumblingWindowTriggerDependencyReference", QT_TRANSLATE_NOOP("Field", "Another trigger")},
                {"SelfDependencyTumblingWindowTriggerReference",
                 QT_TRANSLATE_NOOP("Field", "Its own earlier windows")}},
    .isLiteral = true};
const Field kDependencyTrigger{.key = "/referenceTrigger/referenceName",
                               .label = QT_TRANSLATE_NOOP("Field", "Trigger"),
                               .required = true,
                               .shownWhen = {&kDependencyType, "TumblingWindowTriggerDependencyReference"},
                               .isLiteral = true};
const Field kDependencyOffset{.key = "/offset",
                              .label = QT_TRANSLATE_NOOP("Field", "Offset"),
                              .help = QT_TRANSLATE_NOOP("Field", "From the start of the window, such as -1.00:00:00."),
                              .minimum = -1,
                              .isLiteral = true};
const Field kDependencySize{.key = "/size",
                            .label = QT_TRANSLATE_NOOP("Field", "Size"),
                            .help = QT_TRANSLATE_NOOP("Field", "Empty means that of the window."),
                            .isLiteral = true};
const Field kDependencyTag{.key = "/referenceTrigger/type", .support = Support::Unlisted};
const Field kWindowDependencies{
    .key = "/typeProperties/dependsOn",
    .kind = FieldKind::Records,
    .label = QT_TRANSLATE_NOOP("Field", "Dependencies"),
    .help = QT_TRANSLATE_NOOP("Field", "A window runs once these have succeeded."),
    .isLiteral = true,
    .members = {&kDependencyType, &kDependencyTrigger, &kDependencyOffset, &kDependencySize, &kDependencyTag}};
const Field kWatchedStore{
    .key = "/typeProperties/penstock/linkedServiceName",
    .kind = FieldKind::StoreReference,
    .label = QT_TRANSLATE_NOOP("Field", "Connection"),
    .help =
        QT_TRANSLATE_NOOP("Field", "The store to watch. Empty means the connection to the scope's storage account."),
    .isLiteral = true};
const Field kWatchedScope{
    .key = "/typeProperties/scope",
    .label = QT_TRANSLATE_NOOP("Field", "Scope"),
    .help = QT_TRANSLATE_NOOP("Field", "The storage account's resource id, which Data Factory needs."),
    .advanced = true,
    .isLiteral = true};
const Field kPathBeginsWith{.key = "/typeProperties/blobPathBeginsWith",
                            .label = QT_TRANSLATE_NOOP("Field", "Path begins with"),
                            .help = QT_TRANSLATE_NOOP("Field", "Such as /container/blobs/inbox/, or just inbox/."),
                            .isLiteral = true};
const Field kPathEndsWith{.key = "/typeProperties/blobPathEndsWith",
                          .label = QT_TRANSLATE_NOOP("Field", "Path ends with"),
                          .help = QT_TRANSLATE_NOOP("Field", "Such as .csv."),
                          .isLiteral = true};
const Field kWatchedEvents{
    .key = "/typeProperties/events",
    .kind = FieldKind::Choices,
    .label = QT_TRANSLATE_NOOP("Field", "Events"),
    .choices = {{"Microsoft.Storage.BlobCreated", QT_TRANSLATE_NOOP("Field", "A file is written")},
                {"Microsoft.Storage.BlobDeleted", QT_TRANSLATE_NOOP("Field", "A file is deleted")}},
    .required = true,
    .isLiteral = true};
const Field kIgnoresEmptyFiles{.key = "/typeProperties/ignoreEmptyBlobs",
                               .kind = FieldKind::Boolean,
                               .label = QT_TRANSLATE_NOOP("Field", "Ignore empty files"),
                               .fallback = "false",
                               .isLiteral = true};
const Field kSettlingSeconds{
    .key = "/typeProperties/penstock/settleSeconds",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Complete after (sec)"),
    .help = QT_TRANSLATE_NOOP("Field", "For how long the size and time of a file must stay the same."),
    .fallback = "10",
    .minimum = 1,
    .maximum = 86'400,
    .isLiteral = true};
const Field kTriggeredPipeline{.key = "/pipelineReference",
                               .kind = FieldKind::PipelineReference,
                               .label = QT_TRANSLATE_NOOP("Field", "Pipeline"),
                               .isLiteral = true};

QString triggerTypeLabel(const QString& type) {
    return type == kScheduleTrigger   ? Tr::tr("Schedule")
           : type == kTumblingTrigger ? Tr::tr("Tumbling window")
           : type == kEventTrigger    ? Tr::tr("Storage events")
                                      : type;
}

Fields triggerFields(const QString& type) {
    static const std::array others{keptAsItIs("/type"),         keptAsItIs("/description"), keptAsItIs("/annotations"),
                                   keptAsItIs("/runtimeState"), keptAsItIs("/pipeline"),    keptAsItIs("/pipelines")};
    const Fields common = fieldsIn(others);
    if (type == kScheduleTrigger)
        return common + Fields{&kRecurrenceFrequency, &kRecurrenceInterval, &kRecurrenceStart,
                               &kRecurrenceEnd,       &kRecurrenceZone,     &kAtHours,
                               &kAtMinutes,           &kOnWeekDays,         &kOnMonthDays,
                               &kMonthlyOccurrences};
    if (type == kTumblingTrigger)
        return common + Fields{&kWindowFrequency, &kWindowInterval,      &kWindowsStart,
                               &kWindowsEnd,      &kWindowDelay,         &kWindowConcurrency,
                               &kWindowRetries,   &kWindowRetryInterval, &kWindowDependencies};
    if (type == kEventTrigger)
        return common + Fields{&kWatchedStore,      &kPathBeginsWith,  &kPathEndsWith, &kWatchedEvents,
                               &kIgnoresEmptyFiles, &kSettlingSeconds, &kWatchedScope};
    return {};
}

Json newTriggeredCall(const QString& pipeline) {
    return {{"pipelineReference", referenceTo(DocumentKind::Pipeline, pipeline)}};
}

Json newTrigger(const QString& type, const QString& pipeline, const QDateTime& now) {
    Json properties{{"type", type}, {"runtimeState", "Stopped"}};
    if (type == kTumblingTrigger) {
        properties["pipeline"] = newTriggeredCall(pipeline);
        properties["typeProperties"] = {{"frequency", "Hour"},
                                        {"interval", 1},
                                        {"startTime", now.toUTC().toString("yyyy-MM-ddTHH:00:00Z")},
                                        {"maxConcurrency", 1}};
        return properties;
    }
    properties["pipelines"] = Json::array({newTriggeredCall(pipeline)});
    if (type == kEventTrigger) {
        properties["typeProperties"] = {{"ignoreEmptyBlobs", true},
                                        {"events", Json::array({kWatchedEvents.choices[0].value})}};
        return properties;
    }
    const QString zone = QTimeZone::ianaIdToWindowsId(QTimeZone::systemTimeZoneId());
    const bool isLocal = !zone.isEmpty() && zone != "UTC";
    properties["typeProperties"]["recurrence"] = {{"frequency", "Day"},
                                                  {"interval", 1},
                                                  {"startTime", isLocal
                                                                    ? now.toLocalTime().toString("yyyy-MM-ddTHH:mm:00")
                                                                    : now.toUTC().toString("yyyy-MM-ddTHH:mm:00Z")},
                                                  {"timeZone", isLocal ? zone : "UTC"}};
    return properties;
}

} // namespace penstock
