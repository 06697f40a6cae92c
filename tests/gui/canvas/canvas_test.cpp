#include "tests/gui/window_driver.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/test_registry.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/dependency_link.h"
#include "ui/workbench/pipeline_page.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

namespace penstock::test {

/// The window on `Copy people` and further activities, with the canvas in focus and all of it in sight.
class CanvasDriver : public WindowDriver {
public:
    explicit CanvasDriver(const std::vector<Json>& more = {}) {
        for (const Json& added : more)
            editPipelineFile({Edit::insert(kActivitiesPointer + "/-", added)});
        open();
        QCoreApplication::processEvents();
        view()->fit();
        view()->setFocus();
    }

    CanvasView* view() const { return find<CanvasView>("canvas"); }
    PipelinePage* page() const { return qobject_cast<PipelinePage*>(view()->parentWidget()->parentWidget()); }
    PipelineScene& scene() const { return *qobject_cast<PipelineScene*>(view()->scene()); }
    std::size_t node(const QString& name) const { return indexOfActivity(scene().graph().activities, name).value(); }
    const ActivityCard& card(const QString& name) const { return *scene().cards()[node(name)]; }
    QString pointerOf(const QString& name) const { return scene().graph().activities[node(name)].pointer(); }
    QString dependsOn(const QString& name) const {
        QStringList parts;
        for (const Dependency& dependency : scene().graph().activities[node(name)].dependsOn)
            for (const DependencyCondition condition : dependency.conditions)
                parts << dependency.activity + ':' + conditionName(condition);
        return parts.join(' ');
    }
    QStringList selected() const {
        QStringList names;
        for (const std::size_t one : scene().selection().nodes)
            names << scene().graph().activities[one].name;
        return names;
    }

    QPointF middleOf(const QString& name) const { return card(name).heading().center(); }
    QPointF branchOf(const QString& name, std::size_t index = 0) const {
        return scene().geometry().lists[scene().outline().nodes[node(name)].branches[index]].topLeft() + QPointF(6, 6);
    }
    QPointF backdrop() const { return scene().sceneRect().topLeft() + QPointF(4, 4); }

