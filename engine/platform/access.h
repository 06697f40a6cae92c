#pragma once

#include <QString>

namespace penstock {

/// Who may use a file or folder, as its own store spells it. Empty text leaves that part as it is.
struct Access {
    QString acl;
    QString owner;
    QString group;

    bool operator==(const Access&) const = default;
};

} // namespace penstock
