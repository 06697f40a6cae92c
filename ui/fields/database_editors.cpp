#include "ui/fields/database_editors.h"

#include "ui/session/consent.h"
#include "ui/theme/theme.h"

#include <QPushButton>

namespace penstock {
namespace {

QString bracketed(QString name) {
    return name.isEmpty() ? name : '[' + name.replace(']', "]]") + ']';
}

QString qualified(const QString& schema, const QString& name) {
    return schema.isEmpty() ? name : schema + '.' + name;
}

/// Those of `schema` come first.
Suggestions objectsFor(FieldKind kind, const QString& schema, std::vector<DatabaseObject> objects) {
    using enum DatabaseObject::Kind;
    std::ranges::stable_partition(objects, [&](const DatabaseObject& object) { return object.schema == schema; });
    Suggestions suggestions;
    for (const DatabaseObject& object : objects) {
        const QString name = qualified(object.schema, object.name);
        if (kind == FieldKind::Schema) {
            if (!object.schema.isEmpty() && (suggestions.empty() || suggestions.back().text != object.schema))
                suggestions.push_back({object.schema});
        } else if (kind == FieldKind::Procedure) {
            if (object.kind == Procedure)
                suggestions.push_back({qualified(bracketed(object.schema), bracketed(object.name)), name});
        } else if (object.kind == Table || object.kind == View) {
            suggestions.push_back({object.name,
                                   object.kind == View ? DatabaseObjectEditor::tr("%1 (view)").arg(name) : name,
                                   object.schema});
        }
    }
    return suggestions;
}

/// Parameters have fewer types than columns, so some take the next wider one.
QString parameterTypeFor(Interim type) {
    switch (type) {
    case Interim::SByte:
        return "Int16";
    case Interim::UInt16:
        return "Int32";
    case Interim::UInt32:
        return "Int64";
    case Interim::UInt64:
        return "Decimal";
    case Interim::Time:
    case Interim::TimeSpan:
        return "Timespan";
    default:
        return interimName(type);
    }
}

} // namespace

DatabaseObjectEditor::DatabaseObjectEditor(const FieldSite& site) : LineEditor(site) {
    if (field().kind != FieldKind::Schema)
        line().setPlaceholderText(field().kind == FieldKind::Table ? tr("Pick a table, or type a name")
                                                                   : tr("Pick a procedure, or type a name"));
    if (!context().connection)
        return;
    const auto prepare = [this] {
        const auto list =
            context().consent->guarded(context().connectionLocation(),
                                       [name = context().connection()](const Snapshot& snapshot, std::stop_token stop) {
                                           return listDatabaseObjects(snapshot, name, std::move(stop));
                                       });
        return [list, snapshot = context().connectionSnapshot(), kind = field().kind,
                schema = schemaField() ? settings().text(*schemaField()) : QString()](std::stop_token stop) {
            return list(snapshot(), std::move(stop)).transform(std::bind_front(objectsFor, kind, schema));
        };
    };
    line().setLookup(prepare, *context().consent);
}

const Field* DatabaseObjectEditor::schemaField() const {
    for (const Field* other : site().siblings)
        if (field().kind == FieldKind::Table && other->kind == FieldKind::Schema && other->support == Support::Obeyed)
            return other;
    return nullptr;
}

void DatabaseObjectEditor::writePicked(int index) {
    const Suggestion picked = line().suggestionAt(index);
    Edits edits;
    if (schemaField() && !picked.owner.isEmpty())
        edits.push_back(Edit::set(site().object + schemaField()->key, picked.owner));
    edits.push_back(editTo(picked.text));
    Q_EMIT edited(edits, false);
}

ProcedureEditor::ProcedureEditor(const FieldSite& site) : DatabaseObjectEditor(site) {
    if (!context().connection || !sibling("storedProcedureParameters"))
        return;
    auto* button = new QPushButton(tr("Import parameters"), this);
    button->setObjectName(inputName() + ".import");
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLook(button, Look::Link);
    connect(button, &QPushButton::clicked, this, &ProcedureEditor::importParameters);
    addBelow(import_ = button);
    addBelow(result_ = new NoticeList(this));
    result_->setObjectName(inputName() + ".imported");
}

void ProcedureEditor::display(const Settings& settings) {
    DatabaseObjectEditor::display(settings);
    if (!import_)
        return;
    import_->setEnabled(settings.isSet(field()));
    if (const QString name = settings.text(field()); std::exchange(shown_, name) != name) {
        job_.cancel();
        result_->setNotices({});
    }
}

const Field* ProcedureEditor::sibling(const QString& name) const {
    const QString key = QString(field().key).section('/', 0, -2) + '/' + name;
    const auto found = std::ranges::find(site().siblings, key, &Field::key);
    return found == site().siblings.end() ? nullptr : *found;
}

void ProcedureEditor::importParameters() {
    const auto ask = context().consent->guarded(
        context().connectionLocation(),
        [name = context().connection(), procedure = shown_](const Snapshot& snapshot, std::stop_token stop) {
            return procedureParameters(snapshot, name, procedure, std::move(stop));
        });
    result_->setNotice(Notice::Tone::Note, tr("Reading its parameters…"));
    job_.start([ask, snapshot = context().connectionSnapshot()](
                   std::stop_token stop) { return ask(snapshot(), std::move(stop)); },
               [this](const Outcome<std::vector<ProcedureParameter>>& found) {
                   if (!found && Consent::isWantedBy(found.error()))
                       return result_->setNotices(
                           {context().consent->offerFor(found.error(), [this] { importParameters(); })});
                   if (!found)
                       return result_->setNotice(Notice::Tone::Error, describe(found.error()));
                   result_->setNotice(Notice::Tone::Note, found->empty() ? tr("No parameters were found.") : QString());
                   if (!found->empty())
                       Q_EMIT edited(editsFor(*found), false);
               });
}

/// A parameter that is already there keeps its value.
Edits ProcedureEditor::editsFor(const std::vector<ProcedureParameter>& parameters) const {
    const Field& list = *sibling("storedProcedureParameters");
    const Field* tableType = sibling("sqlWriterTableType");
    const Field* tableParameter = sibling("storedProcedureTableTypeParameterName");
    const Settings present = settings();
    Edits edits;
    Json imported = Json::object();
    for (const ProcedureParameter& parameter : parameters) {
        if (!parameter.tableType.isEmpty() && tableType && tableParameter) {
            edits.push_back(Edit::set(site().object + tableType->key, parameter.tableType));
            edits.push_back(Edit::set(site().object + tableParameter->key, parameter.name));
            continue;
        }
        const Json* before = findMember(present.raw(list), parameter.name);
        imported[parameter.name.toStdString()] = {{"type", parameterTypeFor(parameter.type)},
                                                  {"value", before ? jsonAt(*before, "/value") : Json()}};
    }
    const QString pointer = site().object + list.key;
    edits.push_back(imported.empty() ? Edit::remove(pointer) : Edit::set(pointer, imported));
    return edits;
}

} // namespace penstock
