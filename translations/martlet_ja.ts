<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>martlet::explorer::Actions</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Martlet</source>
        <translation>Martlet について(&amp;A)</translation>
    </message>
    <message>
        <source>Use Swift libraries from .NET. The German and Japanese texts are machine-translated.</source>
        <translation>Swift ライブラリを .NET から利用します。ドイツ語と日本語のテキストは機械翻訳です。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load the Library</source>
        <translation>ライブラリを再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Project Settings…</source>
        <translation>プロジェクトの設定(&amp;P)…</translation>
    </message>
    <message>
        <source>Compare with File…</source>
        <translation>ファイルと比較…</translation>
    </message>
    <message>
        <source>Compare with Folder…</source>
        <translation>フォルダーと比較…</translation>
    </message>
    <message>
        <source>Forget &amp;Trusted Projects</source>
        <translation>プロジェクトの信頼を取り消す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>含める(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>除外(&amp;X)</translation>
    </message>
    <message>
        <source>Include All Matches</source>
        <translation>一致をすべて含める</translation>
    </message>
    <message>
        <source>Exclude All Matches</source>
        <translation>一致をすべて除外</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Move to Namespace…</source>
        <translation>名前空間へ移動(&amp;M)…</translation>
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
        <source>As the Desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when you next start Martlet</source>
        <translation>言語は Martlet の次回起動時に切り替わります</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>Find in &amp;Text</source>
        <translation>テキスト内を検索(&amp;T)</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Find &amp;Usages</source>
        <translation>使用箇所を検索(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <comment>menu</comment>
        <translation>ビルド(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>ビルド(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>コマンドをコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Generate Sources</source>
        <translation>ソースを生成(&amp;G)</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ApiHeading</name>
    <message>
        <source>No API is selected.</source>
        <translation>API が選択されていません。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ApiText</name>
    <message>
        <source>bound</source>
        <translation>バインド済み</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>initializer</source>
        <translation>イニシャライザ</translation>
    </message>
    <message>
        <source>property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>%L1 bound, %L2 excluded, %L3 skipped</source>
        <translation>バインド済み %L1、除外 %L2、スキップ %L3</translation>
    </message>
    <message>
        <source>include</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>name %1</source>
        <translation>名前 %1</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>名前空間 %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>category</source>
        <translation>カテゴリ</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::BuildPane</name>
    <message>
        <source>Output folder</source>
        <translation>出力フォルダー</translation>
    </message>
    <message>
        <source>Not built yet.</source>
        <translation>まだビルドされていません。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No warnings or errors.</source>
        <translation>警告やエラーはありません。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>ビルドしています…</translation>
    </message>
    <message>
        <source>Built: %1.</source>
        <translation>ビルド完了: %1。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>ビルドに失敗しました。</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>生成完了: %1。</translation>
    </message>
    <message>
        <source>Plan for C</source>
        <translation>C のビルド計画</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ChangesPane</name>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>What it breaks in C#</source>
        <translation>C# への影響</translation>
    </message>
    <message>
        <source>Which version is older</source>
        <translation>どちらのバージョンが古いか</translation>
    </message>
    <message>
        <source>Both declarations</source>
        <translation>両方の宣言</translation>
    </message>
    <message>
        <source>It is older</source>
        <translation>比較対象が古い</translation>
    </message>
    <message>
        <source>It is newer</source>
        <translation>比較対象が新しい</translation>
    </message>
    <message>
        <source>Choose another version of the library to compare this one with.</source>
        <translation>比較するライブラリの別のバージョンを選択してください。</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>%1 との比較</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>The other version could not be opened</source>
        <translation>別のバージョンを開けませんでした</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::CodePane</name>
    <message>
        <source>Swift declaration</source>
        <translation>Swift の宣言</translation>
    </message>
    <message>
        <source>Swift wrapper</source>
        <translation>Swift ラッパー</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why is this missing?</source>
        <translation>バインドされない理由</translation>
    </message>
    <message>
        <source>The root cause is at %1: %2</source>
        <translation>根本原因は %1 にあります: %2</translation>
    </message>
    <message>
        <source>This needs no wrapper.</source>
        <translation>ラッパーは不要です。</translation>
    </message>
    <message>
        <source>C or Objective-C declaration</source>
        <translation>C または Objective-C の宣言</translation>
    </message>
    <message>
        <source>C shim</source>
        <translation>C シム</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::CoveragePane</name>
    <message>
        <source>%L1% of %L2 APIs are bound</source>
        <translation>%L2 個の API のうち %L1% がバインド済み</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>Module and type</source>
        <translation>モジュールと型</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>バインド済み</translation>
    </message>
    <message>
        <source>Why APIs are missing</source>
        <translation>API がバインドされない理由</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>API 数</translation>
    </message>
    <message>
        <source>Coverage by module and type</source>
        <translation>モジュールと型ごとのカバレッジ</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>すべてバインドされています。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::CurationText</name>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>APIs that are taken along</source>
        <translation>一緒に除外される API</translation>
    </message>
    <message>
        <source>Other APIs need what you are excluding</source>
        <translation>除外しようとしている項目を他の API が必要としています</translation>
    </message>
    <message>
        <source>These would be excluded too (%L1):</source>
        <translation>次の API も除外されます (%L1):</translation>
    </message>
    <message>
        <source>Exclude Them Too</source>
        <translation>これらも除外</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Move to Namespace</source>
        <translation>名前空間へ移動</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>Empty for the default</source>
        <translation>空欄の場合は既定値</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DeclarationModel</name>
    <message>
        <source>Bound</source>
        <translation>バインド済み</translation>
    </message>
    <message>
        <source>constructor</source>
        <translation>コンストラクター</translation>
    </message>
    <message>
        <source>indexer</source>
        <translation>インデクサー</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>演算子</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DeclarationsPane</name>
    <message>
        <source>Declarations</source>
        <translation>宣言</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致する項目はありません。</translation>
    </message>
    <message>
        <source>There is no Swift interface to read. The symbols are in the inventory.</source>
        <translation>読み取れる Swift インターフェイスがありません。シンボルはインベントリにあります。</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>一致: %L1</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>すべての種類</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DialogText</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Martlet projects (*.martlet.json)</source>
        <translation>Martlet プロジェクト (*.martlet.json)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::EngineText</name>
    <message>
        <source>needs %1, and so %2, which is %3</source>
        <translation>%1 が必要で、それには %2 が必要です（%3）</translation>
    </message>
    <message>
        <source>needs %1, which is %2</source>
        <translation>%1 が必要です（%2）</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>スキップ: %1</translation>
    </message>
    <message>
        <source>excluded by the rule &apos;%1&apos;: %2</source>
        <translation>ルール「%1」により除外: %2</translation>
    </message>
    <message>
        <source>excluded by the rule &apos;%1&apos;</source>
        <translation>ルール「%1」により除外</translation>
    </message>
    <message>
        <source>the Swift compiler rejected its generated code: %1</source>
        <translation>Swift コンパイラが生成コードを拒否しました: %1</translation>
    </message>
    <message>
        <source>the C# compiler rejected its generated code: %1</source>
        <translation>C# コンパイラが生成コードを拒否しました: %1</translation>
    </message>
    <message>
        <source>the Swift compiler crashed on its generated code</source>
        <translation>Swift コンパイラが生成コードでクラッシュしました</translation>
    </message>
    <message>
        <source>no library has the symbol %1, which its wrapper needs</source>
        <translation>ラッパーに必要なシンボル %1 がどのライブラリにもありません</translation>
    </message>
    <message>
        <source>%1 does not export its entry point %2</source>
        <translation>%1 はエントリポイント %2 をエクスポートしていません</translation>
    </message>
    <message>
        <source>Swift would call another overload in its place, and it has no symbol to call</source>
        <translation>Swift は代わりに別のオーバーロードを呼び出し、直接呼び出せるシンボルもありません</translation>
    </message>
    <message>
        <source>parameter packs are not supported</source>
        <translation>パラメータパックはサポートされていません</translation>
    </message>
    <message>
        <source>a %1 is non-escapable, and cannot be copied in this position</source>
        <translation>%1 はエスケープできず、この位置ではコピーできません</translation>
    </message>
    <message>
        <source>the type %1 cannot be named here</source>
        <translation>型 %1 はここでは参照できません</translation>
    </message>
    <message>
        <source>the type %1 is not public on this target</source>
        <translation>型 %1 はこのターゲットでは公開されていません</translation>
    </message>
    <message>
        <source>the type %1 has a parameter pack</source>
        <translation>型 %1 にはパラメータパックがあります</translation>
    </message>
    <message>
        <source>the non-copyable %1 is inside another type</source>
        <translation>コピー不可の %1 が別の型に含まれています</translation>
    </message>
    <message>
        <source>a %1 function cannot be made from a delegate here</source>
        <translation>ここではデリゲートから %1 関数を作成できません</translation>
    </message>
    <message>
        <source>a closure&apos;s isolated parameter cannot cross a task</source>
        <translation>クロージャの isolated パラメーターはタスクを越えられません</translation>
    </message>
    <message>
        <source>a C function that passes %1 needs a typedef in a header</source>
        <translation>%1 を渡す C 関数にはヘッダー内の typedef が必要です</translation>
    </message>
    <message>
        <source>its enum has no cases, so there is no value to call it on</source>
        <translation>列挙型にケースがないため、呼び出し対象の値がありません</translation>
    </message>
    <message>
        <source>a non-copyable argument cannot be passed in an optional, to a task or as an autoclosure</source>
        <translation>コピー不可の引数は、オプショナル、タスク、autoclosure には渡せません</translation>
    </message>
    <message>
        <source>a task cannot give a non-copyable result</source>
        <translation>タスクはコピー不可の結果を返せません</translation>
    </message>
    <message>
        <source>a task cannot change a generic enum in place</source>
        <translation>タスクはジェネリックな列挙型をその場で変更できません</translation>
    </message>
    <message>
        <source>a macro exists only at compile time</source>
        <translation>マクロはコンパイル時にのみ存在します</translation>
    </message>
    <message>
        <source>an optional requirement is bound only if it is a method with no result</source>
        <translation>オプショナルな要件は、戻り値のないメソッドの場合にのみバインドされます</translation>
    </message>
    <message>
        <source>%1, which shares its assembly, lacks it or declares it differently</source>
        <translation>同じアセンブリを使う %1 には存在しないか、宣言が異なります</translation>
    </message>
    <message>
        <source>Swift cannot pass arrays to two variadic parameters of a mutating method or a subscript</source>
        <translation>Swift は mutating メソッドやサブスクリプトの 2 つの可変長パラメータに配列を渡せません</translation>
    </message>
    <message>
        <source>a non-escapable value cannot be held by a handle</source>
        <translation>エスケープ不可の値はハンドルで保持できません</translation>
    </message>
    <message>
        <source>the generic parameter %1 is unknown</source>
        <translation>ジェネリックパラメータ %1 は不明です</translation>
    </message>
    <message>
        <source>its associated types depend on Self</source>
        <translation>関連型が Self に依存しています</translation>
    </message>
    <message>
        <source>locate</source>
        <translation>入力の検索</translation>
    </message>
    <message>
        <source>unpack</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>read package</source>
        <translation>パッケージの読み込み</translation>
    </message>
    <message>
        <source>build package</source>
        <translation>パッケージのビルド</translation>
    </message>
    <message>
        <source>compile library</source>
        <translation>ライブラリのコンパイル</translation>
    </message>
    <message>
        <source>link library</source>
        <translation>ライブラリのリンク</translation>
    </message>
    <message>
        <source>print interface</source>
        <translation>インターフェイスの出力</translation>
    </message>
    <message>
        <source>parse</source>
        <translation>構文解析</translation>
    </message>
    <message>
        <source>resolve</source>
        <translation>名前解決</translation>
    </message>
    <message>
        <source>inventory</source>
        <translation>シンボルの読み込み</translation>
    </message>
    <message>
        <source>name</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>check</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>emit</source>
        <translation>コード生成</translation>
    </message>
    <message>
        <source>compile Swift</source>
        <translation>Swift のコンパイル</translation>
    </message>
    <message>
        <source>compile C#</source>
        <translation>C# のコンパイル</translation>
    </message>
    <message>
        <source>link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>wait for another build</source>
        <translation>別のビルドを待機</translation>
    </message>
    <message>
        <source>excluded by the interop module &apos;%1&apos;: %2</source>
        <translation>相互運用モジュール「%1」により除外: %2</translation>
    </message>
    <message>
        <source>excluded by the interop module &apos;%1&apos;</source>
        <translation>相互運用モジュール「%1」により除外</translation>
    </message>
    <message>
        <source>no library has the symbol %1</source>
        <translation>シンボル %1 を持つライブラリがありません</translation>
    </message>
    <message>
        <source>the C compiler rejected its shim: %1</source>
        <translation>C コンパイラがシムを拒否しました: %1</translation>
    </message>
    <message>
        <source>it takes a variable number of arguments</source>
        <translation>可変個の引数を取ります</translation>
    </message>
    <message>
        <source>C# has nothing like the C type %1</source>
        <translation>C の型 %1 に相当するものが C# にありません</translation>
    </message>
    <message>
        <source>the layout of %1 is not known</source>
        <translation>%1 のレイアウトが不明です</translation>
    </message>
    <message>
        <source>an array of unknown length cannot be part of a C# struct</source>
        <translation>長さが不明な配列は C# の構造体に含められません</translation>
    </message>
    <message>
        <source>it passes a struct with bit fields by value</source>
        <translation>ビットフィールドを持つ構造体を値渡しします</translation>
    </message>
    <message>
        <source>it passes a struct by value that is packed or over-aligned</source>
        <translation>パックされた、またはアラインメントの大きい構造体を値渡しします</translation>
    </message>
    <message>
        <source>Objective-C is bound only as part of a module that is built for an Apple target</source>
        <translation>Objective-C は Apple ターゲット向けにビルドされたモジュールの一部としてのみバインドされます</translation>
    </message>
    <message>
        <source>its header is Objective-C, which compiles only for Apple&apos;s targets</source>
        <translation>ヘッダーが Objective-C のため、Apple のターゲット向けにのみコンパイルできます</translation>
    </message>
    <message>
        <source>read headers</source>
        <translation>ヘッダーの読み込み</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>compile C</source>
        <translation>C のコンパイル</translation>
    </message>
    <message>
        <source>module map</source>
        <translation>モジュールマップ</translation>
    </message>
    <message>
        <source>Swift and its header</source>
        <translation>Swift とそのヘッダー</translation>
    </message>
    <message>
        <source>public module map</source>
        <translation>公開モジュールマップ</translation>
    </message>
    <message>
        <source>shims</source>
        <translation>シム</translation>
    </message>
    <message>
        <source>link shims</source>
        <translation>シムのリンク</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::InventoryPane</name>
    <message>
        <source>Inventory</source>
        <translation>インベントリ</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>No symbols.</source>
        <translation>シンボルはありません。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ListPane</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::MainWindow</name>
    <message>
        <source>Read, curate and build a Swift library&apos;s binding for .NET.</source>
        <translation>Swift ライブラリの .NET バインディングを閲覧、調整、ビルドします。</translation>
    </message>
    <message>
        <source>A project file, or inputs as for martlet.</source>
        <translation>プロジェクトファイル、または martlet と同じ入力。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Load That Version</source>
        <translation>そのバージョンを読み込む</translation>
    </message>
    <message>
        <source>Another program has changed the project file.</source>
        <translation>別のプログラムがプロジェクトファイルを変更しました。</translation>
    </message>
    <message>
        <source>Choose Slice</source>
        <translation>スライスの選択</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Save the project first?</source>
        <translation>先にプロジェクトを保存しますか?</translation>
    </message>
    <message>
        <source>The command builds what the project file holds.</source>
        <translation>コマンドはプロジェクトファイルの内容をビルドします。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す: %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す: %1(&amp;R)</translation>
    </message>
    <message>
        <source>%1 (no binary)</source>
        <translation>%1 (バイナリなし)</translation>
    </message>
    <message>
        <source>%1 (no interface)</source>
        <translation>%1 (インターフェイスなし)</translation>
    </message>
    <message>
        <source>There is no display. The martlet command works without one.</source>
        <translation>ディスプレイがありません。martlet コマンドはディスプレイなしでも動作します。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::OutputPane</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Build the project to see its files.</source>
        <translation>プロジェクトをビルドするとファイルが表示されます。</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>%1 のバイナリファイルです。</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>残りは長すぎるため表示できません。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::PipelinePane</name>
    <message>
        <source>State after the stage</source>
        <translation>ステージ後の状態</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ProjectKeeper</name>
    <message>
        <source>The project could not be opened</source>
        <translation>プロジェクトを開けませんでした</translation>
    </message>
    <message>
        <source>Do you trust this project?</source>
        <translation>このプロジェクトを信頼しますか?</translation>
    </message>
    <message>
        <source>Opening it runs code that it brings, such as a package&apos;s manifest and plug-ins, with all your rights. Go on only if you trust its authors.</source>
        <translation>開くと、パッケージのマニフェストやプラグインなど、プロジェクトに含まれるコードがあなたの権限で実行されます。作成者を信頼できる場合にのみ続行してください。</translation>
    </message>
    <message>
        <source>Trust and Open</source>
        <translation>信頼して開く</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 はディスク上で変更されています</translation>
    </message>
    <message>
        <source>If you overwrite it, what another program wrote there is lost.</source>
        <translation>上書きすると、別のプログラムが書き込んだ内容は失われます。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>The project was not saved</source>
        <translation>プロジェクトは保存されませんでした</translation>
    </message>
    <message>
        <source>Load from Disk</source>
        <translation>ディスクから読み込み</translation>
    </message>
    <message>
        <source>Unsaved edits cannot be kept for recovery: %1</source>
        <translation>未保存の編集を復元用に保持できません: %1</translation>
    </message>
    <message>
        <source>Martlet ended with unsaved edits</source>
        <translation>未保存の編集を残したまま Martlet が終了しました</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>They belong to:</source>
        <translation>対象のプロジェクト:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>They cannot be read:</source>
        <translation>編集内容を読み取れません:</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ProjectView</name>
    <message>
        <source>Trees</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>宣言</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>インベントリ</translation>
    </message>
    <message>
        <source>Type mappings</source>
        <translation>型のマッピング</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Choose the Other Version</source>
        <translation>別のバージョンを選択</translation>
    </message>
    <message>
        <source>Find in text</source>
        <translation>テキスト内を検索</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::RulesPane</name>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove Dead Rules</source>
        <translation>一致しないルールを削除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>There are no rules yet. Unticking or renaming an API makes one.</source>
        <translation>ルールはまだありません。API のチェックを外すか名前を変更すると作成されます。</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>ルールの編集</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>ルールの追加</translation>
    </message>
    <message>
        <source>An id, where * matches within one segment</source>
        <translation>ID (* は 1 つのセグメント内で一致)</translation>
    </message>
    <message>
        <source>Neither include nor exclude</source>
        <translation>含めることも除外もしない</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>C# name</source>
        <translation>C# の名前</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>A rule needs a pattern.</source>
        <translation>ルールにはパターンが必要です。</translation>
    </message>
    <message>
        <source>A rule needs an effect, a name or a namespace.</source>
        <translation>ルールには効果、名前、名前空間のいずれかが必要です。</translation>
    </message>
    <message>
        <source>Remove Rules</source>
        <translation>ルールの削除</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::Session</name>
    <message>
        <source>The change was not made</source>
        <translation>変更は適用されませんでした</translation>
    </message>
    <message>
        <source>The library could not be opened</source>
        <translation>ライブラリを開けませんでした</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::SettingsText</name>
    <message>
        <source>One on each line, such as %1</source>
        <translation>1 行に 1 つ（例: %1）</translation>
    </message>
    <message>
        <source>Type overrides</source>
        <translation>型のオーバーライド</translation>
    </message>
    <message>
        <source>“%1” needs a Swift type, “=” and a C# type.</source>
        <translation>「%1」には Swift の型、「=」、C# の型が必要です。</translation>
    </message>
    <message>
        <source>%1 has two overrides.</source>
        <translation>%1 のオーバーライドが 2 つあります。</translation>
    </message>
    <message>
        <source>One path on each line</source>
        <translation>1 行に 1 つのパス</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Add File…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>プロジェクトの設定</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Import paths (-I)</source>
        <translation>インポートパス (-I)</translation>
    </message>
    <message>
        <source>Library paths (-L)</source>
        <translation>ライブラリパス (-L)</translation>
    </message>
    <message>
        <source>Framework paths (-F)</source>
        <translation>フレームワークパス (-F)</translation>
    </message>
    <message>
        <source>Type databases</source>
        <translation>型データベース</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>Empty for a package&apos;s library products</source>
        <translation>空欄の場合はパッケージのライブラリ製品</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Empty for the default</source>
        <translation>空欄の場合は既定値</translation>
    </message>
    <message>
        <source>A project needs an input.</source>
        <translation>プロジェクトには入力が必要です。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::TypeMappingsPane</name>
    <message>
        <source>Type mappings</source>
        <translation>型のマッピング</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>No types.</source>
        <translation>型はありません。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::UsagesPane</name>
    <message>
        <source>Usages</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>C# name or reason</source>
        <translation>C# の名前または理由</translation>
    </message>
    <message>
        <source>Select a type and choose Find Usages.</source>
        <translation>型を選択して「使用箇所を検索」を実行してください。</translation>
    </message>
    <message>
        <source>APIs that name %1</source>
        <translation>%1 を使用する API</translation>
    </message>
    <message>
        <source>No usages.</source>
        <translation>使用箇所はありません。</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Open or drop a project file, a Swift package, a folder of sources, a framework, a .swiftinterface or a library.</source>
        <translation>プロジェクトファイル、Swift パッケージ、ソースのフォルダー、フレームワーク、.swiftinterface、ライブラリを開くか、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>Use Swift libraries from .NET.</source>
        <translation>Swift ライブラリを .NET から利用します。</translation>
    </message>
</context>
</TS>
