#include "engine/api/templates.h"
#include "engine/databases/sql_connector.h"
#include "engine/registry/resolve.h"
#include "engine/sample/whole_file.h"
#include "engine/support/error.h"

#include <QDir>
#include <QResource>

namespace penstock {
namespace {

void writeSampleShop(const QString& path) {
    const auto& sqlite = dynamic_cast<const SqlConnector&>(*findConnector("Sqlite"));
    CopyContext context({});
    const std::unique_ptr<SqlTransaction> transaction =
        sqlite.begin({.connector = &sqlite, .settings = Settings().withJson({{"path", path}})}, context);
    transaction->runScript(QString::fromUtf8(QResource(":/templates/shop.sql").uncompressedData()));
    transaction->commit();
}

} // namespace

Outcome<QString> writeTemplateSamples(const QString& workspace) {
    return outcomeOf([&] {
        const QDir samples(workspace + "/samples");
        copyMissingFiles(QDir(":/templates/inbox"), QDir(samples.filePath("inbox")));
        if (!samples.exists("shop.sqlite"))
            writeSampleShop(samples.filePath("shop.sqlite"));
        return samples.path();
    });
}

} // namespace penstock
