#pragma once

#include "model/definitions/snapshot.h"
#include "model/expression/references.h"
#include "model/fields/settings.h"

namespace penstock {

enum class ValueType { String, Int, Float, Bool, Array, Object, SecureString };

/// A parameter or a variable.
struct Declaration {
    QString name;
    ValueType type = ValueType::String;
    std::optional<Json> defaultValue;
    Location location;
    /// The `type`, if it is none of the above.
    QString unknownType;
};

using Declarations = std::vector<Declaration>;

/// NamedRecords, relative to a definition's `/properties`. Datasets and connections have parameters too.
extern const Field kParameters;
extern const Field kVariables;
/// Relative to the factory's `/properties`.
extern const Field kGlobalParameters;

Declarations parametersOf(const Definition& definition);
Declarations variablesOf(const Definition& pipeline);
/// Ignores letter case. Null if there is none.
const Declaration* findDeclaration(const Declarations& declarations, const QString& name);

/// What `pipeline().parameters`, `dataset()` or `linkedService()` reads in a document of this kind.
ReferenceKind parameterKindOf(DocumentKind kind);

/// Unknown types, and defaults that do not have theirs.
Problems checkDeclarations(const Declarations& declarations);

QString typeName(ValueType type);

/// Text is parsed, so `"5"` is an Int and `"[1]"` an Array; anything is a String. Null stays null.
std::expected<Json, QString> asType(const Json& value, ValueType type);

/// Each declared parameter with the value that `given`, an object, has for it, or else its default, or else null.
/// Expressions in `given` are passed over unless `isEvaluated`.
Json bindParameters(const Definition& definition, const Settings& given, bool isEvaluated, Problems& problems);

/// The names of the parameters that expressions read although they have no default and are not in `given`.
QStringList unsetParameters(const Definition& definition, const Json& given);

/// What the variables hold when a run starts.
Json initialVariables(const Definition& pipeline);

/// Those of the factory, then those of the environment in use. Fabric's library variables come from here too.
Json globalParametersOf(const Snapshot& snapshot);

} // namespace penstock
