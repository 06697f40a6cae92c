#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

namespace penstock::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* sourceFile, TestFactory factory);

/// Runs `PROGRAM NAME [Qt Test arguments]`, where NAME is the stem of the test's source file.
/// The test gets its own state, data and settings folders.
int runNamedTest(QStringList arguments);

bool verifyContains(const QString& text, const QString& part, const char* file, int line);

} // namespace penstock::test

#define PENSTOCK_VERIFY_CONTAINS(text, part)                                                                           \
    do {                                                                                                               \
        if (!::penstock::test::verifyContains(text, part, __FILE__, __LINE__))                                         \
            return;                                                                                                    \
    } while (false)

/// As QTRY_COMPARE, with patience for a busy machine.
#define PENSTOCK_AWAIT(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 60'000)

#define PENSTOCK_TEST(Class)                                                                                           \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        ::penstock::test::registerTest(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });
