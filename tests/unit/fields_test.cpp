#include "model/fields/settings.h"
#include "model/types/translator.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock {
namespace sample_fields {

const Field kCount{.key = "/inner/count", .kind = FieldKind::Integer, .fallback = "3", .minimum = 1, .maximum = 9};
const Field kColour{.key = "/colour", .kind = FieldKind::Choice, .fallback = "Red", .choices = {{"Red"}, {"Blue"}}};
const Field kLogs{.key = "/logs", .kind = FieldKind::Boolean, .fallback = "false"};
const Field kPath{.key = "/path", .required = true, .shownWhen = {&kLogs}};
const Field kWait{.key = "/wait", .kind = FieldKind::Duration, .fallback = "00:01:00"};
const Field kSince{.key = "/since", .kind = FieldKind::Timestamp};
const Field kKeys{.key = "/keys", .kind = FieldKind::ColumnNames};
const Field kQuote{.key = "/quote", .kind = FieldKind::Characters, .fallback = "'"};
const Field kUse{.kind = FieldKind::Mode, .choices = {{"Table"}, {"Query"}}};
const Field kQuery{.key = "/query", .kind = FieldKind::Sql, .required = true, .shownWhen = {&kUse, "Query"}};
const Field kUnits{.key = "/units", .help = "It is local.", .support = Support::NoEffect};
const Field kVerify{.key = "/verify", .fallback = "false", .support = Support::Missing};
const Fields kAll{&kCount, &kColour, &kLogs, &kPath,  &kWait,  &kSince,
                  &kKeys,  &kQuote,  &kUse,  &kQuery, &kUnits, &kVerify};

} // namespace sample_fields

class FieldsTest : public QObject {
    Q_OBJECT

    /// It lasts until the next call.
    Settings read(const QByteArray& text) {
        json_ = Json::parse(text.toStdString());
        return {json_, {}};
    }

    Json json_;

private Q_SLOTS:
    void reportsEachProblemAtItsField_data() {
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* json, const char* problem) { QTest::newRow(json) << problem; };
        row("{}", "");
        row(R"({"inner": {"count": "9"}, "colour": "blue", "verify": false, "other": [], "wait": null})", "");
        row(R"({"inner": {"count": 10}})", "error /inner/count: count must be a whole number from 1 to 9.");
        row(R"({"inner": {"count": 1.5}})", "error /inner/count: count must be a whole number from 1 to 9.");
        row(R"({"inner": 1})", "error /inner: inner must be an object of settings.");
        row(R"({"inner": {"x": 0}})", "warning /inner/x: Penstock does not know the setting inner/x, and ignores it.");
        row(R"({"colour": "Green"})", R"(error /colour: colour cannot be "Green". Penstock supports: Red, Blue.)");
        row(R"({"colour": ["Red"]})", "error /colour: colour must be a single value, not a list or an object.");
        row(R"({"logs": "yes"})", "error /logs: logs must be true or false.");
        row(R"({"logs": "True"})", "error /path: path is required.");
        row(R"({"path": "a"})", "warning /path: path has no effect unless logs is on.");
        row(R"({"query": ""})", "error /query: query is required.");
        row(R"({"query": {"type": "Expression", "value": "select 1"}})", "");
        row(R"({"wait": "90"})", "error /wait: wait must be a time above zero, such as 00:30:00 or 1.12:00:00.");
        row(R"({"since": "2025-02-30"})", "error /since: since must be a date and time such as 2025-01-31T18:00:00Z.");
        row(R"({"keys": "id"})", "error /keys: keys must be a list of column names.");
        row(R"({"units": 4})", "warning /units: units has no effect here. It is local.");
        row(R"({"verify": true})",
            "error /verify: Penstock does not support verify. Remove it, or override it in an environment.");
    }

    void reportsEachProblemAtItsField() {
        QStringList found;
        for (const Problem& problem : checkFields(read(QTest::currentDataTag()), sample_fields::kAll))
            found << (problem.severity == Severity::Error ? "error " : "warning ") + problem.location.pointer + ": " +
                         problem.message;
        QTEST(found.join('\n'), "problem");
    }

    void anAbsentOrInvalidValueReadsAsTheDefault() {
        using namespace sample_fields;
        for (const char* text : {"null", R"({"inner": {"count": 0}, "colour": 1, "logs": 1, "wait": "x"})"}) {
            const Settings settings = read(text);
            QCOMPARE(settings.integer(kCount), 3);
            QCOMPARE(settings.text(kColour), "Red");
            QCOMPARE(settings.boolean(kLogs), false);
            QCOMPARE(settings.duration(kWait), std::chrono::minutes(1));
            QCOMPARE(settings.text(kQuote), "'");
            QCOMPARE(settings.mode(kUse, kAll), "Table");
        }
    }

    void textKeepsALeadingZeroWidthSpaceButAMappedNameDoesNot() {
        const QString marked = QString(QChar::ByteOrderMark) + "id";
        QCOMPARE(Settings().withJson({{"value", marked}}).text({.key = "/value"}), marked);
        const Json mapping{{"source", {{"name", marked}}}, {"sink", {{"name", "id"}}}};
        Problems problems;
        const Settings translator = Settings().withJson({{"mappings", Json::array({mapping})}});
        QCOMPARE(readMappings(translator, problems).at(0).source.name, "id");
    }

    void readsTypedValues() {
        using namespace sample_fields;
        const Settings settings =
            read(R"({"colour": "BLUE", "wait": "1.02:03:04.5", "quote": "", "keys": ["a", 1], "query": "q"})");
        QCOMPARE(settings.text(kColour), "Blue");
        QCOMPARE(settings.duration(kWait), std::chrono::milliseconds(93'784'500));
        QCOMPARE(settings.text(kQuote), "");
        QVERIFY(settings.isSet(kQuote));
        QCOMPARE(settings.names(kKeys), QStringList({"a", "1"}));
        QCOMPARE(settings.mode(kUse, kAll), "Query");
    }

    void aTimestampIsInUtcUnlessItSaysOtherwise() {
        for (const QByteArray spelled : {"2025-03-30", "2025-03-30 00:00:00", "2025-03-30T05:30:00+05:30"})
            QCOMPARE(read("{\"since\": \"" + spelled + "\"}").timestamp(sample_fields::kSince)->toString(Qt::ISODate),
                     "2025-03-30T00:00:00Z");
    }
};

PENSTOCK_TEST(FieldsTest)

} // namespace penstock

#include "fields_test.moc"
