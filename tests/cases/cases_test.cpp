#include "engine/api/run.h"
#include "engine/api/validate.h"
#include "model/definitions/definition_file.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/databases/cutting_proxy.h"
#include "tests/support/databases/test_database.h"
#include "tests/support/files.h"
#include "tests/support/lay_over.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <ctime>

namespace penstock {
namespace {

using namespace test;
using namespace std::chrono_literals;

const QString kCases = "tests/cases/";

Json expectationsOf(const QString& folder) {
    return Json::parse(readFile(folder + "/expected.json").toStdString());
}

QStringList textsAt(const Json& root, const QString& pointer) {
    const Json& texts = jsonAt(root, pointer);
    return texts.is_null() ? QStringList() : texts.get<QStringList>();
}

/// Those that are enrolled among the ones that a case names. `*` names them all.
QStringList databasesOf(const Json& expected) {
    const QStringList named = textsAt(expected, "/databases");
    QStringList databases = enrolledDatabases();
    databases.removeIf([&](const QString& name) { return !named.contains(name) && !named.contains("*"); });
    return databases;
}

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void run_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("database");
        for (const QString& file : filesBelow(sourcePath(kCases)).filter("/expected.json")) {
            const QString name = file.section('/', 0, -2);
            const QString folder = sourcePath(kCases + name);
            const QStringList zones = textsAt(expectationsOf(folder), "/timeZones");
            const QStringList databases = databasesOf(expectationsOf(folder));
            if (zones.isEmpty() && !expectationsOf(folder).contains("databases"))
                QTest::newRow(qPrintable(name)) << folder << "UTC" << "";
            for (const QString& database : databases)
                QTest::newRow(qPrintable(name + " on " + database)) << folder << "UTC" << database;
            for (const QString& zone : zones)
                QTest::newRow(qPrintable(name + " in " + zone)) << folder << zone << "";
        }
    }

    void run() { QVERIFY_THROWS_NO_EXCEPTION(runCase()); }

private:
    void runCase() {
        QFETCH(const QString, folder);
        QFETCH(const QString, zone);
        qputenv("TZ", zone.toUtf8());
        tzset();
        const QTemporaryDir workspace;
        data_ = workspace.filePath("data");
        expected_ = expectationsOf(folder);
        layOver(sourcePath(kCases + "common"), workspace.path());
        layOver(folder, workspace.path());
        QDir().mkpath(data_);
        prepareStore(folder, workspace.path());

        const Snapshot snapshot = loadSnapshot(workspace.path()).value();
        checkPreview(snapshot);
        const RunRecord record = runToItsEnd(snapshot, folder + "/repair");
        checkOutcome(record);
        checkWarnings(snapshot, record);
        checkQueries();
        checkFiles();
        QVERIFY(!proxy_ || proxy_->hasCut());
    }

    /// `setup.sql` fills it, unless its product has a script of its own.
    void prepareStore(const QString& folder, const QString& workspace) {
        static const QStringList kProducts{"sqlite", "duckdb", "postgresql", "mysql", "sqlserver"};
        QFETCH(const QString, database);
        proxy_.reset();
        database_ = database.isEmpty() ? nullptr : makeTestDatabase(database);
        if (expected_.contains("dropsConnectionAt"))
            proxy_.emplace(database_->port(),
                           CuttingProxy::Cut{.text = textAt(expected_, "/dropsConnectionAt").toUtf8()});
        if (database_)
            writeFile(workspace + "/linkedService/store.json",
                      jsonText({{"name", "store"}, {"properties", database_->connection(proxy_ ? proxy_->port() : 0)}})
                          .toUtf8());
        const QString& product = kProducts[database_ ? std::to_underlying(database_->product()) : 0];
        const QStringList scripts{folder + "/setup." + product + ".sql", folder + "/setup.sql"};
        if (const auto script = std::ranges::find_if(scripts, [](const QString& path) { return QFile::exists(path); });
            script != scripts.end())
            storeRows(readFile(*script));
    }

