#include "engine/api/copy_wizard.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_text.h"
#include "engine/detect/loose_place.h"
#include "engine/registry/resolve.h"
#include "engine/wizard/alike_files.h"
#include "engine/wizard/wish_check.h"
#include "model/definitions/links.h"
#include "model/expression/references.h"
#include "model/fields/names.h"
#include "model/support/tr.h"
#include "model/triggers/time_window.h"
#include "model/triggers/trigger_fields.h"

#include <QFileInfo>

#include <ranges>

namespace penstock {
namespace {

/// More would use up a server's connections.
constexpr qsizetype kMostCopiesAtOnce = 8;

/// Parents come first. Of tables that refer to each other, one has to.
std::vector<const CopyItem*> inLoadOrder(const CopyItems& items) {
    std::vector<const CopyItem*> ordered;
    QSet<QString> entered;
    const auto add = [&](this const auto& self, const CopyItem& item) -> void {
        if (entered.contains(item.label()))
            return;
        entered << item.label();
        for (const CopyItem& other : items)
            if (item.parents.contains(other.label()))
                self(other);
        ordered.push_back(&item);
    };
    for (const CopyItem& item : items)
        add(item);
    return ordered;
}

class PipelineWriter {
public:
    PipelineWriter(const Snapshot& snapshot, const CopyWish& wish)
        : snapshot_(snapshot),
          wish_(wish),
          from_(*wizardKindOf(snapshot, wish.source)),
          to_(*wizardKindOf(snapshot, wish.destination)),
          sinkKind_(to_.isFileStore ? *findDatasetKind(to_.type, wish.format) : to_.datasets.front()) {}

    std::vector<NewDefinition> write() {
        QStringList copies;
        QHash<QString, QString> copyByLabel;
        for (const CopyItem* item : inLoadOrder(wish_.items)) {
            QStringList awaited;
            for (const QString& parent : item->parents)
                if (copyByLabel.contains(parent))
                    awaited << copyByLabel[parent];
            if (wish_.items.size() > 2 * kMostCopiesAtOnce && copies.size() >= kMostCopiesAtOnce)
                awaited << copies[copies.size() - kMostCopiesAtOnce];
            awaited.removeDuplicates();
            copies << addCopyOf(*item, awaited);
            copyByLabel[item->label()] = copies.last();
        }
        Json pipeline{{"activities", activities_}};
        if (usesWindows())
            pipeline["parameters"] = {
                {"windowStart", {{"type", "string"}, {"defaultValue", "1900-01-01T00:00:00Z"}}},
                {"windowEnd", {{"type", "string"}, {"defaultValue", windowTimeText(firstWindowStart())}}}};
        else if (wish_.mode == LoadMode::Incremental)
            pipeline["concurrency"] = 1;
        const QString name = freeName(DocumentKind::Pipeline, wish_.name);
        if (wish_.schedule)
            add(DocumentKind::Trigger, name + " schedule", triggerOf(name));
        definitions_.push_back({DocumentKind::Pipeline, name, pipeline});
        return std::move(definitions_);
    }

private:
    bool usesWindows() const { return goesByWindows(snapshot_, wish_); }
    bool readsFolder(const CopyItem& item) const {
        return from_.isFileStore && (usesWindows() || !item.wildcard.isEmpty());
    }

    static const SqlDialect& dialectOf(const ConnectionKind& kind) {
        return dynamic_cast<const SqlConnector&>(*findConnector(kind.type)).dialect();
    }

    QString freeName(DocumentKind kind, const QString& wanted) const {
        return numberedName(wanted, [&](const QString& name) {
            return snapshot_.find(kind, name) || std::ranges::any_of(definitions_, [&](const NewDefinition& one) {
                       return one.kind == kind && one.name.compare(name, Qt::CaseInsensitive) == 0;
                   });
        });
    }

    /// One that is there already is shared.
    QString add(DocumentKind kind, const QString& wanted, const Json& properties) {
        for (const NewDefinition& added : definitions_)
            if (added.kind == kind && added.properties == properties)
                return added.name;
        if (const Definition* present = snapshot_.find(kind, wanted);
            present && jsonAt(*present->json, "/properties") == properties)
            return present->name;
        return definitions_.emplace_back(kind, freeName(kind, wanted), properties).name;
    }

