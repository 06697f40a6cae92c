#include "ui/fields/small_editors.h"

#include "model/fields/names.h"
#include "model/pipeline/activities.h"
#include "model/pipeline/parameters.h"

#include <QCheckBox>
#include <QGridLayout>

namespace penstock {

ChoicesEditor::ChoicesEditor(const FieldSite& site) : FieldEditor(site) {
    constexpr int kColumns = 3;
    setObjectName(inputName());
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 7, 0, 3);
    grid->setSpacing(6);
    row().addLayout(grid);
    for (const Choice& choice : field().choices) {
        const int index = static_cast<int>(boxes_.size());
        QCheckBox* box = boxes_.emplace_back(new QCheckBox(labelOf(choice), this));
        box->setObjectName(inputName() + '.' + choice.value);
        grid->addWidget(box, index / kColumns, index % kColumns, Qt::AlignLeft);
        connect(box, &QCheckBox::clicked, this, [this, &choice](bool checked) { include(choice.value, checked); });
    }
    if (!boxes_.empty())
        setFocusProxy(boxes_.front());
}

void ChoicesEditor::display(const Settings& settings) {
    const QStringList chosen = settings.names(field());
    for (std::size_t index = 0; index < boxes_.size(); ++index)
        boxes_[index]->setChecked(chosen.contains(field().choices[index].value, Qt::CaseInsensitive));
}

void ChoicesEditor::include(const QString& value, bool included) {
    const QStringList chosen = settings().names(field());
    const qsizetype index = chosen.indexOf(value, 0, Qt::CaseInsensitive);
    if (included)
        Q_EMIT edited({chosen.isEmpty() ? editTo(Json::array({value})) : Edit::insert(pointer() + "/-", value)}, false);
    else if (index >= 0)
        Q_EMIT edited({Edit::remove(chosen.size() == 1 ? pointer() : childPointer(pointer(), index))}, false);
}

VariableEditor::VariableEditor(const FieldSite& site) : LineEditor(site) {
    line().setPlaceholderText(tr("Pick one, or type a name and press New"));
    line().setSuggestions(QStringList());
    if (!context().isTrial())
        addButton("new", tr("New"), [this] { declare(); });
}

void VariableEditor::display(const Settings& settings) {
    LineEditor::display(settings);
    QStringList names;
    for (const Declaration& variable : variablesOf(context().document->definition()))
        names << variable.name;
    if (std::exchange(names_, names) != names)
        line().setSuggestions(names);
}

void VariableEditor::declare() {
    const QString typed = line().text().trimmed();
    const auto isTaken = [&](const QString& name) { return names_.contains(name, Qt::CaseInsensitive); };
    const QString name = numberedName(typed.isEmpty() ? "variable" : typed, isTaken);
    const char* type = activityIn(settings()).is("AppendVariable") ? "Array" : "String";
    Q_EMIT edited(
        {editTo(name), Edit::set(childPointer(QString("/properties") + kVariables.key, name), {{"type", type}})},
        false);
}

} // namespace penstock
