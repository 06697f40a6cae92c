#include "tests/faults/destinations/defined_destination.h"
#include "tests/support/databases/test_database.h"
#include "tests/support/stores/test_store.h"

#include <QDirListing>
#include <QProcess>
#include <QUrl>

namespace penstock::test {
namespace {

struct ObjectServer {
    Json connection;
    QString url;
    QString secret;
};

const ObjectServer& objectServerOf(DestinationKind kind) {
    if (kind == DestinationKind::S3) {
        static const Json connection = makeMinioStore("AmazonS3")->connection;
        static const ObjectServer minio{connection, textAt(connection, "/typeProperties/serviceUrl"), storePassword()};
        return minio;
    }
    static const ObjectServer azurite{makeAzuriteStore("AzureBlobStorage")->connection, azuriteUrl(),
                                      azuriteSignature()};
    return azurite;
}

/// `witness.py`, which lives as long as its destination, since loading its libraries takes longer than a trial.
class Witness {
public:
    ~Witness() {
        process_.kill();
        process_.waitForFinished();
    }

    QStringList ask(const Json& order) {
        if (process_.state() == QProcess::NotRunning)
            process_.start(qEnvironmentVariable("PENSTOCK_TEST_PYTHON"),
                           {"-I", sourcePath("tests/faults/destinations/witness.py")});
        process_.write(jsonText(order).toUtf8() + '\n');
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(120'000))
                throw std::runtime_error("The witness says: " +
                                         process_.readAllStandardError().right(600).toStdString());
        return Json::parse(process_.readLine().toStdString()).get<QStringList>();
    }

private:
    QProcess process_;
};

/// Files or a Delta table. For a bucket or container, the local folder is a mirror.
class StoreDestination : public DefinedDestination {
public:
    StoreDestination(const Scenario& scenario, const QString& folder)
        : DefinedDestination(scenario, folder),
          server_(scenario.isRemote() ? &objectServerOf(scenario.kind) : nullptr) {
        if (server_)
            askServer("create");
    }

    int serverPort() const override { return server_ ? QUrl(server_->url).port() : 0; }

    void reset() override {
        QDir(folder_).removeRecursively();
        for (const auto& [path, content] : scenario_.before()) {
            if (holdsFiles())
                writeFile(folder_ + '/' + path, content);
            else
                witness_.ask({{"do", "write_table"}, {"folder", folder_ + '/' + path}, {"rows", QString(content)}});
        }
        if (server_)
            askServer("upload");
    }

    Sight look() override {
        Sight sight{.debris = server_ ? askServer("download") : QStringList()};
        if (holdsFiles())
            addFiles(sight);
        else
            addTable(sight);
        // A binary copy makes each file's folder just before it publishes that file.
        if (!server_ && !scenario_.isBinary())
            sight.debris << emptyFolders();
        else if (!server_)
            sight.debris << emptyFolders().filter("/.");
        return sight;
    }

    void setQuota(qint64 bytes) override { askServer("set_quota", bytes); }

private:
    bool holdsFiles() const { return scenario_.effect() == Effect::ReplaceFiles; }

    QStringList askServer(const char* command, qint64 bytes = 0) {
        return witness_.ask({{"do", command},
                             {"kind", scenario_.kind == DestinationKind::S3 ? "S3" : "Blob"},
                             {"url", server_->url + '/' + root_},
                             {"secret", server_->secret},
                             {"folder", folder_},
                             {"bytes", bytes}});
    }

    void addFiles(Sight& sight) const {
        for (const QString& path : filesBelow(folder_)) {
            if (path.startsWith('.'))
                sight.debris << path;
            else
                sight.contents[path] = readFile(folder_ + '/' + path);
        }
    }

    void addTable(Sight& sight) {
        const Json order{{"folder", folder_ + '/' + kTable}};
        const auto ask = [&](const char* command) {
            Json whole = order;
            whole["do"] = command;
            return witness_.ask(whole);
        };
        if (const QStringList rows = ask("read_table"); !rows.isEmpty())
            sight.contents = tableOf(rows.join('\n').toUtf8().split('\n'));
        const QStringList used = ask("list_table");
        for (const QString& path : filesBelow(folder_))
            if (!used.contains(folder_ + '/' + path))
                sight.debris << path;
    }

    /// With a staging folder that is beside a destination that is yet to be made.
    QStringList emptyFolders() const {
        using enum QDirListing::IteratorFlag;
        QStringList folders;
        for (const auto& entry : QDirListing(QFileInfo(folder_).path(), Recursive | IncludeHidden | DirsOnly))
            if (entry.fileName().startsWith('.') ||
                (entry.filePath().startsWith(folder_) && filesBelow(entry.filePath()).isEmpty()))
                folders << entry.filePath();
        return folders;
    }

    Side sink(int port) const override {
        Side side = holdsFiles() ? fileSink() : deltaSink();
        if (!server_) {
            side.connection = {{"type", holdsFiles() ? "FileServer" : "DeltaFolder"},
                               {"typeProperties", {{"host", folder_}}}};
            return side;
        }
        const QString direct = "127.0.0.1:" + QString::number(serverPort());
        side.connection = Json::parse(
            jsonText(server_->connection).replace(direct, "127.0.0.1:" + QString::number(port)).toStdString());
        Json& properties = side.dataset["typeProperties"];
        if (!holdsFiles()) {
            properties["schema"] = root_;
            return side;
        }
        properties["location"].erase("type");
        properties["location"][scenario_.kind == DestinationKind::S3 ? "bucketName" : "container"] = root_;
        return side.with(R"({"storeSettings": {"blockSizeInMB": 5}})");
    }

    /// Writes the source's own bytes.
    Side fileSink() const {
        if (scenario_.isBinary())
            return binarySide("");
        return csvSide(scenario_.mode == Mode::SetOfFiles ? "" : "a.csv")
            .with(R"({"formatSettings": {"quoteAllText": false}})");
    }

    Side deltaSink() const {
        const Side side{{}, {{"type", "LakehouseTable"}, {"typeProperties", {{"table", kTable}}}}};
        if (scenario_.mode == Mode::AutoCreate)
            return side.with(R"({"partitionOption": "PartitionByKey", "partitionNameList": ["part"]})");
        return side.with(scenario_.mode == Mode::Overwrite ? R"({"tableActionOption": "Overwrite"})" : "{}");
    }

    const ObjectServer* server_;
    QString root_ = ServerAccess::newName().remove('_');
    Witness witness_;
};

} // namespace

void startServersFor(const std::vector<Scenario>& scenarios) {
    using enum DestinationKind;
    for (const Scenario& scenario : scenarios)
        if (scenario.kind == S3 || scenario.kind == Blob || scenario.kind == DeltaInBlob)
            objectServerOf(scenario.kind);
}

std::unique_ptr<Destination> makeStoreDestination(const Scenario& scenario, const QString& folder) {
    return std::make_unique<StoreDestination>(scenario, folder);
}

} // namespace penstock::test
