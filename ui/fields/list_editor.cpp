#include "ui/fields/list_editor.h"

#include "engine/api/inspect.h"
#include "model/definitions/loose_json.h"
#include "model/types/translator.h"
#include "ui/session/consent.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace penstock {
namespace {

Snapshot snapshotWithout(const FormContext& context, const QString& pointer) {
    const Document& document = *context.document;
    Snapshot snapshot = context.snapshot();
    const Definition* own = snapshot.find(document.kind(), document.name());
    snapshot.definitions[own - snapshot.definitions.data()].json = std::make_shared<const Json>(
        parseLooseJson(spliced(document.state().text, Edit::remove(pointer))).value_or(Json()));
    return snapshot;
}

/// A table that the copy will create gets its columns from the mappings, if there are any.
Outcome<Suggestions> destinationColumns(const Snapshot& snapshot, const Location& copy, std::stop_token stop) {
    return importSchemas(snapshot, copy, std::move(stop)).transform([&](const CopySchemas& schemas) {
        const Settings activity(*snapshot.find(copy.kind, copy.document)->json, copy);
        Problems reportedElsewhere;
        QStringList mapped;
        for (const ColumnMapping& mapping :
             readMappings(activity.below("/typeProperties/translator"), reportedElsewhere))
            mapped << mapping.sink.name;
        return asSuggestions(schemas.destinationExists || mapped.isEmpty() ? namesOf(schemas.destination) : mapped);
    });
}

} // namespace

ListEditor::ListEditor(const FieldSite& site)
    : FieldEditor(site), lines_(new QVBoxLayout), add_(new QPushButton(themedIcon("plus"), tr("Add"), this)) {
    setEntryLines(lines_, add_);
    connect(add_, &QPushButton::clicked, this, [this] {
        Q_EMIT edited({Edit::insert(pointer() + "/-", "")}, false);
        if (!entries_.empty())
            entries_.back().name->setFocus();
    });
}

void ListEditor::display(const Settings& settings) {
    const QStringList names = settings.names(field());
    for (; std::ssize(entries_) > names.size(); entries_.pop_back())
        discard(entries_.back().widget);
    while (std::ssize(entries_) < names.size())
        appendEntry();
    for (qsizetype index = 0; index < names.size(); ++index)
        entries_[index].name->showText(names[index]);
}

void ListEditor::appendEntry() {
    const std::size_t index = entries_.size();
    Entry entry{new QWidget(this)};
    auto* line = new QHBoxLayout(entry.widget);
    line->setContentsMargins({});
    line->setSpacing(4);
    entry.name = addLine(entry.widget);
    if (context().copy)
        entry.name->setLookup(
            [this] {
                // A list with an unfinished entry is an error, which would stop the columns from being read.
                const auto ask = [copy = context().copy()](const Snapshot& snapshot, std::stop_token stop) {
                    return destinationColumns(snapshot, copy, std::move(stop));
                };
                return std::bind_front(context().consent->guarded(context().copy(), ask),
                                       snapshotWithout(context(), pointer()));
            },
            *context().consent);

    auto* remove = new QToolButton(entry.widget);
    remove->setObjectName(QString("%1.%2.remove").arg(inputName()).arg(index));
    remove->setText(tr("Remove"));
    showAsIcon(remove, "trash");
    connect(remove, &QToolButton::clicked, this, [this, index] {
        add_->setFocus();
        Q_EMIT edited({Edit::remove(entries_.size() == 1 ? pointer() : childPointer(pointer(), index))}, false);
    });
    line->addWidget(remove);
    lines_->insertWidget(static_cast<int>(index), entry.widget);
    entry.widget->show();
    entries_.push_back(entry);
    // A new widget starts at the end of the window's tab order.
    setTabOrder(add_, entries_.front().name);
    orderTabsByLayout(this);
}

SuggestEdit* ListEditor::addLine(QWidget* entry) {
    const QString placeholder = tr("Column");
    const QString path = childPointer({}, entries_.size());
    auto* line = new SuggestEdit(entry);
    line->setObjectName(inputName() + QString(path).replace('/', '.'));
    line->setPlaceholderText(placeholder);
    line->setAccessibleName(placeholder);

    const auto write = [this, line, path](bool typed) {
        Q_EMIT edited({Edit::set(pointer() + path, line->text())}, typed);
    };
    connect(line, &QLineEdit::textEdited, this, [write] { write(true); });
    connect(line, &SuggestEdit::picked, this, [write] { write(false); });
    entry->layout()->addWidget(line);
    return line;
}

} // namespace penstock
