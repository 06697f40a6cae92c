#include "model/definitions/fabric_item.h"
#include "model/pipeline/activities.h"
#include "tests/support/test_registry.h"
#include "tests/unit/workspace/folder_fixture.h"

#include <QDir>
#include <QTest>

namespace penstock {

class LayoutsTest : public QObject {
    Q_OBJECT

    using enum DocumentKind;
    static inline const QString kId = "70a8992d-af56-801f-4046-ad0813bac453";

    static void putItems(const test::FolderFixture& folder) {
        folder.put("etl/Old name.DataPipeline/pipeline-content.json", "{`properties`: {`activities`: []}}");
        folder.put("etl/Old name.DataPipeline/.platform",
                   "{`metadata`: {`displayName`: `Child`}, `config`: {`logicalId`: `" + kId + "`}}");
        folder.put("etl/Old name.DataPipeline/.schedules", "{`schedules`: []}");
        folder.put("Parent.DataPipeline/pipeline-content.json",
                   "{`properties`: {`activities`: [{`typeProperties`: {`pipelineId`: `" + kId +
                       "`}},"
                       "{`typeProperties`: {`pipeline`: {`referenceName`: `Child`, `type`: `PipelineReference`}}}]}}");
    }

private Q_SLOTS:
    void foldersGoByAnyCaseOrNumberAndFilesByContent() {
        test::FolderFixture folder;
        folder.put("Pipelines/deep/file.json", "{`name`: `p`, `properties`: {}}");
        folder.put("Pipelines/t.json", "{`properties`: {`type`: `ScheduleTrigger`}}");
        folder.put("linkedservices/c.json", "{}");
        for (const char* file : {"DATASET/d.json", "dataflow/f.json", "integrationRuntime/r.json", "credential/k.json",
                                 "factory/g.json", "data/x.json"})
            folder.put(file, "{`properties`: {}}");
        const auto before = folder.contents();
        Workspace& workspace = folder.open();
        QStringList names;
        for (const DocumentKind kind :
             {Pipeline, Trigger, Connection, Dataset, DataFlow, IntegrationRuntime, Credential, Factory})
            names << folder.names(kind).join('+');
        QCOMPARE(names.join(' '), "p t c d f r k g");
        QCOMPARE(folder.contents(), before);
        QCOMPARE(workspace.create(Connection, "new", Json::object()).state().file, "linkedservices/new.json");
    }

