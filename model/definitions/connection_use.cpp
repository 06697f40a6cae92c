#include "model/definitions/connection_use.h"

namespace penstock {

ConnectionUse connectionUseOf(const Settings& owner) {
    const auto keysAt = [](const Settings& place, std::initializer_list<const char*> pointers) {
        QStringList keys;
        for (const char* pointer : pointers)
            if (const QString key = textAt(unwrapped(jsonAt(place.json(), pointer)), {}); !key.isEmpty())
                keys << key;
        return keys;
    };
    for (const char* member : {"/linkedService", "/connectionSettings"})
        if (const Settings inlined = owner.below(member); inlined.json().contains("properties")) {
            QStringList keys = keysAt(inlined, {"/name", "/properties/typeProperties/artifactId",
                                                "/properties/externalReferences/connection"});
            // A lakehouse's tables need a database, and its files a folder.
            if (textAt(inlined.json(), "/properties/typeProperties/rootFolder") == "Tables")
                for (QString& key : keys)
                    key += "/Tables";
            return {false, inlined, keys, inlined.below("/properties")};
        }
    if (const Settings external = owner.below("/externalReferences"); external.json().contains("connection"))
        return {false, external, keysAt(external, {"/connection"})};
    const Settings reference = owner.below(
        owner.json().contains("sqlPool") && !owner.json().contains("linkedServiceName") ? "/sqlPool"
                                                                                        : "/linkedServiceName");
    return {true, reference, keysAt(reference, {"/referenceName"})};
}

} // namespace penstock
