#include "model/definitions/definition_file.h"
#include "model/graph/activity_clipboard.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

Json waitNamed(const QString& name, const QString& after = {}) {
    return activity(name, "Wait", Json::object(), after);
}

Json loopNamed(const QString& name, const std::vector<Json>& body, const QString& after = {}) {
    return activity(name, "ForEach", {{"activities", body}}, after);
}

/// A pipeline's text, edited as its document would be.
class EditedPipeline {
public:
    explicit EditedPipeline(const std::vector<Json>& activities, Json properties = Json::object()) {
        properties["activities"] = activities;
        setText(jsonText({{"name", "main"}, {"properties", properties}}, 2));
    }

    const ActivityGraph& graph() const { return *graph_; }
    std::size_t operator[](const QString& name) const { return indexOfActivity(graph_->activities, name).value(); }
    std::size_t branch(const QString& container, std::size_t index = 0) const {
        return graph_->outline.nodes[(*this)[container]].branches.at(index);
    }
    QString at(const QString& pointer) const { return jsonText(jsonAt(*graph_->pipeline.json, pointer)); }

    /// Returns its notes, or its refusal.
    QString apply(const GraphResult& result) {
        if (!result)
            return "Refused: " + result.error();
        QString text = text_;
        for (const Edit& edit : result->edits)
            text = spliced(text, edit);
        setText(text);
        return result->notes.join(' ');
    }

    /// `a b<a loop[c]`: each activity, what it runs after, and its branches.
    QString shape(std::size_t list = kTopList) const {
        QStringList parts;
        for (const std::size_t node : graph_->outline.lists[list].nodes) {
            parts << graph_->activities[node].name;
            for (const Dependency& dependency : graph_->activities[node].dependsOn)
                parts.last() += '<' + dependency.activity;
            for (const std::size_t inner : graph_->outline.nodes[node].branches)
                parts.last() += '[' + shape(inner) + ']';
        }
        return parts.join(' ');
    }

private:
    void setText(const QString& text) {
        text_ = text;
        graph_.emplace(parseDefinition(DocumentKind::Pipeline, "pipeline/main.json", text));
    }

    QString text_;
    std::optional<ActivityGraph> graph_;
};

} // namespace

class GraphEditsTest : public QObject {
    Q_OBJECT

    using Condition = DependencyCondition;

private Q_SLOTS:
    void linksAndGathersConditionsInOneDependency() {
        EditedPipeline p({waitNamed("a"), waitNamed("b")});
        QCOMPARE(p.apply(linkActivities(p.graph(), p["a"], p["b"], Condition::Failed)), "");
        p.apply(toggleCondition(p.graph(), p["a"], p["b"], Condition::Skipped));
        QCOMPARE(p.at("/properties/activities/1/dependsOn"),
                 jsonText(json("[{`activity`: `a`, `dependencyConditions`: [`Failed`, `Skipped`]}]")));
        p.apply(toggleCondition(p.graph(), p["a"], p["b"], Condition::Failed));
        QVERIFY(p.graph().outline.edges.at(0).conditions == Conditions{Condition::Skipped});
        p.apply(toggleCondition(p.graph(), p["a"], p["b"], Condition::Skipped));
        QCOMPARE(p.shape(), "a b");
    }

