#include "engine/state/log.h"

#include "engine/state/secrets.h"
#include "engine/support/state_folder.h"
#include "model/support/printable.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <QFile>

#include <atomic>

namespace penstock {
namespace {

constexpr std::size_t kLogFileBytes = 2 << 20;
constexpr std::size_t kOlderLogFiles = 3;

std::atomic<std::shared_ptr<spdlog::logger>> engineLog;

} // namespace

void openLog() {
    const std::string path = QFile::encodeName(stateFolder("logs") + "/penstock.log").toStdString();
    try {
        const auto log = std::make_shared<spdlog::logger>(
            "penstock", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path, kLogFileBytes, kOlderLogFiles));
        log->set_pattern("%Y-%m-%dT%H:%M:%S.%eZ [%P] %l: %v", spdlog::pattern_time_type::utc);
        log->flush_on(spdlog::level::info);
        engineLog = log;
    } catch (const spdlog::spdlog_ex&) {
        // No run depends on the log, and each one warns of a state folder that cannot be written.
        engineLog = nullptr;
    }
}

void writeLog(LogLevel level, const QString& line) {
    if (const auto log = engineLog.load())
        log->log(level == LogLevel::Info ? spdlog::level::info : spdlog::level::warn,
                 spdlog::string_view_t(printable(withoutSecrets(line)).toStdString()));
}

} // namespace penstock
