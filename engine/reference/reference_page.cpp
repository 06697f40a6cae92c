#include "engine/api/catalog.h"
#include "engine/api/reference.h"
#include "engine/reference/setting_tables.h"
#include "model/expression/function.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace penstock {
namespace {

const QString kReferenceIntroduction =
    "# Reference\n\n"
    "Every setting of the connectors and of the copy, and every function. `penstock reference` prints this page from "
    "the descriptors that\n"
    "the forms, validation and the engine read, so edit those and not this file.\n\n"
    "| Use | Means |\n"
    "|---|---|\n"
    "| Optional, Required | The form has it, under that label. |\n"
    "| JSON only | It is read and checked, but forms do not offer it: a type tag, another spelling, or another "
    "product's setting. |\n"
    "| No effect | Any value but the default draws a warning. |\n"
    "| Unsupported | Any value but the default is an error. |\n\n"
    "Any other member draws a warning. A choice that is not stored follows from which of its settings have a "
    "value.\n\n";

QString referenceNameOf(const ConnectionKind& kind) {
    return kind.isListed ? kind.label : '`' + kind.type + '`';
}

QString connectorsSection() {
    std::vector<QStringList> rows;
    for (const ConnectionKind* kind : connectionKinds()) {
        QStringList datasets;
        for (const DatasetKind& dataset : kind->datasets)
            datasets << '`' + dataset.type + '`';
        rows.push_back({kind->isListed ? kind->label : kind->label + " (not offered)", '`' + kind->type + '`',
                        datasets.join(", "), kind->testedAgainst});
    }
    return "## Connectors\n\n" + markdownTable({"Connector", "Type", "Datasets", "Tested against"}, rows);
}

QString copySection() {
    return "## Copy\n\n### General tab\n\nIn the activity.\n\n" +
           settingsTable(generalFieldsOf(findActivityKind("Copy"))) +
           "### Mapping tab\n\nIn `typeProperties.translator`. The tab's own table edits `mappings`.\n\n" +
           settingsTable(typeConversionFields()) + "### Settings tab\n\nIn `typeProperties`.\n\n" +
           settingsTable(copySettingsFields());
}

/// Which of a dataset kind's lists of settings.
using SettingsPlace = Fields DatasetKind::*;

QString datasetsSection(const QString& title, const std::function<QString(SettingsPlace)>& tablesOf) {
    return "## " + title + "\n\n### Dataset\n\nIn the dataset's `typeProperties`.\n\n" +
           tablesOf(&DatasetKind::fields) + "### Source tab\n\nIn `typeProperties.source`.\n\n" +
           tablesOf(&DatasetKind::sourceFields) + "### Destination tab\n\nIn `typeProperties.sink`.\n\n" +
           tablesOf(&DatasetKind::sinkFields);
}

QString tablesByConnector(bool ofServices, SettingsPlace place) {
    std::vector<SettingsOwner> owners;
    for (const ConnectionKind* kind : connectionKinds())
        for (const DatasetKind& dataset : kind->datasets)
            if (!kind->isFileStore && kind->isService == ofServices)
                owners.push_back({referenceNameOf(*kind), dataset.*place});
    return sharedSettingsTables(owners);
}

/// Every store has every format. A lakehouse's tables are among the services.
QString tablesByFormatAndStore(SettingsPlace place) {
    const std::vector<DatasetKind>& formats = findConnectionKind("FileServer")->datasets;
    std::vector<SettingsOwner> owners;
    owners.reserve(formats.size());
    for (const DatasetKind& format : formats)
        owners.push_back({format.label, format.*place});
    std::vector<StoreSettings> stores;
    for (const ConnectionKind* kind : connectionKinds())
        for (const DatasetKind& format : formats)
            if (const auto own = std::ranges::find(kind->datasets, format.type, &DatasetKind::type);
                own != kind->datasets.end())
                stores.push_back({referenceNameOf(*kind), (*own).*place, format.*place});
    return sharedSettingsTables(owners) + "Those are a local folder's settings. Other stores differ in these:\n\n" +
           storeSettingsTable(stores);
}

/// Connectors whose settings are the same share a table.
QString connectionsSection() {
    QStringList tables;
    QList<QStringList> names;
    for (const ConnectionKind* kind : connectionKinds()) {
        const QString table = settingsTable(kind->fields);
        if (!tables.contains(table)) {
            tables << table;
            names.emplace_back();
        }
        names[tables.indexOf(table)] << referenceNameOf(*kind);
    }
    QString section = "## Connections\n\nIn the linked service's `typeProperties`.\n\n";
    for (qsizetype index = 0; index < tables.size(); ++index)
        section += "### " + names[index].join(", ") + "\n\n" + tables[index];
    return section;
}

QString functionsSection() {
    static const std::array kGroups{"The run", "Text", "Collections", "Logic", "Math", "Conversions", "Times"};
    QString section = "## Functions\n\nFor [expressions](expressions.md). An argument with `?` may be left out.\n\n";
    for (const auto group : allFunctions() | std::views::chunk_by([](const Function& one, const Function& next) {
                                return one.group == next.group;
                            })) {
        std::vector<QStringList> rows;
        for (const Function& function : group)
            rows.push_back({QString("`%1(%2)`").arg(function.name, function.parameters), function.help});
        section += QString("### %1\n\n").arg(kGroups.at(std::to_underlying(group.front().group))) +
                   markdownTable({"Function", "Gives"}, rows);
    }
    return section;
}

} // namespace

QString referencePage() {
    return (kReferenceIntroduction + connectorsSection() + copySection() +
            datasetsSection("SQL databases", std::bind_front(tablesByConnector, false)) +
            datasetsSection("Files", tablesByFormatAndStore) +
            datasetsSection("Services", std::bind_front(tablesByConnector, true)) + connectionsSection() +
            functionsSection())
               .trimmed() +
           '\n';
}

} // namespace penstock