    /// Several items share one dataset, which takes the `varying` settings as parameters.
    Json datasetReference(const QString& ownName, const QString& sharedName, Json dataset, const QStringList& varying) {
        if (varying.isEmpty())
            return referenceTo(DocumentKind::Dataset, add(DocumentKind::Dataset, asName(ownName.trimmed()), dataset));
        Json values = Json::object();
        for (const QString& key : varying) {
            const Json::json_pointer place(("/typeProperties" + key).toStdString());
            if (!dataset.contains(place))
                continue;
            values[place.back()] =
                std::exchange(dataset[place], wrappedExpression("@dataset()." + key.section('/', -1)));
            dataset["parameters"][place.back()] = {{"type", "string"}};
        }
        Json reference = referenceTo(DocumentKind::Dataset, add(DocumentKind::Dataset, asName(sharedName), dataset));
        reference["parameters"] = std::move(values);
        return reference;
    }

    Json sourceReference(const CopyItem& item) {
        Json dataset = item.dataset;
        const bool isShared = wish_.items.size() > 1 && !from_.isFileStore;
        if (!isShared && !findDatasetKind(from_.type, textAt(dataset, "/type"))->isHierarchical)
            for (const Column& column : item.columns)
                dataset["schema"].push_back(
                    {{"name", column.name},
                     {"type", column.physicalType.isEmpty() ? interimName(column.type.kind) : column.physicalType}});
        if (readsFolder(item))
            dataset["typeProperties"]["location"].erase("fileName");
        const QString files =
            item.wildcard.isEmpty() ? QFileInfo(item.name).fileName() + ' ' + item.sheet : item.target + "_files";
        return datasetReference(from_.isFileStore ? files : wish_.source + '_' + item.name, wish_.source + "_table",
                                dataset, isShared ? QStringList{"/schema", "/table"} : QStringList());
    }

    Json sinkReference(const CopyItem& item) {
        Json dataset{{"type", sinkKind_.type},
                     {"linkedServiceName", referenceTo(DocumentKind::Connection, wish_.destination)}};
        const bool isShared = wish_.items.size() > 1;
        if (!to_.isFileStore) {
            const TableName table = parseTableName(item.target);
            if (!table.schema.isEmpty())
                dataset["typeProperties"]["schema"] = asLiteral(table.schema);
            dataset["typeProperties"]["table"] = asLiteral(table.name);
            return datasetReference(wish_.destination + '_' + table.name, wish_.destination + "_table", dataset,
                                    isShared ? QStringList{"/schema", "/table"} : QStringList());
        }
        const QString extension = sinkKind_.extensions.front();
        dataset["typeProperties"] = asLiteral(fileDatasetAt(sinkKind_, wish_.folder, item.target + '.' + extension));
        if (usesWindows())
            dataset["typeProperties"]["location"]["fileName"] = wrappedExpression(
                QString("@concat(%1, formatDateTime(pipeline().parameters.windowEnd, 'yyyyMMdd-HHmm'), '.%2')")
                    .arg(textLiteral(item.target + '_'), extension));
        return datasetReference(item.target + '_' + extension, wish_.destination + '_' + extension, dataset,
                                isShared || usesWindows() ? QStringList("/location/fileName") : QStringList());
    }

    /// By the mapping, which may have been edited.
    static QString sinkNameOf(const CopyItem& item, const QString& column) {
        for (const Json& mapping : jsonAt(item.translator, "/mappings"))
            if (textAt(mapping, "/source/name") == column)
                return textAt(mapping, "/sink/name");
        return column;
    }

