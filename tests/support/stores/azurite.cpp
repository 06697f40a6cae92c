#include "tests/support/stores/azurite.h"

#include "tests/support/stores/server_process.h"

#include <QDateTime>
#include <QMessageAuthenticationCode>

namespace penstock::test {

QString azuriteOrigin(const QString& service) {
    return emulatorOrigin("azurite/dist/src/" + service + "/main.js",
                          {"--disableTelemetry", "--inMemoryPersistence", "--skipApiVersionCheck", "--silent",
                           "--" + service + "Host", "127.0.0.1", "--" + service + "Port"});
}

QString azuriteUrl(const QString& service) {
    return azuriteOrigin(service) + '/' + kAzuriteAccount;
}

QString azuriteSignature() {
    const QByteArray expiry = QDateTime::currentDateTimeUtc().addDays(1).toString(Qt::ISODate).toLatin1();
    const QByteArray signedText = QByteArray(kAzuriteAccount) + "\nrwdlac\nb\nsco\n\n" + expiry + "\n\n\n2019-12-12\n";
    const QByteArray signature =
        QMessageAuthenticationCode::hash(signedText, QByteArray::fromBase64(kAzuriteKey), QCryptographicHash::Sha256)
            .toBase64();
    return "sv=2019-12-12&ss=b&srt=sco&sp=rwdlac&se=" + expiry.toPercentEncoding() +
           "&sig=" + signature.toPercentEncoding();
}

} // namespace penstock::test
