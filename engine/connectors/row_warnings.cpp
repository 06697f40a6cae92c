#include "engine/connectors/row_warnings.h"

#include "model/support/tr.h"

namespace penstock {

void warnOfRows(const ColumnLosses& losses, bool hidesValues, CopyContext& context) {
    const auto warnWithExample = [&](const QString& warning, const QString& example) {
        context.warn(hidesValues ? warning : Tr::tr("%1 The first: %2").arg(warning, example));
    };
    for (const auto& [index, loss] : losses)
        warnWithExample(Tr::tr("Values that lost detail in the column %1 (%2): %3.")
                            .arg(loss.column, loss.type, QString::number(loss.count)),
                        loss.example);
    if (const auto skipped = context.firstSkippedRows(); !skipped.empty())
        warnWithExample(Tr::tr("Rows skipped: %1.").arg(context.progress().rowsSkipped), describe(skipped.front()));
}

} // namespace penstock
