#include "model/definitions/version1.h"

#include <algorithm>

namespace penstock {
namespace {

bool namesDatasetsPlainly(const Json& activity) {
    const Json& output = jsonAt(activity, "/outputs/0");
    return (output.contains("name") || output.contains("Name")) && !output.contains("referenceName");
}

} // namespace

bool looksLikeVersion1(const Json& definition) {
    const Json& properties = jsonAt(definition, "/properties");
    const QString type = textAt(properties, "/type");
    return definition.contains("Name") || definition.contains("Properties") || properties.contains("availability") ||
           properties.contains("isPaused") || properties.contains("pipelineMode") ||
           textAt(definition, "/$schema").contains("/schemas/2015-") || type.endsWith("LinkedService") ||
           type.startsWith("OnPremises") ||
           std::ranges::any_of(jsonAt(properties, "/activities"), namesDatasetsPlainly);
}

Json withCamelCaseKeys(const Json& definition) {
    constexpr std::array<std::string_view, 8> kStructure{"properties", "activities", "inputs",       "outputs",
                                                         "policy",     "scheduler",  "availability", "location"};
    if (!definition.is_structured())
        return definition;
    Json result(definition.type());
    for (const auto& [spelled, value] : definition.items()) {
        if (definition.is_array()) {
            result.push_back(withCamelCaseKeys(value));
            continue;
        }
        std::string key = spelled;
        if (!key.empty() && key[0] >= 'A' && key[0] <= 'Z')
            key[0] += 'a' - 'A';
        if (key == spelled || !definition.contains(key))
            result[key] = std::ranges::contains(kStructure, key) ? withCamelCaseKeys(value) : value;
    }
    return result;
}

} // namespace penstock
