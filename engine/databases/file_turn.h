#pragma once

#include "engine/connectors/context.h"

namespace penstock {

/// One spelling for a file, whether or not it exists yet.
QString withoutLinks(const QString& path);

/// Lets the copies of one process take turns on database files: any number of readers, or one writer.
/// A copy never waits for itself, and gets both its files at once or neither, so no two wait for each other.
class FileTurn {
public:
    /// Waits until the context stops. Either path may be empty.
    FileTurn(const QString& readFile, const QString& writtenFile, const CopyContext& context);
    ~FileTurn();
    Q_DISABLE_COPY_MOVE(FileTurn)

    /// Whether that copy has a turn to write the file.
    static bool writes(const CopyContext& context, const QString& file);

    bool readsWhatItWrites() const { return !read_.isEmpty() && read_ == written_; }

private:
    bool conflictsWith(const FileTurn& other) const;

    QString read_;
    QString written_;
    const CopyContext* owner_;
};

} // namespace penstock
