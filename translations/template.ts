<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Field</name>
    <message>
        <source>Type conversion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the settings below. Without it, values convert by their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow data truncation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a value lose digits, its time or its offset, and counts such values. Otherwise its row is incompatible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treat boolean as number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes 1 and 0 in text, not True and False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .NET pattern for dates as text. Without one, they are written as 2025-01-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .NET pattern for times of day as text. Without one, they are written as 18:30:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DateTime format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time as text. Without one, they are written as 2025-01-31 18:30:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DateTimeOffset format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time and an offset as text. Without one, they are written as 2025-01-31 18:30:00+01:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TimeSpan format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .NET pattern for time spans as text. Without one, they are written as 1.12:30:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as en-gb or de-de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy takes these columns, with these types, unless its mapping says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the decimal mark, the order of day and month, and the names of months in text. Without one, an ambiguous value does not convert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The codec of files that are written. A file that is read names its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder above the table&apos;s, in a lakehouse that has schemas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the version that was the latest then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Append</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are plain Parquet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host, followed by a comma and a port or by a backslash and an instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL connection string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host name that the item&apos;s settings show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names the database, unless a Database name is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authentication type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but SQL and Windows need Microsoft&apos;s ODBC driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL authentication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows authentication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System-assigned managed identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User-assigned managed identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Windows, with its domain and a backslash before it. For a user-assigned identity, its client ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service principal ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service principal key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional does not check whom the password goes to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandatory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host name in certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the server name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application intent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReadOnly lets the server pass the session to a replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each activity opens its own connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each activity&apos;s own timeouts apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the identity&apos;s client ID as the User name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each needs Microsoft&apos;s ODBC driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System-assigned managed identity (only in Azure)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User-assigned managed identity (only in Azure)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a service principal, its client ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the password out of it, or keep the whole string as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds. Zero means none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust. Empty means those of this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust server certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypts without checking who the server is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its integration runtime can decrypt it. Name a secret for the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the user or certificate, or a service principal&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PFX file, as base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OAuth 2 client credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a token is for, such as https://management.azure.com/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default is UTF-8, written without a byte order mark. Choosing UTF-8 writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column delimiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma (,)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon (;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe (|)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab (\t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row delimiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default reads \r\n, \n or \r, and writes \r\n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line feed (\n)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows (\r\n)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carriage return (\r)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No quote character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedes a quote inside a quoted value. Most programs double the quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backslash (\)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No escape character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row as header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unquoted text that stands for NULL. The default is an empty field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip line count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the header or first row. Empty lines do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip rows of empty fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheets save an empty row as delimiters alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the header or first row, for a source that sets no Skip line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote all text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, only values that need quotes get them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard against formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that a spreadsheet would run as a formula gets an apostrophe before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For files that the dataset does not name. The default is the source file&apos;s, or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace. A copy that writes here creates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait while another program has the database locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the default schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OData, such as PartitionKey eq &apos;north&apos;. Empty takes all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore a missing table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source that uses a query needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection decides which database is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In FetchXML. Without one, the whole entity is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as $select=Name&amp;$filter=Price gt 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query in the database&apos;s own SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of its first result are copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time that the database may spend on a query. It is then cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolation level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A database that lacks the level reads at the next stronger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read uncommitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeatable read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serializable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads with several queries at once: four, or the Degree of copy parallelism.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical partitions of table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition column name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole numbers or dates. Empty means the table&apos;s primary key, or an index. In a query, put ?AdfDynamicRangePartitionCondition in the WHERE clause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition lower bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the least value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition upper bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the greatest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are read by a query, without staged files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver chooses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable performance metrics analytics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes no query just for statistics or advice, such as the row count behind the time left. No metric ever leaves this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers keep the types of their columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto create table makes the table if it is missing, with the mapped columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use existing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto create table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.search.windows.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admin key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write behavior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a document that exists, Merge keeps its value where a row has NULL. Upload replaces it whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upsert updates the rows whose key is in the table, and inserts the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as mongodb://host:27017. With a password in it, keep the whole as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query document, such as {age: {$gt: 30}}. Empty takes all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as {name: 1, _id: 0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents in each of the server&apos;s answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same _id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upsert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the table&apos;s primary key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TempDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interim table is a temporary one. Otherwise it is made in a schema, and dropped before the commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select user DB schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the schema of the destination table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is called once for each batch of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of the rows. On PostgreSQL, the parameter is an array of this type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table type parameter name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter that takes the rows. Empty means the dataset&apos;s table name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk insert table lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps other writers out of the table until the commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-copy script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs once, before the table is created. It is undone if the copy fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice identifier column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary(32) column that marks the rows of each slice, so that a rerun of the slice replaces them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write batch timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time that writing one batch may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most rows that are sent together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most rows in a batch. Empty lets their size decide, or gives a procedure 10,000. All commit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are loaded without staged files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is not partitioned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files are opened with your own rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounted share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder where this machine has the share mounted, by SMB or NFS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output takes its value from a result&apos;s column of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output is never cut to a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query gives its rows; a non-query counts the rows changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statements in the database&apos;s own SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script reads one as @name, or in order as ?.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They run in order, in one transaction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script block execution timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time that one script may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database prints no messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every statement&apos;s rows are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most runs at once. Others wait. Empty means no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deactivated activity is neither validated nor run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deactivated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark activity as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which of the activities after it run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait before failing, as D.HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sleep (sec)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait between looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a file, in bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a folder. With no choice, it only has to exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must hold something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that one attempt may take, as D.HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Months</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of those lie between firings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2025-01-31T06:00:00, in the time zone unless it ends in Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Windows name. Days, weeks and months follow its daylight saving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At these hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 6, 18. Empty means that of the start or, with minutes, every hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At these minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 0, 30. Empty means that of the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 1, 15. The last is -1. A day that the month lacks is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occurrence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is the first and -1 the last. Empty means every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these weekdays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of those a window lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the first window, in UTC. Windows in the past run too, oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long after its end a window runs, as D.HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max concurrency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most windows that run at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more runs follow a failure. Each goes on from the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own earlier windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start of the window, such as -1.00:00:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means that of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window runs once these have succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store to watch. Empty means the connection to the scope&apos;s storage account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storage account&apos;s resource id, which Data Factory needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path begins with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as /container/blobs/inbox/, or just inbox/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path ends with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore empty files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete after (sec)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how long the size and time of a file must stay the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more attempts follow a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry interval (sec)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait between attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the output, and the values that errors quote, out of the run history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the activity&apos;s settings out of the run history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monitor does not show user properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max concurrent connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most files or connections in use at once. Empty means no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed value, $$FILEPATH for the source file, or $$COLUMN:name for a copy of a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum data integration units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy&apos;s share of this machine: a thread and 12 MB of batches for each unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree of copy parallelism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most slices read at once. Empty means one per core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip incompatible rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out rows that cannot be read, converted or stored, instead of failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable logging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write skipped rows and files to a session log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning logs what is skipped. Info also logs each file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each entry at once, so that a crash loses none. A remote log is replaced once a second at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage connection name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliable logging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File path type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File path in dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wildcard file path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary copy has no columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a binary copy deletes its source files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files are not written in batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows keep their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as SELECT c.id FROM c. Empty takes all documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same id and partition key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests go to the account&apos;s own endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text stays text unless a mapping gives it a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the connection&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the whole directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wildcard folder path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the dataset&apos;s directory. * is any text, ? is at most one character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wildcard file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as *.csv. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path to file list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text file with one path a line, each relative to the dataset&apos;s directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the files whose path in the container starts with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursively</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete in subfolders too. Without a filter, the folders go as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what was deleted in a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an HTTP connection sends a request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes always arrive unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files of this store have no such properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the base URL. In a folder that stands in, this is the file&apos;s path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the files of subfolders too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start time (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only files last modified at or after this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End time (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only files last modified before this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete files after completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file is deleted once its copy is in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each folder such as year=2025 adds a column of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition root path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only folders below it add columns. Empty means the folder that is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set on each file. In a binary copy, $$LASTMODIFIED is the time of its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy behavior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How source files become destination files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max rows per file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits the output into numbered files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Max rows per file, names the files prefix_00000, prefix_00001…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock raises no metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment maps it to a local connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric connection id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of an array in JSON or XML, such as $.lines. Each of its elements becomes a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes objects and arrays into JSON, Parquet, Avro or ORC as strings. Other destinations always get them as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map complex values to string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set has one object a line (JSON Lines). An array is one JSON value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value means NULL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored procedure parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may go on with a route and a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP request timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for each response, as HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable async pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End at status 202, instead of polling its Location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable certificate validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust any server. Others can then read the call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of references. Their definitions join the body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows the connection&apos;s URL, and may have a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s first table is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric adds it to the URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callback timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for a POST to callBackUri, as D.HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report status on callback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callback&apos;s Output, StatusCode and Error decide the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without Exists, a missing item fails the activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content MD5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treat decimals as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every digit, where a number may hold only 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives output.firstRow. When off, output.value lists up to 5,000 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored procedure name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script in its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs instead of the procedure, and reads its parameters as @name. Data Factory has no such setting, so it belongs in an environment&apos;s override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false, such as @greater(activity(&apos;Lookup&apos;).output.count, 0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text picks the case. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoked pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait on completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail if it fails, and read its return value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list, such as @activity(&apos;Lookup&apos;).output.value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one item at a time, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most items at work at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested after each round. The loop ends when it is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop fails after this long, as D.HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item() is kept if this is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline return value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waiting caller reads it as output.pipelineReturnValue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait time in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a row for each copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells the rows of one destination apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the SQL that reads the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the table or folder to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most copies at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As SQL spells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watermark column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows with every new or changed row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watermark table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first run creates it in the source database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a storage account, start with the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A changed row replaces the one with its key. Empty appends every row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, which later activities read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One look for a slice has no time limit of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice counts as ready however many rows it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices are checked in the order of the activity that reads them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock deletes no pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source is unpacked, and a destination packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve zip file name as folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files of a zip go into a folder of its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve tar file name as folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSL mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last two check whom the password goes to. Data Factory&apos;s default is Prefer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Require</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the authority and the host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means that the certificate&apos;s file holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client key password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schema search path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schemas between commas. Empty means the server&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the session&apos;s SQL. Empty means the server&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are never logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server converts its text to UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ODBC driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in odbcinst.ini, or the path of a library. Empty finds the vendor&apos;s driver where one is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the driver encrypt, and verify the server&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More driver keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key=value pairs between semicolons, in the driver&apos;s own terms. They take the place of Penstock&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret that holds more key=value pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names a Driver or a DSN, and goes to the driver as it is. TLS is the driver&apos;s matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service account key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does not fit goes to disk, except for the indexes of keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zero date is no date, unless a mapping reads it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system&apos;s authorities count, unless a Root certificate is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mapping can read tinyint(1) as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mapping can read a column as a Guid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use COPY command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source must be files in Azure storage that it can read, or else staged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes the place of NULL, and fills its column if nothing is mapped to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the statement&apos;s WITH clause. MAXERRORS limits the rows that are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow PolyBase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source that does not suit it, and is not staged, goes by bulk insert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows, or what percentage, may be rejected before the copy fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject sample value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage is worked out after every so many rows, and at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use type default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A missing value becomes 0, empty text or 1900-01-01 instead of NULL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable staging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows go to Parquet files, which the warehouse loads and which are then removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staging connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None means workspace staging, in your data folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of the staging connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trims names, and numbers those that are blank or repeated. Data Factory does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a binary copy takes along with each file, where both stores have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata and content headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access control lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data consistency verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the destination back, and compare each file&apos;s checksum or each column&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a binary copy of several files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip missing files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip forbidden files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip files with invalid names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip inconsistent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means anonymous.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For temporary credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means that of the service URL, or at Amazon that of each bucket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket in the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the bucket is the first name of the host, where the host can have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default reads the first sheet, and writes Sheet1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first sheet is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B2 reads from that cell on, and B2:F9 that block. The default is the whole sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the header in each file, below any rows that hold only a title or a note. Data Factory does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out a last row that is labelled Total or the like, and is plainly not data. Data Factory does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that stands for NULL, as an empty cell does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared access signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as AccountName=mine. Leave the key out of it, or keep the whole string as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAS URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the account. Leave the token out of it, or keep the whole as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the account or a container. Leave the token out of it, or keep the whole as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAS token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.blob.core.windows.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a container that anyone may read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.dfs.core.windows.net. A SAS URL takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lakehouse ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OneLake endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a regional or private one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that stands for NULL. The default is an empty element or attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file must name its schema by a relative path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect data type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds numbers and booleans. Codes with leading zeros stay text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, their declarations are ordinary attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace prefixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prefix that paths use for each namespace URI. Other names keep the document&apos;s prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TLS (FTPS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On port 990 it starts at once. Without it, the password travels as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable chunking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads each file in one piece, for a server that cannot send a part of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password and SSH key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a file: the file&apos;s content, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host key fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it is empty, Test connection shows the server&apos;s and sends no login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept any host key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload with a temporary name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it off for a server that cannot rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger file is sent in parts of this size, several at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the server&apos;s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PFX file in Base64. The password is that of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line, as Name: value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as http://namenode:9870/webhdfs/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a cluster without Kerberos. Empty means its anonymous user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.azuredatalakestore.net/webhdfs/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition key column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the destination names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition key value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every row, where no column is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row key column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty takes a column called RowKey, or else gives each row a new GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge keeps the properties that a row lacks. Replace drops them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activity&apos;s timeout applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control command, which starts with a dot. One that is async is waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function app URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.azurewebsites.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an app behind Microsoft Entra ID: what a service principal&apos;s token is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pagination rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as AbsoluteUrl with $.next. Without any, a Link header leads to the next page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pause between two requests, in milliseconds or as HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two digits. They follow 443 in the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XMLA URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means https://server:443NN/sap/bw/xml/soap/xmla.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MDX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AccountEndpoint=…;Database=…, in place of the next two fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests go through the gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.westeurope.kusto.windows.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In KQL. Empty reads the whole table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No truncation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise a result past 500,000 rows or 64 MB is a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingestion mapping name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV mapping of the table. Its ordinals count the columns of the Mapping tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingestion mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, written out as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush immediately</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the cluster may gather data for five minutes before it ingests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object of ingestion properties, such as tags or creationTime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows are ingested as one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In SOQL. Empty reads every field of the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include deleted records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service decides the size of a page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as https://mine.my.salesforce.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternate key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the record to update. Without one, the primary ID does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a value where the row has NULL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each record is a request of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as spark://host:7077. Empty runs every copy on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock on the workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s path there. Empty means the same as here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send secrets to the workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They travel in Spark&apos;s own connections. Otherwise each worker needs its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest files (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that hold less in all are copied locally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest table (rows)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table that has fewer is copied locally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of a task (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of a task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a dynamic range on a column that has an index.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Function</name>
    <message>
        <source>Whether a text has a part, a list an element, or an object a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a text, list or object is empty or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first element or character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last element or character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of elements or characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the first elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first elements or characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elements as one text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distinct elements of all lists, or the members of all objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What all lists, or all objects, have in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s parameters and system variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present value of a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output, status and error of an earlier activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current element in a ForEach or a Filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters of the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters of the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name and times of what started the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event that started the run, or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs of what started the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value as text. Lists and objects become JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text as a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text as a number with a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or text as true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON text, or XML, as a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of one element. A list stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that is not null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present time in UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time in a .NET format, such as yyyy-MM-dd HH:mm:ss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds seconds to a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds minutes to a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds hours to a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds days to a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes away some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present time plus some of a unit, such as Day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present time less some of a unit, such as Day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of a time&apos;s hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of a time&apos;s day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of a time&apos;s month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A UTC time in a zone with a Windows name, such as Tokyo Standard Time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of a zone with a Windows name, in UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of one zone in another. Both have Windows names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 for Sunday to 6 for Saturday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day of the month, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day of the year, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of 100 ns since the start of the year 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text or binary data as base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base64 as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older name of base64ToString.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base64 as binary data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text as binary data, in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text with escapes such as %20, for use in a URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older name of uriComponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a URL without its escapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older name of uriComponentToString.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a URL as binary data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text or binary data as a data URI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a data URI holds, as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a data URI holds, as binary data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older name of dataUriToBinary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether all are true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether any is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of two values. The other is not evaluated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two values are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the first is greater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the first is not less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the first is less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the first is not greater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first less the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotient. That of two whole numbers has no fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest of some numbers, or of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest of some numbers, or of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of consecutive whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins values into one text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a text. The first character is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces every match. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts a text into a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes white space from both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a text starts so, in any letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a text ends so, in any letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a part first stands, in any letter case, or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a part last stands, in any letter case, or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new GUID, in the format N, D, B, P or X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, or an object with one member, as XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of an XPath 1.0 expression, or a list of the nodes that it matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ActivityActions</name>
    <message>
        <source>Run a&amp;fter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add an activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until &amp;here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acti&amp;vate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deacti&amp;vate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collaps&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;llapse all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand a&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change what %1 runs after</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ActivityNameEditor</name>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ActivityPalette</name>
    <message>
        <source>Add an activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ActivityTree</name>
    <message>
        <source>Activities</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::CanvasBar</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cards that you have moved back in their places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::CanvasView</name>
    <message>
        <source>Activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pipeline is empty.
