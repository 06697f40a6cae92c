#include "tests/gui/form_driver.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/help/manual.h"
#include "ui/session/crash_recovery.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QTranslator>
#include <future>

namespace penstock::test {
namespace {

/// The visible controls that have no name, or that Tab never reaches although nothing else leads to them.
QStringList inaccessibleIn(const QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = widget->focusProxy() || qobject_cast<const QComboBox*>(parent) ||
                            qobject_cast<const QTabBar*>(parent) || qobject_cast<const QLineEdit*>(parent) ||
                            qobject_cast<QHeaderView*>(widget);
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget);
        if (!widget->isVisible() || isPart || !isControl)
            continue;
        const QString label = QString(widget->metaObject()->className()) + ' ' + widget->objectName();
        if (widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << label + " has no name";
        if (const auto* button = qobject_cast<QAbstractButton*>(widget);
            button && (widget->focusPolicy() & Qt::TabFocus) == 0 && button->actions().isEmpty() &&
            !button->autoExclusive())
            faults << label + " takes no focus";
    }
    return faults;
}

/// What would not fit a screen of 1280 by 720.
QStringList tooWideIn(const QWidget& window) {
    QStringList faults;
    if (const QSize least = window.minimumSizeHint(); least.width() > 1280 || least.height() > 720)
        faults << QString("%1 needs %2 by %3").arg(window.objectName()).arg(least.width()).arg(least.height());
    for (const QScrollArea* area : window.findChildren<QScrollArea*>())
        if (area->isVisible() && area->horizontalScrollBar()->isVisible())
            faults << QString("%1 scrolls sideways").arg(area->objectName());
    return faults;
}

bool manualHas(const QString& page) {
    QFile file(":/docs/" + page.section('#', 0, 0));
    const QString heading = page.section('#', 1).replace('-', ".{1,2}");
    return file.open(QIODevice::ReadOnly) &&
           QString::fromUtf8(file.readAll())
               .contains(QRegularExpression("# " + heading, QRegularExpression::CaseInsensitiveOption));
}

class FinishTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unsavedWorkComesBackAfterACrash() {
        const QString recovery = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery/";
        FormDriver driver;
        QString file;
        QByteArray kept;
        {
            const auto dying = Workspace::open(driver.path()).value();
            const CrashRecovery keeper(*dying);
            dying->rename(*dying->find(DocumentKind::Dataset, "people_csv"), "folk");
            dying->create(DocumentKind::Pipeline, "New", {{"activities", Json::array()}});
            dying->remove(*dying->find(DocumentKind::Connection, "store"));
            PENSTOCK_AWAIT(filesBelow(recovery).filter(QRegularExpression("unsaved$")).size(), 1);
            file = recovery + filesBelow(recovery).filter(QRegularExpression("unsaved$")).first();
            kept = readFile(file);
            QCOMPARE(CrashRecovery(*Workspace::open(driver.path()).value()).recover(), "");
        }
        // What a kill would have left.
        QVERIFY(!QFile::exists(file));
        writeFile(file, kept);
        driver.open();
        QVERIFY(driver.workspace().find(DocumentKind::Pipeline, "New") &&
                !driver.workspace().find(DocumentKind::Connection, "store"));
        QCOMPARE(driver.copyJson("/inputs/0/referenceName"), "\"folk\"");
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(filesBelow(driver.path("dataset")), QStringList({"folk.json", "people_table.json"}));
    }

    void tabsAndTheAreaAreRemembered() {
        FormDriver driver;
        driver.open();
        goTo(driver, "people_table");
        goTo(driver, "people_csv");
        driver.press(Qt::CTRL | Qt::Key_PageUp);
        driver.click("monitorButton");
        driver.open();
        QVERIFY(driver.isShown("monitorPage"));
        driver.click("designButton");
        QCOMPARE(openTab(driver), "people_table");
        QCOMPARE(driver.find<QTabBar>("documentTabs")->count(), 3);
    }

