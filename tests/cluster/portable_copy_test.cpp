#include "engine/cluster/portable_copy.h"
#include "engine/formats/delimited/dialect.h"
#include "engine/state/secrets.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {

class PortableCopyTest : public QObject {
    Q_OBJECT

    const Json activity_ = [] {
        const Json dataset =
            json("{`type`: `FileShare`, `typeProperties`: {`fileName`: `a.txt`, `format`: {`type`: `TextFormat`}}, "
                 "`linkedService`: {`name`: `files`, `properties`: {`type`: `FileServer`, `typeProperties`: {`host`: "
                 "`data`}}}}");
        Json activity = json("{`name`: `Copy`, `type`: `Copy`, `typeProperties`: {`source`: {`type`: "
                             "`FileSystemSource`}, `sink`: {`type`: `FileSystemSink`}}}");
        activity["typeProperties"]["source"]["datasetSettings"] = dataset;
        activity["typeProperties"]["sink"]["datasetSettings"] = dataset;
        return activity;
    }();

    ClusterJob legacyJob() const {
        const Snapshot nothing;
        const Settings activity(activity_, {});
        const CopyDefinition copy = readCopy(Resolver(nothing, Scope()), activity);
        if (!copy.source || !copy.sink)
            throwFirstError(copy.problems());
        return jobOf(copy, activity, true, {});
    }

private Q_SLOTS:
    void aWorkerReadsALegacyDatasetAsTheDriverDoes() {
        const ClusterJob job = legacyJob();
        const CopyDefinition copy = copyOf(job, 1);
        QVERIFY(dialectOf(*copy.source).takesUsualWidth);
        QVERIFY(copy.sink->legacy);
    }

    void theDriversSecretWinsOverAWorkersOwn() {
        qputenv("PENSTOCK_SECRET_SHOP", "the worker's");
        ClusterJob job = legacyJob();
        job.secrets["shop"] = "the driver's";
        copyOf(job, 1);
        QCOMPARE(findSecret("shop", {}), QString("the driver's"));
    }
};

PENSTOCK_TEST(PortableCopyTest)

} // namespace penstock::test

#include "portable_copy_test.moc"
