#include "ui/editors/connection_editor.h"

#include "engine/api/validate.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/parameters.h"
#include "model/workspace/workspace.h"
#include "ui/editors/connection_tester.h"
#include "ui/preview/preview_values.h"
#include "ui/preview/values_strip.h"
#include "ui/session/references.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_connection_editor.h"

namespace penstock {

ConnectionEditor::ConnectionEditor(Document& connection, QWidget* parent)
    : QWidget(parent),
      ui_(std::make_unique<Ui::ConnectionEditor>()),
      connection_(connection),
      values_(new PreviewValues(connection, nullptr, this)) {
    ui_->setupUi(this);
    setLook(ui_->title, Look::Title);
    setLook(ui_->kind, Look::Muted);
    setLook(ui_->testedAgainst, Look::Muted);
    ui_->standInNotice->setContentsMargins(0, 8, 0, 0);
    ui_->splitter->setSizes({1250, 750});
    FormContext context = FormContext::of(connection);
    context.snapshot = [this] { return values_->snapshot(); };
    context.open = [this](Document* document) { Q_EMIT openRequested(document); };
    settings_ = &ui_->fields->addForm(context, HelpPlacement::Below);
    parameters_ = &ui_->fields->addForm(context, HelpPlacement::Below);
    tester_ = new ConnectionTester(context, QBoxLayout::TopToBottom, this);
    ui_->testColumn->insertWidget(0, tester_);
    connect(tester_, &ConnectionTester::withdrawn, ui_->browser, &DatabaseBrowser::clear);
    connect(tester_, &ConnectionTester::succeeded, this,
            [this] { ui_->browser->load(values_->snapshot(), connection_.name()); });
    ui_->column->addWidget(new ValuesStrip(*values_, this));
    connect(values_, &PreviewValues::changed, this, &ConnectionEditor::refresh);
    connect(&connection.workspace(), &Workspace::changed, this, &ConnectionEditor::refresh);
    refresh();
}

ConnectionEditor::~ConnectionEditor() = default;

void ConnectionEditor::reveal(const Location& location) {
    ui_->fields->reveal(location);
}

void ConnectionEditor::refresh() {
    if (!connection_.state().exists)
        return;
    const QString type = typeOf(connection_.definition());
    const ConnectionKind* kind = findConnectionKind(type);
    ui_->title->setText(connection_.name());
    ui_->kind->setText(tr("Connection · %1").arg(kind ? kind->label : type));
    values_->moveTo({});
    settings_->display(kTypePropertiesPointer, kind ? kind->fields : Fields());
    parameters_->display("/properties", {&kParameters});
    ui_->fields->showProblems(validate(connection_.workspace().snapshot(), connection_.definition()));
    const ConnectionKind* used = findConnectionKind(effectiveTypeOf(values_->snapshot(), connection_.definition()));
    ui_->testSide->setVisible(used != nullptr);
    ui_->browser->setVisible(used && !used->isFileStore);
    ui_->testedAgainst->setText(kind ? kind->testedAgainst : QString());
    showStandIn();
    orderTabsByLayout(ui_->fields);
}

void ConnectionEditor::showStandIn() {
    const Snapshot snapshot = connection_.workspace().snapshot();
    const Environment environment(snapshot);
    const auto standIn = environment.standInFor({connection_.name()});
    tester_->setStandIn(standIn ? standIn->json() : Json());
    if (!standIn)
        return ui_->standInNotice->setNotices({});
    ui_->standInNotice->setNotice(Notice::Tone::Warning,
                                  tr("Under the environment %1, runs, previews and the test do not use the settings "
                                     "below. They reach the stand-in: %2")
                                      .arg(environment.name(), standInText(standIn->json())));
}

} // namespace penstock
