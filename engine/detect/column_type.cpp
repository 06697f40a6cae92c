#include "engine/detect/column_type.h"

#include "engine/support/error.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"

#include <arrow/array/builder_binary.h>

#include <QRegularExpression>

#include <map>

namespace penstock {
namespace {

/// Compiling costs far more than matching a column's sample, which a table of thousands of columns would feel.
QRegularExpression compiledOnce(const QString& pattern) {
    thread_local std::map<QString, QRegularExpression> compiled;
    return compiled.try_emplace(pattern, pattern).first->second;
}

class TypeDetector {
public:
    TypeDetector(QStringList values, QStringList cultures)
        : values_(std::move(values)), cultures_(std::move(cultures)) {
        arrow::StringBuilder builder;
        for (const QString& value : values_)
            check(builder.Append(value.toStdString()));
        array_ = unwrap(builder.Finish());
    }

    DetectedType detect() const {
        if (all("(?i)true|false"))
            return {{Interim::Boolean}};
        if (all(R"(-?(0|[1-9]\d*))"))
            return {converts({Interim::Int64}) ? DataType{Interim::Int64} : wideInteger()};
        if (all(R"(-?(?!0\d)[\d., \x{a0}\x{202f}]*\d([eE][-+]?\d+)?)") && !looksLikeCodes())
            if (const DetectedType found = number(); found.type.kind != Interim::String || !found.doubt.isEmpty())
                return found;
        if (all(R"(\d\d?:\d\d.*)") && converts({Interim::Time}))
            return {{Interim::Time}};
        // Dotted numbers with a short year are more often versions than dates.
        if (all(R"(.*(\d{4}\D|\D\d{4}|\p{L}{3}|\d/\d\d?/\d|\d\d\.\d\d\.\d\d).*)"))
            if (DetectedType found = moment(); found.type.kind != Interim::String || !found.doubt.isEmpty()) {
                if (found.doubt.isEmpty() && all(R"(\d\d?[./-]\d\d?[./-]\d\d( .*)?)"))
                    found.guess = Tr::tr("In dates such as %1, the last number is taken for a year from 1950 to 2049.")
                                      .arg(values_.first());
                return found;
            }
        return {all(R"([[:xdigit:]]{8}-.*)") && converts({Interim::Guid}) ? DataType{Interim::Guid} : DataType()};
    }

    /// The first value that is no date, in the order of day and month that most values fit.
    std::optional<QString> strayAmongDates() const {
        std::optional<QString> stray;
        auto fewest = (values_.size() + 1) / 2;
        for (const char* culture : {"en-gb", "en-us"}) {
            const auto converter = makeConverter({}, {Interim::DateTimeOffset}, {.culture = culture});
            const std::vector<CellFailure> failures = converter.value()(array_).failures;
            if (failures.empty())
                return std::nullopt;
            if (std::ssize(failures) < fewest) {
                fewest = std::ssize(failures);
                stray = values_[failures.front().row];
            }
        }
        return stray;
    }

private:
    bool all(const char* pattern) const {
        const QRegularExpression expression =
            compiledOnce(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern)));
        return std::ranges::all_of(values_, [&](const QString& value) { return expression.match(value).hasMatch(); });
    }

    /// Network addresses, telephone numbers, and the likes of `12E3`.
    bool looksLikeCodes() const {
        return (cultures_.isEmpty() && all(R"(\d{1,3}(\.\d{3}){3})")) || (any(" ") && !any(",")) ||
               (any("[eE]") && !any("[.,]|[eE][-+]"));
    }

    bool any(const char* pattern) const {
        const QRegularExpression expression = compiledOnce(QString::fromLatin1(pattern));
        return std::ranges::any_of(values_, [&](const QString& value) { return value.contains(expression); });
    }

    bool converts(const DataType& type, const QString& culture = {}) const {
        // Wording a failure costs more than a conversion, so a wrong type is given up early.
        constexpr std::int64_t kValuesAtOnce = 256;
        const auto converter = makeConverter({}, type, {.allowDataTruncation = false, .culture = culture});
        for (std::int64_t first = 0; converter && first < array_->length(); first += kValuesAtOnce)
            if (!(*converter)(array_->Slice(first, kValuesAtOnce)).failures.empty())
                return false;
        return converter.has_value();
    }

    DataType wideInteger() const {
        const DataType type{.kind = Interim::Decimal, .scale = 0};
        return converts(type) ? type : DataType();
    }

