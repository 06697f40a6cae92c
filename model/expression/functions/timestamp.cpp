#include "model/expression/functions/timestamp.h"

#include "model/support/tr.h"
#include "model/values/date_pattern.h"

#include <QRegularExpression>

namespace penstock {
namespace {

QString zoneKey(const QString& name) {
    static const QRegularExpression punctuation(R"([\s.()])");
    return name.toLower().remove(punctuation);
}

const QHash<QString, QByteArray>& ianaZonesByKey() {
    static const auto zones = [] {
        QHash<QString, QByteArray> found;
        for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
            if (const QByteArray name = QTimeZone::ianaIdToWindowsId(id); !name.isEmpty())
                found.insert(zoneKey(name), QTimeZone::windowsIdToDefaultIanaId(name));
        return found;
    }();
    return zones;
}

/// Windows knows no early history, such as local mean time, so the year 1900 has the standard offset of our era.
std::int64_t offsetTicksAt(std::int64_t utcTicks, const QTimeZone& zone) {
    static const QDateTime modernTimes(QDate(2000, 1, 1), QTime(0, 0), QTimeZone::UTC);
    const QDateTime instant = QDateTime::fromSecsSinceEpoch(utcTicks / kTicksPerSecond, QTimeZone::UTC);
    return (utcTicks < 0 ? zone.standardTimeOffset(modernTimes) : zone.offsetFromUtc(instant)) * kTicksPerSecond;
}

} // namespace

const SharedCulture& expressionCulture() {
    static const SharedCulture american = *findCulture("en-US");
    return american;
}

Timestamp currentTimestamp() {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, kTicksPerSecond>>;
    return {std::chrono::floor<Ticks>(std::chrono::system_clock::now().time_since_epoch()).count(),
            Timestamp::Kind::Utc};
}

std::optional<Timestamp> parseTimestamp(const QString& text) {
    // .NET reads these two in ways that a copy does not.
    static const QRegularExpression yearAndMonth(R"(^(\d{4})[-/](\d\d?)$)");
    static const QRegularExpression withDots(R"(^(\d\d?)\.(\d\d?)\.(\d{4}))");
    const QString spelled = text.trimmed().replace(yearAndMonth, R"(\1-\2-01)").replace(withDots, R"(\1/\2/\3)");
    Moment moment;
    if (!hasValue(readMoment(spelled.toStdString(), *expressionCulture(), moment)))
        return std::nullopt;
    Timestamp timestamp{moment.hasDate ? 0 : dayOfTicks(currentTimestamp().ticks) * kTicksPerDay};
    if (moment.offsetMinutes)
        timestamp.kind = spelled.back().isLetter() ? Timestamp::Kind::Utc : Timestamp::Kind::FromOffset;
    return plusTicks(timestamp, moment.utcTicks());
}

std::expected<QString, QString> formatTimestamp(Timestamp timestamp, const QString& format, SharedCulture culture) {
    const bool isUtc = timestamp.kind == Timestamp::Kind::Utc;
    return DatePattern::compileForWriting(format, std::move(culture), isUtc).transform([&](const DatePattern& pattern) {
        const Moment moment{timestamp.ticks,
                            timestamp.kind == Timestamp::Kind::Unspecified ? std::nullopt : std::optional(0)};
        QByteArray text(pattern.longestText(), Qt::Uninitialized);
        const char* const end = pattern.write(text.data(), moment);
        return textOfUtf8({text.constData(), end});
    });
}

std::optional<Timestamp> plusTicks(Timestamp timestamp, Int128 ticks) {
    const Int128 sum = timestamp.ticks + ticks;
    if (sum < kFirstTick || sum > kLastTick)
        return std::nullopt;
    return Timestamp{static_cast<std::int64_t>(sum), timestamp.kind};
}

std::optional<Timestamp> plusMonths(Timestamp timestamp, Int128 months) {
    constexpr int kMonthsInCalendar = 10'000 * 12;
    if (months < -kMonthsInCalendar || months > kMonthsInCalendar)
        return std::nullopt;
    const CivilDate civil = civilDateOf(dayOfTicks(timestamp.ticks));
    const QDate date(civil.year, civil.month, civil.day);
    return plusTicks(timestamp, Int128{date.daysTo(date.addMonths(static_cast<int>(months)))} * kTicksPerDay);
}

std::expected<QTimeZone, QString> findWindowsZone(const QString& name) {
    if (zoneKey(name) == "utc")
        return QTimeZone(QTimeZone::UTC);
    QByteArray id = QTimeZone::windowsIdToDefaultIanaId(name.toUtf8());
    if (id.isEmpty())
        id = ianaZonesByKey().value(zoneKey(name));
    if (id.isEmpty()) {
        const QString meant = QTimeZone::ianaIdToWindowsId(name.toUtf8());
        return std::unexpected(Tr::tr("\"%1\" is not the Windows name of a time zone, as \"%2\" is.")
                                   .arg(name.left(80), meant.isEmpty() ? "Pacific Standard Time" : meant));
    }
    QTimeZone zone(id);
    if (!zone.isValid())
        return std::unexpected(Tr::tr("This machine lacks the rules of the time zone %1. Install tzdata.").arg(id));
    return zone;
}

Timestamp inZone(Timestamp utc, const QTimeZone& zone) {
    if (zone.timeSpec() == Qt::UTC)
        return {utc.ticks, Timestamp::Kind::Utc};
    return {std::clamp(utc.ticks + offsetTicksAt(utc.ticks, zone), kFirstTick, kLastTick)};
}

std::optional<Timestamp> inUtc(Timestamp local, const QTimeZone& zone) {
    if (local.kind != Timestamp::Kind::Unspecified)
        return Timestamp{local.ticks, Timestamp::Kind::Utc};
    for (const std::int64_t nearby : {local.ticks + kTicksPerDay, local.ticks - kTicksPerDay})
        if (const std::int64_t offset = offsetTicksAt(nearby, zone);
            offsetTicksAt(local.ticks - offset, zone) == offset)
            return Timestamp{std::clamp(local.ticks - offset, kFirstTick, kLastTick), Timestamp::Kind::Utc};
    return std::nullopt;
}

} // namespace penstock
