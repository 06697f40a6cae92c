#pragma once

#include "engine/state/append_log.h"
#include "engine/stores/remote/remote.h"

namespace penstock {

/// The uploads of one copy that have begun and not ended. What is left of them is for `recoverUploads`.
/// Every member may be called from any thread.
class UploadJournal {
public:
    explicit UploadJournal(const Transport& transport);
    ~UploadJournal();
    Q_DISABLE_COPY_MOVE(UploadJournal)

    /// Asks the store for an upload, and gives its token.
    QString begin(const Remote& remote, const Upload& upload);
    void began(const Upload& upload);
    /// From now on they are to be finished, and not abandoned.
    void willPublish(const std::vector<Upload>& uploads);
    void ended(const Upload& upload);

private:
    AppendLog log_;
    std::atomic<std::int64_t> open_ = 0;
};

/// Finishes or abandons what killed processes left in this store. What fails is tried again the next time.
void recoverUploads(const Remote& remote);
void abandonUpload(const Remote& remote, const Upload& upload);
/// Whether the store has said that it did not do what was asked.
bool isRefusal(const std::exception& error);
/// Finishes an upload, and gives the file its access rights.
void finishUpload(Transport& transport, const Upload& upload);

} // namespace penstock
