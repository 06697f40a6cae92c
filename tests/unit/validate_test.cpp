#include "engine/api/validate.h"
#include "model/definitions/definition_file.h"
#include "tests/support/definitions.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <set>

namespace penstock {

class ValidateTest : public QObject {
    Q_OBJECT

    static Problems problemsOf(const test::CopyFixture& fixture) {
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        return validate(snapshot, *snapshot.find(DocumentKind::Pipeline, "copy"));
    }

    /// `error /policy/retry`, with an activity's pointer cut short.
    static QString summaryOf(const Problems& problems) {
        QStringList lines;
        for (const Problem& problem : problems)
            lines << (problem.severity == Severity::Error ? "error " : "warning ") +
                         QString(problem.location.pointer).remove("/properties/activities/0");
        return lines.join(", ");
    }

private Q_SLOTS:
    void locatesTheProblemsOfAnActivity_data() {
        QTest::addColumn<QByteArray>("patch");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* patch, const char* summary) {
            QTest::newRow(patch) << QByteArray(patch) << summary;
        };
        row("{}", "");
        row(R"({"policy": {"timeout": "7.00:00:00", "retry": "2", "secureInput": false}, "userProperties": []})", "");
        row(R"({"policy": {"timeout": "soon"}})", "error /policy/timeout");
        row(R"({"policy": {"timeout": "00:00:00"}})", "error /policy/timeout");
        row(R"({"policy": {"timeout": "00:00:05"}})", "warning /policy/timeout");
        row(R"({"policy": {"retry": -1}})", "error /policy/retry");
        row(R"({"policy": {"retry": "@pipeline().parameters.n"}})", "error /policy/retry");
        row(R"({"policy": {"retryIntervalInSeconds": 1}})", "warning /policy/retryIntervalInSeconds");
        row(R"({"policy": {"retries": 1}})", "warning /policy/retries");
        row(R"({"policy": 3})", "error /policy");
        row(R"({"type": "DatabricksNotebook"})", "error /type");
        row(R"({"type": "DatabricksNotebook", "state": "Inactive", "policy": {"retry": -1}})", "");
        row(R"({"state": "Inactive", "onInactiveMarkAs": "Maybe"})", "error /onInactiveMarkAs");
        row(R"({"state": "Asleep"})", "error /state");
        row(R"({"name": ""})", "error /name");
        row(R"({"name": "a/b"})", "warning /name");
        row(R"({"inputs": [{"referenceName": "gone"}]})", "error /inputs/0");
        row(R"({"dependsOn": [{"activity": "gone", "dependencyConditions": ["Failed"]}]})", "error /dependsOn");
        row(R"({"dependsOn": [{"activity": "Copy", "dependencyConditions": ["Failed"]}]})", "error /dependsOn");
        row(R"({"typeProperties": {"preserve": ["Owner"]}})", "warning /typeProperties/preserve");
        row(R"({"typeProperties": {"dataIntegrationUnits": -8}})", "error /typeProperties/dataIntegrationUnits");
    }

    void locatesTheProblemsOfAnActivity() {
        QFETCH(QByteArray, patch);
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, {});
        test::patchCopy(fixture, patch.constData());
        QTEST(summaryOf(problemsOf(fixture)), "summary");
    }

    void aMisspeltConditionIsNotIgnored() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, {});
        test::patchDefinition(fixture, "pipeline/copy.json", "/properties/activities/1", R"({"name": "b", "state":
            "Inactive", "dependsOn": [{"activity": "Copy", "dependencyConditions": ["Succeeded", "Faild"]}]})");
        QCOMPARE(summaryOf(problemsOf(fixture)), "error /properties/activities/1/dependsOn");
    }

    void aPipelineHasTheProblemsOfWhatItUses() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, {});
        test::patchDefinition(fixture, "linkedService/sink.json", "/properties", R"({"type": "Mainframe"})");
        test::writeFile(fixture.workspace() + "/dataset/source.json", "{\n  oops");
        test::writeFile(fixture.workspace() + "/dataset/unused.json", "oops");
        const Problems problems = problemsOf(fixture);
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].message.startsWith("dataset/source.json, line 2, column 3: "));
        QCOMPARE(problems[1].location, Location(DocumentKind::Connection, "sink", "/properties/type"));
        QCOMPARE(problems[1].activity, "Copy");
    }

    void anAmbiguousReferenceIsAnError() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, {});
        test::writeFile(fixture.workspace() + "/dataset/twin.json", R"({"name": "SINK"})");
        QVERIFY(problemsOf(fixture).at(0).message.contains("dataset/sink.json, dataset/twin.json"));
    }

    void survivesAnyValueAnywhere() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, {}, test::typedMapping({"id Decimal(9,2)"}));
        test::patchCopy(fixture, R"({"policy": {"timeout": "01:00:00", "retry": 1, "retryIntervalInSeconds": 30}})");
        const QStringList files = test::filesBelow(fixture.workspace());
        const Snapshot sound = loadSnapshot(fixture.workspace()).value();
        const Json oddities = Json::parse(R"([null, -1, 1e30, "", "@x", [], [[null]], {"value": {}}])");
        for (std::size_t index = 0; index < sound.definitions.size(); ++index) {
            std::set<Json::json_pointer> places;
            const Json leaves = sound.definitions[index].json->flatten();
            for (const auto& [leaf, value] : leaves.items())
                for (Json::json_pointer place(leaf); !place.empty(); place.pop_back())
                    places.insert(place);
            for (const Json::json_pointer& place : places) {
                for (const Json& oddity : oddities) {
                    Json json = *sound.definitions[index].json;
                    json[place] = oddity;
                    Snapshot odd = sound;
                    odd.definitions[index].json = std::make_shared<Json>(json);
                    for (const Problem& problem : validate(odd, *odd.find(DocumentKind::Pipeline, "copy")))
                        QVERIFY2(odd.find(problem.location.kind, problem.location.document), place.to_string().c_str());
                }
            }
        }
        QCOMPARE(test::filesBelow(fixture.workspace()), files);
    }

    void readsRealFactories() {
        PENSTOCK_REQUIRE_SHARED()
        int definitions = 0;
        for (const char* kind : {"corpus/adf", "corpus/synapse"}) {
            const QDir factories(test::sharedPath(kind));
            for (const QString& factory : factories.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const Snapshot snapshot = loadSnapshot(factories.filePath(factory)).value();
                for (const Definition& definition : snapshot.definitions) {
                    ++definitions;
                    for (const Problem& problem : validate(snapshot, definition))
                        QVERIFY2(snapshot.find(problem.location.kind, problem.location.document),
                                 qPrintable(factory + ": " + problem.message));
                }
            }
        }
        QCOMPARE_GE(definitions, 269);
    }
};

PENSTOCK_TEST(ValidateTest)

} // namespace penstock

#include "validate_test.moc"
