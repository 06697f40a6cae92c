<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Field</name>
    <message>
        <source>Type conversion</source>
        <translation>型変換</translation>
    </message>
    <message>
        <source>Applies the settings below. Without it, values convert by their defaults.</source>
        <translation>以下の設定を適用します。オフの場合、値は既定の方法で変換されます。</translation>
    </message>
    <message>
        <source>Allow data truncation</source>
        <translation>データの切り捨てを許可</translation>
    </message>
    <message>
        <source>Lets a value lose digits, its time or its offset, and counts such values. Otherwise its row is incompatible.</source>
        <translation>値の桁、時刻、オフセットが失われることを許可し、その件数を数えます。許可しない場合、その行は互換性のない行になります。</translation>
    </message>
    <message>
        <source>Treat boolean as number</source>
        <translation>ブール値を数値として扱う</translation>
    </message>
    <message>
        <source>Writes 1 and 0 in text, not True and False.</source>
        <translation>テキストに True と False ではなく 1 と 0 を書き込みます。</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日付の書式</translation>
    </message>
    <message>
        <source>A .NET pattern for dates as text. Without one, they are written as 2025-01-31.</source>
        <translation>日付をテキストで表す .NET パターンです。省略すると 2025-01-31 の形で書き込まれます。</translation>
    </message>
    <message>
        <source>Time format</source>
        <translation>時刻の書式</translation>
    </message>
    <message>
        <source>A .NET pattern for times of day as text. Without one, they are written as 18:30:00.</source>
        <translation>時刻をテキストで表す .NET パターンです。省略すると 18:30:00 の形で書き込まれます。</translation>
    </message>
    <message>
        <source>DateTime format</source>
        <translation>DateTime の書式</translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time as text. Without one, they are written as 2025-01-31 18:30:00.</source>
        <translation>日時をテキストで表す .NET パターンです。省略すると 2025-01-31 18:30:00 の形で書き込まれます。</translation>
    </message>
    <message>
        <source>DateTimeOffset format</source>
        <translation>DateTimeOffset の書式</translation>
    </message>
    <message>
        <source>A .NET pattern for dates with a time and an offset as text. Without one, they are written as 2025-01-31 18:30:00+01:00.</source>
        <translation>オフセット付きの日時をテキストで表す .NET パターンです。省略すると 2025-01-31 18:30:00+01:00 の形で書き込まれます。</translation>
    </message>
    <message>
        <source>TimeSpan format</source>
        <translation>TimeSpan の書式</translation>
    </message>
    <message>
        <source>A .NET pattern for time spans as text. Without one, they are written as 1.12:30:00.</source>
        <translation>期間をテキストで表す .NET パターンです。省略すると 1.12:30:00 の形で書き込まれます。</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>カルチャ</translation>
    </message>
    <message>
        <source>Such as en-gb or de-de.</source>
        <translation>例: en-gb、de-de</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>有効桁数</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>小数点以下桁数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>A copy takes these columns, with these types, unless its mapping says otherwise.</source>
        <translation>マッピングで別途指定しない限り、コピーはこれらの列と型を使用します。</translation>
    </message>
    <message>
        <source>Decides the decimal mark, the order of day and month, and the names of months in text. Without one, an ambiguous value does not convert.</source>
        <translation>テキストでの小数点記号、日と月の順序、月の名前を決めます。省略すると、あいまいな値は変換されません。</translation>
    </message>
    <message>
        <source>Compression type</source>
        <translation>圧縮の種類</translation>
    </message>
    <message>
        <source>The codec of files that are written. A file that is read names its own.</source>
        <translation>書き込むファイルのコーデックです。読み取るファイルでは、そのファイルに記録されたものを使用します。</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>認証</translation>
    </message>
    <message>
        <source>The folder above the table&apos;s, in a lakehouse that has schemas.</source>
        <translation>スキーマのあるレイクハウスで、テーブルのフォルダーの親にあたるフォルダーです。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Empty means the latest.</source>
        <translation>空の場合は最新です。</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>タイムスタンプ</translation>
    </message>
    <message>
        <source>Reads the version that was the latest then.</source>
        <translation>その時点で最新だったバージョンを読み取ります。</translation>
    </message>
    <message>
        <source>Table action</source>
        <translation>テーブルアクション</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Overwrite the rows</source>
        <translation>行を上書き</translation>
    </message>
    <message>
        <source>Overwrite rows and columns</source>
        <translation>行と列を上書き</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>列ごと</translation>
    </message>
    <message>
        <source>Partition columns</source>
        <translation>パーティション列</translation>
    </message>
    <message>
        <source>The files are plain Parquet.</source>
        <translation>ファイルは通常の Parquet です。</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Server name</source>
        <translation>サーバー名</translation>
    </message>
    <message>
        <source>A host, followed by a comma and a port or by a backslash and an instance.</source>
        <translation>ホスト名です。続けて、コンマとポート、またはバックスラッシュとインスタンスを指定できます。</translation>
    </message>
    <message>
        <source>SQL connection string</source>
        <translation>SQL 接続文字列</translation>
    </message>
    <message>
        <source>The host name that the item&apos;s settings show.</source>
        <translation>項目の設定に表示されるホスト名です。</translation>
    </message>
    <message>
        <source>Item ID</source>
        <translation>項目 ID</translation>
    </message>
    <message>
        <source>It names the database, unless a Database name is given.</source>
        <translation>「データベース名」を指定しない場合は、これがデータベース名になります。</translation>
    </message>
    <message>
        <source>Authentication type</source>
        <translation>認証の種類</translation>
    </message>
    <message>
        <source>All but SQL and Windows need Microsoft&apos;s ODBC driver.</source>
        <translation>SQL と Windows 以外には Microsoft の ODBC ドライバーが必要です。</translation>
    </message>
    <message>
        <source>SQL authentication</source>
        <translation>SQL 認証</translation>
    </message>
    <message>
        <source>Windows authentication</source>
        <translation>Windows 認証</translation>
    </message>
    <message>
        <source>System-assigned managed identity</source>
        <translation>システム割り当てマネージド ID</translation>
    </message>
    <message>
        <source>User-assigned managed identity</source>
        <translation>ユーザー割り当てマネージド ID</translation>
    </message>
    <message>
        <source>For Windows, with its domain and a backslash before it. For a user-assigned identity, its client ID.</source>
        <translation>Windows 認証では、先頭にドメインとバックスラッシュを付けます。ユーザー割り当て ID では、そのクライアント ID を指定します。</translation>
    </message>
    <message>
        <source>Service principal ID</source>
        <translation>サービスプリンシパル ID</translation>
    </message>
    <message>
        <source>Service principal key</source>
        <translation>サービスプリンシパルキー</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>暗号化</translation>
    </message>
    <message>
        <source>Optional does not check whom the password goes to.</source>
        <translation>「任意」では、パスワードの送信先を検証しません。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Mandatory</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Host name in certificate</source>
        <translation>証明書のホスト名</translation>
    </message>
    <message>
        <source>Empty means the server name.</source>
        <translation>空の場合はサーバー名です。</translation>
    </message>
    <message>
        <source>Application intent</source>
        <translation>アプリケーションインテント</translation>
    </message>
    <message>
        <source>ReadOnly lets the server pass the session to a replica.</source>
        <translation>ReadOnly にすると、サーバーがセッションをレプリカに渡せます。</translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation>秒単位です。</translation>
    </message>
    <message>
        <source>Each activity opens its own connections.</source>
        <translation>アクティビティごとに個別の接続を開きます。</translation>
    </message>
    <message>
        <source>Each activity&apos;s own timeouts apply.</source>
        <translation>各アクティビティのタイムアウトが適用されます。</translation>
    </message>
    <message>
        <source>Give the identity&apos;s client ID as the User name.</source>
        <translation>ID のクライアント ID を「ユーザー名」に指定してください。</translation>
    </message>
    <message>
        <source>Each needs Microsoft&apos;s ODBC driver.</source>
        <translation>いずれも Microsoft の ODBC ドライバーが必要です。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>クライアント証明書</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>サービスプリンシパル</translation>
    </message>
    <message>
        <source>System-assigned managed identity (only in Azure)</source>
        <translation>システム割り当てマネージド ID (Azure 内のみ)</translation>
    </message>
    <message>
        <source>User-assigned managed identity (only in Azure)</source>
        <translation>ユーザー割り当てマネージド ID (Azure 内のみ)</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>For a service principal, its client ID.</source>
        <translation>サービスプリンシパルの場合は、そのクライアント ID です。</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>接続方法</translation>
    </message>
    <message>
        <source>Separate fields</source>
        <translation>個別に入力</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>接続文字列</translation>
    </message>
    <message>
        <source>Leave the password out of it, or keep the whole string as a secret.</source>
        <translation>パスワードを含めないようにするか、文字列全体をシークレットとして保存してください。</translation>
    </message>
    <message>
        <source>Database name</source>
        <translation>データベース名</translation>
    </message>
    <message>
        <source>Connection timeout</source>
        <translation>接続タイムアウト</translation>
    </message>
    <message>
        <source>In seconds. Zero means none.</source>
        <translation>秒単位です。0 は無制限です。</translation>
    </message>
    <message>
        <source>Root certificate</source>
        <translation>ルート証明書</translation>
    </message>
    <message>
        <source>A PEM file of the authorities to trust. Empty means those of this system.</source>
        <translation>信頼する認証局の PEM ファイルです。空の場合はこのシステムの認証局を使用します。</translation>
    </message>
    <message>
        <source>Trust server certificate</source>
        <translation>サーバー証明書を信頼する</translation>
    </message>
    <message>
        <source>Encrypts without checking who the server is.</source>
        <translation>サーバーの身元を検証せずに暗号化します。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Only its integration runtime can decrypt it. Name a secret for the password.</source>
        <translation>対応する統合ランタイムでしか復号できません。パスワードのシークレットを指定してください。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>That of the user or certificate, or a service principal&apos;s key.</source>
        <translation>ユーザーまたは証明書のパスワード、あるいはサービスプリンシパルのキーです。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>証明書</translation>
    </message>
    <message>
        <source>A PFX file, as base64.</source>
        <translation>base64 形式の PFX ファイルです。</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>テナント</translation>
    </message>
    <message>
        <source>OAuth 2 client credential</source>
        <translation>OAuth 2 クライアント資格情報</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>What a token is for, such as https://management.azure.com/.</source>
        <translation>トークンの対象です (例: https://management.azure.com/)。</translation>
    </message>
    <message>
        <source>Token endpoint</source>
        <translation>トークンエンドポイント</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>The default is UTF-8, written without a byte order mark. Choosing UTF-8 writes one.</source>
        <translation>既定は UTF-8 で、バイトオーダーマークなしで書き込みます。UTF-8 を選択するとバイトオーダーマークが付きます。</translation>
    </message>
    <message>
        <source>Column delimiter</source>
        <translation>列区切り記号</translation>
    </message>
    <message>
        <source>Comma (,)</source>
        <translation>コンマ (,)</translation>
    </message>
    <message>
        <source>Semicolon (;)</source>
        <translation>セミコロン (;)</translation>
    </message>
    <message>
        <source>Pipe (|)</source>
        <translation>パイプ (|)</translation>
    </message>
    <message>
        <source>Tab (\t)</source>
        <translation>タブ (\t)</translation>
    </message>
    <message>
        <source>Row delimiter</source>
        <translation>行区切り記号</translation>
    </message>
    <message>
        <source>The default reads \r\n, \n or \r, and writes \r\n.</source>
        <translation>既定では \r\n、\n、\r を読み取り、\r\n を書き込みます。</translation>
    </message>
    <message>
        <source>Line feed (\n)</source>
        <translation>改行 (\n)</translation>
    </message>
    <message>
        <source>Windows (\r\n)</source>
        <translation>Windows (\r\n)</translation>
    </message>
    <message>
        <source>Carriage return (\r)</source>
        <translation>復帰 (\r)</translation>
    </message>
    <message>
        <source>Quote character</source>
        <translation>引用符文字</translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation>二重引用符 (&quot;)</translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation>単一引用符 (&apos;)</translation>
    </message>
    <message>
        <source>No quote character</source>
        <translation>引用符文字なし</translation>
    </message>
    <message>
        <source>Escape character</source>
        <translation>エスケープ文字</translation>
    </message>
    <message>
        <source>Precedes a quote inside a quoted value. Most programs double the quote.</source>
        <translation>引用符で囲まれた値の中で、引用符の前に置く文字です。多くのプログラムは引用符を 2 つ重ねます。</translation>
    </message>
    <message>
        <source>Backslash (\)</source>
        <translation>バックスラッシュ (\)</translation>
    </message>
    <message>
        <source>No escape character</source>
        <translation>エスケープ文字なし</translation>
    </message>
    <message>
        <source>First row as header</source>
        <translation>先頭行をヘッダーにする</translation>
    </message>
    <message>
        <source>Null value</source>
        <translation>null 値</translation>
    </message>
    <message>
        <source>The unquoted text that stands for NULL. The default is an empty field.</source>
        <translation>NULL を表す、引用符なしのテキストです。既定は空のフィールドです。</translation>
    </message>
    <message>
        <source>Skip line count</source>
        <translation>スキップ行数</translation>
    </message>
    <message>
        <source>Lines above the header or first row. Empty lines do not count.</source>
        <translation>ヘッダーまたは先頭行より上にある行の数です。空行は数えません。</translation>
    </message>
    <message>
        <source>Skip rows of empty fields</source>
        <translation>空フィールドのみの行をスキップ</translation>
    </message>
    <message>
        <source>Spreadsheets save an empty row as delimiters alone.</source>
        <translation>表計算ソフトは、空の行を区切り記号だけの行として保存します。</translation>
    </message>
    <message>
        <source>Title lines</source>
        <translation>タイトル行数</translation>
    </message>
    <message>
        <source>Lines above the header or first row, for a source that sets no Skip line count.</source>
        <translation>ヘッダーまたは先頭行より上にある行の数です。「スキップ行数」を設定していないソースに適用されます。</translation>
    </message>
    <message>
        <source>Quote all text</source>
        <translation>全テキストを引用符で囲む</translation>
    </message>
    <message>
        <source>When off, only values that need quotes get them.</source>
        <translation>オフの場合、必要な値だけを引用符で囲みます。</translation>
    </message>
    <message>
        <source>Guard against formulas</source>
        <translation>数式の実行を防止</translation>
    </message>
    <message>
        <source>Text that a spreadsheet would run as a formula gets an apostrophe before it.</source>
        <translation>表計算ソフトが数式として実行するテキストの前に、アポストロフィを付けます。</translation>
    </message>
    <message>
        <source>File extension</source>
        <translation>ファイル拡張子</translation>
    </message>
    <message>
        <source>For files that the dataset does not name. The default is the source file&apos;s, or .csv.</source>
        <translation>データセットで名前を指定していないファイルに使用します。既定はソースファイルの拡張子、または .csv です。</translation>
    </message>
    <message>
        <source>Database file</source>
        <translation>データベースファイル</translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace. A copy that writes here creates it.</source>
        <translation>絶対パス、またはワークスペースからの相対パスです。ここに書き込むコピーによって作成されます。</translation>
    </message>
    <message>
        <source>Lock timeout</source>
        <translation>ロックタイムアウト</translation>
    </message>
    <message>
        <source>How long to wait while another program has the database locked.</source>
        <translation>他のプログラムがデータベースをロックしている間に待機する時間です。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>Empty means the default schema.</source>
        <translation>空の場合は既定のスキーマです。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>In OData, such as PartitionKey eq &apos;north&apos;. Empty takes all.</source>
        <translation>OData で指定します (例: PartitionKey eq &apos;north&apos;)。空の場合はすべてが対象です。</translation>
    </message>
    <message>
        <source>Ignore a missing table</source>
        <translation>存在しないテーブルを無視</translation>
    </message>
    <message>
        <source>A source that uses a query needs none.</source>
        <translation>クエリを使用するソースでは不要です。</translation>
    </message>
    <message>
        <source>The connection decides which database is used.</source>
        <translation>使用するデータベースは接続で決まります。</translation>
    </message>
    <message>
        <source>Use query</source>
        <translation>クエリの使用</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>In FetchXML. Without one, the whole entity is read.</source>
        <translation>FetchXML で記述します。省略するとエンティティ全体を読み取ります。</translation>
    </message>
    <message>
        <source>Such as $select=Name&amp;$filter=Price gt 5.</source>
        <translation>例: $select=Name&amp;$filter=Price gt 5</translation>
    </message>
    <message>
        <source>A query in the database&apos;s own SQL.</source>
        <translation>そのデータベースの SQL で記述したクエリです。</translation>
    </message>
    <message>
        <source>The rows of its first result are copied.</source>
        <translation>最初の結果セットの行がコピーされます。</translation>
    </message>
    <message>
        <source>The most time that the database may spend on a query. It is then cancelled.</source>
        <translation>データベースがクエリに使える最大時間です。超えるとキャンセルされます。</translation>
    </message>
    <message>
        <source>Isolation level</source>
        <translation>分離レベル</translation>
    </message>
    <message>
        <source>A database that lacks the level reads at the next stronger one.</source>
        <translation>そのレベルがないデータベースでは、次に強いレベルで読み取ります。</translation>
    </message>
    <message>
        <source>The database&apos;s default</source>
        <translation>データベースの既定</translation>
    </message>
    <message>
        <source>Read uncommitted</source>
        <translation>コミット前の読み取り</translation>
    </message>
    <message>
        <source>Read committed</source>
        <translation>コミット済み読み取り</translation>
    </message>
    <message>
        <source>Repeatable read</source>
        <translation>反復可能読み取り</translation>
    </message>
    <message>
        <source>Serializable</source>
        <translation>シリアル化可能</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>Partition option</source>
        <translation>パーティションオプション</translation>
    </message>
    <message>
        <source>Reads with several queries at once: four, or the Degree of copy parallelism.</source>
        <translation>複数のクエリで同時に読み取ります。同時実行数は 4、または「コピーの並列度」の値です。</translation>
    </message>
    <message>
        <source>Physical partitions of table</source>
        <translation>テーブルの物理パーティション</translation>
    </message>
    <message>
        <source>Dynamic range</source>
        <translation>動的範囲</translation>
    </message>
    <message>
        <source>Partition column name</source>
        <translation>パーティション列名</translation>
    </message>
    <message>
        <source>Whole numbers or dates. Empty means the table&apos;s primary key, or an index. In a query, put ?AdfDynamicRangePartitionCondition in the WHERE clause.</source>
        <translation>整数または日付の列です。空の場合はテーブルの主キーまたはインデックスを使用します。クエリでは、WHERE 句に ?AdfDynamicRangePartitionCondition を記述してください。</translation>
    </message>
    <message>
        <source>Partition lower bound</source>
        <translation>パーティションの下限</translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the least value.</source>
        <translation>分割の幅を決める値で、行は絞り込みません。空の場合は最小値です。</translation>
    </message>
    <message>
        <source>Partition upper bound</source>
        <translation>パーティションの上限</translation>
    </message>
    <message>
        <source>Sets the stride, and filters nothing. Empty means the greatest value.</source>
        <translation>分割の幅を決める値で、行は絞り込みません。空の場合は最大値です。</translation>
    </message>
    <message>
        <source>Rows are read by a query, without staged files.</source>
        <translation>行はステージングファイルを使わず、クエリで読み取られます。</translation>
    </message>
    <message>
        <source>The driver chooses it.</source>
        <translation>ドライバーが選択します。</translation>
    </message>
    <message>
        <source>Disable performance metrics analytics</source>
        <translation>パフォーマンスメトリック分析を無効化</translation>
    </message>
    <message>
        <source>Makes no query just for statistics or advice, such as the row count behind the time left. No metric ever leaves this machine.</source>
        <translation>残り時間の計算に使う行数など、統計や助言のためだけのクエリを実行しません。メトリックがこのマシンの外に送信されることはありません。</translation>
    </message>
    <message>
        <source>Query timeout</source>
        <translation>クエリタイムアウト</translation>
    </message>
    <message>
        <source>Numbers keep the types of their columns.</source>
        <translation>数値は列の型を維持します。</translation>
    </message>
    <message>
        <source>Table option</source>
        <translation>テーブルオプション</translation>
    </message>
    <message>
        <source>Auto create table makes the table if it is missing, with the mapped columns.</source>
        <translation>「テーブルの自動作成」は、テーブルがない場合に、マッピングした列で作成します。</translation>
    </message>
    <message>
        <source>Use existing</source>
        <translation>既存のものを使用</translation>
    </message>
    <message>
        <source>Auto create table</source>
        <translation>テーブルの自動作成</translation>
    </message>
    <message>
        <source>Such as https://mine.search.windows.net.</source>
        <translation>例: https://mine.search.windows.net</translation>
    </message>
    <message>
        <source>Admin key</source>
        <translation>管理者キー</translation>
    </message>
    <message>
        <source>Write behavior</source>
        <translation>書き込み動作</translation>
    </message>
    <message>
        <source>For a document that exists, Merge keeps its value where a row has NULL. Upload replaces it whole.</source>
        <translation>既存のドキュメントに対して、「マージ」は行の値が NULL の箇所で元の値を保持します。「アップロード」は全体を置き換えます。</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>Upsert updates the rows whose key is in the table, and inserts the others.</source>
        <translation>「アップサート」は、キーがテーブルにある行を更新し、それ以外の行を挿入します。</translation>
    </message>
    <message>
        <source>Such as mongodb://host:27017. With a password in it, keep the whole as a secret.</source>
        <translation>mongodb://host:27017 のように指定します。パスワードを含む場合は、全体をシークレットとして保存してください。</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>A query document, such as {age: {$gt: 30}}. Empty takes all.</source>
        <translation>クエリドキュメントです (例: {age: {$gt: 30}})。空の場合はすべてが対象です。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>プロジェクション</translation>
    </message>
    <message>
        <source>Such as {name: 1, _id: 0}.</source>
        <translation>例: {name: 1, _id: 0}</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>The documents in each of the server&apos;s answers.</source>
        <translation>サーバーの 1 回の応答に含まれるドキュメント数です。</translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same _id.</source>
        <translation>アップサートは、_id が同じドキュメントを置き換えます。</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Upsert</source>
        <translation>アップサート</translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation>ストアドプロシージャ</translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation>キー列</translation>
    </message>
    <message>
        <source>Empty means the table&apos;s primary key.</source>
        <translation>空の場合はテーブルの主キーです。</translation>
    </message>
    <message>
        <source>Use TempDB</source>
        <translation>TempDB を使用</translation>
    </message>
    <message>
        <source>The interim table is a temporary one. Otherwise it is made in a schema, and dropped before the commit.</source>
        <translation>中間テーブルを一時テーブルにします。オフの場合はスキーマ内に作成し、コミット前に削除します。</translation>
    </message>
    <message>
        <source>Select user DB schema</source>
        <translation>ユーザー DB スキーマの選択</translation>
    </message>
    <message>
        <source>Empty means the schema of the destination table.</source>
        <translation>空の場合はコピー先テーブルのスキーマです。</translation>
    </message>
    <message>
        <source>It is called once for each batch of rows.</source>
        <translation>行のバッチごとに 1 回呼び出されます。</translation>
    </message>
    <message>
        <source>Table type</source>
        <translation>テーブル型</translation>
    </message>
    <message>
        <source>The type of the rows. On PostgreSQL, the parameter is an array of this type.</source>
        <translation>行の型です。PostgreSQL では、パラメーターはこの型の配列になります。</translation>
    </message>
    <message>
        <source>Table type parameter name</source>
        <translation>テーブル型のパラメーター名</translation>
    </message>
    <message>
        <source>The parameter that takes the rows. Empty means the dataset&apos;s table name.</source>
        <translation>行を受け取るパラメーターです。空の場合はデータセットのテーブル名です。</translation>
    </message>
    <message>
        <source>Bulk insert table lock</source>
        <translation>一括挿入のテーブルロック</translation>
    </message>
    <message>
        <source>Keeps other writers out of the table until the commit.</source>
        <translation>コミットまで、テーブルへの他の書き込みを禁止します。</translation>
    </message>
    <message>
        <source>Pre-copy script</source>
        <translation>コピー前スクリプト</translation>
    </message>
    <message>
        <source>Runs once, before the table is created. It is undone if the copy fails.</source>
        <translation>テーブルの作成前に 1 回実行されます。コピーが失敗すると元に戻されます。</translation>
    </message>
    <message>
        <source>Slice identifier column</source>
        <translation>スライス識別子列</translation>
    </message>
    <message>
        <source>A binary(32) column that marks the rows of each slice, so that a rerun of the slice replaces them.</source>
        <translation>各スライスの行を識別する binary(32) 列です。スライスを再実行すると、それらの行が置き換えられます。</translation>
    </message>
    <message>
        <source>Write batch timeout</source>
        <translation>書き込みバッチタイムアウト</translation>
    </message>
    <message>
        <source>The most time that writing one batch may take.</source>
        <translation>1 バッチの書き込みに使える最大時間です。</translation>
    </message>
    <message>
        <source>Write batch size</source>
        <translation>書き込みバッチサイズ</translation>
    </message>
    <message>
        <source>The most rows that are sent together.</source>
        <translation>まとめて送信する最大行数です。</translation>
    </message>
    <message>
        <source>The most rows in a batch. Empty lets their size decide, or gives a procedure 10,000. All commit together.</source>
        <translation>1 バッチの最大行数です。空の場合は行のサイズで決まり、プロシージャでは 10,000 行になります。すべてまとめてコミットされます。</translation>
    </message>
    <message>
        <source>Rows are loaded without staged files.</source>
        <translation>行はステージングファイルを使わずに読み込まれます。</translation>
    </message>
    <message>
        <source>The table is not partitioned.</source>
        <translation>テーブルはパーティション分割されません。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Absolute, or relative to the workspace.</source>
        <translation>絶対パス、またはワークスペースからの相対パスです。</translation>
    </message>
    <message>
        <source>Files are opened with your own rights.</source>
        <translation>ファイルは現在のユーザーの権限で開かれます。</translation>
    </message>
    <message>
        <source>Mounted share</source>
        <translation>マウント済みの共有</translation>
    </message>
    <message>
        <source>The folder where this machine has the share mounted, by SMB or NFS.</source>
        <translation>このマシンで SMB または NFS により共有をマウントしているフォルダーです。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>An output takes its value from a result&apos;s column of the same name.</source>
        <translation>出力は、結果セットの同名の列から値を受け取ります。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>入出力</translation>
    </message>
    <message>
        <source>An output is never cut to a size.</source>
        <translation>出力がサイズに合わせて切り詰められることはありません。</translation>
    </message>
    <message>
        <source>A query gives its rows; a non-query counts the rows changed.</source>
        <translation>クエリは行を返し、非クエリは変更された行数を返します。</translation>
    </message>
    <message>
        <source>Non-query</source>
        <translation>非クエリ</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Statements in the database&apos;s own SQL.</source>
        <translation>そのデータベースの SQL で記述したステートメントです。</translation>
    </message>
    <message>
        <source>Script parameters</source>
        <translation>スクリプトパラメーター</translation>
    </message>
    <message>
        <source>The script reads one as @name, or in order as ?.</source>
        <translation>スクリプトからは @name で、または順番に ? で参照します。</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>They run in order, in one transaction.</source>
        <translation>1 つのトランザクション内で順に実行されます。</translation>
    </message>
    <message>
        <source>Script block execution timeout</source>
        <translation>スクリプトブロックの実行タイムアウト</translation>
    </message>
    <message>
        <source>The most time that one script may take.</source>
        <translation>1 つのスクリプトに使える最大時間です。</translation>
    </message>
    <message>
        <source>The database prints no messages.</source>
        <translation>データベースはメッセージを出力しません。</translation>
    </message>
    <message>
        <source>Every statement&apos;s rows are given.</source>
        <translation>すべてのステートメントの行が返されます。</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>同時実行数</translation>
    </message>
    <message>
        <source>The most runs at once. Others wait. Empty means no limit.</source>
        <translation>同時に実行できる最大数です。超えた分は待機します。空の場合は無制限です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Activity state</source>
        <translation>アクティビティの状態</translation>
    </message>
    <message>
        <source>A deactivated activity is neither validated nor run.</source>
        <translation>非アクティブなアクティビティは、検証も実行もされません。</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Deactivated</source>
        <translation>非アクティブ</translation>
    </message>
    <message>
        <source>Mark activity as</source>
        <translation>結果の扱い</translation>
    </message>
    <message>
        <source>Decides which of the activities after it run.</source>
        <translation>後続のどのアクティビティを実行するかを決めます。</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>How long to wait before failing, as D.HH:MM:SS.</source>
        <translation>失敗とするまでの待機時間です (D.HH:MM:SS)。</translation>
    </message>
    <message>
        <source>Sleep (sec)</source>
        <translation>スリープ (秒)</translation>
    </message>
    <message>
        <source>The wait between looks.</source>
        <translation>確認の間隔です。</translation>
    </message>
    <message>
        <source>Minimum size</source>
        <translation>最小サイズ</translation>
    </message>
    <message>
        <source>For a file, in bytes.</source>
        <translation>ファイルの場合に、バイト単位で指定します。</translation>
    </message>
    <message>
        <source>Child items</source>
        <translation>子項目</translation>
    </message>
    <message>
        <source>For a folder. With no choice, it only has to exist.</source>
        <translation>フォルダーの場合に指定します。選択しない場合は、存在することだけを確認します。</translation>
    </message>
    <message>
        <source>It must hold something</source>
        <translation>空でないこと</translation>
    </message>
    <message>
        <source>It must be empty</source>
        <translation>空であること</translation>
    </message>
    <message>
        <source>The longest that one attempt may take, as D.HH:MM:SS.</source>
        <translation>1 回の試行に使える最大時間です (D.HH:MM:SS)。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>How many more attempts follow a failure.</source>
        <translation>失敗後に再試行する回数です。</translation>
    </message>
    <message>
        <source>Retry interval (sec)</source>
        <translation>再試行間隔 (秒)</translation>
    </message>
    <message>
        <source>The wait between attempts.</source>
        <translation>試行と試行の間の待機時間です。</translation>
    </message>
    <message>
        <source>Secure output</source>
        <translation>出力の保護</translation>
    </message>
    <message>
        <source>Keep the output, and the values that errors quote, out of the run history.</source>
        <translation>出力と、エラーに引用される値を実行履歴に残しません。</translation>
    </message>
    <message>
        <source>Secure input</source>
        <translation>入力の保護</translation>
    </message>
    <message>
        <source>Keep the activity&apos;s settings out of the run history.</source>
        <translation>アクティビティの設定を実行履歴に残しません。</translation>
    </message>
    <message>
        <source>The monitor does not show user properties.</source>
        <translation>監視画面にユーザープロパティは表示されません。</translation>
    </message>
    <message>
        <source>Max concurrent connections</source>
        <translation>最大同時接続数</translation>
    </message>
    <message>
        <source>The most files or connections in use at once. Empty means no limit.</source>
        <translation>同時に使用するファイルまたは接続の最大数です。空の場合は無制限です。</translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation>追加の列</translation>
    </message>
    <message>
        <source>A fixed value, $$FILEPATH for the source file, or $$COLUMN:name for a copy of a column.</source>
        <translation>固定値、ソースファイルを表す $$FILEPATH、または列を複製する $$COLUMN:name を指定します。</translation>
    </message>
    <message>
        <source>Maximum data integration units</source>
        <translation>データ統合単位の上限</translation>
    </message>
    <message>
        <source>The copy&apos;s share of this machine: a thread and 12 MB of batches for each unit.</source>
        <translation>このコピーが使うマシンの割り当てです。1 単位あたり 1 スレッドとバッチ用 12 MB です。</translation>
    </message>
    <message>
        <source>Degree of copy parallelism</source>
        <translation>コピーの並列度</translation>
    </message>
    <message>
        <source>The most slices read at once. Empty means one per core.</source>
        <translation>同時に読み取るスライスの最大数です。空の場合はコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>Skip incompatible rows</source>
        <translation>互換性のない行をスキップ</translation>
    </message>
    <message>
        <source>Leave out rows that cannot be read, converted or stored, instead of failing.</source>
        <translation>読み取り、変換、格納ができない行を、失敗にせず除外します。</translation>
    </message>
    <message>
        <source>Enable logging</source>
        <translation>ログを有効化</translation>
    </message>
    <message>
        <source>Write skipped rows and files to a session log.</source>
        <translation>スキップした行とファイルをセッションログに書き込みます。</translation>
    </message>
    <message>
        <source>Warning logs what is skipped. Info also logs each file.</source>
        <translation>「警告」はスキップしたものを記録します。「情報」は各ファイルも記録します。</translation>
    </message>
    <message>
        <source>Write each entry at once, so that a crash loses none. A remote log is replaced once a second at most.</source>
        <translation>クラッシュしても失われないよう、各エントリをすぐに書き込みます。リモートのログの置き換えは、最大で毎秒 1 回です。</translation>
    </message>
    <message>
        <source>Storage connection name</source>
        <translation>ストレージ接続名</translation>
    </message>
    <message>
        <source>Folder path</source>
        <translation>フォルダーパス</translation>
    </message>
    <message>
        <source>Logging level</source>
        <translation>ログレベル</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Reliable logging</source>
        <translation>高信頼ログ</translation>
    </message>
    <message>
        <source>File path type</source>
        <translation>ファイルパスの種類</translation>
    </message>
    <message>
        <source>File path in dataset</source>
        <translation>データセットのファイルパス</translation>
    </message>
    <message>
        <source>List of files</source>
        <translation>ファイルの一覧</translation>
    </message>
    <message>
        <source>Wildcard file path</source>
        <translation>ワイルドカードファイルパス</translation>
    </message>
    <message>
        <source>A binary copy has no columns.</source>
        <translation>バイナリコピーに列はありません。</translation>
    </message>
    <message>
        <source>Only a binary copy deletes its source files.</source>
        <translation>ソースファイルを削除するのはバイナリコピーだけです。</translation>
    </message>
    <message>
        <source>Files are not written in batches.</source>
        <translation>ファイルはバッチ単位では書き込まれません。</translation>
    </message>
    <message>
        <source>Rows keep their order.</source>
        <translation>行の順序は維持されます。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナー</translation>
    </message>
    <message>
        <source>Such as SELECT c.id FROM c. Empty takes all documents.</source>
        <translation>SELECT c.id FROM c のように指定します。空の場合はすべてのドキュメントが対象です。</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>ページサイズ</translation>
    </message>
    <message>
        <source>Upsert replaces the document that has the same id and partition key.</source>
        <translation>アップサートは、id とパーティションキーが同じドキュメントを置き換えます。</translation>
    </message>
    <message>
        <source>Requests go to the account&apos;s own endpoint.</source>
        <translation>要求はアカウント自体のエンドポイントに送信されます。</translation>
    </message>
    <message>
        <source>Text stays text unless a mapping gives it a type.</source>
        <translation>マッピングで型を指定しない限り、テキストはテキストのままです。</translation>
    </message>
    <message>
        <source>File system</source>
        <translation>ファイルシステム</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>ディレクトリ</translation>
    </message>
    <message>
        <source>Inside the connection&apos;s folder.</source>
        <translation>接続のフォルダー内の場所です。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Empty means the whole directory.</source>
        <translation>空の場合はディレクトリ全体です。</translation>
    </message>
    <message>
        <source>Wildcard folder path</source>
        <translation>ワイルドカードフォルダーパス</translation>
    </message>
    <message>
        <source>Replaces the dataset&apos;s directory. * is any text, ? is at most one character.</source>
        <translation>データセットのディレクトリの代わりに使用します。* は任意の文字列、? は 0 または 1 文字です。</translation>
    </message>
    <message>
        <source>Wildcard file name</source>
        <translation>ワイルドカードファイル名</translation>
    </message>
    <message>
        <source>Such as *.csv. Letter case counts.</source>
        <translation>*.csv のように指定します。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>Path to file list</source>
        <translation>ファイル一覧のパス</translation>
    </message>
    <message>
        <source>A text file with one path a line, each relative to the dataset&apos;s directory.</source>
        <translation>1 行に 1 つずつ、データセットのディレクトリからの相対パスを記述したテキストファイルです。</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>プレフィックス</translation>
    </message>
    <message>
        <source>Takes the files whose path in the container starts with this.</source>
        <translation>コンテナー内のパスがこの文字列で始まるファイルを対象にします。</translation>
    </message>
    <message>
        <source>Recursively</source>
        <translation>再帰的</translation>
    </message>
    <message>
        <source>Delete in subfolders too. Without a filter, the folders go as well.</source>
        <translation>サブフォルダー内も削除します。フィルターがない場合は、フォルダーも削除されます。</translation>
    </message>
    <message>
        <source>List what was deleted in a CSV file.</source>
        <translation>削除したものを CSV ファイルに記録します。</translation>
    </message>
    <message>
        <source>Only an HTTP connection sends a request.</source>
        <translation>要求を送信するのは HTTP 接続だけです。</translation>
    </message>
    <message>
        <source>Bytes always arrive unchanged.</source>
        <translation>バイト列は常にそのまま転送されます。</translation>
    </message>
    <message>
        <source>The files of this store have no such properties.</source>
        <translation>このストアのファイルに、そのようなプロパティはありません。</translation>
    </message>
    <message>
        <source>Follows the base URL. In a folder that stands in, this is the file&apos;s path.</source>
        <translation>ベース URL の後に続きます。代替のフォルダーでは、これがファイルのパスになります。</translation>
    </message>
    <message>
        <source>Read the files of subfolders too.</source>
        <translation>サブフォルダーのファイルも読み取ります。</translation>
    </message>
    <message>
        <source>Start time (UTC)</source>
        <translation>開始時刻 (UTC)</translation>
    </message>
    <message>
        <source>Only files last modified at or after this time.</source>
        <translation>最終更新がこの時刻以降のファイルのみを対象にします。</translation>
    </message>
    <message>
        <source>End time (UTC)</source>
        <translation>終了時刻 (UTC)</translation>
    </message>
    <message>
        <source>Only files last modified before this time.</source>
        <translation>最終更新がこの時刻より前のファイルのみを対象にします。</translation>
    </message>
    <message>
        <source>Delete files after completion</source>
        <translation>完了後にファイルを削除</translation>
    </message>
    <message>
        <source>Each file is deleted once its copy is in place.</source>
        <translation>各ファイルは、コピーが配置された後に削除されます。</translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation>パーティション検出を有効化</translation>
    </message>
    <message>
        <source>Each folder such as year=2025 adds a column of text.</source>
        <translation>year=2025 のようなフォルダーごとに、テキストの列を追加します。</translation>
    </message>
    <message>
        <source>Partition root path</source>
        <translation>パーティションのルートパス</translation>
    </message>
    <message>
        <source>Only folders below it add columns. Empty means the folder that is read.</source>
        <translation>この下のフォルダーだけが列になります。空の場合は読み取り対象のフォルダーです。</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Set on each file. In a binary copy, $$LASTMODIFIED is the time of its source.</source>
        <translation>各ファイルに設定されます。バイナリコピーでは、$$LASTMODIFIED はソースの更新時刻になります。</translation>
    </message>
    <message>
        <source>Copy behavior</source>
        <translation>コピー動作</translation>
    </message>
    <message>
        <source>How source files become destination files.</source>
        <translation>ソースファイルをコピー先のファイルにする方法です。</translation>
    </message>
    <message>
        <source>Preserve hierarchy</source>
        <translation>階層の保持</translation>
    </message>
    <message>
        <source>Flatten hierarchy</source>
        <translation>階層のフラット化</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>ファイルのマージ</translation>
    </message>
    <message>
        <source>Max rows per file</source>
        <translation>ファイルあたりの最大行数</translation>
    </message>
    <message>
        <source>Splits the output into numbered files.</source>
        <translation>出力を連番付きのファイルに分割します。</translation>
    </message>
    <message>
        <source>File name prefix</source>
        <translation>ファイル名のプレフィックス</translation>
    </message>
    <message>
        <source>With Max rows per file, names the files prefix_00000, prefix_00001…</source>
        <translation>「ファイルあたりの最大行数」と併用すると、ファイル名が prefix_00000、prefix_00001… になります</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>バイナリ</translation>
    </message>
    <message>
        <source>Penstock raises no metrics.</source>
        <translation>Penstock はメトリックを発行しません。</translation>
    </message>
    <message>
        <source>Source dataset</source>
        <translation>ソースデータセット</translation>
    </message>
    <message>
        <source>Destination dataset</source>
        <translation>コピー先データセット</translation>
    </message>
    <message>
        <source>An environment maps it to a local connection.</source>
        <translation>環境でローカルの接続に割り当てます。</translation>
    </message>
    <message>
        <source>Fabric connection id</source>
        <translation>Fabric 接続 ID</translation>
    </message>
    <message>
        <source>Fabric item</source>
        <translation>Fabric 項目</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>グローバルパラメーター</translation>
    </message>
    <message>
        <source>Collection reference</source>
        <translation>コレクション参照</translation>
    </message>
    <message>
        <source>The path of an array in JSON or XML, such as $.lines. Each of its elements becomes a row.</source>
        <translation>JSON または XML 内の配列のパスです (例: $.lines)。各要素が 1 行になります。</translation>
    </message>
    <message>
        <source>Writes objects and arrays into JSON, Parquet, Avro or ORC as strings. Other destinations always get them as text.</source>
        <translation>オブジェクトと配列を、JSON、Parquet、Avro、ORC に文字列として書き込みます。その他のコピー先には常にテキストとして書き込まれます。</translation>
    </message>
    <message>
        <source>Map complex values to string</source>
        <translation>複合値を文字列にマップ</translation>
    </message>
    <message>
        <source>File pattern</source>
        <translation>ファイルパターン</translation>
    </message>
    <message>
        <source>A set has one object a line (JSON Lines). An array is one JSON value.</source>
        <translation>セットは 1 行に 1 オブジェクトです (JSON Lines)。配列は全体で 1 つの JSON 値です。</translation>
    </message>
    <message>
        <source>Set of objects</source>
        <translation>オブジェクトのセット</translation>
    </message>
    <message>
        <source>Array of objects</source>
        <translation>オブジェクトの配列</translation>
    </message>
    <message>
        <source>No value means NULL.</source>
        <translation>値がない場合は NULL です。</translation>
    </message>
    <message>
        <source>Stored procedure parameters</source>
        <translation>ストアドプロシージャのパラメーター</translation>
    </message>
    <message>
        <source>Function name</source>
        <translation>関数名</translation>
    </message>
    <message>
        <source>It may go on with a route and a query.</source>
        <translation>後ろにルートとクエリを続けられます。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>HTTP request timeout</source>
        <translation>HTTP 要求タイムアウト</translation>
    </message>
    <message>
        <source>How long to wait for each response, as HH:MM:SS.</source>
        <translation>各応答を待機する時間です (HH:MM:SS)。</translation>
    </message>
    <message>
        <source>Disable async pattern</source>
        <translation>非同期パターンを無効化</translation>
    </message>
    <message>
        <source>End at status 202, instead of polling its Location.</source>
        <translation>ステータス 202 で、Location をポーリングせずに終了します。</translation>
    </message>
    <message>
        <source>Disable certificate validation</source>
        <translation>証明書の検証を無効化</translation>
    </message>
    <message>
        <source>Trust any server. Others can then read the call.</source>
        <translation>すべてのサーバーを信頼します。第三者に呼び出しの内容を読まれるおそれがあります。</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>A list of references. Their definitions join the body.</source>
        <translation>参照のリストです。その定義が本文に追加されます。</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>An http or https address.</source>
        <translation>http または https のアドレスです。</translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation>相対 URL</translation>
    </message>
    <message>
        <source>It follows the connection&apos;s URL, and may have a query.</source>
        <translation>接続の URL の後ろに続く部分です。クエリも含められます。</translation>
    </message>
    <message>
        <source>Table index</source>
        <translation>テーブルのインデックス</translation>
    </message>
    <message>
        <source>The page&apos;s first table is 0.</source>
        <translation>ページの最初のテーブルは 0 です。</translation>
    </message>
    <message>
        <source>Fabric adds it to the URL.</source>
        <translation>Fabric はこれを URL に付加します。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Callback timeout</source>
        <translation>コールバックタイムアウト</translation>
    </message>
    <message>
        <source>How long to wait for a POST to callBackUri, as D.HH:MM:SS.</source>
        <translation>callBackUri への POST を待機する時間です (D.HH:MM:SS)。</translation>
    </message>
    <message>
        <source>Report status on callback</source>
        <translation>コールバックで状態を報告</translation>
    </message>
    <message>
        <source>The callback&apos;s Output, StatusCode and Error decide the result.</source>
        <translation>コールバックの Output、StatusCode、Error で結果が決まります。</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Field list</source>
        <translation>フィールドリスト</translation>
    </message>
    <message>
        <source>Without Exists, a missing item fails the activity.</source>
        <translation>「存在」を含めない場合、項目がないとアクティビティは失敗します。</translation>
    </message>
    <message>
        <source>Exists</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>Item name</source>
        <translation>項目名</translation>
    </message>
    <message>
        <source>Item type</source>
        <translation>項目の種類</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>最終更新日時</translation>
    </message>
    <message>
        <source>Content MD5</source>
        <translation>コンテンツの MD5</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>Column count</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Treat decimals as text</source>
        <translation>10 進数をテキストとして扱う</translation>
    </message>
    <message>
        <source>Gives every digit, where a number may hold only 15.</source>
        <translation>数値では 15 桁までしか保持できないことがありますが、すべての桁を返します。</translation>
    </message>
    <message>
        <source>First row only</source>
        <translation>先頭行のみ</translation>
    </message>
    <message>
        <source>Gives output.firstRow. When off, output.value lists up to 5,000 rows.</source>
        <translation>output.firstRow を返します。オフの場合、output.value に最大 5,000 行が入ります。</translation>
    </message>
    <message>
        <source>Stored procedure name</source>
        <translation>ストアドプロシージャ名</translation>
    </message>
    <message>
        <source>Script in its place</source>
        <translation>代替スクリプト</translation>
    </message>
    <message>
        <source>Runs instead of the procedure, and reads its parameters as @name. Data Factory has no such setting, so it belongs in an environment&apos;s override.</source>
        <translation>プロシージャの代わりに実行され、パラメーターを @name で参照します。Data Factory にはない設定のため、環境のオーバーライドで指定してください。</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>True or false, such as @greater(activity(&apos;Lookup&apos;).output.count, 0).</source>
        <translation>true または false になる式です (例: @greater(activity(&apos;Lookup&apos;).output.count, 0))。</translation>
    </message>
    <message>
        <source>Its text picks the case. Letter case counts.</source>
        <translation>結果のテキストでケースを選びます。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Invoked pipeline</source>
        <translation>呼び出すパイプライン</translation>
    </message>
    <message>
        <source>Wait on completion</source>
        <translation>完了を待機</translation>
    </message>
    <message>
        <source>Fail if it fails, and read its return value.</source>
        <translation>呼び出し先が失敗した場合は失敗とし、戻り値を読み取ります。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>A list, such as @activity(&apos;Lookup&apos;).output.value.</source>
        <translation>リストです (例: @activity(&apos;Lookup&apos;).output.value)。</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>順次</translation>
    </message>
    <message>
        <source>Take one item at a time, in order.</source>
        <translation>項目を 1 つずつ順に処理します。</translation>
    </message>
    <message>
        <source>Batch count</source>
        <translation>バッチ数</translation>
    </message>
    <message>
        <source>The most items at work at once.</source>
        <translation>同時に処理する項目の最大数です。</translation>
    </message>
    <message>
        <source>Tested after each round. The loop ends when it is true.</source>
        <translation>各回の後に評価されます。true になるとループが終了します。</translation>
    </message>
    <message>
        <source>The loop fails after this long, as D.HH:MM:SS.</source>
        <translation>この時間を過ぎるとループは失敗します (D.HH:MM:SS)。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>An item() is kept if this is true.</source>
        <translation>これが true になる item() が残ります。</translation>
    </message>
    <message>
        <source>Pipeline return value</source>
        <translation>パイプラインの戻り値</translation>
    </message>
    <message>
        <source>A waiting caller reads it as output.pipelineReturnValue.</source>
        <translation>完了を待機している呼び出し元は、output.pipelineReturnValue で参照します。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Return values</source>
        <translation>戻り値</translation>
    </message>
    <message>
        <source>Wait time in seconds</source>
        <translation>待機時間 (秒)</translation>
    </message>
    <message>
        <source>Fail message</source>
        <translation>失敗メッセージ</translation>
    </message>
    <message>
        <source>Error code</source>
        <translation>エラーコード</translation>
    </message>
    <message>
        <source>Control table</source>
        <translation>制御テーブル</translation>
    </message>
    <message>
        <source>With a row for each copy.</source>
        <translation>コピーごとに 1 行あります。</translation>
    </message>
    <message>
        <source>Partition column</source>
        <translation>パーティション列</translation>
    </message>
    <message>
        <source>Tells the rows of one destination apart.</source>
        <translation>同じコピー先の行を区別します。</translation>
    </message>
    <message>
        <source>Query column</source>
        <translation>クエリ列</translation>
    </message>
    <message>
        <source>Holds the SQL that reads the rows.</source>
        <translation>行を読み取る SQL を格納します。</translation>
    </message>
    <message>
        <source>Destination column</source>
        <translation>コピー先列</translation>
    </message>
    <message>
        <source>Names the table or folder to write.</source>
        <translation>書き込むテーブルまたはフォルダーの名前を格納します。</translation>
    </message>
    <message>
        <source>The most copies at once.</source>
        <translation>同時に実行するコピーの最大数です。</translation>
    </message>
    <message>
        <source>As SQL spells it.</source>
        <translation>SQL での表記どおりに指定します。</translation>
    </message>
    <message>
        <source>Watermark column</source>
        <translation>ウォーターマーク列</translation>
    </message>
    <message>
        <source>It grows with every new or changed row.</source>
        <translation>行の追加や変更のたびに値が増える列です。</translation>
    </message>
    <message>
        <source>Watermark table</source>
        <translation>ウォーターマークテーブル</translation>
    </message>
    <message>
        <source>The first run creates it in the source database.</source>
        <translation>初回の実行時にソースデータベースに作成されます。</translation>
    </message>
    <message>
        <source>From folder</source>
        <translation>コピー元フォルダー</translation>
    </message>
    <message>
        <source>In a storage account, start with the container.</source>
        <translation>ストレージアカウントでは、コンテナー名から記述します。</translation>
    </message>
    <message>
        <source>To folder</source>
        <translation>コピー先フォルダー</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>ファイル形式</translation>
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
        <translation>コピー先フォルダー</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>キー列</translation>
    </message>
    <message>
        <source>A changed row replaces the one with its key. Empty appends every row.</source>
        <translation>変更された行で、同じキーの行を置き換えます。空の場合はすべての行を追加します。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Error message</source>
        <translation>エラーメッセージ</translation>
    </message>
    <message>
        <source>JSON, which later activities read.</source>
        <translation>後続のアクティビティが参照する JSON です。</translation>
    </message>
    <message>
        <source>One look for a slice has no time limit of its own.</source>
        <translation>スライスの 1 回の確認に、個別の制限時間はありません。</translation>
    </message>
    <message>
        <source>A slice counts as ready however many rows it has.</source>
        <translation>スライスは、行数にかかわらず準備完了と見なされます。</translation>
    </message>
    <message>
        <source>Slices are checked in the order of the activity that reads them.</source>
        <translation>スライスは、それを読み取るアクティビティの順序で確認されます。</translation>
    </message>
    <message>
        <source>Penstock deletes no pipeline.</source>
        <translation>Penstock はパイプラインを削除しません。</translation>
    </message>
    <message>
        <source>A source is unpacked, and a destination packed.</source>
        <translation>ソースは展開され、コピー先は圧縮されます。</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>圧縮レベル</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最適</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Preserve zip file name as folder</source>
        <translation>zip ファイル名をフォルダーとして保持</translation>
    </message>
    <message>
        <source>The files of a zip go into a folder of its name.</source>
        <translation>zip 内のファイルは、zip と同じ名前のフォルダーに入ります。</translation>
    </message>
    <message>
        <source>Preserve tar file name as folder</source>
        <translation>tar ファイル名をフォルダーとして保持</translation>
    </message>
    <message>
        <source>Record name</source>
        <translation>レコード名</translation>
    </message>
    <message>
        <source>Record namespace</source>
        <translation>レコードの名前空間</translation>
    </message>
    <message>
        <source>SSL mode</source>
        <translation>SSL モード</translation>
    </message>
    <message>
        <source>Only the last two check whom the password goes to. Data Factory&apos;s default is Prefer.</source>
        <translation>パスワードの送信先を検証するのは最後の 2 つだけです。Data Factory の既定は「優先」です。</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation>優先</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Verify the authority</source>
        <translation>認証局を検証</translation>
    </message>
    <message>
        <source>Verify the authority and the host name</source>
        <translation>認証局とホスト名を検証</translation>
    </message>
    <message>
        <source>A PEM file.</source>
        <translation>PEM ファイルです。</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>クライアントキー</translation>
    </message>
    <message>
        <source>Empty means that the certificate&apos;s file holds it.</source>
        <translation>空の場合は、証明書のファイルに含まれるキーを使用します。</translation>
    </message>
    <message>
        <source>Client key password</source>
        <translation>クライアントキーのパスワード</translation>
    </message>
    <message>
        <source>Schema search path</source>
        <translation>スキーマ検索パス</translation>
    </message>
    <message>
        <source>Schemas between commas. Empty means the server&apos;s own.</source>
        <translation>スキーマをコンマ区切りで指定します。空の場合はサーバーの設定に従います。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>タイムゾーン</translation>
    </message>
    <message>
        <source>That of the session&apos;s SQL. Empty means the server&apos;s own.</source>
        <translation>セッションの SQL のタイムゾーンです。空の場合はサーバーの設定に従います。</translation>
    </message>
    <message>
        <source>Values are never logged.</source>
        <translation>値がログに記録されることはありません。</translation>
    </message>
    <message>
        <source>The server converts its text to UTF-8.</source>
        <translation>サーバーがテキストを UTF-8 に変換します。</translation>
    </message>
    <message>
        <source>ODBC driver</source>
        <translation>ODBC ドライバー</translation>
    </message>
    <message>
        <source>A name in odbcinst.ini, or the path of a library. Empty finds the vendor&apos;s driver where one is needed.</source>
        <translation>odbcinst.ini 内の名前、またはライブラリのパスです。空の場合は、必要に応じてベンダーのドライバーを探します。</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>TLS を使用</translation>
    </message>
    <message>
        <source>Has the driver encrypt, and verify the server&apos;s certificate.</source>
        <translation>ドライバーで暗号化し、サーバーの証明書を検証します。</translation>
    </message>
    <message>
        <source>More driver keys</source>
        <translation>追加のドライバーキー</translation>
    </message>
    <message>
        <source>key=value pairs between semicolons, in the driver&apos;s own terms. They take the place of Penstock&apos;s.</source>
        <translation>ドライバー固有の key=value をセミコロン区切りで指定します。Penstock の設定より優先されます。</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>資格情報</translation>
    </message>
    <message>
        <source>A secret that holds more key=value pairs.</source>
        <translation>追加の key=value を格納したシークレットです。</translation>
    </message>
    <message>
        <source>It names a Driver or a DSN, and goes to the driver as it is. TLS is the driver&apos;s matter.</source>
        <translation>Driver または DSN を指定します。そのままドライバーに渡され、TLS はドライバーが処理します。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>アカウント名</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>ウェアハウス</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Service account key</source>
        <translation>サービスアカウントキー</translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation>プロジェクト ID</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>クライアント ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>クライアントシークレット</translation>
    </message>
    <message>
        <source>Refresh token</source>
        <translation>更新トークン</translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation>メモリ上限 (MB)</translation>
    </message>
    <message>
        <source>What does not fit goes to disk, except for the indexes of keys.</source>
        <translation>収まらない分は、キーのインデックスを除いてディスクに退避されます。</translation>
    </message>
    <message>
        <source>A zero date is no date, unless a mapping reads it as text.</source>
        <translation>ゼロ日付は、マッピングでテキストとして読み取らない限り、日付として扱えません。</translation>
    </message>
    <message>
        <source>This system&apos;s authorities count, unless a Root certificate is named.</source>
        <translation>「ルート証明書」を指定しない場合は、このシステムの認証局を使用します。</translation>
    </message>
    <message>
        <source>A mapping can read tinyint(1) as a number.</source>
        <translation>マッピングで tinyint(1) を数値として読み取れます。</translation>
    </message>
    <message>
        <source>A mapping can read a column as a Guid.</source>
        <translation>マッピングで列を Guid として読み取れます。</translation>
    </message>
    <message>
        <source>Use COPY command</source>
        <translation>COPY コマンドを使用</translation>
    </message>
    <message>
        <source>The source must be files in Azure storage that it can read, or else staged.</source>
        <translation>ソースは、このコマンドで読み取れる Azure ストレージ内のファイルであるか、ステージングされる必要があります。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Default values</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Each takes the place of NULL, and fills its column if nothing is mapped to it.</source>
        <translation>NULL の代わりに使用されます。何もマッピングされていない列にも、この値が入ります。</translation>
    </message>
    <message>
        <source>Additional options</source>
        <translation>追加オプション</translation>
    </message>
    <message>
        <source>For the statement&apos;s WITH clause. MAXERRORS limits the rows that are skipped.</source>
        <translation>ステートメントの WITH 句に指定します。MAXERRORS は、スキップする行数を制限します。</translation>
    </message>
    <message>
        <source>Allow PolyBase</source>
        <translation>PolyBase を許可</translation>
    </message>
    <message>
        <source>A source that does not suit it, and is not staged, goes by bulk insert.</source>
        <translation>PolyBase に適さず、ステージングもされないソースは、一括挿入で読み込まれます。</translation>
    </message>
    <message>
        <source>Reject type</source>
        <translation>拒否の種類</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Reject value</source>
        <translation>拒否値</translation>
    </message>
    <message>
        <source>How many rows, or what percentage, may be rejected before the copy fails.</source>
        <translation>コピーを失敗とするまでに拒否できる行の数または割合です。</translation>
    </message>
    <message>
        <source>Reject sample value</source>
        <translation>拒否のサンプル値</translation>
    </message>
    <message>
        <source>The percentage is worked out after every so many rows, and at the end.</source>
        <translation>割合は、この行数ごとと最後に計算されます。</translation>
    </message>
    <message>
        <source>Use type default</source>
        <translation>型の既定値を使用</translation>
    </message>
    <message>
        <source>A missing value becomes 0, empty text or 1900-01-01 instead of NULL.</source>
        <translation>欠損値は NULL ではなく、0、空のテキスト、または 1900-01-01 になります。</translation>
    </message>
    <message>
        <source>Enable staging</source>
        <translation>ステージングを有効化</translation>
    </message>
    <message>
        <source>Rows go to Parquet files, which the warehouse loads and which are then removed.</source>
        <translation>行を Parquet ファイルに書き出し、ウェアハウスが読み込んだ後に削除します。</translation>
    </message>
    <message>
        <source>Staging connection</source>
        <translation>ステージング接続</translation>
    </message>
    <message>
        <source>None means workspace staging, in your data folder.</source>
        <translation>指定しない場合は、データフォルダー内のワークスペースステージングを使用します。</translation>
    </message>
    <message>
        <source>Storage path</source>
        <translation>ストレージパス</translation>
    </message>
    <message>
        <source>A folder of the staging connection.</source>
        <translation>ステージング接続内のフォルダーです。</translation>
    </message>
    <message>
        <source>Enable compression</source>
        <translation>圧縮を有効化</translation>
    </message>
    <message>
        <source>Mend the header</source>
        <translation>ヘッダーを補正</translation>
    </message>
    <message>
        <source>Trims names, and numbers those that are blank or repeated. Data Factory does not.</source>
        <translation>名前の前後の空白を除き、空の名前や重複する名前に番号を付けます。Data Factory ではこの処理は行われません。</translation>
    </message>
    <message>
        <source>Preserve</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>What a binary copy takes along with each file, where both stores have it.</source>
        <translation>バイナリコピーで各ファイルとともに引き継ぐ情報です。両方のストアが対応している場合に限ります。</translation>
    </message>
    <message>
        <source>Metadata and content headers</source>
        <translation>メタデータとコンテンツヘッダー</translation>
    </message>
    <message>
        <source>Access control lists</source>
        <translation>アクセス制御リスト</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Data consistency verification</source>
        <translation>データ整合性の検証</translation>
    </message>
    <message>
        <source>Read the destination back, and compare each file&apos;s checksum or each column&apos;s values.</source>
        <translation>コピー先を読み戻し、各ファイルのチェックサムまたは各列の値を比較します。</translation>
    </message>
    <message>
        <source>For a binary copy of several files.</source>
        <translation>複数ファイルのバイナリコピーに適用されます。</translation>
    </message>
    <message>
        <source>Skip missing files</source>
        <translation>見つからないファイルをスキップ</translation>
    </message>
    <message>
        <source>Skip forbidden files</source>
        <translation>アクセス禁止のファイルをスキップ</translation>
    </message>
    <message>
        <source>Skip files with invalid names</source>
        <translation>名前が無効なファイルをスキップ</translation>
    </message>
    <message>
        <source>Skip inconsistent files</source>
        <translation>不整合のあるファイルをスキップ</translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation>アクセスキー ID</translation>
    </message>
    <message>
        <source>Empty means anonymous.</source>
        <translation>空の場合は匿名です。</translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation>シークレットアクセスキー</translation>
    </message>
    <message>
        <source>Session token</source>
        <translation>セッショントークン</translation>
    </message>
    <message>
        <source>For temporary credentials.</source>
        <translation>一時的な資格情報で使用します。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Empty means that of the service URL, or at Amazon that of each bucket.</source>
        <translation>空の場合はサービス URL のリージョン、Amazon では各バケットのリージョンです。</translation>
    </message>
    <message>
        <source>Service URL</source>
        <translation>サービス URL</translation>
    </message>
    <message>
        <source>Bucket in the path</source>
        <translation>バケットをパスに含める</translation>
    </message>
    <message>
        <source>Otherwise the bucket is the first name of the host, where the host can have one.</source>
        <translation>オフの場合、ホスト名に付けられるときは、バケットをホスト名の先頭に付けます。</translation>
    </message>
    <message>
        <source>Worksheet mode</source>
        <translation>ワークシートモード</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Sheet name</source>
        <translation>シート名</translation>
    </message>
    <message>
        <source>The default reads the first sheet, and writes Sheet1.</source>
        <translation>既定では最初のシートを読み取り、Sheet1 に書き込みます。</translation>
    </message>
    <message>
        <source>Sheet index</source>
        <translation>シートのインデックス</translation>
    </message>
    <message>
        <source>The first sheet is 0.</source>
        <translation>最初のシートは 0 です。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>B2 reads from that cell on, and B2:F9 that block. The default is the whole sheet.</source>
        <translation>B2 はそのセル以降を、B2:F9 はその範囲を読み取ります。既定はシート全体です。</translation>
    </message>
    <message>
        <source>Skip titles</source>
        <translation>タイトルをスキップ</translation>
    </message>
    <message>
        <source>Finds the header in each file, below any rows that hold only a title or a note. Data Factory does not.</source>
        <translation>各ファイルで、タイトルや注記だけの行の下にあるヘッダーを探します。Data Factory はこれを行いません。</translation>
    </message>
    <message>
        <source>Skip totals</source>
        <translation>合計行をスキップ</translation>
    </message>
    <message>
        <source>Leaves out a last row that is labelled Total or the like, and is plainly not data. Data Factory does not.</source>
        <translation>「合計」などのラベルがあり、明らかにデータではない最終行を除きます。Data Factory はこれを行いません。</translation>
    </message>
    <message>
        <source>The text that stands for NULL, as an empty cell does.</source>
        <translation>空のセルと同様に NULL を表すテキストです。</translation>
    </message>
    <message>
        <source>Account key</source>
        <translation>アカウントキー</translation>
    </message>
    <message>
        <source>Shared access signature</source>
        <translation>共有アクセス署名</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>Such as AccountName=mine. Leave the key out of it, or keep the whole string as a secret.</source>
        <translation>AccountName=mine のように指定します。キーを含めないようにするか、文字列全体をシークレットとして保存してください。</translation>
    </message>
    <message>
        <source>SAS URL</source>
        <translation>SAS URL</translation>
    </message>
    <message>
        <source>Of the account. Leave the token out of it, or keep the whole as a secret.</source>
        <translation>アカウントの URL です。トークンを含めないか、全体をシークレットとして保存してください。</translation>
    </message>
    <message>
        <source>Of the account or a container. Leave the token out of it, or keep the whole as a secret.</source>
        <translation>アカウントまたはコンテナーの URL です。トークンを含めないようにするか、全体をシークレットとして保存してください。</translation>
    </message>
    <message>
        <source>SAS token</source>
        <translation>SAS トークン</translation>
    </message>
    <message>
        <source>Service endpoint</source>
        <translation>サービスエンドポイント</translation>
    </message>
    <message>
        <source>Such as https://mine.blob.core.windows.net.</source>
        <translation>例: https://mine.blob.core.windows.net</translation>
    </message>
    <message>
        <source>Container URL</source>
        <translation>コンテナー URL</translation>
    </message>
    <message>
        <source>Of a container that anyone may read.</source>
        <translation>誰でも読み取れるコンテナーの URL です。</translation>
    </message>
    <message>
        <source>Such as https://mine.dfs.core.windows.net. A SAS URL takes its place.</source>
        <translation>https://mine.dfs.core.windows.net のように指定します。SAS URL がある場合はそちらを使用します。</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>ワークスペース ID</translation>
    </message>
    <message>
        <source>Lakehouse ID</source>
        <translation>レイクハウス ID</translation>
    </message>
    <message>
        <source>OneLake endpoint</source>
        <translation>OneLake エンドポイント</translation>
    </message>
    <message>
        <source>For a regional or private one.</source>
        <translation>リージョンエンドポイントやプライベートエンドポイントの場合に指定します。</translation>
    </message>
    <message>
        <source>The text that stands for NULL. The default is an empty element or attribute.</source>
        <translation>NULL を表すテキストです。既定は空の要素または属性です。</translation>
    </message>
    <message>
        <source>Validation mode</source>
        <translation>検証モード</translation>
    </message>
    <message>
        <source>Each file must name its schema by a relative path.</source>
        <translation>各ファイルで、スキーマを相対パスで指定する必要があります。</translation>
    </message>
    <message>
        <source>Detect data type</source>
        <translation>データ型を検出</translation>
    </message>
    <message>
        <source>Finds numbers and booleans. Codes with leading zeros stay text.</source>
        <translation>数値とブール値を検出します。先頭にゼロが付くコードはテキストのままです。</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>When off, their declarations are ordinary attributes.</source>
        <translation>オフの場合、名前空間の宣言は通常の属性として扱われます。</translation>
    </message>
    <message>
        <source>Namespace prefixes</source>
        <translation>名前空間プレフィックス</translation>
    </message>
    <message>
        <source>The prefix that paths use for each namespace URI. Other names keep the document&apos;s prefix.</source>
        <translation>名前空間 URI ごとに、パスで使用するプレフィックスです。その他の名前はドキュメントのプレフィックスのままです。</translation>
    </message>
    <message>
        <source>Use TLS (FTPS)</source>
        <translation>TLS を使用 (FTPS)</translation>
    </message>
    <message>
        <source>On port 990 it starts at once. Without it, the password travels as plain text.</source>
        <translation>ポート 990 では接続直後に開始します。使用しない場合、パスワードは平文で送信されます。</translation>
    </message>
    <message>
        <source>Disable chunking</source>
        <translation>チャンク分割を無効化</translation>
    </message>
    <message>
        <source>Downloads each file in one piece, for a server that cannot send a part of one.</source>
        <translation>ファイルの一部だけを送信できないサーバー向けに、各ファイルを一括でダウンロードします。</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH キー</translation>
    </message>
    <message>
        <source>Password and SSH key</source>
        <translation>パスワードと SSH キー</translation>
    </message>
    <message>
        <source>Private key file</source>
        <translation>秘密キーファイル</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>秘密キー</translation>
    </message>
    <message>
        <source>In place of a file: the file&apos;s content, in Base64.</source>
        <translation>ファイルの代わりに、その内容を Base64 で指定します。</translation>
    </message>
    <message>
        <source>Key passphrase</source>
        <translation>キーのパスフレーズ</translation>
    </message>
    <message>
        <source>Host key fingerprint</source>
        <translation>ホストキーのフィンガープリント</translation>
    </message>
    <message>
        <source>While it is empty, Test connection shows the server&apos;s and sends no login.</source>
        <translation>空の間は、「テスト接続」でサーバーのフィンガープリントを表示し、ログイン情報は送信しません。</translation>
    </message>
    <message>
        <source>Accept any host key</source>
        <translation>すべてのホストキーを許可</translation>
    </message>
    <message>
        <source>Operation timeout</source>
        <translation>操作タイムアウト</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>サーバーの無応答を許容する時間です。</translation>
    </message>
    <message>
        <source>Upload with a temporary name</source>
        <translation>一時的な名前でアップロード</translation>
    </message>
    <message>
        <source>Turn it off for a server that cannot rename.</source>
        <translation>名前を変更できないサーバーではオフにしてください。</translation>
    </message>
    <message>
        <source>Block size (MB)</source>
        <translation>ブロックサイズ (MB)</translation>
    </message>
    <message>
        <source>A larger file is sent in parts of this size, several at once.</source>
        <translation>これより大きいファイルは、このサイズに分割して並列に送信されます。</translation>
    </message>
    <message>
        <source>Verify the server&apos;s certificate</source>
        <translation>サーバーの証明書を検証</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>ベース URL</translation>
    </message>
    <message>
        <source>A PFX file in Base64. The password is that of the file.</source>
        <translation>Base64 形式の PFX ファイルです。パスワードには、そのファイルのパスワードを指定します。</translation>
    </message>
    <message>
        <source>Request method</source>
        <translation>要求メソッド</translation>
    </message>
    <message>
        <source>Request body</source>
        <translation>要求本文</translation>
    </message>
    <message>
        <source>Additional headers</source>
        <translation>追加のヘッダー</translation>
    </message>
    <message>
        <source>One on each line, as Name: value.</source>
        <translation>1 行に 1 つずつ、「名前: 値」の形で指定します。</translation>
    </message>
    <message>
        <source>Request timeout</source>
        <translation>要求タイムアウト</translation>
    </message>
    <message>
        <source>Such as http://namenode:9870/webhdfs/v1.</source>
        <translation>例: http://namenode:9870/webhdfs/v1</translation>
    </message>
    <message>
        <source>For a cluster without Kerberos. Empty means its anonymous user.</source>
        <translation>Kerberos を使用しないクラスター用です。空の場合は匿名ユーザーです。</translation>
    </message>
    <message>
        <source>Such as https://mine.azuredatalakestore.net/webhdfs/v1.</source>
        <translation>例: https://mine.azuredatalakestore.net/webhdfs/v1</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>週</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>How many of those lie between firings.</source>
        <translation>起動の間隔を「頻度」の単位で指定します。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Such as 2025-01-31T06:00:00, in the time zone unless it ends in Z.</source>
        <translation>2025-01-31T06:00:00 のように指定します。末尾が Z でなければ、指定したタイムゾーンの時刻です。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Empty means never.</source>
        <translation>空の場合は終了しません。</translation>
    </message>
    <message>
        <source>A Windows name. Days, weeks and months follow its daylight saving.</source>
        <translation>Windows での名前です。日、週、月の頻度は、その夏時間に従います。</translation>
    </message>
    <message>
        <source>At these hours</source>
        <translation>実行する時</translation>
    </message>
    <message>
        <source>Such as 6, 18. Empty means that of the start or, with minutes, every hour.</source>
        <translation>6, 18 のように指定します。空の場合は開始時刻の時、分を指定したときは毎時です。</translation>
    </message>
    <message>
        <source>At these minutes</source>
        <translation>実行する分</translation>
    </message>
    <message>
        <source>Such as 0, 30. Empty means that of the start.</source>
        <translation>0, 30 のように指定します。空の場合は開始時刻の分です。</translation>
    </message>
    <message>
        <source>On these days</source>
        <translation>実行する曜日</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>月曜日</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>火曜日</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>水曜日</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>木曜日</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>金曜日</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>土曜日</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>日曜日</translation>
    </message>
    <message>
        <source>On these days of the month</source>
        <translation>毎月の実行日</translation>
    </message>
    <message>
        <source>Such as 1, 15. The last is -1. A day that the month lacks is skipped.</source>
        <translation>1, 15 のように指定します。末日は -1 です。その月にない日はスキップされます。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>曜日</translation>
    </message>
    <message>
        <source>Occurrence</source>
        <translation>何番目</translation>
    </message>
    <message>
        <source>1 is the first and -1 the last. Empty means every one.</source>
        <translation>1 は最初、-1 は最後です。空の場合は毎週です。</translation>
    </message>
    <message>
        <source>On these weekdays</source>
        <translation>毎月の実行曜日</translation>
    </message>
    <message>
        <source>How many of those a window lasts.</source>
        <translation>ウィンドウの長さを「頻度」の単位で指定します。</translation>
    </message>
    <message>
        <source>Of the first window, in UTC. Windows in the past run too, oldest first.</source>
        <translation>最初のウィンドウの開始時刻 (UTC) です。過去のウィンドウも古い順に実行されます。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>How long after its end a window runs, as D.HH:MM:SS.</source>
        <translation>ウィンドウの終了から実行までの時間です。D.HH:MM:SS の形式で指定します。</translation>
    </message>
    <message>
        <source>Max concurrency</source>
        <translation>最大同時実行数</translation>
    </message>
    <message>
        <source>The most windows that run at once.</source>
        <translation>同時に実行するウィンドウの最大数です。</translation>
    </message>
    <message>
        <source>How many more runs follow a failure. Each goes on from the one before.</source>
        <translation>失敗後に再実行する回数です。毎回、前回の続きから実行します。</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>待機対象</translation>
    </message>
    <message>
        <source>Another trigger</source>
        <translation>別のトリガー</translation>
    </message>
    <message>
        <source>Its own earlier windows</source>
        <translation>自身の以前のウィンドウ</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>From the start of the window, such as -1.00:00:00.</source>
        <translation>ウィンドウの開始からの差です。例: -1.00:00:00</translation>
    </message>
    <message>
        <source>Empty means that of the window.</source>
        <translation>空の場合はウィンドウのサイズです。</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依存関係</translation>
    </message>
    <message>
        <source>A window runs once these have succeeded.</source>
        <translation>これらが成功すると、ウィンドウが実行されます。</translation>
    </message>
    <message>
        <source>The store to watch. Empty means the connection to the scope&apos;s storage account.</source>
        <translation>監視するストアです。空の場合は、スコープのストレージアカウントへの接続です。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>The storage account&apos;s resource id, which Data Factory needs.</source>
        <translation>ストレージアカウントのリソース ID です。Data Factory で必要です。</translation>
    </message>
    <message>
        <source>Path begins with</source>
        <translation>パスの先頭</translation>
    </message>
    <message>
        <source>Such as /container/blobs/inbox/, or just inbox/.</source>
        <translation>例: /container/blobs/inbox/、または単に inbox/</translation>
    </message>
    <message>
        <source>Path ends with</source>
        <translation>パスの末尾</translation>
    </message>
    <message>
        <source>Such as .csv.</source>
        <translation>例: .csv</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>A file is written</source>
        <translation>ファイルの書き込み</translation>
    </message>
    <message>
        <source>A file is deleted</source>
        <translation>ファイルの削除</translation>
    </message>
    <message>
        <source>Ignore empty files</source>
        <translation>空のファイルを無視</translation>
    </message>
    <message>
        <source>Complete after (sec)</source>
        <translation>完了判定時間 (秒)</translation>
    </message>
    <message>
        <source>For how long the size and time of a file must stay the same.</source>
        <translation>ファイルのサイズと更新日時がこの時間変わらなければ、完了とみなします。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Partition key column</source>
        <translation>パーティションキー列</translation>
    </message>
    <message>
        <source>As the destination names it.</source>
        <translation>コピー先での名前で指定します。</translation>
    </message>
    <message>
        <source>Partition key value</source>
        <translation>パーティションキーの値</translation>
    </message>
    <message>
        <source>For every row, where no column is named.</source>
        <translation>列を指定しない場合に、すべての行で使用されます。</translation>
    </message>
    <message>
        <source>Row key column</source>
        <translation>行キー列</translation>
    </message>
    <message>
        <source>Empty takes a column called RowKey, or else gives each row a new GUID.</source>
        <translation>空の場合は RowKey という列を使い、なければ各行に新しい GUID を付けます。</translation>
    </message>
    <message>
        <source>Insert type</source>
        <translation>挿入の種類</translation>
    </message>
    <message>
        <source>Merge keeps the properties that a row lacks. Replace drops them.</source>
        <translation>「マージ」は行にないプロパティを保持します。「置換」はそれらを削除します。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>The activity&apos;s timeout applies.</source>
        <translation>アクティビティのタイムアウトが適用されます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>A control command, which starts with a dot. One that is async is waited for.</source>
        <translation>ドットで始まる制御コマンドです。async のコマンドは完了まで待機します。</translation>
    </message>
    <message>
        <source>Command timeout</source>
        <translation>コマンドタイムアウト</translation>
    </message>
    <message>
        <source>Function app URL</source>
        <translation>関数アプリの URL</translation>
    </message>
    <message>
        <source>Such as https://mine.azurewebsites.net.</source>
        <translation>例: https://mine.azurewebsites.net</translation>
    </message>
    <message>
        <source>Function key</source>
        <translation>関数キー</translation>
    </message>
    <message>
        <source>For an app behind Microsoft Entra ID: what a service principal&apos;s token is for.</source>
        <translation>Microsoft Entra ID で保護されたアプリの場合に、サービスプリンシパルのトークンの対象を指定します。</translation>
    </message>
    <message>
        <source>Pagination rules</source>
        <translation>ページネーション規則</translation>
    </message>
    <message>
        <source>Such as AbsoluteUrl with $.next. Without any, a Link header leads to the next page.</source>
        <translation>たとえば AbsoluteUrl に $.next を指定します。規則がない場合は、Link ヘッダーで次のページに進みます。</translation>
    </message>
    <message>
        <source>Request interval</source>
        <translation>要求間隔</translation>
    </message>
    <message>
        <source>The pause between two requests, in milliseconds or as HH:MM:SS.</source>
        <translation>要求間の待機時間です。ミリ秒または HH:MM:SS で指定します。</translation>
    </message>
    <message>
        <source>System number</source>
        <translation>システム番号</translation>
    </message>
    <message>
        <source>Two digits. They follow 443 in the port.</source>
        <translation>2 桁の数字です。ポート番号で 443 の後ろに続きます。</translation>
    </message>
    <message>
        <source>XMLA URL</source>
        <translation>XMLA URL</translation>
    </message>
    <message>
        <source>Empty means https://server:443NN/sap/bw/xml/soap/xmla.</source>
        <translation>空の場合は https://server:443NN/sap/bw/xml/soap/xmla です。</translation>
    </message>
    <message>
        <source>In MDX.</source>
        <translation>MDX で指定します。</translation>
    </message>
    <message>
        <source>AccountEndpoint=…;Database=…, in place of the next two fields.</source>
        <translation>次の 2 つのフィールドの代わりに、AccountEndpoint=…;Database=… の形式で指定します。</translation>
    </message>
    <message>
        <source>Account endpoint</source>
        <translation>アカウントエンドポイント</translation>
    </message>
    <message>
        <source>Requests go through the gateway.</source>
        <translation>要求はゲートウェイを経由します。</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>エンドポイント</translation>
    </message>
    <message>
        <source>Such as https://mine.westeurope.kusto.windows.net.</source>
        <translation>例: https://mine.westeurope.kusto.windows.net</translation>
    </message>
    <message>
        <source>In KQL. Empty reads the whole table.</source>
        <translation>KQL で指定します。空の場合はテーブル全体を読み取ります。</translation>
    </message>
    <message>
        <source>No truncation</source>
        <translation>切り捨てなし</translation>
    </message>
    <message>
        <source>Otherwise a result past 500,000 rows or 64 MB is a failure.</source>
        <translation>オフの場合、結果が 500,000 行または 64 MB を超えると失敗します。</translation>
    </message>
    <message>
        <source>Ingestion mapping name</source>
        <translation>取り込みマッピング名</translation>
    </message>
    <message>
        <source>A CSV mapping of the table. Its ordinals count the columns of the Mapping tab.</source>
        <translation>テーブルの CSV マッピングです。その序数は「マッピング」タブの列の順番を指します。</translation>
    </message>
    <message>
        <source>Ingestion mapping</source>
        <translation>取り込みマッピング</translation>
    </message>
    <message>
        <source>The same, written out as JSON.</source>
        <translation>同じ内容を JSON で直接記述します。</translation>
    </message>
    <message>
        <source>Flush immediately</source>
        <translation>すぐにフラッシュ</translation>
    </message>
    <message>
        <source>Otherwise the cluster may gather data for five minutes before it ingests.</source>
        <translation>オフの場合、クラスターは取り込みの前に 5 分間データを蓄積することがあります。</translation>
    </message>
    <message>
        <source>Additional properties</source>
        <translation>追加のプロパティ</translation>
    </message>
    <message>
        <source>An object of ingestion properties, such as tags or creationTime.</source>
        <translation>tags や creationTime などの取り込みプロパティのオブジェクトです。</translation>
    </message>
    <message>
        <source>All rows are ingested as one file.</source>
        <translation>すべての行が 1 つのファイルとして取り込まれます。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>In SOQL. Empty reads every field of the object.</source>
        <translation>SOQL で指定します。空の場合はオブジェクトのすべてのフィールドを読み取ります。</translation>
    </message>
    <message>
        <source>Include deleted records</source>
        <translation>削除済みレコードを含める</translation>
    </message>
    <message>
        <source>The service decides the size of a page.</source>
        <translation>ページのサイズはサービスが決定します。</translation>
    </message>
    <message>
        <source>Environment URL</source>
        <translation>環境 URL</translation>
    </message>
    <message>
        <source>Such as https://mine.my.salesforce.com.</source>
        <translation>例: https://mine.my.salesforce.com</translation>
    </message>
    <message>
        <source>Security token</source>
        <translation>セキュリティトークン</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API バージョン</translation>
    </message>
    <message>
        <source>Alternate key</source>
        <translation>代替キー</translation>
    </message>
    <message>
        <source>Finds the record to update. Without one, the primary ID does.</source>
        <translation>更新するレコードを特定します。省略するとプライマリ ID を使います。</translation>
    </message>
    <message>
        <source>Keep a value where the row has NULL</source>
        <translation>行が NULL の場合は既存の値を保持</translation>
    </message>
    <message>
        <source>Each record is a request of its own.</source>
        <translation>レコードごとに 1 つの要求を送ります。</translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation>Spark マスター</translation>
    </message>
    <message>
        <source>Such as spark://host:7077. Empty runs every copy on this machine.</source>
        <translation>例: spark://host:7077。空の場合、すべてのコピーをこのマシンで実行します。</translation>
    </message>
    <message>
        <source>Penstock on the workers</source>
        <translation>ワーカー上の Penstock</translation>
    </message>
    <message>
        <source>The program&apos;s path there. Empty means the same as here.</source>
        <translation>ワーカー上のプログラムのパスです。空の場合はこのマシンと同じです。</translation>
    </message>
    <message>
        <source>Send secrets to the workers</source>
        <translation>シークレットをワーカーに送る</translation>
    </message>
    <message>
        <source>They travel in Spark&apos;s own connections. Otherwise each worker needs its own.</source>
        <translation>Spark 自身の接続で送られます。送らない場合は各ワーカーに設定が必要です。</translation>
    </message>
    <message>
        <source>Smallest files (MB)</source>
        <translation>ファイルの最小サイズ (MB)</translation>
    </message>
    <message>
        <source>Files that hold less in all are copied locally.</source>
        <translation>合計がこれより小さいファイルはローカルでコピーします。</translation>
    </message>
    <message>
        <source>Smallest table (rows)</source>
        <translation>テーブルの最小行数</translation>
    </message>
    <message>
        <source>A table that has fewer is copied locally.</source>
        <translation>これより行が少ないテーブルはローカルでコピーします。</translation>
    </message>
    <message>
        <source>Size of a task (MB)</source>
        <translation>タスクのサイズ (MB)</translation>
    </message>
    <message>
        <source>Rows of a task</source>
        <translation>タスクの行数</translation>
    </message>
    <message>
        <source>For a dynamic range on a column that has an index.</source>
        <translation>インデックスのある列の動的範囲に使います。</translation>
    </message>
</context>
<context>
    <name>Function</name>
    <message>
        <source>Whether a text has a part, a list an element, or an object a member.</source>
        <translation>テキストに部分文字列、リストに要素、オブジェクトにメンバーが含まれるかどうか。</translation>
    </message>
    <message>
        <source>Whether a text, list or object is empty or null.</source>
        <translation>テキスト、リスト、オブジェクトが空または null かどうか。</translation>
    </message>
    <message>
        <source>The first element or character.</source>
        <translation>最初の要素または文字。</translation>
    </message>
    <message>
        <source>The last element or character.</source>
        <translation>最後の要素または文字。</translation>
    </message>
    <message>
        <source>The number of elements or characters.</source>
        <translation>要素数または文字数。</translation>
    </message>
    <message>
        <source>All but the first elements.</source>
        <translation>先頭のいくつかを除いた要素。</translation>
    </message>
    <message>
        <source>The first elements or characters.</source>
        <translation>先頭のいくつかの要素または文字。</translation>
    </message>
    <message>
        <source>The elements as one text.</source>
        <translation>要素を連結した 1 つのテキスト。</translation>
    </message>
    <message>
        <source>The distinct elements of all lists, or the members of all objects.</source>
        <translation>すべてのリストの重複を除いた要素、またはすべてのオブジェクトのメンバー。</translation>
    </message>
    <message>
        <source>What all lists, or all objects, have in common.</source>
        <translation>すべてのリスト、またはすべてのオブジェクトに共通するもの。</translation>
    </message>
    <message>
        <source>The run&apos;s parameters and system variables.</source>
        <translation>実行のパラメーターとシステム変数。</translation>
    </message>
    <message>
        <source>A parameter of the pipeline.</source>
        <translation>パイプラインのパラメーター。</translation>
    </message>
    <message>
        <source>The present value of a variable.</source>
        <translation>変数の現在の値。</translation>
    </message>
    <message>
        <source>The output, status and error of an earlier activity.</source>
        <translation>先行するアクティビティの出力、状態、エラー。</translation>
    </message>
    <message>
        <source>The current element in a ForEach or a Filter.</source>
        <translation>ForEach またはフィルターの現在の要素。</translation>
    </message>
    <message>
        <source>The parameters of the dataset.</source>
        <translation>データセットのパラメーター。</translation>
    </message>
    <message>
        <source>The parameters of the connection.</source>
        <translation>接続のパラメーター。</translation>
    </message>
    <message>
        <source>The name and times of what started the run.</source>
        <translation>実行を開始したトリガーの名前と時刻。</translation>
    </message>
    <message>
        <source>The event that started the run, or null.</source>
        <translation>実行を開始したイベント、または null。</translation>
    </message>
    <message>
        <source>The outputs of what started the run.</source>
        <translation>実行を開始したトリガーの出力。</translation>
    </message>
    <message>
        <source>A value as text. Lists and objects become JSON.</source>
        <translation>値をテキストに変換します。リストとオブジェクトは JSON になります。</translation>
    </message>
    <message>
        <source>Text as a whole number.</source>
        <translation>テキストを整数に変換します。</translation>
    </message>
    <message>
        <source>Text as a number with a fraction.</source>
        <translation>テキストを小数に変換します。</translation>
    </message>
    <message>
        <source>A number or text as true or false.</source>
        <translation>数値またはテキストを true か false に変換します。</translation>
    </message>
    <message>
        <source>JSON text, or XML, as a value.</source>
        <translation>JSON テキストまたは XML を値に変換します。</translation>
    </message>
    <message>
        <source>A list of one element. A list stays as it is.</source>
        <translation>要素が 1 つのリスト。リストはそのまま返します。</translation>
    </message>
    <message>
        <source>A list of the values.</source>
        <translation>指定した値のリスト。</translation>
    </message>
    <message>
        <source>The first value that is not null.</source>
        <translation>null でない最初の値。</translation>
    </message>
    <message>
        <source>The present time in UTC.</source>
        <translation>現在の時刻 (UTC)。</translation>
    </message>
    <message>
        <source>A time in a .NET format, such as yyyy-MM-dd HH:mm:ss.</source>
        <translation>yyyy-MM-dd HH:mm:ss などの .NET 書式で表した時刻。</translation>
    </message>
    <message>
        <source>Adds seconds to a time.</source>
        <translation>時刻に秒数を加算します。</translation>
    </message>
    <message>
        <source>Adds minutes to a time.</source>
        <translation>時刻に分数を加算します。</translation>
    </message>
    <message>
        <source>Adds hours to a time.</source>
        <translation>時刻に時間数を加算します。</translation>
    </message>
    <message>
        <source>Adds days to a time.</source>
        <translation>時刻に日数を加算します。</translation>
    </message>
    <message>
        <source>Adds some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>指定した単位で加算します: Second、Minute、Hour、Day、Week、Month、Year。</translation>
    </message>
    <message>
        <source>Takes away some of a unit: Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>指定した単位で減算します: Second、Minute、Hour、Day、Week、Month、Year。</translation>
    </message>
    <message>
        <source>The present time plus some of a unit, such as Day.</source>
        <translation>現在の時刻に、Day などの単位で加算した時刻。</translation>
    </message>
    <message>
        <source>The present time less some of a unit, such as Day.</source>
        <translation>現在の時刻から、Day などの単位で減算した時刻。</translation>
    </message>
    <message>
        <source>The start of a time&apos;s hour.</source>
        <translation>その時刻の正時 (0 分 0 秒)。</translation>
    </message>
    <message>
        <source>The start of a time&apos;s day.</source>
        <translation>その時刻が属する日の始まり。</translation>
    </message>
    <message>
        <source>The start of a time&apos;s month.</source>
        <translation>その時刻が属する月の始まり。</translation>
    </message>
    <message>
        <source>A UTC time in a zone with a Windows name, such as Tokyo Standard Time.</source>
        <translation>UTC の時刻を、Tokyo Standard Time などの Windows 名のタイムゾーンに変換します。</translation>
    </message>
    <message>
        <source>The time of a zone with a Windows name, in UTC.</source>
        <translation>Windows 名のタイムゾーンの時刻を UTC に変換します。</translation>
    </message>
    <message>
        <source>The time of one zone in another. Both have Windows names.</source>
        <translation>時刻を別のタイムゾーンに変換します。どちらも Windows 名で指定します。</translation>
    </message>
    <message>
        <source>From 0 for Sunday to 6 for Saturday.</source>
        <translation>曜日。日曜日が 0、土曜日が 6 です。</translation>
    </message>
    <message>
        <source>The day of the month, from 1.</source>
        <translation>月の何日目か (1 から)。</translation>
    </message>
    <message>
        <source>The day of the year, from 1.</source>
        <translation>年の何日目か (1 から)。</translation>
    </message>
    <message>
        <source>Steps of 100 ns since the start of the year 1.</source>
        <translation>西暦 1 年の始まりからの経過時間 (100 ns 単位)。</translation>
    </message>
    <message>
        <source>Text or binary data as base64.</source>
        <translation>テキストまたはバイナリデータを base64 に変換します。</translation>
    </message>
    <message>
        <source>Base64 as text.</source>
        <translation>Base64 をテキストに変換します。</translation>
    </message>
    <message>
        <source>An older name of base64ToString.</source>
        <translation>base64ToString の旧名。</translation>
    </message>
    <message>
        <source>Base64 as binary data.</source>
        <translation>Base64 をバイナリデータに変換します。</translation>
    </message>
    <message>
        <source>Text as binary data, in UTF-8.</source>
        <translation>テキストを UTF-8 のバイナリデータに変換します。</translation>
    </message>
    <message>
        <source>Text with escapes such as %20, for use in a URL.</source>
        <translation>URL で使用できるよう、%20 などにエスケープしたテキスト。</translation>
    </message>
    <message>
        <source>An older name of uriComponent.</source>
        <translation>uriComponent の旧名。</translation>
    </message>
    <message>
        <source>Part of a URL without its escapes.</source>
        <translation>URL の一部のエスケープを解除します。</translation>
    </message>
    <message>
        <source>An older name of uriComponentToString.</source>
        <translation>uriComponentToString の旧名。</translation>
    </message>
    <message>
        <source>Part of a URL as binary data.</source>
        <translation>URL の一部をバイナリデータに変換します。</translation>
    </message>
    <message>
        <source>Text or binary data as a data URI.</source>
        <translation>テキストまたはバイナリデータをデータ URI に変換します。</translation>
    </message>
    <message>
        <source>What a data URI holds, as text.</source>
        <translation>データ URI の内容をテキストで返します。</translation>
    </message>
    <message>
        <source>What a data URI holds, as binary data.</source>
        <translation>データ URI の内容をバイナリデータで返します。</translation>
    </message>
    <message>
        <source>An older name of dataUriToBinary.</source>
        <translation>dataUriToBinary の旧名。</translation>
    </message>
    <message>
        <source>Whether all are true.</source>
        <translation>すべてが true かどうか。</translation>
    </message>
    <message>
        <source>Whether any is true.</source>
        <translation>いずれかが true かどうか。</translation>
    </message>
    <message>
        <source>Whether it is false.</source>
        <translation>false かどうか。</translation>
    </message>
    <message>
        <source>One of two values. The other is not evaluated.</source>
        <translation>2 つの値のどちらか。もう一方は評価されません。</translation>
    </message>
    <message>
        <source>Whether two values are the same.</source>
        <translation>2 つの値が等しいかどうか。</translation>
    </message>
    <message>
        <source>Whether the first is greater.</source>
        <translation>1 つ目が 2 つ目より大きいかどうか。</translation>
    </message>
    <message>
        <source>Whether the first is not less.</source>
        <translation>1 つ目が 2 つ目以上かどうか。</translation>
    </message>
    <message>
        <source>Whether the first is less.</source>
        <translation>1 つ目が 2 つ目より小さいかどうか。</translation>
    </message>
    <message>
        <source>Whether the first is not greater.</source>
        <translation>1 つ目が 2 つ目以下かどうか。</translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation>和。</translation>
    </message>
    <message>
        <source>The first less the second.</source>
        <translation>1 つ目から 2 つ目を引いた差。</translation>
    </message>
    <message>
        <source>The product.</source>
        <translation>積。</translation>
    </message>
    <message>
        <source>The quotient. That of two whole numbers has no fraction.</source>
        <translation>商。整数どうしの場合、小数部は切り捨てられます。</translation>
    </message>
    <message>
        <source>The remainder.</source>
        <translation>剰余。</translation>
    </message>
    <message>
        <source>The smallest of some numbers, or of a list.</source>
        <translation>複数の数値またはリストの最小値。</translation>
    </message>
    <message>
        <source>The largest of some numbers, or of a list.</source>
        <translation>複数の数値またはリストの最大値。</translation>
    </message>
    <message>
        <source>A list of consecutive whole numbers.</source>
        <translation>連続する整数のリスト。</translation>
    </message>
    <message>
        <source>A random whole number.</source>
        <translation>ランダムな整数。</translation>
    </message>
    <message>
        <source>Joins values into one text.</source>
        <translation>値を連結して 1 つのテキストにします。</translation>
    </message>
    <message>
        <source>Part of a text. The first character is 0.</source>
        <translation>テキストの一部。最初の文字の位置は 0 です。</translation>
    </message>
    <message>
        <source>Replaces every match. Letter case counts.</source>
        <translation>一致する箇所をすべて置換します。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>Cuts a text into a list.</source>
        <translation>テキストを分割してリストにします。</translation>
    </message>
    <message>
        <source>Removes white space from both ends.</source>
        <translation>両端の空白を取り除きます。</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>小文字にしたテキスト。</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>大文字にしたテキスト。</translation>
    </message>
    <message>
        <source>Whether a text starts so, in any letter case.</source>
        <translation>テキストが指定の文字列で始まるかどうか。大文字と小文字は区別されません。</translation>
    </message>
    <message>
        <source>Whether a text ends so, in any letter case.</source>
        <translation>テキストが指定の文字列で終わるかどうか。大文字と小文字は区別されません。</translation>
    </message>
    <message>
        <source>Where a part first stands, in any letter case, or -1.</source>
        <translation>部分文字列が最初に現れる位置、または -1。大文字と小文字は区別されません。</translation>
    </message>
    <message>
        <source>Where a part last stands, in any letter case, or -1.</source>
        <translation>部分文字列が最後に現れる位置、または -1。大文字と小文字は区別されません。</translation>
    </message>
    <message>
        <source>A new GUID, in the format N, D, B, P or X.</source>
        <translation>新しい GUID。書式は N、D、B、P、X のいずれかです。</translation>
    </message>
    <message>
        <source>Text, or an object with one member, as XML.</source>
        <translation>テキスト、またはメンバーが 1 つのオブジェクトを XML に変換します。</translation>
    </message>
    <message>
        <source>The value of an XPath 1.0 expression, or a list of the nodes that it matches.</source>
        <translation>XPath 1.0 式の値、または一致するノードのリスト。</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityActions</name>
    <message>
        <source>Run a&amp;fter</source>
        <translation>先行アクティビティ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Add an activity</source>
        <translation>アクティビティの追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>移動先(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name activity</source>
        <translation>アクティビティ名の変更(&amp;N)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 の切り取り</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste activities</source>
        <translation>アクティビティの貼り付け</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 の複製</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation>%1 の非アクティブ化</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>%1 のアクティブ化</translation>
    </message>
    <message>
        <source>Change a link</source>
        <translation>リンクの変更</translation>
    </message>
    <message>
        <source>&amp;Select all</source>
        <translation>すべて選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open pipeline</source>
        <translation>パイプラインを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Run until &amp;here</source>
        <translation>ここまで実行(&amp;H)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>%1 のリンク</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 の移動</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前変更</translation>
    </message>
    <message>
        <source>%1 activities</source>
        <translation>%1 個のアクティビティ</translation>
    </message>
    <message>
        <source>Delete a link</source>
        <translation>リンクの削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 の削除</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>Acti&amp;vate</source>
        <translation>アクティブ化(&amp;V)</translation>
    </message>
    <message>
        <source>Deacti&amp;vate</source>
        <translation>非アクティブ化(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>展開(&amp;E)</translation>
    </message>
    <message>
        <source>Collaps&amp;e</source>
        <translation>折りたたむ(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;llapse all</source>
        <translation>すべて折りたたむ(&amp;L)</translation>
    </message>
    <message>
        <source>Expand a&amp;ll</source>
        <translation>すべて展開(&amp;L)</translation>
    </message>
    <message>
        <source>Change what %1 runs after</source>
        <translation>%1 の先行アクティビティの変更</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityNameEditor</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前変更</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityPalette</name>
    <message>
        <source>Add an activity</source>
        <translation>アクティビティの追加</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>表示を減らす</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
</context>
<context>
    <name>penstock::ActivityTree</name>
    <message>
        <source>Activities</source>
        <translation>アクティビティ</translation>
    </message>
</context>
<context>
    <name>penstock::CanvasBar</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>実際のサイズ</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Put the cards that you have moved back in their places</source>
        <translation>移動したカードを元の位置に戻す</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>penstock::CanvasView</name>
    <message>
        <source>Activities</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>This pipeline is empty.
Drag an activity here from the list on the left, or press A.</source>
        <translation>このパイプラインは空です。
左の一覧からアクティビティをドラッグするか、A キーを押してください。</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>%1: drag to the activity that follows</source>
        <translation>%1: 後続のアクティビティへドラッグ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>penstock::CharactersEditor</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>既定: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>penstock::ChoiceEditor</name>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>選択してください</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionBox</name>
    <message>
        <source>Choose a connection</source>
        <translation>接続の選択</translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation>接続の編集…</translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation>新しい接続…</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>接続の編集</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionChooser</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the types of connection</source>
        <translation>接続の種類を検索</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionEditor</name>
    <message>
        <source>Connection · %1</source>
        <translation>接続 · %1</translation>
    </message>
    <message>
        <source>Under the environment %1, runs, previews and the test do not use the settings below. They reach the stand-in: %2</source>
        <translation>環境 %1 では、実行、プレビュー、テストは以下の設定を使いません。次の代替に接続します: %2</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionStringEditor</name>
    <message>
        <source>Keep the whole string as a secret</source>
        <translation>文字列全体をシークレットとして保存</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTester</name>
    <message>
        <source>Test connection</source>
        <translation>テスト接続</translation>
    </message>
    <message>
        <source>Test the stand-in</source>
        <translation>代替をテスト</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>penstock::ConnectionTextEditor</name>
    <message>
        <source>key=value;key=value</source>
        <translation>key=value;key=value</translation>
    </message>
    <message>
        <source>It holds a password, so it is not written to the file. Take the password out, or keep the whole string as a secret.</source>
        <translation>パスワードが含まれているため、ファイルには書き込まれません。パスワードを取り除くか、文字列全体をシークレットとして保存してください。</translation>
    </message>
</context>
<context>
    <name>penstock::Consent</name>
    <message>
        <source>This needs %1. Penstock reaches no other machine until you ask.</source>
        <translation>%1 への接続が必要です。Penstock は、指示されるまで他のマシンに接続しません。</translation>
    </message>
    <message>
        <source>The source is not a plain SELECT, and may change data. A preview runs it, and undoes what the database can undo.</source>
        <translation>ソースが単純な SELECT ではないため、データが変更される可能性があります。プレビューではこれを実行し、データベースで取り消せる変更は元に戻します。</translation>
    </message>
    <message>
        <source>Connect to %1…</source>
        <translation>%1 に接続…</translation>
    </message>
    <message>
        <source>Run the source to find out…</source>
        <translation>ソースを実行して確認…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行する</translation>
    </message>
</context>
<context>
    <name>penstock::ConversionPopup</name>
    <message>
        <source>Show a format and a culture for each column</source>
        <translation>列ごとの書式とカルチャを表示</translation>
    </message>
</context>
<context>
    <name>penstock::CopyWizard</name>
    <message>
        <source>Copy data</source>
        <translation>データのコピー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Cr&amp;eate</source>
        <translation>作成(&amp;E)</translation>
    </message>
    <message>
        <source>Create and &amp;run</source>
        <translation>作成して実行(&amp;R)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>マッピング</translation>
    </message>
    <message>
        <source>Load and schedule</source>
        <translation>読み込みとスケジュール</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Reading the columns and their types…</source>
        <translation>列とその型を読み取っています…</translation>
    </message>
    <message>
        <source>Adds %1 to %2.</source>
        <translation>%1 を %2 に追加します。</translation>
    </message>
    <message>
        <source>Replaces %1 in %2.</source>
        <translation>%2 の %1 を置き換えます。</translation>
    </message>
    <message>
        <source>Adds or updates %1 in %2, by %3.</source>
        <translation>%3 をキーに、%1 を %2 に追加または更新します。</translation>
    </message>
    <message>
        <source>Copies what is new of %1 to %2.</source>
        <translation>%1 の増分を %2 にコピーします。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 ファイル</translation>
    </message>
    <message>
        <source>%1 tables</source>
        <translation>%1 テーブル</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
</context>
<context>
    <name>penstock::CrashRecovery</name>
    <message>
        <source>Penstock ended without saving, and your changes are back. Save to keep them, or undo to drop them.</source>
        <translation>Penstock が保存せずに終了したため、変更を復元しました。残す場合は保存し、破棄する場合は元に戻してください。</translation>
    </message>
    <message>
        <source>Saving overwrites later changes to: %1.</source>
        <translation>保存すると、次の項目に後から加えられた変更が上書きされます: %1。</translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseBrowser</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>プロシージャ</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter the database&apos;s objects</source>
        <translation>データベースのオブジェクトを絞り込む</translation>
    </message>
    <message>
        <source>Schemas, tables, views and procedures</source>
        <translation>スキーマ、テーブル、ビュー、プロシージャ</translation>
    </message>
    <message>
        <source>Listing what it holds…</source>
        <translation>一覧を取得中…</translation>
    </message>
    <message>
        <source>A test also lists what it holds here.</source>
        <translation>テストすると、その内容もここに一覧表示されます。</translation>
    </message>
    <message>
        <source>It holds no tables, views or procedures.</source>
        <translation>テーブル、ビュー、プロシージャはありません。</translation>
    </message>
</context>
<context>
    <name>penstock::DatabaseObjectEditor</name>
    <message>
        <source>%1 (view)</source>
        <translation>%1 (ビュー)</translation>
    </message>
    <message>
        <source>Pick a table, or type a name</source>
        <translation>テーブルを選択、または名前を入力</translation>
    </message>
    <message>
        <source>Pick a procedure, or type a name</source>
        <translation>プロシージャを選択、または名前を入力</translation>
    </message>
</context>
<context>
    <name>penstock::DatasetEditor</name>
    <message>
        <source>Schema and first rows</source>
        <translation>スキーマと先頭の行</translation>
    </message>
    <message>
        <source>Dataset · %1</source>
        <translation>データセット · %1</translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation>バイナリファイルはそのままコピーされるため、表示する行はありません。</translation>
    </message>
</context>
<context>
    <name>penstock::DestinationStep</name>
    <message>
        <source>&amp;Connection</source>
        <translation>接続(&amp;C)</translation>
    </message>
    <message>
        <source>Destination connection</source>
        <translation>コピー先の接続</translation>
    </message>
    <message>
        <source>&amp;Database file…</source>
        <translation>データベースファイル(&amp;D)…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>フォルダー(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;In the folder</source>
        <translation>保存先フォルダー(&amp;I)</translation>
    </message>
    <message>
        <source>The top of the connection</source>
        <translation>接続の最上位</translation>
    </message>
    <message>
        <source>Destination names</source>
        <translation>コピー先の名前</translation>
    </message>
    <message>
        <source>Double-click a destination to give it another name.</source>
        <translation>名前を変更するには、コピー先をダブルクリックしてください。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Choose or name a database file</source>
        <translation>データベースファイルの選択または名前の入力</translation>
    </message>
    <message>
        <source>SQLite and DuckDB (*.sqlite *.db *.duckdb)</source>
        <translation>SQLite と DuckDB (*.sqlite *.db *.duckdb)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーの選択</translation>
    </message>
    <message>
        <source>A file, replaced if it exists</source>
        <translation>ファイル (存在する場合は置換)</translation>
    </message>
    <message>
        <source>The table exists</source>
        <translation>既存のテーブル</translation>
    </message>
    <message>
        <source>A new table</source>
        <translation>新しいテーブル</translation>
    </message>
</context>
<context>
    <name>penstock::DetectBar</name>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Choose sheet and range…</source>
        <translation>シートと範囲を選択…</translation>
    </message>
    <message>
        <source>Read the whole file, and set its layout and column types from it</source>
        <translation>ファイル全体を読み取り、レイアウトと列の型を設定する</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ファイルを読み取り中…</translation>
    </message>
    <message>
        <source>There are %1 more such warnings. Check the columns&apos; types.</source>
        <translation>同様の警告がほかに %1 件あります。列の型を確認してください。</translation>
    </message>
    <message>
        <source>Choose sheet and range</source>
        <translation>シートと範囲の選択</translation>
    </message>
</context>
<context>
    <name>penstock::Document</name>
    <message>
        <source>Edit JSON</source>
        <translation>JSON の編集</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 を保存できませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2.</source>
        <translation>%1 を削除できませんでした: %2。</translation>
    </message>
</context>
<context>
    <name>penstock::DocumentList</name>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Windows</source>
        <comment>of time</comment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前の変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>複製(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>penstock::DocumentTabs</name>
    <message>
        <source>This kind of document has no form. Penstock keeps its JSON as it is.</source>
        <translation>この種類のドキュメントにはフォームがありません。Penstock は JSON をそのまま保持します。</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>開いているドキュメント</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
</context>
<context>
    <name>penstock::EarlierRuns</name>
    <message>
        <source>Lay an earlier run over the chart</source>
        <translation>以前の実行をグラフに重ねて表示</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentEditor</name>
    <message>
        <source>Use this environment</source>
        <translation>この環境を使用</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>パススルー</translation>
    </message>
    <message>
        <source>Under an environment, a remote connection or the host of a Web call is refused unless it has a stand-in or is listed here. Write one connection or host on each line.</source>
        <translation>環境の使用中は、リモートの接続や Web 呼び出しのホストは、代替があるかここに記載されていない限り拒否されます。接続またはホストを 1 行に 1 つずつ記述してください。</translation>
    </message>
    <message>
        <source>Connections and hosts to pass through</source>
        <translation>パススルーする接続とホスト</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>グローバルパラメーター</translation>
    </message>
    <message>
        <source>A value here replaces the factory’s. Empty it to go back to the factory’s. Name a new parameter in the last row.</source>
        <translation>ここの値はファクトリの値より優先されます。空にするとファクトリの値に戻ります。新しいパラメーターは、最後の行に名前を入力してください。</translation>
    </message>
    <message>
        <source>Overrides and pins</source>
        <translation>オーバーライドと固定</translation>
    </message>
    <message>
        <source>An override changes an activity’s settings, and a pin gives its result without running it. Both are edited at the activity.</source>
        <translation>オーバーライドはアクティビティの設定を変更し、固定は実行せずに結果を与えます。どちらもアクティビティ側で編集します。</translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation>アクティビティを開く</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Spark</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Nothing is overridden or pinned. Pick an activity on the canvas to do so.</source>
        <translation>オーバーライドも固定もありません。設定するには、キャンバスでアクティビティを選択してください。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 の削除</translation>
    </message>
    <message>
        <source>Environment · in use</source>
        <translation>環境 · 使用中</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Change what passes through</source>
        <translation>パススルー対象の変更</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
</context>
<context>
    <name>penstock::EnvironmentMenu</name>
    <message>
        <source>&amp;Environment</source>
        <translation>環境(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;dit the environment…</source>
        <translation>環境の編集(&amp;D)…</translation>
    </message>
    <message>
        <source>No environment</source>
        <translation>環境なし</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Environment: %1 ▾</source>
        <translation>環境: %1 ▾</translation>
    </message>
</context>
<context>
    <name>penstock::ExpressionBox</name>
    <message>
        <source>No value yet: it needs %1.</source>
        <translation>まだ値がありません。%1 が必要です。</translation>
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
        <translation>式を使用します。@ を入力しても式を開始できます。</translation>
    </message>
    <message>
        <source>Expression for %1</source>
        <translation>%1 の式</translation>
    </message>
    <message>
        <source>An expression starts with @. Switch fx off to set a plain value.</source>
        <translation>式は @ で始めます。通常の値を設定するには fx をオフにしてください。</translation>
    </message>
</context>
<context>
    <name>penstock::FactoryEditor</name>
    <message>
        <source>Factory · Every pipeline reads these as pipeline().globalParameters. An environment can give them other values.</source>
        <translation>ファクトリ · すべてのパイプラインから pipeline().globalParameters で参照できます。環境で別の値を指定することもできます。</translation>
    </message>
</context>
<context>
    <name>penstock::FiguresPanel</name>
    <message>
        <source>Rows skipped</source>
        <translation>スキップした行</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Slices done</source>
        <translation>完了したスライス</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Throughput, MB/s</source>
        <translation>スループット (MB/s)</translation>
    </message>
    <message>
        <source>Throughput over time</source>
        <translation>スループットの推移</translation>
    </message>
    <message>
        <source>How it is loaded</source>
        <translation>読み込み方法</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>It is too early to tell what limits the speed.</source>
        <translation>ボトルネックはまだ判断できません。</translation>
    </message>
    <message>
        <source>The copy was too short to tell what limits its speed.</source>
        <translation>コピーが短時間で終わったため、ボトルネックは判断できません。</translation>
    </message>
    <message>
        <source>No stage is the limit: most of the time goes to starting, waiting or finishing.</source>
        <translation>ボトルネックの段階はありません。時間の大半は開始、待機、終了処理に使われています。</translation>
    </message>
    <message>
        <source>The source is the limit: reading it takes most of the time.</source>
        <translation>ソースがボトルネックです。時間の大半は読み取りに使われています。</translation>
    </message>
    <message>
        <source>Conversion is the limit: turning values into the destination&apos;s types takes most of the time.</source>
        <translation>変換がボトルネックです。時間の大半はコピー先の型への変換に使われています。</translation>
    </message>
    <message>
        <source>The destination is the limit: data is ready sooner than it can be written.</source>
        <translation>コピー先がボトルネックです。データの準備に書き込みが追いついていません。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>読み取った行</translation>
    </message>
    <message>
        <source>Files read</source>
        <translation>読み取ったファイル</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>書き込んだ行</translation>
    </message>
    <message>
        <source>Files written</source>
        <translation>書き込んだファイル</translation>
    </message>
    <message>
        <source>Files skipped</source>
        <translation>スキップしたファイル</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>━ read %1</source>
        <translation>━ 読み取り %1</translation>
    </message>
    <message>
        <source>━ written %1</source>
        <translation>━ 書き込み %1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Time so far</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation>稼働率 %1%</translation>
    </message>
</context>
<context>
    <name>penstock::Form</name>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
</context>
<context>
    <name>penstock::FormPage</name>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Remove the setting</source>
        <translation>設定を削除</translation>
    </message>
    <message>
        <source>Remove a setting</source>
        <translation>設定の削除</translation>
    </message>
</context>
<context>
    <name>penstock::GalleryDialog</name>
    <message>
        <source>Template gallery</source>
        <translation>テンプレートギャラリー</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation>このテンプレートを使用</translation>
    </message>
    <message>
        <source>The sample database</source>
        <translation>サンプルデータベース</translation>
    </message>
    <message>
        <source>The sample folder</source>
        <translation>サンプルフォルダー</translation>
    </message>
    <message>
        <source>The sample data is written to samples/ in the workspace.</source>
        <translation>サンプルデータは、ワークスペースの samples/ に書き込まれます。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
</context>
<context>
    <name>penstock::GlobalsTable</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>In the factory</source>
        <translation>ファクトリの値</translation>
    </message>
    <message>
        <source>In this environment</source>
        <translation>この環境の値</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
</context>
<context>
    <name>penstock::GoToBox</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>検索して移動</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>検索結果</translation>
    </message>
</context>
<context>
    <name>penstock::HomePage</name>
    <message>
        <source>Welcome to Penstock</source>
        <translation>Penstock へようこそ</translation>
    </message>
    <message>
        <source>Design, run and watch Data Factory pipelines on this computer.</source>
        <translation>Data Factory のパイプラインを、このコンピューターで設計、実行、監視できます。</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>データのコピー</translation>
    </message>
    <message>
        <source>A file or a whole database, in a few clicks. Or drop a file on this window.</source>
        <translation>ファイルもデータベース全体も、数クリックでコピーできます。このウィンドウにファイルをドロップすることもできます。</translation>
    </message>
    <message>
        <source>Copy data…</source>
        <translation>データのコピー…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試してみる</translation>
    </message>
    <message>
        <source>A ready-made pipeline loads a large CSV file into SQLite, then into Parquet.</source>
        <translation>用意されたパイプラインで、大きな CSV ファイルを SQLite に、続いて Parquet に読み込みます。</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>An empty folder for your own pipelines, datasets and connections.</source>
        <translation>独自のパイプライン、データセット、接続を置く空のフォルダーです。</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>新しいワークスペース…</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近の実行</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>作業を続ける</translation>
    </message>
    <message>
        <source>A Penstock workspace, or the git folder of a Data Factory.</source>
        <translation>Penstock のワークスペース、または Data Factory の git フォルダーです。</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>ワークスペースを開く…</translation>
    </message>
    <message>
        <source>Preparing the sample. The first time, this generates its data and takes some seconds.</source>
        <translation>サンプルを準備しています。初回はデータを生成するため、数秒かかります。</translation>
    </message>
    <message>
        <source>Preparing the sample</source>
        <translation>サンプルを準備しています</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>最近のワークスペース</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>The workspaces that you open are listed here.</source>
        <translation>開いたワークスペースがここに表示されます。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Their latest runs are listed here.</source>
        <translation>各ワークスペースの最近の実行がここに表示されます。</translation>
    </message>
    <message>
        <source>Unsaved changes · %1</source>
        <translation>未保存の変更 · %1</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>リハーサル: %1</translation>
    </message>
</context>
<context>
    <name>penstock::ImportDialog</name>
    <message>
        <source>Import ARM template</source>
        <translation>ARM テンプレートのインポート</translation>
    </message>
    <message>
        <source>Any parameter may stay empty. One that stands for a connection then keeps its own name, for an environment to map.</source>
        <translation>パラメーターは空のままでもかまいません。接続を表すパラメーターはその名前のまま残り、環境で割り当てられます。</translation>
    </message>
    <message>
        <source>What the import leaves out or replaces</source>
        <translation>インポートで除外または置換されるもの</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>除外されるものはありません。</translation>
    </message>
    <message>
        <source>New workspace &amp;folder</source>
        <translation>新しいワークスペースのフォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>A JSON object</source>
        <translation>JSON オブジェクト</translation>
    </message>
    <message>
        <source>A JSON list</source>
        <translation>JSON リスト</translation>
    </message>
    <message>
        <source>Secret: it becomes a Key Vault reference</source>
        <translation>シークレット: Key Vault 参照になります</translation>
    </message>
    <message>
        <source>Pipelines: %1   Datasets: %2   Connections: %3   Data flows: %4</source>
        <translation>パイプライン: %1   データセット: %2   接続: %3   データフロー: %4</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>%1, with the values of %2</source>
        <translation>%1 (%2 の値を使用)</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Give the folder as a full path.</source>
        <translation>フォルダーは完全パスで指定してください。</translation>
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
        <translation>%1、%2 行 %3 列: %4</translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation>エラーへ移動</translation>
    </message>
</context>
<context>
    <name>penstock::Launcher</name>
    <message>
        <source>Remote hosts</source>
        <translation>リモートホスト</translation>
    </message>
    <message>
        <source>Let %1 reach other machines?</source>
        <translation>%1 に他のマシンへの接続を許可しますか?</translation>
    </message>
    <message>
        <source>The rehearsal may read from these, and changes nothing:</source>
        <translation>リハーサルは次の接続先から読み取ることがありますが、何も変更しません:</translation>
    </message>
    <message>
        <source>&amp;Allow and rehearse</source>
        <translation>許可してリハーサル(&amp;A)</translation>
    </message>
    <message>
        <source>It may change data on these, which no run of this workspace has reached before:</source>
        <translation>このワークスペースの実行でまだ接続したことのない、次のマシンのデータが変更される可能性があります:</translation>
    </message>
    <message>
        <source>&amp;Allow and run</source>
        <translation>許可して実行(&amp;A)</translation>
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
        <translation>系列</translation>
    </message>
    <message>
        <source>Which pipelines write and read each dataset. Open a row below to go to its activity. What only a script or a query names is not seen.</source>
        <translation>各データセットを書き込むパイプラインと読み取るパイプラインです。下の行を開くと、そのアクティビティに移動します。スクリプトやクエリ内でのみ指定されたものは検出されません。</translation>
    </message>
    <message>
        <source>Filter datasets and pipelines</source>
        <translation>データセットとパイプラインを絞り込む</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>書き込む側</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>読み取る側</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>入力元</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>No pipeline here writes it.</source>
        <translation>これに書き込むパイプラインはありません。</translation>
    </message>
    <message>
        <source>No pipeline here reads it.</source>
        <translation>これを読み取るパイプラインはありません。</translation>
    </message>
    <message>
        <source>This workspace has no datasets yet. Copy some data to make the first.</source>
        <translation>このワークスペースにはまだデータセットがありません。データをコピーすると作成されます。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
<context>
    <name>penstock::ListEditor</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>penstock::LoadStep</name>
    <message>
        <source>What each run copies</source>
        <translation>各実行でコピーする内容</translation>
    </message>
    <message>
        <source>Everything, &amp;added to what is there</source>
        <translation>すべて: 既存のデータに追加(&amp;A)</translation>
    </message>
    <message>
        <source>Everything, &amp;updating the rows that have the same key</source>
        <translation>すべて: キーが同じ行は更新(&amp;U)</translation>
    </message>
    <message>
        <source>Everything, re&amp;placing what is there</source>
        <translation>すべて: 既存のデータを置換(&amp;P)</translation>
    </message>
    <message>
        <source>Only what is ne&amp;w (incremental)</source>
        <translation>新しいデータのみ (増分)(&amp;W)</translation>
    </message>
    <message>
        <source>The column for each table or file</source>
        <translation>各テーブルまたはファイルの列</translation>
    </message>
    <message>
        <source>When</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>On a &amp;schedule, every</source>
        <translation>スケジュール実行(&amp;S)</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>&amp;from</source>
        <translation>開始(&amp;F)</translation>
    </message>
    <message>
        <source>The workspace is saved, and its trigger is turned on. It fires while this workspace is open, or under penstock schedule.</source>
        <translation>ワークスペースが保存され、トリガーがオンになります。このワークスペースを開いている間、または penstock schedule の実行中に起動します。</translation>
    </message>
    <message>
        <source>Pipeline name</source>
        <translation>パイプライン名</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分ごと</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間ごと</translation>
    </message>
    <message>
        <source>days</source>
        <translation>日ごと</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>週間ごと</translation>
    </message>
    <message>
        <source>months</source>
        <translation>か月ごと</translation>
    </message>
    <message>
        <source>Every row, updated by key</source>
        <translation>すべての行をキーで更新</translation>
    </message>
    <message>
        <source>Each scheduled run takes the folder&apos;s files of this kind that changed in its window, and they must have this file&apos;s columns and types. Each run by hand takes all older ones.</source>
        <translation>スケジュールされた各実行は、フォルダー内の同じ種類のファイルのうち、そのウィンドウ内に変更されたものを対象にします。列と型はこのファイルと同じである必要があります。手動の実行は毎回、それより古いファイルをすべて対象にします。</translation>
    </message>
    <message>
        <source>Each scheduled run writes the rows of its window, by UTC, to a new file. Each run by hand takes all older rows.</source>
        <translation>スケジュールされた各実行は、そのウィンドウ (UTC) の行を新しいファイルに書き込みます。手動の実行は毎回、それより古い行をすべて対象にします。</translation>
    </message>
    <message>
        <source>New rows show in</source>
        <translation>新しい行の判別列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>A row is known by</source>
        <translation>行を識別する列</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>列の選択</translation>
    </message>
    <message>
        <source>Everything, into the s&amp;ame files</source>
        <translation>すべて: 同じファイルに出力(&amp;A)</translation>
    </message>
    <message>
        <source>Each run takes the rows above the highest value that the destination holds.</source>
        <translation>各実行では、コピー先にある最大値より大きい値の行をコピーします。</translation>
    </message>
</context>
<context>
    <name>penstock::LocalPathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunDialog</name>
    <message>
        <source>Run locally</source>
        <translation>ローカルで実行</translation>
    </message>
    <message>
        <source>Under an environment, folders and SQLite files on this machine stand in for the factory’s connections. Its pipelines stay as they are. Relative paths start at the workspace.</source>
        <translation>環境の使用中は、このマシンのフォルダーや SQLite ファイルがファクトリの接続の代替になります。パイプラインは変更されません。相対パスはワークスペースが基準です。</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>環境(&amp;E)</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>Expressions read these values, which the workspace does not hold.</source>
        <translation>式が参照している次の値は、ワークスペースにありません。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Create the environment</source>
        <translation>環境を作成</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>定義上の種類</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation>%1 の代替</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>SQLite file</source>
        <translation>SQLite ファイル</translation>
    </message>
    <message>
        <source>DuckDB file</source>
        <translation>DuckDB ファイル</translation>
    </message>
    <message>
        <source>Every connection can be opened here, or already has a stand-in.</source>
        <translation>すべての接続は、ここで開けるか、既に代替があります。</translation>
    </message>
    <message>
        <source>Its JSON is broken. Mend that first.</source>
        <translation>JSON が壊れています。先に修正してください。</translation>
    </message>
    <message>
        <source>Add stand-ins</source>
        <translation>代替の追加</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunOffer</name>
    <message>
        <source>This factory has connections to other machines. Local folders and database files can stand in for them, with no change to its pipelines.</source>
        <translation>このファクトリには他のマシンへの接続があります。パイプラインを変更せずに、ローカルのフォルダーやデータベースファイルで代替できます。</translation>
    </message>
    <message>
        <source>Run locally…</source>
        <translation>ローカルで実行…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>今はしない</translation>
    </message>
</context>
<context>
    <name>penstock::LocalRunPage</name>
    <message>
        <source>The JSON of the environment %1 is broken.</source>
        <translation>環境 %1 の JSON が壊れています。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>An environment can override this activity&apos;s settings, or pin its result so that it is not executed, while the pipeline stays as it is. None is in use: pick or make one under Environment, at the top of the window.</source>
        <translation>環境を使うと、パイプラインを変更せずに、このアクティビティの設定をオーバーライドしたり、結果を固定して実行を省いたりできます。現在、環境は使用されていません。ウィンドウ上部の「環境」で選択または作成してください。</translation>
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
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The environment that runs, previews and validation are under</source>
        <translation>実行、プレビュー、検証で使用する環境</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation>パイプライン(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>New &amp;pipeline…</source>
        <translation>新しいパイプライン(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New from &amp;template…</source>
        <translation>テンプレートから作成(&amp;T)…</translation>
    </message>
    <message>
        <source>New &amp;dataset…</source>
        <translation>新しいデータセット(&amp;D)…</translation>
    </message>
    <message>
        <source>New &amp;connection…</source>
        <translation>新しい接続(&amp;C)…</translation>
    </message>
    <message>
        <source>New &amp;environment…</source>
        <translation>新しい環境(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Go to anything</source>
        <translation>検索して移動(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Run &amp;locally…</source>
        <translation>ローカルで実行(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>新しいワークスペース(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>ワークスペースを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save all</source>
        <translation>すべて保存(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation>タブを閉じる(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Filter the list</source>
        <translation>一覧の絞り込み(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>設計(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>監視(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>接続(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Switch between form and &amp;JSON</source>
        <translation>フォームと JSON の切り替え(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>P&amp;revious tab</source>
        <translation>前のタブ(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Validate all</source>
        <translation>すべて検証(&amp;V)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>List the problems of the workspace</source>
        <translation>ワークスペースの問題を一覧表示</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>実行のキャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Copy d&amp;ata…</source>
        <translation>データのコピー(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>New tri&amp;gger…</source>
        <translation>新しいトリガー(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>系列(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>リハーサル(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>基本設定(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>このページのヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>ワークスペースを開く</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>A run is active</source>
        <translation>実行中です</translation>
    </message>
    <message>
        <source>Stop running %1?</source>
        <translation>%1 の実行を停止しますか?</translation>
    </message>
    <message>
        <source>Copies that have not finished leave their destinations as they were.</source>
        <translation>完了していないコピーのコピー先は、元のまま残ります。</translation>
    </message>
    <message>
        <source>&amp;Stop the run</source>
        <translation>実行を停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>実行を続ける(&amp;K)</translation>
    </message>
    <message>
        <source>A trigger is on</source>
        <translation>トリガーがオンです</translation>
    </message>
    <message>
        <source>Leave %1?</source>
        <translation>%1 を閉じますか?</translation>
    </message>
    <message>
        <source>These triggers stay on, but fire only while the workspace is open or under the command penstock schedule:</source>
        <translation>次のトリガーはオンのままですが、ワークスペースを開いている間か、コマンド penstock schedule の実行中にのみ起動します:</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>破棄すると変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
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
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直し(&amp;R): %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 を実行</translation>
    </message>
    <message>
        <source>Open a pipeline to run it</source>
        <translation>実行するパイプラインを開いてください</translation>
    </message>
    <message>
        <source>See what a run would do, and change nothing</source>
        <translation>何も変更せずに、実行した場合の動作を確認</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>%1 をキャンセル</translation>
    </message>
</context>
<context>
    <name>penstock::Manual</name>
    <message>
        <source>Penstock manual</source>
        <translation>Penstock マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
</context>
<context>
    <name>penstock::MappingModel</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>書式</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>カルチャ</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>A mapping needs a column on each side. To leave a column out, remove its mapping.</source>
        <translation>マッピングには両側に列が必要です。列を除外するには、そのマッピングを削除してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type. Pick one from the list, such as Int32 or Decimal(12,2).</source>
        <translation>&quot;%1&quot; は型ではありません。Int32 や Decimal(12,2) など、一覧から選択してください。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>%1 · key</source>
        <translation>%1 · キー</translation>
    </message>
</context>
<context>
    <name>penstock::MappingPage</name>
    <message>
        <source>Import schemas</source>
        <translation>スキーマのインポート</translation>
    </message>
    <message>
        <source>Start again from the columns of the source and the destination</source>
        <translation>ソースとコピー先の列から作り直す</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>名前で対応付け</translation>
    </message>
    <message>
        <source>Pair columns whose names agree, ignoring case, spaces and punctuation</source>
        <translation>大文字と小文字、空白、記号の違いを無視して、名前が一致する列を対応付ける</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>マッピングの追加</translation>
    </message>
    <message>
        <source>Remove the selected mappings</source>
        <translation>選択したマッピングを削除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Remove all mappings, so that columns are copied by name</source>
        <translation>すべてのマッピングを削除し、列を名前でコピーする</translation>
    </message>
    <message>
        <source>Show the mappings as a list of paths</source>
        <translation>マッピングをパスの一覧で表示</translation>
    </message>
    <message>
        <source>Type conversion</source>
        <translation>型変換</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>マッピング</translation>
    </message>
    <message>
        <source>Structure and mappings</source>
        <translation>構造とマッピング</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>As it will be written</source>
        <translation>書き込まれる内容</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>The statements that a run would give the destination</source>
        <translation>実行時にコピー先へ送られるステートメント</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>ステートメント</translation>
    </message>
    <message>
        <source>Change a mapping</source>
        <translation>マッピングの変更</translation>
    </message>
    <message>
        <source>The table exists, so values take the types of its columns. Types can be chosen only for a table that the copy creates.</source>
        <translation>テーブルが既に存在するため、値はその列の型になります。型を選択できるのは、コピーで作成するテーブルだけです。</translation>
    </message>
    <message>
        <source>A copy needs at least one column. Tick another before you leave this one out.</source>
        <translation>コピーには少なくとも 1 つの列が必要です。この列を除外する前に、別の列をオンにしてください。</translation>
    </message>
    <message>
        <source>Remove mappings</source>
        <translation>マッピングの削除</translation>
    </message>
    <message>
        <source>Choose the collection</source>
        <translation>コレクションの選択</translation>
    </message>
    <message>
        <source>Clear mappings</source>
        <translation>マッピングのクリア</translation>
    </message>
    <message>
        <source>Remove the mapping settings</source>
        <translation>マッピング設定の削除</translation>
    </message>
    <message>
        <source>A binary copy moves files as they are, so it has no columns to map.</source>
        <translation>バイナリコピーはファイルをそのまま転送するため、マッピングする列はありません。</translation>
    </message>
    <message>
        <source>Pick a dataset on the Source tab and one on the Destination tab, then map their columns here.</source>
        <translation>「ソース」タブと「コピー先」タブでデータセットを選択してから、ここで列をマッピングしてください。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The columns are not read until you take the offer in the preview.</source>
        <translation>プレビューで許可するまで、列は読み取られません。</translation>
    </message>
    <message>
        <source>The columns could not be read. %1</source>
        <translation>列を読み取れませんでした。%1</translation>
    </message>
    <message>
        <source>%1 columns have a destination with a similar name.</source>
        <translation>%1 列に、名前が似ているコピー先列があります。</translation>
    </message>
    <message>
        <source>Match them</source>
        <translation>対応付ける</translation>
    </message>
    <message>
        <source>Not copied: %1.</source>
        <translation>コピー対象外: %1。</translation>
    </message>
    <message>
        <source>Members are copied by name, with objects and arrays whole. Import schemas to flatten objects, and tick an array&apos;s Collection box for a row per element.</source>
        <translation>メンバーは名前でコピーされ、オブジェクトと配列は丸ごとコピーされます。オブジェクトをフラット化するには「スキーマのインポート」を行い、要素ごとに 1 行にするには配列の「コレクション」をオンにしてください。</translation>
    </message>
    <message>
        <source>Each column becomes a member. To nest one, change its destination to a path such as address.city.</source>
        <translation>各列がメンバーになります。入れ子にするには、コピー先を address.city のようなパスに変更してください。</translation>
    </message>
    <message>
        <source>Columns are copied by name. Double-click a name or a type to change it.</source>
        <translation>列は名前でコピーされます。名前や型を変更するには、ダブルクリックしてください。</translation>
    </message>
    <message>
        <source>The source has no header. Import schemas to map its columns by position.</source>
        <translation>ソースにヘッダーがありません。列を位置でマッピングするには「スキーマのインポート」を行ってください。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update the schema</source>
        <translation>スキーマの更新</translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation>先頭の行を読み取り中…</translation>
    </message>
    <message>
        <source>Move a mapping</source>
        <translation>マッピングの移動</translation>
    </message>
    <message>
        <source>No column of the destination is named like one of the source. Pair them by hand.</source>
        <translation>コピー先に、ソースの列と名前が一致する列がありません。手動で対応付けてください。</translation>
    </message>
</context>
<context>
    <name>penstock::MappingStep</name>
    <message>
        <source>Table or file</source>
        <translation>テーブルまたはファイル</translation>
    </message>
</context>
<context>
    <name>penstock::MonitorPage</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>リハーサル: %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Filter runs</source>
        <translation>実行の絞り込み</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>実行はまだありません</translation>
    </message>
    <message>
        <source>Open a pipeline in Design and run it to watch it here.</source>
        <translation>「設計」でパイプラインを開いて実行すると、ここで監視できます。</translation>
    </message>
    <message>
        <source>Which runs</source>
        <translation>表示する実行</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>すべての実行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>成功以外</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Started by triggers</source>
        <translation>トリガーによる実行</translation>
    </message>
    <message>
        <source>Rehearsals</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Show older runs</source>
        <translation>以前の実行を表示</translation>
    </message>
    <message>
        <source>No such runs</source>
        <translation>該当する実行なし</translation>
    </message>
</context>
<context>
    <name>penstock::NameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
</context>
<context>
    <name>penstock::NewConnectionDialog</name>
    <message>
        <source>New connection</source>
        <translation>新しい接続</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
</context>
<context>
    <name>penstock::NewDatasetDialog</name>
    <message>
        <source>New dataset</source>
        <translation>新しいデータセット</translation>
    </message>
    <message>
        <source>C&amp;onnection</source>
        <translation>接続(&amp;O)</translation>
    </message>
    <message>
        <source>Make a connection first</source>
        <translation>先に接続を作成してください</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
</context>
<context>
    <name>penstock::NewWorkspaceDialog</name>
    <message>
        <source>New workspace</source>
        <translation>新しいワークスペース</translation>
    </message>
    <message>
        <source>A workspace is a folder of pipelines, datasets and connections.</source>
        <translation>ワークスペースは、パイプライン、データセット、接続をまとめたフォルダーです。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>場所(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The folder could not be created. Choose a location that you can write to.</source>
        <translation>フォルダーを作成できませんでした。書き込み可能な場所を選択してください。</translation>
    </message>
    <message>
        <source>Give the workspace a name without slashes.</source>
        <translation>スラッシュを含まないワークスペース名を指定してください。</translation>
    </message>
    <message>
        <source>Give the location as a full path.</source>
        <translation>場所は完全パスで指定してください。</translation>
    </message>
    <message>
        <source>That folder exists and is not empty. Choose another name, or open it instead.</source>
        <translation>そのフォルダーは既に存在し、空ではありません。別の名前にするか、そのフォルダーを開いてください。</translation>
    </message>
</context>
<context>
    <name>penstock::OverridePane</name>
    <message>
        <source>Override its settings</source>
        <translation>設定をオーバーライド</translation>
    </message>
    <message>
        <source>%1 differs: the pipeline does not set it.</source>
        <translation>「%1」が異なります: パイプラインでは未設定です。</translation>
    </message>
    <message>
        <source>%1 differs from the pipeline&apos;s.</source>
        <translation>「%1」がパイプラインの設定と異なります。</translation>
    </message>
    <message>
        <source>%1 differs: the pipeline has “%2”.</source>
        <translation>「%1」が異なります: パイプラインでは「%2」です。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 のリセット</translation>
    </message>
    <message>
        <source>It has no settings to override.</source>
        <translation>オーバーライドできる設定はありません。</translation>
    </message>
    <message>
        <source>What you change here is kept in the environment %1. The pipeline stays as it is.</source>
        <translation>ここでの変更は環境 %1 に保存されます。パイプラインは変更されません。</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 のオーバーライド</translation>
    </message>
</context>
<context>
    <name>penstock::ParametersDialog</name>
    <message>
        <source>Empty takes the secret of this name, or the default</source>
        <translation>空の場合は同名のシークレットまたは既定値を使用</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 の実行</translation>
    </message>
    <message>
        <source>The values of its parameters for this run. Write arrays and objects as JSON.</source>
        <translation>この実行で使用するパラメーターの値です。配列とオブジェクトは JSON で記述してください。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>It has no default, so the run needs a value.</source>
        <translation>既定値がないため、実行には値が必要です。</translation>
    </message>
</context>
<context>
    <name>penstock::PinPane</name>
    <message>
        <source>Do not execute it</source>
        <translation>実行しない</translation>
    </message>
    <message>
        <source>Take from the last run</source>
        <translation>前回の実行から取得</translation>
    </message>
    <message>
        <source>Pin its result</source>
        <translation>結果を固定</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 の固定</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>%1 の固定解除</translation>
    </message>
    <message>
        <source>The last run has no result for it that may be kept.</source>
        <translation>前回の実行に、保存できる結果がありません。</translation>
    </message>
</context>
<context>
    <name>penstock::PipelineProperties</name>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>マッピング</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Local run</source>
        <translation>ローカル実行</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Penstock cannot run a %1 activity, and keeps it exactly as it is. To run the pipeline here, pin its result.</source>
        <translation>Penstock は %1 アクティビティを実行できないため、そのまま保持します。ここでパイプラインを実行するには、結果を固定してください。</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>固定する</translation>
    </message>
</context>
<context>
    <name>penstock::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>基本設定</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>It applies from the next start. German and Japanese are machine-made.</source>
        <translation>次回の起動時から適用されます。ドイツ語と日本語は機械翻訳です。</translation>
    </message>
    <message>
        <source>&amp;Keep runs for</source>
        <translation>実行の保持期間(&amp;K)</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 日</translation>
    </message>
    <message>
        <source>Older runs of every workspace are removed from the history, and cannot be resumed.</source>
        <translation>これより古い実行は、すべてのワークスペースの履歴から削除され、再開できなくなります。</translation>
    </message>
    <message>
        <source>&amp;Notify me when a long run ends</source>
        <translation>長時間の実行が終了したら通知する(&amp;N)</translation>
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
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>1 column</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>行なし</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>First %1 rows</source>
        <translation>先頭の %1 行</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%2 の %1 · %3</translation>
    </message>
    <message>
        <source>%1 rows cannot be read. The first: %2</source>
        <translation>%1 行を読み取れません。最初の行: %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation>先頭の行を読み取り中…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>プレビューできません。%1</translation>
    </message>
</context>
<context>
    <name>penstock::PreviewValues</name>
    <message>
        <source>It needs a value for %1. Type one below.</source>
        <translation>%1 の値が必要です。下に入力してください。</translation>
    </message>
</context>
<context>
    <name>penstock::ProblemModel</name>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Take the activity as succeeded in this environment, without running it (Ctrl+Return)</source>
        <translation>この環境では、アクティビティを実行せずに成功と見なす (Ctrl+Return)</translation>
    </message>
</context>
<context>
    <name>penstock::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>問題の絞り込み</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>エラーのみ</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
    <message>
        <source>Close the problems list</source>
        <translation>問題の一覧を閉じる</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>By document</source>
        <translation>ドキュメント別</translation>
    </message>
    <message>
        <source>By pipeline</source>
        <translation>パイプライン別</translation>
    </message>
    <message>
        <source>Checking the workspace…</source>
        <translation>ワークスペースを確認中…</translation>
    </message>
    <message>
        <source>%1 cannot run until its errors are fixed</source>
        <translation>%1 はエラーを修正するまで実行できません</translation>
    </message>
    <message>
        <source>%1 is ready to run</source>
        <translation>%1 は実行できます</translation>
    </message>
    <message>
        <source>Pipelines ready to run: %1 of %2</source>
        <translation>実行可能なパイプライン: %1 / %2</translation>
    </message>
    <message>
        <source>Pipelines ready to run under %3: %1 of %2</source>
        <translation>%3 で実行可能なパイプライン: %1 / %2</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
<context>
    <name>penstock::ProcedureEditor</name>
    <message>
        <source>Import parameters</source>
        <translation>パラメーターのインポート</translation>
    </message>
    <message>
        <source>Reading its parameters…</source>
        <translation>パラメーターを読み取り中…</translation>
    </message>
    <message>
        <source>No parameters were found.</source>
        <translation>パラメーターは見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>penstock::ProfilePane</name>
    <message>
        <source>Column profile</source>
        <translation>列のプロファイル</translation>
    </message>
    <message>
        <source>Profile all rows</source>
        <translation>全行をプロファイル</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>個別値</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Reading a sample…</source>
        <translation>サンプルを読み取っています…</translation>
    </message>
    <message>
        <source>Reading all rows…</source>
        <translation>すべての行を読み取っています…</translation>
    </message>
    <message>
        <source>There are no columns.</source>
        <translation>列がありません。</translation>
    </message>
    <message>
        <source>All rows: %1.</source>
        <translation>全 %1 行。</translation>
    </message>
    <message>
        <source>The first %1 rows.</source>
        <translation>先頭の %1 行。</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %1.</source>
        <translation>読み取れない行: %1。</translation>
    </message>
</context>
<context>
    <name>penstock::ReadingPage</name>
    <message>
        <source>Schema and first rows</source>
        <translation>スキーマと先頭の行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Planned slices</source>
        <translation>予定のスライス</translation>
    </message>
    <message>
        <source>Pick a dataset, or make one with New, to see its columns and first rows.</source>
        <translation>データセットを選択するか「新規」で作成すると、列と先頭の行が表示されます。</translation>
    </message>
    <message>
        <source>Binary files are copied as they are, so there are no rows to show.</source>
        <translation>バイナリファイルはそのままコピーされるため、表示する行はありません。</translation>
    </message>
</context>
<context>
    <name>penstock::RecordEditor</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>penstock::RecordsEditor</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>名前が必要です。</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>名前 %1 は既に使用されています。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前変更</translation>
    </message>
</context>
<context>
    <name>penstock::ReferenceEditor</name>
    <message>
        <source>Pick a dataset</source>
        <translation>データセットを選択</translation>
    </message>
    <message>
        <source>Pick a pipeline</source>
        <translation>パイプラインを選択</translation>
    </message>
    <message>
        <source>Pick a connection</source>
        <translation>接続を選択</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>penstock::Reloader</name>
    <message>
        <source>Reload from disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
</context>
<context>
    <name>penstock::RunOutline</name>
    <message>
        <source>%1 · pinned</source>
        <translation>%1 · 固定</translation>
    </message>
    <message>
        <source>%1 · done before</source>
        <translation>%1 · 前回完了</translation>
    </message>
    <message>
        <source>%1 · attempt %2</source>
        <translation>%1 · 試行 %2 回目</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>反復 %1</translation>
    </message>
    <message>
        <source>Iterations %1 to %2</source>
        <translation>反復 %1～%2</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>penstock::RunView</name>
    <message>
        <source>Rerun what failed</source>
        <translation>失敗分を再実行</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Run ID</source>
        <translation>実行 ID</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>スキップした行</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>該当行</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>The input appears once the activity starts.</source>
        <translation>入力は、アクティビティが開始すると表示されます。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The output appears once the activity ends.</source>
        <translation>出力は、アクティビティが終了すると表示されます。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>… It is cut here. penstock runs --json prints all of it.</source>
        <translation>… 以降は省略されています。penstock runs --json で全体を出力できます。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>%2 件中、最初の %1 件です。</translation>
    </message>
    <message>
        <source>The session log is in %1.</source>
        <translation>セッションログは %1 にあります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation>その実行を開く</translation>
    </message>
    <message>
        <source>Rerun from here</source>
        <translation>ここから再実行</translation>
    </message>
    <message>
        <source>Back to the calling run</source>
        <translation>呼び出し元の実行に戻る</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No rows were skipped.</source>
        <translation>スキップした行はありません。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>警告はありません。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>まだ開始されていません。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>What a run would do</source>
        <translation>実行した場合の動作</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>started %1 at %2</source>
        <translation>開始 %1 %2</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>by the trigger %1</source>
        <translation>トリガー %1 で起動</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>rerun from %1</source>
        <translation>%1 から再実行</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>所要時間 %1</translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation>環境 %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>%1 would fail. %2</source>
        <translation>実行すると %1 は失敗します。%2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 が失敗しました。%2</translation>
    </message>
    <message>
        <source>%1 failed and is being tried again. %2</source>
        <translation>%1 が失敗したため、再試行しています。%2</translation>
    </message>
    <message>
        <source>Open the activity</source>
        <translation>アクティビティを開く</translation>
    </message>
    <message>
        <source>The process ended before this run finished. Rerun what failed to go on from there.</source>
        <translation>この実行が完了する前にプロセスが終了しました。続きから実行するには、失敗分を再実行してください。</translation>
    </message>
    <message>
        <source>The report appears when the rehearsal has ended.</source>
        <translation>レポートはリハーサルの終了後に表示されます。</translation>
    </message>
    <message>
        <source>A run would change nothing.</source>
        <translation>実行しても何も変更されません。</translation>
    </message>
    <message>
        <source>This activity copied nothing, so it has no figures.</source>
        <translation>このアクティビティは何もコピーしていないため、統計はありません。</translation>
    </message>
    <message>
        <source>Figures appear once the activity starts to copy.</source>
        <translation>統計は、アクティビティがコピーを開始すると表示されます。</translation>
    </message>
    <message>
        <source>Run this activity and all that follows it again, and keep the results before it</source>
        <translation>これより前の結果を残したまま、このアクティビティと後続のすべてを再実行</translation>
    </message>
    <message>
        <source>Run for real</source>
        <translation>実際に実行</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>該当行を表示</translation>
    </message>
    <message>
        <source>Skip such rows</source>
        <translation>このような行をスキップ</translation>
    </message>
    <message>
        <source>The values of this row were not kept.</source>
        <translation>この行の値は保存されていません。</translation>
    </message>
</context>
<context>
    <name>penstock::SecretEditor</name>
    <message>
        <source>Type it for the keyring</source>
        <translation>キーリングに保存する値を入力</translation>
    </message>
    <message>
        <source>Name of the secret for %1</source>
        <translation>%1 のシークレット名</translation>
    </message>
    <message>
        <source>or name a secret</source>
        <translation>またはシークレット名を指定</translation>
    </message>
    <message>
        <source>The secret&apos;s name, not the secret. Only this goes into the file.</source>
        <translation>シークレットの値ではなく名前です。ファイルにはこの名前だけが保存されます。</translation>
    </message>
    <message>
        <source>The file holds the secret itself. Type it again, or a name, to leave only a reference.</source>
        <translation>ファイルにシークレットの値そのものが含まれています。値を再入力するか名前を入力すると、参照だけが残ります。</translation>
    </message>
    <message>
        <source>Read from %1, which is set.</source>
        <translation>設定済みの %1 から読み取ります。</translation>
    </message>
    <message>
        <source>No keyring took it, so it lasts until Penstock closes. After that, set %1.</source>
        <translation>キーリングに保存できなかったため、Penstock を閉じるまでの間だけ有効です。その後は %1 を設定してください。</translation>
    </message>
    <message>
        <source>Read from %1, or else from the desktop keyring.</source>
        <translation>%1 から読み取り、なければデスクトップのキーリングから読み取ります。</translation>
    </message>
</context>
<context>
    <name>penstock::SecretsPage</name>
    <message>
        <source>Store in the keyring</source>
        <translation>キーリングに保存</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>The value of the selected secret</source>
        <translation>選択したシークレットの値</translation>
    </message>
    <message>
        <source>A secret comes from its environment variable, or else from the desktop keyring. It is never written to the workspace.</source>
        <translation>シークレットは環境変数から、なければデスクトップのキーリングから取得されます。ワークスペースに書き込まれることはありません。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>No pipeline needs a secret under this environment.</source>
        <translation>この環境でシークレットを必要とするパイプラインはありません。</translation>
    </message>
    <message>
        <source>%1 is in the keyring.</source>
        <translation>%1 をキーリングに保存しました。</translation>
    </message>
</context>
<context>
    <name>penstock::SheetPicker</name>
    <message>
        <source>Choose sheet and range</source>
        <translation>シートと範囲の選択</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>The whole sheet. Click the table&apos;s first cell, or drag over its block, to read only that.</source>
        <translation>シート全体です。表だけを読み取るには、表の最初のセルをクリックするか、範囲をドラッグしてください。</translation>
    </message>
    <message>
        <source>From %1, as far as the data goes.</source>
        <translation>%1 からデータの末尾までです。</translation>
    </message>
    <message>
        <source>From %1 to column %2, and down to the last row.</source>
        <translation>%1 から %2 列まで、最終行までです。</translation>
    </message>
    <message>
        <source>The block %1.</source>
        <translation>範囲 %1 です。</translation>
    </message>
</context>
<context>
    <name>penstock::Sidebar</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>項目</translation>
    </message>
</context>
<context>
    <name>penstock::SlicesPane</name>
    <message>
        <source>Planned slices</source>
        <translation>予定のスライス</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>Planning the slices…</source>
        <translation>スライスを計画中…</translation>
    </message>
    <message>
        <source>No slices. %1</source>
        <translation>スライスはありません。%1</translation>
    </message>
    <message>
        <source>One query reads all rows.</source>
        <translation>1 つのクエリですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>1 slice</source>
        <translation>1 スライス</translation>
    </message>
    <message>
        <source>%1 slices</source>
        <translation>%1 スライス</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (%2 で分割)</translation>
    </message>
</context>
<context>
    <name>penstock::SourceStep</name>
    <message>
        <source>Choose &amp;files…</source>
        <translation>ファイルを選択(&amp;F)…</translation>
    </message>
    <message>
        <source>or a &amp;connection</source>
        <translation>または接続(&amp;C)</translation>
    </message>
    <message>
        <source>Source connection</source>
        <translation>ソースの接続</translation>
    </message>
    <message>
        <source>All files of this kind in the folder, into one table</source>
        <translation>フォルダー内の同じ種類のファイルをすべて 1 つのテーブルへ</translation>
    </message>
    <message>
        <source>Files that arrive later are copied too. The columns and their types come from the ticked ones.</source>
        <translation>後から届くファイルもコピーされます。列とその型は、チェックしたファイルから決まります。</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>What to copy</source>
        <translation>コピー対象</translation>
    </message>
    <message>
        <source>Choose the files to copy</source>
        <translation>コピーするファイルの選択</translation>
    </message>
    <message>
        <source>Choose files of one folder, or one database.</source>
        <translation>同じフォルダー内のファイルか、1 つのデータベースを選択してください。</translation>
    </message>
    <message>
        <source>Add a file to see its first rows.</source>
        <translation>ファイルを追加すると、先頭の行が表示されます。</translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation>テーブルの一覧を取得しています…</translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation>データベースにテーブルがありません。</translation>
    </message>
    <message>
        <source>Choose files or a connection to see the first rows here. You can also drop a file on the window.</source>
        <translation>ファイルまたは接続を選択すると、先頭の行がここに表示されます。ウィンドウにファイルをドロップすることもできます。</translation>
    </message>
</context>
<context>
    <name>penstock::StandInsPage</name>
    <message>
        <source>Stand-in</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>定義上の種類</translation>
    </message>
    <message>
        <source>This workspace has no connections.</source>
        <translation>このワークスペースに接続はありません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>None, and it is not on this machine</source>
        <translation>なし (このマシン上にない接続)</translation>
    </message>
    <message>
        <source>None, and Penstock cannot open it</source>
        <translation>なし (Penstock では開けない接続)</translation>
    </message>
    <message>
        <source>None: it is used as declared</source>
        <translation>なし: 定義どおりに使用</translation>
    </message>
    <message>
        <source>Change the stand-in for %1</source>
        <translation>%1 の代替の変更</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>penstock::StatusBar</name>
    <message>
        <source>Last run: %1 · %2</source>
        <translation>前回の実行: %1 · %2</translation>
    </message>
    <message>
        <source>Last rehearsal: %1 · %2</source>
        <translation>前回のリハーサル: %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) active</source>
        <translation>
            <numerusform>実行中 %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::StoreBrowser</name>
    <message>
        <source>Up one folder</source>
        <translation>1 つ上のフォルダーへ</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>ファイルとフォルダー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>更新日時</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルの選択</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーの選択</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>フォルダーを読み取り中…</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>このフォルダーは空です。</translation>
    </message>
</context>
<context>
    <name>penstock::StorePathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>penstock::StructureModel</name>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>whole record</source>
        <translation>レコード全体</translation>
    </message>
    <message>
        <source>each element</source>
        <translation>各要素</translation>
    </message>
    <message>
        <source>first element</source>
        <translation>最初の要素</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Make a row of each element</source>
        <translation>各要素を 1 行にする</translation>
    </message>
</context>
<context>
    <name>penstock::SuggestEdit</name>
    <message>
        <source>Pick from a list</source>
        <translation>一覧から選択</translation>
    </message>
    <message>
        <source>There is nothing to pick. Type a name.</source>
        <translation>選択できるものがありません。名前を入力してください。</translation>
    </message>
</context>
<context>
    <name>penstock::TemplateTransfer</name>
    <message>
        <source>&amp;Import ARM template…</source>
        <translation>ARM テンプレートのインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport as ARM template…</source>
        <translation>ARM テンプレートとしてエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>ARM templates (*.json)</source>
        <translation>ARM テンプレート (*.json)</translation>
    </message>
    <message>
        <source>Import ARM template</source>
        <translation>ARM テンプレートのインポート</translation>
    </message>
    <message>
        <source>Export as ARM template</source>
        <translation>ARM テンプレートとしてエクスポート</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
</context>
<context>
    <name>penstock::ThroughputChart</name>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Read: %1/s</source>
        <translation>読み取り: %1/秒</translation>
    </message>
    <message>
        <source>Written: %1/s</source>
        <translation>書き込み: %1/秒</translation>
    </message>
    <message>
        <source>The earlier run read: %1/s</source>
        <translation>以前の実行の読み取り: %1/秒</translation>
    </message>
</context>
<context>
    <name>penstock::Tr</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose one from its list.</source>
        <translation>「%1」に &quot;%2&quot; は指定できません。一覧から選択してください。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Penstock supports: %3.</source>
        <translation>「%1」に &quot;%2&quot; は指定できません。Penstock がサポートする値: %3。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, %2 or more.</source>
        <translation>「%1」には %2 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>「%1」には %2～%3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>「%1」には true または false を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a number, %2 or more.</source>
        <translation>「%1」には %2 以上の数値を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a time above zero, such as 00:30:00 or 1.12:00:00.</source>
        <translation>「%1」には、00:30:00 や 1.12:00:00 のような 0 より長い時間を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation>「%1」には 2025-01-31T18:00:00Z のような日時を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>「%1」にはリストを指定してください。</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <translation>「%1」にはオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>%1 must name a secret.</source>
        <translation>「%1」にはシークレットを指定してください。</translation>
    </message>
    <message>
        <source>Penstock does not support %1. Remove it, or override it in an environment.</source>
        <translation>Penstock は「%1」をサポートしていません。削除するか、環境でオーバーライドしてください。</translation>
    </message>
    <message>
        <source>%1 must be a list of column names.</source>
        <translation>「%1」には列名のリストを指定してください。</translation>
    </message>
    <message>
        <source>Each entry of %1 needs a name.</source>
        <translation>「%1」の各エントリには名前が必要です。</translation>
    </message>
    <message>
        <source>%1 must name a connection.</source>
        <translation>「%1」には接続を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a single value, not a list or an object.</source>
        <translation>「%1」には、リストやオブジェクトではなく単一の値を指定してください。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>「%1」が「%2」</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>「%1」がオン</translation>
    </message>
    <message>
        <source>%1 has no effect here. %2</source>
        <translation>「%1」はここでは効果がありません。%2</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2.</source>
        <translation>「%1」は、%2の場合にのみ有効です。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>「%1」は必須です。</translation>
    </message>
    <message>
        <source>%1 must be an object of settings.</source>
        <translation>%1 には設定のオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>Penstock does not know the setting %1, and ignores it.</source>
        <translation>設定 %1 は Penstock で認識されないため、無視されます。</translation>
    </message>
    <message>
        <source>Two activities are called %1.</source>
        <translation>%1 という名前のアクティビティが 2 つあります。</translation>
    </message>
    <message>
        <source>Data Factory refuses this name. %1</source>
        <translation>この名前は Data Factory では使用できません。%1</translation>
    </message>
    <message>
        <source>It runs after &quot;%1&quot;, which is not beside it.</source>
        <translation>&quot;%1&quot; の後に実行する設定ですが、そのアクティビティは同じ階層にありません。</translation>
    </message>
    <message>
        <source>Its dependency on %1 needs a condition: Succeeded, Failed, Completed or Skipped.</source>
        <translation>%1 への依存関係には、条件 (Succeeded、Failed、Completed、Skipped) が必要です。</translation>
    </message>
    <message>
        <source>Its dependency on %1 has a condition other than Succeeded, Failed, Completed or Skipped.</source>
        <translation>%1 への依存関係に、Succeeded、Failed、Completed、Skipped 以外の条件があります。</translation>
    </message>
    <message>
        <source>Its dependencies form a circle, so it could never start.</source>
        <translation>依存関係が循環しているため、開始できません。</translation>
    </message>
    <message>
        <source>A mapping&apos;s ordinal must be a whole number from 1 to %1.</source>
        <translation>マッピングの序数には 1～%1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Each side of a mapping needs a column name, a path or an ordinal.</source>
        <translation>マッピングの両側に、列名、パス、序数のいずれかが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Data Factory&apos;s interim types, such as String, Int32 or DateTime.</source>
        <translation>&quot;%1&quot; は、String、Int32、DateTime などの Data Factory の中間型ではありません。</translation>
    </message>
    <message>
        <source>A Decimal needs a precision from 1 to 38, and a scale from 0 to the precision.</source>
        <translation>Decimal の有効桁数は 1～38、小数点以下桁数は 0 から有効桁数までにしてください。</translation>
    </message>
    <message>
        <source>columnMappings must pair column names, as in &quot;source: destination, a: b&quot;.</source>
        <translation>columnMappings には、&quot;source: destination, a: b&quot; のように列名の組を指定してください。</translation>
    </message>
    <message>
        <source>schemaMapping must be an object.</source>
        <translation>schemaMapping にはオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>mappings must be a list.</source>
        <translation>mappings にはリストを指定してください。</translation>
    </message>
    <message>
        <source>Two mappings write to the column %1.</source>
        <translation>2 つのマッピングが列 %1 に書き込んでいます。</translation>
    </message>
    <message>
        <source>A name is required.</source>
        <translation>名前は必須です。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名前は %1 文字以内にしてください。</translation>
    </message>
    <message>
        <source>A name starts with a letter, a digit or an underscore.</source>
        <translation>名前は文字、数字、またはアンダースコアで始めてください。</translation>
    </message>
    <message>
        <source>A name cannot hold any of . + ? / &lt; &gt; * % &amp; : \</source>
        <translation>名前に次の文字は使用できません: . + ? / &lt; &gt; * % &amp; : \</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>有効な JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON の入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>ファイルが %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text.</source>
        <translation>ファイルが UTF-8 テキストではありません。</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 は読み取り可能なフォルダーではありません。</translation>
    </message>
    <message>
        <source>A null character follows the JSON.</source>
        <translation>JSON の後に null 文字があります。</translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation>ファイルの内容は 1 つの JSON オブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>Penstock fires schedule, tumbling window and storage event triggers, but no %1.</source>
        <translation>Penstock が起動できるのは、スケジュール、タンブリングウィンドウ、ストレージイベントのトリガーです。%1 は起動できません。</translation>
    </message>
    <message>
        <source>%1 has no parameter %2.</source>
        <translation>%1 にパラメーター %2 はありません。</translation>
    </message>
    <message>
        <source>%1 must be whole numbers from %2 to %3.</source>
        <translation>「%1」には %2 から %3 までの整数を指定してください。</translation>
    </message>
    <message>
        <source>The end lies before the start.</source>
        <translation>終了が開始より前になっています。</translation>
    </message>
    <message>
        <source>%1 has no effect on a frequency of minutes.</source>
        <translation>頻度が分の場合、「%1」は効果がありません。</translation>
    </message>
    <message>
        <source>This schedule never fires: no time between its start and end matches it.</source>
        <translation>開始から終了までの間に一致する時刻がないため、このスケジュールは起動しません。</translation>
    </message>
    <message>
        <source>There is no tumbling window trigger called %1.</source>
        <translation>%1 という名前のタンブリングウィンドウトリガーはありません。</translation>
    </message>
    <message>
        <source>A window would wait for itself. Give a negative offset that is at least the size.</source>
        <translation>ウィンドウが自身を待機してしまいます。絶対値がサイズ以上の負のオフセットを指定してください。</translation>
    </message>
    <message>
        <source>%1 waits for this trigger in turn, so neither would ever run.</source>
        <translation>%1 もこのトリガーを待機しているため、どちらも実行されません。</translation>
    </message>
    <message>
        <source>Choose the connection to watch.</source>
        <translation>監視する接続を選択してください。</translation>
    </message>
    <message>
        <source>A pipeline needs both start and end, or neither.</source>
        <translation>パイプラインには start と end の両方を指定するか、どちらも指定しないでください。</translation>
    </message>
    <message>
        <source>It has no start and end, so a run needs windowStart and windowEnd.</source>
        <translation>start と end がないため、実行には windowStart と windowEnd が必要です。</translation>
    </message>
    <message>
        <source>It is paused, and does not run until isPaused is false.</source>
        <translation>一時停止中のため、isPaused を false にするまで実行されません。</translation>
    </message>
    <message>
        <source>There is no dataset called %1.</source>
        <translation>%1 という名前のデータセットはありません。</translation>
    </message>
    <message>
        <source>A copy writes only its first output.</source>
        <translation>コピーは最初の出力にのみ書き込みます。</translation>
    </message>
    <message>
        <source>Its output %1 needs a valid availability, which decides its slices.</source>
        <translation>出力 %1 には、スライスを決める有効な availability が必要です。</translation>
    </message>
    <message>
        <source>The scheduler must match the availability of its output, %1.</source>
        <translation>scheduler は、出力 %1 の availability と一致している必要があります。</translation>
    </message>
    <message>
        <source>The style of its output, %1, differs and decides.</source>
        <translation>出力 %1 の style が異なるため、そちらが優先されます。</translation>
    </message>
    <message>
        <source>Its outputs %1 and %2 must have the same availability.</source>
        <translation>出力 %1 と %2 の availability は同じである必要があります。</translation>
    </message>
    <message>
        <source>It waits for the slice of %1 that it writes itself.</source>
        <translation>自身が書き込む %1 のスライスを待機しています。</translation>
    </message>
    <message>
        <source>%1 is not external, and nothing writes it. Version 1 would wait for it for ever. Penstock takes it as ready.</source>
        <translation>%1 は external ではなく、書き込むものもありません。バージョン 1 では永久に待機しますが、Penstock は準備完了と見なします。</translation>
    </message>
    <message>
        <source>Penstock takes %1 as ready. Run the pipeline that writes it, %2, first.</source>
        <translation>Penstock は %1 を準備完了と見なします。これを書き込むパイプライン %2 を先に実行してください。</translation>
    </message>
    <message>
        <source>%1 has other slices than the activity. Only the one path that the activity&apos;s window gives is read.</source>
        <translation>%1 のスライスはアクティビティのスライスと異なります。アクティビティのウィンドウから決まる 1 つのパスだけが読み取られます。</translation>
    </message>
    <message>
        <source>The size of %1 is checked only when an activity reads it.</source>
        <translation>%1 のサイズは、アクティビティが読み取るときにのみ確認されます。</translation>
    </message>
    <message>
        <source>There is no connection called %1.</source>
        <translation>%1 という名前の接続はありません。</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1、%2 行 %3 列: %4</translation>
    </message>
    <message>
        <source>%1 is a version 1 definition, which a template of version 2 cannot hold.</source>
        <translation>%1 はバージョン 1 の定義のため、バージョン 2 のテンプレートには含められません。</translation>
    </message>
    <message>
        <source>%1 needs its settings in an object called properties.</source>
        <translation>%1 の設定は、properties というオブジェクトに入れる必要があります。</translation>
    </message>
    <message>
        <source>%1 is left out: a template is for one factory.</source>
        <translation>テンプレートは 1 つのファクトリ用のため、%1 は除外されます。</translation>
    </message>
    <message>
        <source>%1: %2 holds a secret, so it is now the secure parameter %3.</source>
        <translation>%1: %2 にシークレットが含まれているため、セキュアパラメーター %3 に置き換えました。</translation>
    </message>
    <message>
        <source>%1 is one of the workspace&apos;s own files. Choose another.</source>
        <translation>%1 はワークスペース自体のファイルです。別のファイルを選択してください。</translation>
    </message>
    <message>
        <source>The workspace has nothing to export.</source>
        <translation>ワークスペースにエクスポートするものがありません。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 に書き込めませんでした: %2。</translation>
    </message>
    <message>
        <source>Azure deploys at most %1 resources and %2 MB in one template, and this one has more.</source>
        <translation>Azure で 1 つのテンプレートからデプロイできるのは %1 リソース、%2 MB までですが、このテンプレートはそれを超えています。</translation>
    </message>
    <message>
        <source>Choose a pipeline.</source>
        <translation>パイプラインを選択してください。</translation>
    </message>
    <message>
        <source>Choose a dataset.</source>
        <translation>データセットを選択してください。</translation>
    </message>
    <message>
        <source>Choose a connection.</source>
        <translation>接続を選択してください。</translation>
    </message>
    <message>
        <source>%1 connects from this machine, not via the integration runtime %2.</source>
        <translation>%1 は、統合ランタイム %2 を経由せず、このマシンから接続します。</translation>
    </message>
    <message>
        <source>The parameter %1 of %2 has no value, so it is null.</source>
        <translation>%2 のパラメーター %1 には値がないため、null になります。</translation>
    </message>
    <message>
        <source>The connection %1 lives in Fabric. Map it to a local one in an environment.</source>
        <translation>接続 %1 は Fabric 内にあります。環境でローカルの接続に割り当ててください。</translation>
    </message>
    <message>
        <source>The connection %1 has the type &quot;%2&quot;, which Penstock does not support. Map it to a local one in an environment.</source>
        <translation>接続 %1 の種類 &quot;%2&quot; は、Penstock ではサポートされていません。環境でローカルの接続に割り当ててください。</translation>
    </message>
    <message>
        <source>The connection %1 leads to %2. Map it in the environment %3, or list it in passThrough.</source>
        <translation>接続 %1 の接続先は %2 です。環境 %3 で割り当てるか、passThrough に追加してください。</translation>
    </message>
    <message>
        <source>The connection %1 needs properties.</source>
        <translation>接続 %1 には properties が必要です。</translation>
    </message>
    <message>
        <source>An expression picks this Fabric connection. An environment must map each id that it gives.</source>
        <translation>この Fabric 接続は式で選択されます。式が返す各 ID を環境で割り当てる必要があります。</translation>
    </message>
    <message>
        <source>Penstock does not support datasets of the type &quot;%1&quot;.</source>
        <translation>Penstock は種類 &quot;%1&quot; のデータセットをサポートしていません。</translation>
    </message>
    <message>
        <source>The dataset %1 has the type &quot;%2&quot;, which Penstock does not support on the connection %3.</source>
        <translation>データセット %1 の種類 &quot;%2&quot; は、Penstock では接続 %3 に対してサポートされていません。</translation>
    </message>
    <message>
        <source>Choose a source dataset.</source>
        <translation>ソースデータセットを選択してください。</translation>
    </message>
    <message>
        <source>Choose a destination dataset.</source>
        <translation>コピー先データセットを選択してください。</translation>
    </message>
    <message>
        <source>%1 does not convert to %2. Choose another type, such as String.</source>
        <translation>%1 は %2 に変換できません。String など、別の型を選択してください。</translation>
    </message>
    <message>
        <source>The culture &quot;%1&quot; is unknown. Use a name such as en-us or de-de.</source>
        <translation>カルチャ &quot;%1&quot; は不明です。en-us や de-de のような名前を使用してください。</translation>
    </message>
    <message>
        <source>It is not a standard format. Put % before a custom format of one letter.</source>
        <translation>標準の書式ではありません。1 文字のカスタム書式には、先頭に % を付けてください。</translation>
    </message>
    <message>
        <source>It names no part of a date or time, as yyyy-MM-dd HH:mm:ss does.</source>
        <translation>yyyy-MM-dd HH:mm:ss のような、日付や時刻の要素が含まれていません。</translation>
    </message>
    <message>
        <source>It does not match the format %1.</source>
        <translation>書式 %1 と一致しません。</translation>
    </message>
    <message>
        <source>It is not true, false, 1, 0, yes or no.</source>
        <translation>true、false、1、0、yes、no のいずれでもありません。</translation>
    </message>
    <message>
        <source>It is not a date such as 2025-01-31. Set a format for other spellings.</source>
        <translation>2025-01-31 のような日付ではありません。他の表記には書式を設定してください。</translation>
    </message>
    <message>
        <source>It is not a time such as 18:30:00. Set a format for other spellings.</source>
        <translation>18:30:00 のような時刻ではありません。他の表記には書式を設定してください。</translation>
    </message>
    <message>
        <source>It is not a date and time such as 2025-01-31 18:30:00. Set a format for other spellings.</source>
        <translation>2025-01-31 18:30:00 のような日時ではありません。他の表記には書式を設定してください。</translation>
    </message>
    <message>
        <source>It is not a time span such as 1.12:30:00. Set a format for other spellings.</source>
        <translation>1.12:30:00 のような期間ではありません。他の表記には書式を設定してください。</translation>
    </message>
    <message>
        <source>It is not a GUID of 32 hexadecimal digits.</source>
        <translation>16 進数 32 桁の GUID ではありません。</translation>
    </message>
    <message>
        <source>It is not Base64 text.</source>
        <translation>Base64 テキストではありません。</translation>
    </message>
    <message>
        <source>It is not a number as the culture %1 writes them.</source>
        <translation>カルチャ %1 の表記の数値ではありません。</translation>
    </message>
    <message>
        <source>TIMESTAMP_NS holds only the years 1678 to 2261.</source>
        <translation>TIMESTAMP_NS に格納できるのは 1678～2261 年だけです。</translation>
    </message>
    <message>
        <source>It is not a whole number.</source>
        <translation>整数ではありません。</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>数値ではありません。</translation>
    </message>
    <message>
        <source>It would lose detail as %1. Choose a type that holds it, or allow data truncation.</source>
        <translation>%1 にすると精度が失われます。値が収まる型を選択するか、データの切り捨てを許可してください。</translation>
    </message>
    <message>
        <source>It is not a finite number, which %1 needs.</source>
        <translation>%1 には有限の数値が必要ですが、有限ではありません。</translation>
    </message>
    <message>
        <source>It is outside the range of %1.</source>
        <translation>%1 の範囲外です。</translation>
    </message>
    <message>
        <source>There is no such date or time in the years 1 to 9999.</source>
        <translation>1～9999 年に、そのような日付または時刻は存在しません。</translation>
    </message>
    <message>
        <source>Its comma could mark decimals or thousands. Set a culture, such as en-us or de-de.</source>
        <translation>コンマが小数点か桁区切りかを判別できません。en-us や de-de などのカルチャを設定してください。</translation>
    </message>
    <message>
        <source>The order of its day, month and year is ambiguous. Set a format, such as dd/MM/yyyy, or a culture, such as en-gb.</source>
        <translation>年、月、日の順序があいまいです。dd/MM/yyyy などの書式、または en-gb などのカルチャを設定してください。</translation>
    </message>
    <message>
        <source>The values of one batch take more than 2 GB as text.</source>
        <translation>1 バッチの値が、テキストにすると 2 GB を超えます。</translation>
    </message>
    <message>
        <source>A second has at most seven digits.</source>
        <translation>秒の小数部は 7 桁までです。</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>A character must follow the last %1.</source>
        <translation>最後の %1 の後に文字が必要です。</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot be used. %2</source>
        <translation>書式 &quot;%1&quot; は使用できません。%2</translation>
    </message>
    <message>
        <source>To read a date, it needs a year, written as yyyy.</source>
        <translation>日付を読み取るには、yyyy で表した年が必要です。</translation>
    </message>
    <message>
        <source>A time span takes d, h, m, s, f and F. Put a backslash before any other character, as in hh\:mm\:ss.</source>
        <translation>期間に使用できるのは d、h、m、s、f、F です。その他の文字の前には、hh\:mm\:ss のようにバックスラッシュを付けてください。</translation>
    </message>
    <message>
        <source>It repeats %1 too often.</source>
        <translation>%1 の繰り返しが多すぎます。</translation>
    </message>
    <message>
        <source>It names no part of a time span, as hh\:mm\:ss does.</source>
        <translation>hh\:mm\:ss のような、期間の要素が含まれていません。</translation>
    </message>
    <message>
        <source>It is outside the years 1 to 9999.</source>
        <translation>1～9999 年の範囲外です。</translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text.</source>
        <translation>有効な UTF-8 テキストではありません。</translation>
    </message>
    <message>
        <source>It has more digits than %1 holds.</source>
        <translation>%1 に格納できる桁数を超えています。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>It counts months, which have no fixed length as a TimeSpan.</source>
        <translation>月数が含まれていますが、月は長さが一定でないため TimeSpan にできません。</translation>
    </message>
    <message>
        <source>Azure Data Factory refuses Parquet column names with white space or any of ,;{}()= and Penstock writes them as they are. To run this copy there, rename these in the mapping: %1.</source>
        <translation>Azure Data Factory では、空白や ,;{}()= を含む Parquet の列名は使用できませんが、Penstock はそのまま書き込みます。このコピーを Azure Data Factory で実行するには、マッピングで次の列の名前を変更してください: %1。</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet. Check that it is whole and has that format. The reader reports: %1</source>
        <translation>Parquet として読み取れません。ファイルが完全で、この形式であることを確認してください。リーダーのメッセージ: %1</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>Azure Data Factory does not write Parquet with %1. Choose snappy, gzip or none to run this copy there.</source>
        <translation>Azure Data Factory は Parquet を %1 で書き込めません。このコピーを Azure Data Factory で実行するには、snappy、gzip、none のいずれかを選択してください。</translation>
    </message>
    <message>
        <source>The INT96 timestamps inside the Parquet column %1 are read to the microsecond.</source>
        <translation>Parquet の列 %1 内の INT96 タイムスタンプは、マイクロ秒まで読み取られます。</translation>
    </message>
    <message>
        <source>rowid %1</source>
        <translation>rowid %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>データ行 %1</translation>
    </message>
    <message>
        <source>and %1 more: see this activity&apos;s Skipped rows</source>
        <translation>ほか %1 件: このアクティビティの「スキップした行」を参照</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Would fail</source>
        <translation>失敗見込み</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Not executed</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新規ファイル</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Started.</source>
        <translation>開始しました。</translation>
    </message>
    <message>
        <source>The report is cut here. penstock runs prints all of it.</source>
        <translation>レポートの以降の部分は省略されています。全体は penstock runs で出力できます。</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>キー %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>value &quot;%1&quot;</source>
        <translation>値 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>A version 1 pipeline is ordered by its datasets, and has no links.</source>
        <translation>バージョン 1 のパイプラインはデータセットで順序が決まるため、リンクはありません。</translation>
    </message>
    <message>
        <source>%1 cannot run after itself.</source>
        <translation>%1 を自身の後に実行することはできません。</translation>
    </message>
    <message>
        <source>An activity needs a name before it can be linked.</source>
        <translation>リンクする前に、アクティビティに名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 and %2 are not side by side. A link cannot enter or leave a container or a branch.</source>
        <translation>%1 と %2 は同じ階層にありません。コンテナーや分岐をまたぐリンクは作成できません。</translation>
    </message>
    <message>
        <source>Two activities are called %1. Rename one before you link it.</source>
        <translation>%1 という名前のアクティビティが 2 つあります。リンクする前に、一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 already runs after %2, so this link would close a circle.</source>
        <translation>%1 は既に %2 の後に実行されるため、このリンクは循環になります。</translation>
    </message>
    <message>
        <source>%1 already runs after %2 on that condition.</source>
        <translation>%1 は既にその条件で %2 の後に実行されます。</translation>
    </message>
    <message>
        <source>A version 1 pipeline cannot hold these activities.</source>
        <translation>バージョン 1 のパイプラインに、これらのアクティビティは含められません。</translation>
    </message>
    <message>
        <source>The activities there are not a list. Mend that in the JSON view first.</source>
        <translation>その場所の activities がリストではありません。先に JSON 表示で修正してください。</translation>
    </message>
    <message>
        <source>That would nest the pipeline&apos;s JSON more than %1 deep.</source>
        <translation>パイプラインの JSON の入れ子が %1 階層を超えてしまいます。</translation>
    </message>
    <message>
        <source>A container cannot move into itself.</source>
        <translation>コンテナーを自身の中に移動することはできません。</translation>
    </message>
    <message>
        <source>Another activity is called %1.</source>
        <translation>%1 という名前のアクティビティが既にあります。</translation>
    </message>
    <message>
        <source>The link %1 could not come along, and was dropped.</source>
        <translation>リンク %1 は引き継げないため、削除されました。</translation>
    </message>
    <message>
        <source>%1 links could not come along, and were dropped: %2</source>
        <translation>%1 個のリンクは引き継げないため、削除されました: %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>ソースなし</translation>
    </message>
    <message>
        <source>no destination</source>
        <translation>コピー先なし</translation>
    </message>
    <message>
        <source>upsert</source>
        <translation>アップサート</translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation>1 件ずつ</translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation>%1 件ずつ</translation>
    </message>
    <message>
        <source>return value</source>
        <translation>戻り値</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 inside</source>
        <translation>内部に %1 個</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 回</translation>
    </message>
    <message>
        <source>Failed %1 of %2 times</source>
        <translation>%2 回中 %1 回失敗</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 件失敗</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Pinned in %1</source>
        <translation>%1 で固定</translation>
    </message>
    <message>
        <source>Version 1: not supported</source>
        <translation>バージョン 1: 未サポート</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>未サポート</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功時</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>失敗時</translation>
    </message>
    <message>
        <source>On completion</source>
        <translation>完了時</translation>
    </message>
    <message>
        <source>On skip</source>
        <translation>スキップ時</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>The source differs from the saved schema.</source>
        <translation>ソースが保存済みのスキーマと異なります。</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>追加: %1。</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>削除: %1。</translation>
    </message>
    <message>
        <source>Of another type: %1.</source>
        <translation>型の変更: %1。</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>新しい環境</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新しいトリガー</translation>
    </message>
    <message>
        <source>New pipeline</source>
        <translation>新しいパイプライン</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Copy data</source>
        <translation>データのコピー</translation>
    </message>
    <message>
        <source>Copy rows or files from a source to a destination</source>
        <translation>行またはファイルをソースからコピー先へコピー</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前変更</translation>
    </message>
    <message>
        <source>Nothing uses it. Its file is removed when you save.</source>
        <translation>どこからも使用されていません。保存時にファイルが削除されます。</translation>
    </message>
    <message>
        <source>These use it, and will stop working:</source>
        <translation>次の項目が使用しているため、動作しなくなります:</translation>
    </message>
    <message>
        <source>Delete needs a dataset of files. Use a Script to delete from a table.</source>
        <translation>「削除」にはファイルのデータセットが必要です。テーブルから削除するには「スクリプト」を使用してください。</translation>
    </message>
    <message>
        <source>Its path is empty, which would delete from all of %1. Name a folder, or set Wildcard folder path to * if that is meant.</source>
        <translation>パスが空のため、%1 全体が削除の対象になります。フォルダーを指定してください。意図した動作であれば、「ワイルドカードフォルダーパス」を * に設定してください。</translation>
    </message>
    <message>
        <source>The expression for %1 gave nothing, so every file would be deleted. Remove the setting if that is meant.</source>
        <translation>「%1」の式の結果が空のため、すべてのファイルが削除されてしまいます。意図した動作であれば、この設定を削除してください。</translation>
    </message>
    <message>
        <source>A link takes it out of the connection&apos;s folder, so nothing is deleted.</source>
        <translation>リンクが接続のフォルダーの外を指しているため、何も削除されません。</translation>
    </message>
    <message>
        <source>There is nothing to delete at %1.</source>
        <translation>%1 に削除するものはありません。</translation>
    </message>
    <message>
        <source>The file name is empty, so it deletes from all of %1.</source>
        <translation>ファイル名が空のため、%1 全体が削除の対象になります。</translation>
    </message>
    <message>
        <source>%1, so it cannot be deleted. Rename it.</source>
        <translation>%1。そのため削除できません。名前を変更してください。</translation>
    </message>
    <message>
        <source>A link takes %1 out of the connection&apos;s folder, so its files stay.</source>
        <translation>%1 はリンクで接続のフォルダーの外を指しているため、そのファイルは残ります。</translation>
    </message>
    <message>
        <source>Files deleted before that: %1.</source>
        <translation>それまでに削除されたファイル: %1 件。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete files or folders</source>
        <translation>ファイルまたはフォルダーを削除</translation>
    </message>
    <message>
        <source>It is in use. Without it, runs use the connections as they are declared.</source>
        <translation>使用中です。削除すると、実行では接続が定義どおりに使用されます。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 を削除しますか?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Overwrite changes made outside Penstock?</source>
        <translation>Penstock の外部で行われた変更を上書きしますか?</translation>
    </message>
    <message>
        <source>These files have changed since Penstock read them:</source>
        <translation>次のファイルは、Penstock が読み取った後に変更されています:</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>非アクティブ</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>The run history cannot be used: %1. If the file is damaged, move it away to start a new one.</source>
        <translation>実行履歴を使用できません: %1。ファイルが破損している場合は、別の場所に移動すると新しい履歴が作成されます。</translation>
    </message>
    <message>
        <source>A newer Penstock wrote this run history: it has version %1, and this one reads up to %2. Update Penstock, or set PENSTOCK_STATE_DIR to another folder.</source>
        <translation>この実行履歴は新しい Penstock で書き込まれています。履歴のバージョンは %1 ですが、読み取れるのは %2 までです。Penstock を更新するか、PENSTOCK_STATE_DIR に別のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>Its process ended while it was at work. The counts show how far it had got, not what reached the destination.</source>
        <translation>処理中にプロセスが終了しました。件数はそこまでの進行状況であり、コピー先に届いた量ではありません。</translation>
    </message>
    <message>
        <source>This workspace has no run %1.</source>
        <translation>このワークスペースに実行 %1 はありません。</translation>
    </message>
    <message>
        <source>This build of Penstock lacks the encoding %1.</source>
        <translation>この Penstock のビルドは、エンコード %1 に対応していません。</translation>
    </message>
    <message>
        <source>It is compressed. Set the dataset&apos;s Compression type to %1.</source>
        <translation>圧縮されています。データセットの「圧縮の種類」を %1 に設定してください。</translation>
    </message>
    <message>
        <source>Its byte order mark says %1: set the dataset&apos;s Encoding to that.</source>
        <translation>バイトオーダーマークは %1 を示しています。データセットの「エンコード」をこれに合わせてください。</translation>
    </message>
    <message>
        <source>%1 looks like UTF-8, but is read as %2. Check the dataset&apos;s Encoding.</source>
        <translation>%1 は UTF-8 のようですが、%2 として読み取られます。データセットの「エンコード」を確認してください。</translation>
    </message>
    <message>
        <source>The file shrank while it was being read.</source>
        <translation>読み取り中にファイルが小さくなりました。</translation>
    </message>
    <message>
        <source>It cannot be unpacked as %1. Check that it is whole and has that Compression type.</source>
        <translation>%1 として展開できません。ファイルが完全で、「圧縮の種類」が合っていることを確認してください。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB and more than %2 times its size, which is the limit.</source>
        <translation>展開後のサイズが %1 MB を超え、かつ元の %2 倍を超えるため、上限に達しました。</translation>
    </message>
    <message>
        <source>This is not %1 text. %2</source>
        <translation>%1 のテキストではありません。%2</translation>
    </message>
    <message>
        <source>Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation>データセットの「エンコード」を、WINDOWS-1252 など、ファイルの保存時のものに設定してください。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a column name or delimiter. Choose UTF-8.</source>
        <translation>ファイルのエンコードでは、列名または区切り記号を表現できません。UTF-8 を選択してください。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold a member&apos;s name. Choose UTF-8.</source>
        <translation>ファイルのエンコードでは、メンバー名を表現できません。UTF-8 を選択してください。</translation>
    </message>
    <message>
        <source>Only an object can be written as a whole record.</source>
        <translation>レコード全体として書き込めるのはオブジェクトだけです。</translation>
    </message>
    <message>
        <source>The encoding %1 lacks one of its characters.</source>
        <translation>エンコード %1 にない文字が含まれています。</translation>
    </message>
    <message>
        <source>A destination&apos;s path cannot have an array index. Map a whole array, or use members.</source>
        <translation>コピー先のパスに配列のインデックスは使用できません。配列全体をマッピングするか、メンバーを使用してください。</translation>
    </message>
    <message>
        <source>Another column is written to the same place, around it or inside it.</source>
        <translation>別の列が、同じ場所、その外側、またはその内側に書き込まれます。</translation>
    </message>
    <message>
        <source>Some text in the column %1 is spelled like the null value, and will read back as NULL. Set a quote character to keep them apart.</source>
        <translation>列 %1 に null 値と同じ表記のテキストがあり、読み戻すと NULL になります。区別するには、引用符文字を設定してください。</translation>
    </message>
    <message>
        <source>It holds a delimiter or line break, which needs a quote character in the destination dataset.</source>
        <translation>区切り記号または改行が含まれているため、コピー先データセットに引用符文字が必要です。</translation>
    </message>
    <message>
        <source>It holds a line break, and the destination dataset has multiline off.</source>
        <translation>改行が含まれていますが、コピー先データセットで multiline がオフになっています。</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB. A quote may be unclosed, or the row delimiter wrong.</source>
        <translation>ここから始まる行が %1 MB を超えています。引用符が閉じられていないか、行区切り記号が正しくない可能性があります。</translation>
    </message>
    <message>
        <source>The header has no name for column %1. If this line is a title, set Skip line count.</source>
        <translation>ヘッダーに列 %1 の名前がありません。この行がタイトルの場合は、「スキップ行数」を設定してください。</translation>
    </message>
    <message>
        <source>The file&apos;s lines do not end in the dataset&apos;s row delimiter. Clear that setting to accept any line end.</source>
        <translation>ファイルの行末が、データセットの行区切り記号と異なります。どの改行も受け付けるには、この設定をクリアしてください。</translation>
    </message>
    <message>
        <source>The row has more than %1 fields.</source>
        <translation>行のフィールド数が %1 を超えています。</translation>
    </message>
    <message>
        <source>%1 is read as a single column. Check the dataset&apos;s column delimiter.</source>
        <translation>%1 は 1 つの列として読み取られます。データセットの列区切り記号を確認してください。</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>区切りテキスト</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>A column delimiter is required.</source>
        <translation>列区切り記号は必須です。</translation>
    </message>
    <message>
        <source>The column and row delimiters must not share a character.</source>
        <translation>列区切り記号と行区切り記号に同じ文字は使用できません。</translation>
    </message>
    <message>
        <source>%1 must be one character, or none.</source>
        <translation>「%1」は 1 文字、またはなしにしてください。</translation>
    </message>
    <message>
        <source>%1 must not be part of a delimiter.</source>
        <translation>「%1」に、区切り記号に含まれる文字は使用できません。</translation>
    </message>
    <message>
        <source>The null value must not hold a delimiter or the quote character.</source>
        <translation>null 値に、区切り記号や引用符文字は含められません。</translation>
    </message>
    <message>
        <source>Quotes are doubled. Data Factory refuses a quote character without an escape character.</source>
        <translation>引用符は 2 つ重ねられます。Data Factory では、エスケープ文字なしの引用符文字は使用できません。</translation>
    </message>
    <message>
        <source>The dataset&apos;s title lines are skipped. Data Factory would need Skip line count here.</source>
        <translation>データセットのタイトル行はスキップされます。Data Factory では、ここに「スキップ行数」が必要です。</translation>
    </message>
    <message>
        <source>Rows of empty fields are skipped. Data Factory would copy them as NULLs.</source>
        <translation>空フィールドのみの行はスキップされます。Data Factory では NULL としてコピーされます。</translation>
    </message>
    <message>
        <source>Data Factory has no guard against formulas, and writes such text as it is.</source>
        <translation>Data Factory には数式の実行を防止する機能がなく、そのようなテキストもそのまま書き込まれます。</translation>
    </message>
    <message>
        <source>Data Factory refuses to turn Quote all text off.</source>
        <translation>Data Factory では、「全テキストを引用符で囲む」をオフにできません。</translation>
    </message>
    <message>
        <source>Fields in this row: %1. Fields in the first row: %2.</source>
        <translation>この行のフィールド数: %1。先頭行のフィールド数: %2。</translation>
    </message>
    <message>
        <source>If the file starts with a title, set Skip line count. Otherwise check the column delimiter.</source>
        <translation>ファイルがタイトルで始まる場合は、「スキップ行数」を設定してください。そうでなければ、列区切り記号を確認してください。</translation>
    </message>
    <message>
        <source>The quotes join lines %1 to %2 into one row, which is never skipped, since it may hold others.</source>
        <translation>引用符によって %1～%2 行目が 1 つのデータ行になっています。他の行を含んでいる可能性があるため、スキップされません。</translation>
    </message>
    <message>
        <source>A quote inside a value is doubled, and is read as one quote. Data Factory would need the dataset&apos;s escapeChar set to the quote character.</source>
        <translation>値の中の引用符が 2 つ重ねられており、1 つの引用符として読み取られます。Data Factory では、データセットの escapeChar を引用符文字に設定する必要があります。</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>ここで始まる引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Text follows a closing quote.</source>
        <translation>閉じ引用符の後にテキストがあります。</translation>
    </message>
    <message>
        <source>Check the dataset&apos;s column delimiter, quote character and escape character.</source>
        <translation>データセットの列区切り記号、引用符文字、エスケープ文字を確認してください。</translation>
    </message>
    <message>
        <source>In dates such as %1, the last number is taken for a year from 1950 to 2049.</source>
        <translation>%1 のような日付では、最後の数値を 1950～2049 の年と見なします。</translation>
    </message>
    <message>
        <source>The comma in %1 may mark thousands or decimals.</source>
        <translation>%1 のコンマは、桁区切りと小数点のどちらの可能性もあります。</translation>
    </message>
    <message>
        <source>Dates such as %1 may start with the day or the month.</source>
        <translation>%1 のような日付は、先頭が日と月のどちらの可能性もあります。</translation>
    </message>
    <message>
        <source>The header repeats %1, so the later column is called %2.</source>
        <translation>ヘッダーで %1 が重複しているため、後の列の名前を %2 にします。</translation>
    </message>
    <message>
        <source>The column %1 stays text. %2 Name a culture, such as en-us or de-de, to settle it.</source>
        <translation>列 %1 はテキストのままです。%2 確定するには、en-us や de-de などのカルチャを指定してください。</translation>
    </message>
    <message>
        <source>The column %1 stays text, because &quot;%2&quot; is not a plain number or date like the rest.</source>
        <translation>&quot;%2&quot; が他の値のような単純な数値や日付ではないため、列 %1 はテキストのままです。</translation>
    </message>
    <message>
        <source>Check the column %1. %2</source>
        <translation>列 %1 を確認してください。%2</translation>
    </message>
    <message>
        <source>The column %1 is read as numbers. If they are a spreadsheet&apos;s dates, give them a date format there.</source>
        <translation>列 %1 は数値として読み取られます。表計算ソフトの日付である場合は、そちらで日付の書式を設定してください。</translation>
    </message>
    <message>
        <source>The first row is taken for data, so the columns are numbered.</source>
        <translation>先頭行をデータと見なしたため、列には番号が付きます。</translation>
    </message>
    <message>
        <source>Some of its cells are numbers, and some are text with another decimal mark.</source>
        <translation>数値のセルと、別の小数点記号を使ったテキストのセルが混在しています。</translation>
    </message>
    <message>
        <source>The point in %1 is taken to mark thousands, since other columns have decimal commas.</source>
        <translation>他の列で小数点にコンマが使われているため、%1 のピリオドは桁区切りと見なします。</translation>
    </message>
    <message>
        <source>The point in %1 may mark thousands or decimals.</source>
        <translation>%1 のピリオドは、桁区切りと小数点のどちらの可能性もあります。</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is taken for a title, and skipped.</source>
        <translation>行 &quot;%1&quot; はタイトルと見なしてスキップします。</translation>
    </message>
    <message>
        <source>A space follows each delimiter. It is kept as part of text values.</source>
        <translation>各区切り記号の後に空白があります。空白はテキスト値の一部として保持されます。</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (プロセス %2)</translation>
    </message>
    <message>
        <source>SQLite keeps only 15 digits of a number, so the column %1 is text, declared as %2. In SQL, comparisons and sorting treat it as text unless you cast it.</source>
        <translation>SQLite は数値を 15 桁までしか保持しないため、列 %1 は %2 と宣言されたテキストになります。SQL での比較や並べ替えでは、キャストしない限りテキストとして扱われます。</translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation>SQLite</translation>
    </message>
    <message>
        <source>A SQL database in one file on this machine</source>
        <translation>このマシン上の単一ファイルの SQL データベース</translation>
    </message>
    <message>
        <source>Tested against SQLite itself.</source>
        <translation>SQLite 本体でテスト済みです。</translation>
    </message>
    <message>
        <source>A copy within one database keeps its rows here for a while, and could not: %1.</source>
        <translation>同じデータベース内のコピーでは行をここに一時保存しますが、保存できませんでした: %1。</translation>
    </message>
    <message>
        <source>It is a folder, not a SQLite database.</source>
        <translation>SQLite データベースではなく、フォルダーです。</translation>
    </message>
    <message>
        <source>SQLite cannot open it, or a file beside it: %1.</source>
        <translation>SQLite でこのファイル、または付随するファイルを開けません: %1。</translation>
    </message>
    <message>
        <source>There is no such database.</source>
        <translation>そのデータベースは存在しません。</translation>
    </message>
    <message>
        <source>SQL cannot hold a NUL character.</source>
        <translation>SQL に NUL 文字は含められません。</translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation>SQLite のメッセージ: %1。</translation>
    </message>
    <message>
        <source>The database is locked by %1. Let it finish, or raise the connection&apos;s Lock timeout.</source>
        <translation>データベースは %1 によってロックされています。終了を待つか、接続の「ロックタイムアウト」を長くしてください。</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>別のプログラム</translation>
    </message>
    <message>
        <source>It is not a SQLite database, or it is encrypted.</source>
        <translation>SQLite データベースではないか、暗号化されています。</translation>
    </message>
    <message>
        <source>You may not write to the database, or to its folder.</source>
        <translation>データベースまたはそのフォルダーへの書き込み権限がありません。</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity SQLite&apos;s own with an override in the environment.</source>
        <translation>Penstock は SQL を変換しません。別のデータベース向けの SQL の場合は、環境のオーバーライドでアクティビティに SQLite 用の SQL を指定してください。</translation>
    </message>
    <message>
        <source>It does not fit the column&apos;s type, %1. In the mapping, give the column a source type that holds it, such as String.</source>
        <translation>列の型 %1 に収まりません。マッピングで、String など値が収まるソースの型を列に指定してください。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. To copy its bytes, read the column with CAST(… AS BLOB) in a query.</source>
        <translation>UTF-8 テキストではありません。バイト列をコピーするには、クエリで CAST(… AS BLOB) を使って列を読み取ってください。</translation>
    </message>
    <message>
        <source>SQLite would round it to a float in a column of type %1. A column of type DECIMAL_TEXT(p,s) keeps every digit.</source>
        <translation>%1 型の列では、SQLite によって浮動小数点数に丸められます。DECIMAL_TEXT(p,s) 型の列ならすべての桁が保持されます。</translation>
    </message>
    <message>
        <source>SQLite cannot store NaN, and would make it NULL.</source>
        <translation>SQLite は NaN を格納できず、NULL になってしまいます。</translation>
    </message>
    <message>
        <source>SQLite would store it as a number, spelled differently, in a column of type %1. Use a TEXT column, or map it as a number.</source>
        <translation>%1 型の列では、SQLite によって表記の異なる数値として格納されます。TEXT 列を使用するか、数値としてマッピングしてください。</translation>
    </message>
    <message>
        <source>Rows that count as copied, but that a trigger or ON CONFLICT clause of %1 ignored: %2.</source>
        <translation>コピー済みに数えられていても、%1 のトリガーまたは ON CONFLICT 句で無視された行: %2 件。</translation>
    </message>
    <message>
        <source>Rows that an ON CONFLICT REPLACE clause of %1 replaced with later ones: %2.</source>
        <translation>%1 の ON CONFLICT REPLACE 句によって後の行に置き換えられた行: %2 件。</translation>
    </message>
    <message>
        <source>A value is too large for SQLite.</source>
        <translation>値が SQLite には大きすぎます。</translation>
    </message>
    <message>
        <source>The table refused a row and rolled back the whole copy: %1.</source>
        <translation>テーブルが行を拒否し、コピー全体をロールバックしました: %1。</translation>
    </message>
    <message>
        <source>The table refused the row: %1.</source>
        <translation>テーブルが行を拒否しました: %1。</translation>
    </message>
    <message>
        <source>It must be one statement that only reads, such as a SELECT.</source>
        <translation>SELECT など、読み取りのみを行う 1 つのステートメントにしてください。</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>It gives no result to read. Use a SELECT, or a procedure that gives rows.</source>
        <translation>読み取る結果が返されません。SELECT、または行を返すプロシージャを使用してください。</translation>
    </message>
    <message>
        <source>There is no such table or view.</source>
        <translation>そのテーブルまたはビューは存在しません。</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity other SQL with an override in the environment.</source>
        <translation>Penstock は SQL を変換しません。別のデータベース向けの SQL の場合は、環境のオーバーライドでアクティビティに別の SQL を指定してください。</translation>
    </message>
    <message>
        <source>The reply to COMMIT was lost. %1</source>
        <translation>COMMIT への応答が失われました。%1</translation>
    </message>
    <message>
        <source>The outcome is unknown: the database holds all of the changes or none. Look before you run it again.</source>
        <translation>結果は不明です。データベースには、変更がすべて反映されているか、まったく反映されていないかのどちらかです。再実行する前に確認してください。</translation>
    </message>
    <message>
        <source>There is no such table. %1 has none.</source>
        <translation>そのテーブルは存在しません。%1 にテーブルはありません。</translation>
    </message>
    <message>
        <source>There is no such table. %1 has: %2.</source>
        <translation>そのテーブルは存在しません。%1 のテーブル: %2。</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1.</source>
        <translation>フォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>The script shares the copy&apos;s transaction, so it cannot use BEGIN, COMMIT, ROLLBACK, savepoints or ATTACH, or set the journal mode.</source>
        <translation>スクリプトはコピーとトランザクションを共有するため、BEGIN、COMMIT、ROLLBACK、セーブポイント、ATTACH の使用や、ジャーナルモードの設定はできません。</translation>
    </message>
    <message>
        <source>The script runs before the table is auto-created. Check that the table is there, as DROP TABLE IF EXISTS does.</source>
        <translation>スクリプトはテーブルの自動作成より前に実行されます。DROP TABLE IF EXISTS のように、テーブルの有無を確認してください。</translation>
    </message>
    <message>
        <source>SQLite empties a table with DELETE FROM.</source>
        <translation>SQLite でテーブルを空にするには DELETE FROM を使用します。</translation>
    </message>
    <message>
        <source>It took longer than its timeout allows.</source>
        <translation>タイムアウトの時間を超えました。</translation>
    </message>
    <message>
        <source>That is row %1 of the result.</source>
        <translation>結果の %1 行目です。</translation>
    </message>
    <message>
        <source>A script cannot use ATTACH. Copy the rows of another database instead.</source>
        <translation>スクリプトでは ATTACH を使用できません。代わりに、他のデータベースの行をコピーしてください。</translation>
    </message>
    <message>
        <source>A script can only end a transaction that it started with BEGIN.</source>
        <translation>スクリプトが終了できるのは、自身が BEGIN で開始したトランザクションだけです。</translation>
    </message>
    <message>
        <source>The pre-copy script shares the copy&apos;s transaction, so it cannot start or end one. Run it in a Script activity instead.</source>
        <translation>コピー前スクリプトはコピーとトランザクションを共有するため、トランザクションの開始や終了はできません。代わりに「スクリプト」アクティビティで実行してください。</translation>
    </message>
    <message>
        <source>The pre-copy script failed in the statement at its line %1. %2</source>
        <translation>コピー前スクリプトが %1 行目のステートメントで失敗しました。%2</translation>
    </message>
    <message>
        <source>The pre-copy script failed. %1</source>
        <translation>コピー前スクリプトが失敗しました。%1</translation>
    </message>
    <message>
        <source>The script left a transaction open, so that was rolled back. End it with COMMIT.</source>
        <translation>スクリプトがトランザクションを開いたままにしたため、ロールバックされました。COMMIT で終了してください。</translation>
    </message>
    <message>
        <source>The database was not changed.</source>
        <translation>データベースは変更されていません。</translation>
    </message>
    <message>
        <source>The name %1 is longer than the %2 bytes that the database keeps.</source>
        <translation>名前 %1 は、データベースが保持できる %2 バイトを超えています。</translation>
    </message>
    <message>
        <source>What the procedure had committed stays.</source>
        <translation>プロシージャがコミット済みの内容は残ります。</translation>
    </message>
    <message>
        <source>%1 has no index on %2, so each batch of the upsert reads all of it.</source>
        <translation>%1 には %2 のインデックスがないため、アップサートのバッチごとにテーブル全体が読み取られます。</translation>
    </message>
    <message>
        <source>What the script had committed stays.</source>
        <translation>スクリプトがコミット済みの内容は残ります。</translation>
    </message>
    <message>
        <source>There is no database at %1. A copy that writes here creates it.</source>
        <translation>%1 にデータベースはありません。ここに書き込むコピーによって作成されます。</translation>
    </message>
    <message>
        <source>Connected with %1. Tables and views: %2.</source>
        <translation>%1 に接続しました。テーブルとビュー: %2 件。</translation>
    </message>
    <message>
        <source>A rehearsal runs no statement that may write.</source>
        <translation>リハーサルでは、書き込む可能性のあるステートメントは実行しません。</translation>
    </message>
    <message>
        <source>%1 has no effect unless Write behavior is Upsert.</source>
        <translation>「%1」は、「書き込み動作」が「アップサート」の場合にのみ有効です。</translation>
    </message>
    <message>
        <source>The key column %1 is not in the mapping.</source>
        <translation>キー列 %1 がマッピングにありません。</translation>
    </message>
    <message>
        <source>This database has no schemas, so the interim table is a temporary one.</source>
        <translation>このデータベースにはスキーマがないため、中間テーブルは一時テーブルになります。</translation>
    </message>
    <message>
        <source>%1 has no effect while Use TempDB is on.</source>
        <translation>「TempDB を使用」がオンの間、「%1」は効果がありません。</translation>
    </message>
    <message>
        <source>%1 has no procedures that take rows. In an environment, override the activity to insert or upsert instead.</source>
        <translation>%1 には行を受け取るプロシージャがありません。環境でアクティビティをオーバーライドし、挿入またはアップサートにしてください。</translation>
    </message>
    <message>
        <source>Name the parameter that takes the rows.</source>
        <translation>行を受け取るパラメーターの名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 has no effect with a stored procedure.</source>
        <translation>ストアドプロシージャでは、「%1」は効果がありません。</translation>
    </message>
    <message>
        <source>Azure Table storage</source>
        <translation>Azure Table Storage</translation>
    </message>
    <message>
        <source>The tables of a storage account</source>
        <translation>ストレージアカウントのテーブル</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself.</source>
        <translation>Azurite でテスト済みです。実際の Azure では未確認です。</translation>
    </message>
    <message>
        <source>tableName has no effect, since Table is set.</source>
        <translation>「テーブル」が設定されているため、tableName は効果がありません。</translation>
    </message>
    <message>
        <source>A destination dataset needs a table.</source>
        <translation>コピー先データセットにはテーブルが必要です。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, or a date such as 2025-01-31.</source>
        <translation>「%1」には整数、または 2025-01-31 のような日付を指定してください。</translation>
    </message>
    <message>
        <source>The upper bound must be of the lower bound&apos;s kind, and not below it.</source>
        <translation>上限には、下限と同じ種類で、下限以上の値を指定してください。</translation>
    </message>
    <message>
        <source>Penstock has no partition option %1, so one query reads all rows.</source>
        <translation>Penstock にはパーティションオプション %1 がないため、1 つのクエリですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>%1 has no effect unless Partition option is Dynamic range.</source>
        <translation>「%1」は、「パーティションオプション」が「動的範囲」の場合にのみ有効です。</translation>
    </message>
    <message>
        <source>The query has a partition condition. Remove it, or set Partition option to Dynamic range.</source>
        <translation>クエリにパーティション条件があります。削除するか、「パーティションオプション」を「動的範囲」に設定してください。</translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a query in the place of %2 with an override, or pin its output.</source>
        <translation>%1 にはストアドプロシージャがありません。環境のオーバーライドで %2 の代わりのクエリをアクティビティに指定するか、出力を固定してください。</translation>
    </message>
    <message>
        <source>Choose a table in the source dataset, or use a query.</source>
        <translation>ソースデータセットでテーブルを選択するか、クエリを使用してください。</translation>
    </message>
    <message>
        <source>There is no such table. Choose another, or set Table option to Auto create table.</source>
        <translation>そのテーブルは存在しません。別のテーブルを選択するか、「テーブルオプション」を「テーブルの自動作成」に設定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a type. Give one such as TEXT or DECIMAL(12,2), and nothing else.</source>
        <translation>&quot;%1&quot; は型の名前ではありません。TEXT や DECIMAL(12,2) のように、型名だけを指定してください。</translation>
    </message>
    <message>
        <source>A batch took longer than the Write batch timeout allows. Raise that, or lower the Write batch size.</source>
        <translation>バッチが「書き込みバッチタイムアウト」を超えました。この値を長くするか、「書き込みバッチサイズ」を小さくしてください。</translation>
    </message>
    <message>
        <source>The source has no columns, and no mapping gives their names and types, so the table %1 cannot be created.</source>
        <translation>ソースに列がなく、列の名前と型を示すマッピングもないため、テーブル %1 を作成できません。</translation>
    </message>
    <message>
        <source>There is no table type called %1.</source>
        <translation>%1 という名前のテーブル型はありません。</translation>
    </message>
    <message>
        <source>The slice identifier needs a binary column of 32 bytes with this name.</source>
        <translation>スライス識別子には、この名前の 32 バイトのバイナリ列が必要です。</translation>
    </message>
    <message>
        <source>The pre-copy script was rolled back.</source>
        <translation>コピー前スクリプトはロールバックされました。</translation>
    </message>
    <message>
        <source>It cannot be NULL and has no default, but nothing is mapped to it.</source>
        <translation>NULL を許容せず既定値もありませんが、何もマッピングされていません。</translation>
    </message>
    <message>
        <source>The database takes two columns for the same name. Rename one in the mapping.</source>
        <translation>データベースでは 2 つの列が同じ名前と見なされます。マッピングで一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>An upsert needs Key columns, since the table has no primary key.</source>
        <translation>テーブルに主キーがないため、アップサートには「キー列」が必要です。</translation>
    </message>
    <message>
        <source>It is a key of the upsert, but nothing is mapped to it.</source>
        <translation>アップサートのキーですが、何もマッピングされていません。</translation>
    </message>
    <message>
        <source>Choose a table.</source>
        <translation>テーブルを選択してください。</translation>
    </message>
    <message>
        <source>Reading took longer than the Query timeout allows.</source>
        <translation>読み取りが「クエリタイムアウト」を超えました。</translation>
    </message>
    <message>
        <source>The copy reads where it writes, so one query reads all rows first.</source>
        <translation>コピーの読み取り元と書き込み先が同じため、最初に 1 つのクエリですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>Rows superseded by a later row with the same key (%1): %2.</source>
        <translation>同じキー (%1) を持つ後の行に置き換えられた行: %2 件。</translation>
    </message>
    <message>
        <source>The source has this key more than once, and no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation>ソースにこのキーが複数あり、どの行が最後かを決める順序がありません。ORDER BY を含む 1 つのクエリで読み取ってください。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルに書き込めません: %1。</translation>
    </message>
    <message>
        <source>You may not read the folder %1.</source>
        <translation>フォルダー %1 の読み取り権限がありません。</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>%1 にフォルダーはありません。</translation>
    </message>
    <message>
        <source>It is not inside the connection&apos;s folder, so it is not deleted.</source>
        <translation>接続のフォルダー内にないため、削除されません。</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>削除できません: %1。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Files in a folder on this machine</source>
        <translation>このマシンのフォルダー内のファイル</translation>
    </message>
    <message>
        <source>The connection %1 leads to %2, which is a Windows path. Map it to a folder on this machine in an environment.</source>
        <translation>接続 %1 の接続先 %2 は Windows のパスです。環境でこのマシンのフォルダーに割り当ててください。</translation>
    </message>
    <message>
        <source>There is no folder at %1. A copy that writes here creates it.</source>
        <translation>%1 にフォルダーはありません。ここに書き込むコピーによって作成されます。</translation>
    </message>
    <message>
        <source>Azure Files</source>
        <translation>Azure Files</translation>
    </message>
    <message>
        <source>A file share that is mounted on this machine</source>
        <translation>このマシンにマウントされたファイル共有</translation>
    </message>
    <message>
        <source>Tested against a folder, never a mounted share.</source>
        <translation>フォルダーでテスト済みです。マウントした共有では未確認です。</translation>
    </message>
    <message>
        <source>There is no folder at %1. Mount the share there.</source>
        <translation>%1 にフォルダーはありません。そこに共有をマウントしてください。</translation>
    </message>
    <message>
        <source>a mounted file share</source>
        <translation>マウントされたファイル共有</translation>
    </message>
    <message>
        <source>Mount the share and name its folder</source>
        <translation>共有をマウントして、そのフォルダーを指定してください</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n item(s).</source>
        <translation>
            <numerusform>%1 には %n 個の項目があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A folder has this name, so a file cannot.</source>
        <translation>同じ名前のフォルダーがあるため、この名前のファイルは作成できません。</translation>
    </message>
    <message>
        <source>The name is longer than %1 bytes.</source>
        <translation>名前が %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>A file has this name, so a folder cannot.</source>
        <translation>同じ名前のファイルがあるため、この名前のフォルダーは作成できません。</translation>
    </message>
    <message>
        <source>You may not write to this folder.</source>
        <translation>このフォルダーへの書き込み権限がありません。</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. Penstock publishes the rest when it next starts.</source>
        <translation>%2 個中 %1 個のファイルを配置しました。残りは Penstock の次回起動時に配置されます。</translation>
    </message>
    <message>
        <source>The cause may quote its input. Turn off Secure input to see it.</source>
        <translation>原因に入力の内容が含まれている可能性があります。表示するには「入力の保護」をオフにしてください。</translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation>%1 回目の試行が失敗しました。%2</translation>
    </message>
    <message>
        <source>Attempt %1 starts.</source>
        <translation>%1 回目の試行を開始します。</translation>
    </message>
    <message>
        <source>It ran past its timeout of %1 s. Raise Timeout to give it longer.</source>
        <translation>タイムアウト (%1 秒) を超えました。時間を延ばすには「タイムアウト」を長くしてください。</translation>
    </message>
    <message>
        <source>The run never reached its breakpoint, %1.</source>
        <translation>実行はブレークポイント %1 に到達しませんでした。</translation>
    </message>
    <message>
        <source>This run could not be saved in the history. %1</source>
        <translation>この実行を履歴に保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Penstock obeys this timeout, but Data Factory refuses one under 10 minutes.</source>
        <translation>Penstock はこのタイムアウトに従いますが、Data Factory では 10 分未満は指定できません。</translation>
    </message>
    <message>
        <source>Penstock obeys this retry interval, but Data Factory refuses one under 30 seconds.</source>
        <translation>Penstock はこの再試行間隔に従いますが、Data Factory では 30 秒未満は指定できません。</translation>
    </message>
    <message>
        <source>The name %1 is used by more than one file: %2. Rename all but one.</source>
        <translation>名前 %1 が複数のファイルで使用されています: %2。1 つを残して名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 rows were read, but %2 were copied and %3 skipped.</source>
        <translation>%1 行を読み取りましたが、コピーは %2 行、スキップは %3 行でした。</translation>
    </message>
    <message>
        <source>The source is open.</source>
        <translation>ソースを開きました。</translation>
    </message>
    <message>
        <source>%1 is ready for rows.</source>
        <translation>%1 に行を書き込む準備ができました。</translation>
    </message>
    <message>
        <source>Tasks that look for the ends of rows: %1.</source>
        <translation>行の終わりを探すタスク: %1 件。</translation>
    </message>
    <message>
        <source>Tasks that count the files to write: %1.</source>
        <translation>書き込むファイルを数えるタスク: %1 件。</translation>
    </message>
    <message>
        <source>The copy runs on this machine, not on Spark. %1</source>
        <translation>このコピーは Spark ではなくこのマシンで実行します。%1</translation>
    </message>
    <message>
        <source>Starting Spark on %1.</source>
        <translation>%1 で Spark を起動しています。</translation>
    </message>
    <message>
        <source>The Spark application is %1.</source>
        <translation>Spark アプリケーションは %1 です。</translation>
    </message>
    <message>
        <source>Tasks that copy rows: %1.</source>
        <translation>行をコピーするタスク: %1 件。</translation>
    </message>
    <message>
        <source>All rows are read.</source>
        <translation>すべての行を読み取りました。</translation>
    </message>
    <message>
        <source>Committed.</source>
        <translation>コミットしました。</translation>
    </message>
    <message>
        <source>The rows were copied, but the source did not finish. %1</source>
        <translation>行はコピーされましたが、ソースの処理が完了しませんでした。%1</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>何も書き込まれていません。</translation>
    </message>
    <message>
        <source>Nothing was written to %1.</source>
        <translation>%1 には何も書き込まれていません。</translation>
    </message>
    <message>
        <source>A log needs a connection to a folder, not a database.</source>
        <translation>ログには、データベースではなくフォルダーへの接続が必要です。</translation>
    </message>
    <message>
        <source>Two additional columns are called %1.</source>
        <translation>%1 という名前の追加の列が 2 つあります。</translation>
    </message>
    <message>
        <source>$$FILEPATH needs a source that reads files.</source>
        <translation>$$FILEPATH には、ファイルを読み取るソースが必要です。</translation>
    </message>
    <message>
        <source>The additional column %1 is not in the mapping, so it is not copied.</source>
        <translation>追加の列 %1 はマッピングにないため、コピーされません。</translation>
    </message>
    <message>
        <source>The collection reference has no effect, because the source is neither JSON nor XML.</source>
        <translation>ソースが JSON でも XML でもないため、コレクション参照は効果がありません。</translation>
    </message>
    <message>
        <source>A Binary dataset copies only to or from another Binary dataset.</source>
        <translation>バイナリデータセットは、別のバイナリデータセットとの間でのみコピーできます。</translation>
    </message>
    <message>
        <source>A binary copy has no columns, so its mapping is ignored.</source>
        <translation>バイナリコピーには列がないため、マッピングは無視されます。</translation>
    </message>
    <message>
        <source>It is NULL, and the column %1 of %2 must have a value.</source>
        <translation>値が NULL ですが、%2 の列 %1 には値が必要です。</translation>
    </message>
    <message>
        <source>These columns and types are those of the first records. A run looks at them all.</source>
        <translation>これらの列と型は、先頭のレコードから判定したものです。実行時にはすべてのレコードを調べます。</translation>
    </message>
    <message>
        <source>No record has the path %1. Letter case counts.</source>
        <translation>パス %1 を持つレコードはありません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>It is in a folder called %1=…, and the first file is not. Leave one out, or turn off partition discovery.</source>
        <translation>このファイルは %1=… というフォルダー内にありますが、最初のファイルはそうではありません。どちらかを除外するか、パーティション検出をオフにしてください。</translation>
    </message>
    <message>
        <source>The files have a column %1 of their own, so their folders add none.</source>
        <translation>ファイル自体に列 %1 があるため、フォルダーからは追加されません。</translation>
    </message>
    <message>
        <source>It has a default value, but the destination has no such column.</source>
        <translation>既定値が指定されていますが、コピー先にその列はありません。</translation>
    </message>
    <message>
        <source>The first file, %1, has no such column. Map the columns to copy.</source>
        <translation>最初のファイル %1 に、その列はありません。コピーする列をマッピングしてください。</translation>
    </message>
    <message>
        <source>The column %1 is taken for %2. Data Factory would need the same letter case.</source>
        <translation>列 %1 を %2 と見なします。Data Factory では、大文字と小文字も一致している必要があります。</translation>
    </message>
    <message>
        <source>Turn on First row as header, or map by ordinal.</source>
        <translation>「先頭行をヘッダーにする」をオンにするか、序数でマッピングしてください。</translation>
    </message>
    <message>
        <source>Change the mapping.</source>
        <translation>マッピングを変更してください。</translation>
    </message>
    <message>
        <source>The destination has no such column. It has: %1. %2</source>
        <translation>コピー先にその列はありません。存在する列: %1。%2</translation>
    </message>
    <message>
        <source>Two mappings write to this column.</source>
        <translation>2 つのマッピングがこの列に書き込んでいます。</translation>
    </message>
    <message>
        <source>An additional column has the same name. Rename the additional column.</source>
        <translation>同じ名前の追加の列があります。追加の列の名前を変更してください。</translation>
    </message>
    <message>
        <source>The members of a JSON record have no ordinals. Map them by path.</source>
        <translation>JSON レコードのメンバーに序数はありません。パスでマッピングしてください。</translation>
    </message>
    <message>
        <source>The mapping reads column number %1, but there are only %2.</source>
        <translation>マッピングは %1 番目の列を読み取りますが、列は %2 個しかありません。</translation>
    </message>
    <message>
        <source>Several columns have this name. Rename one, or map them by ordinal.</source>
        <translation>この名前の列が複数あります。名前を変更するか、序数でマッピングしてください。</translation>
    </message>
    <message>
        <source>The source has no such column. It has: %1.</source>
        <translation>ソースにその列はありません。存在する列: %1。</translation>
    </message>
    <message>
        <source>The source has no column names. Turn on First row as header, or map by ordinal.</source>
        <translation>ソースに列名がありません。「先頭行をヘッダーにする」をオンにするか、序数でマッピングしてください。</translation>
    </message>
    <message>
        <source>The column %1 has nothing at this path. Letter case counts.</source>
        <translation>列 %1 のこのパスには何もありません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>In %1, these columns are taken for names that differ in letter case or outer spaces: %2. Data Factory would need the exact names.</source>
        <translation>%1 では、大文字と小文字または前後の空白が異なる名前に、次の列を対応させます: %2。Data Factory では正確な名前が必要です。</translation>
    </message>
    <message>
        <source>More files have column names that differ in letter case or outer spaces.</source>
        <translation>ほかのファイルにも、大文字と小文字または前後の空白が異なる列名があります。</translation>
    </message>
    <message>
        <source>It is in no folder called %1=…, as the first file is. Leave it out, or turn off partition discovery.</source>
        <translation>最初のファイルと異なり、%1=… というフォルダー内にありません。このファイルを除外するか、パーティション検出をオフにしてください。</translation>
    </message>
    <message>
        <source>It became %1.</source>
        <translation>%1 になりました。</translation>
    </message>
    <message>
        <source>%1 would become %2.</source>
        <translation>%1 は %2 になります。</translation>
    </message>
    <message>
        <source>Binary files have no columns or rows to show.</source>
        <translation>バイナリファイルには、表示する列や行がありません。</translation>
    </message>
    <message>
        <source>%1 can only be read. Choose another format for the destination.</source>
        <translation>%1 は読み取り専用です。コピー先には別の形式を選択してください。</translation>
    </message>
    <message>
        <source>The connection %1 can only be read.</source>
        <translation>接続 %1 は読み取り専用です。</translation>
    </message>
    <message>
        <source>The connection %1 can only be written.</source>
        <translation>接続 %1 は書き込み専用です。</translation>
    </message>
    <message>
        <source>%1 cannot undo a copy. If one fails while it is sending, what was sent stays, and the error says how much.</source>
        <translation>%1 はコピーを元に戻せません。送信中に失敗した場合、送信済みのデータは残り、その量がエラーに示されます。</translation>
    </message>
    <message>
        <source>The connection %1 (%2) has no login that works on this machine. %3, or map it to a local one in an environment.</source>
        <translation>接続 %1 (%2) には、このマシンで使用できるログイン情報がありません。%3。または、環境でローカルの接続に割り当ててください。</translation>
    </message>
    <message>
        <source>The source holds no columns and no rows, so nothing was copied.</source>
        <translation>ソースに列も行もないため、何もコピーされませんでした。</translation>
    </message>
    <message>
        <source>It is one of the %1 rows that start here. A Write batch size of 1 finds which.</source>
        <translation>ここから始まる %1 行のいずれかが該当します。「書き込みバッチサイズ」を 1 にすると特定できます。</translation>
    </message>
    <message>
        <source>Values that lost detail in the column %1 (%2): %3.</source>
        <translation>列 %1 (%2) で精度が失われた値: %3 件。</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>スキップした行: %1 件。</translation>
    </message>
    <message>
        <source>%1 The first: %2</source>
        <translation>%1 最初の例: %2</translation>
    </message>
    <message>
        <source>Files skipped: %1. The first: %2</source>
        <translation>スキップしたファイル: %1 件。最初の例: %2</translation>
    </message>
    <message>
        <source>Files unpacked whole: %1.</source>
        <translation>完全に展開されたファイル: %1 件。</translation>
    </message>
    <message>
        <source>%1 of %2 files were copied whole. The rest were not touched.</source>
        <translation>%2 個中 %1 個のファイルは完全にコピーされました。残りは変更されていません。</translation>
    </message>
    <message>
        <source>Everything was copied.</source>
        <translation>すべてコピーされました。</translation>
    </message>
    <message>
        <source>Source files deleted: %1.</source>
        <translation>削除したソースファイル: %1 件。</translation>
    </message>
    <message>
        <source>The destination lies inside the source, so %1 may be replaced before it is read.</source>
        <translation>コピー先がソースの内側にあるため、%1 は読み取る前に置き換えられる可能性があります。</translation>
    </message>
    <message>
        <source>The server lists it, but refuses to give it.</source>
        <translation>サーバーの一覧にはありますが、取得を拒否されました。</translation>
    </message>
    <message>
        <source>The file changed while it was being copied.</source>
        <translation>コピー中にファイルが変更されました。</translation>
    </message>
    <message>
        <source>%1 was removed from the destination.</source>
        <translation>%1 はコピー先から削除されました。</translation>
    </message>
    <message>
        <source>%1 is in place, but not verified.</source>
        <translation>%1 は配置されましたが、検証されていません。</translation>
    </message>
    <message>
        <source>It is both a source and a destination, so it cannot be deleted after the copy.</source>
        <translation>ソースとコピー先を兼ねているため、コピー後に削除できません。</translation>
    </message>
    <message>
        <source>An earlier attempt wrote it and began to delete its sources, and it has changed since. Start a new run to merge the files that are left.</source>
        <translation>以前の試行がこのファイルを書き込んでソースの削除を始めましたが、その後ファイルが変更されています。残りのファイルをマージするには、新しい実行を開始してください。</translation>
    </message>
    <message>
        <source>%1 came after %2 was written, and is left for the next run.</source>
        <translation>%1 は %2 の書き込み後に追加されたため、次回の実行で処理されます。</translation>
    </message>
    <message>
        <source>Not everything in %1 was copied, so it is not deleted.</source>
        <translation>%1 にコピーされていないものがあるため、削除されません。</translation>
    </message>
    <message>
        <source>A link leads out of the source&apos;s folder to %1, so it is not deleted.</source>
        <translation>%1 はソースのフォルダーの外へのリンク先にあるため、削除されません。</translation>
    </message>
    <message>
        <source>%1 has changed since the copy began, so it is not deleted.</source>
        <translation>%1 はコピーの開始後に変更されたため、削除されません。</translation>
    </message>
    <message>
        <source>It was copied, but could not be deleted.</source>
        <translation>コピーされましたが、削除できませんでした。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>%1 にファイルはありません。</translation>
    </message>
    <message>
        <source>A file list may be at most %1 MB.</source>
        <translation>ファイル一覧は %1 MB までです。</translation>
    </message>
    <message>
        <source>%1 lists %2 more than once. It is copied once.</source>
        <translation>%1 に %2 が複数回記載されています。コピーは 1 回だけ行われます。</translation>
    </message>
    <message>
        <source>%1 is a link to a folder, and is left out.</source>
        <translation>%1 はフォルダーへのリンクのため、除外されます。</translation>
    </message>
    <message>
        <source>%1, so it cannot be read. Rename it.</source>
        <translation>%1。そのため読み取れません。名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 is a link that leads nowhere, so it is left out.</source>
        <translation>%1 はリンク先が存在しないため、除外されます。</translation>
    </message>
    <message>
        <source>No file matches the source&apos;s settings.</source>
        <translation>ソースの設定に一致するファイルはありません。</translation>
    </message>
    <message>
        <source>Prefix is ignored beside a list of files or a wildcard folder path.</source>
        <translation>ファイルの一覧またはワイルドカードフォルダーパスを指定した場合、「プレフィックス」は無視されます。</translation>
    </message>
    <message>
        <source>The dataset&apos;s fileName, %1, is ignored: this setting chooses the files.</source>
        <translation>この設定でファイルを選択するため、データセットの fileName (%1) は無視されます。</translation>
    </message>
    <message>
        <source>fileFilter is ignored beside a wildcard file name.</source>
        <translation>ワイルドカードファイル名を指定した場合、fileFilter は無視されます。</translation>
    </message>
    <message>
        <source>%1 has no effect on a list of files.</source>
        <translation>「%1」は、ファイルの一覧には効果がありません。</translation>
    </message>
    <message>
        <source>No file can match: the end time is not after the start time.</source>
        <translation>終了時刻が開始時刻より後でないため、どのファイルも一致しません。</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, which wrote more files than this one.</source>
        <translation>%1 は、今回より多くのファイルを書き込んだ以前の実行で残ったものです。</translation>
    </message>
    <message>
        <source>The files were published before they could be read back.</source>
        <translation>ファイルは、読み戻す前に配置されました。</translation>
    </message>
    <message>
        <source>No file was written, so %1 still holds what it held before.</source>
        <translation>ファイルは書き込まれなかったため、%1 の内容は以前のままです。</translation>
    </message>
    <message>
        <source>No file was written, so the files in %1 are from before this run.</source>
        <translation>ファイルは書き込まれなかったため、%1 内のファイルはこの実行より前のものです。</translation>
    </message>
    <message>
        <source>The path %1 holds &quot;..&quot;. A path must stay inside its connection&apos;s folder.</source>
        <translation>パス %1 に &quot;..&quot; が含まれています。パスは接続のフォルダー内に収める必要があります。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8</source>
        <translation>名前が UTF-8 ではありません</translation>
    </message>
    <message>
        <source>Its name is empty or only dots, or holds a slash</source>
        <translation>名前が空かドットのみであるか、スラッシュを含んでいます</translation>
    </message>
    <message>
        <source>This store cannot keep two writers from creating the same file.</source>
        <translation>このストアは、2 つの書き込み処理が同じファイルを作成するのを防げません。</translation>
    </message>
    <message>
        <source>The source has %1 files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation>ソースには %1 個のファイルがありますが、コピー先には 1 つのファイルが指定されています。ファイル名をクリアするか、「コピー動作」を「ファイルのマージ」に設定してください。</translation>
    </message>
    <message>
        <source>The destination names one file, so the source files are merged. Data Factory would need Copy behavior set to Merge files.</source>
        <translation>コピー先に 1 つのファイルが指定されているため、ソースファイルはマージされます。Data Factory では、「コピー動作」を「ファイルのマージ」に設定する必要があります。</translation>
    </message>
    <message>
        <source>Both %1 and %2 would be written to this file. Choose another copy behavior.</source>
        <translation>%1 と %2 の両方がこのファイルに書き込まれてしまいます。別のコピー動作を選択してください。</translation>
    </message>
    <message>
        <source>The dataset&apos;s file name gets a number. Data Factory would need a dataset without a file name.</source>
        <translation>データセットのファイル名に番号が付きます。Data Factory では、ファイル名のないデータセットが必要です。</translation>
    </message>
    <message>
        <source>File name prefix has no effect without Max rows per file.</source>
        <translation>「ファイル名のプレフィックス」は、「ファイルあたりの最大行数」がないと効果がありません。</translation>
    </message>
    <message>
        <source>Data Factory ignores the prefix when the source is files. Penstock uses it.</source>
        <translation>ソースがファイルの場合、Data Factory はプレフィックスを無視しますが、Penstock は使用します。</translation>
    </message>
    <message>
        <source>%1 is not in the workspace.</source>
        <translation>%1 はワークスペースにありません。</translation>
    </message>
    <message>
        <source>%1 files are compressed inside, and cannot be packed again.</source>
        <translation>%1 ファイルは内部で圧縮されているため、さらに圧縮することはできません。</translation>
    </message>
    <message>
        <source>The database has no tables.</source>
        <translation>データベースにテーブルがありません。</translation>
    </message>
    <message>
        <source>Name one of its tables: %1.</source>
        <translation>次のいずれかのテーブルを指定してください: %1。</translation>
    </message>
    <message>
        <source>Its layout or columns differ from those of the archive&apos;s first file. Unpack the archive, and copy each file on its own.</source>
        <translation>レイアウトまたは列が、アーカイブの最初のファイルと異なります。アーカイブを展開し、ファイルごとにコピーしてください。</translation>
    </message>
    <message>
        <source>The column %1 stays text, because its type differs between the files.</source>
        <translation>ファイル間で型が異なるため、列 %1 はテキストのままです。</translation>
    </message>
    <message>
        <source>It is a folder. Name one file, or load them all with the Copy Data wizard in the window.</source>
        <translation>これはフォルダーです。ファイルを 1 つ指定するか、ウィンドウの「データのコピー」ウィザードですべて読み込んでください。</translation>
    </message>
    <message>
        <source>Name the table for the query&apos;s rows, with --into.</source>
        <translation>クエリの行を入れるテーブルを --into で指定してください。</translation>
    </message>
    <message>
        <source>The file&apos;s extension must give its format: %1.</source>
        <translation>ファイルの拡張子で形式を示す必要があります: %1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルは存在しません。</translation>
    </message>
    <message>
        <source>Only a database has tables.</source>
        <translation>テーブルがあるのはデータベースだけです。</translation>
    </message>
    <message>
        <source>There is no pipeline called %1.</source>
        <translation>%1 という名前のパイプラインはありません。</translation>
    </message>
    <message>
        <source>The activity needs a type, such as Copy.</source>
        <translation>アクティビティには、Copy などの種類が必要です。</translation>
    </message>
    <message>
        <source>Penstock does not support %1 activities. Pin its output in an environment, or deactivate it.</source>
        <translation>Penstock は %1 アクティビティをサポートしていません。環境で出力を固定するか、非アクティブ化してください。</translation>
    </message>
    <message>
        <source>%1 Penstock runs it.</source>
        <translation>%1 Penstock では実行されます。</translation>
    </message>
    <message>
        <source>%1 must be a list of activities.</source>
        <translation>%1 にはアクティビティのリストを指定してください。</translation>
    </message>
    <message>
        <source>There is no environment called %1.</source>
        <translation>%1 という名前の環境はありません。</translation>
    </message>
    <message>
        <source>%1 Only pinned or deactivated activities use %2.</source>
        <translation>%1 %2 を使うのは、固定または無効化されたアクティビティだけです。</translation>
    </message>
    <message>
        <source>A pipeline needs a list of activities under properties.activities.</source>
        <translation>パイプラインには、properties.activities にアクティビティのリストが必要です。</translation>
    </message>
    <message>
        <source>%1 is a version 1 pipeline, which cannot be called. Upgrade it.</source>
        <translation>%1 はバージョン 1 のパイプラインのため、呼び出せません。アップグレードしてください。</translation>
    </message>
    <message>
        <source>Calling %1 always leads back to %2, so the recursion never ends.</source>
        <translation>%1 を呼び出すと必ず %2 に戻るため、再帰が終了しません。</translation>
    </message>
    <message>
        <source>It needs the pipeline %1, which cannot run. %2</source>
        <translation>パイプライン %1 が必要ですが、実行できません。%2</translation>
    </message>
    <message>
        <source>Penstock cannot write to its state folder: %1.</source>
        <translation>Penstock の状態フォルダーに書き込めません: %1。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 の作成</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使用</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>%1 fails in %2 of %3 rows. %4</source>
        <translation>%1 は %3 行中 %2 行で失敗します。%4</translation>
    </message>
    <message>
        <source>%1 loses detail in %2 of %3 rows. %4</source>
        <translation>%1 は %3 行中 %2 行で精度が失われます。%4</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>The source has no column %1.</source>
        <translation>ソースに列 %1 はありません。</translation>
    </message>
    <message>
        <source>The destination has no column %1.</source>
        <translation>コピー先に列 %1 はありません。</translation>
    </message>
    <message>
        <source>Map it to %1</source>
        <translation>%1 にマッピング</translation>
    </message>
    <message>
        <source>Penstock designs, runs and watches Data Factory pipelines on this machine.</source>
        <translation>Penstock は、Data Factory のパイプラインをこのマシンで設計、実行、監視します。</translation>
    </message>
    <message>
        <source>penstock COMMAND --help describes a command, and penstock --version gives the version.</source>
        <translation>penstock COMMAND --help でコマンドの説明を、penstock --version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>Exit status: 0 succeeded, 1 failed, 2 bad usage or definition.</source>
        <translation>終了ステータス: 0 は成功、1 は失敗、2 は使い方または定義の誤りです。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; is one too many. Put quotes around a name that has spaces.</source>
        <translation>引数 &quot;%1&quot; は余分です。空白を含む名前は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>%1 --help tells more.</source>
        <translation>詳しくは %1 --help を参照してください。</translation>
    </message>
    <message>
        <source>The folder that holds pipeline/, dataset/ and linkedService/.</source>
        <translation>pipeline/、dataset/、linkedService/ を含むフォルダー。</translation>
    </message>
    <message>
        <source>A data, SQLite or DuckDB file, whose extension gives the format, or a URL such as postgresql://user@host/database.</source>
        <translation>データ、SQLite、DuckDB のファイル (形式は拡張子で判別)、または postgresql://user@host/database のような URL。</translation>
    </message>
    <message>
        <source>The first row of the table names its columns, whatever it looks like.</source>
        <translation>内容にかかわらず、表の先頭行を列名として扱います。</translation>
    </message>
    <message>
        <source>The first row of the table is data.</source>
        <translation>表の先頭行をデータとして扱います。</translation>
    </message>
    <message>
        <source>The encoding of a text file, such as WINDOWS-1252.</source>
        <translation>テキストファイルのエンコード (例: WINDOWS-1252)。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>Use .penstock/environments/NAME.json: its stand-ins, overrides and pins.</source>
        <translation>.penstock/environments/NAME.json の代替、オーバーライド、固定を使用します。</translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation>%1 というコマンドはありません。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>結果を書き込めませんでした: %1。</translation>
    </message>
    <message>
        <source>--rows must be a whole number from 0 to %1.</source>
        <translation>--rows には 0～%1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>The table or worksheet to show.</source>
        <translation>表示するテーブルまたはワークシート。</translation>
    </message>
    <message>
        <source>Show the columns, types and first rows of a file or table.</source>
        <translation>ファイルまたはテーブルの列、型、先頭の行を表示します。</translation>
    </message>
    <message>
        <source>How many rows to show. The default is %1.</source>
        <translation>表示する行数。既定は %1 です。</translation>
    </message>
    <message>
        <source>How delimited text writes numbers and dates, such as de-DE.</source>
        <translation>区切りテキストでの数値と日付の表記 (例: de-DE)。</translation>
    </message>
    <message>
        <source>%1 has no pipeline/ folder with pipelines in it.</source>
        <translation>%1 には、パイプラインを含む pipeline/ フォルダーがありません。</translation>
    </message>
    <message>
        <source>The workspace has these pipelines: %1.</source>
        <translation>ワークスペース内のパイプライン: %1。</translation>
    </message>
    <message>
        <source>--resume takes the id of a run.</source>
        <translation>--resume には実行の ID を指定してください。</translation>
    </message>
    <message>
        <source>--from needs --resume, with the run whose earlier results count.</source>
        <translation>--from には --resume が必要です。それまでの結果を引き継ぐ実行を指定してください。</translation>
    </message>
    <message>
        <source>--param takes NAME=VALUE.</source>
        <translation>--param は NAME=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>Run a pipeline. Ctrl+C cancels it and leaves unfinished destinations as they were.</source>
        <translation>パイプラインを実行します。Ctrl+C でキャンセルでき、未完了のコピー先は元のまま残ります。</translation>
    </message>
    <message>
        <source>The pipeline&apos;s name.</source>
        <translation>パイプラインの名前。</translation>
    </message>
    <message>
        <source>A parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation>パラメーターの値。リストやオブジェクトは JSON で記述します。パラメーターごとに繰り返し指定します。</translation>
    </message>
    <message>
        <source>Run only this activity and what must run before it.</source>
        <translation>このアクティビティと、その前に必要なものだけを実行します。</translation>
    </message>
    <message>
        <source>Read the real sources, change nothing, and report what a run would do.</source>
        <translation>実際のソースを読み取り、何も変更せずに、実行した場合の動作を報告します。</translation>
    </message>
    <message>
        <source>Go on from a run that did not succeed, without repeating what it finished.</source>
        <translation>成功しなかった実行を、完了済みの処理を繰り返さずに再開します。</translation>
    </message>
    <message>
        <source>With --resume, of any run: do this activity and all after it again.</source>
        <translation>--resume (任意の実行を指定可) と併用し、このアクティビティと後続のすべてを再実行します。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>done before</source>
        <translation>前回完了</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>試行 %1 回目</translation>
    </message>
    <message>
        <source>Inserted: %1</source>
        <translation>挿入: %1</translation>
    </message>
    <message>
        <source>Updated: %1</source>
        <translation>更新: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>拒否: %1</translation>
    </message>
    <message>
        <source>New file: %1</source>
        <translation>新規ファイル: %1</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>置換: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>削除: %1</translation>
    </message>
    <message>
        <source>Not executed: %1</source>
        <translation>未実行: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) are in the --json output.</source>
        <translation>
            <numerusform>ほか %n 件のエラーは --json の出力で確認できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>1 row copied</source>
        <translation>1 行コピー</translation>
    </message>
    <message>
        <source>%1 rows copied</source>
        <translation>%1 行コピー</translation>
    </message>
    <message>
        <source>1 file copied</source>
        <translation>1 ファイルコピー</translation>
    </message>
    <message>
        <source>%1 files copied</source>
        <translation>%1 ファイルコピー</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 行スキップ</translation>
    </message>
    <message>
        <source>1 file skipped</source>
        <translation>1 ファイルスキップ</translation>
    </message>
    <message>
        <source>%1 files skipped</source>
        <translation>%1 ファイルスキップ</translation>
    </message>
    <message>
        <source>%1 resumed</source>
        <translation>%1 件引き継ぎ</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 読み取り</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>This was a rehearsal, and nothing was changed. What a run would do:</source>
        <translation>これはリハーサルのため、何も変更されていません。実行した場合の動作:</translation>
    </message>
    <message>
        <source>attempt %1 failed, waiting to try again</source>
        <translation>%1 回目の試行が失敗、再試行を待機中</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>(%1 running) </source>
        <translation>(%1 件実行中) </translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation>%1 (リハーサル)</translation>
    </message>
    <message>
        <source>This workspace has no runs yet.</source>
        <translation>このワークスペースには、まだ実行がありません。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>List a workspace&apos;s runs, newest first, or show one of them.</source>
        <translation>ワークスペースの実行を新しい順に一覧表示するか、その 1 つを表示します。</translation>
    </message>
    <message>
        <source>The run to show, with its activities.</source>
        <translation>アクティビティとともに表示する実行。</translation>
    </message>
    <message>
        <source>Preparing the sample…</source>
        <translation>サンプルを準備中…</translation>
    </message>
    <message>
        <source>Running the sample workspace in %1</source>
        <translation>%1 のサンプルワークスペースを実行しています</translation>
    </message>
    <message>
        <source>Open the sample workspace. With no display, or with --json, run its pipeline.</source>
        <translation>サンプルワークスペースを開きます。ディスプレイがない場合や --json を指定した場合は、そのパイプラインを実行します。</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>needs its connections bound</source>
        <translation>接続の割り当てが必要</translation>
    </message>
    <message>
        <source>can run</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>Check every definition in a workspace. It connects to nothing and writes nothing.</source>
        <translation>ワークスペースのすべての定義を検証します。接続も書き込みも行いません。</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a folder. penstock --help lists the commands.</source>
        <translation>%1 はコマンドでもフォルダーでもありません。コマンドの一覧は penstock --help で確認できます。</translation>
    </message>
    <message>
        <source>The window needs a display. penstock --help lists the commands that work without one.</source>
        <translation>ウィンドウを開くにはディスプレイが必要です。ディスプレイなしで使えるコマンドは penstock --help で確認できます。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>ウィンドウを開きます。</translation>
    </message>
    <message>
        <source>There is no environment called %1. It would be %2.</source>
        <translation>%1 という名前の環境はありません。想定されるファイルは %2 です。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>The result would be larger than %1 MB.</source>
        <translation>結果が %1 MB を超えてしまいます。</translation>
    </message>
    <message>
        <source>The expression would build more than %1 MB of values.</source>
        <translation>式が生成する値が %1 MB を超えてしまいます。</translation>
    </message>
    <message>
        <source>The result would be nested more than %1 levels deep.</source>
        <translation>結果の入れ子が %1 階層を超えてしまいます。</translation>
    </message>
    <message>
        <source>There is no %1 here: the object is empty.</source>
        <translation>ここに %1 はありません。オブジェクトは空です。</translation>
    </message>
    <message>
        <source>There is no %1 here. There are: %2.</source>
        <translation>ここに %1 はありません。存在するもの: %2。</translation>
    </message>
    <message>
        <source>There is no element %1 in a list of %2. The first is 0.</source>
        <translation>要素数 %2 のリストに要素 %1 はありません。最初の要素は 0 です。</translation>
    </message>
    <message>
        <source>%1 cannot be read from %2.</source>
        <translation>%2 から %1 を読み取ることはできません。</translation>
    </message>
    <message>
        <source>Write ?. to get null instead.</source>
        <translation>代わりに null を得るには ?. と記述してください。</translation>
    </message>
    <message>
        <source>%1 At character %2: %3</source>
        <translation>%1 %2 文字目: %3</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>ブール値</translation>
    </message>
    <message>
        <source>a number with a fraction</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>%1 needs %2 here, and got %3.</source>
        <translation>%1 のこの引数には %2 が必要ですが、%3 が渡されました。</translation>
    </message>
    <message>
        <source>%1 needs more arguments: %1(%2).</source>
        <translation>%1 の引数が足りません: %1(%2)。</translation>
    </message>
    <message>
        <source>%1 takes fewer arguments: %1(%2).</source>
        <translation>%1 の引数が多すぎます: %1(%2)。</translation>
    </message>
    <message>
        <source>A } is missing.</source>
        <translation>} がありません。</translation>
    </message>
    <message>
        <source>The expression should end here. To mix it with text, write @{…}.</source>
        <translation>式はここで終わる必要があります。テキストと組み合わせるには @{…} と記述してください。</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>このテキストには閉じ引用符がありません。</translation>
    </message>
    <message>
        <source>Text goes in single quotes.</source>
        <translation>テキストは単一引用符で囲んでください。</translation>
    </message>
    <message>
        <source>There are no operators. Use a function such as add, concat or equals.</source>
        <translation>演算子は使用できません。add、concat、equals などの関数を使用してください。</translation>
    </message>
    <message>
        <source>Inside an expression, a function takes no @.</source>
        <translation>式の中では、関数に @ を付けません。</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 levels deep.</source>
        <translation>式の入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>After ? comes .name or [key].</source>
        <translation>? の後には .name または [key] が必要です。</translation>
    </message>
    <message>
        <source>A name is missing after the dot.</source>
        <translation>ドットの後に名前がありません。</translation>
    </message>
    <message>
        <source>A ] is missing.</source>
        <translation>] がありません。</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>数値が大きすぎます。</translation>
    </message>
    <message>
        <source>A value or a function is missing.</source>
        <translation>値または関数がありません。</translation>
    </message>
    <message>
        <source>%1 is a function: write %1().</source>
        <translation>%1 は関数です。%1() と記述してください。</translation>
    </message>
    <message>
        <source>%1 is neither a function nor a value. Text goes in single quotes, and text that starts with @ is written with @@.</source>
        <translation>%1 は関数でも値でもありません。テキストは単一引用符で囲み、@ で始まるテキストは @@ と記述してください。</translation>
    </message>
    <message>
        <source>There is no function called %1.</source>
        <translation>%1 という名前の関数はありません。</translation>
    </message>
    <message>
        <source>A comma or a ) is missing.</source>
        <translation>コンマまたは ) がありません。</translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters.</source>
        <translation>式が %1 文字を超えています。</translation>
    </message>
    <message>
        <source>Parameters added: %1.</source>
        <translation>追加されたパラメーター: %1。</translation>
    </message>
    <message>
        <source>Variables added: %1.</source>
        <translation>追加された変数: %1。</translation>
    </message>
    <message>
        <source>The clipboard holds no activities. Copy some, or their JSON, first.</source>
        <translation>クリップボードにアクティビティがありません。先にアクティビティまたはその JSON をコピーしてください。</translation>
    </message>
    <message>
        <source>At most %1 activities can be pasted at once.</source>
        <translation>一度に貼り付けられるアクティビティは %1 個までです。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>True</translation>
    </message>
    <message>
        <source>False</source>
        <translation>False</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Data Factory refuses a loop inside another container.</source>
        <translation>Data Factory では、ループを別のコンテナー内に置けません。</translation>
    </message>
    <message>
        <source>Data Factory refuses an If or a Switch inside another.</source>
        <translation>Data Factory では、If や Switch を別の If や Switch の中に置けません。</translation>
    </message>
    <message>
        <source>Data Factory refuses a Validation activity inside a container.</source>
        <translation>Data Factory では、「検証」アクティビティをコンテナー内に置けません。</translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;.</source>
        <translation>%1 の型 &quot;%2&quot; は不明です。</translation>
    </message>
    <message>
        <source>The default of %1 is wrong. %2</source>
        <translation>%1 の既定値が正しくありません。%2</translation>
    </message>
    <message>
        <source>It must be of type %1, not %2.</source>
        <translation>%2 ではなく、%1 型である必要があります。</translation>
    </message>
    <message>
        <source>%1 has no parameter called %2.</source>
        <translation>%1 に %2 という名前のパラメーターはありません。</translation>
    </message>
    <message>
        <source>The parameter %1 of %2 is wrong. %3</source>
        <translation>%2 のパラメーター %1 が正しくありません。%3</translation>
    </message>
    <message>
        <source>text or a list</source>
        <translation>テキストまたはリスト</translation>
    </message>
    <message>
        <source>The count is negative.</source>
        <translation>個数が負の値です。</translation>
    </message>
    <message>
        <source>text, a list or an object</source>
        <translation>テキスト、リスト、またはオブジェクト</translation>
    </message>
    <message>
        <source>pipeline() has a value only in a pipeline.</source>
        <translation>pipeline() はパイプライン内でのみ値を持ちます。</translation>
    </message>
    <message>
        <source>There is no parameter called %1.</source>
        <translation>%1 という名前のパラメーターはありません。</translation>
    </message>
    <message>
        <source>triggerBody() has a value only in a run.</source>
        <translation>triggerBody() は実行中にのみ値を持ちます。</translation>
    </message>
    <message>
        <source>triggerOutputs() has a value only in a run.</source>
        <translation>triggerOutputs() は実行中にのみ値を持ちます。</translation>
    </message>
    <message>
        <source>There is no variable called %1.</source>
        <translation>%1 という名前の変数はありません。</translation>
    </message>
    <message>
        <source>No activity called %1 has run.</source>
        <translation>%1 という名前のアクティビティは実行されていません。</translation>
    </message>
    <message>
        <source>item() has a value only in a ForEach or a Filter.</source>
        <translation>item() は ForEach またはフィルター内でのみ値を持ちます。</translation>
    </message>
    <message>
        <source>dataset() has a value only in a dataset.</source>
        <translation>dataset() はデータセット内でのみ値を持ちます。</translation>
    </message>
    <message>
        <source>linkedService() has a value only in a connection.</source>
        <translation>linkedService() は接続内でのみ値を持ちます。</translation>
    </message>
    <message>
        <source>trigger() has a value only in a run.</source>
        <translation>trigger() は実行中にのみ値を持ちます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>&quot;%1&quot; は true でも false でもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time such as 2025-01-31T18:00:00Z or 01/31/2025 18:00:00.</source>
        <translation>&quot;%1&quot; は、2025-01-31T18:00:00Z や 01/31/2025 18:00:00 のような日時ではありません。</translation>
    </message>
    <message>
        <source>The result lies outside the years 1 to 9999.</source>
        <translation>結果が 1～9999 年の範囲外です。</translation>
    </message>
    <message>
        <source>The unit is Second, Minute, Hour, Day, Week, Month or Year.</source>
        <translation>単位は Second、Minute、Hour、Day、Week、Month、Year のいずれかです。</translation>
    </message>
    <message>
        <source>The clocks of %1 skip this time when they go forward.</source>
        <translation>%1 では時計を進める際にこの時刻が飛ばされるため、存在しません。</translation>
    </message>
    <message>
        <source>The text is not base64.</source>
        <translation>テキストが base64 ではありません。</translation>
    </message>
    <message>
        <source>A data URI starts like data:text/plain;base64, and this text does not.</source>
        <translation>データ URI は data:text/plain;base64, のように始まりますが、このテキストはそうなっていません。</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>数値またはテキスト</translation>
    </message>
    <message>
        <source>The result does not fit in a 64-bit whole number.</source>
        <translation>結果が 64 ビット整数に収まりません。</translation>
    </message>
    <message>
        <source>The result is too large.</source>
        <translation>結果が大きすぎます。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>0 で除算しています。</translation>
    </message>
    <message>
        <source>The list must hold numbers, and at least one.</source>
        <translation>リストは数値のみで、1 つ以上の要素が必要です。</translation>
    </message>
    <message>
        <source>The count must be from 0 to %1.</source>
        <translation>個数は 0～%1 にしてください。</translation>
    </message>
    <message>
        <source>The upper bound must be above the lower one.</source>
        <translation>上限は下限より大きくしてください。</translation>
    </message>
    <message>
        <source>The start %1 is outside a text of %2 characters.</source>
        <translation>開始位置 %1 は、%2 文字のテキストの範囲外です。</translation>
    </message>
    <message>
        <source>The length is %1, but %2 characters follow the start.</source>
        <translation>長さは %1 ですが、開始位置以降は %2 文字です。</translation>
    </message>
    <message>
        <source>The text to replace is empty.</source>
        <translation>置換対象のテキストが空です。</translation>
    </message>
    <message>
        <source>The format of a GUID is N, D, B, P or X.</source>
        <translation>GUID の書式は N、D、B、P、X のいずれかです。</translation>
    </message>
    <message>
        <source>The format is longer than %1 characters.</source>
        <translation>書式が %1 文字を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the Windows name of a time zone, as &quot;%2&quot; is.</source>
        <translation>&quot;%1&quot; は、&quot;%2&quot; のようなタイムゾーンの Windows 名ではありません。</translation>
    </message>
    <message>
        <source>This machine lacks the rules of the time zone %1. Install tzdata.</source>
        <translation>このマシンにはタイムゾーン %1 の規則がありません。tzdata をインストールしてください。</translation>
    </message>
    <message>
        <source>text or an object</source>
        <translation>テキストまたはオブジェクト</translation>
    </message>
    <message>
        <source>The XPath gives no finite number.</source>
        <translation>XPath の結果が有限の数値ではありません。</translation>
    </message>
    <message>
        <source>The XPath cannot be evaluated: %1.</source>
        <translation>XPath を評価できません: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name in XML.</source>
        <translation>&quot;%1&quot; は XML の名前に使用できません。</translation>
    </message>
    <message>
        <source>This is not valid XML, at line %1: %2.</source>
        <translation>有効な XML ではありません (%1 行目): %2。</translation>
    </message>
    <message>
        <source>XML with a DOCTYPE is not read.</source>
        <translation>DOCTYPE を含む XML は読み取れません。</translation>
    </message>
    <message>
        <source>To become XML, an object needs exactly one member, which is not a list.</source>
        <translation>XML に変換するオブジェクトには、リストではないメンバーが 1 つだけ必要です。</translation>
    </message>
    <message>
        <source>the value has no member %1</source>
        <translation>値にメンバー %1 がありません</translation>
    </message>
    <message>
        <source>An expression refers to itself, or is nested more than %1 levels deep.</source>
        <translation>式が自身を参照しているか、入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>The expression cannot be read at character %1. Text that is no expression starts with [[.</source>
        <translation>式の %1 文字目を解釈できません。式ではないテキストは [[ で始めてください。</translation>
    </message>
    <message>
        <source>Penstock cannot evaluate %1() here</source>
        <translation>Penstock はここでは %1() を評価できません</translation>
    </message>
    <message>
        <source>The template declares no parameter called %1.</source>
        <translation>テンプレートに %1 という名前のパラメーターは宣言されていません。</translation>
    </message>
    <message>
        <source>the parameter %1 has no value</source>
        <translation>パラメーター %1 に値がありません</translation>
    </message>
    <message>
        <source>The template declares no variable called %1.</source>
        <translation>テンプレートに %1 という名前の変数は宣言されていません。</translation>
    </message>
    <message>
        <source>The template&apos;s expressions come to more than %1 MB, or nest too deeply.</source>
        <translation>テンプレートの式が合計 %1 MB を超えるか、入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1 の %2: %3</translation>
    </message>
    <message>
        <source>%1 defines nothing of Data Factory, Synapse or Fabric.</source>
        <translation>%1 には、Data Factory、Synapse、Fabric の定義がありません。</translation>
    </message>
    <message>
        <source>%1 is left out: Penstock has no use for the type %2.</source>
        <translation>Penstock では種類 %2 を使用しないため、%1 は除外されます。</translation>
    </message>
    <message>
        <source>Penstock does not expand a copy loop of resources.</source>
        <translation>Penstock はリソースの copy ループを展開しません。</translation>
    </message>
    <message>
        <source>The resource has no name that can be worked out outside Azure.</source>
        <translation>このリソースの名前は、Azure の外では決定できません。</translation>
    </message>
    <message>
        <source>%1: %2 now comes from the secret %3.</source>
        <translation>%1: %2 はシークレット %3 から取得するようになりました。</translation>
    </message>
    <message>
        <source>%1: %2 is made from the secret %3, so the whole of it now comes from the secret %4.</source>
        <translation>%1: %2 はシークレット %3 から作られているため、全体をシークレット %4 から取得するようになりました。</translation>
    </message>
    <message>
        <source>%1: %2 is left out, because %3.</source>
        <translation>%1: %2 は除外されます。理由: %3。</translation>
    </message>
    <message>
        <source>The properties of %1 must be an object.</source>
        <translation>%1 の properties にはオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Choose a new one.</source>
        <translation>%1 は既に存在し、空のフォルダーではありません。新しいフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>%1 could not be written. Choose a place that you can write to.</source>
        <translation>%1 に書き込めませんでした。書き込み可能な場所を選択してください。</translation>
    </message>
    <message>
        <source>%1 could not be written in %2.</source>
        <translation>%1 を %2 に書き込めませんでした。</translation>
    </message>
    <message>
        <source>%1 is an ARM template, read with its default values. The files named below are those that penstock import would write.</source>
        <translation>%1 は ARM テンプレートで、既定値を使って読み取られました。以下のファイル名は、penstock import で書き込まれるものです。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 はありません。</translation>
    </message>
    <message>
        <source>%1 is not an ARM template: it has no resources.</source>
        <translation>%1 は ARM テンプレートではありません。resources がありません。</translation>
    </message>
    <message>
        <source>%1 takes a whole number.</source>
        <translation>%1 には整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes true or false.</source>
        <translation>%1 には true または false を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes a JSON object.</source>
        <translation>%1 には JSON オブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>%1 takes a JSON list.</source>
        <translation>%1 には JSON リストを指定してください。</translation>
    </message>
    <message>
        <source>%1 is secret, so it takes no value here. It becomes a Key Vault reference.</source>
        <translation>%1 はシークレットのため、ここでは値を指定できません。Key Vault 参照になります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the path of one value, such as $.order.lines[0].sku or $[&apos;unit price&apos;]. It goes wrong at character %2.</source>
        <translation>&quot;%1&quot; は、$.order.lines[0].sku や $[&apos;unit price&apos;] のような 1 つの値を指すパスではありません。%2 文字目に誤りがあります。</translation>
    </message>
    <message>
        <source>A path may have at most %1 steps.</source>
        <translation>パスの階層は %1 までです。</translation>
    </message>
    <message>
        <source>There is no activity called %1.</source>
        <translation>%1 という名前のアクティビティはありません。</translation>
    </message>
    <message>
        <source>The result of %1 cannot be read here. It must run earlier, and not inside another ForEach.</source>
        <translation>%1 の結果はここでは参照できません。先に実行され、かつ別の ForEach の中にないことが必要です。</translation>
    </message>
    <message>
        <source>%1 has no value. Give it one under an environment&apos;s global parameters.</source>
        <translation>%1 に値がありません。環境のグローバルパラメーターで値を指定してください。</translation>
    </message>
    <message>
        <source>pipeline() has no %1. A parameter is read as pipeline().parameters.%1.</source>
        <translation>pipeline() に %1 はありません。パラメーターは pipeline().parameters.%1 で参照します。</translation>
    </message>
    <message>
        <source>The environment %1 pins it as failed.</source>
        <translation>環境 %1 で失敗として固定されています。</translation>
    </message>
    <message>
        <source>%1 names no activity. Write it as Pipeline/Activity.</source>
        <translation>%1 に該当するアクティビティはありません。「パイプライン/アクティビティ」の形で記述してください。</translation>
    </message>
    <message>
        <source>The override of %1 must be an object of settings.</source>
        <translation>%1 のオーバーライドには、設定のオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>The pinned output of %1 is text, not a JSON object, so it has no members to read.</source>
        <translation>%1 の固定された出力は JSON オブジェクトではなくテキストのため、参照できるメンバーがありません。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The record has this member twice.</source>
        <translation>レコード内でこのメンバーが重複しています。</translation>
    </message>
    <message>
        <source>A comma or ] must come here.</source>
        <translation>ここにはコンマまたは ] が必要です。</translation>
    </message>
    <message>
        <source>The file ends before its array is closed.</source>
        <translation>配列が閉じられる前にファイルが終わっています。</translation>
    </message>
    <message>
        <source>A comma must stand between two elements.</source>
        <translation>要素の間にはコンマが必要です。</translation>
    </message>
    <message>
        <source>The record that starts here is longer than %1 MB. If an array in it holds the rows, make that the mapping&apos;s collection reference, and map nothing else that holds the array.</source>
        <translation>ここから始まるレコードが %1 MB を超えています。レコード内の配列に行が入っている場合は、その配列をマッピングのコレクション参照にし、配列を含む他のものはマッピングしないでください。</translation>
    </message>
    <message>
        <source>The collection reference must lead to an array.</source>
        <translation>コレクション参照は配列を指している必要があります。</translation>
    </message>
    <message>
        <source>It escapes half of a surrogate pair, which is no character.</source>
        <translation>サロゲートペアの片方だけがエスケープされており、文字になりません。</translation>
    </message>
    <message>
        <source>Some records repeat a member&apos;s name on the path %1. The last one is taken.</source>
        <translation>一部のレコードで、パス %1 上のメンバー名が重複しています。最後のものを使用します。</translation>
    </message>
    <message>
        <source>In some records, the path %1 leads into a value that is not the object or array that it expects. It is taken as absent there.</source>
        <translation>一部のレコードで、パス %1 の途中の値が想定されるオブジェクトや配列ではありません。その場合は値がないものと見なします。</translation>
    </message>
    <message>
        <source>A record must be an object, in { and }.</source>
        <translation>レコードは、{ と } で囲まれたオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>Some records give no row, because their collection %1 is empty or absent.</source>
        <translation>コレクション %1 が空であるか存在しないため、一部のレコードは行になりません。</translation>
    </message>
    <message>
        <source>The records have more than %1 different members. Map those to copy.</source>
        <translation>レコードのメンバーが %1 種類を超えています。コピーするものをマッピングしてください。</translation>
    </message>
    <message>
        <source>Nothing but another object may follow a record. Commas between records need [ and ] around them all.</source>
        <translation>レコードの後に置けるのは別のオブジェクトだけです。レコードをコンマで区切る場合は、全体を [ と ] で囲んでください。</translation>
    </message>
    <message>
        <source>Objects and arrays are nested more than %1 deep.</source>
        <translation>オブジェクトと配列の入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>A member&apos;s name in double quotes must come here.</source>
        <translation>ここには二重引用符で囲んだメンバー名が必要です。</translation>
    </message>
    <message>
        <source>A colon must follow a member&apos;s name.</source>
        <translation>メンバー名の後にはコロンが必要です。</translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation>ここにはコンマまたは } が必要です。</translation>
    </message>
    <message>
        <source>A string is not closed on its line.</source>
        <translation>文字列がその行で閉じられていません。</translation>
    </message>
    <message>
        <source>A tab or other control character in a string must be escaped, as in \t.</source>
        <translation>文字列内のタブなどの制御文字は、\t のようにエスケープする必要があります。</translation>
    </message>
    <message>
        <source>JSON has no such escape. A backslash is written as two.</source>
        <translation>JSON にそのようなエスケープはありません。バックスラッシュは 2 つ重ねて記述します。</translation>
    </message>
    <message>
        <source>A number cannot start with a zero. Put it in quotes to keep it as text.</source>
        <translation>数値を 0 で始めることはできません。テキストとして保持するには引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A digit must come here.</source>
        <translation>ここには数字が必要です。</translation>
    </message>
    <message>
        <source>A value must come here: an object, an array, a string in double quotes, a number, true, false or null.</source>
        <translation>ここには値 (オブジェクト、配列、二重引用符で囲んだ文字列、数値、true、false、null) が必要です。</translation>
    </message>
    <message>
        <source>The record ends before a string, object or array is closed.</source>
        <translation>文字列、オブジェクト、または配列が閉じられる前にレコードが終わっています。</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>有効な JSON ではありません。%1</translation>
    </message>
    <message>
        <source>It has a parameter, %1, which nothing gives a value.</source>
        <translation>パラメーター %1 がありますが、値が指定されていません。</translation>
    </message>
    <message>
        <source>The value does not have the parameter&apos;s type, %1.</source>
        <translation>値がパラメーターの型 %1 と一致しません。</translation>
    </message>
    <message>
        <source>A parameter&apos;s name may hold only letters, digits, _, #, $ and @.</source>
        <translation>パラメーター名に使用できるのは、文字、数字、_、#、$、@ だけです。</translation>
    </message>
    <message>
        <source>The parameter %1</source>
        <translation>パラメーター %1</translation>
    </message>
    <message>
        <source>any host that an expression in %1 picks</source>
        <translation>%1 の式で選択される任意のホスト</translation>
    </message>
    <message>
        <source>%1 has no effect unless a JSON object is sent as the body.</source>
        <translation>「%1」は、JSON オブジェクトを本文として送信する場合にのみ有効です。</translation>
    </message>
    <message>
        <source>The body is not sent with GET.</source>
        <translation>GET では本文は送信されません。</translation>
    </message>
    <message>
        <source>Data Factory needs a body with %1. Penstock sends an empty one.</source>
        <translation>Data Factory では %1 に本文が必要です。Penstock は空の本文を送信します。</translation>
    </message>
    <message>
        <source>Data Factory waits at most 10 minutes.</source>
        <translation>Data Factory の待機時間は最大 10 分です。</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Call a web service</source>
        <translation>Web サービスを呼び出す</translation>
    </message>
    <message>
        <source>The environment %1 allows no call to %2. Pin the activity, override its URL, or list the host in passThrough.</source>
        <translation>環境 %1 では %2 の呼び出しが許可されていません。アクティビティを固定するか、URL をオーバーライドするか、ホストを passThrough に追加してください。</translation>
    </message>
    <message>
        <source>Its address is in a connection that lives in Fabric. Pin the activity in an environment, or override its URL there.</source>
        <translation>アドレスが Fabric 内の接続にあります。環境でアクティビティを固定するか、URL をオーバーライドしてください。</translation>
    </message>
    <message>
        <source>An expression picks the host. The call is refused unless the environment %1 lists that host in passThrough.</source>
        <translation>ホストは式で選択されます。環境 %1 の passThrough にそのホストがない場合、呼び出しは拒否されます。</translation>
    </message>
    <message>
        <source>The URL must be an http or https address.</source>
        <translation>URL には http または https のアドレスを指定してください。</translation>
    </message>
    <message>
        <source>It calls from this machine, not via the integration runtime %1.</source>
        <translation>統合ランタイム %1 を経由せず、このマシンから呼び出します。</translation>
    </message>
    <message>
        <source>It has no value in the key column %1.</source>
        <translation>キー列 %1 に値がありません。</translation>
    </message>
    <message>
        <source>A key holds no /, \, #, ? or control character.</source>
        <translation>キーには /、\、#、?、制御文字を使用できません。</translation>
    </message>
    <message>
        <source>The server answered with status %1. %2</source>
        <translation>サーバーがステータス %1 を返しました。%2</translation>
    </message>
    <message>
        <source>The body must be a JSON object, which callBackUri is added to.</source>
        <translation>本文は、callBackUri を追加できるよう JSON オブジェクトにしてください。</translation>
    </message>
    <message>
        <source>No callback came within %1 s. The callBackUri can be reached only from this machine.</source>
        <translation>%1 秒以内にコールバックがありませんでした。callBackUri には、このマシンからのみアクセスできます。</translation>
    </message>
    <message>
        <source>The callback reported a failure.</source>
        <translation>コールバックで失敗が報告されました。</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Call a web service, and wait for it to call back</source>
        <translation>Web サービスを呼び出し、コールバックを待機</translation>
    </message>
    <message>
        <source>%1 has no effect with this type of authentication.</source>
        <translation>この認証の種類では、「%1」は効果がありません。</translation>
    </message>
    <message>
        <source>A managed identity exists only in Azure. Pin the activity in an environment, or override its authentication there with another login or null.</source>
        <translation>マネージド ID は Azure 内にのみ存在します。環境でアクティビティを固定するか、認証を別のログインまたは null でオーバーライドしてください。</translation>
    </message>
    <message>
        <source>The connection %1 is not a database.</source>
        <translation>接続 %1 はデータベースではありません。</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>そのテーブルは存在しません。</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>%1 には何もありません。</translation>
    </message>
    <message>
        <source>%1 is smaller than %2 bytes.</source>
        <translation>%1 は %2 バイト未満です。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 は空ではありません。</translation>
    </message>
    <message>
        <source>A run would wait here.</source>
        <translation>実際の実行では、ここで待機します。</translation>
    </message>
    <message>
        <source>The wait ran out.</source>
        <translation>待機時間を超えました。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Wait until a file, folder or table is there</source>
        <translation>ファイル、フォルダー、テーブルが存在するまで待機</translation>
    </message>
    <message>
        <source>A %1 dataset has no %2.</source>
        <translation>%1 データセットに %2 はありません。</translation>
    </message>
    <message>
        <source>A table has no %1, only exists, structure and columnCount.</source>
        <translation>テーブルに %1 はありません。使用できるのは exists、structure、columnCount だけです。</translation>
    </message>
    <message>
        <source>%1 cannot be read, so it is left out.</source>
        <translation>%1 は読み取れないため、除外されます。</translation>
    </message>
    <message>
        <source>To test for that, add Exists to the field list.</source>
        <translation>存在を確認するには、フィールドリストに「存在」を追加してください。</translation>
    </message>
    <message>
        <source>%1 has no %2, so the output lacks it.</source>
        <translation>%1 には %2 がないため、出力に含まれません。</translation>
    </message>
    <message>
        <source>The output would pass the limit of %1 MB.</source>
        <translation>出力が上限の %1 MB を超えてしまいます。</translation>
    </message>
    <message>
        <source>Get metadata</source>
        <translation>メタデータの取得</translation>
    </message>
    <message>
        <source>List a folder, or describe a file or table</source>
        <translation>フォルダーの一覧、またはファイルやテーブルの情報を取得</translation>
    </message>
    <message>
        <source>Some numbers have more digits than an expression can hold, so those are given as text.</source>
        <translation>式で扱える桁数を超える数値は、テキストとして返されます。</translation>
    </message>
    <message>
        <source>Several columns are called %1, so one is given as %2.</source>
        <translation>%1 という名前の列が複数あるため、1 つは %2 として返されます。</translation>
    </message>
    <message>
        <source>The column %1 is binary, and given as Base64. Data Factory would fail.</source>
        <translation>列 %1 はバイナリのため、Base64 で返されます。Data Factory では失敗します。</translation>
    </message>
    <message>
        <source>A JSON number cannot hold some values of the column %1 exactly, so those are given as text.</source>
        <translation>列 %1 の一部の値は JSON の数値で正確に表せないため、テキストとして返されます。</translation>
    </message>
    <message>
        <source>A Lookup needs rows, and a Binary dataset has none.</source>
        <translation>ルックアップには行が必要ですが、バイナリデータセットには行がありません。</translation>
    </message>
    <message>
        <source>The output would pass a Lookup&apos;s limit of %1 MB. Read fewer rows or columns.</source>
        <translation>出力がルックアップの上限の %1 MB を超えてしまいます。読み取る行または列を減らしてください。</translation>
    </message>
    <message>
        <source>The query gives several results. The Lookup takes the first.</source>
        <translation>クエリが複数の結果セットを返します。ルックアップは最初のものを使用します。</translation>
    </message>
    <message>
        <source>A Lookup&apos;s query must give a result. End it with a SELECT, or use a Script activity.</source>
        <translation>ルックアップのクエリは結果を返す必要があります。SELECT で終えるか、「スクリプト」アクティビティを使用してください。</translation>
    </message>
    <message>
        <source>The source has more than %1 rows, and the rest were cut. Data Factory cuts them without a warning.</source>
        <translation>ソースが %1 行を超えているため、残りは切り捨てられました。Data Factory では警告なしに切り捨てられます。</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>ルックアップ</translation>
    </message>
    <message>
        <source>Read rows for later activities to use</source>
        <translation>後続のアクティビティで使う行を読み取る</translation>
    </message>
    <message>
        <source>The results pass %1 rows or %2 MB, so the rest were cut.</source>
        <translation>結果が %1 行または %2 MB を超えたため、残りは切り捨てられました。</translation>
    </message>
    <message>
        <source>The output parameter %1 is null. To give it a value, select a column of that name.</source>
        <translation>出力パラメーター %1 は null です。値を設定するには、その名前の列を SELECT してください。</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>スクリプト %1</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Run SQL statements on a database</source>
        <translation>データベースで SQL ステートメントを実行</translation>
    </message>
    <message>
        <source>%1 has no stored procedures. In an environment, give the activity a script in the place of %2 with an override (penstock.script), or pin it.</source>
        <translation>%1 にはストアドプロシージャがありません。環境のオーバーライド (penstock.script) で %2 の代わりのスクリプトをアクティビティに指定するか、固定してください。</translation>
    </message>
    <message>
        <source>The script for %1</source>
        <translation>%1 の代替スクリプト</translation>
    </message>
    <message>
        <source>Stored procedure</source>
        <translation>ストアドプロシージャ</translation>
    </message>
    <message>
        <source>Call a procedure in a database</source>
        <translation>データベースのプロシージャを呼び出す</translation>
    </message>
    <message>
        <source>SQL pool stored procedure</source>
        <translation>SQL プールのストアドプロシージャ</translation>
    </message>
    <message>
        <source>Call a procedure in a Synapse SQL pool</source>
        <translation>Synapse SQL プールのプロシージャを呼び出す</translation>
    </message>
    <message>
        <source>Expression must give text or a number, not %1.</source>
        <translation>「式」の結果は、%1 ではなくテキストまたは数値である必要があります。</translation>
    </message>
    <message>
        <source>Two cases have the value &quot;%1&quot;.</source>
        <translation>値が &quot;%1&quot; のケースが 2 つあります。</translation>
    </message>
    <message>
        <source>Data Factory refuses more than %1 cases.</source>
        <translation>Data Factory で使用できるケースは %1 個までです。</translation>
    </message>
    <message>
        <source>%1 must give true or false, not %2.</source>
        <translation>「%1」の結果は、%2 ではなく true または false である必要があります。</translation>
    </message>
    <message>
        <source>If condition</source>
        <translation>If 条件</translation>
    </message>
    <message>
        <source>Run one of two lists of activities</source>
        <translation>2 つのアクティビティリストの一方を実行</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Run the list of activities that a value picks</source>
        <translation>値に応じたアクティビティリストを実行</translation>
    </message>
    <message>
        <source>%1 would wait for itself: its concurrency is %2.</source>
        <translation>同時実行数が %2 のため、%1 は自身を待機することになります。</translation>
    </message>
    <message>
        <source>The run of %1 was cancelled.</source>
        <translation>%1 の実行はキャンセルされました。</translation>
    </message>
    <message>
        <source>No pipeline here has the id %1. Override it with a pipeline&apos;s name in an environment, or pin the activity.</source>
        <translation>ID が %1 のパイプラインはここにありません。環境でパイプライン名にオーバーライドするか、アクティビティを固定してください。</translation>
    </message>
    <message>
        <source>Execute pipeline</source>
        <translation>パイプラインの実行</translation>
    </message>
    <message>
        <source>Run another pipeline</source>
        <translation>別のパイプラインを実行</translation>
    </message>
    <message>
        <source>Invoke pipeline</source>
        <translation>パイプラインの呼び出し</translation>
    </message>
    <message>
        <source>Run another Fabric pipeline of this workspace</source>
        <translation>このワークスペースの別の Fabric パイプラインを実行</translation>
    </message>
    <message>
        <source>Items must be a list, not %1.</source>
        <translation>「項目」は、%1 ではなくリストである必要があります。</translation>
    </message>
    <message>
        <source>There are %1 items. The most is %2.</source>
        <translation>項目が %1 個あります。上限は %2 個です。</translation>
    </message>
    <message>
        <source>%1 of %2 items failed. In item %3, %4</source>
        <translation>%2 個中 %1 個の項目が失敗しました。項目 %3: %4</translation>
    </message>
    <message>
        <source>Its expression was still false at its timeout of %1.</source>
        <translation>タイムアウト (%1) の時点でも、式は false のままでした。</translation>
    </message>
    <message>
        <source>The rehearsal stops after this round, since only a run can tell when the loop ends.</source>
        <translation>ループがいつ終了するかは実行しないとわからないため、リハーサルはこの回で停止します。</translation>
    </message>
    <message>
        <source>Its expression was still false after %1 rounds.</source>
        <translation>%1 回繰り返しても、式は false のままでした。</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>ForEach</translation>
    </message>
    <message>
        <source>Run activities once for each item of a list</source>
        <translation>リストの項目ごとにアクティビティを実行</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Until</translation>
    </message>
    <message>
        <source>Repeat activities until a condition holds</source>
        <translation>条件を満たすまでアクティビティを繰り返す</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Keep the items of a list that meet a condition</source>
        <translation>リストから条件を満たす項目を抽出</translation>
    </message>
    <message>
        <source>A return value is a list of names and values.</source>
        <translation>戻り値は、名前と値のリストです。</translation>
    </message>
    <message>
        <source>Each return value needs a name.</source>
        <translation>各戻り値には名前が必要です。</translation>
    </message>
    <message>
        <source>Data Factory refuses a value that reads the variable it sets. Penstock runs it.</source>
        <translation>Data Factory では、設定先の変数自身を参照する値は使用できません。Penstock では実行されます。</translation>
    </message>
    <message>
        <source>The value for %1 is wrong. %2</source>
        <translation>%1 の値が正しくありません。%2</translation>
    </message>
    <message>
        <source>The String variable %1 gets %2, as text. Data Factory refuses that: wrap it in string().</source>
        <translation>String 変数 %1 に、%2 がテキストとして設定されます。Data Factory ではエラーになるため、string() で囲んでください。</translation>
    </message>
    <message>
        <source>%1 is not an Array variable.</source>
        <translation>%1 は Array 変数ではありません。</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>変数の設定</translation>
    </message>
    <message>
        <source>Give a variable, or the pipeline&apos;s return value, a value</source>
        <translation>変数またはパイプラインの戻り値に値を設定</translation>
    </message>
    <message>
        <source>Append variable</source>
        <translation>変数への追加</translation>
    </message>
    <message>
        <source>Add an element to an Array variable</source>
        <translation>Array 変数に要素を追加</translation>
    </message>
    <message>
        <source>The Fail activity has no message.</source>
        <translation>「失敗」アクティビティにメッセージがありません。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Pause for some seconds</source>
        <translation>指定した秒数だけ待機</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Fail with your own message and code</source>
        <translation>独自のメッセージとコードで失敗させる</translation>
    </message>
    <message>
        <source>%1 is deactivated, and marked as failed.</source>
        <translation>%1 は非アクティブで、失敗として扱われます。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>Runs take turns through this folder, which cannot be written.</source>
        <translation>実行の順番待ちに使うこのフォルダーに書き込めません。</translation>
    </message>
    <message>
        <source>The recursion %1 does not end. Calls may go %2 deep, with %3 recursive runs at once.</source>
        <translation>再帰 %1 が終了しません。呼び出しの深さは %2 まで、同時の再帰実行は %3 件までです。</translation>
    </message>
    <message>
        <source>The parameter %1 has no default, so the run needs a value for it.</source>
        <translation>パラメーター %1 には既定値がないため、実行には値が必要です。</translation>
    </message>
    <message>
        <source>A paused pipeline runs no slice. Set isPaused to false.</source>
        <translation>一時停止中のパイプラインはスライスを実行しません。isPaused を false に設定してください。</translation>
    </message>
    <message>
        <source>The run needs windowStart and windowEnd, each a date and time such as 2025-01-31T18:00:00Z.</source>
        <translation>実行には windowStart と windowEnd が必要です。それぞれ 2025-01-31T18:00:00Z のような日時で指定してください。</translation>
    </message>
    <message>
        <source>windowEnd lies before windowStart.</source>
        <translation>windowEnd が windowStart より前になっています。</translation>
    </message>
    <message>
        <source>The run %1 was of the pipeline %2.</source>
        <translation>実行 %1 は、パイプライン %2 の実行です。</translation>
    </message>
    <message>
        <source>The run %1 was a rehearsal, which did nothing to go on from.</source>
        <translation>実行 %1 はリハーサルのため、引き継げる結果がありません。</translation>
    </message>
    <message>
        <source>There is no activity called %1 to rerun from.</source>
        <translation>再実行の起点となる %1 という名前のアクティビティはありません。</translation>
    </message>
    <message>
        <source>The run %1 succeeded, so there is nothing to resume.</source>
        <translation>実行 %1 は成功しているため、再開するものはありません。</translation>
    </message>
    <message>
        <source>The run %1 is still at work.</source>
        <translation>実行 %1 はまだ進行中です。</translation>
    </message>
    <message>
        <source>A version 1 pipeline is not resumed. Run it for the period of its failed slices.</source>
        <translation>バージョン 1 のパイプラインは再開できません。失敗したスライスの期間を指定して実行してください。</translation>
    </message>
    <message>
        <source>The run %1 has been resumed already, as %2. Resuming it again would repeat what that one did.</source>
        <translation>実行 %1 は、既に %2 として再開されています。もう一度再開すると、その処理が繰り返されてしまいます。</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>the parameter %1</source>
        <translation>パラメーター %1</translation>
    </message>
    <message>
        <source>The run starts over, because %1 has changed.</source>
        <translation>%1 が変更されたため、最初から実行し直します。</translation>
    </message>
    <message>
        <source>There is no activity called %1 to stop at.</source>
        <translation>停止位置に指定された %1 という名前のアクティビティはありません。</translation>
    </message>
    <message>
        <source>The login failed with status %1. %2</source>
        <translation>ログインがステータス %1 で失敗しました。%2</translation>
    </message>
    <message>
        <source>The response is larger than %1 MB.</source>
        <translation>応答が %1 MB を超えています。</translation>
    </message>
    <message>
        <source>No whole response came within %1 s.</source>
        <translation>%1 秒以内に完全な応答がありませんでした。</translation>
    </message>
    <message>
        <source>The call failed: %1.</source>
        <translation>呼び出しに失敗しました: %1。</translation>
    </message>
    <message>
        <source>It redirects to %1. A body may hold secrets, so it is not sent on to another server. Call that one directly.</source>
        <translation>%1 にリダイレクトされます。本文にはシークレットが含まれる可能性があるため、別のサーバーには転送しません。リダイレクト先を直接呼び出してください。</translation>
    </message>
    <message>
        <source>Only http and https addresses can be called.</source>
        <translation>呼び出せるのは http と https のアドレスだけです。</translation>
    </message>
    <message>
        <source>It redirects more than %1 times.</source>
        <translation>リダイレクトが %1 回を超えています。</translation>
    </message>
    <message>
        <source>No port could be opened for the callback: %1.</source>
        <translation>コールバック用のポートを開けませんでした: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a header.</source>
        <translation>&quot;%1&quot; はヘッダー名に使用できません。</translation>
    </message>
    <message>
        <source>The header %1 holds a line break or another control character.</source>
        <translation>ヘッダー %1 に、改行などの制御文字が含まれています。</translation>
    </message>
    <message>
        <source>There is no desktop session.</source>
        <translation>デスクトップセッションがありません。</translation>
    </message>
    <message>
        <source>secret-tool, which comes with libsecret, is not installed.</source>
        <translation>libsecret に付属する secret-tool がインストールされていません。</translation>
    </message>
    <message>
        <source>The keyring did not answer.</source>
        <translation>キーリングが応答しませんでした。</translation>
    </message>
    <message>
        <source>The keyring refused: %1.</source>
        <translation>キーリングに拒否されました: %1。</translation>
    </message>
    <message>
        <source>It is longer than %1 bytes.</source>
        <translation>%1 バイトを超えています。</translation>
    </message>
    <message>
        <source>The secret was not stored. %1 Set the environment variable %2 instead.</source>
        <translation>シークレットは保存されませんでした。%1 代わりに環境変数 %2 を設定してください。</translation>
    </message>
    <message>
        <source>The secret %1 is missing. Set the environment variable %2, or store it in the keyring.</source>
        <translation>シークレット %1 がありません。環境変数 %2 を設定するか、キーリングに保存してください。</translation>
    </message>
    <message>
        <source>Data Factory left only asterisks in place of a secret. Name a Key Vault secret instead.</source>
        <translation>Data Factory によって、シークレットがアスタリスクに置き換えられています。代わりに Key Vault のシークレットを指定してください。</translation>
    </message>
    <message>
        <source>%1 cannot be the connection %2.</source>
        <translation>「%1」に接続 %2 は使用できません。</translation>
    </message>
    <message>
        <source>Source database</source>
        <translation>ソースデータベース</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Bulk copy by control table</source>
        <translation>制御テーブルによる一括コピー</translation>
    </message>
    <message>
        <source>Reads a table of queries, and copies the rows of each, several at once. Each query becomes a file, or is appended to a table that is created if needed.</source>
        <translation>クエリのテーブルを読み取り、各クエリの行を並列にコピーします。各クエリの結果は、ファイルになるか、テーブルに追加されます。テーブルは必要に応じて作成されます。</translation>
    </message>
    <message>
        <source>Bulk copy from database to Azure Data Explorer</source>
        <translation>データベースから Azure Data Explorer への一括コピー</translation>
    </message>
    <message>
        <source>Reads a control table of queries, and ingests the rows of each into the table that it names, several at once. A retry adds no row twice.</source>
        <translation>クエリの制御テーブルを読み取り、各クエリの行をそれぞれ指定されたテーブルに並列に取り込みます。再試行しても行は重複しません。</translation>
    </message>
    <message>
        <source>Control table&apos;s database</source>
        <translation>制御テーブルのデータベース</translation>
    </message>
    <message>
        <source>Incremental copy by watermark</source>
        <translation>ウォーターマークによる増分コピー</translation>
    </message>
    <message>
        <source>Copies the rows that are newer than the highest value of the last run, and then saves the new highest value. The first run copies everything.</source>
        <translation>前回の実行の最大値より新しい行をコピーし、新しい最大値を保存します。初回の実行ではすべてをコピーします。</translation>
    </message>
    <message>
        <source>Copy new files only</source>
        <translation>新しいファイルのみコピー</translation>
    </message>
    <message>
        <source>Copies the files of a folder that the destination does not have yet, going by their names.</source>
        <translation>フォルダー内のファイルのうち、コピー先にまだないものを名前で判断してコピーします。</translation>
    </message>
    <message>
        <source>Move files</source>
        <translation>ファイルの移動</translation>
    </message>
    <message>
        <source>Copies each file of a folder, and deletes it only once its copy has succeeded. Subfolders stay.</source>
        <translation>フォルダー内の各ファイルをコピーし、成功した場合にのみ削除します。サブフォルダーは残ります。</translation>
    </message>
    <message>
        <source>The current item</source>
        <translation>現在の項目</translation>
    </message>
    <message>
        <source>Parameter · %1</source>
        <translation>パラメーター · %1</translation>
    </message>
    <message>
        <source>Variable · %1</source>
        <translation>変数 · %1</translation>
    </message>
    <message>
        <source>Output · %1</source>
        <translation>出力 · %1</translation>
    </message>
    <message>
        <source>Global parameter</source>
        <translation>グローバルパラメーター</translation>
    </message>
    <message>
        <source>System variable</source>
        <translation>システム変数</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Activity in %1</source>
        <translation>%1 のアクティビティ</translation>
    </message>
    <message>
        <source>Variable of %1</source>
        <translation>%1 の変数</translation>
    </message>
    <message>
        <source>Parameter of %1</source>
        <translation>%1 のパラメーター</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 の固定</translation>
    </message>
    <message>
        <source>Drop an activity here</source>
        <translation>ここにアクティビティをドロップ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>%1, problems: %2</source>
        <translation>%1、問題: %2</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>New pipeline…</source>
        <translation>新しいパイプライン…</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>New dataset…</source>
        <translation>新しいデータセット…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation>新しい接続…</translation>
    </message>
    <message>
        <source>Turn this trigger on here, under the environment given. Repeat it for each.</source>
        <translation>指定した環境で、このトリガーをこのマシンでオンにします。トリガーごとに繰り返し指定します。</translation>
    </message>
    <message>
        <source>--rerun takes TRIGGER=START, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation>--rerun には、Hourly=2025-01-31T18:00:00Z のように TRIGGER=START を指定してください。</translation>
    </message>
    <message>
        <source>There is no trigger called %1.</source>
        <translation>%1 という名前のトリガーはありません。</translation>
    </message>
    <message>
        <source>This workspace has no triggers.</source>
        <translation>このワークスペースにはトリガーがありません。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次回</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>No trigger is on yet. Turn one on in the window, or with --on TRIGGER.</source>
        <translation>オンのトリガーがまだありません。ウィンドウから、または --on TRIGGER でオンにしてください。</translation>
    </message>
    <message>
        <source>Fire the workspace&apos;s triggers that are on, until stopped.</source>
        <translation>停止されるまで、ワークスペースのオンになっているトリガーを起動します。</translation>
    </message>
    <message>
        <source>List a workspace&apos;s triggers, or turn them on and off.</source>
        <translation>ワークスペースのトリガーを一覧表示するか、オンとオフを切り替えます。</translation>
    </message>
    <message>
        <source>Turn this trigger off.</source>
        <translation>このトリガーをオフにします。</translation>
    </message>
    <message>
        <source>Have the window that starts then run again, such as Hourly=2025-01-31T18:00:00Z.</source>
        <translation>指定した時刻に始まるウィンドウを再実行します。例: Hourly=2025-01-31T18:00:00Z</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation>新しい環境…</translation>
    </message>
    <message>
        <source>Global parameters</source>
        <translation>グローバルパラメーター</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>New trigger…</source>
        <translation>新しいトリガー…</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>データフロー</translation>
    </message>
    <message>
        <source>Data flows</source>
        <translation>データフロー</translation>
    </message>
    <message>
        <source>Integration runtime</source>
        <translation>統合ランタイム</translation>
    </message>
    <message>
        <source>Integration runtimes</source>
        <translation>統合ランタイム</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>資格情報</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>資格情報</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>ディスク上の変更</translation>
    </message>
    <message>
        <source>These files changed on disk while you had unsaved edits to them:</source>
        <translation>未保存の編集がある間に、次のファイルがディスク上で変更されました:</translation>
    </message>
    <message>
        <source>If you keep yours, saving overwrites the files. If you take the disk&apos;s, Undo brings yours back.</source>
        <translation>自分の編集を残すと、保存時にファイルが上書きされます。ディスクの内容を使う場合も、「元に戻す」で自分の編集に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Take the disk&apos;s</source>
        <translation>ディスクの内容を使う(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>自分の編集を残す(&amp;K)</translation>
    </message>
    <message>
        <source>The run of %1 is cancelled.</source>
        <translation>%1 の実行をキャンセルしました。</translation>
    </message>
    <message>
        <source>The run had already ended: %1.</source>
        <translation>実行は既に終了しています: %1。</translation>
    </message>
    <message>
        <source>The run has been told to stop, but has not ended yet.</source>
        <translation>実行に停止を指示しましたが、まだ終了していません。</translation>
    </message>
    <message>
        <source>Cancel a run of any Penstock process, and wait for it to end.</source>
        <translation>任意の Penstock プロセスの実行をキャンセルし、終了を待機します。</translation>
    </message>
    <message>
        <source>As penstock runs lists it.</source>
        <translation>penstock runs に表示されるとおりに指定します。</translation>
    </message>
    <message>
        <source>Print the value of an expression as JSON.</source>
        <translation>式の値を JSON で出力します。</translation>
    </message>
    <message>
        <source>As in a pipeline: @add(1, 2), or text with @{…} in it.</source>
        <translation>パイプラインと同じ記法です: @add(1, 2)、または @{…} を含むテキスト。</translation>
    </message>
    <message>
        <source>The template has no parameter called %1. It has: %2.</source>
        <translation>テンプレートに %1 という名前のパラメーターはありません。存在するパラメーター: %2。</translation>
    </message>
    <message>
        <source>Make a new workspace from an ARM export or a gallery template.</source>
        <translation>ARM エクスポートまたはギャラリーのテンプレートから、新しいワークスペースを作成します。</translation>
    </message>
    <message>
        <source>The template&apos;s file, or the folder that holds it.</source>
        <translation>テンプレートのファイル、またはそれを含むフォルダー。</translation>
    </message>
    <message>
        <source>A folder that is empty or does not exist yet.</source>
        <translation>空のフォルダー、またはまだ存在しないフォルダー。</translation>
    </message>
    <message>
        <source>A template parameter&apos;s value. A list or an object is JSON. Repeat it for each.</source>
        <translation>テンプレートパラメーターの値。リストやオブジェクトは JSON で記述します。パラメーターごとに繰り返し指定します。</translation>
    </message>
    <message>
        <source>Write a workspace as one ARM template.</source>
        <translation>ワークスペースを 1 つの ARM テンプレートとして書き出します。</translation>
    </message>
    <message>
        <source>The template to write.</source>
        <translation>書き出すテンプレート。</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>「%1」に追加</translation>
    </message>
    <message>
        <source>%1 slices are due, and one run takes at most %2. Give it a shorter period with the parameters windowStart and windowEnd.</source>
        <translation>実行対象のスライスが %1 個ありますが、1 回の実行で処理できるのは %2 個までです。パラメーター windowStart と windowEnd で期間を短くしてください。</translation>
    </message>
    <message>
        <source>An input of %1 lies outside the years 1 to 9999.</source>
        <translation>%1 の入力が 1～9999 年の範囲外です。</translation>
    </message>
    <message>
        <source>No slice is due yet. The first is due at %1.</source>
        <translation>実行時刻になったスライスはまだありません。最初の予定は %1 です。</translation>
    </message>
    <message>
        <source>%1 must be a time span such as 00:30:00 or 1.12:00:00.</source>
        <translation>%1 には、00:30:00 や 1.12:00:00 のような期間を指定してください。</translation>
    </message>
    <message>
        <source>minimumSizeMB is checked only where the dataset names one file.</source>
        <translation>minimumSizeMB は、データセットが 1 つのファイルを指定している場合にのみ確認されます。</translation>
    </message>
    <message>
        <source>Penstock knows the number formats D2 and 00, but not %1.</source>
        <translation>Penstock は数値の書式 D2 と 00 に対応していますが、%1 には対応していません。</translation>
    </message>
    <message>
        <source>Text.Format needs its format first, in single quotes.</source>
        <translation>Text.Format の最初の引数には、単一引用符で囲んだ書式が必要です。</translation>
    </message>
    <message>
        <source>A brace in the format must be part of an item such as {0:yyyy}, or be doubled.</source>
        <translation>書式内の中かっこは、{0:yyyy} のような項目の一部にするか、2 つ重ねてください。</translation>
    </message>
    <message>
        <source>Text.Format has no value for %1.</source>
        <translation>Text.Format に %1 の値がありません。</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>%1 takes: %2.</source>
        <translation>%1 の引数: %2。</translation>
    </message>
    <message>
        <source>Version 1 has no function called %1.</source>
        <translation>バージョン 1 に %1 という名前の関数はありません。</translation>
    </message>
    <message>
        <source>The formula should end here.</source>
        <translation>数式はここで終わる必要があります。</translation>
    </message>
    <message>
        <source>%1 See character %2.</source>
        <translation>%1 %2 文字目を確認してください。</translation>
    </message>
    <message>
        <source>Only numbers can be added or subtracted.</source>
        <translation>加算や減算ができるのは数値だけです。</translation>
    </message>
    <message>
        <source>The formula is too long.</source>
        <translation>数式が長すぎます。</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>数式の入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>%1 is not WindowStart, WindowEnd, SliceStart or SliceEnd.</source>
        <translation>%1 は WindowStart、WindowEnd、SliceStart、SliceEnd のいずれでもありません。</translation>
    </message>
    <message>
        <source>The formula must give a time, as Date.AddDays(SliceStart, -1) does.</source>
        <translation>数式は、Date.AddDays(SliceStart, -1) のように時刻を返す必要があります。</translation>
    </message>
    <message>
        <source>A trigger has one size of window, so it moves to the pipeline %1.</source>
        <translation>トリガーのウィンドウサイズは 1 つだけのため、パイプライン %1 に移動します。</translation>
    </message>
    <message>
        <source>It has no start and end, so it gets no trigger.</source>
        <translation>start と end がないため、トリガーは作成されません。</translation>
    </message>
    <message>
        <source>It no longer waits for %1 to write %2. Add a dependency to its trigger.</source>
        <translation>%1 による %2 の書き込みを待機しなくなります。トリガーに依存関係を追加してください。</translation>
    </message>
    <message>
        <source>A trigger takes the oldest window first.</source>
        <translation>トリガーは最も古いウィンドウから処理します。</translation>
    </message>
    <message>
        <source>Data Factory refuses a trigger whose window is under 5 minutes.</source>
        <translation>Data Factory では、ウィンドウが 5 分未満のトリガーは使用できません。</translation>
    </message>
    <message>
        <source>The connection&apos;s schema is not used. Name it with each table.</source>
        <translation>接続のスキーマは使用されません。テーブルごとに指定してください。</translation>
    </message>
    <message>
        <source>This password must be given as text. To keep it secret, use the type MongoDbV2, and name a secret for its connection string.</source>
        <translation>このパスワードはテキストで指定する必要があります。秘密にするには、型 MongoDbV2 を使い、その接続文字列にシークレットを指定してください。</translation>
    </message>
    <message>
        <source>Only the version 1 gateway can read encryptedCredential. Give the connection a user name and a password.</source>
        <translation>encryptedCredential を読み取れるのは、バージョン 1 のゲートウェイだけです。接続にユーザー名とパスワードを指定してください。</translation>
    </message>
    <message>
        <source>partitionedBy does not define %1, so it stays as it is.</source>
        <translation>partitionedBy で %1 が定義されていないため、そのまま残ります。</translation>
    </message>
    <message>
        <source>executionLocation has no effect. In version 2, an integration runtime has the region.</source>
        <translation>executionLocation は効果がありません。バージョン 2 では、リージョンは統合ランタイムで指定します。</translation>
    </message>
    <message>
        <source>This timeout is cut to 7 days.</source>
        <translation>このタイムアウトは 7 日に短縮されます。</translation>
    </message>
    <message>
        <source>Its settings are carried over as they are. Compare them with those of %1 in version 2.</source>
        <translation>設定はそのまま引き継がれます。バージョン 2 の %1 の設定と比較してください。</translation>
    </message>
    <message>
        <source>Version 2 has no %1 activity. Replace it before you publish.</source>
        <translation>バージョン 2 に %1 アクティビティはありません。発行する前に置き換えてください。</translation>
    </message>
    <message>
        <source>Only Penstock fills the slice identifier column in version 2. For Data Factory, delete a window&apos;s rows with a pre-copy script.</source>
        <translation>バージョン 2 でスライス識別子列に値を設定するのは Penstock だけです。Data Factory では、コピー前スクリプトでウィンドウの行を削除してください。</translation>
    </message>
    <message>
        <source>Version 2 has one retry interval, so every attempt now waits for it.</source>
        <translation>バージョン 2 の再試行間隔は 1 つだけのため、すべての試行でその間隔だけ待機するようになります。</translation>
    </message>
    <message>
        <source>%1 is left out because of its errors.</source>
        <translation>%1 はエラーがあるため、除外されます。</translation>
    </message>
    <message>
        <source>Before you publish, give %1 the address of your key vault.</source>
        <translation>発行する前に、%1 にキーコンテナーのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not copied. It now comes from the secret %2.</source>
        <translation>%1 はコピーされません。シークレット %2 から取得するようになりました。</translation>
    </message>
    <message>
        <source>The gateway %1 is now a self-hosted integration runtime, which has to be registered anew.</source>
        <translation>ゲートウェイ %1 はセルフホステッド統合ランタイムになりました。改めて登録する必要があります。</translation>
    </message>
    <message>
        <source>%1 now starts at the new workspace. Its data is not copied.</source>
        <translation>%1 は新しいワークスペースが基準になりました。データはコピーされません。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 の名前は %2 になりました。</translation>
    </message>
    <message>
        <source>A database&apos;s URL has the form %1://user@host:port/database.</source>
        <translation>データベースの URL は %1://user@host:port/database の形式です。</translation>
    </message>
    <message>
        <source>Other users can read a command line, so leave the password out of the URL. Put it in %1.</source>
        <translation>コマンドラインは他のユーザーから見えるため、URL にパスワードを含めないでください。パスワードは %1 に設定してください。</translation>
    </message>
    <message>
        <source>The URL has no option %1. It takes: %2, sslrootcert.</source>
        <translation>URL にオプション %1 はありません。使用できるオプション: %2、sslrootcert。</translation>
    </message>
    <message>
        <source>ORC</source>
        <translation>ORC</translation>
    </message>
    <message>
        <source>It cannot be read as ORC. Check that it is whole and has that format. The reader reports: %1.</source>
        <translation>ORC として読み取れません。ファイルが完全で、この形式であることを確認してください。リーダーのメッセージ: %1。</translation>
    </message>
    <message>
        <source>The ORC column %1 has digits below a microsecond, which are cut.</source>
        <translation>ORC の列 %1 のマイクロ秒未満の桁は切り捨てられます。</translation>
    </message>
    <message>
        <source>The column %1 has digits below 100 nanoseconds, which are cut.</source>
        <translation>列 %1 の 100 ナノ秒未満の桁は切り捨てられます。</translation>
    </message>
    <message>
        <source>Penstock cannot read the nested type %1.</source>
        <translation>Penstock は入れ子の型 %1 を読み取れません。</translation>
    </message>
    <message>
        <source>Later slices are not due yet. The next is due at %1.</source>
        <translation>以降のスライスはまだ実行時刻になっていません。次の予定は %1 です。</translation>
    </message>
    <message>
        <source>The slices that it waits for form a circle.</source>
        <translation>待機対象のスライスが循環しています。</translation>
    </message>
    <message>
        <source>%1 of %2 slices failed. In %3, %4</source>
        <translation>%2 個中 %1 個のスライスが失敗しました。%3: %4</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>パーティション %1</translation>
    </message>
    <message>
        <source>It has a character that the collation %1 lacks. An nvarchar column holds any.</source>
        <translation>照合順序 %1 にない文字が含まれています。nvarchar 列ならどの文字も格納できます。</translation>
    </message>
    <message>
        <source>Synapse runs no TRUNCATE, other DDL or procedure inside a transaction, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation>Synapse はトランザクション内で TRUNCATE、その他の DDL、プロシージャを実行しないため、コピーが失敗してもこのスクリプトは元に戻せません。DELETE なら元に戻せます。</translation>
    </message>
    <message>
        <source>The interim tables, whose names start with penstock_, could not be dropped.</source>
        <translation>名前が penstock_ で始まる中間テーブルを削除できませんでした。</translation>
    </message>
    <message>
        <source>What the pre-copy script did stays.</source>
        <translation>コピー前スクリプトによる変更は残ります。</translation>
    </message>
    <message>
        <source>The new table stays, without rows.</source>
        <translation>新しいテーブルは、行のない状態で残ります。</translation>
    </message>
    <message>
        <source>A warehouse has no table lock, so the copy takes none.</source>
        <translation>ウェアハウスにはテーブルロックがないため、コピーはロックを取得しません。</translation>
    </message>
    <message>
        <source>A procedure or trigger ended the transaction, or left another open.</source>
        <translation>プロシージャまたはトリガーが、トランザクションを終了したか、別のトランザクションを開いたままにしました。</translation>
    </message>
    <message>
        <source>What it had committed stays.</source>
        <translation>コミット済みの内容は残ります。</translation>
    </message>
    <message>
        <source>The server cannot be asked what became of the transaction.</source>
        <translation>トランザクションの結果をサーバーに問い合わせることはできません。</translation>
    </message>
    <message>
        <source>The pre-copy script ended the copy&apos;s transaction.</source>
        <translation>コピー前スクリプトがコピーのトランザクションを終了しました。</translation>
    </message>
    <message>
        <source>It is too long for %1.</source>
        <translation>%1 には長すぎます。</translation>
    </message>
    <message>
        <source>It is out of range for %1.</source>
        <translation>%1 の範囲外です。</translation>
    </message>
    <message>
        <source>datetime rounds it to 1/300 of a second.</source>
        <translation>datetime では 1/300 秒単位に丸められます。</translation>
    </message>
    <message>
        <source>smalldatetime rounds it to a minute.</source>
        <translation>smalldatetime では分単位に丸められます。</translation>
    </message>
    <message>
        <source>What it shares with SQL Server was tried against Babelfish, with FreeTDS&apos;s driver. It has never met Fabric, or Microsoft&apos;s driver.</source>
        <translation>SQL Server と共通の処理は、FreeTDS のドライバーと Babelfish で確認済みです。Fabric や Microsoft のドライバーでは未確認です。</translation>
    </message>
    <message>
        <source>Tried against Babelfish, as SQL Server. It has never met %1, or Microsoft Entra ID.</source>
        <translation>SQL Server として Babelfish で確認済みです。%1 や Microsoft Entra ID では未確認です。</translation>
    </message>
    <message>
        <source>A warehouse in Microsoft Fabric</source>
        <translation>Microsoft Fabric のウェアハウス</translation>
    </message>
    <message>
        <source>SQL Server</source>
        <translation>SQL Server</translation>
    </message>
    <message>
        <source>A SQL Server, version 2016 or later</source>
        <translation>SQL Server (バージョン 2016 以降)</translation>
    </message>
    <message>
        <source>Azure SQL Database</source>
        <translation>Azure SQL Database</translation>
    </message>
    <message>
        <source>A SQL Server database that Azure runs</source>
        <translation>Azure が運用する SQL Server データベース</translation>
    </message>
    <message>
        <source>Azure SQL Managed Instance</source>
        <translation>Azure SQL Managed Instance</translation>
    </message>
    <message>
        <source>A whole SQL Server that Azure runs</source>
        <translation>Azure が運用する SQL Server インスタンス全体</translation>
    </message>
    <message>
        <source>Amazon RDS for SQL Server</source>
        <translation>Amazon RDS for SQL Server</translation>
    </message>
    <message>
        <source>A SQL Server that Amazon runs</source>
        <translation>Amazon が運用する SQL Server</translation>
    </message>
    <message>
        <source>Azure Synapse Analytics</source>
        <translation>Azure Synapse Analytics</translation>
    </message>
    <message>
        <source>A dedicated SQL pool</source>
        <translation>専用 SQL プール</translation>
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
        <translation>Fabric SQL データベース</translation>
    </message>
    <message>
        <source>A SQL database in Microsoft Fabric</source>
        <translation>Microsoft Fabric の SQL データベース</translation>
    </message>
    <message>
        <source>Fabric takes only a Microsoft Entra login. Name a service principal, or map the connection to a local one in an environment.</source>
        <translation>Fabric で使用できるのは Microsoft Entra のログインだけです。サービスプリンシパルを指定するか、環境でローカルの接続に割り当ててください。</translation>
    </message>
    <message>
        <source>The connection string names no Data Source.</source>
        <translation>接続文字列に Data Source が指定されていません。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s ODBC driver trusts only the authorities of this system.</source>
        <translation>Microsoft の ODBC ドライバーは、このシステムの認証局だけを信頼します。</translation>
    </message>
    <message>
        <source>The server name must be a host, with a port after a comma or an instance after a backslash.</source>
        <translation>サーバー名にはホストを指定してください。ポートはコンマの後に、インスタンスはバックスラッシュの後に記述します。</translation>
    </message>
    <message>
        <source>The connection names no user. Penstock uses a managed identity only where the Authentication type says so.</source>
        <translation>接続にユーザーが指定されていません。Penstock がマネージド ID を使用するのは、「認証の種類」で指定された場合だけです。</translation>
    </message>
    <message>
        <source>The server left the row out.</source>
        <translation>サーバーがこの行を除外しました。</translation>
    </message>
    <message>
        <source>The root certificate %1 cannot be read.</source>
        <translation>ルート証明書 %1 を読み取れません。</translation>
    </message>
    <message>
        <source>Its certificate may be the cause: that must come from a trusted authority or the Root certificate, and bear the server&apos;s name.</source>
        <translation>証明書が原因の可能性があります。証明書は、信頼された認証局または「ルート証明書」から発行され、サーバーの名前が記載されている必要があります。</translation>
    </message>
    <message>
        <source>A name or a query holds a NUL character.</source>
        <translation>名前またはクエリに NUL 文字が含まれています。</translation>
    </message>
    <message>
        <source>The driver does not say what a sql_variant holds. In the query, cast it to another type.</source>
        <translation>ドライバーから sql_variant の内容の型を取得できません。クエリで別の型にキャストしてください。</translation>
    </message>
    <message>
        <source>The procedure %1 was called %2 times, and saw the data in pieces. For one call, raise the Write batch size.</source>
        <translation>プロシージャ %1 は %2 回呼び出され、データは分割して渡されました。1 回にするには、「書き込みバッチサイズ」を大きくしてください。</translation>
    </message>
    <message>
        <source>Call %1 of the procedure failed. %2</source>
        <translation>プロシージャの %1 回目の呼び出しが失敗しました。%2</translation>
    </message>
    <message>
        <source>The ODBC driver no longer answers.</source>
        <translation>ODBC ドライバーが応答しなくなりました。</translation>
    </message>
    <message>
        <source>The ODBC driver manager did not start.</source>
        <translation>ODBC ドライバーマネージャーが起動しませんでした。</translation>
    </message>
    <message>
        <source>The ODBC driver failed, and gave no reason.</source>
        <translation>ODBC ドライバーでエラーが発生しましたが、理由は示されていません。</translation>
    </message>
    <message>
        <source>A value in column %1 is longer than the driver said that it could be. In a query, cast the column to a longer type.</source>
        <translation>列 %1 の値が、ドライバーの示した最大長を超えています。クエリで列をより長い型にキャストしてください。</translation>
    </message>
    <message>
        <source>%1 holds neither NaN nor infinity.</source>
        <translation>%1 には NaN も無限大も格納できません。</translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation>%1、ポート %2</translation>
    </message>
    <message>
        <source>Penstock could not connect to %1. %2</source>
        <translation>Penstock は %1 に接続できませんでした。%2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. %2</source>
        <translation>%1 への接続が切断されました。%2</translation>
    </message>
    <message>
        <source>The server sent a malformed row.</source>
        <translation>サーバーから不正な形式の行が送信されました。</translation>
    </message>
    <message>
        <source>The connection string must be key=value pairs between semicolons. Put a value that holds a semicolon in quotes.</source>
        <translation>接続文字列は、セミコロン区切りの key=value で指定してください。セミコロンを含む値は引用符で囲みます。</translation>
    </message>
    <message>
        <source>Penstock does not know the key %1 in the connection string, and ignores it.</source>
        <translation>接続文字列のキー %1 は Penstock で認識されないため、無視されます。</translation>
    </message>
    <message>
        <source>The connection string holds its %1 in plain text. Name a secret instead.</source>
        <translation>接続文字列に %1 が平文で含まれています。代わりにシークレットを指定してください。</translation>
    </message>
    <message>
        <source>the server that the secret %1 names</source>
        <translation>シークレット %1 で指定されるサーバー</translation>
    </message>
    <message>
        <source>a server that only a run will know</source>
        <translation>実行時に決まるサーバー</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified, so another machine could pose as the server.</source>
        <translation>サーバーの証明書を検証しないため、別のマシンがサーバーになりすますおそれがあります。</translation>
    </message>
    <message>
        <source>There is no such procedure, or it has no parameter called %1.</source>
        <translation>そのプロシージャが存在しないか、%1 という名前のパラメーターがありません。</translation>
    </message>
    <message>
        <source>A block is damaged, or larger than %1 MB.</source>
        <translation>ブロックが破損しているか、%1 MB を超えています。</translation>
    </message>
    <message>
        <source>Its header is damaged, or larger than %1 MB.</source>
        <translation>ヘッダーが壊れているか、%1 MB を超えています。</translation>
    </message>
    <message>
        <source>Check that it has that format.</source>
        <translation>その形式であることを確認してください。</translation>
    </message>
    <message>
        <source>Penstock lacks its codec, %1.</source>
        <translation>Penstock はコーデック %1 に対応していません。</translation>
    </message>
    <message>
        <source>Avro</source>
        <translation>Avro</translation>
    </message>
    <message>
        <source>Avro is written with deflate, or with no codec.</source>
        <translation>Avro は deflate、またはコーデックなしで書き込まれます。</translation>
    </message>
    <message>
        <source>%1 may have only letters from A to Z, digits and underscores between its dots.</source>
        <translation>「%1」のドットの間に使用できるのは、A～Z の英字、数字、アンダースコアだけです。</translation>
    </message>
    <message>
        <source>Its schema holds itself, nests more than %1 levels, or has more than %2 types.</source>
        <translation>スキーマが自身を含んでいるか、入れ子が %1 階層を超えているか、型が %2 個を超えています。</translation>
    </message>
    <message>
        <source>With its named types written out, its schema takes more than %1 MB, which is the limit.</source>
        <translation>名前付きの型を展開すると、スキーマが上限の %1 MB を超えます。</translation>
    </message>
    <message>
        <source>A fixed type has more than %1 bytes, which is the limit.</source>
        <translation>fixed 型が上限の %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>Its schema is malformed.</source>
        <translation>スキーマの形式が正しくありません。</translation>
    </message>
    <message>
        <source>Its schema does not define the type %1.</source>
        <translation>スキーマに型 %1 が定義されていません。</translation>
    </message>
    <message>
        <source>%1 (connection %2)</source>
        <translation>%1 (接続 %2)</translation>
    </message>
    <message>
        <source>%1 has no effect here. A Lookup gives whole records.</source>
        <translation>「%1」はここでは効果がありません。ルックアップはレコード全体を返します。</translation>
    </message>
    <message>
        <source>%1 has no effect here. Nested objects stay whole, unless the dataset&apos;s structure or a mapping names their members.</source>
        <translation>%1 はここでは効果がありません。データセットの構造やマッピングがメンバーを指定しない限り、入れ子のオブジェクトはそのまま残ります。</translation>
    </message>
    <message>
        <source>Columns without names go by position, but the source has %1 and the destination %2: %3. Name them in the source dataset&apos;s structure.</source>
        <translation>名前のない列は位置で対応付けられますが、ソースは %1 列、コピー先は %2 列です: %3。ソースデータセットの structure で列に名前を付けてください。</translation>
    </message>
    <message>
        <source>The default value does not suit the column. %1</source>
        <translation>既定値が列に適合しません。%1</translation>
    </message>
    <message>
        <source>A stored procedure cannot be partitioned, so one call reads all rows.</source>
        <translation>ストアドプロシージャはパーティション分割できないため、1 回の呼び出しですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>The query is not partitioned, because it lacks ?AdfDynamicRangePartitionCondition. Put that in its WHERE clause. Data Factory would fail.</source>
        <translation>?AdfDynamicRangePartitionCondition がないため、クエリはパーティション分割されません。WHERE 句に追加してください。Data Factory では失敗します。</translation>
    </message>
    <message>
        <source>The query is not partitioned, because physical partitions are those of a table. Read the table, or use Dynamic range.</source>
        <translation>物理パーティションはテーブルのものであるため、クエリはパーティション分割されません。テーブルを読み取るか、「動的範囲」を使用してください。</translation>
    </message>
    <message>
        <source>A column has no declared type, which each slice could guess differently. So one query reads all rows.</source>
        <translation>型が宣言されていない列があり、スライスごとに異なる型と推測される可能性があります。そのため、1 つのクエリですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>No primary key or index on whole numbers or dates was found, so one query reads all rows. Set the Partition column name.</source>
        <translation>整数または日付の主キーやインデックスが見つからないため、1 つのクエリですべての行を読み取ります。「パーティション列名」を設定してください。</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>The table has no such partition column. It has: %1.</source>
        <translation>テーブルにそのパーティション列はありません。存在する列: %1。</translation>
    </message>
    <message>
        <source>A partition column must hold whole numbers or dates, and this one is %1.</source>
        <translation>パーティション列は整数または日付である必要がありますが、この列は %1 です。</translation>
    </message>
    <message>
        <source>The partition bounds %1 and %2 do not suit a column of %3.</source>
        <translation>パーティションの境界 %1 と %2 は、%3 の列に適合しません。</translation>
    </message>
    <message>
        <source>The query does not give the partition column, so its bounds cannot be detected. Select it, or set both bounds.</source>
        <translation>クエリがパーティション列を返さないため、境界を検出できません。その列を SELECT するか、上限と下限を両方設定してください。</translation>
    </message>
    <message>
        <source>Its bounds could not be detected, so set both. %1</source>
        <translation>境界を検出できなかったため、上限と下限を両方設定してください。%1</translation>
    </message>
    <message>
        <source>≤ %1, or NULL</source>
        <translation>≤ %1、または NULL</translation>
    </message>
    <message>
        <source>This database has no name for a partition to put in a query.</source>
        <translation>このデータベースには、クエリに指定できるパーティション名がありません。</translation>
    </message>
    <message>
        <source>It has no partition called %1.</source>
        <translation>%1 という名前のパーティションはありません。</translation>
    </message>
    <message>
        <source>It has no physical partitions to put in the query.</source>
        <translation>クエリに指定できる物理パーティションがありません。</translation>
    </message>
    <message>
        <source>The table has no physical partitions, so one query reads all rows.</source>
        <translation>テーブルに物理パーティションがないため、1 つのクエリですべての行を読み取ります。</translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction. Ask it with pg_xact_status(&apos;%1&apos;).</source>
        <translation>サーバーからトランザクションの結果が返されませんでした。pg_xact_status(&apos;%1&apos;) で確認してください。</translation>
    </message>
    <message>
        <source>Redshift cannot be asked what became of the transaction.</source>
        <translation>トランザクションの結果を Redshift に問い合わせることはできません。</translation>
    </message>
    <message>
        <source>PostgreSQL takes no NUL character in SQL, a name or a parameter.</source>
        <translation>PostgreSQL では、SQL、名前、パラメーターに NUL 文字を使用できません。</translation>
    </message>
    <message>
        <source>A script cannot COPY from STDIN or to STDOUT. Use a Copy activity.</source>
        <translation>スクリプトでは、STDIN からの COPY や STDOUT への COPY はできません。「コピー」アクティビティを使用してください。</translation>
    </message>
    <message>
        <source>PostgreSQL says: %1.</source>
        <translation>PostgreSQL のメッセージ: %1。</translation>
    </message>
    <message>
        <source>On Redshift, TRUNCATE commits at once, so a copy that fails leaves the table empty. DELETE can be undone.</source>
        <translation>Redshift では TRUNCATE が即座にコミットされるため、コピーが失敗するとテーブルは空のままになります。DELETE なら元に戻せます。</translation>
    </message>
    <message>
        <source>Tested against PostgreSQL 18.</source>
        <translation>PostgreSQL 18 でテスト済みです。</translation>
    </message>
    <message>
        <source>PostgreSQL</source>
        <translation>PostgreSQL</translation>
    </message>
    <message>
        <source>A PostgreSQL server, version 12 or later</source>
        <translation>PostgreSQL サーバー (バージョン 12 以降)</translation>
    </message>
    <message>
        <source>PostgreSQL (legacy)</source>
        <translation>PostgreSQL (レガシ)</translation>
    </message>
    <message>
        <source>A PostgreSQL server, by a connection string</source>
        <translation>接続文字列で指定する PostgreSQL サーバー</translation>
    </message>
    <message>
        <source>Azure Database for PostgreSQL</source>
        <translation>Azure Database for PostgreSQL</translation>
    </message>
    <message>
        <source>A PostgreSQL server that Azure runs</source>
        <translation>Azure が運用する PostgreSQL サーバー</translation>
    </message>
    <message>
        <source>It has never met Azure&apos;s service, or Microsoft Entra ID.</source>
        <translation>Azure のサービスや Microsoft Entra ID では未確認です。</translation>
    </message>
    <message>
        <source>Amazon Redshift</source>
        <translation>Amazon Redshift</translation>
    </message>
    <message>
        <source>A Redshift cluster or serverless workgroup</source>
        <translation>Redshift のクラスターまたはサーバーレスワークグループ</translation>
    </message>
    <message>
        <source>Its statements are tested against PostgreSQL 18. It has never met Redshift.</source>
        <translation>ステートメントは PostgreSQL 18 でテスト済みです。Redshift では未確認です。</translation>
    </message>
    <message>
        <source>It would be rounded as %1.</source>
        <translation>%1 にすると丸められます。</translation>
    </message>
    <message>
        <source>It holds a NUL character, which PostgreSQL&apos;s text cannot.</source>
        <translation>NUL 文字が含まれていますが、PostgreSQL のテキストには格納できません。</translation>
    </message>
    <message>
        <source>It has %1 bytes, which is too long for %2.</source>
        <translation>%1 バイトあり、%2 には長すぎます。</translation>
    </message>
    <message>
        <source>It has %1 characters, which is too long for %2.</source>
        <translation>%1 文字あり、%2 には長すぎます。</translation>
    </message>
    <message>
        <source>Redshift says: %1.</source>
        <translation>Redshift のメッセージ: %1。</translation>
    </message>
    <message>
        <source>A trigger kept some rows out of the table. They count as copied.</source>
        <translation>トリガーにより、一部の行がテーブルに入りませんでした。これらもコピー済みに数えられます。</translation>
    </message>
    <message>
        <source>The connection string names no Host.</source>
        <translation>接続文字列に Host が指定されていません。</translation>
    </message>
    <message>
        <source>SSL Mode must be Disable, Allow, Prefer, Require, VerifyCA or VerifyFull, and EncryptionMethod 0, 1 or 6.</source>
        <translation>SSL Mode には Disable、Allow、Prefer、Require、VerifyCA、VerifyFull のいずれかを、EncryptionMethod には 0、1、6 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>There is no function or procedure called %1. Letter case counts.</source>
        <translation>%1 という名前の関数またはプロシージャはありません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>%1 takes the parameters %2, and was given (%3).</source>
        <translation>%1 のパラメーターは %2 ですが、(%3) が渡されました。</translation>
    </message>
    <message>
        <source>There is no such table or view. Letter case counts.</source>
        <translation>そのテーブルまたはビューは存在しません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disable).</source>
        <translation>暗号化せずに続行するには、「SSL モード」を「無効」に設定してください (URL では ?sslmode=disable)。</translation>
    </message>
    <message>
        <source>If you trust its authority, name that as the Root certificate (in a URL, ?sslrootcert=FILE).</source>
        <translation>その認証局を信頼する場合は、「ルート証明書」に指定してください (URL では ?sslrootcert=FILE)。</translation>
    </message>
    <message>
        <source>Connect by the name that the certificate has.</source>
        <translation>証明書に記載されている名前で接続してください。</translation>
    </message>
    <message>
        <source>It did not answer within the Connection timeout.</source>
        <translation>「接続タイムアウト」の時間内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>There is no client certificate at %1.</source>
        <translation>%1 にクライアント証明書はありません。</translation>
    </message>
    <message>
        <source>It is NaN, infinite, or outside the range of %1.</source>
        <translation>NaN、無限大、または %1 の範囲外です。</translation>
    </message>
    <message>
        <source>It is infinity, or outside the years 1 to 9999.</source>
        <translation>無限大、または 1～9999 年の範囲外です。</translation>
    </message>
    <message>
        <source>To copy it, give the source column the type String in the mapping.</source>
        <translation>コピーするには、マッピングでソース列の型を String にしてください。</translation>
    </message>
    <message>
        <source>Redshift committed the script up to its TRUNCATE.</source>
        <translation>Redshift は、スクリプトの TRUNCATE までをコミットしました。</translation>
    </message>
    <message>
        <source>Values in the column %1 lost detail as they were read as %2.</source>
        <translation>列 %1 の値は、%2 として読み取る際に精度が失われました。</translation>
    </message>
    <message>
        <source>The ODBC driver has no way to quote this name.</source>
        <translation>ODBC ドライバーでは、この名前を引用符で囲めません。</translation>
    </message>
    <message>
        <source>%1 commits at TRUNCATE, CREATE, ALTER and DROP, so a copy that fails cannot undo this script. DELETE can be undone.</source>
        <translation>%1 は TRUNCATE、CREATE、ALTER、DROP でコミットするため、コピーが失敗してもこのスクリプトは元に戻せません。DELETE なら元に戻せます。</translation>
    </message>
    <message>
        <source>%1 has no transactions here, so a copy that fails leaves the rows that it has written.</source>
        <translation>%1 ではここでトランザクションを使用できないため、コピーが失敗しても書き込み済みの行は残ります。</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed. Get it from %2, then list it in /etc/odbcinst.ini or give its path as the ODBC driver.</source>
        <translation>%1 が必要ですが、インストールされていません。%2 から入手し、/etc/odbcinst.ini に登録するか、そのパスを「ODBC ドライバー」に指定してください。</translation>
    </message>
    <message>
        <source>An ODBC driver is a program, so its path must be absolute and lie outside the workspace.</source>
        <translation>ODBC ドライバーはプログラムのため、ワークスペースの外にある絶対パスを指定する必要があります。</translation>
    </message>
    <message>
        <source>Install the database&apos;s ODBC driver from its vendor, then list it in /etc/odbcinst.ini or name it by its path.</source>
        <translation>ベンダーからデータベースの ODBC ドライバーをインストールし、/etc/odbcinst.ini に登録するか、パスで指定してください。</translation>
    </message>
    <message>
        <source>Penstock could not connect through ODBC. %1</source>
        <translation>Penstock は ODBC で接続できませんでした。%1</translation>
    </message>
    <message>
        <source>%1 cannot hold the character NUL in text.</source>
        <translation>%1 では、テキストに NUL 文字を格納できません。</translation>
    </message>
    <message>
        <source>%1 %2 through %3</source>
        <translation>%1 %2 (%3 経由)</translation>
    </message>
    <message>
        <source>The ODBC driver offers neither this Isolation level nor a stronger one.</source>
        <translation>ODBC ドライバーは、この「分離レベル」にも、より強いレベルにも対応していません。</translation>
    </message>
    <message>
        <source>The database has no transactions, so what was written to it stays.</source>
        <translation>データベースにトランザクションがないため、書き込まれた内容は残ります。</translation>
    </message>
    <message>
        <source>%1 has no table lock, so the copy takes none.</source>
        <translation>%1 にはテーブルロックがないため、コピーはロックを取得しません。</translation>
    </message>
    <message>
        <source>%1 has no temporary tables for an upsert. Turn off Use TempDB.</source>
        <translation>%1 にはアップサート用の一時テーブルがありません。「TempDB を使用」をオフにしてください。</translation>
    </message>
    <message>
        <source>The server committed the script up to its last TRUNCATE or other DDL.</source>
        <translation>サーバーは、スクリプトの最後の TRUNCATE またはその他の DDL までをコミットしました。</translation>
    </message>
    <message>
        <source>The server did not say what became of the transaction %1.</source>
        <translation>サーバーからトランザクション %1 の結果が返されませんでした。</translation>
    </message>
    <message>
        <source>Any database whose ODBC driver is installed</source>
        <translation>ODBC ドライバーがインストールされている任意のデータベース</translation>
    </message>
    <message>
        <source>Tested with psqlODBC against PostgreSQL 18.</source>
        <translation>psqlODBC と PostgreSQL 18 でテスト済みです。</translation>
    </message>
    <message>
        <source>Through %1, which you install</source>
        <translation>%1 経由 (別途インストールが必要)</translation>
    </message>
    <message>
        <source>The ODBC path is tested with psqlODBC against PostgreSQL 18. It has never met %1.</source>
        <translation>ODBC 経由の処理は、psqlODBC と PostgreSQL 18 でテスト済みです。%1 では未確認です。</translation>
    </message>
    <message>
        <source>Keys for an ODBC driver must be key=value pairs between semicolons.</source>
        <translation>ODBC ドライバーのキーは、セミコロン区切りの key=value で指定してください。</translation>
    </message>
    <message>
        <source>Penstock has no settings for the authentication type %1. Give the driver&apos;s own keys.</source>
        <translation>Penstock には、認証の種類 %1 の設定がありません。ドライバー固有のキーを指定してください。</translation>
    </message>
    <message>
        <source>Penstock does not pass on the key %1.</source>
        <translation>Penstock はキー %1 をドライバーに渡しません。</translation>
    </message>
    <message>
        <source>A column has a type that DuckDB cannot hand over. Cast it to VARCHAR.</source>
        <translation>DuckDB から受け取れない型の列があります。VARCHAR にキャストしてください。</translation>
    </message>
    <message>
        <source>DuckDB did not take all rows of a batch. It may be short of memory.</source>
        <translation>DuckDB がバッチの一部の行を受け付けませんでした。メモリが不足している可能性があります。</translation>
    </message>
    <message>
        <source>DuckDB says: %1</source>
        <translation>DuckDB のメッセージ: %1</translation>
    </message>
    <message>
        <source>Raise the connection&apos;s Memory limit.</source>
        <translation>接続の「メモリ上限」を大きくしてください。</translation>
    </message>
    <message>
        <source>Penstock translates no SQL. If this was written for another database, give the activity DuckDB&apos;s own with an override in the environment.</source>
        <translation>Penstock は SQL を変換しません。別のデータベース向けの SQL の場合は、環境のオーバーライドでアクティビティに DuckDB 用の SQL を指定してください。</translation>
    </message>
    <message>
        <source>DuckDB</source>
        <translation>DuckDB</translation>
    </message>
    <message>
        <source>A warehouse in one file on this machine</source>
        <translation>このマシン上の単一ファイルのウェアハウス</translation>
    </message>
    <message>
        <source>Tested against DuckDB itself.</source>
        <translation>DuckDB 本体でテスト済みです。</translation>
    </message>
    <message>
        <source>It is not a value of the type %1.</source>
        <translation>%1 型の値ではありません。</translation>
    </message>
    <message>
        <source>The row is new, and the column %1 must have a value.</source>
        <translation>新しい行のため、列 %1 には値が必要です。</translation>
    </message>
    <message>
        <source>It breaks the constraint CHECK %1 of %2.</source>
        <translation>%2 の制約 CHECK %1 に違反しています。</translation>
    </message>
    <message>
        <source>It breaks the FOREIGN KEY (%1): %2 has no row with that key.</source>
        <translation>FOREIGN KEY (%1) に違反しています。%2 にそのキーの行がありません。</translation>
    </message>
    <message>
        <source>An upsert needs that row in an earlier batch. Lower the Write batch size.</source>
        <translation>アップサートでは、その行が先行するバッチに含まれている必要があります。「書き込みバッチサイズ」を小さくしてください。</translation>
    </message>
    <message>
        <source>It breaks the constraint %1 (%2): %3 already has a row with that key.</source>
        <translation>制約 %1 (%2) に違反しています。%3 には既にそのキーの行があります。</translation>
    </message>
    <message>
        <source>To copy it as text, give the source column the type String.</source>
        <translation>テキストとしてコピーするには、ソース列の型を String にしてください。</translation>
    </message>
    <message>
        <source>Only a query can give a nested value. Wrap it in to_json().</source>
        <translation>入れ子の値はクエリでのみ取得できます。to_json() で囲んでください。</translation>
    </message>
    <message>
        <source>It is a folder, not a DuckDB database.</source>
        <translation>DuckDB データベースではなく、フォルダーです。</translation>
    </message>
    <message>
        <source>It is not a DuckDB database.</source>
        <translation>DuckDB データベースではありません。</translation>
    </message>
    <message>
        <source>DuckDB cannot open it: %1</source>
        <translation>DuckDB で開けません: %1</translation>
    </message>
    <message>
        <source>Penstock downloads no DuckDB extensions. Parquet, JSON and time zones are built in.</source>
        <translation>Penstock は DuckDB の拡張機能をダウンロードしません。Parquet、JSON、タイムゾーンは組み込まれています。</translation>
    </message>
    <message>
        <source>A source reads with one query, which changes nothing. Run other statements in a Script activity.</source>
        <translation>ソースは、何も変更しない 1 つのクエリで読み取ります。その他のステートメントは「スクリプト」アクティビティで実行してください。</translation>
    </message>
    <message>
        <source>It is a view, and DuckDB writes only to tables.</source>
        <translation>これはビューです。DuckDB はテーブルにのみ書き込めます。</translation>
    </message>
    <message>
        <source>The column %1 gets its values from the source. DuckDB cannot move its sequence past them, so the sequence may later repeat one.</source>
        <translation>列 %1 にはソースの値が入ります。DuckDB はシーケンスをその先へ進められないため、後でシーケンスが同じ値を返す可能性があります。</translation>
    </message>
    <message>
        <source>The server says: %1.</source>
        <translation>サーバーのメッセージ: %1。</translation>
    </message>
    <message>
        <source>Tested against MySQL 9.</source>
        <translation>MySQL 9 でテスト済みです。</translation>
    </message>
    <message>
        <source>It has never met %1.</source>
        <translation>%1 では未確認です。</translation>
    </message>
    <message>
        <source>MySQL</source>
        <translation>MySQL</translation>
    </message>
    <message>
        <source>A MySQL server, version 8 or later</source>
        <translation>MySQL サーバー (バージョン 8 以降)</translation>
    </message>
    <message>
        <source>Azure Database for MySQL</source>
        <translation>Azure Database for MySQL</translation>
    </message>
    <message>
        <source>A MySQL server that Azure runs</source>
        <translation>Azure が運用する MySQL サーバー</translation>
    </message>
    <message>
        <source>Azure&apos;s service</source>
        <translation>Azure のサービス</translation>
    </message>
    <message>
        <source>MariaDB</source>
        <translation>MariaDB</translation>
    </message>
    <message>
        <source>A MariaDB server, version 10.6 or later</source>
        <translation>MariaDB サーバー (バージョン 10.6 以降)</translation>
    </message>
    <message>
        <source>Azure Database for MariaDB</source>
        <translation>Azure Database for MariaDB</translation>
    </message>
    <message>
        <source>A MariaDB server that Azure runs</source>
        <translation>Azure が運用する MariaDB サーバー</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>サーバーの証明書は信頼されていません</translation>
    </message>
    <message>
        <source>To go on without encryption, set SSL mode to Disable (in a URL, ?sslmode=disabled).</source>
        <translation>暗号化せずに続行するには、「SSL モード」を「無効」に設定してください (URL では ?sslmode=disabled)。</translation>
    </message>
    <message>
        <source>It is not a member of %1.</source>
        <translation>%1 のメンバーではありません。</translation>
    </message>
    <message>
        <source>The connection string names no Server.</source>
        <translation>接続文字列に Server が指定されていません。</translation>
    </message>
    <message>
        <source>SSLMode must be Disabled, Preferred, Required, Verify_CA or Verify_Identity.</source>
        <translation>SSLMode には Disabled、Preferred、Required、Verify_CA、Verify_Identity のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The copy reaches a table that has no transactions, so what it has written there stays.</source>
        <translation>コピーがトランザクションのないテーブルに及ぶため、そこに書き込んだ内容は残ります。</translation>
    </message>
    <message>
        <source>%1 is a %2 table, which has no transactions, so what a copy has written to it stays.</source>
        <translation>%1 はトランザクションのない %2 テーブルのため、コピーが書き込んだ内容は残ります。</translation>
    </message>
    <message>
        <source>What the pre-copy script did to a table without transactions stays.</source>
        <translation>トランザクションのないテーブルに対するコピー前スクリプトの変更は残ります。</translation>
    </message>
    <message>
        <source>%1 must not be set.</source>
        <translation>「%1」は設定できません。</translation>
    </message>
    <message>
        <source>The Row delimiter must be \r, \n or \r\n.</source>
        <translation>「行区切り記号」は \r、\n、\r\n のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>The Null value must be the default or empty.</source>
        <translation>「null 値」は既定値または空である必要があります。</translation>
    </message>
    <message>
        <source>The Encoding must be UTF-8 or UTF-16.</source>
        <translation>「エンコード」は UTF-8 または UTF-16 である必要があります。</translation>
    </message>
    <message>
        <source>The Skip line count must be 0.</source>
        <translation>「スキップ行数」は 0 である必要があります。</translation>
    </message>
    <message>
        <source>The compression must be none or gzip.</source>
        <translation>圧縮は none または gzip である必要があります。</translation>
    </message>
    <message>
        <source>rowDelimiter must be \n.</source>
        <translation>rowDelimiter は \n である必要があります。</translation>
    </message>
    <message>
        <source>nullValue must be empty, or treatEmptyAsNull true.</source>
        <translation>nullValue が空であるか、treatEmptyAsNull が true である必要があります。</translation>
    </message>
    <message>
        <source>encodingName must be utf-8.</source>
        <translation>encodingName は utf-8 である必要があります。</translation>
    </message>
    <message>
        <source>skipLineCount or skipHeaderLineCount</source>
        <translation>skipLineCount または skipHeaderLineCount</translation>
    </message>
    <message>
        <source>The compression must be none, GZip or Deflate.</source>
        <translation>圧縮は none、GZip、Deflate のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Storage Gen2, and is %1.</source>
        <translation>ソースは Azure Blob Storage または Data Lake Storage Gen2 である必要がありますが、%1 です。</translation>
    </message>
    <message>
        <source>The source&apos;s authentication must be an account key or a shared access signature, or anonymous for Blob Storage.</source>
        <translation>ソースの認証は、アカウントキーか共有アクセス署名、または Blob Storage の場合は匿名である必要があります。</translation>
    </message>
    <message>
        <source>The compression must be none, snappy or gzip.</source>
        <translation>圧縮は none、snappy、gzip のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>The format must be delimited text or Parquet, and is %1.</source>
        <translation>形式は区切りテキストまたは Parquet である必要がありますが、%1 です。</translation>
    </message>
    <message>
        <source>A folder must be read Recursively.</source>
        <translation>フォルダーは「再帰的」をオンにして読み取る必要があります。</translation>
    </message>
    <message>
        <source>Filter by last modified</source>
        <translation>最終更新日時によるフィルター</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>プレフィックス</translation>
    </message>
    <message>
        <source>A list of files</source>
        <translation>ファイルの一覧</translation>
    </message>
    <message>
        <source>Enable partition discovery</source>
        <translation>パーティション検出を有効化</translation>
    </message>
    <message>
        <source>Additional columns</source>
        <translation>追加の列</translation>
    </message>
    <message>
        <source>The source must be Azure Blob Storage or Data Lake Store, and is %1.</source>
        <translation>ソースは Azure Blob Storage または Data Lake Store である必要がありますが、%1 です。</translation>
    </message>
    <message>
        <source>Data Lake Store must use service principal authentication.</source>
        <translation>Data Lake Store では、サービスプリンシパル認証を使用する必要があります。</translation>
    </message>
    <message>
        <source>The format must be text, Parquet or ORC, and is %1.</source>
        <translation>形式はテキスト、Parquet、ORC のいずれかである必要がありますが、%1 です。</translation>
    </message>
    <message>
        <source>A column mapping</source>
        <translation>列マッピング</translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase cannot load the column %1, whose type is %2. Penstock loads it.</source>
        <translation>Data Factory の PolyBase は、型が %2 の列 %1 を読み込めません。Penstock は読み込みます。</translation>
    </message>
    <message>
        <source>Choose either the COPY command or PolyBase.</source>
        <translation>COPY コマンドと PolyBase のどちらか一方を選択してください。</translation>
    </message>
    <message>
        <source>%1 is no warehouse, so the rows go straight to it. Default values and reject settings still apply.</source>
        <translation>%1 はウェアハウスではないため、行は直接書き込まれます。既定値と拒否の設定は引き続き適用されます。</translation>
    </message>
    <message>
        <source>Penstock does not have %1 load files, so the rows go by bulk insert. Default values and reject settings still apply.</source>
        <translation>Penstock は %1 にファイルを読み込ませないため、行は一括挿入で書き込まれます。既定値と拒否の設定は引き続き適用されます。</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is no warehouse. The rows go straight to it.</source>
        <translation>%2 はウェアハウスではないため、「%1」は効果がありません。行は直接書き込まれます。</translation>
    </message>
    <message>
        <source>Staging needs a connection to a folder, not a database.</source>
        <translation>ステージングには、データベースではなくフォルダーへの接続が必要です。</translation>
    </message>
    <message>
        <source>The COPY command cannot read this source. %1 Turn on Enable staging in Settings instead.</source>
        <translation>COPY コマンドはこのソースを読み取れません。%1 代わりに、「設定」で「ステージングを有効化」をオンにしてください。</translation>
    </message>
    <message>
        <source>With the default Row delimiter, Data Factory&apos;s COPY command reads only files whose lines end in \r\n. Penstock reads any.</source>
        <translation>「行区切り記号」が既定の場合、Data Factory の COPY コマンドは行末が \r\n のファイルしか読み取れません。Penstock はどの改行でも読み取ります。</translation>
    </message>
    <message>
        <source>The option %1 must be a whole number, a word or text in single quotes.</source>
        <translation>オプション %1 には、整数、単語、または単一引用符で囲んだテキストを指定してください。</translation>
    </message>
    <message>
        <source>The option %1 has no effect here. The dataset and the mapping say how values are read.</source>
        <translation>オプション %1 はここでは効果がありません。値の読み取り方は、データセットとマッピングで決まります。</translation>
    </message>
    <message>
        <source>PolyBase cannot read this source, so the copy falls back to bulk insert. %1</source>
        <translation>PolyBase はこのソースを読み取れないため、コピーは一括挿入に切り替わります。%1</translation>
    </message>
    <message>
        <source>Reject value must be a whole number of rows, or a percentage up to 100.</source>
        <translation>「拒否値」には、整数の行数、または 100 以下の割合を指定してください。</translation>
    </message>
    <message>
        <source>Reject sample value is required for a percentage.</source>
        <translation>割合の場合、「拒否のサンプル値」は必須です。</translation>
    </message>
    <message>
        <source>PolyBase skips rows only as far as Reject value allows, and that is 0.</source>
        <translation>PolyBase がスキップできる行は「拒否値」の範囲内ですが、その値は 0 です。</translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows, and %2 allows %3.</source>
        <translation>拒否された %1 行のうち最初の行です。「%2」で許容されるのは %3 行です。</translation>
    </message>
    <message>
        <source>It is the first of %1 rejected rows among the first %2, and %3 allows %4%.</source>
        <translation>先頭の %2 行で拒否された %1 行のうち最初の行です。「%3」で許容されるのは %4% です。</translation>
    </message>
    <message>
        <source>The staging folder cannot be created. %1.</source>
        <translation>ステージングフォルダーを作成できません。%1。</translation>
    </message>
    <message>
        <source>An identity column cannot have a default value.</source>
        <translation>ID 列に既定値は指定できません。</translation>
    </message>
    <message>
        <source>Data Factory&apos;s PolyBase needs a value for every column of the table. Penstock leaves the others to their defaults.</source>
        <translation>Data Factory の PolyBase では、テーブルのすべての列に値が必要です。Penstock では、残りの列は既定値になります。</translation>
    </message>
    <message>
        <source>Not run here: what %1 would run to load from Azure storage.</source>
        <translation>ここでは実行されません: Azure ストレージから読み込む際に %1 が実行する内容です。</translation>
    </message>
    <message>
        <source>It cannot be read as Avro. %1</source>
        <translation>Avro として読み取れません。%1</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>途中で切れているか、破損しています。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>読み込み</translation>
    </message>
    <message>
        <source>Bulk insert</source>
        <translation>一括挿入</translation>
    </message>
    <message>
        <source>COPY command</source>
        <translation>COPY コマンド</translation>
    </message>
    <message>
        <source>PolyBase</source>
        <translation>PolyBase</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>%1 done before</source>
        <translation>%1 件は前回完了</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>整合</translation>
    </message>
    <message>
        <source>Differences found</source>
        <translation>差異あり</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 ファイル</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 ファイル</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>ステージング</translation>
    </message>
    <message>
        <source>1 call</source>
        <translation>呼び出し 1 回</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>呼び出し %1 回</translation>
    </message>
    <message>
        <source>Give either --table or --query.</source>
        <translation>--table と --query のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>--upsert takes column names between commas.</source>
        <translation>--upsert には列名をコンマ区切りで指定してください。</translation>
    </message>
    <message>
        <source>Copy a file, table or query to a file or table, with no workspace.</source>
        <translation>ワークスペースを使わずに、ファイル、テーブル、クエリをファイルまたはテーブルにコピーします。</translation>
    </message>
    <message>
        <source>The same. A file is replaced, and a table is added to or created.</source>
        <translation>同上。ファイルは置き換えられ、テーブルは追記または作成されます。</translation>
    </message>
    <message>
        <source>The table or worksheet to read.</source>
        <translation>読み取るテーブルまたはワークシート。</translation>
    </message>
    <message>
        <source>The table or worksheet to write. A table is named after the source by default.</source>
        <translation>書き込むテーブルまたはワークシート。既定では、テーブル名はソースと同じになります。</translation>
    </message>
    <message>
        <source>A query to read instead.</source>
        <translation>代わりに読み取るクエリ。</translation>
    </message>
    <message>
        <source>Update the rows that have these keys, and insert the others.</source>
        <translation>これらのキーが一致する行を更新し、それ以外の行を挿入します。</translation>
    </message>
    <message>
        <source>Keep the pipeline in a new workspace.</source>
        <translation>パイプラインを新しいワークスペースに保存します。</translation>
    </message>
    <message>
        <source>%1 holds no definitions of version 1.</source>
        <translation>%1 にバージョン 1 の定義はありません。</translation>
    </message>
    <message>
        <source>%1 is inside the workspace. Choose a folder outside it.</source>
        <translation>%1 はワークスペース内にあります。外部のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Write a Data Factory version 1 workspace as a new one of version 2.</source>
        <translation>Data Factory バージョン 1 のワークスペースを、バージョン 2 の新しいワークスペースとして書き出します。</translation>
    </message>
    <message>
        <source>The folder that holds the version 1 files. It is only read.</source>
        <translation>バージョン 1 のファイルを含むフォルダー。読み取りのみ行います。</translation>
    </message>
    <message>
        <source>The sheet %1 is read. To read another, name it: %2.</source>
        <translation>シート %1 を読み取ります。別のシートを読み取るには、名前を指定してください: %2。</translation>
    </message>
    <message>
        <source>Row %1 is taken for totals, so Skip totals is turned on.</source>
        <translation>行 %1 を合計行とみなし、「合計行をスキップ」をオンにします。</translation>
    </message>
    <message>
        <source>Each %1 is taken for a row, though %2 repeats too.</source>
        <translation>%2 も繰り返されていますが、%1 ごとに 1 行と見なします。</translation>
    </message>
    <message>
        <source>Some values inside the column %1 lost detail.</source>
        <translation>列 %1 内の一部の値で精度が失われました。</translation>
    </message>
    <message>
        <source>It does not have the nested type that the first file has there. Turn on Map complex values to string to copy it as text.</source>
        <translation>入れ子の型が、最初のファイルの同じ位置の型と異なります。テキストとしてコピーするには、「複合値を文字列にマップ」をオンにしてください。</translation>
    </message>
    <message>
        <source>The database changes the values of the key %1 as it stores them, so the rows cannot be found again to verify them.</source>
        <translation>データベースが格納時にキー %1 の値を変更するため、検証する行を特定できません。</translation>
    </message>
    <message>
        <source>It reads back with %1 rows where %2 should be. A trigger or another writer may be at work.</source>
        <translation>読み戻した行数は %1 行ですが、%2 行のはずです。トリガーや他の書き込みが影響している可能性があります。</translation>
    </message>
    <message>
        <source>The values that read back differ from those written. A trigger, the column&apos;s type or another writer may have changed them.</source>
        <translation>読み戻した値が、書き込んだ値と異なります。トリガー、列の型、または他の書き込みによって変更された可能性があります。</translation>
    </message>
    <message>
        <source>Its values read back in other rows than they were written in.</source>
        <translation>値が、書き込んだ行とは別の行から読み戻されました。</translation>
    </message>
    <message>
        <source>The database respells or rounds the values of these columns, so they are not compared: %1.</source>
        <translation>次の列は、データベースが値の表記を変えたり丸めたりするため、比較されません: %1。</translation>
    </message>
    <message>
        <source>It reads back with %1 bytes, but %2 were written.</source>
        <translation>読み戻したサイズは %1 バイトですが、書き込んだのは %2 バイトです。</translation>
    </message>
    <message>
        <source>It reads back with the MD5 %1, but what was written has %2.</source>
        <translation>読み戻した内容の MD5 は %1 ですが、書き込んだ内容の MD5 は %2 です。</translation>
    </message>
    <message>
        <source>Preserve has no effect, because the files are not copied as they are.</source>
        <translation>ファイルをそのままコピーしないため、「保持」は効果がありません。</translation>
    </message>
    <message>
        <source>%1 cannot be preserved from %2 to %3.</source>
        <translation>%2 から %3 へのコピーでは、%1 を保持できません。</translation>
    </message>
    <message>
        <source>$$LASTMODIFIED needs a binary copy.</source>
        <translation>$$LASTMODIFIED にはバイナリコピーが必要です。</translation>
    </message>
    <message>
        <source>The metadata %1 needs a name of letters, digits, hyphens and underscores, and a value of ASCII text on one line.</source>
        <translation>メタデータ %1 の名前には英字、数字、ハイフン、アンダースコアを、値には 1 行の ASCII テキストを使用してください。</translation>
    </message>
    <message>
        <source>Its access rights cannot be preserved: %1.</source>
        <translation>アクセス権を保持できません: %1。</translation>
    </message>
    <message>
        <source>A name in Avro has only letters from A to Z, digits and underscores, and no digit first.</source>
        <translation>Avro の名前に使用できるのは A～Z の英字、数字、アンダースコアだけで、先頭に数字は使用できません。</translation>
    </message>
    <message>
        <source>Rename the column in the mapping.</source>
        <translation>マッピングで列の名前を変更してください。</translation>
    </message>
    <message>
        <source>Turn on Map complex values to string to keep its member &quot;%1&quot;.</source>
        <translation>メンバー &quot;%1&quot; を保持するには、「複合値を文字列にマップ」をオンにしてください。</translation>
    </message>
    <message>
        <source>It has no rows to go by.</source>
        <translation>判定に使える行がありません。</translation>
    </message>
    <message>
        <source>The settings and columns are now those that fit every row of %1.</source>
        <translation>設定と列を、%1 のすべての行に適合するものに更新しました。</translation>
    </message>
    <message>
        <source>Another run is using this copy&apos;s checkpoint, so it starts over and cannot be resumed.</source>
        <translation>別の実行がこのコピーのチェックポイントを使用しているため、最初からやり直します。このコピーは再開できません。</translation>
    </message>
    <message>
        <source>If this copy fails, it cannot be resumed from here on. %1</source>
        <translation>このコピーが失敗した場合、これ以降の位置からは再開できません。%1</translation>
    </message>
    <message>
        <source>The copy starts over. %1</source>
        <translation>コピーを最初からやり直します。%1</translation>
    </message>
    <message>
        <source>Its checkpoint is from a newer Penstock.</source>
        <translation>チェックポイントは、より新しい Penstock で作成されています。</translation>
    </message>
    <message>
        <source>The source&apos;s settings have changed since the last attempt.</source>
        <translation>前回の試行の後に、ソースの設定が変更されています。</translation>
    </message>
    <message>
        <source>The destination&apos;s settings have changed since the last attempt.</source>
        <translation>前回の試行の後に、コピー先の設定が変更されています。</translation>
    </message>
    <message>
        <source>Its mapping or settings have changed since the last attempt.</source>
        <translation>前回の試行の後に、マッピングまたは設定が変更されています。</translation>
    </message>
    <message>
        <source>The checkpoint is damaged. The next attempt starts over.</source>
        <translation>チェックポイントが破損しています。次の試行は最初からやり直します。</translation>
    </message>
    <message>
        <source>%1 is no longer part of the source.</source>
        <translation>%1 はソースに含まれなくなりました。</translation>
    </message>
    <message>
        <source>Its checkpoint is incomplete.</source>
        <translation>チェックポイントが不完全です。</translation>
    </message>
    <message>
        <source>Penstock cannot tell whether %1 has changed. %2</source>
        <translation>Penstock は %1 が変更されたかどうかを判断できません。%2</translation>
    </message>
    <message>
        <source>%1 has changed since the last attempt.</source>
        <translation>前回の試行の後に、%1 が変更されています。</translation>
    </message>
    <message>
        <source>Finished slices keep the values that an earlier attempt read. Each still has as many rows, but an update since then would not show.</source>
        <translation>完了済みのスライスには、以前の試行で読み取った値が残ります。各スライスの行数は同じですが、その後の更新は反映されません。</translation>
    </message>
    <message>
        <source>It does not lie below the Partition root path, %1.</source>
        <translation>「パーティションのルートパス」(%1) の下にありません。</translation>
    </message>
    <message>
        <source>%1 has no effect without Data consistency verification.</source>
        <translation>「%1」は、「データ整合性の検証」がオフの場合は効果がありません。</translation>
    </message>
    <message>
        <source>%1 has an effect only on a binary copy of several files.</source>
        <translation>「%1」は、複数ファイルのバイナリコピーでのみ有効です。</translation>
    </message>
    <message>
        <source>A staged copy is not verified, as in Data Factory.</source>
        <translation>Data Factory と同様に、ステージングを使うコピーは検証されません。</translation>
    </message>
    <message>
        <source>A copy into %1 is not verified.</source>
        <translation>%1 へのコピーは検証されません。</translation>
    </message>
    <message>
        <source>What a stored procedure does with the rows cannot be verified.</source>
        <translation>ストアドプロシージャによる行の処理は検証できません。</translation>
    </message>
    <message>
        <source>A service principal needs %1.</source>
        <translation>サービスプリンシパルには %1 が必要です。</translation>
    </message>
    <message>
        <source>Files in buckets, by the S3 protocol</source>
        <translation>S3 プロトコルでアクセスするバケット内のファイル</translation>
    </message>
    <message>
        <source>Tested against MinIO, never the service itself.</source>
        <translation>MinIO でテスト済みです。実際のサービスでは未確認です。</translation>
    </message>
    <message>
        <source>The index has no such field. Letter case counts.</source>
        <translation>インデックスにそのフィールドは存在しません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>The answer says nothing of some documents.</source>
        <translation>応答に一部のドキュメントの結果が含まれていません。</translation>
    </message>
    <message>
        <source>Azure AI Search</source>
        <translation>Azure AI Search</translation>
    </message>
    <message>
        <source>The indexes of a search service</source>
        <translation>検索サービスのインデックス</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Name a secret for its access key</source>
        <translation>アクセスキーのシークレットを指定してください</translation>
    </message>
    <message>
        <source>Its service URL is no web address.</source>
        <translation>サービス URL が Web アドレスではありません。</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>Amazon S3 Compatible</source>
        <translation>Amazon S3 互換</translation>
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
        <translation>ファイルはバケット内に置く必要があります。データセットでバケットを指定してください。</translation>
    </message>
    <message>
        <source>Its upload is no longer on the server.</source>
        <translation>アップロード中のデータがサーバーに残っていません。</translation>
    </message>
    <message>
        <source>It is an .xls of more than %1 MB, which is the limit. Save it as .xlsx.</source>
        <translation>上限の %1 MB を超える .xls です。.xlsx として保存してください。</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>A range is a cell such as B2, or a block such as B2:F9.</source>
        <translation>範囲には、B2 のようなセル、または B2:F9 のようなセル範囲を指定します。</translation>
    </message>
    <message>
        <source>The first sheet is read. Data Factory needs its name or index.</source>
        <translation>最初のシートを読み取ります。Data Factory では、シートの名前またはインデックスが必要です。</translation>
    </message>
    <message>
        <source>Data Factory cannot write Excel files.</source>
        <translation>Data Factory は Excel ファイルを書き込めません。</translation>
    </message>
    <message>
        <source>A destination is a new workbook of one sheet, written from A1.</source>
        <translation>コピー先はシートが 1 つの新しいブックで、A1 から書き込まれます。</translation>
    </message>
    <message>
        <source>A sheet&apos;s name has at most 31 characters, none of \ / ? * : [ ], and no apostrophe at either end.</source>
        <translation>シート名は 31 文字以内とし、\ / ? * : [ ] は使用できません。先頭と末尾にアポストロフィも使用できません。</translation>
    </message>
    <message>
        <source>The header of %1 is in row %2, below titles.</source>
        <translation>%1 のヘッダーは、タイトルの下の行 %2 にあります。</translation>
    </message>
    <message>
        <source>In %1, row %2 of the sheet %3 holds totals, and is left out.</source>
        <translation>%1 では、シート %3 の行 %2 が合計行のため、除きます。</translation>
    </message>
    <message>
        <source>More files end in a row of totals, which is left out.</source>
        <translation>ほかのファイルも合計行で終わっており、その行を除きます。</translation>
    </message>
    <message>
        <source>In the sheet %1, the header cell %2 is blank. Name that column, or set the dataset&apos;s Range to the table&apos;s own cells, such as %3 if this row is a title.</source>
        <translation>シート %1 のヘッダーセル %2 が空です。その列に名前を付けるか、データセットの「範囲」を表のセルだけに設定してください (この行がタイトルの場合は %3 など)。</translation>
    </message>
    <message>
        <source>Or turn on Skip titles (penstock.skipTitles), which finds the header in each file.</source>
        <translation>または、各ファイルでヘッダーを探す「タイトルをスキップ」(penstock.skipTitles) をオンにしてください。</translation>
    </message>
    <message>
        <source>The formula in %1 was saved without its result. Open the workbook in a spreadsheet and save it again.</source>
        <translation>%1 の数式は、計算結果なしで保存されています。表計算ソフトでブックを開き、保存し直してください。</translation>
    </message>
    <message>
        <source>It has no sheet called %1. Its sheets are: %2.</source>
        <translation>%1 という名前のシートはありません。存在するシート: %2。</translation>
    </message>
    <message>
        <source>It has no sheet with the index %1. From 0, its sheets are: %2.</source>
        <translation>インデックス %1 のシートはありません。存在するシート (0 から順に): %2。</translation>
    </message>
    <message>
        <source>If the name differs from file to file, give the dataset a Sheet index instead.</source>
        <translation>ファイルごとに名前が異なる場合は、代わりにデータセットにシートのインデックスを指定してください。</translation>
    </message>
    <message>
        <source>It is not an .xlsx or .xls workbook, whatever its name says. If a spreadsheet opens it, save it again as .xlsx.</source>
        <translation>ファイル名にかかわらず、内容が .xlsx または .xls のブックではありません。表計算ソフトで開ける場合は、.xlsx として保存し直してください。</translation>
    </message>
    <message>
        <source>It has more than %1 sheets, which is the limit.</source>
        <translation>シートが上限の %1 枚を超えています。</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation>ブックが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>A sheet has more than %1 MB of text, which is the limit. Save it as .xlsx.</source>
        <translation>シートのテキストが上限の %1 MB を超えています。.xlsx で保存してください。</translation>
    </message>
    <message>
        <source>It is not a workbook of Excel 97 or later. Save it again as .xlsx.</source>
        <translation>Excel 97 以降のブックではありません。.xlsx として保存し直してください。</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>パスワードで保護されています。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>A sheet holds %1 columns at most.</source>
        <translation>1 つのシートに格納できるのは %1 列までです。</translation>
    </message>
    <message>
        <source>A cell holds %1 characters at most.</source>
        <translation>1 つのセルに格納できるのは %1 文字までです。</translation>
    </message>
    <message>
        <source>Its distinct texts take more than %1 MB, which is the limit.</source>
        <translation>重複を除いたテキストの合計が、上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>It is a zip, an .xlsb or another kind of document. Save it as .xlsx, or set the dataset&apos;s Compression type if it holds one.</source>
        <translation>zip、.xlsb、またはその他の種類のドキュメントです。.xlsx として保存するか、中にブックが入っている場合はデータセットの「圧縮の種類」を設定してください。</translation>
    </message>
    <message>
        <source>It has no sheets.</source>
        <translation>シートがありません。</translation>
    </message>
    <message>
        <source>It has more than %1 parts, which is the limit.</source>
        <translation>パーツが上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>It has more than %1 styles, which is the limit.</source>
        <translation>スタイルが上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>Workbooks are written as .xlsx. Give the file that extension.</source>
        <translation>ブックは .xlsx で書き込まれます。ファイルにこの拡張子を付けてください。</translation>
    </message>
    <message>
        <source>A sheet holds %1 rows at most. Set Max rows per file, or choose another format.</source>
        <translation>1 つのシートに格納できるのは %1 行までです。「ファイルあたりの最大行数」を設定するか、別の形式を選択してください。</translation>
    </message>
    <message>
        <source>The name of an entry has more than %1 characters, which is the limit.</source>
        <translation>エントリの名前が上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>Its entry %1 points outside the folder that it would be unpacked into.</source>
        <translation>エントリ %1 が、展開先フォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>It has more than %1 entries, which is the limit.</source>
        <translation>エントリ数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>It has both a file and a folder called %1.</source>
        <translation>%1 という名前のファイルとフォルダーの両方が含まれています。</translation>
    </message>
    <message>
        <source>The paths of its files and folders take more than %1 MB, which is the limit.</source>
        <translation>ファイルとフォルダーのパスの合計が上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The links in %1, such as %2, are left out.</source>
        <translation>%1 内のリンク (%2 など) は除外されます。</translation>
    </message>
    <message>
        <source>The name of one of its entries is not UTF-8.</source>
        <translation>名前が UTF-8 ではないエントリがあります。</translation>
    </message>
    <message>
        <source>Tested against Azurite, never Azure itself. Azurite has no hierarchical namespace and no ACLs.</source>
        <translation>Azurite でテスト済みです。実際の Azure では未確認です。Azurite には階層型名前空間と ACL がありません。</translation>
    </message>
    <message>
        <source>Azure Blob Storage</source>
        <translation>Azure Blob Storage</translation>
    </message>
    <message>
        <source>Files in the containers of a storage account</source>
        <translation>ストレージアカウントのコンテナー内のファイル</translation>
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
        <translation>データレイクのファイルシステム内のファイル</translation>
    </message>
    <message>
        <source>Fabric Lakehouse</source>
        <translation>Fabric Lakehouse</translation>
    </message>
    <message>
        <source>The files and tables of a Lakehouse in OneLake</source>
        <translation>OneLake にあるレイクハウスのファイルとテーブル</translation>
    </message>
    <message>
        <source>The account key is not Base64. Copy it again from the account&apos;s access keys.</source>
        <translation>アカウントキーが Base64 ではありません。アカウントのアクセスキーからコピーし直してください。</translation>
    </message>
    <message>
        <source>Name a service principal</source>
        <translation>サービスプリンシパルを指定してください</translation>
    </message>
    <message>
        <source>Name an account key, a signature or a service principal</source>
        <translation>アカウントキー、署名、またはサービスプリンシパルを指定してください</translation>
    </message>
    <message>
        <source>Say where the storage account is.</source>
        <translation>ストレージアカウントの場所を指定してください。</translation>
    </message>
    <message>
        <source>The SAS URL holds its signature in plain text. Name a secret instead.</source>
        <translation>SAS URL に署名が平文で含まれています。代わりにシークレットを指定してください。</translation>
    </message>
    <message>
        <source>It names no storage account. Give an address such as https://mine.blob.core.windows.net, or an AccountName.</source>
        <translation>ストレージアカウントが指定されていません。https://mine.blob.core.windows.net のようなアドレス、または AccountName を指定してください。</translation>
    </message>
    <message>
        <source>In Azure, the metadata %1 would get the name of another.</source>
        <translation>Azure では、メタデータ %1 が別のメタデータと同じ名前になってしまいます。</translation>
    </message>
    <message>
        <source>A file must be inside a container. Name one in the dataset.</source>
        <translation>ファイルはコンテナー内に置く必要があります。データセットでコンテナーを指定してください。</translation>
    </message>
    <message>
        <source>A name in Azure Storage has no backslash, no dot at its end, and at most %1 characters.</source>
        <translation>Azure Storage の名前は %1 文字以内とし、バックスラッシュと末尾のドットは使用できません。</translation>
    </message>
    <message>
        <source>Something else wrote it while it was being uploaded.</source>
        <translation>アップロード中に、他の処理によって書き込まれました。</translation>
    </message>
    <message>
        <source>A container&apos;s name has 3 to 63 small letters, digits and single hyphens.</source>
        <translation>コンテナー名は 3～63 文字で、英小文字、数字、連続しないハイフンを使用できます。</translation>
    </message>
    <message>
        <source>Its bytes have the MD5 %1, but its store has recorded %2.</source>
        <translation>内容の MD5 は %1 ですが、ストアには %2 と記録されています。</translation>
    </message>
    <message>
        <source>The archive has several files, and the destination names one. Clear its file name, or set Copy behavior to Merge files.</source>
        <translation>アーカイブには複数のファイルがありますが、コピー先には 1 つのファイルが指定されています。ファイル名をクリアするか、「コピー動作」を「ファイルのマージ」に設定してください。</translation>
    </message>
    <message>
        <source>It would hold two files called %1.</source>
        <translation>%1 という名前のファイルが 2 つ含まれてしまいます。</translation>
    </message>
    <message>
        <source>Files that have changed since the last attempt, such as %1, are copied again.</source>
        <translation>前回の試行の後に変更されたファイル (%1 など) は、再度コピーされます。</translation>
    </message>
    <message>
        <source>Files that are no longer as the last attempt wrote them, such as %1, are copied again.</source>
        <translation>前回の試行で書き込んだ内容から変わっているファイル (%1 など) は、再度コピーされます。</translation>
    </message>
    <message>
        <source>The element that starts here has more than %1 MB of text, which is the limit.</source>
        <translation>ここから始まる要素のテキストが、上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>It has more than %1 different elements and attributes, which is the limit.</source>
        <translation>要素と属性が、上限の %1 種類を超えています。</translation>
    </message>
    <message>
        <source>It is not in the encoding that it declares. Set the dataset&apos;s Encoding to the one that the file was saved in, such as WINDOWS-1252.</source>
        <translation>宣言されているエンコードと内容が一致しません。データセットの「エンコード」を、WINDOWS-1252 など、ファイルの保存時のものに設定してください。</translation>
    </message>
    <message>
        <source>It expands past a limit: %1</source>
        <translation>展開すると上限を超えます: %1</translation>
    </message>
    <message>
        <source>It is not well-formed XML: %1</source>
        <translation>整形式の XML ではありません: %1</translation>
    </message>
    <message>
        <source>Its elements nest more than %1 deep, which is the limit.</source>
        <translation>要素の入れ子が、上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>It uses the external entity %1. Those are never loaded: put its text in the file.</source>
        <translation>外部エンティティ %1 が使用されています。外部エンティティは読み込まれないため、そのテキストをファイル内に記述してください。</translation>
    </message>
    <message>
        <source>It cannot be validated.</source>
        <translation>検証できません。</translation>
    </message>
    <message>
        <source>Its root element names no schema. Add xsi:schemaLocation or xsi:noNamespaceSchemaLocation, or turn off Validation mode.</source>
        <translation>ルート要素にスキーマが指定されていません。xsi:schemaLocation または xsi:noNamespaceSchemaLocation を追加するか、「検証モード」をオフにしてください。</translation>
    </message>
    <message>
        <source>Its schema %1 is not loaded. Put a copy in the same store, outside any archive, and name it by a relative path.</source>
        <translation>スキーマ %1 は読み込まれません。同じストア内のアーカイブの外にコピーを置き、相対パスで指定してください。</translation>
    </message>
    <message>
        <source>Its schema %1 is larger than %2 MB, which is the limit.</source>
        <translation>スキーマ %1 が、上限の %2 MB を超えています。</translation>
    </message>
    <message>
        <source>Validation fails: %1</source>
        <translation>検証に失敗しました: %1</translation>
    </message>
    <message>
        <source>A name on this server cannot hold a line break.</source>
        <translation>このサーバーでは、名前に改行を含められません。</translation>
    </message>
    <message>
        <source>%1 could not do it: %2.</source>
        <translation>%1 で処理できませんでした: %2。</translation>
    </message>
    <message>
        <source>It refused the login. Check the user name, and the password or key.</source>
        <translation>ログインを拒否されました。ユーザー名と、パスワードまたはキーを確認してください。</translation>
    </message>
    <message>
        <source>FTP</source>
        <translation>FTP</translation>
    </message>
    <message>
        <source>Files on an FTP or FTPS server</source>
        <translation>FTP または FTPS サーバー上のファイル</translation>
    </message>
    <message>
        <source>Tested against pyftpdlib, with and without TLS.</source>
        <translation>pyftpdlib で、TLS ありとなしの両方でテスト済みです。</translation>
    </message>
    <message>
        <source>Name a secret for its password</source>
        <translation>パスワードのシークレットを指定してください</translation>
    </message>
    <message>
        <source>The server lists it in a form that Penstock cannot read. Name the files in a list instead.</source>
        <translation>サーバーが返す一覧は、Penstock で読み取れない形式です。代わりに、ファイルの一覧でファイルを指定してください。</translation>
    </message>
    <message>
        <source>Host must be a name or an address alone, without a protocol, port or path.</source>
        <translation>「ホスト」には、プロトコル、ポート、パスを含めず、名前またはアドレスだけを指定してください。</translation>
    </message>
    <message>
        <source>%1 has the host key %2. If its administrator confirms that, enter it as Host key fingerprint.</source>
        <translation>%1 のホストキーは %2 です。管理者に確認が取れたら、「ホストキーのフィンガープリント」に入力してください。</translation>
    </message>
    <message>
        <source>%1 has the host key %2, and not the one that is expected. Another machine may be posing as it, so no login was sent.</source>
        <translation>%1 のホストキーは %2 で、想定されるものと異なります。別のマシンがなりすましている可能性があるため、ログイン情報は送信しませんでした。</translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation>SFTP</translation>
    </message>
    <message>
        <source>Files on a server, over SSH</source>
        <translation>SSH でアクセスするサーバー上のファイル</translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s SFTP server.</source>
        <translation>rclone の SFTP サーバーでテスト済みです。</translation>
    </message>
    <message>
        <source>Name its private key</source>
        <translation>秘密キーを指定してください</translation>
    </message>
    <message>
        <source>The host key is not checked, so another machine could pose as the server.</source>
        <translation>ホストキーを検証しないため、別のマシンがサーバーになりすますおそれがあります。</translation>
    </message>
    <message>
        <source>Without a temporary name, a file can be seen half written, and stays so if the upload fails.</source>
        <translation>一時的な名前を使わない場合、書き込み途中のファイルが見えることがあり、アップロードが失敗するとそのまま残ります。</translation>
    </message>
    <message>
        <source>Penstock tried %1 times.</source>
        <translation>Penstock は %1 回試行しました。</translation>
    </message>
    <message>
        <source>%1 must be an address that starts with https:// or http://.</source>
        <translation>「%1」には、https:// または http:// で始まるアドレスを指定してください。</translation>
    </message>
    <message>
        <source>The store did not confirm %1, so it may or may not be written.</source>
        <translation>ストアが %1 を確認しなかったため、書き込まれたかどうかは不明です。</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place.</source>
        <translation>%2 個中 %1 個のファイルを配置しました。</translation>
    </message>
    <message>
        <source>%1 of %2 files are in place. The next run that uses this store publishes the rest.</source>
        <translation>%2 個中 %1 個のファイルを配置しました。残りは、このストアを使用する次回の実行で配置されます。</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 がステータス %2 を返しました。</translation>
    </message>
    <message>
        <source>%1 refused access. Check the login and its rights.</source>
        <translation>%1 にアクセスを拒否されました。ログイン情報とその権限を確認してください。</translation>
    </message>
    <message>
        <source>Penstock could not reach %1. %2</source>
        <translation>Penstock は %1 に到達できませんでした。%2</translation>
    </message>
    <message>
        <source>There is no file at %1, and a web server cannot list a folder. Give the Relative URL of a file.</source>
        <translation>%1 にファイルはなく、Web サーバーではフォルダーの一覧を取得できません。ファイルの「相対 URL」を指定してください。</translation>
    </message>
    <message>
        <source>It sent more than the range that was asked for.</source>
        <translation>要求した範囲を超えるデータが送信されました。</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>A file that a web server gives</source>
        <translation>Web サーバーが配信するファイル</translation>
    </message>
    <message>
        <source>Tested against rclone&apos;s web server.</source>
        <translation>rclone の Web サーバーでテスト済みです。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 から応答がありました。</translation>
    </message>
    <message>
        <source>%1 answers, though it has no file at that address itself.</source>
        <translation>%1 から応答がありましたが、そのアドレス自体にファイルはありません。</translation>
    </message>
    <message>
        <source>Tested against a fake that follows the WebHDFS specification, never the real service.</source>
        <translation>WebHDFS の仕様に沿った模擬サーバーでテスト済みです。実際のサービスでは未確認です。</translation>
    </message>
    <message>
        <source>HDFS</source>
        <translation>HDFS</translation>
    </message>
    <message>
        <source>Files in Hadoop, by WebHDFS</source>
        <translation>WebHDFS でアクセスする Hadoop 内のファイル</translation>
    </message>
    <message>
        <source>Azure Data Lake Storage Gen1</source>
        <translation>Azure Data Lake Storage Gen1</translation>
    </message>
    <message>
        <source>Files in the older data lake, which Microsoft has retired</source>
        <translation>Microsoft が提供を終了した旧データレイク内のファイル</translation>
    </message>
    <message>
        <source>A name in this store cannot hold a colon.</source>
        <translation>このストアでは、名前にコロンを含められません。</translation>
    </message>
    <message>
        <source>What answers there is not WebHDFS.</source>
        <translation>応答したサーバーは WebHDFS ではありません。</translation>
    </message>
    <message>
        <source>%1 did not put it in place.</source>
        <translation>%1 でファイルを配置できませんでした。</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>所要時間は %1 でした。</translation>
    </message>
    <message>
        <source>Degree of copy parallelism is %1, and this machine has %2 cores.</source>
        <translation>「コピーの並列度」は %1 ですが、このマシンには %2 個のコアがあります。</translation>
    </message>
    <message>
        <source>Use all cores</source>
        <translation>すべてのコアを使用</translation>
    </message>
    <message>
        <source>One query reads the whole table. Several can, if it has a key of whole numbers or dates.</source>
        <translation>1 つのクエリでテーブル全体を読み取っています。整数または日付のキーがあれば、複数のクエリで読み取れます。</translation>
    </message>
    <message>
        <source>Read it in ranges</source>
        <translation>範囲に分けて読み取る</translation>
    </message>
    <message>
        <source>Write batch size is only %1, and each batch waits for the database.</source>
        <translation>「書き込みバッチサイズ」が %1 と小さく、バッチごとにデータベースの応答を待っています。</translation>
    </message>
    <message>
        <source>Use whole batches</source>
        <translation>既定のサイズを使用</translation>
    </message>
    <message>
        <source>The table keeps %1 indexes up to date on every row.</source>
        <translation>このテーブルでは、行ごとに %1 個のインデックスが更新されます。</translation>
    </message>
    <message>
        <source>An upsert looks up every row. If all rows are new, Insert is quicker.</source>
        <translation>アップサートではすべての行を検索します。すべて新しい行であれば、「挿入」の方が高速です。</translation>
    </message>
    <message>
        <source>Verification reads the destination back, which counts as writing.</source>
        <translation>検証ではコピー先を読み直します。その時間は書き込みに含まれます。</translation>
    </message>
    <message>
        <source>Listing the files takes most of the time. Name a deeper folder, or give a list of files.</source>
        <translation>ファイルの一覧取得に大半の時間がかかっています。より深い階層のフォルダーか、ファイルの一覧を指定してください。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>creates %1</source>
        <translation>%1 を作成</translation>
    </message>
    <message>
        <source>rows inserted: %1</source>
        <translation>挿入する行: %1</translation>
    </message>
    <message>
        <source>rows updated: %1</source>
        <translation>更新する行: %1</translation>
    </message>
    <message>
        <source>rows written: %1</source>
        <translation>書き込む行: %1</translation>
    </message>
    <message>
        <source>rows rejected: %1</source>
        <translation>拒否される行: %1</translation>
    </message>
    <message>
        <source>values that lose detail: %1</source>
        <translation>精度が失われる値: %1</translation>
    </message>
    <message>
        <source>new files: %1</source>
        <translation>新規ファイル: %1</translation>
    </message>
    <message>
        <source>files replaced: %1</source>
        <translation>置換するファイル: %1</translation>
    </message>
    <message>
        <source>files deleted: %1</source>
        <translation>削除するファイル: %1</translation>
    </message>
    <message>
        <source>nothing to write</source>
        <translation>書き込みなし</translation>
    </message>
    <message>
        <source>not rehearsed</source>
        <translation>リハーサル対象外</translation>
    </message>
    <message>
        <source>not executed</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>Later entries are left out. A session log can hold them all.</source>
        <translation>以降のエントリは省略されています。セッションログにはすべて記録できます。</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>%1 を読み取りました。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>It depends on the result of %1, which a run may give differently.</source>
        <translation>%1 の結果に依存しており、実際の実行では結果が異なる可能性があります。</translation>
    </message>
    <message>
        <source>It cannot be rehearsed without the effects of earlier activities.</source>
        <translation>先行するアクティビティによる変更がないと、リハーサルできません。</translation>
    </message>
    <message>
        <source>Turn off Secure input to see it.</source>
        <translation>表示するには「入力の保護」をオフにしてください。</translation>
    </message>
    <message>
        <source>It reads the data as it is now. In a run, %1 would have changed it first.</source>
        <translation>現時点のデータを読み取ります。実際の実行では、先に %1 がデータを変更します。</translation>
    </message>
    <message>
        <source>In a run, %1 may change data first that the rehearsal cannot name.</source>
        <translation>実際の実行では、リハーサルでは特定できないデータを %1 が先に変更する可能性があります。</translation>
    </message>
    <message>
        <source>The procedure %1, with the rows</source>
        <translation>プロシージャ %1 (行を渡して呼び出し)</translation>
    </message>
    <message>
        <source>What the procedure would do with the rows is unknown.</source>
        <translation>プロシージャが行をどう処理するかは不明です。</translation>
    </message>
    <message>
        <source>The counts are estimates: a script or procedure of %1 may change %2 first.</source>
        <translation>件数は推定値です。%1 のスクリプトまたはプロシージャが、先に %2 を変更する可能性があります。</translation>
    </message>
    <message>
        <source>The source repeats keys, and has no order that says which row is the last. Read it with one query that has an ORDER BY.</source>
        <translation>ソースのキーが重複していますが、どの行が最後かを決める順序がありません。ORDER BY を含む 1 つのクエリで読み取ってください。</translation>
    </message>
    <message>
        <source>Rows that repeat the key of an earlier row count as updates: %1.</source>
        <translation>先行する行とキーが重複する行は、更新として数えます: %1。</translation>
    </message>
    <message>
        <source>The counts are estimates: an updated row could break another unique key.</source>
        <translation>件数は推定値です。更新した行が別の一意キーに違反する可能性があります。</translation>
    </message>
    <message>
        <source>%1 would already have a row with this key (%2).</source>
        <translation>実行時には、%1 にこのキー (%2) の行が既に存在します。</translation>
    </message>
    <message>
        <source>%1 would have no row with this key (%2).</source>
        <translation>実行時には、%1 にこのキー (%2) の行が存在しません。</translation>
    </message>
    <message>
        <source>The counts are estimates: %1 may have checks, triggers or references that only a run can try.</source>
        <translation>件数は推定値です。%1 には、実行しないと確認できないチェック制約、トリガー、参照がある可能性があります。</translation>
    </message>
    <message>
        <source>The counts are estimates: keys are compared exactly here, but the database may ignore letter case.</source>
        <translation>件数は推定値です。ここではキーを厳密に比較しますが、データベースは大文字と小文字を区別しない可能性があります。</translation>
    </message>
    <message>
        <source>The counts are estimates: %1 is part of a key, and the database fills it.</source>
        <translation>件数は推定値です。%1 はキーの一部で、その値はデータベースが設定します。</translation>
    </message>
    <message>
        <source>Its secure output was not kept. If a later activity reads that, rerun from this one.</source>
        <translation>保護された出力は保存されていません。後続のアクティビティがそれを読み取る場合は、このアクティビティから再実行してください。</translation>
    </message>
    <message>
        <source>It ran under the earlier run&apos;s RunId. For a name that later activities must find again, use pipeline().GroupId.</source>
        <translation>以前の実行の RunId で実行されました。後続のアクティビティが再び参照する名前には、pipeline().GroupId を使用してください。</translation>
    </message>
    <message>
        <source>The connection %1 holds no files to watch.</source>
        <translation>接続 %1 には監視できるファイルがありません。</translation>
    </message>
    <message>
        <source>The watched folder is missing.</source>
        <translation>監視対象のフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>Its windows wait for those of %1, which is off.</source>
        <translation>このトリガーのウィンドウは %1 のウィンドウを待機しますが、そのトリガーはオフです。</translation>
    </message>
    <message>
        <source>Started %1 for %2, as run %3.</source>
        <translation>%2 に対して %1 を開始しました (実行 %3)。</translation>
    </message>
    <message>
        <source>No window that starts at %1 has come due, or it is running now.</source>
        <translation>%1 に始まるウィンドウで実行時刻に達したものがないか、そのウィンドウは現在実行中です。</translation>
    </message>
    <message>
        <source>With files, an incremental load goes by the windows of a schedule. Choose one.</source>
        <translation>ファイルの場合、増分読み込みはスケジュールのウィンドウ単位で行われます。スケジュールを選択してください。</translation>
    </message>
    <message>
        <source>For an incremental load, pick one file. It stands for all of its kind in that folder.</source>
        <translation>増分読み込みでは、ファイルを 1 つ選択してください。そのフォルダー内の同じ種類のファイルがすべて対象になります。</translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own.</source>
        <translation>%1 には、他と重複しないコピー先の名前が必要です。</translation>
    </message>
    <message>
        <source>%1 needs a destination name of its own. To put the files together, tick &quot;All files of this kind in the folder, into one table&quot; under Source.</source>
        <translation>%1 には固有のコピー先の名前が必要です。ファイルをまとめるには、「ソース」で「フォルダー内の同じ種類のファイルをすべて 1 つのテーブルへ」をチェックしてください。</translation>
    </message>
    <message>
        <source>Every file is read with the sheet, layout and columns of %1, but these differ: %2.</source>
        <translation>すべてのファイルを %1 のシート、レイアウト、列で読み取りますが、次のファイルは異なります: %2。</translation>
    </message>
    <message>
        <source>Each run adds the rows of all the files to %1 again. To keep each row once, update or replace them, under Load and schedule.</source>
        <translation>実行のたびに、すべてのファイルの行が %1 に再び追加されます。各行を 1 回だけ保持するには、「読み込みとスケジュール」で更新または置換を選んでください。</translation>
    </message>
    <message>
        <source>Rows of %1 that have no value in %2 will be missed.</source>
        <translation>%2 に値がない %1 の行は取りこぼされます。</translation>
    </message>
    <message>
        <source>Each run would read what the one before it wrote. Choose another folder.</source>
        <translation>各実行が前回の実行の出力を読み取ってしまいます。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>%1 would be copied onto itself. Give it another name.</source>
        <translation>%1 のコピー先がソースと同じです。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 has no column %2. Map it or leave it out, under Mapping.</source>
        <translation>%1 には列 %2 がありません。「マッピング」で対応付けるか、除外してください。</translation>
    </message>
    <message>
        <source>Choose the column of %1 that identifies a row.</source>
        <translation>%1 で行を識別する列を選択してください。</translation>
    </message>
    <message>
        <source>Other tables refer to %1, so it cannot be emptied. Update its rows instead.</source>
        <translation>%1 は他のテーブルから参照されているため、空にできません。代わりに行を更新してください。</translation>
    </message>
    <message>
        <source>Choose a date column of %1 that shows which rows are new.</source>
        <translation>新しい行を判別できる %1 の日付列を選択してください。</translation>
    </message>
    <message>
        <source>Choose a number or date column of %1 that shows which rows are new.</source>
        <translation>新しい行を判別できる %1 の数値列または日付列を選択してください。</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>%1 の準備</translation>
    </message>
    <message>
        <source>Newest of %1</source>
        <translation>%1 の最新値</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Tumbling window</source>
        <translation>タンブリングウィンドウ</translation>
    </message>
    <message>
        <source>Storage events</source>
        <translation>ストレージイベント</translation>
    </message>
    <message>
        <source>Name an account key or a signature</source>
        <translation>アカウントキーまたは署名を指定してください</translation>
    </message>
    <message>
        <source>Nobody knows whether %1 was written. If it exists, all rows are in the table.</source>
        <translation>%1 が書き込まれたかどうかは不明です。存在する場合は、すべての行がテーブルに入っています。</translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s rows during the copy.</source>
        <translation>コピー中に別のライターがテーブルの行を変更しました。</translation>
    </message>
    <message>
        <source>Another writer changed the table&apos;s columns during the copy.</source>
        <translation>コピー中に、別の書き込み処理がテーブルの列を変更しました。</translation>
    </message>
    <message>
        <source>Delta tables</source>
        <translation>Delta テーブル</translation>
    </message>
    <message>
        <source>A folder of Delta Lake tables on this machine</source>
        <translation>このマシンにある Delta Lake テーブルのフォルダー</translation>
    </message>
    <message>
        <source>Delta table</source>
        <translation>Delta テーブル</translation>
    </message>
    <message>
        <source>Tested against tables that the deltalake package writes and reads.</source>
        <translation>deltalake パッケージが読み書きするテーブルでテスト済みです。</translation>
    </message>
    <message>
        <source>Penstock writes Delta tables only in folders and in Azure, where two writers cannot lose each other&apos;s commits.</source>
        <translation>Penstock が Delta テーブルを書き込むのは、2 つの書き込み処理が互いのコミットを失わせることのない、フォルダーと Azure だけです。</translation>
    </message>
    <message>
        <source>The version decides, so the timestamp has no effect.</source>
        <translation>バージョンが優先されるため、タイムスタンプは効果がありません。</translation>
    </message>
    <message>
        <source>The log does not describe the table.</source>
        <translation>ログにテーブルの定義がありません。</translation>
    </message>
    <message>
        <source>It has no version %1. The latest is %2.</source>
        <translation>バージョン %1 はありません。最新は %2 です。</translation>
    </message>
    <message>
        <source>Its log has no version from before %1.</source>
        <translation>ログに %1 より前のバージョンはありません。</translation>
    </message>
    <message>
        <source>It uses the Delta feature %1, which Penstock does not support for this.</source>
        <translation>Delta の機能「%1」が使用されていますが、Penstock はこの操作ではサポートしていません。</translation>
    </message>
    <message>
        <source>Version %1 needs the log&apos;s entry %2, which is gone.</source>
        <translation>バージョン %1 に必要なログのエントリ %2 が残っていません。</translation>
    </message>
    <message>
        <source>The table keeps its own partition columns: %1.</source>
        <translation>テーブルは既存のパーティション列を保持します: %1。</translation>
    </message>
    <message>
        <source>It cannot be NULL, and nothing is mapped to it.</source>
        <translation>NULL にできない列ですが、何もマッピングされていません。</translation>
    </message>
    <message>
        <source>A partition column must be in the mapping, and be neither nested nor binary.</source>
        <translation>パーティション列はマッピングに含まれている必要があり、入れ子やバイナリにはできません。</translation>
    </message>
    <message>
        <source>Another column has this name, apart from letter case.</source>
        <translation>大文字と小文字の違いを除いて同じ名前の列がほかにあります。</translation>
    </message>
    <message>
        <source>At least one column must not be a partition column.</source>
        <translation>パーティション列以外の列が少なくとも 1 つ必要です。</translation>
    </message>
    <message>
        <source>The table %1 is created.</source>
        <translation>テーブル %1 が作成されます。</translation>
    </message>
    <message>
        <source>The rows of %1 are replaced.</source>
        <translation>%1 の行が置き換えられます。</translation>
    </message>
    <message>
        <source>In a partition column, Delta would turn empty text into NULL.</source>
        <translation>パーティション列では、Delta は空のテキストを NULL に変えてしまいます。</translation>
    </message>
    <message>
        <source>binary partition values</source>
        <translation>バイナリのパーティション値</translation>
    </message>
    <message>
        <source>files outside the table</source>
        <translation>テーブル外のファイル</translation>
    </message>
    <message>
        <source>There is no Delta table at %1.</source>
        <translation>%1 に Delta テーブルはありません。</translation>
    </message>
    <message>
        <source>The records have more than %1 different members.</source>
        <translation>レコードのメンバーが %1 種類を超えています。</translation>
    </message>
    <message>
        <source>Some values of the column %1 have more digits than its type, %2.</source>
        <translation>列 %1 の一部の値は、その型 %2 の桁数を超えています。</translation>
    </message>
    <message>
        <source>The service gives only a part of this nested list. Read it with a query of its own.</source>
        <translation>サービスはこの入れ子のリストの一部しか返しません。専用のクエリで読み取ってください。</translation>
    </message>
    <message>
        <source>Sending %1 rows.</source>
        <translation>%1 行を送信しています。</translation>
    </message>
    <message>
        <source>%1 of %2 rows were written to %3, and stay there.</source>
        <translation>%2 行のうち %1 行が %3 に書き込まれ、そのまま残ります。</translation>
    </message>
    <message>
        <source>Another %1 may have been written.</source>
        <translation>さらに %1 行が書き込まれた可能性があります。</translation>
    </message>
    <message>
        <source>Every row before %1 was written or skipped.</source>
        <translation>%1 より前の行は、すべて書き込まれたかスキップされました。</translation>
    </message>
    <message>
        <source>Only a run can tell which rows %1 would refuse, or would put in the place of others.</source>
        <translation>%1 がどの行を拒否し、どの行で既存の行を置き換えるかは、実行しないとわかりません。</translation>
    </message>
    <message>
        <source>The service&apos;s $metadata does not describe %1, so the values decide the types.</source>
        <translation>サービスの $metadata に %1 の定義がないため、値から型を決定します。</translation>
    </message>
    <message>
        <source>OData</source>
        <translation>OData</translation>
    </message>
    <message>
        <source>The entity sets of an OData service</source>
        <translation>OData サービスのエンティティセット</translation>
    </message>
    <message>
        <source>The entities of a Dynamics 365 or Dataverse environment</source>
        <translation>Dynamics 365 または Dataverse 環境のエンティティ</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Tested against a fake. It has never met the real service.</source>
        <translation>模擬サーバーでテスト済みです。実際のサービスでは未確認です。</translation>
    </message>
    <message>
        <source>The table has more than %1 columns or %2 cells.</source>
        <translation>テーブルが %1 列または %2 セルを超えています。</translation>
    </message>
    <message>
        <source>The page has no table with the index %1. It has %2, counted from 0. Tables that scripts draw are not seen.</source>
        <translation>ページにインデックス %1 のテーブルはありません。テーブルは %2 個で、0 から数えます。スクリプトが描画するテーブルは認識されません。</translation>
    </message>
    <message>
        <source>Web table</source>
        <translation>Web テーブル</translation>
    </message>
    <message>
        <source>A table of an HTML page</source>
        <translation>HTML ページのテーブル</translation>
    </message>
    <message>
        <source>Tested against local servers.</source>
        <translation>ローカルサーバーでテスト済みです。</translation>
    </message>
    <message>
        <source>It needs a connection to %1, which %2 is not. Choose another, or pin the activity in an environment.</source>
        <translation>%1 への接続が必要ですが、%2 は該当しません。別の接続を選択するか、環境でアクティビティを固定してください。</translation>
    </message>
    <message>
        <source>The operation %1 was still at work at the command&apos;s timeout.</source>
        <translation>コマンドがタイムアウトした時点で、操作 %1 はまだ実行中でした。</translation>
    </message>
    <message>
        <source>The operation ended as %1. As in Data Factory, the activity still succeeds.</source>
        <translation>操作は %1 で終了しました。Data Factory と同様に、アクティビティは成功となります。</translation>
    </message>
    <message>
        <source>The command has run, but its result is larger than %1 MB.</source>
        <translation>コマンドは実行されましたが、結果が %1 MB を超えています。</translation>
    </message>
    <message>
        <source>Data Explorer command</source>
        <translation>Data Explorer コマンド</translation>
    </message>
    <message>
        <source>Run a control command in Azure Data Explorer</source>
        <translation>Azure Data Explorer で制御コマンドを実行</translation>
    </message>
    <message>
        <source>Azure Function</source>
        <translation>Azure 関数</translation>
    </message>
    <message>
        <source>A function app, for the Azure Function activity</source>
        <translation>「Azure 関数」アクティビティ用の関数アプリ</translation>
    </message>
    <message>
        <source>REST</source>
        <translation>REST</translation>
    </message>
    <message>
        <source>A web service that gives or takes JSON</source>
        <translation>JSON を送受信する Web サービス</translation>
    </message>
    <message>
        <source>Request interval must be milliseconds, or HH:MM:SS.</source>
        <translation>「要求間隔」はミリ秒または HH:MM:SS で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: &quot;%2&quot; is no pagination rule. The manual lists their forms.</source>
        <translation>&quot;%1&quot;: &quot;%2&quot; はページネーション規則ではありません。使用できる形式はマニュアルに記載されています。</translation>
    </message>
    <message>
        <source>Two pages in a row are the same, and the range has no end. Add an EndCondition that fits the last page.</source>
        <translation>連続する 2 つのページが同じ内容で、範囲に終わりがありません。最後のページに一致する EndCondition を追加してください。</translation>
    </message>
    <message>
        <source>A document cannot be spelled as JSON. %1</source>
        <translation>JSON で表現できないドキュメントがあります。%1</translation>
    </message>
    <message>
        <source>The connection string must be such as mongodb://user:password@host:27017.</source>
        <translation>接続文字列は mongodb://user:password@host:27017 のような形式で指定してください。</translation>
    </message>
    <message>
        <source>The collections of a MongoDB database</source>
        <translation>MongoDB データベースのコレクション</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>Tested against MongoDB 8 without TLS. It has never met Atlas or Cosmos DB.</source>
        <translation>MongoDB 8 (TLS なし) でテスト済みです。Atlas と Cosmos DB では未確認です。</translation>
    </message>
    <message>
        <source>There is no such collection.</source>
        <translation>そのコレクションは存在しません。</translation>
    </message>
    <message>
        <source>%1 must be a document. %2</source>
        <translation>「%1」はドキュメントである必要があります。%2</translation>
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
        <translation>関数アプリの関数を呼び出す</translation>
    </message>
    <message>
        <source>SAP BW via MDX</source>
        <translation>SAP BW (MDX 経由)</translation>
    </message>
    <message>
        <source>The cubes of an SAP Business Warehouse, through its XMLA service</source>
        <translation>XMLA サービス経由で利用する SAP Business Warehouse のキューブ</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>キューブ</translation>
    </message>
    <message>
        <source>A cube has rows only through a query. Give one on a copy&apos;s Source tab.</source>
        <translation>キューブの行はクエリでのみ取得できます。コピーの「ソース」タブでクエリを指定してください。</translation>
    </message>
    <message>
        <source>the query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>The server reports an error. %1</source>
        <translation>サーバーがエラーを報告しました。%1</translation>
    </message>
    <message>
        <source>Over several physical partitions, Penstock runs no query with ORDER BY, TOP, DISTINCT, GROUP BY or an aggregate.</source>
        <translation>複数の物理パーティションにまたがる場合、Penstock は ORDER BY、TOP、DISTINCT、GROUP BY、集計を含むクエリを実行しません。</translation>
    </message>
    <message>
        <source>Azure Cosmos DB for NoSQL</source>
        <translation>Azure Cosmos DB for NoSQL</translation>
    </message>
    <message>
        <source>The containers of a Cosmos DB database</source>
        <translation>Cosmos DB データベースのコンテナー</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナー</translation>
    </message>
    <message>
        <source>Tested against a third party&apos;s emulator. It has never met the real service.</source>
        <translation>サードパーティのエミュレーターでテスト済みです。実際のサービスでは未確認です。</translation>
    </message>
    <message>
        <source>Name an account key or a service principal</source>
        <translation>アカウントキーまたはサービスプリンシパルを指定してください</translation>
    </message>
    <message>
        <source>It failed part of the way. %1</source>
        <translation>途中で失敗しました。%1</translation>
    </message>
    <message>
        <source>Azure Data Explorer</source>
        <translation>Azure Data Explorer</translation>
    </message>
    <message>
        <source>The tables of a Kusto database</source>
        <translation>Kusto データベースのテーブル</translation>
    </message>
    <message>
        <source>Data Explorer keeps at most 1 MB of a value.</source>
        <translation>Data Explorer が保持できるのは、1 つの値につき最大 1 MB です。</translation>
    </message>
    <message>
        <source>One ingestion takes at most 6 GB. Copy the source in partitions, as the template for Data Explorer does.</source>
        <translation>1 回の取り込みは最大 6 GB です。Data Explorer 用のテンプレートのように、ソースをパーティションに分けてコピーしてください。</translation>
    </message>
    <message>
        <source>The table has no CSV ingestion mapping called %1.</source>
        <translation>テーブルに %1 という名前の CSV 取り込みマッピングはありません。</translation>
    </message>
    <message>
        <source>Name an ingestion mapping or write one out, but not both.</source>
        <translation>取り込みマッピングは、名前の指定か直接の記述のどちらか一方にしてください。</translation>
    </message>
    <message>
        <source>Additional properties must be a JSON object.</source>
        <translation>「追加のプロパティ」は JSON オブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>For a result past the service&apos;s limit, turn on No truncation.</source>
        <translation>結果がサービスの上限を超える場合は、「切り捨てなし」をオンにしてください。</translation>
    </message>
    <message>
        <source>The cluster offers no %1 for ingestion.</source>
        <translation>クラスターは取り込み用の %1 を提供していません。</translation>
    </message>
    <message>
        <source>The rows of an earlier attempt have arrived, so they are not ingested again.</source>
        <translation>以前の試行の行が到着しているため、再度の取り込みは行いません。</translation>
    </message>
    <message>
        <source>The rows are queued for ingestion.</source>
        <translation>行は取り込みのキューに登録されました。</translation>
    </message>
    <message>
        <source>The service skipped the ingestion, since the table has rows with its tag.</source>
        <translation>同じタグの行がテーブルにあるため、サービスはインジェストをスキップしました。</translation>
    </message>
    <message>
        <source>The ingestion&apos;s status is %1. %2</source>
        <translation>取り込みのステータスは %1 です。%2</translation>
    </message>
    <message>
        <source>The rows may still arrive in %1. A retry or a resumed run does not add them twice.</source>
        <translation>行は後から %1 に到着する可能性があります。再試行や実行の再開で重複して追加されることはありません。</translation>
    </message>
    <message>
        <source>The objects of a Salesforce organisation</source>
        <translation>Salesforce 組織のオブジェクト</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Penstock sends SOQL as it is, without reports or ODBC&apos;s {ts &apos;…&apos;}.</source>
        <translation>Penstock は SOQL をそのまま送信します。レポートや ODBC の {ts &apos;…&apos;} には対応していません。</translation>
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
        <translation>Salesforce (レガシ)</translation>
    </message>
    <message>
        <source>Salesforce Service Cloud (legacy)</source>
        <translation>Salesforce Service Cloud (レガシ)</translation>
    </message>
    <message>
        <source>The next request would go to %1. Its body may hold secrets, so it is not sent.</source>
        <translation>次の要求の送信先は %1 です。本文にシークレットが含まれる可能性があるため、送信しません。</translation>
    </message>
    <message>
        <source>It answered with a web page instead of data. Check the address and the login.</source>
        <translation>データではなく Web ページが返されました。アドレスとログイン情報を確認してください。</translation>
    </message>
    <message>
        <source>Its answer is cut off, or is not what the protocol says. %1</source>
        <translation>応答が途中で切れているか、プロトコルに準拠していません。%1</translation>
    </message>
    <message>
        <source>The next page is one that has been read already, so the paging would never end.</source>
        <translation>次のページはすでに読み取り済みのため、ページネーションが終了しません。</translation>
    </message>
    <message>
        <source>The alternate key needs a value for %1.</source>
        <translation>代替キーには %1 の値が必要です。</translation>
    </message>
    <message>
        <source>The entity has no alternate key called %1.</source>
        <translation>エンティティに %1 という代替キーはありません。</translation>
    </message>
    <message>
        <source>The entity has no such attribute. Letter case counts.</source>
        <translation>エンティティにそのような属性はありません。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>Name the entity that %1 points to in a column called %1@EntityReference.</source>
        <translation>%1 が指すエンティティを %1@EntityReference という列で指定してください。</translation>
    </message>
    <message>
        <source>The query is not FetchXML that names an entity. %1</source>
        <translation>クエリがエンティティを指定する FetchXML ではありません。%1</translation>
    </message>
    <message>
        <source>Run the task of a copy that standard input holds. Spark calls this on its workers.</source>
        <translation>標準入力にあるコピーのタスクを実行します。Spark がワーカー上で呼び出します。</translation>
    </message>
    <message>
        <source>Which attempt at the task this is, from 0.</source>
        <translation>このタスクの何回目の試行か (0 から)。</translation>
    </message>
    <message>
        <source>Report a fault, since no attempt follows.</source>
        <translation>次の試行がないため、障害を報告します。</translation>
    </message>
    <message>
        <source>How many threads read and convert.</source>
        <translation>読み取りと変換を行うスレッドの数。</translation>
    </message>
    <message>
        <source>On Spark each task writes files of its own, so some hold fewer rows than Max rows per file.</source>
        <translation>Spark では各タスクが個別のファイルを書くため、「ファイルあたりの最大行数」より行が少ないファイルがあります。</translation>
    </message>
    <message>
        <source>On Spark each task writes a file of its own. The rows are in %1 to %2, where a local run would write %3.</source>
        <translation>Spark では各タスクが個別のファイルを書きます。行は %1 から %2 にあります。ローカル実行では %3 に書き込まれます。</translation>
    </message>
    <message>
        <source>The source changed after its rows were counted.</source>
        <translation>行を数えた後にソースが変更されました。</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, and is not one of the files of this one.</source>
        <translation>%1 は以前の実行で残ったもので、今回のファイルではありません。</translation>
    </message>
    <message>
        <source>Its files hold %1, and the environment sends %2 or more.</source>
        <translation>ファイルの合計は %1 で、この環境が送るのは %2 以上です。</translation>
    </message>
    <message>
        <source>Its source holds no rows.</source>
        <translation>ソースに行がありません。</translation>
    </message>
    <message>
        <source>Its source has no Partition option, so one query reads all rows.</source>
        <translation>ソースにパーティションオプションがないため、1 つのクエリがすべての行を読みます。</translation>
    </message>
    <message>
        <source>Its source may change the database, and Spark may run a task twice.</source>
        <translation>ソースがデータベースを変更する可能性があり、Spark はタスクを 2 回実行することがあります。</translation>
    </message>
    <message>
        <source>Its table has about %1 rows, and the environment sends %2 or more.</source>
        <translation>テーブルは約 %1 行で、この環境が送るのは %2 行以上です。</translation>
    </message>
    <message>
        <source>Its parallelism or its limit on connections allows only one task at a time.</source>
        <translation>並列度または接続数の上限により、同時に 1 つのタスクしか実行できません。</translation>
    </message>
    <message>
        <source>Its source makes only one task.</source>
        <translation>ソースから作れるタスクは 1 つだけです。</translation>
    </message>
    <message>
        <source>The connection %1 is a database file on this machine.</source>
        <translation>接続 %1 はこのマシン上のデータベースファイルです。</translation>
    </message>
    <message>
        <source>The connection %1 is a folder on this machine.</source>
        <translation>接続 %1 はこのマシン上のフォルダーです。</translation>
    </message>
    <message>
        <source>The connection %1 holds neither files nor SQL tables.</source>
        <translation>接続 %1 にはファイルも SQL テーブルもありません。</translation>
    </message>
    <message>
        <source>The connection %1 has an address that only this machine can reach.</source>
        <translation>接続 %1 のアドレスにはこのマシンからしか到達できません。</translation>
    </message>
    <message>
        <source>Its destination is a database, which takes all rows in one transaction on one connection.</source>
        <translation>コピー先はデータベースで、すべての行を 1 つの接続の 1 つのトランザクションで受け取ります。</translation>
    </message>
    <message>
        <source>The connection %1 cannot take one upload from another machine.</source>
        <translation>接続 %1 は、1 つのアップロードを別のマシンから受け取れません。</translation>
    </message>
    <message>
        <source>Its destination names one file, which only one machine can write. Clear the file name.</source>
        <translation>コピー先が 1 つのファイルを指定しており、書き込めるのは 1 台のマシンだけです。ファイル名を空にしてください。</translation>
    </message>
    <message>
        <source>It is a binary copy.</source>
        <translation>バイナリコピーです。</translation>
    </message>
    <message>
        <source>The columns of %1 depend on all of its records.</source>
        <translation>%1 の列はすべてのレコードによって決まります。</translation>
    </message>
    <message>
        <source>Its source is an archive.</source>
        <translation>ソースがアーカイブです。</translation>
    </message>
    <message>
        <source>It verifies its files, which reads them all back on this machine.</source>
        <translation>ファイルを検証するため、すべてをこのマシンで読み戻します。</translation>
    </message>
    <message>
        <source>It logs its skipped rows, which a task that runs twice would log twice.</source>
        <translation>スキップした行を記録しますが、タスクが 2 回実行されると二重に記録されます。</translation>
    </message>
    <message>
        <source>Spark is not installed here. Set SPARK_HOME, or put spark-submit on the PATH.</source>
        <translation>Spark がインストールされていません。SPARK_HOME を設定するか、spark-submit を PATH に追加してください。</translation>
    </message>
    <message>
        <source>The master %1 does not answer.</source>
        <translation>マスター %1 が応答しません。</translation>
    </message>
    <message>
        <source>Spark did not start. %1</source>
        <translation>Spark が起動しませんでした。%1</translation>
    </message>
    <message>
        <source>A worker cannot run the copy. Install Penstock %1 on every worker, and name its path in the environment. The worker says: %2</source>
        <translation>ワーカーがコピーを実行できません。すべてのワーカーに Penstock %1 をインストールし、そのパスを環境に指定してください。ワーカーの報告: %2</translation>
    </message>
    <message>
        <source>Spark did not finish the copy. %1</source>
        <translation>Spark がコピーを完了しませんでした。%1</translation>
    </message>
    <message>
        <source>It says &quot;%1&quot;, and its log is %2.</source>
        <translation>報告は「%1」で、ログは %2 です。</translation>
    </message>
    <message>
        <source>Spark has started a task more than %1 times.</source>
        <translation>Spark が 1 つのタスクを %1 回を超えて開始しました。</translation>
    </message>
    <message>
        <source>This is Penstock %1, and the copy comes from Penstock %2.</source>
        <translation>これは Penstock %1 ですが、コピーは Penstock %2 からのものです。</translation>
    </message>
    <message>
        <source>Standard input holds no task that this Penstock can read.</source>
        <translation>標準入力に、この Penstock が読めるタスクがありません。</translation>
    </message>
    <message>
        <source>A row takes more than %1 MB in memory, which is the limit.</source>
        <translation>1 行がメモリ上で上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>A block is damaged, or has more than %1 values that take no bytes.</source>
        <translation>ブロックが壊れているか、バイトを使わない値が %1 個を超えています。</translation>
    </message>
    <message>
        <source>A row has more than %1 MB of text, which is the limit.</source>
        <translation>1 行のテキストが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>It is too large for one task. Set Max rows per file.</source>
        <translation>1 つのタスクには大きすぎます。「ファイルあたりの最大行数」を設定してください。</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Copy it once nothing writes to it.</source>
        <translation>読み取り中にファイルが変更されました。書き込みが終わってからコピーしてください。</translation>
    </message>
    <message>
        <source>The Spark master must be spark://HOST:PORT, yarn, or k8s:// and an address.</source>
        <translation>Spark マスターは spark://HOST:PORT、yarn、または k8s:// とアドレスでなければなりません。</translation>
    </message>
    <message>
        <source>The size of a task must be above zero.</source>
        <translation>タスクのサイズは 0 より大きくなければなりません。</translation>
    </message>
    <message>
        <source>Print a script that completes these commands in Bash.</source>
        <translation>Bash でこれらのコマンドを補完するスクリプトを出力します。</translation>
    </message>
    <message>
        <source>Print every setting and function, as Markdown.</source>
        <translation>すべての設定と関数を Markdown で出力します。</translation>
    </message>
    <message>
        <source>The last row of %1 looks like totals, but is read as data. If it is not data, remove it.</source>
        <translation>%1 の最終行は合計行のようですが、データとして読み取ります。データでない場合は削除してください。</translation>
    </message>
    <message>
        <source>More files end in a row that looks like totals, but is read as data.</source>
        <translation>ほかのファイルも合計行のような行で終わっていますが、データとして読み取ります。</translation>
    </message>
</context>
<context>
    <name>penstock::TrendPanel</name>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>書き込んだ行</translation>
    </message>
    <message>
        <source>median %1 · most %2</source>
        <translation>中央値 %1 · 最大 %2</translation>
    </message>
    <message>
        <source>A trend shows once the pipeline has run a few times.</source>
        <translation>パイプラインを何回か実行すると、傾向が表示されます。</translation>
    </message>
    <message>
        <source>The last %1 runs of this pipeline, oldest first. Click one to open it.</source>
        <translation>このパイプラインの直近 %1 回の実行です (古い順)。クリックすると開きます。</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerEditor</name>
    <message>
        <source>Add a pipeline</source>
        <translation>パイプラインを追加</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>末尾を削除</translation>
    </message>
    <message>
        <source>Type of trigger</source>
        <translation>トリガーの種類</translation>
    </message>
    <message>
        <source>Change the type of trigger</source>
        <translation>トリガーの種類の変更</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>実行対象</translation>
    </message>
    <message>
        <source>When</source>
        <translation>タイミング</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerHost</name>
    <message>
        <source>Windows that are due already: %1. Those that have not run here start at once.</source>
        <translation>既に実行時刻に達したウィンドウ: %1。このマシンで未実行のものは、すぐに開始されます。</translation>
    </message>
    <message>
        <source>Its runs may change data on these machines without asking:</source>
        <translation>このトリガーによる実行は、次のマシンのデータを確認なしで変更することがあります:</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>オンにする</translation>
    </message>
    <message>
        <source>Turn on %1?</source>
        <translation>%1 をオンにしますか?</translation>
    </message>
    <message>
        <source>&amp;Turn on</source>
        <translation>オンにする(&amp;T)</translation>
    </message>
</context>
<context>
    <name>penstock::TriggerStatus</name>
    <message>
        <source>Turn on</source>
        <translation>オンにする</translation>
    </message>
    <message>
        <source>Next firings</source>
        <translation>起動予定</translation>
    </message>
    <message>
        <source>Past firings</source>
        <translation>起動履歴</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>It has not fired here yet.</source>
        <translation>このマシンではまだ起動していません。</translation>
    </message>
    <message>
        <source>Off on this machine</source>
        <translation>このマシンではオフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>On, under the environment %1</source>
        <translation>オン (環境 %1)</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Save and turn on</source>
        <translation>保存してオンにする</translation>
    </message>
    <message>
        <source>It runs the saved files. Save to give it your changes.</source>
        <translation>実行されるのは保存済みのファイルです。変更を反映するには保存してください。</translation>
    </message>
    <message>
        <source>It fires while this workspace is open, or under penstock schedule.</source>
        <translation>このワークスペースを開いている間、または penstock schedule の実行中に起動します。</translation>
    </message>
    <message>
        <source>A trigger fires only after you turn it on here, whatever its state in the cloud.</source>
        <translation>クラウドでの状態にかかわらず、トリガーはここでオンにするまで起動しません。</translation>
    </message>
    <message>
        <source>They show once the settings are complete.</source>
        <translation>設定が完了すると表示されます。</translation>
    </message>
    <message>
        <source>Whenever a matching file changes in %1.</source>
        <translation>%1 で一致するファイルが変更されるたびに起動します。</translation>
    </message>
    <message>
        <source>None are left.</source>
        <translation>今後の予定はありません。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Attempt %1 failed. %2</source>
        <translation>%1 回目の試行が失敗しました。%2</translation>
    </message>
</context>
<context>
    <name>penstock::ValueEditor</name>
    <message>
        <source>Given when it runs</source>
        <translation>実行時に指定</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
</context>
<context>
    <name>penstock::ValuesStrip</name>
    <message>
        <source>Preview with</source>
        <translation>プレビュー用の値</translation>
    </message>
    <message>
        <source>Previews and live values use these in place of a run&apos;s. They are not saved.</source>
        <translation>プレビューと式の値の表示では、実行時の値の代わりにこれらを使用します。保存はされません。</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>値を入力</translation>
    </message>
</context>
<context>
    <name>penstock::VariableEditor</name>
    <message>
        <source>Pick one, or type a name and press New</source>
        <translation>選択するか、名前を入力して「新規」を押す</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
</context>
<context>
    <name>penstock::WindowGrid</name>
    <message>
        <source>Windows</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Rerun this window</source>
        <translation>このウィンドウを再実行</translation>
    </message>
    <message>
        <source>Open its run</source>
        <translation>その実行を開く</translation>
    </message>
    <message>
        <source>%1 to %2 UTC: %3. %4</source>
        <translation>%1 ～ %2 UTC: %3。%4</translation>
    </message>
    <message>
        <source>No window has come due here yet.</source>
        <translation>このマシンで実行時刻に達したウィンドウはまだありません。</translation>
    </message>
    <message>
        <source>Pick a window to see its run, or to run it again.</source>
        <translation>ウィンドウを選択すると、その実行を確認したり、再実行したりできます。</translation>
    </message>
</context>
<context>
    <name>penstock::WizardDraft</name>
    <message>
        <source>Copy %1 to %2</source>
        <translation>%1 を %2 にコピー</translation>
    </message>
</context>
<context>
    <name>penstock::Workbench</name>
    <message>
        <source>Design a pipeline</source>
        <translation>パイプラインを設計</translation>
    </message>
    <message>
        <source>A pipeline copies data between files and databases. Create one, or open one from the list.</source>
        <translation>パイプラインは、ファイルやデータベースの間でデータをコピーします。新しく作成するか、一覧から開いてください。</translation>
    </message>
    <message>
        <source>Connect to your data</source>
        <translation>データに接続</translation>
    </message>
    <message>
        <source>A connection says where a folder or a database is. Create one, or open one from the list.</source>
        <translation>接続は、フォルダーやデータベースの場所を示します。新しく作成するか、一覧から開いてください。</translation>
    </message>
    <message>
        <source>%1 no longer has an activity called %2.</source>
        <translation>%1 には、%2 という名前のアクティビティはもうありません。</translation>
    </message>
    <message>
        <source>%1 is now set for %2. It counts from the next run, and Undo takes it back.</source>
        <translation>%2 に「%1」を設定しました。次回の実行から有効になり、「元に戻す」で取り消せます。</translation>
    </message>
</context>
<context>
    <name>penstock::Workspace</name>
    <message>
        <source>The name %1 is taken.</source>
        <translation>名前 %1 は既に使用されています。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 の作成</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 の複製</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前変更</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 の削除</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>未保存の変更の復元</translation>
    </message>
</context>
</TS>
