#include "model/version1/formula.h"

#include "model/expression/references.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace penstock {
namespace {

constexpr int kDeepestFormula = 32;
/// Data Factory's limit on an expression.
constexpr qsizetype kLongestCode = 8192;

enum class TermType { Text, Number, Time };

struct Term {
    TermType type = TermType::Text;
    QString code;
    /// Those of text.
    std::vector<TextPiece> pieces;
};

struct FormulaFunction {
    const char* name;
    std::vector<TermType> parameters;
    TermType result;
    const char* code;
};

const std::vector<FormulaFunction>& formulaFunctions() {
    using enum TermType;
    static const std::vector<FormulaFunction> all{
        {"Time.AddHours", {Time, Number}, Time, "addHours(%1, %2)"},
        {"Time.AddMinutes", {Time, Number}, Time, "addMinutes(%1, %2)"},
        {"Time.StartOfHour", {Time}, Time, "startOfHour(%1)"},
        {"Date.AddDays", {Time, Number}, Time, "addDays(%1, %2)"},
        {"Date.AddWeeks", {Time, Number}, Time, "addToTime(%1, %2, 'Week')"},
        {"Date.AddMonths", {Time, Number}, Time, "addToTime(%1, %2, 'Month')"},
        {"Date.AddQuarters", {Time, Number}, Time, "addToTime(%1, mul(%2, 3), 'Month')"},
        {"Date.AddYears", {Time, Number}, Time, "addToTime(%1, %2, 'Year')"},
        {"Date.Day", {Time}, Number, "dayOfMonth(%1)"},
        {"Date.DayOfWeek", {Time}, Number, "dayOfWeek(%1)"},
        {"Date.DayOfYear", {Time}, Number, "dayOfYear(%1)"},
        {"Date.DaysInMonth", {Time}, Number, "dayOfMonth(addDays(addToTime(startOfMonth(%1), 1, 'Month'), -1))"},
        {"Date.StartOfDay", {Time}, Time, "startOfDay(%1)"},
        {"Date.EndOfDay", {Time}, Time, "addSeconds(startOfDay(%1), 86399)"},
        {"Date.EndOfMonth", {Time}, Time, "addSeconds(addToTime(startOfMonth(%1), 1, 'Month'), -1)"},
        {"DateTime.From", {Text}, Time, "formatDateTime(%1)"},
        {"DateTime.Ticks", {Time}, Number, "ticks(%1)"}};
    return all;
}

struct FormulaFault {
    QString cause;
};

Term textTerm(std::vector<TextPiece> pieces) {
    std::erase_if(pieces, [](const TextPiece& piece) { return piece.text.isEmpty(); });
    QStringList codes;
    for (const TextPiece& piece : pieces)
        codes << (piece.isCode ? piece.text : textLiteral(piece.text));
    return {TermType::Text, codes.size() > 1 ? "concat(" + codes.join(", ") + ')' : codes.value(0, "''"), pieces};
}

Scope windowScope(const TimeWindow& window) {
    return {.pipeline = valueOf({{"parameters", windowParameters(window)}}),
            .dataset =
                valueOf({{"sliceStart", windowTimeText(window.start)}, {"sliceEnd", windowTimeText(window.end)}})};
}

/// A bad date format or date shows only when it is used.
std::expected<QString, QString> triedOut(const QString& code) {
    const QDateTime anyTime(QDate(2015, 1, 1), QTime(0, 0), QTimeZone::UTC);
    const auto value = evaluate('@' + code, windowScope({anyTime, anyTime}));
    if (!value)
        return std::unexpected(value.error().cause);
    return code;
}

TextPiece formattedNumber(const QString& code, const QString& format) {
    static const QRegularExpression padding(R"(^(?:[Dd](\d\d?)?|(0{1,20}))$)");
    const auto match = padding.match(format);
    if (!format.isEmpty() && !match.hasMatch())
        throw FormulaFault{Tr::tr("Penstock knows the number formats D2 and 00, but not %1.").arg(format)};
    const qsizetype width = match.captured(1).toInt() + match.capturedLength(2);
    const QString text = "string(" + code + ')';
    if (width < 2)
        return {text, true};
    return {QString("if(less(length(%1), %2), substring(concat('%3', %1), length(%1), %2), %1)")
                .arg(text, QString::number(width), QString(width, '0')),
            true};
}

TextPiece formattedTerm(const Term& term, const QString& format) {
    if (term.type == TermType::Text)
        return {term.code, true};
    if (term.type == TermType::Number)
        return formattedNumber(term.code, format);
    const auto piece = formattedTime(term.code, format);
    if (!piece)
        throw FormulaFault{piece.error()};
    return *piece;
}

/// .NET's composite format.
Term formattedText(const std::vector<Term>& arguments) {
    static const QRegularExpression item(R"(\{\{|\}\}|\{(\d{1,3}) *(?::([^{}]*))?\}|[{}]|[^{}]+)");
    if (arguments.empty() || arguments[0].type != TermType::Text ||
        std::ranges::any_of(arguments[0].pieces, &TextPiece::isCode))
        throw FormulaFault{Tr::tr("Text.Format needs its format first, in single quotes.")};
    QString format;
    for (const TextPiece& piece : arguments[0].pieces)
        format += piece.text;
    std::vector<TextPiece> pieces(1);
    for (const QRegularExpressionMatch& match : item.globalMatch(format)) {
        const QString spelled = match.captured();
        const std::size_t index = match.captured(1).toUInt() + 1;
        if (spelled == "{" || spelled == "}")
            throw FormulaFault{
                Tr::tr("A brace in the format must be part of an item such as {0:yyyy}, or be doubled.")};
        if (match.hasCaptured(1) && index >= arguments.size())
            throw FormulaFault{Tr::tr("Text.Format has no value for %1.").arg(spelled)};
        if (match.hasCaptured(1))
            pieces.append_range(std::array{formattedTerm(arguments[index], match.captured(2)), TextPiece()});
        else
            pieces.back().text += spelled == "{{" || spelled == "}}" ? spelled.left(1) : spelled;
    }
    return textTerm(std::move(pieces));
}

Term calledFunction(const QString& name, const std::vector<Term>& arguments) {
    if (name.compare("Text.Format", Qt::CaseInsensitive) == 0)
        return formattedText(arguments);
    for (const FormulaFunction& function : formulaFunctions()) {
        if (name.compare(function.name, Qt::CaseInsensitive) != 0)
            continue;
        if (!std::ranges::equal(arguments, function.parameters, {}, &Term::type)) {
            const std::array names{Tr::tr("text"), Tr::tr("a whole number"), Tr::tr("a time")};
            QStringList wanted;
            for (const TermType type : function.parameters)
                wanted << names[std::to_underlying(type)];
            throw FormulaFault{Tr::tr("%1 takes: %2.").arg(function.name, wanted.join(", "))};
        }
        const QString code = function.code;
        return {function.result,
                arguments.size() == 1 ? code.arg(arguments[0].code) : code.arg(arguments[0].code, arguments[1].code)};
    }
    throw FormulaFault{Tr::tr("Version 1 has no function called %1.").arg(name)};
}

class FormulaParser {
public:
    FormulaParser(const QString& text, const WindowCode& window) : text_(text), window_(window) {}

