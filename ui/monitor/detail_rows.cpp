#include "ui/monitor/detail_rows.h"

#include "engine/api/history.h"
#include "model/support/tr.h"
#include "ui/support/forecast_text.h"
#include "ui/support/quantities.h"
#include "ui/support/status_marks.h"

#include <ranges>

namespace penstock {
namespace {

constexpr int kSampleRowsShown = 3;

QString positionText(const Failure& failure) {
    if (!failure.position)
        return {};
    const QString number = countText(*failure.position);
    if (failure.unit == PositionUnit::Line)
        return Tr::tr("line %1").arg(number);
    return failure.unit == PositionUnit::Row ? Tr::tr("row %1").arg(number) : Tr::tr("rowid %1").arg(number);
}

QStringList rejectedSamplesOf(const ActivityRun& activity) {
    QStringList texts;
    for (const Failure& row : activity.skippedRows | std::views::take(kSampleRowsShown))
        texts << describe(row);
    if (const std::int64_t more = activity.copy ? activity.copy->rowsSkipped - texts.size() : 0; more > 0)
        texts << Tr::tr("and %1 more: see this activity's Skipped rows").arg(countText(more));
    return texts;
}

void addForecastRows(const ActivityRun& activity, std::vector<TableRow>& rows) {
    constexpr qsizetype kMostOfEach = 10;
    const Forecast& forecast = *activity.forecast;
    const bool fails = activity.status == RunStatus::Failed;
    const QStringList phrases = forecastPhrases(activity);
    if (phrases.isEmpty() && !fails)
        return;
    const QString title =
        activity.name + (activity.iteration ? " [" + countText(*activity.iteration + 1) + ']' : QString());
    rows.push_back({{title, forecast.isUnknown ? markOf(RunStatus::Skipped) : markOf(activity.status)},
                    {Tr::tr("In all")},
                    {phrases.isEmpty() ? statusLabel(activity.status) : phrases.join(" · ")}});
    const auto add = [&](const QString& kind, const QStringList& texts,
                         QColor ThemeColors::* color = &ThemeColors::mutedText) {
        for (const QString& text : texts.mid(0, kMostOfEach))
            rows.push_back({{}, {kind, {}, color}, {text, {}, color}});
    };
    const auto samples = [&](const std::vector<SampleRow>& some) {
        return some | std::views::take(kSampleRowsShown) |
               std::views::transform(std::bind_front(sampleText, forecast.columns)) | std::ranges::to<QStringList>();
    };
    if (fails && activity.error)
        add(Tr::tr("Would fail"), {describe(*activity.error)}, &ThemeColors::error);
    add(Tr::tr("Rejected"), rejectedSamplesOf(activity));
    add(Tr::tr("Note"), forecast.caveats + activity.warnings, &ThemeColors::warning);
    add(Tr::tr("Not executed"), forecast.notExecuted);
    add(Tr::tr("Inserted"), samples(forecast.insertedRows));
    add(Tr::tr("Updated"), samples(forecast.updatedRows));
    add(Tr::tr("New file"), forecast.written.first);
    add(Tr::tr("Replaced"), forecast.replaced.first);
    add(Tr::tr("Deleted"), forecast.deleted.first);
}

} // namespace

std::vector<TableRow> skippedRowsOf(const ActivityRun& activity) {
    std::vector<TableRow> rows;
    rows.reserve(activity.skippedRows.size());
    for (const Failure& row : activity.skippedRows)
        rows.push_back({{row.item}, {positionText(row)}, {row.column}, {row.value.value_or(QString())}, {row.cause}});
    return rows;
}

std::vector<TableRow> logRowsOf(const ActivityRun& activity) {
    std::vector<TableRow> rows;
    const auto add = [&](const QDateTime& time, const QString& text, const Mark& mark = {}) {
        rows.push_back({{time.toLocalTime().toString("HH:mm:ss.zzz"), {}, &ThemeColors::mutedText}, {text, mark}});
    };
    if (activity.started.isValid() && activity.attempt == 1)
        add(activity.started, Tr::tr("Started."));
    for (const LogEntry& entry : activity.log)
        add(QDateTime::fromMSecsSinceEpoch(entry.time), entry.text);
    for (const QString& warning : activity.warnings)
        add({}, warning, markOf(Severity::Warning));
    if (isFinished(activity.status))
        add(activity.ended, activity.error ? describe(*activity.error) : statusLabel(activity.status),
            markOf(activity.status));
    return rows;
}

std::vector<TableRow> cellRowsOf(const Failure& failure) {
    std::vector<TableRow> rows;
    for (qsizetype index = 0; index < std::max(failure.rowNames.size(), failure.rowValues.size()); ++index) {
        const QString name = failure.rowNames.value(index, QString("#%1").arg(index + 1));
        const bool isAtFault = name == failure.column || index >= failure.rowValues.size() ||
                               (!failure.rowNames.isEmpty() && index >= failure.rowNames.size());
        const auto color = isAtFault ? &ThemeColors::error : &ThemeColors::text;
        rows.push_back(
            {{name, isAtFault ? markOf(Severity::Error) : Mark(), color}, {failure.rowValues.value(index), {}, color}});
    }
    return rows;
}

Outcome<std::vector<TableRow>> readRehearsalRows(const QString& workspace, const QString& runId) {
    constexpr std::size_t kMostRows = 500;
    return loadRun(workspace, runId).transform([&](const RunRecord& run) {
        std::vector<TableRow> rows;
        for (const ActivityRun& activity : run.activities) {
            if (rows.size() >= kMostRows) {
                rows.push_back({{}, {}, {Tr::tr("The report is cut here. penstock runs prints all of it.")}});
                break;
            }
            if (activity.forecast)
                addForecastRows(activity, rows);
            if (!activity.childRunId.isEmpty())
                rows.append_range(readRehearsalRows(workspace, activity.childRunId).value_or(std::vector<TableRow>()));
        }
        return rows;
    });
}

} // namespace penstock
