#include "ui/environment/stand_ins_page.h"

#include "engine/api/inspect.h"
#include "model/pipeline/environment.h"
#include "model/workspace/workspace.h"
#include "ui/editors/connection_chooser.h"
#include "ui/forms/form_page.h"
#include "ui/session/references.h"
#include "ui/support/status_marks.h"
#include "ui/widgets/cell_table.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QPushButton>

namespace penstock {

StandInsPage::StandInsPage(Document& environment, QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      environment_(environment),
      table_(new CellTable),
      details_(new FormPage),
      typeLabel_(new QLabel(tr("Stand-in"))),
      type_(new FormComboBox),
      tester_(new QWidget),
      testResult_(new NoticeList) {
    table_->setObjectName("standIns");
    table_->setAccessibleName(tr("Connections"));
    table_->setColumns({{tr("Connection"), 280}, {tr("Declared as"), 220}, {tr("Stand-in")}});
    table_->setEmptyText(tr("This workspace has no connections."));
    type_->setObjectName("standInType");
    type_->addItem(tr("None"), QString());
    for (const ConnectionKind* kind : offeredConnectionKinds())
        type_->addItem(kind->label, kind->type);
    type_->setMinimumWidth(240);
    typeLabel_->setBuddy(type_);
    FieldRow::styleLabel(typeLabel_);
    auto* typeRow = new QWidget;
    auto* row = new QHBoxLayout(typeRow);
    row->setContentsMargins({});
    row->setSpacing(FieldRow::kLabelGap);
    row->addWidget(typeLabel_);
    row->addWidget(type_, 1, Qt::AlignLeft);
    auto* testButton = new QPushButton(tr("Test"));
    testButton->setObjectName("testStandIn");
    testResult_->setObjectName("testResult");
    auto* column = new QVBoxLayout(tester_);
    column->setContentsMargins(FieldRow::kLabelWidth + FieldRow::kLabelGap, 4, 0, 0);
    column->addWidget(testButton, 0, Qt::AlignLeft);
    column->addWidget(testResult_);

    FormContext context = FormContext::of(environment);
    context.snapshot = [this] { return snapshotUnderEnvironment(); };
    details_->addWidget(typeRow);
    settings_ = &details_->addForm(context, HelpPlacement::Beside);
    details_->addWidget(tester_);
    auto* upper = new QWidget;
    auto* margins = new QVBoxLayout(upper);
    margins->setContentsMargins(12, 6, 12, 0);
    margins->addWidget(table_);
    setChildrenCollapsible(false);
    addWidget(upper);
    addWidget(details_);
    setSizes({5500, 4500});
    setFocusProxy(table_);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &StandInsPage::showCurrent);
    connect(type_, &QComboBox::activated, this, [this] { chooseType(type_->currentData().toString()); });
    connect(testButton, &QPushButton::clicked, this, &StandInsPage::test);
    Snapshot bare = environment.workspace().snapshot();
    bare.environment.clear();
    proposalJob_.start([bare](std::stop_token) { return proposeLocalRun(bare); },
                       [this](LocalRunProposal proposal) {
                           proposed_ = std::move(proposal.connections);
                           listConnections();
                       });
}

void StandInsPage::display(const Problems& problems) {
    problems_ = problems;
    listConnections();
}

void StandInsPage::reveal(const Location& location) {
    const auto found = std::ranges::find_if(
        rows_, [&](const ProposedStandIn& row) { return isWithin(location.pointer, pointerOf(row.key)); });
    if (found == rows_.end())
        return setFocus();
    table_->selectRow(static_cast<int>(found - rows_.begin()));
    type_->setFocus();
    details_->reveal(location);
}

void StandInsPage::listConnections() {
    const QString currentKey = current() ? current()->key : QString();
    std::map<QString, ProposedStandIn> byKey;
    for (const ProposedStandIn& proposed : proposed_)
        byKey[proposed.key.toLower()] = proposed;
    for (const Document* connection : environment_.workspace().documents(DocumentKind::Connection))
        byKey.try_emplace(connection->name().toLower(), connection->name(), connection->name())
            .first->second.declaredType = textAt(connection->json(), "/properties/type");
    if (const Json& mapped = jsonAt(environment_.json(), Environment::kStandIns); mapped.is_object())
        for (const auto& [spelled, standIn] : mapped.items())
            if (const QString key = QString::fromStdString(spelled); !byKey.contains(key.toLower()))
                byKey[key.toLower()] = {key, key};

    rows_.clear();
    std::vector<TableRow> cells;
    int currentRow = 0;
    for (const auto& [key, connection] : byKey) {
        const Json& standIn = jsonAt(environment_.json(), pointerOf(connection.key));
        TableCell use{standInText(standIn), markOf(problemsOf(connection.key))};
        if (standIn.is_null() && std::ranges::contains(proposed_, connection.key, &ProposedStandIn::key))
            use = {findConnectionKind(connection.declaredType) ? tr("None, and it is not on this machine")
                                                               : tr("None, and Penstock cannot open it"),
                   {},
                   &ThemeColors::warning};
        else if (standIn.is_null())
            use = {tr("None: it is used as declared"), {}, &ThemeColors::mutedText};
        if (connection.key == currentKey)
            currentRow = static_cast<int>(rows_.size());
        rows_.push_back(connection);
        cells.push_back({{connection.label}, {connection.declaredType, {}, &ThemeColors::mutedText}, use});
    }
    table_->setRows(std::move(cells));
    if (table_->currentIndex().row() != currentRow)
        table_->selectRow(currentRow);
    showCurrent();
}

void StandInsPage::showCurrent() {
    details_->setVisible(current() != nullptr);
    if (!current())
        return;
    const QString pointer = pointerOf(current()->key);
    const Json& standIn = jsonAt(environment_.json(), pointer);
    const ConnectionKind* kind = findConnectionKind(textAt(standIn, "/type"));
    type_->setPlaceholderText(textAt(standIn, "/type"));
    type_->setCurrentIndex(kind ? type_->findData(kind->type) : (standIn.is_null() ? 0 : -1));
    settings_->display(pointer + "/typeProperties", kind ? kind->fields : Fields());
    details_->showProblems(problemsOf(current()->key));
    tester_->setVisible(kind != nullptr);
    orderTabsByLayout(details_);
    if (const std::pair shown(pointer, standIn); std::exchange(tested_, shown) != shown) {
        testJob_.cancel();
        testResult_->setNotices({});
    }
}

void StandInsPage::chooseType(const QString& type) {
    const QString pointer = pointerOf(current()->key);
    if (!type.isEmpty() &&
        findConnectionKind(type) == findConnectionKind(textAt(environment_.json(), pointer + "/type")))
        return;
    Json standIn = standInJson(*current());
    if (textAt(standIn, "/type") != type)
        standIn = {{"type", type}, {"typeProperties", Json::object()}};
    environment_.apply(tr("Change the stand-in for %1").arg(current()->label),
                       {type.isEmpty() ? Edit::remove(pointer) : Edit::set(pointer, standIn)});
}

void StandInsPage::test() {
    testResult_->setNotice(Notice::Tone::Note, tr("Connecting…"));
    testJob_.start(std::bind_front(testConnection, snapshotUnderEnvironment(), current()->key),
                   [this](const Outcome<QString>& found) {
                       testResult_->setNotice(found ? Notice::Tone::Success : Notice::Tone::Error,
                                              found ? *found : describe(found.error()));
                   });
}

const ProposedStandIn* StandInsPage::current() const {
    const int row = table_->currentIndex().row();
    return row >= 0 && row < std::ssize(rows_) ? &rows_[row] : nullptr;
}

QString StandInsPage::pointerOf(const QString& key) const {
    return Environment(environment_.definition()).pointerOf(Environment::kStandIns, key);
}

Problems StandInsPage::problemsOf(const QString& key) const {
    Problems problems = problems_;
    const QString pointer = pointerOf(key);
    std::erase_if(problems, [&](const Problem& problem) { return !isWithin(problem.location.pointer, pointer); });
    return problems;
}

Snapshot StandInsPage::snapshotUnderEnvironment() const {
    Snapshot snapshot = environment_.workspace().snapshot();
    snapshot.environment = environment_.name();
    return snapshot;
}

} // namespace penstock
