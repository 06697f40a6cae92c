#pragma once

#include <QSettings>

namespace penstock {

struct OpenTabs {
    /// Relative to the workspace.
    QStringList files;
    QString current;
};

/// What the window remembers of one workspace. It is in the user's settings folder, so a workspace cannot bring its
/// own.
class WorkspaceMemory {
public:
    explicit WorkspaceMemory(const QString& root);

    QString environment() const;
    void setEnvironment(const QString& name);

    OpenTabs tabsOf(const QString& area) const;
    void setTabs(const QString& area, const OpenTabs& tabs);
    int lastArea() const { return settings_.value("area").toInt(); }
    void setLastArea(int area) { settings_.setValue("area", area); }

    bool hasDeclinedLocalRun() const;
    void declineLocalRun();

    /// The remote hosts that the user has let runs reach.
    QStringList allowedHosts() const;
    void allowHosts(const QStringList& hosts);

    /// What was last typed for a pipeline's parameters, by name.
    QMap<QString, QString> lastValues(const QString& pipeline) const;
    void setLastValues(const QString& pipeline, const QMap<QString, QString>& values);

private:
    QSettings settings_{"penstock", "workspaces"};
};

} // namespace penstock
