#include "model/definitions/spark_settings.h"

#include "model/support/tr.h"

#include <QUrl>

namespace penstock {
namespace {

constexpr std::int64_t kMostSparkMegabytes = 1'000'000'000;

const Field kSparkMaster{
    .key = "/master",
    .label = QT_TRANSLATE_NOOP("Field", "Spark master"),
    .help = QT_TRANSLATE_NOOP("Field", "Such as spark://host:7077. Empty runs every copy on this machine."),
    .isLiteral = true};
const Field kSparkProgram{.key = "/program",
                          .label = QT_TRANSLATE_NOOP("Field", "Penstock on the workers"),
                          .help = QT_TRANSLATE_NOOP("Field", "The program's path there. Empty means the same as here."),
                          .isLiteral = true};
const Field kSparkSendsSecrets{
    .key = "/sendSecrets",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Send secrets to the workers"),
    .help = QT_TRANSLATE_NOOP("Field", "They travel in Spark's own connections. Otherwise each worker needs its own."),
    .fallback = "true",
    .isLiteral = true};
const Field kSparkLeastMegabytes{.key = "/minimumMegabytes",
                                 .kind = FieldKind::Number,
                                 .label = QT_TRANSLATE_NOOP("Field", "Smallest files (MB)"),
                                 .help = QT_TRANSLATE_NOOP("Field", "Files that hold less in all are copied locally."),
                                 .fallback = "4096",
                                 .maximum = kMostSparkMegabytes,
                                 .isLiteral = true};
const Field kSparkLeastRows{.key = "/minimumRows",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Smallest table (rows)"),
                            .help = QT_TRANSLATE_NOOP("Field", "A table that has fewer is copied locally."),
                            .fallback = "20000000",
                            .isLiteral = true};
const Field kSparkTaskMegabytes{.key = "/taskMegabytes",
                                .kind = FieldKind::Number,
                                .label = QT_TRANSLATE_NOOP("Field", "Size of a task (MB)"),
                                .fallback = "256",
                                .maximum = kMostSparkMegabytes,
                                .advanced = true,
                                .isLiteral = true};
const Field kSparkTaskRows{.key = "/taskRows",
                           .kind = FieldKind::Integer,
                           .label = QT_TRANSLATE_NOOP("Field", "Rows of a task"),
                           .help = QT_TRANSLATE_NOOP("Field", "For a dynamic range on a column that has an index."),
                           .fallback = "2000000",
                           .minimum = 1,
                           .advanced = true,
                           .isLiteral = true};

std::int64_t bytesIn(const Settings& spark, const Field& megabytes) {
    return std::llround(spark.number(megabytes).value_or(QString(megabytes.fallback).toDouble()) * (1 << 20));
}

bool namesSparkMaster(const QString& master) {
    return master == "yarn" || (master.startsWith("k8s://") && !master.contains('@')) ||
           !standaloneAddressesOf(master).empty();
}

} // namespace

Fields sparkFields() {
    return {&kSparkMaster,    &kSparkProgram,       &kSparkSendsSecrets, &kSparkLeastMegabytes,
            &kSparkLeastRows, &kSparkTaskMegabytes, &kSparkTaskRows};
}

Problems checkSparkSettings(const Settings& spark) {
    Problems problems = checkFields(spark, sparkFields());
    if (const QString master = spark.text(kSparkMaster); !master.isEmpty() && !namesSparkMaster(master))
        problems.push_back(spark.error(
            kSparkMaster, Tr::tr("The Spark master must be spark://HOST:PORT, yarn, or k8s:// and an address.")));
    if (spark.number(kSparkTaskMegabytes) == 0)
        problems.push_back(spark.error(kSparkTaskMegabytes, Tr::tr("The size of a task must be above zero.")));
    return problems;
}

std::optional<SparkSettings> sparkSettingsOf(const Snapshot& snapshot) {
    const Definition* environment =
        snapshot.environment.isEmpty() ? nullptr : snapshot.find(DocumentKind::Environment, snapshot.environment);
    if (!environment)
        return std::nullopt;
    const Settings spark(*environment->json, environment->location(kSparkSection));
    if (!namesSparkMaster(spark.text(kSparkMaster)))
        return std::nullopt;
    return SparkSettings{.master = spark.text(kSparkMaster),
                         .program = spark.text(kSparkProgram),
                         .sendsSecrets = spark.boolean(kSparkSendsSecrets),
                         .leastBytes = bytesIn(spark, kSparkLeastMegabytes),
                         .leastRows = *spark.integer(kSparkLeastRows),
                         .taskBytes = std::max<std::int64_t>(bytesIn(spark, kSparkTaskMegabytes), 1),
                         .taskRows = *spark.integer(kSparkTaskRows)};
}

std::vector<MasterAddress> standaloneAddressesOf(const QString& master) {
    const QString scheme = "spark://";
    if (!master.startsWith(scheme))
        return {};
    std::vector<MasterAddress> addresses;
    for (const QString& address : master.mid(scheme.size()).split(',')) {
        const QUrl url(scheme + address, QUrl::StrictMode);
        if (url.host().isEmpty() || url.port() <= 0 || !url.userInfo().isEmpty() || !url.path().isEmpty() ||
            url.hasQuery() || url.hasFragment())
            return {};
        addresses.push_back({url.host(), url.port()});
    }
    return addresses;
}

} // namespace penstock
