#include "engine/api/catalog.h"
#include "engine/api/reference.h"
#include "engine/reference/setting_tables.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageIsCurrent() {
        const QByteArray page = readFile(qEnvironmentVariable("PENSTOCK_SOURCE_DIR") + "/docs/reference.md");
        QVERIFY2(page == referencePage().toUtf8(), "docs/reference.md is stale. Regenerate it: ./run build && "
                                                   "build/bin/penstock reference > docs/reference.md");
    }

    void namesEverySettingOfEveryConnector() {
        const QString page = referencePage();
        for (const ConnectionKind* kind : connectionKinds()) {
            Fields fields = kind->fields + copySettingsFields();
            for (const DatasetKind& dataset : kind->datasets)
                fields = fields + dataset.fields + dataset.sourceFields + dataset.sinkFields;
            for (const Field* field : fields)
                if (const QString name = QString(field->key).mid(1).replace('/', '.'); field->kind != FieldKind::Mode)
                    QVERIFY2(page.contains("| `" + name + "` |"), qPrintable(kind->type + ' ' + name));
        }
    }

    void statesASharedSettingOnceAndThenTheDifferences() {
        const Field size{.key = "/batch/size",
                         .kind = FieldKind::Integer,
                         .label = "Size",
                         .help = "Rows | bytes.",
                         .fallback = "5",
                         .minimum = 1};
        Field larger = size;
        larger.fallback = "9";
        QCOMPARE(sharedSettingsTables({{"A", {&size}}, {"B", {&size}}, {"C", {&larger}}, {"D", {}}}),
                 "| JSON | Label | Type | Default | Meaning | Use |\n|---|---|---|---|---|---|\n"
                 "| `batch.size` | Size | Whole number from 1 | `5` | Rows \\| bytes. | Optional |\n\n"
                 "| For | Setting | Difference |\n|---|---|---|\n"
                 "| C | `batch.size` | Default: `9` |\n| D | `batch.size` | Absent |\n\n");
    }

    void statesHowStoresDifferFromALocalFolder() {
        const Field size{.key = "/size", .label = "Size"};
        const Field path{.key = "/path", .label = "Path"};
        Field hidden = size;
        hidden.support = Support::Unlisted;
        const Fields local{&hidden, &path};
        QCOMPARE(storeSettingsTable({{"A", {&size, &path}, local},
                                     {"A", {&size, &path}, local},
                                     {"B", {&size}, local},
                                     {"C", local, local}}),
                 "| Store | JSON | Label | Type | Default | Meaning | Use |\n|---|---|---|---|---|---|---|\n"
                 "| A, B | `size` | Size | Text |  |  | Optional |\n| B | `path` |  |  |  |  | Absent |\n\n");
    }

    void namesEachFormatOnceInARow() {
        const QString page = referencePage();
        QVERIFY(page.contains("| All but Delimited text | "));
        for (const QString& line : page.split('\n'))
            QVERIFY2(line.section('|', 1, 1).count("Delimited text") <= 1, qPrintable(line));
    }
};

PENSTOCK_TEST(ReferenceTest)

} // namespace penstock::test

#include "reference_test.moc"
