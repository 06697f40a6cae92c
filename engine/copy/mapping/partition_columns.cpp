#include "engine/copy/mapping/partition_columns.h"

#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_selection.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace penstock {

QStringList partitionRootsOf(const Endpoint& source) {
    if (!source.connection.connector->kind().isFileStore || !source.activity.boolean(kPartitionDiscovery))
        return {};
    if (!source.activity.isSet(kPartitionRoot))
        return {selectionRootOf(source)};
    // Factories state it with the container and without.
    const QString stated = storePath(source.activity.text(kPartitionRoot));
    return {stated, joinPath(fileLocationOf(source.dataset).container, stated)};
}

std::vector<NamedValue> partitionsOf(const QString& file, const QStringList& roots) {
    const auto root =
        std::ranges::find_if(roots, [&](const QString& each) { return each.isEmpty() || file.startsWith(each + '/'); });
    if (root == roots.end())
        throw EngineError({.code = "UserErrorInvalidPath",
                           .cause = Tr::tr("It does not lie below the Partition root path, %1.").arg(roots.first()),
                           .item = file});
    // Hive and Spark escape characters such as the colon, and have a word for NULL.
    const auto unescaped = [](const QString& text) {
        static const QRegularExpression strayPercent("%(?![[:xdigit:]]{2})");
        return text.contains(strayPercent) ? text : QUrl::fromPercentEncoding(text.toUtf8());
    };
    std::vector<NamedValue> partitions;
    for (const QString& folder : parentPath(file.mid(root->size())).split('/'))
        if (const QString value = folder.section('=', 1); folder.indexOf('=') > 0)
            partitions.push_back({unescaped(folder.section('=', 0, 0)), value == "__HIVE_DEFAULT_PARTITION__"
                                                                            ? QString()
                                                                            : QString("").append(unescaped(value))});
    return partitions;
}

} // namespace penstock
