#pragma once

#include "model/definitions/snapshot.h"

namespace penstock {

/// The type names that Data Factory expects with one type of connection.
struct StoreSpelling {
    const char* connection = "";
    /// For a database. The source and sink types are `sides` followed by `Source` and `Sink`.
    const char* table = nullptr;
    const char* sides = nullptr;
    /// For a file store whose paths start with one: the member of a location that holds the container.
    const char* container = nullptr;
    /// For a database: the member of a source that holds its query.
    const char* query = "sqlReaderQuery";
    /// It casts text to `char`, and a backslash escapes in its literals.
    bool speaksMySql = false;
};

/// Null for a type that no template can use.
const StoreSpelling* spellingOf(const QString& connectionType);

/// A template's text for a source database. `{{query}}` becomes the member for a query, `{{varchar}}` the type that
/// text is cast to, and `{{escaped:code}}` an expression that gives the text of `code` as it goes between quotes.
QString withSqlOf(const StoreSpelling& store, QString pattern);

/// A dataset's properties, and the `source` and `sink` of a copy that uses it.
struct SideJson {
    Json dataset;
    Json source;
    Json sink;
};

/// Its parameter is `table`.
SideJson tableSide(const StoreSpelling& store, const QString& connection);
/// Its parameters are `folder` and, if `namesFile`, `file`. `format` is a dataset type.
SideJson fileSide(const StoreSpelling& store, const QString& connection, const QString& format, bool namesFile);

} // namespace penstock
