#pragma once

#include "engine/http/entra_login.h"
#include "engine/stores/remote/transport.h"

namespace penstock {

struct WebHdfsServer {
    /// Up to and with `/webhdfs/v1`.
    QUrl url;
    /// For Hadoop's simple authentication. It may be empty.
    QString user;
    /// Present for Data Lake Gen1.
    std::optional<ServicePrincipal> principal;
};

std::shared_ptr<Transport> webHdfsTransport(WebHdfsServer server);

} // namespace penstock
