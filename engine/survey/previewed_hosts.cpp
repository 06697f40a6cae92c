#include "engine/api/inspect.h"
#include "engine/api/remote_hosts.h"
#include "engine/databases/writing_statement.h"
#include "engine/services/common/service_connector.h"
#include "engine/support/error.h"
#include "engine/survey/connection_hosts.h"
#include "engine/survey/preview_subjects.h"

namespace penstock {
namespace {

Location activityAsked(Location location) {
    if (const QString source = "/typeProperties/source"; location.pointer.endsWith(source))
        location.pointer.chop(source.size());
    return location;
}

} // namespace

QStringList hostsReachedAt(const Snapshot& snapshot, const Location& location) {
    QStringList hosts;
    const auto add = [&](const std::optional<Endpoint>& endpoint) {
        if (endpoint)
            hosts << hostNameOf(endpoint->connection);
    };
    // What throws here throws in the preview too, before that has connected.
    std::ignore = outcomeOf([&] {
        Problems reportedByThePreview;
        if (location.kind == DocumentKind::Connection) {
            if (const auto connection = connectionForPreview(snapshot, location.document, reportedByThePreview))
                hosts << hostNameOf(*connection);
        } else if (location.kind == DocumentKind::Dataset) {
            add(datasetForPreview(snapshot, location.document, reportedByThePreview));
        } else {
            add(copyForPreview(snapshot, activityAsked(location), false).source);
            if (activityAsked(location) == location)
                add(copyForPreview(snapshot, location, true).sink);
        }
        return true;
    });
    hosts.removeAll(QString());
    hosts.removeDuplicates();
    return hosts;
}

QString riskyStatementAt(const Snapshot& snapshot, const Location& location) {
    const auto find = [&] {
        const CopyDefinition copy = copyForPreview(snapshot, activityAsked(location), false);
        throwFirstError(copy.sourceProblems);
        const ServiceConnector* service = serviceOf(copy.source->connection);
        return service ? service->riskOfReading(*copy.source) : writingStatementOf(*copy.source);
    };
    return location.kind == DocumentKind::Pipeline ? outcomeOf(find).value_or(QString()) : QString();
}

} // namespace penstock
