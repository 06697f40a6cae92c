#include "ui/wizard/connection_box.h"

#include "ui/editors/create_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/wizard/wizard_draft.h"

namespace penstock {

void ConnectionBox::bind(WizardDraft& draft) {
    draft_ = &draft;
    setPlaceholderText(tr("Choose a connection"));
    connect(this, &QComboBox::activated, this, &ConnectionBox::take);
    showConnection({});
}

void ConnectionBox::showConnection(const QString& name) {
    shown_ = name;
    clear();
    const Snapshot snapshot = draft_->snapshot();
    for (const QString& connection : draft_->connections()) {
        const ConnectionKind& kind = *wizardKindOf(snapshot, connection);
        addItem(themedIcon(kind.isFileStore ? "folder" : "database"), connection + " · " + kind.label, connection);
    }
    addItem(themedIcon("plus"), tr("New connection…"));
    setCurrentIndex(name.isEmpty() ? -1 : findData(name));
}

void ConnectionBox::take(int index) {
    QString name = itemData(index).toString();
    if (name.isEmpty()) {
        ConnectionKinds kinds = offeredConnectionKinds();
        std::erase_if(kinds, [](const ConnectionKind* kind) { return kind->isService; });
        if (const Document* created = askForNewConnectionAmong(std::move(kinds), draft_->workspace(), this))
            name = created->name();
    }
    const bool isOther = !name.isEmpty() && name != shown_;
    showConnection(isOther ? name : shown_);
    if (isOther)
        Q_EMIT picked(name);
}

} // namespace penstock
