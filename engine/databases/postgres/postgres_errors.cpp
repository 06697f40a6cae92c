#include "engine/databases/postgres/postgres_errors.h"

#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

/// Bad data, a broken constraint, a view's check option, a RAISE in a trigger, or a value too large for its index.
bool blamesValues(const QString& state) {
    return QStringList{"22", "23", "44"}.contains(state.left(2)) || state == "P0001" || state == "54000";
}

ValuesRejected rejectionOf(const PgResult& error, Failure failure, const QRegularExpressionMatch& place) {
    // The rest of a detail is the whole row, which stays out of messages.
    static const QRegularExpression key(R"(\A[^(]*\((.+?)\)=\((.*)\))", QRegularExpression::DotMatchesEverythingOption);
    const QString state = error.diagnostic(PG_DIAG_SQLSTATE);
    if (state.startsWith("23") || place.hasMatch())
        failure.code = state == "23505" ? kSqlRepeatedKey : RefusedRow().code;
    failure.column = place.hasCaptured(2) ? place.captured(2) : error.diagnostic(PG_DIAG_COLUMN_NAME);
    if (const auto match = key.match(error.diagnostic(PG_DIAG_MESSAGE_DETAIL));
        match.hasMatch() && (state == "23505" || state == "23503")) {
        failure.column = unquotedName(match.captured(1));
        failure.value = match.captured(2);
    }
    ValuesRejected rejected(std::move(failure), false);
    rejected.mayPassLater = state == "23503";
    if (place.hasMatch())
        rejected.rowInLoad = place.captured(1).toLongLong() - 1;
    return rejected;
}

} // namespace

void throwPgError(const PgResult& error, const PgLogin& login) {
    static const QRegularExpression inCopy(R"((?:\A|\n)COPY .+?, line (\d+)(?:, column (.+?)(?:: ".*)?\z)?)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QString state = error.diagnostic(PG_DIAG_SQLSTATE);
    const QString message = state.isEmpty() ? QString::fromUtf8(PQresultErrorMessage(error.get())).simplified()
                                            : error.diagnostic(PG_DIAG_MESSAGE_PRIMARY);
    Failure failure{
        .code = kSqlOperationFailed,
        .cause = (login.flavor == PgFlavor::Redshift ? Tr::tr("Redshift says: %1.") : Tr::tr("PostgreSQL says: %1."))
                     .arg(message)};
    // Some types call a malformed value a syntax error.
    if (const auto place = inCopy.match(error.diagnostic(PG_DIAG_CONTEXT));
        blamesValues(state) || (place.hasCaptured(2) && state == "42601"))
        throw rejectionOf(error, failure, place);
    for (const unsigned char member : {PG_DIAG_MESSAGE_DETAIL, PG_DIAG_MESSAGE_HINT})
        if (const QString more = error.diagnostic(member).simplified(); !more.isEmpty())
            failure.cause += ' ' + more;
    if (state == "25006")
        throw NotOnlyReading(failure);
    if (state == "42P01" || state == "3F000")
        failure.code = kSqlTableNotFound;
    if (login.standsInForAnotherProduct && (state == "42601" || state == "42883"))
        failure.cause += ' ' + untranslatedSqlHint();
    throw EngineError(failure);
}

} // namespace penstock
