#include "model/version1/schedule.h"

#include "model/fields/names.h"
#include "model/pipeline/activities.h"
#include "model/support/tr.h"
#include "model/version1/spelling.h"

namespace penstock {
namespace {

const Field kPeriodStart{.key = "/start", .kind = FieldKind::Timestamp};
const Field kPeriodEnd{.key = "/end", .kind = FieldKind::Timestamp};
const Field kPaused{.key = "/isPaused", .kind = FieldKind::Boolean, .fallback = "false"};
const Field kPipelineMode{.key = "/pipelineMode",
                          .kind = FieldKind::Choice,
                          .fallback = "Scheduled",
                          .choices = {{"Scheduled"}, {"OneTime"}}};
const std::array kOtherPipelineMembers{Field{.key = "/activities", .kind = FieldKind::Records},
                                       Field{.key = "/datasets", .kind = FieldKind::Records},
                                       Field{.key = "/expirationTime",
                                             .help = QT_TRANSLATE_NOOP("Field", "Penstock deletes no pipeline."),
                                             .support = Support::NoEffect}};

const Field kSlicesAtOnce{
    .key = "/policy/concurrency", .kind = FieldKind::Integer, .fallback = "1", .minimum = 1, .maximum = 10};
const Field kPriorityOrder{.key = "/policy/executionPriorityOrder",
                           .kind = FieldKind::Choice,
                           .fallback = "OldestFirst",
                           .choices = {{"OldestFirst"}, {"NewestFirst"}}};
const Field kAttempts{.key = "/policy/retry", .kind = FieldKind::Integer, .fallback = "0", .maximum = 10};
const Field kRounds{.key = "/policy/longRetry", .kind = FieldKind::Integer, .fallback = "1", .maximum = 10};
const Field kRoundPause{.key = "/policy/longRetryInterval"};
const Field kSliceTimeout{.key = "/policy/timeout"};
const Field kSliceDelay{.key = "/policy/delay"};
/// The copy wizard repeats the scheduler's style here.
const Field kPolicyStyle{.key = "/policy/style"};

const Field kDatasetName{.key = "/name", .required = true};
const Field kInputStart{.key = "/startTime"};
const Field kInputEnd{.key = "/endTime"};
const Field kInputLength{.key = "/length"};
const Field kInputs{
    .key = "/inputs", .kind = FieldKind::Records, .members = {&kDatasetName, &kInputStart, &kInputEnd, &kInputLength}};
const Field kOutputs{.key = "/outputs", .kind = FieldKind::Records, .required = true, .members = {&kDatasetName}};
const std::array kOtherActivityMembers{Field{.key = "/name"},
                                       Field{.key = "/type"},
                                       Field{.key = "/description"},
                                       Field{.key = "/linkedServiceName"},
                                       Field{.key = "/typeProperties", .kind = FieldKind::TextMap},
                                       Field{.key = "/scheduler", .kind = FieldKind::Custom}};

SlicePolicy readSlicePolicy(const Settings& activity, Problems& problems) {
    return {.concurrency = *activity.integer(kSlicesAtOnce),
            .isNewestFirst = activity.text(kPriorityOrder) == "NewestFirst",
            .attemptsInRound = std::max<std::int64_t>(*activity.integer(kAttempts), 1),
            .rounds = std::max<std::int64_t>(*activity.integer(kRounds), 1),
            .pauseBetweenRounds = readTimeSpan(activity, kRoundPause, problems),
            .timeout = readTimeSpan(activity, kSliceTimeout, problems),
            .delay = readTimeSpan(activity, kSliceDelay, problems)};
}

WindowCode readInputWindow(const Settings& input, Problems& problems) {
    const auto codeOf = [&](const Field& field, const QString& otherwise) {
        const auto code = input.isSet(field) ? translateTime(input.text(field), kPipelineWindow) : otherwise;
        if (!code)
            problems.push_back(input.error(field, code.error()));
        return code.value_or(otherwise);
    };
    const QString start = codeOf(kInputStart, kPipelineWindow.start);
    const std::int64_t length = readTimeSpan(input, kInputLength, problems).count();
    return {start, codeOf(kInputEnd, length > 0 ? QString("addSeconds(%1, %2)").arg(start, QString::number(length))
                                                : kPipelineWindow.end)};
}

class ScheduleReader {
public:
    ScheduleReader(const Snapshot& snapshot, const Definition& pipeline)
        : snapshot_(snapshot), schedule_{.properties = respelledPipeline(propertiesOf(pipeline))} {}

