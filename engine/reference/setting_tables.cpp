#include "engine/reference/setting_tables.h"

#include <QMap>

#include <algorithm>
#include <utility>

namespace penstock {
namespace {

const QStringList kSettingHeadings{"JSON", "Label", "Type", "Default", "Meaning", "Use"};

/// One cell for each of kSettingHeadings.
using SettingRow = QStringList;

QString asCode(QString text) {
    return text.isEmpty() ? "empty" : '`' + text.replace('\t', "\\t").replace('\r', "\\r").replace('\n', "\\n") + '`';
}

QString rangeText(const Field& field) {
    return field.maximum == Field().maximum ? QString(" from %1").arg(field.minimum)
                                            : QString(", %1 to %2").arg(field.minimum).arg(field.maximum);
}

QString choicesText(const Field& field) {
    constexpr std::size_t kMostListed = 16;
    QStringList values;
    for (const Choice& choice : field.choices)
        if (choice.isListed)
            values << (field.kind == FieldKind::Mode ? labelOf(choice) : asCode(choice.value));
    if (field.choices.size() <= kMostListed)
        return values.join(", ");
    return QString("%1 and %2 more").arg(values.mid(0, 3).join(", ")).arg(values.size() - 3);
}

QString valuesText(const Field& field) {
    switch (field.kind) {
    case FieldKind::Text:
    case FieldKind::LongText:
    case FieldKind::Characters:
        return "Text";
    case FieldKind::Sql:
        return "SQL";
    case FieldKind::Boolean:
        return "`true`, `false`";
    case FieldKind::Integer:
        return "Whole number" + rangeText(field);
    case FieldKind::Number:
        return "Number" + rangeText(field);
    case FieldKind::Duration:
        return "`[d.]hh:mm:ss`";
    case FieldKind::Timestamp:
        return "ISO 8601 time";
    case FieldKind::Choice:
    case FieldKind::Mode:
        return choicesText(field);
    case FieldKind::Choices:
        return "List of " + choicesText(field);
    case FieldKind::LocalFolder:
    case FieldKind::LocalFile:
    case FieldKind::StoreContainer:
    case FieldKind::StoreFolder:
    case FieldKind::StoreFile:
        return "Path";
    case FieldKind::Schema:
    case FieldKind::Table:
    case FieldKind::Procedure:
    case FieldKind::Variable:
        return "Name";
    case FieldKind::ColumnNames:
        return "List of names";
    case FieldKind::NamedValues:
        return "List of `{name, value}`";
    case FieldKind::StoreReference:
    case FieldKind::DatabaseReference:
    case FieldKind::DatasetReference:
    case FieldKind::PipelineReference:
        return "Reference";
    case FieldKind::Any:
        return "Any";
    case FieldKind::Secret:
        return "Secret";
    case FieldKind::ConnectionString:
        return "`key=value;…`, or a secret";
    case FieldKind::Records:
        return "List";
    case FieldKind::TextMap:
    case FieldKind::NamedRecords:
        return "Object";
    case FieldKind::Custom:
        break;
    }
    return {};
}

QString shownWhenText(const Condition& condition) {
    if (!condition.field)
        return {};
    QString value = qstrcmp(condition.value, "true") == 0 ? "on" : "off";
    for (const Choice& choice : condition.field->choices)
        if (qstrcmp(choice.value, condition.value) == 0)
            value = labelOf(choice);
    return QString(" when %1 is %2").arg(labelOf(*condition.field), value);
}

QString supportText(const Field& field) {
    switch (field.support) {
    case Support::Obeyed:
        return (field.required && !field.fallback ? "Required" : "Optional") + shownWhenText(field.shownWhen) +
               (field.advanced ? ", under Advanced" : "");
    case Support::Unlisted:
        return "JSON only";
    case Support::NoEffect:
        return "No effect";
    case Support::Missing:
        return "Unsupported";
    }
    std::unreachable();
}

void addSettingRows(const Fields& fields, const QString& prefix, std::vector<SettingRow>& rows) {
    for (const Field* field : fields) {
        const QString name = prefix + QString(field->key).mid(1).replace('/', '.');
        rows.push_back({field->kind == FieldKind::Mode ? "(not stored)" : asCode(name),
                        field->label ? labelOf(*field) : QString(), valuesText(*field),
                        field->fallback ? asCode(field->fallback) : QString(), helpOf(*field), supportText(*field)});
        if (field->support == Support::Obeyed)
            addSettingRows(field->members, name + (field->kind == FieldKind::Records ? "[]." : ".*."), rows);
    }
}

std::vector<SettingRow> settingRowsOf(const Fields& fields) {
    std::vector<SettingRow> rows;
    addSettingRows(fields, {}, rows);
    return rows;
}

QString settingNameOf(const SettingRow& row) {
    return row.front().startsWith('`') ? row.front() : row[1];
}

/// The most frequent, and one that forms show before any that they do not.
SettingRow usualRow(const std::vector<SettingRow>& variants) {
    return std::ranges::max(variants, {}, [&](const SettingRow& row) {
        return std::pair(row.back() != "JSON only", std::ranges::count(variants, row));
    });
}

QString differenceText(const SettingRow& usual, const SettingRow& own) {
    if (own.back() == "JSON only" && usual.back() != own.back())
        return own.back();
    QStringList changes;
    for (qsizetype cell = 1; cell < own.size(); ++cell)
        if (own[cell] != usual[cell])
            changes << (cell == own.size() - 1
                            ? own[cell]
                            : kSettingHeadings[cell] + ": " + (own[cell].isEmpty() ? QString("none") : own[cell]));
    return changes.join("; ");
}

QString ownersText(const QStringList& some, const std::vector<SettingsOwner>& all) {
    QStringList others;
    for (const SettingsOwner& owner : all)
        if (!some.contains(owner.name))
            others << owner.name;
    return others.size() + 1 < some.size() ? "All but " + others.join(", ") : some.join(", ");
}

/// What forms do not offer needs no more than its use.
SettingRow rowWithUseOnly(const QString& use) {
    SettingRow row(kSettingHeadings.size());
    row.back() = use;
    return row;
}

/// Values by key, in the order in which the keys first came.
template <typename Key, typename Values>
Values& entryFor(std::vector<std::pair<Key, Values>>& entries, const Key& key) {
    const auto found = std::ranges::find(entries, key, &std::pair<Key, Values>::first);
    return found == entries.end() ? entries.emplace_back(key, Values()).second : found->second;
}

} // namespace

QString markdownTable(const QStringList& headings, const std::vector<QStringList>& rows) {
    const auto line = [](QStringList cells) {
        return "| " + cells.replaceInStrings("|", "\\|").replaceInStrings("\n", " ").join(" | ") + " |\n";
    };
    QString table = line(headings) + QString("|---").repeated(headings.size()) + "|\n";
    for (const QStringList& row : rows)
        table += line(row);
    return table + '\n';
}

QString settingsTable(const Fields& fields) {
    return markdownTable(kSettingHeadings, settingRowsOf(fields));
}

QString sharedSettingsTables(const std::vector<SettingsOwner>& owners) {
    std::vector<std::pair<QString, std::vector<SettingRow>>> variants;
    std::vector<QMap<QString, SettingRow>> rowsByOwner;
    for (const SettingsOwner& owner : owners) {
        QMap<QString, SettingRow>& own = rowsByOwner.emplace_back();
        for (const SettingRow& row : settingRowsOf(owner.fields))
            entryFor(variants, settingNameOf(row)).push_back(own[settingNameOf(row)] = row);
    }

    std::vector<SettingRow> usualRows;
    std::vector<std::pair<std::pair<QString, QString>, QStringList>> settingsByDifference;
    for (const auto& [name, rows] : variants) {
        const SettingRow& usual = usualRows.emplace_back(usualRow(rows));
        std::vector<std::pair<QString, QStringList>> ownersByDifference;
        for (std::size_t index = 0; index < owners.size(); ++index)
            if (const SettingRow own = rowsByOwner[index].value(name); own != usual)
                entryFor(ownersByDifference, own.isEmpty() ? QString("Absent") : differenceText(usual, own))
                    << owners[index].name;
        for (const auto& [difference, names] : ownersByDifference)
            entryFor(settingsByDifference, std::pair(ownersText(names, owners), difference)) << name;
    }

    std::vector<QStringList> differences;
    differences.reserve(settingsByDifference.size());
    for (const auto& [where, settings] : settingsByDifference)
        differences.push_back({where.first, settings.join(", "), where.second});
    return markdownTable(kSettingHeadings, usualRows) +
           (differences.empty() ? QString() : markdownTable({"For", "Setting", "Difference"}, differences));
}

QString storeSettingsTable(const std::vector<StoreSettings>& stores) {
    std::vector<std::pair<std::pair<QString, SettingRow>, QStringList>> storesBySetting;
    for (const StoreSettings& store : stores) {
        const auto add = [&](const QString& name, const SettingRow& row) {
            if (QStringList& names = entryFor(storesBySetting, std::pair(name, row.mid(1)));
                !names.contains(store.store))
                names << store.store;
        };
        const std::vector<SettingRow> own = settingRowsOf(store.own);
        const std::vector<SettingRow> local = settingRowsOf(store.local);
        for (const SettingRow& row : own)
            if (!std::ranges::contains(local, row))
                add(settingNameOf(row), row.back() == "JSON only" ? rowWithUseOnly(row.back()) : row);
        for (const SettingRow& row : local)
            if (!std::ranges::contains(own, settingNameOf(row), settingNameOf))
                add(settingNameOf(row), rowWithUseOnly("Absent"));
    }

    std::vector<std::pair<QStringList, QStringList>> settingsByCells;
    for (const auto& [setting, names] : storesBySetting)
        entryFor(settingsByCells, QStringList{names.join(", ")} + setting.second) << setting.first;
    std::vector<QStringList> rows;
    rows.reserve(settingsByCells.size());
    for (const auto& [cells, settings] : settingsByCells)
        rows.push_back(QStringList{cells.front(), settings.join(", ")} + cells.mid(1));
    return markdownTable(QStringList{"Store"} + kSettingHeadings, rows);
}

} // namespace penstock
