#include "engine/wizard/text_columns.h"

namespace penstock {

/// Detection's warnings are plain sentences. One about a column names it before anything else that it quotes.
QString textColumnNamedIn(const QString& warning, const std::vector<ColumnMapping>& mappings) {
    const auto isInWord = [&](qsizetype at) {
        return at >= 0 && at < warning.size() && warning[at].isLetterOrNumber();
    };
    const auto placeOf = [&](const ColumnMapping& mapping) {
        const QString& name = mapping.sink.name;
        qsizetype at = warning.indexOf(name);
        while (at >= 0 && (isInWord(at - 1) || isInWord(at + name.size())))
            at = warning.indexOf(name, at + 1);
        return std::pair(at < 0 ? warning.size() : at, -name.size());
    };
    const auto first = std::ranges::min_element(mappings, {}, placeOf);
    const bool isNamed = first != mappings.end() && placeOf(*first).first < warning.size();
    return isNamed && first->source.type == DataType() ? first->sink.name : QString();
}

} // namespace penstock
