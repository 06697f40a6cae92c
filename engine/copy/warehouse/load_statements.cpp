#include "engine/copy/warehouse/load_statements.h"

#include "engine/databases/sql_text.h"
#include "engine/databases/tsql/tsql_text.h"

namespace penstock {
namespace {

/// In hexadecimal, since COPY reads `\n` as `\r\n`.
QString terminator(const QString& text) {
    return "'0x" + QString::fromLatin1(text.toUtf8().toHex().toUpper()) + '\'';
}

QString hostOf(const DeclaredStorage& storage) {
    const QString account = storage.account.isEmpty() ? "<account>" : storage.account;
    if (storage.kind == StorageKind::DataLakeGen1)
        return account + ".azuredatalakestore.net";
    return account + (storage.kind == StorageKind::DataLakeGen2 ? ".dfs" : ".blob") + ".core.windows.net";
}

/// Empty where the storage needs none.
QString identityOf(StorageLogin login) {
    switch (login) {
    case StorageLogin::Anonymous:
        return {};
    case StorageLogin::Signature:
        return "IDENTITY = 'Shared Access Signature', SECRET = '<signature>'";
    case StorageLogin::ServicePrincipal:
        return "IDENTITY = '<client id>@<token endpoint>', SECRET = '<key>'";
    case StorageLogin::ManagedIdentity:
        return "IDENTITY = 'Managed Identity'";
    default:
        return "IDENTITY = 'Storage Account Key', SECRET = '<key>'";
    }
}

QStringList copyOptionsOfText(const SourceFiles& files) {
    QStringList options{"FIELDTERMINATOR = " + terminator(files.columnDelimiter.value_or(",")),
                        "ROWTERMINATOR = " + terminator(files.rowDelimiter.value_or("\r\n"))};
    if (!files.quote.value_or("\"").isEmpty())
        options << "FIELDQUOTE = " + singleQuoted(files.quote.value_or("\""));
    if (files.hasHeader)
        options << "FIRSTROW = 2";
    if (files.encoding.value_or(QString()).contains("16"))
        options << "ENCODING = 'UTF16'";
    if (files.compression == "gzip")
        options << "COMPRESSION = 'GZIP'";
    return options;
}

QString copyInto(const LoadPlan& plan, const SourceFiles& files, const TableName& table, const Columns& columns,
                 bool skipsRows) {
    QStringList list;
    for (const Column& column : columns) {
        const auto fallback = std::ranges::find(plan.defaults, column.name.toLower(),
                                                [](const NamedValue& each) { return each.name.toLower(); });
        const std::optional<int> field = plan.staging ? static_cast<int>(list.size()) + 1 : column.sourceOrdinal;
        list << tsqlName(column.name) +
                    (fallback == plan.defaults.end() ? QString() : " DEFAULT " + singleQuoted(fallback->value)) +
                    (field ? QString(" %1").arg(*field) : QString());
    }
    QStringList options{"FILE_TYPE = " + singleQuoted(files.isText() ? "CSV" : files.format.toUpper())};
    if (const QString identity = identityOf(files.storage.login); !identity.isEmpty())
        options << "CREDENTIAL = (" + identity + ')';
    if (files.isText())
        options += copyOptionsOfText(files);
    if (skipsRows)
        options << QString("MAXERRORS = %1").arg(plan.rejects ? static_cast<qint64>(plan.rejects->value) : INT32_MAX);
    if (std::ranges::any_of(columns, &Column::isIdentity))
        options << "IDENTITY_INSERT = 'ON'";
    for (const auto& [name, value] : plan.options)
        options << name + " = " + value;
    const QString url = "https://" + hostOf(files.storage) + '/' + files.container + '/' + files.path;
    return QString("COPY INTO %1 (%2) FROM %3 WITH (%4)")
        .arg(tsqlTable(table), list.join(", "), singleQuoted(url), options.join(", "));
}

QString externalFormat(const LoadPlan& plan, const SourceFiles& files) {
    const QString codec = files.compression == "gzip" ? "Gzip" : files.compression == "snappy" ? "Snappy" : "Default";
    QString format = "FORMAT_TYPE = " + (files.isText() ? "DELIMITEDTEXT" : files.format.toUpper());
    if (files.isText())
        format += QString(", FORMAT_OPTIONS (FIELD_TERMINATOR = %1, USE_TYPE_DEFAULT = %2, ENCODING = 'UTF8')")
                      .arg(terminator(files.columnDelimiter.value_or(",")), plan.usesTypeDefaults ? "TRUE" : "FALSE");
    if (!files.compression.isEmpty())
        format += ", DATA_COMPRESSION = 'org.apache.hadoop.io.compress." + codec + "Codec'";
    return format;
}

QString externalLocation(const SourceFiles& files) {
    if (files.storage.kind == StorageKind::DataLakeGen1)
        return "adl://" + hostOf(files.storage) + '/' + files.container;
    return (files.storage.kind == StorageKind::DataLakeGen2 ? "abfss://" : "wasbs://") + files.container + '@' +
           hostOf(files.storage);
}

QStringList polyBaseLoad(const LoadPlan& plan, const SourceFiles& files, const TableName& table,
                         const Columns& columns) {
    QStringList names;
    QStringList definitions;
    for (const Column& column : columns) {
        names << tsqlName(column.name);
        definitions << names.last() + ' ' + column.physicalType;
    }
    const RejectLimit rejects = plan.rejects.value_or(RejectLimit());
    const QString limit =
        rejects.sample
            ? QString("PERCENTAGE, REJECT_VALUE = %1, REJECT_SAMPLE_VALUE = %2").arg(rejects.value).arg(*rejects.sample)
            : QString("VALUE, REJECT_VALUE = %1").arg(static_cast<qint64>(rejects.value));
    const QString identity = identityOf(files.storage.login).replace("Managed Identity", "Managed Service Identity");
    QStringList statements{
        QString("CREATE EXTERNAL DATA SOURCE penstock_source WITH (TYPE = HADOOP, LOCATION = %1%2)")
            .arg(singleQuoted(externalLocation(files)), identity.isEmpty() ? "" : ", CREDENTIAL = penstock_credential"),
        "CREATE EXTERNAL FILE FORMAT penstock_format WITH (" + externalFormat(plan, files) + ')',
        QString("CREATE EXTERNAL TABLE penstock_files (%1) WITH (LOCATION = %2, DATA_SOURCE = penstock_source, "
                "FILE_FORMAT = penstock_format, REJECT_TYPE = %3)")
            .arg(definitions.join(", "), singleQuoted('/' + files.path), limit),
        QString("INSERT INTO %1 (%2) SELECT %2 FROM penstock_files").arg(tsqlTable(table), names.join(", ")),
        "DROP EXTERNAL TABLE penstock_files",
        "DROP EXTERNAL FILE FORMAT penstock_format",
        "DROP EXTERNAL DATA SOURCE penstock_source"};
    if (!identity.isEmpty()) {
        statements.prepend("CREATE DATABASE SCOPED CREDENTIAL penstock_credential WITH " + identity);
        statements << "DROP DATABASE SCOPED CREDENTIAL penstock_credential";
    }
    return statements;
}

} // namespace

QStringList tsqlLoadStatements(const LoadPlan& plan, const SourceFiles& files, const TableName& table,
                               const Columns& columns, bool skipsRows) {
    if (plan.method == LoadMethod::CopyCommand)
        return {copyInto(plan, files, table, columns, skipsRows)};
    return plan.method == LoadMethod::PolyBase ? polyBaseLoad(plan, files, table, columns) : QStringList();
}

} // namespace penstock
