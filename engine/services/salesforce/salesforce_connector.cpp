#include "engine/services/salesforce/salesforce_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/formats/json/json_view.h"
#include "engine/services/common/column_finder.h"
#include "engine/services/common/fetched_source.h"
#include "engine/services/common/service_connector.h"
#include "engine/services/salesforce/salesforce_org.h"
#include "model/support/tr.h"

#include <QRegularExpression>

#include <map>

namespace penstock {
namespace {

const Field kOrgObject = listedNameField("/objectApiName", QT_TRANSLATE_NOOP("Field", "Object"), false);
const Field kOlderOrgObject = unlistedField("/tableName");
const Field kOrgReport = missingField("/reportId");
const Field kSoql{.key = "/query",
                  .kind = FieldKind::LongText,
                  .label = QT_TRANSLATE_NOOP("Field", "Query"),
                  .help = QT_TRANSLATE_NOOP("Field", "In SOQL. Empty reads every field of the object.")};
const Field kOlderSoql = unlistedField("/SOQLQuery");
const Field kIncludesDeleted{.key = "/includeDeletedObjects",
                             .kind = FieldKind::Boolean,
                             .label = QT_TRANSLATE_NOOP("Field", "Include deleted records"),
                             .fallback = "false"};
const Field kReadBehavior{.key = "/readBehavior",
                          .kind = FieldKind::Choice,
                          .fallback = "query",
                          .choices = {{"query"}, {"queryAll"}},
                          .support = Support::Unlisted};
const std::array kOtherSoqlMembers{
    noEffectField("/pageSize", QT_TRANSLATE_NOOP("Field", "The service decides the size of a page.")),
    noEffectField("/partitionOption", QT_TRANSLATE_NOOP("Field", "The service decides the size of a page."), "None")};

QString orgObjectOf(const Endpoint& source) {
    return source.dataset.text(source.dataset.isSet(kOrgObject) ? kOrgObject : kOlderOrgObject);
}

QString statedSoqlOf(const Endpoint& source) {
    return source.activity.text(source.activity.isSet(kSoql) ? kSoql : kOlderSoql).trimmed();
}

class SoqlReader {
public:
    SoqlReader(const Endpoint& source, bool isOlder, Records& records, const CopyContext& context)
        : source_(source), org_(source.connection, isOlder, context.stop()), records_(records) {}

    Columns read() {
        const bool takesAll =
            source_.activity.boolean(kIncludesDeleted) || source_.activity.text(kReadBehavior) == "queryAll";
        PageTrail trail;
        QString next = (takesAll ? "queryAll?q=" : "query?q=") + QUrl::toPercentEncoding(planQuery());
        do {
            const JsonDocument page = org_.get(next);
            next = page["nextRecordsUrl"].text();
            if (page["records"].kind() != JsonKind::Array || (next.isEmpty() && page["done"].text() != "true"))
                refuseReply({}, {}, {});
            for (const JsonView& record : page["records"].elements()) {
                ObjectWriter flat;
                flatten(record, {}, flat);
                records_.add(flat.json());
            }
        } while (trail.follow(next) && records_.wantsPage());
        return finder_.columns();
    }

private:
    /// Declares the plain fields that it selects, so that they have their types even without a record.
    QString planQuery() {
        static const QRegularExpression enclosed(R"('(?:[^'\\]|\\.)*'|\((?:[^()']++|(?R))*\))");
        static const QRegularExpression start(R"(\A\s*select\s+(.+?)\s+from\s+(\w+))",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
        QString query =
            statedSoqlOf(source_).isEmpty() ? "SELECT * FROM " + orgObjectOf(source_) : statedSoqlOf(source_);
        const QRegularExpressionMatch match = start.match(QString(query).replace(enclosed, "()"));
        if (!match.hasMatch())
            return query;
        QStringList selected = match.captured(1).split(',');
        if (match.captured(1) == "*") {
            selected = org_.fieldsOf(match.captured(2));
            query.replace(query.indexOf('*'), 1, selected.join(','));
        }
        for (const QString& path : std::as_const(selected))
            if (const std::optional<Column> column = org_.columnOf(match.captured(2), path.trimmed())) {
                finder_.declare(*column);
                declared_[column->name.toStdString()] = column->type.kind;
            }
        return query;
    }

    /// A parent's fields become `Owner.Name`. A child query stays JSON.
    void flatten(const JsonView& record, const std::string& prefix, ObjectWriter& flat) {
        for (const auto& [member, value] : record.members()) {
            const std::string name = prefix + member;
            const auto below = declared_.lower_bound(name + '.');
            if (member == "attributes" ||
                (value.isNull() && below != declared_.end() && below->first.starts_with(name + '.')))
                continue;
            if (value["attributes"].exists()) {
                flatten(value, name + '.', flat);
                continue;
            }
            if (!value["nextRecordsUrl"].isNull())
                refusePartialList(name);
            finder_.see(name, value);
            const auto type = declared_.find(name);
            // Both are always in UTC.
            if (type != declared_.end() && !value.isNull() &&
                (type->second == Interim::DateTime || type->second == Interim::Time))
                flat.addText(name, value.text().remove("+0000").remove('Z'));
            else
                flat.add(name, value.json());
        }
    }

    const Endpoint& source_;
    SalesforceOrg org_;
    Records& records_;
    ColumnFinder finder_;
    std::map<std::string, Interim> declared_;
};

class SalesforceConnector : public ServiceConnector {
public:
    SalesforceConnector(const QString& type, const QString& label, const char* source)
        : ServiceConnector(
              {.type = type,
               .label = label,
               .description = Tr::tr("The objects of a Salesforce organisation"),
               .fields = salesforceFields(!type.endsWith("V2")),
               .datasets = {{.type = type + "Object",
                             .label = Tr::tr("Object"),
                             .fields = {&kOrgObject, &kOlderOrgObject, &kOrgReport},
                             .sourceFields = Fields{&kSoql, &kIncludesDeleted, &kOlderSoql, &kReadBehavior} +
                                             fieldsIn(kOtherSoqlMembers)}},
               .isListed = type.endsWith("V2"),
               .testedAgainst = testedAgainstFake()},
              {source}, {"RelationalTable"}) {}

