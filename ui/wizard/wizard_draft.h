#pragma once

#include "engine/api/copy_wizard.h"
#include "model/workspace/workspace.h"
#include "ui/support/background_job.h"

#include <QHash>
#include <QObject>

namespace penstock {

/// For a snapshot that assumes it.
Definition asDefinition(const NewDefinition& proposed);

/// What the steps of the wizard have settled so far, and what the stores have said of it. It changes no workspace.
class WizardDraft : public QObject {
    Q_OBJECT

public:
    WizardDraft(Workspace& workspace, const QDateTime& now);

    Workspace& workspace() const { return workspace_; }
    /// With the connections that are only proposed.
    Snapshot snapshot() const;
    /// Those that the wizard can use, by name.
    QStringList connections() const;
    /// Returns the name of the connection that reaches a file on this machine.
    QString connectToFile(const QString& path);
    /// Null while none is chosen.
    const ConnectionKind* kindOf(const QString& connection) const { return wizardKindOf(snapshot(), connection); }

    const CopyWish& wish() const { return wish_; }
    void setSource(const QString& connection);
    void setItems(const CopyItems& named);
    void setDestination(const QString& connection);
    /// Call when a connection's settings or secrets may have changed.
    void readAgain(const QString& connection);
    void setTarget(std::size_t item, const QString& target);
    /// For the user's choices about one item, which outlast a change of the destination or of the other items.
    void changeItem(std::size_t item, const std::function<void(CopyItem&)>& change);
    /// For what needs no store to be asked again.
    void change(const std::function<void(CopyWish&)>& change);
    void chooseMode(LoadMode mode);
    void chooseName(const QString& name);

    bool isBusy() const { return job_.isBusy(); }
    /// Why the source or the destination cannot be read. Empty if they can.
    const QString& failure() const { return failure_; }
    /// With the proposed connections that it uses. Fails with a sentence.
    std::expected<std::vector<NewDefinition>, QString> definitions() const;

Q_SIGNALS:
    void changed();
    /// Its tables or files must be listed again.
    void sourceEdited();

private:
    void aim();
    void suggestRest();

    Workspace& workspace_;
    std::vector<NewDefinition> proposed_;
    CopyWish wish_;
    CopyItems described_;
    /// By what they read, as the user has left them.
    QHash<QString, CopyItem> edited_;
    bool isDescribing_ = false;
    bool isModeChosen_ = false;
    bool isNameChosen_ = false;
    QString failure_;
    BackgroundJob job_;
};

} // namespace penstock
