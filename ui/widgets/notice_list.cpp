#include "ui/widgets/notice_list.h"

#include "ui/support/plain_text.h"
#include "ui/support/status_marks.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace penstock {
namespace {

Look lookOf(Notice::Tone tone) {
    constexpr std::array kLooks{Look::Muted, Look::Success, Look::Warning, Look::Error};
    return kLooks[static_cast<std::size_t>(tone)];
}

/// Paints its icon afresh each time, so that it follows the theme.
class ToneMark : public QWidget {
public:
    ToneMark(Notice::Tone tone, QWidget* parent) : QWidget(parent), tone_(tone) { setFixedSize(14, 17); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (tone_ == Notice::Tone::Success)
            themedIcon("check", &ThemeColors::success).paint(&painter, rect());
        else
            markOf(tone_ == Notice::Tone::Error ? Severity::Error : Severity::Warning).icon().paint(&painter, rect());
    }

private:
    Notice::Tone tone_;
};

} // namespace

Notice Notice::of(const Problem& problem) {
    return {problem.severity == Severity::Error ? Tone::Error : Tone::Warning, problem.message};
}

NoticeList::NoticeList(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    hide();
}

void NoticeList::setNotices(Notices notices) {
    const auto wording = [](const Notice& notice) { return std::tie(notice.tone, notice.text, notice.remedyLabel); };
    const bool readsTheSame = std::ranges::equal(notices, notices_, {}, wording, wording);
    notices_ = std::move(notices);
    if (readsTheSame)
        return;
    std::ranges::for_each(std::exchange(lines_, {}), discard);
    for (std::size_t index = 0; index < notices_.size(); ++index) {
        layout()->addWidget(lines_.emplace_back(makeLine(index)));
        // The layout would show it only later, and until then measure it as nothing.
        lines_.back()->show();
    }
    setVisible(!notices_.empty());
}

void NoticeList::setNotice(Notice::Tone tone, const QString& text) {
    setNotices(Notices(text.isEmpty() ? 0 : 1, {tone, text}));
}

QWidget* NoticeList::makeLine(std::size_t index) {
    const Notice& notice = notices_[index];
    auto* line = new QWidget(this);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(6);
    if (notice.tone != Notice::Tone::Note)
        row->addWidget(new ToneMark(notice.tone, line), 0, Qt::AlignTop);
    QLabel* text = wrappingLabel(notice.text, lookOf(notice.tone), line);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setAlignment(Qt::AlignTop);
    row->addWidget(text, 1);
    if (notice.remedy) {
        auto* button = new QPushButton(withoutMnemonics(notice.remedyLabel), line);
        button->setObjectName("remedy");
        button->setAutoDefault(false);
        setLook(button, Look::Link);
        // The remedy replaces the notices, so it must run from a copy.
        connect(button, &QPushButton::clicked, this, [this, index] { auto(notices_[index].remedy)(); });
        row->addWidget(button, 0, Qt::AlignTop);
    }
    return line;
}

} // namespace penstock
