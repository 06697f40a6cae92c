#include "ui/preview/slices_pane.h"

#include "ui/session/consent.h"
#include "ui/widgets/cell_table.h"
#include "ui/widgets/widget_helpers.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace penstock {

SlicesPane::SlicesPane(Consent& consent, QWidget* parent)
    : QWidget(parent),
      consent_(consent),
      remarks_(new NoticeList),
      table_(new CellTable),
      extent_(wrappingLabel({}, Look::Muted, this)) {
    remarks_->setObjectName("sliceRemarks");
    table_->setObjectName("plannedSlices");
    table_->setAccessibleName(tr("Planned slices"));
    table_->setColumns({{tr("Slice")}, {tr("Query")}});
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    // Queries differ at their ends.
    table_->setTextElideMode(Qt::ElideLeft);
    extent_->setObjectName("sliceExtent");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(remarks_);
    column->addWidget(table_, 1);
    column->addStretch();
    column->addWidget(extent_);
    clear();
}

void SlicesPane::load(const Snapshot& snapshot, const Location& copy) {
    if (table_->isHidden())
        remarks_->setNotice(Notice::Tone::Note, tr("Planning the slices…"));
    const auto plan = [copy](const Snapshot& assumed, std::stop_token stop) {
        return plannedSlices(assumed, copy, std::move(stop));
    };
    job_.start(std::bind_front(consent_.guarded(copy.below("/typeProperties/source"), plan), snapshot),
               std::bind_front(&SlicesPane::showPlan, this));
}

void SlicesPane::clear() {
    job_.cancel();
    remarks_->setNotices({});
    table_->hide();
    extent_->clear();
}

void SlicesPane::showPlan(const Outcome<SlicePlan>& plan) {
    if (!plan) {
        clear();
        remarks_->setNotices({Consent::isWantedBy(plan.error())
                                  ? consent_.offerFor(plan.error())
                                  : Notice{Notice::Tone::Warning, tr("No slices. %1").arg(describe(plan.error()))}});
        return;
    }
    Notices remarks;
    for (const QString& warning : plan->warnings)
        remarks.push_back({Notice::Tone::Warning, warning});
    if (remarks.empty() && plan->slices.empty())
        remarks.push_back({Notice::Tone::Note, tr("One query reads all rows.")});
    remarks_->setNotices(std::move(remarks));

    std::vector<TableRow> rows;
    rows.reserve(plan->slices.size());
    for (const PlannedSlice& slice : plan->slices)
        rows.push_back({{slice.label}, {slice.query.simplified(), {}, &ThemeColors::mutedText}});
    const QString count = rows.size() == 1 ? tr("1 slice") : tr("%1 slices").arg(rows.size());
    extent_->setText(rows.empty()             ? QString()
                     : plan->column.isEmpty() ? count
                                              : tr("%1 by %2").arg(count, plan->column));
    table_->setHidden(rows.empty());
    table_->setRows(std::move(rows));
}

} // namespace penstock
