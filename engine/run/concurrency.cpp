#include "engine/run/concurrency.h"

#include "engine/api/catalog.h"
#include "engine/connectors/common_fields.h"
#include "engine/support/error.h"
#include "engine/support/sleep.h"
#include "engine/support/state_folder.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"

#include <QFileInfo>
#include <QUuid>

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kTurnPollInterval(20);

const Field kConcurrency{.key = "/concurrency",
                         .kind = FieldKind::Integer,
                         .label = QT_TRANSLATE_NOOP("Field", "Concurrency"),
                         .help =
                             QT_TRANSLATE_NOOP("Field", "The most runs at once. Others wait. Empty means no limit."),
                         .minimum = 1,
                         .isLiteral = true};

} // namespace

const Fields& pipelineFields() {
    static const Field description{.key = "/description",
                                   .kind = FieldKind::LongText,
                                   .label = QT_TRANSLATE_NOOP("Field", "Description"),
                                   .isLiteral = true};
    static const std::array others{unlistedField("/activities"),
                                   unlistedField(kParameters.key),
                                   unlistedField(kVariables.key),
                                   unlistedField("/libraryVariables"),
                                   unlistedField("/annotations"),
                                   unlistedField("/folder"),
                                   unlistedField("/lastPublishTime"),
                                   unlistedField("/lastModifiedByObjectId"),
                                   noEffectField("/policy", QT_TRANSLATE_NOOP("Field", "Penstock raises no metrics."))};
    static const Fields fields = Fields{&description, &kConcurrency} + fieldsIn(others);
    return fields;
}

std::optional<std::int64_t> concurrencyOf(const Definition& pipeline) {
    return Settings(*pipeline.json, pipeline.location("/properties")).integer(kConcurrency);
}

std::unique_ptr<ProcessLock> takeTurn(const QString& workspace, const Definition& pipeline, std::stop_token stop) {
    const QString folder = stateFolder("running");
    if (!QFileInfo(folder).isWritable())
        throw EngineError({.code = "ConcurrencyUnavailable",
                           .cause = Tr::tr("Runs take turns through this folder, which cannot be written."),
                           .item = folder});
    const QString key = QUuid::createUuidV5(QUuid(), workspace + '/' + pipeline.name).toString(QUuid::Id128);
    do {
        for (std::int64_t place = 0; place < *concurrencyOf(pipeline); ++place)
            if (auto lock = std::make_unique<ProcessLock>(folder + QString("/%1-%2.turn").arg(key).arg(place));
                lock->isHeld())
                return lock;
    } while (sleepFor(kTurnPollInterval, stop));
    return nullptr;
}

} // namespace penstock
