#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/postgres/postgres_login.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

std::unique_ptr<SqlTransaction> beginPgTransaction(PgLogin login, const SqlDialect& dialect, CopyContext& context);

} // namespace penstock
