#include "ui/editors/factory_editor.h"

#include "engine/api/validate.h"
#include "model/pipeline/parameters.h"
#include "model/workspace/workspace.h"
#include "ui/widgets/widget_helpers.h"

namespace penstock {

FactoryEditor::FactoryEditor(Document& factory, QWidget* parent)
    : FormPage(parent), factory_(factory), title_(wrappingLabel({}, Look::Title, this)) {
    FormContext context = FormContext::of(factory);
    context.open = [this](Document* document) { Q_EMIT openRequested(document); };
    addWidget(title_);
    addWidget(wrappingLabel(tr("Factory · Every pipeline reads these as pipeline().globalParameters. An environment "
                               "can give them other values."),
                            Look::Muted, this));
    bind(context, HelpPlacement::Below);
    connect(&factory.workspace(), &Workspace::changed, this, &FactoryEditor::refresh);
    refresh();
}

void FactoryEditor::refresh() {
    if (!factory_.state().exists)
        return;
    title_->setText(factory_.name());
    display({{"/properties", {&kGlobalParameters}}});
    showProblems(validate(factory_.workspace().snapshot(), factory_.definition()));
}

} // namespace penstock
