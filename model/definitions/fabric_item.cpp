#include "model/definitions/fabric_item.h"

#include "model/definitions/edit.h"
#include "model/definitions/loose_json.h"
#include "model/expression/expression.h"

#include <QUuid>

namespace penstock {
namespace {

struct CompanionMember {
    const char* file;
    const char* pointer;
};

/// `.platform` replaced the other two files.
constexpr std::array kNameMembers{CompanionMember{".platform", "/metadata/displayName"},
                                  CompanionMember{"item.metadata.json", "/displayName"}};
constexpr std::array kIdMembers{CompanionMember{".platform", "/config/logicalId"},
                                CompanionMember{"item.config.json", "/logicalId"}};

QString textOfMember(const Companions& companions, const CompanionMember& member) {
    if (!companions.contains(member.file))
        return {};
    const DefinitionFile file = decodedFile({}, member.file, companions[member.file]);
    return file.unreadable ? QString() : textAt(parseLooseJson(file.text).value_or(Json()), member.pointer);
}

QString firstTextOf(const Companions& companions, std::span<const CompanionMember> members) {
    for (const CompanionMember& member : members)
        if (QString text = textOfMember(companions, member); !text.isEmpty())
            return text;
    return {};
}

} // namespace

bool isItemContent(const QString& file) {
    return file == kItemContent || (file.endsWith(kItemContent) && file.chopped(kItemContent.size()).endsWith('/'));
}

QString companionFile(const QString& contentFile, const QString& name) {
    return contentFile.chopped(kItemContent.size()) + name;
}

Companions readCompanions(const QString& root, const QString& contentFile) {
    Companions companions;
    for (const char* name : {".platform", ".schedules", "item.metadata.json", "item.config.json"})
        if (const QByteArray bytes = readDefinitionFile(root, {}, companionFile(contentFile, name)).bytes;
            !bytes.isEmpty())
            companions.insert(name, bytes);
    return companions;
}

QString itemName(const Companions& companions) {
    return firstTextOf(companions, kNameMembers);
}

QString itemId(const Companions& companions) {
    const QString id = firstTextOf(companions, kIdMembers);
    // Items exported through the API all have an id of zeros.
    return id == QUuid().toString(QUuid::WithoutBraces) ? QString() : id;
}

Companions withItemName(Companions companions, const QString& name) {
    for (const CompanionMember& member : kNameMembers) {
        if (textOfMember(companions, member).isEmpty())
            continue;
        const DefinitionFile file = decodedFile({}, member.file, companions[member.file]);
        companions[member.file] = encodedLike(file, spliced(file.text, Edit::set(member.pointer, name)));
    }
    return companions;
}

Companions newItemCompanions(const QString& name, const QString& id) {
    const Json platform{
        {"$schema",
         "https://developer.microsoft.com/json-schemas/fabric/gitIntegration/platformProperties/2.0.0/schema.json"},
        {"metadata", {{"type", "DataPipeline"}, {"displayName", name}}},
        {"config",
         {{"version", "2.0"}, {"logicalId", id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id}}}};
    return {{".platform", jsonText(platform, 2).toUtf8() + '\n'}};
}

QString reorderedId(const QString& id) {
    const QStringList groups = id.split('-');
    if (groups.size() != 5)
        return id;
    return QStringList{groups[4].mid(4), groups[4].left(4), groups[3], groups[2], groups[1] + groups[0]}.join('-');
}

Json libraryVariablesOf(const Snapshot& snapshot, const Definition& pipeline) {
    Json values = Json::object();
    const Json& declared = jsonAt(*pipeline.json, "/properties/libraryVariables");
    if (!declared.is_object())
        return values;
    for (const auto& [alias, entry] : declared.items())
        if (const Json* library = findMember(snapshot.libraries, textAt(entry, "/libraryName")))
            if (const Json* value = findMember(*library, textAt(entry, "/variableName")))
                values[alias] = *value;
    return values;
}

} // namespace penstock
