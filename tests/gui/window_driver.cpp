#include "tests/gui/window_driver.h"

#include "tests/support/files.h"
#include "ui/support/translator.h"
#include "ui/widgets/cell_table.h"
#include "ui/widgets/sidebar_model.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMessageBox>
#include <QTest>
#include <QTimer>
#include <QTreeView>

#include <mutex>

namespace penstock::test {
namespace {

const QString kDrivenPipelineFile = "pipeline/Load people.json";

const std::map<QString, QByteArray> kDrivenFiles{
    {"in/people.csv", "id,name\n1,Ada\n2,Grace\n3,<b>Edsger</b>\n"},
    {"linkedService/files.json",
     R"({"name": "files", "properties": {"type": "FileServer", "typeProperties": {"host": "in"}}})"},
    {"linkedService/store.json",
     R"({"name": "store", "properties": {"type": "Sqlite", "typeProperties": {"path": "out.db"}}})"},
    {"dataset/people_csv.json", R"({"name": "people_csv", "properties": {
  "type": "DelimitedText",
  "linkedServiceName": {"referenceName": "files", "type": "LinkedServiceReference"},
  "typeProperties": {"location": {"type": "FileServerLocation", "fileName": "people.csv"}, "firstRowAsHeader": true}
}})"},
    {"dataset/people_table.json", R"({"name": "people_table", "properties": {
  "type": "SqliteTable",
  "linkedServiceName": {"referenceName": "store", "type": "LinkedServiceReference"},
  "typeProperties": {"table": "people"}
}})"},
    {kDrivenPipelineFile, R"({"name": "Load people", "properties": {"activities": [{
  "name": "Copy people",
  "type": "Copy",
  "inputs": [{"referenceName": "people_csv", "type": "DatasetReference"}],
  "outputs": [{"referenceName": "people_table", "type": "DatasetReference"}],
  "typeProperties": {
    "source": {"type": "DelimitedTextSource"},
    "sink": {"type": "SqliteSink", "tableOption": "autoCreate"}
  }
}]}})"}};

/// The offscreen platform warns of each thing that only a window manager can do.
void dropOffscreenWarnings() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support"))
                next(type, context, message);
        });
}

QModelIndexList shownRowsOf(const QAbstractItemView& view) {
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    QModelIndexList rows;
    for (QModelIndex row = view.model()->index(0, 0); row.isValid();
         row = tree ? tree->indexBelow(row) : row.siblingAtRow(row.row() + 1))
        rows << row;
    return rows;
}

} // namespace

WindowDriver::WindowDriver() {
    dropOffscreenWarnings();
    QTest::failOnWarning();
    static std::once_flag translated;
    std::call_once(translated, [] { installTranslators(); });
    for (const auto& [file, content] : kDrivenFiles)
        writeFile(path(file), content);
    window_.resize(1280, 720);
    window_.show();
}

WindowDriver::~WindowDriver() {
    if (const Session* session = window_.session())
        QVERIFY2(session->runs.runningPipelines().isEmpty(), "The test left a run behind.");
    BackgroundJob::waitForAll();
}

void WindowDriver::editPipelineFile(const Edits& edits) const {
    QString text = QString::fromUtf8(readFile(path(kDrivenPipelineFile)));
    for (const Edit& edit : edits)
        text = spliced(text, edit);
    writeFile(path(kDrivenPipelineFile), text.toUtf8());
}

void WindowDriver::open() {
    QVERIFY(window_.openWorkspace(path()));
    for (auto* model : window_.findChildren<QAbstractItemModel*>())
        if (qobject_cast<CellModel*>(model) || qobject_cast<SidebarModel*>(model) ||
            model->inherits("penstock::RunOutline") || model->inherits("penstock::ProblemModel"))
            new QAbstractItemModelTester(model, model);
}

QString WindowDriver::text(const QString& name) const {
    return find<QWidget>(name)->property("text").toString();
}

QStringList WindowDriver::column(const QString& name, int column) const {
    QStringList texts;
    for (const QModelIndex& row : shownRowsOf(*find<QAbstractItemView>(name)))
        texts << row.siblingAtColumn(column).data().toString();
    return texts;
}

void WindowDriver::click(const QString& button) const {
    auto* found = find<QAbstractButton>(button);
    waitUntil(button + " is enabled", [&] { return found->isEnabled(); });
    QTest::mouseClick(found, Qt::LeftButton);
}

void WindowDriver::clickRow(const QString& view, const QString& text, int clickedColumn) const {
    waitUntil(view + " lists " + text, [&] { return column(view).contains(text); });
    // A view that has only just been shown has not been laid out.
    QCoreApplication::processEvents();
    auto* found = find<QAbstractItemView>(view);
    const QModelIndex index = shownRowsOf(*found)[column(view).indexOf(text)].siblingAtColumn(clickedColumn);
    found->scrollTo(index);
    found->setFocus();
    QTest::mouseClick(found->viewport(), Qt::LeftButton, {}, found->visualRect(index).center());
}

void WindowDriver::press(const QKeySequence& keys) {
    // With no window manager, nothing else gives the window its focus back after a dialog.
    window_.activateWindow();
    waitUntil("the window is active", [&] { return QApplication::activeWindow() == &window_; });
    QTest::keySequence(window_.windowHandle(), keys);
}

void WindowDriver::onDialog(std::function<void(QWidget&)> act) {
    auto* timer = new QTimer(&window_);
    timer->callOnTimeout([timer, act = std::move(act)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            timer->stop();
            act(*dialog);
        }
    });
    timer->start();
}

void WindowDriver::answer(const QString& button) {
    onDialog([this, button](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastQuestion_ = box.text();
        for (QAbstractButton* candidate : box.buttons())
            if (candidate->text().remove('&') == button)
                return candidate->click();
        dialog.close();
        QFAIL(qPrintable("The question has no answer called " + button));
    });
}

void WindowDriver::waitUntil(const QString& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, std::chrono::seconds(60)))
        throw std::runtime_error("Gave up waiting until " + what.toStdString());
}

} // namespace penstock::test
