#pragma once

#include "engine/copy/mapping/mapped_part.h"

namespace penstock {

class DocumentPart;
struct Projection;

/// Binds each part of a source to one set of destination columns, which the first part with columns decides.
class Mapper {
public:
    /// Without a sink, columns keep the types that the mappings give them.
    Mapper(MappingRules rules, Sink* sink, CopyContext& context);

    /// Throws if the part does not fit. The first call that finds columns tells the sink to use them.
    std::shared_ptr<MappedPart> bind(std::unique_ptr<Part> part);

    /// Documents state no columns or types, so the first `bind` may have to read ahead for them. This lets it read all
    /// of the source, or about `bytes` of it, and not only its own part.
    void surveyIn(Source& source, std::optional<std::int64_t> bytes = {});
    /// After the rows have been read: warns of mapped paths that no document had.
    void warnOfAbsentPaths() const;

    /// Makes later parts deliver every column, mapped or not.
    void readWholeRows() { readsWholeRows_ = true; }

    /// For a source with no columns: tells the sink to use those of the mappings. False if the sink has its own, or if
    /// the mappings leave a name or a type open.
    bool bindMappingsAlone(bool sourceIsText);

    /// Empty until a part with columns is bound.
    const Columns& destination() const { return destination_; }

private:
    /// The first file decides which there are.
    void addPartitionColumns(const PartInfo& part);
    void project(DocumentPart& part);
    void decideMappings(const PartColumns& part, const QString& item);
    void implyMappings(const PartColumns& part);
    void completeMappings();
    /// Also adds the columns that only the sink's default values fill.
    void fillNulls(std::vector<ColumnRoute>& routes);
    void refuseExtraColumns(const PartColumns& part, const std::vector<std::size_t>& used, const QString& item) const;
    const Column& existingColumn(const MappedColumn& wanted) const;
    Column destinationOf(const ColumnMapping& mapping, const Column& source) const;
    std::vector<Converter> stepsOf(const ColumnMapping& mapping, const ColumnRoute& route, const QString& item) const;

    MappingRules rules_;
    Sink* sink_;
    CopyContext& context_;
    bool mapsEveryColumn_;
    /// By mappings or a structure. A name that was only found in a document is one member, whatever it holds.
    bool namesAreStated_;
    bool readsWholeRows_ = false;
    bool sourceHasNames_ = true;
    QString firstItem_;
    std::optional<QStringList> partitionKeys_;
    std::optional<Columns> existing_;
    Columns destination_;
    Source* surveyed_ = nullptr;
    std::optional<std::int64_t> surveyedBytes_;
    /// Null unless the source holds documents.
    std::shared_ptr<Projection> projection_;
};

} // namespace penstock
