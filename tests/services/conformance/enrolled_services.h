#pragma once

#include "tests/support/copy_fixture.h"
#include "tests/support/services/fake_service.h"

#include <functional>

namespace penstock::test {

/// A connector with one way to log in, and the fake or emulator that it reaches. Each server starts once.
struct EnrolledService {
    const FakeService* server = nullptr;
    /// `TABLE` stands for the name of a table.
    Side side;
    /// The copy's own `typeProperties`, for a source that gives its rows only through a mapping.
    Json mapping = Json::object();
    /// Zero where one answer holds everything.
    int pageSize = 0;
    bool usesToken = false;
    bool listsTables = true;
    bool hasNullText = true;
    /// False for a store that is not reached by HTTP. It has no login here either.
    bool isOnTheWeb = true;
    /// False for a local folder.
    bool canThrottle = true;
    /// A web page: its white space folds, and an empty cell is NULL.
    bool isPage = false;
    /// Whether a copy into it is all or nothing.
    bool isAtomic = false;
    QString whenTableIsMissing = "The server answered with status";

    Side table(const QString& name) const;
    /// Replaces a table. `columns` are like `id int, txt text`, in the types of `fake_server.py`.
    void load(const QString& name, const QString& columns, const Json& rows = Json::array()) const;
    /// As the server has them, sorted, with `|` between values and `<null>` for one that is null or absent.
    QStringList rows(const QString& name, const QStringList& columns) const;
    /// Since the server started.
    int requests() const;
    int tokensIssued() const;
    /// The next `after` requests pass, and then `count` of them meet the fault.
    void spoil(const char* fault, int count, int after = 0) const;
    /// Gives the text that every secret of the connection holds from now on.
    QString useWrongSecret();
};

using ServiceFilter = std::function<bool(const EnrolledService&)>;

/// For a test's data: the column `name`, and a row for each service with that side to which the test applies.
void addSourceRows(const ServiceFilter& applies = {});
void addSinkRows(const ServiceFilter& applies = {});

/// Ends its server's faults, and makes that the login service.
EnrolledService enrolledService(const QString& name);

QStringList hostileServiceTexts();

} // namespace penstock::test
