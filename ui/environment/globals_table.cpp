#include "ui/environment/globals_table.h"

#include "model/pipeline/environment.h"
#include "model/workspace/workspace.h"
#include "ui/environment/value_cells.h"

namespace penstock {
namespace {

enum GlobalsColumn { kGlobalName, kFactoryValue, kOwnValue };

} // namespace

GlobalsTable::GlobalsTable(QWidget* parent) : QTableWidget(parent) {
    setUpColumns(*this, {tr("Name"), tr("In the factory"), tr("In this environment")}, {240, 280});
    connect(this, &QTableWidget::cellChanged, this, &GlobalsTable::applyCell);
}

void GlobalsTable::display(Document& environment) {
    environment_ = &environment;
    Snapshot bare = environment.workspace().snapshot();
    bare.environment.clear();
    declared_ = globalParametersOf(bare);
    const Json& own = jsonAt(environment.json(), Environment::kGlobals);
    names_.clear();
    for (const Json* values : {&std::as_const(declared_), &own})
        if (values->is_object())
            for (const auto& [key, value] : values->items())
                if (const QString name = QString::fromStdString(key); !names_.contains(name, Qt::CaseInsensitive))
                    names_ << name;

    const QSignalBlocker blocker(this);
    setRowCount(static_cast<int>(names_.size()) + 1);
    for (int row = 0; row < rowCount(); ++row) {
        const QString name = names_.value(row);
        const bool isLast = row == names_.size();
        const Json* declared = isLast ? nullptr : findMember(declared_, name);
        const Json* here = isLast ? nullptr : findMember(own, name);
        setCell(*this, row, kGlobalName, name, isLast);
        setCell(*this, row, kFactoryValue, declared ? cellTextOf(*declared) : QString(), false);
        setCell(*this, row, kOwnValue, here ? cellTextOf(*here) : QString(), !isLast);
    }
}

void GlobalsTable::reveal(const QString& name) {
    setCurrentCell(static_cast<int>(std::max<qsizetype>(0, names_.indexOf(name, 0, Qt::CaseInsensitive))), kOwnValue);
    setFocus();
}

void GlobalsTable::applyCell(int row, int column) {
    const QString text = item(row, column)->text();
    const QString name = column == kGlobalName ? text.trimmed() : names_.value(row);
    const QString pointer = Environment(environment_->definition()).pointerOf(Environment::kGlobals, name);
    if (column == kGlobalName) {
        if (!name.isEmpty() && !names_.contains(name, Qt::CaseInsensitive))
            environment_->apply(tr("Add %1").arg(name), {Edit::set(pointer, "")});
        display(*environment_);
        return reveal(name);
    }
    Json value = valueOfCellText(text);
    // What the factory has as text stays text, although it may look like a number.
    if (const Json* declared = findMember(declared_, name); declared && declared->is_string() && !value.is_string())
        value = text;
    environment_->apply(tr("Change %1").arg(name),
                        {text.isEmpty() ? Edit::remove(pointer) : Edit::set(pointer, value)});
}

} // namespace penstock
