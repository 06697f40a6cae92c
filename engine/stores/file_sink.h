#pragma once

#include "engine/formats/format.h"
#include "engine/stores/file_store.h"
#include "engine/stores/output_names.h"

namespace penstock {

/// Takes the place of a sink's own staging and names, for files that another process publishes.
struct FileOutlet {
    std::unique_ptr<StagedFiles> staged;
    std::function<QString(const PartInfo&)> nextPath;
};

/// Writes staged files, and publishes them as a set on commit.
std::unique_ptr<Sink> openFileSink(const Endpoint& endpoint, const Format& format, CopyContext& context,
                                   FileOutlet outlet = {});

/// After publishing: warns of each path that holds a file, which would be taken for one of this run. It never throws.
void warnOfEarlierFiles(const FileStore& store, const QStringList& paths, CopyContext& context);

/// The names that such a sink gives its files.
OutputNames outputNamesOf(const Endpoint& sink, const Encoder& encoder, const SourcePlan& source, CopyContext& context);

} // namespace penstock
