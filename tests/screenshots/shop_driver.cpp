#include "tests/screenshots/shop_driver.h"

#include "engine/sample/orders.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "ui/canvas/activity_card.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QGraphicsView>
#include <QTest>

namespace penstock::test {
namespace {

const ActivityCard& cardOn(const QGraphicsView& canvas, const QString& activity) {
    for (const QGraphicsItem* item : canvas.items())
        if (const auto* card = dynamic_cast<const ActivityCard*>(item); card && card->content().name == activity)
            return *card;
    throw std::runtime_error("The canvas has no card called " + activity.toStdString());
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.property("text").toString(), widget.property("plainText").toString()};
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view && view->model())
        for (int row = 0; row < view->model()->rowCount(); ++row)
            for (QModelIndex cell = view->model()->index(row, 0); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1))
                texts << cell.data().toString();
    return texts;
}

} // namespace

ShopDriver::ShopDriver() {
    applyTheme(ThemeMode::Light);
    window().resize(1440, 900);
    addFilesOf("shop");
    sqliteRows(shopPath("shop.db"), QString::fromUtf8(readFile(sourcePath("resources/templates/shop.sql"))));
    for (const QString& store : sqliteRows(shopPath("shop.db"), "select city from stores"))
        writeSales(store, 3000 + 700 * store.size());
}

ShopDriver::~ShopDriver() {
    Session* session = window().session();
    if (!session)
        return;
    for (const QString& pipeline : session->runs.runningPipelines())
        session->runs.cancel(session->runs.latestOf(pipeline)->id);
    QTRY_VERIFY_WITH_TIMEOUT(session->runs.runningPipelines().isEmpty(), 60'000);
}

void ShopDriver::addFilesOf(const QString& folder) const {
    const QDir files(sourcePath("tests/screenshots/" + folder));
    for (const QString& file : filesBelow(files.path()))
        writeFile(shopPath(file), readFile(files.filePath(file)));
}

void ShopDriver::writeSales(const QString& store, std::int64_t rows) const {
    writeOrdersCsv(shopPath("landing/" + store + ".csv"), rows, {});
}

void ShopDriver::openShop(const QString& document) {
    if (!window().openWorkspace(shopPath()))
        throw std::runtime_error("The shop does not open.");
    goTo(*this, document);
    waitUntil(document + " is open", [&] { return openTab(*this) == document; });
}

CardContent ShopDriver::card(const QString& activity) const {
    return cardOn(*find<QGraphicsView>("canvas"), activity).content();
}

void ShopDriver::selectCard(const QString& activity) const {
    const auto* canvas = find<QGraphicsView>("canvas");
    QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                      canvas->mapFromScene(cardOn(*canvas, activity).heading().center()));
}

void ShopDriver::waitForRowsWritten(std::int64_t rows) const {
    waitForRun(*this, "Running");
    waitUntil("the copy is well under way", [&] {
        if (!text("runFacts").startsWith("Running"))
            throw std::runtime_error("The run ended before its picture was taken: " + text("runFacts").toStdString());
        return isShown("writtenCount") && text("writtenCount").remove(',').toLongLong() >= rows;
    });
}

void ShopDriver::settle() {
    QTest::qWait(500);
}

void savePicture(QWidget& widget, const QString& file) {
    for (const QWidget* part : widget.findChildren<QWidget*>())
        for (const QString& text : part->isVisible() ? textsOf(*part) : QStringList())
            if (text.contains(QDir::tempPath() + '/'))
                throw std::runtime_error("A path of this machine is in view: " + text.toStdString());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (!widget.grab().save(file))
        throw std::runtime_error("Cannot write " + file.toStdString());
}

} // namespace penstock::test
