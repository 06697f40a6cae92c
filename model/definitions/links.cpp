#include "model/definitions/links.h"

#include <QHash>

#include <array>
#include <utility>

namespace penstock {
namespace {

/// By its `type` or, as that is optional, by the member that holds it.
std::optional<DocumentKind> kindReferredTo(const QString& type, const QString& member) {
    static const QHash<QString, DocumentKind> byType{{"pipelinereference", DocumentKind::Pipeline},
                                                     {"datasetreference", DocumentKind::Dataset},
                                                     {"linkedservicereference", DocumentKind::Connection},
                                                     {"triggerreference", DocumentKind::Trigger},
                                                     {"dataflowreference", DocumentKind::DataFlow},
                                                     {"integrationruntimereference", DocumentKind::IntegrationRuntime},
                                                     {"credentialreference", DocumentKind::Credential}};
    static const QHash<QString, DocumentKind> byMember{{"pipeline", DocumentKind::Pipeline},
                                                       {"pipelinereference", DocumentKind::Pipeline},
                                                       {"dataset", DocumentKind::Dataset},
                                                       {"datasets", DocumentKind::Dataset},
                                                       {"inputs", DocumentKind::Dataset},
                                                       {"outputs", DocumentKind::Dataset},
                                                       {"store", DocumentKind::Connection},
                                                       {"referencetrigger", DocumentKind::Trigger},
                                                       {"dataflow", DocumentKind::DataFlow},
                                                       {"flowlet", DocumentKind::DataFlow},
                                                       {"connectvia", DocumentKind::IntegrationRuntime},
                                                       {"integrationruntime", DocumentKind::IntegrationRuntime},
                                                       {"credential", DocumentKind::Credential}};
    if (type.isEmpty() && member.contains("linkedService", Qt::CaseInsensitive))
        return DocumentKind::Connection;
    const auto& kinds = type.isEmpty() ? byMember : byType;
    const auto kind = kinds.find((type.isEmpty() ? member : type).toLower());
    return kind == kinds.end() ? std::nullopt : std::optional(*kind);
}

/// A name may come in an expression's wrapper.
Link linkAt(DocumentKind kind, const Json& holder, const QString& pointer, QString member, const QString& parameters) {
    if (jsonAt(holder, member).is_object())
        member += "/value";
    return {kind, textAt(holder, member), pointer + member, parameters + "/parameters"};
}

void collectLinks(const Json& json, const QString& pointer, const QString& member, std::vector<Link>& links) {
    if (json.contains("referenceName")) {
        // The values for a pipeline stand beside the reference; all others inside it.
        if (const auto kind = kindReferredTo(textAt(json, "/type"), member))
            links.push_back(linkAt(*kind, json, pointer, "/referenceName",
                                   *kind == DocumentKind::Pipeline ? pointer.section('/', 0, -2) : pointer));
    } else if (json.contains("pipelineId") && member != "parameters") {
        links.push_back(linkAt(DocumentKind::Pipeline, json, pointer, "/pipelineId", pointer));
    } else if (json.contains("name") && (member == "inputs" || member == "outputs")) { // Version 1.
        links.push_back(linkAt(DocumentKind::Dataset, json, pointer, "/name", pointer));
    }
    if (json.contains("linkedServiceName") && json["linkedServiceName"].is_string() && member != "parameters")
        links.push_back(linkAt(DocumentKind::Connection, json, pointer, "/linkedServiceName", pointer));
    for (const auto& [spelled, value] : json.items()) {
        if (!value.is_structured())
            continue;
        const QString key = QString::fromStdString(spelled);
        collectLinks(value, childPointer(pointer, key), json.is_array() ? member : key, links);
    }
}

} // namespace

std::vector<Link> linksIn(const Json& json) {
    std::vector<Link> links;
    collectLinks(json, {}, {}, links);
    return links;
}

Json referenceTo(DocumentKind kind, const QString& name) {
    constexpr std::array kTypes{"Pipeline", "Dataset",  "LinkedService",      "",          "",
                                "Trigger",  "DataFlow", "IntegrationRuntime", "Credential"};
    return {{"referenceName", name}, {"type", QString(kTypes.at(std::to_underlying(kind))) + "Reference"}};
}

} // namespace penstock
