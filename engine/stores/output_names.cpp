#include "engine/stores/output_names.h"

#include "engine/connectors/common_fields.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "engine/support/file_name.h"
#include "model/support/tr.h"

#include <QUuid>

namespace penstock {
namespace {

/// The path without its extension, and the extension with its dot. That of a packed file has two parts.
std::pair<QString, QString> splitExtension(const QString& path, const Packing& packing = {}) {
    if (const QString plain = packing.unpackedName(path); plain != path) {
        const auto [stem, extension] = splitExtension(plain);
        return {stem, extension + path.mid(plain.size())};
    }
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? std::pair(path.left(dot), path.mid(dot)) : std::pair(path, QString());
}

QString numbered(const std::pair<QString, QString>& series, int number) {
    return series.first + '_' + QString::number(number).rightJustified(5, '0') + series.second;
}

} // namespace

OutputNames::OutputNames(const Endpoint& sink, const SourcePlan& source, std::optional<QString> extension,
                         CopyContext& context)
    : sink_(sink),
      packing_(packingOf(sink)),
      folder_(fileLocationOf(sink.dataset).folder),
      fileName_(fileLocationOf(sink.dataset).fileName),
      generatedStem_(source.table.isEmpty() ? "data_" + context.activityRunId() : asFileName(source.table)),
      extension_(std::move(extension)),
      merges_(!source.isFiles || sink.activity.text(kCopyBehavior) == "MergeFiles") {
    if (merges_ || fileName_.isEmpty())
        return;
    if (!sink.kind->tabular && packing_.isArchive()) {
        merges_ = true;
        return;
    }
    if (source.parts > 1 && !sink.kind->tabular)
        throw EngineError(
            {.code = "UserErrorSinkPathIsFile",
             .cause = Tr::tr("The source has %1 files, and the destination names one. Clear its file name, "
                             "or set Copy behavior to Merge files.")
                          .arg(source.parts),
             .item = destinationPath(sink)});
    if (source.parts > 1)
        context.warn(Tr::tr("The destination names one file, so the source files are merged. Data Factory would need "
                            "Copy behavior set to Merge files."));
    merges_ = true;
}

QString OutputNames::plainName(const PartInfo& part) const {
    if (!fileName_.isEmpty())
        return fileName_;
    // Rows come out of their packing. A binary copy says itself whether its bytes do.
    const Packing left = sink_.kind->tabular ? packingNamedBy(part.relativePath) : Packing();
    const auto [stem, ownExtension] = splitExtension(left.unpackedName(part.relativePath));
    QString extension = extension_.value_or(ownExtension);
    if (!extension.endsWith(packing_.extension(), Qt::CaseInsensitive))
        extension += packing_.extension();
    const QString behavior = sink_.activity.isSet(kCopyBehavior) ? sink_.activity.text(kCopyBehavior) : QString();
    const bool keepsNames =
        !merges_ && (behavior == "PreserveHierarchy" || (behavior.isEmpty() && !sink_.kind->tabular));
    // Version 1's name: a rerun of a slice replaces its own files, and those of no other slice.
    if (sink_.activity.isSet(kSliceKey) && !keepsNames) {
        const QString key = sink_.activity.text(kSliceKey) + (merges_ ? QString() : '/' + part.relativePath);
        return "Data." + QUuid::createUuidV5(QUuid(), key.toUtf8()).toString(QUuid::WithoutBraces) + extension;
    }
    if (merges_)
        return generatedStem_ + extension;
    if (behavior != "FlattenHierarchy")
        return stem + extension;
    // Every attempt gives a file the same name, so that a retry replaces what the last one published.
    for (QUuid id = QUuid::createUuidV5(QUuid(), generatedStem_ + part.item);; id = QUuid::createUuidV5(id, part.item))
        if (QString name = generatedStem_ + '_' + id.toString(QUuid::WithoutBraces) + extension;
            !itemsByPath_.contains(joinPath(folder_, name)))
            return name;
}

QString OutputNames::next(const PartInfo& part) {
    if (!series_ || (!merges_ && part.item != seriesItem_)) {
        series_ = splitExtension(joinPath(folder_, plainName(part)), packing_);
        seriesItem_ = part.item;
    }
    QString path = series_->first + series_->second;
    if (sink_.activity.isSet(kMaxRowsPerFile)) {
        if (sink_.activity.isSet(kFileNamePrefix))
            series_->first = joinPath(parentPath(path), asFileName(sink_.activity.text(kFileNamePrefix)));
        path = numbered(*series_, counts_[*series_]++);
    }
    if (itemsByPath_.contains(path))
        throw EngineError(
            {.code = "UserErrorDuplicateSinkFile",
             .cause = Tr::tr("Both %1 and %2 would be written to this file. Choose another copy behavior.")
                          .arg(itemsByPath_[path], part.item),
             .item = path});
    itemsByPath_.insert(path, part.item);
    return path;
}

QStringList OutputNames::unusedNumbers() const {
    QStringList paths;
    for (const auto& [series, count] : counts_)
        paths << numbered(series, count);
    return paths;
}

QString OutputNames::firstNumbered(const QString& path) const {
    return numbered(splitExtension(path, packing_), 0);
}

QString destinationPath(const Endpoint& sink) {
    return fileLocationOf(sink.dataset).path();
}

Problems checkOutputNames(const Endpoint& sink, const Endpoint* source) {
    const Settings& settings = sink.activity;
    const bool isSplit = settings.isSet(kMaxRowsPerFile);
    Problems problems;
    if (isSplit && sink.dataset.isSet(kFileName))
        problems.push_back(settings.warning(
            kMaxRowsPerFile,
            Tr::tr("The dataset's file name gets a number. Data Factory would need a dataset without a file name.")));
    if (settings.isSet(kFileNamePrefix) && !isSplit)
        problems.push_back(
            settings.warning(kFileNamePrefix, Tr::tr("File name prefix has no effect without Max rows per file.")));
    else if (settings.isSet(kFileNamePrefix) && source && source->connection.connector->kind().isFileStore)
        problems.push_back(settings.warning(
            kFileNamePrefix, Tr::tr("Data Factory ignores the prefix when the source is files. Penstock uses it.")));
    return problems;
}

} // namespace penstock
