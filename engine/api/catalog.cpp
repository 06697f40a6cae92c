#include "engine/api/catalog.h"

#include "engine/activity_types/activity_type.h"
#include "engine/databases/settings/sql_family.h"
#include "engine/stores/cloud_stores.h"
#include "model/types/data_type.h"
#include <ranges>

namespace penstock {

const Field& structureField() {
    static const std::vector<QByteArray> typeNames = std::ranges::to<std::vector>(
        allInterimTypes() | std::views::transform([](Interim kind) { return interimName(kind).toLatin1(); }));
    static const Field type{
        .key = "/type",
        .kind = FieldKind::Choice,
        .label = QT_TRANSLATE_NOOP("Field", "Type"),
        .fallback = "String",
        .choices = std::ranges::to<std::vector>(
            typeNames | std::views::transform([](const QByteArray& name) { return Choice{name.constData()}; })),
        .isLiteral = true};
    static const std::array members{
        Field{.key = "/name", .label = QT_TRANSLATE_NOOP("Field", "Name"), .isLiteral = true},
        Field{.key = "/culture",
              .label = QT_TRANSLATE_NOOP("Field", "Culture"),
              .help = QT_TRANSLATE_NOOP("Field", "Such as en-gb or de-de."),
              .isLiteral = true},
        Field{.key = "/precision",
              .kind = FieldKind::Integer,
              .label = QT_TRANSLATE_NOOP("Field", "Precision"),
              .minimum = 1,
              .maximum = DataType::kMaxPrecision,
              .shownWhen = {&type, "Decimal"},
              .isLiteral = true},
        Field{.key = "/scale",
              .kind = FieldKind::Integer,
              .label = QT_TRANSLATE_NOOP("Field", "Scale"),
              .maximum = DataType::kMaxPrecision,
              .shownWhen = {&type, "Decimal"},
              .isLiteral = true}};
    static const Field structure{
        .key = "/structure",
        .kind = FieldKind::Records,
        .label = QT_TRANSLATE_NOOP("Field", "Columns"),
        .help = QT_TRANSLATE_NOOP("Field",
                                  "A copy takes these columns, with these types, unless its mapping says otherwise."),
        .isLiteral = true,
        .members = {&members[0], &type, &members[1], &members[2], &members[3]}};
    return structure;
}

std::vector<const ConnectionKind*> connectionKinds() {
    std::vector<const ConnectionKind*> kinds;
    for (const Connector* connector : connectors())
        kinds.push_back(&connector->kind());
    return kinds;
}

const ConnectionKind* findConnectionKind(const QString& connectionType) {
    const Connector* connector = findConnector(connectionType);
    return connector ? &connector->kind() : nullptr;
}

const DatasetKind* findDatasetKind(const QString& connectionType, const QString& datasetType) {
    const Connector* connector = findConnector(connectionType, datasetType);
    if (const DatasetKind* kind = connector                  ? connector->datasetKind(datasetType)
                                  : connectionType.isEmpty() ? findCloudFileKind(datasetType)
                                                             : nullptr)
        return kind;
    const bool mayHaveTables = connectionType.isEmpty() || (!connector && isSqlDatabaseType(connectionType)) ||
                               connectionType.compare("Lakehouse", Qt::CaseInsensitive) == 0;
    return mayHaveTables ? findSqlTableKind(datasetType) : nullptr;
}

std::vector<const ActivityKind*> activityKinds() {
    std::vector<const ActivityKind*> kinds;
    for (const ActivityType& type : activityTypes())
        kinds.push_back(&type.kind);
    return kinds;
}

const ActivityKind* findActivityKind(const QString& activityType) {
    const ActivityType* type = findActivityType(activityType);
    return type ? &type->kind : nullptr;
}

Json newActivity(const ActivityKind& kind, const QString& name) {
    Json activity{{"name", name}, {"type", kind.type}, {"dependsOn", Json::array()}};
    if (kind.hasPolicy)
        activity["policy"] = {{"timeout", "0.12:00:00"}, {"retry", 0}, {"retryIntervalInSeconds", 30}};
    activity["typeProperties"] = Json::object();
    activity.update(kind.blank);
    return activity;
}

} // namespace penstock
