#include "engine/stores/remote/transport.h"

#include "engine/state/secrets.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>

namespace penstock {
namespace {

QString asSentence(const QString& detail) {
    constexpr qsizetype kLongestDetail = 400;
    const QString text = withoutSecrets(detail).simplified().left(kLongestDetail);
    return text.isEmpty() || text.endsWith('.') ? text : text + '.';
}

} // namespace

std::stop_token& Transport::requestStop() {
    thread_local std::stop_token stop;
    return stop;
}

void Transport::failWithStatus(int status, const QString& detail, const QString& path,
                               std::chrono::seconds retryAfter) const {
    constexpr std::array kPassingStatuses{408, 429, 500, 502, 503, 504};
    Failure failure{.code = "UserErrorFailedFileOperation",
                    .cause = Tr::tr("%1 answered with status %2.").arg(address({}), QString::number(status)),
                    .item = path};
    if (status == 404) {
        failure.code = kFileNotFound;
        failure.cause = Tr::tr("There is nothing at %1.").arg(address(path));
    } else if (status == 401 || status == 403) {
        failure.code = kFileForbidden;
        failure.cause = Tr::tr("%1 refused access. Check the login and its rights.").arg(address({}));
    }
    failure.cause = (failure.cause + ' ' + asSentence(detail)).trimmed();
    if (std::ranges::contains(kPassingStatuses, status))
        throw StoreIsBusy(failure, retryAfter);
    throw EngineError(failure);
}

void Transport::failToConnect(const QString& detail) const {
    throw EngineError({.code = "UserErrorFailedToConnect",
                       .cause = Tr::tr("Penstock could not reach %1. %2").arg(address({}), asSentence(detail))});
}

std::pair<std::string, std::string> containerAndKey(const QString& path) {
    return {path.section('/', 0, 0).toStdString(), path.section('/', 1).toStdString()};
}

std::shared_ptr<arrow::Buffer> bytesOf(const Content& content) {
    return unwrap(content->ReadAt(0, unwrap(content->GetSize())));
}

} // namespace penstock
