#include "engine/api/copy_wizard.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class WizardFilesTest : public QObject {
    Q_OBJECT

    std::optional<FactoryFixture> factory_;
    /// As `use` last completed it.
    CopyWish wish_;

    /// Defines the pipeline `Load`, or says why not.
    QString use(CopyWish wish) {
        const Snapshot snapshot = factory_->snapshot();
        wish.name = "Load";
        wish.source = "files";
        wish.items =
            aimItems(snapshot, wish.destination, describeItems(snapshot, "files", wish.items, true, {}).value(), {})
                .value();
        wish_ = wish;
        const auto definitions = definitionsFor(snapshot, wish);
        for (const NewDefinition& definition : definitions.value_or(std::vector<NewDefinition>()))
            factory_->define(definition.kind, definition.name, definition.properties);
        return definitions ? QString() : definitions.error();
    }

    QString sql(const QString& text) const { return sqliteRows(factory_->path("db.sqlite"), text).join(' '); }

private Q_SLOTS:
    void init() {
        factory_.emplace();
        writeFile(factory_->path("orders.csv"), "id,amount\n1,1.5\n");
    }

    void neverWritesWhereItReads() {
        factory_->define(DocumentKind::Connection, "above",
                         json("{`type`: `FileServer`, `typeProperties`: {`host`: `.`}}"));
        CopyWish wish{
            .destination = "above", .items = {{.name = "orders.csv"}}, .format = "DelimitedText", .folder = "data"};
        PENSTOCK_VERIFY_CONTAINS(use(wish), "onto itself");
        wish.mode = LoadMode::Incremental;
        wish.schedule = CopySchedule();
        PENSTOCK_VERIFY_CONTAINS(use(wish), "what the one before it wrote");
    }

    void aLaterFileIsNotRoundedToTheFirst() {
        QCOMPARE(use({.destination = "db", .items = {{.name = "orders.csv"}}}), "");
        writeFile(factory_->path("orders.csv"), "id,amount\n1,19.99\n");
        PENSTOCK_VERIFY_CONTAINS(factory_->run("Load").outcome(), "19.99");
    }

    void anExistingTableDecidesHowWideNumbersAre() {
        sql("create table orders (id integer, amount real)");
        QCOMPARE(use({.destination = "db", .items = {{.name = "orders.csv"}}}), "");
        writeFile(factory_->path("orders.csv"), "id,amount\n1,19.99\n");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(sql("select amount from orders"), "19.99");
    }

    void aColumnWithoutAPlaceIsRefused() {
        sql("create table orders (price real)");
        writeFile(factory_->path("orders.csv"), "Price ($),Price (€)\n1,2\n");
        PENSTOCK_VERIFY_CONTAINS(use({.destination = "db", .items = {{.name = "orders.csv"}}}), "no column Price (€)");
    }

    void eachSheetOfAWorkbookIsOffered() {
        pythonRows(factory_->path(),
                   "import openpyxl\nbook = openpyxl.Workbook()\nbook.remove(book.active)\n"
                   "for name in ('Jan', 'Feb'):\n"
                   "    sheet = book.create_sheet(name)\n    sheet.append(['id', 'v'])\n    sheet.append([1, name])\n"
                   "book.save('book.xlsx')");
        CopyItems items;
        for (const auto& [item, isLikely] : itemsOfFiles(factory_->snapshot(), "files", {"book.xlsx"}, {})) {
            QCOMPARE(isLikely, item.sheet == "Jan");
            items.push_back(item);
        }
        QCOMPARE(use({.destination = "db", .items = items}), "");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(sql("select v from book_Jan; select v from book_Feb"), "Jan Feb");
    }

    void monthlyWorkbooksFillOneTableWhateverTheirSheetsAreCalled() {
        const auto writeBook = [&](const QString& month, const QString& header, const QString& row) {
            pythonRows(factory_->path(),
                       QString("import openpyxl\nbook = openpyxl.Workbook()\nbook.active.title = 'Cover'\n"
                               "sheet = book.create_sheet('%1')\nsheet.append([%2])\nsheet.append([%3])\n"
                               "book.save('sales_%1.xlsx')")
                           .arg(month, header, row));
        };
        writeBook("Jan", "'id', 'amount'", "1, 5");
        writeBook("Jun", "'id', 'amount'", "2, 7.25");
        const CopyItems items =
            foldersOf({{.name = "sales_Jan.xlsx", .sheet = "Jan"}, {.name = "sales_Jun.xlsx", .sheet = "Jun"}});
        QCOMPARE(use({.destination = "db", .items = items, .mode = LoadMode::Replace}), "");
        QCOMPARE(risksOf(factory_->snapshot(), wish_), QStringList());
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        writeBook("Jul", "'id', 'amount '", "3, 1.5");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(sql("select count(*), sum(amount) from sales"), "3|13.75");
    }

    void namesTheFileAndValueThatKeepAColumnText() {
        writeFile(factory_->path("in/1.csv"), "id,amount\n1,5\n");
        writeFile(factory_->path("in/2.csv"), "id,amount\n2,6\n3,7\n4,8\n5,n/a\n");
        QCOMPARE(use({.destination = "db", .items = foldersOf({{.name = "in/1.csv"}, {.name = "in/2.csv"}})}), "");
        PENSTOCK_VERIFY_CONTAINS(openGuessesOf(wish_.items.at(0)).join(' '),
                                 "in/2.csv: The column amount stays text, because \"n/a\"");
    }

    void typesSuitEveryChosenFile() {
        writeFile(factory_->path("in/1.csv"), "id,price,discount,code,day\n1,1.5,,7,2024-01-02\n");
        writeFile(factory_->path("in/2.csv"), "id,price,discount,code,day\n2,2.25,3,007,2024-01-03 10:30:00\n");
        QCOMPARE(use({.destination = "db", .items = foldersOf({{.name = "in/1.csv"}, {.name = "in/2.csv"}})}), "");
        const CopyItem& item = wish_.items.at(0);
        QStringList types;
        for (const Column& column : item.columns)
            types << displayName(column.type);
        QCOMPARE(types, QStringList({"Int64", "Decimal(15,2)", "Int64", "String", "DateTime"}));
        PENSTOCK_VERIFY_CONTAINS(openGuessesOf(item).join(' '), "code stays text");
        PENSTOCK_VERIFY_CONTAINS(risksOf(factory_->snapshot(), wish_).join(' '), "all the files to in again");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(sql("select code from [in] order by id"), "7 007");
    }

    void aFileWithOtherColumnsIsNamed() {
        writeFile(factory_->path("wider.csv"), "id,amount,tax\n2,2.5,1\n");
        QCOMPARE(use({.destination = "db", .items = foldersOf({{.name = "orders.csv"}, {.name = "wider.csv"}})}), "");
        PENSTOCK_VERIFY_CONTAINS(risksOf(factory_->snapshot(), wish_).join(' '), "these differ: wider.csv");
    }

    void eachKindFolderAndSheetIsATableOfItsOwn() {
        const CopyItems files{{.name = "a.csv"},
                              {.name = "b.csv"},
                              {.name = "a.csv.gz"},
                              {.name = "old/a.csv"},
                              {.name = "a.xlsx", .sheet = "In"},
                              {.name = "a.xlsx", .sheet = "Out"},
                              {.name = "b.xlsx", .sheet = "In"}};
        QStringList labels;
        for (const CopyItem& item : foldersOf(files))
            labels << item.label();
        QCOMPARE(labels, QStringList({"*.csv", "*.csv.gz", "old/*.csv", "*.xlsx · In", "*.xlsx · Out"}));
    }

    void aFolderIsMergedIntoOneFileButNotIntoItself() {
        writeFile(factory_->path("orders_2.csv"), "id,amount\n2,2.5\n");
        CopyWish wish{.destination = "files", .items = foldersOf({{.name = "orders.csv"}}), .format = "DelimitedText"};
        PENSTOCK_VERIFY_CONTAINS(use(wish), "what the one before it wrote");
        wish.folder = "out";
        QCOMPARE(use(wish), "");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(duckdbRows("select count(*) from '" + factory_->path("out/orders.csv'")), QStringList{"2"});
    }

    void theRefusalOfEqualNamesSaysHowToJoinFiles() {
        // Both would be called a_b.
        for (const char* name : {"a.b.csv", "a_b.csv"})
            writeFile(factory_->path(name), "id,amount\n2,2.5\n");
        PENSTOCK_VERIFY_CONTAINS(use({.destination = "db", .items = {{.name = "a.b.csv"}, {.name = "a_b.csv"}}}),
                                 "All files of this kind in the folder");
    }

    void aGuessGoesOnceItsColumnHasAType() {
        writeFile(factory_->path("orders.csv"), "Qty,number\n1,1\n2,2\n3,3\nn/a,n/a\n");
        QCOMPARE(use({.destination = "db", .items = {{.name = "orders.csv"}}}), "");
        CopyItem item = wish_.items.at(0);
        PENSTOCK_VERIFY_CONTAINS(openGuessesOf(item).join(' '), "number stays text");
        for (const char* side : {"source", "sink"})
            item.translator["mappings"][1][side]["type"] = "Int64";
        const QString open = openGuessesOf(item).join(' ');
        PENSTOCK_VERIFY_CONTAINS(open, "Qty stays text");
        QVERIFY(!open.contains("number stays text"));
    }
};

PENSTOCK_TEST(WizardFilesTest)

} // namespace
} // namespace penstock::test

#include "wizard_files_test.moc"
