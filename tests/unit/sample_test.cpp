#include "engine/api/run.h"
#include "engine/api/sample.h"
#include "engine/api/validate.h"
#include "engine/sample/orders.h"
#include "engine/support/state_folder.h"
#include "model/definitions/definition_file.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace penstock {

class SampleTest : public QObject {
    Q_OBJECT

    static QString ordersFile() { return stateFolder("sample") + "/data/landing/orders.csv"; }

    std::optional<QTemporaryDir> state_;

private Q_SLOTS:
    void init() { qputenv("PENSTOCK_STATE_DIR", state_.emplace().path().toUtf8()); }

    void theFirstUseGeneratesThreeMillionOrders() {
        QCOMPARE(prepareSample({}).value(), stateFolder("sample"));
        QFile orders(ordersFile());
        QVERIFY(orders.open(QIODevice::ReadOnly) && orders.seek(orders.size() - 512));
        QVERIFY(orders.readAll().trimmed().split('\n').last().startsWith("3000000,"));
    }

    void aCancelledStartLeavesNoPartOfTheFile() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(prepareSample(stop.get_token()).error().code, "Cancelled");
        QCOMPARE(test::filesBelow(stateFolder("sample") + "/data"), QStringList());
    }

    void keepsWhatTheUserChanged() {
        const QString dataset = stateFolder("sample") + "/dataset/orders_csv.json";
        test::writeFile(dataset, "mine");
        test::writeFile(ordersFile(), "mine too");
        QVERIFY(prepareSample({}));
        QCOMPARE(test::readFile(dataset), "mine");
        QCOMPARE(test::readFile(ordersFile()), "mine too");
    }

    void itsPipelineKeepsEveryValueEachTime() {
        writeOrdersCsv(ordersFile(), 10'000, {});
        const Snapshot snapshot = loadSnapshot(prepareSample({}).value()).value();
        for (const Definition& definition : snapshot.definitions)
            for (const Problem& problem : validate(snapshot, definition))
                QFAIL(qPrintable(problem.message));
        for (int time = 0; time < 2; ++time) {
            const auto run = Run::start(snapshot, kSamplePipeline).value();
            QVERIFY(run->waitFor(std::chrono::minutes(2)));
            for (const ActivityRun& activity : run->record().activities) {
                QVERIFY2(activity.status == RunStatus::Succeeded, qPrintable(jsonText(activity.output)));
                QCOMPARE(activity.warnings, QStringList());
            }
        }
        const QStringList written =
            test::duckdbRows(QString("FROM '%1/data/lake/orders.parquet' ORDER BY 1").arg(snapshot.root));
        QCOMPARE(written.size(), 10'000);
        QCOMPARE(written, test::duckdbRows(QString("FROM read_csv('%1', types = {'amount': 'DECIMAL(12,2)'}) "
                                                   "ORDER BY 1")
                                               .arg(ordersFile())));
    }
};

PENSTOCK_TEST(SampleTest)

} // namespace penstock

#include "sample_test.moc"
