#include "model/expression/function.h"
#include "model/expression/references.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/unit/expression/expression_cases.h"

#include <QTest>

namespace penstock {
namespace {

QString outcomeOfExpression(const QString& text, const Scope& scope = test::exampleScope()) {
    const auto value = evaluate(text, scope);
    return value ? jsonText(*value) : describe(value.error());
}

void addExpressionRows(const std::vector<test::ExpressionCase>& cases) {
    QTest::addColumn<QString>("expression");
    QTest::addColumn<QString>("expected");
    for (const auto& [expression, expected] : cases)
        QTest::newRow(expression) << QString(expression) << QString(expected).replace('`', '"');
}

/// `around` with `inner` for its `%1`, again and again.
QString nestedExpression(const QString& around, QString inner, int times) {
    while (times-- > 0)
        inner = around.arg(inner);
    return '@' + inner;
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("TZ", "Pacific/Chatham");
        QLocale::setDefault(QLocale(QLocale::Turkish));
    }

    void givesTheValue_data() { addExpressionRows(test::valueCases()); }
    void givesTheValue() {
        QFETCH(QString, expression);
        QTEST(outcomeOfExpression(expression), "expected");
    }

    void errorPointsAtTheSpot_data() { addExpressionRows(test::errorCases()); }
    void errorPointsAtTheSpot() {
        QFETCH(QString, expression);
        QFETCH(QString, expected);
        const auto value = evaluate(expression, test::exampleScope());
        QVERIFY2(!value, qPrintable(jsonText(value.value_or(nullptr))));
        const ExpressionError& error = value.error();
        QCOMPARE(expression.mid(error.span.offset, error.span.length), expected.section(" | ", 0, 0));
        QVERIFY2(error.cause.contains(expected.section(" | ", 1)), qPrintable(error.cause));
    }

    void evaluatesInsideJsonAndSaysWhere() {
        const Json good = test::json("{`a`: [{`value`: `@add(1, 2)`, `type`: `Expression`}, `@@x`], `k@{1}`: true}");
        QCOMPARE(jsonText(evaluateJson(good, {}).value()), jsonText(test::json("{`a`: [3, `@x`], `k1`: true}")));
        const ExpressionError error = evaluateJson(test::json("{`a`: [1, `@div(1, 0)`]}"), {}).error();
        QCOMPARE(error.pointer, "/a/1");
        QCOMPARE(describe(error), "It divides by zero. At character 9: @div(1, ▸0)");
    }

    void valuesAreNotEvaluatedAgain() { QCOMPARE(evaluateJson("@concat('@', 'add(1, 2)')", {}).value(), "@add(1, 2)"); }

    void keepsALeadingZeroWidthSpace_data() {
        // Each ~ stands for U+FEFF.
        addExpressionRows({{"@'~a'", "`~a`"},
                           {"~~@{'~'}", "`~~~`"},
                           {"@length('~a')", "2"},
                           {"@concat('~', 'a')", "`~a`"},
                           {"@replace('~id', '~', '')", "`id`"},
                           {"@first('~a')", "`~`"},
                           {"@toUpper('~é😀')", "`~É😀`"},
                           {"@base64('~a')", "`77u/YQ==`"},
                           {"@base64ToString('77u/YQ==')", "`~a`"},
                           {"@string(binary('~a'))", "`~a`"},
                           {"@formatDateTime('2025-01-31', '~yyyy')", "`~2025`"},
                           {"@json('{\"a\": 1, \"~a\": 2}')['~a']", "2"},
                           {"@json('~[1]')", "[1]"},
                           {"@json('~<a>1</a>')", "{`a`:`1`}"}});
    }
    void keepsALeadingZeroWidthSpace() {
        QFETCH(QString, expression);
        QFETCH(QString, expected);
        const QChar mark(QChar::ByteOrderMark);
        QCOMPARE(jsonText(evaluateJson(expression.replace('~', mark), {}).value()), expected.replace('~', mark));
    }

    void unitesAndIntersectsLargeObjects() {
        constexpr int kMembers = 100'000;
        const auto objectFrom = [](int first, int value) {
            QStringList members;
            for (int number = first; number < first + kMembers; ++number)
                members << QString("`m%1`: %2").arg(number).arg(value);
            return valueOf(parseJson('{' + members.join(',').replace('`', '"') + '}').value());
        };
        const Scope scope{.item = objectFrom(0, 1), .dataset = objectFrom(kMembers / 2, 2)};
        const Json united = evaluate("@union(item(), dataset())", scope).value();
        QCOMPARE(std::ssize(united), kMembers * 3 / 2);
        // A repeated name keeps its first place and takes its last value.
        const auto firstRepeated = std::next(united.begin(), kMembers / 2);
        QCOMPARE(firstRepeated.key(), "m50000");
        QCOMPARE(jsonText(*firstRepeated), "2");
        const Json common = evaluate("@intersection(union(item(), dataset()), item())", scope).value();
        QCOMPARE(std::ssize(common), kMembers / 2);
    }

