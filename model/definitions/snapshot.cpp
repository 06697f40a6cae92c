#include "model/definitions/snapshot.h"

#include "model/definitions/fabric_item.h"

#include <QHash>

namespace penstock {

struct Snapshot::Index {
    /// How many definitions it covers.
    std::size_t size = 0;
    QHash<QString, QList<std::size_t>> placesByFoldedName;
};

void Snapshot::buildIndex() {
    auto built = std::make_shared<Index>(definitions.size());
    for (std::size_t place = 0; place < definitions.size(); ++place)
        built->placesByFoldedName[definitions[place].name.toCaseFolded()] << place;
    index = std::move(built);
}

std::vector<const Definition*> Snapshot::named(DocumentKind kind, const QString& name) const {
    std::vector<const Definition*> found;
    const auto consider = [&](std::size_t place) {
        if (definitions[place].kind == kind && definitions[place].name.compare(name, Qt::CaseInsensitive) == 0)
            found.push_back(&definitions[place]);
    };
    const bool isIndexed = index && index->size <= definitions.size();
    if (isIndexed)
        std::ranges::for_each(index->placesByFoldedName.value(name.toCaseFolded()), consider);
    for (std::size_t place = isIndexed ? index->size : 0; place < definitions.size(); ++place)
        consider(place);
    return found;
}

const Definition* Snapshot::find(DocumentKind kind, const QString& name) const {
    if (const std::vector<const Definition*> alike = named(kind, name); !alike.empty()) {
        const auto exact = std::ranges::find(alike, name, &Definition::name);
        return exact == alike.end() ? alike.front() : *exact;
    }
    if (kind != DocumentKind::Pipeline || name.isEmpty())
        return nullptr;
    for (const QString& id : {name, reorderedId(name)})
        for (const Definition& definition : definitions)
            if (definition.id.size() == id.size() && definition.id.compare(id, Qt::CaseInsensitive) == 0)
                return &definition;
    return nullptr;
}

} // namespace penstock
