#include "ui/mapping/conversion_popup.h"
#include "ui/mapping/document_edits.h"
#include "ui/mapping/mapping_model.h"
#include "ui/mapping/mapping_page.h"
#include "ui/mapping/matching.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_mapping_page.h"

#include <QAction>

namespace penstock {

void MappingPage::setUpTools() {
    const auto tool = [this](QToolButton* button, const QString& icon, const QKeySequence& keys,
                             const std::function<void()>& act) {
        showAsIcon(button, icon);
        button->setToolTip(QString("%1 (%2)").arg(button->text(), keys.toString(QKeySequence::NativeText)));
        connect(button, &QToolButton::clicked, this, act);
        QAction* action = ui_->mappingTable->addAction(button->text(), keys, button, &QToolButton::click);
        action->setShortcutContext(Qt::WidgetShortcut);
        ui_->mappingTree->addAction(action);
    };
    tool(ui_->addMapping, "plus", Qt::Key_Insert, [this] { addMapping(); });
    tool(ui_->moveUp, "up", Qt::ALT | Qt::Key_Up, [this] { moveMapping(-1); });
    tool(ui_->moveDown, "down", Qt::ALT | Qt::Key_Down, [this] { moveMapping(1); });
    tool(ui_->removeMapping, "trash", Qt::Key_Delete, [this] {
        const QModelIndex first = model_->index(static_cast<int>(selectedRows().front()), MappingModel::Source);
        edit(tr("Remove mappings"), [&](const MappingEdits& edits) { return edits.remove(selectedRows()); });
        ui_->mappingTable->selectRow(std::min(first.row(), model_->rowCount() - 1));
        followTree();
    });
    ui_->mappingTree->setContextMenuPolicy(Qt::ActionsContextMenu);
    ui_->mappingTable->setContextMenuPolicy(Qt::ActionsContextMenu);
    setLook(ui_->clearMappings, Look::Quiet);
    ui_->conversionSettings->setIcon(themedIcon("chevron-down"));
    ui_->conversionSettings->setLayoutDirection(Qt::RightToLeft);

    connect(ui_->importSchemas, &QPushButton::clicked, this, [this] {
        read([this] {
            editWithSchema(tr("Import schemas"),
                           [&](const MappingEdits& edits) { return edits.replaceAll(mappingsToImport()); });
        });
    });
    connect(ui_->matchByName, &QPushButton::clicked, this, [this] { read([this] { matchByName(); }); });
    connect(ui_->clearMappings, &QPushButton::clicked, this,
            [this] { edit(tr("Clear mappings"), &MappingEdits::clear); });
    connect(ui_->conversionSettings, &QPushButton::clicked, this,
            [this] { conversion_->popUpAt(*ui_->conversionSettings); });
}

void MappingPage::enableTools() {
    const std::vector<std::size_t> rows = selectedRows();
    ui_->importSchemas->setEnabled(!wantsConsent());
    ui_->matchByName->setEnabled(!wantsConsent());
    ui_->removeMapping->setEnabled(!rows.empty());
    ui_->moveUp->setEnabled(rows.size() == 1 && rows.front() > 0);
    ui_->moveDown->setEnabled(rows.size() == 1 && rows.front() + 1 < model_->mappings().size());
    ui_->clearMappings->setEnabled(!isImplied_ || isExpression(translator().json()));
}

std::vector<std::size_t> MappingPage::selectedRows() const {
    std::vector<std::size_t> rows;
    for (int row = 0; row < model_->rowCount(); ++row)
        if (ui_->mappingTable->selectionModel()->rowIntersectsSelection(row))
            rows.push_back(row);
    return rows;
}

ColumnMappings MappingPage::mappingsToImport() const {
    if (!facts_->sourceIsDocuments)
        return importedMappings(*facts_->schemas);
    ColumnMappings mappings = withLeaves({}, {}, *facts_);
    // Additional columns, and members that only later records have.
    for (const ColumnMapping& implied : impliedMappings(*reading_->schemas))
        if (const auto steps = facts_->stepsOf(implied.source); steps && !facts_->shapeAt(*steps))
            mappings.push_back(mappingOfValue(*steps, *facts_, mappings));
    return mappings;
}

void MappingPage::addMapping() {
    edit(tr("Add a mapping"),
         [&](const MappingEdits& edits) { return edits.append(furtherMapping(*facts_, model_->mappings())); });
    // Only the list lets a source path be typed.
    if (facts_->sourceIsDocuments)
        ui_->showList->setChecked(true);
    selectMapping(model_->rowCount() - 1, MappingModel::Source);
    shownView()->setFocus();
}

void MappingPage::moveMapping(int step) {
    const int from = static_cast<int>(selectedRows().front());
    edit(tr("Move a mapping"), [&](const MappingEdits& edits) { return edits.move(from, from + step); });
    selectMapping(from + step, MappingModel::Source);
}

void MappingPage::matchByName() {
    edit(tr("Match by name"), [&](const MappingEdits& edits) {
        Edits matched = edits.matchByName(*facts_);
        if (matched.empty())
            Q_EMIT model_->refused(
                tr("No column of the destination is named like one of the source. Pair them by hand."));
        return matched;
    });
}

} // namespace penstock
