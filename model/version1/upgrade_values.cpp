#include "model/version1/upgrade_parts.h"

namespace penstock {
namespace {

Json upgradedText(const Settings& settings, const WindowCode& window, AtSign atSign, Problems& problems) {
    QString text = settings.json().get<QString>();
    const QString key = settings.key();
    if (key.endsWith("LinkedService") || key.endsWith("linkedServiceName", Qt::CaseInsensitive))
        return referenceTo(DocumentKind::Connection, text);
    if (isFormula(text)) {
        const auto expression = translateFormula(text, window);
        if (!expression)
            problems.push_back({Severity::Error, settings.location(), expression.error()});
        text = expression.value_or(text);
    } else if (atSign == AtSign::IsText && isExpression(settings.json())) {
        text = expressionOf({{text}});
    } else {
        return text;
    }
    return isExpression(Json(text)) ? wrappedExpression(text) : Json(text);
}

} // namespace

Json upgradeValues(const Settings& settings, const WindowCode& window, AtSign atSign, Problems& problems) {
    Json json = settings.json();
    if (json.is_string())
        return upgradedText(settings, window, atSign, problems);
    if (json.is_structured())
        for (const auto& [key, value] : json.items())
            value =
                upgradeValues(settings.below(childPointer({}, QString::fromStdString(key))), window, atSign, problems);
    return json;
}

} // namespace penstock