    void refusesAnIllegalLink_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("reason");
        QTest::newRow("itself") << "a" << "a" << "a cannot run after itself";
        QTest::newRow("duplicate") << "a" << "b" << "b already runs after a on that condition";
        QTest::newRow("short circle") << "b" << "a" << "close a circle";
        QTest::newRow("long circle") << "if" << "a" << "if already runs after a, so this link would close a circle";
        QTest::newRow("inwards") << "a" << "yes" << "cannot enter or leave a container";
        QTest::newRow("outwards") << "yes" << "if" << "cannot enter or leave a container";
        QTest::newRow("between branches") << "yes" << "no" << "cannot enter or leave a container or a branch";
    }

    void refusesAnIllegalLink() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, reason);
        const Json branches{{"ifTrueActivities", Json::array({waitNamed("yes")})},
                            {"ifFalseActivities", Json::array({waitNamed("no")})}};
        EditedPipeline p({waitNamed("a"), waitNamed("b", "A"), activity("if", "IfCondition", branches, "b")});
        const QString said = p.apply(linkActivities(p.graph(), p[from], p[to], Condition::Succeeded));
        QVERIFY2(said.startsWith("Refused") && said.contains(reason), qPrintable(said));
    }

    void addsUnderAFreeNameAndWarnsOfNesting() {
        EditedPipeline p({activity("if", "IfCondition", Json::object()), waitNamed("a")});
        QCOMPARE(p.apply(addActivity(p.graph(), waitNamed("A"), p.branch("if", 1), {})), "");
        QCOMPARE(p.apply(addActivity(p.graph(), loopNamed("loop", {}), p.branch("if", 1), p["A_2"])),
                 "Data Factory refuses a loop inside another container.");
        QCOMPARE(p.shape(), "if[][A_2 loop<A_2[]] a");
    }

    void deletesAtSeveralDepthsWithTheirLinks() {
        EditedPipeline p({waitNamed("a"), loopNamed("one", {waitNamed("b"), waitNamed("c", "b")}, "a"),
                          loopNamed("two", {waitNamed("d")}, "one"), waitNamed("e", "two")});
        p.apply(removeActivities(p.graph(), {p["d"], p["a"], p["two"], p["b"]}));
        QCOMPARE(p.shape(), "one[c] e");
    }

    void movesInAndOutAndSaysWhatItDrops() {
        EditedPipeline p({waitNamed("a"), waitNamed("b", "a"), waitNamed("c", "b"), loopNamed("loop", {}, "c")});
        QCOMPARE(p.apply(moveActivities(p.graph(), {p["c"], p["b"]}, p.branch("loop"))),
                 "2 links could not come along, and were dropped: a → b, c → loop.");
        QCOMPARE(p.shape(), "a loop[b c<b]");
        QCOMPARE(p.apply(moveActivities(p.graph(), {p["b"], p["a"]}, kTopList)),
                 "The link b → c could not come along, and was dropped.");
        QCOMPARE(p.shape(), "a loop[c] b");
        QCOMPARE(p.apply(moveActivities(p.graph(), {p["loop"]}, p.branch("loop"))),
                 "Refused: A container cannot move into itself.");
    }

    void movesIntoACaseThatHasNoListYet() {
        EditedPipeline p({waitNamed("a"), activity("switch", "Switch", json("{`cases`: [{`value`: `x`}]}"))});
        p.apply(moveActivities(p.graph(), {p["a"]}, p.branch("switch")));
        QCOMPARE(p.shape(), "switch[a][]");
        p.apply(moveActivities(p.graph(), {p["a"]}, p.branch("switch", 1)));
        QCOMPARE(p.shape(), "switch[][a]");
    }

    void duplicatesWithInnerLinksAndExpressionsFollowing() {
        const Json reader = activity("a_2", "Fail", {{"message", "@{activity('a').x}@{activity('first').x}"}}, "a");
        EditedPipeline p({waitNamed("first"), waitNamed("a", "first"), reader, loopNamed("loop", {waitNamed("in")})});
        p.apply(duplicateActivities(p.graph(), {p["a"], p["a_2"], p["in"]}));
        QCOMPARE(p.shape(), "first a<first a_2<a loop[in in_2] a_3<first a_2_2<a_3");
        QCOMPARE(textAt(p.graph().activities[p["a_2_2"]].settings.json(), "/typeProperties/message"),
                 "@{activity('a_3').x}@{activity('first').x}");
    }

    void pastesIntoAnotherPipelineWithWhatItUses() {
        const Json setter =
            activity("set", "SetVariable",
                     {{"variableName", "v"}, {"value", "@concat(pipeline().parameters.P, variables('w'))"}});
        const EditedPipeline source({waitNamed("a"), loopNamed("loop", {setter}, "a")},
                                    json("{`parameters`: {`p`: {`type`: `Int`}, `unused`: {}}, "
                                         "`variables`: {`v`: {`type`: `String`}, `w`: {`type`: `String`}}}"));
        EditedPipeline p({waitNamed("set")}, json("{`variables`: {`W`: {`type`: `Array`}}}"));
        QCOMPARE(p.apply(pasteActivities(p.graph(), copyActivities(source.graph(), {source["loop"]}), kTopList)),
                 "The link a → loop could not come along, and was dropped. Parameters added: p. Variables added: v.");
        QCOMPARE(p.shape(), "set loop[set_2]");
        QCOMPARE(p.at("/properties/parameters"), jsonText(json("{`p`: {`type`: `Int`}}")));
        QCOMPARE(p.at("/properties/variables"), jsonText(json("{`W`: {`type`: `Array`}, `v`: {`type`: `String`}}")));
    }

    void pastesAnActivityAListOrAPipeline() {
        EditedPipeline p({});
        const Json one = waitNamed("a");
        for (const Json& text : {one, Json::array({one}), Json{{"properties", {{"activities", Json::array({one})}}}}})
            QCOMPARE(p.apply(pasteActivities(p.graph(), jsonText(text), kTopList)), "");
        QCOMPARE(p.shape(), "a a_2 a_3");
    }

    void refusesToPasteAnythingElse() {
        EditedPipeline p({loopNamed("loop", {})});
        for (const char* text : {"", "hello", "7", "[]", "[7]", "{}", "{\"activities\": 7}", "{\"properties\": []}"})
            QVERIFY2(p.apply(pasteActivities(p.graph(), text, kTopList)).contains("holds no activities"), text);
        const std::vector<Json> many(kMostPastedActivities + 1, waitNamed("a"));
        QVERIFY(p.apply(pasteActivities(p.graph(), jsonText(many), kTopList)).contains("At most 1000"));
        Json deep = waitNamed("a");
        for (int depth = 0; depth < 41; ++depth)
            deep = loopNamed("loop", {deep});
        QVERIFY(p.apply(pasteActivities(p.graph(), jsonText(deep), p.branch("loop"))).contains("more than 128 deep"));
        QCOMPARE(p.shape(), "loop[]");
    }

    void deactivatesAndActivatesWithoutATrace() {
        EditedPipeline p({waitNamed("a"), Json(7)});
        const QString before = p.at({});
        p.apply(setDeactivated(p.graph(), {0, 1}, true));
        QVERIFY(isDeactivated(p.graph().activities[0]));
        QCOMPARE(textAt(p.graph().activities[0].settings.json(), "/onInactiveMarkAs"), "Succeeded");
        p.apply(setDeactivated(p.graph(), {0, 1}, false));
        QCOMPARE(p.at({}), before);
    }
};

PENSTOCK_TEST(GraphEditsTest)

} // namespace penstock::test

#include "graph_edits_test.moc"