    Term whole() {
        take(R"(\$\$)");
        Term term = sum(0);
        if (!text_.mid(next_).trimmed().isEmpty())
            unexpected(Tr::tr("The formula should end here."));
        return term;
    }

private:
    std::optional<QString> take(const char* pattern) {
        const auto match = QRegularExpression(QString(R"(\G\s*(%1))").arg(pattern)).match(text_, next_);
        if (!match.hasMatch())
            return std::nullopt;
        next_ = match.capturedEnd();
        return match.captured(1);
    }

    [[noreturn]] void unexpected(const QString& cause) const {
        throw FormulaFault{Tr::tr("%1 See character %2.").arg(cause).arg(next_ + 1)};
    }

    Term arithmetic(const QString& function, const Term& left, const Term& right) const {
        if (left.type != TermType::Number || right.type != TermType::Number)
            unexpected(Tr::tr("Only numbers can be added or subtracted."));
        return withinLimit({TermType::Number, QString("%1(%2, %3)").arg(function, left.code, right.code)});
    }

    Term withinLimit(Term term) const {
        if (term.type != TermType::Text && term.code.size() > kLongestCode)
            unexpected(Tr::tr("The formula is too long."));
        return term;
    }

    Term sum(int depth) {
        Term term = operand(depth);
        while (const auto sign = take("[-+]"))
            term = arithmetic(*sign == "+" ? "add" : "sub", term, operand(depth));
        return term;
    }

