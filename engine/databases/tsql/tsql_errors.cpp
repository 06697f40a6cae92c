#include "engine/databases/tsql/tsql_errors.h"

#include "engine/databases/sql_session.h"

#include <QRegularExpression>

namespace penstock {
namespace {

/// Whether the values of some row are at fault, rather than the statement.
bool isTsqlValueError(int number) {
    static constexpr std::array kNumbers{
        515,  547,  550,  2601, 2627,                  // NULL, CHECK or foreign key, a view's check, duplicate keys
        511,  1946, 2628, 8152, 4815, 4863,            // too long for a row, an index or a column
        220,  232,  241,  242,  244,  245,  248, 8114, // conversions
        8115, 8134, 8169, 6522,                        // overflow, division by zero, a GUID, a CLR type
        3609, 50000};                                  // a trigger's refusal
    const bool isBadXml = (number >= 9400 && number <= 9465) || (number >= 6900 && number <= 6999);
    return isBadXml || std::ranges::contains(kNumbers, number);
}

Failure tsqlFailure(int number, const QString& message) {
    static const QRegularExpression column(R"re(\bcolumn (?:'(.+?)'[.,]|"(.+?)" of ))re");
    static constexpr std::array kMissingObject{208, 1088, 3701, 4701};
    const QString text = message.trimmed();
    Failure failure{.code = kSqlOperationFailed, .cause = text.endsWith('.') ? text : text + '.'};
    if (std::ranges::contains(kMissingObject, number))
        failure.code = kSqlTableNotFound;
    if (isTsqlValueError(number)) {
        const QRegularExpressionMatch match = column.match(text);
        failure.code = QString::number(number);
        failure.column = match.captured(1) + match.captured(2);
    }
    return failure;
}

} // namespace

void throwTsqlError(int number, const QString& message) {
    constexpr int kCheckOrForeignKey = 547;
    if (!isTsqlValueError(number))
        throw EngineError(tsqlFailure(number, message));
    ValuesRejected rejected(tsqlFailure(number, message), false);
    rejected.mayPassLater = number == kCheckOrForeignKey;
    throw std::move(rejected);
}

} // namespace penstock
