#pragma once

#include "engine/api/inspect.h"
#include "ui/support/background_job.h"

#include <QDialog>

namespace penstock {

namespace Ui {
class StoreBrowser;
}

/// Picks a file or folder inside a connection's store.
class StoreBrowser : public QDialog {
    Q_OBJECT

public:
    enum class Pick { File, Folder };

    StoreBrowser(Snapshot snapshot, QString connection, Pick pick, QWidget* parent);
    ~StoreBrowser() override;

    void openFolder(const QString& folder);
    /// Of the selected entry, or else of the open folder. Relative to the store's root.
    QString path() const;

private:
    const FolderEntry* selected() const;
    void showEntries(const Outcome<std::vector<FolderEntry>>& entries);
    void choose();
    void enableButtons();

    std::unique_ptr<Ui::StoreBrowser> ui_;
    Snapshot snapshot_;
    QString connection_;
    Pick pick_;
    QString folder_;
    std::vector<FolderEntry> entries_;
    BackgroundJob job_;
};

} // namespace penstock
