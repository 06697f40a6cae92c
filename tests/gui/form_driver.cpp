#include "tests/gui/form_driver.h"

#include "ui/mapping/mapping_model.h"
#include "ui/pickers/suggest_edit.h"
#include "ui/preview/preview_model.h"
#include "ui/widgets/notice_list.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace penstock::test {
namespace {

int tabTitled(const QTabWidget& tabs, const QString& title) {
    for (int tab = 0; tab < tabs.count(); ++tab)
        if (tabs.tabText(tab) == title && tabs.isTabVisible(tab))
            return tab;
    throw std::runtime_error("There is no tab called " + title.toStdString());
}

void clickListEntry(QAbstractItemView& list, const QString& entry) {
    const QModelIndexList found =
        list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, entry, 1, Qt::MatchExactly);
    if (found.isEmpty())
        throw std::runtime_error("The list has no entry " + entry.toStdString());
    list.setCurrentIndex(found.first());
    QTest::keyClick(&list, Qt::Key_Return);
}

} // namespace

void FormDriver::showTab(const QString& title) const {
    auto* tabs = find<QTabWidget>("propertyTabs");
    for (auto* model : tabs->findChildren<QAbstractItemModel*>())
        if ((qobject_cast<MappingModel*>(model) || qobject_cast<PreviewModel*>(model)) && model->children().isEmpty())
            new QAbstractItemModelTester(model, model);
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tabTitled(*tabs, title)).center());
}

QString FormDriver::problemCount(const QString& title) const {
    const auto* tabs = find<QTabWidget>("propertyTabs");
    const auto* count = qobject_cast<QLabel*>(tabs->tabBar()->tabButton(tabTitled(*tabs, title), QTabBar::RightSide));
    return count ? count->text() : QString();
}

bool FormDriver::isShown(const QString& name) const {
    return std::ranges::any_of(QApplication::allWidgets(), [&](const QWidget* widget) {
        return widget->objectName() == name && widget->isVisible();
    });
}

void FormDriver::type(const QString& input, const QString& text) const {
    auto* box = find<QWidget>(input);
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    if (text.isEmpty())
        QTest::keyClick(box, Qt::Key_Backspace);
    // An @ moves the focus to an expression box.
    for (const QChar key : text)
        QTest::keyClicks(box->window()->focusWidget(), key);
}

void FormDriver::choose(const QString& input, const QString& entry) const {
    auto* box = find<QComboBox>(input);
    box->showPopup();
    clickListEntry(*box->view(), entry);
}

void FormDriver::pick(const QString& input, const QString& entry) const {
    QTest::keyClick(find<SuggestEdit>(input), Qt::Key_Down);
    waitUntil("the list of " + input + " opens", [] { return QApplication::activePopupWidget() != nullptr; });
    clickListEntry(dynamic_cast<QAbstractItemView&>(*QApplication::activePopupWidget()), entry);
}

void FormDriver::browse(const QString& input, const QStringList& path) {
    onDialog([this, path](QWidget&) {
        for (const QString& entry : path) {
            clickRow("storeEntries", entry);
            click("choose");
        }
    });
    click(input + ".browse");
}

QString FormDriver::notices(const QString& name) const {
    QStringList sentences;
    if (isShown(name))
        for (const Notice& notice : find<NoticeList>(name)->notices())
            sentences << notice.text;
    return sentences.join('\n');
}

void FormDriver::waitForNotice(const QString& name, const QString& part) const {
    waitUntil(name + " says " + part, [&] { return notices(name).contains(part); });
}

void FormDriver::selectCell(int row, int section) const {
    auto* table = find<QAbstractItemView>("mappingTable");
    waitUntil("the mapping has its rows", [&] { return table->model()->rowCount() > row; });
    table->setFocus();
    table->setCurrentIndex(table->model()->index(row, section));
}

void FormDriver::editCell(int row, int section, const QString& text) const {
    selectCell(row, section);
    QTest::keyClick(find<QWidget>("mappingTable"), Qt::Key_F2);
    type("cellEditor", text);
    QWidget* list = QApplication::activePopupWidget();
    QTest::keyClick(list ? list : find<QWidget>("cellEditor"), Qt::Key_Return);
    waitUntil("the cell's editor closes", [&] { return !isShown("cellEditor"); });
}

void FormDriver::waitForColumn(const QString& table, int section, const QStringList& texts) const {
    if (!QTest::qWaitFor([&] { return column(table, section) == texts; }, std::chrono::seconds(30)))
        throw std::runtime_error(
            QString("%1 shows %2, not %3").arg(table, column(table, section).join('|'), texts.join('|')).toStdString());
}

QStringList FormDriver::previewHeadings() const {
    const QAbstractItemModel* model = find<QAbstractItemView>("previewTable")->model();
    QStringList headings;
    for (int section = 0; section < model->columnCount(); ++section)
        headings << model->headerData(section, Qt::Horizontal).toString();
    return headings;
}

QString FormDriver::copyJson(const QString& pointer) const {
    return jsonText(jsonAt(pipeline().json(), kCopy + pointer));
}

} // namespace penstock::test
