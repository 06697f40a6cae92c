#include "ui/activity/activity_editors.h"

#include "model/graph/graph_edits.h"
#include "model/workspace/rename.h"
#include "ui/fields/name_edit.h"

namespace penstock {

ActivityNameEditor::ActivityNameEditor(const FieldSite& site)
    : FieldEditor(site), line_(new NameEdit(std::bind_front(&ActivityNameEditor::problemOf, this), this)) {
    setInput(line_);
    connect(line_, &NameEdit::refused, this, &FieldEditor::refused);
    connect(line_, &NameEdit::renamed, this, [this](const QString& from, const QString& to) {
        Document& pipeline = *context().document;
        pipeline.workspace().apply(tr("Rename %1").arg(from), renameActivity(pipeline, this->site().object, to));
    });
}

void ActivityNameEditor::display(const Settings& settings) {
    line_->showName(settings.text(field()));
}

QString ActivityNameEditor::problemOf(const QString& name) const {
    const ActivityGraph graph(context().document->definition());
    const auto node = graph.nodeAt(site().object);
    return node ? activityNameProblem(graph, *node, name) : QString();
}

Edits ReturnValueSwitch::editsFor(bool checked) const {
    const QString name = site().object + "/typeProperties/variableName";
    const QString value = site().object + returnValueField().key;
    if (checked)
        return {editTo(true), Edit::set(name, "pipelineReturnValue"), Edit::set(value, Json::array())};
    return {editTo({}), Edit::remove(name), Edit::remove(value)};
}

} // namespace penstock
