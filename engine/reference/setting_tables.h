#pragma once

#include "model/fields/field.h"

#include <QStringList>

/// Descriptors as Markdown tables.
namespace penstock {

QString markdownTable(const QStringList& headings, const std::vector<QStringList>& rows);
QString settingsTable(const Fields& fields);

/// The settings that one connector or format has in some place.
struct SettingsOwner {
    QString name;
    Fields fields;
};

/// Each setting once, as most owners have it, and then a table of how the others differ.
QString sharedSettingsTables(const std::vector<SettingsOwner>& owners);

/// A store's settings for one format, beside those that a local folder has for it.
struct StoreSettings {
    QString store;
    Fields own;
    Fields local;
};

/// The settings that differ from a local folder's, each with the stores that have it so.
QString storeSettingsTable(const std::vector<StoreSettings>& stores);

} // namespace penstock
