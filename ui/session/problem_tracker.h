#pragma once

#include "model/workspace/workspace.h"
#include "ui/support/background_job.h"

#include <map>

namespace penstock {

/// Validates the whole workspace, off the GUI thread, after each change.
class ProblemTracker : public QObject {
    Q_OBJECT

public:
    explicit ProblemTracker(Workspace& workspace);

    /// Errors first, and each once however many activities it affects.
    const Problems& all() const { return findings_.all; }
    /// With those of the documents that it uses.
    const Problems& of(const Document& document) const;
    /// Whether nothing has been found yet under the environment in use. A large workspace takes seconds.
    bool isAwaited() const { return findings_.environment != workspace_.environment(); }

Q_SIGNALS:
    void changed();

private:
    struct Findings {
        std::map<QString, Problems> byFile;
        Problems all;
        std::optional<QString> environment;
    };

    static Findings findProblems(const Snapshot& snapshot, std::stop_token stop);
    void revalidate();

    Workspace& workspace_;
    Findings findings_;
    BackgroundJob job_;
};

} // namespace penstock
