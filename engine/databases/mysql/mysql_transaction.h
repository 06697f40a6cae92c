#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/mysql/mysql_login.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

std::unique_ptr<SqlTransaction> beginMySqlTransaction(MySqlLogin login, const SqlDialect& dialect,
                                                      CopyContext& context);

} // namespace penstock
