#include "tests/cluster/cluster_fixture.h"

#include "engine/support/state_folder.h"
#include "model/definitions/definition_file.h"
#include "tests/support/readers.h"

#include <QCoreApplication>
#include <QDir>

namespace penstock::test {
namespace {

QStringList linesIn(const QString& path) {
    return QFile::exists(path) ? QString(readFile(path)).split('\n', Qt::SkipEmptyParts) : QStringList();
}

QString countsOf(const ActivityRun& run) {
    const CopyProgress& copy = run.copy.value();
    QStringList counts{jsonText(Json{{"read", copy.rowsRead},
                                     {"written", copy.rowsWritten},
                                     {"skipped", copy.rowsSkipped},
                                     {"lossy", copy.lossyValues},
                                     {"bytes", copy.filesRead ? copy.bytesRead : 0},
                                     {"files", copy.filesRead.value_or(-1)}})};
    for (const Failure& row : run.skippedRows)
        counts << describe(row);
    QStringList warnings = run.warnings;
    warnings.removeIf([](const QString& warning) { return warning.startsWith("On Spark"); });
    warnings.sort();
    return (counts + warnings).join('\n');
}

} // namespace

ClusterFixture::ClusterFixture(const QString& master, const QString& storeName) : store(makeTestStore(storeName)) {
    spark = {{"master", master},
             {"program", programs_.filePath("held-worker")},
             {"minimumMegabytes", 0},
             {"minimumRows", 0},
             {"taskMegabytes", 0.02}};
    QFile::link(penstockProgram(), programs_.filePath("penstock"));
    QFile::link(sourcePath("tests/cluster/fakes/bin/held-worker"), programs_.filePath("held-worker"));
}

void ClusterFixture::define(Side source, Side sink, Json settings) {
    source_ = std::move(source);
    sink_ = std::move(sink);
    settings_ = std::move(settings);
}

Snapshot ClusterFixture::snapshotWritingTo(const QString& folder) const {
    Side sink = sink_;
    sink.dataset["typeProperties"]["location"]["folderPath"] = folder;
    fixture_.define(source_, store->holding(sink), settings_);
    writeFile(fixture_.workspace() + "/.penstock/environments/cluster.json", jsonText({{"spark", spark}}).toUtf8());
    return loadSnapshot(fixture_.workspace()).value();
}

ActivityRun ClusterFixture::runLocally() {
    return runToTheEnd(snapshotWritingTo("local"), "copy")["Copy"];
}

std::shared_ptr<Run> ClusterFixture::start() {
    Snapshot snapshot = snapshotWritingTo("spark");
    snapshot.environment = "cluster";
    const auto run = Run::start(snapshot, "copy", {});
    if (!run)
        throw std::runtime_error(run.error().back().message.toStdString());
    return *run;
}

ActivityRun ClusterFixture::finish(Run& run) {
    run.waitFor(std::chrono::minutes(10));
    return RunResult{run.record()}["Copy"];
}

QStringList ClusterFixture::runArguments() const {
    return {"run", snapshotWritingTo("spark").root, "copy", "--env", "cluster"};
}

QStringList ClusterFixture::filesIn(const QString& folder) const {
    return filesBelow(store->download() + '/' + folder);
}

QStringList ClusterFixture::checksumsIn(const QString& folder) const {
    const QString path = store->download() + '/' + folder;
    return checksumsBelow(path).replaceInStrings(path, "");
}

QStringList ClusterFixture::parquetRowsIn(const QString& folder, const QString& order) const {
    const QString rows = QString("FROM '%1/%2/**/*.parquet'").arg(store->download(), folder);
    return duckdbRows(QString("SELECT column_name, column_type FROM (DESCRIBE %1); %1 %2;")
                          .arg(rows, order.isEmpty() ? order : "ORDER BY " + order));
}

QString ClusterFixture::differenceOf(const ActivityRun& local, const ActivityRun& distributed,
                                     const QString& order) const {
    if (local.error || distributed.error)
        return "Locally: " + errorOf(local) + " On Spark: " + errorOf(distributed);
    if (!ranOnSpark(distributed))
        return distributed.warnings.join(' ');
    if (countsOf(local) != countsOf(distributed))
        return countsOf(local).left(700) + "\n…and on Spark:\n" + countsOf(distributed).left(700);
    const QStringList expected = parquetRowsIn("local", order) << "the end";
    const QStringList found = parquetRowsIn("spark", order) << "the end";
    const auto [one, other] = std::ranges::mismatch(expected, found);
    return one == expected.end() ? QString() : *other + " is in the place of " + *one;
}

QStringList ClusterFixture::debris() const {
    QStringList left = rcloneRows({"backend", "list-multipart-uploads", "s3:" + store->root}).filter("UploadId");
    for (const char* folder : {"uploads", "journals", "spark"})
        left << QDir(stateFolder(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    return left;
}

void ClusterFixture::holdAttemptsAfter(int count) const {
    writeFile(programs_.filePath("hold"), QByteArray::number(count));
}

std::vector<qint64> ClusterFixture::heldProcesses() const {
    const QStringList lines = linesIn(programs_.filePath("held"));
    std::vector<qint64> processes;
    std::ranges::transform(lines, std::back_inserter(processes), [](const QString& id) { return id.toLongLong(); });
    return processes;
}

void ClusterFixture::releaseAttempts() const {
    QFile::remove(programs_.filePath("hold"));
}

QStringList ClusterFixture::attempts() const {
    return linesIn(programs_.filePath("attempts"));
}

FakeSpark::FakeSpark() {
    port_.listen(QHostAddress::LocalHost);
    qputenv("SPARK_HOME", sourcePath("tests/cluster/fakes").toUtf8());
    qunsetenv("FAKE_SPARK");
}

QByteArray notesCsv(int firstId, int rows, const std::map<int, QByteArray>& amounts) {
    // The second looks like a row of its own to a reader that starts in the middle of it.
    const QByteArrayList notes{"plain", "\"one\n7,1.00,two\n8,2.00,\"\"three\"\"\"", "", "\"a, b\"", "größer"};
    QByteArray text = "id,amount,note\n";
    for (int id = firstId; id < firstId + rows; ++id)
        text += QByteArray::number(id) + ',' +
                (amounts.contains(id) ? amounts.at(id) : QByteArray::number(id % 977) + ".25") + ',' +
                notes[id % notes.size()] + '\n';
    return text;
}

Json notesMapping() {
    return typedMapping({"id Int64", "amount Decimal(12,2)", "note String"});
}

std::unique_ptr<TestDatabase> makeEventsDatabase() {
    std::unique_ptr<TestDatabase> database = makePostgresDatabase();
    database->run("CREATE TABLE events (id bigint PRIMARY KEY, at timestamp, amount numeric(38,10), note text) "
                  "PARTITION BY RANGE (id);"
                  "CREATE TABLE early PARTITION OF events FOR VALUES FROM (MINVALUE) TO (1000);"
                  "CREATE TABLE middle PARTITION OF events FOR VALUES FROM (1000) TO (2000);"
                  "CREATE TABLE late PARTITION OF events FOR VALUES FROM (2000) TO (MAXVALUE);"
                  "INSERT INTO events SELECT n, timestamp '2020-01-01' + n * interval '1.5 s', n / 7.0, "
                  "nullif('note ' || n % 9, 'note 0') FROM generate_series(1, 3000) n; ANALYZE events;");
    return database;
}

QString errorOf(const ActivityRun& run) {
    return run.error ? describe(*run.error) : QString();
}

bool ranOnSpark(const ActivityRun& run) {
    return textAt(run.output, "/effectiveIntegrationRuntime") == "Penstock (Spark)";
}

QString penstockProgram() {
    return QCoreApplication::applicationDirPath() + "/penstock";
}

} // namespace penstock::test
