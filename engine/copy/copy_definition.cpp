#include "engine/copy/copy_definition.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/connection_limit.h"
#include "engine/connectors/memory_budget.h"
#include "engine/copy/mapping/legacy_mapping.h"
#include "engine/copy/mapping/partition_columns.h"
#include "engine/copy/source_identity.h"
#include "engine/copy/trust_settings.h"
#include "engine/copy/warehouse/staging_fields.h"
#include "engine/registry/reference_checks.h"
#include "engine/stores/file_store.h"
#include "model/support/tr.h"
#include "model/types/mapped_path.h"

#include <QThread>

namespace penstock {
namespace {

const Field kIntegrationUnits{
    .key = "/dataIntegrationUnits",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Maximum data integration units"),
    .help =
        QT_TRANSLATE_NOOP("Field", "The copy's share of this machine: a thread and 12 MB of batches for each unit."),
    .fallback = "Auto",
    .minimum = 1,
    .zeroIsUnset = true};
const Field kParallelCopies{.key = "/parallelCopies",
                            .kind = FieldKind::Integer,
                            .label = QT_TRANSLATE_NOOP("Field", "Degree of copy parallelism"),
                            .help =
                                QT_TRANSLATE_NOOP("Field", "The most slices read at once. Empty means one per core."),
                            .minimum = 1,
                            .maximum = 1024};
const Field kSkipIncompatibleRows{
    .key = "/enableSkipIncompatibleRow",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Skip incompatible rows"),
    .help = QT_TRANSLATE_NOOP("Field", "Leave out rows that cannot be read, converted or stored, instead of failing."),
    .fallback = "false"};
const Field kEnableLog{.key = "/logSettings/enableCopyActivityLog",
                       .kind = FieldKind::Boolean,
                       .label = QT_TRANSLATE_NOOP("Field", "Enable logging"),
                       .help = QT_TRANSLATE_NOOP("Field", "Write skipped rows and files to a session log."),
                       .fallback = "false"};
const Field kLogConnection{.key = "/logSettings/logLocationSettings/linkedServiceName",
                           .kind = FieldKind::StoreReference,
                           .label = QT_TRANSLATE_NOOP("Field", "Storage connection name"),
                           .required = true,
                           .shownWhen = {&kEnableLog}};
const Field kLogFolder{.key = "/logSettings/logLocationSettings/path",
                       .label = QT_TRANSLATE_NOOP("Field", "Folder path"),
                       .shownWhen = {&kEnableLog}};
const Field kLogLevel{
    .key = "/logSettings/copyActivityLogSettings/logLevel",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Logging level"),
    .help = QT_TRANSLATE_NOOP("Field", "Warning logs what is skipped. Info also logs each file."),
    .fallback = "Warning",
    .choices = {{"Warning", QT_TRANSLATE_NOOP("Field", "Warning")}, {"Info", QT_TRANSLATE_NOOP("Field", "Info")}},
    .shownWhen = {&kEnableLog}};
const Field kReliableLog{
    .key = "/logSettings/copyActivityLogSettings/enableReliableLogging",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Reliable logging"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "Write each entry at once, so that a crash loses none. A remote log is replaced once a second at most."),
    .fallback = "false",
    .shownWhen = {&kEnableLog}};
const Field kRedirectConnection{.key = "/redirectIncompatibleRowSettings/linkedServiceName",
                                .kind = FieldKind::StoreReference,
                                .shownWhen = {&kSkipIncompatibleRows},
                                .support = Support::Unlisted};
const Field kRedirectFolder{.key = "/redirectIncompatibleRowSettings/path",
                            .shownWhen = {&kSkipIncompatibleRows},
                            .support = Support::Unlisted};

const Field kOlderLogConnection{
    .key = "/logStorageSettings/linkedServiceName", .kind = FieldKind::StoreReference, .support = Support::Unlisted};
const Field kOlderLogFolder{.key = "/logStorageSettings/path", .support = Support::Unlisted};
const Field kOlderLogLevel{.key = "/logStorageSettings/logLevel",
                           .kind = FieldKind::Choice,
                           .fallback = "Warning",
                           .choices = kLogLevel.choices,
                           .support = Support::Unlisted};
const Field kOlderReliableLog{.key = "/logStorageSettings/enableReliableLogging",
                              .kind = FieldKind::Boolean,
                              .fallback = "false",
                              .support = Support::Unlisted};

const std::array kOtherCopyMembers{unlistedField("/source"), unlistedField("/sink"), unlistedField("/translator")};

std::optional<LogLocation> readLogLocation(const Resolver& resolver, const Settings& settings, const Field& reference,
                                           const Field& folder, Problems& problems) {
    const auto connection = logStoreOf(resolver, settings, reference, folder, problems);
    return connection.transform(
        [&](const Connection& store) { return LogLocation{store, storePath(settings.text(folder))}; });
}

LogOptions readLogOptions(const Resolver& resolver, const Settings& settings, Problems& problems) {
    LogOptions options{.logsFiles = settings.text(kLogLevel) == "Info",
                       .flushesEachEntry = settings.boolean(kReliableLog)};
    if (settings.boolean(kEnableLog))
        options.sessionLog = readLogLocation(resolver, settings, kLogConnection, kLogFolder, problems);
    else if (settings.has(kOlderLogConnection))
        options = {readLogLocation(resolver, settings, kOlderLogConnection, kOlderLogFolder, problems),
                   settings.text(kOlderLogLevel) == "Info", settings.boolean(kOlderReliableLog)};
    if (settings.boolean(kSkipIncompatibleRows))
        options.redirectedRows = readLogLocation(resolver, settings, kRedirectConnection, kRedirectFolder, problems);
    return options;
}

void readAdditionalColumns(CopyDefinition& copy) {
    const Settings& source = copy.source->activity;
    copy.rules.additionalColumns = source.namedValues(kAdditionalColumns);
    QStringList names;
    for (const auto& [name, value] : copy.rules.additionalColumns) {
        const auto fail = [&](const QString& message) {
            copy.sourceProblems.push_back(source.error(kAdditionalColumns, message));
        };
        if (names.contains(name))
            fail(Tr::tr("Two additional columns are called %1.").arg(name));
        if (value == kFilePathColumn && !copy.source->connection.connector->kind().isFileStore)
            fail(Tr::tr("$$FILEPATH needs a source that reads files."));
        names << name;
        const auto isMapped = [&](const ColumnMapping& mapping) {
            return mapping.source.ordinal || columnNameOf(mapping.source) == name;
        };
        if (!copy.rules.mappings.empty() && std::ranges::none_of(copy.rules.mappings, isMapped))
            copy.sourceProblems.push_back(source.warning(
                kAdditionalColumns,
                Tr::tr("The additional column %1 is not in the mapping, so it is not copied.").arg(name)));
    }
}

/// As in Data Factory, the stated units are a ceiling, and Auto is at least four.
void shareMachine(CopyDefinition& copy, const Settings& settings) {
    const int cores = QThread::idealThreadCount();
    const auto automatic = std::clamp<std::int64_t>(cores, 4, MemoryShare::kMostWorkers);
    copy.integrationUnits = static_cast<int>(
        std::clamp<std::int64_t>(settings.integer(kIntegrationUnits).value_or(automatic), 1, automatic));
    copy.parallelLimit =
        static_cast<int>(settings.integer(kParallelCopies).value_or(std::min(cores, copy.integrationUnits)));
}

void shareOptions(CopyDefinition& copy, const Settings& settings) {
    CopyOptions options{.parallelCopies = settings.integer(kParallelCopies),
                        .skipsIncompatibleRows = copy.skipsIncompatibleRows,
                        .allowsDataTruncation = copy.rules.conversion.allowDataTruncation,
                        .verifies = copy.verifies};
    if (copy.source) {
        options.sourceIdentity = settings.location().document + '\n' + copy.name + '\n' + identityOf(*copy.source);
        copy.source->copy = options;
    }
    if (copy.sink)
        copy.sink->copy = options;
}

void checkSidesTogether(CopyDefinition& copy, const Settings& translator) {
    QStringList columns;
    for (const ColumnMapping& mapping : copy.rules.mappings)
        columns << columnNameOf(mapping.sink);
    const Endpoint* source = copy.source ? &*copy.source : nullptr;
    const Endpoint* sink = copy.sink ? &*copy.sink : nullptr;
    if (source)
        append(copy.sourceProblems, source->connection.connector->checkCopySide(*source, sink, columns));
    if (sink)
        append(copy.sinkProblems, sink->connection.connector->checkCopySide(*sink, source, columns));
    if (source && !source->kind->isHierarchical && !copy.rules.collectionReference.isEmpty())
        copy.mappingProblems.push_back(translator.warning(
            kCollectionReference,
            Tr::tr("The collection reference has no effect, because the source is neither JSON nor XML.")));
    if (!source || !sink)
        return;
    if (source->kind->tabular != sink->kind->tabular)
        copy.sinkProblems.push_back({Severity::Error, sink->activity.location(),
                                     Tr::tr("A Binary dataset copies only to or from another Binary dataset.")});
    else if (!source->kind->tabular && !copy.rules.mappings.empty())
        copy.mappingProblems.push_back({Severity::Warning, translator.location(),
                                        Tr::tr("A binary copy has no columns, so its mapping is ignored.")});
}

} // namespace

const Fields& copySettingsFields() {
    static const Fields fields = Fields{&kIntegrationUnits, &kParallelCopies, &kSkipIncompatibleRows} + trustFields() +
                                 Fields{&kEnableLog,      &kLogConnection,      &kLogFolder,       &kLogLevel,
                                        &kReliableLog,    &kRedirectConnection, &kRedirectFolder,  &kOlderLogConnection,
                                        &kOlderLogFolder, &kOlderLogLevel,      &kOlderReliableLog} +
                                 stagingFields() + fieldsIn(kOtherCopyMembers);
    return fields;
}

Problems CopyDefinition::problems() const {
    Problems all;
    for (const Problems* some : {&sourceProblems, &sinkProblems, &mappingProblems, &settingsProblems})
        append(all, *some);
    return all;
}

CopyDefinition readCopy(const Resolver& resolver, const Settings& activity) {
    const Settings settings = activity.below("/typeProperties");
    const Settings translator = settings.below("/translator");

    CopyDefinition copy{.name = textAt(activity.json(), "/name")};
    copy.source = resolver.copySide(activity, Role::Source, copy.sourceProblems);
    copy.sink = resolver.copySide(activity, Role::Sink, copy.sinkProblems);

    copy.mappingProblems = checkFields(translator, typeConversionFields());
    append(copy.mappingProblems, checkConversionOptions(translator));
    copy.rules.mappings = readMappings(translator, copy.mappingProblems);
    copy.rules.collectionReference = readCollectionReference(translator, copy.mappingProblems);
    copy.rules.mapsComplexValuesToString = translator.boolean(kMapComplexValuesToString);
    copy.rules.conversion = readConversionOptions(translator);

    copy.settingsProblems = checkFields(settings, copySettingsFields());
    copy.skipsIncompatibleRows = settings.boolean(kSkipIncompatibleRows);
    copy.log = readLogOptions(resolver, settings, copy.settingsProblems);
    shareMachine(copy, settings);

    if (copy.source) {
        copy.parallelLimit = withinConnectionLimit(*copy.source, copy.parallelLimit);
        copy.rules.sourceStructure = readStructure(copy.source->structure, copy.sourceProblems);
        if (copy.source->kind->tabular)
            readAdditionalColumns(copy);
        if (copy.source->kind->tabular && !hasErrors(copy.sourceProblems))
            copy.rules.partitionRoots = partitionRootsOf(*copy.source);
    }
    if (copy.sink)
        copy.rules.sinkStructure = readStructure(copy.sink->structure, copy.sinkProblems);
    readLegacyMapping(copy, activityIn(activity).is("Lookup"));
    planLoad(copy, resolver, settings);
    readTrustSettings(copy, settings);
    shareOptions(copy, settings);
    checkSidesTogether(copy, translator);
    return copy;
}

} // namespace penstock
