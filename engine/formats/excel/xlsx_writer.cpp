#include "engine/formats/excel/xlsx_writer.h"

#include "engine/formats/archive/archive_writer.h"
#include "engine/formats/excel/xlsx_text.h"
#include "engine/formats/row_bytes.h"
#include "engine/support/error.h"
#include "engine/support/spool.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>
#include <format>

namespace penstock {
namespace {

constexpr std::string_view kXmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr std::string_view kSheetNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr std::string_view kPackageSchemas = "http://schemas.openxmlformats.org/package/2006";
constexpr std::string_view kRelationshipTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

constexpr std::string_view kContentTypes =
    R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
    R"(<Default Extension="xml" ContentType="application/xml"/>)";

constexpr std::string_view kWrittenStyles =
    R"(<numFmts count="3"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/>)"
    R"(<numFmt numFmtId="165" formatCode="yyyy\-mm\-dd\ hh:mm:ss"/><numFmt numFmtId="166" formatCode="hh:mm:ss"/>)"
    R"(</numFmts><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>)"
    R"(</fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
    R"(<cellXfs count="5"><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="164" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="165" applyNumberFormat="1"/><xf numFmtId="166" applyNumberFormat="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

std::string contentTypeOf(std::string_view part, std::string_view type) {
    return std::format(R"(<Override PartName="/xl/{}.xml" )"
                       R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                       part, type);
}

/// Its kind is its id too.
std::string relationshipTo(std::string_view kind, std::string_view target) {
    return std::format(R"(<Relationship Id="{0}" Type="{1}/{0}" Target="{2}"/>)", kind, kRelationshipTypes, target);
}

std::string relationshipsFile(std::string_view relationships) {
    return std::format(R"(<Relationships xmlns="{}/relationships">{}</Relationships>)", kPackageSchemas, relationships);
}

/// A date or number that does not fit its column shows as `####`.
std::string columnWidths(const Columns& columns) {
    std::string xml = "<cols>";
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Interim kind = columns[index].type.kind;
        const qsizetype least = kind == Interim::DateTime || kind == Interim::String ? 20 : 14;
        xml += std::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", index + 1,
                           std::clamp<qsizetype>(columns[index].name.size() + 2, least, 60));
    }
    return xml + "</cols>";
}

/// The rows wait on disk: an entry of unknown size would need Zip64, which not every spreadsheet reads.
class XlsxFileWriter : public FileWriter {
public:
    XlsxFileWriter(std::shared_ptr<arrow::io::OutputStream> stream, QString item, SheetTable table,
                   const Columns& columns)
        : stream_(std::move(stream)),
          item_(std::move(item)),
          table_(std::move(table)),
          width_(static_cast<int>(columns.size())),
          widths_(columnWidths(columns)) {
        if (item_.endsWith(".xls", Qt::CaseInsensitive))
            refuseWorkbook(item_, Tr::tr("Workbooks are written as .xlsx. Give the file that extension."));
        if (!table_.hasHeader)
            return;
        std::string header = "<row>";
        for (const Column& column : columns)
            appendTextCell(header, column.name.toStdString(), WrittenStyle::Header);
        rows_.append(header + "</row>");
        rowCount_ = 1;
    }

    void write(const Encoded& encoded, std::int64_t firstRow, std::int64_t rowCount) override {
        rowCount_ += rowCount;
        if (rowCount_ > kMostSheetRows)
            refuseWorkbook(item_,
                           Tr::tr("A sheet holds %1 rows at most. Set Max rows per file, or choose another format.")
                               .arg(kMostSheetRows));
        rows_.append(static_cast<const RowBytes&>(encoded).rows(firstRow, rowCount));
    }

    void finish() override {
        ArchiveWriter zip(stream_, {Packing::Codec::Zip});
        const auto add = [&](const QString& name, const std::string& start, const Spool* middle = nullptr,
                             std::string_view end = {}) {
            const auto entry = zip.add(name, std::ssize(kXmlDeclaration) + std::ssize(start) +
                                                 (middle ? middle->size() : 0) + std::ssize(end));
            const auto put = [&](std::string_view bytes) { check(entry->Write(bytes), item_); };
            put(std::string(kXmlDeclaration) + start);
            if (middle)
                readInPieces(*middle->content(), item_, put);
            put(end);
            check(entry->Close(), item_);
        };
        std::string name;
        appendSheetText(name, table_.sheetName.isEmpty() ? "Sheet1" : table_.sheetName.toStdString());
        const SheetRange used{{}, CellPlace{std::max(static_cast<int>(rowCount_) - 1, 0), std::max(width_ - 1, 0)}};

        add("[Content_Types].xml",
            std::format(R"(<Types xmlns="{}/content-types">{}{}{}{}</Types>)", kPackageSchemas, kContentTypes,
                        contentTypeOf("workbook", "sheet.main"), contentTypeOf("worksheets/sheet1", "worksheet"),
                        contentTypeOf("styles", "styles")));
        add("_rels/.rels", relationshipsFile(relationshipTo("officeDocument", "xl/workbook.xml")));
        add("xl/_rels/workbook.xml.rels", relationshipsFile(relationshipTo("worksheet", "worksheets/sheet1.xml") +
                                                            relationshipTo("styles", "styles.xml")));
        add("xl/workbook.xml",
            std::format(R"(<workbook xmlns="{}" xmlns:r="{}">)"
                        R"(<sheets><sheet name="{}" sheetId="1" r:id="worksheet"/></sheets></workbook>)",
                        kSheetNamespace, kRelationshipTypes, name));
        add("xl/styles.xml", std::format(R"(<styleSheet xmlns="{}">{}</styleSheet>)", kSheetNamespace, kWrittenStyles));
        add("xl/worksheets/sheet1.xml",
            std::format(R"(<worksheet xmlns="{}"><dimension ref="{}"/>{}<sheetData>)", kSheetNamespace,
                        used.name().toStdString(), width_ > 0 ? widths_ : ""),
            &rows_, "</sheetData></worksheet>");
        zip.finish();
    }

private:
    std::shared_ptr<arrow::io::OutputStream> stream_;
    QString item_;
    SheetTable table_;
    int width_;
    std::string widths_;
    Spool rows_;
    std::int64_t rowCount_ = 0;
};

} // namespace

void appendTextCell(std::string& xml, std::string_view text, WrittenStyle style) {
    xml += style == WrittenStyle::General ? "<c" : std::format(R"(<c s="{}")", std::to_underlying(style));
    xml += R"( t="inlineStr"><is><t xml:space="preserve">)";
    appendSheetText(xml, text);
    xml += "</t></is></c>";
}

std::unique_ptr<FileWriter> xlsxWriter(std::shared_ptr<arrow::io::OutputStream> stream, const QString& item,
                                       const SheetTable& table, const Columns& columns) {
    return std::make_unique<XlsxFileWriter>(std::move(stream), item, table, columns);
}

} // namespace penstock
