#include "engine/services/dataverse/dataverse_sink.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/services/common/sending_sink.h"
#include "engine/services/dataverse/dataverse_api.h"
#include "engine/services/odata/odata_literal.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <map>
#include <ranges>

namespace penstock {
namespace {

const Field kAlternateKey{
    .key = "/alternateKeyName",
    .label = QT_TRANSLATE_NOOP("Field", "Alternate key"),
    .help = QT_TRANSLATE_NOOP("Field", "Finds the record to update. Without one, the primary ID does.")};
const Field kIgnoresNulls{.key = "/ignoreNullValues",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "Keep a value where the row has NULL"),
                          .fallback = "false"};
const std::array kOtherUpsertMembers{
    missingField("/writeBehavior", "Upsert"), missingField("/bypassBusinessLogicExecution"),
    missingField("/bypassPowerAutomateFlows", "false"),
    noEffectField("/writeBatchSize", QT_TRANSLATE_NOOP("Field", "Each record is a request of its own."), "10")};

constexpr std::string_view kTargetSuffix = "@EntityReference";

QString lacksKey(const QString& attribute) {
    return Tr::tr("The alternate key needs a value for %1.").arg(attribute);
}

class DataverseSink : public SendingSink {
public:
    DataverseSink(const Endpoint& sink, const QString& entity, CopyContext& context)
        : SendingSink({.item = entity}, context),
          client_(dataverseClientOf(sink.connection, context.stop())),
          entity_(describeEntity(client_, entity)),
          ignoresNulls_(sink.activity.boolean(kIgnoresNulls)) {
        const QString key = sink.activity.text(kAlternateKey);
        if (!key.isEmpty() && !entity_.keys.contains(key.toLower()))
            throw EngineError({.code = "UserErrorInvalidDataValue",
                               .cause = Tr::tr("The entity has no alternate key called %1.").arg(key),
                               .item = entity});
        alternateKey_ = entity_.keys[key.toLower()];
    }

    bool takesDocuments() const override { return false; }

    Column storedAs(const Column& wanted) const override {
        Column stored = SendingSink::storedAs(wanted);
        if (const auto known = std::ranges::find(entity_.attributes, stored.name, &Column::name);
            known != entity_.attributes.end()) {
            stored.type = known->type;
            stored.physicalType = known->physicalType;
        }
        return inMilliseconds(stored);
    }

    void useColumns(const Columns& columns) override {
        for (const Column& column : columns) {
            const QString attribute = column.name.section(QString::fromUtf8(kTargetSuffix), 0, 0);
            if (!std::ranges::contains(entity_.attributes, attribute, &Column::name))
                throw EngineError({.code = "UserErrorInvalidColumnMappingColumnNotFound",
                                   .cause = Tr::tr("The entity has no such attribute. Letter case counts."),
                                   .item = item(),
                                   .column = column.name});
            if (const auto lookup = entity_.lookups.find(attribute.toStdString()); lookup != entity_.lookups.end())
                for (const QString& target : std::views::keys(lookup->second))
                    if (!setsByEntity_.contains(target))
                        setsByEntity_[target] = entitySetOf(client_, target);
        }
        for (const QString& attribute : std::as_const(alternateKey_))
            if (!std::ranges::contains(columns, attribute, &Column::name))
                throw EngineError({.code = "UserErrorInvalidColumnMappingColumnNotFound",
                                   .cause = lacksKey(attribute),
                                   .item = item()});
        SendingSink::useColumns(columns);
    }

private:
    Deliveries send(const Documents& documents) override {
        const JsonDocument row(documents.front());
        for (const QString& attribute : std::as_const(alternateKey_))
            if (row[attribute.toStdString()].isNull())
                return {{Delivery::State::Refused, lacksKey(attribute)}};
        ObjectWriter body;
        for (const auto& [name, value] : row.root().members()) {
            if (name.ends_with(kTargetSuffix) || (value.isNull() && (ignoresNulls_ || name == entity_.primaryId)))
                continue;
            if (!entity_.lookups.contains(name))
                body.add(name, value.json());
            else if (!addLookup(body, name, row.root()))
                return {{Delivery::State::Refused,
                         Tr::tr("Name the entity that %1 points to in a column called %1@EntityReference.")
                             .arg(QString::fromStdString(name))}};
        }
        const QString key = keyOf(row.root());
        HttpRequest request = jsonRequest(
            key.isEmpty() ? "POST" : "PATCH",
            client_.urlOf(entity_.set + key + "?$select=" + QUrl::toPercentEncoding(entity_.primaryId.c_str())),
            body.json());
        // An answer with content shows that it is the service's.
        request.headers.push_back({"Prefer", "return=representation"});
        try {
            jsonOf(client_.send(request, key.isEmpty() ? Repeat::OnlyIfRefused : Repeat::Harmless));
        } catch (const ServiceRefused& refusal) {
            if (!std::ranges::contains(std::array{400, 404, 412}, refusal.status))
                throw;
            return {{Delivery::State::Refused, refusal.failure.cause}};
        }
        return {{}};
    }

    /// False if the row does not say which entity is meant.
    bool addLookup(ObjectWriter& body, const std::string& name, const JsonView& row) const {
        const auto& targets = entity_.lookups.at(name);
        const QString stated = row[name + std::string(kTargetSuffix)].text().toLower();
        const auto target =
            stated.isEmpty() && (targets.size() == 1 || row[name].isNull()) ? targets.begin() : targets.find(stated);
        if (target == targets.end())
            return false;
        if (row[name].isNull())
            body.add(target->second + "@odata.bind", "null");
        else
            body.addText(target->second + "@odata.bind",
                         '/' + setsByEntity_.at(target->first) + '(' + row[name].text() + ')');
        return true;
    }

    /// Empty for a new record.
    QString keyOf(const JsonView& row) const {
        QStringList parts;
        for (const QString& attribute : alternateKey_) {
            const JsonView value = row[attribute.toStdString()];
            const auto known = std::ranges::find(entity_.attributes, attribute, &Column::name);
            const bool isText = known == entity_.attributes.end() || known->type.kind == Interim::String;
            parts << (entity_.lookups.contains(attribute.toStdString()) ? '_' + attribute + "_value" : attribute) +
                         '=' +
                         (isText ? QString(quotedInUrl(value.text())) : QString(QUrl::toPercentEncoding(value.text())));
        }
        const QString key =
            parts.isEmpty() ? QString(QUrl::toPercentEncoding(row[entity_.primaryId].text())) : parts.join(',');
        return key.isEmpty() ? key : '(' + key + ')';
    }

    ServiceClient client_;
    DataverseEntity entity_;
    bool ignoresNulls_;
    QStringList alternateKey_;
    std::map<QString, QString> setsByEntity_;
};

} // namespace

Fields dataverseSinkFields() {
    return Fields{&kAlternateKey, &kIgnoresNulls} + fieldsIn(kOtherUpsertMembers);
}

std::unique_ptr<Sink> openDataverseSink(const Endpoint& sink, const QString& entity, CopyContext& context) {
    return std::make_unique<DataverseSink>(sink, entity, context);
}

} // namespace penstock
