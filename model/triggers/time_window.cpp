#include "model/triggers/time_window.h"

#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

std::optional<std::chrono::seconds> parseTimeSpan(const QString& text) {
    using namespace std::chrono;
    static const QRegularExpression span(R"(^(-)?(?:(\d{1,5})[.:])?(\d{1,5}):([0-5]?\d):([0-5]?\d)(?:\.\d{1,7})?$)");
    const auto match = span.match(text.trimmed());
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    const bool startsWithDays = part(3) >= 24;
    if (!match.hasMatch() || (startsWithDays && match.hasCaptured(2)))
        return std::nullopt;
    const seconds length = startsWithDays ? days(part(3)) + hours(part(4)) + minutes(part(5))
                                          : days(part(2)) + hours(part(3)) + minutes(part(4)) + seconds(part(5));
    return match.hasCaptured(1) ? -length : length;
}

} // namespace

QString windowTimeText(const QDateTime& time) {
    return time.toString(Qt::ISODate);
}

std::chrono::seconds readTimeSpan(const Settings& settings, const Field& field, Problems& problems) {
    if (settings.text(field).isEmpty())
        return {};
    const auto span = parseTimeSpan(settings.text(field));
    if (span && (span->count() >= 0 || field.minimum < 0))
        return *span;
    problems.push_back(
        settings.error(field, Tr::tr("%1 must be a time span such as 00:30:00 or 1.12:00:00.").arg(labelOf(field))));
    return {};
}

QString timeSpanText(std::chrono::seconds span) {
    const auto days = std::chrono::floor<std::chrono::days>(span);
    const QString time = QTime(0, 0).addSecs(static_cast<int>((span - days).count())).toString(Qt::ISODate);
    return days.count() == 0 ? time : QString::number(days.count()) + '.' + time;
}

} // namespace penstock
