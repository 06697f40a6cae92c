#include "ui/expression/completion.h"

#include "model/expression/function.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/validation/scopes.h"
#include "ui/expression/usual_outputs.h"

namespace penstock {
namespace {

constexpr qsizetype kLongestSampleValue = 60;

QString signatureOf(const Function& function) {
    return QString("%1(%2)").arg(function.name, function.parameters);
}

/// The scope of a preview, with a stand-in for each name that only a run has a value for.
Scope sketchedScope(Snapshot snapshot, const Definition& definition, const Location& location) {
    Assumptions& assumed = snapshot.assumed;
    for (const QString& name : unsetParameters(definition, assumed.parameters))
        assumed.parameters[name.toStdString()] = nullptr;
    const Environment environment(snapshot);
    for (const Activity& activity : allActivitiesOf(definition))
        if (!findMember(assumed.activityOutputs, activity.name) && !environment.pinOf(definition.name, activity.name))
            assumed.activityOutputs[activity.name.toStdString()] = usualOutputOf(activity);
    return assumedScope(snapshot, location);
}

class Completer {
public:
    Completer(const Snapshot& snapshot, const Definition& definition, const Location& location, const QString& text)
        : snapshot_(snapshot), definition_(definition), location_(location), text_(text), tokens_(tokensOf(text)) {}

    Completions run() {
        const qsizetype last = std::ssize(tokens_) - 1;
        const bool touches = last >= 0 && tokens_.back().span.end() == text_.size();
        if (text_ == "@" || (last >= 0 && isOneOf(last, {"@", "@{", "(", "[", ","}))) {
            offerAll(text_.size());
        } else if (!touches) {
            return {};
        } else if (is(last, TokenKind::Function) || is(last, TokenKind::Keyword)) {
            offerAll(tokens_.back().span.offset);
        } else if (isOneOf(last, {"."}) || is(last, TokenKind::Member)) {
            offerMembers(is(last, TokenKind::Member) ? last - 1 : last);
        } else if (is(last, TokenKind::Invalid) && spelling(last).startsWith('\'') && isOneOf(last - 1, {"("})) {
            offerNames(spelling(last - 2).toLower());
        }
        std::ranges::stable_partition(found_.entries, [&](const Completion& entry) {
            return entry.label.startsWith(typed_, Qt::CaseInsensitive);
        });
        return std::move(found_);
    }

private:
    bool is(qsizetype index, TokenKind kind) const { return index >= 0 && tokens_[index].kind == kind; }

    QString spelling(qsizetype index) const {
        return index < 0 ? QString() : text_.mid(tokens_[index].span.offset, tokens_[index].span.length);
    }

    bool isOneOf(qsizetype index, const QStringList& marks) const {
        return (is(index, TokenKind::Punctuation) || is(index, TokenKind::Marker)) && marks.contains(spelling(index));
    }

    void startAt(qsizetype from, qsizetype marks) {
        found_.from = from;
        typed_ = text_.mid(from + marks);
    }

    void offer(const QString& name, Completion entry) {
        if (name.contains(typed_, Qt::CaseInsensitive))
            found_.entries.push_back(std::move(entry));
    }

    void offerCode(const QString& code, const QString& help) { offer(code, {code, help, code}); }

