#include "model/expression/function.h"
#include "model/expression/references.h"
#include "tests/fuzz/trial.h"

#include <format>
#include <map>

namespace penstock::fuzz {
namespace {

std::string quotedText(const std::string& text) {
    return '\'' + QString::fromStdString(' ' + text).mid(1).replace("'", "''").toStdString() + '\'';
}

/// By the names that a function's help gives its parameters.
const Words* textsFor(const QString& parameter) {
    static const std::map<QString, Words> texts{
        {"timestamp",
         {"2024-02-29T23:59:59.9999999Z", "0001-01-01", "9999-12-31T23:59:59+14:00", "03/31/2025 2:30 AM", "2025-3"}},
        {"format", {"o", "D", "X", "yyyy-MM-dd HH:mm:ss.FFF K", "ddd MMMM zzz tt gg", "%d", "'a'\\b"}},
        {"locale", {"de-DE", "ja", "ar-SA", "zh-Hant-TW"}},
        {"unit", {"Second", "week", "Month", "Year"}},
        {"zone", {"UTC", "Tokyo Standard Time", "W. Europe Standard Time", "Line Islands Standard Time"}},
        {"xml", {"<r xmlns:n='u' a='1'><n:b>1</n:b><b><![CDATA[x]]></b>t<?p q?><!--c--></r>"}},
        {"path", {"/", "//b", "//@*", "//node()", "//namespace::*", "sum(//b)", "string(/r)", "1 div 0", "/r/b[1]=1"}},
        {"uri", {"data:text/plain;base64,w6k=", "data:,%E9%"}},
        {"base64", {"w6k=", "/w==", ""}},
        {"name", {"a", "A", "list"}},
        {"value",
         {"12", " 1e5", "true", "18446744073709551615", R"({"r":{"@a":1,"b":[1,null],"#text":"x"}})",
          "<?xml version='1.0'?><r a='1'><b/><b>2</b></r>", "[[1.5],{}]"}}};
    const auto found = std::ranges::find_if(
        texts, [&](const auto& entry) { return parameter.contains(entry.first, Qt::CaseInsensitive); });
    return found == texts.end() ? nullptr : &found->second;
}

std::string randomCall(Trial& trial, int depth);

std::string randomArgument(Trial& trial, const QString& parameter, int depth) {
    static const QStringList numeric{"number", "count",   "start",   "length", "dividend", "divisor", "from",
                                     "below",  "seconds", "minutes", "hours",  "days",     "other"};
    static const Words others{"null", "true", "false", "1.5", "-1e308", "''", "json('18446744073709551615')", "item()"};
    static const Words lists{"createArray(1, 'a', null)", "variables('list')", "range(1, 3)", "item()", "json('[]')"};
    if (depth > 0 && trial.oneIn(4))
        return randomCall(trial, depth - 1);
    if (trial.oneIn(8))
        return trial.pick(others);
    if (const Words* texts = textsFor(parameter); texts && !trial.oneIn(8))
        return quotedText(trial.mutatedOnceIn(4, trial.pick(*texts), *texts));
    if (parameter == "collection" || parameter == "list")
        return trial.pick(lists);
    if (parameter == "condition")
        return trial.pick({"true", "false"});
    if (numeric.contains(parameter) ? !trial.oneIn(8) : trial.oneIn(8))
        return std::to_string(trial.number());
    return quotedText(trial.phrase(awkwardWords(), 4));
}

std::string randomCall(Trial& trial, int depth) {
    const Function& function = trial.pick(allFunctions());
    const QStringList parameters = QString(function.parameters).remove('?').remove(", …").split(", ");
    const std::size_t count =
        function.fewest + trial.below(std::min<std::size_t>(function.most - function.fewest, 3) + 1);
    std::string code = std::string(function.name) + '(';
    for (std::size_t index = 0; index < count; ++index)
        code += (index > 0 ? ", " : "") +
                randomArgument(trial, parameters.value(static_cast<qsizetype>(index), parameters.last()), depth);
    code += ')';
    if (function.group == FunctionGroup::Context || trial.oneIn(10))
        code += trial.phrase({".parameters", ".a", "?.b", "[0]", "?['a']", ".['a']", "[-1]", ".parameters.a"}, 2);
    return code;
}

const Scope& filledScope() {
    static const Value object = valueOf(Json::parse(R"({"parameters": {"a": {"a": 1}}, "a": [1, 2], "outputs": 0})"));
    static const Value list = valueOf(Json::parse(R"([3, 1.5, "a", {"a": 1}, [null]])"));
    const auto named = [](const QString& name) { return name == "a" ? object : name == "list" ? list : Value(); };
    static const Scope scope{object, object, object, object, object, list, named, named};
    return scope;
}

void requireRoundTrips(Trial& trial) {
    const std::string text = trial.phrase(awkwardWords(), 6);
    const char* const form = trial.pick({"@%1", "@{%1}", "@base64ToString(base64(%1))", "@dataUriToString(dataUri(%1))",
                                         "@uriComponentToString(uriComponent(%1))", "@string(binary(%1))",
                                         "@json(string(createArray(%1)))[0]", "@join(split(%1, 'b'), 'b')"});
    const QString code = QString(form).arg(QString::fromStdString(quotedText(text)));
    require(evaluate(code, {}) == Json(text), "encoding and decoding give the text back", code.toStdString());

    const std::string number = trial.oneIn(4) ? std::to_string(trial.bits()) : std::to_string(trial.number());
    const auto whole = evaluate(QString::fromStdString(std::format("@string(int(json('{}')))", number)), {});
    require(!whole || *whole == number, "a whole number is kept or refused", number);
}

void requireRenaming(const QString& text) {
    const std::vector<Reference> before = referencesIn(text);
    if (before.empty() || before.front().kind == ReferenceKind::Item)
        return;
    const QString name = "it's new";
    const QString renamed = withRenamedReferences(text, before.front().kind, before.front().name, name);
    const std::vector<Reference> after = referencesIn(renamed);
    require(after.size() == before.size() && after.front().name == name, "renaming changes only the name",
            renamed.toStdString());
}

} // namespace

bool fuzzExpressions(Trial& trial) {
    static const Words marks{"@",  "@{", "}",  "@@", "(",  ")", "[",  "]",    ",",   ".",    "?", "'",
                             "''", " ",  "😀", "-",  "1e", "0", ".a", "not(", "[0]", "NULL", "\""};
    requireRoundTrips(trial);
    const std::string call = randomCall(trial, 3);
    const std::string code = trial.oneIn(4) ? std::format("a@@{{ @{{{0}}}@{{{0}}}", call) : '@' + call;
    const QString text = QString::fromStdString(trial.mutatedOnceIn(3, code, marks));
    trial.show("expression", text.toStdString());

    qsizetype end = 0;
    for (const Token& token : tokensOf(text)) {
        require(token.span.offset >= end && token.span.length > 0 && token.span.end() <= text.size(),
                "tokens follow each other inside the text");
        end = token.span.end();
    }
    requireRenaming(text);
    const auto value = evaluate(text, filledScope());
    require(!value || !checkExpression(text), "what evaluates passes the check");
    if (value) {
        require(Json::parse(value->dump()) == *value, "a result is JSON", text.toStdString());
        return true;
    }
    const ExpressionError& error = value.error();
    require(!error.cause.isEmpty() && error.span.offset >= 0 && error.span.end() <= text.size() &&
                describe(error).contains(error.cause),
            "an error is located");
    return false;
}

} // namespace penstock::fuzz
