#pragma once

#include "tests/faults/destinations/contents.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace penstock::test {

enum class DestinationKind { Files, Sqlite, DuckDb, PostgreSql, MySql, S3, Blob, Delta, DeltaInBlob };

enum class Mode {
    OneFile,
    /// Several slices, and several parts of an upload.
    LargeFile,
    NewFolder,
    SetOfFiles,
    Binary,
    /// A binary copy of so many that they share a flush.
    ManyFiles,
    Append,
    /// An append of several slices.
    ManyRows,
    AppendInWalMode,
    /// A pre-copy script deletes the rows.
    Script,
    ScriptWithLock,
    AutoCreate,
    Upsert,
    Overwrite,
};

struct Scenario {
    DestinationKind kind;
    Mode mode;

    /// Such as `s3/set`.
    QString name() const;
    Effect effect() const;
    bool isBinary() const { return mode == Mode::Binary || mode == Mode::ManyFiles; }
    bool isRemote() const;
    /// Whether the store can be given a limit of its own.
    bool hasQuota() const;
    /// The files of a source, whose rows hold `tag`.
    Contents source(const QByteArray& tag) const;
    /// What the destination holds before each trial.
    Contents before() const;
};

std::vector<Scenario> allScenarios();
QString labelOf(DestinationKind kind);

/// What a reader other than Penstock finds.
struct Sight {
    Contents contents;
    QStringList debris;
};

struct RunPolicy {
    int timeoutSeconds = 600;
    int retries = 0;
};

/// A place of its own to copy into, beside an independent way to fill and read it.
class Destination {
public:
    virtual ~Destination() = default;

    /// 0 if it is on this machine.
    virtual int serverPort() const { return 0; }
    /// Puts back what the scenario starts from.
    virtual void reset() = 0;
    /// It changes nothing, so that it does none of Penstock's recovery.
    virtual Sight look() = 0;
    /// The store refuses to take more than about so many bytes. 0 lifts that.
    virtual void setQuota(qint64 /*bytes*/) {}
    /// Writes a workspace with the pipeline `copy`, which reads the folder `source`, and gives its path. For a file
    /// store the pipeline `visit` only looks. The server is reached through `port`.
    virtual QString define(const QString& source, int port, const RunPolicy& policy) = 0;
};

/// Starts the servers that the tests do not find running. Call it on the main thread, before any other uses them.
void startServersFor(const std::vector<Scenario>& scenarios);
/// A local destination is in `folder`.
std::unique_ptr<Destination> makeDestination(const Scenario& scenario, const QString& folder);

} // namespace penstock::test
