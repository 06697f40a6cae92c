#include "engine/databases/sql_transaction.h"

#include "model/support/tr.h"

namespace penstock {

QStringList ScratchTable::valueNames() const {
    QStringList names;
    for (std::size_t index = 0; index < columns.size(); ++index)
        names << QString("c%1").arg(index);
    return names;
}

EngineError commitOutcomeUnknown(const QString& cause) {
    return EngineError({.code = kOutcomeUnknown,
                        .cause = Tr::tr("The reply to COMMIT was lost. %1").arg(cause),
                        .aftermath = Tr::tr("The outcome is unknown: the database holds all of the changes or none. "
                                            "Look before you run it again.")});
}

} // namespace penstock