Drag an activity here from the list on the left, or press A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: drag to the activity that follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::CharactersEditor</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ChoiceEditor</name>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionBox</name>
    <message>
        <source>Choose a connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionChooser</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the types of connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionEditor</name>
    <message>
        <source>Connection · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the environment %1, runs, previews and the test do not use the settings below. They reach the stand-in: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionStringEditor</name>
    <message>
        <source>Keep the whole string as a secret</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTester</name>
    <message>
        <source>Test connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the stand-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTextEditor</name>
    <message>
        <source>key=value;key=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a password, so it is not written to the file. Take the password out, or keep the whole string as a secret.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Consent</name>
    <message>
        <source>This needs %1. Penstock reaches no other machine until you ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is not a plain SELECT, and may change data. A preview runs it, and undoes what the database can undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the source to find out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ConversionPopup</name>
    <message>
        <source>Show a format and a culture for each column</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::CopyWizard</name>
    <message>
        <source>Copy data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cr&amp;eate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create and &amp;run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load and schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the columns and their types…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds or updates %1 in %2, by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies what is new of %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::CrashRecovery</name>
    <message>
        <source>Penstock ended without saving, and your changes are back. Save to keep them, or undo to drop them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving overwrites later changes to: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseBrowser</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the database&apos;s objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schemas, tables, views and procedures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing what it holds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test also lists what it holds here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no tables, views or procedures.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseObjectEditor</name>
    <message>
        <source>%1 (view)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a table, or type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a procedure, or type a name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DatasetEditor</name>
    <message>
        <source>Schema and first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DestinationStep</name>
    <message>
        <source>&amp;Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Database file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;In the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a destination to give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or name a database file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite and DuckDB (*.sqlite *.db *.duckdb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, replaced if it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DetectBar</name>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose sheet and range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the whole file, and set its layout and column types from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 more such warnings. Check the columns&apos; types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose sheet and range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Document</name>
    <message>
        <source>Edit JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DocumentList</name>
    <message>
        <source>in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <comment>of time</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::DocumentTabs</name>
    <message>
        <source>This kind of document has no form. Penstock keeps its JSON as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::EarlierRuns</name>
    <message>
        <source>Lay an earlier run over the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentEditor</name>
    <message>
        <source>Use this environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under an environment, a remote connection or the host of a Web call is refused unless it has a stand-in or is listed here. Write one connection or host on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections and hosts to pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value here replaces the factory’s. Empty it to go back to the factory’s. Name a new parameter in the last row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides and pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An override changes an activity’s settings, and a pin gives its result without running it. Both are edited at the activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is overridden or pinned. Pick an activity on the canvas to do so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment · in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change what passes through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentMenu</name>
    <message>
        <source>&amp;Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;dit the environment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment: %1 ▾</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ExpressionBox</name>
    <message>
        <source>No value yet: it needs %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ExpressionSwitch</name>
    <message>
        <source>fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an expression. Typing @ starts one too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression starts with @. Switch fx off to set a plain value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::FactoryEditor</name>
    <message>
        <source>Factory · Every pipeline reads these as pipeline().globalParameters. An environment can give them other values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::FiguresPanel</name>
    <message>
        <source>Rows skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput, MB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too early to tell what limits the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy was too short to tell what limits its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stage is the limit: most of the time goes to starting, waiting or finishing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is the limit: reading it takes most of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversion is the limit: turning values into the destination&apos;s types takes most of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination is the limit: data is ready sooner than it can be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ written %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Form</name>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::FormPage</name>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a setting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::GalleryDialog</name>
    <message>
        <source>Template gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample data is written to samples/ in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::GlobalsTable</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::GoToBox</name>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::HomePage</name>
    <message>
        <source>Welcome to Penstock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design, run and watch Data Factory pipelines on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a whole database, in a few clicks. Or drop a file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ready-made pipeline loads a large CSV file into SQLite, then into Parquet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty folder for your own pipelines, datasets and connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Penstock workspace, or the git folder of a Data Factory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the sample. The first time, this generates its data and takes some seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspaces that you open are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their latest runs are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ImportDialog</name>
    <message>
        <source>Import ARM template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any parameter may stay empty. One that stands for a connection then keeps its own name, for an environment to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the import leaves out or replaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret: it becomes a Key Vault reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines: %1   Datasets: %2   Connections: %3   Data flows: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the values of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the folder as a full path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::JsonView</name>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Launcher</name>
    <message>
        <source>Remote hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 reach other machines?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal may read from these, and changes nothing:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Allow and rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may change data on these, which no run of this workspace has reached before:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Allow and run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LineEditor</name>
    <message>
        <source>hh:mm:ss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy-mm-ddThh:mm:ssZ</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LineagePage</name>
    <message>
        <source>Lineage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pipelines write and read each dataset. Open a row below to go to its activity. What only a script or a query names is not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter datasets and pipelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipeline here writes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipeline here reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no datasets yet. Copy some data to make the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ListEditor</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LoadStep</name>
    <message>
        <source>What each run copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, &amp;added to what is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, &amp;updating the rows that have the same key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, re&amp;placing what is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what is ne&amp;w (incremental)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column for each table or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a &amp;schedule, every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is saved, and its trigger is turned on. It fires while this workspace is open, or under penstock schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>months</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row, updated by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each scheduled run takes the folder&apos;s files of this kind that changed in its window, and they must have this file&apos;s columns and types. Each run by hand takes all older ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each scheduled run writes the rows of its window, by UTC, to a new file. Each run by hand takes all older rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rows show in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row is known by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, into the s&amp;ame files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run takes the rows above the highest value that the destination holds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LocalPathEditor</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunDialog</name>
    <message>
        <source>Run locally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under an environment, folders and SQLite files on this machine stand in for the factory’s connections. Its pipelines stay as they are. Relative paths start at the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expressions read these values, which the workspace does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every connection can be opened here, or already has a stand-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its JSON is broken. Mend that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add stand-ins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunOffer</name>
    <message>
        <source>This factory has connections to other machines. Local folders and database files can stand in for them, with no change to its pipelines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run locally…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunPage</name>
    <message>
        <source>The JSON of the environment %1 is broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An environment can override this activity&apos;s settings, or pin its result so that it is not executed, while the pipeline stays as it is. None is in use: pick or make one under Environment, at the top of the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::MainWindow</name>
    <message>
        <source>Penstock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment that runs, previews and validation are under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;pipeline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from &amp;template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;dataset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;environment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;locally…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between form and &amp;JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Validate all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the problems of the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy d&amp;ata…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tri&amp;gger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop running %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies that have not finished leave their destinations as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These triggers stay on, but fire only while the workspace is open or under the command penstock schedule:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Penstock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock[*]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pipeline to run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what a run would do, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Manual</name>
    <message>
        <source>Penstock manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::MappingModel</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mapping needs a column on each side. To leave a column out, remove its mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type. Pick one from the list, such as Int32 or Decimal(12,2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::MappingPage</name>
    <message>
        <source>Import schemas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again from the columns of the source and the destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair columns whose names agree, ignoring case, spaces and punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all mappings, so that columns are copied by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the mappings as a list of paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type conversion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure and mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it will be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statements that a run would give the destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table exists, so values take the types of its columns. Types can be chosen only for a table that the copy creates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy needs at least one column. Tick another before you leave this one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the mapping settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary copy moves files as they are, so it has no columns to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a dataset on the Source tab and one on the Destination tab, then map their columns here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are not read until you take the offer in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns could not be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 columns have a destination with a similar name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not copied: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members are copied by name, with objects and arrays whole. Import schemas to flatten objects, and tick an array&apos;s Collection box for a row per element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each column becomes a member. To nest one, change its destination to a path such as address.city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns are copied by name. Double-click a name or a type to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no header. Import schemas to map its columns by position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of the destination is named like one of the source. Pair them by hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::MappingStep</name>
    <message>
        <source>Table or file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::MonitorPage</name>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pipeline in Design and run it to watch it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started by triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show older runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::NameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::NewConnectionDialog</name>
    <message>
        <source>New connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::NewDatasetDialog</name>
    <message>
        <source>New dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;onnection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a connection first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::NewWorkspaceDialog</name>
    <message>
        <source>New workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workspace is a folder of pipelines, datasets and connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder could not be created. Choose a location that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the workspace a name without slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the location as a full path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder exists and is not empty. Choose another name, or open it instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::OverridePane</name>
    <message>
        <source>Override its settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs: the pipeline does not set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from the pipeline&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs: the pipeline has “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no settings to override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you change here is kept in the environment %1. The pipeline stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ParametersDialog</name>
    <message>
        <source>Empty takes the secret of this name, or the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of its parameters for this run. Write arrays and objects as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no default, so the run needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PinPane</name>
    <message>
        <source>Do not execute it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from the last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin its result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last run has no result for it that may be kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PipelineProperties</name>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock cannot run a %1 activity, and keeps it exactly as it is. To run the pipeline here, pin its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies from the next start. German and Japanese are machine-made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep runs for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older runs of every workspace are removed from the history, and cannot be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notify me when a long run ends</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PreviewModel</name>
    <message>
        <source>NULL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PreviewPane</name>
    <message>
        <source>First rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows cannot be read. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::PreviewValues</name>
    <message>
        <source>It needs a value for %1. Type one below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ProblemModel</name>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the activity as succeeded in this environment, without running it (Ctrl+Return)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the problems list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot run until its errors are fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines ready to run: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines ready to run under %3: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ProcedureEditor</name>
    <message>
        <source>Import parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading its parameters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No parameters were found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ProfilePane</name>
    <message>
        <source>Column profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile all rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading all rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ReadingPage</name>
    <message>
        <source>Schema and first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a dataset, or make one with New, to see its columns and first rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::RecordEditor</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::RecordsEditor</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ReferenceEditor</name>
    <message>
        <source>Pick a dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Reloader</name>
    <message>
        <source>Reload from disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::RunOutline</name>
    <message>
        <source>%1 · pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · done before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · attempt %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::RunView</name>
    <message>
        <source>Rerun what failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input appears once the activity starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output appears once the activity ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… It is cut here. penstock runs --json prints all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session log is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rerun from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the calling run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a run would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>started %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rerun from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>took %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would fail. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed and is being tried again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process ended before this run finished. Rerun what failed to go on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report appears when the rehearsal has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run would change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This activity copied nothing, so it has no figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures appear once the activity starts to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this activity and all that follows it again, and keep the results before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run for real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip such rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of this row were not kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SecretEditor</name>
    <message>
        <source>Type it for the keyring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the secret for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or name a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret&apos;s name, not the secret. Only this goes into the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds the secret itself. Type it again, or a name, to leave only a reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from %1, which is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keyring took it, so it lasts until Penstock closes. After that, set %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from %1, or else from the desktop keyring.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SecretsPage</name>
    <message>
        <source>Store in the keyring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of the selected secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret comes from its environment variable, or else from the desktop keyring. It is never written to the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipeline needs a secret under this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the keyring.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SheetPicker</name>
    <message>
        <source>Choose sheet and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole sheet. Click the table&apos;s first cell, or drag over its block, to read only that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1, as far as the data goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to column %2, and down to the last row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Sidebar</name>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SlicesPane</name>
    <message>
        <source>Planned slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning the slices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slices. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One query reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SourceStep</name>
    <message>
        <source>Choose &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or a &amp;connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files of this kind in the folder, into one table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that arrive later are copied too. The columns and their types come from the ticked ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the files to copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files of one folder, or one database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file to see its first rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files or a connection to see the first rows here. You can also drop a file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::StandInsPage</name>
    <message>
        <source>Stand-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, and it is not on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, and Penstock cannot open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: it is used as declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the stand-in for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::StatusBar</name>
    <message>
        <source>Last run: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last rehearsal: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) active</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::StoreBrowser</name>
    <message>
        <source>Up one folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::StorePathEditor</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::StructureModel</name>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a row of each element</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::SuggestEdit</name>
    <message>
        <source>Pick from a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to pick. Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::TemplateTransfer</name>
    <message>
        <source>&amp;Import ARM template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport as ARM template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ARM templates (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ARM template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as ARM template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ThroughputChart</name>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read: %1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written: %1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier run read: %1/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Tr</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose one from its list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Penstock supports: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a time above zero, such as 00:30:00 or 1.12:00:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must name a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not support %1. Remove it, or override it in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of column names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry of %1 needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must name a connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect here. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect unless %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an object of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not know the setting %1, and ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two activities are called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses this name. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs after &quot;%1&quot;, which is not beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dependency on %1 needs a condition: Succeeded, Failed, Completed or Skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dependency on %1 has a condition other than Succeeded, Failed, Completed or Skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dependencies form a circle, so it could never start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mapping&apos;s ordinal must be a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of a mapping needs a column name, a path or an ordinal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Data Factory&apos;s interim types, such as String, Int32 or DateTime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Decimal needs a precision from 1 to 38, and a scale from 0 to the precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columnMappings must pair column names, as in &quot;source: destination, a: b&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schemaMapping must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mappings must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two mappings write to the column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name starts with a letter, a digit or an underscore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot hold any of . + ? / &lt; &gt; * % &amp; : \</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A null character follows the JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock fires schedule, tumbling window and storage event triggers, but no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parameter %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be whole numbers from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end lies before the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect on a frequency of minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This schedule never fires: no time between its start and end matches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tumbling window trigger called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window would wait for itself. Give a negative offset that is at least the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for this trigger in turn, so neither would ever run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the connection to watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pipeline needs both start and end, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no start and end, so a run needs windowStart and windowEnd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is paused, and does not run until isPaused is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dataset called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy writes only its first output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output %1 needs a valid availability, which decides its slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler must match the availability of its output, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The style of its output, %1, differs and decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outputs %1 and %2 must have the same availability.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for the slice of %1 that it writes itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not external, and nothing writes it. Version 1 would wait for it for ever. Penstock takes it as ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock takes %1 as ready. Run the pipeline that writes it, %2, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has other slices than the activity. Only the one path that the activity&apos;s window gives is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of %1 is checked only when an activity reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no connection called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a version 1 definition, which a template of version 2 cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs its settings in an object called properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: a template is for one factory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 holds a secret, so it is now the secure parameter %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of the workspace&apos;s own files. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has nothing to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure deploys at most %1 resources and %2 MB in one template, and this one has more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 connects from this machine, not via the integration runtime %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1 of %2 has no value, so it is null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 lives in Fabric. Map it to a local one in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 has the type &quot;%2&quot;, which Penstock does not support. Map it to a local one in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 leads to %2. Map it in the environment %3, or list it in passThrough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 needs properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression picks this Fabric connection. An environment must map each id that it gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not support datasets of the type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset %1 has the type &quot;%2&quot;, which Penstock does not support on the connection %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a source dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a destination dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not convert to %2. Choose another type, such as String.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The culture &quot;%1&quot; is unknown. Use a name such as en-us or de-de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a standard format. Put % before a custom format of one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no part of a date or time, as yyyy-MM-dd HH:mm:ss does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not match the format %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not true, false, 1, 0, yes or no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a date such as 2025-01-31. Set a format for other spellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a time such as 18:30:00. Set a format for other spellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a date and time such as 2025-01-31 18:30:00. Set a format for other spellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a time span such as 1.12:30:00. Set a format for other spellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a GUID of 32 hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not Base64 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a number as the culture %1 writes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIMESTAMP_NS holds only the years 1678 to 2261.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would lose detail as %1. Choose a type that holds it, or allow data truncation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a finite number, which %1 needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is outside the range of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such date or time in the years 1 to 9999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its comma could mark decimals or thousands. Set a culture, such as en-us or de-de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of its day, month and year is ambiguous. Set a format, such as dd/MM/yyyy, or a culture, such as en-gb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of one batch take more than 2 GB as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second has at most seven digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character must follow the last %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read a date, it needs a year, written as yyyy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time span takes d, h, m, s, f and F. Put a backslash before any other character, as in hh\:mm\:ss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It repeats %1 too often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no part of a time span, as hh\:mm\:ss does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is outside the years 1 to 9999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more digits than %1 holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts months, which have no fixed length as a TimeSpan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Data Factory refuses Parquet column names with white space or any of ,;{}()= and Penstock writes them as they are. To run this copy there, rename these in the mapping: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as Parquet. Check that it is whole and has that format. The reader reports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Data Factory does not write Parquet with %1. Choose snappy, gzip or none to run this copy there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The INT96 timestamps inside the Parquet column %1 are read to the microsecond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rowid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version 1 pipeline is ordered by its datasets, and has no links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot run after itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An activity needs a name before it can be linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are not side by side. A link cannot enter or leave a container or a branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two activities are called %1. Rename one before you link it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already runs after %2, so this link would close a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already runs after %2 on that condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version 1 pipeline cannot hold these activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activities there are not a list. Mend that in the JSON view first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would nest the pipeline&apos;s JSON more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container cannot move into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another activity is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link %1 could not come along, and was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links could not come along, and were dropped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upsert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return value</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed %1 of %2 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version 1: not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source differs from the saved schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of another type: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy rows or files from a source to a destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses it. Its file is removed when you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These use it, and will stop working:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete needs a dataset of files. Use a Script to delete from a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is empty, which would delete from all of %1. Name a folder, or set Wildcard folder path to * if that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression for %1 gave nothing, so every file would be deleted. Remove the setting if that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link takes it out of the connection&apos;s folder, so nothing is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to delete at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file name is empty, so it deletes from all of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so it cannot be deleted. Rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link takes %1 out of the connection&apos;s folder, so its files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files deleted before that: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete files or folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in use. Without it, runs use the connections as they are declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite changes made outside Penstock?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files have changed since Penstock read them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run history cannot be used: %1. If the file is damaged, move it away to start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Penstock wrote this run history: it has version %1, and this one reads up to %2. Update Penstock, or set PENSTOCK_STATE_DIR to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its process ended while it was at work. The counts show how far it had got, not what reached the destination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Penstock lacks the encoding %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compressed. Set the dataset&apos;s Compression type to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its byte order mark says %1: set the dataset&apos;s Encoding to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks like UTF-8, but is read as %2. Check the dataset&apos;s Encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file shrank while it was being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be unpacked as %1. Check that it is whole and has that Compression type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB and more than %2 times its size, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not %1 text. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a column name or delimiter. Choose UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a member&apos;s name. Choose UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an object can be written as a whole record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding %1 lacks one of its characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A destination&apos;s path cannot have an array index. Map a whole array, or use members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another column is written to the same place, around it or inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text in the column %1 is spelled like the null value, and will read back as NULL. Set a quote character to keep them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a delimiter or line break, which needs a quote character in the destination dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a line break, and the destination dataset has multiline off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB. A quote may be unclosed, or the row delimiter wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has no name for column %1. If this line is a title, set Skip line count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s lines do not end in the dataset&apos;s row delimiter. Clear that setting to accept any line end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has more than %1 fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as a single column. Check the dataset&apos;s column delimiter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column delimiter is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column and row delimiters must not share a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one character, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must not be part of a delimiter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The null value must not hold a delimiter or the quote character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes are doubled. Data Factory refuses a quote character without an escape character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset&apos;s title lines are skipped. Data Factory would need Skip line count here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of empty fields are skipped. Data Factory would copy them as NULLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory has no guard against formulas, and writes such text as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses to turn Quote all text off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields in this row: %1. Fields in the first row: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the file starts with a title, set Skip line count. Otherwise check the column delimiter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotes join lines %1 to %2 into one row, which is never skipped, since it may hold others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote inside a value is doubled, and is read as one quote. Data Factory would need the dataset&apos;s escapeChar set to the quote character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text follows a closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the dataset&apos;s column delimiter, quote character and escape character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In dates such as %1, the last number is taken for a year from 1950 to 2049.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comma in %1 may mark thousands or decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates such as %1 may start with the day or the month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header repeats %1, so the later column is called %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 stays text. %2 Name a culture, such as en-us or de-de, to settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 stays text, because &quot;%2&quot; is not a plain number or date like the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the column %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is read as numbers. If they are a spreadsheet&apos;s dates, give them a date format there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is taken for data, so the columns are numbered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its cells are numbers, and some are text with another decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point in %1 is taken to mark thousands, since other columns have decimal commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point in %1 may mark thousands or decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is taken for a title, and skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space follows each delimiter. It is kept as part of text values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite keeps only 15 digits of a number, so the column %1 is text, declared as %2. In SQL, comparisons and sorting treat it as text unless you cast it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQL database in one file on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against SQLite itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy within one database keeps its rows here for a while, and could not: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a SQLite database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite cannot open it, or a file beside it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL cannot hold a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is locked by %1. Let it finish, or raise the connection&apos;s Lock timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a SQLite database, or it is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not write to the database, or to its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity SQLite&apos;s own with an override in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit the column&apos;s type, %1. In the mapping, give the column a source type that holds it, such as String.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not UTF-8 text. To copy its bytes, read the column with CAST(… AS BLOB) in a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite would round it to a float in a column of type %1. A column of type DECIMAL_TEXT(p,s) keeps every digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite cannot store NaN, and would make it NULL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite would store it as a number, spelled differently, in a column of type %1. Use a TEXT column, or map it as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that count as copied, but that a trigger or ON CONFLICT clause of %1 ignored: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that an ON CONFLICT REPLACE clause of %1 replaced with later ones: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is too large for SQLite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table refused a row and rolled back the whole copy: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table refused the row: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one statement that only reads, such as a SELECT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives no result to read. Use a SELECT, or a procedure that gives rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table or view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity other SQL with an override in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply to COMMIT was lost. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome is unknown: the database holds all of the changes or none. Look before you run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table. %1 has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table. %1 has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be created: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script shares the copy&apos;s transaction, so it cannot use BEGIN, COMMIT, ROLLBACK, savepoints or ATTACH, or set the journal mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script runs before the table is auto-created. Check that the table is there, as DROP TABLE IF EXISTS does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQLite empties a table with DELETE FROM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It took longer than its timeout allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is row %1 of the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script cannot use ATTACH. Copy the rows of another database instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script can only end a transaction that it started with BEGIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-copy script shares the copy&apos;s transaction, so it cannot start or end one. Run it in a Script activity instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-copy script failed in the statement at its line %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-copy script failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script left a transaction open, so that was rolled back. End it with COMMIT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is longer than the %2 bytes that the database keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the procedure had committed stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no index on %2, so each batch of the upsert reads all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the script had committed stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no database at %1. A copy that writes here creates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected with %1. Tables and views: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal runs no statement that may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect unless Write behavior is Upsert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key column %1 is not in the mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database has no schemas, so the interim table is a temporary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect while Use TempDB is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no procedures that take rows. In an environment, override the activity to insert or upsert instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the parameter that takes the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect with a stored procedure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Table storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables of a storage account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tableName has no effect, since Table is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A destination dataset needs a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, or a date such as 2025-01-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper bound must be of the lower bound&apos;s kind, and not below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock has no partition option %1, so one query reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect unless Partition option is Dynamic range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query has a partition condition. Remove it, or set Partition option to Dynamic range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a query in the place of %2 with an override, or pin its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table in the source dataset, or use a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table. Choose another, or set Table option to Auto create table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a type. Give one such as TEXT or DECIMAL(12,2), and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch took longer than the Write batch timeout allows. Raise that, or lower the Write batch size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no columns, and no mapping gives their names and types, so the table %1 cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table type called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slice identifier needs a binary column of 32 bytes with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-copy script was rolled back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be NULL and has no default, but nothing is mapped to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database takes two columns for the same name. Rename one in the mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upsert needs Key columns, since the table has no primary key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a key of the upsert, but nothing is mapped to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading took longer than the Query timeout allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy reads where it writes, so one query reads all rows first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows superseded by a later row with the same key (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has this key more than once, and no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not read the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not inside the connection&apos;s folder, so it is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in a folder on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 leads to %2, which is a Windows path. Map it to a folder on this machine in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder at %1. A copy that writes here creates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file share that is mounted on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against a folder, never a mounted share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder at %1. Mount the share there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mounted file share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mount the share and name its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A folder has this name, so a file cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has this name, so a folder cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not write to this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. Penstock publishes the rest when it next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause may quote its input. Turn off Secure input to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran past its timeout of %1 s. Raise Timeout to give it longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run never reached its breakpoint, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run could not be saved in the history. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock obeys this timeout, but Data Factory refuses one under 10 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock obeys this retry interval, but Data Factory refuses one under 30 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is used by more than one file: %2. Rename all but one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows were read, but %2 were copied and %3 skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready for rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that look for the ends of rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that count the files to write: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy runs on this machine, not on Spark. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting Spark on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spark application is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that copy rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows were copied, but the source did not finish. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log needs a connection to a folder, not a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two additional columns are called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$FILEPATH needs a source that reads files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The additional column %1 is not in the mapping, so it is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection reference has no effect, because the source is neither JSON nor XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Binary dataset copies only to or from another Binary dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary copy has no columns, so its mapping is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is NULL, and the column %1 of %2 must have a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These columns and types are those of the first records. A run looks at them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record has the path %1. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a folder called %1=…, and the first file is not. Leave one out, or turn off partition discovery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files have a column %1 of their own, so their folders add none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a default value, but the destination has no such column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first file, %1, has no such column. Map the columns to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is taken for %2. Data Factory would need the same letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on First row as header, or map by ordinal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination has no such column. It has: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two mappings write to this column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An additional column has the same name. Rename the additional column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members of a JSON record have no ordinals. Map them by path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mapping reads column number %1, but there are only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns have this name. Rename one, or map them by ordinal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no such column. It has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no column names. Turn on First row as header, or map by ordinal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 has nothing at this path. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, these columns are taken for names that differ in letter case or outer spaces: %2. Data Factory would need the exact names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More files have column names that differ in letter case or outer spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in no folder called %1=…, as the first file is. Leave it out, or turn off partition discovery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It became %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would become %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary files have no columns or rows to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can only be read. Choose another format for the destination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 can only be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 can only be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot undo a copy. If one fails while it is sending, what was sent stays, and the error says how much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 (%2) has no login that works on this machine. %3, or map it to a local one in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source holds no columns and no rows, so nothing was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is one of the %1 rows that start here. A Write batch size of 1 finds which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that lost detail in the column %1 (%2): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files skipped: %1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files unpacked whole: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files were copied whole. The rest were not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination lies inside the source, so %1 may be replaced before it is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server lists it, but refuses to give it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed while it was being copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed from the destination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in place, but not verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is both a source and a destination, so it cannot be deleted after the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier attempt wrote it and began to delete its sources, and it has changed since. Start a new run to merge the files that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came after %2 was written, and is left for the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything in %1 was copied, so it is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link leads out of the source&apos;s folder to %1, so it is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the copy began, so it is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was copied, but could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file list may be at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists %2 more than once. It is copied once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to a folder, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so it cannot be read. Rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link that leads nowhere, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file matches the source&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix is ignored beside a list of files or a wildcard folder path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset&apos;s fileName, %1, is ignored: this setting chooses the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fileFilter is ignored beside a wildcard file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect on a list of files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file can match: the end time is not after the start time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, which wrote more files than this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files were published before they could be read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was written, so %1 still holds what it held before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was written, so the files in %1 are from before this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 holds &quot;..&quot;. A path must stay inside its connection&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name is not UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name is empty or only dots, or holds a slash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store cannot keep two writers from creating the same file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has %1 files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination names one file, so the source files are merged. Data Factory would need Copy behavior set to Merge files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both %1 and %2 would be written to this file. Choose another copy behavior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset&apos;s file name gets a number. Data Factory would need a dataset without a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name prefix has no effect without Max rows per file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory ignores the prefix when the source is files. Penstock uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files are compressed inside, and cannot be packed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of its tables: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its layout or columns differ from those of the archive&apos;s first file. Unpack the archive, and copy each file on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 stays text, because its type differs between the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder. Name one file, or load them all with the Copy Data wizard in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the table for the query&apos;s rows, with --into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s extension must give its format: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a database has tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pipeline called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activity needs a type, such as Copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not support %1 activities. Pin its output in an environment, or deactivate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Penstock runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no environment called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Only pinned or deactivated activities use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pipeline needs a list of activities under properties.activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a version 1 pipeline, which cannot be called. Upgrade it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling %1 always leads back to %2, so the recursion never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the pipeline %1, which cannot run. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock cannot write to its state folder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails in %2 of %3 rows. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses detail in %2 of %3 rows. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination has no column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock designs, runs and watches Data Factory pipelines on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penstock COMMAND --help describes a command, and penstock --version gives the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 succeeded, 1 failed, 2 bad usage or definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; is one too many. Put quotes around a name that has spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 --help tells more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that holds pipeline/, dataset/ and linkedService/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data, SQLite or DuckDB file, whose extension gives the format, or a URL such as postgresql://user@host/database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row of the table names its columns, whatever it looks like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row of the table is data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding of a text file, such as WINDOWS-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use .penstock/environments/NAME.json: its stand-ins, overrides and pins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rows must be a whole number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table or worksheet to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the columns, types and first rows of a file or table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows to show. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How delimited text writes numbers and dates, such as de-DE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no pipeline/ folder with pipelines in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has these pipelines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume takes the id of a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from needs --resume, with the run whose earlier results count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--param takes NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a pipeline. Ctrl+C cancels it and leaves unfinished destinations as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only this activity and what must run before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the real sources, change nothing, and report what a run would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from a run that did not succeed, without repeating what it finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --resume, of any run: do this activity and all after it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not executed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) are in the --json output.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 row copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 file copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 file skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was a rehearsal, and nothing was changed. What a run would do:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1 failed, waiting to try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 running) </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no runs yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a workspace&apos;s runs, newest first, or show one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run to show, with its activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the sample workspace in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sample workspace. With no display, or with --json, run its pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs its connections bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check every definition in a workspace. It connects to nothing and writes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a command nor a folder. penstock --help lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window needs a display. penstock --help lists the commands that work without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no environment called %1. It would be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result would be larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression would build more than %1 MB of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result would be nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 here: the object is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 here. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no element %1 in a list of %2. The first is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write ?. to get null instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 At character %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number with a fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 here, and got %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs more arguments: %1(%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes fewer arguments: %1(%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A } is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression should end here. To mix it with text, write @{…}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text goes in single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no operators. Use a function such as add, concat or equals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside an expression, a function takes no @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After ? comes .name or [key].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is missing after the dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ] is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value or a function is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a function: write %1().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a function nor a value. Text goes in single quotes, and text that starts with @ is written with @@.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma or a ) is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no activities. Copy some, or their JSON, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 activities can be pasted at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses a loop inside another container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses an If or a Switch inside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses a Validation activity inside a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default of %1 is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be of type %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parameter called %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1 of %2 is wrong. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text or a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text, a list or an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipeline() has a value only in a pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no parameter called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triggerBody() has a value only in a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triggerOutputs() has a value only in a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No activity called %1 has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>item() has a value only in a ForEach or a Filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dataset() has a value only in a dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linkedService() has a value only in a connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trigger() has a value only in a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time such as 2025-01-31T18:00:00Z or 01/31/2025 18:00:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result lies outside the years 1 to 9999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit is Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks of %1 skip this time when they go forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data URI starts like data:text/plain;base64, and this text does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result does not fit in a 64-bit whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list must hold numbers, and at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count must be from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper bound must be above the lower one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start %1 is outside a text of %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length is %1, but %2 characters follow the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text to replace is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format of a GUID is N, D, B, P or X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the Windows name of a time zone, as &quot;%2&quot; is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine lacks the rules of the time zone %1. Install tzdata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text or an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XPath gives no finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XPath cannot be evaluated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name in XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid XML, at line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML with a DOCTYPE is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To become XML, an object needs exactly one member, which is not a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value has no member %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression refers to itself, or is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression cannot be read at character %1. Text that is no expression starts with [[.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock cannot evaluate %1() here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template declares no parameter called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter %1 has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template declares no variable called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s expressions come to more than %1 MB, or nest too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines nothing of Data Factory, Synapse or Fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: Penstock has no use for the type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not expand a copy loop of resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource has no name that can be worked out outside Azure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 now comes from the secret %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is made from the secret %3, so the whole of it now comes from the secret %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is left out, because %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The properties of %1 must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Choose a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written. Choose a place that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an ARM template, read with its default values. The files named below are those that penstock import would write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ARM template: it has no resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a JSON list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is secret, so it takes no value here. It becomes a Key Vault reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of one value, such as $.order.lines[0].sku or $[&apos;unit price&apos;]. It goes wrong at character %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path may have at most %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no activity called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result of %1 cannot be read here. It must run earlier, and not inside another ForEach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value. Give it one under an environment&apos;s global parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipeline() has no %1. A parameter is read as pipeline().parameters.%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment %1 pins it as failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no activity. Write it as Pipeline/Activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The override of %1 must be an object of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned output of %1 is text, not a JSON object, so it has no members to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record has this member twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma or ] must come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends before its array is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma must stand between two elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record that starts here is longer than %1 MB. If an array in it holds the rows, make that the mapping&apos;s collection reference, and map nothing else that holds the array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection reference must lead to an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It escapes half of a surrogate pair, which is no character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records repeat a member&apos;s name on the path %1. The last one is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In some records, the path %1 leads into a value that is not the object or array that it expects. It is taken as absent there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record must be an object, in { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records give no row, because their collection %1 is empty or absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records have more than %1 different members. Map those to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing but another object may follow a record. Commas between records need [ and ] around them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects and arrays are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A member&apos;s name in double quotes must come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon must follow a member&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string is not closed on its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tab or other control character in a string must be escaped, as in \t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no such escape. A backslash is written as two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number cannot start with a zero. Put it in quotes to keep it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit must come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value must come here: an object, an array, a string in double quotes, a number, true, false or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record ends before a string, object or array is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a parameter, %1, which nothing gives a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value does not have the parameter&apos;s type, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter&apos;s name may hold only letters, digits, _, #, $ and @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any host that an expression in %1 picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect unless a JSON object is sent as the body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is not sent with GET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory needs a body with %1. Penstock sends an empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory waits at most 10 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a web service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment %1 allows no call to %2. Pin the activity, override its URL, or list the host in passThrough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its address is in a connection that lives in Fabric. Pin the activity in an environment, or override its URL there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression picks the host. The call is refused unless the environment %1 lists that host in passThrough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL must be an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls from this machine, not via the integration runtime %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no value in the key column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key holds no /, \, #, ? or control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with status %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body must be a JSON object, which callBackUri is added to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No callback came within %1 s. The callBackUri can be reached only from this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callback reported a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a web service, and wait for it to call back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect with this type of authentication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A managed identity exists only in Azure. Pin the activity in an environment, or override its authentication there with another login or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 is not a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is smaller than %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run would wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until a file, folder or table is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 dataset has no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table has no %1, only exists, structure and columnCount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To test for that, add Exists to the field list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2, so the output lacks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output would pass the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a folder, or describe a file or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some numbers have more digits than an expression can hold, so those are given as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called %1, so one is given as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is binary, and given as Base64. Data Factory would fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON number cannot hold some values of the column %1 exactly, so those are given as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Lookup needs rows, and a Binary dataset has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output would pass a Lookup&apos;s limit of %1 MB. Read fewer rows or columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query gives several results. The Lookup takes the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Lookup&apos;s query must give a result. End it with a SELECT, or use a Script activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has more than %1 rows, and the rest were cut. Data Factory cuts them without a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read rows for later activities to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results pass %1 rows or %2 MB, so the rest were cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output parameter %1 is null. To give it a value, select a column of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run SQL statements on a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a script in the place of %2 with an override (penstock.script), or pin it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a procedure in a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL pool stored procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a procedure in a Synapse SQL pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression must give text or a number, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cases have the value &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses more than %1 cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must give true or false, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run one of two lists of activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the list of activities that a value picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would wait for itself: its concurrency is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run of %1 was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipeline here has the id %1. Override it with a pipeline&apos;s name in an environment, or pin the activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execute pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run another pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invoke pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run another Fabric pipeline of this workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items must be a list, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 items. The most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 items failed. In item %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its expression was still false at its timeout of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal stops after this round, since only a run can tell when the loop ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its expression was still false after %1 rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run activities once for each item of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat activities until a condition holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the items of a list that meet a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A return value is a list of names and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each return value needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses a value that reads the variable it sets. Penstock runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value for %1 is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The String variable %1 gets %2, as text. Data Factory refuses that: wrap it in string().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an Array variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a variable, or the pipeline&apos;s return value, a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Append variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an element to an Array variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fail activity has no message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause for some seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail with your own message and code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deactivated, and marked as failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs take turns through this folder, which cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion %1 does not end. Calls may go %2 deep, with %3 recursive runs at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1 has no default, so the run needs a value for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paused pipeline runs no slice. Set isPaused to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run needs windowStart and windowEnd, each a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>windowEnd lies before windowStart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 was of the pipeline %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 was a rehearsal, which did nothing to go on from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no activity called %1 to rerun from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 succeeded, so there is nothing to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 is still at work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version 1 pipeline is not resumed. Run it for the period of its failed slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 has been resumed already, as %2. Resuming it again would repeat what that one did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run starts over, because %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no activity called %1 to stop at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login failed with status %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The response is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No whole response came within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It redirects to %1. A body may hold secrets, so it is not sent on to another server. Call that one directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only http and https addresses can be called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It redirects more than %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port could be opened for the callback: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header %1 holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no desktop session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret-tool, which comes with libsecret, is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring refused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret was not stored. %1 Set the environment variable %2 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret %1 is missing. Set the environment variable %2, or store it in the keyring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory left only asterisks in place of a secret. Name a Key Vault secret instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be the connection %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk copy by control table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a table of queries, and copies the rows of each, several at once. Each query becomes a file, or is appended to a table that is created if needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk copy from database to Azure Data Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a control table of queries, and ingests the rows of each into the table that it names, several at once. A retry adds no row twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control table&apos;s database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incremental copy by watermark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the rows that are newer than the highest value of the last run, and then saves the new highest value. The first run copies everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy new files only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the files of a folder that the destination does not have yet, going by their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies each file of a folder, and deletes it only once its copy has succeeded. Subfolders stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an activity here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, problems: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New pipeline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New dataset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trigger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integration runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integration runtimes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files changed on disk while you had unsaved edits to them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you keep yours, saving overwrites the files. If you take the disk&apos;s, Undo brings yours back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take the disk&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run of %1 is cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run had already ended: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has been told to stop, but has not ended yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a run of any Penstock process, and wait for it to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As penstock runs lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the value of an expression as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in a pipeline: @add(1, 2), or text with @{…} in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template has no parameter called %1. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new workspace from an ARM export or a gallery template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s file, or the folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that is empty or does not exist yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a workspace as one ARM template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slices are due, and one run takes at most %2. Give it a shorter period with the parameters windowStart and windowEnd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input of %1 lies outside the years 1 to 9999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slice is due yet. The first is due at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a time span such as 00:30:00 or 1.12:00:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimumSizeMB is checked only where the dataset names one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock knows the number formats D2 and 00, but not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text.Format needs its format first, in single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A brace in the format must be part of an item such as {0:yyyy}, or be doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text.Format has no value for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version 1 has no function called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula should end here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See character %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only numbers can be added or subtracted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not WindowStart, WindowEnd, SliceStart or SliceEnd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula must give a time, as Date.AddDays(SliceStart, -1) does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger has one size of window, so it moves to the pipeline %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no start and end, so it gets no trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It no longer waits for %1 to write %2. Add a dependency to its trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger takes the oldest window first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory refuses a trigger whose window is under 5 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection&apos;s schema is not used. Name it with each table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This password must be given as text. To keep it secret, use the type MongoDbV2, and name a secret for its connection string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the version 1 gateway can read encryptedCredential. Give the connection a user name and a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partitionedBy does not define %1, so it stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>executionLocation has no effect. In version 2, an integration runtime has the region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This timeout is cut to 7 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its settings are carried over as they are. Compare them with those of %1 in version 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version 2 has no %1 activity. Replace it before you publish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Penstock fills the slice identifier column in version 2. For Data Factory, delete a window&apos;s rows with a pre-copy script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version 2 has one retry interval, so every attempt now waits for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out because of its errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you publish, give %1 the address of your key vault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not copied. It now comes from the secret %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway %1 is now a self-hosted integration runtime, which has to be registered anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now starts at the new workspace. Its data is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A database&apos;s URL has the form %1://user@host:port/database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other users can read a command line, so leave the password out of the URL. Put it in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL has no option %1. It takes: %2, sslrootcert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ORC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as ORC. Check that it is whole and has that format. The reader reports: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ORC column %1 has digits below a microsecond, which are cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 has digits below 100 nanoseconds, which are cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock cannot read the nested type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later slices are not due yet. The next is due at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slices that it waits for form a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 slices failed. In %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a character that the collation %1 lacks. An nvarchar column holds any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synapse runs no TRUNCATE, other DDL or procedure inside a transaction, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interim tables, whose names start with penstock_, could not be dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the pre-copy script did stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new table stays, without rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warehouse has no table lock, so the copy takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A procedure or trigger ended the transaction, or left another open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it had committed stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot be asked what became of the transaction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-copy script ended the copy&apos;s transaction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too long for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is out of range for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>datetime rounds it to 1/300 of a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smalldatetime rounds it to a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it shares with SQL Server was tried against Babelfish, with FreeTDS&apos;s driver. It has never met Fabric, or Microsoft&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried against Babelfish, as SQL Server. It has never met %1, or Microsoft Entra ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warehouse in Microsoft Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQL Server, version 2016 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure SQL Database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQL Server database that Azure runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure SQL Managed Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole SQL Server that Azure runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amazon RDS for SQL Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQL Server that Amazon runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Synapse Analytics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dedicated SQL pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric Warehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric Data Warehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric SQL database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SQL database in Microsoft Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric takes only a Microsoft Entra login. Name a service principal, or map the connection to a local one in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string names no Data Source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microsoft&apos;s ODBC driver trusts only the authorities of this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server name must be a host, with a port after a comma or an instance after a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection names no user. Penstock uses a managed identity only where the Authentication type says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server left the row out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root certificate %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate may be the cause: that must come from a trusted authority or the Root certificate, and bear the server&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name or a query holds a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver does not say what a sql_variant holds. In the query, cast it to another type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The procedure %1 was called %2 times, and saw the data in pieces. For one call, raise the Write batch size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1 of the procedure failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC driver no longer answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC driver manager did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC driver failed, and gave no reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value in column %1 is longer than the driver said that it could be. In a query, cast the column to a longer type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds neither NaN nor infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock could not connect to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was lost. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent a malformed row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string must be key=value pairs between semicolons. Put a value that holds a semicolon in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not know the key %1 in the connection string, and ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string holds its %1 in plain text. Name a secret instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server that the secret %1 names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a server that only a run will know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified, so another machine could pose as the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such procedure, or it has no parameter called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block is damaged, or larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its header is damaged, or larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it has that format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock lacks its codec, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avro is written with deflate, or with no codec.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may have only letters from A to Z, digits and underscores between its dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schema holds itself, nests more than %1 levels, or has more than %2 types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its named types written out, its schema takes more than %1 MB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed type has more than %1 bytes, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schema is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schema does not define the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (connection %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect here. A Lookup gives whole records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect here. Nested objects stay whole, unless the dataset&apos;s structure or a mapping names their members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns without names go by position, but the source has %1 and the destination %2: %3. Name them in the source dataset&apos;s structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default value does not suit the column. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored procedure cannot be partitioned, so one call reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is not partitioned, because it lacks ?AdfDynamicRangePartitionCondition. Put that in its WHERE clause. Data Factory would fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is not partitioned, because physical partitions are those of a table. Read the table, or use Dynamic range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column has no declared type, which each slice could guess differently. So one query reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No primary key or index on whole numbers or dates was found, so one query reads all rows. Set the Partition column name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no such partition column. It has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partition column must hold whole numbers or dates, and this one is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition bounds %1 and %2 do not suit a column of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query does not give the partition column, so its bounds cannot be detected. Select it, or set both bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bounds could not be detected, so set both. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≤ %1, or NULL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database has no name for a partition to put in a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no partition called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no physical partitions to put in the query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no physical partitions, so one query reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction. Ask it with pg_xact_status(&apos;%1&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redshift cannot be asked what became of the transaction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL takes no NUL character in SQL, a name or a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script cannot COPY from STDIN or to STDOUT. Use a Copy activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Redshift, TRUNCATE commits at once, so a copy that fails leaves the table empty. DELETE can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against PostgreSQL 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PostgreSQL server, version 12 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL (legacy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PostgreSQL server, by a connection string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Database for PostgreSQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PostgreSQL server that Azure runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has never met Azure&apos;s service, or Microsoft Entra ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amazon Redshift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Redshift cluster or serverless workgroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its statements are tested against PostgreSQL 18. It has never met Redshift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would be rounded as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a NUL character, which PostgreSQL&apos;s text cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 bytes, which is too long for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 characters, which is too long for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redshift says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger kept some rows out of the table. They count as copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string names no Host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSL Mode must be Disable, Allow, Prefer, Require, VerifyCA or VerifyFull, and EncryptionMethod 0, 1 or 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function or procedure called %1. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the parameters %2, and was given (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table or view. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disable).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust its authority, name that as the Root certificate (in a URL, ?sslrootcert=FILE).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect by the name that the certificate has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not answer within the Connection timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no client certificate at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is NaN, infinite, or outside the range of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is infinity, or outside the years 1 to 9999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To copy it, give the source column the type String in the mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redshift committed the script up to its TRUNCATE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values in the column %1 lost detail as they were read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC driver has no way to quote this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 commits at TRUNCATE, CREATE, ALTER and DROP, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no transactions here, so a copy that fails leaves the rows that it has written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %1, which is not installed. Get it from %2, then list it in /etc/odbcinst.ini or give its path as the ODBC driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ODBC driver is a program, so its path must be absolute and lie outside the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the database&apos;s ODBC driver from its vendor, then list it in /etc/odbcinst.ini or name it by its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock could not connect through ODBC. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold the character NUL in text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 through %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC driver offers neither this Isolation level nor a stronger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database has no transactions, so what was written to it stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no table lock, so the copy takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no temporary tables for an upsert. Turn off Use TempDB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server committed the script up to its last TRUNCATE or other DDL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any database whose ODBC driver is installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested with psqlODBC against PostgreSQL 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through %1, which you install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ODBC path is tested with psqlODBC against PostgreSQL 18. It has never met %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys for an ODBC driver must be key=value pairs between semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock has no settings for the authentication type %1. Give the driver&apos;s own keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not pass on the key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column has a type that DuckDB cannot hand over. Cast it to VARCHAR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB did not take all rows of a batch. It may be short of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the connection&apos;s Memory limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity DuckDB&apos;s own with an override in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warehouse in one file on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against DuckDB itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a value of the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is new, and the column %1 must have a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the constraint CHECK %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the FOREIGN KEY (%1): %2 has no row with that key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upsert needs that row in an earlier batch. Lower the Write batch size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the constraint %1 (%2): %3 already has a row with that key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To copy it as text, give the source column the type String.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a query can give a nested value. Wrap it in to_json().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a DuckDB database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a DuckDB database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB cannot open it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock downloads no DuckDB extensions. Parquet, JSON and time zones are built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source reads with one query, which changes nothing. Run other statements in a Script activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a view, and DuckDB writes only to tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 gets its values from the source. DuckDB cannot move its sequence past them, so the sequence may later repeat one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against MySQL 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has never met %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MySQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MySQL server, version 8 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Database for MySQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MySQL server that Azure runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure&apos;s service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MariaDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MariaDB server, version 10.6 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Database for MariaDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MariaDB server that Azure runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disabled).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a member of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string names no Server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSLMode must be Disabled, Preferred, Required, Verify_CA or Verify_Identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy reaches a table that has no transactions, so what it has written there stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a %2 table, which has no transactions, so what a copy has written to it stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the pre-copy script did to a table without transactions stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must not be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Row delimiter must be \r, \n or \r\n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Null value must be the default or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Encoding must be UTF-8 or UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Skip line count must be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compression must be none or gzip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rowDelimiter must be \n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nullValue must be empty, or treatEmptyAsNull true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>encodingName must be utf-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipLineCount or skipHeaderLineCount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compression must be none, GZip or Deflate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Storage Gen2, and is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s authentication must be an account key or a shared access signature, or anonymous for Blob Storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compression must be none, snappy or gzip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format must be delimited text or Parquet, and is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder must be read Recursively.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by last modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Store, and is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Lake Store must use service principal authentication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format must be text, Parquet or ORC, and is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase cannot load the column %1, whose type is %2. Penstock loads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose either the COPY command or PolyBase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no warehouse, so the rows go straight to it. Default values and reject settings still apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock does not have %1 load files, so the rows go by bulk insert. Default values and reject settings still apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is no warehouse. The rows go straight to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staging needs a connection to a folder, not a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The COPY command cannot read this source. %1 Turn on Enable staging in Settings instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the default Row delimiter, Data Factory&apos;s COPY command reads only files whose lines end in \r\n. Penstock reads any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 must be a whole number, a word or text in single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 has no effect here. The dataset and the mapping say how values are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PolyBase cannot read this source, so the copy falls back to bulk insert. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject value must be a whole number of rows, or a percentage up to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject sample value is required for a percentage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PolyBase skips rows only as far as Reject value allows, and that is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows, and %2 allows %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows among the first %2, and %3 allows %4%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The staging folder cannot be created. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An identity column cannot have a default value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase needs a value for every column of the table. Penstock leaves the others to their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run here: what %1 would run to load from Azure storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as Avro. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COPY command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PolyBase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 done before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --table or --query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--upsert takes column names between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a file, table or query to a file or table, with no workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same. A file is replaced, and a table is added to or created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table or worksheet to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table or worksheet to write. A table is named after the source by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query to read instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the rows that have these keys, and insert the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the pipeline in a new workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no definitions of version 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is inside the workspace. Choose a folder outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a Data Factory version 1 workspace as a new one of version 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that holds the version 1 files. It is only read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet %1 is read. To read another, name it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is taken for totals, so Skip totals is turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each %1 is taken for a row, though %2 repeats too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values inside the column %1 lost detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not have the nested type that the first file has there. Turn on Map complex values to string to copy it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database changes the values of the key %1 as it stores them, so the rows cannot be found again to verify them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads back with %1 rows where %2 should be. A trigger or another writer may be at work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that read back differ from those written. A trigger, the column&apos;s type or another writer may have changed them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values read back in other rows than they were written in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database respells or rounds the values of these columns, so they are not compared: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads back with %1 bytes, but %2 were written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads back with the MD5 %1, but what was written has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve has no effect, because the files are not copied as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be preserved from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$LASTMODIFIED needs a binary copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata %1 needs a name of letters, digits, hyphens and underscores, and a value of ASCII text on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its access rights cannot be preserved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in Avro has only letters from A to Z, digits and underscores, and no digit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the column in the mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Map complex values to string to keep its member &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no rows to go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings and columns are now those that fit every row of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run is using this copy&apos;s checkpoint, so it starts over and cannot be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this copy fails, it cannot be resumed from here on. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy starts over. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its checkpoint is from a newer Penstock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s settings have changed since the last attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination&apos;s settings have changed since the last attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mapping or settings have changed since the last attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint is damaged. The next attempt starts over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer part of the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its checkpoint is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock cannot tell whether %1 has changed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the last attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished slices keep the values that an earlier attempt read. Each still has as many rows, but an update since then would not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not lie below the Partition root path, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect without Data consistency verification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an effect only on a binary copy of several files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A staged copy is not verified, as in Data Factory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy into %1 is not verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a stored procedure does with the rows cannot be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service principal needs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in buckets, by the S3 protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against MinIO, never the service itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index has no such field. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer says nothing of some documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure AI Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indexes of a search service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a secret for its access key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its service URL is no web address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amazon S3 Compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oracle Cloud Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file must be inside a bucket. Name one in the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its upload is no longer on the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an .xls of more than %1 MB, which is the limit. Save it as .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range is a cell such as B2, or a block such as B2:F9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first sheet is read. Data Factory needs its name or index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Factory cannot write Excel files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A destination is a new workbook of one sheet, written from A1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet&apos;s name has at most 31 characters, none of \ / ? * : [ ], and no apostrophe at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of %1 is in row %2, below titles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, row %2 of the sheet %3 holds totals, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More files end in a row of totals, which is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sheet %1, the header cell %2 is blank. Name that column, or set the dataset&apos;s Range to the table&apos;s own cells, such as %3 if this row is a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or turn on Skip titles (penstock.skipTitles), which finds the header in each file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula in %1 was saved without its result. Open the workbook in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sheet called %1. Its sheets are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sheet with the index %1. From 0, its sheets are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the name differs from file to file, give the dataset a Sheet index instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an .xlsx or .xls workbook, whatever its name says. If a spreadsheet opens it, save it again as .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 sheets, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet has more than %1 MB of text, which is the limit. Save it as .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a workbook of Excel 97 or later. Save it again as .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet holds %1 columns at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell holds %1 characters at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its distinct texts take more than %1 MB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a zip, an .xlsb or another kind of document. Save it as .xlsx, or set the dataset&apos;s Compression type if it holds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 parts, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 styles, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbooks are written as .xlsx. Give the file that extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet holds %1 rows at most. Set Max rows per file, or choose another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of an entry has more than %1 characters, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entry %1 points outside the folder that it would be unpacked into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 entries, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has both a file and a folder called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paths of its files and folders take more than %1 MB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links in %1, such as %2, are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of one of its entries is not UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself. Azurite has no hierarchical namespace and no ACLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Blob Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in the containers of a storage account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Data Lake Storage Gen2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in the file systems of a data lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric Lakehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files and tables of a Lakehouse in OneLake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account key is not Base64. Copy it again from the account&apos;s access keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a service principal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an account key, a signature or a service principal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the storage account is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SAS URL holds its signature in plain text. Name a secret instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no storage account. Give an address such as https://mine.blob.core.windows.net, or an AccountName.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Azure, the metadata %1 would get the name of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file must be inside a container. Name one in the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in Azure Storage has no backslash, no dot at its end, and at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else wrote it while it was being uploaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container&apos;s name has 3 to 63 small letters, digits and single hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bytes have the MD5 %1, but its store has recorded %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has several files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would hold two files called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that have changed since the last attempt, such as %1, are copied again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that are no longer as the last attempt wrote them, such as %1, are copied again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The element that starts here has more than %1 MB of text, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 different elements and attributes, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the encoding that it declares. Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It expands past a limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not well-formed XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its elements nest more than %1 deep, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses the external entity %1. Those are never loaded: put its text in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be validated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its root element names no schema. Add xsi:schemaLocation or xsi:noNamespaceSchemaLocation, or turn off Validation mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schema %1 is not loaded. Put a copy in the same store, outside any archive, and name it by a relative path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schema %1 is larger than %2 MB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation fails: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name on this server cannot hold a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not do it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused the login. Check the user name, and the password or key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files on an FTP or FTPS server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against pyftpdlib, with and without TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a secret for its password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server lists it in a form that Penstock cannot read. Name the files in a list instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host must be a name or an address alone, without a protocol, port or path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the host key %2. If its administrator confirms that, enter it as Host key fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the host key %2, and not the one that is expected. Another machine may be posing as it, so no login was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files on a server, over SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s SFTP server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key is not checked, so another machine could pose as the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a temporary name, a file can be seen half written, and stays so if the upload fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock tried %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an address that starts with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store did not confirm %1, so it may or may not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files are in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. The next run that uses this store publishes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused access. Check the login and its rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock could not reach %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file at %1, and a web server cannot list a folder. Give the Relative URL of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sent more than the range that was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that a web server gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s web server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers, though it has no file at that address itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against a fake that follows the WebHDFS specification, never the real service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDFS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in Hadoop, by WebHDFS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Data Lake Storage Gen1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files in the older data lake, which Microsoft has retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in this store cannot hold a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers there is not WebHDFS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not put it in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbling window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its secure output was not kept. If a later activity reads that, rerun from this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran under the earlier run&apos;s RunId. For a name that later activities must find again, use pipeline().GroupId.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later entries are left out. A session log can hold them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on the result of %1, which a run may give differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be rehearsed without the effects of earlier activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off Secure input to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the data as it is now. In a run, %1 would have changed it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a run, %1 may change data first that the rehearsal cannot name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The procedure %1, with the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the procedure would do with the rows is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are estimates: a script or procedure of %1 may change %2 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source repeats keys, and has no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that repeat the key of an earlier row count as updates: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are estimates: an updated row could break another unique key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would already have a row with this key (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would have no row with this key (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are estimates: %1 may have checks, triggers or references that only a run can try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are estimates: keys are compared exactly here, but the database may ignore letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are estimates: %1 is part of a key, and the database fills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With files, an incremental load goes by the windows of a schedule. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an incremental load, pick one file. It stands for all of its kind in that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own. To put the files together, tick &quot;All files of this kind in the folder, into one table&quot; under Source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every file is read with the sheet, layout and columns of %1, but these differ: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run adds the rows of all the files to %1 again. To keep each row once, update or replace them, under Load and schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of %1 that have no value in %2 will be missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run would read what the one before it wrote. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be copied onto itself. Give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column %2. Map it or leave it out, under Mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the column of %1 that identifies a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tables refer to %1, so it cannot be emptied. Update its rows instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a date column of %1 that shows which rows are new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a number or date column of %1 that shows which rows are new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 holds no files to watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The watched folder is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its windows wait for those of %1, which is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started %1 for %2, as run %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trigger called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window that starts at %1 has come due, or it is running now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not executed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more: see this activity&apos;s Skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is cut here. penstock runs prints all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree of copy parallelism is %1, and this machine has %2 cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use all cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One query reads the whole table. Several can, if it has a key of whole numbers or dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it in ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write batch size is only %1, and each batch waits for the database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use whole batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table keeps %1 indexes up to date on every row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upsert looks up every row. If all rows are new, Insert is quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verification reads the destination back, which counts as writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing the files takes most of the time. Name a deeper folder, or give a list of files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>creates %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows inserted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows updated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values that lose detail: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not rehearsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not executed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this trigger on here, under the environment given. Repeat it for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rerun takes TRIGGER=START, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no triggers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trigger is on yet. Turn one on in the window, or with --on TRIGGER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire the workspace&apos;s triggers that are on, until stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a workspace&apos;s triggers, or turn them on and off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this trigger off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the window that starts then run again, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an account key or a signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody knows whether %1 was written. If it exists, all rows are in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s rows during the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s columns during the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of Delta Lake tables on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against tables that the deltalake package writes and reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock writes Delta tables only in folders and in Azure, where two writers cannot lose each other&apos;s commits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version decides, so the timestamp has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not describe the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no version %1. The latest is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its log has no version from before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses the Delta feature %1, which Penstock does not support for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 needs the log&apos;s entry %2, which is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table keeps its own partition columns: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be NULL, and nothing is mapped to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partition column must be in the mapping, and be neither nested nor binary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another column has this name, apart from letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one column must not be a partition column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 is created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of %1 are replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a partition column, Delta would turn empty text into NULL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>binary partition values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files outside the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Delta table at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records have more than %1 different members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values of the column %1 have more digits than its type, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service gives only a part of this nested list. Read it with a query of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rows were written to %3, and stay there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another %1 may have been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row before %1 was written or skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a run can tell which rows %1 would refuse, or would put in the place of others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service&apos;s $metadata does not describe %1, so the values decide the types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OData</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity sets of an OData service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entities of a Dynamics 365 or Dataverse environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against a fake. It has never met the real service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than %1 columns or %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page has no table with the index %1. It has %2, counted from 0. Tables that scripts draw are not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of an HTML page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against local servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a connection to %1, which %2 is not. Choose another, or pin the activity in an environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 was still at work at the command&apos;s timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation ended as %1. As in Data Factory, the activity still succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command has run, but its result is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Explorer command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a control command in Azure Data Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function app, for the Azure Function activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web service that gives or takes JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request interval must be milliseconds, or HH:MM:SS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;: &quot;%2&quot; is no pagination rule. The manual lists their forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pages in a row are the same, and the range has no end. Add an EndCondition that fits the last page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document cannot be spelled as JSON. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection string must be such as mongodb://user:password@host:27017.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collections of a MongoDB database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against MongoDB 8 without TLS. It has never met Atlas or Cosmos DB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a document. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MongoDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MongoDB Atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Cosmos DB for MongoDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a function of a function app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAP BW via MDX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cubes of an SAP Business Warehouse, through its XMLA service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cube has rows only through a query. Give one on a copy&apos;s Source tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server reports an error. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over several physical partitions, Penstock runs no query with ORDER BY, TOP, DISTINCT, GROUP BY or an aggregate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Cosmos DB for NoSQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The containers of a Cosmos DB database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested against a third party&apos;s emulator. It has never met the real service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an account key or a service principal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed part of the way. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure Data Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables of a Kusto database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Explorer keeps at most 1 MB of a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ingestion takes at most 6 GB. Copy the source in partitions, as the template for Data Explorer does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no CSV ingestion mapping called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an ingestion mapping or write one out, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional properties must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a result past the service&apos;s limit, turn on No truncation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster offers no %1 for ingestion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of an earlier attempt have arrived, so they are not ingested again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are queued for ingestion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service skipped the ingestion, since the table has rows with its tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ingestion&apos;s status is %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows may still arrive in %1. A retry or a resumed run does not add them twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects of a Salesforce organisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penstock sends SOQL as it is, without reports or ODBC&apos;s {ts &apos;…&apos;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salesforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salesforce Service Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salesforce (legacy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salesforce Service Cloud (legacy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next request would go to %1. Its body may hold secrets, so it is not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answered with a web page instead of data. Check the address and the login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answer is cut off, or is not what the protocol says. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next page is one that has been read already, so the paging would never end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alternate key needs a value for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity has no alternate key called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity has no such attribute. Letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the entity that %1 points to in a column called %1@EntityReference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is not FetchXML that names an entity. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the task of a copy that standard input holds. Spark calls this on its workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which attempt at the task this is, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a fault, since no attempt follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads read and convert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Spark each task writes files of its own, so some hold fewer rows than Max rows per file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Spark each task writes a file of its own. The rows are in %1 to %2, where a local run would write %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source changed after its rows were counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, and is not one of the files of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files hold %1, and the environment sends %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source holds no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source has no Partition option, so one query reads all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source may change the database, and Spark may run a task twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table has about %1 rows, and the environment sends %2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its parallelism or its limit on connections allows only one task at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source makes only one task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 is a database file on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 is a folder on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 holds neither files nor SQL tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 has an address that only this machine can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its destination is a database, which takes all rows in one transaction on one connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection %1 cannot take one upload from another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its destination names one file, which only one machine can write. Clear the file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a binary copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of %1 depend on all of its records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source is an archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It verifies its files, which reads them all back on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It logs its skipped rows, which a task that runs twice would log twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark is not installed here. Set SPARK_HOME, or put spark-submit on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The master %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark did not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worker cannot run the copy. Install Penstock %1 on every worker, and name its path in the environment. The worker says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark did not finish the copy. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says &quot;%1&quot;, and its log is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark has started a task more than %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Penstock %1, and the copy comes from Penstock %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input holds no task that this Penstock can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row takes more than %1 MB in memory, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block is damaged, or has more than %1 values that take no bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row has more than %1 MB of text, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large for one task. Set Max rows per file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed while it was being read. Copy it once nothing writes to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spark master must be spark://HOST:PORT, yarn, or k8s:// and an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a task must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a script that completes these commands in Bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every setting and function, as Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row of %1 looks like totals, but is read as data. If it is not data, remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More files end in a row that looks like totals, but is read as data.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::TrendPanel</name>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median %1 · most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trend shows once the pipeline has run a few times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last %1 runs of this pipeline, oldest first. Click one to open it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::TriggerEditor</name>
    <message>
        <source>Add a pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type of trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the type of trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::TriggerHost</name>
    <message>
        <source>Windows that are due already: %1. Those that have not run here start at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its runs may change data on these machines without asking:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::TriggerStatus</name>
    <message>
        <source>Turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next firings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past firings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not fired here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, under the environment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs the saved files. Save to give it your changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fires while this workspace is open, or under penstock schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger fires only after you turn it on here, whatever its state in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They show once the settings are complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever a matching file changes in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ValueEditor</name>
    <message>
        <source>Given when it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::ValuesStrip</name>
    <message>
        <source>Preview with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previews and live values use these in place of a run&apos;s. They are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::VariableEditor</name>
    <message>
        <source>Pick one, or type a name and press New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::WindowGrid</name>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rerun this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 UTC: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window has come due here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a window to see its run, or to run it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::WizardDraft</name>
    <message>
        <source>Copy %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Workbench</name>
    <message>
        <source>Design a pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pipeline copies data between files and databases. Create one, or open one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to your data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A connection says where a folder or a database is. Create one, or open one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer has an activity called %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now set for %2. It counts from the next run, and Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>penstock::Workspace</name>
    <message>
        <source>The name %1 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
