#pragma once

#include "model/expression/expression.h"

#include <QStringList>

#include <vector>

namespace penstock {

enum class ReferenceKind {
    Parameter,
    GlobalParameter,
    LibraryVariable,
    SystemVariable,
    Variable,
    Activity,
    Item,
    DatasetParameter,
    ConnectionParameter,
};

/// A use, by a name that stands in the text, of a value from outside the expression.
struct Reference {
    ReferenceKind kind = ReferenceKind::Parameter;
    /// Empty for `item()`.
    QString name;
    /// The name as it is written, with any quotes.
    Span span;
    /// Read with `?.`, so it need not exist.
    bool isOptional = false;
    /// The names that are read from it in turn: `output`, `firstRow`, `id`.
    QStringList members;
};

/// In the order of the text. None if it does not parse.
std::vector<Reference> referencesIn(const QString& text);

/// Changes nothing in the text but those names. Letter case is ignored.
QString withRenamedReferences(QString text, ReferenceKind kind, const QString& from, const QString& to);

/// The code that reads a value: `pipeline().parameters.region`, `activity('List tables')`.
QString referenceCode(ReferenceKind kind, const QString& name);
/// In single quotes.
QString textLiteral(QString text);
/// `.name`, or `['unit price']` where a dot will not do.
QString memberCode(const QString& name);

} // namespace penstock
