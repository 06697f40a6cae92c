#include "ui/session/workspace_memory.h"

#include <QCryptographicHash>

namespace penstock {
namespace {

constexpr auto kEnvironmentKey = "environment";
constexpr auto kDeclinedKey = "declinedLocalRun";
constexpr auto kHostsKey = "allowedHosts";

/// A slash in a settings key would start a group.
QString settingsKeyOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

QString valuesKeyOf(const QString& pipeline) {
    return "values/" + settingsKeyOf(pipeline);
}

} // namespace

WorkspaceMemory::WorkspaceMemory(const QString& root) {
    settings_.beginGroup(settingsKeyOf(root));
}

QString WorkspaceMemory::environment() const {
    return settings_.value(kEnvironmentKey).toString();
}

void WorkspaceMemory::setEnvironment(const QString& name) {
    if (name != environment())
        settings_.setValue(kEnvironmentKey, name);
}

OpenTabs WorkspaceMemory::tabsOf(const QString& area) const {
    return {settings_.value(area + "/tabs").toStringList(), settings_.value(area + "/current").toString()};
}

void WorkspaceMemory::setTabs(const QString& area, const OpenTabs& tabs) {
    settings_.setValue(area + "/tabs", tabs.files);
    settings_.setValue(area + "/current", tabs.current);
}

bool WorkspaceMemory::hasDeclinedLocalRun() const {
    return settings_.value(kDeclinedKey).toBool();
}

void WorkspaceMemory::declineLocalRun() {
    settings_.setValue(kDeclinedKey, true);
}

QStringList WorkspaceMemory::allowedHosts() const {
    return settings_.value(kHostsKey).toStringList();
}

void WorkspaceMemory::allowHosts(const QStringList& hosts) {
    settings_.setValue(kHostsKey, allowedHosts() + hosts);
}

QMap<QString, QString> WorkspaceMemory::lastValues(const QString& pipeline) const {
    const QStringList pairs = settings_.value(valuesKeyOf(pipeline)).toStringList();
    QMap<QString, QString> values;
    for (qsizetype index = 0; index + 1 < pairs.size(); index += 2)
        values[pairs[index]] = pairs[index + 1];
    return values;
}

void WorkspaceMemory::setLastValues(const QString& pipeline, const QMap<QString, QString>& values) {
    QStringList pairs;
    for (const auto& [name, text] : values.asKeyValueRange())
        pairs << name << text;
    settings_.setValue(valuesKeyOf(pipeline), pairs);
}

} // namespace penstock
