<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Field</name>
    <message>
        <source>Type conversion</source>
        <translation>Typkonvertierung</translation>
    </message>
    <message>
        <source>Applies the settings below. Without it, values convert by their defaults.</source>
        <translation>Wendet die folgenden Einstellungen an. Andernfalls werden Werte nach den Standardregeln konvertiert.</translation>
    </message>
    <message>
        <source>Allow data truncation</source>
        <translation>Abschneiden von Daten zulassen</translation>
    </message>
    <message>
        <source>Lets a value lose digits, its time or its offset, and counts such values. Otherwise its row is incompatible.</source>
        <translation>Ein Wert darf Stellen, Uhrzeit oder Offset verlieren; solche Werte werden gezählt. Andernfalls ist seine Zeile inkompatibel.</translation>
    </message>
    <message>
        <source>Treat boolean as number</source>
        <translation>Boolesche Werte als Zahl</translation>
    </message>
    <message>
        <source>Writes 1 and 0 in text, not True and False.</source>
        <translation>Schreibt in Text 1 und 0 statt True und False.</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>A .NET pattern for dates as text. Without one, they are written as 2025-01-31.</source>
        <translation>Ein .NET-Muster für Datumswerte als Text. Ohne Muster werden sie als 2025-01-31 geschrieben.</translation>
    </message>
    <message>
        <source>Time format</source>
        <translation>Uhrzeitformat</translation>
    </message>
    <message>
        <source>A .NET pattern for times of day as text. Without one, they are written as 18:30:00.</source>
        <translation>Ein .NET-Muster für Uhrzeiten als Text. Ohne Muster werden sie als 18:30:00 geschrieben.</translation>
    </message>
    <message>
        <source>DateTime format</source>
        <translation>DateTime-Format</translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time as text. Without one, they are written as 2025-01-31 18:30:00.</source>
        <translation>Ein .NET-Muster für Datumswerte mit Uhrzeit als Text. Ohne Muster werden sie als 2025-01-31 18:30:00 geschrieben.</translation>
    </message>
    <message>
        <source>DateTimeOffset format</source>
        <translation>DateTimeOffset-Format</translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time and an offset as text. Without one, they are written as 2025-01-31 18:30:00+01:00.</source>
        <translation>Ein .NET-Muster für Datumswerte mit Uhrzeit und Offset als Text. Ohne Muster werden sie als 2025-01-31 18:30:00+01:00 geschrieben.</translation>
    </message>
    <message>
        <source>TimeSpan format</source>
        <translation>TimeSpan-Format</translation>
    </message>
    <message>
        <source>A .NET pattern for time spans as text. Without one, they are written as 1.12:30:00.</source>
        <translation>Ein .NET-Muster für Zeitspannen als Text. Ohne Muster werden sie als 1.12:30:00 geschrieben.</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Kultur</translation>
    </message>
    <message>
        <source>Such as en-gb or de-de.</source>
        <translation>Etwa en-gb oder de-de.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Dezimalstellen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>A copy takes these columns, with these types, unless its mapping says otherwise.</source>
        <translation>Eine Kopie übernimmt diese Spalten mit diesen Typen, sofern ihre Zuordnung nichts anderes vorgibt.</translation>
    </message>
    <message>
        <source>Decides the decimal mark, the order of day and month, and the names of months in text. Without one, an ambiguous value does not convert.</source>
        <translation>Bestimmt Dezimaltrennzeichen, Reihenfolge von Tag und Monat sowie Monatsnamen in Text. Ohne Angabe wird ein mehrdeutiger Wert nicht konvertiert.</translation>
    </message>
    <message>
        <source>Compression type</source>
        <translation>Komprimierungstyp</translation>
    </message>
    <message>
        <source>The codec of files that are written. A file that is read names its own.</source>
        <translation>Der Codec für geschriebene Dateien. Eine gelesene Datei gibt ihren selbst an.</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>Authentifizierung</translation>
    </message>
    <message>
        <source>The folder above the table&apos;s, in a lakehouse that has schemas.</source>
        <translation>Der Ordner über dem der Tabelle, in einem Lakehouse mit Schemas.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Empty means the latest.</source>
        <translation>Leer bedeutet: die neueste.</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Reads the version that was the latest then.</source>
        <translation>Liest die Version, die damals die neueste war.</translation>
    </message>
    <message>
        <source>Table action</source>
        <translation>Tabellenaktion</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Overwrite the rows</source>
        <translation>Zeilen überschreiben</translation>
    </message>
    <message>
        <source>Overwrite rows and columns</source>
        <translation>Zeilen und Spalten überschreiben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>Nach Spalten</translation>
    </message>
    <message>
        <source>Partition columns</source>
        <translation>Partitionsspalten</translation>
    </message>
    <message>
        <source>The files are plain Parquet.</source>
        <translation>Die Dateien sind reines Parquet.</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Server name</source>
        <translation>Servername</translation>
    </message>
    <message>
        <source>A host, followed by a comma and a port or by a backslash and an instance.</source>
        <translation>Ein Host, gefolgt von Komma und Port oder von Backslash und Instanz.</translation>
    </message>
    <message>
        <source>SQL connection string</source>
        <translation>SQL-Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>The host name that the item&apos;s settings show.</source>
        <translation>Der Hostname aus den Einstellungen des Elements.</translation>
    </message>
    <message>
        <source>Item ID</source>
        <translation>Element-ID</translation>
    </message>
    <message>
        <source>It names the database, unless a Database name is given.</source>
        <translation>Bezeichnet die Datenbank, sofern kein Datenbankname angegeben ist.</translation>
    </message>
    <message>
        <source>Authentication type</source>
        <translation>Authentifizierungstyp</translation>
    </message>
    <message>
        <source>All but SQL and Windows need Microsoft&apos;s ODBC driver.</source>
        <translation>Alle außer SQL und Windows benötigen den ODBC-Treiber von Microsoft.</translation>
    </message>
    <message>
        <source>SQL authentication</source>
        <translation>SQL-Authentifizierung</translation>
    </message>
    <message>
        <source>Windows authentication</source>
        <translation>Windows-Authentifizierung</translation>
    </message>
    <message>
        <source>System-assigned managed identity</source>
        <translation>Systemseitig zugewiesene verwaltete Identität</translation>
    </message>
    <message>
        <source>User-assigned managed identity</source>
        <translation>Benutzerseitig zugewiesene verwaltete Identität</translation>
    </message>
    <message>
        <source>For Windows, with its domain and a backslash before it. For a user-assigned identity, its client ID.</source>
        <translation>Bei Windows mit vorangestellter Domäne und Backslash. Bei einer benutzerseitig zugewiesenen Identität deren Client-ID.</translation>
    </message>
    <message>
        <source>Service principal ID</source>
        <translation>Dienstprinzipal-ID</translation>
    </message>
    <message>
        <source>Service principal key</source>
        <translation>Dienstprinzipalschlüssel</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>Optional does not check whom the password goes to.</source>
        <translation>„Optional“ prüft nicht, an wen das Kennwort geht.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Mandatory</source>
        <translation>Obligatorisch</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Host name in certificate</source>
        <translation>Hostname im Zertifikat</translation>
    </message>
    <message>
        <source>Empty means the server name.</source>
        <translation>Leer bedeutet: der Servername.</translation>
    </message>
    <message>
        <source>Application intent</source>
        <translation>Anwendungszweck</translation>
    </message>
    <message>
        <source>ReadOnly lets the server pass the session to a replica.</source>
        <translation>Mit ReadOnly darf der Server die Sitzung an ein Replikat weitergeben.</translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation>In Sekunden.</translation>
    </message>
    <message>
        <source>Each activity opens its own connections.</source>
        <translation>Jede Aktivität öffnet eigene Verbindungen.</translation>
    </message>
    <message>
        <source>Each activity&apos;s own timeouts apply.</source>
        <translation>Es gelten die Timeouts der jeweiligen Aktivität.</translation>
    </message>
    <message>
        <source>Give the identity&apos;s client ID as the User name.</source>
        <translation>Geben Sie die Client-ID der Identität unter „Benutzername“ an.</translation>
    </message>
    <message>
        <source>Each needs Microsoft&apos;s ODBC driver.</source>
        <translation>Alle benötigen den ODBC-Treiber von Microsoft.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Standard (Basic)</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Clientzertifikat</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>Dienstprinzipal</translation>
    </message>
    <message>
        <source>System-assigned managed identity (only in Azure)</source>
        <translation>Systemseitig zugewiesene verwaltete Identität (nur in Azure)</translation>
    </message>
    <message>
        <source>User-assigned managed identity (only in Azure)</source>
        <translation>Benutzerseitig zugewiesene verwaltete Identität (nur in Azure)</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>For a service principal, its client ID.</source>
        <translation>Bei einem Dienstprinzipal dessen Client-ID.</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>Verbinden über</translation>
    </message>
    <message>
        <source>Separate fields</source>
        <translation>Einzelne Felder</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>Leave the password out of it, or keep the whole string as a secret.</source>
        <translation>Lassen Sie das Kennwort weg, oder speichern Sie die ganze Zeichenfolge als Geheimnis.</translation>
    </message>
    <message>
        <source>Database name</source>
        <translation>Datenbankname</translation>
    </message>
    <message>
        <source>Connection timeout</source>
        <translation>Verbindungstimeout</translation>
    </message>
    <message>
        <source>In seconds. Zero means none.</source>
        <translation>In Sekunden. 0 bedeutet: kein Timeout.</translation>
    </message>
    <message>
        <source>Root certificate</source>
        <translation>Stammzertifikat</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust. Empty means those of this system.</source>
        <translation>Eine PEM-Datei mit den vertrauenswürdigen Zertifizierungsstellen. Leer bedeutet: die dieses Systems.</translation>
    </message>
    <message>
        <source>Trust server certificate</source>
        <translation>Serverzertifikat vertrauen</translation>
    </message>
    <message>
        <source>Encrypts without checking who the server is.</source>
        <translation>Verschlüsselt, ohne die Identität des Servers zu prüfen.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Kennwort</translation>
    </message>
    <message>
        <source>Only its integration runtime can decrypt it. Name a secret for the password.</source>
        <translation>Nur die zugehörige Integration Runtime kann dies entschlüsseln. Geben Sie für das Kennwort ein Geheimnis an.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>That of the user or certificate, or a service principal&apos;s key.</source>
        <translation>Das des Benutzers oder Zertifikats oder der Schlüssel eines Dienstprinzipals.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>A PFX file, as base64.</source>
        <translation>Eine PFX-Datei in Base64.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>OAuth 2 client credential</source>
        <translation>OAuth 2-Clientanmeldedaten</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>What a token is for, such as https://management.azure.com/.</source>
        <translation>Wofür ein Token gilt, etwa https://management.azure.com/.</translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation>Tokenendpunkt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codierung</translation>
    </message>
    <message>
        <source>The default is UTF-8, written without a byte order mark. Choosing UTF-8 writes one.</source>
        <translation>Standard ist UTF-8, ohne Byte Order Mark geschrieben. Wenn Sie UTF-8 auswählen, wird eine geschrieben.</translation>
    </message>
    <message>
        <source>Column delimiter</source>
        <translation>Spaltentrennzeichen</translation>
    </message>
    <message>
        <source>Comma (,)</source>
        <translation>Komma (,)</translation>
    </message>
    <message>
        <source>Semicolon (;)</source>
        <translation>Semikolon (;)</translation>
    </message>
    <message>
        <source>Pipe (|)</source>
        <translation>Senkrechter Strich (|)</translation>
    </message>
    <message>
        <source>Tab (\t)</source>
        <translation>Tabulator (\t)</translation>
    </message>
    <message>
        <source>Row delimiter</source>
        <translation>Zeilentrennzeichen</translation>
    </message>
    <message>
        <source>The default reads \r\n, \n or \r, and writes \r\n.</source>
        <translation>Standardmäßig wird \r\n, \n oder \r gelesen und \r\n geschrieben.</translation>
    </message>
    <message>
        <source>Line feed (\n)</source>
        <translation>Zeilenvorschub (\n)</translation>
    </message>
    <message>
        <source>Windows (\r\n)</source>
        <translation>Windows (\r\n)</translation>
    </message>
    <message>
        <source>Carriage return (\r)</source>
        <translation>Wagenrücklauf (\r)</translation>
    </message>
    <message>
        <source>Quote character</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation>Doppeltes Anführungszeichen (&quot;)</translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation>Einfaches Anführungszeichen (&apos;)</translation>
    </message>
    <message>
        <source>No quote character</source>
        <translation>Kein Anführungszeichen</translation>
    </message>
    <message>
        <source>Escape character</source>
        <translation>Escapezeichen</translation>
    </message>
    <message>
        <source>Precedes a quote inside a quoted value. Most programs double the quote.</source>
        <translation>Steht vor einem Anführungszeichen innerhalb eines Werts in Anführungszeichen. Die meisten Programme verdoppeln das Anführungszeichen.</translation>
    </message>
    <message>
        <source>Backslash (\)</source>
        <translation>Backslash (\)</translation>
    </message>
    <message>
        <source>No escape character</source>
        <translation>Kein Escapezeichen</translation>
    </message>
    <message>
        <source>First row as header</source>
        <translation>Erste Zeile als Kopfzeile</translation>
    </message>
    <message>
        <source>Null value</source>
        <translation>NULL-Wert</translation>
    </message>
    <message>
        <source>The unquoted text that stands for NULL. The default is an empty field.</source>
        <translation>Der Text ohne Anführungszeichen, der für NULL steht. Standard ist ein leeres Feld.</translation>
    </message>
    <message>
        <source>Skip line count</source>
        <translation>Zu überspringende Zeilen</translation>
    </message>
    <message>
        <source>Lines above the header or first row. Empty lines do not count.</source>
        <translation>Zeilen über der Kopfzeile oder der ersten Datenzeile. Leerzeilen zählen nicht.</translation>
    </message>
    <message>
        <source>Skip rows of empty fields</source>
        <translation>Zeilen ohne Werte überspringen</translation>
    </message>
    <message>
        <source>Spreadsheets save an empty row as delimiters alone.</source>
        <translation>Tabellenkalkulationen speichern eine leere Zeile als bloße Trennzeichen.</translation>
    </message>
    <message>
        <source>Title lines</source>
        <translation>Titelzeilen</translation>
    </message>
    <message>
        <source>Lines above the header or first row, for a source that sets no Skip line count.</source>
        <translation>Zeilen über der Kopfzeile oder der ersten Datenzeile, wenn die Quelle „Zu überspringende Zeilen“ nicht festlegt.</translation>
    </message>
    <message>
        <source>Quote all text</source>
        <translation>Text immer in Anführungszeichen</translation>
    </message>
    <message>
        <source>When off, only values that need quotes get them.</source>
        <translation>Wenn deaktiviert, erhalten nur Werte Anführungszeichen, die sie benötigen.</translation>
    </message>
    <message>
        <source>Guard against formulas</source>
        <translation>Schutz vor Formeln</translation>
    </message>
    <message>
        <source>Text that a spreadsheet would run as a formula gets an apostrophe before it.</source>
        <translation>Text, den eine Tabellenkalkulation als Formel ausführen würde, wird ein Apostroph vorangestellt.</translation>
    </message>
    <message>
        <source>File extension</source>
        <translation>Dateierweiterung</translation>
    </message>
    <message>
        <source>For files that the dataset does not name. The default is the source file&apos;s, or .csv.</source>
        <translation>Für Dateien, die das Dataset nicht benennt. Standard ist die der Quelldatei oder .csv.</translation>
    </message>
    <message>
        <source>Database file</source>
        <translation>Datenbankdatei</translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace. A copy that writes here creates it.</source>
        <translation>Absolut oder relativ zum Arbeitsbereich. Eine Kopie, die hierher schreibt, erstellt die Datei.</translation>
    </message>
    <message>
        <source>Lock timeout</source>
        <translation>Sperrtimeout</translation>
    </message>
    <message>
        <source>How long to wait while another program has the database locked.</source>
        <translation>Wie lange gewartet wird, während ein anderes Programm die Datenbank sperrt.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Empty means the default schema.</source>
        <translation>Leer bedeutet: das Standardschema.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>In OData, such as PartitionKey eq &apos;north&apos;. Empty takes all.</source>
        <translation>In OData, etwa PartitionKey eq &apos;north&apos;. Leer bedeutet: alle.</translation>
    </message>
    <message>
        <source>Ignore a missing table</source>
        <translation>Fehlende Tabelle ignorieren</translation>
    </message>
    <message>
        <source>A source that uses a query needs none.</source>
        <translation>Eine Quelle mit Abfrage benötigt keine.</translation>
    </message>
    <message>
        <source>The connection decides which database is used.</source>
        <translation>Die Verbindung bestimmt, welche Datenbank verwendet wird.</translation>
    </message>
    <message>
        <source>Use query</source>
        <translation>Abfrage verwenden</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>In FetchXML. Without one, the whole entity is read.</source>
        <translation>In FetchXML. Ohne Abfrage wird die ganze Entität gelesen.</translation>
    </message>
    <message>
        <source>Such as $select=Name&amp;$filter=Price gt 5.</source>
        <translation>Etwa $select=Name&amp;$filter=Price gt 5.</translation>
    </message>
    <message>
        <source>A query in the database&apos;s own SQL.</source>
        <translation>Eine Abfrage im SQL-Dialekt der Datenbank.</translation>
    </message>
    <message>
        <source>The rows of its first result are copied.</source>
        <translation>Die Zeilen des ersten Ergebnisses werden kopiert.</translation>
    </message>
    <message>
        <source>The most time that the database may spend on a query. It is then cancelled.</source>
        <translation>Wie lange die Datenbank höchstens für eine Abfrage brauchen darf. Danach wird diese abgebrochen.</translation>
    </message>
    <message>
        <source>Isolation level</source>
        <translation>Isolationsstufe</translation>
    </message>
    <message>
        <source>A database that lacks the level reads at the next stronger one.</source>
        <translation>Fehlt einer Datenbank die Stufe, liest sie mit der nächststrengeren.</translation>
    </message>
    <message>
        <source>The database&apos;s default</source>
        <translation>Standard der Datenbank</translation>
    </message>
    <message>
        <source>Read uncommitted</source>
        <translation>Read Uncommitted</translation>
    </message>
    <message>
        <source>Read committed</source>
        <translation>Read Committed</translation>
    </message>
    <message>
        <source>Repeatable read</source>
        <translation>Repeatable Read</translation>
    </message>
    <message>
        <source>Serializable</source>
        <translation>Serialisierbar</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Momentaufnahme</translation>
    </message>
    <message>
        <source>Partition option</source>
        <translation>Partitionsoption</translation>
    </message>
    <message>
        <source>Reads with several queries at once: four, or the Degree of copy parallelism.</source>
        <translation>Liest mit mehreren Abfragen gleichzeitig: mit vier oder gemäß „Parallelitätsgrad der Kopie“.</translation>
    </message>
    <message>
        <source>Physical partitions of table</source>
        <translation>Physische Tabellenpartitionen</translation>
    </message>
    <message>
        <source>Dynamic range</source>
        <translation>Dynamischer Bereich</translation>
    </message>
    <message>
        <source>Partition column name</source>
        <translation>Name der Partitionsspalte</translation>
    </message>
    <message>
        <source>Whole numbers or dates. Empty means the table&apos;s primary key, or an index. In a query, put ?AdfDynamicRangePartitionCondition in the WHERE clause.</source>
        <translation>Ganze Zahlen oder Datumswerte. Leer bedeutet: der Primärschlüssel der Tabelle oder ein Index. Setzen Sie in einer Abfrage ?AdfDynamicRangePartitionCondition in die WHERE-Klausel.</translation>
    </message>
    <message>
        <source>Partition lower bound</source>
        <translation>Untere Partitionsgrenze</translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the least value.</source>
        <translation>Bestimmt die Schrittweite und filtert nichts. Leer bedeutet: der kleinste Wert.</translation>
    </message>
    <message>
        <source>Partition upper bound</source>
        <translation>Obere Partitionsgrenze</translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the greatest value.</source>
        <translation>Bestimmt die Schrittweite und filtert nichts. Leer bedeutet: der größte Wert.</translation>
    </message>
    <message>
        <source>Rows are read by a query, without staged files.</source>
        <translation>Zeilen werden per Abfrage gelesen, ohne Stagingdateien.</translation>
    </message>
    <message>
        <source>The driver chooses it.</source>
        <translation>Das bestimmt der Treiber.</translation>
    </message>
    <message>
        <source>Disable performance metrics analytics</source>
        <translation>Leistungsanalyse deaktivieren</translation>
    </message>
    <message>
        <source>Makes no query just for statistics or advice, such as the row count behind the time left. No metric ever leaves this machine.</source>
        <translation>Stellt keine Abfragen nur für Statistiken oder Hinweise, etwa nach der Zeilenanzahl für die Restzeit. Metriken verlassen diesen Computer nie.</translation>
    </message>
    <message>
        <source>Query timeout</source>
        <translation>Abfragetimeout</translation>
    </message>
    <message>
        <source>Numbers keep the types of their columns.</source>
        <translation>Zahlen behalten die Typen ihrer Spalten.</translation>
    </message>
    <message>
        <source>Table option</source>
        <translation>Tabellenoption</translation>
    </message>
    <message>
        <source>Auto create table makes the table if it is missing, with the mapped columns.</source>
        <translation>„Tabelle automatisch erstellen“ legt eine fehlende Tabelle mit den zugeordneten Spalten an.</translation>
    </message>
    <message>
        <source>Use existing</source>
        <translation>Vorhandene verwenden</translation>
    </message>
    <message>
        <source>Auto create table</source>
        <translation>Tabelle automatisch erstellen</translation>
    </message>
    <message>
        <source>Such as https://mine.search.windows.net.</source>
        <translation>Etwa https://mine.search.windows.net.</translation>
    </message>
    <message>
        <source>Admin key</source>
        <translation>Administratorschlüssel</translation>
    </message>
    <message>
        <source>Write behavior</source>
        <translation>Schreibverhalten</translation>
    </message>
    <message>
        <source>For a document that exists, Merge keeps its value where a row has NULL. Upload replaces it whole.</source>
        <translation>Bei einem vorhandenen Dokument behält „Zusammenführen“ dessen Wert, wo eine Zeile NULL hat. „Hochladen“ ersetzt es ganz.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>Upsert updates the rows whose key is in the table, and inserts the others.</source>
        <translation>Upsert aktualisiert die Zeilen, deren Schlüssel in der Tabelle steht, und fügt die übrigen ein.</translation>
    </message>
    <message>
        <source>Such as mongodb://host:27017. With a password in it, keep the whole as a secret.</source>
        <translation>Etwa mongodb://host:27017. Enthält sie ein Kennwort, speichern Sie sie ganz als Geheimnis.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>A query document, such as {age: {$gt: 30}}. Empty takes all.</source>
        <translation>Ein Abfragedokument, etwa {age: {$gt: 30}}. Leer bedeutet: alle.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Such as {name: 1, _id: 0}.</source>
        <translation>Etwa {name: 1, _id: 0}.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>The documents in each of the server&apos;s answers.</source>
        <translation>Die Anzahl der Dokumente je Antwort des Servers.</translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same _id.</source>
        <translation>Upsert ersetzt das Dokument mit derselben _id.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Upsert</source>
        <translation>Upsert</translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation>Gespeicherte Prozedur</translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation>Schlüsselspalten</translation>
    </message>
    <message>
        <source>Empty means the table&apos;s primary key.</source>
        <translation>Leer bedeutet: der Primärschlüssel der Tabelle.</translation>
    </message>
    <message>
        <source>Use TempDB</source>
        <translation>TempDB verwenden</translation>
    </message>
    <message>
        <source>The interim table is a temporary one. Otherwise it is made in a schema, and dropped before the commit.</source>
        <translation>Die Zwischentabelle ist temporär. Andernfalls wird sie in einem Schema erstellt und vor dem Commit gelöscht.</translation>
    </message>
    <message>
        <source>Select user DB schema</source>
        <translation>Benutzer-DB-Schema</translation>
    </message>
    <message>
        <source>Empty means the schema of the destination table.</source>
        <translation>Leer bedeutet: das Schema der Zieltabelle.</translation>
    </message>
    <message>
        <source>It is called once for each batch of rows.</source>
        <translation>Sie wird für jeden Batch von Zeilen einmal aufgerufen.</translation>
    </message>
    <message>
        <source>Table type</source>
        <translation>Tabellentyp</translation>
    </message>
    <message>
        <source>The type of the rows. On PostgreSQL, the parameter is an array of this type.</source>
        <translation>Der Typ der Zeilen. In PostgreSQL ist der Parameter ein Array dieses Typs.</translation>
    </message>
    <message>
        <source>Table type parameter name</source>
        <translation>Name des Tabellentypparameters</translation>
    </message>
    <message>
        <source>The parameter that takes the rows. Empty means the dataset&apos;s table name.</source>
        <translation>Der Parameter, der die Zeilen aufnimmt. Leer bedeutet: der Tabellenname des Datasets.</translation>
    </message>
    <message>
        <source>Bulk insert table lock</source>
        <translation>Sperre bei Masseneinfügung</translation>
    </message>
    <message>
        <source>Keeps other writers out of the table until the commit.</source>
        <translation>Sperrt die Tabelle bis zum Commit für andere Schreibzugriffe.</translation>
    </message>
    <message>
        <source>Pre-copy script</source>
        <translation>Skript vor Kopiervorgang</translation>
    </message>
    <message>
        <source>Runs once, before the table is created. It is undone if the copy fails.</source>
        <translation>Läuft einmal, bevor die Tabelle erstellt wird. Schlägt die Kopie fehl, wird es rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Slice identifier column</source>
        <translation>Spalte für Segment-ID</translation>
    </message>
    <message>
        <source>A binary(32) column that marks the rows of each slice, so that a rerun of the slice replaces them.</source>
        <translation>Eine binary(32)-Spalte, die die Zeilen jedes Segments markiert, damit eine erneute Ausführung des Segments sie ersetzt.</translation>
    </message>
    <message>
        <source>Write batch timeout</source>
        <translation>Schreibbatchtimeout</translation>
    </message>
    <message>
        <source>The most time that writing one batch may take.</source>
        <translation>Wie lange das Schreiben eines Batches höchstens dauern darf.</translation>
    </message>
    <message>
        <source>Write batch size</source>
        <translation>Schreibbatchgröße</translation>
    </message>
    <message>
        <source>The most rows that are sent together.</source>
        <translation>Die Höchstzahl der Zeilen, die zusammen gesendet werden.</translation>
    </message>
    <message>
        <source>The most rows in a batch. Empty lets their size decide, or gives a procedure 10,000. All commit together.</source>
        <translation>Höchstzahl der Zeilen pro Batch. Ohne Angabe entscheidet ihre Größe; eine Prozedur erhält 10.000. Alle werden gemeinsam committet.</translation>
    </message>
    <message>
        <source>Rows are loaded without staged files.</source>
        <translation>Zeilen werden ohne Stagingdateien geladen.</translation>
    </message>
    <message>
        <source>The table is not partitioned.</source>
        <translation>Die Tabelle wird nicht partitioniert.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace.</source>
        <translation>Absolut oder relativ zum Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Files are opened with your own rights.</source>
        <translation>Dateien werden mit Ihren eigenen Rechten geöffnet.</translation>
    </message>
    <message>
        <source>Mounted share</source>
        <translation>Eingebundene Freigabe</translation>
    </message>
    <message>
        <source>The folder where this machine has the share mounted, by SMB or NFS.</source>
        <translation>Der Ordner, in dem die Freigabe auf diesem Computer per SMB oder NFS eingebunden ist.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>An output takes its value from a result&apos;s column of the same name.</source>
        <translation>Eine Ausgabe erhält ihren Wert aus der gleichnamigen Spalte eines Ergebnisses.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>An output is never cut to a size.</source>
        <translation>Eine Ausgabe wird nie auf eine Größe gekürzt.</translation>
    </message>
    <message>
        <source>A query gives its rows; a non-query counts the rows changed.</source>
        <translation>Eine Abfrage liefert ihre Zeilen; eine Nichtabfrage zählt die geänderten Zeilen.</translation>
    </message>
    <message>
        <source>Non-query</source>
        <translation>Nichtabfrage</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Statements in the database&apos;s own SQL.</source>
        <translation>Anweisungen im SQL-Dialekt der Datenbank.</translation>
    </message>
    <message>
        <source>Script parameters</source>
        <translation>Skriptparameter</translation>
    </message>
    <message>
        <source>The script reads one as @name, or in order as ?.</source>
        <translation>Das Skript liest sie als @name oder der Reihe nach als ?.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripts</translation>
    </message>
    <message>
        <source>They run in order, in one transaction.</source>
        <translation>Sie laufen nacheinander in einer Transaktion.</translation>
    </message>
    <message>
        <source>Script block execution timeout</source>
        <translation>Timeout für Skriptblock</translation>
    </message>
    <message>
        <source>The most time that one script may take.</source>
        <translation>Wie lange ein Skript höchstens dauern darf.</translation>
    </message>
    <message>
        <source>The database prints no messages.</source>
        <translation>Die Datenbank gibt keine Meldungen aus.</translation>
    </message>
    <message>
        <source>Every statement&apos;s rows are given.</source>
        <translation>Die Zeilen jeder Anweisung werden ausgegeben.</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Parallelität</translation>
    </message>
    <message>
        <source>The most runs at once. Others wait. Empty means no limit.</source>
        <translation>Höchstzahl gleichzeitiger Ausführungen. Weitere warten. Leer bedeutet: unbegrenzt.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Activity state</source>
        <translation>Aktivitätszustand</translation>
    </message>
    <message>
        <source>A deactivated activity is neither validated nor run.</source>
        <translation>Eine deaktivierte Aktivität wird weder überprüft noch ausgeführt.</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Deactivated</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Mark activity as</source>
        <translation>Aktivität markieren als</translation>
    </message>
    <message>
        <source>Decides which of the activities after it run.</source>
        <translation>Bestimmt, welche der nachfolgenden Aktivitäten ausgeführt werden.</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>How long to wait before failing, as D.HH:MM:SS.</source>
        <translation>Wartezeit bis zum Fehlschlag, als D.HH:MM:SS.</translation>
    </message>
    <message>
        <source>Sleep (sec)</source>
        <translation>Pause (Sek.)</translation>
    </message>
    <message>
        <source>The wait between looks.</source>
        <translation>Die Wartezeit zwischen zwei Prüfungen.</translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation>Mindestgröße</translation>
    </message>
    <message>
        <source>For a file, in bytes.</source>
        <translation>Für eine Datei, in Bytes.</translation>
    </message>
    <message>
        <source>Child items</source>
        <translation>Untergeordnete Elemente</translation>
    </message>
    <message>
        <source>For a folder. With no choice, it only has to exist.</source>
        <translation>Für einen Ordner. Ohne Auswahl muss er nur vorhanden sein.</translation>
    </message>
    <message>
        <source>It must hold something</source>
        <translation>Darf nicht leer sein</translation>
    </message>
    <message>
        <source>It must be empty</source>
        <translation>Muss leer sein</translation>
    </message>
    <message>
        <source>The longest that one attempt may take, as D.HH:MM:SS.</source>
        <translation>Wie lange ein Versuch höchstens dauern darf, als D.HH:MM:SS.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How many more attempts follow a failure.</source>
        <translation>Wie viele weitere Versuche auf einen Fehler folgen.</translation>
    </message>
    <message>
        <source>Retry interval (sec)</source>
        <translation>Wiederholungsintervall (Sek.)</translation>
    </message>
    <message>
        <source>The wait between attempts.</source>
        <translation>Die Wartezeit zwischen zwei Versuchen.</translation>
    </message>
    <message>
        <source>Secure output</source>
        <translation>Sichere Ausgabe</translation>
    </message>
    <message>
        <source>Keep the output, and the values that errors quote, out of the run history.</source>
        <translation>Hält die Ausgabe und in Fehlern zitierte Werte aus dem Ausführungsverlauf heraus.</translation>
    </message>
    <message>
        <source>Secure input</source>
        <translation>Sichere Eingabe</translation>
    </message>
    <message>
        <source>Keep the activity&apos;s settings out of the run history.</source>
        <translation>Hält die Einstellungen der Aktivität aus dem Ausführungsverlauf heraus.</translation>
    </message>
    <message>
        <source>The monitor does not show user properties.</source>
        <translation>Die Überwachung zeigt keine Benutzereigenschaften an.</translation>
    </message>
    <message>
        <source>Max concurrent connections</source>
        <translation>Max. parallele Verbindungen</translation>
    </message>
    <message>
        <source>The most files or connections in use at once. Empty means no limit.</source>
        <translation>Höchstzahl gleichzeitig genutzter Dateien oder Verbindungen. Leer bedeutet: unbegrenzt.</translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation>Zusätzliche Spalten</translation>
    </message>
    <message>
        <source>A fixed value, $$FILEPATH for the source file, or $$COLUMN:name for a copy of a column.</source>
        <translation>Ein fester Wert, $$FILEPATH für die Quelldatei oder $$COLUMN:name für die Kopie einer Spalte.</translation>
    </message>
    <message>
        <source>Maximum data integration units</source>
        <translation>Max. Datenintegrationseinheiten</translation>
    </message>
    <message>
        <source>The copy&apos;s share of this machine: a thread and 12 MB of batches for each unit.</source>
        <translation>Der Anteil der Kopie an diesem Computer: je Einheit ein Thread und 12 MB für Batches.</translation>
    </message>
    <message>
        <source>Degree of copy parallelism</source>
        <translation>Parallelitätsgrad der Kopie</translation>
    </message>
    <message>
        <source>The most slices read at once. Empty means one per core.</source>
        <translation>Höchstzahl gleichzeitig gelesener Segmente. Leer bedeutet: eines pro Kern.</translation>
    </message>
    <message>
        <source>Skip incompatible rows</source>
        <translation>Inkompatible Zeilen überspringen</translation>
    </message>
    <message>
        <source>Leave out rows that cannot be read, converted or stored, instead of failing.</source>
        <translation>Lässt Zeilen aus, die sich nicht lesen, konvertieren oder speichern lassen, statt fehlzuschlagen.</translation>
    </message>
    <message>
        <source>Enable logging</source>
        <translation>Protokollierung aktivieren</translation>
    </message>
    <message>
        <source>Write skipped rows and files to a session log.</source>
        <translation>Schreibt übersprungene Zeilen und Dateien in ein Sitzungsprotokoll.</translation>
    </message>
    <message>
        <source>Warning logs what is skipped. Info also logs each file.</source>
        <translation>„Warnung“ protokolliert, was übersprungen wird, „Info“ zusätzlich jede Datei.</translation>
    </message>
    <message>
        <source>Write each entry at once, so that a crash loses none. A remote log is replaced once a second at most.</source>
        <translation>Schreibt jeden Eintrag sofort, damit bei einem Absturz keiner verloren geht. Ein Remoteprotokoll wird höchstens einmal pro Sekunde ersetzt.</translation>
    </message>
    <message>
        <source>Storage connection name</source>
        <translation>Speicherverbindung</translation>
    </message>
    <message>
        <source>Folder path</source>
        <translation>Ordnerpfad</translation>
    </message>
    <message>
        <source>Logging level</source>
        <translation>Protokolliergrad</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Reliable logging</source>
        <translation>Zuverlässige Protokollierung</translation>
    </message>
    <message>
        <source>File path type</source>
        <translation>Dateipfadtyp</translation>
    </message>
    <message>
        <source>File path in dataset</source>
        <translation>Dateipfad im Dataset</translation>
    </message>
    <message>
        <source>List of files</source>
        <translation>Dateiliste</translation>
    </message>
    <message>
        <source>Wildcard file path</source>
        <translation>Platzhalterdateipfad</translation>
    </message>
    <message>
        <source>A binary copy has no columns.</source>
        <translation>Eine Binärkopie hat keine Spalten.</translation>
    </message>
    <message>
        <source>Only a binary copy deletes its source files.</source>
        <translation>Nur eine Binärkopie löscht ihre Quelldateien.</translation>
    </message>
    <message>
        <source>Files are not written in batches.</source>
        <translation>Dateien werden nicht in Batches geschrieben.</translation>
    </message>
    <message>
        <source>Rows keep their order.</source>
        <translation>Zeilen behalten ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Such as SELECT c.id FROM c. Empty takes all documents.</source>
        <translation>Etwa SELECT c.id FROM c. Leer bedeutet: alle Dokumente.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Seitengröße</translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same id and partition key.</source>
        <translation>Upsert ersetzt das Dokument mit derselben id und demselben Partitionsschlüssel.</translation>
    </message>
    <message>
        <source>Requests go to the account&apos;s own endpoint.</source>
        <translation>Anforderungen gehen an den eigenen Endpunkt des Kontos.</translation>
    </message>
    <message>
        <source>Text stays text unless a mapping gives it a type.</source>
        <translation>Text bleibt Text, sofern ihm keine Zuordnung einen Typ gibt.</translation>
    </message>
    <message>
        <source>File system</source>
        <translation>Dateisystem</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Verzeichnis</translation>
    </message>
    <message>
        <source>Inside the connection&apos;s folder.</source>
        <translation>Innerhalb des Ordners der Verbindung.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Empty means the whole directory.</source>
        <translation>Leer bedeutet: das ganze Verzeichnis.</translation>
    </message>
    <message>
        <source>Wildcard folder path</source>
        <translation>Platzhalterordnerpfad</translation>
    </message>
    <message>
        <source>Replaces the dataset&apos;s directory. * is any text, ? is at most one character.</source>
        <translation>Ersetzt das Verzeichnis des Datasets. * steht für beliebigen Text, ? für höchstens ein Zeichen.</translation>
    </message>
    <message>
        <source>Wildcard file name</source>
        <translation>Platzhalterdateiname</translation>
    </message>
    <message>
        <source>Such as *.csv. Letter case counts.</source>
        <translation>Etwa *.csv. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>Path to file list</source>
        <translation>Pfad zur Dateiliste</translation>
    </message>
    <message>
        <source>A text file with one path a line, each relative to the dataset&apos;s directory.</source>
        <translation>Eine Textdatei mit einem Pfad pro Zeile, jeweils relativ zum Verzeichnis des Datasets.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Takes the files whose path in the container starts with this.</source>
        <translation>Wählt die Dateien, deren Pfad im Container so beginnt.</translation>
    </message>
    <message>
        <source>Recursively</source>
        <translation>Rekursiv</translation>
    </message>
    <message>
        <source>Delete in subfolders too. Without a filter, the folders go as well.</source>
        <translation>Löscht auch in Unterordnern. Ohne Filter werden auch die Ordner gelöscht.</translation>
    </message>
    <message>
        <source>List what was deleted in a CSV file.</source>
        <translation>Listet das Gelöschte in einer CSV-Datei auf.</translation>
    </message>
    <message>
        <source>Only an HTTP connection sends a request.</source>
        <translation>Nur eine HTTP-Verbindung sendet eine Anforderung.</translation>
    </message>
    <message>
        <source>Bytes always arrive unchanged.</source>
        <translation>Bytes kommen immer unverändert an.</translation>
    </message>
    <message>
        <source>The files of this store have no such properties.</source>
        <translation>Die Dateien dieses Speichers haben keine solchen Eigenschaften.</translation>
    </message>
    <message>
        <source>Follows the base URL. In a folder that stands in, this is the file&apos;s path.</source>
        <translation>Folgt auf die Basis-URL. In einem Ersatzordner ist dies der Pfad der Datei.</translation>
    </message>
    <message>
        <source>Read the files of subfolders too.</source>
        <translation>Liest auch die Dateien in Unterordnern.</translation>
    </message>
    <message>
        <source>Start time (UTC)</source>
        <translation>Startzeit (UTC)</translation>
    </message>
    <message>
        <source>Only files last modified at or after this time.</source>
        <translation>Nur Dateien, die zu oder nach diesem Zeitpunkt zuletzt geändert wurden.</translation>
    </message>
    <message>
        <source>End time (UTC)</source>
        <translation>Endzeit (UTC)</translation>
    </message>
    <message>
        <source>Only files last modified before this time.</source>
        <translation>Nur Dateien, die vor diesem Zeitpunkt zuletzt geändert wurden.</translation>
    </message>
    <message>
        <source>Delete files after completion</source>
        <translation>Dateien nach Abschluss löschen</translation>
    </message>
    <message>
        <source>Each file is deleted once its copy is in place.</source>
        <translation>Jede Datei wird gelöscht, sobald ihre Kopie am Ziel liegt.</translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation>Partitionsermittlung aktivieren</translation>
    </message>
    <message>
        <source>Each folder such as year=2025 adds a column of text.</source>
        <translation>Jeder Ordner wie year=2025 fügt eine Textspalte hinzu.</translation>
    </message>
    <message>
        <source>Partition root path</source>
        <translation>Partitionsstammpfad</translation>
    </message>
    <message>
        <source>Only folders below it add columns. Empty means the folder that is read.</source>
        <translation>Nur Ordner darunter fügen Spalten hinzu. Leer bedeutet: der gelesene Ordner.</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Set on each file. In a binary copy, $$LASTMODIFIED is the time of its source.</source>
        <translation>Werden für jede Datei gesetzt. In einer Binärkopie ist $$LASTMODIFIED die Änderungszeit ihrer Quelle.</translation>
    </message>
    <message>
        <source>Copy behavior</source>
        <translation>Kopierverhalten</translation>
    </message>
    <message>
        <source>How source files become destination files.</source>
        <translation>Wie aus Quelldateien Zieldateien werden.</translation>
    </message>
    <message>
        <source>Preserve hierarchy</source>
        <translation>Hierarchie beibehalten</translation>
    </message>
    <message>
        <source>Flatten hierarchy</source>
        <translation>Hierarchie vereinfachen</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>Dateien zusammenführen</translation>
    </message>
    <message>
        <source>Max rows per file</source>
        <translation>Max. Zeilen pro Datei</translation>
    </message>
    <message>
        <source>Splits the output into numbered files.</source>
        <translation>Teilt die Ausgabe in nummerierte Dateien auf.</translation>
    </message>
    <message>
        <source>File name prefix</source>
        <translation>Dateinamenpräfix</translation>
    </message>
    <message>
        <source>With Max rows per file, names the files prefix_00000, prefix_00001…</source>
        <translation>Mit „Max. Zeilen pro Datei“ heißen die Dateien Präfix_00000, Präfix_00001…</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Penstock raises no metrics.</source>
        <translation>Penstock meldet keine Metriken.</translation>
    </message>
    <message>
        <source>Source dataset</source>
        <translation>Quelldataset</translation>
    </message>
    <message>
        <source>Destination dataset</source>
        <translation>Zieldataset</translation>
    </message>
    <message>
        <source>An environment maps it to a local connection.</source>
        <translation>Eine Umgebung ordnet sie einer lokalen Verbindung zu.</translation>
    </message>
    <message>
        <source>Fabric connection id</source>
        <translation>Fabric-Verbindungs-ID</translation>
    </message>
    <message>
        <source>Fabric item</source>
        <translation>Fabric-Element</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>Globale Parameter</translation>
    </message>
    <message>
        <source>Collection reference</source>
        <translation>Sammlungsverweis</translation>
    </message>
    <message>
        <source>The path of an array in JSON or XML, such as $.lines. Each of its elements becomes a row.</source>
        <translation>Der Pfad eines Arrays in JSON oder XML, etwa $.lines. Jedes seiner Elemente wird zu einer Zeile.</translation>
    </message>
    <message>
        <source>Writes objects and arrays into JSON, Parquet, Avro or ORC as strings. Other destinations always get them as text.</source>
        <translation>Schreibt Objekte und Arrays als Zeichenfolgen in JSON, Parquet, Avro oder ORC. Andere Ziele erhalten sie immer als Text.</translation>
    </message>
    <message>
        <source>Map complex values to string</source>
        <translation>Komplexe Werte als Zeichenfolge</translation>
    </message>
    <message>
        <source>File pattern</source>
        <translation>Dateimuster</translation>
    </message>
    <message>
        <source>A set has one object a line (JSON Lines). An array is one JSON value.</source>
        <translation>Ein Satz hat ein Objekt pro Zeile (JSON Lines). Ein Array ist ein einziger JSON-Wert.</translation>
    </message>
    <message>
        <source>Set of objects</source>
        <translation>Satz von Objekten</translation>
    </message>
    <message>
        <source>Array of objects</source>
        <translation>Array von Objekten</translation>
    </message>
    <message>
        <source>No value means NULL.</source>
        <translation>Kein Wert bedeutet NULL.</translation>
    </message>
    <message>
        <source>Stored procedure parameters</source>
        <translation>Prozedurparameter</translation>
    </message>
    <message>
        <source>Function name</source>
        <translation>Funktionsname</translation>
    </message>
    <message>
        <source>It may go on with a route and a query.</source>
        <translation>Darauf dürfen eine Route und eine Abfrage folgen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>HTTP request timeout</source>
        <translation>HTTP-Anforderungstimeout</translation>
    </message>
    <message>
        <source>How long to wait for each response, as HH:MM:SS.</source>
        <translation>Wartezeit auf jede Antwort, als HH:MM:SS.</translation>
    </message>
    <message>
        <source>Disable async pattern</source>
        <translation>Asynchrones Muster deaktivieren</translation>
    </message>
    <message>
        <source>End at status 202, instead of polling its Location.</source>
        <translation>Endet bei Status 202, statt dessen Location wiederholt abzufragen.</translation>
    </message>
    <message>
        <source>Disable certificate validation</source>
        <translation>Zertifikatprüfung deaktivieren</translation>
    </message>
    <message>
        <source>Trust any server. Others can then read the call.</source>
        <translation>Vertraut jedem Server. Dritte können den Aufruf dann mitlesen.</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>A list of references. Their definitions join the body.</source>
        <translation>Eine Liste von Verweisen. Ihre Definitionen werden dem Textkörper hinzugefügt.</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>An http or https address.</source>
        <translation>Eine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation>Relative URL</translation>
    </message>
    <message>
        <source>It follows the connection&apos;s URL, and may have a query.</source>
        <translation>Folgt auf die URL der Verbindung und darf eine Abfrage enthalten.</translation>
    </message>
    <message>
        <source>Table index</source>
        <translation>Tabellenindex</translation>
    </message>
    <message>
        <source>The page&apos;s first table is 0.</source>
        <translation>Die erste Tabelle der Seite ist 0.</translation>
    </message>
    <message>
        <source>Fabric adds it to the URL.</source>
        <translation>Fabric hängt sie an die URL an.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Textkörper</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Callback timeout</source>
        <translation>Rückruftimeout</translation>
    </message>
    <message>
        <source>How long to wait for a POST to callBackUri, as D.HH:MM:SS.</source>
        <translation>Wartezeit auf ein POST an callBackUri, als D.HH:MM:SS.</translation>
    </message>
    <message>
        <source>Report status on callback</source>
        <translation>Status bei Rückruf melden</translation>
    </message>
    <message>
        <source>The callback&apos;s Output, StatusCode and Error decide the result.</source>
        <translation>Output, StatusCode und Error des Rückrufs bestimmen das Ergebnis.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Field list</source>
        <translation>Feldliste</translation>
    </message>
    <message>
        <source>Without Exists, a missing item fails the activity.</source>
        <translation>Ohne „Vorhanden“ lässt ein fehlendes Element die Aktivität fehlschlagen.</translation>
    </message>
    <message>
        <source>Exists</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Item name</source>
        <translation>Elementname</translation>
    </message>
    <message>
        <source>Item type</source>
        <translation>Elementtyp</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>Zuletzt geändert</translation>
    </message>
    <message>
        <source>Content MD5</source>
        <translation>Inhalts-MD5</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Column count</source>
        <translation>Spaltenanzahl</translation>
    </message>
    <message>
        <source>Treat decimals as text</source>
        <translation>Dezimalzahlen als Text</translation>
    </message>
    <message>
        <source>Gives every digit, where a number may hold only 15.</source>
        <translation>Liefert alle Stellen, während eine Zahl unter Umständen nur 15 fasst.</translation>
    </message>
    <message>
        <source>First row only</source>
        <translation>Nur erste Zeile</translation>
    </message>
    <message>
        <source>Gives output.firstRow. When off, output.value lists up to 5,000 rows.</source>
        <translation>Liefert output.firstRow. Wenn deaktiviert, enthält output.value bis zu 5.000 Zeilen.</translation>
    </message>
    <message>
        <source>Stored procedure name</source>
        <translation>Prozedurname</translation>
    </message>
    <message>
        <source>Script in its place</source>
        <translation>Ersatzskript</translation>
    </message>
    <message>
        <source>Runs instead of the procedure, and reads its parameters as @name. Data Factory has no such setting, so it belongs in an environment&apos;s override.</source>
        <translation>Läuft anstelle der Prozedur und liest ihre Parameter als @name. Data Factory kennt diese Einstellung nicht, daher gehört sie in die Überschreibung einer Umgebung.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>True or false, such as @greater(activity(&apos;Lookup&apos;).output.count, 0).</source>
        <translation>Wahr oder falsch, etwa @greater(activity(&apos;Lookup&apos;).output.count, 0).</translation>
    </message>
    <message>
        <source>Its text picks the case. Letter case counts.</source>
        <translation>Sein Text bestimmt den Fall. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Invoked pipeline</source>
        <translation>Aufgerufene Pipeline</translation>
    </message>
    <message>
        <source>Wait on completion</source>
        <translation>Auf Abschluss warten</translation>
    </message>
    <message>
        <source>Fail if it fails, and read its return value.</source>
        <translation>Schlägt fehl, wenn sie fehlschlägt, und liest ihren Rückgabewert.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>A list, such as @activity(&apos;Lookup&apos;).output.value.</source>
        <translation>Eine Liste, etwa @activity(&apos;Lookup&apos;).output.value.</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequenziell</translation>
    </message>
    <message>
        <source>Take one item at a time, in order.</source>
        <translation>Verarbeitet die Elemente einzeln der Reihe nach.</translation>
    </message>
    <message>
        <source>Batch count</source>
        <translation>Batchanzahl</translation>
    </message>
    <message>
        <source>The most items at work at once.</source>
        <translation>Höchstzahl gleichzeitig verarbeiteter Elemente.</translation>
    </message>
    <message>
        <source>Tested after each round. The loop ends when it is true.</source>
        <translation>Wird nach jedem Durchlauf geprüft. Ist er wahr, endet die Schleife.</translation>
    </message>
    <message>
        <source>The loop fails after this long, as D.HH:MM:SS.</source>
        <translation>Nach dieser Zeit schlägt die Schleife fehl, als D.HH:MM:SS.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>An item() is kept if this is true.</source>
        <translation>Ein item() bleibt erhalten, wenn dies wahr ist.</translation>
    </message>
    <message>
        <source>Pipeline return value</source>
        <translation>Pipelinerückgabewert</translation>
    </message>
    <message>
        <source>A waiting caller reads it as output.pipelineReturnValue.</source>
        <translation>Ein wartender Aufrufer liest ihn als output.pipelineReturnValue.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Return values</source>
        <translation>Rückgabewerte</translation>
    </message>
    <message>
        <source>Wait time in seconds</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>Fail message</source>
        <translation>Fehlermeldung</translation>
    </message>
    <message>
        <source>Error code</source>
        <translation>Fehlercode</translation>
    </message>
    <message>
        <source>Control table</source>
        <translation>Steuertabelle</translation>
    </message>
    <message>
        <source>With a row for each copy.</source>
        <translation>Mit einer Zeile für jede Kopie.</translation>
    </message>
    <message>
        <source>Partition column</source>
        <translation>Partitionsspalte</translation>
    </message>
    <message>
        <source>Tells the rows of one destination apart.</source>
        <translation>Unterscheidet die Zeilen desselben Ziels.</translation>
    </message>
    <message>
        <source>Query column</source>
        <translation>Abfragespalte</translation>
    </message>
    <message>
        <source>Holds the SQL that reads the rows.</source>
        <translation>Enthält das SQL, das die Zeilen liest.</translation>
    </message>
    <message>
        <source>Destination column</source>
        <translation>Zielspalte</translation>
    </message>
    <message>
        <source>Names the table or folder to write.</source>
        <translation>Nennt die Zieltabelle oder den Zielordner.</translation>
    </message>
    <message>
        <source>The most copies at once.</source>
        <translation>Höchstzahl gleichzeitiger Kopien.</translation>
    </message>
    <message>
        <source>As SQL spells it.</source>
        <translation>In SQL-Schreibweise.</translation>
    </message>
    <message>
        <source>Watermark column</source>
        <translation>Wasserzeichenspalte</translation>
    </message>
    <message>
        <source>It grows with every new or changed row.</source>
        <translation>Ihr Wert steigt mit jeder neuen oder geänderten Zeile.</translation>
    </message>
    <message>
        <source>Watermark table</source>
        <translation>Wasserzeichentabelle</translation>
    </message>
    <message>
        <source>The first run creates it in the source database.</source>
        <translation>Die erste Ausführung erstellt sie in der Quelldatenbank.</translation>
    </message>
    <message>
        <source>From folder</source>
        <translation>Aus Ordner</translation>
    </message>
    <message>
        <source>In a storage account, start with the container.</source>
        <translation>Beginnen Sie in einem Speicherkonto mit dem Container.</translation>
    </message>
    <message>
        <source>To folder</source>
        <translation>In Ordner</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Destination folder</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>Schlüsselspalte</translation>
    </message>
    <message>
        <source>A changed row replaces the one with its key. Empty appends every row.</source>
        <translation>Eine geänderte Zeile ersetzt die mit demselben Schlüssel. Ohne Angabe wird jede Zeile angefügt.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Error message</source>
        <translation>Fehlermeldung</translation>
    </message>
    <message>
        <source>JSON, which later activities read.</source>
        <translation>JSON, das spätere Aktivitäten lesen.</translation>
    </message>
    <message>
        <source>One look for a slice has no time limit of its own.</source>
        <translation>Die einzelne Prüfung auf ein Segment hat kein eigenes Zeitlimit.</translation>
    </message>
    <message>
        <source>A slice counts as ready however many rows it has.</source>
        <translation>Ein Segment gilt unabhängig von seiner Zeilenanzahl als bereit.</translation>
    </message>
    <message>
        <source>Slices are checked in the order of the activity that reads them.</source>
        <translation>Segmente werden in der Reihenfolge der Aktivität geprüft, die sie liest.</translation>
    </message>
    <message>
        <source>Penstock deletes no pipeline.</source>
        <translation>Penstock löscht keine Pipeline.</translation>
    </message>
    <message>
        <source>A source is unpacked, and a destination packed.</source>
        <translation>Eine Quelle wird entpackt, ein Ziel gepackt.</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>Komprimierungsgrad</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Preserve zip file name as folder</source>
        <translation>ZIP-Name als Ordner beibehalten</translation>
    </message>
    <message>
        <source>The files of a zip go into a folder of its name.</source>
        <translation>Die Dateien eines ZIP-Archivs kommen in einen gleichnamigen Ordner.</translation>
    </message>
    <message>
        <source>Preserve tar file name as folder</source>
        <translation>TAR-Name als Ordner beibehalten</translation>
    </message>
    <message>
        <source>Record name</source>
        <translation>Datensatzname</translation>
    </message>
    <message>
        <source>Record namespace</source>
        <translation>Datensatznamespace</translation>
    </message>
    <message>
        <source>SSL mode</source>
        <translation>SSL-Modus</translation>
    </message>
    <message>
        <source>Only the last two check whom the password goes to. Data Factory&apos;s default is Prefer.</source>
        <translation>Nur die letzten beiden prüfen, an wen das Kennwort geht. Standard in Data Factory ist „Bevorzugen“.</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation>Bevorzugen</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Erzwingen</translation>
    </message>
    <message>
        <source>Verify the authority</source>
        <translation>Zertifizierungsstelle prüfen</translation>
    </message>
    <message>
        <source>Verify the authority and the host name</source>
        <translation>Zertifizierungsstelle und Hostnamen prüfen</translation>
    </message>
    <message>
        <source>A PEM file.</source>
        <translation>Eine PEM-Datei.</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Clientschlüssel</translation>
    </message>
    <message>
        <source>Empty means that the certificate&apos;s file holds it.</source>
        <translation>Leer bedeutet, dass er in der Zertifikatdatei steht.</translation>
    </message>
    <message>
        <source>Client key password</source>
        <translation>Kennwort des Clientschlüssels</translation>
    </message>
    <message>
        <source>Schema search path</source>
        <translation>Schemasuchpfad</translation>
    </message>
    <message>
        <source>Schemas between commas. Empty means the server&apos;s own.</source>
        <translation>Schemas, durch Kommas getrennt. Leer bedeutet: die Vorgabe des Servers.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>That of the session&apos;s SQL. Empty means the server&apos;s own.</source>
        <translation>Gilt für das SQL der Sitzung. Leer bedeutet: die des Servers.</translation>
    </message>
    <message>
        <source>Values are never logged.</source>
        <translation>Werte werden nie protokolliert.</translation>
    </message>
    <message>
        <source>The server converts its text to UTF-8.</source>
        <translation>Der Server konvertiert seinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>ODBC driver</source>
        <translation>ODBC-Treiber</translation>
    </message>
    <message>
        <source>A name in odbcinst.ini, or the path of a library. Empty finds the vendor&apos;s driver where one is needed.</source>
        <translation>Ein Name aus odbcinst.ini oder der Pfad einer Bibliothek. Ohne Angabe wird bei Bedarf der Treiber des Herstellers gesucht.</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>TLS verwenden</translation>
    </message>
    <message>
        <source>Has the driver encrypt, and verify the server&apos;s certificate.</source>
        <translation>Der Treiber verschlüsselt und prüft das Serverzertifikat.</translation>
    </message>
    <message>
        <source>More driver keys</source>
        <translation>Weitere Treiberschlüssel</translation>
    </message>
    <message>
        <source>key=value pairs between semicolons, in the driver&apos;s own terms. They take the place of Penstock&apos;s.</source>
        <translation>Schlüssel=Wert-Paare in der Schreibweise des Treibers, durch Semikolons getrennt. Sie ersetzen die von Penstock.</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Anmeldeinformationen</translation>
    </message>
    <message>
        <source>A secret that holds more key=value pairs.</source>
        <translation>Ein Geheimnis mit weiteren Schlüssel=Wert-Paaren.</translation>
    </message>
    <message>
        <source>It names a Driver or a DSN, and goes to the driver as it is. TLS is the driver&apos;s matter.</source>
        <translation>Sie nennt einen Driver oder einen DSN und geht unverändert an den Treiber. TLS ist Sache des Treibers.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>Kontoname</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Warehouse</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Service account key</source>
        <translation>Dienstkontoschlüssel</translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation>Projekt-ID</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Clientgeheimnis</translation>
    </message>
    <message>
        <source>Refresh token</source>
        <translation>Aktualisierungstoken</translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation>Speicherlimit (MB)</translation>
    </message>
    <message>
        <source>What does not fit goes to disk, except for the indexes of keys.</source>
        <translation>Was nicht hineinpasst, wird auf den Datenträger ausgelagert, außer den Indizes der Schlüssel.</translation>
    </message>
    <message>
        <source>A zero date is no date, unless a mapping reads it as text.</source>
        <translation>Ein Nulldatum ist kein Datum, es sei denn, eine Zuordnung liest es als Text.</translation>
    </message>
    <message>
        <source>This system&apos;s authorities count, unless a Root certificate is named.</source>
        <translation>Es gelten die Zertifizierungsstellen dieses Systems, sofern kein Stammzertifikat angegeben ist.</translation>
    </message>
    <message>
        <source>A mapping can read tinyint(1) as a number.</source>
        <translation>Eine Zuordnung kann tinyint(1) als Zahl lesen.</translation>
    </message>
    <message>
        <source>A mapping can read a column as a Guid.</source>
        <translation>Eine Zuordnung kann eine Spalte als Guid lesen.</translation>
    </message>
    <message>
        <source>Use COPY command</source>
        <translation>COPY-Befehl verwenden</translation>
    </message>
    <message>
        <source>The source must be files in Azure storage that it can read, or else staged.</source>
        <translation>Die Quelle muss aus Dateien in Azure Storage bestehen, die er lesen kann; sonst ist Staging nötig.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Default values</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Each takes the place of NULL, and fills its column if nothing is mapped to it.</source>
        <translation>Jeder ersetzt NULL und füllt seine Spalte, wenn ihr nichts zugeordnet ist.</translation>
    </message>
    <message>
        <source>Additional options</source>
        <translation>Zusätzliche Optionen</translation>
    </message>
    <message>
        <source>For the statement&apos;s WITH clause. MAXERRORS limits the rows that are skipped.</source>
        <translation>Für die WITH-Klausel der Anweisung. MAXERRORS begrenzt die übersprungenen Zeilen.</translation>
    </message>
    <message>
        <source>Allow PolyBase</source>
        <translation>PolyBase zulassen</translation>
    </message>
    <message>
        <source>A source that does not suit it, and is not staged, goes by bulk insert.</source>
        <translation>Eine ungeeignete Quelle ohne Staging wird per Masseneinfügung geladen.</translation>
    </message>
    <message>
        <source>Reject type</source>
        <translation>Ablehnungstyp</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Prozentsatz</translation>
    </message>
    <message>
        <source>Reject value</source>
        <translation>Ablehnungswert</translation>
    </message>
    <message>
        <source>How many rows, or what percentage, may be rejected before the copy fails.</source>
        <translation>Wie viele Zeilen oder wie viel Prozent abgelehnt werden dürfen, bevor die Kopie fehlschlägt.</translation>
    </message>
    <message>
        <source>Reject sample value</source>
        <translation>Stichprobenwert für Ablehnung</translation>
    </message>
    <message>
        <source>The percentage is worked out after every so many rows, and at the end.</source>
        <translation>Der Prozentsatz wird jeweils nach so vielen Zeilen und am Ende berechnet.</translation>
    </message>
    <message>
        <source>Use type default</source>
        <translation>Typstandard verwenden</translation>
    </message>
    <message>
        <source>A missing value becomes 0, empty text or 1900-01-01 instead of NULL.</source>
        <translation>Ein fehlender Wert wird zu 0, leerem Text oder 1900-01-01 statt NULL.</translation>
    </message>
    <message>
        <source>Enable staging</source>
        <translation>Staging aktivieren</translation>
    </message>
    <message>
        <source>Rows go to Parquet files, which the warehouse loads and which are then removed.</source>
        <translation>Die Zeilen werden in Parquet-Dateien geschrieben, die das Warehouse lädt und die danach entfernt werden.</translation>
    </message>
    <message>
        <source>Staging connection</source>
        <translation>Stagingverbindung</translation>
    </message>
    <message>
        <source>None means workspace staging, in your data folder.</source>
        <translation>Ohne Angabe erfolgt das Arbeitsbereichsstaging in Ihrem Datenordner.</translation>
    </message>
    <message>
        <source>Storage path</source>
        <translation>Speicherpfad</translation>
    </message>
    <message>
        <source>A folder of the staging connection.</source>
        <translation>Ein Ordner der Stagingverbindung.</translation>
    </message>
    <message>
        <source>Enable compression</source>
        <translation>Komprimierung aktivieren</translation>
    </message>
    <message>
        <source>Mend the header</source>
        <translation>Kopfzeile bereinigen</translation>
    </message>
    <message>
        <source>Trims names, and numbers those that are blank or repeated. Data Factory does not.</source>
        <translation>Entfernt Leerraum um Namen und nummeriert leere oder doppelte. Data Factory tut das nicht.</translation>
    </message>
    <message>
        <source>Preserve</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>What a binary copy takes along with each file, where both stores have it.</source>
        <translation>Was eine Binärkopie mit jeder Datei überträgt, sofern beide Speicher es unterstützen.</translation>
    </message>
    <message>
        <source>Metadata and content headers</source>
        <translation>Metadaten und Inhaltsheader</translation>
    </message>
    <message>
        <source>Access control lists</source>
        <translation>Zugriffssteuerungslisten</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Data consistency verification</source>
        <translation>Datenkonsistenzprüfung</translation>
    </message>
    <message>
        <source>Read the destination back, and compare each file&apos;s checksum or each column&apos;s values.</source>
        <translation>Liest das Ziel zurück und vergleicht die Prüfsumme jeder Datei oder die Werte jeder Spalte.</translation>
    </message>
    <message>
        <source>For a binary copy of several files.</source>
        <translation>Für eine Binärkopie mehrerer Dateien.</translation>
    </message>
    <message>
        <source>Skip missing files</source>
        <translation>Fehlende Dateien überspringen</translation>
    </message>
    <message>
        <source>Skip forbidden files</source>
        <translation>Dateien ohne Zugriff überspringen</translation>
    </message>
    <message>
        <source>Skip files with invalid names</source>
        <translation>Dateien mit ungültigen Namen überspringen</translation>
    </message>
    <message>
        <source>Skip inconsistent files</source>
        <translation>Inkonsistente Dateien überspringen</translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation>Zugriffsschlüssel-ID</translation>
    </message>
    <message>
        <source>Empty means anonymous.</source>
        <translation>Leer bedeutet: anonym.</translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation>Geheimer Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Session token</source>
        <translation>Sitzungstoken</translation>
    </message>
    <message>
        <source>For temporary credentials.</source>
        <translation>Für temporäre Anmeldeinformationen.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Empty means that of the service URL, or at Amazon that of each bucket.</source>
        <translation>Leer bedeutet: die der Dienst-URL oder bei Amazon die des jeweiligen Buckets.</translation>
    </message>
    <message>
        <source>Service URL</source>
        <translation>Dienst-URL</translation>
    </message>
    <message>
        <source>Bucket in the path</source>
        <translation>Bucket im Pfad</translation>
    </message>
    <message>
        <source>Otherwise the bucket is the first name of the host, where the host can have one.</source>
        <translation>Andernfalls wird der Bucket dem Hostnamen vorangestellt, sofern der Host das zulässt.</translation>
    </message>
    <message>
        <source>Worksheet mode</source>
        <translation>Arbeitsblattmodus</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Sheet name</source>
        <translation>Blattname</translation>
    </message>
    <message>
        <source>The default reads the first sheet, and writes Sheet1.</source>
        <translation>Standardmäßig wird das erste Blatt gelesen und Sheet1 geschrieben.</translation>
    </message>
    <message>
        <source>Sheet index</source>
        <translation>Blattindex</translation>
    </message>
    <message>
        <source>The first sheet is 0.</source>
        <translation>Das erste Blatt ist 0.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>B2 reads from that cell on, and B2:F9 that block. The default is the whole sheet.</source>
        <translation>B2 liest ab dieser Zelle, B2:F9 diesen Block. Standard ist das ganze Blatt.</translation>
    </message>
    <message>
        <source>Skip titles</source>
        <translation>Titel überspringen</translation>
    </message>
    <message>
        <source>Finds the header in each file, below any rows that hold only a title or a note. Data Factory does not.</source>
        <translation>Sucht in jeder Datei die Kopfzeile, unterhalb von Zeilen, die nur einen Titel oder eine Notiz enthalten. Data Factory tut das nicht.</translation>
    </message>
    <message>
        <source>Skip totals</source>
        <translation>Summenzeile überspringen</translation>
    </message>
    <message>
        <source>Leaves out a last row that is labelled Total or the like, and is plainly not data. Data Factory does not.</source>
        <translation>Lässt eine letzte Zeile aus, die mit Summe oder ähnlich beschriftet ist und offensichtlich keine Daten enthält. Data Factory tut das nicht.</translation>
    </message>
    <message>
        <source>The text that stands for NULL, as an empty cell does.</source>
        <translation>Der Text, der wie eine leere Zelle für NULL steht.</translation>
    </message>
    <message>
        <source>Account key</source>
        <translation>Kontoschlüssel</translation>
    </message>
    <message>
        <source>Shared access signature</source>
        <translation>Shared Access Signature</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>Such as AccountName=mine. Leave the key out of it, or keep the whole string as a secret.</source>
        <translation>Etwa AccountName=mine. Lassen Sie den Schlüssel weg, oder speichern Sie die ganze Zeichenfolge als Geheimnis.</translation>
    </message>
    <message>
        <source>SAS URL</source>
        <translation>SAS-URL</translation>
    </message>
    <message>
        <source>Of the account. Leave the token out of it, or keep the whole as a secret.</source>
        <translation>Die des Kontos. Lassen Sie das Token weg, oder speichern Sie die ganze URL als Geheimnis.</translation>
    </message>
    <message>
        <source>Of the account or a container. Leave the token out of it, or keep the whole as a secret.</source>
        <translation>Des Kontos oder eines Containers. Lassen Sie das Token weg, oder speichern Sie die ganze URL als Geheimnis.</translation>
    </message>
    <message>
        <source>SAS token</source>
        <translation>SAS-Token</translation>
    </message>
    <message>
        <source>Service endpoint</source>
        <translation>Dienstendpunkt</translation>
    </message>
    <message>
        <source>Such as https://mine.blob.core.windows.net.</source>
        <translation>Etwa https://mine.blob.core.windows.net.</translation>
    </message>
    <message>
        <source>Container URL</source>
        <translation>Container-URL</translation>
    </message>
    <message>
        <source>Of a container that anyone may read.</source>
        <translation>Eines Containers, den jeder lesen darf.</translation>
    </message>
    <message>
        <source>Such as https://mine.dfs.core.windows.net. A SAS URL takes its place.</source>
        <translation>Etwa https://mine.dfs.core.windows.net. Eine SAS-URL ersetzt diese Angabe.</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>Arbeitsbereichs-ID</translation>
    </message>
    <message>
        <source>Lakehouse ID</source>
        <translation>Lakehouse-ID</translation>
    </message>
    <message>
        <source>OneLake endpoint</source>
        <translation>OneLake-Endpunkt</translation>
    </message>
    <message>
        <source>For a regional or private one.</source>
        <translation>Für einen regionalen oder privaten Endpunkt.</translation>
    </message>
    <message>
        <source>The text that stands for NULL. The default is an empty element or attribute.</source>
        <translation>Der Text, der für NULL steht. Standard ist ein leeres Element oder Attribut.</translation>
    </message>
    <message>
        <source>Validation mode</source>
        <translation>Validierungsmodus</translation>
    </message>
    <message>
        <source>Each file must name its schema by a relative path.</source>
        <translation>Jede Datei muss ihr Schema mit einem relativen Pfad angeben.</translation>
    </message>
    <message>
        <source>Detect data type</source>
        <translation>Datentyp erkennen</translation>
    </message>
    <message>
        <source>Finds numbers and booleans. Codes with leading zeros stay text.</source>
        <translation>Erkennt Zahlen und boolesche Werte. Codes mit führenden Nullen bleiben Text.</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>When off, their declarations are ordinary attributes.</source>
        <translation>Wenn deaktiviert, sind ihre Deklarationen gewöhnliche Attribute.</translation>
    </message>
    <message>
        <source>Namespace prefixes</source>
        <translation>Namespacepräfixe</translation>
    </message>
    <message>
        <source>The prefix that paths use for each namespace URI. Other names keep the document&apos;s prefix.</source>
        <translation>Das Präfix, das Pfade für den jeweiligen Namespace-URI verwenden. Andere Namen behalten das Präfix aus dem Dokument.</translation>
    </message>
    <message>
        <source>Use TLS (FTPS)</source>
        <translation>TLS verwenden (FTPS)</translation>
    </message>
    <message>
        <source>On port 990 it starts at once. Without it, the password travels as plain text.</source>
        <translation>Auf Port 990 beginnt TLS sofort. Ohne TLS wird das Kennwort im Klartext übertragen.</translation>
    </message>
    <message>
        <source>Disable chunking</source>
        <translation>Blockübertragung deaktivieren</translation>
    </message>
    <message>
        <source>Downloads each file in one piece, for a server that cannot send a part of one.</source>
        <translation>Lädt jede Datei am Stück herunter, für Server, die keine Dateiteile senden können.</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Password and SSH key</source>
        <translation>Kennwort und SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Private key file</source>
        <translation>Private Schlüsseldatei</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>In place of a file: the file&apos;s content, in Base64.</source>
        <translation>Anstelle einer Datei: ihr Inhalt in Base64.</translation>
    </message>
    <message>
        <source>Key passphrase</source>
        <translation>Schlüsselpassphrase</translation>
    </message>
    <message>
        <source>Host key fingerprint</source>
        <translation>Hostschlüssel-Fingerabdruck</translation>
    </message>
    <message>
        <source>While it is empty, Test connection shows the server&apos;s and sends no login.</source>
        <translation>Solange das Feld leer ist, zeigt „Verbindung testen“ den des Servers an und sendet keine Anmeldedaten.</translation>
    </message>
    <message>
        <source>Accept any host key</source>
        <translation>Jeden Hostschlüssel akzeptieren</translation>
    </message>
    <message>
        <source>Operation timeout</source>
        <translation>Vorgangstimeout</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>Wie lange eine Antwort des Servers ausbleiben darf.</translation>
    </message>
    <message>
        <source>Upload with a temporary name</source>
        <translation>Mit temporärem Namen hochladen</translation>
    </message>
    <message>
        <source>Turn it off for a server that cannot rename.</source>
        <translation>Deaktivieren Sie dies für Server, die nicht umbenennen können.</translation>
    </message>
    <message>
        <source>Block size (MB)</source>
        <translation>Blockgröße (MB)</translation>
    </message>
    <message>
        <source>A larger file is sent in parts of this size, several at once.</source>
        <translation>Eine größere Datei wird in Teilen dieser Größe gesendet, mehrere gleichzeitig.</translation>
    </message>
    <message>
        <source>Verify the server&apos;s certificate</source>
        <translation>Serverzertifikat prüfen</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>Basis-URL</translation>
    </message>
    <message>
        <source>A PFX file in Base64. The password is that of the file.</source>
        <translation>Eine PFX-Datei in Base64. Das Kennwort ist das der Datei.</translation>
    </message>
    <message>
        <source>Request method</source>
        <translation>Anforderungsmethode</translation>
    </message>
    <message>
        <source>Request body</source>
        <translation>Anforderungstext</translation>
    </message>
    <message>
        <source>Additional headers</source>
        <translation>Zusätzliche Header</translation>
    </message>
    <message>
        <source>One on each line, as Name: value.</source>
        <translation>Einer pro Zeile, als Name: Wert.</translation>
    </message>
    <message>
        <source>Request timeout</source>
        <translation>Anforderungstimeout</translation>
    </message>
    <message>
        <source>Such as http://namenode:9870/webhdfs/v1.</source>
        <translation>Etwa http://namenode:9870/webhdfs/v1.</translation>
    </message>
    <message>
        <source>For a cluster without Kerberos. Empty means its anonymous user.</source>
        <translation>Für einen Cluster ohne Kerberos. Leer bedeutet: dessen anonymer Benutzer.</translation>
    </message>
    <message>
        <source>Such as https://mine.azuredatalakestore.net/webhdfs/v1.</source>
        <translation>Etwa https://mine.azuredatalakestore.net/webhdfs/v1.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>How many of those lie between firings.</source>
        <translation>Wie viele dieser Einheiten zwischen zwei Auslösungen liegen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Such as 2025-01-31T06:00:00, in the time zone unless it ends in Z.</source>
        <translation>Etwa 2025-01-31T06:00:00. Gilt in der Zeitzone, sofern kein Z am Ende steht.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Empty means never.</source>
        <translation>Leer bedeutet: nie.</translation>
    </message>
    <message>
        <source>A Windows name. Days, weeks and months follow its daylight saving.</source>
        <translation>Ein Windows-Name. Tage, Wochen und Monate folgen der Sommerzeit dieser Zone.</translation>
    </message>
    <message>
        <source>At these hours</source>
        <translation>Zu diesen Stunden</translation>
    </message>
    <message>
        <source>Such as 6, 18. Empty means that of the start or, with minutes, every hour.</source>
        <translation>Etwa 6, 18. Leer bedeutet: die Stunde des Starts oder, wenn Minuten angegeben sind, jede Stunde.</translation>
    </message>
    <message>
        <source>At these minutes</source>
        <translation>Zu diesen Minuten</translation>
    </message>
    <message>
        <source>Such as 0, 30. Empty means that of the start.</source>
        <translation>Etwa 0, 30. Leer bedeutet: die Minute des Starts.</translation>
    </message>
    <message>
        <source>On these days</source>
        <translation>An diesen Tagen</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Montag</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Dienstag</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Mittwoch</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Donnerstag</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Freitag</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Samstag</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Sonntag</translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation>An diesen Monatstagen</translation>
    </message>
    <message>
        <source>Such as 1, 15. The last is -1. A day that the month lacks is skipped.</source>
        <translation>Etwa 1, 15. Der letzte ist -1. Ein Tag, den der Monat nicht hat, wird übersprungen.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Occurrence</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>1 is the first and -1 the last. Empty means every one.</source>
        <translation>1 ist das erste, -1 das letzte. Leer bedeutet: jedes.</translation>
    </message>
    <message>
        <source>On these weekdays</source>
        <translation>An diesen Wochentagen</translation>
    </message>
    <message>
        <source>How many of those a window lasts.</source>
        <translation>Wie viele dieser Einheiten ein Fenster dauert.</translation>
    </message>
    <message>
        <source>Of the first window, in UTC. Windows in the past run too, oldest first.</source>
        <translation>Beginn des ersten Fensters, in UTC. Auch vergangene Fenster werden ausgeführt, das älteste zuerst.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How long after its end a window runs, as D.HH:MM:SS.</source>
        <translation>Wie lange nach seinem Ende ein Fenster ausgeführt wird, als D.HH:MM:SS.</translation>
    </message>
    <message>
        <source>Max concurrency</source>
        <translation>Max. Parallelität</translation>
    </message>
    <message>
        <source>The most windows that run at once.</source>
        <translation>Wie viele Fenster höchstens gleichzeitig ausgeführt werden.</translation>
    </message>
    <message>
        <source>How many more runs follow a failure. Each goes on from the one before.</source>
        <translation>Wie viele weitere Ausführungen auf einen Fehler folgen. Jede setzt die vorherige fort.</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Another trigger</source>
        <translation>Anderen Trigger</translation>
    </message>
    <message>
        <source>Its own earlier windows</source>
        <translation>Eigene frühere Fenster</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>From the start of the window, such as -1.00:00:00.</source>
        <translation>Ab dem Beginn des Fensters, etwa -1.00:00:00.</translation>
    </message>
    <message>
        <source>Empty means that of the window.</source>
        <translation>Leer bedeutet: die Größe des Fensters.</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>A window runs once these have succeeded.</source>
        <translation>Ein Fenster wird ausgeführt, sobald diese erfolgreich waren.</translation>
    </message>
    <message>
        <source>The store to watch. Empty means the connection to the scope&apos;s storage account.</source>
        <translation>Der zu überwachende Speicher. Leer bedeutet: die Verbindung zum Speicherkonto des Bereichs.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The storage account&apos;s resource id, which Data Factory needs.</source>
        <translation>Die Ressourcen-ID des Speicherkontos, die Data Factory benötigt.</translation>
    </message>
    <message>
        <source>Path begins with</source>
        <translation>Pfad beginnt mit</translation>
    </message>
    <message>
        <source>Such as /container/blobs/inbox/, or just inbox/.</source>
        <translation>Etwa /container/blobs/inbox/ oder nur inbox/.</translation>
    </message>
    <message>
        <source>Path ends with</source>
        <translation>Pfad endet mit</translation>
    </message>
    <message>
        <source>Such as .csv.</source>
        <translation>Etwa .csv.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>A file is written</source>
        <translation>Datei wird geschrieben</translation>
    </message>
    <message>
        <source>A file is deleted</source>
        <translation>Datei wird gelöscht</translation>
    </message>
    <message>
        <source>Ignore empty files</source>
        <translation>Leere Dateien ignorieren</translation>
    </message>
    <message>
        <source>Complete after (sec)</source>
        <translation>Vollständig nach (Sek.)</translation>
    </message>
    <message>
        <source>For how long the size and time of a file must stay the same.</source>
        <translation>Wie lange Größe und Änderungszeit einer Datei gleich bleiben müssen.</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Partition key column</source>
        <translation>Partitionsschlüsselspalte</translation>
    </message>
    <message>
        <source>As the destination names it.</source>
        <translation>So, wie sie im Ziel heißt.</translation>
    </message>
    <message>
        <source>Partition key value</source>
        <translation>Partitionsschlüsselwert</translation>
    </message>
    <message>
        <source>For every row, where no column is named.</source>
        <translation>Gilt für jede Zeile, wenn keine Spalte angegeben ist.</translation>
    </message>
    <message>
        <source>Row key column</source>
        <translation>Zeilenschlüsselspalte</translation>
    </message>
    <message>
        <source>Empty takes a column called RowKey, or else gives each row a new GUID.</source>
        <translation>Leer nimmt eine Spalte namens RowKey oder gibt sonst jeder Zeile eine neue GUID.</translation>
    </message>
    <message>
        <source>Insert type</source>
        <translation>Einfügetyp</translation>
    </message>
    <message>
        <source>Merge keeps the properties that a row lacks. Replace drops them.</source>
        <translation>„Zusammenführen“ behält die Eigenschaften, die einer Zeile fehlen. „Ersetzen“ verwirft sie.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The activity&apos;s timeout applies.</source>
        <translation>Es gilt das Timeout der Aktivität.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>A control command, which starts with a dot. One that is async is waited for.</source>
        <translation>Ein Steuerungsbefehl, der mit einem Punkt beginnt. Bei async wird auf sein Ende gewartet.</translation>
    </message>
    <message>
        <source>Command timeout</source>
        <translation>Befehlstimeout</translation>
    </message>
    <message>
        <source>Function app URL</source>
        <translation>URL der Funktions-App</translation>
    </message>
    <message>
        <source>Such as https://mine.azurewebsites.net.</source>
        <translation>Etwa https://mine.azurewebsites.net.</translation>
    </message>
    <message>
        <source>Function key</source>
        <translation>Funktionsschlüssel</translation>
    </message>
    <message>
        <source>For an app behind Microsoft Entra ID: what a service principal&apos;s token is for.</source>
        <translation>Bei einer App hinter Microsoft Entra ID: wofür das Token eines Dienstprinzipals gilt.</translation>
    </message>
    <message>
        <source>Pagination rules</source>
        <translation>Paginierungsregeln</translation>
    </message>
    <message>
        <source>Such as AbsoluteUrl with $.next. Without any, a Link header leads to the next page.</source>
        <translation>Etwa AbsoluteUrl mit $.next. Ohne Regeln führt ein Link-Header zur nächsten Seite.</translation>
    </message>
    <message>
        <source>Request interval</source>
        <translation>Anforderungsintervall</translation>
    </message>
    <message>
        <source>The pause between two requests, in milliseconds or as HH:MM:SS.</source>
        <translation>Die Pause zwischen zwei Anforderungen, in Millisekunden oder als HH:MM:SS.</translation>
    </message>
    <message>
        <source>System number</source>
        <translation>Systemnummer</translation>
    </message>
    <message>
        <source>Two digits. They follow 443 in the port.</source>
        <translation>Zwei Ziffern. Im Port folgen sie auf 443.</translation>
    </message>
    <message>
        <source>XMLA URL</source>
        <translation>XMLA-URL</translation>
    </message>
    <message>
        <source>Empty means https://server:443NN/sap/bw/xml/soap/xmla.</source>
        <translation>Leer bedeutet: https://server:443NN/sap/bw/xml/soap/xmla.</translation>
    </message>
    <message>
        <source>In MDX.</source>
        <translation>In MDX.</translation>
    </message>
    <message>
        <source>AccountEndpoint=…;Database=…, in place of the next two fields.</source>
        <translation>AccountEndpoint=…;Database=…, anstelle der nächsten beiden Felder.</translation>
    </message>
    <message>
        <source>Account endpoint</source>
        <translation>Kontoendpunkt</translation>
    </message>
    <message>
        <source>Requests go through the gateway.</source>
        <translation>Anforderungen laufen über das Gateway.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Such as https://mine.westeurope.kusto.windows.net.</source>
        <translation>Etwa https://mine.westeurope.kusto.windows.net.</translation>
    </message>
    <message>
        <source>In KQL. Empty reads the whole table.</source>
        <translation>In KQL. Ohne Angabe wird die ganze Tabelle gelesen.</translation>
    </message>
    <message>
        <source>No truncation</source>
        <translation>Keine Kürzung</translation>
    </message>
    <message>
        <source>Otherwise a result past 500,000 rows or 64 MB is a failure.</source>
        <translation>Sonst ist ein Ergebnis über 500.000 Zeilen oder 64 MB ein Fehler.</translation>
    </message>
    <message>
        <source>Ingestion mapping name</source>
        <translation>Name der Erfassungszuordnung</translation>
    </message>
    <message>
        <source>A CSV mapping of the table. Its ordinals count the columns of the Mapping tab.</source>
        <translation>Eine CSV-Zuordnung der Tabelle. Ihre Ordinalzahlen zählen die Spalten auf dem Tab „Zuordnung“.</translation>
    </message>
    <message>
        <source>Ingestion mapping</source>
        <translation>Erfassungszuordnung</translation>
    </message>
    <message>
        <source>The same, written out as JSON.</source>
        <translation>Dasselbe, als JSON ausgeschrieben.</translation>
    </message>
    <message>
        <source>Flush immediately</source>
        <translation>Sofort erfassen</translation>
    </message>
    <message>
        <source>Otherwise the cluster may gather data for five minutes before it ingests.</source>
        <translation>Sonst sammelt der Cluster Daten unter Umständen fünf Minuten lang, bevor er sie erfasst.</translation>
    </message>
    <message>
        <source>Additional properties</source>
        <translation>Zusätzliche Eigenschaften</translation>
    </message>
    <message>
        <source>An object of ingestion properties, such as tags or creationTime.</source>
        <translation>Ein Objekt mit Erfassungseigenschaften, etwa tags oder creationTime.</translation>
    </message>
    <message>
        <source>All rows are ingested as one file.</source>
        <translation>Alle Zeilen werden als eine Datei erfasst.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>In SOQL. Empty reads every field of the object.</source>
        <translation>In SOQL. Ohne Angabe wird jedes Feld des Objekts gelesen.</translation>
    </message>
    <message>
        <source>Include deleted records</source>
        <translation>Gelöschte Datensätze einbeziehen</translation>
    </message>
    <message>
        <source>The service decides the size of a page.</source>
        <translation>Der Dienst bestimmt die Größe einer Seite.</translation>
    </message>
    <message>
        <source>Environment URL</source>
        <translation>Umgebungs-URL</translation>
    </message>
    <message>
        <source>Such as https://mine.my.salesforce.com.</source>
        <translation>Etwa https://mine.my.salesforce.com.</translation>
    </message>
    <message>
        <source>Security token</source>
        <translation>Sicherheitstoken</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API-Version</translation>
    </message>
    <message>
        <source>Alternate key</source>
        <translation>Alternativschlüssel</translation>
    </message>
    <message>
        <source>Finds the record to update. Without one, the primary ID does.</source>
        <translation>Findet den zu aktualisierenden Datensatz. Ohne ihn tut das die primäre ID.</translation>
    </message>
    <message>
        <source>Keep a value where the row has NULL</source>
        <translation>Wert behalten, wo die Zeile NULL hat</translation>
    </message>
    <message>
        <source>Each record is a request of its own.</source>
        <translation>Jeder Datensatz ist eine eigene Anforderung.</translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation>Spark-Master</translation>
    </message>
    <message>
        <source>Such as spark://host:7077. Empty runs every copy on this machine.</source>
        <translation>Etwa spark://host:7077. Ohne Angabe läuft jede Kopie auf diesem Computer.</translation>
    </message>
    <message>
        <source>Penstock on the workers</source>
        <translation>Penstock auf den Workern</translation>
    </message>
    <message>
        <source>The program&apos;s path there. Empty means the same as here.</source>
        <translation>Der dortige Pfad des Programms. Ohne Angabe derselbe wie hier.</translation>
    </message>
    <message>
        <source>Send secrets to the workers</source>
        <translation>Geheimnisse an die Worker senden</translation>
    </message>
    <message>
        <source>They travel in Spark&apos;s own connections. Otherwise each worker needs its own.</source>
        <translation>Sie gehen über die Verbindungen von Spark. Andernfalls braucht jeder Worker eigene.</translation>
    </message>
    <message>
        <source>Smallest files (MB)</source>
        <translation>Mindestgröße der Dateien (MB)</translation>
    </message>
    <message>
        <source>Files that hold less in all are copied locally.</source>
        <translation>Dateien, die zusammen kleiner sind, werden lokal kopiert.</translation>
    </message>
    <message>
        <source>Smallest table (rows)</source>
        <translation>Mindestgröße der Tabelle (Zeilen)</translation>
    </message>
    <message>
        <source>A table that has fewer is copied locally.</source>
        <translation>Eine Tabelle mit weniger Zeilen wird lokal kopiert.</translation>
    </message>
    <message>
        <source>Size of a task (MB)</source>
        <translation>Größe eines Tasks (MB)</translation>
    </message>
    <message>
        <source>Rows of a task</source>
        <translation>Zeilen eines Tasks</translation>
    </message>
    <message>
        <source>For a dynamic range on a column that has an index.</source>
        <translation>Für einen dynamischen Bereich auf einer Spalte mit Index.</translation>
    </message>
</context>
<context>
    <name>Function</name>
    <message>
        <source>Whether a text has a part, a list an element, or an object a member.</source>
        <translation>Ob ein Text einen Teiltext, eine Liste ein Element oder ein Objekt eine Eigenschaft enthält.</translation>
    </message>
    <message>
        <source>Whether a text, list or object is empty or null.</source>
        <translation>Ob ein Text, eine Liste oder ein Objekt leer oder null ist.</translation>
    </message>
    <message>
        <source>The first element or character.</source>
        <translation>Das erste Element oder Zeichen.</translation>
    </message>
    <message>
        <source>The last element or character.</source>
        <translation>Das letzte Element oder Zeichen.</translation>
    </message>
    <message>
        <source>The number of elements or characters.</source>
        <translation>Die Anzahl der Elemente oder Zeichen.</translation>
    </message>
    <message>
        <source>All but the first elements.</source>
        <translation>Alle außer den ersten Elementen.</translation>
    </message>
    <message>
        <source>The first elements or characters.</source>
        <translation>Die ersten Elemente oder Zeichen.</translation>
    </message>
    <message>
        <source>The elements as one text.</source>
        <translation>Die Elemente als ein Text.</translation>
    </message>
    <message>
        <source>The distinct elements of all lists, or the members of all objects.</source>
        <translation>Die Elemente aller Listen ohne Duplikate oder die Eigenschaften aller Objekte.</translation>
    </message>
    <message>
        <source>What all lists, or all objects, have in common.</source>
        <translation>Was alle Listen oder alle Objekte gemeinsam haben.</translation>
    </message>
    <message>
        <source>The run&apos;s parameters and system variables.</source>
        <translation>Die Parameter und Systemvariablen der Ausführung.</translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation>Ein Parameter der Pipeline.</translation>
    </message>
    <message>
        <source>The present value of a variable.</source>
        <translation>Der aktuelle Wert einer Variablen.</translation>
    </message>
    <message>
        <source>The output, status and error of an earlier activity.</source>
        <translation>Ausgabe, Status und Fehler einer früheren Aktivität.</translation>
    </message>
    <message>
        <source>The current element in a ForEach or a Filter.</source>
        <translation>Das aktuelle Element in ForEach oder Filter.</translation>
    </message>
    <message>
        <source>The parameters of the dataset.</source>
        <translation>Die Parameter des Datasets.</translation>
    </message>
    <message>
        <source>The parameters of the connection.</source>
        <translation>Die Parameter der Verbindung.</translation>
    </message>
    <message>
        <source>The name and times of what started the run.</source>
        <translation>Name und Zeiten des Auslösers der Ausführung.</translation>
    </message>
    <message>
        <source>The event that started the run, or null.</source>
        <translation>Das Ereignis, das die Ausführung gestartet hat, oder null.</translation>
    </message>
    <message>
        <source>The outputs of what started the run.</source>
        <translation>Die Ausgaben des Auslösers der Ausführung.</translation>
    </message>
    <message>
        <source>A value as text. Lists and objects become JSON.</source>
        <translation>Ein Wert als Text. Listen und Objekte werden zu JSON.</translation>
    </message>
    <message>
        <source>Text as a whole number.</source>
        <translation>Text als ganze Zahl.</translation>
    </message>
    <message>
        <source>Text as a number with a fraction.</source>
        <translation>Text als Zahl mit Nachkommastellen.</translation>
    </message>
    <message>
        <source>A number or text as true or false.</source>
        <translation>Eine Zahl oder ein Text als true oder false.</translation>
    </message>
    <message>
        <source>JSON text, or XML, as a value.</source>
        <translation>JSON-Text oder XML als Wert.</translation>
    </message>
    <message>
        <source>A list of one element. A list stays as it is.</source>
        <translation>Eine Liste mit einem Element. Eine Liste bleibt unverändert.</translation>
    </message>
    <message>
        <source>A list of the values.</source>
        <translation>Eine Liste der Werte.</translation>
    </message>
    <message>
        <source>The first value that is not null.</source>
        <translation>Der erste Wert, der nicht null ist.</translation>
    </message>
    <message>
        <source>The present time in UTC.</source>
        <translation>Die aktuelle Zeit in UTC.</translation>
    </message>
    <message>
        <source>A time in a .NET format, such as yyyy-MM-dd HH:mm:ss.</source>
        <translation>Ein Zeitpunkt in einem .NET-Format, etwa yyyy-MM-dd HH:mm:ss.</translation>
    </message>
    <message>
        <source>Adds seconds to a time.</source>
        <translation>Addiert Sekunden zu einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Adds minutes to a time.</source>
        <translation>Addiert Minuten zu einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Adds hours to a time.</source>
        <translation>Addiert Stunden zu einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Adds days to a time.</source>
        <translation>Addiert Tage zu einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Adds some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>Addiert eine Anzahl von Einheiten: Second, Minute, Hour, Day, Week, Month oder Year.</translation>
    </message>
    <message>
        <source>Takes away some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>Subtrahiert eine Anzahl von Einheiten: Second, Minute, Hour, Day, Week, Month oder Year.</translation>
    </message>
    <message>
        <source>The present time plus some of a unit, such as Day.</source>
        <translation>Die aktuelle Zeit plus eine Anzahl von Einheiten, etwa Day.</translation>
    </message>
    <message>
        <source>The present time less some of a unit, such as Day.</source>
        <translation>Die aktuelle Zeit minus eine Anzahl von Einheiten, etwa Day.</translation>
    </message>
    <message>
        <source>The start of a time&apos;s hour.</source>
        <translation>Der Beginn der Stunde eines Zeitpunkts.</translation>
    </message>
    <message>
        <source>The start of a time&apos;s day.</source>
        <translation>Der Beginn des Tages eines Zeitpunkts.</translation>
    </message>
    <message>
        <source>The start of a time&apos;s month.</source>
        <translation>Der Beginn des Monats eines Zeitpunkts.</translation>
    </message>
    <message>
        <source>A UTC time in a zone with a Windows name, such as Tokyo Standard Time.</source>
        <translation>Eine UTC-Zeit in einer Zeitzone mit Windows-Namen, etwa Tokyo Standard Time.</translation>
    </message>
    <message>
        <source>The time of a zone with a Windows name, in UTC.</source>
        <translation>Die Zeit einer Zeitzone mit Windows-Namen in UTC.</translation>
    </message>
    <message>
        <source>The time of one zone in another. Both have Windows names.</source>
        <translation>Die Zeit einer Zeitzone in einer anderen. Beide haben Windows-Namen.</translation>
    </message>
    <message>
        <source>From 0 for Sunday to 6 for Saturday.</source>
        <translation>Von 0 für Sonntag bis 6 für Samstag.</translation>
    </message>
    <message>
        <source>The day of the month, from 1.</source>
        <translation>Der Tag des Monats, ab 1.</translation>
    </message>
    <message>
        <source>The day of the year, from 1.</source>
        <translation>Der Tag des Jahres, ab 1.</translation>
    </message>
    <message>
        <source>Steps of 100 ns since the start of the year 1.</source>
        <translation>Schritte von 100 ns seit Beginn des Jahres 1.</translation>
    </message>
    <message>
        <source>Text or binary data as base64.</source>
        <translation>Text oder Binärdaten als Base64.</translation>
    </message>
    <message>
        <source>Base64 as text.</source>
        <translation>Base64 als Text.</translation>
    </message>
    <message>
        <source>An older name of base64ToString.</source>
        <translation>Ein älterer Name für base64ToString.</translation>
    </message>
    <message>
        <source>Base64 as binary data.</source>
        <translation>Base64 als Binärdaten.</translation>
    </message>
    <message>
        <source>Text as binary data, in UTF-8.</source>
        <translation>Text als Binärdaten, in UTF-8.</translation>
    </message>
    <message>
        <source>Text with escapes such as %20, for use in a URL.</source>
        <translation>Text mit Escapesequenzen wie %20, zur Verwendung in einer URL.</translation>
    </message>
    <message>
        <source>An older name of uriComponent.</source>
        <translation>Ein älterer Name für uriComponent.</translation>
    </message>
    <message>
        <source>Part of a URL without its escapes.</source>
        <translation>Ein URL-Teil mit aufgelösten Escapesequenzen.</translation>
    </message>
    <message>
        <source>An older name of uriComponentToString.</source>
        <translation>Ein älterer Name für uriComponentToString.</translation>
    </message>
    <message>
        <source>Part of a URL as binary data.</source>
        <translation>Ein URL-Teil als Binärdaten.</translation>
    </message>
    <message>
        <source>Text or binary data as a data URI.</source>
        <translation>Text oder Binärdaten als Daten-URI.</translation>
    </message>
    <message>
        <source>What a data URI holds, as text.</source>
        <translation>Der Inhalt eines Daten-URIs als Text.</translation>
    </message>
    <message>
        <source>What a data URI holds, as binary data.</source>
        <translation>Der Inhalt eines Daten-URIs als Binärdaten.</translation>
    </message>
    <message>
        <source>An older name of dataUriToBinary.</source>
        <translation>Ein älterer Name für dataUriToBinary.</translation>
    </message>
    <message>
        <source>Whether all are true.</source>
        <translation>Ob alle wahr sind.</translation>
    </message>
    <message>
        <source>Whether any is true.</source>
        <translation>Ob mindestens einer wahr ist.</translation>
    </message>
    <message>
        <source>Whether it is false.</source>
        <translation>Ob der Wert falsch ist.</translation>
    </message>
    <message>
        <source>One of two values. The other is not evaluated.</source>
        <translation>Einer von zwei Werten. Der andere wird nicht ausgewertet.</translation>
    </message>
    <message>
        <source>Whether two values are the same.</source>
        <translation>Ob zwei Werte gleich sind.</translation>
    </message>
    <message>
        <source>Whether the first is greater.</source>
        <translation>Ob der erste größer ist.</translation>
    </message>
    <message>
        <source>Whether the first is not less.</source>
        <translation>Ob der erste größer oder gleich ist.</translation>
    </message>
    <message>
        <source>Whether the first is less.</source>
        <translation>Ob der erste kleiner ist.</translation>
    </message>
    <message>
        <source>Whether the first is not greater.</source>
        <translation>Ob der erste kleiner oder gleich ist.</translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation>Die Summe.</translation>
    </message>
    <message>
        <source>The first less the second.</source>
        <translation>Der erste Wert minus den zweiten.</translation>
    </message>
    <message>
        <source>The product.</source>
        <translation>Das Produkt.</translation>
    </message>
    <message>
        <source>The quotient. That of two whole numbers has no fraction.</source>
        <translation>Der Quotient. Bei zwei ganzen Zahlen hat er keine Nachkommastellen.</translation>
    </message>
    <message>
        <source>The remainder.</source>
        <translation>Der Rest.</translation>
    </message>
    <message>
        <source>The smallest of some numbers, or of a list.</source>
        <translation>Die kleinste von mehreren Zahlen oder aus einer Liste.</translation>
    </message>
    <message>
        <source>The largest of some numbers, or of a list.</source>
        <translation>Die größte von mehreren Zahlen oder aus einer Liste.</translation>
    </message>
    <message>
        <source>A list of consecutive whole numbers.</source>
        <translation>Eine Liste aufeinanderfolgender ganzer Zahlen.</translation>
    </message>
    <message>
        <source>A random whole number.</source>
        <translation>Eine zufällige ganze Zahl.</translation>
    </message>
    <message>
        <source>Joins values into one text.</source>
        <translation>Verkettet Werte zu einem Text.</translation>
    </message>
    <message>
        <source>Part of a text. The first character is 0.</source>
        <translation>Ein Teil eines Texts. Das erste Zeichen ist 0.</translation>
    </message>
    <message>
        <source>Replaces every match. Letter case counts.</source>
        <translation>Ersetzt jedes Vorkommen. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>Cuts a text into a list.</source>
        <translation>Zerlegt einen Text in eine Liste.</translation>
    </message>
    <message>
        <source>Removes white space from both ends.</source>
        <translation>Entfernt Leerraum an beiden Enden.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>Whether a text starts so, in any letter case.</source>
        <translation>Ob ein Text so beginnt, unabhängig von Groß-/Kleinschreibung.</translation>
    </message>
    <message>
        <source>Whether a text ends so, in any letter case.</source>
        <translation>Ob ein Text so endet, unabhängig von Groß-/Kleinschreibung.</translation>
    </message>
    <message>
        <source>Where a part first stands, in any letter case, or -1.</source>
        <translation>Die erste Position eines Teiltexts, unabhängig von Groß-/Kleinschreibung, oder -1.</translation>
    </message>
    <message>
        <source>Where a part last stands, in any letter case, or -1.</source>
        <translation>Die letzte Position eines Teiltexts, unabhängig von Groß-/Kleinschreibung, oder -1.</translation>
    </message>
    <message>
        <source>A new GUID, in the format N, D, B, P or X.</source>
        <translation>Eine neue GUID im Format N, D, B, P oder X.</translation>
    </message>
    <message>
        <source>Text, or an object with one member, as XML.</source>
        <translation>Text oder ein Objekt mit einer Eigenschaft als XML.</translation>
    </message>
    <message>
        <source>The value of an XPath 1.0 expression, or a list of the nodes that it matches.</source>
        <translation>Der Wert eines XPath-1.0-Ausdrucks oder eine Liste der passenden Knoten.</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityActions</name>
    <message>
        <source>Run a&amp;fter</source>
        <translation>Ausführen &amp;nach</translation>
    </message>
    <message>
        <source>&amp;Add an activity</source>
        <translation>Aktivität &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Verschieben nach</translation>
    </message>
    <message>
        <source>Re&amp;name activity</source>
        <translation>Aktivität &amp;umbenennen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 ausschneiden</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste activities</source>
        <translation>Aktivitäten einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation>%1 deaktivieren</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>Change a link</source>
        <translation>Verknüpfung ändern</translation>
    </message>
    <message>
        <source>&amp;Select all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Open pipeline</source>
        <translation>&amp;Pipeline öffnen</translation>
    </message>
    <message>
        <source>Run until &amp;here</source>
        <translation>&amp;Bis hier ausführen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>%1 verknüpfen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>%1 activities</source>
        <translation>%1 Aktivitäten</translation>
    </message>
    <message>
        <source>Delete a link</source>
        <translation>Verknüpfung löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>Oberste Ebene</translation>
    </message>
    <message>
        <source>Acti&amp;vate</source>
        <translation>Ak&amp;tivieren</translation>
    </message>
    <message>
        <source>Deacti&amp;vate</source>
        <translation>Deak&amp;tivieren</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>Erwe&amp;itern</translation>
    </message>
    <message>
        <source>Collaps&amp;e</source>
        <translation>Reduz&amp;ieren</translation>
    </message>
    <message>
        <source>Co&amp;llapse all</source>
        <translation>Alle&amp;s reduzieren</translation>
    </message>
    <message>
        <source>Expand a&amp;ll</source>
        <translation>Alle&amp;s erweitern</translation>
    </message>
    <message>
        <source>Change what %1 runs after</source>
        <translation>Vorgänger von %1 ändern</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityNameEditor</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityPalette</name>
    <message>
        <source>Add an activity</source>
        <translation>Aktivität hinzufügen</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityTree</name>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
</context>
<context>
    <name>penstock::CanvasBar</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Put the cards that you have moved back in their places</source>
        <translation>Verschobene Karten an ihren Platz zurücksetzen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>penstock::CanvasView</name>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>This pipeline is empty.
Drag an activity here from the list on the left, or press A.</source>
        <translation>Diese Pipeline ist leer.
Ziehen Sie eine Aktivität aus der Liste links hierher, oder drücken Sie A.</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Reduzieren</translation>
    </message>
    <message>
        <source>%1: drag to the activity that follows</source>
        <translation>%1: zur nachfolgenden Aktivität ziehen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>penstock::CharactersEditor</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
</context>
<context>
    <name>penstock::ChoiceEditor</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionBox</name>
    <message>
        <source>Choose a connection</source>
        <translation>Verbindung auswählen</translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation>Verbindung bearbeiten…</translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation>Neue Verbindung…</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Verbindung bearbeiten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionChooser</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the types of connection</source>
        <translation>Verbindungstypen durchsuchen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionEditor</name>
    <message>
        <source>Connection · %1</source>
        <translation>Verbindung · %1</translation>
    </message>
    <message>
        <source>Under the environment %1, runs, previews and the test do not use the settings below. They reach the stand-in: %2</source>
        <translation>In der Umgebung %1 verwenden Ausführungen, Vorschauen und der Test nicht die Einstellungen unten. Sie erreichen die Ersatzverbindung: %2</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionStringEditor</name>
    <message>
        <source>Keep the whole string as a secret</source>
        <translation>Ganze Zeichenfolge als Geheimnis speichern</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTester</name>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Test the stand-in</source>
        <translation>Ersatzverbindung testen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTextEditor</name>
    <message>
        <source>key=value;key=value</source>
        <translation>Schlüssel=Wert;Schlüssel=Wert</translation>
    </message>
    <message>
        <source>It holds a password, so it is not written to the file. Take the password out, or keep the whole string as a secret.</source>
        <translation>Sie enthält ein Kennwort und wird daher nicht in die Datei geschrieben. Entfernen Sie das Kennwort, oder speichern Sie die ganze Zeichenfolge als Geheimnis.</translation>
    </message>
</context>
<context>
    <name>penstock::Consent</name>
    <message>
        <source>This needs %1. Penstock reaches no other machine until you ask.</source>
        <translation>Dafür ist Zugriff nötig auf: %1. Penstock kontaktiert andere Computer erst auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>The source is not a plain SELECT, and may change data. A preview runs it, and undoes what the database can undo.</source>
        <translation>Die Quelle ist kein reines SELECT und kann Daten ändern. Eine Vorschau führt sie aus und macht rückgängig, was die Datenbank rückgängig machen kann.</translation>
    </message>
    <message>
        <source>Connect to %1…</source>
        <translation>Verbinden: %1…</translation>
    </message>
    <message>
        <source>Run the source to find out…</source>
        <translation>Quelle zur Ermittlung ausführen…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>penstock::ConversionPopup</name>
    <message>
        <source>Show a format and a culture for each column</source>
        <translation>Format und Kultur für jede Spalte anzeigen</translation>
    </message>
</context>
<context>
    <name>penstock::CopyWizard</name>
    <message>
        <source>Copy data</source>
        <translation>Daten kopieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Cr&amp;eate</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>Create and &amp;run</source>
        <translation>Erstellen und a&amp;usführen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Load and schedule</source>
        <translation>Laden und Zeitplan</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Reading the columns and their types…</source>
        <translation>Spalten und ihre Typen werden gelesen…</translation>
    </message>
    <message>
        <source>Adds %1 to %2.</source>
        <translation>Fügt %1 zu %2 hinzu.</translation>
    </message>
    <message>
        <source>Replaces %1 in %2.</source>
        <translation>Ersetzt %1 in %2.</translation>
    </message>
    <message>
        <source>Adds or updates %1 in %2, by %3.</source>
        <translation>Ergänzt oder aktualisiert %1 in %2, anhand von %3.</translation>
    </message>
    <message>
        <source>Copies what is new of %1 to %2.</source>
        <translation>Kopiert nur Neues (%1) nach %2.</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>%1 tables</source>
        <translation>%1 Tabellen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>penstock::CrashRecovery</name>
    <message>
        <source>Penstock ended without saving, and your changes are back. Save to keep them, or undo to drop them.</source>
        <translation>Penstock wurde ohne Speichern beendet. Ihre Änderungen sind wiederhergestellt. Speichern Sie, um sie zu behalten, oder verwerfen Sie sie mit „Rückgängig“.</translation>
    </message>
    <message>
        <source>Saving overwrites later changes to: %1.</source>
        <translation>Das Speichern überschreibt spätere Änderungen an: %1.</translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseBrowser</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Prozedur</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter the database&apos;s objects</source>
        <translation>Datenbankobjekte filtern</translation>
    </message>
    <message>
        <source>Schemas, tables, views and procedures</source>
        <translation>Schemas, Tabellen, Sichten und Prozeduren</translation>
    </message>
    <message>
        <source>Listing what it holds…</source>
        <translation>Inhalt wird aufgelistet…</translation>
    </message>
    <message>
        <source>A test also lists what it holds here.</source>
        <translation>Ein Test listet hier auch auf, was sie enthält.</translation>
    </message>
    <message>
        <source>It holds no tables, views or procedures.</source>
        <translation>Sie enthält keine Tabellen, Sichten oder Prozeduren.</translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseObjectEditor</name>
    <message>
        <source>%1 (view)</source>
        <translation>%1 (Sicht)</translation>
    </message>
    <message>
        <source>Pick a table, or type a name</source>
        <translation>Tabelle auswählen oder Namen eingeben</translation>
    </message>
    <message>
        <source>Pick a procedure, or type a name</source>
        <translation>Prozedur auswählen oder Namen eingeben</translation>
    </message>
</context>
<context>
    <name>penstock::DatasetEditor</name>
    <message>
        <source>Schema and first rows</source>
        <translation>Schema und erste Zeilen</translation>
    </message>
    <message>
        <source>Dataset · %1</source>
        <translation>Dataset · %1</translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation>Binärdateien werden unverändert kopiert, daher gibt es keine Zeilen anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>penstock::DestinationStep</name>
    <message>
        <source>&amp;Connection</source>
        <translation>&amp;Verbindung</translation>
    </message>
    <message>
        <source>Destination connection</source>
        <translation>Zielverbindung</translation>
    </message>
    <message>
        <source>&amp;Database file…</source>
        <translation>&amp;Datenbankdatei…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;In the folder</source>
        <translation>&amp;Im Ordner</translation>
    </message>
    <message>
        <source>The top of the connection</source>
        <translation>Oberste Ebene der Verbindung</translation>
    </message>
    <message>
        <source>Destination names</source>
        <translation>Zielnamen</translation>
    </message>
    <message>
        <source>Double-click a destination to give it another name.</source>
        <translation>Doppelklicken Sie auf ein Ziel, um es umzubenennen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Choose or name a database file</source>
        <translation>Datenbankdatei auswählen oder benennen</translation>
    </message>
    <message>
        <source>SQLite and DuckDB (*.sqlite *.db *.duckdb)</source>
        <translation>SQLite und DuckDB (*.sqlite *.db *.duckdb)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner auswählen</translation>
    </message>
    <message>
        <source>A file, replaced if it exists</source>
        <translation>Datei, ersetzt eine vorhandene</translation>
    </message>
    <message>
        <source>The table exists</source>
        <translation>Tabelle vorhanden</translation>
    </message>
    <message>
        <source>A new table</source>
        <translation>Neue Tabelle</translation>
    </message>
</context>
<context>
    <name>penstock::DetectBar</name>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Choose sheet and range…</source>
        <translation>Blatt und Bereich wählen…</translation>
    </message>
    <message>
        <source>Read the whole file, and set its layout and column types from it</source>
        <translation>Die ganze Datei lesen und daraus Aufbau und Spaltentypen festlegen</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>There are %1 more such warnings. Check the columns&apos; types.</source>
        <translation>Es gibt %1 weitere solche Warnungen. Prüfen Sie die Spaltentypen.</translation>
    </message>
    <message>
        <source>Choose sheet and range</source>
        <translation>Blatt und Bereich wählen</translation>
    </message>
</context>
<context>
    <name>penstock::Document</name>
    <message>
        <source>Edit JSON</source>
        <translation>JSON bearbeiten</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>%1 konnte nicht gelöscht werden: %2.</translation>
    </message>
</context>
<context>
    <name>penstock::DocumentList</name>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>Windows</source>
        <comment>of time</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
</context>
<context>
    <name>penstock::DocumentTabs</name>
    <message>
        <source>This kind of document has no form. Penstock keeps its JSON as it is.</source>
        <translation>Für diese Art von Dokument gibt es kein Formular. Penstock lässt das JSON unverändert.</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canvas</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
</context>
<context>
    <name>penstock::EarlierRuns</name>
    <message>
        <source>Lay an earlier run over the chart</source>
        <translation>Eine frühere Ausführung über das Diagramm legen</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentEditor</name>
    <message>
        <source>Use this environment</source>
        <translation>Diese Umgebung verwenden</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchlassen</translation>
    </message>
    <message>
        <source>Under an environment, a remote connection or the host of a Web call is refused unless it has a stand-in or is listed here. Write one connection or host on each line.</source>
        <translation>In einer Umgebung wird eine Remoteverbindung oder der Host eines Webaufrufs abgelehnt, sofern es weder einen Ersatz noch hier einen Eintrag dafür gibt. Geben Sie pro Zeile eine Verbindung oder einen Host an.</translation>
    </message>
    <message>
        <source>Connections and hosts to pass through</source>
        <translation>Durchzulassende Verbindungen und Hosts</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>Globale Parameter</translation>
    </message>
    <message>
        <source>A value here replaces the factory’s. Empty it to go back to the factory’s. Name a new parameter in the last row.</source>
        <translation>Ein Wert hier ersetzt den der Factory. Leeren Sie ihn, um zum Wert der Factory zurückzukehren. Neue Parameter benennen Sie in der letzten Zeile.</translation>
    </message>
    <message>
        <source>Overrides and pins</source>
        <translation>Überschreibungen und Fixierungen</translation>
    </message>
    <message>
        <source>An override changes an activity’s settings, and a pin gives its result without running it. Both are edited at the activity.</source>
        <translation>Eine Überschreibung ändert die Einstellungen einer Aktivität, eine Fixierung gibt ihr Ergebnis vor, ohne sie auszuführen. Beides bearbeiten Sie an der Aktivität.</translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation>Aktivität öffnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Ersatzverbindungen</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Spark</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Nothing is overridden or pinned. Pick an activity on the canvas to do so.</source>
        <translation>Nichts ist überschrieben oder fixiert. Wählen Sie dazu eine Aktivität auf der Canvas aus.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Environment · in use</source>
        <translation>Umgebung · aktiv</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Change what passes through</source>
        <translation>Durchlassliste ändern</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreibung</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixierung</translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentMenu</name>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>E&amp;dit the environment…</source>
        <translation>Umgebung &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>No environment</source>
        <translation>Keine Umgebung</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Environment: %1 ▾</source>
        <translation>Umgebung: %1 ▾</translation>
    </message>
</context>
<context>
    <name>penstock::ExpressionBox</name>
    <message>
        <source>No value yet: it needs %1.</source>
        <translation>Noch kein Wert: %1 wird benötigt.</translation>
    </message>
</context>
<context>
    <name>penstock::ExpressionSwitch</name>
    <message>
        <source>fx</source>
        <translation>fx</translation>
    </message>
    <message>
        <source>Use an expression. Typing @ starts one too.</source>
        <translation>Ausdruck verwenden. Auch die Eingabe von @ beginnt einen.</translation>
    </message>
    <message>
        <source>Expression for %1</source>
        <translation>Ausdruck für %1</translation>
    </message>
    <message>
        <source>An expression starts with @. Switch fx off to set a plain value.</source>
        <translation>Ein Ausdruck beginnt mit @. Schalten Sie fx aus, um einen einfachen Wert festzulegen.</translation>
    </message>
</context>
<context>
    <name>penstock::FactoryEditor</name>
    <message>
        <source>Factory · Every pipeline reads these as pipeline().globalParameters. An environment can give them other values.</source>
        <translation>Factory · Jede Pipeline liest diese als pipeline().globalParameters. Eine Umgebung kann ihnen andere Werte geben.</translation>
    </message>
</context>
<context>
    <name>penstock::FiguresPanel</name>
    <message>
        <source>Rows skipped</source>
        <translation>Zeilen übersprungen</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Slices done</source>
        <translation>Segmente fertig</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Throughput, MB/s</source>
        <translation>Durchsatz, MB/s</translation>
    </message>
    <message>
        <source>Throughput over time</source>
        <translation>Durchsatz im Zeitverlauf</translation>
    </message>
    <message>
        <source>How it is loaded</source>
        <translation>Ladeverfahren</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Zeitverteilung</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>It is too early to tell what limits the speed.</source>
        <translation>Noch lässt sich nicht sagen, was die Geschwindigkeit begrenzt.</translation>
    </message>
    <message>
        <source>The copy was too short to tell what limits its speed.</source>
        <translation>Die Kopie war zu kurz, um einen Engpass zu erkennen.</translation>
    </message>
    <message>
        <source>No stage is the limit: most of the time goes to starting, waiting or finishing.</source>
        <translation>Keine Phase ist der Engpass: Die meiste Zeit entfällt auf Starten, Warten oder Abschließen.</translation>
    </message>
    <message>
        <source>The source is the limit: reading it takes most of the time.</source>
        <translation>Die Quelle ist der Engpass: Das Lesen kostet die meiste Zeit.</translation>
    </message>
    <message>
        <source>Conversion is the limit: turning values into the destination&apos;s types takes most of the time.</source>
        <translation>Die Konvertierung ist der Engpass: Das Umwandeln der Werte in die Zieltypen kostet die meiste Zeit.</translation>
    </message>
    <message>
        <source>The destination is the limit: data is ready sooner than it can be written.</source>
        <translation>Das Ziel ist der Engpass: Die Daten stehen schneller bereit, als sie geschrieben werden können.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Zeilen gelesen</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>Dateien gelesen</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>Zeilen geschrieben</translation>
    </message>
    <message>
        <source>Files written</source>
        <translation>Dateien geschrieben</translation>
    </message>
    <message>
        <source>Files skipped</source>
        <translation>Dateien übersprungen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>━ read %1</source>
        <translation>━ gelesen %1</translation>
    </message>
    <message>
        <source>━ written %1</source>
        <translation>━ geschrieben %1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Time so far</source>
        <translation>Bisherige Dauer</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation>%1 % ausgelastet</translation>
    </message>
</context>
<context>
    <name>penstock::Form</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>penstock::FormPage</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Remove the setting</source>
        <translation>Einstellung entfernen</translation>
    </message>
    <message>
        <source>Remove a setting</source>
        <translation>Einstellung entfernen</translation>
    </message>
</context>
<context>
    <name>penstock::GalleryDialog</name>
    <message>
        <source>Template gallery</source>
        <translation>Vorlagenkatalog</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation>Diese Vorlage verwenden</translation>
    </message>
    <message>
        <source>The sample database</source>
        <translation>Beispieldatenbank</translation>
    </message>
    <message>
        <source>The sample folder</source>
        <translation>Beispielordner</translation>
    </message>
    <message>
        <source>The sample data is written to samples/ in the workspace.</source>
        <translation>Die Beispieldaten werden im Arbeitsbereich nach samples/ geschrieben.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>penstock::GlobalsTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In the factory</source>
        <translation>In der Factory</translation>
    </message>
    <message>
        <source>In this environment</source>
        <translation>In dieser Umgebung</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>penstock::GoToBox</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>penstock::HomePage</name>
    <message>
        <source>Welcome to Penstock</source>
        <translation>Willkommen bei Penstock</translation>
    </message>
    <message>
        <source>Design, run and watch Data Factory pipelines on this computer.</source>
        <translation>Data Factory-Pipelines auf diesem Computer entwerfen, ausführen und überwachen.</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>Daten kopieren</translation>
    </message>
    <message>
        <source>A file or a whole database, in a few clicks. Or drop a file on this window.</source>
        <translation>Eine Datei oder eine ganze Datenbank, mit wenigen Klicks. Oder ziehen Sie eine Datei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Copy data…</source>
        <translation>Daten kopieren…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>A ready-made pipeline loads a large CSV file into SQLite, then into Parquet.</source>
        <translation>Eine fertige Pipeline lädt eine große CSV-Datei in SQLite und dann in Parquet.</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>An empty folder for your own pipelines, datasets and connections.</source>
        <translation>Ein leerer Ordner für Ihre eigenen Pipelines, Datasets und Verbindungen.</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Letzte Ausführungen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>A Penstock workspace, or the git folder of a Data Factory.</source>
        <translation>Ein Penstock-Arbeitsbereich oder der Git-Ordner einer Data Factory.</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Preparing the sample. The first time, this generates its data and takes some seconds.</source>
        <translation>Das Beispiel wird vorbereitet. Beim ersten Mal werden seine Daten erzeugt, was einige Sekunden dauert.</translation>
    </message>
    <message>
        <source>Preparing the sample</source>
        <translation>Beispiel wird vorbereitet</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>Letzte Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The workspaces that you open are listed here.</source>
        <translation>Hier erscheinen die Arbeitsbereiche, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Their latest runs are listed here.</source>
        <translation>Hier stehen deren letzte Ausführungen.</translation>
    </message>
    <message>
        <source>Unsaved changes · %1</source>
        <translation>Ungespeicherte Änderungen · %1</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>Probelauf: %1</translation>
    </message>
</context>
<context>
    <name>penstock::ImportDialog</name>
    <message>
        <source>Import ARM template</source>
        <translation>ARM-Vorlage importieren</translation>
    </message>
    <message>
        <source>Any parameter may stay empty. One that stands for a connection then keeps its own name, for an environment to map.</source>
        <translation>Jeder Parameter darf leer bleiben. Steht er für eine Verbindung, behält er dann seinen Namen, den eine Umgebung zuordnen kann.</translation>
    </message>
    <message>
        <source>What the import leaves out or replaces</source>
        <translation>Was der Import auslässt oder ersetzt</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>Es wird nichts ausgelassen.</translation>
    </message>
    <message>
        <source>New workspace &amp;folder</source>
        <translation>Neuer &amp;Arbeitsbereichsordner</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>Ein JSON-Objekt</translation>
    </message>
    <message>
        <source>A JSON list</source>
        <translation>Eine JSON-Liste</translation>
    </message>
    <message>
        <source>Secret: it becomes a Key Vault reference</source>
        <translation>Geheimnis: wird zu einem Key Vault-Verweis</translation>
    </message>
    <message>
        <source>Pipelines: %1   Datasets: %2   Connections: %3   Data flows: %4</source>
        <translation>Pipelines: %1   Datasets: %2   Verbindungen: %3   Datenflüsse: %4</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1, with the values of %2</source>
        <translation>%1, mit den Werten aus %2</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Give the folder as a full path.</source>
        <translation>Geben Sie den Ordner als vollständigen Pfad an.</translation>
    </message>
</context>
<context>
    <name>penstock::JsonView</name>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, Zeile %2, Spalte %3: %4</translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation>Zum Fehler</translation>
    </message>
</context>
<context>
    <name>penstock::Launcher</name>
    <message>
        <source>Remote hosts</source>
        <translation>Remotehosts</translation>
    </message>
    <message>
        <source>Let %1 reach other machines?</source>
        <translation>Darf %1 auf andere Computer zugreifen?</translation>
    </message>
    <message>
        <source>The rehearsal may read from these, and changes nothing:</source>
        <translation>Der Probelauf darf hieraus lesen und ändert nichts:</translation>
    </message>
    <message>
        <source>&amp;Allow and rehearse</source>
        <translation>&amp;Zulassen und Probelauf starten</translation>
    </message>
    <message>
        <source>It may change data on these, which no run of this workspace has reached before:</source>
        <translation>Die Pipeline kann Daten auf diesen Hosts ändern, auf die bisher keine Ausführung dieses Arbeitsbereichs zugegriffen hat:</translation>
    </message>
    <message>
        <source>&amp;Allow and run</source>
        <translation>&amp;Zulassen und ausführen</translation>
    </message>
</context>
<context>
    <name>penstock::LineEditor</name>
    <message>
        <source>hh:mm:ss</source>
        <translation>hh:mm:ss</translation>
    </message>
    <message>
        <source>yyyy-mm-ddThh:mm:ssZ</source>
        <translation>yyyy-mm-ddThh:mm:ssZ</translation>
    </message>
</context>
<context>
    <name>penstock::LineagePage</name>
    <message>
        <source>Lineage</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Which pipelines write and read each dataset. Open a row below to go to its activity. What only a script or a query names is not seen.</source>
        <translation>Welche Pipelines die einzelnen Datasets schreiben und lesen. Öffnen Sie unten eine Zeile, um zu ihrer Aktivität zu gelangen. Was nur in einem Skript oder einer Abfrage steht, wird nicht erkannt.</translation>
    </message>
    <message>
        <source>Filter datasets and pipelines</source>
        <translation>Datasets und Pipelines filtern</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Geschrieben von</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>No pipeline here writes it.</source>
        <translation>Keine Pipeline hier schreibt es.</translation>
    </message>
    <message>
        <source>No pipeline here reads it.</source>
        <translation>Keine Pipeline hier liest es.</translation>
    </message>
    <message>
        <source>This workspace has no datasets yet. Copy some data to make the first.</source>
        <translation>Dieser Arbeitsbereich hat noch keine Datasets. Kopieren Sie Daten, um das erste zu erstellen.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>penstock::ListEditor</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>penstock::LoadStep</name>
    <message>
        <source>What each run copies</source>
        <translation>Was jede Ausführung kopiert</translation>
    </message>
    <message>
        <source>Everything, &amp;added to what is there</source>
        <translation>Alles, zum Bestand &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Everything, &amp;updating the rows that have the same key</source>
        <translation>Alles, Zeilen mit gleichem &amp;Schlüssel aktualisieren</translation>
    </message>
    <message>
        <source>Everything, re&amp;placing what is there</source>
        <translation>Alles, den &amp;Bestand ersetzen</translation>
    </message>
    <message>
        <source>Only what is ne&amp;w (incremental)</source>
        <translation>Nur &amp;Neues (inkrementell)</translation>
    </message>
    <message>
        <source>The column for each table or file</source>
        <translation>Die Spalte für jede Tabelle oder Datei</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>On a &amp;schedule, every</source>
        <translation>Nach Zeit&amp;plan, alle</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>&amp;from</source>
        <translation>&amp;ab</translation>
    </message>
    <message>
        <source>The workspace is saved, and its trigger is turned on. It fires while this workspace is open, or under penstock schedule.</source>
        <translation>Der Arbeitsbereich wird gespeichert und sein Trigger aktiviert. Er wird ausgelöst, solange dieser Arbeitsbereich geöffnet ist oder penstock schedule läuft.</translation>
    </message>
    <message>
        <source>Pipeline name</source>
        <translation>Pipelinename</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Every row, updated by key</source>
        <translation>Jede Zeile, per Schlüssel aktualisiert</translation>
    </message>
    <message>
        <source>Each scheduled run takes the folder&apos;s files of this kind that changed in its window, and they must have this file&apos;s columns and types. Each run by hand takes all older ones.</source>
        <translation>Jede geplante Ausführung nimmt die Dateien dieser Art im Ordner, die sich in ihrem Fenster geändert haben. Sie müssen die Spalten und Typen dieser Datei haben. Jede manuelle Ausführung nimmt alle älteren.</translation>
    </message>
    <message>
        <source>Each scheduled run writes the rows of its window, by UTC, to a new file. Each run by hand takes all older rows.</source>
        <translation>Jede geplante Ausführung schreibt die Zeilen ihres Fensters (nach UTC) in eine neue Datei. Jede manuelle Ausführung nimmt alle älteren Zeilen.</translation>
    </message>
    <message>
        <source>New rows show in</source>
        <translation>Neue Zeilen erkennbar an</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A row is known by</source>
        <translation>Eine Zeile wird erkannt an</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte auswählen</translation>
    </message>
    <message>
        <source>Everything, into the s&amp;ame files</source>
        <translation>Alles, in &amp;dieselben Dateien</translation>
    </message>
    <message>
        <source>Each run takes the rows above the highest value that the destination holds.</source>
        <translation>Jede Ausführung übernimmt die Zeilen oberhalb des höchsten Werts, den das Ziel enthält.</translation>
    </message>
</context>
<context>
    <name>penstock::LocalPathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunDialog</name>
    <message>
        <source>Run locally</source>
        <translation>Lokal ausführen</translation>
    </message>
    <message>
        <source>Under an environment, folders and SQLite files on this machine stand in for the factory’s connections. Its pipelines stay as they are. Relative paths start at the workspace.</source>
        <translation>In einer Umgebung ersetzen Ordner und SQLite-Dateien auf diesem Computer die Verbindungen der Factory. Deren Pipelines bleiben unverändert. Relative Pfade beginnen beim Arbeitsbereich.</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Ersatzverbindungen</translation>
    </message>
    <message>
        <source>Expressions read these values, which the workspace does not hold.</source>
        <translation>Ausdrücke lesen diese Werte, die der Arbeitsbereich nicht enthält.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Create the environment</source>
        <translation>Umgebung erstellen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>Deklariert als</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation>Ersatz für %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>SQLite file</source>
        <translation>SQLite-Datei</translation>
    </message>
    <message>
        <source>DuckDB file</source>
        <translation>DuckDB-Datei</translation>
    </message>
    <message>
        <source>Every connection can be opened here, or already has a stand-in.</source>
        <translation>Jede Verbindung lässt sich hier öffnen oder hat bereits einen Ersatz.</translation>
    </message>
    <message>
        <source>Its JSON is broken. Mend that first.</source>
        <translation>Das JSON der Umgebung ist fehlerhaft. Korrigieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Add stand-ins</source>
        <translation>Ersatzverbindungen hinzufügen</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunOffer</name>
    <message>
        <source>This factory has connections to other machines. Local folders and database files can stand in for them, with no change to its pipelines.</source>
        <translation>Diese Factory hat Verbindungen zu anderen Computern. Lokale Ordner und Datenbankdateien können sie ersetzen, ohne dass sich die Pipelines ändern.</translation>
    </message>
    <message>
        <source>Run locally…</source>
        <translation>Lokal ausführen…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunPage</name>
    <message>
        <source>The JSON of the environment %1 is broken.</source>
        <translation>Das JSON der Umgebung %1 ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>An environment can override this activity&apos;s settings, or pin its result so that it is not executed, while the pipeline stays as it is. None is in use: pick or make one under Environment, at the top of the window.</source>
        <translation>Eine Umgebung kann die Einstellungen dieser Aktivität überschreiben oder ihr Ergebnis fixieren, sodass sie nicht ausgeführt wird; die Pipeline bleibt dabei unverändert. Derzeit ist keine aktiv: Wählen oder erstellen Sie eine unter „Umgebung“ oben im Fenster.</translation>
    </message>
</context>
<context>
    <name>penstock::MainWindow</name>
    <message>
        <source>Penstock</source>
        <translation>Penstock</translation>
    </message>
    <message>
        <source>/</source>
        <translation>/</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The environment that runs, previews and validation are under</source>
        <translation>Die Umgebung für Ausführungen, Vorschauen und Überprüfung</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation>&amp;Pipeline</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>New &amp;pipeline…</source>
        <translation>Neue &amp;Pipeline…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New from &amp;template…</source>
        <translation>Neu aus &amp;Vorlage…</translation>
    </message>
    <message>
        <source>New &amp;dataset…</source>
        <translation>Neues &amp;Dataset…</translation>
    </message>
    <message>
        <source>New &amp;connection…</source>
        <translation>Neue Ve&amp;rbindung…</translation>
    </message>
    <message>
        <source>New &amp;environment…</source>
        <translation>Neue &amp;Umgebung…</translation>
    </message>
    <message>
        <source>&amp;Go to anything</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Run &amp;locally…</source>
        <translation>&amp;Lokal ausführen…</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>&amp;Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>Arbeitsbereich ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save all</source>
        <translation>Alle &amp;speichern</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Filter the list</source>
        <translation>Liste &amp;filtern</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Wie &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwerfen</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>Über&amp;wachen</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Switch between form and &amp;JSON</source>
        <translation>Zwischen Formular und &amp;JSON wechseln</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>P&amp;revious tab</source>
        <translation>V&amp;orheriger Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Validate all</source>
        <translation>Alle über&amp;prüfen</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>List the problems of the workspace</source>
        <translation>Probleme des Arbeitsbereichs auflisten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>Ausführung a&amp;bbrechen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Copy d&amp;ata…</source>
        <translation>Daten &amp;kopieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>New tri&amp;gger…</source>
        <translation>Neuer Tri&amp;gger…</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>&amp;Herkunft</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>Pr&amp;obelauf</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Einste&amp;llungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A run is active</source>
        <translation>Eine Ausführung läuft</translation>
    </message>
    <message>
        <source>Stop running %1?</source>
        <translation>Ausführung von %1 beenden?</translation>
    </message>
    <message>
        <source>Copies that have not finished leave their destinations as they were.</source>
        <translation>Nicht abgeschlossene Kopien lassen ihre Ziele unverändert.</translation>
    </message>
    <message>
        <source>&amp;Stop the run</source>
        <translation>Ausführung &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>&amp;Weiter ausführen</translation>
    </message>
    <message>
        <source>A trigger is on</source>
        <translation>Ein Trigger ist eingeschaltet</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>%1 verlassen?</translation>
    </message>
    <message>
        <source>These triggers stay on, but fire only while the workspace is open or under the command penstock schedule:</source>
        <translation>Diese Trigger bleiben eingeschaltet, lösen aber nur aus, solange der Arbeitsbereich geöffnet ist oder der Befehl penstock schedule läuft:</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Nicht gespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>Wenn Sie sie verwerfen, gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>%1[*] – Penstock</source>
        <translation>%1[*] – Penstock</translation>
    </message>
    <message>
        <source>Penstock[*]</source>
        <translation>Penstock[*]</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Open a pipeline to run it</source>
        <translation>Öffnen Sie eine Pipeline, um sie auszuführen</translation>
    </message>
    <message>
        <source>See what a run would do, and change nothing</source>
        <translation>Sehen, was eine Ausführung tun würde, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>%1 abbrechen</translation>
    </message>
</context>
<context>
    <name>penstock::Manual</name>
    <message>
        <source>Penstock manual</source>
        <translation>Penstock-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>penstock::MappingModel</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Kultur</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A mapping needs a column on each side. To leave a column out, remove its mapping.</source>
        <translation>Eine Zuordnung benötigt auf jeder Seite eine Spalte. Um eine Spalte auszulassen, entfernen Sie ihre Zuordnung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type. Pick one from the list, such as Int32 or Decimal(12,2).</source>
        <translation>„%1“ ist kein Typ. Wählen Sie einen aus der Liste, etwa Int32 oder Decimal(12,2).</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>%1 · key</source>
        <translation>%1 · Schlüssel</translation>
    </message>
</context>
<context>
    <name>penstock::MappingPage</name>
    <message>
        <source>Import schemas</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Start again from the columns of the source and the destination</source>
        <translation>Mit den Spalten von Quelle und Ziel neu beginnen</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Pair columns whose names agree, ignoring case, spaces and punctuation</source>
        <translation>Gleichnamige Spalten zuordnen, ohne Groß-/Kleinschreibung, Leer- und Satzzeichen zu beachten</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>Zuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Remove the selected mappings</source>
        <translation>Ausgewählte Zuordnungen entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove all mappings, so that columns are copied by name</source>
        <translation>Alle Zuordnungen entfernen, sodass Spalten nach Name kopiert werden</translation>
    </message>
    <message>
        <source>Show the mappings as a list of paths</source>
        <translation>Zuordnungen als Pfadliste anzeigen</translation>
    </message>
    <message>
        <source>Type conversion</source>
        <translation>Typkonvertierung</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Structure and mappings</source>
        <translation>Struktur und Zuordnungen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>As it will be written</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>The statements that a run would give the destination</source>
        <translation>Die Anweisungen, die eine Ausführung an das Ziel senden würde</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Change a mapping</source>
        <translation>Zuordnung ändern</translation>
    </message>
    <message>
        <source>The table exists, so values take the types of its columns. Types can be chosen only for a table that the copy creates.</source>
        <translation>Die Tabelle ist vorhanden, daher erhalten die Werte die Typen ihrer Spalten. Typen sind nur für eine Tabelle wählbar, die die Kopie erstellt.</translation>
    </message>
    <message>
        <source>A copy needs at least one column. Tick another before you leave this one out.</source>
        <translation>Eine Kopie benötigt mindestens eine Spalte. Markieren Sie eine andere, bevor Sie diese auslassen.</translation>
    </message>
    <message>
        <source>Remove mappings</source>
        <translation>Zuordnungen entfernen</translation>
    </message>
    <message>
        <source>Choose the collection</source>
        <translation>Sammlung wählen</translation>
    </message>
    <message>
        <source>Clear mappings</source>
        <translation>Zuordnungen leeren</translation>
    </message>
    <message>
        <source>Remove the mapping settings</source>
        <translation>Zuordnungseinstellungen entfernen</translation>
    </message>
    <message>
        <source>A binary copy moves files as they are, so it has no columns to map.</source>
        <translation>Eine Binärkopie überträgt Dateien unverändert und hat daher keine Spalten zum Zuordnen.</translation>
    </message>
    <message>
        <source>Pick a dataset on the Source tab and one on the Destination tab, then map their columns here.</source>
        <translation>Wählen Sie auf den Tabs „Quelle“ und „Ziel“ je ein Dataset, und ordnen Sie hier deren Spalten zu.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The columns are not read until you take the offer in the preview.</source>
        <translation>Die Spalten werden erst gelesen, wenn Sie in der Vorschau zustimmen.</translation>
    </message>
    <message>
        <source>The columns could not be read. %1</source>
        <translation>Die Spalten konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 columns have a destination with a similar name.</source>
        <translation>%1 Spalten haben ein Ziel mit ähnlichem Namen.</translation>
    </message>
    <message>
        <source>Match them</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Not copied: %1.</source>
        <translation>Nicht kopiert: %1.</translation>
    </message>
    <message>
        <source>Members are copied by name, with objects and arrays whole. Import schemas to flatten objects, and tick an array&apos;s Collection box for a row per element.</source>
        <translation>Eigenschaften werden nach Name kopiert, Objekte und Arrays als Ganzes. Importieren Sie Schemas, um Objekte aufzulösen, und markieren Sie bei einem Array „Sammlung“, um eine Zeile pro Element zu erhalten.</translation>
    </message>
    <message>
        <source>Each column becomes a member. To nest one, change its destination to a path such as address.city.</source>
        <translation>Jede Spalte wird zu einer Eigenschaft. Zum Schachteln ändern Sie ihr Ziel in einen Pfad wie address.city.</translation>
    </message>
    <message>
        <source>Columns are copied by name. Double-click a name or a type to change it.</source>
        <translation>Spalten werden nach Name kopiert. Doppelklicken Sie auf einen Namen oder Typ, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>The source has no header. Import schemas to map its columns by position.</source>
        <translation>Die Quelle hat keine Kopfzeile. Importieren Sie Schemas, um ihre Spalten nach Position zuzuordnen.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Update the schema</source>
        <translation>Schema aktualisieren</translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation>Erste Zeilen werden gelesen…</translation>
    </message>
    <message>
        <source>Move a mapping</source>
        <translation>Zuordnung verschieben</translation>
    </message>
    <message>
        <source>No column of the destination is named like one of the source. Pair them by hand.</source>
        <translation>Keine Spalte des Ziels heißt wie eine der Quelle. Ordnen Sie sie manuell zu.</translation>
    </message>
</context>
<context>
    <name>penstock::MappingStep</name>
    <message>
        <source>Table or file</source>
        <translation>Tabelle oder Datei</translation>
    </message>
</context>
<context>
    <name>penstock::MonitorPage</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>Probelauf: %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Filter runs</source>
        <translation>Ausführungen filtern</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Ausführungen</translation>
    </message>
    <message>
        <source>Open a pipeline in Design and run it to watch it here.</source>
        <translation>Öffnen Sie unter „Entwerfen“ eine Pipeline, und führen Sie sie aus, um sie hier zu verfolgen.</translation>
    </message>
    <message>
        <source>Which runs</source>
        <translation>Welche Ausführungen</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Ausführungen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>Nicht erfolgreich</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Started by triggers</source>
        <translation>Von Triggern gestartet</translation>
    </message>
    <message>
        <source>Rehearsals</source>
        <translation>Probeläufe</translation>
    </message>
    <message>
        <source>Show older runs</source>
        <translation>Ältere anzeigen</translation>
    </message>
    <message>
        <source>No such runs</source>
        <translation>Keine solchen Ausführungen</translation>
    </message>
</context>
<context>
    <name>penstock::NameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
</context>
<context>
    <name>penstock::NewConnectionDialog</name>
    <message>
        <source>New connection</source>
        <translation>Neue Verbindung</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
</context>
<context>
    <name>penstock::NewDatasetDialog</name>
    <message>
        <source>New dataset</source>
        <translation>Neues Dataset</translation>
    </message>
    <message>
        <source>C&amp;onnection</source>
        <translation>&amp;Verbindung</translation>
    </message>
    <message>
        <source>Make a connection first</source>
        <translation>Erstellen Sie zuerst eine Verbindung</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
</context>
<context>
    <name>penstock::NewWorkspaceDialog</name>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>A workspace is a folder of pipelines, datasets and connections.</source>
        <translation>Ein Arbeitsbereich ist ein Ordner mit Pipelines, Datasets und Verbindungen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>&amp;Speicherort</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>The folder could not be created. Choose a location that you can write to.</source>
        <translation>Der Ordner konnte nicht erstellt werden. Wählen Sie einen Speicherort mit Schreibzugriff.</translation>
    </message>
    <message>
        <source>Give the workspace a name without slashes.</source>
        <translation>Geben Sie dem Arbeitsbereich einen Namen ohne Schrägstriche.</translation>
    </message>
    <message>
        <source>Give the location as a full path.</source>
        <translation>Geben Sie den Speicherort als vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>That folder exists and is not empty. Choose another name, or open it instead.</source>
        <translation>Dieser Ordner ist vorhanden und nicht leer. Wählen Sie einen anderen Namen, oder öffnen Sie ihn stattdessen.</translation>
    </message>
</context>
<context>
    <name>penstock::OverridePane</name>
    <message>
        <source>Override its settings</source>
        <translation>Einstellungen überschreiben</translation>
    </message>
    <message>
        <source>%1 differs: the pipeline does not set it.</source>
        <translation>%1 weicht ab: in der Pipeline nicht festgelegt.</translation>
    </message>
    <message>
        <source>%1 differs from the pipeline&apos;s.</source>
        <translation>%1 weicht von der Pipeline ab.</translation>
    </message>
    <message>
        <source>%1 differs: the pipeline has “%2”.</source>
        <translation>%1 weicht ab: In der Pipeline steht „%2“.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>It has no settings to override.</source>
        <translation>Sie hat keine Einstellungen zum Überschreiben.</translation>
    </message>
    <message>
        <source>What you change here is kept in the environment %1. The pipeline stays as it is.</source>
        <translation>Was Sie hier ändern, wird in der Umgebung %1 gespeichert. Die Pipeline bleibt unverändert.</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
</context>
<context>
    <name>penstock::ParametersDialog</name>
    <message>
        <source>Empty takes the secret of this name, or the default</source>
        <translation>Leer: das gleichnamige Geheimnis oder der Standardwert</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>The values of its parameters for this run. Write arrays and objects as JSON.</source>
        <translation>Die Parameterwerte für diese Ausführung. Geben Sie Arrays und Objekte als JSON an.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>It has no default, so the run needs a value.</source>
        <translation>Es gibt keinen Standardwert, daher benötigt die Ausführung einen Wert.</translation>
    </message>
</context>
<context>
    <name>penstock::PinPane</name>
    <message>
        <source>Do not execute it</source>
        <translation>Nicht ausführen</translation>
    </message>
    <message>
        <source>Take from the last run</source>
        <translation>Aus letzter Ausführung</translation>
    </message>
    <message>
        <source>Pin its result</source>
        <translation>Ergebnis fixieren</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 fixieren</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>Fixierung von %1 aufheben</translation>
    </message>
    <message>
        <source>The last run has no result for it that may be kept.</source>
        <translation>Die letzte Ausführung hat dafür kein Ergebnis, das gespeichert werden darf.</translation>
    </message>
</context>
<context>
    <name>penstock::PipelineProperties</name>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Local run</source>
        <translation>Lokale Ausführung</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Penstock cannot run a %1 activity, and keeps it exactly as it is. To run the pipeline here, pin its result.</source>
        <translation>Penstock kann eine %1-Aktivität nicht ausführen und lässt sie unverändert. Um die Pipeline hier auszuführen, fixieren Sie das Ergebnis der Aktivität.</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>Fixieren</translation>
    </message>
</context>
<context>
    <name>penstock::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>It applies from the next start. German and Japanese are machine-made.</source>
        <translation>Gilt ab dem nächsten Start. Deutsch und Japanisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Keep runs for</source>
        <translation>Ausführungen &amp;aufbewahren</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source> days</source>
        <translation> Tage</translation>
    </message>
    <message>
        <source>Older runs of every workspace are removed from the history, and cannot be resumed.</source>
        <translation>Ältere Ausführungen aller Arbeitsbereiche werden aus dem Verlauf entfernt und können nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>&amp;Notify me when a long run ends</source>
        <translation>&amp;Benachrichtigen, wenn eine lange Ausführung endet</translation>
    </message>
</context>
<context>
    <name>penstock::PreviewModel</name>
    <message>
        <source>NULL</source>
        <translation>NULL</translation>
    </message>
</context>
<context>
    <name>penstock::PreviewPane</name>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>1 column</source>
        <translation>1 Spalte</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>First %1 rows</source>
        <translation>Erste %1 Zeilen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 von %2 · %3</translation>
    </message>
    <message>
        <source>%1 rows cannot be read. The first: %2</source>
        <translation>%1 Zeilen sind nicht lesbar. Die erste: %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation>Erste Zeilen werden gelesen…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Keine Vorschau. %1</translation>
    </message>
</context>
<context>
    <name>penstock::PreviewValues</name>
    <message>
        <source>It needs a value for %1. Type one below.</source>
        <translation>Für %1 wird ein Wert benötigt. Geben Sie unten einen ein.</translation>
    </message>
</context>
<context>
    <name>penstock::ProblemModel</name>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Take the activity as succeeded in this environment, without running it (Ctrl+Return)</source>
        <translation>Die Aktivität in dieser Umgebung als erfolgreich werten, ohne sie auszuführen (Strg+Eingabe)</translation>
    </message>
</context>
<context>
    <name>penstock::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Close the problems list</source>
        <translation>Problemliste schließen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation>Ausführbar</translation>
    </message>
    <message>
        <source>By document</source>
        <translation>Nach Dokument</translation>
    </message>
    <message>
        <source>By pipeline</source>
        <translation>Nach Pipeline</translation>
    </message>
    <message>
        <source>Checking the workspace…</source>
        <translation>Arbeitsbereich wird überprüft…</translation>
    </message>
    <message>
        <source>%1 cannot run until its errors are fixed</source>
        <translation>%1 ist erst ausführbar, wenn die Fehler behoben sind</translation>
    </message>
    <message>
        <source>%1 is ready to run</source>
        <translation>%1 ist ausführbar</translation>
    </message>
    <message>
        <source>Pipelines ready to run: %1 of %2</source>
        <translation>Ausführbare Pipelines: %1 von %2</translation>
    </message>
    <message>
        <source>Pipelines ready to run under %3: %1 of %2</source>
        <translation>Ausführbare Pipelines in %3: %1 von %2</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>penstock::ProcedureEditor</name>
    <message>
        <source>Import parameters</source>
        <translation>Parameter importieren</translation>
    </message>
    <message>
        <source>Reading its parameters…</source>
        <translation>Parameter werden gelesen…</translation>
    </message>
    <message>
        <source>No parameters were found.</source>
        <translation>Keine Parameter gefunden.</translation>
    </message>
</context>
<context>
    <name>penstock::ProfilePane</name>
    <message>
        <source>Column profile</source>
        <translation>Spaltenprofil</translation>
    </message>
    <message>
        <source>Profile all rows</source>
        <translation>Alle Zeilen auswerten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Reading a sample…</source>
        <translation>Stichprobe wird gelesen…</translation>
    </message>
    <message>
        <source>Reading all rows…</source>
        <translation>Alle Zeilen werden gelesen…</translation>
    </message>
    <message>
        <source>There are no columns.</source>
        <translation>Es gibt keine Spalten.</translation>
    </message>
    <message>
        <source>All rows: %1.</source>
        <translation>Alle Zeilen: %1.</translation>
    </message>
    <message>
        <source>The first %1 rows.</source>
        <translation>Die ersten %1 Zeilen.</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %1.</source>
        <translation>Nicht lesbare Zeilen: %1.</translation>
    </message>
</context>
<context>
    <name>penstock::ReadingPage</name>
    <message>
        <source>Schema and first rows</source>
        <translation>Schema und erste Zeilen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Planned slices</source>
        <translation>Geplante Segmente</translation>
    </message>
    <message>
        <source>Pick a dataset, or make one with New, to see its columns and first rows.</source>
        <translation>Wählen Sie ein Dataset, oder erstellen Sie eines mit „Neu“, um seine Spalten und ersten Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation>Binärdateien werden unverändert kopiert, daher gibt es keine Zeilen anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>penstock::RecordEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>penstock::RecordsEditor</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name ist erforderlich.</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Der Name %1 ist bereits vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
</context>
<context>
    <name>penstock::ReferenceEditor</name>
    <message>
        <source>Pick a dataset</source>
        <translation>Dataset auswählen</translation>
    </message>
    <message>
        <source>Pick a pipeline</source>
        <translation>Pipeline auswählen</translation>
    </message>
    <message>
        <source>Pick a connection</source>
        <translation>Verbindung auswählen</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>penstock::Reloader</name>
    <message>
        <source>Reload from disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
</context>
<context>
    <name>penstock::RunOutline</name>
    <message>
        <source>%1 · pinned</source>
        <translation>%1 · fixiert</translation>
    </message>
    <message>
        <source>%1 · done before</source>
        <translation>%1 · bereits erledigt</translation>
    </message>
    <message>
        <source>%1 · attempt %2</source>
        <translation>%1 · Versuch %2</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>Iterations %1 to %2</source>
        <translation>Iterationen %1 bis %2</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitachse</translation>
    </message>
</context>
<context>
    <name>penstock::RunView</name>
    <message>
        <source>Rerun what failed</source>
        <translation>Ab Fehler wiederholen</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Run ID</source>
        <translation>Ausführungs-ID</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The input appears once the activity starts.</source>
        <translation>Die Eingabe erscheint, sobald die Aktivität startet.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The output appears once the activity ends.</source>
        <translation>Die Ausgabe erscheint, sobald die Aktivität endet.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>… It is cut here. penstock runs --json prints all of it.</source>
        <translation>… Hier gekürzt. penstock runs --json gibt alles aus.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>The session log is in %1.</source>
        <translation>Das Sitzungsprotokoll liegt in %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation>Ausführung öffnen</translation>
    </message>
    <message>
        <source>Rerun from here</source>
        <translation>Ab hier wiederholen</translation>
    </message>
    <message>
        <source>Back to the calling run</source>
        <translation>Zurück zur aufrufenden Ausführung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>No rows were skipped.</source>
        <translation>Es wurden keine Zeilen übersprungen.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>Es gibt keine Warnungen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>Noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What a run would do</source>
        <translation>Was eine Ausführung tun würde</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>started %1 at %2</source>
        <translation>gestartet: %1 um %2</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>by the trigger %1</source>
        <translation>durch den Trigger %1</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>fortgesetzt</translation>
    </message>
    <message>
        <source>rerun from %1</source>
        <translation>wiederholt ab %1</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>Dauer %1</translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation>Umgebung %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 would fail. %2</source>
        <translation>%1 würde fehlschlagen. %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>%1 failed and is being tried again. %2</source>
        <translation>%1 ist fehlgeschlagen und wird wiederholt. %2</translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation>Aktivität öffnen</translation>
    </message>
    <message>
        <source>The process ended before this run finished. Rerun what failed to go on from there.</source>
        <translation>Der Prozess endete vor Abschluss dieser Ausführung. Mit „Ab Fehler wiederholen“ setzen Sie sie dort fort.</translation>
    </message>
    <message>
        <source>The report appears when the rehearsal has ended.</source>
        <translation>Der Bericht erscheint nach dem Ende des Probelaufs.</translation>
    </message>
    <message>
        <source>A run would change nothing.</source>
        <translation>Eine Ausführung würde nichts ändern.</translation>
    </message>
    <message>
        <source>This activity copied nothing, so it has no figures.</source>
        <translation>Diese Aktivität hat nichts kopiert und daher keine Kennzahlen.</translation>
    </message>
    <message>
        <source>Figures appear once the activity starts to copy.</source>
        <translation>Kennzahlen erscheinen, sobald die Aktivität zu kopieren beginnt.</translation>
    </message>
    <message>
        <source>Run this activity and all that follows it again, and keep the results before it</source>
        <translation>Diese und alle folgenden Aktivitäten erneut ausführen und die Ergebnisse davor behalten</translation>
    </message>
    <message>
        <source>Run for real</source>
        <translation>Jetzt ausführen</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>Zeile anzeigen</translation>
    </message>
    <message>
        <source>Skip such rows</source>
        <translation>Solche Zeilen überspringen</translation>
    </message>
    <message>
        <source>The values of this row were not kept.</source>
        <translation>Die Werte dieser Zeile wurden nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>penstock::SecretEditor</name>
    <message>
        <source>Type it for the keyring</source>
        <translation>Für den Schlüsselbund eingeben</translation>
    </message>
    <message>
        <source>Name of the secret for %1</source>
        <translation>Name des Geheimnisses für %1</translation>
    </message>
    <message>
        <source>or name a secret</source>
        <translation>oder Geheimnis angeben</translation>
    </message>
    <message>
        <source>The secret&apos;s name, not the secret. Only this goes into the file.</source>
        <translation>Der Name des Geheimnisses, nicht sein Wert. Nur der Name kommt in die Datei.</translation>
    </message>
    <message>
        <source>The file holds the secret itself. Type it again, or a name, to leave only a reference.</source>
        <translation>Die Datei enthält das Geheimnis selbst. Geben Sie es erneut oder einen Namen ein, damit nur ein Verweis bleibt.</translation>
    </message>
    <message>
        <source>Read from %1, which is set.</source>
        <translation>Wird aus der gesetzten Variablen %1 gelesen.</translation>
    </message>
    <message>
        <source>No keyring took it, so it lasts until Penstock closes. After that, set %1.</source>
        <translation>Kein Schlüsselbund hat es angenommen, daher gilt es nur, bis Penstock beendet wird. Setzen Sie danach %1.</translation>
    </message>
    <message>
        <source>Read from %1, or else from the desktop keyring.</source>
        <translation>Wird aus %1 gelesen, andernfalls aus dem Desktop-Schlüsselbund.</translation>
    </message>
</context>
<context>
    <name>penstock::SecretsPage</name>
    <message>
        <source>Store in the keyring</source>
        <translation>Im Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>Umgebungsvariable</translation>
    </message>
    <message>
        <source>The value of the selected secret</source>
        <translation>Der Wert des ausgewählten Geheimnisses</translation>
    </message>
    <message>
        <source>A secret comes from its environment variable, or else from the desktop keyring. It is never written to the workspace.</source>
        <translation>Ein Geheimnis stammt aus seiner Umgebungsvariablen, andernfalls aus dem Desktop-Schlüsselbund. Es wird nie in den Arbeitsbereich geschrieben.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>No pipeline needs a secret under this environment.</source>
        <translation>In dieser Umgebung benötigt keine Pipeline ein Geheimnis.</translation>
    </message>
    <message>
        <source>%1 is in the keyring.</source>
        <translation>%1 ist im Schlüsselbund.</translation>
    </message>
</context>
<context>
    <name>penstock::SheetPicker</name>
    <message>
        <source>Choose sheet and range</source>
        <translation>Blatt und Bereich wählen</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>The whole sheet. Click the table&apos;s first cell, or drag over its block, to read only that.</source>
        <translation>Das ganze Blatt. Klicken Sie auf die erste Zelle der Tabelle, oder markieren Sie ihren Block, um nur diesen zu lesen.</translation>
    </message>
    <message>
        <source>From %1, as far as the data goes.</source>
        <translation>Ab %1, so weit die Daten reichen.</translation>
    </message>
    <message>
        <source>From %1 to column %2, and down to the last row.</source>
        <translation>Von %1 bis Spalte %2 und bis zur letzten Zeile.</translation>
    </message>
    <message>
        <source>The block %1.</source>
        <translation>Der Block %1.</translation>
    </message>
</context>
<context>
    <name>penstock::Sidebar</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>penstock::SlicesPane</name>
    <message>
        <source>Planned slices</source>
        <translation>Geplante Segmente</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Planning the slices…</source>
        <translation>Segmente werden geplant…</translation>
    </message>
    <message>
        <source>No slices. %1</source>
        <translation>Keine Segmente. %1</translation>
    </message>
    <message>
        <source>One query reads all rows.</source>
        <translation>Eine einzige Abfrage liest alle Zeilen.</translation>
    </message>
    <message>
        <source>1 slice</source>
        <translation>1 Segment</translation>
    </message>
    <message>
        <source>%1 slices</source>
        <translation>%1 Segmente</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
</context>
<context>
    <name>penstock::SourceStep</name>
    <message>
        <source>Choose &amp;files…</source>
        <translation>&amp;Dateien auswählen…</translation>
    </message>
    <message>
        <source>or a &amp;connection</source>
        <translation>oder eine &amp;Verbindung</translation>
    </message>
    <message>
        <source>Source connection</source>
        <translation>Quellverbindung</translation>
    </message>
    <message>
        <source>All files of this kind in the folder, into one table</source>
        <translation>Alle Dateien dieser Art im Ordner, in eine Tabelle</translation>
    </message>
    <message>
        <source>Files that arrive later are copied too. The columns and their types come from the ticked ones.</source>
        <translation>Später eintreffende Dateien werden ebenfalls kopiert. Die Spalten und ihre Typen stammen aus den angehakten.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>What to copy</source>
        <translation>Was kopiert wird</translation>
    </message>
    <message>
        <source>Choose the files to copy</source>
        <translation>Zu kopierende Dateien auswählen</translation>
    </message>
    <message>
        <source>Choose files of one folder, or one database.</source>
        <translation>Wählen Sie Dateien aus einem einzigen Ordner oder eine einzelne Datenbank.</translation>
    </message>
    <message>
        <source>Add a file to see its first rows.</source>
        <translation>Fügen Sie eine Datei hinzu, um ihre ersten Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation>Tabellen werden aufgelistet…</translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation>Die Datenbank hat keine Tabellen.</translation>
    </message>
    <message>
        <source>Choose files or a connection to see the first rows here. You can also drop a file on the window.</source>
        <translation>Wählen Sie Dateien oder eine Verbindung, um hier die ersten Zeilen zu sehen. Sie können auch eine Datei auf das Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>penstock::StandInsPage</name>
    <message>
        <source>Stand-in</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>Deklariert als</translation>
    </message>
    <message>
        <source>This workspace has no connections.</source>
        <translation>Dieser Arbeitsbereich hat keine Verbindungen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>None, and it is not on this machine</source>
        <translation>Keiner, und sie ist nicht lokal</translation>
    </message>
    <message>
        <source>None, and Penstock cannot open it</source>
        <translation>Keiner, und Penstock kann sie nicht öffnen</translation>
    </message>
    <message>
        <source>None: it is used as declared</source>
        <translation>Keiner: wird wie deklariert verwendet</translation>
    </message>
    <message>
        <source>Change the stand-in for %1</source>
        <translation>Ersatz für %1 ändern</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
</context>
<context>
    <name>penstock::StatusBar</name>
    <message>
        <source>Last run: %1 · %2</source>
        <translation>Letzte Ausführung: %1 · %2</translation>
    </message>
    <message>
        <source>Last rehearsal: %1 · %2</source>
        <translation>Letzter Probelauf: %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) active</source>
        <translation>
            <numerusform>%n Ausführung aktiv</numerusform>
            <numerusform>%n Ausführungen aktiv</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::StoreBrowser</name>
    <message>
        <source>Up one folder</source>
        <translation>Einen Ordner nach oben</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei auswählen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner auswählen</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Ordner wird gelesen…</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Dieser Ordner ist leer.</translation>
    </message>
</context>
<context>
    <name>penstock::StorePathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>penstock::StructureModel</name>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>whole record</source>
        <translation>ganzer Datensatz</translation>
    </message>
    <message>
        <source>each element</source>
        <translation>jedes Element</translation>
    </message>
    <message>
        <source>first element</source>
        <translation>erstes Element</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Make a row of each element</source>
        <translation>Aus jedem Element eine Zeile machen</translation>
    </message>
</context>
<context>
    <name>penstock::SuggestEdit</name>
    <message>
        <source>Pick from a list</source>
        <translation>Aus einer Liste auswählen</translation>
    </message>
    <message>
        <source>There is nothing to pick. Type a name.</source>
        <translation>Es steht nichts zur Auswahl. Geben Sie einen Namen ein.</translation>
    </message>
</context>
<context>
    <name>penstock::TemplateTransfer</name>
    <message>
        <source>&amp;Import ARM template…</source>
        <translation>ARM-Vorlage &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport as ARM template…</source>
        <translation>Als ARM-Vorlage e&amp;xportieren…</translation>
    </message>
    <message>
        <source>ARM templates (*.json)</source>
        <translation>ARM-Vorlagen (*.json)</translation>
    </message>
    <message>
        <source>Import ARM template</source>
        <translation>ARM-Vorlage importieren</translation>
    </message>
    <message>
        <source>Export as ARM template</source>
        <translation>Als ARM-Vorlage exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>penstock::ThroughputChart</name>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Read: %1/s</source>
        <translation>Gelesen: %1/s</translation>
    </message>
    <message>
        <source>Written: %1/s</source>
        <translation>Geschrieben: %1/s</translation>
    </message>
    <message>
        <source>The earlier run read: %1/s</source>
        <translation>Gelesen in der früheren Ausführung: %1/s</translation>
    </message>
</context>
<context>
    <name>penstock::Tr</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose one from its list.</source>
        <translation>%1 darf nicht „%2“ sein. Wählen Sie einen Wert aus der Liste.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Penstock supports: %3.</source>
        <translation>%1 darf nicht „%2“ sein. Penstock unterstützt: %3.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, %2 or more.</source>
        <translation>%1 muss eine ganze Zahl ab %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a number, %2 or more.</source>
        <translation>%1 muss eine Zahl ab %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be a time above zero, such as 00:30:00 or 1.12:00:00.</source>
        <translation>%1 muss eine Dauer über null sein, etwa 00:30:00 oder 1.12:00:00.</translation>
    </message>
    <message>
        <source>%1 must be a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation>%1 muss ein Datum mit Uhrzeit sein, etwa 2025-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>%1 muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 must name a secret.</source>
        <translation>%1 muss ein Geheimnis angeben.</translation>
    </message>
    <message>
        <source>Penstock does not support %1. Remove it, or override it in an environment.</source>
        <translation>Penstock unterstützt %1 nicht. Entfernen Sie die Einstellung, oder überschreiben Sie sie in einer Umgebung.</translation>
    </message>
    <message>
        <source>%1 must be a list of column names.</source>
        <translation>%1 muss eine Liste von Spaltennamen sein.</translation>
    </message>
    <message>
        <source>Each entry of %1 needs a name.</source>
        <translation>Jeder Eintrag in %1 benötigt einen Namen.</translation>
    </message>
    <message>
        <source>%1 must name a connection.</source>
        <translation>%1 muss eine Verbindung angeben.</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or an object.</source>
        <translation>%1 muss ein einzelner Wert sein, keine Liste und kein Objekt.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>„%1“ auf „%2“ steht</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>„%1“ aktiviert ist</translation>
    </message>
    <message>
        <source>%1 has no effect here. %2</source>
        <translation>„%1“ hat hier keine Wirkung. %2</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2.</source>
        <translation>„%1“ wirkt nur, wenn %2.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 must be an object of settings.</source>
        <translation>%1 muss ein Objekt mit Einstellungen sein.</translation>
    </message>
    <message>
        <source>Penstock does not know the setting %1, and ignores it.</source>
        <translation>Penstock kennt die Einstellung %1 nicht und ignoriert sie.</translation>
    </message>
    <message>
        <source>Two activities are called %1.</source>
        <translation>Zwei Aktivitäten heißen %1.</translation>
    </message>
    <message>
        <source>Data Factory refuses this name. %1</source>
        <translation>Data Factory lehnt diesen Namen ab. %1</translation>
    </message>
    <message>
        <source>It runs after &quot;%1&quot;, which is not beside it.</source>
        <translation>Ihr Vorgänger „%1“ liegt nicht auf derselben Ebene.</translation>
    </message>
    <message>
        <source>Its dependency on %1 needs a condition: Succeeded, Failed, Completed or Skipped.</source>
        <translation>Die Abhängigkeit von %1 benötigt eine Bedingung: Succeeded, Failed, Completed oder Skipped.</translation>
    </message>
    <message>
        <source>Its dependency on %1 has a condition other than Succeeded, Failed, Completed or Skipped.</source>
        <translation>Die Abhängigkeit von %1 hat eine andere Bedingung als Succeeded, Failed, Completed oder Skipped.</translation>
    </message>
    <message>
        <source>Its dependencies form a circle, so it could never start.</source>
        <translation>Die Abhängigkeiten bilden einen Zyklus, daher könnte die Aktivität nie starten.</translation>
    </message>
    <message>
        <source>A mapping&apos;s ordinal must be a whole number from 1 to %1.</source>
        <translation>Die Ordnungszahl einer Zuordnung muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Each side of a mapping needs a column name, a path or an ordinal.</source>
        <translation>Jede Seite einer Zuordnung benötigt einen Spaltennamen, einen Pfad oder eine Ordnungszahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Data Factory&apos;s interim types, such as String, Int32 or DateTime.</source>
        <translation>„%1“ ist keiner der Zwischentypen von Data Factory wie String, Int32 oder DateTime.</translation>
    </message>
    <message>
        <source>A Decimal needs a precision from 1 to 38, and a scale from 0 to the precision.</source>
        <translation>Decimal benötigt eine Genauigkeit von 1 bis 38 und Dezimalstellen von 0 bis zur Genauigkeit.</translation>
    </message>
    <message>
        <source>columnMappings must pair column names, as in &quot;source: destination, a: b&quot;.</source>
        <translation>columnMappings muss Paare von Spaltennamen enthalten, etwa „Quelle: Ziel, a: b“.</translation>
    </message>
    <message>
        <source>schemaMapping must be an object.</source>
        <translation>schemaMapping muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>mappings must be a list.</source>
        <translation>mappings muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Two mappings write to the column %1.</source>
        <translation>Zwei Zuordnungen schreiben in die Spalte %1.</translation>
    </message>
    <message>
        <source>A name is required.</source>
        <translation>Ein Name ist erforderlich.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A name starts with a letter, a digit or an underscore.</source>
        <translation>Ein Name beginnt mit einem Buchstaben, einer Ziffer oder einem Unterstrich.</translation>
    </message>
    <message>
        <source>A name cannot hold any of . + ? / &lt; &gt; * % &amp; : \</source>
        <translation>Ein Name darf keines dieser Zeichen enthalten: . + ? / &lt; &gt; * % &amp; : \</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text.</source>
        <translation>Die Datei ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>A null character follows the JSON.</source>
        <translation>Auf das JSON folgt ein Nullzeichen.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation>Die Datei muss genau ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>Penstock fires schedule, tumbling window and storage event triggers, but no %1.</source>
        <translation>Penstock löst Trigger für Zeitpläne, rollierende Fenster und Speicherereignisse aus, aber keinen %1.</translation>
    </message>
    <message>
        <source>%1 has no parameter %2.</source>
        <translation>%1 hat keinen Parameter %2.</translation>
    </message>
    <message>
        <source>%1 must be whole numbers from %2 to %3.</source>
        <translation>„%1“ darf nur ganze Zahlen von %2 bis %3 enthalten.</translation>
    </message>
    <message>
        <source>The end lies before the start.</source>
        <translation>Das Ende liegt vor dem Start.</translation>
    </message>
    <message>
        <source>%1 has no effect on a frequency of minutes.</source>
        <translation>„%1“ hat bei der Häufigkeit „Minuten“ keine Wirkung.</translation>
    </message>
    <message>
        <source>This schedule never fires: no time between its start and end matches it.</source>
        <translation>Dieser Zeitplan wird nie ausgelöst: Kein Zeitpunkt zwischen Start und Ende passt dazu.</translation>
    </message>
    <message>
        <source>There is no tumbling window trigger called %1.</source>
        <translation>Es gibt keinen Trigger für rollierende Fenster namens %1.</translation>
    </message>
    <message>
        <source>A window would wait for itself. Give a negative offset that is at least the size.</source>
        <translation>Ein Fenster würde auf sich selbst warten. Geben Sie einen negativen Offset an, dessen Betrag mindestens der Größe entspricht.</translation>
    </message>
    <message>
        <source>%1 waits for this trigger in turn, so neither would ever run.</source>
        <translation>%1 wartet seinerseits auf diesen Trigger, daher würde keiner von beiden je ausgeführt.</translation>
    </message>
    <message>
        <source>Choose the connection to watch.</source>
        <translation>Wählen Sie die zu überwachende Verbindung.</translation>
    </message>
    <message>
        <source>A pipeline needs both start and end, or neither.</source>
        <translation>Eine Pipeline benötigt start und end oder keines von beiden.</translation>
    </message>
    <message>
        <source>It has no start and end, so a run needs windowStart and windowEnd.</source>
        <translation>Sie hat weder start noch end, daher benötigt eine Ausführung windowStart und windowEnd.</translation>
    </message>
    <message>
        <source>It is paused, and does not run until isPaused is false.</source>
        <translation>Sie ist angehalten und läuft erst, wenn isPaused false ist.</translation>
    </message>
    <message>
        <source>There is no dataset called %1.</source>
        <translation>Es gibt kein Dataset namens %1.</translation>
    </message>
    <message>
        <source>A copy writes only its first output.</source>
        <translation>Eine Kopie schreibt nur ihre erste Ausgabe.</translation>
    </message>
    <message>
        <source>Its output %1 needs a valid availability, which decides its slices.</source>
        <translation>Die Ausgabe %1 benötigt eine gültige availability, die ihre Segmente bestimmt.</translation>
    </message>
    <message>
        <source>The scheduler must match the availability of its output, %1.</source>
        <translation>Der scheduler muss zur availability der Ausgabe %1 passen.</translation>
    </message>
    <message>
        <source>The style of its output, %1, differs and decides.</source>
        <translation>Der style der Ausgabe %1 weicht ab und ist maßgeblich.</translation>
    </message>
    <message>
        <source>Its outputs %1 and %2 must have the same availability.</source>
        <translation>Die Ausgaben %1 und %2 müssen dieselbe availability haben.</translation>
    </message>
    <message>
        <source>It waits for the slice of %1 that it writes itself.</source>
        <translation>Sie wartet auf das Segment von %1, das sie selbst schreibt.</translation>
    </message>
    <message>
        <source>%1 is not external, and nothing writes it. Version 1 would wait for it for ever. Penstock takes it as ready.</source>
        <translation>%1 ist nicht extern und wird von nichts geschrieben. Version 1 würde endlos darauf warten. Penstock betrachtet es als bereit.</translation>
    </message>
    <message>
        <source>Penstock takes %1 as ready. Run the pipeline that writes it, %2, first.</source>
        <translation>Penstock betrachtet %1 als bereit. Führen Sie zuerst die Pipeline %2 aus, die es schreibt.</translation>
    </message>
    <message>
        <source>%1 has other slices than the activity. Only the one path that the activity&apos;s window gives is read.</source>
        <translation>%1 hat andere Segmente als die Aktivität. Gelesen wird nur der eine Pfad, der sich aus dem Fenster der Aktivität ergibt.</translation>
    </message>
    <message>
        <source>The size of %1 is checked only when an activity reads it.</source>
        <translation>Die Größe von %1 wird nur geprüft, wenn eine Aktivität es liest.</translation>
    </message>
    <message>
        <source>There is no connection called %1.</source>
        <translation>Es gibt keine Verbindung namens %1.</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, Zeile %2, Spalte %3: %4</translation>
    </message>
    <message>
        <source>%1 is a version 1 definition, which a template of version 2 cannot hold.</source>
        <translation>%1 ist eine Definition der Version 1, die eine Vorlage der Version 2 nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>%1 needs its settings in an object called properties.</source>
        <translation>Die Einstellungen von %1 müssen in einem Objekt namens properties stehen.</translation>
    </message>
    <message>
        <source>%1 is left out: a template is for one factory.</source>
        <translation>%1 wird ausgelassen: Eine Vorlage gilt für eine einzige Factory.</translation>
    </message>
    <message>
        <source>%1: %2 holds a secret, so it is now the secure parameter %3.</source>
        <translation>%1: %2 enthält ein Geheimnis und ist daher jetzt der sichere Parameter %3.</translation>
    </message>
    <message>
        <source>%1 is one of the workspace&apos;s own files. Choose another.</source>
        <translation>%1 gehört zu den Dateien des Arbeitsbereichs. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The workspace has nothing to export.</source>
        <translation>Der Arbeitsbereich enthält nichts zum Exportieren.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Azure deploys at most %1 resources and %2 MB in one template, and this one has more.</source>
        <translation>Azure stellt pro Vorlage höchstens %1 Ressourcen und %2 MB bereit, und diese liegt darüber.</translation>
    </message>
    <message>
        <source>Choose a pipeline.</source>
        <translation>Wählen Sie eine Pipeline.</translation>
    </message>
    <message>
        <source>Choose a dataset.</source>
        <translation>Wählen Sie ein Dataset.</translation>
    </message>
    <message>
        <source>Choose a connection.</source>
        <translation>Wählen Sie eine Verbindung.</translation>
    </message>
    <message>
        <source>%1 connects from this machine, not via the integration runtime %2.</source>
        <translation>%1 verbindet sich von diesem Computer aus, nicht über die Integration Runtime %2.</translation>
    </message>
    <message>
        <source>The parameter %1 of %2 has no value, so it is null.</source>
        <translation>Der Parameter %1 von %2 hat keinen Wert und ist daher null.</translation>
    </message>
    <message>
        <source>The connection %1 lives in Fabric. Map it to a local one in an environment.</source>
        <translation>Die Verbindung %1 liegt in Fabric. Ordnen Sie sie in einer Umgebung einer lokalen zu.</translation>
    </message>
    <message>
        <source>The connection %1 has the type &quot;%2&quot;, which Penstock does not support. Map it to a local one in an environment.</source>
        <translation>Die Verbindung %1 hat den Typ „%2“, den Penstock nicht unterstützt. Ordnen Sie sie in einer Umgebung einer lokalen zu.</translation>
    </message>
    <message>
        <source>The connection %1 leads to %2. Map it in the environment %3, or list it in passThrough.</source>
        <translation>Die Verbindung %1 hat als Gegenstelle: %2. Ordnen Sie sie in der Umgebung %3 zu, oder tragen Sie sie in passThrough ein.</translation>
    </message>
    <message>
        <source>The connection %1 needs properties.</source>
        <translation>Die Verbindung %1 benötigt properties.</translation>
    </message>
    <message>
        <source>An expression picks this Fabric connection. An environment must map each id that it gives.</source>
        <translation>Ein Ausdruck wählt diese Fabric-Verbindung. Eine Umgebung muss jede ID zuordnen, die er liefert.</translation>
    </message>
    <message>
        <source>Penstock does not support datasets of the type &quot;%1&quot;.</source>
        <translation>Penstock unterstützt keine Datasets vom Typ „%1“.</translation>
    </message>
    <message>
        <source>The dataset %1 has the type &quot;%2&quot;, which Penstock does not support on the connection %3.</source>
        <translation>Das Dataset %1 hat den Typ „%2“, den Penstock für die Verbindung %3 nicht unterstützt.</translation>
    </message>
    <message>
        <source>Choose a source dataset.</source>
        <translation>Wählen Sie ein Quelldataset.</translation>
    </message>
    <message>
        <source>Choose a destination dataset.</source>
        <translation>Wählen Sie ein Zieldataset.</translation>
    </message>
    <message>
        <source>%1 does not convert to %2. Choose another type, such as String.</source>
        <translation>%1 lässt sich nicht in %2 konvertieren. Wählen Sie einen anderen Typ, etwa String.</translation>
    </message>
    <message>
        <source>The culture &quot;%1&quot; is unknown. Use a name such as en-us or de-de.</source>
        <translation>Die Kultur „%1“ ist unbekannt. Verwenden Sie einen Namen wie en-us oder de-de.</translation>
    </message>
    <message>
        <source>It is not a standard format. Put % before a custom format of one letter.</source>
        <translation>Es ist kein Standardformat. Stellen Sie einem benutzerdefinierten Format aus einem Buchstaben ein % voran.</translation>
    </message>
    <message>
        <source>It names no part of a date or time, as yyyy-MM-dd HH:mm:ss does.</source>
        <translation>Es nennt keinen Datums- oder Zeitbestandteil, wie es yyyy-MM-dd HH:mm:ss tut.</translation>
    </message>
    <message>
        <source>It does not match the format %1.</source>
        <translation>Der Wert entspricht nicht dem Format %1.</translation>
    </message>
    <message>
        <source>It is not true, false, 1, 0, yes or no.</source>
        <translation>Der Wert ist nicht true, false, 1, 0, yes oder no.</translation>
    </message>
    <message>
        <source>It is not a date such as 2025-01-31. Set a format for other spellings.</source>
        <translation>Der Wert ist kein Datum wie 2025-01-31. Legen Sie für andere Schreibweisen ein Format fest.</translation>
    </message>
    <message>
        <source>It is not a time such as 18:30:00. Set a format for other spellings.</source>
        <translation>Der Wert ist keine Uhrzeit wie 18:30:00. Legen Sie für andere Schreibweisen ein Format fest.</translation>
    </message>
    <message>
        <source>It is not a date and time such as 2025-01-31 18:30:00. Set a format for other spellings.</source>
        <translation>Der Wert ist kein Datum mit Uhrzeit wie 2025-01-31 18:30:00. Legen Sie für andere Schreibweisen ein Format fest.</translation>
    </message>
    <message>
        <source>It is not a time span such as 1.12:30:00. Set a format for other spellings.</source>
        <translation>Der Wert ist keine Zeitspanne wie 1.12:30:00. Legen Sie für andere Schreibweisen ein Format fest.</translation>
    </message>
    <message>
        <source>It is not a GUID of 32 hexadecimal digits.</source>
        <translation>Der Wert ist keine GUID aus 32 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>It is not Base64 text.</source>
        <translation>Der Wert ist kein Base64-Text.</translation>
    </message>
    <message>
        <source>It is not a number as the culture %1 writes them.</source>
        <translation>Der Wert ist keine Zahl in der Schreibweise der Kultur %1.</translation>
    </message>
    <message>
        <source>TIMESTAMP_NS holds only the years 1678 to 2261.</source>
        <translation>TIMESTAMP_NS fasst nur die Jahre 1678 bis 2261.</translation>
    </message>
    <message>
        <source>It is not a whole number.</source>
        <translation>Der Wert ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>Der Wert ist keine Zahl.</translation>
    </message>
    <message>
        <source>It would lose detail as %1. Choose a type that holds it, or allow data truncation.</source>
        <translation>Der Wert würde als %1 an Genauigkeit verlieren. Wählen Sie einen Typ, der ihn fasst, oder lassen Sie das Abschneiden von Daten zu.</translation>
    </message>
    <message>
        <source>It is not a finite number, which %1 needs.</source>
        <translation>Der Wert ist keine endliche Zahl, wie %1 sie erfordert.</translation>
    </message>
    <message>
        <source>It is outside the range of %1.</source>
        <translation>Der Wert liegt außerhalb des Bereichs von %1.</translation>
    </message>
    <message>
        <source>There is no such date or time in the years 1 to 9999.</source>
        <translation>Dieses Datum oder diese Uhrzeit gibt es in den Jahren 1 bis 9999 nicht.</translation>
    </message>
    <message>
        <source>Its comma could mark decimals or thousands. Set a culture, such as en-us or de-de.</source>
        <translation>Das Komma könnte Dezimal- oder Tausendertrennzeichen sein. Legen Sie eine Kultur fest, etwa en-us oder de-de.</translation>
    </message>
    <message>
        <source>The order of its day, month and year is ambiguous. Set a format, such as dd/MM/yyyy, or a culture, such as en-gb.</source>
        <translation>Die Reihenfolge von Tag, Monat und Jahr ist mehrdeutig. Legen Sie ein Format wie dd/MM/yyyy oder eine Kultur wie en-gb fest.</translation>
    </message>
    <message>
        <source>The values of one batch take more than 2 GB as text.</source>
        <translation>Die Werte eines Batches belegen als Text mehr als 2 GB.</translation>
    </message>
    <message>
        <source>A second has at most seven digits.</source>
        <translation>Eine Sekunde hat höchstens sieben Nachkommastellen.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A character must follow the last %1.</source>
        <translation>Auf das letzte %1 muss ein Zeichen folgen.</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot be used. %2</source>
        <translation>Das Format „%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>To read a date, it needs a year, written as yyyy.</source>
        <translation>Zum Lesen eines Datums benötigt es ein Jahr, geschrieben als yyyy.</translation>
    </message>
    <message>
        <source>A time span takes d, h, m, s, f and F. Put a backslash before any other character, as in hh\:mm\:ss.</source>
        <translation>Eine Zeitspanne erlaubt d, h, m, s, f und F. Stellen Sie jedem anderen Zeichen einen Backslash voran, wie in hh\:mm\:ss.</translation>
    </message>
    <message>
        <source>It repeats %1 too often.</source>
        <translation>Es wiederholt %1 zu oft.</translation>
    </message>
    <message>
        <source>It names no part of a time span, as hh\:mm\:ss does.</source>
        <translation>Es nennt keinen Bestandteil einer Zeitspanne, wie es hh\:mm\:ss tut.</translation>
    </message>
    <message>
        <source>It is outside the years 1 to 9999.</source>
        <translation>Der Wert liegt außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text.</source>
        <translation>Der Wert ist kein gültiger UTF-8-Text.</translation>
    </message>
    <message>
        <source>It has more digits than %1 holds.</source>
        <translation>Der Wert hat mehr Stellen, als %1 fasst.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It counts months, which have no fixed length as a TimeSpan.</source>
        <translation>Der Wert zählt Monate, die als TimeSpan keine feste Länge haben.</translation>
    </message>
    <message>
        <source>Azure Data Factory refuses Parquet column names with white space or any of ,;{}()= and Penstock writes them as they are. To run this copy there, rename these in the mapping: %1.</source>
        <translation>Azure Data Factory lehnt Parquet-Spaltennamen mit Leerraum oder einem der Zeichen ,;{}()= ab; Penstock schreibt sie unverändert. Um diese Kopie dort auszuführen, benennen Sie folgende in der Zuordnung um: %1.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet. Check that it is whole and has that format. The reader reports: %1</source>
        <translation>Die Datei ist nicht als Parquet lesbar. Prüfen Sie, ob sie vollständig ist und dieses Format hat. Der Reader meldet: %1</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>Azure Data Factory does not write Parquet with %1. Choose snappy, gzip or none to run this copy there.</source>
        <translation>Azure Data Factory schreibt Parquet nicht mit %1. Wählen Sie snappy, gzip oder none, um diese Kopie dort auszuführen.</translation>
    </message>
    <message>
        <source>The INT96 timestamps inside the Parquet column %1 are read to the microsecond.</source>
        <translation>Die INT96-Zeitstempel in der Parquet-Spalte %1 werden mikrosekundengenau gelesen.</translation>
    </message>
    <message>
        <source>rowid %1</source>
        <translation>rowid %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Datenzeile %1</translation>
    </message>
    <message>
        <source>and %1 more: see this activity&apos;s Skipped rows</source>
        <translation>und %1 weitere: siehe „Übersprungene Zeilen“ dieser Aktivität</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Would fail</source>
        <translation>Würde scheitern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Not executed</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Started.</source>
        <translation>Gestartet.</translation>
    </message>
    <message>
        <source>The report is cut here. penstock runs prints all of it.</source>
        <translation>Der Bericht ist hier gekürzt. penstock runs gibt alles aus.</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>value &quot;%1&quot;</source>
        <translation>Wert „%1“</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>A version 1 pipeline is ordered by its datasets, and has no links.</source>
        <translation>In einer Pipeline der Version 1 bestimmen die Datasets die Reihenfolge; sie hat keine Verknüpfungen.</translation>
    </message>
    <message>
        <source>%1 cannot run after itself.</source>
        <translation>%1 kann nicht nach sich selbst ausgeführt werden.</translation>
    </message>
    <message>
        <source>An activity needs a name before it can be linked.</source>
        <translation>Eine Aktivität benötigt einen Namen, bevor sie verknüpft werden kann.</translation>
    </message>
    <message>
        <source>%1 and %2 are not side by side. A link cannot enter or leave a container or a branch.</source>
        <translation>%1 und %2 liegen nicht auf derselben Ebene. Eine Verknüpfung kann nicht in einen Container oder Zweig hinein- oder aus ihm herausführen.</translation>
    </message>
    <message>
        <source>Two activities are called %1. Rename one before you link it.</source>
        <translation>Zwei Aktivitäten heißen %1. Benennen Sie vor dem Verknüpfen eine um.</translation>
    </message>
    <message>
        <source>%1 already runs after %2, so this link would close a circle.</source>
        <translation>%1 läuft bereits nach %2, daher würde diese Verknüpfung einen Zyklus bilden.</translation>
    </message>
    <message>
        <source>%1 already runs after %2 on that condition.</source>
        <translation>%1 läuft unter dieser Bedingung bereits nach %2.</translation>
    </message>
    <message>
        <source>A version 1 pipeline cannot hold these activities.</source>
        <translation>Eine Pipeline der Version 1 kann diese Aktivitäten nicht enthalten.</translation>
    </message>
    <message>
        <source>The activities there are not a list. Mend that in the JSON view first.</source>
        <translation>Die Aktivitäten dort sind keine Liste. Korrigieren Sie das zuerst in der JSON-Ansicht.</translation>
    </message>
    <message>
        <source>That would nest the pipeline&apos;s JSON more than %1 deep.</source>
        <translation>Damit wäre das JSON der Pipeline mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>A container cannot move into itself.</source>
        <translation>Ein Container kann nicht in sich selbst verschoben werden.</translation>
    </message>
    <message>
        <source>Another activity is called %1.</source>
        <translation>Eine andere Aktivität heißt bereits %1.</translation>
    </message>
    <message>
        <source>The link %1 could not come along, and was dropped.</source>
        <translation>Die Verknüpfung %1 ließ sich nicht übernehmen und wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 links could not come along, and were dropped: %2</source>
        <translation>%1 Verknüpfungen ließen sich nicht übernehmen und wurden entfernt: %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>Keine Quelle</translation>
    </message>
    <message>
        <source>no destination</source>
        <translation>kein Ziel</translation>
    </message>
    <message>
        <source>upsert</source>
        <translation>Upsert</translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation>nacheinander</translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation>%1 gleichzeitig</translation>
    </message>
    <message>
        <source>return value</source>
        <translation>Rückgabewert</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 inside</source>
        <translation>enthält %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 Durchlauf</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 Durchläufe</translation>
    </message>
    <message>
        <source>Failed %1 of %2 times</source>
        <translation>%1 von %2 Mal fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Kein Name</translation>
    </message>
    <message>
        <source>Pinned in %1</source>
        <translation>Fixiert in %1</translation>
    </message>
    <message>
        <source>Version 1: not supported</source>
        <translation>Version 1: nicht unterstützt</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>Bei Erfolg</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>On completion</source>
        <translation>Bei Abschluss</translation>
    </message>
    <message>
        <source>On skip</source>
        <translation>Bei Überspringen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The source differs from the saved schema.</source>
        <translation>Die Quelle weicht vom gespeicherten Schema ab.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>Entfallen: %1.</translation>
    </message>
    <message>
        <source>Of another type: %1.</source>
        <translation>Mit anderem Typ: %1.</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>Neue Umgebung</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>Neuer Trigger</translation>
    </message>
    <message>
        <source>New pipeline</source>
        <translation>Neue Pipeline</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>Daten kopieren</translation>
    </message>
    <message>
        <source>Copy rows or files from a source to a destination</source>
        <translation>Zeilen oder Dateien von einer Quelle in ein Ziel kopieren</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Nothing uses it. Its file is removed when you save.</source>
        <translation>Das Element wird nirgends verwendet. Seine Datei wird beim Speichern entfernt.</translation>
    </message>
    <message>
        <source>These use it, and will stop working:</source>
        <translation>Folgende Elemente verwenden es und funktionieren dann nicht mehr:</translation>
    </message>
    <message>
        <source>Delete needs a dataset of files. Use a Script to delete from a table.</source>
        <translation>„Löschen“ benötigt ein Dataset mit Dateien. Verwenden Sie ein Skript, um aus einer Tabelle zu löschen.</translation>
    </message>
    <message>
        <source>Its path is empty, which would delete from all of %1. Name a folder, or set Wildcard folder path to * if that is meant.</source>
        <translation>Der Pfad ist leer, daher würde überall in %1 gelöscht. Geben Sie einen Ordner an, oder setzen Sie „Platzhalterordnerpfad“ auf *, falls das gewollt ist.</translation>
    </message>
    <message>
        <source>The expression for %1 gave nothing, so every file would be deleted. Remove the setting if that is meant.</source>
        <translation>Der Ausdruck für %1 hat nichts geliefert, daher würde jede Datei gelöscht. Entfernen Sie die Einstellung, falls das gewollt ist.</translation>
    </message>
    <message>
        <source>A link takes it out of the connection&apos;s folder, so nothing is deleted.</source>
        <translation>Ein Link führt aus dem Ordner der Verbindung heraus, daher wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>There is nothing to delete at %1.</source>
        <translation>Unter %1 gibt es nichts zu löschen.</translation>
    </message>
    <message>
        <source>The file name is empty, so it deletes from all of %1.</source>
        <translation>Der Dateiname ist leer, daher wird überall in %1 gelöscht.</translation>
    </message>
    <message>
        <source>%1, so it cannot be deleted. Rename it.</source>
        <translation>%1, daher ist kein Löschen möglich. Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>A link takes %1 out of the connection&apos;s folder, so its files stay.</source>
        <translation>Ein Link führt %1 aus dem Ordner der Verbindung heraus, daher bleiben die Dateien dort erhalten.</translation>
    </message>
    <message>
        <source>Files deleted before that: %1.</source>
        <translation>Zuvor gelöschte Dateien: %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete files or folders</source>
        <translation>Dateien oder Ordner löschen</translation>
    </message>
    <message>
        <source>It is in use. Without it, runs use the connections as they are declared.</source>
        <translation>Sie ist aktiv. Ohne sie verwenden Ausführungen die Verbindungen wie deklariert.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Overwrite changes made outside Penstock?</source>
        <translation>Außerhalb von Penstock vorgenommene Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>These files have changed since Penstock read them:</source>
        <translation>Diese Dateien wurden geändert, seit Penstock sie gelesen hat:</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>The run history cannot be used: %1. If the file is damaged, move it away to start a new one.</source>
        <translation>Der Ausführungsverlauf ist nicht verwendbar: %1. Falls die Datei beschädigt ist, verschieben Sie sie, um einen neuen zu beginnen.</translation>
    </message>
    <message>
        <source>A newer Penstock wrote this run history: it has version %1, and this one reads up to %2. Update Penstock, or set PENSTOCK_STATE_DIR to another folder.</source>
        <translation>Dieser Ausführungsverlauf stammt von einem neueren Penstock: Er hat Version %1, lesbar ist höchstens %2. Aktualisieren Sie Penstock, oder setzen Sie PENSTOCK_STATE_DIR auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Its process ended while it was at work. The counts show how far it had got, not what reached the destination.</source>
        <translation>Der Prozess endete mitten in der Arbeit. Die Zahlen zeigen, wie weit er gekommen war, nicht, was das Ziel erreicht hat.</translation>
    </message>
    <message>
        <source>This workspace has no run %1.</source>
        <translation>Dieser Arbeitsbereich hat keine Ausführung %1.</translation>
    </message>
    <message>
        <source>This build of Penstock lacks the encoding %1.</source>
        <translation>Diesem Build von Penstock fehlt die Codierung %1.</translation>
    </message>
    <message>
        <source>It is compressed. Set the dataset&apos;s Compression type to %1.</source>
        <translation>Die Datei ist komprimiert. Setzen Sie „Komprimierungstyp“ im Dataset auf %1.</translation>
    </message>
    <message>
        <source>Its byte order mark says %1: set the dataset&apos;s Encoding to that.</source>
        <translation>Die Byte Order Mark gibt %1 an: Setzen Sie „Codierung“ im Dataset darauf.</translation>
    </message>
    <message>
        <source>%1 looks like UTF-8, but is read as %2. Check the dataset&apos;s Encoding.</source>
        <translation>%1 sieht nach UTF-8 aus, wird aber als %2 gelesen. Prüfen Sie „Codierung“ im Dataset.</translation>
    </message>
    <message>
        <source>The file shrank while it was being read.</source>
        <translation>Die Datei ist während des Lesens kleiner geworden.</translation>
    </message>
    <message>
        <source>It cannot be unpacked as %1. Check that it is whole and has that Compression type.</source>
        <translation>Die Datei lässt sich nicht als %1 entpacken. Prüfen Sie, ob sie vollständig ist und diesen Komprimierungstyp hat.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB and more than %2 times its size, which is the limit.</source>
        <translation>Entpackt überschreitet die Datei das Limit von %1 MB und dem %2-Fachen ihrer Größe.</translation>
    </message>
    <message>
        <source>This is not %1 text. %2</source>
        <translation>Dies ist kein %1-Text. %2</translation>
    </message>
    <message>
        <source>Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation>Setzen Sie „Codierung“ im Dataset auf die, in der die Datei gespeichert wurde, etwa WINDOWS-1252.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a column name or delimiter. Choose UTF-8.</source>
        <translation>Die Codierung der Datei kann einen Spaltennamen oder ein Trennzeichen nicht darstellen. Wählen Sie UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a member&apos;s name. Choose UTF-8.</source>
        <translation>Die Codierung der Datei kann den Namen einer Eigenschaft nicht darstellen. Wählen Sie UTF-8.</translation>
    </message>
    <message>
        <source>Only an object can be written as a whole record.</source>
        <translation>Nur ein Objekt kann als ganzer Datensatz geschrieben werden.</translation>
    </message>
    <message>
        <source>The encoding %1 lacks one of its characters.</source>
        <translation>Der Codierung %1 fehlt eines der Zeichen dieses Werts.</translation>
    </message>
    <message>
        <source>A destination&apos;s path cannot have an array index. Map a whole array, or use members.</source>
        <translation>Ein Zielpfad darf keinen Arrayindex enthalten. Ordnen Sie ein ganzes Array zu, oder verwenden Sie Eigenschaften.</translation>
    </message>
    <message>
        <source>Another column is written to the same place, around it or inside it.</source>
        <translation>Eine andere Spalte wird an dieselbe, eine übergeordnete oder eine untergeordnete Stelle geschrieben.</translation>
    </message>
    <message>
        <source>Some text in the column %1 is spelled like the null value, and will read back as NULL. Set a quote character to keep them apart.</source>
        <translation>Text in der Spalte %1 gleicht teilweise dem NULL-Wert und wird später als NULL gelesen. Legen Sie ein Anführungszeichen fest, um beides zu unterscheiden.</translation>
    </message>
    <message>
        <source>It holds a delimiter or line break, which needs a quote character in the destination dataset.</source>
        <translation>Der Wert enthält ein Trennzeichen oder einen Zeilenumbruch, wofür das Zieldataset ein Anführungszeichen benötigt.</translation>
    </message>
    <message>
        <source>It holds a line break, and the destination dataset has multiline off.</source>
        <translation>Der Wert enthält einen Zeilenumbruch, und im Zieldataset ist multiline deaktiviert.</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB. A quote may be unclosed, or the row delimiter wrong.</source>
        <translation>Die hier beginnende Zeile ist länger als %1 MB. Möglicherweise ist ein Anführungszeichen nicht geschlossen oder das Zeilentrennzeichen falsch.</translation>
    </message>
    <message>
        <source>The header has no name for column %1. If this line is a title, set Skip line count.</source>
        <translation>Die Kopfzeile hat keinen Namen für Spalte %1. Falls diese Zeile ein Titel ist, legen Sie „Zu überspringende Zeilen“ fest.</translation>
    </message>
    <message>
        <source>The file&apos;s lines do not end in the dataset&apos;s row delimiter. Clear that setting to accept any line end.</source>
        <translation>Die Zeilen der Datei enden nicht mit dem Zeilentrennzeichen des Datasets. Leeren Sie diese Einstellung, um jedes Zeilenende zu akzeptieren.</translation>
    </message>
    <message>
        <source>The row has more than %1 fields.</source>
        <translation>Die Zeile hat mehr als %1 Felder.</translation>
    </message>
    <message>
        <source>%1 is read as a single column. Check the dataset&apos;s column delimiter.</source>
        <translation>%1 wird als einzelne Spalte gelesen. Prüfen Sie das Spaltentrennzeichen des Datasets.</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Text mit Trennzeichen</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>A column delimiter is required.</source>
        <translation>Ein Spaltentrennzeichen ist erforderlich.</translation>
    </message>
    <message>
        <source>The column and row delimiters must not share a character.</source>
        <translation>Spalten- und Zeilentrennzeichen dürfen kein Zeichen gemeinsam haben.</translation>
    </message>
    <message>
        <source>%1 must be one character, or none.</source>
        <translation>%1 muss ein einzelnes Zeichen oder leer sein.</translation>
    </message>
    <message>
        <source>%1 must not be part of a delimiter.</source>
        <translation>%1 darf nicht Teil eines Trennzeichens sein.</translation>
    </message>
    <message>
        <source>The null value must not hold a delimiter or the quote character.</source>
        <translation>Der NULL-Wert darf weder ein Trennzeichen noch das Anführungszeichen enthalten.</translation>
    </message>
    <message>
        <source>Quotes are doubled. Data Factory refuses a quote character without an escape character.</source>
        <translation>Anführungszeichen werden verdoppelt. Data Factory lehnt ein Anführungszeichen ohne Escapezeichen ab.</translation>
    </message>
    <message>
        <source>The dataset&apos;s title lines are skipped. Data Factory would need Skip line count here.</source>
        <translation>Die Titelzeilen des Datasets werden übersprungen. Data Factory bräuchte hier „Zu überspringende Zeilen“.</translation>
    </message>
    <message>
        <source>Rows of empty fields are skipped. Data Factory would copy them as NULLs.</source>
        <translation>Zeilen ohne Werte werden übersprungen. Data Factory würde sie als NULL-Werte kopieren.</translation>
    </message>
    <message>
        <source>Data Factory has no guard against formulas, and writes such text as it is.</source>
        <translation>Data Factory hat keinen Schutz vor Formeln und schreibt solchen Text unverändert.</translation>
    </message>
    <message>
        <source>Data Factory refuses to turn Quote all text off.</source>
        <translation>In Data Factory lässt sich „Text immer in Anführungszeichen“ nicht deaktivieren.</translation>
    </message>
    <message>
        <source>Fields in this row: %1. Fields in the first row: %2.</source>
        <translation>Felder in dieser Zeile: %1. Felder in der ersten Zeile: %2.</translation>
    </message>
    <message>
        <source>If the file starts with a title, set Skip line count. Otherwise check the column delimiter.</source>
        <translation>Falls die Datei mit einem Titel beginnt, legen Sie „Zu überspringende Zeilen“ fest. Prüfen Sie andernfalls das Spaltentrennzeichen.</translation>
    </message>
    <message>
        <source>The quotes join lines %1 to %2 into one row, which is never skipped, since it may hold others.</source>
        <translation>Die Anführungszeichen verbinden die Zeilen %1 bis %2 zu einer Datenzeile. Diese wird nie übersprungen, da sie weitere enthalten kann.</translation>
    </message>
    <message>
        <source>A quote inside a value is doubled, and is read as one quote. Data Factory would need the dataset&apos;s escapeChar set to the quote character.</source>
        <translation>Ein Anführungszeichen in einem Wert ist verdoppelt und wird als eines gelesen. Für Data Factory müsste escapeChar im Dataset auf das Anführungszeichen gesetzt sein.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Hier wird ein Anführungszeichen geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>Text follows a closing quote.</source>
        <translation>Auf ein schließendes Anführungszeichen folgt Text.</translation>
    </message>
    <message>
        <source>Check the dataset&apos;s column delimiter, quote character and escape character.</source>
        <translation>Prüfen Sie Spaltentrennzeichen, Anführungszeichen und Escapezeichen des Datasets.</translation>
    </message>
    <message>
        <source>In dates such as %1, the last number is taken for a year from 1950 to 2049.</source>
        <translation>In Datumswerten wie %1 gilt die letzte Zahl als Jahr von 1950 bis 2049.</translation>
    </message>
    <message>
        <source>The comma in %1 may mark thousands or decimals.</source>
        <translation>Das Komma in %1 kann Tausender- oder Dezimaltrennzeichen sein.</translation>
    </message>
    <message>
        <source>Dates such as %1 may start with the day or the month.</source>
        <translation>Datumswerte wie %1 können mit dem Tag oder dem Monat beginnen.</translation>
    </message>
    <message>
        <source>The header repeats %1, so the later column is called %2.</source>
        <translation>Die Kopfzeile wiederholt %1, daher heißt die spätere Spalte %2.</translation>
    </message>
    <message>
        <source>The column %1 stays text. %2 Name a culture, such as en-us or de-de, to settle it.</source>
        <translation>Die Spalte %1 bleibt Text. %2 Geben Sie zur Klärung eine Kultur an, etwa en-us oder de-de.</translation>
    </message>
    <message>
        <source>The column %1 stays text, because &quot;%2&quot; is not a plain number or date like the rest.</source>
        <translation>Die Spalte %1 bleibt Text, weil „%2“ anders als die übrigen Werte keine einfache Zahl und kein Datum ist.</translation>
    </message>
    <message>
        <source>Check the column %1. %2</source>
        <translation>Prüfen Sie die Spalte %1. %2</translation>
    </message>
    <message>
        <source>The column %1 is read as numbers. If they are a spreadsheet&apos;s dates, give them a date format there.</source>
        <translation>Die Spalte %1 wird als Zahlen gelesen. Falls es Datumswerte einer Tabellenkalkulation sind, geben Sie ihnen dort ein Datumsformat.</translation>
    </message>
    <message>
        <source>The first row is taken for data, so the columns are numbered.</source>
        <translation>Die erste Zeile gilt als Datenzeile, daher werden die Spalten nummeriert.</translation>
    </message>
    <message>
        <source>Some of its cells are numbers, and some are text with another decimal mark.</source>
        <translation>Einige ihrer Zellen sind Zahlen, andere Text mit einem anderen Dezimaltrennzeichen.</translation>
    </message>
    <message>
        <source>The point in %1 is taken to mark thousands, since other columns have decimal commas.</source>
        <translation>Der Punkt in %1 gilt als Tausendertrennzeichen, da andere Spalten Dezimalkommas haben.</translation>
    </message>
    <message>
        <source>The point in %1 may mark thousands or decimals.</source>
        <translation>Der Punkt in %1 kann Tausender- oder Dezimaltrennzeichen sein.</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is taken for a title, and skipped.</source>
        <translation>Die Zeile „%1“ gilt als Titel und wird übersprungen.</translation>
    </message>
    <message>
        <source>A space follows each delimiter. It is kept as part of text values.</source>
        <translation>Auf jedes Trennzeichen folgt ein Leerzeichen. Es bleibt Teil der Textwerte.</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (Prozess %2)</translation>
    </message>
    <message>
        <source>SQLite keeps only 15 digits of a number, so the column %1 is text, declared as %2. In SQL, comparisons and sorting treat it as text unless you cast it.</source>
        <translation>SQLite speichert nur 15 Stellen einer Zahl, daher ist die Spalte %1 Text, deklariert als %2. In SQL wird sie ohne CAST als Text verglichen und sortiert.</translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation>SQLite</translation>
    </message>
    <message>
        <source>A SQL database in one file on this machine</source>
        <translation>Eine SQL-Datenbank in einer Datei auf diesem Computer</translation>
    </message>
    <message>
        <source>Tested against SQLite itself.</source>
        <translation>Mit SQLite selbst getestet.</translation>
    </message>
    <message>
        <source>A copy within one database keeps its rows here for a while, and could not: %1.</source>
        <translation>Eine Kopie innerhalb einer Datenbank speichert ihre Zeilen hier zwischen, was nicht gelang: %1.</translation>
    </message>
    <message>
        <source>It is a folder, not a SQLite database.</source>
        <translation>Dies ist ein Ordner, keine SQLite-Datenbank.</translation>
    </message>
    <message>
        <source>SQLite cannot open it, or a file beside it: %1.</source>
        <translation>SQLite kann die Datei oder eine Begleitdatei nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>There is no such database.</source>
        <translation>Diese Datenbank gibt es nicht.</translation>
    </message>
    <message>
        <source>SQL cannot hold a NUL character.</source>
        <translation>SQL darf kein NUL-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
        <source>The database is locked by %1. Let it finish, or raise the connection&apos;s Lock timeout.</source>
        <translation>Die Datenbank ist durch %1 gesperrt. Warten Sie, bis es fertig ist, oder erhöhen Sie das Sperrtimeout der Verbindung.</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>ein anderes Programm</translation>
    </message>
    <message>
        <source>It is not a SQLite database, or it is encrypted.</source>
        <translation>Die Datei ist keine SQLite-Datenbank, oder sie ist verschlüsselt.</translation>
    </message>
    <message>
        <source>You may not write to the database, or to its folder.</source>
        <translation>Sie haben keinen Schreibzugriff auf die Datenbank oder ihren Ordner.</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity SQLite&apos;s own with an override in the environment.</source>
        <translation>Penstock übersetzt kein SQL. Falls dies für eine andere Datenbank geschrieben wurde, geben Sie der Aktivität per Überschreibung in der Umgebung SQL für SQLite.</translation>
    </message>
    <message>
        <source>It does not fit the column&apos;s type, %1. In the mapping, give the column a source type that holds it, such as String.</source>
        <translation>Der Wert passt nicht zum Spaltentyp %1. Geben Sie der Spalte in der Zuordnung einen Quelltyp, der ihn fasst, etwa String.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. To copy its bytes, read the column with CAST(… AS BLOB) in a query.</source>
        <translation>Der Wert ist kein UTF-8-Text. Um seine Bytes zu kopieren, lesen Sie die Spalte in einer Abfrage mit CAST(… AS BLOB).</translation>
    </message>
    <message>
        <source>SQLite would round it to a float in a column of type %1. A column of type DECIMAL_TEXT(p,s) keeps every digit.</source>
        <translation>SQLite würde den Wert in einer Spalte vom Typ %1 auf eine Gleitkommazahl runden. Eine Spalte vom Typ DECIMAL_TEXT(p,s) behält alle Stellen.</translation>
    </message>
    <message>
        <source>SQLite cannot store NaN, and would make it NULL.</source>
        <translation>SQLite kann NaN nicht speichern und würde NULL daraus machen.</translation>
    </message>
    <message>
        <source>SQLite would store it as a number, spelled differently, in a column of type %1. Use a TEXT column, or map it as a number.</source>
        <translation>SQLite würde den Wert in einer Spalte vom Typ %1 als Zahl in anderer Schreibweise speichern. Verwenden Sie eine TEXT-Spalte, oder ordnen Sie ihn als Zahl zu.</translation>
    </message>
    <message>
        <source>Rows that count as copied, but that a trigger or ON CONFLICT clause of %1 ignored: %2.</source>
        <translation>Zeilen, die als kopiert zählen, aber von einem Trigger oder einer ON CONFLICT-Klausel von %1 ignoriert wurden: %2.</translation>
    </message>
    <message>
        <source>Rows that an ON CONFLICT REPLACE clause of %1 replaced with later ones: %2.</source>
        <translation>Zeilen, die eine ON CONFLICT REPLACE-Klausel von %1 durch spätere ersetzt hat: %2.</translation>
    </message>
    <message>
        <source>A value is too large for SQLite.</source>
        <translation>Ein Wert ist zu groß für SQLite.</translation>
    </message>
    <message>
        <source>The table refused a row and rolled back the whole copy: %1.</source>
        <translation>Die Tabelle hat eine Zeile abgelehnt und die ganze Kopie zurückgesetzt: %1.</translation>
    </message>
    <message>
        <source>The table refused the row: %1.</source>
        <translation>Die Tabelle hat die Zeile abgelehnt: %1.</translation>
    </message>
    <message>
        <source>It must be one statement that only reads, such as a SELECT.</source>
        <translation>Es muss eine einzelne, nur lesende Anweisung sein, etwa ein SELECT.</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>Die Abfrage</translation>
    </message>
    <message>
        <source>It gives no result to read. Use a SELECT, or a procedure that gives rows.</source>
        <translation>Es gibt kein Ergebnis zum Lesen. Verwenden Sie ein SELECT oder eine Prozedur, die Zeilen liefert.</translation>
    </message>
    <message>
        <source>There is no such table or view.</source>
        <translation>Diese Tabelle oder Sicht gibt es nicht.</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity other SQL with an override in the environment.</source>
        <translation>Penstock übersetzt kein SQL. Falls dies für eine andere Datenbank geschrieben wurde, geben Sie der Aktivität per Überschreibung in der Umgebung anderes SQL.</translation>
    </message>
    <message>
        <source>The reply to COMMIT was lost. %1</source>
        <translation>Die Antwort auf COMMIT ging verloren. %1</translation>
    </message>
    <message>
        <source>The outcome is unknown: the database holds all of the changes or none. Look before you run it again.</source>
        <translation>Der Ausgang ist unbekannt: Die Datenbank enthält alle Änderungen oder keine. Sehen Sie vor einer erneuten Ausführung nach.</translation>
    </message>
    <message>
        <source>There is no such table. %1 has none.</source>
        <translation>Diese Tabelle gibt es nicht. %1 enthält keine Tabellen.</translation>
    </message>
    <message>
        <source>There is no such table. %1 has: %2.</source>
        <translation>Diese Tabelle gibt es nicht. %1 enthält: %2.</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1.</source>
        <translation>Der Ordner kann nicht erstellt werden: %1.</translation>
    </message>
    <message>
        <source>The script shares the copy&apos;s transaction, so it cannot use BEGIN, COMMIT, ROLLBACK, savepoints or ATTACH, or set the journal mode.</source>
        <translation>Das Skript läuft in der Transaktion der Kopie und kann daher weder BEGIN, COMMIT, ROLLBACK, Sicherungspunkte oder ATTACH verwenden noch den Journalmodus festlegen.</translation>
    </message>
    <message>
        <source>The script runs before the table is auto-created. Check that the table is there, as DROP TABLE IF EXISTS does.</source>
        <translation>Das Skript läuft, bevor die Tabelle automatisch erstellt wird. Prüfen Sie darin, ob sie vorhanden ist, wie es DROP TABLE IF EXISTS tut.</translation>
    </message>
    <message>
        <source>SQLite empties a table with DELETE FROM.</source>
        <translation>In SQLite leert DELETE FROM eine Tabelle.</translation>
    </message>
    <message>
        <source>It took longer than its timeout allows.</source>
        <translation>Der Vorgang hat sein Timeout überschritten.</translation>
    </message>
    <message>
        <source>That is row %1 of the result.</source>
        <translation>Das ist Zeile %1 des Ergebnisses.</translation>
    </message>
    <message>
        <source>A script cannot use ATTACH. Copy the rows of another database instead.</source>
        <translation>Ein Skript kann ATTACH nicht verwenden. Kopieren Sie stattdessen die Zeilen der anderen Datenbank.</translation>
    </message>
    <message>
        <source>A script can only end a transaction that it started with BEGIN.</source>
        <translation>Ein Skript kann nur eine Transaktion beenden, die es selbst mit BEGIN begonnen hat.</translation>
    </message>
    <message>
        <source>The pre-copy script shares the copy&apos;s transaction, so it cannot start or end one. Run it in a Script activity instead.</source>
        <translation>Das Skript vor dem Kopiervorgang läuft in der Transaktion der Kopie und kann daher keine beginnen oder beenden. Führen Sie es stattdessen in einer Skriptaktivität aus.</translation>
    </message>
    <message>
        <source>The pre-copy script failed in the statement at its line %1. %2</source>
        <translation>Das Skript vor dem Kopiervorgang ist bei der Anweisung in Zeile %1 fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The pre-copy script failed. %1</source>
        <translation>Das Skript vor dem Kopiervorgang ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The script left a transaction open, so that was rolled back. End it with COMMIT.</source>
        <translation>Das Skript hat eine Transaktion offen gelassen, die daher zurückgesetzt wurde. Beenden Sie sie mit COMMIT.</translation>
    </message>
    <message>
        <source>The database was not changed.</source>
        <translation>Die Datenbank wurde nicht geändert.</translation>
    </message>
    <message>
        <source>The name %1 is longer than the %2 bytes that the database keeps.</source>
        <translation>Der Name %1 ist länger als die %2 Bytes, die die Datenbank speichert.</translation>
    </message>
    <message>
        <source>What the procedure had committed stays.</source>
        <translation>Was die Prozedur committet hatte, bleibt bestehen.</translation>
    </message>
    <message>
        <source>%1 has no index on %2, so each batch of the upsert reads all of it.</source>
        <translation>%1 hat keinen Index auf %2, daher liest jeder Batch des Upserts die ganze Tabelle.</translation>
    </message>
    <message>
        <source>What the script had committed stays.</source>
        <translation>Was das Skript committet hatte, bleibt bestehen.</translation>
    </message>
    <message>
        <source>There is no database at %1. A copy that writes here creates it.</source>
        <translation>Unter %1 gibt es keine Datenbank. Eine Kopie, die hierher schreibt, erstellt sie.</translation>
    </message>
    <message>
        <source>Connected with %1. Tables and views: %2.</source>
        <translation>Verbunden mit %1. Tabellen und Sichten: %2.</translation>
    </message>
    <message>
        <source>A rehearsal runs no statement that may write.</source>
        <translation>Ein Probelauf führt keine Anweisung aus, die schreiben könnte.</translation>
    </message>
    <message>
        <source>%1 has no effect unless Write behavior is Upsert.</source>
        <translation>„%1“ wirkt nur, wenn „Schreibverhalten“ auf „Upsert“ steht.</translation>
    </message>
    <message>
        <source>The key column %1 is not in the mapping.</source>
        <translation>Die Schlüsselspalte %1 fehlt in der Zuordnung.</translation>
    </message>
    <message>
        <source>This database has no schemas, so the interim table is a temporary one.</source>
        <translation>Diese Datenbank hat keine Schemas, daher ist die Zwischentabelle temporär.</translation>
    </message>
    <message>
        <source>%1 has no effect while Use TempDB is on.</source>
        <translation>„%1“ hat keine Wirkung, solange „TempDB verwenden“ aktiviert ist.</translation>
    </message>
    <message>
        <source>%1 has no procedures that take rows. In an environment, override the activity to insert or upsert instead.</source>
        <translation>%1 hat keine Prozeduren, die Zeilen entgegennehmen. Überschreiben Sie die Aktivität in einer Umgebung mit „Einfügen“ oder „Upsert“.</translation>
    </message>
    <message>
        <source>Name the parameter that takes the rows.</source>
        <translation>Geben Sie den Parameter an, der die Zeilen aufnimmt.</translation>
    </message>
    <message>
        <source>%1 has no effect with a stored procedure.</source>
        <translation>„%1“ hat bei einer gespeicherten Prozedur keine Wirkung.</translation>
    </message>
    <message>
        <source>Azure Table storage</source>
        <translation>Azure Table Storage</translation>
    </message>
    <message>
        <source>The tables of a storage account</source>
        <translation>Die Tabellen eines Speicherkontos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself.</source>
        <translation>Mit Azurite getestet, nie mit Azure selbst.</translation>
    </message>
    <message>
        <source>tableName has no effect, since Table is set.</source>
        <translation>tableName hat keine Wirkung, da „Tabelle“ festgelegt ist.</translation>
    </message>
    <message>
        <source>A destination dataset needs a table.</source>
        <translation>Ein Zieldataset benötigt eine Tabelle.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, or a date such as 2025-01-31.</source>
        <translation>%1 muss eine ganze Zahl oder ein Datum wie 2025-01-31 sein.</translation>
    </message>
    <message>
        <source>The upper bound must be of the lower bound&apos;s kind, and not below it.</source>
        <translation>Die Obergrenze muss von derselben Art sein wie die Untergrenze und darf nicht darunter liegen.</translation>
    </message>
    <message>
        <source>Penstock has no partition option %1, so one query reads all rows.</source>
        <translation>Penstock hat keine Partitionsoption %1, daher liest eine einzige Abfrage alle Zeilen.</translation>
    </message>
    <message>
        <source>%1 has no effect unless Partition option is Dynamic range.</source>
        <translation>„%1“ wirkt nur, wenn „Partitionsoption“ auf „Dynamischer Bereich“ steht.</translation>
    </message>
    <message>
        <source>The query has a partition condition. Remove it, or set Partition option to Dynamic range.</source>
        <translation>Die Abfrage enthält eine Partitionsbedingung. Entfernen Sie diese, oder setzen Sie „Partitionsoption“ auf „Dynamischer Bereich“.</translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a query in the place of %2 with an override, or pin its output.</source>
        <translation>%1 hat keine gespeicherten Prozeduren. Geben Sie der Aktivität in einer Umgebung per Überschreibung eine Abfrage anstelle von %2, oder fixieren Sie ihre Ausgabe.</translation>
    </message>
    <message>
        <source>Choose a table in the source dataset, or use a query.</source>
        <translation>Wählen Sie im Quelldataset eine Tabelle, oder verwenden Sie eine Abfrage.</translation>
    </message>
    <message>
        <source>There is no such table. Choose another, or set Table option to Auto create table.</source>
        <translation>Diese Tabelle gibt es nicht. Wählen Sie eine andere, oder setzen Sie „Tabellenoption“ auf „Tabelle automatisch erstellen“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a type. Give one such as TEXT or DECIMAL(12,2), and nothing else.</source>
        <translation>„%1“ ist kein Typname. Geben Sie ausschließlich einen Typ wie TEXT oder DECIMAL(12,2) an.</translation>
    </message>
    <message>
        <source>A batch took longer than the Write batch timeout allows. Raise that, or lower the Write batch size.</source>
        <translation>Ein Batch hat das Schreibbatchtimeout überschritten. Erhöhen Sie es, oder verringern Sie die Schreibbatchgröße.</translation>
    </message>
    <message>
        <source>The source has no columns, and no mapping gives their names and types, so the table %1 cannot be created.</source>
        <translation>Die Quelle hat keine Spalten, und keine Zuordnung gibt Namen und Typen vor. Die Tabelle %1 kann daher nicht erstellt werden.</translation>
    </message>
    <message>
        <source>There is no table type called %1.</source>
        <translation>Es gibt keinen Tabellentyp namens %1.</translation>
    </message>
    <message>
        <source>The slice identifier needs a binary column of 32 bytes with this name.</source>
        <translation>Die Segment-ID benötigt eine Binärspalte dieses Namens mit 32 Bytes.</translation>
    </message>
    <message>
        <source>The pre-copy script was rolled back.</source>
        <translation>Das Skript vor dem Kopiervorgang wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>It cannot be NULL and has no default, but nothing is mapped to it.</source>
        <translation>Die Spalte darf nicht NULL sein und hat keinen Standardwert, aber ihr ist nichts zugeordnet.</translation>
    </message>
    <message>
        <source>The database takes two columns for the same name. Rename one in the mapping.</source>
        <translation>Für die Datenbank haben zwei Spalten denselben Namen. Benennen Sie eine in der Zuordnung um.</translation>
    </message>
    <message>
        <source>An upsert needs Key columns, since the table has no primary key.</source>
        <translation>Ein Upsert benötigt Schlüsselspalten, da die Tabelle keinen Primärschlüssel hat.</translation>
    </message>
    <message>
        <source>It is a key of the upsert, but nothing is mapped to it.</source>
        <translation>Die Spalte ist ein Schlüssel des Upserts, aber ihr ist nichts zugeordnet.</translation>
    </message>
    <message>
        <source>Choose a table.</source>
        <translation>Wählen Sie eine Tabelle.</translation>
    </message>
    <message>
        <source>Reading took longer than the Query timeout allows.</source>
        <translation>Das Lesen hat das Abfragetimeout überschritten.</translation>
    </message>
    <message>
        <source>The copy reads where it writes, so one query reads all rows first.</source>
        <translation>Die Kopie liest dort, wo sie schreibt, daher liest zuerst eine einzige Abfrage alle Zeilen.</translation>
    </message>
    <message>
        <source>Rows superseded by a later row with the same key (%1): %2.</source>
        <translation>Zeilen, die durch eine spätere Zeile mit demselben Schlüssel (%1) ersetzt wurden: %2.</translation>
    </message>
    <message>
        <source>The source has this key more than once, and no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation>Die Quelle enthält diesen Schlüssel mehrfach und hat keine Reihenfolge, die die letzte Zeile bestimmt. Lesen Sie sie mit einer einzigen Abfrage mit ORDER BY.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>You may not read the folder %1.</source>
        <translation>Sie haben keinen Lesezugriff auf den Ordner %1.</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>Unter %1 gibt es keinen Ordner.</translation>
    </message>
    <message>
        <source>It is not inside the connection&apos;s folder, so it is not deleted.</source>
        <translation>Das Element liegt nicht im Ordner der Verbindung und wird daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>Löschen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Files in a folder on this machine</source>
        <translation>Dateien in einem Ordner auf diesem Computer</translation>
    </message>
    <message>
        <source>The connection %1 leads to %2, which is a Windows path. Map it to a folder on this machine in an environment.</source>
        <translation>Die Verbindung %1 führt zum Windows-Pfad %2. Ordnen Sie sie in einer Umgebung einem Ordner auf diesem Computer zu.</translation>
    </message>
    <message>
        <source>There is no folder at %1. A copy that writes here creates it.</source>
        <translation>Unter %1 gibt es keinen Ordner. Eine Kopie, die hierher schreibt, erstellt ihn.</translation>
    </message>
    <message>
        <source>Azure Files</source>
        <translation>Azure Files</translation>
    </message>
    <message>
        <source>A file share that is mounted on this machine</source>
        <translation>Eine auf diesem Computer eingebundene Dateifreigabe</translation>
    </message>
    <message>
        <source>Tested against a folder, never a mounted share.</source>
        <translation>Mit einem Ordner getestet, nie mit einer eingebundenen Freigabe.</translation>
    </message>
    <message>
        <source>There is no folder at %1. Mount the share there.</source>
        <translation>Unter %1 gibt es keinen Ordner. Binden Sie die Freigabe dort ein.</translation>
    </message>
    <message>
        <source>a mounted file share</source>
        <translation>eine eingebundene Dateifreigabe</translation>
    </message>
    <message>
        <source>Mount the share and name its folder</source>
        <translation>Binden Sie die Freigabe ein und geben Sie ihren Ordner an</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n item(s).</source>
        <translation>
            <numerusform>%1 enthält %n Element.</numerusform>
            <numerusform>%1 enthält %n Elemente.</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder has this name, so a file cannot.</source>
        <translation>Ein Ordner hat diesen Namen, daher kann keine Datei so heißen.</translation>
    </message>
    <message>
        <source>The name is longer than %1 bytes.</source>
        <translation>Der Name ist länger als %1 Bytes.</translation>
    </message>
    <message>
        <source>A file has this name, so a folder cannot.</source>
        <translation>Eine Datei hat diesen Namen, daher kann kein Ordner so heißen.</translation>
    </message>
    <message>
        <source>You may not write to this folder.</source>
        <translation>Sie haben keinen Schreibzugriff auf diesen Ordner.</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. Penstock publishes the rest when it next starts.</source>
        <translation>%1 von %2 Dateien liegen am Ziel. Penstock veröffentlicht den Rest beim nächsten Start.</translation>
    </message>
    <message>
        <source>The cause may quote its input. Turn off Secure input to see it.</source>
        <translation>Die Ursache kann die Eingabe zitieren. Deaktivieren Sie „Sichere Eingabe“, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation>Versuch %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Attempt %1 starts.</source>
        <translation>Versuch %1 beginnt.</translation>
    </message>
    <message>
        <source>It ran past its timeout of %1 s. Raise Timeout to give it longer.</source>
        <translation>Das Timeout von %1 s wurde überschritten. Erhöhen Sie „Timeout“, um mehr Zeit zu geben.</translation>
    </message>
    <message>
        <source>The run never reached its breakpoint, %1.</source>
        <translation>Die Ausführung hat ihren Haltepunkt %1 nie erreicht.</translation>
    </message>
    <message>
        <source>This run could not be saved in the history. %1</source>
        <translation>Diese Ausführung konnte nicht im Verlauf gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Penstock obeys this timeout, but Data Factory refuses one under 10 minutes.</source>
        <translation>Penstock hält dieses Timeout ein, aber Data Factory lehnt Werte unter 10 Minuten ab.</translation>
    </message>
    <message>
        <source>Penstock obeys this retry interval, but Data Factory refuses one under 30 seconds.</source>
        <translation>Penstock hält dieses Wiederholungsintervall ein, aber Data Factory lehnt Werte unter 30 Sekunden ab.</translation>
    </message>
    <message>
        <source>The name %1 is used by more than one file: %2. Rename all but one.</source>
        <translation>Der Name %1 wird von mehreren Dateien verwendet: %2. Benennen Sie alle bis auf eine um.</translation>
    </message>
    <message>
        <source>%1 rows were read, but %2 were copied and %3 skipped.</source>
        <translation>%1 Zeilen wurden gelesen, aber %2 kopiert und %3 übersprungen.</translation>
    </message>
    <message>
        <source>The source is open.</source>
        <translation>Die Quelle ist geöffnet.</translation>
    </message>
    <message>
        <source>%1 is ready for rows.</source>
        <translation>%1 ist bereit für Zeilen.</translation>
    </message>
    <message>
        <source>Tasks that look for the ends of rows: %1.</source>
        <translation>Tasks, die Zeilenenden suchen: %1.</translation>
    </message>
    <message>
        <source>Tasks that count the files to write: %1.</source>
        <translation>Tasks, die die zu schreibenden Dateien zählen: %1.</translation>
    </message>
    <message>
        <source>The copy runs on this machine, not on Spark. %1</source>
        <translation>Die Kopie läuft auf diesem Computer, nicht auf Spark. %1</translation>
    </message>
    <message>
        <source>Starting Spark on %1.</source>
        <translation>Spark wird auf %1 gestartet.</translation>
    </message>
    <message>
        <source>The Spark application is %1.</source>
        <translation>Die Spark-Anwendung ist %1.</translation>
    </message>
    <message>
        <source>Tasks that copy rows: %1.</source>
        <translation>Tasks, die Zeilen kopieren: %1.</translation>
    </message>
    <message>
        <source>All rows are read.</source>
        <translation>Alle Zeilen sind gelesen.</translation>
    </message>
    <message>
        <source>Committed.</source>
        <translation>Committet.</translation>
    </message>
    <message>
        <source>The rows were copied, but the source did not finish. %1</source>
        <translation>Die Zeilen wurden kopiert, aber die Quelle wurde nicht abgeschlossen. %1</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written to %1.</source>
        <translation>In %1 wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>A log needs a connection to a folder, not a database.</source>
        <translation>Ein Protokoll benötigt eine Verbindung zu einem Ordner, nicht zu einer Datenbank.</translation>
    </message>
    <message>
        <source>Two additional columns are called %1.</source>
        <translation>Zwei zusätzliche Spalten heißen %1.</translation>
    </message>
    <message>
        <source>$$FILEPATH needs a source that reads files.</source>
        <translation>$$FILEPATH benötigt eine Quelle, die Dateien liest.</translation>
    </message>
    <message>
        <source>The additional column %1 is not in the mapping, so it is not copied.</source>
        <translation>Die zusätzliche Spalte %1 fehlt in der Zuordnung und wird daher nicht kopiert.</translation>
    </message>
    <message>
        <source>The collection reference has no effect, because the source is neither JSON nor XML.</source>
        <translation>Der Sammlungsverweis hat keine Wirkung, weil die Quelle weder JSON noch XML ist.</translation>
    </message>
    <message>
        <source>A Binary dataset copies only to or from another Binary dataset.</source>
        <translation>Ein Binärdataset lässt sich nur in ein oder aus einem anderen Binärdataset kopieren.</translation>
    </message>
    <message>
        <source>A binary copy has no columns, so its mapping is ignored.</source>
        <translation>Eine Binärkopie hat keine Spalten, daher wird ihre Zuordnung ignoriert.</translation>
    </message>
    <message>
        <source>It is NULL, and the column %1 of %2 must have a value.</source>
        <translation>Der Wert ist NULL, aber die Spalte %1 von %2 muss einen Wert haben.</translation>
    </message>
    <message>
        <source>These columns and types are those of the first records. A run looks at them all.</source>
        <translation>Diese Spalten und Typen stammen aus den ersten Datensätzen. Eine Ausführung berücksichtigt alle.</translation>
    </message>
    <message>
        <source>No record has the path %1. Letter case counts.</source>
        <translation>Kein Datensatz hat den Pfad %1. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>It is in a folder called %1=…, and the first file is not. Leave one out, or turn off partition discovery.</source>
        <translation>Die Datei liegt in einem Ordner namens %1=…, die erste Datei aber nicht. Lassen Sie eine aus, oder deaktivieren Sie die Partitionsermittlung.</translation>
    </message>
    <message>
        <source>The files have a column %1 of their own, so their folders add none.</source>
        <translation>Die Dateien haben eine eigene Spalte %1, daher fügen ihre Ordner keine hinzu.</translation>
    </message>
    <message>
        <source>It has a default value, but the destination has no such column.</source>
        <translation>Die Spalte hat einen Standardwert, fehlt aber im Ziel.</translation>
    </message>
    <message>
        <source>The first file, %1, has no such column. Map the columns to copy.</source>
        <translation>Die erste Datei, %1, hat diese Spalte nicht. Ordnen Sie die zu kopierenden Spalten zu.</translation>
    </message>
    <message>
        <source>The column %1 is taken for %2. Data Factory would need the same letter case.</source>
        <translation>Die Spalte %1 wird als %2 behandelt. Data Factory bräuchte dieselbe Groß-/Kleinschreibung.</translation>
    </message>
    <message>
        <source>Turn on First row as header, or map by ordinal.</source>
        <translation>Aktivieren Sie „Erste Zeile als Kopfzeile“, oder ordnen Sie nach Ordnungszahl zu.</translation>
    </message>
    <message>
        <source>Change the mapping.</source>
        <translation>Ändern Sie die Zuordnung.</translation>
    </message>
    <message>
        <source>The destination has no such column. It has: %1. %2</source>
        <translation>Das Ziel hat diese Spalte nicht. Vorhanden sind: %1. %2</translation>
    </message>
    <message>
        <source>Two mappings write to this column.</source>
        <translation>Zwei Zuordnungen schreiben in diese Spalte.</translation>
    </message>
    <message>
        <source>An additional column has the same name. Rename the additional column.</source>
        <translation>Eine zusätzliche Spalte hat denselben Namen. Benennen Sie die zusätzliche Spalte um.</translation>
    </message>
    <message>
        <source>The members of a JSON record have no ordinals. Map them by path.</source>
        <translation>Die Eigenschaften eines JSON-Datensatzes haben keine Ordnungszahlen. Ordnen Sie sie nach Pfad zu.</translation>
    </message>
    <message>
        <source>The mapping reads column number %1, but there are only %2.</source>
        <translation>Die Zuordnung liest Spalte Nummer %1, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>Several columns have this name. Rename one, or map them by ordinal.</source>
        <translation>Mehrere Spalten haben diesen Namen. Benennen Sie eine um, oder ordnen Sie sie nach Ordnungszahl zu.</translation>
    </message>
    <message>
        <source>The source has no such column. It has: %1.</source>
        <translation>Die Quelle hat diese Spalte nicht. Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>The source has no column names. Turn on First row as header, or map by ordinal.</source>
        <translation>Die Quelle hat keine Spaltennamen. Aktivieren Sie „Erste Zeile als Kopfzeile“, oder ordnen Sie nach Ordnungszahl zu.</translation>
    </message>
    <message>
        <source>The column %1 has nothing at this path. Letter case counts.</source>
        <translation>Die Spalte %1 enthält unter diesem Pfad nichts. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>In %1, these columns are taken for names that differ in letter case or outer spaces: %2. Data Factory would need the exact names.</source>
        <translation>In %1 gelten diese Spalten für Namen, die sich in Groß- und Kleinschreibung oder äußeren Leerzeichen unterscheiden: %2. Data Factory bräuchte die genauen Namen.</translation>
    </message>
    <message>
        <source>More files have column names that differ in letter case or outer spaces.</source>
        <translation>Weitere Dateien haben Spaltennamen, die sich in Groß- und Kleinschreibung oder äußeren Leerzeichen unterscheiden.</translation>
    </message>
    <message>
        <source>It is in no folder called %1=…, as the first file is. Leave it out, or turn off partition discovery.</source>
        <translation>Die Datei liegt anders als die erste in keinem Ordner namens %1=…. Lassen Sie sie aus, oder deaktivieren Sie die Partitionsermittlung.</translation>
    </message>
    <message>
        <source>It became %1.</source>
        <translation>Daraus wurde %1.</translation>
    </message>
    <message>
        <source>%1 would become %2.</source>
        <translation>Aus %1 würde %2.</translation>
    </message>
    <message>
        <source>Binary files have no columns or rows to show.</source>
        <translation>Binärdateien haben keine Spalten oder Zeilen zum Anzeigen.</translation>
    </message>
    <message>
        <source>%1 can only be read. Choose another format for the destination.</source>
        <translation>%1 kann nur gelesen werden. Wählen Sie für das Ziel ein anderes Format.</translation>
    </message>
    <message>
        <source>The connection %1 can only be read.</source>
        <translation>Die Verbindung %1 erlaubt nur Lesezugriff.</translation>
    </message>
    <message>
        <source>The connection %1 can only be written.</source>
        <translation>In die Verbindung %1 kann nur geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 cannot undo a copy. If one fails while it is sending, what was sent stays, and the error says how much.</source>
        <translation>%1 kann eine Kopie nicht rückgängig machen. Schlägt sie beim Senden fehl, bleibt das Gesendete erhalten, und der Fehler nennt die Menge.</translation>
    </message>
    <message>
        <source>The connection %1 (%2) has no login that works on this machine. %3, or map it to a local one in an environment.</source>
        <translation>Die Verbindung %1 (%2) hat keine Anmeldung, die auf diesem Computer funktioniert. %3, oder ordnen Sie die Verbindung in einer Umgebung einer lokalen zu.</translation>
    </message>
    <message>
        <source>The source holds no columns and no rows, so nothing was copied.</source>
        <translation>Die Quelle enthält weder Spalten noch Zeilen, daher wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>It is one of the %1 rows that start here. A Write batch size of 1 finds which.</source>
        <translation>Es ist eine der %1 Zeilen, die hier beginnen. Eine Schreibbatchgröße von 1 zeigt, welche.</translation>
    </message>
    <message>
        <source>Values that lost detail in the column %1 (%2): %3.</source>
        <translation>Werte mit Genauigkeitsverlust in der Spalte %1 (%2): %3.</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>Übersprungene Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 The first: %2</source>
        <translation>%1 Erster Fall: %2</translation>
    </message>
    <message>
        <source>Files skipped: %1. The first: %2</source>
        <translation>Übersprungene Dateien: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Files unpacked whole: %1.</source>
        <translation>Vollständig entpackte Dateien: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 files were copied whole. The rest were not touched.</source>
        <translation>%1 von %2 Dateien wurden vollständig kopiert. Die übrigen blieben unberührt.</translation>
    </message>
    <message>
        <source>Everything was copied.</source>
        <translation>Alles wurde kopiert.</translation>
    </message>
    <message>
        <source>Source files deleted: %1.</source>
        <translation>Gelöschte Quelldateien: %1.</translation>
    </message>
    <message>
        <source>The destination lies inside the source, so %1 may be replaced before it is read.</source>
        <translation>Das Ziel liegt innerhalb der Quelle, daher wird %1 möglicherweise vor dem Lesen ersetzt.</translation>
    </message>
    <message>
        <source>The server lists it, but refuses to give it.</source>
        <translation>Der Server listet die Datei auf, gibt sie aber nicht heraus.</translation>
    </message>
    <message>
        <source>The file changed while it was being copied.</source>
        <translation>Die Datei wurde während des Kopierens geändert.</translation>
    </message>
    <message>
        <source>%1 was removed from the destination.</source>
        <translation>%1 wurde aus dem Ziel entfernt.</translation>
    </message>
    <message>
        <source>%1 is in place, but not verified.</source>
        <translation>%1 liegt am Ziel, ist aber nicht verifiziert.</translation>
    </message>
    <message>
        <source>It is both a source and a destination, so it cannot be deleted after the copy.</source>
        <translation>Die Datei ist zugleich Quelle und Ziel und kann daher nach dem Kopieren nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>An earlier attempt wrote it and began to delete its sources, and it has changed since. Start a new run to merge the files that are left.</source>
        <translation>Ein früherer Versuch hat die Datei geschrieben und begonnen, ihre Quellen zu löschen; seitdem wurde sie geändert. Starten Sie eine neue Ausführung, um die übrigen Dateien zusammenzuführen.</translation>
    </message>
    <message>
        <source>%1 came after %2 was written, and is left for the next run.</source>
        <translation>%1 kam hinzu, nachdem %2 geschrieben wurde, und bleibt für die nächste Ausführung liegen.</translation>
    </message>
    <message>
        <source>Not everything in %1 was copied, so it is not deleted.</source>
        <translation>%1 wurde nicht vollständig kopiert und wird daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>A link leads out of the source&apos;s folder to %1, so it is not deleted.</source>
        <translation>Ein Link führt aus dem Quellordner heraus zu %1, daher wird die Datei nicht gelöscht.</translation>
    </message>
    <message>
        <source>%1 has changed since the copy began, so it is not deleted.</source>
        <translation>%1 wurde seit Beginn der Kopie geändert und wird daher nicht gelöscht.</translation>
    </message>
    <message>
        <source>It was copied, but could not be deleted.</source>
        <translation>Die Datei wurde kopiert, konnte aber nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>Unter %1 gibt es keine Datei.</translation>
    </message>
    <message>
        <source>A file list may be at most %1 MB.</source>
        <translation>Eine Dateiliste darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>%1 lists %2 more than once. It is copied once.</source>
        <translation>%1 führt %2 mehrfach auf. Die Datei wird einmal kopiert.</translation>
    </message>
    <message>
        <source>%1 is a link to a folder, and is left out.</source>
        <translation>%1 ist ein Link auf einen Ordner und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1, so it cannot be read. Rename it.</source>
        <translation>%1, daher ist kein Lesen möglich. Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>%1 is a link that leads nowhere, so it is left out.</source>
        <translation>%1 ist ein Link ins Leere und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>No file matches the source&apos;s settings.</source>
        <translation>Keine Datei entspricht den Einstellungen der Quelle.</translation>
    </message>
    <message>
        <source>Prefix is ignored beside a list of files or a wildcard folder path.</source>
        <translation>„Präfix“ wird neben einer Dateiliste oder einem Platzhalterordnerpfad ignoriert.</translation>
    </message>
    <message>
        <source>The dataset&apos;s fileName, %1, is ignored: this setting chooses the files.</source>
        <translation>Der fileName des Datasets, %1, wird ignoriert: Diese Einstellung wählt die Dateien aus.</translation>
    </message>
    <message>
        <source>fileFilter is ignored beside a wildcard file name.</source>
        <translation>fileFilter wird neben einem Platzhalterdateinamen ignoriert.</translation>
    </message>
    <message>
        <source>%1 has no effect on a list of files.</source>
        <translation>„%1“ hat bei einer Dateiliste keine Wirkung.</translation>
    </message>
    <message>
        <source>No file can match: the end time is not after the start time.</source>
        <translation>Keine Datei kann passen: Die Endzeit liegt nicht nach der Startzeit.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, which wrote more files than this one.</source>
        <translation>%1 stammt aus einer früheren Ausführung, die mehr Dateien geschrieben hat als diese.</translation>
    </message>
    <message>
        <source>The files were published before they could be read back.</source>
        <translation>Die Dateien wurden veröffentlicht, bevor sie zurückgelesen werden konnten.</translation>
    </message>
    <message>
        <source>No file was written, so %1 still holds what it held before.</source>
        <translation>Es wurde keine Datei geschrieben, daher hat %1 noch den bisherigen Inhalt.</translation>
    </message>
    <message>
        <source>No file was written, so the files in %1 are from before this run.</source>
        <translation>Es wurde keine Datei geschrieben, daher sind die Dateien in %1 älter als diese Ausführung.</translation>
    </message>
    <message>
        <source>The path %1 holds &quot;..&quot;. A path must stay inside its connection&apos;s folder.</source>
        <translation>Der Pfad %1 enthält „..“. Ein Pfad muss im Ordner seiner Verbindung bleiben.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8</source>
        <translation>Der Name ist nicht in UTF-8 codiert</translation>
    </message>
    <message>
        <source>Its name is empty or only dots, or holds a slash</source>
        <translation>Der Name ist leer, besteht nur aus Punkten oder enthält einen Schrägstrich</translation>
    </message>
    <message>
        <source>This store cannot keep two writers from creating the same file.</source>
        <translation>Dieser Speicher kann nicht verhindern, dass zwei Schreibvorgänge dieselbe Datei erstellen.</translation>
    </message>
    <message>
        <source>The source has %1 files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation>Die Quelle hat %1 Dateien, das Ziel nennt eine einzige. Leeren Sie dessen Dateinamen, oder setzen Sie „Kopierverhalten“ auf „Dateien zusammenführen“.</translation>
    </message>
    <message>
        <source>The destination names one file, so the source files are merged. Data Factory would need Copy behavior set to Merge files.</source>
        <translation>Das Ziel nennt eine einzige Datei, daher werden die Quelldateien zusammengeführt. Für Data Factory müsste „Kopierverhalten“ auf „Dateien zusammenführen“ stehen.</translation>
    </message>
    <message>
        <source>Both %1 and %2 would be written to this file. Choose another copy behavior.</source>
        <translation>Sowohl %1 als auch %2 würden in diese Datei geschrieben. Wählen Sie ein anderes Kopierverhalten.</translation>
    </message>
    <message>
        <source>The dataset&apos;s file name gets a number. Data Factory would need a dataset without a file name.</source>
        <translation>Der Dateiname des Datasets erhält eine Nummer. Data Factory bräuchte ein Dataset ohne Dateinamen.</translation>
    </message>
    <message>
        <source>File name prefix has no effect without Max rows per file.</source>
        <translation>„Dateinamenpräfix“ hat ohne „Max. Zeilen pro Datei“ keine Wirkung.</translation>
    </message>
    <message>
        <source>Data Factory ignores the prefix when the source is files. Penstock uses it.</source>
        <translation>Data Factory ignoriert das Präfix, wenn die Quelle aus Dateien besteht. Penstock verwendet es.</translation>
    </message>
    <message>
        <source>%1 is not in the workspace.</source>
        <translation>%1 ist nicht im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>%1 files are compressed inside, and cannot be packed again.</source>
        <translation>%1-Dateien sind intern komprimiert und können nicht nochmals gepackt werden.</translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation>Die Datenbank hat keine Tabellen.</translation>
    </message>
    <message>
        <source>Name one of its tables: %1.</source>
        <translation>Geben Sie eine ihrer Tabellen an: %1.</translation>
    </message>
    <message>
        <source>Its layout or columns differ from those of the archive&apos;s first file. Unpack the archive, and copy each file on its own.</source>
        <translation>Aufbau oder Spalten weichen von der ersten Datei des Archivs ab. Entpacken Sie das Archiv, und kopieren Sie jede Datei einzeln.</translation>
    </message>
    <message>
        <source>The column %1 stays text, because its type differs between the files.</source>
        <translation>Die Spalte %1 bleibt Text, weil ihr Typ in den Dateien verschieden ist.</translation>
    </message>
    <message>
        <source>It is a folder. Name one file, or load them all with the Copy Data wizard in the window.</source>
        <translation>Das ist ein Ordner. Nennen Sie eine Datei, oder laden Sie alle mit dem Assistenten „Daten kopieren“ im Fenster.</translation>
    </message>
    <message>
        <source>Name the table for the query&apos;s rows, with --into.</source>
        <translation>Geben Sie mit --into die Tabelle für die Zeilen der Abfrage an.</translation>
    </message>
    <message>
        <source>The file&apos;s extension must give its format: %1.</source>
        <translation>Die Dateierweiterung muss das Format angeben: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Only a database has tables.</source>
        <translation>Nur eine Datenbank hat Tabellen.</translation>
    </message>
    <message>
        <source>There is no pipeline called %1.</source>
        <translation>Es gibt keine Pipeline namens %1.</translation>
    </message>
    <message>
        <source>The activity needs a type, such as Copy.</source>
        <translation>Die Aktivität benötigt einen Typ, etwa Copy.</translation>
    </message>
    <message>
        <source>Penstock does not support %1 activities. Pin its output in an environment, or deactivate it.</source>
        <translation>Penstock unterstützt keine %1-Aktivitäten. Fixieren Sie die Ausgabe in einer Umgebung, oder deaktivieren Sie die Aktivität.</translation>
    </message>
    <message>
        <source>%1 Penstock runs it.</source>
        <translation>%1 Penstock führt dies dennoch aus.</translation>
    </message>
    <message>
        <source>%1 must be a list of activities.</source>
        <translation>%1 muss eine Liste von Aktivitäten sein.</translation>
    </message>
    <message>
        <source>There is no environment called %1.</source>
        <translation>Es gibt keine Umgebung namens %1.</translation>
    </message>
    <message>
        <source>%1 Only pinned or deactivated activities use %2.</source>
        <translation>%1 Nur fixierte oder deaktivierte Aktivitäten verwenden %2.</translation>
    </message>
    <message>
        <source>A pipeline needs a list of activities under properties.activities.</source>
        <translation>Eine Pipeline benötigt unter properties.activities eine Liste von Aktivitäten.</translation>
    </message>
    <message>
        <source>%1 is a version 1 pipeline, which cannot be called. Upgrade it.</source>
        <translation>%1 ist eine Pipeline der Version 1 und kann nicht aufgerufen werden. Führen Sie ein Upgrade durch.</translation>
    </message>
    <message>
        <source>Calling %1 always leads back to %2, so the recursion never ends.</source>
        <translation>Der Aufruf von %1 führt immer zurück zu %2, daher endet die Rekursion nie.</translation>
    </message>
    <message>
        <source>It needs the pipeline %1, which cannot run. %2</source>
        <translation>Benötigt wird die Pipeline %1, die nicht ausführbar ist. %2</translation>
    </message>
    <message>
        <source>Penstock cannot write to its state folder: %1.</source>
        <translation>Penstock kann nicht in seinen Zustandsordner schreiben: %1.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>%1 fails in %2 of %3 rows. %4</source>
        <translation>%1 schlägt in %2 von %3 Zeilen fehl. %4</translation>
    </message>
    <message>
        <source>%1 loses detail in %2 of %3 rows. %4</source>
        <translation>%1 verliert in %2 von %3 Zeilen an Genauigkeit. %4</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>The source has no column %1.</source>
        <translation>Die Quelle hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>The destination has no column %1.</source>
        <translation>Das Ziel hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Map it to %1</source>
        <translation>Zu %1 zuordnen</translation>
    </message>
    <message>
        <source>Penstock designs, runs and watches Data Factory pipelines on this machine.</source>
        <translation>Mit Penstock entwerfen, starten und überwachen Sie Data Factory-Pipelines auf diesem Computer.</translation>
    </message>
    <message>
        <source>penstock COMMAND --help describes a command, and penstock --version gives the version.</source>
        <translation>penstock COMMAND --help beschreibt einen Befehl, penstock --version zeigt die Version.</translation>
    </message>
    <message>
        <source>Exit status: 0 succeeded, 1 failed, 2 bad usage or definition.</source>
        <translation>Exitstatus: 0 erfolgreich, 1 fehlgeschlagen, 2 fehlerhafter Aufruf oder fehlerhafte Definition.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; is one too many. Put quotes around a name that has spaces.</source>
        <translation>Das Argument „%1“ ist eines zu viel. Setzen Sie Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 --help tells more.</source>
        <translation>Mehr dazu mit %1 --help.</translation>
    </message>
    <message>
        <source>The folder that holds pipeline/, dataset/ and linkedService/.</source>
        <translation>Der Ordner, der pipeline/, dataset/ und linkedService/ enthält.</translation>
    </message>
    <message>
        <source>A data, SQLite or DuckDB file, whose extension gives the format, or a URL such as postgresql://user@host/database.</source>
        <translation>Eine Daten-, SQLite- oder DuckDB-Datei, deren Erweiterung das Format angibt, oder eine URL wie postgresql://user@host/database.</translation>
    </message>
    <message>
        <source>The first row of the table names its columns, whatever it looks like.</source>
        <translation>Die erste Zeile der Tabelle enthält die Spaltennamen, gleich wie sie aussieht.</translation>
    </message>
    <message>
        <source>The first row of the table is data.</source>
        <translation>Die erste Zeile der Tabelle enthält Daten.</translation>
    </message>
    <message>
        <source>The encoding of a text file, such as WINDOWS-1252.</source>
        <translation>Die Codierung einer Textdatei, etwa WINDOWS-1252.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Use .penstock/environments/NAME.json: its stand-ins, overrides and pins.</source>
        <translation>.penstock/environments/NAME.json verwenden: Ersatzverbindungen, Überschreibungen und Fixierungen.</translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation>Es gibt keinen Befehl namens %1.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>Das Ergebnis konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>--rows must be a whole number from 0 to %1.</source>
        <translation>--rows muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>The table or worksheet to show.</source>
        <translation>Die anzuzeigende Tabelle oder das Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Show the columns, types and first rows of a file or table.</source>
        <translation>Spalten, Typen und erste Zeilen einer Datei oder Tabelle anzeigen.</translation>
    </message>
    <message>
        <source>How many rows to show. The default is %1.</source>
        <translation>Anzahl der anzuzeigenden Zeilen. Standard ist %1.</translation>
    </message>
    <message>
        <source>How delimited text writes numbers and dates, such as de-DE.</source>
        <translation>Wie Text mit Trennzeichen Zahlen und Datumswerte schreibt, etwa de-DE.</translation>
    </message>
    <message>
        <source>%1 has no pipeline/ folder with pipelines in it.</source>
        <translation>%1 hat keinen Ordner pipeline/ mit Pipelines.</translation>
    </message>
    <message>
        <source>The workspace has these pipelines: %1.</source>
        <translation>Der Arbeitsbereich hat diese Pipelines: %1.</translation>
    </message>
    <message>
        <source>--resume takes the id of a run.</source>
        <translation>--resume erwartet die ID einer Ausführung.</translation>
    </message>
    <message>
        <source>--from needs --resume, with the run whose earlier results count.</source>
        <translation>--from erfordert --resume mit der Ausführung, deren frühere Ergebnisse gelten.</translation>
    </message>
    <message>
        <source>--param takes NAME=VALUE.</source>
        <translation>--param erwartet NAME=VALUE.</translation>
    </message>
    <message>
        <source>Run a pipeline. Ctrl+C cancels it and leaves unfinished destinations as they were.</source>
        <translation>Eine Pipeline ausführen. Strg+C bricht sie ab und lässt nicht abgeschlossene Ziele unverändert.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s name.</source>
        <translation>Der Name der Pipeline.</translation>
    </message>
    <message>
        <source>A parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation>Der Wert eines Parameters. Listen und Objekte als JSON. Für jeden Parameter wiederholen.</translation>
    </message>
    <message>
        <source>Run only this activity and what must run before it.</source>
        <translation>Nur diese Aktivität und ihre nötigen Vorgänger ausführen.</translation>
    </message>
    <message>
        <source>Read the real sources, change nothing, and report what a run would do.</source>
        <translation>Die echten Quellen lesen, nichts ändern und berichten, was eine Ausführung tun würde.</translation>
    </message>
    <message>
        <source>Go on from a run that did not succeed, without repeating what it finished.</source>
        <translation>Eine nicht erfolgreiche Ausführung fortsetzen, ohne Erledigtes zu wiederholen.</translation>
    </message>
    <message>
        <source>With --resume, of any run: do this activity and all after it again.</source>
        <translation>Mit --resume einer beliebigen Ausführung: diese und alle folgenden Aktivitäten wiederholen.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>done before</source>
        <translation>bereits erledigt</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Inserted: %1</source>
        <translation>Eingefügt: %1</translation>
    </message>
    <message>
        <source>Updated: %1</source>
        <translation>Aktualisiert: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>New file: %1</source>
        <translation>Neue Datei: %1</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Gelöscht: %1</translation>
    </message>
    <message>
        <source>Not executed: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) are in the --json output.</source>
        <translation>
            <numerusform>%n weiterer Fehler steht in der Ausgabe von --json.</numerusform>
            <numerusform>%n weitere Fehler stehen in der Ausgabe von --json.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 row copied</source>
        <translation>1 Zeile kopiert</translation>
    </message>
    <message>
        <source>%1 rows copied</source>
        <translation>%1 Zeilen kopiert</translation>
    </message>
    <message>
        <source>1 file copied</source>
        <translation>1 Datei kopiert</translation>
    </message>
    <message>
        <source>%1 files copied</source>
        <translation>%1 Dateien kopiert</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>1 file skipped</source>
        <translation>1 Datei übersprungen</translation>
    </message>
    <message>
        <source>%1 files skipped</source>
        <translation>%1 Dateien übersprungen</translation>
    </message>
    <message>
        <source>%1 resumed</source>
        <translation>%1 übernommen</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 gelesen</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Ausführung %1</translation>
    </message>
    <message>
        <source>This was a rehearsal, and nothing was changed. What a run would do:</source>
        <translation>Dies war ein Probelauf, nichts wurde geändert. Was eine Ausführung tun würde:</translation>
    </message>
    <message>
        <source>attempt %1 failed, waiting to try again</source>
        <translation>Versuch %1 fehlgeschlagen, Wiederholung folgt</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>(%1 running) </source>
        <translation>(%1 aktiv) </translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation>%1 (Probelauf)</translation>
    </message>
    <message>
        <source>This workspace has no runs yet.</source>
        <translation>Dieser Arbeitsbereich hat noch keine Ausführungen.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>List a workspace&apos;s runs, newest first, or show one of them.</source>
        <translation>Die Ausführungen eines Arbeitsbereichs auflisten, neueste zuerst, oder eine davon anzeigen.</translation>
    </message>
    <message>
        <source>The run to show, with its activities.</source>
        <translation>Die anzuzeigende Ausführung mit ihren Aktivitäten.</translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation>Beispiel wird vorbereitet…</translation>
    </message>
    <message>
        <source>Running the sample workspace in %1</source>
        <translation>Beispielarbeitsbereich in %1 wird ausgeführt</translation>
    </message>
    <message>
        <source>Open the sample workspace. With no display, or with --json, run its pipeline.</source>
        <translation>Den Beispielarbeitsbereich öffnen. Ohne Display oder mit --json dessen Pipeline ausführen.</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>nicht ausführbar</translation>
    </message>
    <message>
        <source>needs its connections bound</source>
        <translation>benötigt zugeordnete Verbindungen</translation>
    </message>
    <message>
        <source>can run</source>
        <translation>ausführbar</translation>
    </message>
    <message>
        <source>Check every definition in a workspace. It connects to nothing and writes nothing.</source>
        <translation>Alle Definitionen eines Arbeitsbereichs überprüfen. Dabei wird nichts verbunden und nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a folder. penstock --help lists the commands.</source>
        <translation>%1 ist weder ein Befehl noch ein Ordner. penstock --help listet die Befehle auf.</translation>
    </message>
    <message>
        <source>The window needs a display. penstock --help lists the commands that work without one.</source>
        <translation>Das Fenster benötigt ein Display. penstock --help listet die Befehle auf, die ohne auskommen.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>There is no environment called %1. It would be %2.</source>
        <translation>Es gibt keine Umgebung namens %1. Ihre Datei wäre %2.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>The result would be larger than %1 MB.</source>
        <translation>Das Ergebnis wäre größer als %1 MB.</translation>
    </message>
    <message>
        <source>The expression would build more than %1 MB of values.</source>
        <translation>Der Ausdruck würde mehr als %1 MB an Werten erzeugen.</translation>
    </message>
    <message>
        <source>The result would be nested more than %1 levels deep.</source>
        <translation>Das Ergebnis wäre mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>There is no %1 here: the object is empty.</source>
        <translation>%1 gibt es hier nicht: Das Objekt ist leer.</translation>
    </message>
    <message>
        <source>There is no %1 here. There are: %2.</source>
        <translation>%1 gibt es hier nicht. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>There is no element %1 in a list of %2. The first is 0.</source>
        <translation>In einer Liste der Länge %2 gibt es kein Element %1. Das erste ist 0.</translation>
    </message>
    <message>
        <source>%1 cannot be read from %2.</source>
        <translation>%1 kann nicht gelesen werden, denn der Wert ist %2.</translation>
    </message>
    <message>
        <source>Write ?. to get null instead.</source>
        <translation>Schreiben Sie ?., um stattdessen null zu erhalten.</translation>
    </message>
    <message>
        <source>%1 At character %2: %3</source>
        <translation>%1 Bei Zeichen %2: %3</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>ein boolescher Wert</translation>
    </message>
    <message>
        <source>a number with a fraction</source>
        <translation>eine Zahl mit Nachkommastellen</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 needs %2 here, and got %3.</source>
        <translation>Für %1 ist hier %2 nötig, übergeben wurde %3.</translation>
    </message>
    <message>
        <source>%1 needs more arguments: %1(%2).</source>
        <translation>%1 benötigt mehr Argumente: %1(%2).</translation>
    </message>
    <message>
        <source>%1 takes fewer arguments: %1(%2).</source>
        <translation>%1 erwartet weniger Argumente: %1(%2).</translation>
    </message>
    <message>
        <source>A } is missing.</source>
        <translation>Eine } fehlt.</translation>
    </message>
    <message>
        <source>The expression should end here. To mix it with text, write @{…}.</source>
        <translation>Der Ausdruck sollte hier enden. Um ihn mit Text zu mischen, schreiben Sie @{…}.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>Text goes in single quotes.</source>
        <translation>Text steht in einfachen Anführungszeichen.</translation>
    </message>
    <message>
        <source>There are no operators. Use a function such as add, concat or equals.</source>
        <translation>Es gibt keine Operatoren. Verwenden Sie eine Funktion wie add, concat oder equals.</translation>
    </message>
    <message>
        <source>Inside an expression, a function takes no @.</source>
        <translation>Innerhalb eines Ausdrucks steht vor einer Funktion kein @.</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 levels deep.</source>
        <translation>Der Ausdruck ist mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>After ? comes .name or [key].</source>
        <translation>Auf ? folgt .name oder [key].</translation>
    </message>
    <message>
        <source>A name is missing after the dot.</source>
        <translation>Nach dem Punkt fehlt ein Name.</translation>
    </message>
    <message>
        <source>A ] is missing.</source>
        <translation>Eine ] fehlt.</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>Die Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>A value or a function is missing.</source>
        <translation>Ein Wert oder eine Funktion fehlt.</translation>
    </message>
    <message>
        <source>%1 is a function: write %1().</source>
        <translation>%1 ist eine Funktion: Schreiben Sie %1().</translation>
    </message>
    <message>
        <source>%1 is neither a function nor a value. Text goes in single quotes, and text that starts with @ is written with @@.</source>
        <translation>%1 ist weder eine Funktion noch ein Wert. Text steht in einfachen Anführungszeichen, und Text, der mit @ beginnt, wird mit @@ geschrieben.</translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation>Es gibt keine Funktion namens %1.</translation>
    </message>
    <message>
        <source>A comma or a ) is missing.</source>
        <translation>Ein Komma oder eine ) fehlt.</translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters.</source>
        <translation>Der Ausdruck ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Parameters added: %1.</source>
        <translation>Hinzugefügte Parameter: %1.</translation>
    </message>
    <message>
        <source>Variables added: %1.</source>
        <translation>Hinzugefügte Variablen: %1.</translation>
    </message>
    <message>
        <source>The clipboard holds no activities. Copy some, or their JSON, first.</source>
        <translation>Die Zwischenablage enthält keine Aktivitäten. Kopieren Sie zuerst Aktivitäten oder deren JSON.</translation>
    </message>
    <message>
        <source>At most %1 activities can be pasted at once.</source>
        <translation>Es können höchstens %1 Aktivitäten auf einmal eingefügt werden.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Data Factory refuses a loop inside another container.</source>
        <translation>Data Factory lehnt eine Schleife in einem anderen Container ab.</translation>
    </message>
    <message>
        <source>Data Factory refuses an If or a Switch inside another.</source>
        <translation>Data Factory lehnt ineinander geschachtelte If- oder Switch-Aktivitäten ab.</translation>
    </message>
    <message>
        <source>Data Factory refuses a Validation activity inside a container.</source>
        <translation>Data Factory lehnt eine Validierungsaktivität in einem Container ab.</translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;.</source>
        <translation>%1 hat den unbekannten Typ „%2“.</translation>
    </message>
    <message>
        <source>The default of %1 is wrong. %2</source>
        <translation>Der Standardwert von %1 ist falsch. %2</translation>
    </message>
    <message>
        <source>It must be of type %1, not %2.</source>
        <translation>Der Wert muss vom Typ %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 has no parameter called %2.</source>
        <translation>%1 hat keinen Parameter namens %2.</translation>
    </message>
    <message>
        <source>The parameter %1 of %2 is wrong. %3</source>
        <translation>Der Parameter %1 von %2 ist falsch. %3</translation>
    </message>
    <message>
        <source>text or a list</source>
        <translation>Text oder eine Liste</translation>
    </message>
    <message>
        <source>The count is negative.</source>
        <translation>Die Anzahl ist negativ.</translation>
    </message>
    <message>
        <source>text, a list or an object</source>
        <translation>Text, eine Liste oder ein Objekt</translation>
    </message>
    <message>
        <source>pipeline() has a value only in a pipeline.</source>
        <translation>pipeline() hat nur in einer Pipeline einen Wert.</translation>
    </message>
    <message>
        <source>There is no parameter called %1.</source>
        <translation>Es gibt keinen Parameter namens %1.</translation>
    </message>
    <message>
        <source>triggerBody() has a value only in a run.</source>
        <translation>triggerBody() hat nur in einer Ausführung einen Wert.</translation>
    </message>
    <message>
        <source>triggerOutputs() has a value only in a run.</source>
        <translation>triggerOutputs() hat nur in einer Ausführung einen Wert.</translation>
    </message>
    <message>
        <source>There is no variable called %1.</source>
        <translation>Es gibt keine Variable namens %1.</translation>
    </message>
    <message>
        <source>No activity called %1 has run.</source>
        <translation>Es wurde keine Aktivität namens %1 ausgeführt.</translation>
    </message>
    <message>
        <source>item() has a value only in a ForEach or a Filter.</source>
        <translation>item() hat nur in ForEach oder Filter einen Wert.</translation>
    </message>
    <message>
        <source>dataset() has a value only in a dataset.</source>
        <translation>dataset() hat nur in einem Dataset einen Wert.</translation>
    </message>
    <message>
        <source>linkedService() has a value only in a connection.</source>
        <translation>linkedService() hat nur in einer Verbindung einen Wert.</translation>
    </message>
    <message>
        <source>trigger() has a value only in a run.</source>
        <translation>trigger() hat nur in einer Ausführung einen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time such as 2025-01-31T18:00:00Z or 01/31/2025 18:00:00.</source>
        <translation>„%1“ ist kein Datum mit Uhrzeit wie 2025-01-31T18:00:00Z oder 01/31/2025 18:00:00.</translation>
    </message>
    <message>
        <source>The result lies outside the years 1 to 9999.</source>
        <translation>Das Ergebnis liegt außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>The unit is Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>Die Einheit ist Second, Minute, Hour, Day, Week, Month oder Year.</translation>
    </message>
    <message>
        <source>The clocks of %1 skip this time when they go forward.</source>
        <translation>In %1 entfällt diese Uhrzeit beim Vorstellen der Uhren.</translation>
    </message>
    <message>
        <source>The text is not base64.</source>
        <translation>Der Text ist kein Base64.</translation>
    </message>
    <message>
        <source>A data URI starts like data:text/plain;base64, and this text does not.</source>
        <translation>Ein Daten-URI beginnt etwa mit data:text/plain;base64, dieser Text aber nicht.</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>eine Zahl oder Text</translation>
    </message>
    <message>
        <source>The result does not fit in a 64-bit whole number.</source>
        <translation>Das Ergebnis passt nicht in eine 64-Bit-Ganzzahl.</translation>
    </message>
    <message>
        <source>The result is too large.</source>
        <translation>Das Ergebnis ist zu groß.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>Division durch null.</translation>
    </message>
    <message>
        <source>The list must hold numbers, and at least one.</source>
        <translation>Die Liste muss Zahlen enthalten, und zwar mindestens eine.</translation>
    </message>
    <message>
        <source>The count must be from 0 to %1.</source>
        <translation>Die Anzahl muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>The upper bound must be above the lower one.</source>
        <translation>Die Obergrenze muss über der Untergrenze liegen.</translation>
    </message>
    <message>
        <source>The start %1 is outside a text of %2 characters.</source>
        <translation>Der Start %1 liegt außerhalb eines Texts mit %2 Zeichen.</translation>
    </message>
    <message>
        <source>The length is %1, but %2 characters follow the start.</source>
        <translation>Die Länge ist %1, aber auf den Start folgen %2 Zeichen.</translation>
    </message>
    <message>
        <source>The text to replace is empty.</source>
        <translation>Der zu ersetzende Text ist leer.</translation>
    </message>
    <message>
        <source>The format of a GUID is N, D, B, P or X.</source>
        <translation>Das Format einer GUID ist N, D, B, P oder X.</translation>
    </message>
    <message>
        <source>The format is longer than %1 characters.</source>
        <translation>Das Format ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the Windows name of a time zone, as &quot;%2&quot; is.</source>
        <translation>„%1“ ist kein Windows-Name einer Zeitzone wie etwa „%2“.</translation>
    </message>
    <message>
        <source>This machine lacks the rules of the time zone %1. Install tzdata.</source>
        <translation>Auf diesem Computer fehlen die Regeln der Zeitzone %1. Installieren Sie tzdata.</translation>
    </message>
    <message>
        <source>text or an object</source>
        <translation>Text oder ein Objekt</translation>
    </message>
    <message>
        <source>The XPath gives no finite number.</source>
        <translation>Der XPath liefert keine endliche Zahl.</translation>
    </message>
    <message>
        <source>The XPath cannot be evaluated: %1.</source>
        <translation>Der XPath kann nicht ausgewertet werden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name in XML.</source>
        <translation>„%1“ ist in XML kein zulässiger Name.</translation>
    </message>
    <message>
        <source>This is not valid XML, at line %1: %2.</source>
        <translation>Dies ist kein gültiges XML, Zeile %1: %2.</translation>
    </message>
    <message>
        <source>XML with a DOCTYPE is not read.</source>
        <translation>XML mit DOCTYPE wird nicht gelesen.</translation>
    </message>
    <message>
        <source>To become XML, an object needs exactly one member, which is not a list.</source>
        <translation>Um zu XML zu werden, benötigt ein Objekt genau eine Eigenschaft, die keine Liste ist.</translation>
    </message>
    <message>
        <source>the value has no member %1</source>
        <translation>der Wert hat keine Eigenschaft %1</translation>
    </message>
    <message>
        <source>An expression refers to itself, or is nested more than %1 levels deep.</source>
        <translation>Ein Ausdruck verweist auf sich selbst oder ist mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>The expression cannot be read at character %1. Text that is no expression starts with [[.</source>
        <translation>Der Ausdruck ist bei Zeichen %1 nicht lesbar. Text, der kein Ausdruck ist, beginnt mit [[.</translation>
    </message>
    <message>
        <source>Penstock cannot evaluate %1() here</source>
        <translation>Penstock kann %1() hier nicht auswerten</translation>
    </message>
    <message>
        <source>The template declares no parameter called %1.</source>
        <translation>Die Vorlage deklariert keinen Parameter namens %1.</translation>
    </message>
    <message>
        <source>the parameter %1 has no value</source>
        <translation>der Parameter %1 hat keinen Wert</translation>
    </message>
    <message>
        <source>The template declares no variable called %1.</source>
        <translation>Die Vorlage deklariert keine Variable namens %1.</translation>
    </message>
    <message>
        <source>The template&apos;s expressions come to more than %1 MB, or nest too deeply.</source>
        <translation>Die Ausdrücke der Vorlage ergeben mehr als %1 MB oder sind zu tief geschachtelt.</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1, bei %2: %3</translation>
    </message>
    <message>
        <source>%1 defines nothing of Data Factory, Synapse or Fabric.</source>
        <translation>%1 definiert nichts für Data Factory, Synapse oder Fabric.</translation>
    </message>
    <message>
        <source>%1 is left out: Penstock has no use for the type %2.</source>
        <translation>%1 wird ausgelassen: Penstock hat für den Typ %2 keine Verwendung.</translation>
    </message>
    <message>
        <source>Penstock does not expand a copy loop of resources.</source>
        <translation>Penstock löst copy-Schleifen von Ressourcen nicht auf.</translation>
    </message>
    <message>
        <source>The resource has no name that can be worked out outside Azure.</source>
        <translation>Die Ressource hat keinen Namen, der sich außerhalb von Azure ermitteln lässt.</translation>
    </message>
    <message>
        <source>%1: %2 now comes from the secret %3.</source>
        <translation>%1: %2 stammt jetzt aus dem Geheimnis %3.</translation>
    </message>
    <message>
        <source>%1: %2 is made from the secret %3, so the whole of it now comes from the secret %4.</source>
        <translation>%1: %2 wird aus dem Geheimnis %3 gebildet und stammt daher jetzt vollständig aus dem Geheimnis %4.</translation>
    </message>
    <message>
        <source>%1: %2 is left out, because %3.</source>
        <translation>%1: %2 wird ausgelassen, denn %3.</translation>
    </message>
    <message>
        <source>The properties of %1 must be an object.</source>
        <translation>properties von %1 muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Choose a new one.</source>
        <translation>%1 ist vorhanden und kein leerer Ordner. Wählen Sie einen neuen.</translation>
    </message>
    <message>
        <source>%1 could not be written. Choose a place that you can write to.</source>
        <translation>%1 konnte nicht geschrieben werden. Wählen Sie einen Ort mit Schreibzugriff.</translation>
    </message>
    <message>
        <source>%1 could not be written in %2.</source>
        <translation>%1 konnte nicht in %2 geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is an ARM template, read with its default values. The files named below are those that penstock import would write.</source>
        <translation>%1 ist eine ARM-Vorlage und wird mit ihren Standardwerten gelesen. Die unten genannten Dateien sind die, die penstock import schreiben würde.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 is not an ARM template: it has no resources.</source>
        <translation>%1 ist keine ARM-Vorlage: resources fehlt.</translation>
    </message>
    <message>
        <source>%1 takes a whole number.</source>
        <translation>%1 erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 takes true or false.</source>
        <translation>%1 erwartet true oder false.</translation>
    </message>
    <message>
        <source>%1 takes a JSON object.</source>
        <translation>%1 erwartet ein JSON-Objekt.</translation>
    </message>
    <message>
        <source>%1 takes a JSON list.</source>
        <translation>%1 erwartet eine JSON-Liste.</translation>
    </message>
    <message>
        <source>%1 is secret, so it takes no value here. It becomes a Key Vault reference.</source>
        <translation>%1 ist geheim und erhält daher hier keinen Wert. Daraus wird ein Key Vault-Verweis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of one value, such as $.order.lines[0].sku or $[&apos;unit price&apos;]. It goes wrong at character %2.</source>
        <translation>„%1“ ist kein Pfad eines einzelnen Werts wie $.order.lines[0].sku oder $[&apos;unit price&apos;]. Der Fehler liegt bei Zeichen %2.</translation>
    </message>
    <message>
        <source>A path may have at most %1 steps.</source>
        <translation>Ein Pfad darf höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>There is no activity called %1.</source>
        <translation>Es gibt keine Aktivität namens %1.</translation>
    </message>
    <message>
        <source>The result of %1 cannot be read here. It must run earlier, and not inside another ForEach.</source>
        <translation>Das Ergebnis von %1 ist hier nicht lesbar. Die Aktivität muss vorher laufen und darf nicht in einem anderen ForEach liegen.</translation>
    </message>
    <message>
        <source>%1 has no value. Give it one under an environment&apos;s global parameters.</source>
        <translation>%1 hat keinen Wert. Legen Sie einen in den globalen Parametern einer Umgebung fest.</translation>
    </message>
    <message>
        <source>pipeline() has no %1. A parameter is read as pipeline().parameters.%1.</source>
        <translation>pipeline() hat kein %1. Ein Parameter wird als pipeline().parameters.%1 gelesen.</translation>
    </message>
    <message>
        <source>The environment %1 pins it as failed.</source>
        <translation>Die Umgebung %1 fixiert die Aktivität als fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 names no activity. Write it as Pipeline/Activity.</source>
        <translation>%1 bezeichnet keine Aktivität. Verwenden Sie die Form Pipeline/Aktivität.</translation>
    </message>
    <message>
        <source>The override of %1 must be an object of settings.</source>
        <translation>Die Überschreibung von %1 muss ein Objekt mit Einstellungen sein.</translation>
    </message>
    <message>
        <source>The pinned output of %1 is text, not a JSON object, so it has no members to read.</source>
        <translation>Die fixierte Ausgabe von %1 ist Text, kein JSON-Objekt, und hat daher keine lesbaren Eigenschaften.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The record has this member twice.</source>
        <translation>Der Datensatz enthält diese Eigenschaft doppelt.</translation>
    </message>
    <message>
        <source>A comma or ] must come here.</source>
        <translation>Hier muss ein Komma oder ] stehen.</translation>
    </message>
    <message>
        <source>The file ends before its array is closed.</source>
        <translation>Die Datei endet, bevor ihr Array geschlossen ist.</translation>
    </message>
    <message>
        <source>A comma must stand between two elements.</source>
        <translation>Zwischen zwei Elementen muss ein Komma stehen.</translation>
    </message>
    <message>
        <source>The record that starts here is longer than %1 MB. If an array in it holds the rows, make that the mapping&apos;s collection reference, and map nothing else that holds the array.</source>
        <translation>Der hier beginnende Datensatz ist länger als %1 MB. Falls ein Array darin die Zeilen enthält, machen Sie es zum Sammlungsverweis der Zuordnung, und ordnen Sie nichts anderes zu, was das Array enthält.</translation>
    </message>
    <message>
        <source>The collection reference must lead to an array.</source>
        <translation>Der Sammlungsverweis muss zu einem Array führen.</translation>
    </message>
    <message>
        <source>It escapes half of a surrogate pair, which is no character.</source>
        <translation>Die Escapesequenz steht für ein halbes Ersatzzeichenpaar, das kein Zeichen ist.</translation>
    </message>
    <message>
        <source>Some records repeat a member&apos;s name on the path %1. The last one is taken.</source>
        <translation>Einige Datensätze wiederholen auf dem Pfad %1 den Namen einer Eigenschaft. Die letzte wird verwendet.</translation>
    </message>
    <message>
        <source>In some records, the path %1 leads into a value that is not the object or array that it expects. It is taken as absent there.</source>
        <translation>In einigen Datensätzen führt der Pfad %1 in einen Wert, der nicht das erwartete Objekt oder Array ist. Dort gilt er als nicht vorhanden.</translation>
    </message>
    <message>
        <source>A record must be an object, in { and }.</source>
        <translation>Ein Datensatz muss ein Objekt in { und } sein.</translation>
    </message>
    <message>
        <source>Some records give no row, because their collection %1 is empty or absent.</source>
        <translation>Einige Datensätze ergeben keine Zeile, weil ihre Sammlung %1 leer ist oder fehlt.</translation>
    </message>
    <message>
        <source>The records have more than %1 different members. Map those to copy.</source>
        <translation>Die Datensätze haben mehr als %1 verschiedene Eigenschaften. Ordnen Sie die zu kopierenden zu.</translation>
    </message>
    <message>
        <source>Nothing but another object may follow a record. Commas between records need [ and ] around them all.</source>
        <translation>Auf einen Datensatz darf nur ein weiteres Objekt folgen. Durch Kommas getrennte Datensätze müssen gemeinsam in [ und ] stehen.</translation>
    </message>
    <message>
        <source>Objects and arrays are nested more than %1 deep.</source>
        <translation>Objekte und Arrays sind mehr als %1 Ebenen tief geschachtelt.</translation>
    </message>
    <message>
        <source>A member&apos;s name in double quotes must come here.</source>
        <translation>Hier muss ein Eigenschaftsname in doppelten Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>A colon must follow a member&apos;s name.</source>
        <translation>Auf einen Eigenschaftsnamen muss ein Doppelpunkt folgen.</translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation>Hier muss ein Komma oder } stehen.</translation>
    </message>
    <message>
        <source>A string is not closed on its line.</source>
        <translation>Eine Zeichenfolge wird in ihrer Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>A tab or other control character in a string must be escaped, as in \t.</source>
        <translation>Ein Tabulator oder anderes Steuerzeichen in einer Zeichenfolge muss maskiert werden, etwa als \t.</translation>
    </message>
    <message>
        <source>JSON has no such escape. A backslash is written as two.</source>
        <translation>Diese Escapesequenz gibt es in JSON nicht. Ein Backslash wird doppelt geschrieben.</translation>
    </message>
    <message>
        <source>A number cannot start with a zero. Put it in quotes to keep it as text.</source>
        <translation>Eine Zahl darf nicht mit einer Null beginnen. Setzen Sie sie in Anführungszeichen, um sie als Text zu behalten.</translation>
    </message>
    <message>
        <source>A digit must come here.</source>
        <translation>Hier muss eine Ziffer stehen.</translation>
    </message>
    <message>
        <source>A value must come here: an object, an array, a string in double quotes, a number, true, false or null.</source>
        <translation>Hier muss ein Wert stehen: ein Objekt, ein Array, eine Zeichenfolge in doppelten Anführungszeichen, eine Zahl, true, false oder null.</translation>
    </message>
    <message>
        <source>The record ends before a string, object or array is closed.</source>
        <translation>Der Datensatz endet, bevor eine Zeichenfolge, ein Objekt oder ein Array geschlossen ist.</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>Dies ist kein gültiges JSON. %1</translation>
    </message>
    <message>
        <source>It has a parameter, %1, which nothing gives a value.</source>
        <translation>Der enthaltene Parameter %1 erhält nirgends einen Wert.</translation>
    </message>
    <message>
        <source>The value does not have the parameter&apos;s type, %1.</source>
        <translation>Der Wert hat nicht den Typ des Parameters, %1.</translation>
    </message>
    <message>
        <source>A parameter&apos;s name may hold only letters, digits, _, #, $ and @.</source>
        <translation>Ein Parametername darf nur Buchstaben, Ziffern, _, #, $ und @ enthalten.</translation>
    </message>
    <message>
        <source>The parameter %1</source>
        <translation>Der Parameter %1</translation>
    </message>
    <message>
        <source>any host that an expression in %1 picks</source>
        <translation>jeder Host, den ein Ausdruck in %1 wählt</translation>
    </message>
    <message>
        <source>%1 has no effect unless a JSON object is sent as the body.</source>
        <translation>„%1“ wirkt nur, wenn ein JSON-Objekt als Textkörper gesendet wird.</translation>
    </message>
    <message>
        <source>The body is not sent with GET.</source>
        <translation>Bei GET wird der Textkörper nicht gesendet.</translation>
    </message>
    <message>
        <source>Data Factory needs a body with %1. Penstock sends an empty one.</source>
        <translation>Data Factory benötigt bei %1 einen Textkörper. Penstock sendet einen leeren.</translation>
    </message>
    <message>
        <source>Data Factory waits at most 10 minutes.</source>
        <translation>Data Factory wartet höchstens 10 Minuten.</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Call a web service</source>
        <translation>Einen Webdienst aufrufen</translation>
    </message>
    <message>
        <source>The environment %1 allows no call to %2. Pin the activity, override its URL, or list the host in passThrough.</source>
        <translation>Die Umgebung %1 erlaubt keinen Aufruf von %2. Fixieren Sie die Aktivität, überschreiben Sie ihre URL, oder tragen Sie den Host in passThrough ein.</translation>
    </message>
    <message>
        <source>Its address is in a connection that lives in Fabric. Pin the activity in an environment, or override its URL there.</source>
        <translation>Die Adresse steht in einer Verbindung, die in Fabric liegt. Fixieren Sie die Aktivität in einer Umgebung, oder überschreiben Sie dort ihre URL.</translation>
    </message>
    <message>
        <source>An expression picks the host. The call is refused unless the environment %1 lists that host in passThrough.</source>
        <translation>Ein Ausdruck wählt den Host. Der Aufruf wird abgelehnt, sofern die Umgebung %1 diesen Host nicht in passThrough aufführt.</translation>
    </message>
    <message>
        <source>The URL must be an http or https address.</source>
        <translation>Die URL muss eine http- oder https-Adresse sein.</translation>
    </message>
    <message>
        <source>It calls from this machine, not via the integration runtime %1.</source>
        <translation>Der Aufruf erfolgt von diesem Computer aus, nicht über die Integration Runtime %1.</translation>
    </message>
    <message>
        <source>It has no value in the key column %1.</source>
        <translation>Sie hat keinen Wert in der Schlüsselspalte %1.</translation>
    </message>
    <message>
        <source>A key holds no /, \, #, ? or control character.</source>
        <translation>Ein Schlüssel darf weder /, \, #, ? noch Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>The server answered with status %1. %2</source>
        <translation>Der Server hat mit Status %1 geantwortet. %2</translation>
    </message>
    <message>
        <source>The body must be a JSON object, which callBackUri is added to.</source>
        <translation>Der Textkörper muss ein JSON-Objekt sein, dem callBackUri hinzugefügt wird.</translation>
    </message>
    <message>
        <source>No callback came within %1 s. The callBackUri can be reached only from this machine.</source>
        <translation>Innerhalb von %1 s kam kein Rückruf. Der callBackUri ist nur von diesem Computer aus erreichbar.</translation>
    </message>
    <message>
        <source>The callback reported a failure.</source>
        <translation>Der Rückruf hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Call a web service, and wait for it to call back</source>
        <translation>Einen Webdienst aufrufen und auf seinen Rückruf warten</translation>
    </message>
    <message>
        <source>%1 has no effect with this type of authentication.</source>
        <translation>„%1“ hat bei diesem Authentifizierungstyp keine Wirkung.</translation>
    </message>
    <message>
        <source>A managed identity exists only in Azure. Pin the activity in an environment, or override its authentication there with another login or null.</source>
        <translation>Eine verwaltete Identität gibt es nur in Azure. Fixieren Sie die Aktivität in einer Umgebung, oder überschreiben Sie dort ihre Authentifizierung mit einer anderen Anmeldung oder null.</translation>
    </message>
    <message>
        <source>The connection %1 is not a database.</source>
        <translation>Die Verbindung %1 ist keine Datenbank.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Diese Tabelle gibt es nicht.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Unter %1 gibt es nichts.</translation>
    </message>
    <message>
        <source>%1 is smaller than %2 bytes.</source>
        <translation>%1 ist kleiner als %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 ist nicht leer.</translation>
    </message>
    <message>
        <source>A run would wait here.</source>
        <translation>Eine Ausführung würde hier warten.</translation>
    </message>
    <message>
        <source>The wait ran out.</source>
        <translation>Die Wartezeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Wait until a file, folder or table is there</source>
        <translation>Warten, bis eine Datei, ein Ordner oder eine Tabelle vorhanden ist</translation>
    </message>
    <message>
        <source>A %1 dataset has no %2.</source>
        <translation>Ein Dataset vom Typ %1 hat kein %2.</translation>
    </message>
    <message>
        <source>A table has no %1, only exists, structure and columnCount.</source>
        <translation>Eine Tabelle hat kein %1, nur exists, structure und columnCount.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so it is left out.</source>
        <translation>%1 ist nicht lesbar und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>To test for that, add Exists to the field list.</source>
        <translation>Um darauf zu prüfen, fügen Sie der Feldliste „Vorhanden“ hinzu.</translation>
    </message>
    <message>
        <source>%1 has no %2, so the output lacks it.</source>
        <translation>%1 hat kein %2, daher fehlt es in der Ausgabe.</translation>
    </message>
    <message>
        <source>The output would pass the limit of %1 MB.</source>
        <translation>Die Ausgabe würde das Limit von %1 MB überschreiten.</translation>
    </message>
    <message>
        <source>Get metadata</source>
        <translation>Metadaten abrufen</translation>
    </message>
    <message>
        <source>List a folder, or describe a file or table</source>
        <translation>Einen Ordner auflisten oder eine Datei oder Tabelle beschreiben</translation>
    </message>
    <message>
        <source>Some numbers have more digits than an expression can hold, so those are given as text.</source>
        <translation>Einige Zahlen haben mehr Stellen, als ein Ausdruck fasst, und werden daher als Text ausgegeben.</translation>
    </message>
    <message>
        <source>Several columns are called %1, so one is given as %2.</source>
        <translation>Mehrere Spalten heißen %1, daher wird eine als %2 ausgegeben.</translation>
    </message>
    <message>
        <source>The column %1 is binary, and given as Base64. Data Factory would fail.</source>
        <translation>Die Spalte %1 ist binär und wird als Base64 ausgegeben. Data Factory würde fehlschlagen.</translation>
    </message>
    <message>
        <source>A JSON number cannot hold some values of the column %1 exactly, so those are given as text.</source>
        <translation>Einige Werte der Spalte %1 lassen sich nicht exakt als JSON-Zahl darstellen und werden daher als Text ausgegeben.</translation>
    </message>
    <message>
        <source>A Lookup needs rows, and a Binary dataset has none.</source>
        <translation>Ein Lookup benötigt Zeilen, und ein Binärdataset hat keine.</translation>
    </message>
    <message>
        <source>The output would pass a Lookup&apos;s limit of %1 MB. Read fewer rows or columns.</source>
        <translation>Die Ausgabe würde das Lookup-Limit von %1 MB überschreiten. Lesen Sie weniger Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>The query gives several results. The Lookup takes the first.</source>
        <translation>Die Abfrage liefert mehrere Ergebnisse. Der Lookup verwendet das erste.</translation>
    </message>
    <message>
        <source>A Lookup&apos;s query must give a result. End it with a SELECT, or use a Script activity.</source>
        <translation>Die Abfrage eines Lookups muss ein Ergebnis liefern. Beenden Sie sie mit einem SELECT, oder verwenden Sie eine Skriptaktivität.</translation>
    </message>
    <message>
        <source>The source has more than %1 rows, and the rest were cut. Data Factory cuts them without a warning.</source>
        <translation>Die Quelle hat mehr als %1 Zeilen; der Rest wurde abgeschnitten. Data Factory schneidet ihn ohne Warnung ab.</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Lookup</translation>
    </message>
    <message>
        <source>Read rows for later activities to use</source>
        <translation>Zeilen für spätere Aktivitäten lesen</translation>
    </message>
    <message>
        <source>The results pass %1 rows or %2 MB, so the rest were cut.</source>
        <translation>Die Ergebnisse überschreiten %1 Zeilen oder %2 MB, daher wurde der Rest abgeschnitten.</translation>
    </message>
    <message>
        <source>The output parameter %1 is null. To give it a value, select a column of that name.</source>
        <translation>Der Ausgabeparameter %1 ist null. Um ihm einen Wert zu geben, wählen Sie im SELECT eine gleichnamige Spalte aus.</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>Skript %1</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>Das Skript</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Run SQL statements on a database</source>
        <translation>SQL-Anweisungen in einer Datenbank ausführen</translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a script in the place of %2 with an override (penstock.script), or pin it.</source>
        <translation>%1 hat keine gespeicherten Prozeduren. Geben Sie der Aktivität in einer Umgebung per Überschreibung (penstock.script) ein Skript anstelle von %2, oder fixieren Sie sie.</translation>
    </message>
    <message>
        <source>The script for %1</source>
        <translation>Das Skript für %1</translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation>Gespeicherte Prozedur</translation>
    </message>
    <message>
        <source>Call a procedure in a database</source>
        <translation>Eine Prozedur in einer Datenbank aufrufen</translation>
    </message>
    <message>
        <source>SQL pool stored procedure</source>
        <translation>SQL-Pool-Prozedur</translation>
    </message>
    <message>
        <source>Call a procedure in a Synapse SQL pool</source>
        <translation>Eine Prozedur in einem Synapse-SQL-Pool aufrufen</translation>
    </message>
    <message>
        <source>Expression must give text or a number, not %1.</source>
        <translation>Der Ausdruck muss Text oder eine Zahl liefern, das Ergebnis ist aber %1.</translation>
    </message>
    <message>
        <source>Two cases have the value &quot;%1&quot;.</source>
        <translation>Zwei Fälle haben den Wert „%1“.</translation>
    </message>
    <message>
        <source>Data Factory refuses more than %1 cases.</source>
        <translation>Data Factory lehnt mehr als %1 Fälle ab.</translation>
    </message>
    <message>
        <source>%1 must give true or false, not %2.</source>
        <translation>%1 muss true oder false liefern, das Ergebnis ist aber %2.</translation>
    </message>
    <message>
        <source>If condition</source>
        <translation>If-Bedingung</translation>
    </message>
    <message>
        <source>Run one of two lists of activities</source>
        <translation>Eine von zwei Aktivitätslisten ausführen</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Run the list of activities that a value picks</source>
        <translation>Die Aktivitätsliste ausführen, die ein Wert bestimmt</translation>
    </message>
    <message>
        <source>%1 would wait for itself: its concurrency is %2.</source>
        <translation>%1 würde auf sich selbst warten: Die Parallelität ist %2.</translation>
    </message>
    <message>
        <source>The run of %1 was cancelled.</source>
        <translation>Die Ausführung von %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>No pipeline here has the id %1. Override it with a pipeline&apos;s name in an environment, or pin the activity.</source>
        <translation>Keine Pipeline hier hat die ID %1. Überschreiben Sie die ID in einer Umgebung mit einem Pipelinenamen, oder fixieren Sie die Aktivität.</translation>
    </message>
    <message>
        <source>Execute pipeline</source>
        <translation>Pipeline ausführen</translation>
    </message>
    <message>
        <source>Run another pipeline</source>
        <translation>Eine andere Pipeline ausführen</translation>
    </message>
    <message>
        <source>Invoke pipeline</source>
        <translation>Pipeline aufrufen</translation>
    </message>
    <message>
        <source>Run another Fabric pipeline of this workspace</source>
        <translation>Eine andere Fabric-Pipeline dieses Arbeitsbereichs ausführen</translation>
    </message>
    <message>
        <source>Items must be a list, not %1.</source>
        <translation>„Elemente“ muss eine Liste sein, ist aber %1.</translation>
    </message>
    <message>
        <source>There are %1 items. The most is %2.</source>
        <translation>Es gibt %1 Elemente. Zulässig sind höchstens %2.</translation>
    </message>
    <message>
        <source>%1 of %2 items failed. In item %3, %4</source>
        <translation>%1 von %2 Elementen sind fehlgeschlagen. In Element %3: %4</translation>
    </message>
    <message>
        <source>Its expression was still false at its timeout of %1.</source>
        <translation>Der Ausdruck war beim Timeout von %1 noch immer falsch.</translation>
    </message>
    <message>
        <source>The rehearsal stops after this round, since only a run can tell when the loop ends.</source>
        <translation>Der Probelauf endet nach diesem Durchlauf, da erst eine Ausführung zeigt, wann die Schleife endet.</translation>
    </message>
    <message>
        <source>Its expression was still false after %1 rounds.</source>
        <translation>Der Ausdruck war nach %1 Durchläufen noch immer falsch.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>ForEach</translation>
    </message>
    <message>
        <source>Run activities once for each item of a list</source>
        <translation>Aktivitäten einmal für jedes Element einer Liste ausführen</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Repeat activities until a condition holds</source>
        <translation>Aktivitäten wiederholen, bis eine Bedingung erfüllt ist</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Keep the items of a list that meet a condition</source>
        <translation>Die Elemente einer Liste behalten, die eine Bedingung erfüllen</translation>
    </message>
    <message>
        <source>A return value is a list of names and values.</source>
        <translation>Ein Rückgabewert ist eine Liste von Namen und Werten.</translation>
    </message>
    <message>
        <source>Each return value needs a name.</source>
        <translation>Jeder Rückgabewert benötigt einen Namen.</translation>
    </message>
    <message>
        <source>Data Factory refuses a value that reads the variable it sets. Penstock runs it.</source>
        <translation>Data Factory lehnt einen Wert ab, der die Variable liest, die er festlegt. Penstock führt dies dennoch aus.</translation>
    </message>
    <message>
        <source>The value for %1 is wrong. %2</source>
        <translation>Der Wert für %1 ist falsch. %2</translation>
    </message>
    <message>
        <source>The String variable %1 gets %2, as text. Data Factory refuses that: wrap it in string().</source>
        <translation>Der String-Variablen %1 wird %2 als Text zugewiesen. Data Factory lehnt das ab: Schließen Sie den Wert in string() ein.</translation>
    </message>
    <message>
        <source>%1 is not an Array variable.</source>
        <translation>%1 ist keine Array-Variable.</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>Variable festlegen</translation>
    </message>
    <message>
        <source>Give a variable, or the pipeline&apos;s return value, a value</source>
        <translation>Eine Variable oder den Rückgabewert der Pipeline festlegen</translation>
    </message>
    <message>
        <source>Append variable</source>
        <translation>Variable anfügen</translation>
    </message>
    <message>
        <source>Add an element to an Array variable</source>
        <translation>Einer Array-Variablen ein Element hinzufügen</translation>
    </message>
    <message>
        <source>The Fail activity has no message.</source>
        <translation>Die Fehleraktivität hat keine Meldung.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Pause for some seconds</source>
        <translation>Einige Sekunden pausieren</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Fail with your own message and code</source>
        <translation>Mit eigener Meldung und eigenem Code fehlschlagen</translation>
    </message>
    <message>
        <source>%1 is deactivated, and marked as failed.</source>
        <translation>%1 ist deaktiviert und als fehlgeschlagen markiert.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Runs take turns through this folder, which cannot be written.</source>
        <translation>Ausführungen stimmen sich über diesen Ordner ab, der nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>The recursion %1 does not end. Calls may go %2 deep, with %3 recursive runs at once.</source>
        <translation>Die Rekursion %1 endet nicht. Zulässig sind eine Aufruftiefe von %2 und %3 gleichzeitige rekursive Ausführungen.</translation>
    </message>
    <message>
        <source>The parameter %1 has no default, so the run needs a value for it.</source>
        <translation>Der Parameter %1 hat keinen Standardwert, daher benötigt die Ausführung einen Wert dafür.</translation>
    </message>
    <message>
        <source>A paused pipeline runs no slice. Set isPaused to false.</source>
        <translation>Eine angehaltene Pipeline führt kein Segment aus. Setzen Sie isPaused auf false.</translation>
    </message>
    <message>
        <source>The run needs windowStart and windowEnd, each a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation>Die Ausführung benötigt windowStart und windowEnd, jeweils als Datum mit Uhrzeit wie 2025-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>windowEnd lies before windowStart.</source>
        <translation>windowEnd liegt vor windowStart.</translation>
    </message>
    <message>
        <source>The run %1 was of the pipeline %2.</source>
        <translation>Die Ausführung %1 gehört zur Pipeline %2.</translation>
    </message>
    <message>
        <source>The run %1 was a rehearsal, which did nothing to go on from.</source>
        <translation>Die Ausführung %1 war ein Probelauf und hat nichts getan, was sich fortsetzen ließe.</translation>
    </message>
    <message>
        <source>There is no activity called %1 to rerun from.</source>
        <translation>Es gibt keine Aktivität namens %1, ab der wiederholt werden könnte.</translation>
    </message>
    <message>
        <source>The run %1 succeeded, so there is nothing to resume.</source>
        <translation>Die Ausführung %1 war erfolgreich, daher gibt es nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>The run %1 is still at work.</source>
        <translation>Die Ausführung %1 läuft noch.</translation>
    </message>
    <message>
        <source>A version 1 pipeline is not resumed. Run it for the period of its failed slices.</source>
        <translation>Eine Pipeline der Version 1 wird nicht fortgesetzt. Führen Sie sie für den Zeitraum ihrer fehlgeschlagenen Segmente aus.</translation>
    </message>
    <message>
        <source>The run %1 has been resumed already, as %2. Resuming it again would repeat what that one did.</source>
        <translation>Die Ausführung %1 wurde bereits als %2 fortgesetzt. Ein erneutes Fortsetzen würde deren Arbeit wiederholen.</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>die Umgebung</translation>
    </message>
    <message>
        <source>the parameter %1</source>
        <translation>der Parameter %1</translation>
    </message>
    <message>
        <source>The run starts over, because %1 has changed.</source>
        <translation>Die Ausführung beginnt von vorn, weil sich %1 geändert hat.</translation>
    </message>
    <message>
        <source>There is no activity called %1 to stop at.</source>
        <translation>Es gibt keine Aktivität namens %1, bei der angehalten werden könnte.</translation>
    </message>
    <message>
        <source>The login failed with status %1. %2</source>
        <translation>Die Anmeldung ist mit Status %1 fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The response is larger than %1 MB.</source>
        <translation>Die Antwort ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>No whole response came within %1 s.</source>
        <translation>Innerhalb von %1 s kam keine vollständige Antwort.</translation>
    </message>
    <message>
        <source>The call failed: %1.</source>
        <translation>Der Aufruf ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>It redirects to %1. A body may hold secrets, so it is not sent on to another server. Call that one directly.</source>
        <translation>Der Server leitet zu %1 um. Ein Textkörper kann Geheimnisse enthalten und wird daher nicht an einen anderen Server weitergegeben. Rufen Sie diesen direkt auf.</translation>
    </message>
    <message>
        <source>Only http and https addresses can be called.</source>
        <translation>Nur http- und https-Adressen können aufgerufen werden.</translation>
    </message>
    <message>
        <source>It redirects more than %1 times.</source>
        <translation>Der Aufruf wird mehr als %1 Mal umgeleitet.</translation>
    </message>
    <message>
        <source>No port could be opened for the callback: %1.</source>
        <translation>Für den Rückruf konnte kein Port geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a header.</source>
        <translation>„%1“ ist kein zulässiger Headername.</translation>
    </message>
    <message>
        <source>The header %1 holds a line break or another control character.</source>
        <translation>Der Header %1 enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>There is no desktop session.</source>
        <translation>Es gibt keine Desktopsitzung.</translation>
    </message>
    <message>
        <source>secret-tool, which comes with libsecret, is not installed.</source>
        <translation>secret-tool aus libsecret ist nicht installiert.</translation>
    </message>
    <message>
        <source>The keyring did not answer.</source>
        <translation>Der Schlüsselbund hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The keyring refused: %1.</source>
        <translation>Der Schlüsselbund hat abgelehnt: %1.</translation>
    </message>
    <message>
        <source>It is longer than %1 bytes.</source>
        <translation>Es ist länger als %1 Bytes.</translation>
    </message>
    <message>
        <source>The secret was not stored. %1 Set the environment variable %2 instead.</source>
        <translation>Das Geheimnis wurde nicht gespeichert. %1 Setzen Sie stattdessen die Umgebungsvariable %2.</translation>
    </message>
    <message>
        <source>The secret %1 is missing. Set the environment variable %2, or store it in the keyring.</source>
        <translation>Das Geheimnis %1 fehlt. Setzen Sie die Umgebungsvariable %2, oder speichern Sie es im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Data Factory left only asterisks in place of a secret. Name a Key Vault secret instead.</source>
        <translation>Data Factory hat anstelle eines Geheimnisses nur Sternchen hinterlassen. Geben Sie stattdessen ein Key Vault-Geheimnis an.</translation>
    </message>
    <message>
        <source>%1 cannot be the connection %2.</source>
        <translation>Die Verbindung %2 ist als %1 nicht verwendbar.</translation>
    </message>
    <message>
        <source>Source database</source>
        <translation>Quelldatenbank</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Bulk copy by control table</source>
        <translation>Massenkopie mit Steuertabelle</translation>
    </message>
    <message>
        <source>Reads a table of queries, and copies the rows of each, several at once. Each query becomes a file, or is appended to a table that is created if needed.</source>
        <translation>Liest eine Tabelle mit Abfragen und kopiert deren Zeilen, mehrere Abfragen gleichzeitig. Jede Abfrage wird zu einer Datei oder an eine Tabelle angefügt, die bei Bedarf erstellt wird.</translation>
    </message>
    <message>
        <source>Bulk copy from database to Azure Data Explorer</source>
        <translation>Massenkopie aus Datenbank nach Azure Data Explorer</translation>
    </message>
    <message>
        <source>Reads a control table of queries, and ingests the rows of each into the table that it names, several at once. A retry adds no row twice.</source>
        <translation>Liest eine Steuertabelle mit Abfragen und erfasst deren Zeilen in der jeweils genannten Tabelle, mehrere Abfragen gleichzeitig. Eine Wiederholung fügt keine Zeile doppelt hinzu.</translation>
    </message>
    <message>
        <source>Control table&apos;s database</source>
        <translation>Datenbank der Steuertabelle</translation>
    </message>
    <message>
        <source>Incremental copy by watermark</source>
        <translation>Inkrementelle Kopie mit Wasserzeichen</translation>
    </message>
    <message>
        <source>Copies the rows that are newer than the highest value of the last run, and then saves the new highest value. The first run copies everything.</source>
        <translation>Kopiert die Zeilen, die neuer sind als der Höchstwert der letzten Ausführung, und speichert dann den neuen Höchstwert. Die erste Ausführung kopiert alles.</translation>
    </message>
    <message>
        <source>Copy new files only</source>
        <translation>Nur neue Dateien kopieren</translation>
    </message>
    <message>
        <source>Copies the files of a folder that the destination does not have yet, going by their names.</source>
        <translation>Kopiert die Dateien eines Ordners, die dem Namen nach im Ziel noch fehlen.</translation>
    </message>
    <message>
        <source>Move files</source>
        <translation>Dateien verschieben</translation>
    </message>
    <message>
        <source>Copies each file of a folder, and deletes it only once its copy has succeeded. Subfolders stay.</source>
        <translation>Kopiert jede Datei eines Ordners und löscht sie erst nach erfolgreicher Kopie. Unterordner bleiben erhalten.</translation>
    </message>
    <message>
        <source>The current item</source>
        <translation>Das aktuelle Element</translation>
    </message>
    <message>
        <source>Parameter · %1</source>
        <translation>Parameter · %1</translation>
    </message>
    <message>
        <source>Variable · %1</source>
        <translation>Variable · %1</translation>
    </message>
    <message>
        <source>Output · %1</source>
        <translation>Ausgabe · %1</translation>
    </message>
    <message>
        <source>Global parameter</source>
        <translation>Globaler Parameter</translation>
    </message>
    <message>
        <source>System variable</source>
        <translation>Systemvariable</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Activity in %1</source>
        <translation>Aktivität in %1</translation>
    </message>
    <message>
        <source>Variable of %1</source>
        <translation>Variable von %1</translation>
    </message>
    <message>
        <source>Parameter of %1</source>
        <translation>Parameter von %1</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 fixieren</translation>
    </message>
    <message>
        <source>Drop an activity here</source>
        <translation>Aktivität hier ablegen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1, problems: %2</source>
        <translation>%1, Probleme: %2</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>New pipeline…</source>
        <translation>Neue Pipeline…</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datasets</translation>
    </message>
    <message>
        <source>New dataset…</source>
        <translation>Neues Dataset…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation>Neue Verbindung…</translation>
    </message>
    <message>
        <source>Turn this trigger on here, under the environment given. Repeat it for each.</source>
        <translation>Diesen Trigger hier mit der angegebenen Umgebung aktivieren. Für jeden Trigger einzeln angeben.</translation>
    </message>
    <message>
        <source>--rerun takes TRIGGER=START, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation>--rerun erwartet TRIGGER=START, etwa Hourly=2025-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>There is no trigger called %1.</source>
        <translation>Es gibt keinen Trigger namens %1.</translation>
    </message>
    <message>
        <source>This workspace has no triggers.</source>
        <translation>Dieser Arbeitsbereich hat keine Trigger.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzte</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>No trigger is on yet. Turn one on in the window, or with --on TRIGGER.</source>
        <translation>Noch ist kein Trigger aktiv. Aktivieren Sie einen im Programmfenster oder mit --on TRIGGER.</translation>
    </message>
    <message>
        <source>Fire the workspace&apos;s triggers that are on, until stopped.</source>
        <translation>Die aktiven Trigger des Arbeitsbereichs auslösen, bis der Befehl beendet wird.</translation>
    </message>
    <message>
        <source>List a workspace&apos;s triggers, or turn them on and off.</source>
        <translation>Die Trigger eines Arbeitsbereichs auflisten, aktivieren oder deaktivieren.</translation>
    </message>
    <message>
        <source>Turn this trigger off.</source>
        <translation>Diesen Trigger deaktivieren.</translation>
    </message>
    <message>
        <source>Have the window that starts then run again, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation>Das Fenster mit diesem Beginn wiederholen lassen, etwa Hourly=2025-01-31T18:00:00Z.</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation>Neue Umgebung…</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>Globale Parameter</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>New trigger…</source>
        <translation>Neuer Trigger…</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>Datenfluss</translation>
    </message>
    <message>
        <source>Data flows</source>
        <translation>Datenflüsse</translation>
    </message>
    <message>
        <source>Integration runtime</source>
        <translation>Integration Runtime</translation>
    </message>
    <message>
        <source>Integration runtimes</source>
        <translation>Integration Runtimes</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Anmeldeinformation</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Anmeldeinformationen</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>These files changed on disk while you had unsaved edits to them:</source>
        <translation>Diese Dateien wurden auf dem Datenträger geändert, während Sie nicht gespeicherte Änderungen daran hatten:</translation>
    </message>
    <message>
        <source>If you keep yours, saving overwrites the files. If you take the disk&apos;s, Undo brings yours back.</source>
        <translation>Wenn Sie Ihre Version behalten, überschreibt das Speichern die Dateien. Wenn Sie die vom Datenträger laden, stellt „Rückgängig“ Ihre wieder her.</translation>
    </message>
    <message>
        <source>&amp;Take the disk&apos;s</source>
        <translation>Vom &amp;Datenträger laden</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>The run of %1 is cancelled.</source>
        <translation>Die Ausführung von %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The run had already ended: %1.</source>
        <translation>Die Ausführung war bereits beendet: %1.</translation>
    </message>
    <message>
        <source>The run has been told to stop, but has not ended yet.</source>
        <translation>Der Abbruch wurde angefordert, aber die Ausführung ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>Cancel a run of any Penstock process, and wait for it to end.</source>
        <translation>Eine Ausführung eines beliebigen Penstock-Prozesses abbrechen und auf ihr Ende warten.</translation>
    </message>
    <message>
        <source>As penstock runs lists it.</source>
        <translation>Wie von penstock runs aufgelistet.</translation>
    </message>
    <message>
        <source>Print the value of an expression as JSON.</source>
        <translation>Den Wert eines Ausdrucks als JSON ausgeben.</translation>
    </message>
    <message>
        <source>As in a pipeline: @add(1, 2), or text with @{…} in it.</source>
        <translation>Wie in einer Pipeline: @add(1, 2) oder Text mit @{…} darin.</translation>
    </message>
    <message>
        <source>The template has no parameter called %1. It has: %2.</source>
        <translation>Die Vorlage hat keinen Parameter namens %1. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Make a new workspace from an ARM export or a gallery template.</source>
        <translation>Aus einem ARM-Export oder einer Katalogvorlage einen neuen Arbeitsbereich erstellen.</translation>
    </message>
    <message>
        <source>The template&apos;s file, or the folder that holds it.</source>
        <translation>Die Vorlagendatei oder der Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>A folder that is empty or does not exist yet.</source>
        <translation>Ein Ordner, der leer oder noch nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>A template parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation>Der Wert eines Vorlagenparameters. Listen und Objekte als JSON. Für jeden Parameter wiederholen.</translation>
    </message>
    <message>
        <source>Write a workspace as one ARM template.</source>
        <translation>Einen Arbeitsbereich als eine ARM-Vorlage schreiben.</translation>
    </message>
    <message>
        <source>The template to write.</source>
        <translation>Die zu schreibende Vorlage.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 slices are due, and one run takes at most %2. Give it a shorter period with the parameters windowStart and windowEnd.</source>
        <translation>%1 Segmente sind fällig, eine Ausführung verarbeitet aber höchstens %2. Geben Sie mit den Parametern windowStart und windowEnd einen kürzeren Zeitraum an.</translation>
    </message>
    <message>
        <source>An input of %1 lies outside the years 1 to 9999.</source>
        <translation>Eine Eingabe von %1 liegt außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>No slice is due yet. The first is due at %1.</source>
        <translation>Noch ist kein Segment fällig. Das erste wird fällig: %1.</translation>
    </message>
    <message>
        <source>%1 must be a time span such as 00:30:00 or 1.12:00:00.</source>
        <translation>%1 muss eine Zeitspanne wie 00:30:00 oder 1.12:00:00 sein.</translation>
    </message>
    <message>
        <source>minimumSizeMB is checked only where the dataset names one file.</source>
        <translation>minimumSizeMB wird nur geprüft, wenn das Dataset eine einzelne Datei nennt.</translation>
    </message>
    <message>
        <source>Penstock knows the number formats D2 and 00, but not %1.</source>
        <translation>Penstock kennt die Zahlenformate D2 und 00, aber nicht %1.</translation>
    </message>
    <message>
        <source>Text.Format needs its format first, in single quotes.</source>
        <translation>Text.Format erwartet zuerst das Format, in einfachen Anführungszeichen.</translation>
    </message>
    <message>
        <source>A brace in the format must be part of an item such as {0:yyyy}, or be doubled.</source>
        <translation>Eine geschweifte Klammer im Format muss zu einem Element wie {0:yyyy} gehören oder verdoppelt werden.</translation>
    </message>
    <message>
        <source>Text.Format has no value for %1.</source>
        <translation>Text.Format hat keinen Wert für %1.</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>ein Zeitpunkt</translation>
    </message>
    <message>
        <source>%1 takes: %2.</source>
        <translation>Argumente von %1: %2.</translation>
    </message>
    <message>
        <source>Version 1 has no function called %1.</source>
        <translation>Version 1 hat keine Funktion namens %1.</translation>
    </message>
    <message>
        <source>The formula should end here.</source>
        <translation>Die Formel sollte hier enden.</translation>
    </message>
    <message>
        <source>%1 See character %2.</source>
        <translation>%1 Siehe Zeichen %2.</translation>
    </message>
    <message>
        <source>Only numbers can be added or subtracted.</source>
        <translation>Nur Zahlen können addiert oder subtrahiert werden.</translation>
    </message>
    <message>
        <source>The formula is too long.</source>
        <translation>Die Formel ist zu lang.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>Die Formel ist zu tief geschachtelt.</translation>
    </message>
    <message>
        <source>%1 is not WindowStart, WindowEnd, SliceStart or SliceEnd.</source>
        <translation>%1 ist nicht WindowStart, WindowEnd, SliceStart oder SliceEnd.</translation>
    </message>
    <message>
        <source>The formula must give a time, as Date.AddDays(SliceStart, -1) does.</source>
        <translation>Die Formel muss einen Zeitpunkt liefern, wie etwa Date.AddDays(SliceStart, -1).</translation>
    </message>
    <message>
        <source>A trigger has one size of window, so it moves to the pipeline %1.</source>
        <translation>Ein Trigger hat nur eine Fenstergröße, daher wird die Aktivität in die Pipeline %1 verschoben.</translation>
    </message>
    <message>
        <source>It has no start and end, so it gets no trigger.</source>
        <translation>Sie hat weder start noch end und erhält daher keinen Trigger.</translation>
    </message>
    <message>
        <source>It no longer waits for %1 to write %2. Add a dependency to its trigger.</source>
        <translation>Sie wartet nicht mehr darauf, dass %1 %2 schreibt. Fügen Sie ihrem Trigger eine Abhängigkeit hinzu.</translation>
    </message>
    <message>
        <source>A trigger takes the oldest window first.</source>
        <translation>Ein Trigger verarbeitet das älteste Fenster zuerst.</translation>
    </message>
    <message>
        <source>Data Factory refuses a trigger whose window is under 5 minutes.</source>
        <translation>Data Factory lehnt einen Trigger mit einem Fenster unter 5 Minuten ab.</translation>
    </message>
    <message>
        <source>The connection&apos;s schema is not used. Name it with each table.</source>
        <translation>Das Schema der Verbindung wird nicht verwendet. Geben Sie es bei jeder Tabelle an.</translation>
    </message>
    <message>
        <source>This password must be given as text. To keep it secret, use the type MongoDbV2, and name a secret for its connection string.</source>
        <translation>Dieses Kennwort muss als Text angegeben werden. Um es geheim zu halten, verwenden Sie den Typ MongoDbV2 und nennen Sie ein Geheimnis für dessen Verbindungszeichenfolge.</translation>
    </message>
    <message>
        <source>Only the version 1 gateway can read encryptedCredential. Give the connection a user name and a password.</source>
        <translation>Nur das Gateway der Version 1 kann encryptedCredential lesen. Geben Sie für die Verbindung Benutzernamen und Kennwort an.</translation>
    </message>
    <message>
        <source>partitionedBy does not define %1, so it stays as it is.</source>
        <translation>partitionedBy definiert %1 nicht, daher bleibt es unverändert.</translation>
    </message>
    <message>
        <source>executionLocation has no effect. In version 2, an integration runtime has the region.</source>
        <translation>executionLocation hat keine Wirkung. In Version 2 bestimmt eine Integration Runtime die Region.</translation>
    </message>
    <message>
        <source>This timeout is cut to 7 days.</source>
        <translation>Dieses Timeout wird auf 7 Tage gekürzt.</translation>
    </message>
    <message>
        <source>Its settings are carried over as they are. Compare them with those of %1 in version 2.</source>
        <translation>Die Einstellungen werden unverändert übernommen. Vergleichen Sie sie mit denen von %1 in Version 2.</translation>
    </message>
    <message>
        <source>Version 2 has no %1 activity. Replace it before you publish.</source>
        <translation>Version 2 hat keine %1-Aktivität. Ersetzen Sie sie vor dem Veröffentlichen.</translation>
    </message>
    <message>
        <source>Only Penstock fills the slice identifier column in version 2. For Data Factory, delete a window&apos;s rows with a pre-copy script.</source>
        <translation>In Version 2 füllt nur Penstock die Spalte für die Segment-ID. Löschen Sie für Data Factory die Zeilen eines Fensters mit einem Skript vor dem Kopiervorgang.</translation>
    </message>
    <message>
        <source>Version 2 has one retry interval, so every attempt now waits for it.</source>
        <translation>Version 2 hat nur ein Wiederholungsintervall, das jetzt vor jedem Versuch abgewartet wird.</translation>
    </message>
    <message>
        <source>%1 is left out because of its errors.</source>
        <translation>%1 wird wegen Fehlern ausgelassen.</translation>
    </message>
    <message>
        <source>Before you publish, give %1 the address of your key vault.</source>
        <translation>Tragen Sie vor dem Veröffentlichen in %1 die Adresse Ihres Schlüsseltresors ein.</translation>
    </message>
    <message>
        <source>%1 is not copied. It now comes from the secret %2.</source>
        <translation>%1 wird nicht kopiert. Der Wert stammt jetzt aus dem Geheimnis %2.</translation>
    </message>
    <message>
        <source>The gateway %1 is now a self-hosted integration runtime, which has to be registered anew.</source>
        <translation>Das Gateway %1 ist jetzt eine selbstgehostete Integration Runtime, die neu registriert werden muss.</translation>
    </message>
    <message>
        <source>%1 now starts at the new workspace. Its data is not copied.</source>
        <translation>%1 beginnt jetzt beim neuen Arbeitsbereich. Die Daten werden nicht kopiert.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>A database&apos;s URL has the form %1://user@host:port/database.</source>
        <translation>Die URL einer Datenbank hat die Form %1://user@host:port/database.</translation>
    </message>
    <message>
        <source>Other users can read a command line, so leave the password out of the URL. Put it in %1.</source>
        <translation>Andere Benutzer können eine Befehlszeile lesen. Lassen Sie das Kennwort daher in der URL weg, und geben Sie es in %1 an.</translation>
    </message>
    <message>
        <source>The URL has no option %1. It takes: %2, sslrootcert.</source>
        <translation>Die URL hat keine Option %1. Zulässig sind: %2, sslrootcert.</translation>
    </message>
    <message>
        <source>ORC</source>
        <translation>ORC</translation>
    </message>
    <message>
        <source>It cannot be read as ORC. Check that it is whole and has that format. The reader reports: %1.</source>
        <translation>Die Datei ist nicht als ORC lesbar. Prüfen Sie, ob sie vollständig ist und dieses Format hat. Der Reader meldet: %1.</translation>
    </message>
    <message>
        <source>The ORC column %1 has digits below a microsecond, which are cut.</source>
        <translation>Die ORC-Spalte %1 hat Stellen unterhalb einer Mikrosekunde, die abgeschnitten werden.</translation>
    </message>
    <message>
        <source>The column %1 has digits below 100 nanoseconds, which are cut.</source>
        <translation>Die Spalte %1 hat Stellen unterhalb von 100 Nanosekunden, die abgeschnitten werden.</translation>
    </message>
    <message>
        <source>Penstock cannot read the nested type %1.</source>
        <translation>Penstock kann den geschachtelten Typ %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Later slices are not due yet. The next is due at %1.</source>
        <translation>Spätere Segmente sind noch nicht fällig. Das nächste wird fällig: %1.</translation>
    </message>
    <message>
        <source>The slices that it waits for form a circle.</source>
        <translation>Die Segmente, auf die gewartet wird, bilden einen Zyklus.</translation>
    </message>
    <message>
        <source>%1 of %2 slices failed. In %3, %4</source>
        <translation>%1 von %2 Segmenten sind fehlgeschlagen. In %3: %4</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>It has a character that the collation %1 lacks. An nvarchar column holds any.</source>
        <translation>Der Wert enthält ein Zeichen, das der Sortierung %1 fehlt. Eine nvarchar-Spalte fasst jedes Zeichen.</translation>
    </message>
    <message>
        <source>Synapse runs no TRUNCATE, other DDL or procedure inside a transaction, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation>Synapse führt TRUNCATE, andere DDL und Prozeduren nicht in einer Transaktion aus, daher kann eine fehlgeschlagene Kopie dieses Skript nicht rückgängig machen. DELETE lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The interim tables, whose names start with penstock_, could not be dropped.</source>
        <translation>Die Zwischentabellen, deren Namen mit penstock_ beginnen, konnten nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>What the pre-copy script did stays.</source>
        <translation>Die Änderungen des Skripts vor dem Kopiervorgang bleiben bestehen.</translation>
    </message>
    <message>
        <source>The new table stays, without rows.</source>
        <translation>Die neue Tabelle bleibt bestehen, ohne Zeilen.</translation>
    </message>
    <message>
        <source>A warehouse has no table lock, so the copy takes none.</source>
        <translation>Ein Warehouse hat keine Tabellensperre, daher setzt die Kopie keine.</translation>
    </message>
    <message>
        <source>A procedure or trigger ended the transaction, or left another open.</source>
        <translation>Eine Prozedur oder ein Trigger hat die Transaktion beendet oder eine weitere offen gelassen.</translation>
    </message>
    <message>
        <source>What it had committed stays.</source>
        <translation>Was bereits committet war, bleibt bestehen.</translation>
    </message>
    <message>
        <source>The server cannot be asked what became of the transaction.</source>
        <translation>Der Ausgang der Transaktion lässt sich beim Server nicht abfragen.</translation>
    </message>
    <message>
        <source>The pre-copy script ended the copy&apos;s transaction.</source>
        <translation>Das Skript vor dem Kopiervorgang hat die Transaktion der Kopie beendet.</translation>
    </message>
    <message>
        <source>It is too long for %1.</source>
        <translation>Der Wert ist zu lang für %1.</translation>
    </message>
    <message>
        <source>It is out of range for %1.</source>
        <translation>Der Wert liegt außerhalb des Bereichs von %1.</translation>
    </message>
    <message>
        <source>datetime rounds it to 1/300 of a second.</source>
        <translation>datetime rundet den Wert auf 1/300 Sekunde.</translation>
    </message>
    <message>
        <source>smalldatetime rounds it to a minute.</source>
        <translation>smalldatetime rundet den Wert auf eine Minute.</translation>
    </message>
    <message>
        <source>What it shares with SQL Server was tried against Babelfish, with FreeTDS&apos;s driver. It has never met Fabric, or Microsoft&apos;s driver.</source>
        <translation>Der mit SQL Server gemeinsame Teil wurde mit Babelfish und dem FreeTDS-Treiber erprobt, nie mit Fabric oder dem Treiber von Microsoft.</translation>
    </message>
    <message>
        <source>Tried against Babelfish, as SQL Server. It has never met %1, or Microsoft Entra ID.</source>
        <translation>Als SQL Server mit Babelfish erprobt, nie mit %1 oder Microsoft Entra ID.</translation>
    </message>
    <message>
        <source>A warehouse in Microsoft Fabric</source>
        <translation>Ein Warehouse in Microsoft Fabric</translation>
    </message>
    <message>
        <source>SQL Server</source>
        <translation>SQL Server</translation>
    </message>
    <message>
        <source>A SQL Server, version 2016 or later</source>
        <translation>Ein SQL Server ab Version 2016</translation>
    </message>
    <message>
        <source>Azure SQL Database</source>
        <translation>Azure SQL-Datenbank</translation>
    </message>
    <message>
        <source>A SQL Server database that Azure runs</source>
        <translation>Eine von Azure betriebene SQL Server-Datenbank</translation>
    </message>
    <message>
        <source>Azure SQL Managed Instance</source>
        <translation>Azure SQL Managed Instance</translation>
    </message>
    <message>
        <source>A whole SQL Server that Azure runs</source>
        <translation>Ein vollständiger, von Azure betriebener SQL Server</translation>
    </message>
    <message>
        <source>Amazon RDS for SQL Server</source>
        <translation>Amazon RDS für SQL Server</translation>
    </message>
    <message>
        <source>A SQL Server that Amazon runs</source>
        <translation>Ein von Amazon betriebener SQL Server</translation>
    </message>
    <message>
        <source>Azure Synapse Analytics</source>
        <translation>Azure Synapse Analytics</translation>
    </message>
    <message>
        <source>A dedicated SQL pool</source>
        <translation>Ein dedizierter SQL-Pool</translation>
    </message>
    <message>
        <source>Fabric Warehouse</source>
        <translation>Fabric Warehouse</translation>
    </message>
    <message>
        <source>Fabric Data Warehouse</source>
        <translation>Fabric Data Warehouse</translation>
    </message>
    <message>
        <source>Fabric SQL database</source>
        <translation>Fabric SQL-Datenbank</translation>
    </message>
    <message>
        <source>A SQL database in Microsoft Fabric</source>
        <translation>Eine SQL-Datenbank in Microsoft Fabric</translation>
    </message>
    <message>
        <source>Fabric takes only a Microsoft Entra login. Name a service principal, or map the connection to a local one in an environment.</source>
        <translation>Fabric akzeptiert nur eine Microsoft Entra-Anmeldung. Geben Sie einen Dienstprinzipal an, oder ordnen Sie die Verbindung in einer Umgebung einer lokalen zu.</translation>
    </message>
    <message>
        <source>The connection string names no Data Source.</source>
        <translation>In der Verbindungszeichenfolge fehlt Data Source.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s ODBC driver trusts only the authorities of this system.</source>
        <translation>Der ODBC-Treiber von Microsoft vertraut nur den Zertifizierungsstellen dieses Systems.</translation>
    </message>
    <message>
        <source>The server name must be a host, with a port after a comma or an instance after a backslash.</source>
        <translation>Der Servername muss ein Host sein, mit einem Port nach einem Komma oder einer Instanz nach einem Backslash.</translation>
    </message>
    <message>
        <source>The connection names no user. Penstock uses a managed identity only where the Authentication type says so.</source>
        <translation>Die Verbindung nennt keinen Benutzer. Penstock verwendet eine verwaltete Identität nur, wenn der Authentifizierungstyp es vorgibt.</translation>
    </message>
    <message>
        <source>The server left the row out.</source>
        <translation>Der Server hat die Zeile ausgelassen.</translation>
    </message>
    <message>
        <source>The root certificate %1 cannot be read.</source>
        <translation>Das Stammzertifikat %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Its certificate may be the cause: that must come from a trusted authority or the Root certificate, and bear the server&apos;s name.</source>
        <translation>Die Ursache kann das Serverzertifikat sein: Es muss von einer vertrauenswürdigen Zertifizierungsstelle oder dem Stammzertifikat stammen und den Namen des Servers tragen.</translation>
    </message>
    <message>
        <source>A name or a query holds a NUL character.</source>
        <translation>Ein Name oder eine Abfrage enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>The driver does not say what a sql_variant holds. In the query, cast it to another type.</source>
        <translation>Der Treiber gibt nicht an, was ein sql_variant enthält. Wandeln Sie ihn in der Abfrage in einen anderen Typ um.</translation>
    </message>
    <message>
        <source>The procedure %1 was called %2 times, and saw the data in pieces. For one call, raise the Write batch size.</source>
        <translation>Die Prozedur %1 wurde %2 Mal aufgerufen und hat die Daten in Teilen erhalten. Für einen einzigen Aufruf erhöhen Sie die Schreibbatchgröße.</translation>
    </message>
    <message>
        <source>Call %1 of the procedure failed. %2</source>
        <translation>Aufruf %1 der Prozedur ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The ODBC driver no longer answers.</source>
        <translation>Der ODBC-Treiber antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The ODBC driver manager did not start.</source>
        <translation>Der ODBC-Treiber-Manager wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>The ODBC driver failed, and gave no reason.</source>
        <translation>Der ODBC-Treiber ist ohne Angabe eines Grundes fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A value in column %1 is longer than the driver said that it could be. In a query, cast the column to a longer type.</source>
        <translation>Ein Wert in Spalte %1 ist länger, als der Treiber angekündigt hat. Wandeln Sie die Spalte in einer Abfrage in einen längeren Typ um.</translation>
    </message>
    <message>
        <source>%1 holds neither NaN nor infinity.</source>
        <translation>%1 kann weder NaN noch unendliche Werte speichern.</translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation>%1, Port %2</translation>
    </message>
    <message>
        <source>Penstock could not connect to %1. %2</source>
        <translation>Penstock konnte keine Verbindung mit %1 herstellen. %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. %2</source>
        <translation>Die Verbindung mit %1 wurde unterbrochen. %2</translation>
    </message>
    <message>
        <source>The server sent a malformed row.</source>
        <translation>Der Server hat eine fehlerhafte Zeile gesendet.</translation>
    </message>
    <message>
        <source>The connection string must be key=value pairs between semicolons. Put a value that holds a semicolon in quotes.</source>
        <translation>Die Verbindungszeichenfolge muss aus Schlüssel=Wert-Paaren bestehen, durch Semikolons getrennt. Setzen Sie Werte mit Semikolon in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Penstock does not know the key %1 in the connection string, and ignores it.</source>
        <translation>Penstock kennt den Schlüssel %1 in der Verbindungszeichenfolge nicht und ignoriert ihn.</translation>
    </message>
    <message>
        <source>The connection string holds its %1 in plain text. Name a secret instead.</source>
        <translation>Die Verbindungszeichenfolge enthält %1 im Klartext. Geben Sie stattdessen ein Geheimnis an.</translation>
    </message>
    <message>
        <source>the server that the secret %1 names</source>
        <translation>Server laut Geheimnis %1</translation>
    </message>
    <message>
        <source>a server that only a run will know</source>
        <translation>Server, der erst bei der Ausführung feststeht</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified, so another machine could pose as the server.</source>
        <translation>Das Serverzertifikat wird nicht geprüft, daher könnte sich ein anderer Computer als der Server ausgeben.</translation>
    </message>
    <message>
        <source>There is no such procedure, or it has no parameter called %1.</source>
        <translation>Diese Prozedur gibt es nicht, oder sie hat keinen Parameter namens %1.</translation>
    </message>
    <message>
        <source>A block is damaged, or larger than %1 MB.</source>
        <translation>Ein Block ist beschädigt oder größer als %1 MB.</translation>
    </message>
    <message>
        <source>Its header is damaged, or larger than %1 MB.</source>
        <translation>Ihr Kopf ist beschädigt oder größer als %1 MB.</translation>
    </message>
    <message>
        <source>Check that it has that format.</source>
        <translation>Prüfen Sie, ob die Datei dieses Format hat.</translation>
    </message>
    <message>
        <source>Penstock lacks its codec, %1.</source>
        <translation>Penstock fehlt der Codec der Datei, %1.</translation>
    </message>
    <message>
        <source>Avro</source>
        <translation>Avro</translation>
    </message>
    <message>
        <source>Avro is written with deflate, or with no codec.</source>
        <translation>Avro wird mit deflate oder ohne Codec geschrieben.</translation>
    </message>
    <message>
        <source>%1 may have only letters from A to Z, digits and underscores between its dots.</source>
        <translation>%1 darf zwischen den Punkten nur Buchstaben von A bis Z, Ziffern und Unterstriche enthalten.</translation>
    </message>
    <message>
        <source>Its schema holds itself, nests more than %1 levels, or has more than %2 types.</source>
        <translation>Das Schema enthält sich selbst, ist mehr als %1 Ebenen tief geschachtelt oder hat mehr als %2 Typen.</translation>
    </message>
    <message>
        <source>With its named types written out, its schema takes more than %1 MB, which is the limit.</source>
        <translation>Mit ausgeschriebenen benannten Typen überschreitet ihr Schema die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>A fixed type has more than %1 bytes, which is the limit.</source>
        <translation>Ein fixed-Typ überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>Its schema is malformed.</source>
        <translation>Das Schema ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Its schema does not define the type %1.</source>
        <translation>Das Schema definiert den Typ %1 nicht.</translation>
    </message>
    <message>
        <source>%1 (connection %2)</source>
        <translation>%1 (Verbindung %2)</translation>
    </message>
    <message>
        <source>%1 has no effect here. A Lookup gives whole records.</source>
        <translation>„%1“ hat hier keine Wirkung. Ein Lookup liefert ganze Datensätze.</translation>
    </message>
    <message>
        <source>%1 has no effect here. Nested objects stay whole, unless the dataset&apos;s structure or a mapping names their members.</source>
        <translation>%1 hat hier keine Wirkung. Verschachtelte Objekte bleiben ganz, sofern nicht die Struktur des Datasets oder eine Zuordnung ihre Elemente nennt.</translation>
    </message>
    <message>
        <source>Columns without names go by position, but the source has %1 and the destination %2: %3. Name them in the source dataset&apos;s structure.</source>
        <translation>Spalten ohne Namen werden nach Position zugeordnet, aber die Quelle hat %1 und das Ziel %2: %3. Benennen Sie sie in der Struktur des Quelldatasets.</translation>
    </message>
    <message>
        <source>The default value does not suit the column. %1</source>
        <translation>Der Standardwert passt nicht zur Spalte. %1</translation>
    </message>
    <message>
        <source>A stored procedure cannot be partitioned, so one call reads all rows.</source>
        <translation>Eine gespeicherte Prozedur lässt sich nicht partitionieren, daher liest ein einziger Aufruf alle Zeilen.</translation>
    </message>
    <message>
        <source>The query is not partitioned, because it lacks ?AdfDynamicRangePartitionCondition. Put that in its WHERE clause. Data Factory would fail.</source>
        <translation>Die Abfrage wird nicht partitioniert, weil ?AdfDynamicRangePartitionCondition fehlt. Setzen Sie dies in die WHERE-Klausel. Data Factory würde fehlschlagen.</translation>
    </message>
    <message>
        <source>The query is not partitioned, because physical partitions are those of a table. Read the table, or use Dynamic range.</source>
        <translation>Die Abfrage wird nicht partitioniert, weil physische Partitionen zu einer Tabelle gehören. Lesen Sie die Tabelle, oder verwenden Sie „Dynamischer Bereich“.</translation>
    </message>
    <message>
        <source>A column has no declared type, which each slice could guess differently. So one query reads all rows.</source>
        <translation>Eine Spalte hat keinen deklarierten Typ, und jedes Segment könnte einen anderen ableiten. Daher liest eine einzige Abfrage alle Zeilen.</translation>
    </message>
    <message>
        <source>No primary key or index on whole numbers or dates was found, so one query reads all rows. Set the Partition column name.</source>
        <translation>Es wurde kein Primärschlüssel oder Index auf ganzen Zahlen oder Datumswerten gefunden, daher liest eine einzige Abfrage alle Zeilen. Legen Sie „Name der Partitionsspalte“ fest.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>The table has no such partition column. It has: %1.</source>
        <translation>Die Tabelle hat diese Partitionsspalte nicht. Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>A partition column must hold whole numbers or dates, and this one is %1.</source>
        <translation>Eine Partitionsspalte muss ganze Zahlen oder Datumswerte enthalten, diese hat aber den Typ %1.</translation>
    </message>
    <message>
        <source>The partition bounds %1 and %2 do not suit a column of %3.</source>
        <translation>Die Partitionsgrenzen %1 und %2 passen nicht zu einer Spalte vom Typ %3.</translation>
    </message>
    <message>
        <source>The query does not give the partition column, so its bounds cannot be detected. Select it, or set both bounds.</source>
        <translation>Die Abfrage liefert die Partitionsspalte nicht, daher lassen sich deren Grenzen nicht ermitteln. Nehmen Sie sie ins SELECT auf, oder legen Sie beide Grenzen fest.</translation>
    </message>
    <message>
        <source>Its bounds could not be detected, so set both. %1</source>
        <translation>Die Grenzen ließen sich nicht ermitteln. Legen Sie beide fest. %1</translation>
    </message>
    <message>
        <source>≤ %1, or NULL</source>
        <translation>≤ %1 oder NULL</translation>
    </message>
    <message>
        <source>This database has no name for a partition to put in a query.</source>
        <translation>In dieser Datenbank haben Partitionen keinen Namen, der sich in eine Abfrage einsetzen ließe.</translation>
    </message>
    <message>
        <source>It has no partition called %1.</source>
        <translation>Die Tabelle hat keine Partition namens %1.</translation>
    </message>
    <message>
        <source>It has no physical partitions to put in the query.</source>
        <translation>Die Tabelle hat keine physischen Partitionen, die sich in die Abfrage einsetzen ließen.</translation>
    </message>
    <message>
        <source>The table has no physical partitions, so one query reads all rows.</source>
        <translation>Die Tabelle hat keine physischen Partitionen, daher liest eine einzige Abfrage alle Zeilen.</translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction. Ask it with pg_xact_status(&apos;%1&apos;).</source>
        <translation>Der Server hat den Ausgang der Transaktion nicht gemeldet. Fragen Sie ihn mit pg_xact_status(&apos;%1&apos;) ab.</translation>
    </message>
    <message>
        <source>Redshift cannot be asked what became of the transaction.</source>
        <translation>Der Ausgang der Transaktion lässt sich bei Redshift nicht abfragen.</translation>
    </message>
    <message>
        <source>PostgreSQL takes no NUL character in SQL, a name or a parameter.</source>
        <translation>PostgreSQL erlaubt kein NUL-Zeichen in SQL, Namen oder Parametern.</translation>
    </message>
    <message>
        <source>A script cannot COPY from STDIN or to STDOUT. Use a Copy activity.</source>
        <translation>Ein Skript kann COPY nicht mit STDIN oder STDOUT verwenden. Verwenden Sie eine Kopieraktivität.</translation>
    </message>
    <message>
        <source>PostgreSQL says: %1.</source>
        <translation>PostgreSQL meldet: %1.</translation>
    </message>
    <message>
        <source>On Redshift, TRUNCATE commits at once, so a copy that fails leaves the table empty. DELETE can be undone.</source>
        <translation>In Redshift committet TRUNCATE sofort, daher hinterlässt eine fehlgeschlagene Kopie die Tabelle leer. DELETE lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Tested against PostgreSQL 18.</source>
        <translation>Mit PostgreSQL 18 getestet.</translation>
    </message>
    <message>
        <source>PostgreSQL</source>
        <translation>PostgreSQL</translation>
    </message>
    <message>
        <source>A PostgreSQL server, version 12 or later</source>
        <translation>Ein PostgreSQL-Server ab Version 12</translation>
    </message>
    <message>
        <source>PostgreSQL (legacy)</source>
        <translation>PostgreSQL (Legacy)</translation>
    </message>
    <message>
        <source>A PostgreSQL server, by a connection string</source>
        <translation>Ein PostgreSQL-Server, per Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>Azure Database for PostgreSQL</source>
        <translation>Azure Database for PostgreSQL</translation>
    </message>
    <message>
        <source>A PostgreSQL server that Azure runs</source>
        <translation>Ein von Azure betriebener PostgreSQL-Server</translation>
    </message>
    <message>
        <source>It has never met Azure&apos;s service, or Microsoft Entra ID.</source>
        <translation>Nie mit dem Azure-Dienst oder Microsoft Entra ID getestet.</translation>
    </message>
    <message>
        <source>Amazon Redshift</source>
        <translation>Amazon Redshift</translation>
    </message>
    <message>
        <source>A Redshift cluster or serverless workgroup</source>
        <translation>Ein Redshift-Cluster oder eine Serverless-Arbeitsgruppe</translation>
    </message>
    <message>
        <source>Its statements are tested against PostgreSQL 18. It has never met Redshift.</source>
        <translation>Die Anweisungen sind mit PostgreSQL 18 getestet, nie mit Redshift.</translation>
    </message>
    <message>
        <source>It would be rounded as %1.</source>
        <translation>Der Wert würde als %1 gerundet.</translation>
    </message>
    <message>
        <source>It holds a NUL character, which PostgreSQL&apos;s text cannot.</source>
        <translation>Der Wert enthält ein NUL-Zeichen, das Text in PostgreSQL nicht enthalten darf.</translation>
    </message>
    <message>
        <source>It has %1 bytes, which is too long for %2.</source>
        <translation>Der Wert ist mit %1 Bytes zu lang für %2.</translation>
    </message>
    <message>
        <source>It has %1 characters, which is too long for %2.</source>
        <translation>Der Wert ist mit %1 Zeichen zu lang für %2.</translation>
    </message>
    <message>
        <source>Redshift says: %1.</source>
        <translation>Redshift meldet: %1.</translation>
    </message>
    <message>
        <source>A trigger kept some rows out of the table. They count as copied.</source>
        <translation>Ein Trigger hat einige Zeilen nicht in die Tabelle gelassen. Sie zählen als kopiert.</translation>
    </message>
    <message>
        <source>The connection string names no Host.</source>
        <translation>In der Verbindungszeichenfolge fehlt Host.</translation>
    </message>
    <message>
        <source>SSL Mode must be Disable, Allow, Prefer, Require, VerifyCA or VerifyFull, and EncryptionMethod 0, 1 or 6.</source>
        <translation>SSL Mode muss Disable, Allow, Prefer, Require, VerifyCA oder VerifyFull sein und EncryptionMethod 0, 1 oder 6.</translation>
    </message>
    <message>
        <source>There is no function or procedure called %1. Letter case counts.</source>
        <translation>Es gibt keine Funktion oder Prozedur namens %1. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>%1 takes the parameters %2, and was given (%3).</source>
        <translation>%1 erwartet die Parameter %2, übergeben wurde (%3).</translation>
    </message>
    <message>
        <source>There is no such table or view. Letter case counts.</source>
        <translation>Diese Tabelle oder Sicht gibt es nicht. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disable).</source>
        <translation>Um ohne Verschlüsselung fortzufahren, setzen Sie „SSL-Modus“ auf „Deaktivieren“ (in einer URL: ?sslmode=disable).</translation>
    </message>
    <message>
        <source>If you trust its authority, name that as the Root certificate (in a URL, ?sslrootcert=FILE).</source>
        <translation>Wenn Sie der Zertifizierungsstelle vertrauen, geben Sie sie als Stammzertifikat an (in einer URL: ?sslrootcert=FILE).</translation>
    </message>
    <message>
        <source>Connect by the name that the certificate has.</source>
        <translation>Verbinden Sie sich über den Namen, der im Zertifikat steht.</translation>
    </message>
    <message>
        <source>It did not answer within the Connection timeout.</source>
        <translation>Der Server hat nicht innerhalb des Verbindungstimeouts geantwortet.</translation>
    </message>
    <message>
        <source>There is no client certificate at %1.</source>
        <translation>Unter %1 gibt es kein Clientzertifikat.</translation>
    </message>
    <message>
        <source>It is NaN, infinite, or outside the range of %1.</source>
        <translation>Der Wert ist NaN, unendlich oder außerhalb des Bereichs von %1.</translation>
    </message>
    <message>
        <source>It is infinity, or outside the years 1 to 9999.</source>
        <translation>Der Wert ist unendlich oder liegt außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>To copy it, give the source column the type String in the mapping.</source>
        <translation>Um ihn zu kopieren, geben Sie der Quellspalte in der Zuordnung den Typ String.</translation>
    </message>
    <message>
        <source>Redshift committed the script up to its TRUNCATE.</source>
        <translation>Redshift hat das Skript bis zu seinem TRUNCATE committet.</translation>
    </message>
    <message>
        <source>Values in the column %1 lost detail as they were read as %2.</source>
        <translation>Werte in der Spalte %1 haben beim Lesen als %2 an Genauigkeit verloren.</translation>
    </message>
    <message>
        <source>The ODBC driver has no way to quote this name.</source>
        <translation>Der ODBC-Treiber kann diesen Namen nicht in Anführungszeichen setzen.</translation>
    </message>
    <message>
        <source>%1 commits at TRUNCATE, CREATE, ALTER and DROP, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation>%1 committet bei TRUNCATE, CREATE, ALTER und DROP, daher kann eine fehlgeschlagene Kopie dieses Skript nicht rückgängig machen. DELETE lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 has no transactions here, so a copy that fails leaves the rows that it has written.</source>
        <translation>%1 hat hier keine Transaktionen, daher hinterlässt eine fehlgeschlagene Kopie die bereits geschriebenen Zeilen.</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed. Get it from %2, then list it in /etc/odbcinst.ini or give its path as the ODBC driver.</source>
        <translation>Der benötigte Treiber %1 ist nicht installiert. Beziehen Sie ihn von %2, und tragen Sie ihn in /etc/odbcinst.ini ein, oder geben Sie seinen Pfad unter „ODBC-Treiber“ an.</translation>
    </message>
    <message>
        <source>An ODBC driver is a program, so its path must be absolute and lie outside the workspace.</source>
        <translation>Ein ODBC-Treiber ist ein Programm, daher muss sein Pfad absolut sein und außerhalb des Arbeitsbereichs liegen.</translation>
    </message>
    <message>
        <source>Install the database&apos;s ODBC driver from its vendor, then list it in /etc/odbcinst.ini or name it by its path.</source>
        <translation>Installieren Sie den ODBC-Treiber des Datenbankherstellers, und tragen Sie ihn in /etc/odbcinst.ini ein, oder geben Sie seinen Pfad an.</translation>
    </message>
    <message>
        <source>Penstock could not connect through ODBC. %1</source>
        <translation>Penstock konnte keine Verbindung über ODBC herstellen. %1</translation>
    </message>
    <message>
        <source>%1 cannot hold the character NUL in text.</source>
        <translation>%1 kann das Zeichen NUL nicht in Text speichern.</translation>
    </message>
    <message>
        <source>%1 %2 through %3</source>
        <translation>%1 %2 über %3</translation>
    </message>
    <message>
        <source>The ODBC driver offers neither this Isolation level nor a stronger one.</source>
        <translation>Der ODBC-Treiber bietet weder diese Isolationsstufe noch eine strengere.</translation>
    </message>
    <message>
        <source>The database has no transactions, so what was written to it stays.</source>
        <translation>Die Datenbank hat keine Transaktionen, daher bleibt das Geschriebene bestehen.</translation>
    </message>
    <message>
        <source>%1 has no table lock, so the copy takes none.</source>
        <translation>%1 hat keine Tabellensperre, daher setzt die Kopie keine.</translation>
    </message>
    <message>
        <source>%1 has no temporary tables for an upsert. Turn off Use TempDB.</source>
        <translation>%1 hat keine temporären Tabellen für ein Upsert. Deaktivieren Sie „TempDB verwenden“.</translation>
    </message>
    <message>
        <source>The server committed the script up to its last TRUNCATE or other DDL.</source>
        <translation>Der Server hat das Skript bis zum letzten TRUNCATE oder zur letzten anderen DDL-Anweisung committet.</translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction %1.</source>
        <translation>Der Server hat den Ausgang der Transaktion %1 nicht gemeldet.</translation>
    </message>
    <message>
        <source>Any database whose ODBC driver is installed</source>
        <translation>Jede Datenbank, deren ODBC-Treiber installiert ist</translation>
    </message>
    <message>
        <source>Tested with psqlODBC against PostgreSQL 18.</source>
        <translation>Mit psqlODBC und PostgreSQL 18 getestet.</translation>
    </message>
    <message>
        <source>Through %1, which you install</source>
        <translation>Über %1, von Ihnen zu installieren</translation>
    </message>
    <message>
        <source>The ODBC path is tested with psqlODBC against PostgreSQL 18. It has never met %1.</source>
        <translation>Die ODBC-Anbindung ist mit psqlODBC und PostgreSQL 18 getestet, nie mit %1.</translation>
    </message>
    <message>
        <source>Keys for an ODBC driver must be key=value pairs between semicolons.</source>
        <translation>Schlüssel für einen ODBC-Treiber müssen Schlüssel=Wert-Paare sein, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Penstock has no settings for the authentication type %1. Give the driver&apos;s own keys.</source>
        <translation>Penstock hat keine Einstellungen für den Authentifizierungstyp %1. Geben Sie die Schlüssel des Treibers an.</translation>
    </message>
    <message>
        <source>Penstock does not pass on the key %1.</source>
        <translation>Penstock gibt den Schlüssel %1 nicht weiter.</translation>
    </message>
    <message>
        <source>A column has a type that DuckDB cannot hand over. Cast it to VARCHAR.</source>
        <translation>Eine Spalte hat einen Typ, den DuckDB nicht übergeben kann. Wandeln Sie sie in VARCHAR um.</translation>
    </message>
    <message>
        <source>DuckDB did not take all rows of a batch. It may be short of memory.</source>
        <translation>DuckDB hat nicht alle Zeilen eines Batches angenommen. Möglicherweise fehlt Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>DuckDB says: %1</source>
        <translation>DuckDB meldet: %1</translation>
    </message>
    <message>
        <source>Raise the connection&apos;s Memory limit.</source>
        <translation>Erhöhen Sie das Speicherlimit der Verbindung.</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity DuckDB&apos;s own with an override in the environment.</source>
        <translation>Penstock übersetzt kein SQL. Falls dies für eine andere Datenbank geschrieben wurde, geben Sie der Aktivität per Überschreibung in der Umgebung SQL für DuckDB.</translation>
    </message>
    <message>
        <source>DuckDB</source>
        <translation>DuckDB</translation>
    </message>
    <message>
        <source>A warehouse in one file on this machine</source>
        <translation>Ein Warehouse in einer Datei auf diesem Computer</translation>
    </message>
    <message>
        <source>Tested against DuckDB itself.</source>
        <translation>Mit DuckDB selbst getestet.</translation>
    </message>
    <message>
        <source>It is not a value of the type %1.</source>
        <translation>Dies ist kein Wert vom Typ %1.</translation>
    </message>
    <message>
        <source>The row is new, and the column %1 must have a value.</source>
        <translation>Die Zeile ist neu, und die Spalte %1 muss einen Wert haben.</translation>
    </message>
    <message>
        <source>It breaks the constraint CHECK %1 of %2.</source>
        <translation>Die Zeile verletzt die Einschränkung CHECK %1 von %2.</translation>
    </message>
    <message>
        <source>It breaks the FOREIGN KEY (%1): %2 has no row with that key.</source>
        <translation>Die Zeile verletzt den FOREIGN KEY (%1): %2 hat keine Zeile mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>An upsert needs that row in an earlier batch. Lower the Write batch size.</source>
        <translation>Ein Upsert benötigt diese Zeile in einem früheren Batch. Verringern Sie die Schreibbatchgröße.</translation>
    </message>
    <message>
        <source>It breaks the constraint %1 (%2): %3 already has a row with that key.</source>
        <translation>Die Zeile verletzt die Einschränkung %1 (%2): %3 hat bereits eine Zeile mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>To copy it as text, give the source column the type String.</source>
        <translation>Um den Wert als Text zu kopieren, geben Sie der Quellspalte den Typ String.</translation>
    </message>
    <message>
        <source>Only a query can give a nested value. Wrap it in to_json().</source>
        <translation>Nur eine Abfrage kann einen geschachtelten Wert liefern. Schließen Sie ihn in to_json() ein.</translation>
    </message>
    <message>
        <source>It is a folder, not a DuckDB database.</source>
        <translation>Dies ist ein Ordner, keine DuckDB-Datenbank.</translation>
    </message>
    <message>
        <source>It is not a DuckDB database.</source>
        <translation>Die Datei ist keine DuckDB-Datenbank.</translation>
    </message>
    <message>
        <source>DuckDB cannot open it: %1</source>
        <translation>DuckDB kann die Datei nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Penstock downloads no DuckDB extensions. Parquet, JSON and time zones are built in.</source>
        <translation>Penstock lädt keine DuckDB-Erweiterungen herunter. Parquet, JSON und Zeitzonen sind integriert.</translation>
    </message>
    <message>
        <source>A source reads with one query, which changes nothing. Run other statements in a Script activity.</source>
        <translation>Eine Quelle liest mit einer einzigen Abfrage, die nichts ändert. Führen Sie andere Anweisungen in einer Skriptaktivität aus.</translation>
    </message>
    <message>
        <source>It is a view, and DuckDB writes only to tables.</source>
        <translation>Dies ist eine Sicht, und DuckDB schreibt nur in Tabellen.</translation>
    </message>
    <message>
        <source>The column %1 gets its values from the source. DuckDB cannot move its sequence past them, so the sequence may later repeat one.</source>
        <translation>Die Spalte %1 erhält ihre Werte aus der Quelle. DuckDB kann ihre Sequenz nicht darüber hinaus vorrücken, daher kann die Sequenz später einen Wert wiederholen.</translation>
    </message>
    <message>
        <source>The server says: %1.</source>
        <translation>Der Server meldet: %1.</translation>
    </message>
    <message>
        <source>Tested against MySQL 9.</source>
        <translation>Mit MySQL 9 getestet.</translation>
    </message>
    <message>
        <source>It has never met %1.</source>
        <translation>Nie mit %1 getestet.</translation>
    </message>
    <message>
        <source>MySQL</source>
        <translation>MySQL</translation>
    </message>
    <message>
        <source>A MySQL server, version 8 or later</source>
        <translation>Ein MySQL-Server ab Version 8</translation>
    </message>
    <message>
        <source>Azure Database for MySQL</source>
        <translation>Azure Database for MySQL</translation>
    </message>
    <message>
        <source>A MySQL server that Azure runs</source>
        <translation>Ein von Azure betriebener MySQL-Server</translation>
    </message>
    <message>
        <source>Azure&apos;s service</source>
        <translation>dem Azure-Dienst</translation>
    </message>
    <message>
        <source>MariaDB</source>
        <translation>MariaDB</translation>
    </message>
    <message>
        <source>A MariaDB server, version 10.6 or later</source>
        <translation>Ein MariaDB-Server ab Version 10.6</translation>
    </message>
    <message>
        <source>Azure Database for MariaDB</source>
        <translation>Azure Database for MariaDB</translation>
    </message>
    <message>
        <source>A MariaDB server that Azure runs</source>
        <translation>Ein von Azure betriebener MariaDB-Server</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>Das Serverzertifikat ist nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disabled).</source>
        <translation>Um ohne Verschlüsselung fortzufahren, setzen Sie „SSL-Modus“ auf „Deaktivieren“ (in einer URL: ?sslmode=disabled).</translation>
    </message>
    <message>
        <source>It is not a member of %1.</source>
        <translation>Der Wert ist kein Element von %1.</translation>
    </message>
    <message>
        <source>The connection string names no Server.</source>
        <translation>In der Verbindungszeichenfolge fehlt Server.</translation>
    </message>
    <message>
        <source>SSLMode must be Disabled, Preferred, Required, Verify_CA or Verify_Identity.</source>
        <translation>SSLMode muss Disabled, Preferred, Required, Verify_CA oder Verify_Identity sein.</translation>
    </message>
    <message>
        <source>The copy reaches a table that has no transactions, so what it has written there stays.</source>
        <translation>Die Kopie betrifft eine Tabelle ohne Transaktionen, daher bleibt das dort Geschriebene bestehen.</translation>
    </message>
    <message>
        <source>%1 is a %2 table, which has no transactions, so what a copy has written to it stays.</source>
        <translation>%1 ist eine %2-Tabelle ohne Transaktionen, daher bleibt bestehen, was eine Kopie hineingeschrieben hat.</translation>
    </message>
    <message>
        <source>What the pre-copy script did to a table without transactions stays.</source>
        <translation>Was das Skript vor dem Kopiervorgang an einer Tabelle ohne Transaktionen geändert hat, bleibt bestehen.</translation>
    </message>
    <message>
        <source>%1 must not be set.</source>
        <translation>„%1“ darf nicht festgelegt sein.</translation>
    </message>
    <message>
        <source>The Row delimiter must be \r, \n or \r\n.</source>
        <translation>Das Zeilentrennzeichen muss \r, \n oder \r\n sein.</translation>
    </message>
    <message>
        <source>The Null value must be the default or empty.</source>
        <translation>Der NULL-Wert muss der Standard oder leer sein.</translation>
    </message>
    <message>
        <source>The Encoding must be UTF-8 or UTF-16.</source>
        <translation>Die Codierung muss UTF-8 oder UTF-16 sein.</translation>
    </message>
    <message>
        <source>The Skip line count must be 0.</source>
        <translation>„Zu überspringende Zeilen“ muss 0 sein.</translation>
    </message>
    <message>
        <source>The compression must be none or gzip.</source>
        <translation>Die Komprimierung muss none oder gzip sein.</translation>
    </message>
    <message>
        <source>rowDelimiter must be \n.</source>
        <translation>rowDelimiter muss \n sein.</translation>
    </message>
    <message>
        <source>nullValue must be empty, or treatEmptyAsNull true.</source>
        <translation>nullValue muss leer oder treatEmptyAsNull true sein.</translation>
    </message>
    <message>
        <source>encodingName must be utf-8.</source>
        <translation>encodingName muss utf-8 sein.</translation>
    </message>
    <message>
        <source>skipLineCount or skipHeaderLineCount</source>
        <translation>skipLineCount oder skipHeaderLineCount</translation>
    </message>
    <message>
        <source>The compression must be none, GZip or Deflate.</source>
        <translation>Die Komprimierung muss none, GZip oder Deflate sein.</translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Storage Gen2, and is %1.</source>
        <translation>Die Quelle muss Azure Blob Storage oder Data Lake Storage Gen2 sein, ist aber %1.</translation>
    </message>
    <message>
        <source>The source&apos;s authentication must be an account key or a shared access signature, or anonymous for Blob Storage.</source>
        <translation>Die Quelle muss sich per Kontoschlüssel oder Shared Access Signature authentifizieren; bei Blob Storage ist auch anonymer Zugriff möglich.</translation>
    </message>
    <message>
        <source>The compression must be none, snappy or gzip.</source>
        <translation>Die Komprimierung muss none, snappy oder gzip sein.</translation>
    </message>
    <message>
        <source>The format must be delimited text or Parquet, and is %1.</source>
        <translation>Das Format muss Text mit Trennzeichen oder Parquet sein, ist aber %1.</translation>
    </message>
    <message>
        <source>A folder must be read Recursively.</source>
        <translation>Ein Ordner muss mit „Rekursiv“ gelesen werden.</translation>
    </message>
    <message>
        <source>Filter by last modified</source>
        <translation>Nach letzter Änderung filtern</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>A list of files</source>
        <translation>Dateiliste</translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation>Partitionsermittlung aktivieren</translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation>Zusätzliche Spalten</translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Store, and is %1.</source>
        <translation>Die Quelle muss Azure Blob Storage oder Data Lake Store sein, ist aber %1.</translation>
    </message>
    <message>
        <source>Data Lake Store must use service principal authentication.</source>
        <translation>Data Lake Store muss die Dienstprinzipalauthentifizierung verwenden.</translation>
    </message>
    <message>
        <source>The format must be text, Parquet or ORC, and is %1.</source>
        <translation>Das Format muss Text, Parquet oder ORC sein, ist aber %1.</translation>
    </message>
    <message>
        <source>A column mapping</source>
        <translation>Spaltenzuordnung</translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase cannot load the column %1, whose type is %2. Penstock loads it.</source>
        <translation>PolyBase in Data Factory kann die Spalte %1 mit dem Typ %2 nicht laden. Penstock lädt sie.</translation>
    </message>
    <message>
        <source>Choose either the COPY command or PolyBase.</source>
        <translation>Wählen Sie entweder den COPY-Befehl oder PolyBase.</translation>
    </message>
    <message>
        <source>%1 is no warehouse, so the rows go straight to it. Default values and reject settings still apply.</source>
        <translation>%1 ist kein Warehouse, daher werden die Zeilen direkt geschrieben. Standardwerte und Ablehnungseinstellungen gelten weiterhin.</translation>
    </message>
    <message>
        <source>Penstock does not have %1 load files, so the rows go by bulk insert. Default values and reject settings still apply.</source>
        <translation>Penstock lässt %1 keine Dateien laden, daher werden die Zeilen per Masseneinfügung geschrieben. Standardwerte und Ablehnungseinstellungen gelten weiterhin.</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is no warehouse. The rows go straight to it.</source>
        <translation>„%1“ hat keine Wirkung, weil %2 kein Warehouse ist. Die Zeilen werden direkt geschrieben.</translation>
    </message>
    <message>
        <source>Staging needs a connection to a folder, not a database.</source>
        <translation>Staging benötigt eine Verbindung zu einem Ordner, nicht zu einer Datenbank.</translation>
    </message>
    <message>
        <source>The COPY command cannot read this source. %1 Turn on Enable staging in Settings instead.</source>
        <translation>Der COPY-Befehl kann diese Quelle nicht lesen. %1 Schalten Sie stattdessen unter „Einstellungen“ die Option „Staging aktivieren“ ein.</translation>
    </message>
    <message>
        <source>With the default Row delimiter, Data Factory&apos;s COPY command reads only files whose lines end in \r\n. Penstock reads any.</source>
        <translation>Mit dem Standard-Zeilentrennzeichen liest der COPY-Befehl von Data Factory nur Dateien, deren Zeilen auf \r\n enden. Penstock liest alle.</translation>
    </message>
    <message>
        <source>The option %1 must be a whole number, a word or text in single quotes.</source>
        <translation>Die Option %1 muss eine ganze Zahl, ein Wort oder Text in einfachen Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>The option %1 has no effect here. The dataset and the mapping say how values are read.</source>
        <translation>Die Option %1 hat hier keine Wirkung. Dataset und Zuordnung bestimmen, wie Werte gelesen werden.</translation>
    </message>
    <message>
        <source>PolyBase cannot read this source, so the copy falls back to bulk insert. %1</source>
        <translation>PolyBase kann diese Quelle nicht lesen, daher weicht die Kopie auf Masseneinfügung aus. %1</translation>
    </message>
    <message>
        <source>Reject value must be a whole number of rows, or a percentage up to 100.</source>
        <translation>Der Ablehnungswert muss eine ganze Zeilenanzahl oder ein Prozentsatz bis 100 sein.</translation>
    </message>
    <message>
        <source>Reject sample value is required for a percentage.</source>
        <translation>Für einen Prozentsatz ist „Stichprobenwert für Ablehnung“ erforderlich.</translation>
    </message>
    <message>
        <source>PolyBase skips rows only as far as Reject value allows, and that is 0.</source>
        <translation>PolyBase überspringt nur so viele Zeilen, wie der Ablehnungswert zulässt, und der ist 0.</translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows, and %2 allows %3.</source>
        <translation>Dies ist die erste von %1 abgelehnten Zeilen, und %2 erlaubt %3.</translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows among the first %2, and %3 allows %4%.</source>
        <translation>Dies ist die erste von %1 abgelehnten Zeilen unter den ersten %2, und %3 erlaubt %4 %.</translation>
    </message>
    <message>
        <source>The staging folder cannot be created. %1.</source>
        <translation>Der Stagingordner kann nicht erstellt werden. %1.</translation>
    </message>
    <message>
        <source>An identity column cannot have a default value.</source>
        <translation>Eine Identitätsspalte darf keinen Standardwert haben.</translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase needs a value for every column of the table. Penstock leaves the others to their defaults.</source>
        <translation>PolyBase in Data Factory benötigt einen Wert für jede Spalte der Tabelle. Penstock belässt die übrigen bei ihren Standardwerten.</translation>
    </message>
    <message>
        <source>Not run here: what %1 would run to load from Azure storage.</source>
        <translation>Hier nicht ausgeführt: was %1 zum Laden aus Azure Storage ausführen würde.</translation>
    </message>
    <message>
        <source>It cannot be read as Avro. %1</source>
        <translation>Die Datei ist nicht als Avro lesbar. %1</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Bulk insert</source>
        <translation>Masseneinfügung</translation>
    </message>
    <message>
        <source>COPY command</source>
        <translation>COPY-Befehl</translation>
    </message>
    <message>
        <source>PolyBase</source>
        <translation>PolyBase</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>%1 done before</source>
        <translation>%1 bereits erledigt</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Konsistenzprüfung</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>Konsistent</translation>
    </message>
    <message>
        <source>Differences found</source>
        <translation>Unterschiede gefunden</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Staging</translation>
    </message>
    <message>
        <source>1 call</source>
        <translation>1 Aufruf</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 Aufrufe</translation>
    </message>
    <message>
        <source>Give either --table or --query.</source>
        <translation>Geben Sie entweder --table oder --query an.</translation>
    </message>
    <message>
        <source>--upsert takes column names between commas.</source>
        <translation>--upsert erwartet Spaltennamen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Copy a file, table or query to a file or table, with no workspace.</source>
        <translation>Eine Datei, Tabelle oder Abfrage ohne Arbeitsbereich in eine Datei oder Tabelle kopieren.</translation>
    </message>
    <message>
        <source>The same. A file is replaced, and a table is added to or created.</source>
        <translation>Ebenso. Eine Datei wird ersetzt, eine Tabelle ergänzt oder erstellt.</translation>
    </message>
    <message>
        <source>The table or worksheet to read.</source>
        <translation>Die zu lesende Tabelle oder das Arbeitsblatt.</translation>
    </message>
    <message>
        <source>The table or worksheet to write. A table is named after the source by default.</source>
        <translation>Die zu schreibende Tabelle oder das Arbeitsblatt. Eine Tabelle wird standardmäßig nach der Quelle benannt.</translation>
    </message>
    <message>
        <source>A query to read instead.</source>
        <translation>Eine Abfrage, die stattdessen gelesen wird.</translation>
    </message>
    <message>
        <source>Update the rows that have these keys, and insert the others.</source>
        <translation>Die Zeilen mit diesen Schlüsseln aktualisieren und die übrigen einfügen.</translation>
    </message>
    <message>
        <source>Keep the pipeline in a new workspace.</source>
        <translation>Die Pipeline in einem neuen Arbeitsbereich speichern.</translation>
    </message>
    <message>
        <source>%1 holds no definitions of version 1.</source>
        <translation>%1 enthält keine Definitionen der Version 1.</translation>
    </message>
    <message>
        <source>%1 is inside the workspace. Choose a folder outside it.</source>
        <translation>%1 liegt im Arbeitsbereich. Wählen Sie einen Ordner außerhalb.</translation>
    </message>
    <message>
        <source>Write a Data Factory version 1 workspace as a new one of version 2.</source>
        <translation>Einen Arbeitsbereich von Data Factory Version 1 als neuen der Version 2 schreiben.</translation>
    </message>
    <message>
        <source>The folder that holds the version 1 files. It is only read.</source>
        <translation>Der Ordner mit den Dateien der Version 1. Er wird nur gelesen.</translation>
    </message>
    <message>
        <source>The sheet %1 is read. To read another, name it: %2.</source>
        <translation>Das Blatt %1 wird gelesen. Um ein anderes zu lesen, geben Sie es an: %2.</translation>
    </message>
    <message>
        <source>Row %1 is taken for totals, so Skip totals is turned on.</source>
        <translation>Zeile %1 gilt als Summenzeile, daher wird „Summenzeile überspringen“ eingeschaltet.</translation>
    </message>
    <message>
        <source>Each %1 is taken for a row, though %2 repeats too.</source>
        <translation>Jedes %1 gilt als Zeile, obwohl sich auch %2 wiederholt.</translation>
    </message>
    <message>
        <source>Some values inside the column %1 lost detail.</source>
        <translation>Einige Werte innerhalb der Spalte %1 haben an Genauigkeit verloren.</translation>
    </message>
    <message>
        <source>It does not have the nested type that the first file has there. Turn on Map complex values to string to copy it as text.</source>
        <translation>Die Spalte hat nicht denselben geschachtelten Typ wie in der ersten Datei. Aktivieren Sie „Komplexe Werte als Zeichenfolge“, um sie als Text zu kopieren.</translation>
    </message>
    <message>
        <source>The database changes the values of the key %1 as it stores them, so the rows cannot be found again to verify them.</source>
        <translation>Die Datenbank ändert die Werte des Schlüssels %1 beim Speichern, daher lassen sich die Zeilen zur Prüfung nicht wiederfinden.</translation>
    </message>
    <message>
        <source>It reads back with %1 rows where %2 should be. A trigger or another writer may be at work.</source>
        <translation>Beim Zurücklesen ergeben sich %1 statt %2 Zeilen. Möglicherweise ist ein Trigger oder ein anderer Schreibvorgang aktiv.</translation>
    </message>
    <message>
        <source>The values that read back differ from those written. A trigger, the column&apos;s type or another writer may have changed them.</source>
        <translation>Die zurückgelesenen Werte weichen von den geschriebenen ab. Ein Trigger, der Spaltentyp oder ein anderer Schreibvorgang kann sie geändert haben.</translation>
    </message>
    <message>
        <source>Its values read back in other rows than they were written in.</source>
        <translation>Die Werte stehen beim Zurücklesen in anderen Zeilen als beim Schreiben.</translation>
    </message>
    <message>
        <source>The database respells or rounds the values of these columns, so they are not compared: %1.</source>
        <translation>Die Datenbank ändert die Schreibweise der Werte dieser Spalten oder rundet sie, daher werden sie nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>It reads back with %1 bytes, but %2 were written.</source>
        <translation>Beim Zurücklesen ergeben sich %1 Bytes, geschrieben wurden aber %2.</translation>
    </message>
    <message>
        <source>It reads back with the MD5 %1, but what was written has %2.</source>
        <translation>Beim Zurücklesen ergibt sich der MD5-Wert %1, das Geschriebene hat aber %2.</translation>
    </message>
    <message>
        <source>Preserve has no effect, because the files are not copied as they are.</source>
        <translation>„Beibehalten“ hat keine Wirkung, weil die Dateien nicht unverändert kopiert werden.</translation>
    </message>
    <message>
        <source>%1 cannot be preserved from %2 to %3.</source>
        <translation>„%1“ lässt sich von %2 nach %3 nicht beibehalten.</translation>
    </message>
    <message>
        <source>$$LASTMODIFIED needs a binary copy.</source>
        <translation>$$LASTMODIFIED erfordert eine Binärkopie.</translation>
    </message>
    <message>
        <source>The metadata %1 needs a name of letters, digits, hyphens and underscores, and a value of ASCII text on one line.</source>
        <translation>Der Metadateneintrag %1 benötigt einen Namen aus Buchstaben, Ziffern, Bindestrichen und Unterstrichen sowie einen einzeiligen ASCII-Text als Wert.</translation>
    </message>
    <message>
        <source>Its access rights cannot be preserved: %1.</source>
        <translation>Die Zugriffsrechte lassen sich nicht beibehalten: %1.</translation>
    </message>
    <message>
        <source>A name in Avro has only letters from A to Z, digits and underscores, and no digit first.</source>
        <translation>Ein Name in Avro besteht nur aus Buchstaben von A bis Z, Ziffern und Unterstrichen und beginnt nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>Rename the column in the mapping.</source>
        <translation>Benennen Sie die Spalte in der Zuordnung um.</translation>
    </message>
    <message>
        <source>Turn on Map complex values to string to keep its member &quot;%1&quot;.</source>
        <translation>Aktivieren Sie „Komplexe Werte als Zeichenfolge“, um die Eigenschaft „%1“ zu behalten.</translation>
    </message>
    <message>
        <source>It has no rows to go by.</source>
        <translation>Die Datei hat keine Zeilen, die sich auswerten ließen.</translation>
    </message>
    <message>
        <source>The settings and columns are now those that fit every row of %1.</source>
        <translation>Einstellungen und Spalten passen jetzt zu jeder Zeile von %1.</translation>
    </message>
    <message>
        <source>Another run is using this copy&apos;s checkpoint, so it starts over and cannot be resumed.</source>
        <translation>Eine andere Ausführung verwendet den Prüfpunkt dieser Kopie, daher beginnt die Kopie von vorn und kann nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>If this copy fails, it cannot be resumed from here on. %1</source>
        <translation>Falls diese Kopie fehlschlägt, kann sie ab hier nicht fortgesetzt werden. %1</translation>
    </message>
    <message>
        <source>The copy starts over. %1</source>
        <translation>Die Kopie beginnt von vorn. %1</translation>
    </message>
    <message>
        <source>Its checkpoint is from a newer Penstock.</source>
        <translation>Ihr Prüfpunkt stammt von einem neueren Penstock.</translation>
    </message>
    <message>
        <source>The source&apos;s settings have changed since the last attempt.</source>
        <translation>Die Einstellungen der Quelle wurden seit dem letzten Versuch geändert.</translation>
    </message>
    <message>
        <source>The destination&apos;s settings have changed since the last attempt.</source>
        <translation>Die Einstellungen des Ziels wurden seit dem letzten Versuch geändert.</translation>
    </message>
    <message>
        <source>Its mapping or settings have changed since the last attempt.</source>
        <translation>Zuordnung oder Einstellungen wurden seit dem letzten Versuch geändert.</translation>
    </message>
    <message>
        <source>The checkpoint is damaged. The next attempt starts over.</source>
        <translation>Der Prüfpunkt ist beschädigt. Der nächste Versuch beginnt von vorn.</translation>
    </message>
    <message>
        <source>%1 is no longer part of the source.</source>
        <translation>%1 gehört nicht mehr zur Quelle.</translation>
    </message>
    <message>
        <source>Its checkpoint is incomplete.</source>
        <translation>Ihr Prüfpunkt ist unvollständig.</translation>
    </message>
    <message>
        <source>Penstock cannot tell whether %1 has changed. %2</source>
        <translation>Penstock kann nicht feststellen, ob %1 geändert wurde. %2</translation>
    </message>
    <message>
        <source>%1 has changed since the last attempt.</source>
        <translation>%1 wurde seit dem letzten Versuch geändert.</translation>
    </message>
    <message>
        <source>Finished slices keep the values that an earlier attempt read. Each still has as many rows, but an update since then would not show.</source>
        <translation>Abgeschlossene Segmente behalten die Werte, die ein früherer Versuch gelesen hat. Ihre Zeilenanzahl ist unverändert, aber eine zwischenzeitliche Aktualisierung bliebe unbemerkt.</translation>
    </message>
    <message>
        <source>It does not lie below the Partition root path, %1.</source>
        <translation>Die Datei liegt nicht unter dem Partitionsstammpfad %1.</translation>
    </message>
    <message>
        <source>%1 has no effect without Data consistency verification.</source>
        <translation>„%1“ hat ohne „Datenkonsistenzprüfung“ keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 has an effect only on a binary copy of several files.</source>
        <translation>„%1“ wirkt nur bei einer Binärkopie mehrerer Dateien.</translation>
    </message>
    <message>
        <source>A staged copy is not verified, as in Data Factory.</source>
        <translation>Eine Kopie mit Staging wird wie in Data Factory nicht verifiziert.</translation>
    </message>
    <message>
        <source>A copy into %1 is not verified.</source>
        <translation>Eine Kopie nach %1 wird nicht verifiziert.</translation>
    </message>
    <message>
        <source>What a stored procedure does with the rows cannot be verified.</source>
        <translation>Was eine gespeicherte Prozedur mit den Zeilen tut, lässt sich nicht verifizieren.</translation>
    </message>
    <message>
        <source>A service principal needs %1.</source>
        <translation>Für einen Dienstprinzipal ist „%1“ erforderlich.</translation>
    </message>
    <message>
        <source>Files in buckets, by the S3 protocol</source>
        <translation>Dateien in Buckets, über das S3-Protokoll</translation>
    </message>
    <message>
        <source>Tested against MinIO, never the service itself.</source>
        <translation>Mit MinIO getestet, nie mit dem Dienst selbst.</translation>
    </message>
    <message>
        <source>The index has no such field. Letter case counts.</source>
        <translation>Dieses Feld gibt es im Index nicht. Groß-/Kleinschreibung wird beachtet.</translation>
    </message>
    <message>
        <source>The answer says nothing of some documents.</source>
        <translation>Die Antwort sagt zu einigen Dokumenten nichts.</translation>
    </message>
    <message>
        <source>Azure AI Search</source>
        <translation>Azure AI Search</translation>
    </message>
    <message>
        <source>The indexes of a search service</source>
        <translation>Die Indizes eines Suchdiensts</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Name a secret for its access key</source>
        <translation>Geben Sie ein Geheimnis für den Zugriffsschlüssel an</translation>
    </message>
    <message>
        <source>Its service URL is no web address.</source>
        <translation>Die Dienst-URL ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>Amazon S3 Compatible</source>
        <translation>Amazon S3-kompatibel</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>Oracle Cloud Storage</source>
        <translation>Oracle Cloud Storage</translation>
    </message>
    <message>
        <source>A file must be inside a bucket. Name one in the dataset.</source>
        <translation>Eine Datei muss in einem Bucket liegen. Geben Sie im Dataset einen an.</translation>
    </message>
    <message>
        <source>Its upload is no longer on the server.</source>
        <translation>Der Upload ist nicht mehr auf dem Server.</translation>
    </message>
    <message>
        <source>It is an .xls of more than %1 MB, which is the limit. Save it as .xlsx.</source>
        <translation>Die .xls-Datei überschreitet das Limit von %1 MB. Speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>A range is a cell such as B2, or a block such as B2:F9.</source>
        <translation>Ein Bereich ist eine Zelle wie B2 oder ein Block wie B2:F9.</translation>
    </message>
    <message>
        <source>The first sheet is read. Data Factory needs its name or index.</source>
        <translation>Das erste Blatt wird gelesen. Data Factory benötigt dessen Namen oder Index.</translation>
    </message>
    <message>
        <source>Data Factory cannot write Excel files.</source>
        <translation>Data Factory kann keine Excel-Dateien schreiben.</translation>
    </message>
    <message>
        <source>A destination is a new workbook of one sheet, written from A1.</source>
        <translation>Ein Ziel ist eine neue Arbeitsmappe mit einem Blatt, das ab A1 beschrieben wird.</translation>
    </message>
    <message>
        <source>A sheet&apos;s name has at most 31 characters, none of \ / ? * : [ ], and no apostrophe at either end.</source>
        <translation>Ein Blattname hat höchstens 31 Zeichen, keines von \ / ? * : [ ] und keinen Apostroph am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>The header of %1 is in row %2, below titles.</source>
        <translation>Die Kopfzeile von %1 steht in Zeile %2, unter Titeln.</translation>
    </message>
    <message>
        <source>In %1, row %2 of the sheet %3 holds totals, and is left out.</source>
        <translation>In %1 enthält Zeile %2 des Blatts %3 Summen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>More files end in a row of totals, which is left out.</source>
        <translation>Weitere Dateien enden mit einer Summenzeile, die ausgelassen wird.</translation>
    </message>
    <message>
        <source>In the sheet %1, the header cell %2 is blank. Name that column, or set the dataset&apos;s Range to the table&apos;s own cells, such as %3 if this row is a title.</source>
        <translation>Im Blatt %1 ist die Kopfzeilenzelle %2 leer. Benennen Sie diese Spalte, oder setzen Sie „Bereich“ im Dataset auf die Zellen der Tabelle, etwa %3, falls diese Zeile ein Titel ist.</translation>
    </message>
    <message>
        <source>Or turn on Skip titles (penstock.skipTitles), which finds the header in each file.</source>
        <translation>Oder schalten Sie „Titel überspringen“ (penstock.skipTitles) ein, das in jeder Datei die Kopfzeile sucht.</translation>
    </message>
    <message>
        <source>The formula in %1 was saved without its result. Open the workbook in a spreadsheet and save it again.</source>
        <translation>Die Formel in %1 wurde ohne Ergebnis gespeichert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>It has no sheet called %1. Its sheets are: %2.</source>
        <translation>Die Arbeitsmappe hat kein Blatt namens %1. Ihre Blätter sind: %2.</translation>
    </message>
    <message>
        <source>It has no sheet with the index %1. From 0, its sheets are: %2.</source>
        <translation>Die Arbeitsmappe hat kein Blatt mit dem Index %1. Ihre Blätter, ab 0: %2.</translation>
    </message>
    <message>
        <source>If the name differs from file to file, give the dataset a Sheet index instead.</source>
        <translation>Wenn der Name von Datei zu Datei abweicht, geben Sie dem Dataset stattdessen einen Blattindex.</translation>
    </message>
    <message>
        <source>It is not an .xlsx or .xls workbook, whatever its name says. If a spreadsheet opens it, save it again as .xlsx.</source>
        <translation>Die Datei ist ungeachtet ihres Namens keine .xlsx- oder .xls-Arbeitsmappe. Falls eine Tabellenkalkulation sie öffnet, speichern Sie sie erneut als .xlsx.</translation>
    </message>
    <message>
        <source>It has more than %1 sheets, which is the limit.</source>
        <translation>Sie überschreitet die Grenze von %1 Blättern.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>A sheet has more than %1 MB of text, which is the limit. Save it as .xlsx.</source>
        <translation>Ein Blatt überschreitet die Grenze von %1 MB Text. Speichern Sie die Datei als .xlsx.</translation>
    </message>
    <message>
        <source>It is not a workbook of Excel 97 or later. Save it again as .xlsx.</source>
        <translation>Die Datei ist keine Arbeitsmappe von Excel 97 oder höher. Speichern Sie sie erneut als .xlsx.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>Die Datei ist kennwortgeschützt. Speichern Sie sie erneut ohne Kennwort.</translation>
    </message>
    <message>
        <source>A sheet holds %1 columns at most.</source>
        <translation>Ein Blatt fasst höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>A cell holds %1 characters at most.</source>
        <translation>Eine Zelle fasst höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Its distinct texts take more than %1 MB, which is the limit.</source>
        <translation>Die unterschiedlichen Texte der Datei überschreiten das Limit von %1 MB.</translation>
    </message>
    <message>
        <source>It is a zip, an .xlsb or another kind of document. Save it as .xlsx, or set the dataset&apos;s Compression type if it holds one.</source>
        <translation>Die Datei ist ein ZIP-Archiv, eine .xlsb-Datei oder ein anderes Dokument. Speichern Sie sie als .xlsx, oder legen Sie „Komprimierungstyp“ im Dataset fest, falls sie eine solche Datei enthält.</translation>
    </message>
    <message>
        <source>It has no sheets.</source>
        <translation>Die Arbeitsmappe hat keine Blätter.</translation>
    </message>
    <message>
        <source>It has more than %1 parts, which is the limit.</source>
        <translation>Sie überschreitet die Grenze von %1 Teilen.</translation>
    </message>
    <message>
        <source>It has more than %1 styles, which is the limit.</source>
        <translation>Sie überschreitet die Grenze von %1 Formatvorlagen.</translation>
    </message>
    <message>
        <source>Workbooks are written as .xlsx. Give the file that extension.</source>
        <translation>Arbeitsmappen werden als .xlsx geschrieben. Geben Sie der Datei diese Erweiterung.</translation>
    </message>
    <message>
        <source>A sheet holds %1 rows at most. Set Max rows per file, or choose another format.</source>
        <translation>Ein Blatt fasst höchstens %1 Zeilen. Legen Sie „Max. Zeilen pro Datei“ fest, oder wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The name of an entry has more than %1 characters, which is the limit.</source>
        <translation>Der Name eines Eintrags überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>Its entry %1 points outside the folder that it would be unpacked into.</source>
        <translation>Der Eintrag %1 verweist aus dem Ordner heraus, in den er entpackt würde.</translation>
    </message>
    <message>
        <source>It has more than %1 entries, which is the limit.</source>
        <translation>Das Archiv überschreitet das Limit von %1 Einträgen.</translation>
    </message>
    <message>
        <source>It has both a file and a folder called %1.</source>
        <translation>Das Archiv enthält sowohl eine Datei als auch einen Ordner namens %1.</translation>
    </message>
    <message>
        <source>The paths of its files and folders take more than %1 MB, which is the limit.</source>
        <translation>Die Pfade ihrer Dateien und Ordner überschreiten die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The links in %1, such as %2, are left out.</source>
        <translation>Die Links in %1, etwa %2, werden ausgelassen.</translation>
    </message>
    <message>
        <source>The name of one of its entries is not UTF-8.</source>
        <translation>Der Name eines Eintrags ist nicht in UTF-8 codiert.</translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself. Azurite has no hierarchical namespace and no ACLs.</source>
        <translation>Mit Azurite getestet, nie mit Azure selbst. Azurite hat keinen hierarchischen Namespace und keine ACLs.</translation>
    </message>
    <message>
        <source>Azure Blob Storage</source>
        <translation>Azure Blob Storage</translation>
    </message>
    <message>
        <source>Files in the containers of a storage account</source>
        <translation>Dateien in den Containern eines Speicherkontos</translation>
    </message>
    <message>
        <source>Azure Storage</source>
        <translation>Azure Storage</translation>
    </message>
    <message>
        <source>Azure Data Lake Storage Gen2</source>
        <translation>Azure Data Lake Storage Gen2</translation>
    </message>
    <message>
        <source>Files in the file systems of a data lake</source>
        <translation>Dateien in den Dateisystemen eines Data Lake</translation>
    </message>
    <message>
        <source>Fabric Lakehouse</source>
        <translation>Fabric Lakehouse</translation>
    </message>
    <message>
        <source>The files and tables of a Lakehouse in OneLake</source>
        <translation>Die Dateien und Tabellen eines Lakehouse in OneLake</translation>
    </message>
    <message>
        <source>The account key is not Base64. Copy it again from the account&apos;s access keys.</source>
        <translation>Der Kontoschlüssel ist kein Base64. Kopieren Sie ihn erneut aus den Zugriffsschlüsseln des Kontos.</translation>
    </message>
    <message>
        <source>Name a service principal</source>
        <translation>Geben Sie einen Dienstprinzipal an</translation>
    </message>
    <message>
        <source>Name an account key, a signature or a service principal</source>
        <translation>Geben Sie einen Kontoschlüssel, eine Signatur oder einen Dienstprinzipal an</translation>
    </message>
    <message>
        <source>Say where the storage account is.</source>
        <translation>Geben Sie an, wo das Speicherkonto liegt.</translation>
    </message>
    <message>
        <source>The SAS URL holds its signature in plain text. Name a secret instead.</source>
        <translation>Die SAS-URL enthält ihre Signatur im Klartext. Geben Sie stattdessen ein Geheimnis an.</translation>
    </message>
    <message>
        <source>It names no storage account. Give an address such as https://mine.blob.core.windows.net, or an AccountName.</source>
        <translation>Es ist kein Speicherkonto genannt. Geben Sie eine Adresse wie https://mine.blob.core.windows.net oder einen AccountName an.</translation>
    </message>
    <message>
        <source>In Azure, the metadata %1 would get the name of another.</source>
        <translation>In Azure erhielte der Metadateneintrag %1 den Namen eines anderen.</translation>
    </message>
    <message>
        <source>A file must be inside a container. Name one in the dataset.</source>
        <translation>Eine Datei muss in einem Container liegen. Geben Sie im Dataset einen an.</translation>
    </message>
    <message>
        <source>A name in Azure Storage has no backslash, no dot at its end, and at most %1 characters.</source>
        <translation>Ein Name in Azure Storage hat keinen Backslash, keinen Punkt am Ende und höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Something else wrote it while it was being uploaded.</source>
        <translation>Die Datei wurde während des Hochladens von anderer Seite geschrieben.</translation>
    </message>
    <message>
        <source>A container&apos;s name has 3 to 63 small letters, digits and single hyphens.</source>
        <translation>Ein Containername besteht aus 3 bis 63 Kleinbuchstaben, Ziffern und einzelnen Bindestrichen.</translation>
    </message>
    <message>
        <source>Its bytes have the MD5 %1, but its store has recorded %2.</source>
        <translation>Die Bytes der Datei haben den MD5-Wert %1, ihr Speicher verzeichnet aber %2.</translation>
    </message>
    <message>
        <source>The archive has several files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation>Das Archiv enthält mehrere Dateien, das Ziel nennt eine einzige. Leeren Sie dessen Dateinamen, oder setzen Sie „Kopierverhalten“ auf „Dateien zusammenführen“.</translation>
    </message>
    <message>
        <source>It would hold two files called %1.</source>
        <translation>Das Archiv enthielte zwei Dateien namens %1.</translation>
    </message>
    <message>
        <source>Files that have changed since the last attempt, such as %1, are copied again.</source>
        <translation>Seit dem letzten Versuch geänderte Dateien, etwa %1, werden erneut kopiert.</translation>
    </message>
    <message>
        <source>Files that are no longer as the last attempt wrote them, such as %1, are copied again.</source>
        <translation>Dateien, die nicht mehr dem Stand des letzten Versuchs entsprechen, etwa %1, werden erneut kopiert.</translation>
    </message>
    <message>
        <source>The element that starts here has more than %1 MB of text, which is the limit.</source>
        <translation>Das hier beginnende Element überschreitet das Limit von %1 MB Text.</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>It has more than %1 different elements and attributes, which is the limit.</source>
        <translation>Die Datei überschreitet das Limit von %1 verschiedenen Elementen und Attributen.</translation>
    </message>
    <message>
        <source>It is not in the encoding that it declares. Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation>Die Datei hat nicht die Codierung, die sie deklariert. Setzen Sie „Codierung“ im Dataset auf die, in der die Datei gespeichert wurde, etwa WINDOWS-1252.</translation>
    </message>
    <message>
        <source>It expands past a limit: %1</source>
        <translation>Die Datei überschreitet beim Expandieren ein Limit: %1</translation>
    </message>
    <message>
        <source>It is not well-formed XML: %1</source>
        <translation>Die Datei ist kein wohlgeformtes XML: %1</translation>
    </message>
    <message>
        <source>Its elements nest more than %1 deep, which is the limit.</source>
        <translation>Die Schachtelung der Elemente überschreitet das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>It uses the external entity %1. Those are never loaded: put its text in the file.</source>
        <translation>Die Datei verwendet die externe Entität %1. Solche werden nie geladen: Fügen Sie deren Text in die Datei ein.</translation>
    </message>
    <message>
        <source>It cannot be validated.</source>
        <translation>Die Datei kann nicht validiert werden.</translation>
    </message>
    <message>
        <source>Its root element names no schema. Add xsi:schemaLocation or xsi:noNamespaceSchemaLocation, or turn off Validation mode.</source>
        <translation>Das Stammelement nennt kein Schema. Fügen Sie xsi:schemaLocation oder xsi:noNamespaceSchemaLocation hinzu, oder deaktivieren Sie den Validierungsmodus.</translation>
    </message>
    <message>
        <source>Its schema %1 is not loaded. Put a copy in the same store, outside any archive, and name it by a relative path.</source>
        <translation>Das Schema %1 wird nicht geladen. Legen Sie eine Kopie außerhalb von Archiven im selben Speicher ab, und geben Sie sie mit einem relativen Pfad an.</translation>
    </message>
    <message>
        <source>Its schema %1 is larger than %2 MB, which is the limit.</source>
        <translation>Das Schema %1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>Validation fails: %1</source>
        <translation>Validierung fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>A name on this server cannot hold a line break.</source>
        <translation>Ein Name auf diesem Server darf keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>%1 could not do it: %2.</source>
        <translation>%1 konnte den Vorgang nicht ausführen: %2.</translation>
    </message>
    <message>
        <source>It refused the login. Check the user name, and the password or key.</source>
        <translation>Der Server hat die Anmeldung abgelehnt. Prüfen Sie den Benutzernamen und das Kennwort oder den Schlüssel.</translation>
    </message>
    <message>
        <source>FTP</source>
        <translation>FTP</translation>
    </message>
    <message>
        <source>Files on an FTP or FTPS server</source>
        <translation>Dateien auf einem FTP- oder FTPS-Server</translation>
    </message>
    <message>
        <source>Tested against pyftpdlib, with and without TLS.</source>
        <translation>Mit pyftpdlib getestet, mit und ohne TLS.</translation>
    </message>
    <message>
        <source>Name a secret for its password</source>
        <translation>Geben Sie ein Geheimnis für das Kennwort an</translation>
    </message>
    <message>
        <source>The server lists it in a form that Penstock cannot read. Name the files in a list instead.</source>
        <translation>Der Server listet den Ordner in einer Form auf, die Penstock nicht lesen kann. Geben Sie die Dateien stattdessen in einer Liste an.</translation>
    </message>
    <message>
        <source>Host must be a name or an address alone, without a protocol, port or path.</source>
        <translation>„Host“ darf nur ein Name oder eine Adresse sein, ohne Protokoll, Port oder Pfad.</translation>
    </message>
    <message>
        <source>%1 has the host key %2. If its administrator confirms that, enter it as Host key fingerprint.</source>
        <translation>%1 hat den Hostschlüssel %2. Wenn der Administrator ihn bestätigt, tragen Sie ihn unter „Hostschlüssel-Fingerabdruck“ ein.</translation>
    </message>
    <message>
        <source>%1 has the host key %2, and not the one that is expected. Another machine may be posing as it, so no login was sent.</source>
        <translation>%1 hat den Hostschlüssel %2 und nicht den erwarteten. Möglicherweise gibt sich ein anderer Computer als dieser Server aus, daher wurden keine Anmeldedaten gesendet.</translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation>SFTP</translation>
    </message>
    <message>
        <source>Files on a server, over SSH</source>
        <translation>Dateien auf einem Server, über SSH</translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s SFTP server.</source>
        <translation>Mit dem SFTP-Server von rclone getestet.</translation>
    </message>
    <message>
        <source>Name its private key</source>
        <translation>Geben Sie den privaten Schlüssel an</translation>
    </message>
    <message>
        <source>The host key is not checked, so another machine could pose as the server.</source>
        <translation>Der Hostschlüssel wird nicht geprüft, daher könnte sich ein anderer Computer als der Server ausgeben.</translation>
    </message>
    <message>
        <source>Without a temporary name, a file can be seen half written, and stays so if the upload fails.</source>
        <translation>Ohne temporären Namen kann eine Datei halb geschrieben sichtbar sein und bleibt so, wenn der Upload fehlschlägt.</translation>
    </message>
    <message>
        <source>Penstock tried %1 times.</source>
        <translation>Penstock hat es %1 Mal versucht.</translation>
    </message>
    <message>
        <source>%1 must be an address that starts with https:// or http://.</source>
        <translation>%1 muss eine Adresse sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The store did not confirm %1, so it may or may not be written.</source>
        <translation>Der Speicher hat %1 nicht bestätigt. Ob die Datei geschrieben wurde, ist daher offen.</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place.</source>
        <translation>%1 von %2 Dateien liegen am Ziel.</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. The next run that uses this store publishes the rest.</source>
        <translation>%1 von %2 Dateien liegen am Ziel. Die nächste Ausführung, die diesen Speicher verwendet, veröffentlicht den Rest.</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 refused access. Check the login and its rights.</source>
        <translation>%1 hat den Zugriff verweigert. Prüfen Sie die Anmeldung und ihre Rechte.</translation>
    </message>
    <message>
        <source>Penstock could not reach %1. %2</source>
        <translation>Penstock konnte %1 nicht erreichen. %2</translation>
    </message>
    <message>
        <source>There is no file at %1, and a web server cannot list a folder. Give the Relative URL of a file.</source>
        <translation>Unter %1 gibt es keine Datei, und ein Webserver kann keinen Ordner auflisten. Geben Sie unter „Relative URL“ eine Datei an.</translation>
    </message>
    <message>
        <source>It sent more than the range that was asked for.</source>
        <translation>Der Server hat mehr als den angeforderten Bereich gesendet.</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>A file that a web server gives</source>
        <translation>Eine Datei, die ein Webserver bereitstellt</translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s web server.</source>
        <translation>Mit dem Webserver von rclone getestet.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
    <message>
        <source>%1 answers, though it has no file at that address itself.</source>
        <translation>%1 antwortet, hat unter dieser Adresse selbst aber keine Datei.</translation>
    </message>
    <message>
        <source>Tested against a fake that follows the WebHDFS specification, never the real service.</source>
        <translation>Mit einer Nachbildung gemäß WebHDFS-Spezifikation getestet, nie mit dem echten Dienst.</translation>
    </message>
    <message>
        <source>HDFS</source>
        <translation>HDFS</translation>
    </message>
    <message>
        <source>Files in Hadoop, by WebHDFS</source>
        <translation>Dateien in Hadoop, über WebHDFS</translation>
    </message>
    <message>
        <source>Azure Data Lake Storage Gen1</source>
        <translation>Azure Data Lake Storage Gen1</translation>
    </message>
    <message>
        <source>Files in the older data lake, which Microsoft has retired</source>
        <translation>Dateien im älteren Data Lake, den Microsoft eingestellt hat</translation>
    </message>
    <message>
        <source>A name in this store cannot hold a colon.</source>
        <translation>Ein Name in diesem Speicher darf keinen Doppelpunkt enthalten.</translation>
    </message>
    <message>
        <source>What answers there is not WebHDFS.</source>
        <translation>Dort antwortet kein WebHDFS.</translation>
    </message>
    <message>
        <source>%1 did not put it in place.</source>
        <translation>%1 hat die Datei nicht am Ziel abgelegt.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Dauer: %1.</translation>
    </message>
    <message>
        <source>Degree of copy parallelism is %1, and this machine has %2 cores.</source>
        <translation>„Parallelitätsgrad der Kopie“ ist %1, und dieser Computer hat %2 Kerne.</translation>
    </message>
    <message>
        <source>Use all cores</source>
        <translation>Alle Kerne nutzen</translation>
    </message>
    <message>
        <source>One query reads the whole table. Several can, if it has a key of whole numbers or dates.</source>
        <translation>Eine einzige Abfrage liest die ganze Tabelle. Mehrere sind möglich, wenn sie einen Schlüssel aus ganzen Zahlen oder Datumswerten hat.</translation>
    </message>
    <message>
        <source>Read it in ranges</source>
        <translation>In Bereichen lesen</translation>
    </message>
    <message>
        <source>Write batch size is only %1, and each batch waits for the database.</source>
        <translation>„Schreibbatchgröße“ ist nur %1, und jeder Batch wartet auf die Datenbank.</translation>
    </message>
    <message>
        <source>Use whole batches</source>
        <translation>Volle Batches nutzen</translation>
    </message>
    <message>
        <source>The table keeps %1 indexes up to date on every row.</source>
        <translation>Die Tabelle aktualisiert bei jeder Zeile %1 Indizes.</translation>
    </message>
    <message>
        <source>An upsert looks up every row. If all rows are new, Insert is quicker.</source>
        <translation>Ein Upsert schlägt jede Zeile nach. Wenn alle Zeilen neu sind, ist „Einfügen“ schneller.</translation>
    </message>
    <message>
        <source>Verification reads the destination back, which counts as writing.</source>
        <translation>Die Konsistenzprüfung liest das Ziel erneut, was zum Schreiben zählt.</translation>
    </message>
    <message>
        <source>Listing the files takes most of the time. Name a deeper folder, or give a list of files.</source>
        <translation>Das Auflisten der Dateien braucht die meiste Zeit. Geben Sie einen tieferen Ordner oder eine Dateiliste an.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie System</translation>
    </message>
    <message>
        <source>creates %1</source>
        <translation>erstellt %1</translation>
    </message>
    <message>
        <source>rows inserted: %1</source>
        <translation>Zeilen eingefügt: %1</translation>
    </message>
    <message>
        <source>rows updated: %1</source>
        <translation>Zeilen aktualisiert: %1</translation>
    </message>
    <message>
        <source>rows written: %1</source>
        <translation>Zeilen geschrieben: %1</translation>
    </message>
    <message>
        <source>rows rejected: %1</source>
        <translation>Zeilen abgelehnt: %1</translation>
    </message>
    <message>
        <source>values that lose detail: %1</source>
        <translation>Werte mit Genauigkeitsverlust: %1</translation>
    </message>
    <message>
        <source>new files: %1</source>
        <translation>neue Dateien: %1</translation>
    </message>
    <message>
        <source>files replaced: %1</source>
        <translation>Dateien ersetzt: %1</translation>
    </message>
    <message>
        <source>files deleted: %1</source>
        <translation>Dateien gelöscht: %1</translation>
    </message>
    <message>
        <source>nothing to write</source>
        <translation>nichts zu schreiben</translation>
    </message>
    <message>
        <source>not rehearsed</source>
        <translation>kein Probelauf</translation>
    </message>
    <message>
        <source>not executed</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Later entries are left out. A session log can hold them all.</source>
        <translation>Spätere Einträge werden ausgelassen. Ein Sitzungsprotokoll kann alle aufnehmen.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>%1 gelesen.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>It depends on the result of %1, which a run may give differently.</source>
        <translation>Dies hängt vom Ergebnis von %1 ab, das bei einer Ausführung anders ausfallen kann.</translation>
    </message>
    <message>
        <source>It cannot be rehearsed without the effects of earlier activities.</source>
        <translation>Ohne die Auswirkungen früherer Aktivitäten ist hierfür kein Probelauf möglich.</translation>
    </message>
    <message>
        <source>Turn off Secure input to see it.</source>
        <translation>Deaktivieren Sie „Sichere Eingabe“, um dies zu sehen.</translation>
    </message>
    <message>
        <source>It reads the data as it is now. In a run, %1 would have changed it first.</source>
        <translation>Die Daten werden im jetzigen Zustand gelesen. Bei einer Ausführung hätte %1 sie vorher geändert.</translation>
    </message>
    <message>
        <source>In a run, %1 may change data first that the rehearsal cannot name.</source>
        <translation>Bei einer Ausführung ändert %1 vorher möglicherweise Daten, die der Probelauf nicht benennen kann.</translation>
    </message>
    <message>
        <source>The procedure %1, with the rows</source>
        <translation>Die Prozedur %1, mit den Zeilen</translation>
    </message>
    <message>
        <source>What the procedure would do with the rows is unknown.</source>
        <translation>Was die Prozedur mit den Zeilen tun würde, ist unbekannt.</translation>
    </message>
    <message>
        <source>The counts are estimates: a script or procedure of %1 may change %2 first.</source>
        <translation>Die Zahlen sind geschätzt: Ein Skript oder eine Prozedur von %1 könnte %2 vorher ändern.</translation>
    </message>
    <message>
        <source>The source repeats keys, and has no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation>Die Quelle enthält Schlüssel mehrfach und hat keine Reihenfolge, die die letzte Zeile bestimmt. Lesen Sie sie mit einer einzigen Abfrage mit ORDER BY.</translation>
    </message>
    <message>
        <source>Rows that repeat the key of an earlier row count as updates: %1.</source>
        <translation>Zeilen, die den Schlüssel einer früheren Zeile wiederholen, zählen als Aktualisierungen: %1.</translation>
    </message>
    <message>
        <source>The counts are estimates: an updated row could break another unique key.</source>
        <translation>Die Zahlen sind geschätzt: Eine aktualisierte Zeile könnte einen anderen eindeutigen Schlüssel verletzen.</translation>
    </message>
    <message>
        <source>%1 would already have a row with this key (%2).</source>
        <translation>%1 hätte bereits eine Zeile mit diesem Schlüssel (%2).</translation>
    </message>
    <message>
        <source>%1 would have no row with this key (%2).</source>
        <translation>%1 hätte keine Zeile mit diesem Schlüssel (%2).</translation>
    </message>
    <message>
        <source>The counts are estimates: %1 may have checks, triggers or references that only a run can try.</source>
        <translation>Die Zahlen sind geschätzt: %1 hat möglicherweise CHECK-Einschränkungen, Trigger oder Verweise, die erst eine Ausführung prüfen kann.</translation>
    </message>
    <message>
        <source>The counts are estimates: keys are compared exactly here, but the database may ignore letter case.</source>
        <translation>Die Zahlen sind geschätzt: Schlüssel werden hier exakt verglichen, die Datenbank ignoriert aber möglicherweise die Groß-/Kleinschreibung.</translation>
    </message>
    <message>
        <source>The counts are estimates: %1 is part of a key, and the database fills it.</source>
        <translation>Die Zahlen sind geschätzt: %1 gehört zu einem Schlüssel und wird von der Datenbank gefüllt.</translation>
    </message>
    <message>
        <source>Its secure output was not kept. If a later activity reads that, rerun from this one.</source>
        <translation>Ihre sichere Ausgabe wurde nicht gespeichert. Falls eine spätere Aktivität diese liest, wiederholen Sie ab dieser Aktivität.</translation>
    </message>
    <message>
        <source>It ran under the earlier run&apos;s RunId. For a name that later activities must find again, use pipeline().GroupId.</source>
        <translation>Sie lief mit der RunId der früheren Ausführung. Verwenden Sie pipeline().GroupId für Namen, die spätere Aktivitäten wiederfinden müssen.</translation>
    </message>
    <message>
        <source>The connection %1 holds no files to watch.</source>
        <translation>Die Verbindung %1 enthält keine Dateien, die sich überwachen lassen.</translation>
    </message>
    <message>
        <source>The watched folder is missing.</source>
        <translation>Der überwachte Ordner fehlt.</translation>
    </message>
    <message>
        <source>Its windows wait for those of %1, which is off.</source>
        <translation>Seine Fenster warten auf die des inaktiven Triggers %1.</translation>
    </message>
    <message>
        <source>Started %1 for %2, as run %3.</source>
        <translation>%1 für %2 gestartet, als Ausführung %3.</translation>
    </message>
    <message>
        <source>No window that starts at %1 has come due, or it is running now.</source>
        <translation>Ein Fenster mit Beginn %1 ist nicht fällig geworden oder läuft gerade.</translation>
    </message>
    <message>
        <source>With files, an incremental load goes by the windows of a schedule. Choose one.</source>
        <translation>Bei Dateien richtet sich inkrementelles Laden nach den Fenstern eines Zeitplans. Wählen Sie einen.</translation>
    </message>
    <message>
        <source>For an incremental load, pick one file. It stands for all of its kind in that folder.</source>
        <translation>Wählen Sie für inkrementelles Laden eine einzelne Datei. Sie steht für alle ihrer Art in diesem Ordner.</translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own.</source>
        <translation>%1 benötigt einen eigenen Zielnamen.</translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own. To put the files together, tick &quot;All files of this kind in the folder, into one table&quot; under Source.</source>
        <translation>%1 braucht einen eigenen Zielnamen. Um die Dateien zusammenzuführen, haken Sie unter „Quelle“ „Alle Dateien dieser Art im Ordner, in eine Tabelle“ an.</translation>
    </message>
    <message>
        <source>Every file is read with the sheet, layout and columns of %1, but these differ: %2.</source>
        <translation>Jede Datei wird mit Blatt, Aufbau und Spalten von %1 gelesen, aber diese weichen ab: %2.</translation>
    </message>
    <message>
        <source>Each run adds the rows of all the files to %1 again. To keep each row once, update or replace them, under Load and schedule.</source>
        <translation>Jede Ausführung fügt die Zeilen aller Dateien erneut zu %1 hinzu. Damit jede Zeile nur einmal vorkommt, aktualisieren oder ersetzen Sie sie unter „Laden und Zeitplan“.</translation>
    </message>
    <message>
        <source>Rows of %1 that have no value in %2 will be missed.</source>
        <translation>Zeilen von %1 ohne Wert in %2 werden nicht erfasst.</translation>
    </message>
    <message>
        <source>Each run would read what the one before it wrote. Choose another folder.</source>
        <translation>Jede Ausführung würde lesen, was die vorige geschrieben hat. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 would be copied onto itself. Give it another name.</source>
        <translation>%1 würde auf sich selbst kopiert. Vergeben Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Map it or leave it out, under Mapping.</source>
        <translation>%1 hat keine Spalte %2. Ordnen Sie sie unter „Zuordnung“ zu oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>Choose the column of %1 that identifies a row.</source>
        <translation>Wählen Sie die Spalte von %1, die eine Zeile identifiziert.</translation>
    </message>
    <message>
        <source>Other tables refer to %1, so it cannot be emptied. Update its rows instead.</source>
        <translation>Andere Tabellen verweisen auf %1, daher lässt sie sich nicht leeren. Aktualisieren Sie stattdessen ihre Zeilen.</translation>
    </message>
    <message>
        <source>Choose a date column of %1 that shows which rows are new.</source>
        <translation>Wählen Sie eine Datumsspalte von %1, an der neue Zeilen erkennbar sind.</translation>
    </message>
    <message>
        <source>Choose a number or date column of %1 that shows which rows are new.</source>
        <translation>Wählen Sie eine Zahlen- oder Datumsspalte von %1, an der neue Zeilen erkennbar sind.</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>Vorbereitung %1</translation>
    </message>
    <message>
        <source>Newest of %1</source>
        <translation>Neuestes von %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Tumbling window</source>
        <translation>Rollierendes Fenster</translation>
    </message>
    <message>
        <source>Storage events</source>
        <translation>Speicherereignisse</translation>
    </message>
    <message>
        <source>Name an account key or a signature</source>
        <translation>Geben Sie einen Kontoschlüssel oder eine Signatur an</translation>
    </message>
    <message>
        <source>Nobody knows whether %1 was written. If it exists, all rows are in the table.</source>
        <translation>Ob %1 geschrieben wurde, ist unbekannt. Falls die Datei existiert, sind alle Zeilen in der Tabelle.</translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s rows during the copy.</source>
        <translation>Ein anderer Schreiber hat die Zeilen der Tabelle während der Kopie geändert.</translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s columns during the copy.</source>
        <translation>Ein anderer Schreibvorgang hat die Spalten der Tabelle während der Kopie geändert.</translation>
    </message>
    <message>
        <source>Delta tables</source>
        <translation>Delta-Tabellen</translation>
    </message>
    <message>
        <source>A folder of Delta Lake tables on this machine</source>
        <translation>Ein Ordner mit Delta Lake-Tabellen auf diesem Computer</translation>
    </message>
    <message>
        <source>Delta table</source>
        <translation>Delta-Tabelle</translation>
    </message>
    <message>
        <source>Tested against tables that the deltalake package writes and reads.</source>
        <translation>Mit Tabellen getestet, die das Paket deltalake schreibt und liest.</translation>
    </message>
    <message>
        <source>Penstock writes Delta tables only in folders and in Azure, where two writers cannot lose each other&apos;s commits.</source>
        <translation>Penstock schreibt Delta-Tabellen nur in Ordner und nach Azure, wo zwei Schreibvorgänge ihre Commits nicht gegenseitig überschreiben können.</translation>
    </message>
    <message>
        <source>The version decides, so the timestamp has no effect.</source>
        <translation>Die Version entscheidet, daher hat der Zeitstempel keine Wirkung.</translation>
    </message>
    <message>
        <source>The log does not describe the table.</source>
        <translation>Das Protokoll beschreibt die Tabelle nicht.</translation>
    </message>
    <message>
        <source>It has no version %1. The latest is %2.</source>
        <translation>Sie hat keine Version %1. Die neueste ist %2.</translation>
    </message>
    <message>
        <source>Its log has no version from before %1.</source>
        <translation>Ihr Protokoll enthält keine Version vor %1.</translation>
    </message>
    <message>
        <source>It uses the Delta feature %1, which Penstock does not support for this.</source>
        <translation>Sie nutzt das Delta-Feature „%1“, das Penstock hierfür nicht unterstützt.</translation>
    </message>
    <message>
        <source>Version %1 needs the log&apos;s entry %2, which is gone.</source>
        <translation>Version %1 benötigt den Protokolleintrag %2, der nicht mehr existiert.</translation>
    </message>
    <message>
        <source>The table keeps its own partition columns: %1.</source>
        <translation>Die Tabelle behält ihre eigenen Partitionsspalten: %1.</translation>
    </message>
    <message>
        <source>It cannot be NULL, and nothing is mapped to it.</source>
        <translation>Sie darf nicht NULL sein, und ihr ist nichts zugeordnet.</translation>
    </message>
    <message>
        <source>A partition column must be in the mapping, and be neither nested nor binary.</source>
        <translation>Eine Partitionsspalte muss in der Zuordnung stehen und darf weder verschachtelt noch binär sein.</translation>
    </message>
    <message>
        <source>Another column has this name, apart from letter case.</source>
        <translation>Eine andere Spalte heißt bis auf die Groß-/Kleinschreibung genauso.</translation>
    </message>
    <message>
        <source>At least one column must not be a partition column.</source>
        <translation>Mindestens eine Spalte darf keine Partitionsspalte sein.</translation>
    </message>
    <message>
        <source>The table %1 is created.</source>
        <translation>Die Tabelle %1 wird erstellt.</translation>
    </message>
    <message>
        <source>The rows of %1 are replaced.</source>
        <translation>Die Zeilen von %1 werden ersetzt.</translation>
    </message>
    <message>
        <source>In a partition column, Delta would turn empty text into NULL.</source>
        <translation>In einer Partitionsspalte würde Delta leeren Text zu NULL machen.</translation>
    </message>
    <message>
        <source>binary partition values</source>
        <translation>binäre Partitionswerte</translation>
    </message>
    <message>
        <source>files outside the table</source>
        <translation>Dateien außerhalb der Tabelle</translation>
    </message>
    <message>
        <source>There is no Delta table at %1.</source>
        <translation>Unter %1 gibt es keine Delta-Tabelle.</translation>
    </message>
    <message>
        <source>The records have more than %1 different members.</source>
        <translation>Die Datensätze haben mehr als %1 verschiedene Elemente.</translation>
    </message>
    <message>
        <source>Some values of the column %1 have more digits than its type, %2.</source>
        <translation>Einige Werte der Spalte %1 haben mehr Stellen als ihr Typ %2.</translation>
    </message>
    <message>
        <source>The service gives only a part of this nested list. Read it with a query of its own.</source>
        <translation>Der Dienst liefert nur einen Teil dieser geschachtelten Liste. Lesen Sie sie mit einer eigenen Abfrage.</translation>
    </message>
    <message>
        <source>Sending %1 rows.</source>
        <translation>%1 Zeilen werden gesendet.</translation>
    </message>
    <message>
        <source>%1 of %2 rows were written to %3, and stay there.</source>
        <translation>%1 von %2 Zeilen wurden nach %3 geschrieben und bleiben dort.</translation>
    </message>
    <message>
        <source>Another %1 may have been written.</source>
        <translation>Weitere %1 wurden möglicherweise geschrieben.</translation>
    </message>
    <message>
        <source>Every row before %1 was written or skipped.</source>
        <translation>Jede Zeile vor %1 wurde geschrieben oder übersprungen.</translation>
    </message>
    <message>
        <source>Only a run can tell which rows %1 would refuse, or would put in the place of others.</source>
        <translation>Erst eine Ausführung zeigt, welche Zeilen %1 ablehnen oder an die Stelle anderer setzen würde.</translation>
    </message>
    <message>
        <source>The service&apos;s $metadata does not describe %1, so the values decide the types.</source>
        <translation>Die $metadata des Diensts beschreiben %1 nicht, daher bestimmen die Werte die Typen.</translation>
    </message>
    <message>
        <source>OData</source>
        <translation>OData</translation>
    </message>
    <message>
        <source>The entity sets of an OData service</source>
        <translation>Die Entitätenmengen eines OData-Diensts</translation>
    </message>
    <message>
        <source>The entities of a Dynamics 365 or Dataverse environment</source>
        <translation>Die Entitäten einer Dynamics-365- oder Dataverse-Umgebung</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Tested against a fake. It has never met the real service.</source>
        <translation>Mit einer Nachbildung getestet, nie mit dem echten Dienst.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns or %2 cells.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten oder %2 Zellen.</translation>
    </message>
    <message>
        <source>The page has no table with the index %1. It has %2, counted from 0. Tables that scripts draw are not seen.</source>
        <translation>Die Seite hat keine Tabelle mit dem Index %1. Sie hat %2, gezählt ab 0. Von Skripten erzeugte Tabellen werden nicht erkannt.</translation>
    </message>
    <message>
        <source>Web table</source>
        <translation>Webtabelle</translation>
    </message>
    <message>
        <source>A table of an HTML page</source>
        <translation>Eine Tabelle einer HTML-Seite</translation>
    </message>
    <message>
        <source>Tested against local servers.</source>
        <translation>Mit lokalen Servern getestet.</translation>
    </message>
    <message>
        <source>It needs a connection to %1, which %2 is not. Choose another, or pin the activity in an environment.</source>
        <translation>Die Aktivität benötigt eine Verbindung zu %1, und %2 ist keine solche. Wählen Sie eine andere, oder fixieren Sie die Aktivität in einer Umgebung.</translation>
    </message>
    <message>
        <source>The operation %1 was still at work at the command&apos;s timeout.</source>
        <translation>Der Vorgang %1 lief bei Ablauf des Befehlstimeouts noch.</translation>
    </message>
    <message>
        <source>The operation ended as %1. As in Data Factory, the activity still succeeds.</source>
        <translation>Der Vorgang endete mit %1. Wie in Data Factory ist die Aktivität dennoch erfolgreich.</translation>
    </message>
    <message>
        <source>The command has run, but its result is larger than %1 MB.</source>
        <translation>Der Befehl wurde ausgeführt, aber sein Ergebnis ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>Data Explorer command</source>
        <translation>Data Explorer-Befehl</translation>
    </message>
    <message>
        <source>Run a control command in Azure Data Explorer</source>
        <translation>Einen Steuerungsbefehl in Azure Data Explorer ausführen</translation>
    </message>
    <message>
        <source>Azure Function</source>
        <translation>Azure-Funktion</translation>
    </message>
    <message>
        <source>A function app, for the Azure Function activity</source>
        <translation>Eine Funktions-App, für die Aktivität „Azure-Funktion“</translation>
    </message>
    <message>
        <source>REST</source>
        <translation>REST</translation>
    </message>
    <message>
        <source>A web service that gives or takes JSON</source>
        <translation>Ein Webdienst, der JSON liefert oder annimmt</translation>
    </message>
    <message>
        <source>Request interval must be milliseconds, or HH:MM:SS.</source>
        <translation>„Anforderungsintervall“ muss in Millisekunden oder als HH:MM:SS angegeben werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: &quot;%2&quot; is no pagination rule. The manual lists their forms.</source>
        <translation>„%1“: „%2“ ist keine Paginierungsregel. Das Handbuch nennt die möglichen Formen.</translation>
    </message>
    <message>
        <source>Two pages in a row are the same, and the range has no end. Add an EndCondition that fits the last page.</source>
        <translation>Zwei aufeinanderfolgende Seiten sind gleich, und der Bereich hat kein Ende. Fügen Sie eine EndCondition hinzu, die auf die letzte Seite zutrifft.</translation>
    </message>
    <message>
        <source>A document cannot be spelled as JSON. %1</source>
        <translation>Ein Dokument lässt sich nicht als JSON darstellen. %1</translation>
    </message>
    <message>
        <source>The connection string must be such as mongodb://user:password@host:27017.</source>
        <translation>Die Verbindungszeichenfolge muss eine Form wie mongodb://user:password@host:27017 haben.</translation>
    </message>
    <message>
        <source>The collections of a MongoDB database</source>
        <translation>Die Sammlungen einer MongoDB-Datenbank</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Tested against MongoDB 8 without TLS. It has never met Atlas or Cosmos DB.</source>
        <translation>Mit MongoDB 8 ohne TLS getestet, nie mit Atlas oder Cosmos DB.</translation>
    </message>
    <message>
        <source>There is no such collection.</source>
        <translation>Diese Sammlung gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 must be a document. %2</source>
        <translation>„%1“ muss ein Dokument sein. %2</translation>
    </message>
    <message>
        <source>MongoDB</source>
        <translation>MongoDB</translation>
    </message>
    <message>
        <source>MongoDB Atlas</source>
        <translation>MongoDB Atlas</translation>
    </message>
    <message>
        <source>Azure Cosmos DB for MongoDB</source>
        <translation>Azure Cosmos DB for MongoDB</translation>
    </message>
    <message>
        <source>Call a function of a function app</source>
        <translation>Eine Funktion einer Funktions-App aufrufen</translation>
    </message>
    <message>
        <source>SAP BW via MDX</source>
        <translation>SAP BW über MDX</translation>
    </message>
    <message>
        <source>The cubes of an SAP Business Warehouse, through its XMLA service</source>
        <translation>Die Cubes eines SAP Business Warehouse, über dessen XMLA-Dienst</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>A cube has rows only through a query. Give one on a copy&apos;s Source tab.</source>
        <translation>Ein Cube liefert Zeilen nur über eine Abfrage. Geben Sie eine auf dem Tab „Quelle“ einer Kopie an.</translation>
    </message>
    <message>
        <source>the query</source>
        <translation>die Abfrage</translation>
    </message>
    <message>
        <source>The server reports an error. %1</source>
        <translation>Der Server meldet einen Fehler. %1</translation>
    </message>
    <message>
        <source>Over several physical partitions, Penstock runs no query with ORDER BY, TOP, DISTINCT, GROUP BY or an aggregate.</source>
        <translation>Über mehrere physische Partitionen führt Penstock keine Abfrage mit ORDER BY, TOP, DISTINCT, GROUP BY oder einem Aggregat aus.</translation>
    </message>
    <message>
        <source>Azure Cosmos DB for NoSQL</source>
        <translation>Azure Cosmos DB for NoSQL</translation>
    </message>
    <message>
        <source>The containers of a Cosmos DB database</source>
        <translation>Die Container einer Cosmos DB-Datenbank</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Tested against a third party&apos;s emulator. It has never met the real service.</source>
        <translation>Mit dem Emulator eines Drittanbieters getestet, nie mit dem echten Dienst.</translation>
    </message>
    <message>
        <source>Name an account key or a service principal</source>
        <translation>Geben Sie einen Kontoschlüssel oder einen Dienstprinzipal an</translation>
    </message>
    <message>
        <source>It failed part of the way. %1</source>
        <translation>Der Vorgang ist mittendrin fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Azure Data Explorer</source>
        <translation>Azure Data Explorer</translation>
    </message>
    <message>
        <source>The tables of a Kusto database</source>
        <translation>Die Tabellen einer Kusto-Datenbank</translation>
    </message>
    <message>
        <source>Data Explorer keeps at most 1 MB of a value.</source>
        <translation>Data Explorer speichert höchstens 1 MB eines Werts.</translation>
    </message>
    <message>
        <source>One ingestion takes at most 6 GB. Copy the source in partitions, as the template for Data Explorer does.</source>
        <translation>Eine Erfassung nimmt höchstens 6 GB auf. Kopieren Sie die Quelle in Partitionen, wie es die Vorlage für Data Explorer tut.</translation>
    </message>
    <message>
        <source>The table has no CSV ingestion mapping called %1.</source>
        <translation>Die Tabelle hat keine CSV-Erfassungszuordnung namens %1.</translation>
    </message>
    <message>
        <source>Name an ingestion mapping or write one out, but not both.</source>
        <translation>Nennen Sie eine Erfassungszuordnung, oder schreiben Sie eine aus, aber nicht beides.</translation>
    </message>
    <message>
        <source>Additional properties must be a JSON object.</source>
        <translation>„Zusätzliche Eigenschaften“ muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>For a result past the service&apos;s limit, turn on No truncation.</source>
        <translation>Aktivieren Sie „Keine Kürzung“ für ein Ergebnis über dem Limit des Diensts.</translation>
    </message>
    <message>
        <source>The cluster offers no %1 for ingestion.</source>
        <translation>Der Cluster bietet für die Erfassung keine Ressource vom Typ %1 an.</translation>
    </message>
    <message>
        <source>The rows of an earlier attempt have arrived, so they are not ingested again.</source>
        <translation>Die Zeilen eines früheren Versuchs sind angekommen und werden daher nicht erneut erfasst.</translation>
    </message>
    <message>
        <source>The rows are queued for ingestion.</source>
        <translation>Die Zeilen stehen in der Warteschlange für die Erfassung.</translation>
    </message>
    <message>
        <source>The service skipped the ingestion, since the table has rows with its tag.</source>
        <translation>Der Dienst hat die Erfassung übersprungen, da die Tabelle Zeilen mit ihrem Tag enthält.</translation>
    </message>
    <message>
        <source>The ingestion&apos;s status is %1. %2</source>
        <translation>Der Status der Erfassung ist %1. %2</translation>
    </message>
    <message>
        <source>The rows may still arrive in %1. A retry or a resumed run does not add them twice.</source>
        <translation>Die Zeilen können noch in %1 ankommen. Eine Wiederholung oder eine fortgesetzte Ausführung fügt sie nicht doppelt hinzu.</translation>
    </message>
    <message>
        <source>The objects of a Salesforce organisation</source>
        <translation>Die Objekte einer Salesforce-Organisation</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Penstock sends SOQL as it is, without reports or ODBC&apos;s {ts &apos;…&apos;}.</source>
        <translation>Penstock sendet SOQL unverändert, ohne Berichte oder das {ts &apos;…&apos;} von ODBC.</translation>
    </message>
    <message>
        <source>Salesforce</source>
        <translation>Salesforce</translation>
    </message>
    <message>
        <source>Salesforce Service Cloud</source>
        <translation>Salesforce Service Cloud</translation>
    </message>
    <message>
        <source>Salesforce (legacy)</source>
        <translation>Salesforce (Legacy)</translation>
    </message>
    <message>
        <source>Salesforce Service Cloud (legacy)</source>
        <translation>Salesforce Service Cloud (Legacy)</translation>
    </message>
    <message>
        <source>The next request would go to %1. Its body may hold secrets, so it is not sent.</source>
        <translation>Die nächste Anforderung ginge an %1. Ihr Inhalt könnte Geheimnisse enthalten, daher wird sie nicht gesendet.</translation>
    </message>
    <message>
        <source>It answered with a web page instead of data. Check the address and the login.</source>
        <translation>Der Server hat mit einer Webseite statt mit Daten geantwortet. Prüfen Sie die Adresse und die Anmeldung.</translation>
    </message>
    <message>
        <source>Its answer is cut off, or is not what the protocol says. %1</source>
        <translation>Die Antwort ist abgeschnitten oder entspricht nicht dem Protokoll. %1</translation>
    </message>
    <message>
        <source>The next page is one that has been read already, so the paging would never end.</source>
        <translation>Die nächste Seite wurde bereits gelesen, daher würde die Paginierung nie enden.</translation>
    </message>
    <message>
        <source>The alternate key needs a value for %1.</source>
        <translation>Der Alternativschlüssel braucht einen Wert für %1.</translation>
    </message>
    <message>
        <source>The entity has no alternate key called %1.</source>
        <translation>Die Entität hat keinen Alternativschlüssel namens %1.</translation>
    </message>
    <message>
        <source>The entity has no such attribute. Letter case counts.</source>
        <translation>Die Entität hat kein solches Attribut. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>Name the entity that %1 points to in a column called %1@EntityReference.</source>
        <translation>Nennen Sie die Entität, auf die %1 verweist, in einer Spalte namens %1@EntityReference.</translation>
    </message>
    <message>
        <source>The query is not FetchXML that names an entity. %1</source>
        <translation>Die Abfrage ist kein FetchXML, das eine Entität nennt. %1</translation>
    </message>
    <message>
        <source>Run the task of a copy that standard input holds. Spark calls this on its workers.</source>
        <translation>Den Task einer Kopie aus der Standardeingabe ausführen. Spark ruft dies auf seinen Workern auf.</translation>
    </message>
    <message>
        <source>Which attempt at the task this is, from 0.</source>
        <translation>Der wievielte Versuch des Tasks dies ist, ab 0.</translation>
    </message>
    <message>
        <source>Report a fault, since no attempt follows.</source>
        <translation>Einen Fehler melden, da kein Versuch mehr folgt.</translation>
    </message>
    <message>
        <source>How many threads read and convert.</source>
        <translation>Wie viele Threads lesen und umwandeln.</translation>
    </message>
    <message>
        <source>On Spark each task writes files of its own, so some hold fewer rows than Max rows per file.</source>
        <translation>Auf Spark schreibt jeder Task eigene Dateien, daher haben manche weniger Zeilen als „Max. Zeilen pro Datei“.</translation>
    </message>
    <message>
        <source>On Spark each task writes a file of its own. The rows are in %1 to %2, where a local run would write %3.</source>
        <translation>Auf Spark schreibt jeder Task eine eigene Datei. Die Zeilen stehen in %1 bis %2; eine lokale Ausführung schriebe %3.</translation>
    </message>
    <message>
        <source>The source changed after its rows were counted.</source>
        <translation>Die Quelle wurde geändert, nachdem ihre Zeilen gezählt waren.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, and is not one of the files of this one.</source>
        <translation>%1 stammt aus einer früheren Ausführung und gehört nicht zu den Dateien dieser.</translation>
    </message>
    <message>
        <source>Its files hold %1, and the environment sends %2 or more.</source>
        <translation>Ihre Dateien umfassen %1, und die Umgebung sendet erst ab %2.</translation>
    </message>
    <message>
        <source>Its source holds no rows.</source>
        <translation>Ihre Quelle enthält keine Zeilen.</translation>
    </message>
    <message>
        <source>Its source has no Partition option, so one query reads all rows.</source>
        <translation>Ihre Quelle hat keine Partitionsoption, daher liest eine Abfrage alle Zeilen.</translation>
    </message>
    <message>
        <source>Its source may change the database, and Spark may run a task twice.</source>
        <translation>Ihre Quelle kann die Datenbank ändern, und Spark kann einen Task zweimal ausführen.</translation>
    </message>
    <message>
        <source>Its table has about %1 rows, and the environment sends %2 or more.</source>
        <translation>Ihre Tabelle hat etwa %1 Zeilen, und die Umgebung sendet erst ab %2.</translation>
    </message>
    <message>
        <source>Its parallelism or its limit on connections allows only one task at a time.</source>
        <translation>Ihr Parallelitätsgrad oder ihre Verbindungsgrenze erlaubt nur einen Task zugleich.</translation>
    </message>
    <message>
        <source>Its source makes only one task.</source>
        <translation>Ihre Quelle ergibt nur einen Task.</translation>
    </message>
    <message>
        <source>The connection %1 is a database file on this machine.</source>
        <translation>Die Verbindung %1 ist eine Datenbankdatei auf diesem Computer.</translation>
    </message>
    <message>
        <source>The connection %1 is a folder on this machine.</source>
        <translation>Die Verbindung %1 ist ein Ordner auf diesem Computer.</translation>
    </message>
    <message>
        <source>The connection %1 holds neither files nor SQL tables.</source>
        <translation>Die Verbindung %1 enthält weder Dateien noch SQL-Tabellen.</translation>
    </message>
    <message>
        <source>The connection %1 has an address that only this machine can reach.</source>
        <translation>Die Verbindung %1 hat eine Adresse, die nur dieser Computer erreicht.</translation>
    </message>
    <message>
        <source>Its destination is a database, which takes all rows in one transaction on one connection.</source>
        <translation>Ihr Ziel ist eine Datenbank, die alle Zeilen in einer Transaktion über eine Verbindung aufnimmt.</translation>
    </message>
    <message>
        <source>The connection %1 cannot take one upload from another machine.</source>
        <translation>Die Verbindung %1 kann einen Upload nicht von einem anderen Computer entgegennehmen.</translation>
    </message>
    <message>
        <source>Its destination names one file, which only one machine can write. Clear the file name.</source>
        <translation>Ihr Ziel nennt eine Datei, die nur ein Computer schreiben kann. Leeren Sie den Dateinamen.</translation>
    </message>
    <message>
        <source>It is a binary copy.</source>
        <translation>Sie ist eine binäre Kopie.</translation>
    </message>
    <message>
        <source>The columns of %1 depend on all of its records.</source>
        <translation>Die Spalten von %1 hängen von allen Datensätzen ab.</translation>
    </message>
    <message>
        <source>Its source is an archive.</source>
        <translation>Ihre Quelle ist ein Archiv.</translation>
    </message>
    <message>
        <source>It verifies its files, which reads them all back on this machine.</source>
        <translation>Sie prüft ihre Dateien und liest sie dazu alle auf diesem Computer zurück.</translation>
    </message>
    <message>
        <source>It logs its skipped rows, which a task that runs twice would log twice.</source>
        <translation>Sie protokolliert übersprungene Zeilen, die ein wiederholter Task doppelt protokollieren würde.</translation>
    </message>
    <message>
        <source>Spark is not installed here. Set SPARK_HOME, or put spark-submit on the PATH.</source>
        <translation>Spark ist hier nicht installiert. Setzen Sie SPARK_HOME, oder nehmen Sie spark-submit in den PATH auf.</translation>
    </message>
    <message>
        <source>The master %1 does not answer.</source>
        <translation>Der Master %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Spark did not start. %1</source>
        <translation>Spark ist nicht gestartet. %1</translation>
    </message>
    <message>
        <source>A worker cannot run the copy. Install Penstock %1 on every worker, and name its path in the environment. The worker says: %2</source>
        <translation>Ein Worker kann die Kopie nicht ausführen. Installieren Sie Penstock %1 auf jedem Worker, und nennen Sie den Pfad in der Umgebung. Der Worker meldet: %2</translation>
    </message>
    <message>
        <source>Spark did not finish the copy. %1</source>
        <translation>Spark hat die Kopie nicht beendet. %1</translation>
    </message>
    <message>
        <source>It says &quot;%1&quot;, and its log is %2.</source>
        <translation>Es meldet „%1“, und sein Protokoll ist %2.</translation>
    </message>
    <message>
        <source>Spark has started a task more than %1 times.</source>
        <translation>Spark hat einen Task mehr als %1-mal gestartet.</translation>
    </message>
    <message>
        <source>This is Penstock %1, and the copy comes from Penstock %2.</source>
        <translation>Dies ist Penstock %1, und die Kopie stammt von Penstock %2.</translation>
    </message>
    <message>
        <source>Standard input holds no task that this Penstock can read.</source>
        <translation>Die Standardeingabe enthält keinen Task, den dieses Penstock lesen kann.</translation>
    </message>
    <message>
        <source>A row takes more than %1 MB in memory, which is the limit.</source>
        <translation>Eine Zeile überschreitet im Arbeitsspeicher die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>A block is damaged, or has more than %1 values that take no bytes.</source>
        <translation>Ein Block ist beschädigt oder hat mehr als %1 Werte, die keine Bytes belegen.</translation>
    </message>
    <message>
        <source>A row has more than %1 MB of text, which is the limit.</source>
        <translation>Eine Zeile überschreitet die Grenze von %1 MB Text.</translation>
    </message>
    <message>
        <source>It is too large for one task. Set Max rows per file.</source>
        <translation>Sie ist zu groß für einen Task. Setzen Sie „Max. Zeilen pro Datei“.</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Copy it once nothing writes to it.</source>
        <translation>Die Datei wurde während des Lesens geändert. Kopieren Sie sie, sobald nichts mehr in sie schreibt.</translation>
    </message>
    <message>
        <source>The Spark master must be spark://HOST:PORT, yarn, or k8s:// and an address.</source>
        <translation>Der Spark-Master muss spark://HOST:PORT, yarn oder k8s:// mit einer Adresse sein.</translation>
    </message>
    <message>
        <source>The size of a task must be above zero.</source>
        <translation>Die Größe eines Tasks muss über null liegen.</translation>
    </message>
    <message>
        <source>Print a script that completes these commands in Bash.</source>
        <translation>Ein Skript ausgeben, das diese Befehle in Bash vervollständigt.</translation>
    </message>
    <message>
        <source>Print every setting and function, as Markdown.</source>
        <translation>Alle Einstellungen und Funktionen als Markdown ausgeben.</translation>
    </message>
    <message>
        <source>The last row of %1 looks like totals, but is read as data. If it is not data, remove it.</source>
        <translation>Die letzte Zeile von %1 sieht nach Summen aus, wird aber als Daten gelesen. Wenn sie keine Daten enthält, entfernen Sie sie.</translation>
    </message>
    <message>
        <source>More files end in a row that looks like totals, but is read as data.</source>
        <translation>Weitere Dateien enden mit einer Zeile, die nach Summen aussieht, aber als Daten gelesen wird.</translation>
    </message>
</context>
<context>
    <name>penstock::TrendPanel</name>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>Zeilen geschrieben</translation>
    </message>
    <message>
        <source>median %1 · most %2</source>
        <translation>Median %1 · Maximum %2</translation>
    </message>
    <message>
        <source>A trend shows once the pipeline has run a few times.</source>
        <translation>Ein Trend erscheint, sobald die Pipeline einige Male ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The last %1 runs of this pipeline, oldest first. Click one to open it.</source>
        <translation>Die letzten %1 Ausführungen dieser Pipeline, die älteste zuerst. Klicken Sie auf eine, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerEditor</name>
    <message>
        <source>Add a pipeline</source>
        <translation>Pipeline hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Letzte entfernen</translation>
    </message>
    <message>
        <source>Type of trigger</source>
        <translation>Triggertyp</translation>
    </message>
    <message>
        <source>Change the type of trigger</source>
        <translation>Triggertyp ändern</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>Was er ausführt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerHost</name>
    <message>
        <source>Windows that are due already: %1. Those that have not run here start at once.</source>
        <translation>Bereits fällige Fenster: %1. Die hier noch nicht ausgeführten starten sofort.</translation>
    </message>
    <message>
        <source>Its runs may change data on these machines without asking:</source>
        <translation>Seine Ausführungen dürfen auf diesen Computern ohne Rückfrage Daten ändern:</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Turn on %1?</source>
        <translation>%1 aktivieren?</translation>
    </message>
    <message>
        <source>&amp;Turn on</source>
        <translation>&amp;Aktivieren</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerStatus</name>
    <message>
        <source>Turn on</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Next firings</source>
        <translation>Nächste Auslösungen</translation>
    </message>
    <message>
        <source>Past firings</source>
        <translation>Bisherige Auslösungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>It has not fired here yet.</source>
        <translation>Er wurde hier noch nicht ausgelöst.</translation>
    </message>
    <message>
        <source>Off on this machine</source>
        <translation>Auf diesem Computer inaktiv</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>On, under the environment %1</source>
        <translation>Aktiv, mit der Umgebung %1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>Speichern und aktivieren</translation>
    </message>
    <message>
        <source>It runs the saved files. Save to give it your changes.</source>
        <translation>Er führt die gespeicherten Dateien aus. Speichern Sie, damit Ihre Änderungen gelten.</translation>
    </message>
    <message>
        <source>It fires while this workspace is open, or under penstock schedule.</source>
        <translation>Er wird ausgelöst, solange dieser Arbeitsbereich geöffnet ist oder penstock schedule läuft.</translation>
    </message>
    <message>
        <source>A trigger fires only after you turn it on here, whatever its state in the cloud.</source>
        <translation>Ein Trigger wird erst ausgelöst, wenn Sie ihn hier aktivieren, unabhängig von seinem Zustand in der Cloud.</translation>
    </message>
    <message>
        <source>They show once the settings are complete.</source>
        <translation>Sie erscheinen, sobald die Einstellungen vollständig sind.</translation>
    </message>
    <message>
        <source>Whenever a matching file changes in %1.</source>
        <translation>Immer wenn sich in %1 eine passende Datei ändert.</translation>
    </message>
    <message>
        <source>None are left.</source>
        <translation>Keine weiteren.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation>Versuch %1 ist fehlgeschlagen. %2</translation>
    </message>
</context>
<context>
    <name>penstock::ValueEditor</name>
    <message>
        <source>Given when it runs</source>
        <translation>Wird bei Ausführung angegeben</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
</context>
<context>
    <name>penstock::ValuesStrip</name>
    <message>
        <source>Preview with</source>
        <translation>Vorschau mit</translation>
    </message>
    <message>
        <source>Previews and live values use these in place of a run&apos;s. They are not saved.</source>
        <translation>Vorschauen und Livewerte verwenden diese Werte anstelle derer einer Ausführung. Sie werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Wert eingeben</translation>
    </message>
</context>
<context>
    <name>penstock::VariableEditor</name>
    <message>
        <source>Pick one, or type a name and press New</source>
        <translation>Auswählen oder Namen eingeben und „Neu“ klicken</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>penstock::WindowGrid</name>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Rerun this window</source>
        <translation>Fenster wiederholen</translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation>Ausführung öffnen</translation>
    </message>
    <message>
        <source>%1 to %2 UTC: %3. %4</source>
        <translation>%1 bis %2 UTC: %3. %4</translation>
    </message>
    <message>
        <source>No window has come due here yet.</source>
        <translation>Hier ist noch kein Fenster fällig geworden.</translation>
    </message>
    <message>
        <source>Pick a window to see its run, or to run it again.</source>
        <translation>Wählen Sie ein Fenster, um seine Ausführung zu sehen oder zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>penstock::WizardDraft</name>
    <message>
        <source>Copy %1 to %2</source>
        <translation>Kopie von %1 nach %2</translation>
    </message>
</context>
<context>
    <name>penstock::Workbench</name>
    <message>
        <source>Design a pipeline</source>
        <translation>Pipeline entwerfen</translation>
    </message>
    <message>
        <source>A pipeline copies data between files and databases. Create one, or open one from the list.</source>
        <translation>Eine Pipeline kopiert Daten zwischen Dateien und Datenbanken. Erstellen Sie eine, oder öffnen Sie eine aus der Liste.</translation>
    </message>
    <message>
        <source>Connect to your data</source>
        <translation>Mit Ihren Daten verbinden</translation>
    </message>
    <message>
        <source>A connection says where a folder or a database is. Create one, or open one from the list.</source>
        <translation>Eine Verbindung gibt an, wo ein Ordner oder eine Datenbank liegt. Erstellen Sie eine, oder öffnen Sie eine aus der Liste.</translation>
    </message>
    <message>
        <source>%1 no longer has an activity called %2.</source>
        <translation>%1 hat keine Aktivität namens %2 mehr.</translation>
    </message>
    <message>
        <source>%1 is now set for %2. It counts from the next run, and Undo takes it back.</source>
        <translation>„%1“ ist jetzt für %2 festgelegt. Das gilt ab der nächsten Ausführung; „Rückgängig“ nimmt es zurück.</translation>
    </message>
</context>
<context>
    <name>penstock::Workspace</name>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Der Name %1 ist bereits vergeben.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>Nicht gespeicherte Änderungen wiederherstellen</translation>
    </message>
</context>
</TS>
