#include "ui/widgets/empty_page.h"

#include "ui/widgets/action_button.h"
#include "ui_empty_page.h"

#include <QAction>

namespace penstock {

QWidget* makeEmptyPage(const QString& title, const QString& advice, QAction* next) {
    auto* page = new QFrame;
    Ui::EmptyPage form;
    form.setupUi(page);
    form.title->setText(title);
    form.advice->setText(advice);
    form.nextStepButton->setVisible(next != nullptr);
    if (next) {
        form.nextStepButton->setText(next->iconText());
        bindButton(form.nextStepButton, next);
    }
    return page;
}

} // namespace penstock
