#include "model/version1/cadence.h"

#include "model/values/calendar.h"

#include <QHash>
#include <QTimeZone>

namespace penstock {
namespace {

const Field kFrequency{.key = "/frequency",
                       .kind = FieldKind::Choice,
                       .choices = {{"Minute"}, {"Hour"}, {"Day"}, {"Week"}, {"Month"}},
                       .required = true};
const Field kInterval{
    .key = "/interval", .kind = FieldKind::Integer, .minimum = 1, .maximum = 100'000, .required = true};
const Field kAnchor{.key = "/anchorDateTime", .kind = FieldKind::Timestamp, .fallback = "0001-01-01"};
const Field kOffset{.key = "/offset", .minimum = -1};
const Field kStyle{.key = "/style",
                   .kind = FieldKind::Choice,
                   .fallback = "EndOfInterval",
                   .choices = {{"StartOfInterval"}, {"EndOfInterval"}}};

/// The parts that are finer than the frequency do not count.
QDateTime truncatedAnchor(const QDateTime& anchor, const QString& frequency) {
    const QDate date = anchor.date();
    const QTime time = anchor.time();
    const bool isMinutes = frequency == "Minute";
    return {frequency == "Month" ? QDate(date.year(), date.month(), 1) : date,
            QTime(isMinutes || frequency == "Hour" ? time.hour() : 0, isMinutes ? time.minute() : 0), QTimeZone::UTC};
}

std::int64_t monthNumberOf(const QDateTime& time) {
    return std::int64_t{time.date().year()} * 12 + time.date().month();
}

} // namespace

TimeWindow Cadence::slice(std::int64_t number) const {
    const auto startOf = [&](std::int64_t which) {
        return anchor.addMonths(static_cast<int>(which * months)).addSecs(which * minutes * 60 + offset.count());
    };
    return {startOf(number), startOf(number + 1)};
}

std::int64_t Cadence::firstIn(const TimeWindow& window) const {
    const QDateTime time = window.start.addSecs(-offset.count());
    return months > 0 ? floorDivide(monthNumberOf(time) - monthNumberOf(anchor), months)
                      : floorDivide(anchor.msecsTo(time), minutes * 60'000);
}

std::int64_t Cadence::lastIn(const TimeWindow& window) const {
    return firstIn({std::max(window.start, window.end.addMSecs(-1))});
}

QDateTime Cadence::dueTimeOf(std::int64_t number) const {
    return slice(isDueAtStart ? number : number + 1).start;
}

bool Cadence::hasSameSlices(const Cadence& other) const {
    const TimeWindow theirs = other.slice(0);
    return minutes == other.minutes && months == other.months && slice(firstIn(theirs)).start == theirs.start;
}

std::optional<Cadence> readCadence(const Settings& availability, Problems& problems) {
    static const QHash<QString, std::int64_t> minutesIn{{"Minute", 1}, {"Hour", 60}, {"Day", 1440}, {"Week", 10'080}};
    Problems own = checkFields(availability, {&kFrequency, &kInterval, &kAnchor, &kOffset, &kStyle});
    const std::chrono::seconds offset = readTimeSpan(availability, kOffset, own);
    append(problems, own);
    if (hasErrors(own))
        return std::nullopt;
    const QString frequency = availability.text(kFrequency);
    const std::int64_t interval = *availability.integer(kInterval);
    const QDateTime firstDay(QDate(1, 1, 1), QTime(0, 0), QTimeZone::UTC);
    return Cadence{.minutes = interval * minutesIn.value(frequency),
                   .months = frequency == "Month" ? interval : 0,
                   .anchor = truncatedAnchor(availability.timestamp(kAnchor).value_or(firstDay), frequency),
                   .offset = offset,
                   .isDueAtStart = availability.text(kStyle) == "StartOfInterval"};
}

} // namespace penstock
