#include "engine/stores/file_connector.h"

#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_properties.h"
#include "engine/stores/file_selection.h"
#include "engine/stores/file_sink.h"
#include "engine/stores/file_source.h"
#include "engine/stores/output_names.h"
#include "model/support/tr.h"

namespace penstock {

FileConnector::FileConnector(ConnectionKind kind, StoreStyle style) : kind_(std::move(kind)), style_(std::move(style)) {
    kind_.isFileStore = true;
    kind_.datasets.insert_range(kind_.datasets.begin(), fileDatasetKinds(style_));
}

const DatasetKind* FileConnector::datasetKind(const QString& datasetType) const {
    const DatasetKind* table = findConnector("DeltaFolder")->datasetKind(datasetType);
    return table ? table : kindCalled(kind_.datasets, datasetType);
}

Problems FileConnector::checkDataset(const Endpoint& endpoint) const {
    Problems problems = checkFileLocation(endpoint.dataset);
    if (endpoint.kind->tabular)
        append(problems, formatOf(endpoint).checkDataset(endpoint.dataset));
    return problems;
}

Problems FileConnector::checkCopySide(const Endpoint& endpoint, const Endpoint* other,
                                      const QStringList& columns) const {
    Problems problems =
        endpoint.role == Role::Source ? checkFileSelection(endpoint) : checkOutputNames(endpoint, other);
    if (style_.isReadOnly && (endpoint.role == Role::Sink || endpoint.activity.boolean(kDeleteAfterCopy)))
        problems.push_back({Severity::Error, endpoint.activity.location(), readOnlyMessage(endpoint.connection)});
    if (endpoint.role == Role::Sink && style_.keepsAttributes)
        append(problems, checkSinkMetadata(endpoint));
    if (endpoint.kind->tabular && endpoint.role == Role::Sink && !formatOf(endpoint).canWrite())
        problems.push_back(
            {Severity::Error, endpoint.activity.location(),
             Tr::tr("%1 can only be read. Choose another format for the destination.").arg(endpoint.kind->label)});
    else if (endpoint.kind->tabular)
        append(problems, formatOf(endpoint).checkCopySide(endpoint, columns));
    return problems;
}

std::unique_ptr<Source> FileConnector::openSource(const Endpoint& endpoint, const Endpoint*,
                                                  CopyContext& context) const {
    return openFileSource(endpoint, formatOf(endpoint), context);
}

std::unique_ptr<Sink> FileConnector::openSink(const Endpoint& endpoint, CopyContext& context) const {
    return openFileSink(endpoint, formatOf(endpoint), context);
}

const StoreStyle& styleOf(const Connection& connection) {
    return dynamic_cast<const FileConnector&>(*connection.connector).style();
}

QString readOnlyMessage(const Connection& connection) {
    return Tr::tr("The connection %1 can only be read.").arg(connection.name);
}

} // namespace penstock