    void offerAll(qsizetype from) {
        startAt(from, 0);
        const bool isPipeline = location_.kind == DocumentKind::Pipeline;
        if (isPipeline && hasItemAt(definition_, location_.pointer))
            offerCode("item()", Tr::tr("The current item"));
        for (const Declaration& one : parametersOf(definition_))
            offerCode(referenceCode(parameterKindOf(location_.kind), one.name),
                      Tr::tr("Parameter · %1").arg(typeName(one.type)));
        for (const Declaration& one : variablesOf(definition_))
            offerCode(referenceCode(ReferenceKind::Variable, one.name),
                      Tr::tr("Variable · %1").arg(typeName(one.type)));
        for (const Activity& activity : activitiesVisibleAt(definition_, location_.pointer))
            offerCode(referenceCode(ReferenceKind::Activity, activity.name) + ".output",
                      Tr::tr("Output · %1").arg(activity.type));
        const ReferenceKind global =
            definition_.dialect == Dialect::Fabric ? ReferenceKind::LibraryVariable : ReferenceKind::GlobalParameter;
        const Json globals = globalParametersOf(snapshot_);
        for (const auto& entry : globals.items())
            offerCode(referenceCode(global, QString::fromStdString(entry.key())), Tr::tr("Global parameter"));
        for (const Function& function : allFunctions())
            offer(function.name, {signatureOf(function), helpOf(function),
                                  QString(function.name) + (function.most == 0 ? "()" : "(")});
        for (const QString& name : isPipeline ? systemVariableNames() : QStringList())
            offerCode(referenceCode(ReferenceKind::SystemVariable, name), Tr::tr("System variable"));
    }

    void offerNames(const QString& function) {
        startAt(tokens_.back().span.offset, 1);
        const auto offerName = [&](ReferenceKind kind, const QString& name, const QString& help) {
            offer(name, {name, help, referenceCode(kind, name).mid(function.size() + 1)});
        };
        if (function == "variables")
            for (const Declaration& one : variablesOf(definition_))
                offerName(ReferenceKind::Variable, one.name, typeName(one.type));
        if (function == "activity")
            for (const Activity& activity : activitiesVisibleAt(definition_, location_.pointer))
                offerName(ReferenceKind::Activity, activity.name, activity.type);
    }

    /// The token of the call that a chain such as `item().rows[0].id` starts with, or -1.
    qsizetype chainStart(qsizetype end) const {
        int depth = 0;
        for (qsizetype index = end; index >= 0 && !is(index, TokenKind::Marker); --index) {
            depth += isOneOf(index, {")", "]"}) ? 1 : isOneOf(index, {"(", "["}) ? -1 : 0;
            if (depth == 0 && is(index, TokenKind::Function))
                return index;
            if (depth < 0 || (depth == 0 && isOneOf(index, {","})))
                break;
        }
        return -1;
    }

    void offerMembers(qsizetype dot) {
        const qsizetype end = isOneOf(dot - 1, {"?"}) ? dot - 2 : dot - 1;
        const qsizetype start = chainStart(end);
        if (start < 0)
            return;
        startAt(tokens_[dot].span.offset, 1);
        const qsizetype from = tokens_[start].span.offset;
        const auto object = evaluate('@' + text_.mid(from, tokens_[end].span.end() - from),
                                     sketchedScope(snapshot_, definition_, location_));
        if (!object || !object->is_object())
            return;
        for (const auto& [key, value] : object->items()) {
            const QString name = QString::fromStdString(key);
            const QString sample = value.is_structured() ? typePhrase(value) : expressionText(value);
            offer(name, {name, sample.left(kLongestSampleValue).simplified(), memberCode(name)});
        }
    }

    const Snapshot& snapshot_;
    const Definition& definition_;
    const Location& location_;
    const QString& text_;
    std::vector<Token> tokens_;
    QString typed_;
    Completions found_;
};

} // namespace

Completions completionsAt(const Snapshot& snapshot, const Location& location, const QString& before) {
    const Definition* definition = snapshot.find(location.kind, location.document);
    return definition ? Completer(snapshot, *definition, location, before).run() : Completions();
}

QString callHelpAt(const QString& before) {
    QStringList open;
    QString previous;
    for (const Token& token : tokensOf(before)) {
        const QString spelled = before.mid(token.span.offset, token.span.length);
        if (token.kind == TokenKind::Marker)
            open.clear();
        else if (token.kind == TokenKind::Punctuation && spelled == "(")
            open << previous;
        else if (token.kind == TokenKind::Punctuation && spelled == ")" && !open.isEmpty())
            open.removeLast();
        previous = spelled;
    }
    const Function* function = open.isEmpty() ? nullptr : findFunction(open.last());
    return function ? Tr::tr("%1 · %2").arg(signatureOf(*function), helpOf(*function)) : QString();
}

} // namespace penstock