    Json sinkOf(const CopyItem& item) const {
        Json sink = sinkKind_.newSink;
        if (to_.isFileStore) {
            if (sinkKind_.isHierarchical)
                sink["formatSettings"]["filePattern"] = "arrayOfObjects";
            if (!item.wildcard.isEmpty())
                sink["storeSettings"]["copyBehavior"] = "MergeFiles";
            return sink;
        }
        if (wish_.mode == LoadMode::Replace) {
            const QString table = dialectOf(to_).quotedTable(parseTableName(item.target));
            sink["preCopyScript"] = asLiteral((item.targetExists ? "DELETE FROM " : "DROP TABLE IF EXISTS ") + table);
        } else if (wish_.mode != LoadMode::Append && !item.upsertKey().isEmpty()) {
            QStringList keys;
            for (const QString& column : item.upsertKey())
                keys << sinkNameOf(item, column);
            sink.update({{"writeBehavior", "upsert"}, {"upsertSettings", {{"keys", asLiteral(keys)}}}});
        }
        return sink;
    }

    static Json reading(const ConnectionKind& connection, const Json& query) {
        const DatasetKind& kind = connection.datasets.front();
        Json source = kind.newSource;
        source[std::ranges::find(kind.sourceFields, FieldKind::Sql, &Field::kind)[0]->key + 1] = query;
        return source;
    }

    /// An expression's code for the SQL that compares the watermark with `value`, which is code too.
    QString comparison(const CopyItem& item, const QString& sign, const QString& value) const {
        const Column& column = *watermarkOf(item);
        const QString name = dialectOf(from_).quotedName(column.name);
        if (isInteger(column.type.kind))
            return QString("concat(%1, string(int(%2)))").arg(textLiteral(name + ' ' + sign + ' '), value);
        const Interim kind = column.type.kind == Interim::Date && usesWindows() ? Interim::DateTime : column.type.kind;
        // SQLite keeps dates as text, in several spellings.
        const QString sql = from_.type == "Sqlite" ? QString("julianday(%1) %2 julianday('\x1f')").arg(name, sign)
                                                   : name + ' ' + sign + ' ' + dialectOf(from_).literal(kind, "\x1f");
        return QString("concat(%1, convertFromUtc(%2, 'UTC', '%3'), %4)")
            .arg(textLiteral(sql.section('\x1f', 0, 0)), value,
                 kind == Interim::Date ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss.FFFFFFF",
                 textLiteral(sql.section('\x1f', 1)));
    }

    QString addActivity(const QString& type, const QString& verb, const CopyItem& item, const QStringList& awaited,
                        const Json& members) {
        const auto isTaken = [&](const QString& name) {
            return std::ranges::any_of(activities_, [&](const Json& other) {
                return textAt(other, "/name").compare(name, Qt::CaseInsensitive) == 0;
            });
        };
        const QString name = numberedName(verb.arg(asName(item.target)).left(kLongestActivityName - 4), isTaken);
        Json activity = newActivity(*findActivityKind(type), name);
        for (const QString& other : awaited)
            activity["dependsOn"].push_back(toJson(Dependency{other, {DependencyCondition::Succeeded}}));
        activity.update(members);
        activities_.push_back(std::move(activity));
        return name;
    }

