#include "engine/activities/copy_activity.h"

#include "engine/cluster/cluster_copy.h"
#include "engine/copy/binary/binary_copy.h"
#include "engine/copy/pump/pump.h"
#include "engine/copy/warehouse/warehouse_sink.h"
#include "engine/rehearsal/rehearsed_service.h"
#include "engine/rehearsal/rehearsed_table.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

void describeSides(const CopyDefinition& copy, CopyProgress& progress) {
    const ConnectionKind& source = copy.source->connection.connector->kind();
    const ConnectionKind& sink = copy.sink->connection.connector->kind();
    progress.tabular = copy.source->kind->tabular;
    progress.sourceType = source.type;
    progress.sinkType = sink.type;
    progress.parallelCopies = 1;
    progress.integrationUnits = copy.integrationUnits;
    if (copy.cannotVerify)
        progress.verification = Verification::Unsupported;
    if (source.isFileStore)
        progress.filesRead = 0;
    if (sink.isFileStore)
        progress.filesWritten = 0;
}

void requireCountsToAddUp(const CopyProgress& progress) {
    if (progress.rowsRead != progress.rowsWritten + progress.rowsSkipped)
        throw EngineError({.code = kInconsistentData,
                           .cause = Tr::tr("%1 rows were read, but %2 were copied and %3 skipped.")
                                        .arg(progress.rowsRead)
                                        .arg(progress.rowsWritten)
                                        .arg(progress.rowsSkipped)});
}

/// A rehearsal's files are guarded by their store.
std::unique_ptr<Sink> sinkOf(const CopyDefinition& copy, CopyContext& context) {
    const ConnectionKind& kind = copy.sink->connection.connector->kind();
    if (!context.forecaster() || kind.isFileStore)
        return openDestination(copy, context);
    return kind.isService ? makeRehearsedService(*copy.sink, context) : makeRehearsedTable(copy, context);
}

void copyRows(const CopyDefinition& copy, SessionLog& log, CopyContext& context, QString& destination) {
    // The source outlives the sink, since it may hold the turn on a database that both use.
    std::unique_ptr<Source> source;
    const std::unique_ptr<Sink> sink = sinkOf(copy, context);
    destination = sink->item();
    {
        const StageTimer timer(context, Stage::List);
        source = copy.source->connection.connector->openSource(*copy.source, &*copy.sink, context);
    }
    const std::unique_ptr<KeptRows> kept = KeptRows::open(copy, *source, context);
    try {
        context.log(Tr::tr("The source is open."));
        sink->begin(source->plan());
        context.log(Tr::tr("%1 is ready for rows.").arg(destination));
        // A rehearsal reads on, to count all the rows that would fail.
        const bool failsAtFirstSkipped = context.forecaster() && !copy.skipsIncompatibleRows;
        CopyDefinition pumped = copy;
        pumped.skipsIncompatibleRows |= failsAtFirstSkipped;
        warnOfRows(pumpRows(pumped, *source, *sink, log, kept.get(), context), copy.hidesValues, context);
        if (copy.verifies)
            requireCountsToAddUp(context.progress());
        if (failsAtFirstSkipped && context.progress().rowsSkipped > 0)
            throw EngineError(context.firstSkippedRows().front());
        log.flush();
        context.throwIfStopped();
        context.log(Tr::tr("All rows are read."));
        const StageTimer timer(context, Stage::Write);
        sink->commit();
        if (!context.forecaster())
            context.log(Tr::tr("Committed."));
    } catch (const std::exception&) {
        Failure failure = currentFailure();
        if (failure.aftermath.isEmpty())
            failure.aftermath = sink->lastingChanges();
        throw EngineError(failure);
    }
    if (kept)
        kept->remove();
    try {
        source->published();
    } catch (const std::exception&) {
        context.warn(Tr::tr("The rows were copied, but the source did not finish. %1").arg(describe(currentFailure())));
    }
}

void copyLocally(const CopyDefinition& copy, CopyContext& context, QString& destination) {
    SessionLog log(copy, context);
    if (copy.source->kind->tabular)
        copyRows(copy, log, context, destination);
    else
        copyBinary(copy, log, context);
}

} // namespace

void runCopy(const CopyDefinition& copy, CopyContext& context, ClusterCopy* cluster) {
    context.update([&](CopyProgress& progress) { describeSides(copy, progress); });
    QString destination;
    try {
        if (!cluster || !cluster->run(copy, context, destination))
            copyLocally(copy, context, destination);
        context.update([&](CopyProgress& progress) {
            progress.fraction = 1;
            if (copy.verifies && progress.verification == Verification::NotVerified)
                progress.verification = Verification::Verified;
        });
    } catch (const std::exception&) {
        Failure failure = currentFailure();
        if (copy.verifies && (failure.code == kInconsistentData || failure.code == kSourceChanged))
            context.update([](CopyProgress& progress) {
                progress.verification = Verification::Verified;
                progress.inconsistency = Inconsistency::Found;
            });
        if (failure.aftermath.isEmpty()) {
            failure.aftermath = destination.isEmpty() ? Tr::tr("Nothing was written.")
                                                      : Tr::tr("Nothing was written to %1.").arg(destination);
            context.update([](CopyProgress& progress) {
                progress.rowsWritten = 0;
                progress.bytesWritten = 0;
                progress.filesWritten = progress.filesWritten.transform([](std::int64_t) { return std::int64_t{0}; });
            });
        }
        throw EngineError(failure);
    }
}

} // namespace penstock
