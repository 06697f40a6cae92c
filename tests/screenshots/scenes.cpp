#include "tests/screenshots/scenes.h"

#include "tests/gui/shell/shell_steps.h"
#include "tests/screenshots/shop_driver.h"
#include "tests/support/databases/test_database.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class Scenes : public QObject {
    Q_OBJECT

public:
    explicit Scenes(const QDir& output) : output_(output) {}

private:
    void save(QWidget& widget) const {
        savePicture(widget, output_.filePath(QString(QTest::currentTestFunction()) + ".png"));
    }

    QDir output_;

private Q_SLOTS:
    void design() {
        ShopDriver driver;
        driver.openShop("Load sales");
        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        driver.click("designButton");
        driver.selectCard("Copy sales");
        driver.showTab("Mapping");
        PENSTOCK_AWAIT(driver.column("previewTable").value(0), "1");
        ShopDriver::settle();
        save(driver.window());
    }

    void canvas() {
        ShopDriver driver;
        driver.window().resize(1640, 900);
        driver.openShop("Load sales");
        driver.workspace()
            .find(DocumentKind::Pipeline, "Load sales")
            ->apply("Pause", {Edit::insert("/properties/activities/1/typeProperties/activities/-",
                                           activity("Pause", "Wait", {{"waitTimeInSeconds", 3}}, "Copy sales"))});
        driver.click("runButton");
        waitForRun(driver, "Running");
        driver.click("designButton");
        driver.selectCard("List stores");
        driver.click("zoomToFitButton");
        ShopDriver::waitUntil("the second pair of stores pauses", [&] {
            return driver.card("Each store").note.endsWith("2 of 5") && driver.card("Pause").note.contains("×2");
        });
        save(*driver.find<QWidget>("canvas")->parentWidget());
    }

    void monitor() {
        constexpr std::int64_t kRows = 4'000'000;
        ShopDriver driver;
        driver.window().resize(1440, 1000);
        driver.writeSales("São Paulo", kRows);
        driver.openShop("Load sales");
        driver.click("runButton");
        driver.waitForRowsWritten(kRows / 2);
        save(driver.window());
    }

    void slices() {
        constexpr std::int64_t kRows = 4'000'000;
        const auto server = makePostgresDatabase();
        server->run(QString("create unlogged table orders as select n as order_id, n % 5000 as customer_id, "
                            "date '2020-01-01' + n % 2000 as day, (n % 9973 / 4.0)::numeric(9,2) as amount, "
                            "'Order ' || n as note from generate_series(1, %1) n; analyze orders")
                        .arg(kRows));
        ShopDriver driver;
        driver.window().resize(1440, 720);
        driver.addFilesOf("warehouse");
        writeFile(driver.shopPath("linkedService/server.json"),
                  jsonText({{"name", "server"}, {"properties", server->connection()}}).toUtf8());
        driver.openShop("Load the warehouse");
        driver.click("runButton");
        driver.waitForRowsWritten(kRows / 2);
        QCOMPARE(driver.column("partitions").size(), 4);
        QCOMPARE(driver.column("loadSteps"), QStringList({"Staging", "COPY command"}));
        save(driver.window());
    }

    void rehearsal() {
        ShopDriver driver;
        driver.window().resize(1440, 850);
        driver.openShop("Update products");
        driver.click("rehearseButton");
        waitForRun(driver, "Rehearsal · Succeeded");
        for (const char* finding : {"Inserted", "Updated", "Rejected", "Not executed"})
            PENSTOCK_AWAIT(driver.column("rehearsalReport", 1).contains(finding), true);
        ShopDriver::settle();
        save(driver.window());
    }

    void trigger() {
        constexpr qint64 kWindows = 62;
        constexpr int kBrokenHour = 41;
        // The form previews its expression by the real clock, so the trigger's clock must agree with that.
        const QString thisHour = QDateTime::currentDateTimeUtc().toString("yyyy-MM-ddTHH");
        const QDateTime start = utc(thisHour + ":00:00").addSecs(kWindows * -3600);
        ShopDriver driver;
        driver.clock().set(thisHour + ":30:00");
        const QString file = driver.shopPath("trigger/Hourly.json");
        writeFile(file, readFile(file).replace("2025-03-01T00:00:00Z", start.toString(Qt::ISODate).toUtf8()));
        for (qint64 hour = 0; hour < kWindows; ++hour)
            writeFile(driver.shopPath("landing/" + start.addSecs(hour * 3600).toString("yyyyMMddHH") + ".csv"),
                      hour == kBrokenHour ? "order_id,reason\n1042,Too,many\n" : "order_id,reason\n1042,Damaged\n");
        driver.openShop("Hourly");
        driver.answer("Turn on");
        driver.click("switchTrigger");
        PENSTOCK_AWAIT(driver.column("windowCells").filter("Succeeded").size(), kWindows - 1);
        PENSTOCK_AWAIT(driver.column("windowCells").filter("Failed").size(), 1);
        PENSTOCK_AWAIT(driver.text("lastRun").contains("Succeeded"), true);
        ShopDriver::settle();
        save(driver.window());
    }

    void wizard() {
        ShopDriver driver;
        driver.openShop("Load sales");
        // Nothing may be thrown through the dialog's event loop.
        std::exception_ptr failure;
        driver.onDialog([&](QWidget& dialog) {
            try {
                dialog.resize(1120, 640);
                driver.choose("sourceConnection", "shop_db · SQLite");
                driver.clickRow("sourceItems", "orders");
                ShopDriver::waitUntil("the orders show",
                                      [&] { return driver.text("previewExtent").contains("of orders"); });
                ShopDriver::settle();
                save(dialog);
            } catch (const std::exception&) {
                failure = std::current_exception();
            }
            dialog.close();
        });
        driver.window().copyData({});
        if (failure)
            std::rethrow_exception(failure);
    }
};

} // namespace

std::unique_ptr<QObject> makeScenes(const QDir& output) {
    return std::make_unique<Scenes>(output);
}

} // namespace penstock::test

#include "scenes.moc"
