#include "engine/api/catalog.h"
#include "engine/api/templates.h"
#include "engine/templates/store_spelling.h"
#include "engine/templates/template_fields.h"
#include "model/definitions/links.h"
#include "model/fields/names.h"
#include "model/support/tr.h"

#include <QResource>
#include <ranges>

namespace penstock {
namespace {

struct ChosenStore {
    QString name;
    /// Empty unless the connection fits.
    QString type;
    /// The sample's connection, where the user named none.
    std::optional<Json> sample;

    const StoreSpelling* spelling() const { return spellingOf(type); }
};

bool fits(const QString& type, ConnectionNeed need) {
    const ConnectionKind* kind = findConnectionKind(type);
    if (need == ConnectionNeed::Explorer)
        return QStringList{"AzureDataExplorer", "DuckDb", "DeltaFolder"}.contains(type, Qt::CaseInsensitive);
    if (need == ConnectionNeed::AnyDatabase)
        return kind && !kind->isFileStore && !kind->isService;
    const StoreSpelling* spelling = spellingOf(type);
    return spelling &&
           (need == ConnectionNeed::Either || (spelling->table != nullptr) == (need == ConnectionNeed::Database));
}

QString fittingTypeOf(const Definition* connection, ConnectionNeed need) {
    const QString type = connection ? textAt(*connection->json, "/properties/type") : QString();
    return fits(type, need) ? type : QString();
}

ChosenStore storeFor(const TemplateConnection& wanted, const Snapshot& snapshot, const Settings& inputs) {
    if (const QString name = textAt(inputs.json(), '/' + wanted.key); !name.isEmpty())
        return {name, fittingTypeOf(snapshot.find(DocumentKind::Connection, name), wanted.need)};
    const auto sample = [](const char* name, const char* type, const char* member, const char* path) {
        return ChosenStore{name, type, Json{{"type", type}, {"typeProperties", {{member, path}}}}};
    };
    if (wanted.need == ConnectionNeed::Database || wanted.need == ConnectionNeed::AnyDatabase)
        return sample("sample_shop", "Sqlite", "path", "samples/shop.sqlite");
    if (wanted.need == ConnectionNeed::Explorer)
        return sample("sample_explorer", "DuckDb", "path", "samples/explorer.duckdb");
    return sample("sample_files", "FileServer", "host", "samples");
}

/// A string that is `{{key}}` becomes that member of `values`. An object with the member `{{key}}` starts as it.
Json filled(const Json& pattern, const Json& values) {
    if (pattern.is_string())
        return values.value(pattern.get<std::string>(), pattern);
    if (!pattern.is_structured())
        return pattern;
    Json result(pattern.type());
    for (const auto& [key, member] : pattern.items()) {
        if (pattern.is_array())
            result.push_back(filled(member, values));
        else if (values.contains(key))
            result.update(values[key], true);
        else
            result.update({{key, filled(member, values)}}, true);
    }
    return result;
}

class TemplateFiller {
public:
    TemplateFiller(const PipelineTemplate& chosen, const Snapshot& snapshot, const Settings& inputs)
        : chosen_(chosen), snapshot_(snapshot), inputs_(inputs) {}

    TemplateResult run() {
        for (const Field* field : inputFieldsOf(chosen_, snapshot_, inputs_))
            give(QString(field->key).mid(1),
                 field->kind == FieldKind::Integer ? Json(*inputs_.integer(*field)) : Json(inputs_.text(*field)));
        const ChosenStore source = connect(chosen_.connections.front());
        const ChosenStore destination = connect(chosen_.connections.back());
        const QString text = QString::fromUtf8(QResource(":/templates/" + chosen_.id + ".json").uncompressedData());
        Json pattern = Json::parse((source.spelling() ? withSqlOf(*source.spelling(), text) : text).toStdString());
        if (chosen_.id == kExplorerTemplate) {
            addExplorerDatasets(pattern, destination);
        } else if (source.spelling()->table) {
            addSide(kSourceInput, tableSide(*source.spelling(), source.name));
            addRowDestination(destination, pattern);
        } else {
            for (const auto& [role, store] : {std::pair{kSourceInput, source}, {kDestinationInput, destination}}) {
                addSide(role, fileSide(*store.spelling(), store.name, "Binary", true));
                addSide(role + "_folder", fileSide(*store.spelling(), store.name, "Binary", false));
            }
        }
        add(DocumentKind::Pipeline, textAt(pattern, "/name"), filled(pattern["properties"], values_));
        return std::move(result_);
    }

private:
    void give(const QString& key, Json value) { values_["{{" + key.toStdString() + "}}"] = std::move(value); }

    /// One that the workspace already has, from an earlier use, is shared.
    QString add(DocumentKind kind, const QString& wanted, const Json& properties) {
        const auto isSame = [&](const QString& name) {
            return jsonAt(*snapshot_.find(kind, name)->json, "/properties") == properties;
        };
        QString name = numberedName(wanted, [&](const QString& taken) {
            return snapshot_.find(kind, taken) && (kind == DocumentKind::Pipeline || !isSame(taken));
        });
        const auto isAdded = [&](const NewDefinition& one) { return one.kind == kind && one.name == name; };
        if (!snapshot_.find(kind, name) && std::ranges::none_of(result_.definitions, isAdded))
            result_.definitions.push_back({kind, name, properties});
        return name;
    }

