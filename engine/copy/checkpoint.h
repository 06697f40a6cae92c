#pragma once

#include "engine/copy/copy_definition.h"
#include "engine/state/append_log.h"

namespace penstock {

/// What the attempts at one copy have finished, in the state folder. It stays until the copy succeeds, or for a week.
/// `append` may be called from any thread.
class Checkpoint {
public:
    /// Null if the copy keeps none. One that was made with other settings is emptied, with a warning.
    static std::unique_ptr<Checkpoint> open(const CopyDefinition& copy, CopyContext& context);

    Checkpoint(const QString& path, Json header, CopyContext& context);

    void read(const std::function<void(const Json&)>& take);
    /// If the state folder cannot take it, the copy goes on without, and says so.
    void append(const Json& record);
    void giveUp(const Failure& failure);
    /// `reason` is a sentence.
    void startOver(const QString& reason);
    void remove();

    /// Of a file for rows, which comes and goes with the checkpoint.
    QString rowsPath() const { return path_ + ".rows"; }

private:
    void compareHeader();

    QString path_;
    Json header_;
    CopyContext& context_;
    AppendLog log_;
    std::mutex mutex_;
    bool hasHeader_ = false;
    std::atomic<bool> isGivenUp_ = false;
};

void removeExpiredCheckpoints();

} // namespace penstock