    std::optional<DataType> numberIn(const QString& culture) const {
        constexpr int kMostDecimals = 9;
        const QChar point = QChar::fromLatin1(decimalPointIn(culture));
        int scale = 0;
        for (const QString& value : values_)
            scale = std::max<int>(scale, value.section(point, 1).size());
        std::vector<DataType> types{{.kind = Interim::Decimal, .precision = 15, .scale = scale},
                                    {.kind = Interim::Decimal, .scale = scale}};
        if (scale == 0)
            types.insert(types.begin(), {Interim::Int64});
        if (scale > kMostDecimals || any("[eE]"))
            types.insert(types.begin(), {Interim::Double});
        const auto found = std::ranges::find_if(
            types, [&](const DataType& type) { return type.scale <= type.precision && converts(type, culture); });
        return found == types.end() ? std::nullopt : std::optional(*found);
    }

    DetectedType number() const {
        for (const QString& culture : cultures_ + QStringList{QString()})
            if (const auto type = numberIn(culture))
                return {*type, culture};
        const auto withPoint = numberIn("en-us");
        for (const char* culture : {"de-de", "fr-fr"}) {
            if (const auto withComma = numberIn(culture); withComma && withPoint)
                return {.doubt =
                            Tr::tr("The comma in %1 may mark thousands or decimals.").arg(values_.filter(",").first())};
            else if (withComma)
                return {*withComma, culture};
        }
        return {withPoint.value_or(DataType()), withPoint ? "en-us" : ""};
    }

    DetectedType moment() const {
        DataType type{any(R"(\d:\d\d)") ? Interim::DateTime : Interim::Date};
        if (any(R"(:\d\d.*(Z|UTC|GMT|[-+]\d\d:?\d\d))"))
            type.kind = Interim::DateTimeOffset;
        const bool dayFirst = converts(type, "en-gb");
        const bool monthFirst = converts(type, "en-us");
        if (converts(type) && (dayFirst || monthFirst))
            return {type, dayFirst && monthFirst ? "" : dayFirst ? "en-gb" : "en-us"};
        if (dayFirst != monthFirst)
            return {type, dayFirst ? "en-gb" : "en-us"};
        for (const QString& culture : cultures_)
            if (converts(type, culture))
                return {type, culture};
        const QString example = values_.filter(QRegularExpression(R"(^\d\d?\D)")).value(0, values_.first());
        return {.doubt = dayFirst ? Tr::tr("Dates such as %1 may start with the day or the month.").arg(example)
                                  : QString()};
    }

    QStringList values_;
    QStringList cultures_;
    std::shared_ptr<arrow::Array> array_;
};

} // namespace

DetectedType detectType(QStringList values, const QStringList& cultures) {
    for (QString& value : values)
        value = value.trimmed();
    values.removeAll(QString());
    values.removeDuplicates();
    return values.isEmpty() ? DetectedType{.isEmpty = true} : TypeDetector(std::move(values), cultures).detect();
}

std::optional<QString> strayValue(QStringList values) {
    for (QString& value : values)
        value = value.trimmed();
    values.removeAll(QString());
    static const QRegularExpression likeDate(R"(^(\d{4}[./-]\d\d?[./-]\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?/\d\d?/\d\d|)"
                                             R"(\d\d\.\d\d\.\d\d|\d\d?[ -]\p{L}{3,9}[ -]\d\d))");
    if (2 * values.filter(likeDate).size() > values.size())
        if (std::optional<QString> stray = TypeDetector(values, {}).strayAmongDates())
            return stray;
    static const QRegularExpression figure(R"(^-?\d[\d.,/:T +-]*(?<=\d)Z?$)");
    QStringList strays;
    qsizetype figures = 0;
    for (const QString& value : std::as_const(values)) {
        if (figure.match(value).hasMatch())
            ++figures;
        else
            strays << value;
    }
    static const QRegularExpression withUnit(
        R"(^\s*(-?\p{Sc} ?-?\d[\d.,]*|-?\d[\d.,]*(\s?[%\p{Sc}]|\s\p{L}{1,3}))\s*$)");
    const bool haveUnits = strays.filter(withUnit).size() == strays.size();
    return !strays.isEmpty() && (figures > strays.size() || haveUnits) ? std::optional(strays.first()) : std::nullopt;
}

bool mayBeDayNumbers(const QString& name, const QStringList& values) {
    static const QRegularExpression ofDay(R"(dat(e|um)|day(?!s)|time|_(at|on)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression since1954(R"(^([2-5]\d{4}([.,]\d+)?)?$)");
    return name.contains(ofDay) && values.filter(since1954).size() == values.size();
}

} // namespace penstock
