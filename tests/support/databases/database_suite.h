#pragma once

#include "tests/support/databases/test_database.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>

namespace penstock::test {

/// Runs each test once for each of its `databases`, with a new one every time.
class DatabaseTest : public QObject {
    Q_OBJECT

protected:
    virtual QStringList databases() const { return enrolledDatabases(); }

    bool is(Product product) const { return db->product() == product; }
    bool isServer() const { return db->port() != 0; }
    /// The text for this product, or else the usual one.
    QString pick(const std::map<Product, QString>& particular, const QString& usual = {}) const;
    /// By the database's own client. A failed statement fails the test.
    QStringList rows(const QString& sql) const;
    void run(const QString& sql) const { rows(sql); }
    /// Creates `name (id INTEGER PRIMARY KEY, v VARCHAR(20))` with the ids 1 to `count`.
    void createNumbered(const QString& name, int count) const;

    /// A CSV file with this content, as a source.
    Side csv(const QByteArray& content) const;
    /// The rows of a copy to a CSV file, sorted. A failure gives its message instead.
    QStringList copiedRows(const Side& source, const Json& typeProperties = Json::object());
    /// The table `t` with these settings, in which a backtick stands for a double quote.
    Side table(const QString& settings = "{}", const QString& name = "t") const;
    Side query(const QString& sql, const QString& settings = "{}") const;

    std::unique_ptr<TestDatabase> db;
    std::optional<CopyFixture> fixture;
    /// Of `copiedRows`.
    CopyResult last;

private Q_SLOTS:
    void initTestCase_data() const;
    void init();
    void cleanup();
};

} // namespace penstock::test
