#include "engine/copy/session_log.h"

#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "engine/support/file_name.h"
#include "engine/support/new_id.h"

#include <arrow/io/buffered.h>

namespace penstock {
namespace {

QString csvQuoted(QString text) {
    return '"' + text.replace('"', "\"\"") + '"';
}

QString csvRow(QStringList values) {
    std::ranges::transform(values, values.begin(), csvQuoted);
    return values.join(',');
}

/// A spreadsheet would run text that starts like a formula.
QString inert(const QString& text) {
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()) ? '\'' + text : text;
}

} // namespace

SessionLog::SessionLog(const CopyDefinition& copy, CopyContext& context) : options_(copy.log), context_(context) {
    if (options_.redirectedRows) {
        redirected_ = create(*options_.redirectedRows, context.activityRunId(), ".csv");
        context.update([&](CopyProgress& progress) { progress.redirectPath = parentPath(redirected_.path) + '/'; });
    }
    if (!options_.sessionLog)
        return;
    session_ = create(*options_.sessionLog,
                      "copyactivity-logs/" + asFileName(copy.name) + '/' + context.activityRunId(), ".txt");
    context.update([&](CopyProgress& progress) { progress.logPath = parentPath(session_.path) + '/'; });
    addLine(session_, "Timestamp,Level,OperationName,OperationItem,Message");
    flush();
    if (options_.logsFiles)
        context.observeFiles([this](FileEvent event, const FileFacts& file) { fileEvent(event, file); });
}

SessionLog::~SessionLog() {
    context_.observeFiles({});
}

void SessionLog::rowSkipped(const Failure& failure, const QStringList& values) {
    if (session_.stream)
        addEntry("Warning", "TabularRowSkip", csvRow(values), "ErrorCode=" + failure.code + ", " + describe(failure));
    if (redirected_.stream)
        addLine(redirected_, csvRow(values + QStringList{failure.code, describe(failure)}));
}

void SessionLog::fileSkipped(const Failure& failure) {
    if (session_.stream)
        addEntry("Warning", "FileSkip", failure.item,
                 "File is skipped: ErrorCode=" + failure.code + ", " + describe(failure));
}

void SessionLog::flush() {
    const std::scoped_lock lock(mutex_);
    for (const File* file : {&session_, &redirected_})
        if (file->stream)
            check(file->stream->Flush(), file->path);
}

SessionLog::File SessionLog::create(const LogLocation& location, const QString& folder, const QString& extension) {
    constexpr std::int64_t kBufferBytes = 64 << 10;
    const QString path = joinPath(location.folder, folder + '/' + newId() + extension);
    const auto store = storeOf(location.connection, context_);
    return {path,
            unwrap(arrow::io::BufferedOutputStream::Create(kBufferBytes, arrow::default_memory_pool(),
                                                           store->create(path))),
            store->isRemote()};
}

// Users' log queries match these English phrases, so they are never translated.
void SessionLog::fileEvent(FileEvent event, const FileFacts& file) {
    const Json facts{{"Path", file.path},
                     {"ItemType", "File"},
                     {"Size", file.size},
                     {"LastModified", file.modified.toUTC().toString(Qt::ISODate)},
                     {"ObjectName", file.path.section('/', -1)}};
    switch (event) {
    case FileEvent::ReadStarted:
        return addEntry("Info", "FileRead", file.path, "Start to read file: " + jsonText(facts));
    case FileEvent::ReadFinished:
        return addEntry("Info", "FileRead", file.path, "Complete reading file successfully.");
    case FileEvent::WriteStarted:
        return addEntry("Info", "FileWrite", file.path, "Start to write file.");
    case FileEvent::WriteFinished:
        return addEntry("Info", "FileWrite", file.path, "Complete writing file. File is successfully copied.");
    }
}

void SessionLog::addEntry(const QString& level, const QString& operation, const QString& item, const QString& message) {
    const QString now = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm:ss.zzz") + "0000";
    addLine(session_, QStringList{now, level, operation, csvQuoted(inert(item)), csvQuoted(message)}.join(','));
}

void SessionLog::addLine(File& file, const QString& line) {
    const std::scoped_lock lock(mutex_);
    check(file.stream->Write((line + "\r\n").toStdString()), file.path);
    if (!options_.flushesEachEntry || !file.nextFlush.hasExpired())
        return;
    check(file.stream->Flush(), file.path);
    if (file.isRemote)
        file.nextFlush.setRemainingTime(std::chrono::seconds(1));
}

} // namespace penstock
