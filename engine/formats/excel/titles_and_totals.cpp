#include "engine/formats/excel/titles_and_totals.h"

#include "model/support/tr.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace penstock {
namespace {

std::optional<double> plainNumberIn(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A number, also one that was typed as text in some culture. Its last point or comma is taken to mark decimals.
std::optional<double> figureIn(const SheetCell& cell) {
    if (cell.kind == SheetCell::Kind::FormulaWithoutResult)
        return 0;
    if (cell.kind == SheetCell::Kind::Number)
        return plainNumberIn(cell.text);
    if (cell.text.find_first_not_of("-0123456789., '") != std::string::npos)
        return std::nullopt;
    const std::size_t point = cell.text.find_last_of(".,");
    std::string plain;
    for (std::size_t index = 0; index < cell.text.size(); ++index) {
        if (index == point)
            plain += '.';
        else if (!std::string_view("., '").contains(cell.text[index]))
            plain += cell.text[index];
    }
    return plainNumberIn(plain);
}

enum class TotalsLabel { None, WithMoreWords, Alone };

TotalsLabel totalsLabelIn(const SheetCell& cell) {
    static const QRegularExpression label(
        R"(\A(?:total g[eé]n[eé]ral|(?:grand |sub-?)?totals?|sum|summe|gesamt(?:summe|betrag|ergebnis)?|insgesamt|)"
        R"(somme|totale|(?:eind)?totaal|totalt|suma|soma|summa|razem|итого|всего|合計|合计|总计)(?:\s*:?\z|(\W)))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match =
        label.match(QString::fromStdString(cell.text.substr(0, kLongestTotalsCell)).trimmed());
    if (!match.hasMatch())
        return TotalsLabel::None;
    return match.hasCaptured(1) ? TotalsLabel::WithMoreWords : TotalsLabel::Alone;
}

} // namespace

std::vector<SheetRow> firstRowsIn(const SheetRange& range, SheetReader& reader) {
    constexpr std::size_t kMostRows = 2000;
    constexpr std::size_t kMostBytes = 16 << 20;
    std::vector<SheetRow> rows;
    for (std::size_t bytes = 0; rows.size() < kMostRows && bytes < kMostBytes;) {
        std::optional<SheetRow> row = nextRowIn(range, reader);
        if (!row)
            break;
        for (const SheetCell& cell : row->cells)
            bytes += sizeof cell + cell.text.size();
        rows.push_back(*std::move(row));
    }
    return rows;
}

/// A title, or a heading over several columns, fills few cells of its row. A full row must follow, so that sparse rows
/// of a table without a header are kept.
std::size_t countSheetTitles(const std::vector<SheetRow>& rows) {
    if (rows.empty())
        return 0;
    const auto filled = [](const SheetRow& row) { return row.cells.size(); };
    const auto isText = [](const SheetRow& row) {
        return !std::ranges::contains(row.cells, SheetCell::Kind::Number, &SheetCell::kind);
    };
    const std::size_t width = filled(std::ranges::max(rows, {}, filled));
    const auto header = std::ranges::find_if(
        rows, [&](const SheetRow& row) { return 2 * filled(row) > width + (width > 2 ? 1 : 0) || !isText(row); });
    const bool isHeader =
        header != rows.end() && filled(*header) + 1 >= width && (isText(*header) || filled(rows.front()) == 1);
    return isHeader ? header - rows.begin() : 0;
}

void TotalsFinder::add(const SheetRow& row) {
    columns_.resize(std::max<std::size_t>(columns_.size(), row.cells.back().column + 1));
    for (const SheetCell& cell : row.cells) {
        Tally& tally = columns_[cell.column];
        const std::optional<double> figure = figureIn(cell);
        if (rows_ == 0) {
            tally.first = figure.value_or(0);
        } else if (figure) {
            tally.sum += *figure;
            tally.addends += *figure == 0 ? 0 : 1;
            ++tally.figures;
        } else {
            ++tally.texts;
        }
    }
    ++rows_;
}

Totals TotalsFinder::judge(const SheetRow& last) const {
    if (rows_ < 2)
        return Totals::No;
    const SheetCell* text = nullptr;
    int figures = 0;
    int sums = 0;
    for (const SheetCell& cell : last.cells) {
        if (const std::optional<double> figure = figureIn(cell)) {
            ++figures;
            sums += tallyOf(cell.column).addsUpTo(*figure) ? 1 : 0;
        } else if (text) {
            return Totals::No;
        } else {
            text = &cell;
        }
    }
    const bool isUnlikeData =
        leavesOutKeyOrText(last) || (text && tallyOf(text->column).figures >= tallyOf(text->column).texts);
    const TotalsLabel label = text ? totalsLabelIn(*text) : TotalsLabel::None;
    // A few rows add up by chance, as 1, 2 and 3 do.
    constexpr std::int64_t kFewRows = 3;
    const bool hasManyRows = rows_ > kFewRows;
    if (label == TotalsLabel::None)
        return sums > 0 && sums == figures && hasManyRows ? Totals::Perhaps : Totals::No;
    // Total is also a company, and begins the names of others.
    const bool isAlone = label == TotalsLabel::Alone;
    const bool headsOnlySums = isAlone && text == &last.cells.front() && sums == figures;
    if ((sums > 0 && (hasManyRows || isUnlikeData || headsOnlySums)) || (isAlone && isUnlikeData))
        return Totals::Yes;
    return sums > 0 || isUnlikeData || (isAlone && figures > 0) ? Totals::Perhaps : Totals::No;
}

/// A total may be rounded to the cent.
bool TotalsFinder::Tally::addsUpTo(double total) const {
    const auto isNear = [&](double exact) { return std::abs(total - exact) <= 0.005 + 1e-12 * std::abs(total); };
    return addends > 1 && std::abs(total) > 0.01 && (isNear(sum) || isNear(first + sum));
}

TotalsFinder::Tally TotalsFinder::tallyOf(int column) const {
    return column < std::ssize(columns_) ? columns_[column] : Tally();
}

/// A key is any column before the row's first cell. Only those count that most rows fill.
bool TotalsFinder::leavesOutKeyOrText(const SheetRow& row) const {
    for (int column = 0; column < std::ssize(columns_); ++column) {
        const Tally& tally = columns_[column];
        const std::int64_t filled = tally.texts + (column < row.cells.front().column ? tally.figures : 0);
        if (2 * filled >= rows_ && !std::ranges::binary_search(row.cells, column, {}, &SheetCell::column))
            return true;
    }
    return false;
}

void warnOfPossibleTotals(const QString& item, CopyContext& context) {
    context.warnOfFile(
        Tr::tr("The last row of %1 looks like totals, but is read as data. If it is not data, remove it.").arg(item),
        Tr::tr("More files end in a row that looks like totals, but is read as data."));
}

} // namespace penstock
