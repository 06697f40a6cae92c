#include "model/definitions/edit.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace penstock {

class EditTest : public QObject {
    Q_OBJECT

    static Json randomValue(std::mt19937& random, int depth) {
        static const Json scalars = Json::parse("[null, true, -1.5, 7, \"\", \"}\\\\\\\"],:\", \"\\t東京\"]");
        static const std::array keys{"a", "b/c", "~", "\"", "0", ""};
        const auto kind = depth == 0 ? 0 : random() % 3;
        if (kind == 0)
            return scalars[random() % scalars.size()];
        Json container = kind == 1 ? Json::array() : Json::object();
        for (auto count = random() % 4; count > 0; --count)
            (kind == 1 ? container.emplace_back() : container[keys[random() % keys.size()]]) =
                randomValue(random, depth - 1);
        return container;
    }

private Q_SLOTS:
    void changesOnlyItsSpan_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const Edit& edit, const char* after) {
            QTest::newRow(name) << before << edit << after;
        };
        row("spelling elsewhere", "{ \"n\" :1.50e1,\"s\":\"\\u00e9\\/\", \"v\": 1 }", Edit::set("/v", 2),
            "{ \"n\" :1.50e1,\"s\":\"\\u00e9\\/\", \"v\": 2 }");
        row("an escaped key", "{\"a\\/\\u0062\": 1}", Edit::set("/a~1b", 2), "{\"a\\/\\u0062\": 2}");
        row("tabs and CRLF", "{\r\n\t\"a\": 1\r\n}", Edit::set("/b/c", 2),
            "{\r\n\t\"a\": 1,\r\n\t\"b\": {\r\n\t\t\"c\": 2\r\n\t}\r\n}");
        row("an empty object", "{\n  \"a\": {}\n}\n", Edit::set("/a/b", 1), "{\n  \"a\": {\n    \"b\": 1\n  }\n}\n");
        row("a null parent", R"({"a": null})", Edit::set("/a/b", 1), R"({"a": {"b":1}})");
        row("past an array's end", R"({"a": [1]})", Edit::set("/a/1/b", 2), R"({"a": [1, {"b":2}]})");
        row("a repeated key", R"({"a": 1, "a": 2})", Edit::set("/a", 3), R"({"a": 1, "a": 3})");
        row("a pasted byte order mark", "\ufeff{\"a\": 1}", Edit::set("/b", 2), "\ufeff{\"a\": 1, \"b\": 2}");
        row("insert first", "{\"a\": [\n 1\n]}", Edit::insert("/a/0", 0), "{\"a\": [\n 0,\n 1\n]}");
        row("append", R"({"a": [1]})", Edit::insert("/a/-", 2), R"({"a": [1, 2]})");
        row("insert into no array", "{}", Edit::insert("/a/-", 1), R"({"a": [1]})");
        row("remove the first", "{\n \"a\": 1,\n \"b\": 2\n}", Edit::remove("/a"), "{\n \"b\": 2\n}");
        row("remove the last", "{\n \"a\": 1,\n \"b\": 2\n}", Edit::remove("/b"), "{\n \"a\": 1\n}");
        row("remove the only", "{\"a\": [\n 1\n]}", Edit::remove("/a/0"), R"({"a": []})");
        row("remove one element", R"({"a": [1, 2, 3]})", Edit::remove("/a/0"), R"({"a": [2, 3]})");
        row("remove nothing", R"({"b": 1})", Edit::remove("/a/b"), R"({"b": 1})");
        row("remove a repeated key", R"({"a": 1, "b": 2, "a": 3})", Edit::remove("/a"), R"({"b": 2})");
    }

    void changesOnlyItsSpan() {
        QFETCH(QString, before);
        QFETCH(Edit, edit);
        QTEST(spliced(before, edit), "after");
    }

    void agreesWithJsonPatch() {
        for (unsigned seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            const Json before{{"root", randomValue(random, 4)}};
            const Json leaves = before.flatten();
            const Json::json_pointer place(std::next(leaves.begin(), random() % leaves.size()).key());
            const QString pointer = QString::fromStdString(place.to_string());
            const Json value = randomValue(random, 2);
            const auto agrees = [&](const char* operation, const Edit& edit) {
                const Json patch = Json::array({{{"op", operation}, {"path", pointer}, {"value", value}}});
                const QString text = spliced(jsonText(before, static_cast<int>(seed % 4) - 1), edit);
                return Json::parse(text.toStdString()) == before.patch(patch);
            };
            const QByteArray label = QByteArray::number(seed);
            QVERIFY2(agrees("replace", Edit::set(pointer, value)), label);
            QVERIFY2(agrees("remove", Edit::remove(pointer)), label);
            QVERIFY2(!before[place.parent_pointer()].is_array() || agrees("add", Edit::insert(pointer, value)), label);
        }
    }

    void findsAValueOrItsNearestParent() {
        const QString text = R"( {"a": [10, {"b": 2}]})";
        QCOMPARE(offsetOf(text, ""), 1);
        QCOMPARE(offsetOf(text, "/a/1/b"), text.indexOf('2'));
        QCOMPARE(offsetOf(text, "/a/7/b"), text.indexOf('['));
    }
};

PENSTOCK_TEST(EditTest)

} // namespace penstock

#include "edit_test.moc"
