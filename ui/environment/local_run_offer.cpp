#include "ui/environment/local_run_offer.h"

#include "engine/api/local_run.h"
#include "model/workspace/workspace.h"
#include "ui/session/workspace_memory.h"
#include "ui/widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace penstock {

LocalRunOffer::LocalRunOffer(Workspace& workspace, WorkspaceMemory& memory, QWidget* parent)
    : QWidget(parent), workspace_(workspace), memory_(memory) {
    setObjectName("localRunOffer");
    setAttribute(Qt::WA_StyledBackground);
    QLabel* text = wrappingLabel(tr("This factory has connections to other machines. Local folders and database "
                                    "files can stand in for them, with no change to its pipelines."),
                                 Look::Plain, this);
    auto* accept = new QPushButton(tr("Run locally…"));
    accept->setObjectName("acceptLocalRun");
    setLook(accept, Look::Primary);
    auto* decline = new QPushButton(tr("No, thanks"));
    decline->setObjectName("declineLocalRun");
    setLook(decline, Look::Quiet);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 16, 6);
    row->addWidget(text, 1);
    row->addWidget(accept);
    row->addWidget(decline);
    hide();

    connect(accept, &QPushButton::clicked, this, &LocalRunOffer::accepted);
    connect(decline, &QPushButton::clicked, this, [this, &memory] {
        memory.declineLocalRun();
        showIfDue();
    });
    connect(&workspace, &Workspace::documentsChanged, this, &LocalRunOffer::showIfDue);
    job_.start([snapshot = workspace.snapshot()](std::stop_token) { return proposeLocalRun(snapshot); },
               [this](const LocalRunProposal& proposal) {
                   needsStandIns_ = !proposal.connections.empty();
                   showIfDue();
               });
}

void LocalRunOffer::showIfDue() {
    setVisible(needsStandIns_ && !memory_.hasDeclinedLocalRun() &&
               workspace_.documents(DocumentKind::Environment).empty());
}

} // namespace penstock
