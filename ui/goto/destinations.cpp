#include "ui/goto/destinations.h"

#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "ui/goto/fuzzy_match.h"
#include "ui/session/document_kinds.h"

#include <QMenu>

namespace penstock {
namespace {

void addPartsOf(const Definition& definition, Destinations& places) {
    if (definition.kind == DocumentKind::Pipeline) {
        const QString context = Tr::tr("Activity in %1").arg(definition.name);
        for (const Activity& activity : allActivitiesOf(definition))
            places.push_back({activity.name, context, "play", activity.settings.location()});
        for (const Declaration& variable : variablesOf(definition))
            places.push_back({variable.name, Tr::tr("Variable of %1").arg(definition.name), "edit", variable.location});
    }
    for (const Declaration& parameter : parametersOf(definition))
        places.push_back({parameter.name, Tr::tr("Parameter of %1").arg(definition.name), "edit", parameter.location});
    if (definition.kind == DocumentKind::Factory)
        for (const Settings& global :
             Settings(*definition.json, definition.location("/properties")).records(kGlobalParameters))
            places.push_back({global.key(), Tr::tr("Global parameter"), "edit", global.location()});
}

void addCommandsOf(const QWidget& menu, const QString& context, Destinations& commands) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (const QMenu* inner = action->menu())
            addCommandsOf(*inner, context.isEmpty() ? action->iconText() : context + " › " + action->iconText(),
                          commands);
        else
            commands.push_back(
                {action->iconText(), keys.isEmpty() ? context : context + " · " + keys, "chevron-right", {}, action});
    }
}

std::optional<int> scoreOf(const Destination& destination, const QStringList& words) {
    int total = 0;
    for (const QString& word : words) {
        const auto score = fuzzyScore(word, destination.name);
        if (!score && !destination.context.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
        total += score.value_or(0);
    }
    return total;
}

} // namespace

Destinations placesIn(const Snapshot& snapshot) {
    Destinations places;
    for (const Definition& definition : snapshot.definitions) {
        const KindWords words = wordsFor(definition.kind);
        places.push_back({definition.name, words.one, words.icon, definition.location()});
    }
    std::ranges::stable_sort(places, {}, [](const Destination& one) { return one.place.kind; });
    for (const Definition& definition : snapshot.definitions)
        addPartsOf(definition, places);
    return places;
}

Destinations commandsIn(const QWidget& menus) {
    Destinations commands;
    addCommandsOf(menus, {}, commands);
    return commands;
}

Destinations bestMatches(const Destinations& all, const QString& query, std::size_t most) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t index = 0; index < all.size(); ++index)
        if (const auto score = scoreOf(all[index], words))
            ranked.emplace_back(-*score, index);
    most = std::min(most, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + std::ptrdiff_t(most));
    Destinations best;
    for (std::size_t rank = 0; rank < most; ++rank)
        best.push_back(all[ranked[rank].second]);
    return best;
}

} // namespace penstock
