#include "ui/wizard/connection_box.h"

#include "ui/editors/connection_editor.h"
#include "ui/editors/create_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/wizard/wizard_draft.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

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
    // One that is only proposed is a path, which is corrected by choosing another.
    editIndex_ = !name.isEmpty() && draft_->workspace().find(DocumentKind::Connection, name) ? count() : -1;
    if (editIndex_ >= 0)
        addItem(themedIcon("edit"), tr("Edit connection…"));
    addItem(themedIcon("plus"), tr("New connection…"));
    setCurrentIndex(name.isEmpty() ? -1 : findData(name));
}

void ConnectionBox::take(int index) {
    if (index == editIndex_)
        return editShown();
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

void ConnectionBox::editShown() {
    const QString name = shown_;
    showConnection(name);
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Edit connection"));
    dialog.resize(QSize(920, 600).boundedTo(screen()->availableSize()));
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new ConnectionEditor(*draft_->workspace().find(DocumentKind::Connection, name)), 1);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole)->setDefault(true);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    dialog.exec();
    // Even if its text is the same: a secret is kept elsewhere.
    draft_->readAgain(name);
}

} // namespace penstock
