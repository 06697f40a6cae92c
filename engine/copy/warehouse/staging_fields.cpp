#include "engine/copy/warehouse/staging_fields.h"

#include "engine/connectors/common_fields.h"

namespace penstock {

const Field kEnableStaging{
    .key = "/enableStaging",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Enable staging"),
    .help =
        QT_TRANSLATE_NOOP("Field", "Rows go to Parquet files, which the warehouse loads and which are then removed."),
    .fallback = "false"};
const Field kStagingConnection{.key = "/stagingSettings/linkedServiceName",
                               .kind = FieldKind::StoreReference,
                               .label = QT_TRANSLATE_NOOP("Field", "Staging connection"),
                               .help = QT_TRANSLATE_NOOP("Field", "None means workspace staging, in your data folder."),
                               .shownWhen = {&kEnableStaging}};
const Field kStagingPath{.key = "/stagingSettings/path",
                         .label = QT_TRANSLATE_NOOP("Field", "Storage path"),
                         .help = QT_TRANSLATE_NOOP("Field", "A folder of the staging connection."),
                         .shownWhen = {&kEnableStaging}};
const Field kStagingCompression{.key = "/stagingSettings/enableCompression",
                                .kind = FieldKind::Boolean,
                                .label = QT_TRANSLATE_NOOP("Field", "Enable compression"),
                                .fallback = "false",
                                .shownWhen = {&kEnableStaging}};

Fields stagingFields() {
    static const Field fabricConnection = unlistedField("/stagingSettings/externalReferences");
    return {&kEnableStaging, &kStagingConnection, &kStagingPath, &kStagingCompression, &fabricConnection};
}

} // namespace penstock
