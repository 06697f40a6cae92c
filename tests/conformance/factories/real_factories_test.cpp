#include "tests/support/files.h"
#include "tests/support/lay_over.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include "model/support/json.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace penstock {
namespace {

using namespace test;

/// Other people's pipelines, run unchanged by the real program on our own sample data. `runs.json` lists them:
/// - `standIns` maps each connection to a folder or a `.sqlite` file, and `environment` holds the rest;
/// - `files` holds the text of each input, or the SQL that makes a `.sqlite` or `.parquet` file;
/// - `expect` maps a DuckDB query, or `name.sqlite: query`, to its rows.
class RealFactoriesTest : public QObject {
    Q_OBJECT

    /// Empty on success.
    static QString complaintOf(const QStringList& arguments) {
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(program_, arguments);
        const bool succeeded =
            program.waitForFinished(120'000) && program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0;
        return succeeded ? QString() : program.errorString() + '\n' + program.readAll();
    }

    static QStringList parameterOptions(const Json& parameters) {
        QStringList options;
        for (const auto& [name, value] : parameters.items())
            options << "--param" << QString::fromStdString(name) + '=' + scalarText(value).value_or(jsonText(value));
        return options;
    }

    static void writeEnvironment(const Json& run, const QString& workspace) {
        Json environment = run.value("environment", Json::object());
        for (const auto& [key, place] : run["standIns"].items()) {
            const QString path = QDir::current().filePath(place.get<QString>());
            environment["linkedServices"][key] =
                path.endsWith(".sqlite") ? Json{{"type", "Sqlite"}, {"typeProperties", {{"path", path}}}}
                                         : Json{{"type", "FileServer"}, {"typeProperties", {{"host", path}}}};
        }
        writeFile(workspace + "/.penstock/environments/local.json", jsonText(environment).toUtf8());
    }

    static void writeInput(const QString& path, const QString& content) {
        const bool isMadeBySql = path.endsWith(".sqlite") || path.endsWith(".parquet");
        writeFile(QDir::current().filePath(path), isMadeBySql ? QByteArray() : content.toUtf8());
        if (path.endsWith(".sqlite"))
            sqliteRows(path, content);
        else if (isMadeBySql)
            duckdbRows(QString("copy (%1) to '%2'").arg(content, path));
    }

    static inline QString program_;

private Q_SLOTS:
    void initTestCase() { program_ = QCoreApplication::applicationDirPath() + "/penstock"; }

    void runsUnchanged_data() {
        QTest::addColumn<QString>("spec");
        const QString list = qEnvironmentVariable("PENSTOCK_SOURCE_DIR") + "/tests/conformance/factories/runs.json";
        for (const Json& run : Json::parse(readFile(list).toStdString()))
            QTest::newRow(qPrintable(textAt(run, "/pipeline"))) << jsonText(run);
    }

    void runsUnchanged() {
        PENSTOCK_REQUIRE_SHARED()
        QFETCH(const QString, spec);
        const Json run = parseJson(spec).value();
        const QTemporaryDir root;
        const QString workspace = root.filePath("factory");
        const QString original = sharedPath("corpus/" + textAt(run, "/factory"));
        QDir().mkpath(root.filePath("data"));
        QDir::setCurrent(root.filePath("data"));
        if (original.endsWith(".json"))
            QCOMPARE(complaintOf(QStringList{"import", original, workspace} + parameterOptions(jsonAt(run, "/import"))),
                     QString());
        else
            layOver(original, workspace);
        writeEnvironment(run, workspace);
        for (const auto& [path, content] : run["files"].items())
            writeInput(QString::fromStdString(path), content.get<QString>());

        const QString complaint =
            complaintOf(QStringList{"run", workspace, textAt(run, "/pipeline"), "--env", "local"} +
                        parameterOptions(jsonAt(run, "/parameters")));
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));
        for (const auto& [key, rows] : run["expect"].items()) {
            const QString query = QString::fromStdString(key);
            const QString database = query.section(": ", 0, 0);
            QCOMPARE(database.endsWith(".sqlite") ? sqliteRows(database, query.section(": ", 1)) : duckdbRows(query),
                     rows.get<QStringList>());
        }
    }

    void cleanup() { QDir::setCurrent(QDir::tempPath()); }
};

PENSTOCK_TEST(RealFactoriesTest)

} // namespace
} // namespace penstock

#include "real_factories_test.moc"
