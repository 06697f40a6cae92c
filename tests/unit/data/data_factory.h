#pragma once

#include "model/definitions/links.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace penstock::test {

/// A factory with the shorthands that tests of data activities share.
class DataFactory : public FactoryFixture {
public:
    DataFactory() { QDir().mkpath(path()); }

    QStringList sql(const QString& statements) const { return sqliteRows(path("db.sqlite"), statements); }

    /// Defines the dataset, and returns a reference to it.
    Json dataset(const QString& name, const QString& type, const QString& connection,
                 const QString& typeProperties) const {
        define(DocumentKind::Dataset, name,
               {{"type", type},
                {"linkedServiceName", referenceTo(DocumentKind::Connection, connection)},
                {"typeProperties", json(typeProperties)}});
        return referenceTo(DocumentKind::Dataset, name);
    }

    Json files(const QString& type, const QString& folder, const QString& file = {}) const {
        const QString header = type == "DelimitedText" ? ", `firstRowAsHeader`: true" : "";
        return dataset("files", type, "files",
                       QString("{`location`: {`folderPath`: `%1`, `fileName`: `%2`}%3}").arg(folder, file, header));
    }

    Json table(const QString& name) const {
        return dataset("table", "SqliteTable", "db", QString("{`table`: `%1`}").arg(name));
    }

    /// Runs one activity, called `A`, on a dataset.
    RunResult runOn(const QString& type, const Json& dataset, const QString& more = "{}") const {
        Json typeProperties = json(more);
        typeProperties["dataset"] = dataset;
        return runOf({activity("A", type, typeProperties)});
    }

    static Json onDatabase(Json activity, const QString& connection = "db") {
        activity["linkedServiceName"] = referenceTo(DocumentKind::Connection, connection);
        return activity;
    }
};

/// The output of `A` with backticks for quotes, or else why the run did not succeed.
inline QString outputOf(const RunResult& result, const QString& pointer = {}) {
    return result.outcome() == "Succeeded" ? jsonText(jsonAt(result["A"].output, pointer)).replace('"', '`')
                                           : result.outcome();
}

} // namespace penstock::test
