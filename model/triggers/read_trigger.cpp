#include "model/expression/functions/timestamp.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/triggers/trigger.h"
#include "model/triggers/trigger_fields.h"

#include <QRegularExpression>

namespace penstock {
namespace {

int choiceNumberOf(const Field& field, const QString& value) {
    const auto isIt = [&](const Choice& choice) { return value.compare(choice.value, Qt::CaseInsensitive) == 0; };
    return static_cast<int>(std::ranges::find_if(field.choices, isIt) - field.choices.begin());
}

/// `/container/blobs/inbox/` is `container/inbox/`.
QString watchedPathOf(QString text) {
    static const QRegularExpression azure(R"(\A/([^/]+)/blobs(/|\z))");
    return text.replace(azure, "\\1/");
}

class TriggerReader {
public:
    TriggerReader(const Snapshot& snapshot, const Definition& definition)
        : snapshot_(snapshot),
          definition_(definition),
          settings_(*definition.json, definition.location("/properties")) {}

    Problems problems;

    Trigger read() {
        Trigger trigger{definition_.name, textAt(settings_.json(), "/type")};
        const Fields fields = triggerFields(trigger.type);
        if (fields.empty()) {
            fail(settings_.below("/type"),
                 Tr::tr("Penstock fires schedule, tumbling window and storage event triggers, but no %1.")
                     .arg(trigger.type));
            return trigger;
        }
        problems = checkFields(settings_, fields);
        readCalls(trigger);
        if (hasErrors(problems))
            return trigger;
        if (trigger.type == kScheduleTrigger)
            trigger.when = readRecurrence();
        else if (trigger.type == kTumblingTrigger)
            trigger.when = readTumbling();
        else
            trigger.when = readEvents();
        return trigger;
    }

private:
    void fail(const Settings& place, const QString& message) {
        problems.push_back({Severity::Error, place.location(), message});
    }

    void readCalls(Trigger& trigger) {
        const bool hasOne = trigger.type == kTumblingTrigger;
        const std::vector<Settings> calls = hasOne
                                                ? std::vector{settings_.below("/pipeline")}
                                                : settings_.records({.key = "/pipelines", .kind = FieldKind::Records});
        if (calls.empty())
            fail(settings_.below("/pipelines"), Tr::tr("Choose a pipeline."));
        for (const Settings& call : calls) {
            const Settings name = call.below("/pipelineReference/referenceName");
            const QString wanted = textAt(name.json(), {});
            if (const Definition* pipeline = snapshot_.find(DocumentKind::Pipeline, wanted))
                trigger.calls.push_back({pipeline->name, parametersFor(*pipeline, call.below("/parameters"))});
            else
                fail(name, wanted.isEmpty() ? Tr::tr("Choose a pipeline.")
                                            : Tr::tr("There is no pipeline called %1.").arg(wanted));
        }
    }

    Json parametersFor(const Definition& pipeline, const Settings& given) {
        const Declarations declared = parametersOf(pipeline);
        Json kept = Json::object();
        for (const auto& [key, value] : given.json().items()) {
            const QString name = QString::fromStdString(key);
            if (findDeclaration(declared, name))
                kept[key] = value;
            else
                problems.push_back({Severity::Warning, given.location().below(childPointer({}, name)),
                                    Tr::tr("%1 has no parameter %2.").arg(pipeline.name, name)});
        }
        forEachExpression(kept, {}, [&](const QString& pointer, const QString& text) {
            if (const auto error = checkExpression(text))
                fail(given.below(pointer), describe(*error));
        });
        for (const QString& name : unsetParameters(pipeline, kept))
            if (findDeclaration(declared, name)->type != ValueType::SecureString)
                fail(given.below(childPointer({}, name)),
                     Tr::tr("The parameter %1 has no default, so the run needs a value for it.").arg(name));
        return kept;
    }

    std::vector<int> numbersOf(const Field& field) {
        std::vector<int> numbers;
        for (const Json& value : settings_.raw(field)) {
            bool isNumber = false;
            const int number = numbers.emplace_back(scalarText(value).value_or(QString()).toInt(&isNumber));
            if (!isNumber || number < field.minimum || number > field.maximum || (number == 0 && field.minimum < 0))
                append(problems, {settings_.error(field, Tr::tr("%1 must be whole numbers from %2 to %3.")
                                                             .arg(labelOf(field))
                                                             .arg(field.minimum)
                                                             .arg(field.maximum))});
        }
        return numbers;
    }

