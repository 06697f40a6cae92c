#include "ui/preview/preview_values.h"

#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/validation/scopes.h"
#include "model/workspace/workspace.h"
#include "ui/preview/last_run.h"
#include "ui/session/consent.h"

namespace penstock {
namespace {

constexpr qsizetype kLongestShownAnswer = 200;

struct Inquiry {
    std::vector<ValueQuestion> questions;
    Json plainItem;
};

/// Of an item or an output, each member that is read is a question of its own, so that nobody has to type JSON.
std::vector<Reference> partsRead(const Reference& whole, const Json& reader) {
    if (whole.kind != ReferenceKind::Item && whole.kind != ReferenceKind::Activity)
        return {{whole.kind, whole.name}};
    std::vector<Reference> parts;
    forEachExpression(reader, {}, [&](const QString&, const QString& text) {
        for (const Reference& part : referencesIn(text))
            if (part.kind == whole.kind && part.name.compare(whole.name, Qt::CaseInsensitive) == 0 &&
                (part.kind == ReferenceKind::Item || part.members.value(0).toLower() == "output"))
                parts.push_back(part);
    });
    return parts;
}

Inquiry inquire(Snapshot snapshot, const Location& location) {
    Inquiry inquiry;
    const Definition* definition = snapshot.find(location.kind, location.document);
    const std::vector<Reference> read = valuesReadAt(snapshot, location);
    if (read.empty())
        return inquiry;
    const Activities around = activitiesAround(*definition, location.pointer);
    const Json reader = around.empty() ? Json() : evaluatedPartOf(Environment(snapshot).overridden(around.back()));
    const Declarations parameters = parametersOf(*definition);
    const Scope scope = assumedScope(snapshot, location);
    for (const Reference& whole : read) {
        const Declaration* declared = findDeclaration(parameters, whole.name);
        const bool isSecret =
            whole.kind == parameterKindOf(location.kind) && declared && declared->type == ValueType::SecureString;
        for (const Reference& part : partsRead(whole, reader)) {
            ValueQuestion question{part, referenceCode(part.kind, part.name)};
            for (const QString& member : part.members)
                question.code += memberCode(member);
            if (const auto value = evaluate('@' + question.code, scope))
                question.value = isSecret ? QString("•••") : expressionText(*value).left(kLongestShownAnswer);
            if (!std::ranges::contains(inquiry.questions, question.code, &ValueQuestion::code))
                inquiry.questions.push_back(std::move(question));
        }
    }
    snapshot.assumed.item.reset();
    if (const Value item = assumedScope(snapshot, location).item)
        inquiry.plainItem = *item;
    return inquiry;
}

void setMember(Json& object, const QStringList& path, const QString& text) {
    Json* target = &object;
    for (const QString& name : path) {
        if (!target->is_object())
            *target = Json::object();
        target = &(*target)[name.toStdString()];
    }
    *target = parseJson(text).value_or(text);
}

} // namespace

Failure askingForValue(const Snapshot& snapshot, const Location& location, Failure failure) {
    for (const ValueQuestion& question : inquire(snapshot, location).questions) {
        const QString name = question.reference.name.isEmpty() ? "item()" : question.reference.name;
        if (!question.value && !Consent::isWantedBy(failure) && failure.cause.contains(name))
            return {.cause = PreviewValues::tr("It needs a value for %1. Type one below.").arg(question.code)};
    }
    return failure;
}

std::function<Outcome<Preview>(std::stop_token)> askingForValues(Snapshot snapshot, Location location,
                                                                 PreviewReader read) {
    return
        [snapshot = std::move(snapshot), location = std::move(location), read = std::move(read)](std::stop_token stop) {
            return read(snapshot, std::move(stop)).transform_error([&](const Failure& failure) {
                return askingForValue(snapshot, location, failure);
            });
        };
}

ReadProfile profileReader(Snapshot snapshot, Location location, const Consent& consent, const Location& guarded) {
    const auto check = consent.guarded(guarded, [](const Snapshot&, std::stop_token) { return Outcome<void>(); });
    return [snapshot = std::move(snapshot), location = std::move(location), check](ProfileExtent extent,
                                                                                   std::stop_token stop) {
        return check(snapshot, stop).and_then([&] { return profileAt(snapshot, location, extent, stop); });
    };
}

PreviewValues::PreviewValues(const Document& document, const LastRun* lastRun, QObject* parent)
    : QObject(parent), document_(document), lastRun_(lastRun) {
    if (lastRun)
        connect(lastRun, &LastRun::changed, this, [this] {
            moveTo(pointer_);
            Q_EMIT changed();
        });
}

Snapshot PreviewValues::snapshot() const {
    Snapshot snapshot = document_.workspace().snapshot();
    snapshot.assumed = assumed_;
    return snapshot;
}

void PreviewValues::moveTo(const QString& pointer) {
    pointer_ = pointer;
    QString loop;
    for (const Activity& activity : activitiesAround(document_.definition(), pointer))
        if (activity.is("ForEach") || activity.is("Filter"))
            loop = activity.pointer();
    if (std::exchange(loop_, loop) != loop)
        std::erase_if(answers_, [](const auto& entry) { return entry.second.reference.kind == ReferenceKind::Item; });
    assume();
    ask();
}

QString PreviewValues::answerTo(const ValueQuestion& question) const {
    const auto found = answers_.find(question.code);
    return found == answers_.end() ? QString() : found->second.text;
}

void PreviewValues::answer(const ValueQuestion& question, const QString& text) {
    if (text.isEmpty())
        answers_.erase(question.code);
    else
        answers_[question.code] = {question.reference, text};
    moveTo(pointer_);
    Q_EMIT changed();
}

void PreviewValues::assume() {
    assumed_ = {};
    if (lastRun_)
        assumeLastRun();
    for (const auto& [code, answer] : answers_)
        assume(answer);
}

void PreviewValues::assumeLastRun() {
    const Definition& pipeline = document_.definition();
    const Snapshot snapshot = document_.workspace().snapshot();
    const Environment environment(snapshot);
    const Activities around = activitiesAround(pipeline, pointer_);
    const Activities before = around.empty() ? Activities() : activitiesBefore(pipeline, around.back());
    assumed_.parameters = lastRun_->parameters();
    for (const ActivityRun& run : lastRun_->activities()) {
        if (!environment.pinOf(pipeline.name, run.name))
            assumed_.activityOutputs[run.name.toStdString()] = run.output;
        const auto earlier = indexOfActivity(before, run.name);
        if (!earlier || run.status != RunStatus::Succeeded)
            continue;
        const std::string variable = textAt(run.output, "/name").toStdString();
        if (before[*earlier].is("SetVariable"))
            assumed_.variables[variable] = jsonAt(run.output, "/value");
        else if (before[*earlier].is("AppendVariable") && assumed_.variables.value(variable, Json::array()).is_array())
            assumed_.variables[variable].push_back(jsonAt(run.output, "/value"));
    }
}

void PreviewValues::assume(const Answer& answer) {
    const Reference& reference = answer.reference;
    const std::string name = reference.name.toStdString();
    if (reference.kind == ReferenceKind::Item) {
        assumed_.item = assumed_.item.value_or(plainItem_);
        setMember(*assumed_.item, reference.members, answer.text);
    } else if (reference.kind == ReferenceKind::Activity) {
        const auto pin = Environment(document_.workspace().snapshot()).pinOf(document_.name(), reference.name);
        if (pin && !assumed_.activityOutputs.contains(name))
            assumed_.activityOutputs[name] = pin->output;
        setMember(assumed_.activityOutputs[name], reference.members.mid(1), answer.text);
    } else if (reference.kind == ReferenceKind::Variable) {
        const Declarations variables = variablesOf(document_.definition());
        if (const Declaration* variable = findDeclaration(variables, reference.name))
            assumed_.variables[variable->name.toStdString()] =
                asType(answer.text, variable->type).value_or(answer.text);
    } else {
        assumed_.parameters[name] = answer.text;
    }
}

void PreviewValues::ask() {
    // Finding the item evaluates its list, which cannot be stopped.
    asksAgain_ = job_.isBusy();
    if (asksAgain_)
        return;
    const bool isReader = !pointer_.isEmpty() || document_.kind() != DocumentKind::Pipeline;
    job_.start([snapshot = snapshot(), location = document_.definition().location(pointer_),
                isReader](const std::stop_token&) { return isReader ? inquire(snapshot, location) : Inquiry(); },
               [this](Inquiry inquiry) {
                   if (asksAgain_)
                       return ask();
                   questions_ = std::move(inquiry.questions);
                   plainItem_ = std::move(inquiry.plainItem);
                   Q_EMIT questionsChanged();
               });
}

} // namespace penstock