    ChosenStore connect(const TemplateConnection& wanted) {
        ChosenStore store = storeFor(wanted, snapshot_, inputs_);
        if (store.sample) {
            store.name = add(DocumentKind::Connection, store.name, *store.sample);
            result_.usesSampleData = true;
        }
        return store;
    }

    void addSide(const QString& role, const SideJson& side) {
        const QString connection = textAt(side.dataset, "/linkedServiceName/referenceName");
        const QString holds = side.dataset["parameters"].contains("table")  ? "table"
                              : side.dataset["parameters"].contains("file") ? textAt(side.dataset, "/type").toLower()
                                                                            : "folder";
        const QString name = add(DocumentKind::Dataset, asName(connection + '_' + holds), side.dataset);
        give(role, referenceTo(DocumentKind::Dataset, name));
        give(role + ".source", side.source);
        give(role + ".sink", side.sink);
        give(role + ".store", {{"storeSettings", jsonAt(side.source, "/storeSettings")}});
    }

    /// They have the names that Microsoft's page gives them. The pattern has each query, in `queries`.
    void addExplorerDatasets(const Json& pattern, const ChosenStore& destination) {
        const auto addDataset = [&](const QString& role, const QString& name, const QString& connection, Json dataset) {
            dataset["linkedServiceName"] = referenceTo(DocumentKind::Connection, connection);
            give(role, referenceTo(DocumentKind::Dataset, add(DocumentKind::Dataset, name, dataset)));
        };
        for (const TemplateConnection& wanted : chosen_.connections | std::views::take(2)) {
            const ChosenStore store = connect(wanted);
            const DatasetKind& kind = findConnectionKind(store.type)->datasets.front();
            addDataset(wanted.key, wanted.key == kSourceInput ? "SourceDataset" : "ControlTableDataset", store.name,
                       {{"type", kind.type}});
            Json source = kind.newSource;
            source[std::ranges::find(kind.sourceFields, FieldKind::Sql, &Field::kind)[0]->key + 1] =
                jsonAt(pattern, "/queries/" + wanted.key);
            give(wanted.key + ".source", source);
        }
        addDataset(kDestinationInput, "AzureDataExplorerTable", destination.name, pattern["destination"]);
    }

    /// The pattern says how to name a table and how to name a file, in `destinations`.
    void addRowDestination(const ChosenStore& store, Json& pattern) {
        const bool isTable = store.spelling()->table != nullptr;
        const QString format = inputs_.text(kTemplateFormat);
        SideJson side =
            isTable ? tableSide(*store.spelling(), store.name) : fileSide(*store.spelling(), store.name, format, true);
        if (isTable && chosen_.id == kWatermarkTemplate && inputs_.isSet(kTemplateKey))
            side.sink.update(
                {{"writeBehavior", "upsert"}, {"upsertSettings", {{"keys", QStringList{inputs_.text(kTemplateKey)}}}}});
        addSide(kDestinationInput, side);
        give("destination.parameters", pattern["destinations"][isTable ? "table" : "file"]);
        if (isTable)
            return;
        Json& parameters = pattern["properties"]["parameters"];
        parameters["folder"] = {{"type", "string"}, {"defaultValue", inputs_.text(kTemplateFolder)}};
        parameters["extension"] = {{"type", "string"},
                                   {"defaultValue", findDatasetKind("FileServer", format)->extensions.front()}};
    }

    const PipelineTemplate& chosen_;
    const Snapshot& snapshot_;
    const Settings& inputs_;
    Json values_ = Json::object();
    TemplateResult result_;
};

} // namespace

QStringList connectionsFor(const Snapshot& snapshot, ConnectionNeed need) {
    QStringList names;
    for (const Definition& definition : snapshot.definitions)
        if (definition.kind == DocumentKind::Connection && !fittingTypeOf(&definition, need).isEmpty())
            names << definition.name;
    names.sort(Qt::CaseInsensitive);
    return names;
}

Fields inputFieldsOf(const PipelineTemplate& chosen, const Snapshot& snapshot, const Settings& inputs) {
    const TemplateConnection& destination = chosen.connections.back();
    const StoreSpelling* spelling = storeFor(destination, snapshot, inputs).spelling();
    if (destination.need != ConnectionNeed::Either || !spelling)
        return chosen.fields;
    if (!spelling->table)
        return chosen.fields + Fields{&kTemplateFolder, &kTemplateFormat};
    return chosen.id == kWatermarkTemplate ? chosen.fields + Fields{&kTemplateKey} : chosen.fields;
}

std::expected<TemplateResult, Problems> fillTemplate(const PipelineTemplate& chosen, const Snapshot& snapshot,
                                                     const Settings& inputs) {
    Problems problems = checkFields(inputs, inputFieldsOf(chosen, snapshot, inputs));
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    for (const TemplateConnection& wanted : chosen.connections)
        if (const ChosenStore store = storeFor(wanted, snapshot, inputs); store.type.isEmpty())
            problems.push_back({Severity::Error, inputs.location().below('/' + wanted.key),
                                Tr::tr("%1 cannot be the connection %2.").arg(wanted.label, store.name)});
    if (!problems.empty())
        return std::unexpected(problems);
    return TemplateFiller(chosen, snapshot, inputs).run();
}

} // namespace penstock
