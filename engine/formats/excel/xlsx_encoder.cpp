#include "engine/formats/excel/xlsx_encoder.h"

#include "engine/formats/excel/number_styles.h"
#include "engine/formats/excel/xlsx_writer.h"
#include "engine/formats/row_bytes.h"
#include "engine/support/error.h"
#include "engine/values/cells.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"
#include "model/values/calendar.h"

#include <arrow/record_batch.h>

#include <format>

namespace penstock {
namespace {

constexpr qsizetype kLongestSheetText = 32'767;
constexpr int kSheetFractionDigits = 3;

bool fitsSheetNumber(std::string_view text, Interim kind) {
    if (kind == Interim::Single || kind == Interim::Double)
        return text.back() >= '0' && text.back() <= '9';
    const std::size_t first = text.find_first_of("123456789");
    const std::string_view digits =
        first == std::string_view::npos ? "" : text.substr(first, text.find_last_of("123456789") + 1 - first);
    return digits.size() - (digits.contains('.') ? 1 : 0) <= std::numeric_limits<double>::digits10;
}

void appendSerialCell(std::string& xml, std::int64_t ticks, WrittenStyle style) {
    xml += std::format(R"(<c s="{}"><v>{}</v></c>)", std::to_underlying(style),
                       dayOfTicks(ticks) + static_cast<double>(timeOfTicks(ticks)) / kTicksPerDay);
}

void appendSheetCell(std::string& xml, Interim kind, const arrow::Array& values, std::int64_t row,
                     std::string_view text) {
    if (kind == Interim::Date || kind == Interim::DateTime) {
        const std::int64_t ticks = (kind == Interim::Date ? Cells<std::int32_t>(values)[row] * kTicksPerDay
                                                          : Cells<std::int64_t>(values)[row]) -
                                   kSheetEpoch * kTicksPerDay;
        if (dayOfTicks(ticks) >= kFirstRegularSheetDay)
            return appendSerialCell(xml, ticks, kind == Interim::Date ? WrittenStyle::Date : WrittenStyle::DateTime);
    }
    if (kind == Interim::Time)
        appendSerialCell(xml, Cells<std::int64_t>(values)[row], WrittenStyle::Time);
    else if (kind == Interim::Boolean)
        xml += Cells<bool>(values)[row] ? R"(<c t="b"><v>1</v></c>)" : R"(<c t="b"><v>0</v></c>)";
    else if (isNumber(kind) && fitsSheetNumber(text, kind))
        xml.append("<c><v>").append(text).append("</v></c>");
    else
        appendTextCell(xml, text);
}

class XlsxEncoder : public Encoder {
public:
    explicit XlsxEncoder(SheetTable table) : table_(std::move(table)) {}

    Column storedAs(const Column& wanted) const override {
        Column column{.name = wanted.name, .type = wanted.type};
        if (column.type.kind == Interim::DateTime || column.type.kind == Interim::Time)
            column.type.fractionDigits = std::min(column.type.fractionDigits, kSheetFractionDigits);
        // Its text is then what has to fit a cell.
        if (column.type.kind == Interim::ByteArray)
            column.type = {};
        return column;
    }

    QString extension() const override { return ".xlsx"; }
    bool extensionIsChosen() const override { return true; }

    void useColumns(const Columns& columns) override {
        if (std::ssize(columns) > kMostSheetColumns)
            refuseWorkbook({}, Tr::tr("A sheet holds %1 columns at most.").arg(kMostSheetColumns));
        columns_ = columns;
        for (const Column& column : columns)
            spellers_.push_back(column.type.kind == Interim::String ? Converter()
                                                                    : makeConverter(column.type, {}, {}).value());
    }

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        std::vector<RefusedRow> refused;
        for (int column = 0; column < rows.num_columns(); ++column) {
            if (spellers_[column])
                continue;
            const Cells<std::string_view> texts(*rows.column(column));
            for (std::int64_t row = 0; row < rows.num_rows(); ++row)
                if (std::ssize(texts[row]) > kLongestSheetText &&
                    QString::fromUtf8(texts[row]).size() > kLongestSheetText)
                    refused.push_back(
                        {row, column, Tr::tr("A cell holds %1 characters at most.").arg(kLongestSheetText)});
        }
        return refused;
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        const arrow::ArrayVector& values = rows->columns();
        arrow::ArrayVector texts;
        for (std::size_t column = 0; column < columns_.size(); ++column)
            texts.push_back(spellers_[column] ? spellers_[column](values[column]).values : values[column]);
        auto batch = std::make_unique<RowBytes>();
        std::string& xml = batch->bytes;
        for (std::int64_t row = 0; row < rows->num_rows(); ++row) {
            xml += "<row>";
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                if (values[column]->IsValid(row))
                    appendSheetCell(xml, columns_[column].type.kind, *values[column], row,
                                    Cells<std::string_view>(*texts[column])[row]);
                else if (table_.nullValue.empty())
                    xml += "<c/>";
                else
                    appendTextCell(xml, table_.nullValue);
            }
            xml += "</row>";
            batch->endRow();
        }
        return batch;
    }

    std::unique_ptr<FileWriter> startFile(std::shared_ptr<arrow::io::OutputStream> stream,
                                          const QString& item) override {
        return xlsxWriter(std::move(stream), item, table_, columns_);
    }

private:
    SheetTable table_;
    Columns columns_;
    /// Empty for a column of text.
    std::vector<Converter> spellers_;
};

} // namespace

std::unique_ptr<Encoder> xlsxEncoder(SheetTable table) {
    return std::make_unique<XlsxEncoder>(std::move(table));
}

} // namespace penstock
