#include "engine/wizard/wish_check.h"

#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace penstock {
namespace {

/// Whether the item's destination is something that the copy reads, in this run or the next.
bool writesOverSource(const Snapshot& snapshot, const CopyWish& wish, const CopyItem& item) {
    const ConnectionKind& to = *wizardKindOf(snapshot, wish.destination);
    if (!to.isFileStore)
        return std::ranges::any_of(wish.items, [&](const CopyItem& read) {
            return read.sourceRoot == item.destinationRoot &&
                   flatTableName(parseTableName(item.target)) == flatTableName({read.schema, read.name});
        });
    const QString extension = findDatasetKind(to.type, wish.format)->extensions.front();
    const QString written =
        QDir::cleanPath(item.destinationRoot + '/' + wish.folder + '/' + item.target + '.' + extension);
    return std::ranges::any_of(wish.items, [&](const CopyItem& read) {
        const QString path = QDir::cleanPath(read.sourceRoot + '/' + read.name);
        const bool readsFolder = wish.mode == LoadMode::Incremental || !read.wildcard.isEmpty();
        return path == written || (readsFolder && path.endsWith('.' + extension, Qt::CaseInsensitive) &&
                                   path.section('/', 0, -2) == written.section('/', 0, -2));
    });
}

/// One that would be written, but that the existing table lacks.
QString missingColumnOf(const CopyItem& item) {
    QStringList written = item.translator.contains("mappings") ? QStringList() : namesOf(item.columns);
    for (const Json& mapping : jsonAt(item.translator, "/mappings"))
        written << textAt(mapping, "/sink/name");
    QSet<QString> present;
    for (const QString& name : item.targetColumns)
        present << name.toLower();
    written.removeIf([&](const QString& name) { return !item.targetExists || present.contains(name.toLower()); });
    return written.value(0);
}

QString refusalOfSharedName(const CopyItem& item, const CopyItem* namesake, bool isFromFiles) {
    const bool couldBeOne = isFromFiles && namesake && item.wildcard.isEmpty() && namesake->name != item.name &&
                            foldersOf({*namesake, item}).size() == 1;
    return (couldBeOne ? Tr::tr("%1 needs a destination name of its own. To put the files together, tick \"All files "
                                "of this kind in the folder, into one table\" under Source.")
                       : Tr::tr("%1 needs a destination name of its own."))
        .arg(item.label());
}

} // namespace

bool goesByWindows(const Snapshot& snapshot, const CopyWish& wish) {
    return wish.mode == LoadMode::Incremental &&
           (wizardKindOf(snapshot, wish.source)->isFileStore || wizardKindOf(snapshot, wish.destination)->isFileStore);
}

const Column* watermarkOf(const CopyItem& item) {
    const auto found = std::ranges::find(item.columns, item.watermark, &Column::name);
    return found == item.columns.end() ? nullptr : &*found;
}

bool watermarkMayBeNull(const CopyItem& item) {
    const Column* column = watermarkOf(item);
    return column && column->nullable && !column->isKey;
}

QStringList risksOf(const Snapshot& snapshot, const CopyWish& wish) {
    QStringList risks;
    for (const CopyItem& item : wish.items) {
        if (!item.unlikeFiles.isEmpty())
            risks << Tr::tr("Every file is read with the sheet, layout and columns of %1, but these differ: %2.")
                         .arg(item.name, item.unlikeFiles.join(", "));
        if (wish.mode == LoadMode::Append && !item.wildcard.isEmpty() &&
            !wizardKindOf(snapshot, wish.destination)->isFileStore)
            risks << Tr::tr("Each run adds the rows of all the files to %1 again. To keep each row once, update or "
                            "replace them, under Load and schedule.")
                         .arg(item.target);
        if (wish.mode == LoadMode::Incremental && watermarkMayBeNull(item) &&
            (item.upsertKey().isEmpty() || goesByWindows(snapshot, wish)))
            risks << Tr::tr("Rows of %1 that have no value in %2 will be missed.").arg(item.label(), item.watermark);
    }
    return risks;
}

QString refusalOf(const Snapshot& snapshot, const CopyWish& wish) {
    const bool usesWindows = goesByWindows(snapshot, wish);
    const bool isFromFiles = wizardKindOf(snapshot, wish.source)->isFileStore;
    if (usesWindows && !wish.schedule)
        return Tr::tr("With files, an incremental load goes by the windows of a schedule. Choose one.");
    if (usesWindows && isFromFiles && wish.items.size() > 1)
        return Tr::tr("For an incremental load, pick one file. It stands for all of its kind in that folder.");
    QHash<QString, const CopyItem*> targets;
    for (const CopyItem& item : wish.items) {
        if (item.target.trimmed().isEmpty() || targets.contains(item.target.toLower()))
            return refusalOfSharedName(item, targets.value(item.target.toLower()), isFromFiles);
        targets.insert(item.target.toLower(), &item);
        if (writesOverSource(snapshot, wish, item))
            return usesWindows || !item.wildcard.isEmpty()
                       ? Tr::tr("Each run would read what the one before it wrote. Choose another folder.")
                       : Tr::tr("%1 would be copied onto itself. Give it another name.").arg(item.label());
        if (const QString column = missingColumnOf(item); !column.isEmpty())
            return Tr::tr("%1 has no column %2. Map it or leave it out, under Mapping.").arg(item.target, column);
        if (wish.mode == LoadMode::Upsert && item.upsertKey().isEmpty())
            return Tr::tr("Choose the column of %1 that identifies a row.").arg(item.label());
        if (wish.mode == LoadMode::Replace && item.isReferredTo)
            return Tr::tr("Other tables refer to %1, so it cannot be emptied. Update its rows instead.")
                .arg(item.target);
        const bool updatesEveryRow = !usesWindows && item.watermark.isEmpty() && !item.upsertKey().isEmpty();
        if (wish.mode == LoadMode::Incremental && !isFromFiles && !updatesEveryRow &&
            (!watermarkOf(item) || (usesWindows && isInteger(watermarkOf(item)->type.kind))))
            return (usesWindows ? Tr::tr("Choose a date column of %1 that shows which rows are new.")
                                : Tr::tr("Choose a number or date column of %1 that shows which rows are new."))
                .arg(item.label());
    }
    return {};
}

} // namespace penstock
