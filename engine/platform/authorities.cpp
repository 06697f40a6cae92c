#include "engine/platform/authorities.h"

#include <QFileInfo>
#include <QLibraryInfo>

namespace penstock {

QString systemAuthorities() {
    for (const QString& path :
         QStringList{qEnvironmentVariable("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt",
                     "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"})
        if (QFileInfo(path).isFile())
            return path;
    return QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/ssl/cacert.pem";
}

} // namespace penstock
