#include "engine/databases/sql_server/tds_link.h"

#include "engine/connectors/own_thread.h"
#include "engine/databases/sql_server/tds_loader.h"
#include "engine/databases/sql_server/tds_results.h"
#include "engine/databases/tsql/tsql_errors.h"

#include <fcntl.h>
#include <sybdb.h>
#include <sys/socket.h>

namespace penstock {
namespace {

/// The library looks for an interrupt once a second.
constexpr int kTriesBeforeCutting = 7;

} // namespace

TdsLink::TdsLink(const SqlServerLogin& login, const std::stop_token& stop)
    : server_(login.server),
      process_(awaitOnOwnThread([login] { return std::make_unique<TdsProcess>(login); }, stop)),
      interrupter_(stop, [this](int tries) {
          if (!wasInterrupted_.exchange(true))
              process_->shouldCancel = true;
          if (tries >= kTriesBeforeCutting)
              cut();
      }) {
    if (!socket_.open(fcntl(dbiordesc(process()), F_DUPFD_CLOEXEC, 0), QIODevice::ReadOnly,
                      QFileDevice::AutoCloseHandle))
        throw cannotConnect(server_, socket_.errorString());
}

void TdsLink::cut() const {
    shutdown(socket_.handle(), SHUT_RDWR);
}

void TdsLink::during(const std::function<void()>& calls) {
    interrupter_.during([&] {
        calls();
        const std::optional<TdsProcess::Complaint> complaint = std::exchange(process_->complaint, {});
        errorLine_ = complaint ? complaint->line : std::nullopt;
        // A batch that was broken off ends as if it were complete.
        if (dbdead(process()) || wasInterrupted_) {
            cut();
            throw connectionLost(server_, complaint && complaint->number != 0 ? complaint->message : QString());
        }
        if (complaint)
            throwTsqlError(complaint->number, complaint->message);
    });
}

std::unique_ptr<ResultStream> TdsLink::run(const QString& batch) {
    return std::make_unique<TdsResults>(*this, batch);
}

TextRows TdsLink::rows(const QString& batch) {
    TdsResults results(*this, batch);
    TextRows rows = results.nextRows() ? results.textRows() : TextRows();
    while (results.nextRows()) {
    }
    return rows;
}

std::unique_ptr<BulkLoader> TdsLink::loaderFor(const TsqlTarget& target, const TsqlDialect& dialect) {
    return makeTdsLoader(*this, target, dialect, QString("#penstock_landing%1").arg(++loaders_));
}

} // namespace penstock
