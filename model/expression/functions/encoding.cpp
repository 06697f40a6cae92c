#include "model/expression/content.h"
#include "model/expression/functions/groups.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const QString kBinaryType = "application/octet-stream";
const QString kPlainTextType = "text/plain;charset=utf-8";

/// Anything but binary data counts as the UTF-8 of its text.
Content contentArgument(Call& call) {
    if (call.json(0).is_null())
        call.wrongType(0, Tr::tr("text"));
    return contentOf(call.json(0)).value_or(Content{kPlainTextType, expressionText(call.json(0)).toUtf8()});
}

QByteArray decodedBase64(const Call& call, const QString& text) {
    const auto decoded = QByteArray::fromBase64Encoding(text.simplified().remove(' ').toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        call.fail(0, Tr::tr("The text is not base64."));
    return *decoded;
}

QByteArray decodedUriComponent(QString text) {
    static const QRegularExpression strayPercent("%(?![[:xdigit:]]{2})");
    return text.replace(strayPercent, "%25").toUtf8().percentDecoded();
}

Content decodedDataUri(Call& call) {
    static const QRegularExpression head("^data:([^,]*?)(;base64)?,", QRegularExpression::CaseInsensitiveOption);
    const QString uri = call.text(0);
    const auto match = head.match(uri);
    if (!match.hasMatch())
        call.fail(0, Tr::tr("A data URI starts like data:text/plain;base64, and this text does not."));
    const QByteArray data = decodedUriComponent(uri.mid(match.capturedEnd()));
    return {match.capturedLength(1) > 0 ? match.captured(1) : kPlainTextType,
            match.hasCaptured(2) ? decodedBase64(call, QString::fromLatin1(data)) : data};
}

Value utf8Value(const QByteArray& bytes) {
    return valueOf(textOfUtf8(bytes));
}

Value binaryValue(const QByteArray& bytes) {
    return valueOf(toJson(Content{kBinaryType, bytes}));
}

Value base64AsText(Call& call) {
    return utf8Value(decodedBase64(call, call.text(0)));
}

Value asUriComponent(Call& call) {
    return utf8Value(contentArgument(call).bytes.toPercentEncoding());
}

Value uriComponentAsText(Call& call) {
    return utf8Value(decodedUriComponent(call.text(0)));
}

Value asDataUri(Call& call) {
    const Content content = contentArgument(call);
    return utf8Value("data:" + content.type.toUtf8() + ";base64," + content.bytes.toBase64());
}

Value dataUriAsBinary(Call& call) {
    return valueOf(toJson(decodedDataUri(call)));
}

} // namespace

Functions encodingFunctions() {
    return {
        {"base64", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "Text or binary data as base64."),
         [](Call& call) { return utf8Value(contentArgument(call).bytes.toBase64()); }},
        {"base64ToString", "base64", 1, 1, QT_TRANSLATE_NOOP("Function", "Base64 as text."), base64AsText},
        {"decodeBase64", "base64", 1, 1, QT_TRANSLATE_NOOP("Function", "An older name of base64ToString."),
         base64AsText},
        {"base64ToBinary", "base64", 1, 1, QT_TRANSLATE_NOOP("Function", "Base64 as binary data."),
         [](Call& call) { return binaryValue(decodedBase64(call, call.text(0))); }},
        {"binary", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "Text as binary data, in UTF-8."),
         [](Call& call) { return binaryValue(contentArgument(call).bytes); }},
        {"uriComponent", "text", 1, 1,
         QT_TRANSLATE_NOOP("Function", "Text with escapes such as %20, for use in a URL."), asUriComponent},
        {"encodeUriComponent", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "An older name of uriComponent."),
         asUriComponent},
        {"uriComponentToString", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "Part of a URL without its escapes."),
         uriComponentAsText},
        {"decodeUriComponent", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "An older name of uriComponentToString."),
         uriComponentAsText},
        {"uriComponentToBinary", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "Part of a URL as binary data."),
         [](Call& call) { return binaryValue(decodedUriComponent(call.text(0))); }},
        {"dataUri", "value", 1, 1, QT_TRANSLATE_NOOP("Function", "Text or binary data as a data URI."), asDataUri},
        {"dataUriToString", "uri", 1, 1, QT_TRANSLATE_NOOP("Function", "What a data URI holds, as text."),
         [](Call& call) { return utf8Value(decodedDataUri(call).bytes); }},
        {"dataUriToBinary", "uri", 1, 1, QT_TRANSLATE_NOOP("Function", "What a data URI holds, as binary data."),
         dataUriAsBinary},
        {"decodeDataUri", "uri", 1, 1, QT_TRANSLATE_NOOP("Function", "An older name of dataUriToBinary."),
         dataUriAsBinary},
    };
}

} // namespace penstock
