#include "model/types/column_names.h"

namespace penstock {

std::vector<std::size_t> columnsCalled(const Columns& columns, const QString& name) {
    std::vector<std::size_t> found;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (std::size_t index = 0; index < columns.size(); ++index)
            if (columns[index].name.compare(name, sensitivity) == 0)
                found.push_back(index);
        if (!found.empty())
            break;
    }
    return found;
}

QString keyText(const Columns& columns, const QStringList& values) {
    QStringList key;
    for (qsizetype index = 0; index < values.size(); ++index)
        if (columns[index].isKey)
            key << columns[index].name + " = " + values[index];
    return key.join(", ");
}

QString listOfNames(const Columns& columns) {
    constexpr qsizetype kMostNames = 12;
    const QStringList names = namesOf(columns);
    return names.mid(0, kMostNames).join(", ") + (names.size() > kMostNames ? ", …" : "");
}

} // namespace penstock
