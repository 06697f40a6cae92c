#pragma once

#include "tests/support/copy_fixture.h"
#include "tests/support/services/fake_service.h"

namespace penstock::test {

/// The fake of Data Explorer. It is this process's login service too.
class FakeCluster {
public:
    FakeCluster();

    const FakeService& service() const { return service_; }
    /// `kusto.py` lists the orders.
    void steer(const QString& order) const { service_.steer("kusto", json(order)); }
    /// Takes back every order and fault.
    void calm() const;

    Json connection() const;
    Side side(const QString& table) const;

    /// Replaces a table. Each column is `name type`.
    void load(const QString& table, const QStringList& columns, const Json& rows = Json::array()) const;
    /// A line for each row, with `|` between values and `<null>` for NULL.
    QStringList rows(const QString& table) const;

    QStringList commands() const;
    /// What Microsoft's parser objects to, in all that has been received.
    QStringList syntaxErrors() const;

private:
    FakeService service_;
};

} // namespace penstock::test
