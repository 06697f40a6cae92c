#include "ui/canvas/card_content.h"

#include "model/pipeline/environment.h"
#include "model/support/tr.h"
#include "ui/canvas/activity_summary.h"
#include "ui/support/quantities.h"
#include "ui/support/status_marks.h"

#include <ranges>

namespace penstock {
namespace {

constexpr std::size_t kMostProblemsInTip = 8;

QString summaryLineOf(const Activity& activity, const ActivityKind* kind, const Snapshot& snapshot, int hidden) {
    QString detail = activitySummaryOf(activity);
    if (const QString called = calledPipelineOf(activity); !called.isEmpty()) {
        const Definition* found = snapshot.find(DocumentKind::Pipeline, called);
        detail = found ? found->name : called;
    }
    QStringList parts{kind ? kind->label : activity.type, hidden > 0 ? Tr::tr("%1 inside").arg(hidden) : QString(),
                      detail};
    // The arrow between two datasets says what it is, and needs the room.
    if (activity.is("Copy"))
        parts.first() = Tr::tr("Copy");
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString rowCountText(std::int64_t rows) {
    return rows == 1 ? Tr::tr("1 row") : Tr::tr("%1 rows").arg(countText(rows));
}

QString loopText(const LoopProgress& loop) {
    if (loop.total)
        return Tr::tr("%1 of %2").arg(countText(loop.done), countText(*loop.total));
    return loop.done == 1 ? Tr::tr("1 round") : Tr::tr("%1 rounds").arg(countText(loop.done));
}

QString runNoteOf(const ActivityTally& tally) {
    const RunStatus status = tally.status();
    QStringList parts{statusLabel(status)};
    if (const std::int64_t failed = tally.count(RunStatus::Failed); tally.runs() > 1 && status == RunStatus::Failed)
        parts.first() = Tr::tr("Failed %1 of %2 times").arg(countText(failed), countText(tally.runs()));
    else if (tally.runs() > 1 && status == RunStatus::InProgress && failed > 0)
        parts << Tr::tr("%1 failed").arg(countText(failed));
    else if (tally.count(status) > 1)
        parts.first() = Tr::tr("%1 ×%2").arg(statusLabel(status), countText(tally.count(status)));
    if (tally.loop)
        parts << loopText(*tally.loop);
    if (tally.isTabular)
        parts << (*tally.isTabular ? rowCountText(tally.rowsWritten) : sizeText(tally.bytesWritten));
    return parts.join(" · ");
}

} // namespace

std::vector<CardFacts> cardFactsOf(const ActivityGraph& graph, const Snapshot& snapshot, const Problems& problems,
                                   const Nodes& collapsed) {
    const std::size_t count = graph.activities.size();
    std::vector<Problems> own(count);
    std::vector<int> hidden(count);
    QHash<QString, Problems> byActivity;
    for (const Problem& problem : problems)
        if (!problem.activity.isEmpty())
            byActivity[problem.activity].push_back(problem);
    for (std::size_t node = 0; node < count; ++node) {
        own[node] = byActivity.value(graph.activities[node].name);
        for (auto owner = graph.outline.ownerOf(node); owner; owner = graph.outline.ownerOf(*owner)) {
            if (std::ranges::contains(collapsed, *owner)) {
                own[*owner].append_range(own[node]);
                ++hidden[*owner];
            }
        }
    }

    const Environment environment(snapshot);
    const bool isVersion1 = graph.pipeline.dialect == Dialect::Version1;
    std::vector<CardFacts> all;
    for (std::size_t node = 0; node < count; ++node) {
        const Activity& activity = graph.activities[node];
        const ActivityKind* kind = isVersion1 ? nullptr : findActivityKind(activity.type);
        CardContent content{.name = activity.name.isEmpty() ? Tr::tr("No name") : activity.name,
                            .icon = activityIconOf(kind),
                            .summary = summaryLineOf(activity, kind, snapshot, hidden[node]),
                            .isInactive = isDeactivated(activity)};
        QStringList tip{content.name, content.summary, textAt(activity.settings.json(), "/description")};
        // The last one wins the card's line.
        const auto say = [&](const QString& note, const Mark& mark) {
            content.note = note;
            content.mark = mark;
            content.badges.push_back(mark);
        };
        if (!own[node].empty())
            say(own[node].size() == 1 ? own[node].front().message : problemCountText(own[node]), markOf(own[node]));
        const std::size_t problemBadges = content.badges.size();
        if (content.isInactive)
            say(statusLabel(RunStatus::Inactive), markOf(RunStatus::Inactive));
        else if (environment.pinOf(graph.pipeline.name, activity.name))
            say(Tr::tr("Pinned in %1").arg(environment.name()), {"activity-pinned", &ThemeColors::accent});
        else if (!kind)
            say(isVersion1 ? Tr::tr("Version 1: not supported") : Tr::tr("Not supported"),
                {"inactive", &ThemeColors::warning});
        if (content.badges.size() > problemBadges)
            tip << content.note;
        for (const Problem& problem : own[node] | std::views::take(kMostProblemsInTip))
            tip << problem.message;
        tip.removeAll(QString());
        content.toolTip = tip.join('\n');
        all.push_back({std::move(content), hasErrors(own[node])});
    }
    return all;
}

CardContent withRun(const CardFacts& facts, const RunDigest& run) {
    CardContent content = facts.content;
    // A run cannot start with errors, so these come from edits since.
    if (const ActivityTally* tally = run.tallyOf(content.name); tally && (run.isLive() || !facts.hasErrors)) {
        content.note = runNoteOf(*tally);
        content.mark = markOf(tally->status());
        content.toolTip += '\n' + content.note;
        if (tally->status() == RunStatus::InProgress)
            content.progress = tally->fraction;
        if (tally->status() == RunStatus::InProgress && tally->loop && tally->loop->total > 0)
            content.progress = static_cast<double>(tally->loop->done) / static_cast<double>(*tally->loop->total);
    }
    std::erase(content.badges, content.mark);
    return content;
}

} // namespace penstock