    bool isLocalTime(const Field& field) const {
        return QDateTime::fromString(settings_.text(field), Qt::ISODateWithMs).timeSpec() == Qt::LocalTime;
    }

    std::optional<QDateTime> timeIn(const QTimeZone& zone, const Field& field) const {
        return settings_.timestamp(field).transform([&](const QDateTime& time) {
            return isLocalTime(field) ? QDateTime(time.date(), time.time(), zone).toUTC() : time;
        });
    }

    void requireOrder(const QDateTime& start, const std::optional<QDateTime>& end, const Field& endField) {
        if (end && *end < start)
            problems.push_back(settings_.error(endField, Tr::tr("The end lies before the start.")));
    }

    Recurrence readRecurrence() {
        const auto found = findWindowsZone(settings_.text(kRecurrenceZone));
        if (!found)
            problems.push_back(settings_.error(kRecurrenceZone, found.error()));
        const QTimeZone zone = found.value_or(QTimeZone::UTC);
        Recurrence recurrence{
            static_cast<Frequency>(choiceNumberOf(kRecurrenceFrequency, settings_.text(kRecurrenceFrequency))),
            static_cast<int>(*settings_.integer(kRecurrenceInterval)),
            *timeIn(zone, kRecurrenceStart),
            timeIn(zone, kRecurrenceEnd),
            zone,
            numbersOf(kAtMinutes),
            numbersOf(kAtHours)};
        requireOrder(recurrence.start, recurrence.end, kRecurrenceEnd);
        for (const Field* field : {&kAtHours, &kAtMinutes})
            if (recurrence.frequency == Frequency::Minute && settings_.isSet(*field))
                problems.push_back(settings_.warning(
                    *field, Tr::tr("%1 has no effect on a frequency of minutes.").arg(labelOf(*field))));
        for (const QString& day : settings_.names(kOnWeekDays))
            recurrence.weekDays.push_back(choiceNumberOf(kOnWeekDays, day) + 1);
        recurrence.monthDays = numbersOf(kOnMonthDays);
        for (const Settings& one : settings_.records(kMonthlyOccurrences))
            recurrence.monthlyOccurrences.push_back({choiceNumberOf(kOccurrenceDay, one.text(kOccurrenceDay)) + 1,
                                                     static_cast<int>(one.integer(kOccurrence).value_or(0))});
        if (isLocalTime(kRecurrenceStart))
            recurrence.statedTime = settings_.timestamp(kRecurrenceStart)->time();
        if (!hasErrors(problems) && !recurrence.firstAfter(recurrence.start.addMSecs(-1)))
            problems.push_back(
                settings_.warning(kRecurrenceFrequency,
                                  Tr::tr("This schedule never fires: no time between its start and end matches it.")));
        return recurrence;
    }

    Tumbling readTumbling() {
        const QString frequency = settings_.text(kWindowFrequency);
        const std::int64_t interval = *settings_.integer(kWindowInterval);
        Tumbling tumbling{.minutes = frequency == "Month" ? 0 : interval * (frequency == "Hour" ? 60 : 1),
                          .months = frequency == "Month" ? static_cast<int>(interval) : 0,
                          .start = *settings_.timestamp(kWindowsStart),
                          .end = settings_.timestamp(kWindowsEnd),
                          .delay = readTimeSpan(settings_, kWindowDelay, problems),
                          .maxConcurrency = *settings_.integer(kWindowConcurrency),
                          .retries = *settings_.integer(kWindowRetries),
                          .retryInterval = std::chrono::seconds(*settings_.integer(kWindowRetryInterval))};
        requireOrder(tumbling.start, tumbling.end, kWindowsEnd);
        if (tumbling.months == 0 && tumbling.minutes < 5)
            problems.push_back(settings_.warning(
                kWindowInterval, Tr::tr("Data Factory refuses a trigger whose window is under 5 minutes.")));
        for (const Settings& dependency : settings_.records(kWindowDependencies))
            tumbling.dependencies.push_back(readDependency(dependency, tumbling));
        return tumbling;
    }

