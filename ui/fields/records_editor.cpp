#include "ui/fields/records_editor.h"

#include "model/fields/names.h"
#include "model/pipeline/parameters.h"
#include "model/workspace/rename.h"
#include "ui/fields/name_edit.h"
#include "ui/fields/record_editor.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace penstock {

RecordsEditor::RecordsEditor(const FieldSite& site)
    : FieldEditor(site),
      name_{.key = "/name", .label = QT_TRANSLATE_NOOP("Field", "Name"), .isLiteral = true},
      value_{.key = isNamed() ? "" : "/value",
             .label = QT_TRANSLATE_NOOP("Field", "Value"),
             .choices = field().choices,
             .isLiteral = field().isLiteral},
      members_(field().kind == FieldKind::TextMap       ? Fields{&value_}
               : field().kind == FieldKind::NamedValues ? Fields{&name_, &value_}
                                                        : field().members),
      lines_(new QVBoxLayout),
      add_(new QPushButton(themedIcon("plus"), tr("Add"), this)) {
    setEntryLines(lines_, add_);
    connect(add_, &QPushButton::clicked, this, &RecordsEditor::add);
}

void RecordsEditor::display(const Settings& settings) {
    const std::vector<Settings> records = settings.records(field());
    for (; entries_.size() > records.size(); entries_.pop_back())
        discard(entries_.back().editor);
    const bool grows = entries_.size() < records.size();
    while (entries_.size() < records.size())
        appendEntry();
    for (std::size_t index = 0; index < records.size(); ++index) {
        Entry& entry = entries_[index];
        entry.pointer = records[index].location().pointer;
        if (entry.name)
            entry.name->showName(records[index].key());
        entry.editor->display(records[index]);
    }
    if (grows) {
        // A new widget starts at the end of the window's tab order.
        setTabOrder(add_, entries_.front().editor);
        orderTabsByLayout(this);
    }
}

void RecordsEditor::focusOn(const QString& place) {
    for (const Entry& entry : entries_)
        if (isWithin(place, entry.pointer))
            return entry.editor->focusOn(place);
    setFocus();
}

Json RecordsEditor::blankEntry() const {
    if (field().kind == FieldKind::TextMap)
        return "";
    if (field().kind == FieldKind::NamedValues)
        return {{"name", ""}, {"value", ""}};
    Json entry = Json::object();
    for (const Field* member : members_)
        if (member->fallback && QString(member->key).endsWith("/type"))
            entry[Json::json_pointer(member->key)] = member->fallback;
    return entry;
}

void RecordsEditor::appendEntry() {
    const std::size_t index = entries_.size();
    const QString prefix = QString("%1.%2.").arg(inputName()).arg(index);
    Entry entry;
    if (isNamed()) {
        entry.name = new NameEdit(
            [this, index](const QString& name) {
                return index < entries_.size() ? nameProblem(name, entries_[index].name->name()) : QString();
            },
            this);
        entry.name->setObjectName(prefix + "name");
        entry.name->setAccessibleName(tr("Name"));
        connect(entry.name, &NameEdit::renamed, this, &RecordsEditor::rename);
        connect(entry.name, &NameEdit::refused, this, &FieldEditor::refused);
    }
    auto* remove = new QToolButton(this);
    remove->setObjectName(prefix + "remove");
    remove->setText(tr("Remove"));
    showAsIcon(remove, "trash");
    connect(remove, &QToolButton::clicked, this, [this, index] {
        add_->setFocus();
        Q_EMIT edited({Edit::remove(entries_.size() == 1 ? pointer() : entries_[index].pointer)}, false);
    });
    entry.editor = new RecordEditor({context(), nullptr, {}, members_, prefix}, entry.name, remove, index == 0, this);
    connect(entry.editor, &RecordEditor::edited, this, &RecordsEditor::takeEdits);
    connect(entry.editor, &RecordEditor::refused, this, &FieldEditor::refused);
    lines_->insertWidget(static_cast<int>(index), entry.editor);
    entry.editor->show();
    entries_.push_back(entry);
}

void RecordsEditor::add() {
    const QString stem = &field() == &kVariables              ? "variable"
                         : field().kind == FieldKind::TextMap ? "name"
                                                              : "parameter";
    const QString name = numberedName(stem, [&](const QString& one) { return !nameProblem(one, {}).isEmpty(); });
    const Json blank = blankEntry();
    Q_EMIT edited({isNamed() ? Edit::set(childPointer(pointer(), name), blank) : Edit::insert(pointer() + "/-", blank)},
                  false);
    if (entries_.empty())
        return;
    entries_.back().editor->setFocus();
    if (entries_.back().name)
        entries_.back().name->selectAll();
}

void RecordsEditor::takeEdits(Edits edits, bool typed) {
    // An entry that is only a name and a text keeps both while one is empty.
    if (field().members.empty())
        for (Edit& edit : edits)
            if (edit.action == Edit::Action::Remove)
                edit = Edit::set(edit.pointer, "");
    Q_EMIT edited(edits, typed);
}

QString RecordsEditor::nameProblem(const QString& name, const QString& present) const {
    if (name.isEmpty())
        return tr("It needs a name.");
    const bool isTaken = findMember(settings().raw(field()), name) && name.compare(present, Qt::CaseInsensitive) != 0;
    return isTaken ? tr("The name %1 is taken.").arg(name) : QString();
}

void RecordsEditor::rename(const QString& from, const QString& to) {
    static const std::map<const Field*, decltype(&renameParameter)> withReferences{
        {&kParameters, renameParameter}, {&kVariables, renameVariable}, {&kGlobalParameters, renameGlobalParameter}};
    Document& document = *context().document;
    if (const auto found = withReferences.find(&field()); found != withReferences.end())
        document.workspace().apply(tr("Rename %1").arg(from), found->second(document, from, to));
    else
        Q_EMIT edited({Edit::rename(childPointer(pointer(), from), to)}, false);
}

} // namespace penstock
