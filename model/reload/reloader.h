#pragma once

#include "model/definitions/content.h"
#include "model/workspace/workspace.h"

#include <QThread>
#include <QTimer>

class QFileSystemWatcher;

namespace penstock {

/// Keeps a workspace in step with its folder, which it watches and reads on a thread of its own.
/// A reload is a step on the undo stack, so the steps before it still apply to the text that they were made on.
class Reloader : public QObject {
    Q_OBJECT

public:
    explicit Reloader(Workspace& workspace, QObject* parent = nullptr);
    ~Reloader() override;

    /// Takes in what was read from the folder.
    void reload(const WorkspaceContent& content);

    /// The files that changed on disk while they had unsaved edits. They stay as they are until one side is chosen.
    QStringList conflicts() const;
    /// The edits stay unsaved, and saving will overwrite those files.
    void keepMine();
    void takeDisks();

Q_SIGNALS:
    /// There are conflicts to settle.
    void conflicted();

private:
    struct Update {
        Document* document = nullptr;
        /// Nothing if the file is gone.
        std::optional<DefinitionFile> file;
    };

    void scan();
    std::vector<Update> updatesIn(const WorkspaceContent& content);
    Document* documentForNew(const DefinitionFile& file);
    static Document::State stateOnDisk(const Update& update);
    void accept(const std::vector<Update>& updates, bool replacesEdits);

    Workspace& workspace_;
    std::vector<Update> conflicts_;
    QTimer quiet_;
    QThread thread_;
    /// It lives on `thread_`.
    QFileSystemWatcher* watcher_;
};

} // namespace penstock