    QStringList storeRows(const QString& sql) const {
        return database_ ? database_->rows(sql) : sqliteRows(data_ + "/store.db", sql);
    }

    RunRecord runToItsEnd(const Snapshot& snapshot, const QString& repair) const {
        const auto run = Run::start(snapshot, "case");
        if (!run)
            throw std::runtime_error(run.error().front().message.toStdString());
        for (bool needsRepair = QFile::exists(repair); !(*run)->waitFor(5ms);) {
            if (const RunRecord record = (*run)->record();
                needsRepair && !record.activities.empty() && record.activities.front().error) {
                layOver(repair, data_);
                needsRepair = false;
            }
        }
        return (*run)->record();
    }

    void checkPreview(const Snapshot& snapshot) const {
        if (!expected_.contains("preview"))
            return;
        const auto preview =
            previewWritten(snapshot, {DocumentKind::Pipeline, "case", "/properties/activities/0"}, 100, {});
        QVERIFY2(preview, qPrintable(describe(preview.error_or(Failure()))));
        QCOMPARE(rowsOf(*preview), textsAt(expected_, "/preview"));
    }

    void checkOutcome(const RunRecord& record) const {
        QString error;
        for (const ActivityRun& activity : record.activities)
            error += activity.error.transform(describe).value_or(QString());
        const RunStatus status = expected_.contains("error") ? RunStatus::Failed : RunStatus::Succeeded;
        QVERIFY2(record.status == status, qPrintable(statusName(record.status) + ' ' + error));
        for (const QString& text : textsAt(expected_, "/error"))
            QVERIFY2(error.contains(text), qPrintable(text + " is not in: " + error));
        for (const auto& [member, value] : jsonAt(expected_, "/output").items())
            QCOMPARE(member + '=' +
                         jsonAt(record.activities.back().output, QString::fromStdString('/' + member)).dump(),
                     member + '=' + value.dump());
    }

    void checkWarnings(const Snapshot& snapshot, const RunRecord& record) const {
        QStringList warnings;
        for (const Problem& problem : validate(snapshot, *snapshot.find(DocumentKind::Pipeline, "case")))
            warnings << problem.message;
        for (const ActivityRun& activity : record.activities)
            warnings += activity.warnings;
        warnings.removeDuplicates();
        // Cases retry after a second.
        warnings.removeIf([](const QString& warning) { return warning.contains("interval", Qt::CaseInsensitive); });
        const QStringList texts = textsAt(expected_, "/warnings");
        const QByteArray all = "The warnings: " + warnings.join('\n').toUtf8();
        QVERIFY2(warnings.size() == texts.size(), all);
        for (const QString& text : texts)
            QVERIFY2(warnings.filter(text).size() == 1, all);
    }

    void checkQueries() const {
        for (const auto& [query, rows] : jsonAt(expected_, "/store").items())
            QCOMPARE(storeRows(QString::fromStdString(query)), rows.get<QStringList>());
        for (const auto& [query, rows] : jsonAt(expected_, "/duckdb").items())
            QCOMPARE(duckdbRows(QString::fromStdString(query).replace("DATA", data_)), rows.get<QStringList>());
    }

    void checkFiles() const {
        if (!expected_.contains("files"))
            return;
        QStringList names;
        for (const auto& [name, content] : expected_["files"].items())
            names << QString::fromStdString(name);
        names.sort();
        QCOMPARE(filesBelow(data_ + "/out"), names);
        for (const QString& name : names)
            if (const Json& content = expected_["files"][name.toStdString()]; !content.is_null())
                QCOMPARE(readFile(data_ + "/out/" + name), content.get<QString>().toUtf8());
    }

    QString data_;
    Json expected_;
    /// Null for a case whose store is the SQLite file in its data folder.
    std::unique_ptr<TestDatabase> database_;
    std::optional<CuttingProxy> proxy_;
};

PENSTOCK_TEST(CasesTest)

} // namespace
} // namespace penstock

#include "cases_test.moc"
