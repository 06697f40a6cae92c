#pragma once

#include "model/definitions/snapshot.h"

namespace penstock {

/// A reference from one definition to another.
struct Link {
    DocumentKind kind = DocumentKind::Pipeline;
    /// A name, or Fabric's id.
    QString name;
    /// Pointers to that text, and to the object of values passed with it, which need not exist.
    QString pointer;
    QString parameters;
};

std::vector<Link> linksIn(const Json& json);

/// `{referenceName, type}`. Nothing refers to an environment or a factory.
Json referenceTo(DocumentKind kind, const QString& name);

} // namespace penstock