    Schedule read() {
        readPeriod();
        for (const Activity& activity : activitiesIn(schedule_.properties.below("/activities"))) {
            Problems problems;
            schedule_.activities.push_back(readActivity(activity, problems));
            report(activity.name, problems);
            takenNames_ << activity.name;
        }
        for (ScheduledActivity& activity : schedule_.activities)
            for (ScheduledInput& input : activity.inputs)
                connect(activity, input);
        for (const ScheduledActivity& activity : schedule_.activities)
            for (const DatasetTerms& output : activity.outputs)
                noteUncheckedSize(activity, output);
        return std::move(schedule_);
    }

private:
    void report(const QString& activity, Problems problems) {
        append(schedule_.problems, attributedTo(activity, std::move(problems)));
    }

    void readPeriod() {
        const Settings& properties = schedule_.properties;
        Problems& problems = schedule_.problems =
            checkFields(properties, Fields{&kPeriodStart, &kPeriodEnd, &kPaused, &kPipelineMode} +
                                        fieldsIn(kOtherPipelineMembers) + bookkeepingFields());
        schedule_.isPaused = properties.boolean(kPaused);
        schedule_.isOneTime = properties.text(kPipelineMode) == "OneTime";
        const auto start = properties.timestamp(kPeriodStart);
        const auto end = properties.timestamp(kPeriodEnd);
        if (start && end && *start <= *end)
            schedule_.period = {*start, *end};
        else if (start && end)
            problems.push_back(properties.error(kPeriodEnd, Tr::tr("The end lies before the start.")));
        else if (properties.isSet(kPeriodStart) != properties.isSet(kPeriodEnd))
            problems.push_back(properties.error(start ? kPeriodEnd : kPeriodStart,
                                                Tr::tr("A pipeline needs both start and end, or neither.")));
        else if (!properties.isSet(kPeriodStart) && !schedule_.isOneTime)
            problems.push_back(properties.warning(
                kPeriodStart, Tr::tr("It has no start and end, so a run needs windowStart and windowEnd.")));
        if (schedule_.isPaused)
            problems.push_back(
                properties.warning(kPaused, Tr::tr("It is paused, and does not run until isPaused is false.")));
    }

    std::optional<DatasetTerms> datasetAt(const Settings& reference, Problems& problems) const {
        const QString name = reference.text(kDatasetName).trimmed();
        auto dataset = findDatasetTerms(snapshot_, schedule_.properties, name);
        if (!dataset && !name.isEmpty())
            problems.push_back(
                {Severity::Error, reference.location(), Tr::tr("There is no dataset called %1.").arg(name)});
        return dataset;
    }

    ScheduledActivity readActivity(const Activity& activity, Problems& problems) const {
        const Settings& settings = activity.settings;
        problems = checkFields(settings, Fields{&kSlicesAtOnce, &kPriorityOrder, &kAttempts, &kRounds, &kRoundPause,
                                                &kSliceTimeout, &kSliceDelay, &kPolicyStyle, &kInputs, &kOutputs} +
                                             fieldsIn(kOtherActivityMembers));
        ScheduledActivity read{
            .name = activity.name, .settings = settings, .policy = readSlicePolicy(settings, problems)};
        for (const Settings& input : settings.records(kInputs))
            if (const auto dataset = datasetAt(input, problems))
                read.inputs.push_back({input.location(), *dataset, readInputWindow(input, problems)});
        for (const Settings& output : settings.records(kOutputs))
            if (const auto dataset = datasetAt(output, problems))
                read.outputs.push_back(*dataset);
        if (activity.is("Copy") && read.outputs.size() > 1)
            problems.push_back(settings.warning(kOutputs, Tr::tr("A copy writes only its first output.")));
        if (!schedule_.isOneTime && !read.outputs.empty())
            read.cadence = cadenceOf(read, problems);
        return read;
    }

