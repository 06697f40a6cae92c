#include "tests/faults/campaign/promise.h"

#include <QRegularExpression>

namespace penstock::test {
namespace {

enum class Claim { Nothing, Everything, Unknown };

bool leavesTheRestForLater(const Ending& ending) {
    return ending.message.contains("publishes the rest");
}

/// A failure that does not say otherwise has written nothing.
Claim claimOf(const Ending& ending) {
    static const QRegularExpression doubt("OutcomeUnknown|may or may not be written|copied whole|Everything was");
    if (ending.kind == Ending::Kind::Succeeded || leavesTheRestForLater(ending))
        return Claim::Everything;
    return ending.kind == Ending::Kind::Failed && !ending.message.contains(doubt) ? Claim::Nothing : Claim::Unknown;
}

std::optional<QByteArray> fileIn(const Contents& contents, const QString& path) {
    return contents.contains(path) ? std::optional(contents.at(path)) : std::nullopt;
}

} // namespace

Promise::Promise(const Scenario& scenario, const Contents& before, const std::vector<EndedCopy>& copies)
    : scenario_(scenario), before_(before) {
    addOutcomes(before, copies, true);
    for (const EndedCopy& copy : copies) {
        const Claim claim = claimOf(copy.ending);
        mayBePartial_ |= scenario.isBinary() && (claim == Claim::Unknown || copies.size() > 1);
        mayAwaitRecovery_ |= copy.ending.kind == Ending::Kind::Killed || leavesTheRestForLater(copy.ending);
        // CREATE TABLE commits.
        if (scenario.kind == DestinationKind::MySql && before.empty() && claim != Claim::Everything &&
            (copy.wasCutOff || copy.ending.kind == Ending::Kind::Killed))
            outcomes_.push_back(tableOf({}));
    }
    // Without the table lock, a server lets each script miss the rows that the other copy is adding.
    if (scenario.isRemote() && scenario.mode == Mode::Script && copies.size() == 2 &&
        std::ranges::all_of(copies, [](const EndedCopy& copy) { return claimOf(copy.ending) == Claim::Everything; })) {
        outcomes_.push_back(tableOf(rowsIn(copies[0].sources[0]) + rowsIn(copies[1].sources[0])));
        completeOutcomes_.push_back(outcomes_.back());
    }
}

/// The copies take effect one after the other, in any order.
void Promise::addOutcomes(const Contents& start, std::vector<EndedCopy> copies, bool isComplete) {
    if (copies.empty()) {
        outcomes_.push_back(start);
        if (isComplete)
            completeOutcomes_.push_back(start);
    }
    for (std::size_t turn = 0; turn < copies.size(); ++turn) {
        std::ranges::rotate(copies, copies.begin() + 1);
        const std::vector<EndedCopy> rest(copies.begin() + 1, copies.end());
        const Claim claim = claimOf(copies.front().ending);
        if (claim != Claim::Everything)
            addOutcomes(start, rest, false);
        if (claim != Claim::Nothing)
            for (const Contents& source : copies.front().sources)
                addOutcomes(afterCopy(scenario_.effect(), start, source), rest, isComplete);
    }
}

bool Promise::allows(const Contents& found) const {
    return std::ranges::contains(outcomes_, found) || (mayBePartial_ && hasEachFileWhole(found));
}

bool Promise::allowsBeforeRecovery(const Contents& found) const {
    if (scenario_.mode != Mode::SetOfFiles || !mayAwaitRecovery_)
        return allows(found);
    Promise wider = *this;
    wider.outcomes_.push_back(before_);
    return wider.hasEachFileWhole(found);
}

bool Promise::isComplete(const Contents& found) const {
    return std::ranges::contains(completeOutcomes_, found);
}

bool Promise::hasEachFileWhole(const Contents& found) const {
    Contents named = found;
    for (const Contents& outcome : outcomes_)
        named.insert(outcome.begin(), outcome.end());
    return std::ranges::all_of(named, [&](const auto& file) {
        return std::ranges::any_of(outcomes_, [&](const Contents& outcome) {
            return fileIn(outcome, file.first) == fileIn(found, file.first);
        });
    });
}

QString Promise::description() const {
    QStringList summaries;
    std::ranges::transform(outcomes_, std::back_inserter(summaries), summaryOf);
    summaries.removeDuplicates();
    return summaries.join(" or ");
}

} // namespace penstock::test
