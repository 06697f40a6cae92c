#include "ui/mapping/conversion_popup.h"

#include "ui/mapping/mapping_edits.h"
#include "ui/session/references.h"
#include "ui_conversion_popup.h"

#include <QScreen>

namespace penstock {

ConversionPopup::ConversionPopup(const FormContext& context, QWidget* parent)
    : QFrame(parent, Qt::Popup), ui_(std::make_unique<Ui::ConversionPopup>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_NoMouseReplay);
    setLook(this, Look::Card);
    settings_ = &ui_->fields->addForm(context, HelpPlacement::Below);
    settings_->setBlank(blankTranslator());
    connect(ui_->showFormats, &QCheckBox::toggled, this, &ConversionPopup::formatsToggled);
}

ConversionPopup::~ConversionPopup() = default;

void ConversionPopup::display(const QString& translator, const Problems& problems) {
    translator_ = translator;
    settings_->display(translator, typeConversionFields());
    settings_->showProblems(problems);
}

bool ConversionPopup::holds(const Location& location) const {
    return std::ranges::any_of(typeConversionFields(), [&](const Field* field) {
        return field->support == Support::Obeyed && isWithin(location.pointer, translator_ + field->key);
    });
}

void ConversionPopup::reveal(const Location& location) {
    ui_->fields->reveal(location);
}

void ConversionPopup::popUpAt(const QWidget& button) {
    constexpr int kGap = 4;
    const QRect screenArea = button.screen()->availableGeometry();
    const QRect anchor(button.mapToGlobal(QPoint()), button.size());
    QRect box({}, size());
    box.moveTopRight(anchor.bottomRight() + QPoint(0, kGap));
    if (box.bottom() > screenArea.bottom())
        box.moveBottom(anchor.top() - kGap);
    move(std::max(box.left(), screenArea.left()), std::max(box.top(), screenArea.top()));
    show();
    focusNextChild();
}

void ConversionPopup::setFormatsShown(bool shown) {
    ui_->showFormats->setChecked(shown);
}

} // namespace penstock
