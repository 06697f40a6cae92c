#include "engine/detect/table_sample.h"

#include "engine/formats/header_names.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QStringList valuesOfColumn(std::span<const QStringList> rows, qsizetype column) {
    QStringList values;
    for (const QStringList& row : rows)
        values << row[column];
    return values;
}

/// Whether each point in these numbers could also mark thousands.
bool pointsMayGroup(const QStringList& values) {
    return !values.filter(".").isEmpty() && detectType(values, {"de-de"}).culture == "de-de";
}

/// As in `country,2023,2024`.
bool namesYears(const QStringList& row) {
    constexpr int kFirstYear = 1900;
    constexpr int kLastYear = 2100;
    const int last = row.last().toInt();
    return row.size() > 2 && last > kFirstYear && last < kLastYear && row[row.size() - 2].toInt() == last - 1 &&
           row.first().toInt() == 0;
}

void warnOfGuesses(const QString& name, const DetectedType& found, const QStringList& values, CopyContext& context) {
    if (!found.doubt.isEmpty())
        context.warn(Tr::tr("The column %1 stays text. %2 Name a culture, such as en-us or de-de, to settle it.")
                         .arg(name, found.doubt));
    else if (const auto stray = found.type.kind == Interim::String ? strayValue(values) : std::nullopt)
        context.warn(Tr::tr("The column %1 stays text, because \"%2\" is not a plain number or date like the rest.")
                         .arg(name, stray->left(80)));
    if (!found.guess.isEmpty())
        context.warn(Tr::tr("Check the column %1. %2").arg(name, found.guess));
    if (isNumber(found.type.kind) && mayBeDayNumbers(name, values))
        context.warn(
            Tr::tr(
                "The column %1 is read as numbers. If they are a spreadsheet's dates, give them a date format there.")
                .arg(name));
}

} // namespace

TableSample::TableSample(std::vector<QStringList> rows, const DetectionOptions& options, Origin origin)
    : rows_(std::move(rows)),
      culture_(options.culture),
      origin_(std::move(origin)),
      hasHeader_(options.hasHeader ? *options.hasHeader : startsWithHeader()) {}

void TableSample::addMisfits(const std::function<std::vector<QStringList>(const std::vector<DetectedType>&)>& find) {
    for (std::vector<DetectedType> tested, types; (types = typesOf(body())) != tested; tested = types)
        rows_.append_range(find(types));
}

/// Unnamed columns without values, which spreadsheets leave beside a table, get no mapping.
DetectedLayout TableSample::layout(CopyContext& context) const {
    const QStringList stated = hasHeader_ ? rows_.front() : QStringList(rows_.front().size());
    const QStringList names = mendedNames(stated);
    DetectedLayout layout{.dataset = {{"firstRowAsHeader", hasHeader_}}};
    if (!hasHeader_)
        context.warn(Tr::tr("The first row is taken for data, so the columns are numbered."));
    else if (names != stated)
        layout.dataset["penstock"]["mendHeader"] = true;
    const std::vector<DetectedType> types = typesOf(body());
    for (int column = 0; column < names.size(); ++column) {
        const DetectedType& found = types[column];
        const bool isUnnamed = stated[column].trimmed().isEmpty();
        if (hasHeader_ && isUnnamed && found.isEmpty)
            continue;
        if (!isUnnamed && names[column] != stated[column].trimmed())
            context.warn(
                Tr::tr("The header repeats %1, so the later column is called %2.").arg(stated[column], names[column]));
        warnOfGuesses(names[column], found, valuesOfColumn(body(), column), context);
        MappedColumn source{.name = names[column], .type = found.type, .culture = found.culture};
        if (!hasHeader_)
            source = {.ordinal = column + 1, .type = found.type, .culture = found.culture};
        layout.mappings.push_back({source, {.name = names[column], .type = found.type}});
    }
    return layout;
}

/// What one column shows of the file's culture settles the others, numbers and dates apart.
std::vector<DetectedType> TableSample::typesOf(std::span<const QStringList> rows) const {
    const qsizetype width = rows_.front().size();
    const QStringList chosen = culture_.isEmpty() ? QStringList() : QStringList{culture_};
    std::vector<DetectedType> types;
    QStringList ofNumbers = chosen;
    QStringList ofDates = chosen;
    bool showsPoints = false;
    for (qsizetype column = 0; column < width; ++column) {
        const QStringList values = valuesOfColumn(rows, column);
        const DetectedType& found = types.emplace_back(detectType(values, chosen));
        if (!found.culture.isEmpty())
            (isNumber(found.type.kind) ? ofNumbers : ofDates) << found.culture;
        else if (origin_.delimiter == ";" && isNumber(found.type.kind) && !isInteger(found.type.kind))
            showsPoints = showsPoints || !pointsMayGroup(values);
    }
    for (qsizetype column = 0; column < width; ++column) {
        DetectedType& found = types[column];
        const QStringList values = valuesOfColumn(rows, column);
        found = settledNumber(found, values, ofNumbers, showsPoints);
        if (!found.doubt.isEmpty() && !ofDates.isEmpty())
            if (const DetectedType again = detectType(values, ofDates);
                !isNumber(again.type.kind) && again.type.kind != Interim::String)
                found = again;
        if (origin_.numberColumns.contains(column) && isNumber(found.type.kind) &&
            decimalPointIn(found.culture) != decimalPointIn(culture_))
            found = {.doubt = Tr::tr("Some of its cells are numbers, and some are text with another decimal mark.")};
    }
    return types;
}

DetectedType TableSample::settledNumber(DetectedType found, const QStringList& values, const QStringList& cultures,
                                        bool showsPoints) const {
    const bool mayHaveCommas = !origin_.delimiter.empty() && origin_.delimiter != ",";
    const bool isOpen = mayHaveCommas && culture_.isEmpty() && isNumber(found.type.kind) && found.culture.isEmpty() &&
                        !showsPoints && pointsMayGroup(values);
    if (found.doubt.isEmpty() && !isOpen)
        return found;
    const QString example = values.filter(isOpen ? "." : ",").value(0);
    if (DetectedType again = detectType(values, cultures); isNumber(again.type.kind) && !again.culture.isEmpty()) {
        if (isOpen && decimalPointIn(again.culture) == ',')
            again.guess = Tr::tr("The point in %1 is taken to mark thousands, since other columns have decimal commas.")
                              .arg(example);
        return again;
    }
    if (isOpen && origin_.delimiter == ";")
        return {.doubt = Tr::tr("The point in %1 may mark thousands or decimals.").arg(example)};
    return found;
}

/// A first row is data if it has a typed value, and no text where the rows below have a type.
bool TableSample::startsWithHeader() const {
    const qsizetype width = rows_.front().size();
    const auto isTyped = [](const DetectedType& found) {
        return found.type.kind != Interim::String || !found.doubt.isEmpty();
    };
    const std::vector<DetectedType> with = typesOf(rows_);
    const std::vector<DetectedType> without = typesOf(std::span(rows_).subspan(1));
    bool hasTypedValue = false;
    for (qsizetype column = 0; column < width; ++column) {
        if (isTyped(without[column]) && !isTyped(with[column]))
            return true;
        hasTypedValue = hasTypedValue || (isTyped(with[column]) && !rows_.front()[column].trimmed().isEmpty());
    }
    return !hasTypedValue || namesYears(rows_.front());
}

void warnOfTitle(const QString& title, CopyContext& context) {
    context.warn(Tr::tr("The line \"%1\" is taken for a title, and skipped.").arg(title.left(80)));
}

} // namespace penstock