    void refusesNestingPastTheLimit() {
        QCOMPARE(outcomeOfExpression(nestedExpression("not(%1)", "true", kDeepestExpression - 1)), "false");
        for (const QString& text :
             {nestedExpression("not(%1)", "true", kDeepestExpression), '@' + QString("not(").repeated(100'000),
              "@item()" + QString("?.a").repeated(100'000), '@' + QString("item()[").repeated(100'000),
              nestedExpression("coalesce(%1)" + QString("?.a").repeated(40), "null", 40)})
            QVERIFY2(outcomeOfExpression(text).contains("100 levels deep"), qPrintable(text.left(40)));
    }

    void refusesValuesThatGrowWithoutBound_data() {
        const QString thousand = QString("'%1'").arg(QString(1000, 'a'));
        const QString million = QString("replace(%1, 'a', %1)").arg(thousand);
        const QString items = QString("item(), ").repeated(50) + "item()";
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("cause");
        QTest::newRow("replace") << nestedExpression("replace(%1, 'a', " + thousand + ')', "'a'", 9) << "32 MB";
        QTest::newRow("concat") << "@concat(" + items + ')' << "32 MB";
        QTest::newRow("createArray") << "@createArray(" + items + ')' << "32 MB";
        QTest::newRow("interpolation") << QString("@{item()}").repeated(50) << "32 MB";
        QTest::newRow("join") << "@join(range(0, 100000), item())" << "32 MB";
        QTest::newRow("split") << "@split(concat(item(), item()), 'a')" << "32 MB";
        QTest::newRow("escapes") << nestedExpression("string(createArray(%1))", "'a'", 40) << "32 MB";
        QTest::newRow("many") << "@max(" + ("length(" + million + "), ").repeated(300) + "0)" << "256 MB";
        QTest::newRow("xpath") << "@xpath(concat('<a>', item(), '</a>'), 'concat(" + QString(".,").repeated(999) +
                                      ".)')"
                               << "256 MB";
        QTest::newRow("depth") << "@createArray(json('" + QString(128, '[') + QString(128, ']') + "'))" << "128 levels";
    }
    void refusesValuesThatGrowWithoutBound() {
        QFETCH(QString, expression);
        QFETCH(QString, cause);
        const QString outcome = outcomeOfExpression(expression, {.item = valueOf(std::string(1'000'000, 'a'))});
        QVERIFY2(outcome.contains(cause), qPrintable(outcome.left(200)));
    }

    void findsReferences() {
        const QString text = "@{pipeline()?.parameters['a b']}-@{if(true, activity('L').output.firstRow.id, "
                             "variables(pipeline().globalParameters.g))} pipeline().parameters.plain";
        const std::vector<Reference> found = referencesIn(text);
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].kind, ReferenceKind::Parameter);
        QCOMPARE(text.mid(found[0].span.offset, found[0].span.length), "'a b'");
        QCOMPARE(found[1].name, "L");
        QCOMPARE(found[1].members, QStringList({"output", "firstRow", "id"}));
        QCOMPARE(found[2].kind, ReferenceKind::GlobalParameter);
    }

    void renamesOnlyTheReferences() {
        const QString text = "@concat(pipeline().parameters.Old, 'old', variables('old'), parameters('old'), "
                             "pipeline().parameters?.old.old, pipeline().parameters.older)";
        QCOMPARE(withRenamedReferences(text, ReferenceKind::Parameter, "old", "it's"),
                 "@concat(pipeline().parameters['it''s'], 'old', variables('old'), parameters('it''s'), "
                 "pipeline().parameters?['it''s'].old, pipeline().parameters.older)");
        QCOMPARE(withRenamedReferences("A @{activity('A').output.A}", ReferenceKind::Activity, "a", "B"),
                 "A @{activity('B').output.A}");
    }

    void everyPrefixOfAnExpressionGivesTokensWithinIt() {
        for (const auto& example : test::valueCases())
            for (QString text = example.expression; !text.isEmpty(); text.chop(1)) {
                QVERIFY(tokensOf(text).back().span.end() <= text.size());
                QVERIFY(checkExpression(text).value_or(ExpressionError()).span.end() <= text.size());
            }
    }
};

PENSTOCK_TEST(ExpressionTest)

} // namespace penstock

#include "expression_test.moc"
