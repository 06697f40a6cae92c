#include "ui/preview/values_strip.h"

#include "ui/preview/preview_values.h"
#include "ui/support/plain_text.h"
#include "ui/widgets/widget_helpers.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace penstock {
namespace {

QString captionOf(const ValueQuestion& question) {
    const Reference& reference = question.reference;
    if (reference.kind == ReferenceKind::Item)
        return question.code;
    return (QStringList(reference.name) + reference.members.mid(1)).join('.');
}

} // namespace

ValuesStrip::ValuesStrip(PreviewValues& values, QWidget* parent)
    : QWidget(parent), values_(values), heading_(new QLabel(tr("Preview with"), this)), area_(new QScrollArea(this)) {
    setObjectName("previewValues");
    setAttribute(Qt::WA_StyledBackground);
    setLook(this, Look::Backdrop);
    setLook(heading_, Look::Heading);
    heading_->setToolTip(tr("Previews and live values use these in place of a run's. They are not saved."));
    heading_->setFixedHeight(30);
    area_->setWidgetResizable(true);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 5, 18, 5);
    row->setSpacing(14);
    row->addWidget(heading_, 0, Qt::AlignTop);
    row->addWidget(area_, 1);
    connect(&values, &PreviewValues::questionsChanged, this, &ValuesStrip::display);
    hide();
}

void ValuesStrip::setWanted(bool wanted) {
    isWanted_ = wanted;
    setVisible(isWanted_ && !lines_.empty());
}

void ValuesStrip::display() {
    const std::vector<ValueQuestion>& questions = values_.questions();
    QStringList codes;
    for (const ValueQuestion& question : questions)
        codes << question.code;
    if (std::exchange(codes_, codes) != codes)
        rebuild();
    for (std::size_t index = 0; index < questions.size(); ++index) {
        QLineEdit& line = *lines_[index];
        if (const QString answer = values_.answerTo(questions[index]); answer != line.text())
            line.setText(answer);
        line.setPlaceholderText(questions[index].value.value_or(tr("Type a value")).simplified());
        setLook(&line, questions[index].value ? Look::Plain : Look::Warning);
    }
    setWanted(isWanted_);
}

void ValuesStrip::rebuild() {
    constexpr int kLineHeight = 30;
    constexpr int kGap = 4;
    constexpr int kMostRowsInSight = 2;
    constexpr int kWidestCaption = 170;
    const int columns = parentWidget()->width() < 800 ? 1 : 3;
    auto* content = new QWidget;
    setLook(content, Look::Backdrop);
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(kGap);
    grid->setHorizontalSpacing(8);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(2 * column + 1, 1);
    lines_.clear();
    for (const ValueQuestion& question : values_.questions()) {
        const int index = static_cast<int>(lines_.size());
        auto* caption = new QLabel(content);
        caption->setTextFormat(Qt::PlainText);
        caption->setText(fontMetrics().elidedText(captionOf(question), Qt::ElideMiddle, kWidestCaption));
        caption->setToolTip(literalToolTip(question.code));
        QLineEdit* line = lines_.emplace_back(new QLineEdit(content));
        line->setObjectName("assume." + captionOf(question));
        line->setAccessibleName(question.code);
        connect(line, &QLineEdit::textEdited, this,
                [this, question](const QString& text) { values_.answer(question, text); });
        grid->addWidget(caption, index / columns, 2 * (index % columns), Qt::AlignRight);
        grid->addWidget(line, index / columns, 2 * (index % columns) + 1);
    }
    area_->setWidget(content);
    content->show();
    area_->setFixedHeight(std::min(grid->rowCount(), kMostRowsInSight) * (kLineHeight + kGap) - kGap);
}

} // namespace penstock
