#include "engine/services/web_table/html_table.h"

#include "engine/http/service_client.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <libxml/HTMLparser.h>

#include <span>

namespace penstock {
namespace {

/// So that a few spans cannot fill the memory.
constexpr qsizetype kMostHtmlColumns = 1000;
constexpr qsizetype kMostHtmlCells = 5'000'000;

bool isTag(const xmlNode* node, std::string_view name) {
    return node->type == XML_ELEMENT_NODE && name == reinterpret_cast<const char*>(node->name);
}

using HtmlNodes = std::vector<const xmlNode*>;
using HtmlTags = std::initializer_list<std::string_view>;

bool isAnyTag(const xmlNode* node, HtmlTags names) {
    return std::ranges::any_of(names, std::bind_front(isTag, node));
}

/// Those with one of the names, at any depth: after a tag that is left open, libxml2 puts the next cell or row inside.
void collect(const xmlNode* parent, HtmlTags names, HtmlTags unentered, HtmlNodes& found) {
    for (const xmlNode* node = parent->children; node; node = node->next) {
        if (isAnyTag(node, names))
            found.push_back(node);
        if (node->type == XML_ELEMENT_NODE && !isAnyTag(node, unentered))
            collect(node, names, unentered, found);
    }
}

HtmlNodes htmlCellsOf(const xmlNode* row) {
    HtmlNodes cells;
    collect(row, {"td", "th"}, {"table", "tr"}, cells);
    return cells;
}

QString shownTextOf(const xmlNode* parent, bool isInInnerTable = false) {
    QString text;
    for (const xmlNode* node = parent->children; node; node = node->next) {
        const char* gap = isAnyTag(node, {"br", "p", "div", "li", "td", "th"}) ? " " : "";
        if (node->type == XML_TEXT_NODE)
            text += QString::fromUtf8(reinterpret_cast<const char*>(node->content));
        else if (node->type == XML_ELEMENT_NODE && !isAnyTag(node, {"script", "style"}) &&
                 (isInInnerTable || !isAnyTag(node, {"tr", "td", "th"})))
            text += gap + shownTextOf(node, isInInnerTable || isTag(node, "table")) + gap;
    }
    return text;
}

int spanOf(const xmlNode* cell, const char* attribute) {
    const std::unique_ptr<xmlChar, void (*)(void*)> stated(
        xmlGetProp(cell, reinterpret_cast<const xmlChar*>(attribute)), xmlFree);
    return std::max(QByteArray(reinterpret_cast<const char*>(stated.get())).trimmed().toInt(), 1);
}

std::vector<QStringList> gridOf(const HtmlNodes& rows) {
    std::vector<QStringList> grid(rows.size());
    qsizetype cellCount = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        qsizetype column = 0;
        for (const xmlNode* cell : htmlCellsOf(rows[row])) {
            // A place that nothing has filled holds a null string.
            while (!grid[row].value(column).isNull())
                ++column;
            const QString text = shownTextOf(cell).simplified();
            const qsizetype end = column + spanOf(cell, "colspan");
            for (std::size_t below = row; below < std::min(rows.size(), row + spanOf(cell, "rowspan")); ++below) {
                cellCount += std::max(end - grid[below].size(), end - column);
                if (end > kMostHtmlColumns || cellCount > kMostHtmlCells)
                    throw EngineError({.code = "UserErrorTooLarge",
                                       .cause = Tr::tr("The table has more than %1 columns or %2 cells.")
                                                    .arg(kMostHtmlColumns)
                                                    .arg(kMostHtmlCells)});
                grid[below].resize(std::max(grid[below].size(), end));
                std::fill(grid[below].begin() + column, grid[below].begin() + end, text.isEmpty() ? QString("") : text);
            }
        }
    }
    return grid;
}

/// Those of `thead`, or else a first row of `th` with the rows that it reaches into.
std::size_t htmlHeaderRowCount(const HtmlNodes& rows) {
    std::size_t count = 0;
    while (count < rows.size() && isTag(rows[count]->parent, "thead"))
        ++count;
    // Without `tbody`, a `thead` that is left open holds every row.
    if (count > 0)
        return count < rows.size() ? count : 1;
    for (const xmlNode* cell : rows.empty() ? HtmlNodes() : htmlCellsOf(rows.front())) {
        if (isTag(cell, "td"))
            return 0;
        count = std::max<std::size_t>(count, spanOf(cell, "rowspan"));
    }
    return std::min(count, rows.size());
}

QStringList htmlNamesIn(std::span<const QStringList> header) {
    std::vector<QStringList> columns;
    for (const QStringList& row : header) {
        columns.resize(std::max<std::size_t>(columns.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            if (!row[column].isEmpty() && !columns[column].contains(row[column]))
                columns[column] << row[column];
    }
    QStringList names;
    for (const QStringList& words : columns)
        names << words.join(' ');
    return names;
}

} // namespace

HtmlTable readHtmlTable(const QString& page, std::int64_t index) {
    const QByteArray bytes = page.toUtf8();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlCtxtReadMemory(parser.get(), bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8",
                           HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC |
                               HTML_PARSE_HUGE),
        xmlFreeDoc);
    // At one of its limits, libxml2 gives what it has read so far.
    if (const xmlError* error = xmlCtxtGetLastError(parser.get()); error && error->code == XML_ERR_RESOURCE_LIMIT)
        refuseReply({}, {}, QString::fromUtf8(error->message).section(',', 0, 0));
    HtmlNodes tables;
    if (const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr)
        collect(root, {"table"}, {}, tables);
    if (index >= std::ssize(tables))
        throw EngineError({.code = "UserErrorInvalidResponse",
                           .cause = Tr::tr("The page has no table with the index %1. It has %2, counted from 0. Tables "
                                           "that scripts draw are not seen.")
                                        .arg(index)
                                        .arg(tables.size())});
    HtmlNodes rows;
    collect(tables[index], {"tr"}, {"table"}, rows);
    rows.erase(rows.begin(), std::ranges::find_if(rows, [](const xmlNode* row) { return !htmlCellsOf(row).empty(); }));
    HtmlTable table{.rows = gridOf(rows)};
    const auto body = table.rows.begin() + static_cast<std::ptrdiff_t>(htmlHeaderRowCount(rows));
    table.names = htmlNamesIn({table.rows.begin(), body});
    table.rows.erase(table.rows.begin(), body);
    std::erase_if(table.rows, std::mem_fn(&QStringList::isEmpty));
    return table;
}

} // namespace penstock