    Problems checkConnection(const Connection& connection) const override {
        return checkSalesforce(connection, isOlder());
    }

    QStringList listTables(const Connection& connection, CopyContext& context) const override {
        const JsonDocument objects = SalesforceOrg(connection, isOlder(), context.stop()).get("sobjects");
        QStringList names;
        for (const JsonView& object : objects["sobjects"].elements())
            if (object["queryable"].text() == "true")
                names << object["name"].text();
        return names;
    }

    std::unique_ptr<Source> openSource(const Endpoint& source, const Endpoint* destination,
                                       CopyContext& context) const override {
        return fetchedSource(statedSoqlOf(source).isEmpty() ? orgObjectOf(source) : Tr::tr("the query"), destination,
                             context, [this, source, &context](Records& records) {
                                 return SoqlReader(source, isOlder(), records, context).read();
                             });
    }

private:
    bool isOlder() const { return !kind().isListed; }
    QString hostOf(const Connection& connection) const override { return salesforceHostOf(connection, isOlder()); }

    Problems checkSide(const Endpoint& source) const override {
        const QString query = statedSoqlOf(source);
        if (query.contains(QRegularExpression(R"(\{\s*(call|ts|d)\b)", QRegularExpression::CaseInsensitiveOption)))
            return {source.activity.error(kSoql,
                                          Tr::tr("Penstock sends SOQL as it is, without reports or ODBC's {ts '…'}."))};
        return query.isEmpty() && orgObjectOf(source).isEmpty() ? requireFields(source.dataset, {&kOrgObject})
                                                                : Problems();
    }
};

} // namespace

std::vector<const Connector*> salesforceConnectors() {
    static const SalesforceConnector sales("SalesforceV2", Tr::tr("Salesforce"), "SalesforceV2Source");
    static const SalesforceConnector service("SalesforceServiceCloudV2", Tr::tr("Salesforce Service Cloud"),
                                             "SalesforceServiceCloudV2Source");
    static const SalesforceConnector olderSales("Salesforce", Tr::tr("Salesforce (legacy)"), "SalesforceSource");
    static const SalesforceConnector olderService("SalesforceServiceCloud", Tr::tr("Salesforce Service Cloud (legacy)"),
                                                  "SalesforceServiceCloudSource");
    return {&sales, &service, &olderSales, &olderService};
}

} // namespace penstock
