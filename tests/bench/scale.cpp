#include "tests/bench/budgets.h"

#include <QFile>

namespace penstock::bench {
namespace {

constexpr int kScale = 10;

/// The header once, and the rows again and again. The checksum of that follows from the original's.
void writeRepeated(const QString& from, const QString& to) {
    constexpr qint64 kPieceBytes = 1 << 20;
    QFile input(from);
    QFile output(to);
    bool isWritten = input.open(QIODevice::ReadOnly) && output.open(QIODevice::WriteOnly);
    const qint64 headerBytes = output.write(input.readLine());
    for (int copy = 0; isWritten && copy < kScale; ++copy)
        for (input.seek(headerBytes); isWritten && !input.atEnd();)
            isWritten = output.write(input.read(kPieceBytes)) > 0;
    if (!isWritten)
        throw std::runtime_error("This cannot be written: " + to.toStdString());
}

Trials trialsOf(const Workload& workload, const Setup& setup, int rounds) {
    TrialRunner runner(workload, setup);
    Trials trials;
    while (std::ssize(trials.rounds) < rounds)
        trials.rounds.push_back(runner.runPenstock());
    return trials;
}

struct RoundTrip {
    Trials toParquet;
    Trials toCsv;
};

/// Each file is removed as soon as it has served, which leaves the disk cache to the next.
RoundTrip roundTrip(const Setup& setup, const QString& csv, const QString& expected, int rounds) {
    RoundTrip trip;
    trip.toParquet = trialsOf({.source = test::csvSide(csv),
                               .sink = test::parquetSide("scaled.parquet"),
                               .output = "scaled.parquet",
                               .checksum = [] { return checksumOfRows("'scaled.parquet'"); },
                               .expected = expected},
                              setup, rounds);
    QFile::remove("scaled.csv");
    trip.toCsv = trialsOf({.source = test::parquetSide("scaled.parquet"),
                           .sink = plainCsvSide("scaled.csv"),
                           .output = "scaled.csv",
                           .checksum = [] { return checksumOfRows(kOrders.csv("scaled.csv")); },
                           .expected = expected},
                          setup, rounds);
    QFile::remove("scaled.parquet");
    QFile::remove("scaled.csv");
    return trip;
}

void addGrowth(Report& report, const QString& copy, const Trials& small, const Trials& large) {
    report.add(Budget{copy + ": time at ten times the rows", large.seconds() / small.seconds(), 11, "×",
                      QString("%1 s to %2 s").arg(small.seconds(), 0, 'f', 2).arg(large.seconds(), 0, 'f', 2)});
    report.add(Budget{copy + ": memory at ten times the rows", large.peakMegabytes() / small.peakMegabytes(), 1.2, "×",
                      QString("%1 MB to %2 MB").arg(qRound(small.peakMegabytes())).arg(qRound(large.peakMegabytes()))});
    report.add(Budget{copy + ": peak at ten times the rows", large.peakMegabytes(), 300, " MB"});
}

} // namespace

void measureScale(Setup& setup, Report& report) {
    const RoundTrip small = roundTrip(setup, setup.ordersCsv(), setup.ordersChecksum(), setup.options.rounds);
    writeRepeated(setup.ordersCsv(), "scaled.csv");
    const RoundTrip large = roundTrip(
        setup, "scaled.csv", checksumOfRows(kOrders.csv(setup.ordersCsv()), ":memory:", kScale), setup.options.rounds);
    addGrowth(report, "CSV → Parquet", small.toParquet, large.toParquet);
    addGrowth(report, "Parquet → CSV", small.toCsv, large.toCsv);
}

} // namespace penstock::bench
