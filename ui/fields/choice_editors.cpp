#include "ui/fields/choice_editors.h"

#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>

namespace penstock {

BooleanEditor::BooleanEditor(const FieldSite& site) : FieldEditor(site), box_(new QCheckBox(this)) {
    setInput(box_);
    row().setAlignment(box_, Qt::AlignLeft);
    row().setContentsMargins(0, 7, 0, 3);
    connect(box_, &QCheckBox::clicked, this, [this](bool checked) { Q_EMIT edited(editsFor(checked), false); });
}

void BooleanEditor::display(const Settings& settings) {
    box_->setChecked(settings.boolean(field()));
}

ChoiceEditor::ChoiceEditor(const FieldSite& site) : FieldEditor(site), box_(new FormComboBox(this)) {
    setInput(box_);
    if (!field().fallback)
        box_->addItem(field().required ? tr("Pick one") : tr("Default"), QString());
    for (const Choice& choice : field().choices)
        if (choice.isListed)
            box_->addItem(labelOf(choice), QString(choice.value));
    ownEntries_ = box_->count();
    connect(box_, &QComboBox::activated, this, [this](int index) {
        if (index < ownEntries_)
            Q_EMIT edited(editsFor(box_->itemData(index).toString()), false);
    });
}

Edits ChoiceEditor::editsFor(const QString& value) const {
    // ADF wants a number where the choices are numbers, as in PostgreSQL's sslMode.
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    Edits edits{editTo(value.isEmpty() ? Json() : isNumber ? Json(number) : Json(value))};
    for (const Choice& choice : field().choices)
        if (choice.impliedBy && value != choice.value)
            edits.push_back(Edit::remove(site().object + choice.impliedBy));
    return edits;
}

void ChoiceEditor::display(const Settings& settings) {
    const Json& value = settings.raw(field());
    const QString spelled =
        settings.isSet(field()) ? scalarText(value).value_or(jsonText(value)) : settings.text(field());
    box_->removeItem(ownEntries_);
    const int index = box_->findData(spelled, Qt::UserRole, Qt::MatchFixedString);
    if (index < 0) {
        const auto unlisted = std::ranges::find(field().choices, spelled, &Choice::value);
        box_->addItem(unlisted == field().choices.end() ? spelled : labelOf(*unlisted));
    }
    box_->setCurrentIndex(index < 0 ? ownEntries_ : index);
}

ModeEditor::ModeEditor(const FieldSite& site) : FieldEditor(site), buttons_(new QButtonGroup(this)) {
    constexpr qsizetype kLongestRowOfLabels = 32;
    auto* group = new QWidget(this);
    auto* list = new QHBoxLayout(group);
    list->setContentsMargins(0, 7, 0, 3);
    qsizetype length = 0;
    for (const Choice& choice : field().choices) {
        auto* button = new QRadioButton(labelOf(choice), group);
        button->setObjectName(inputName() + '.' + choice.value);
        buttons_->addButton(button, static_cast<int>(buttons_->buttons().size()));
        list->addWidget(button);
        button->setHidden(!choice.isListed);
        length += choice.isListed ? button->text().size() : 0;
    }
    if (length > kLongestRowOfLabels)
        list->setDirection(QBoxLayout::TopToBottom);
    else
        list->addStretch();
    list->setSpacing(length > kLongestRowOfLabels ? 4 : 16);
    buttons_->button(0)->setChecked(true);
    setInput(group);
    setFocusProxy(buttons_->button(0));
    connect(buttons_, &QButtonGroup::idClicked, this, [this] { Q_EMIT edited({}, false); });
}

void ModeEditor::display(const Settings& settings) {
    const QString stored = settings.mode(field(), site().siblings);
    const bool isInUse = std::ranges::any_of(site().siblings, [&](const Field* other) {
        return other->shownWhen.field == &field() && stored == other->shownWhen.value && settings.isSet(*other);
    });
    const auto& choices = field().choices;
    const auto index =
        std::ranges::find_if(choices, [&](const Choice& choice) { return stored == choice.value; }) - choices.begin();
    if (isInUse || index > 0)
        buttons_->button(static_cast<int>(index))->setChecked(true);
    for (int id = 0; id < std::ssize(choices); ++id)
        buttons_->button(id)->setHidden(!choices[id].isListed && id != buttons_->checkedId());
}

QString ModeEditor::mode() const {
    return field().choices[buttons_->checkedId()].value;
}

} // namespace penstock
