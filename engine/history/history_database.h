#pragma once

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>

namespace penstock {

/// A connection to the run history, for the thread that made it. Failures are thrown as EngineError.
class HistoryDatabase {
public:
    static constexpr int kSchemaVersion = 3;

    /// Creates the history, or upgrades an older one. One of a newer version is refused and left as it is.
    HistoryDatabase();

    /// The query must not outlive this object.
    QSqlQuery execute(const QString& sql, const QVariantList& values = {});
    void inTransaction(const std::function<void()>& work);

private:
    /// Qt keeps connections in a table of its own, by name.
    struct Registration {
        Registration();
        ~Registration();
        Q_DISABLE_COPY_MOVE(Registration)

        QString name;
    };

    int schemaVersion();
    void createSchema();

    Registration registration_;
    QSqlDatabase database_;
};

/// An invalid time is NULL.
QVariant storedTime(const QDateTime& time);
QDateTime timeOfStored(const QVariant& stored);

QString historyPath();
/// As a Snapshot spells it.
QString workspaceKey(const QString& workspace);

/// The file that a run's process keeps locked for as long as the run lasts.
QString runLockPath(const QString& runId);
/// The file whose existence asks that process to cancel the run.
QString cancelRequestPath(const QString& runId);

} // namespace penstock