    WindowDependency readDependency(const Settings& settings, const Tumbling& own) {
        WindowDependency dependency{definition_.name, readTimeSpan(settings, kDependencyOffset, problems)};
        if (settings.isSet(kDependencySize))
            dependency.size = readTimeSpan(settings, kDependencySize, problems);
        if (settings.text(kDependencyType) == kDependencyType.fallback) {
            const Definition* other = snapshot_.find(DocumentKind::Trigger, settings.text(kDependencyTrigger));
            if (!other || textAt(*other->json, "/properties/type") != kTumblingTrigger)
                problems.push_back(settings.error(
                    kDependencyTrigger,
                    Tr::tr("There is no tumbling window trigger called %1.").arg(settings.text(kDependencyTrigger))));
            dependency.trigger = other ? other->name : QString();
        }
        const std::chrono::seconds size = dependency.size.value_or(std::chrono::minutes(own.minutes));
        if (dependency.trigger == definition_.name &&
            (dependency.offset.count() >= 0 || (dependency.offset + size).count() > 0))
            problems.push_back(settings.error(
                kDependencyOffset,
                Tr::tr("A window would wait for itself. Give a negative offset that is at least the size.")));
        else if (QStringList passed; dependency.offset.count() >= 0 && leadsBack(dependency.trigger, passed))
            problems.push_back(settings.error(
                kDependencyTrigger,
                Tr::tr("%1 waits for this trigger in turn, so neither would ever run.").arg(dependency.trigger)));
        return dependency;
    }

    /// A dependency on earlier windows ends at the first window, and so makes no circle.
    bool leadsBack(const QString& name, QStringList& passed) const {
        const Definition* other = snapshot_.find(DocumentKind::Trigger, name);
        if (!other || passed.contains(other->name))
            return false;
        passed << other->name;
        const Settings settings(*other->json, other->location("/properties"));
        return other->name == definition_.name ||
               std::ranges::any_of(settings.records(kWindowDependencies), [&](const Settings& next) {
                   return !next.text(kDependencyOffset).startsWith('-') &&
                          leadsBack(next.text(kDependencyTrigger), passed);
               });
    }

    StorageEvents readEvents() {
        const QStringList events = settings_.names(kWatchedEvents);
        QString beginsWith = watchedPathOf(settings_.text(kPathBeginsWith));
        StorageEvents watched{settings_.isSet(kWatchedStore) ? settings_.text(kWatchedStore) : connectionToScope(),
                              beginsWith.startsWith('/') ? beginsWith.remove(0, 1) : beginsWith,
                              watchedPathOf(settings_.text(kPathEndsWith)),
                              events.contains(kWatchedEvents.choices[0].value, Qt::CaseInsensitive),
                              events.contains(kWatchedEvents.choices[1].value, Qt::CaseInsensitive),
                              settings_.boolean(kIgnoresEmptyFiles),
                              std::chrono::seconds(*settings_.integer(kSettlingSeconds))};
        if (!snapshot_.find(DocumentKind::Connection, watched.connection) &&
            !Environment(snapshot_).standInFor({watched.connection}))
            problems.push_back(settings_.error(kWatchedStore, Tr::tr("Choose the connection to watch.")));
        return watched;
    }

    /// Without one that names the account, an environment may map the account's own name.
    QString connectionToScope() const {
        QString account = settings_.text(kWatchedScope).section('/', -1);
        const QRegularExpression named("(AccountName=|//)" + QRegularExpression::escape(account) + "\\b",
                                       QRegularExpression::CaseInsensitiveOption);
        for (const Definition& connection : snapshot_.definitions)
            if (connection.kind == DocumentKind::Connection && !account.isEmpty() &&
                textAt(*connection.json, "/properties/type").contains(QRegularExpression("^Azure(Blob|Storage)")) &&
                jsonText(*connection.json).contains(named))
                return connection.name;
        return account;
    }

    const Snapshot& snapshot_;
    const Definition& definition_;
    Settings settings_;
};

} // namespace

std::optional<Trigger> readTrigger(const Snapshot& snapshot, const Definition& definition, Problems& problems) {
    TriggerReader reader(snapshot, definition);
    Trigger trigger = reader.read();
    append(problems, reader.problems);
    return hasErrors(reader.problems) ? std::nullopt : std::optional(std::move(trigger));
}

} // namespace penstock
