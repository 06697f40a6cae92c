#include "ui/fields/record_editor.h"

#include "ui/support/plain_text.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>

namespace penstock {
namespace {

int stretchOf(const Field& field) {
    if (field.kind == FieldKind::Any || QString(field.key).isEmpty() || qstrcmp(field.key, "/value") == 0)
        return 6;
    return field.kind == FieldKind::Choice || field.kind == FieldKind::Integer ? 2 : 3;
}

} // namespace

RecordEditor::RecordEditor(const FieldSite& site, QWidget* name, QWidget* remove, bool isFirst, QWidget* parent)
    : QWidget(parent), fields_(site.siblings) {
    constexpr int kMostInALine = 3;
    for (const Field* field : fields_) {
        FieldSite own = site;
        own.field = field;
        if (FieldEditor* editor = field->support == Support::Obeyed ? makeFieldEditor(own) : nullptr)
            members_.push_back(editor);
    }
    const auto isLong = [](const FieldEditor* editor) { return isWide(editor->field().kind); };
    const bool isOneLine =
        std::ranges::none_of(members_, isLong) && std::ssize(members_) + (name ? 1 : 0) <= kMostInALine;
    hasCaptions_ = isFirst || !isOneLine;

    auto* lines = new QVBoxLayout;
    lines->setSpacing(4);
    QHBoxLayout* line = nullptr;
    const auto place = [&](QWidget* cell, int stretch, bool isAlone) {
        if (!line || isAlone || line->count() == kMostInALine)
            lines->addLayout(line = new QHBoxLayout);
        line->setSpacing(6);
        line->addWidget(cell, stretch);
        if (isAlone)
            line = nullptr;
    };
    if (name)
        place(captioned(name, tr("Name"), {}), 3, false);
    for (FieldEditor* editor : members_) {
        place(captioned(editor, labelOf(editor->field()), helpOf(editor->field())), stretchOf(editor->field()),
              isLong(editor));
        connect(editor, &FieldEditor::edited, this, &RecordEditor::edited);
        connect(editor, &FieldEditor::refused, this, &RecordEditor::refused);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, isOneLine ? 0 : 8);
    row->setSpacing(2);
    row->addLayout(lines, 1);
    row->addWidget(captioned(remove, {}, {}));
    remove->parentWidget()->setFixedWidth(30);
    setFocusProxy(name || members_.empty() ? name : members_.front());
}

QWidget* RecordEditor::captioned(QWidget* input, const QString& caption, const QString& help) {
    auto* cell = new QWidget(this);
    auto* column = new QVBoxLayout(cell);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (hasCaptions_) {
        QLabel* label = wrappingLabel(caption, Look::Muted, cell);
        label->setWordWrap(false);
        label->setToolTip(literalToolTip(help));
        column->addWidget(label);
    }
    column->addWidget(input);
    column->addStretch();
    // So that the columns of all entries line up, whatever they hold.
    if (!caption.isEmpty())
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return cell;
}

void RecordEditor::display(const Settings& record) {
    for (FieldEditor* editor : members_) {
        editor->displayAt(record);
        editor->parentWidget()->setVisible(record.applies(editor->field(), fields_) || record.has(editor->field()));
    }
}

void RecordEditor::focusOn(const QString& place) {
    for (FieldEditor* editor : members_)
        if (isWithin(place, editor->pointer()))
            return editor->focusOn(place);
    setFocus();
}

} // namespace penstock
