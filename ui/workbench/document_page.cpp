#include "ui/workbench/document_page.h"

#include "ui/editors/connection_editor.h"
#include "ui/editors/dataset_editor.h"
#include "ui/editors/factory_editor.h"
#include "ui/environment/environment_editor.h"
#include "ui/help/manual.h"
#include "ui/json/json_view.h"
#include "ui/triggers/trigger_editor.h"
#include "ui/workbench/pipeline_page.h"

namespace penstock {

DocumentPage::DocumentPage(Document& document, const Session& session, QWidget* parent)
    : QStackedWidget(parent), document_(document), session_(session) {
    static const QStringList helpPages{"canvas.md", "files.md", "window.md#connect-to-a-database", "environments.md"};
    const bool isTable =
        document.kind() == DocumentKind::Dataset && textAt(document.json(), "/properties/type").endsWith("Table");
    setHelpPage(this, isTable ? "databases.md" : helpPages.value(std::to_underlying(document.kind()), "workspaces.md"));
    setShowsJson(false);
    if (json_)
        json_->reveal({});
    connect(&document, &Document::changed, this, [this] { setShowsJson(showsJson()); });
}

bool DocumentPage::showsJson() const {
    return currentWidget() == json_;
}

void DocumentPage::setShowsJson(bool json) {
    json |= document_.definition().syntaxError.has_value();
    if (!json && !form_)
        makeForm();
    json |= isFormless_;
    if (json && !json_)
        addWidget(json_ = new JsonView(document_));
    setCurrentWidget(json ? json_ : form_);
}

void DocumentPage::reveal(const Location& location) {
    if (showsJson())
        json_->reveal(location.pointer);
    else
        revealInForm_(location);
}

QList<QAction*> DocumentPage::activityActions() const {
    const auto* pipeline = qobject_cast<PipelinePage*>(currentWidget());
    return pipeline ? pipeline->activityActions() : QList<QAction*>();
}

template <typename Form>
void DocumentPage::adoptForm(Form* form) {
    addWidget(form_ = form);
    revealInForm_ = [form](const Location& location) { form->reveal(location); };
    if constexpr (requires { &Form::openRequested; })
        connect(form, &Form::openRequested, this, &DocumentPage::openRequested);
    if constexpr (requires { &Form::revealRequested; })
        connect(form, &Form::revealRequested, this, &DocumentPage::revealRequested);
    if constexpr (requires { &Form::runUntilRequested; })
        connect(form, &Form::runUntilRequested, this, &DocumentPage::runUntilRequested);
    if constexpr (requires { &Form::runRequested; })
        connect(form, &Form::runRequested, this, &DocumentPage::runRequested);
}

void DocumentPage::makeForm() {
    switch (document_.kind()) {
    case DocumentKind::Pipeline:
        return adoptForm(new PipelinePage(document_, session_));
    case DocumentKind::Dataset:
        return adoptForm(new DatasetEditor(document_));
    case DocumentKind::Factory:
        return adoptForm(new FactoryEditor(document_));
    case DocumentKind::Connection:
        return adoptForm(new ConnectionEditor(document_));
    case DocumentKind::Environment:
        return adoptForm(new EnvironmentEditor(document_, session_.problems));
    case DocumentKind::Trigger:
        return adoptForm(new TriggerEditor(document_, *session_.triggers));
    default:
        isFormless_ = true;
    }
}

} // namespace penstock
