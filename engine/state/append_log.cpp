#include "engine/state/append_log.h"

#include "engine/support/state_folder.h"

namespace penstock {

AppendLog::AppendLog(const QString& path) : lock_(path + ".lock"), file_(path) {}

void AppendLog::read(const std::function<void(const Json&)>& take) {
    QFile lines(file_.fileName());
    if (!lines.open(QIODevice::ReadOnly))
        return;
    while (!lines.atEnd())
        if (const Json record = Json::parse(lines.readLine().toStdString(), nullptr, false); record.is_object())
            take(record);
}

void AppendLog::append(const Json& record) {
    // The line end comes first, to close a line that was cut short.
    const QByteArray line = '\n' + jsonText(record).toUtf8();
    const std::scoped_lock lock(mutex_);
    if ((!file_.isOpen() && !file_.open(QIODevice::Append | QIODevice::Unbuffered)) || file_.write(line) != line.size())
        throw stateFolderError(file_.errorString());
}

void AppendLog::remove() {
    const std::scoped_lock lock(mutex_);
    file_.remove();
}

} // namespace penstock
