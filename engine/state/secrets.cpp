#include "engine/state/secrets.h"

#include "engine/platform/keyring.h"
#include "engine/support/error.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>
#include <QUrl>

#include <mutex>

namespace penstock {
namespace {

/// A shorter one is masked only where it is the whole value, or every message would be full of holes.
constexpr qsizetype kShortestMaskedPart = 4;

std::mutex secretsMutex;
/// Longest first, so that one that holds another is masked whole.
QStringList rememberedSecrets;
/// By variable.
QHash<QString, QString> heldSecrets;

std::optional<QString> heldOrStoredSecret(const QString& variable, const std::stop_token& stop) {
    if (const std::scoped_lock lock(secretsMutex); heldSecrets.contains(variable))
        return heldSecrets[variable];
    return findInKeyring(variable, stop);
}

QStringList secretSpellings() {
    const std::scoped_lock lock(secretsMutex);
    return rememberedSecrets;
}

QString masked(QString text, const QStringList& secrets) {
    for (const QString& secret : secrets)
        if (secret.size() >= kShortestMaskedPart || text == secret)
            text.replace(secret, kMask);
    return text;
}

void mask(Json& value, const QStringList& secrets) {
    if (value.is_object() && value.contains("value") && textAt(value, "/type") == "SecureString")
        value["value"] = kMask;
    else if (value.is_structured())
        for (Json& member : value)
            mask(member, secrets);
    else if (value.is_string() && !secrets.isEmpty())
        value = masked(value.get<QString>(), secrets);
}

} // namespace

QString secretVariable(const QString& name) {
    static const QRegularExpression other("[^A-Z0-9]");
    return "PENSTOCK_SECRET_" + name.toUpper().replace(other, "_");
}

std::optional<QString> findSecret(const QString& name, const std::stop_token& stop) {
    const QString variable = secretVariable(name);
    std::optional<QString> secret = qEnvironmentVariableIsSet(qPrintable(variable))
                                        ? qEnvironmentVariable(qPrintable(variable))
                                        : heldOrStoredSecret(variable, stop);
    rememberSecret(secret.value_or(QString()));
    return secret;
}

void holdSecret(const QString& name, const QString& value) {
    const std::scoped_lock lock(secretsMutex);
    if (value.isEmpty())
        heldSecrets.remove(secretVariable(name));
    else
        heldSecrets[secretVariable(name)] = value;
}

Outcome<void> storeSecret(const QString& name, const QString& value, std::stop_token stop) {
    const QString variable = secretVariable(name);
    return storeInKeyring(variable, value, stop).transform([&] {
        const std::scoped_lock lock(secretsMutex);
        if (heldSecrets.value(variable) == value)
            heldSecrets.remove(variable);
    });
}

std::optional<QString> keyVaultSecretName(const Json& value) {
    if (!value.is_object() || textAt(value, "/type").compare("AzureKeyVaultSecret", Qt::CaseInsensitive) != 0)
        return std::nullopt;
    return expressionText(unwrapped(jsonAt(value, "/secretName")));
}

QString secretIn(const Json& value, const std::stop_token& stop) {
    const auto missing = [](const QString& cause) { return EngineError({.code = "SecretNotFound", .cause = cause}); };
    if (const auto name = keyVaultSecretName(value)) {
        if (auto secret = findSecret(*name, stop))
            return *std::move(secret);
        throw missing(Tr::tr("The secret %1 is missing. Set the environment variable %2, or store it in the keyring.")
                          .arg(*name, secretVariable(*name)));
    }
    QString secret = expressionText(value.is_object() ? jsonAt(value, "/value") : value);
    if (secret == kMask)
        throw missing(
            Tr::tr("Data Factory left only asterisks in place of a secret. Name a Key Vault secret instead."));
    rememberSecret(secret);
    return secret;
}

void rememberSecret(const QString& secret) {
    if (secret.isEmpty())
        return;
    const std::scoped_lock lock(secretsMutex);
    rememberedSecrets << secret << QUrl::toPercentEncoding(secret) << jsonText(secret).mid(1).chopped(1)
                      << secret.toUtf8().toBase64();
    rememberedSecrets.removeDuplicates();
    std::ranges::sort(rememberedSecrets, std::greater(), &QString::size);
}

QString withoutSecrets(QString text) {
    return masked(std::move(text), secretSpellings());
}

Json jsonWithoutSecrets(Json value) {
    mask(value, secretSpellings());
    return value;
}

bool isMasked(const Json& value) {
    return jsonText(value).contains(kMask);
}

bool spellsOutSecret(const QString& connectionString) {
    static const QRegularExpression secret(
        R"((password|pwd|secret|token|accountkey|\bsig)\s*=\s*+["'{]?+(?!@(\{|$))[^;\s"'}])",
        QRegularExpression::CaseInsensitiveOption);
    return connectionString.contains(secret);
}

} // namespace penstock
