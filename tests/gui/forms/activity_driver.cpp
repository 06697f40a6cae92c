#include "tests/gui/forms/activity_driver.h"

#include "tests/support/files.h"
#include "ui/workbench/pipeline_page.h"

#include <QApplication>
#include <QTabWidget>
#include <QTest>

namespace penstock::test {

void ActivityDriver::add(const Json& activity) const {
    editPipelineFile({Edit::insert("/properties/activities/-", activity)});
}

void ActivityDriver::declare(const QString& member, const QString& declarations) const {
    editPipelineFile({Edit::set("/properties/" + member, json(declarations))});
}

void ActivityDriver::writeJson(const QString& file, const QString& text) const {
    writeFile(path(file), jsonText(json(text), 2).toUtf8());
}

void ActivityDriver::display(const QString& pointer, const QString& tab) {
    reveal(pointer);
    showTab(tab);
}

void ActivityDriver::reveal(const QString& pointer) {
    find<PipelinePage>(QString())->reveal(pipeline().definition().location(pointer));
}

QString ActivityDriver::currentTab() const {
    const auto* tabs = find<QTabWidget>("propertyTabs");
    return tabs->tabText(tabs->currentIndex());
}

void ActivityDriver::rename(const QString& input, const QString& name) {
    type(input, name);
    press(Qt::Key_Return);
}

void ActivityDriver::waitForText(const QString& label, const QString& part) const {
    waitUntil(label + " says " + part, [&] { return text(label).remove(QChar(0x200B)).contains(part); });
}

void ActivityDriver::complete(const QString& label) const {
    QAbstractItemView* list = nullptr;
    QModelIndexList found;
    waitUntil("the completions offer " + label, [&] {
        list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        if (list)
            found = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchExactly);
        return !found.isEmpty();
    });
    list->setCurrentIndex(found.first());
    QTest::keyClick(list, Qt::Key_Return);
}

void ActivityDriver::runToTheEnd() {
    RunTracker& runs = window().session()->runs;
    const auto started = Run::start(workspace().snapshot(), pipeline().name());
    if (!started)
        throw std::runtime_error(started.error().front().message.toStdString());
    runs.watch(*started);
    waitUntil("the run ends", [&] { return runs.runningPipelines().isEmpty(); });
}

QString ActivityDriver::at(const QString& pointer) const {
    return at(DocumentKind::Pipeline, pipeline().name(), pointer);
}

QString ActivityDriver::at(DocumentKind kind, const QString& name, const QString& pointer) const {
    return jsonText(jsonAt(workspace().find(kind, name)->json(), pointer)).replace('"', '`');
}

QString ActivityDriver::focused() {
    return window().focusWidget() ? window().focusWidget()->objectName() : QString();
}

} // namespace penstock::test