    void everyScreenIsAccessibleAndHasItsHelp() {
        FormDriver driver;
        for (const char* type : {"ScheduleTrigger", "TumblingWindowTrigger", "BlobEventsTrigger"})
            writeDocument(driver, DocumentKind::Trigger, type, {{"type", type}});
        writeDocument(driver, DocumentKind::Environment, "local", Json::object());
        QStringList faults = inaccessibleIn(driver.window());
        const auto check = [&](QWidget& window) {
            QTest::qWait(50);
            faults << inaccessibleIn(window);
            for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    if (!tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab))
                        continue;
                    tabs->setCurrentIndex(tab);
                    QTest::qWait(150);
                    faults << inaccessibleIn(window);
                    if (!manualHas(helpPageOf(tabs)))
                        faults << helpPageOf(tabs);
                }
            }
            if (!manualHas(helpPageOf(QApplication::focusWidget())))
                faults << helpPageOf(QApplication::focusWidget());
        };
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        check(driver.window());
        for (const char* place : {"Copy people", "Load people", "people_csv", "store", "local", "ScheduleTrigger",
                                  "TumblingWindowTrigger", "BlobEventsTrigger", "Lineage", "Validate all"}) {
            goTo(driver, place);
            check(driver.window());
        }
        for (const char* dialog :
             {"Preferences", "New connection", "New dataset", "New from template", "New workspace"}) {
            driver.onDialog([&](QWidget& shown) {
                check(shown);
                shown.close();
            });
            goTo(driver, dialog);
            QTest::qWait(50);
        }
        driver.onDialog([&](QWidget& wizard) {
            WindowDriver::waitUntil("the wizard is ready",
                                    [&] { return wizard.findChild<QWidget*>("create")->isEnabled(); });
            check(wizard);
            wizard.close();
        });
        driver.window().copyData({driver.path("in/people.csv")});
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void germanFitsASmallScreen() {
        QTranslator german;
        QVERIFY(german.load(QLocale("de"), "penstock", "_", ":/translations"));
        QApplication::installTranslator(&german);
        FormDriver driver;
        writeDocument(driver, DocumentKind::Trigger, "Hourly", {{"type", "TumblingWindowTrigger"}});
        driver.open();
        driver.window().resize(1280, 720);
        QStringList faults;
        for (const char* place : {"Copy people", "people_csv", "people_table", "store", "Hourly"}) {
            goTo(driver, place);
            QTest::qWait(150);
            faults << tooWideIn(driver.window());
            for (QTabWidget* tabs : driver.window().findChildren<QTabWidget*>())
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    QTest::qWait(150);
                    faults << tooWideIn(driver.window());
                }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void aTabsHelpOpensItsPage() {
        FormDriver driver;
        driver.open();
        driver.showTab("Destination");
        driver.click("tabHelp");
        QVERIFY(driver.find<QTextBrowser>("manualText")->toPlainText().startsWith("SQL databases"));
    }

    void theManualOpensAtItsIndexAndFollowsItsOrder() {
        FormDriver driver;
        driver.window().findChild<QAction*>("manual")->trigger();
        QVERIFY(driver.find<QTextBrowser>("manualText")->toPlainText().startsWith("Manual"));
        const QString index = QString::fromUtf8(readFile(":/docs/README.md"));
        QMap<qsizetype, QString> titles;
        for (const QString& page : QDir(":/docs").entryList()) {
            const qsizetype mention = index.indexOf("](" + page);
            QVERIFY2(mention >= 0 || page == "README.md", qPrintable("The index lacks " + page));
            titles[mention] = QString::fromUtf8(readFile(":/docs/" + page)).section('\n', 0, 0).mid(2);
        }
        QCOMPARE(driver.column("manualPages"), titles.values());
    }

    void threadsTranslateSideBySide() {
        const FormDriver driver;
        const auto countMisses = [] {
            int misses = 0;
            for (int round = 0; round < 200'000; ++round)
                misses +=
                    QCoreApplication::translate("penstock::StatusBar", "%n error(s)", nullptr, 2).contains('(') ? 1 : 0;
            return misses;
        };
        std::future<int> other = std::async(std::launch::async, countMisses);
        QCOMPARE(countMisses() + other.get(), 0);
    }

    void bothTranslationsAreCompiledIn() {
        for (const auto& [language, word] : {std::pair("de", "Quelle"), {"ja", "ソース"}}) {
            QTranslator translator;
            QVERIFY(translator.load(QLocale(language), "penstock", "_", ":/translations"));
            QCOMPARE(translator.translate("penstock::PipelineProperties", "Source"), word);
        }
    }
};

PENSTOCK_TEST(FinishTest)

} // namespace
} // namespace penstock::test

#include "finish_test.moc"
