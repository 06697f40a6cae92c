#include "model/expression/content.h"
#include "model/expression/functions/groups.h"
#include "model/expression/functions/xml_json.h"
#include "model/support/tr.h"

#include <libxml/xpath.h>

#include <cmath>

namespace penstock {
namespace {

constexpr unsigned long kMostXPathSteps = 50'000'000;

Json xmlValue(const QByteArray& utf8) {
    return toJson(Content{"application/xml;charset=utf-8", utf8});
}

QByteArray xmlArgument(Call& call) {
    if (auto content = contentOf(call.json(0)))
        return std::move(content->bytes);
    if (call.json(0).is_object())
        return call.accept(0, jsonAsXml(call.json(0)));
    if (!call.json(0).is_string())
        call.wrongType(0, Tr::tr("text or an object"));
    return withoutByteOrderMark(call.text(0)).trimmed().toUtf8();
}

Value asXml(Call& call) {
    const QByteArray utf8 = xmlArgument(call);
    call.accept(0, parseXml(utf8));
    return valueOf(xmlValue(utf8));
}

/// An element is XML, with the namespaces that it inherits. Anything else is its text.
Json matchedNode(xmlNode* node) {
    if (node->type == XML_DOCUMENT_NODE)
        node = xmlDocGetRootElement(node->doc);
    if (node->type != XML_ELEMENT_NODE)
        return textOfXmlNode(node);
    const XmlDocument alone(xmlNewDoc(nullptr), xmlFreeDoc);
    xmlDocSetRootElement(alone.get(), xmlDocCopyNode(node, alone.get(), 1));
    const std::unique_ptr<xmlBuffer, decltype(&xmlBufferFree)> buffer(xmlBufferCreate(), xmlBufferFree);
    xmlNodeDump(buffer.get(), alone.get(), xmlDocGetRootElement(alone.get()), 0, 0);
    return xmlValue(reinterpret_cast<const char*>(xmlBufferContent(buffer.get())));
}

Json xpathValue(const Call& call, const xmlXPathObject& result) {
    if (result.type == XPATH_BOOLEAN)
        return result.boolval != 0;
    if (result.type == XPATH_STRING)
        return reinterpret_cast<const char*>(result.stringval);
    if (result.type == XPATH_NUMBER) {
        if (!std::isfinite(result.floatval))
            call.fail(1, Tr::tr("The XPath gives no finite number."));
        const bool isWhole = result.floatval == std::trunc(result.floatval) && std::abs(result.floatval) < 0x1p53;
        return isWhole ? Json(static_cast<std::int64_t>(result.floatval)) : Json(result.floatval);
    }
    Json nodes = Json::array();
    qsizetype size = 0;
    for (int index = 0; index < xmlXPathNodeSetGetLength(result.nodesetval); ++index) {
        nodes.push_back(matchedNode(result.nodesetval->nodeTab[index]));
        call.requireRoom(size += sizeOfValue(nodes.back()));
    }
    return nodes;
}

Value matchXPath(Call& call) {
    const QByteArray utf8 = xmlArgument(call);
    const QByteArray path = call.text(1).toUtf8();
    // libxml2 does not limit text, and each argument of a function in the path may be the whole document.
    call.spend(utf8.size() * (1 + path.count(',')));
    const XmlDocument document = call.accept(0, parseXml(utf8));
    const std::unique_ptr<xmlXPathContext, decltype(&xmlXPathFreeContext)> context(xmlXPathNewContext(document.get()),
                                                                                   xmlXPathFreeContext);
    context->node = reinterpret_cast<xmlNode*>(document.get());
    context->opLimit = kMostXPathSteps;
    QString cause;
    const auto keepCause = [](void* kept, const xmlError* error) { *static_cast<QString*>(kept) = error->message; };
    xmlXPathSetErrorHandler(context.get(), keepCause, &cause);
    const std::unique_ptr<xmlXPathObject, decltype(&xmlXPathFreeObject)> result(
        xmlXPathEval(reinterpret_cast<const xmlChar*>(path.constData()), context.get()), xmlXPathFreeObject);
    if (!result)
        call.fail(1, Tr::tr("The XPath cannot be evaluated: %1.").arg(cause.simplified()));
    return valueOf(xpathValue(call, *result));
}

} // namespace

Functions xmlFunctions() {
    return {
        {"xml", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "Text, or an object with one member, as XML."), asXml},
        {"xpath", "xml, path", 2, 2,
         QT_TRANSLATE_NOOP("Function", "The value of an XPath 1.0 expression, or a list of the nodes that it matches."),
         matchXPath},
    };
}

} // namespace penstock
