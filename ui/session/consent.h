#pragma once

#include "engine/api/failure.h"
#include "model/definitions/snapshot.h"
#include "ui/widgets/notice_list.h"

#include <stop_token>

namespace penstock {

class Workspace;

/// What the user has let previews and lists do since the workspace was opened: reach a host, or run a statement that
/// may write. It is never saved.
class Consent : public QObject {
    Q_OBJECT

public:
    /// It lives as long as the workspace.
    static Consent& of(Workspace& workspace);

    /// Work for another thread: `ask(snapshot, stop)`, or a failure that `isWantedBy` if the question about `location`
    /// needs more than has been granted by now.
    template <typename Ask>
    auto guarded(const Location& location, Ask ask) const {
        return [granted = granted_, location, ask = std::move(ask)](const Snapshot& snapshot, std::stop_token stop) {
            return granted.check(snapshot, location).and_then([&] { return ask(snapshot, stop); });
        };
    }

    static bool isWantedBy(const Failure& failure);
    /// These three take a failure that `isWantedBy`.
    static QString requestIn(const Failure& failure);
    Notice offerFor(const Failure& failure, const std::function<void()>& next = {});
    void grant(const Failure& failure);

    void allowHosts(const QStringList& hosts);

Q_SIGNALS:
    void widened();

private:
    using QObject::QObject;

    struct Granted {
        QStringList hosts;
        QStringList statements;

        Outcome<void> check(const Snapshot& snapshot, const Location& location) const;
    };

    Granted granted_;
};

} // namespace penstock
