#include "engine/databases/sql_parameters.h"

#include "engine/values/converter.h"
#include "model/support/tr.h"

#include <arrow/array/util.h>
#include <arrow/scalar.h>

#include <QRegularExpression>

namespace penstock {
namespace {

const Field kParameterType{.key = "/type",
                           .kind = FieldKind::Choice,
                           .label = QT_TRANSLATE_NOOP("Field", "Type"),
                           .fallback = "String",
                           .choices = {{"String"},
                                       {"Boolean"},
                                       {"Int"},
                                       {"Int16"},
                                       {"Int32"},
                                       {"Int64"},
                                       {"Decimal"},
                                       {"Single"},
                                       {"Double"},
                                       {"Date"},
                                       {"DateTime"},
                                       {"DateTimeOffset"},
                                       {"Timespan"},
                                       {"Guid"},
                                       {"Byte"},
                                       {"Byte[]"}},
                           .isLiteral = true};
const Field kParameterValue{.key = "/value",
                            .kind = FieldKind::Any,
                            .label = QT_TRANSLATE_NOOP("Field", "Value"),
                            .help = QT_TRANSLATE_NOOP("Field", "No value means NULL.")};

Interim parameterTypeOf(const QString& spelled, const QString& text) {
    // A stored procedure's Date holds a time, too.
    if (spelled == "Date" && text.contains(':'))
        return Interim::DateTime;
    return spelled == "Int" ? Interim::Int32 : parseInterim(spelled).value();
}

/// A date that a Lookup read from SQLite goes back unchanged, so that it still equals its row as text.
bool keepsItsSpelling(Interim type, const QString& text) {
    static const QRegularExpression stored(R"(\A\d{4}-\d\d-\d\d( [\d:.]+([+-]\d\d:\d\d)?)?\z)");
    return (type == Interim::DateTime || type == Interim::DateTimeOffset) && text.contains(stored);
}

QString invariantSpelling(const SqlParameter& parameter, const QString& text) {
    DataType type{parameter.type};
    if (type.kind == Interim::Decimal && !text.contains('e', Qt::CaseInsensitive))
        type.scale = std::min<int>(static_cast<int>(text.section('.', 1).trimmed().size()), DataType::kMaxPrecision);
    const auto given = unwrap(arrow::MakeArrayFromScalar(arrow::StringScalar(text.toStdString()), 1));
    const Converted typed = makeConverter({Interim::String}, type, {}).value()(given);
    const bool isRounded = isInteger(type.kind) && !typed.lossyRows.empty();
    const std::optional<QString> spelled = isRounded ? std::nullopt : cellText(*typed.values, 0, type);
    if (!spelled)
        throw EngineError(
            {.code = "UserErrorInvalidParameterValue",
             .cause = Tr::tr("The value does not have the parameter's type, %1.").arg(interimName(type.kind)),
             .item = Tr::tr("The parameter %1").arg(parameter.name)});
    return keepsItsSpelling(type.kind, text) ? text : *spelled;
}

} // namespace

const Fields& sqlParameterFields() {
    static const Fields fields{&kParameterType, &kParameterValue};
    return fields;
}

Field procedureParametersField(const char* key) {
    return {.key = key,
            .kind = FieldKind::NamedRecords,
            .label = QT_TRANSLATE_NOOP("Field", "Stored procedure parameters"),
            .members = sqlParameterFields()};
}

SqlParameter readSqlParameter(const QString& name, const Settings& parameter) {
    const QString text = expressionText(parameter.raw(kParameterValue));
    SqlParameter read{name.startsWith('@') ? name.mid(1) : name, parameterTypeOf(parameter.text(kParameterType), text)};
    if (parameter.has(kParameterValue))
        read.text = read.type == Interim::String ? text : invariantSpelling(read, text);
    return read;
}

SqlParameters readProcedureParameters(const Settings& owner, const Field& field) {
    SqlParameters parameters;
    for (const Settings& parameter : owner.records(field))
        parameters.push_back(readSqlParameter(parameter.key(), parameter));
    return parameters;
}

DataType exactTypeOf(const SqlParameter& parameter) {
    DataType type{parameter.type};
    if (type.kind == Interim::Decimal)
        type.scale = static_cast<int>(parameter.text.value_or(QString()).section('.', 1).size());
    return type;
}

std::shared_ptr<arrow::Array> typedValueOf(const SqlParameter& parameter) {
    arrow::StringScalar spelled(parameter.text.value_or(QString()).toStdString());
    spelled.is_valid = parameter.text.has_value();
    const Converter convert = makeConverter({Interim::String}, exactTypeOf(parameter), {}).value();
    return convert(unwrap(arrow::MakeArrayFromScalar(spelled, 1))).values;
}

} // namespace penstock
