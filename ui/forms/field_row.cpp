#include "ui/forms/field_row.h"

#include "ui/widgets/widget_helpers.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace penstock {
namespace {

QLabel* alignedWithFirstLine(QLabel* label) {
    label->setContentsMargins(0, 7, 0, 0);
    label->setAlignment(Qt::AlignTop);
    return label;
}

} // namespace

FieldRow::FieldRow(FieldEditor* editor, HelpPlacement placement, QWidget* parent)
    : QWidget(parent), editor_(editor), notices_(new NoticeList(this)) {
    constexpr int kEditorWidth = 480;
    constexpr int kWidestEditor = 860;
    constexpr int kExpressionButtonRoom = 36;
    const FieldKind kind = editor->field().kind;
    const bool isStacked = placement == HelpPlacement::Below && isListOfEntries(kind);
    const QString help = helpOf(editor->field());
    QLabel* label = wrappingLabel(labelOf(editor->field()), Look::Plain, this);
    if (!isStacked)
        styleLabel(label);
    // The lines line up, whether or not an "fx" follows them.
    if (!editor->findChild<QWidget*>(editor->inputName() + ".fx", Qt::FindDirectChildrenOnly))
        editor->setContentsMargins(0, 0, isListOfEntries(kind) ? 0 : kExpressionButtonRoom, 0);
    notices_->setObjectName(editor->inputName() + ".problems");

    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(editor);
    column->addWidget(notices_);
    auto* row = new QBoxLayout(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    row->setContentsMargins({});
    row->setSpacing(isStacked ? 4 : kLabelGap);
    row->addWidget(label);
    row->addLayout(column);
    const bool isBeside = placement == HelpPlacement::Beside && kind != FieldKind::Sql && !isListOfEntries(kind);
    if (!isBeside)
        setMaximumWidth(kLabelWidth + kLabelGap + kWidestEditor);
    if (isBeside) {
        editor->setFixedWidth(kEditorWidth);
        notices_->setFixedWidth(kEditorWidth);
        row->addWidget(alignedWithFirstLine(wrappingLabel(help, Look::Muted, this)), 1);
    } else if (!help.isEmpty()) {
        column->addWidget(wrappingLabel(help, Look::Muted, this));
    }
    column->addStretch();
    connect(editor, &FieldEditor::refused, this, [this](const QString& reason) {
        refusal_ = reason;
        showNotices();
    });
}

void FieldRow::styleLabel(QLabel* label) {
    alignedWithFirstLine(label)->setFixedWidth(kLabelWidth);
}

void FieldRow::setProblems(Problems problems) {
    problems_ = std::move(problems);
    showNotices();
}

void FieldRow::showNotices() {
    const Problems shown = refusal_.isEmpty() ? problems_ : Problems(1, {.message = refusal_});
    Notices notices;
    std::ranges::transform(shown, std::back_inserter(notices), Notice::of);
    notices_->setNotices(std::move(notices));
    const Look border = hasErrors(shown) ? Look::Error : shown.empty() ? Look::Plain : Look::Warning;
    QWidget* input = editor_;
    while (input->focusProxy())
        input = input->focusProxy();
    if (qobject_cast<QAbstractButton*>(input))
        input = nullptr;
    if (border == border_ && input == bordered_)
        return;
    if (bordered_ && border_ != Look::Plain)
        setLook(bordered_, Look::Plain);
    if (input && border != Look::Plain)
        setLook(input, border);
    border_ = border;
    bordered_ = input;
}

} // namespace penstock