    void editsKeepCommentsCommasAndRepeats_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* action, const char* after) {
            QTest::newRow(name) << before << action << after;
        };
        row("set among comments", "/* ` */{`a` /* } */: /* , */ 1// ]\n}", "set",
            "/* ` */{`a` /* } */: /* , */ 2// ]\n}");
        row("slashes in text", "{`u`: `http://x/*`, `a`: 1}", "set", "{`u`: `http://x/*`, `a`: 2}");
        row("trailing commas", "{`l`: [1,], `a`: 1,}", "set", "{`l`: [1,], `a`: 2,}");
        row("add before a trailing comma", "{`b`: 1,}", "set", "{`b`: 1, `a`: 2,}");
        row("add to a comment", "{/* none */}", "set", "{/* none */`a`: 2}");
        row("the last repeat counts", "{`a`: 0, `a`: 1}", "set", "{`a`: 0, `a`: 2}");
        row("remove after a comment", "{`b`: 1, // of b, only\n`a`: 1}", "remove", "{`b`: 1 // of b, only\n}");
        row("remove before a comment", "{`a`: 1, /* b */ `b`: 1}", "remove", "{ /* b */ `b`: 1}");
        row("remove with its trailing comma", "{`a`: 1,}", "remove", "{}");
        row("remove every repeat", "{`a`: 0, `b`: 1, `a`: 1}", "remove", "{`b`: 1}");
        row("rename every repeat", "{`a`: 0, `a`: 1}", "rename", "{`z`: 0, `z`: 1}");
        row("PascalCase", "{`Name`: `d`, `A`: 1}", "set", "{`Name`: `d`, `A`: 2}");
        row("keys that differ in case", "{`A`: 1}", "set", "{`A`: 1, `a`: 2}");
    }

    void editsKeepCommentsCommasAndRepeats() {
        QFETCH(QString, before);
        QFETCH(QString, action);
        test::FolderFixture folder;
        folder.put("dataset/d.json", before);
        folder.open();
        Document& dataset = folder.document("d", Dataset);
        dataset.apply("Edit", {action == "set"      ? Edit::set("/a", 2)
                               : action == "remove" ? Edit::remove("/a")
                                                    : Edit::rename("/a", "z")});
        QVERIFY(!dataset.definition().syntaxError);
        folder.workspace().save();
        QTEST(folder.read("dataset/d.json"), "after");
    }

    void anErrorAmongCommentsIsLocated() {
        for (const auto& [text, column] : {std::pair("// é\n{ /* open", 3), {"/* a\n */ [,]", 6}, {"{\n/ }", 1}}) {
            const SyntaxError error = parseDefinition(Dataset, "d.json", text).syntaxError.value();
            QCOMPARE(std::pair(error.line, error.column), std::pair(2, column));
        }
    }

    void fabricItemsAreFoundByNameAndId() {
        test::FolderFixture folder;
        putItems(folder);
        folder.put("a/b/c/pipeline-content.json", "{`name`: `Inner`}");
        const Snapshot snapshot = folder.open().snapshot();
        QCOMPARE(folder.names(Pipeline), QStringList({"Child", "Inner", "Parent"}));
        QCOMPARE(snapshot.find(Pipeline, "Parent")->dialect, Dialect::Fabric);
        QCOMPARE(snapshot.find(Pipeline, kId.toUpper())->name, "Child");
        QCOMPARE(snapshot.find(Pipeline, "13bac453-ad08-4046-801f-af5670a8992d")->name, "Child");
        QVERIFY(folder.workspace().users(folder.document("Child")) == std::vector{&folder.document("Parent")});
    }

    void fabricItemsAreCreatedRenamedDuplicatedAndDeleted() {
        test::FolderFixture folder;
        putItems(folder);
        const auto before = folder.contents();
        Workspace& workspace = folder.open();
        workspace.rename(folder.document("Child"), "Load");
        workspace.save();
        auto renamed = before;
        for (QString& text : renamed)
            text.replace("Child", "Load");
        QCOMPARE(folder.contents(), renamed);

        const Document& copy = workspace.duplicate(folder.document("Load"));
        QVERIFY(!copy.definition().id.isEmpty() && copy.definition().id != kId);
        workspace.create(Pipeline, "New", {{"activities", Json::array()}});
        workspace.remove(folder.document("Load"));
        QCOMPARE(workspace.save(), QStringList());
        QCOMPARE(QDir(folder.path("etl")).entryList({"*.DataPipeline"}), QStringList{"Load_copy.DataPipeline"});
        QCOMPARE(loadSnapshot(folder.path())->find(Pipeline, "New")->id, folder.document("New").definition().id);

        workspace.undoStack().setIndex(0);
        QCOMPARE(workspace.save(), QStringList());
        QCOMPARE(folder.contents(), before);
    }

    void variableLibrariesGiveTheirDefaults() {
        test::FolderFixture folder;
        folder.put("Config.VariableLibrary/variables.json", "{`variables`: [{`name`: `size`, `value`: 3}]}");
        folder.put("p.DataPipeline/pipeline-content.json",
                   "{`properties`: {`libraryVariables`: {`s`: {`libraryName`: `Config`, `variableName`: `size`},"
                   "`t`: {`libraryName`: `Absent`, `variableName`: `size`}}}}");
        const Snapshot snapshot = folder.open().snapshot();
        QCOMPARE(jsonText(libraryVariablesOf(snapshot, snapshot.definitions.at(0))), jsonText({{"s", 3}}));
    }

    void version1OpensInAnyLayout() {
        test::FolderFixture folder;
        folder.put("one.json", "{`Name`: `p`, `Properties`: {`Activities`: [{`Name`: `Go`, `Type`: `Copy`, `Outputs`: "
                               "[{`Name`: `t`}]}]}}");
        folder.put("Tables/two.json", "{`name`: `t`, `properties`: {`linkedServiceName`: `s`, `availability`: {}}}");
        folder.put("Other/three.json", "{`name`: `s`, `properties`: {`type`: `AzureStorage`}}");
        folder.put("Other/places.json", "{`type`: `Feature`, `properties`: {`type`: `town`}}");
        Workspace& workspace = folder.open();
        QCOMPARE(workspace.snapshot().definitions.size(), 3U);
        for (const Definition& definition : workspace.snapshot().definitions)
            QCOMPARE(definition.dialect, Dialect::Version1);
        QCOMPARE(activitiesOf(folder.document("p").definition()).at(0).name, "Go");
        workspace.rename(folder.document("t", Dataset), "u");
        workspace.rename(folder.document("s", Connection), "r");
        workspace.save();
        QVERIFY(folder.read("one.json").contains("`Outputs`: [{`Name`: `u`}]"));
        QVERIFY(folder.read("Tables/u.json").contains("`linkedServiceName`: `r`"));
    }
};

PENSTOCK_TEST(LayoutsTest)

} // namespace penstock

#include "layouts_test.moc"
