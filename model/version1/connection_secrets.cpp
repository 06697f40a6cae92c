#include "model/version1/connection_secrets.h"

#include "model/expression/expression.h"

#include <QRegularExpression>

namespace penstock {
namespace {

/// Plain, as a SecureString, or as the expression that keeps an @ from being read as one.
QString statedSecret(const Json& value) {
    return textAt(value, value.is_object() ? "/value" : "");
}

void splitConnectionString(Json& typeProperties, const ReplaceSecret& replace) {
    static const QRegularExpression part(
        R"((?:^|;)\s*(password|pwd|accountKey)\s*=\s*(?:"(?:[^"]|"")*"|'(?:[^']|'')*'|\{(?:[^}]|\}\})*\})?[^;]*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anySecret(R"((password|pwd|key|secret|token|signature)\s*=|://[^/@;]*:[^/@;]+@)",
                                              QRegularExpression::CaseInsensitiveOption);
    const Json& stated = jsonAt(typeProperties, "/connectionString");
    QString text = statedSecret(stated);
    const auto match = part.match(text);
    if (match.hasMatch() && !isExpression(stated))
        text.remove(match.capturedStart(), match.capturedLength());
    if (text.contains(anySecret)) {
        typeProperties["connectionString"] = replace("connectionString");
    } else if (match.hasMatch()) {
        const char* member = match.captured(1).toLower() == "accountkey" ? "accountKey" : "password";
        typeProperties["connectionString"] = text.startsWith(';') ? text.mid(1) : text;
        typeProperties[member] = replace(member);
    }
}

} // namespace

void replaceSecretsIn(Json& typeProperties, const ReplaceSecret& replace) {
    static const QRegularExpression secretMember(
        "(password|pwd|key|secret|token|credential|sasUri|passPhrase|keyContent|certData|authorization|sessionId)$",
        QRegularExpression::CaseInsensitiveOption);
    if (!typeProperties.is_object())
        return;
    for (const auto& [name, value] : typeProperties.items())
        if (const QString member = QString::fromStdString(name);
            member.contains(secretMember) && !statedSecret(value).isEmpty())
            value = replace(member);
    splitConnectionString(typeProperties, replace);
}

} // namespace penstock
