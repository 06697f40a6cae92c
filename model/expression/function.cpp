#include "model/expression/function.h"

#include "model/expression/functions/groups.h"
#include "model/support/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace penstock {

Value Call::value(std::size_t index) {
    if (!values_[index])
        values_[index] = evaluateNode(node_.children[index], scope_, allowance_);
    return values_[index];
}

QString Call::text(std::size_t index) {
    if (!json(index).is_string())
        wrongType(index, Tr::tr("text"));
    return json(index).get<QString>();
}

bool Call::boolean(std::size_t index) {
    if (!json(index).is_boolean())
        wrongType(index, Tr::tr("true or false"));
    return json(index).get<bool>();
}

std::int64_t Call::integer(std::size_t index) {
    const Json& given = json(index);
    if (!given.is_number_integer() || (given.is_number_unsigned() && given.get<std::int64_t>() < 0))
        wrongType(index, Tr::tr("a whole number"));
    return given.get<std::int64_t>();
}

const Json& Call::number(std::size_t index) {
    if (!json(index).is_number())
        wrongType(index, Tr::tr("a number"));
    return json(index);
}

const Json& Call::list(std::size_t index) {
    if (!json(index).is_array())
        wrongType(index, Tr::tr("a list"));
    return json(index);
}

void Call::fail(const QString& cause) const {
    throw ExpressionFault({cause, node_.span});
}

void Call::fail(std::size_t index, const QString& cause) const {
    throw ExpressionFault({cause, node_.children[index].span});
}

void Call::wrongType(std::size_t index, const QString& wanted) {
    fail(index, Tr::tr("%1 needs %2 here, and got %3.").arg(node_.function->name, wanted, typePhrase(json(index))));
}

const Functions& allFunctions() {
    static const Functions all = [] {
        Functions functions;
        for (const auto& [group, members] : {std::pair{FunctionGroup::Context, contextFunctions()},
                                             {FunctionGroup::Text, textFunctions()},
                                             {FunctionGroup::Collection, collectionFunctions()},
                                             {FunctionGroup::Logic, logicFunctions()},
                                             {FunctionGroup::Math, mathFunctions()},
                                             {FunctionGroup::Conversion, conversionFunctions()},
                                             {FunctionGroup::Conversion, encodingFunctions()},
                                             {FunctionGroup::Conversion, xmlFunctions()},
                                             {FunctionGroup::Date, dateFunctions()}}) {
            for (Function function : members) {
                function.group = group;
                functions.push_back(function);
            }
        }
        return functions;
    }();
    return all;
}

const Function* findFunction(const QString& name) {
    static const auto byName = [] {
        QHash<QString, const Function*> index;
        for (const Function& function : allFunctions())
            index.insert(QString(function.name).toLower(), &function);
        return index;
    }();
    return byName.value(name.toLower());
}

QString helpOf(const Function& function) {
    return QCoreApplication::translate("Function", function.help);
}

std::optional<Json> parseNumber(const QString& text) {
    static const QRegularExpression wholeNumber(R"(^\s*[+-]?\d+\s*$)");
    bool isValid = false;
    if (text.contains(wholeNumber)) {
        const std::int64_t whole = text.toLongLong(&isValid);
        return isValid ? std::optional<Json>(whole) : std::nullopt;
    }
    const double real = text.toDouble(&isValid);
    return isValid && std::isfinite(real) ? std::optional<Json>(real) : std::nullopt;
}

} // namespace penstock