    void clickAt(QPointF point, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, keys, view()->mapFromScene(point));
    }
    void drag(QPointF from, QPointF to) const {
        const QPoint end = view()->mapFromScene(to);
        QTest::mousePress(view()->viewport(), Qt::LeftButton, {}, view()->mapFromScene(from));
        QTest::mouseMove(view()->viewport(), end + QPoint(30, 0));
        QTest::mouseMove(view()->viewport(), end);
        QTest::mouseRelease(view()->viewport(), Qt::LeftButton, {}, end);
    }
    void link(const QString& from, const QString& to, DependencyCondition condition) const {
        drag(card(from).handleCenter(condition), middleOf(to));
    }
    void drop(const QString& type, QPointF point) const {
        QMimeData data;
        data.setData(kActivityTypeMime, type.toUtf8());
        QDragEnterEvent enter(view()->mapFromScene(point), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(view()->mapFromScene(point), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view()->viewport(), &enter);
        QCoreApplication::sendEvent(view()->viewport(), &drop);
    }
    /// Sends keys to the menu that is open.
    static void pressInMenu(const QList<Qt::Key>& keys) {
        for (const Qt::Key key : keys) {
            waitUntil("a menu is open", [] { return QApplication::activePopupWidget() != nullptr; });
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
    }
    void trigger(const QString& action) const { page()->findChild<QAction*>(action)->trigger(); }
};

namespace {

Json pauseNamed(const QString& name, const QString& after = {}) {
    return activity(name, "Wait", {{"waitTimeInSeconds", 0}}, after);
}

Json loopOver(const std::vector<Json>& body) {
    return activity("Loop", "ForEach", {{"items", "@range(0, 3)"}, {"batchCount", 4}, {"activities", body}},
                    "Copy people");
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

    using Condition = DependencyCondition;

private Q_SLOTS:
    void buildsALoopWithAFailureBranchFromAnEmptyCanvas() {
        CanvasDriver driver;
        const QString original = driver.pipeline().state().text;
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.scene().cards().empty());
        driver.clickRow("activityPalette", "Copy data");
        driver.clickRow("activityPalette", "For each");
        QCOMPARE(driver.dependsOn("For each"), "Copy data:Succeeded");
        driver.drop("Copy", driver.branchOf("For each"));
        QCOMPARE(driver.selected(), {"Copy data_2"});
        QCOMPARE(driver.pointerOf("Copy data_2"), "/properties/activities/1/typeProperties/activities/0");
        QVERIFY(driver.card("For each").frame().contains(driver.card("Copy data_2").frame()));

        driver.clickAt(driver.backdrop());
        driver.clickRow("activityPalette", "More…");
        QVERIFY(driver.column("activityPalette").contains("Fail"));
        driver.drop("Fail", driver.backdrop());
        driver.view()->fit();
        driver.link("For each", "Fail", Condition::Failed);
        QCOMPARE(driver.dependsOn("Fail"), "For each:Failed");
        QTRY_VERIFY(driver.card("Copy data_2").content().mark.shape == "error");

        for (int step = 0; step < 6; ++step)
            driver.press(QKeySequence::Undo);
        QCOMPARE(driver.pipeline().state().text, original);
    }

    void refusesALinkWithItsReasonAndEditsASelectedOne() {
        CanvasDriver driver({pauseNamed("Pause", "Copy people")});
        driver.link("Pause", "Copy people", Condition::Completed);
        QCOMPARE(driver.text("canvasNotice"),
                 "Pause already runs after Copy people, so this link would close a circle.");
        QVERIFY(!driver.pipeline().isModified());

        driver.clickAt(driver.scene().link(0)->curve().pointAtPercent(0.6));
        driver.click("onSkippedButton");
        driver.click("onSucceededButton");
        QCOMPARE(driver.dependsOn("Pause"), "Copy people:Skipped");
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.dependsOn("Pause"), "");
        QCOMPARE(driver.scene().cards().size(), 2U);
    }

    void dragsIntoAndOutOfAContainer() {
        CanvasDriver driver({loopOver({}), pauseNamed("Pause", "Loop")});
        driver.drag(driver.middleOf("Pause"), driver.branchOf("Loop"));
        QCOMPARE(driver.pointerOf("Pause"), "/properties/activities/1/typeProperties/activities/0");
        QCOMPARE(driver.text("canvasNotice"), "The link Loop → Pause could not come along, and was dropped.");
        QCOMPARE(driver.selected(), {"Pause"});
        driver.drag(driver.middleOf("Pause"), driver.backdrop());
        QCOMPARE(driver.pointerOf("Pause"), "/properties/activities/2");
    }

    void nudgesWithoutEditingUntilTidy() {
        CanvasDriver driver({pauseNamed("Pause", "Copy people")});
        const QPointF home = driver.middleOf("Pause");
        driver.drag(home, home + QPointF(0, 50));
        QCOMPARE_GT(driver.middleOf("Pause").y(), home.y() + 40);
        QVERIFY(!driver.pipeline().isModified());
        driver.click("tidyButton");
        QCOMPARE(driver.middleOf("Pause"), home);
    }

    void selectsSeveralAndPastesThemIntoAnotherPipeline() {
        CanvasDriver driver({pauseNamed("A", "Copy people"), pauseNamed("B", "A")});
        driver.drag(driver.backdrop(), driver.middleOf("A"));
        QCOMPARE(driver.selected(), QStringList({"Copy people", "A"}));
        driver.clickAt(driver.middleOf("B"), Qt::ControlModifier);
        driver.clickAt(driver.middleOf("Copy people"), Qt::ControlModifier);
        driver.press(QKeySequence::Cut);
        QCOMPARE(driver.scene().cards().size(), 1U);

        Document& other = driver.workspace().create(DocumentKind::Pipeline, "Other", {{"activities", Json::array()}});
        Q_EMIT driver.page()->openRequested(&other);
        driver.view()->setFocus();
        driver.press(QKeySequence::Paste);
        driver.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(namesOf(activitiesOf(other.definition())), QStringList({"A", "B", "A_2", "B_2"}));
        QCOMPARE(driver.dependsOn("B_2"), "A_2:Succeeded");
        driver.press(QKeySequence::SelectAll);
        QCOMPARE(driver.selected().size(), 4);
    }

    void walksLinksAndRenamesByKeyboard() {
        CanvasDriver driver({loopOver({pauseNamed("A"), pauseNamed("B", "A")}), pauseNamed("Last", "Loop")});
        const std::vector<std::pair<Qt::Key, QString>> walk{
            {Qt::Key_Right, "Loop"}, {Qt::Key_Down, "A"},  {Qt::Key_Right, "B"},   {Qt::Key_Up, "Loop"},
            {Qt::Key_Down, "A"},     {Qt::Key_Right, "B"}, {Qt::Key_Right, "Last"}};
        for (const auto& [key, reached] : walk) {
            driver.press(key);
            QCOMPARE(driver.selected(), {reached});
        }
        driver.press(Qt::Key_L);
        CanvasDriver::pressInMenu({Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(driver.dependsOn("Last"), "Loop:Succeeded Copy people:Failed");

        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_F2);
        QTest::keyClicks(driver.find<QLineEdit>("activityNameEditor"), "last");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("canvasNotice"), "Another activity is called last.");
        QTest::keyClicks(driver.find<QLineEdit>("activityNameEditor"), " but one");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.dependsOn("Last"), "last but one:Succeeded Copy people:Failed");
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.scene().current());
    }

    void addsTheActivityWhoseNameIsTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("added");
        QTest::newRow("with the letter of a shortcut") << "wait" << "Wait";
        QTest::newRow("the start of another") << "web" << "Web";
        QTest::newRow("two words") << "set v" << "Set variable";
        QTest::newRow("a later word") << "each" << "For each";
        QTest::newRow("a change of mind") << "waunt" << "Until";
    }

    void addsTheActivityWhoseNameIsTyped() {
        QFETCH(QString, typed);
        QFETCH(QString, added);
        CanvasDriver driver;
        driver.press(Qt::Key_A);
        WindowDriver::waitUntil("the menu is open", [] { return QApplication::activePopupWidget() != nullptr; });
        QTest::keyClicks(QApplication::activePopupWidget(), typed);
        CanvasDriver::pressInMenu({Qt::Key_Return});
        QCOMPARE(driver.selected(), {added});
    }

    void opensWithTheTitleOfATallLoopInSight() {
        WindowDriver driver;
        driver.editPipelineFile(
            {Edit::insert(kActivitiesPointer + "/-", loopOver({pauseNamed("A"), pauseNamed("B"), pauseNamed("C"),
                                                               pauseNamed("D"), pauseNamed("E")}))});
        driver.open();
        const auto* view = driver.find<CanvasView>("canvas");
        PENSTOCK_AWAIT(view->zoom() < 1, true);
        const QScrollBar* down = view->verticalScrollBar();
        QCOMPARE_GT(down->maximum(), down->minimum());
        QCOMPARE(down->value(), down->minimum());
    }

    void collapsesAndRevealsWhatIsInside() {
        CanvasDriver driver({loopOver({pauseNamed("A")})});
        QCOMPARE(driver.card("Loop").content().summary, "For each · 4 at a time · @range(0, 3)");
        driver.clickAt(driver.card("Loop").toggleArea().center());
        QVERIFY(!driver.card("A").isVisible());
        QCOMPARE(driver.card("Loop").frame().size(), kCardSize);
        driver.page()->reveal(driver.pipeline().definition().location(driver.pointerOf("A") + "/name"));
        QCOMPARE(driver.selected(), {"A"});
        QVERIFY(driver.card("A").isVisible());
    }

    void keepsItsLayoutWhileANameIsTyped() {
        CanvasDriver driver({pauseNamed("Pause", "Copy people")});
        const QSignalSpy arranged(&driver.scene(), &PipelineScene::arranged);
        driver.pipeline().apply("Type", {Edit::set("/properties/activities/1/name", "Paused")});
        QCOMPARE(driver.scene().cards()[1]->content().name, "Paused");
        QCOMPARE(arranged.size(), 0);
    }

    void showsARunOnItsCards() {
        CanvasDriver driver({loopOver({pauseNamed("A")})});
        driver.click("runButton");
        WindowDriver::waitUntil("it has ended", [&] {
            const RunTracker& runs = driver.window().session()->runs;
            return runs.latestOf(driver.pipeline().name()) && runs.runningPipelines().isEmpty();
        });
        driver.press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(driver.card("Copy people").content().note, "Succeeded · 3 rows");
        QCOMPARE(driver.card("Loop").content().note, "Succeeded · 3 of 3");
        QCOMPARE(driver.card("A").content().note, "Succeeded ×3");
    }

    void marksWhatWillNotRunAndOpensACalledPipeline() {
        const Json call = json("{`pipeline`: {`referenceName`: `Other`, `type`: `PipelineReference`}}");
        CanvasDriver driver({activity("Score", "DatabricksNotebook", {{"notebookPath", "/score"}}),
                             activity("Call", "ExecutePipeline", call)});
        QCOMPARE(driver.card("Score").content().summary, "DatabricksNotebook · /score");
        QCOMPARE(driver.card("Score").content().note, "Not supported");
        driver.workspace().create(DocumentKind::Environment, "local",
                                  json("{`pinnedOutputs`: {`Load people/Score`: {}}}"));
        driver.workspace().useEnvironment("local");
        QCOMPARE(driver.card("Score").content().note, "Pinned in local");
        driver.trigger("deactivateActivity");
        QCOMPARE(driver.card("Copy people").content().note, "Inactive");

        driver.workspace().create(DocumentKind::Pipeline, "Other", {{"activities", Json::array()}});
        driver.clickAt(driver.middleOf("Call"));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.scene().graph().pipeline.name, "Other");
    }

    void drawsABrokenGraphFromAFile() {
        CanvasDriver driver({pauseNamed("A", "B"), pauseNamed("B", "A"), pauseNamed("C", "C"), Json(7), Json()});
        QCOMPARE(driver.scene().cards().size(), 6U);
        QTRY_VERIFY(driver.card("A").content().toolTip.contains("circle"));
        driver.press(QKeySequence::SelectAll);
        driver.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(driver.dependsOn("A_2"), "B_2:Succeeded");
        driver.press(QKeySequence::SelectAll);
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.scene().cards().empty());
    }
};

PENSTOCK_TEST(CanvasTest)

} // namespace penstock::test

#include "canvas_test.moc"