    Term operand(int depth) {
        if (depth > kDeepestFormula)
            unexpected(Tr::tr("The formula is nested too deeply."));
        if (const auto number = take(R"(-?\d{1,18})"))
            return {TermType::Number, QString::number(number->toLongLong())};
        if (take("-"))
            return arithmetic("sub", {TermType::Number, "0"}, operand(depth + 1));
        if (take("'"))
            return textTerm({{restOfText()}});
        if (take(R"(\()")) {
            Term inner = sum(depth + 1);
            closeBracket();
            return inner;
        }
        const auto name = take(R"([A-Za-z][\w.]*)");
        if (!name)
            unexpected(Tr::tr("A value or a function is missing."));
        return take(R"(\()") ? withinLimit(calledFunction(*name, arguments(depth + 1))) : variable(*name);
    }

    QString restOfText() {
        QString text;
        for (; next_ < text_.size() && text_[next_] != '\''; ++next_) {
            if (const QStringView pair = QStringView(text_).mid(next_, 2); pair == u"\\'" || pair == u"\\\\")
                ++next_;
            text += text_[next_];
        }
        if (!take("'"))
            throw FormulaFault{Tr::tr("This text has no closing quote.")};
        return text;
    }

    std::vector<Term> arguments(int depth) {
        std::vector<Term> terms{sum(depth)};
        while (take(","))
            terms.push_back(sum(depth));
        closeBracket();
        return terms;
    }

    void closeBracket() {
        if (!take(R"(\))"))
            unexpected(Tr::tr("A comma or a ) is missing."));
    }

    Term variable(const QString& name) const {
        const qsizetype index =
            QStringList{"WindowStart", "WindowEnd", "SliceStart", "SliceEnd"}.indexOf(name, 0, Qt::CaseInsensitive);
        if (index < 0)
            throw FormulaFault{Tr::tr("%1 is not WindowStart, WindowEnd, SliceStart or SliceEnd.").arg(name)};
        return {TermType::Time, index % 2 == 0 ? window_.start : window_.end};
    }

    const QString& text_;
    const WindowCode& window_;
    qsizetype next_ = 0;
};

std::expected<Term, QString> parseFormula(const QString& formula, const WindowCode& window) {
    try {
        Term term = FormulaParser(formula, window).whole();
        return triedOut(term.code).transform([&](const QString&) { return term; });
    } catch (const FormulaFault& fault) {
        return std::unexpected(fault.cause);
    }
}

} // namespace

Json windowParameters(const TimeWindow& window) {
    return {{"windowStart", windowTimeText(window.start)}, {"windowEnd", windowTimeText(window.end)}};
}

bool isFormula(const QString& text) {
    return text.startsWith("$$") && text != "$$FILEPATH" && !text.startsWith("$$COLUMN:");
}

std::expected<QString, QString> translateFormula(const QString& formula, const WindowCode& window) {
    return parseFormula(formula, window).transform([](const Term& term) -> QString {
        return term.type == TermType::Text ? expressionOf(term.pieces) : '@' + term.code;
    });
}

std::expected<QString, QString> translateTime(const QString& formula, const WindowCode& window) {
    const auto term = parseFormula(formula, window);
    if (term && term->type != TermType::Time)
        return std::unexpected(Tr::tr("The formula must give a time, as Date.AddDays(SliceStart, -1) does."));
    return term.transform([](const Term& time) { return time.code; });
}

std::optional<QDateTime> evaluateTime(const QString& code, const TimeWindow& window) {
    if (code == kPipelineWindow.start || code == kPipelineWindow.end)
        return code == kPipelineWindow.start ? window.start : window.end;
    const auto text = evaluate("@formatDateTime(" + code + ", 's')", windowScope(window));
    return Settings().withJson(text.value_or(Json())).timestamp({});
}

std::expected<TextPiece, QString> formattedTime(const QString& code, const QString& format) {
    return triedOut(QString("formatDateTime(%1, %2)").arg(code, textLiteral(format.isEmpty() ? "G" : format)))
        .transform([](const QString& tried) { return TextPiece{tried, true}; });
}

QString expressionOf(const std::vector<TextPiece>& pieces) {
    QString text;
    for (const TextPiece& piece : pieces) {
        // Next to an interpolation, its own @ would be read as an escape.
        if (!piece.isCode && piece.text.contains('@'))
            return '@' + textTerm(pieces).code;
        text += piece.isCode ? "@{" + piece.text + '}' : piece.text;
    }
    return text;
}

} // namespace penstock
