#pragma once

#include "engine/connectors/connector.h"
#include "engine/formats/packing.h"

#include <QHash>

#include <map>

namespace penstock {

/// Decides the paths of a file destination, by its dataset's file name, `copyBehavior` and `fileNamePrefix`.
class OutputNames {
public:
    /// Without an `extension`, each file keeps its own.
    OutputNames(const Endpoint& sink, const SourcePlan& source, std::optional<QString> extension, CopyContext& context);

    /// Whether all parts share one file, or one series of numbered files.
    bool merges() const { return merges_; }

    /// The path for a part's file. With `maxRowsPerFile`, each call gives the next in the series.
    /// Throws if another part has that path already.
    QString next(const PartInfo& part);

    /// The paths that would follow the last of each series.
    QStringList unusedNumbers() const;
    /// The first of the series that would take the place of this one file.
    QString firstNumbered(const QString& path) const;

private:
    QString plainName(const PartInfo& part) const;

    const Endpoint& sink_;
    Packing packing_;
    QString folder_;
    QString fileName_;
    QString generatedStem_;
    std::optional<QString> extension_;
    bool merges_;
    QHash<QString, QString> itemsByPath_;
    /// The stem and extension of the current part's files.
    std::optional<std::pair<QString, QString>> series_;
    QString seriesItem_;
    std::map<std::pair<QString, QString>, int> counts_;
};

/// The file that the dataset names, or else its folder.
QString destinationPath(const Endpoint& sink);

Problems checkOutputNames(const Endpoint& sink, const Endpoint* source);

} // namespace penstock
