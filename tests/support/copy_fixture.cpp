#include "tests/support/copy_fixture.h"

#include "engine/activities/copy_activity.h"
#include "engine/registry/resolve.h"
#include "engine/support/error.h"
#include "model/definitions/definition_file.h"
#include "model/definitions/links.h"
#include "tests/support/files.h"

namespace penstock::test {
namespace {

const Location kFixtureCopy{DocumentKind::Pipeline, "copy", "/properties/activities/0"};

Side fileSide(const QString& type, const QString& path) {
    const qsizetype slash = path.lastIndexOf('/');
    const Json location{{"type", "FileServerLocation"},
                        {"folderPath", path.left(std::max<qsizetype>(slash, 0))},
                        {"fileName", path.mid(slash + 1)}};
    return {{{"type", "FileServer"}, {"typeProperties", {{"host", "data"}}}},
            {{"type", type}, {"typeProperties", {{"location", location}}}}};
}

} // namespace

Side Side::with(const char* moreSettings) const {
    Side side = *this;
    side.settings.merge_patch(Json::parse(moreSettings));
    return side;
}

Side Side::withDataset(const char* moreProperties) const {
    Side side = *this;
    side.dataset["typeProperties"].merge_patch(Json::parse(moreProperties));
    return side;
}

Side csvSide(const QString& path) {
    return fileSide("DelimitedText", path).withDataset(R"({"firstRowAsHeader": true, "escapeChar": "\""})");
}

Side avroSide(const QString& path) {
    return fileSide("Avro", path);
}

Side orcSide(const QString& path) {
    return fileSide("Orc", path);
}

Side excelSide(const QString& path) {
    return fileSide("Excel", path).withDataset(R"({"firstRowAsHeader": true, "sheetIndex": 0})");
}

Side xmlSide(const QString& path) {
    return fileSide("Xml", path);
}

Side jsonSide(const QString& path) {
    return fileSide("Json", path);
}

Side parquetSide(const QString& path) {
    return fileSide("Parquet", path);
}

Side binarySide(const QString& path) {
    return fileSide("Binary", path);
}

Side sqliteSide(const QString& database, const QString& table) {
    return {{{"type", "Sqlite"}, {"typeProperties", {{"path", "data/" + database}}}},
            {{"type", "SqliteTable"}, {"typeProperties", {{"table", table}}}}};
}

Json typedMapping(const QStringList& columns) {
    Json mappings = Json::array();
    for (const QString& column : columns) {
        const QString name = column.section(' ', 0, -2);
        const DataType type = parseDataType(column.section(' ', -1)).value();
        Json sink{{"name", name}, {"type", interimName(type.kind)}};
        if (type.kind == Interim::Decimal)
            sink.update({{"precision", type.precision}, {"scale", type.scale}});
        mappings.push_back({{"source", {{"name", name}}}, {"sink", sink}});
    }
    return {{"translator", {{"type", "TabularTranslator"}, {"typeConversion", true}, {"mappings", mappings}}}};
}

void CopyFixture::define(const Side& source, const Side& sink, const Json& typeProperties) const {
    const auto save = [&](const QString& folder, const QString& name, const Json& properties) {
        writeFile(root_.filePath(folder + '/' + name + ".json"),
                  jsonText({{"name", name}, {"properties", properties}}, 2).toUtf8());
    };
    Json activity{{"name", "Copy"}, {"type", "Copy"}, {"typeProperties", typeProperties}};
    const auto addSide = [&](const QString& name, const char* list, Side side) {
        side.dataset["linkedServiceName"] = referenceTo(DocumentKind::Connection, name);
        save("linkedService", name, side.connection);
        save("dataset", name, side.dataset);
        activity[list] = Json::array({referenceTo(DocumentKind::Dataset, name)});
        activity["typeProperties"][name.toStdString()] = side.settings;
    };
    addSide("source", "inputs", source);
    addSide("sink", "outputs", sink);
    save("pipeline", "copy", {{"activities", Json::array({activity})}});
}

CopyResult CopyFixture::run(std::stop_token stop) const {
    const Snapshot snapshot = loadSnapshot(workspace()).value();
    const CopyDefinition copy =
        readCopy(Resolver(snapshot), {*snapshot.find(DocumentKind::Pipeline, "copy")->json, kFixtureCopy});
    CopyContext context(stop, "run");
    CopyResult result;
    for (const Problem& problem : copy.problems())
        if (problem.severity == Severity::Warning)
            result.warnings << problem.message;
    try {
        throwFirstError(copy.problems());
        runCopy(copy, context);
    } catch (const EngineError& error) {
        result.error = error.failure;
    }
    result.progress = context.progress();
    result.warnings += context.warnings();
    result.skippedRows = context.firstSkippedRows();
    return result;
}

CopyResult CopyFixture::copy(const Side& source, const Side& sink, const Json& typeProperties) const {
    define(source, sink, typeProperties);
    return run();
}

QStringList CopyFixture::rowsRead(const Side& source, const Json& typeProperties) const {
    define(source, csvSide("unwritten.csv"), typeProperties);
    const Outcome<Preview> preview = previewWritten();
    if (!preview || !preview->unreadableRows.empty())
        return {describe(preview ? preview->unreadableRows.front() : preview.error())};
    return QStringList{namesOf(preview->columns).join('|')} + rowsOf(*preview);
}

Outcome<Preview> CopyFixture::previewWritten(int rows) const {
    return penstock::previewWritten(loadSnapshot(workspace()).value(), kFixtureCopy, rows, {});
}

QStringList loosePreviewOf(const QString& path, FilePreviewOptions options) {
    options.rows = 100;
    const Outcome<Preview> preview = previewFile(path, options, {});
    if (!preview)
        return {describe(preview.error())};
    QStringList columns;
    for (const Column& column : preview->columns)
        columns << column.name + ' ' + displayName(column.type);
    return QStringList{columns.join(", ")} + rowsOf(*preview);
}

QStringList rowsOf(const Preview& preview) {
    QStringList rows;
    for (const std::vector<PreviewCell>& cells : preview.rows) {
        QStringList values;
        for (const PreviewCell& cell : cells)
            values << cell.text.value_or("<null>");
        rows << values.join('|');
    }
    return rows;
}

} // namespace penstock::test