    /// Returns the name of the copy itself.
    QString addCopyOf(const CopyItem& item, QStringList awaited) {
        const Json input = sourceReference(item);
        const Json output = sinkReference(item);
        const auto copyOf = [&](const Json& source) {
            return Json{
                {"typeProperties", {{"source", source}, {"sink", sinkOf(item)}, {"translator", item.translator}}},
                {"inputs", Json::array({input})},
                {"outputs", Json::array({output})}};
        };
        Json source = item.source;
        const QString all =
            from_.isFileStore ? QString() : "SELECT * FROM " + dialectOf(from_).quotedTable({item.schema, item.name});
        if (readsFolder(item)) {
            source["storeSettings"].update({{"recursive", false}, {"wildcardFileName", wildcardFor(item.name)}});
            if (usesWindows())
                source["storeSettings"].update(
                    {{"modifiedDatetimeStart", wrappedExpression("@pipeline().parameters.windowStart")},
                     {"modifiedDatetimeEnd", wrappedExpression("@pipeline().parameters.windowEnd")}});
        } else if (usesWindows()) {
            source =
                reading(from_, wrappedExpression(QString("@concat(%1, %2, ' AND ', %3)")
                                                     .arg(textLiteral(all + " WHERE "),
                                                          comparison(item, ">=", "pipeline().parameters.windowStart"),
                                                          comparison(item, "<", "pipeline().parameters.windowEnd"))));
        } else if (wish_.mode == LoadMode::Incremental && watermarkOf(item)) {
            if (!item.targetExists)
                awaited = {addActivity("Copy", Tr::tr("Prepare %1"), item, awaited,
                                       copyOf(reading(from_, asLiteral(all + " WHERE 1 = 0"))))};
            const SqlDialect& sql = dialectOf(to_);
            const QString highest = QString("SELECT max(%1) AS watermark FROM %2")
                                        .arg(sql.quotedName(sinkNameOf(item, item.watermark)),
                                             sql.quotedTable(parseTableName(item.target)));
            awaited = {
                addActivity("Lookup", Tr::tr("Newest of %1"), item, awaited,
                            {{"typeProperties", {{"source", reading(to_, asLiteral(highest))}, {"dataset", output}}}})};
            const QString value = QString("activity('%1').output.firstRow.watermark").arg(awaited.first());
            // With a key, rows that share the newest time can be taken again, so none is missed.
            const bool repeatsNewest = !item.upsertKey().isEmpty() && !isInteger(watermarkOf(item)->type.kind);
            QString condition = comparison(item, repeatsNewest ? ">=" : ">", value);
            // So can rows without a value, which no comparison finds.
            if (!item.upsertKey().isEmpty() && watermarkMayBeNull(item))
                condition += ", " + textLiteral(" OR " + dialectOf(from_).quotedName(item.watermark) + " IS NULL");
            source =
                reading(from_, wrappedExpression(QString("@concat(%1, if(equals(%2, null), '', concat(' WHERE ', %3)))")
                                                     .arg(textLiteral(all), value, condition)));
        }
        return addActivity("Copy", Tr::tr("Copy %1"), item, awaited, copyOf(source));
    }

    /// The first run takes all that is older.
    QDateTime firstWindowStart() const {
        return QDateTime::fromSecsSinceEpoch(wish_.now.toSecsSinceEpoch(), QTimeZone::UTC);
    }

    Json triggerOf(const QString& pipeline) const {
        const auto [frequency, interval, start] = *wish_.schedule;
        Json trigger = newTrigger(usesWindows() ? kTumblingTrigger : kScheduleTrigger, pipeline, start);
        if (!usesWindows()) {
            trigger["typeProperties"]["recurrence"].update(
                {{"frequency", kRecurrenceFrequency.choices[std::to_underlying(frequency)].value},
                 {"interval", interval}});
            return trigger;
        }
        const int hours = frequency == Frequency::Day ? 24 : frequency == Frequency::Week ? 7 * 24 : 1;
        trigger["typeProperties"].update({{"frequency", frequency == Frequency::Minute  ? "Minute"
                                                        : frequency == Frequency::Month ? "Month"
                                                                                        : "Hour"},
                                          {"interval", interval * hours},
                                          {"startTime", windowTimeText(firstWindowStart())}});
        trigger["pipeline"]["parameters"] = {{"windowStart", "@trigger().outputs.windowStartTime"},
                                             {"windowEnd", "@trigger().outputs.windowEndTime"}};
        return trigger;
    }

    const Snapshot& snapshot_;
    const CopyWish& wish_;
    const ConnectionKind& from_;
    const ConnectionKind& to_;
    const DatasetKind& sinkKind_;
    Json activities_ = Json::array();
    std::vector<NewDefinition> definitions_;
};

} // namespace

std::vector<NewDefinition> trialDefinitionsFor(const Snapshot& snapshot, const CopyWish& wish) {
    return PipelineWriter(snapshot, wish).write();
}

std::expected<std::vector<NewDefinition>, QString> definitionsFor(const Snapshot& snapshot, const CopyWish& wish) {
    for (const QString& refusal : {spellingProblem(wish.name, kLongestDocumentName - 20), refusalOf(snapshot, wish)})
        if (!refusal.isEmpty())
            return std::unexpected(refusal);
    return trialDefinitionsFor(snapshot, wish);
}

} // namespace penstock
