#include "engine/formats/avro/avro_part.h"
#include "engine/formats/orc/orc_part.h"
#include "engine/formats/parquet/parquet_part.h"
#include "engine/support/error.h"
#include "engine/support/streams.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class FailingFile : public SizedFile {
public:
    static constexpr std::int64_t kSize = 1000;

    explicit FailingFile(std::exception_ptr fault) : SizedFile(kSize), fault_(std::move(fault)) {}

private:
    void fill(std::int64_t, std::span<char>) override { std::rethrow_exception(fault_); }

    std::exception_ptr fault_;
};

QStringList codesOfOpening(const std::exception_ptr& fault) {
    const auto codeOf = [&](auto open) {
        CopyContext context({});
        const SourceFile file{std::make_shared<FailingFile>(fault), FailingFile::kSize, "file"};
        return outcomeOf([&] { open(file, context); }).error_or(Failure()).code;
    };
    return {codeOf(openAvroPart), codeOf(openOrcPart), codeOf(openParquetPart)};
}

class StoreFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noColumnarFormatTakesTheStoresFaultForADamagedFile() {
        const std::exception_ptr fault = std::make_exception_ptr(EngineError({.code = "UserErrorFailedToConnect"}));
        QCOMPARE(codesOfOpening(fault), QStringList(3, "UserErrorFailedToConnect"));
    }

    void noColumnarFormatTakesAStopForADamagedFile() {
        QCOMPARE(codesOfOpening(std::make_exception_ptr(Stopped())), QStringList(3, "Cancelled"));
    }
};

PENSTOCK_TEST(StoreFaultsTest)

} // namespace
} // namespace penstock::test

#include "store_faults_test.moc"
