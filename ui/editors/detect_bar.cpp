#include "ui/editors/detect_bar.h"

#include "model/workspace/document.h"
#include "ui/editors/sheet_picker.h"
#include "ui/session/consent.h"
#include "ui/widgets/notice_list.h"

#include <QBoxLayout>
#include <QPushButton>

namespace penstock {

DetectBar::DetectBar(Document& dataset, std::function<Snapshot()> snapshot, QWidget* parent)
    : QWidget(parent),
      dataset_(dataset),
      snapshot_(std::move(snapshot)),
      detect_(new QPushButton(tr("Detect"))),
      chooseSheet_(new QPushButton(tr("Choose sheet and range…"))),
      notices_(new NoticeList) {
    detect_->setObjectName("detect");
    detect_->setToolTip(tr("Read the whole file, and set its layout and column types from it"));
    chooseSheet_->setObjectName("chooseSheet");
    notices_->setObjectName("detected");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(detect_);
    buttons->addWidget(chooseSheet_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(buttons);
    column->addWidget(notices_);
    connect(detect_, &QPushButton::clicked, this, [this] { ask(detectDataset, &DetectBar::takeFindings); });
    connect(chooseSheet_, &QPushButton::clicked, this, [this] { ask(glimpseSheets, &DetectBar::pickSheet); });
    // An answer, or one on its way, is about the settings as they were.
    connect(&dataset, &Document::changed, this, [this] {
        job_.cancel();
        notices_->setNotices({});
    });
}

void DetectBar::setKind(const DatasetKind* kind) {
    setVisible(kind && kind->isDetectable);
    chooseSheet_->setVisible(kind && kind->hasSheets);
}

template <typename Answer>
void DetectBar::ask(Question<Answer> question, void (DetectBar::*take)(const Answer&)) {
    Consent& consent = Consent::of(dataset_.workspace());
    const auto read = [question, name = dataset_.name()](const Snapshot& snapshot, std::stop_token stop) {
        return question(snapshot, name, std::move(stop));
    };
    notices_->setNotice(Notice::Tone::Note, tr("Reading the file…"));
    job_.start(std::bind_front(consent.guarded(dataset_.definition().location(), read), snapshot_()),
               [this, question, take, &consent](const Outcome<Answer>& answer) {
                   if (answer)
                       (this->*take)(*answer);
                   else if (Consent::isWantedBy(answer.error()))
                       notices_->setNotices(
                           {consent.offerFor(answer.error(), [this, question, take] { ask(question, take); })});
                   else
                       notices_->setNotice(Notice::Tone::Error, describe(answer.error()));
               });
}

void DetectBar::takeFindings(const DatasetFindings& findings) {
    constexpr qsizetype kMostWarnings = 5;
    dataset_.apply(tr("Detect"), findings.edits);
    Notices notices{{Notice::Tone::Success, findings.summary}};
    for (const QString& warning : findings.warnings.mid(0, kMostWarnings))
        notices.push_back({Notice::Tone::Warning, warning});
    if (findings.warnings.size() > kMostWarnings)
        notices.push_back({Notice::Tone::Warning, tr("There are %1 more such warnings. Check the columns' types.")
                                                      .arg(findings.warnings.size() - kMostWarnings)});
    notices_->setNotices(std::move(notices));
}

void DetectBar::pickSheet(const std::vector<SheetGlimpse>& sheets) {
    notices_->setNotices({});
    auto* picker = new SheetPicker(sheets, textAt(dataset_.json(), kTypePropertiesPointer + "/sheetName"), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QDialog::accepted, this, [this, picker] {
        const QString range = kTypePropertiesPointer + "/range";
        const QString sheet = picker->sheet();
        // The columns that were detected are those of other cells.
        dataset_.apply(tr("Choose sheet and range"),
                       {Edit::set(kTypePropertiesPointer + "/sheetName", sheet.startsWith('@') ? '@' + sheet : sheet),
                        Edit::remove(kTypePropertiesPointer + "/sheetIndex"),
                        picker->range() ? Edit::set(range, picker->range()->name()) : Edit::remove(range),
                        Edit::remove("/properties/structure")});
    });
    picker->open();
}

} // namespace penstock
