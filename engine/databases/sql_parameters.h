#pragma once

#include "engine/databases/sql_script.h"
#include "model/fields/settings.h"

/// The typed parameters of scripts and stored procedures.
namespace penstock {

/// The members of one parameter.
const Fields& sqlParameterFields();
/// `storedProcedureParameters`, at the given key.
Field procedureParametersField(const char* key);

/// `parameter` is `{type, value}`. Throws if the value does not have the type.
SqlParameter readSqlParameter(const QString& name, const Settings& parameter);
SqlParameters readProcedureParameters(const Settings& owner, const Field& field);

/// A Decimal has the scale of its text.
DataType exactTypeOf(const SqlParameter& parameter);
/// One value of that type, or NULL.
std::shared_ptr<arrow::Array> typedValueOf(const SqlParameter& parameter);

} // namespace penstock
