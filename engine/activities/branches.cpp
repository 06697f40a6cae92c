#include "engine/activities/control_types.h"
#include "engine/connectors/common_fields.h"
#include "engine/run/frame.h"
#include "engine/support/error.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr qsizetype kMostAdfCases = 25;

const Field kIfCondition{
    .key = "/typeProperties/expression",
    .kind = FieldKind::Any,
    .label = QT_TRANSLATE_NOOP("Field", "Expression"),
    .help = QT_TRANSLATE_NOOP("Field", "True or false, such as @greater(activity('Lookup').output.count, 0)."),
    .required = true};
const std::array kIfBranches{unlistedField("/typeProperties/ifTrueActivities"),
                             unlistedField("/typeProperties/ifFalseActivities")};

const Field kSwitchOn{.key = "/typeProperties/on",
                      .kind = FieldKind::Any,
                      .label = QT_TRANSLATE_NOOP("Field", "Expression"),
                      .help = QT_TRANSLATE_NOOP("Field", "Its text picks the case. Letter case counts."),
                      .required = true};
const Field kCaseValue{.key = "/value", .label = QT_TRANSLATE_NOOP("Field", "Case"), .isLiteral = true};
const Field kCaseBody = unlistedField("/activities");
const Field kCases{.key = "/typeProperties/cases",
                   .kind = FieldKind::Records,
                   .label = QT_TRANSLATE_NOOP("Field", "Cases"),
                   .isLiteral = true,
                   .members = {&kCaseValue, &kCaseBody}};
const Field kDefaultBranch = unlistedField("/typeProperties/defaultActivities");

void runBranch(const Work& work, std::size_t index) {
    const Ending ending = work.frame->run(branchesOf(work.declared)[index].list, work.activityRunId, {}, work.stop);
    if (const auto failure = ending.errorFromOutside())
        throw EngineError({.code = "ActionFailed", .cause = failure->cause});
    ending.throwUnlessSucceeded();
}

void runIf(Work& work) {
    const bool holds = conditionValue(work.settings().raw(kIfCondition), kIfCondition);
    work.output["expression"] = holds;
    runBranch(work, holds ? 0 : 1);
}

QStringList caseValues(const Activity& activity) {
    QStringList values;
    for (const Settings& one : activity.settings.records(kCases))
        values << expressionText(one.raw(kCaseValue));
    return values;
}

Problems checkSwitch(const Resolver&, const Activity& activity) {
    Problems problems;
    const Settings& settings = activity.settings;
    if (const Json& on = settings.raw(kSwitchOn); on.is_structured())
        problems.push_back(
            settings.error(kSwitchOn, Tr::tr("Expression must give text or a number, not %1.").arg(typePhrase(on))));
    const QStringList values = caseValues(activity);
    for (qsizetype index = 0; index < values.size(); ++index)
        if (values.indexOf(values[index]) != index)
            problems.push_back(settings.records(kCases)[index].error(
                kCaseValue, Tr::tr("Two cases have the value \"%1\".").arg(values[index])));
    if (values.size() > kMostAdfCases)
        problems.push_back(
            settings.warning(kCases, Tr::tr("Data Factory refuses more than %1 cases.").arg(kMostAdfCases)));
    return problems;
}

void runSwitch(Work& work) {
    const QStringList values = caseValues(work.activity);
    const qsizetype chosen = values.indexOf(expressionText(work.settings().raw(kSwitchOn)));
    work.output["expression"] = work.settings().raw(kSwitchOn);
    runBranch(work, chosen < 0 ? values.size() : chosen);
}

} // namespace

bool conditionValue(const Json& value, const Field& field) {
    if (value.is_boolean())
        return value.get<bool>();
    const QString text = textAt(value, {}).toLower();
    if (text != "true" && text != "false")
        throw EngineError(
            {.code = "InvalidTemplate",
             .cause = Tr::tr("%1 must give true or false, not %2.").arg(labelOf(field), typePhrase(value))});
    return text == "true";
}

ActivityType ifType() {
    return {.kind = {.type = "IfCondition",
                     .label = Tr::tr("If condition"),
                     .description = Tr::tr("Run one of two lists of activities"),
                     .fields = Fields{&kIfCondition} + fieldsIn(kIfBranches)},
            .prepare = plainAttempt(runIf)};
}

ActivityType switchType() {
    const Json firstCase{{"value", "Case1"}, {"activities", Json::array()}};
    return {.kind = {.type = "Switch",
                     .label = Tr::tr("Switch"),
                     .description = Tr::tr("Run the list of activities that a value picks"),
                     .fields = {&kSwitchOn, &kCases, &kDefaultBranch},
                     .blank = {{"typeProperties", {{"cases", Json::array({firstCase})}}}}},
            .check = checkSwitch,
            .prepare = plainAttempt(runSwitch)};
}

} // namespace penstock