    /// The output drives the schedule. A scheduler may only repeat it.
    static std::optional<Cadence> cadenceOf(const ScheduledActivity& activity, Problems& problems) {
        const DatasetTerms& output = activity.outputs.front();
        const Settings scheduler = activity.settings.below("/scheduler");
        const auto stated = scheduler.json().empty() ? std::nullopt : readCadence(scheduler, problems);
        const auto cadence = output.cadence ? output.cadence : stated;
        const auto fail = [&](const Location& location, const QString& message) {
            problems.push_back({Severity::Error, location, message});
        };
        if (!cadence)
            fail(activity.settings.location().below(kOutputs.key),
                 Tr::tr("Its output %1 needs a valid availability, which decides its slices.").arg(output.name));
        else if (stated && !stated->hasSameSlices(*cadence))
            fail(scheduler.location(),
                 Tr::tr("The scheduler must match the availability of its output, %1.").arg(output.name));
        else if (stated && stated->isDueAtStart != cadence->isDueAtStart)
            problems.push_back({Severity::Warning, scheduler.location().below("/style"),
                                Tr::tr("The style of its output, %1, differs and decides.").arg(output.name)});
        for (const DatasetTerms& other : activity.outputs)
            if (cadence && other.cadence && !other.cadence->hasSameSlices(*cadence))
                fail(activity.settings.location().below(kOutputs.key),
                     Tr::tr("Its outputs %1 and %2 must have the same availability.").arg(output.name, other.name));
        return cadence;
    }

    QString otherPipelineWriting(const QString& dataset) const {
        for (const Definition& other : snapshot_.definitions)
            if (other.kind == DocumentKind::Pipeline && other.dialect == Dialect::Version1)
                for (const Activity& activity : activitiesOf(other))
                    for (const Settings& output : activity.settings.records(kOutputs))
                        if (output.text(kDatasetName).compare(dataset, Qt::CaseInsensitive) == 0)
                            return other.name;
        return {};
    }

    void connect(const ScheduledActivity& activity, ScheduledInput& input) {
        const DatasetTerms& dataset = input.dataset;
        const auto say = [&](Severity severity, const QString& message) {
            report(activity.name, {{severity, input.location, message}});
        };
        for (std::size_t index = 0; index < schedule_.activities.size() && !dataset.isExternal; ++index)
            if (schedule_.activities[index].writes(dataset))
                input.producers.push_back(index);
        if (!dataset.isExternal && !input.isShifted() && activity.writes(dataset))
            say(Severity::Error, Tr::tr("It waits for the slice of %1 that it writes itself.").arg(dataset.name));
        if (!dataset.isExternal && input.producers.empty()) {
            const QString writer = otherPipelineWriting(dataset.name);
            say(Severity::Warning,
                writer.isEmpty()
                    ? Tr::tr("%1 is not external, and nothing writes it. Version 1 would wait for it for ever. "
                             "Penstock takes it as ready.")
                          .arg(dataset.name)
                    : Tr::tr("Penstock takes %1 as ready. Run the pipeline that writes it, %2, first.")
                          .arg(dataset.name, writer));
        }
        if (dataset.isPartitioned() && dataset.cadence && activity.cadence &&
            !dataset.cadence->hasSameSlices(*activity.cadence))
            say(Severity::Warning, Tr::tr("%1 has other slices than the activity. Only the one path that the "
                                          "activity's window gives is read.")
                                       .arg(dataset.name));
        if (dataset.isFiles() && (dataset.isExternal || dataset.minimumBytes > 0)) {
            input.check =
                numberedName("Check " + asName(dataset.name).left(kLongestActivityName - 10),
                             [&](const QString& name) { return takenNames_.contains(name, Qt::CaseInsensitive); });
            takenNames_ << input.check;
        }
        readDatasets_ << dataset.name;
    }

    void noteUncheckedSize(const ScheduledActivity& activity, const DatasetTerms& output) {
        if (output.minimumBytes > 0 && !readDatasets_.contains(output.name))
            report(
                activity.name,
                {activity.settings.warning(
                    kOutputs, Tr::tr("The size of %1 is checked only when an activity reads it.").arg(output.name))});
    }

    const Snapshot& snapshot_;
    Schedule schedule_;
    QStringList takenNames_;
    QStringList readDatasets_;
};

} // namespace

bool ScheduledActivity::writes(const DatasetTerms& dataset) const {
    return std::ranges::any_of(outputs, [&](const DatasetTerms& output) {
        return output.properties.location() == dataset.properties.location();
    });
}

Schedule readSchedule(const Snapshot& snapshot, const Definition& pipeline) {
    return ScheduleReader(snapshot, pipeline).read();
}

Definition periodParametersOf(const Schedule& schedule) {
    Json parameters = windowParameters(schedule.period.value_or(TimeWindow()));
    for (Json& parameter : parameters)
        parameter = {{"type", "String"}, {"defaultValue", parameter}};
    return {.name = schedule.properties.location().document,
            .json = valueOf({{"properties", {{"parameters", parameters}}}})};
}

} // namespace penstock
