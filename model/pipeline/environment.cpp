#include "model/pipeline/environment.h"

#include "model/definitions/spark_settings.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kPinStatus{
    .key = "/status", .kind = FieldKind::Choice, .fallback = "Succeeded", .choices = {{"Succeeded"}, {"Failed"}}};
const Field kPinOutput{.key = "/output", .kind = FieldKind::Any};
const Field kPinErrorCode{.key = "/error/errorCode", .fallback = "PinnedFailure"};
const Field kPinMessage{.key = "/error/message"};

const Field kPinSection{.key = "/pinnedOutputs",
                        .kind = FieldKind::NamedRecords,
                        .members = {&kPinStatus, &kPinOutput, &kPinErrorCode, &kPinMessage}};
const Field kOverrideSection{.key = "/overrides", .kind = FieldKind::NamedRecords};
const std::array kOtherSections{Field{.key = "/linkedServices", .kind = FieldKind::NamedRecords},
                                Field{.key = "/passThrough", .kind = FieldKind::ColumnNames},
                                Field{.key = "/globalParameters", .kind = FieldKind::TextMap},
                                Field{.key = "/name"},
                                Field{.key = "/description"},
                                Field{.key = "/spark", .kind = FieldKind::Custom}};

bool namesAnActivity(const Snapshot& snapshot, const QString& key) {
    const Definition* pipeline = snapshot.find(DocumentKind::Pipeline, key.section('/', 0, 0));
    return pipeline && (pipeline->syntaxError || indexOfActivity(allActivitiesOf(*pipeline), key.section('/', 1)));
}

} // namespace

Environment::Environment(const Snapshot& snapshot) {
    if (!snapshot.environment.isEmpty())
        if (const Definition* definition = snapshot.find(DocumentKind::Environment, snapshot.environment))
            *this = Environment(*definition);
}

Environment::Environment(const Definition& definition) : settings_(*definition.json, definition.location()) {}

QString Environment::pointerOf(const QString& section, const QString& key) const {
    const Json& entries = jsonAt(settings_.json(), section);
    if (const Json* found = findMember(entries, key))
        for (const auto& [spelled, entry] : entries.items())
            if (&entry == found)
                return childPointer(section, QString::fromStdString(spelled));
    return childPointer(section, key);
}

std::optional<Settings> Environment::standInFor(const QStringList& keys) const {
    for (const QString& key : keys)
        if (Settings standIn = settings_.below(pointerOf(kStandIns, key)); !standIn.json().is_null())
            return standIn;
    return std::nullopt;
}

bool Environment::passesThrough(const QString& connectionOrHost) const {
    return std::ranges::any_of(jsonAt(settings_.json(), kPassThrough), [&](const Json& entry) {
        return entry.is_string() && entry.get<QString>().compare(connectionOrHost, Qt::CaseInsensitive) == 0;
    });
}

const Json& Environment::globalParameters() const {
    return jsonAt(settings_.json(), kGlobals);
}

const Json& Environment::overrideOf(const QString& pipeline, const QString& activity) const {
    return jsonAt(settings_.json(), pointerOf(kOverrides, keyOf(pipeline, activity)));
}

Activity Environment::overridden(const Activity& activity) const {
    const Json& patch = overrideOf(activity.settings.location().document, activity.name);
    if (!patch.is_object() || !activity.settings.json().is_object())
        return activity;
    Json json = activity.settings.json();
    json["typeProperties"].merge_patch(patch);
    return activityIn(activity.settings.withJson(std::move(json)));
}

std::optional<Pin> Environment::pinOf(const QString& pipeline, const QString& activity) const {
    const Settings pin = settings_.below(pointerOf(kPins, keyOf(pipeline, activity)));
    if (!pin.json().is_object())
        return std::nullopt;
    return Pin{pin.text(kPinStatus) == "Succeeded", pin.has(kPinOutput) ? pin.raw(kPinOutput) : Json::object(),
               pin.text(kPinErrorCode),
               pin.isSet(kPinMessage) ? pin.text(kPinMessage)
                                      : Tr::tr("The environment %1 pins it as failed.").arg(name())};
}

bool Environment::executes(const Activity& activity) const {
    return !isDeactivated(activity) && !pinOf(activity.settings.location().document, activity.name);
}

Problems checkEnvironment(const Snapshot& snapshot, const Definition& environment) {
    const Settings settings(*environment.json, environment.location());
    Problems problems = checkFields(settings, Fields{&kPinSection, &kOverrideSection} + fieldsIn(kOtherSections));
    append(problems, checkSparkSettings(settings.below(kSparkSection)));
    for (const Field* section : {&kPinSection, &kOverrideSection}) {
        for (const Settings& entry : settings.records(*section)) {
            if (!namesAnActivity(snapshot, entry.key()))
                problems.push_back({Severity::Warning, entry.location(),
                                    Tr::tr("%1 names no activity. Write it as Pipeline/Activity.").arg(entry.key())});
            else if (section == &kOverrideSection && !entry.json().is_object())
                problems.push_back({Severity::Error, entry.location(),
                                    Tr::tr("The override of %1 must be an object of settings.").arg(entry.key())});
            else if (section == &kPinSection && entry.raw(kPinOutput).is_string())
                problems.push_back(entry.warning(
                    kPinOutput,
                    Tr::tr("The pinned output of %1 is text, not a JSON object, so it has no members to read.")
                        .arg(entry.key())));
        }
    }
    return problems;
}

} // namespace penstock
