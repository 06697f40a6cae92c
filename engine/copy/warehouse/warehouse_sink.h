#pragma once

#include "engine/copy/copy_definition.h"
#include "engine/databases/writing/sql_sink.h"

namespace penstock {

/// The copy's destination, which loads as its plan says. The copy must outlive it.
std::unique_ptr<Sink> openDestination(const CopyDefinition& copy, CopyContext& context);

/// A table that the COPY command or PolyBase fills.
class WarehouseSink : public SqlSink {
public:
    WarehouseSink(const CopyDefinition& copy, CopyContext& context);

    std::optional<QString> valueForNull(const Column& column) const override;
    QStringList columnsToFill() const override;
    void useColumns(const Columns& columns) override;
    QStringList plannedStatements() const override;
    void begin(const SourcePlan& source) override;

protected:
    /// Those that run here, for showing.
    virtual QStringList ownLoadStatements() const { return {}; }

    const CopyDefinition& copy_;
    const LoadPlan& plan_;

private:
    QStringList tsqlStatements(TsqlFlavour flavour) const;
};

} // namespace penstock
