#include "model/workspace/environment_keys.h"

#include "model/pipeline/environment.h"

namespace penstock {
namespace {

QStringList keysOfObject(const Json& object) {
    QStringList keys;
    if (object.is_object())
        for (const auto& member : object.items())
            keys << QString::fromStdString(member.key());
    return keys;
}

} // namespace

Edits renamedMembers(const Json& document, const QString& object, const QString& from, const QString& to) {
    Edits removals;
    Edits renames;
    for (const QString& key : keysOfObject(jsonAt(document, object))) {
        if (key.compare(from, Qt::CaseInsensitive) == 0)
            renames.push_back(Edit::rename(childPointer(object, key), to));
        else if (key.compare(to, Qt::CaseInsensitive) == 0)
            removals.push_back(Edit::remove(childPointer(object, key)));
    }
    if (!renames.empty())
        renames.insert_range(renames.begin(), removals);
    return renames;
}

Edits renamedEnvironmentKeys(const Json& environment, DocumentKind kind, const QString& from, const QString& to) {
    Edits edits;
    if (kind == DocumentKind::Pipeline) {
        for (const QString& section : {Environment::kOverrides, Environment::kPins})
            for (const QString& key : keysOfObject(jsonAt(environment, section)))
                if (key.startsWith(from + '/', Qt::CaseInsensitive))
                    edits.append_range(renamedMembers(environment, section, key, to + key.mid(from.size())));
    } else if (kind == DocumentKind::Connection) {
        edits = renamedMembers(environment, Environment::kStandIns, from, to);
        const Json& passed = jsonAt(environment, Environment::kPassThrough);
        for (std::size_t index = 0; passed.is_array() && index < passed.size(); ++index)
            if (textAt(passed[index], {}).compare(from, Qt::CaseInsensitive) == 0)
                edits.push_back(Edit::set(childPointer(Environment::kPassThrough, index), to));
    }
    return edits;
}

} // namespace penstock
