<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>martlet::explorer::Actions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Martlet</source>
        <translation>Ü&amp;ber Martlet</translation>
    </message>
    <message>
        <source>Use Swift libraries from .NET. The German and Japanese texts are machine-translated.</source>
        <translation>Swift-Bibliotheken aus .NET nutzen. Die deutschen und japanischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Re&amp;load the Library</source>
        <translation>Bibliothek neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Project Settings…</source>
        <translation>&amp;Projekteinstellungen…</translation>
    </message>
    <message>
        <source>Compare with File…</source>
        <translation>Mit Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare with Folder…</source>
        <translation>Mit Ordner vergleichen…</translation>
    </message>
    <message>
        <source>Forget &amp;Trusted Projects</source>
        <translation>&amp;Vertrauen in Projekte zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>&amp;Einschließen</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>&amp;Ausschließen</translation>
    </message>
    <message>
        <source>Include All Matches</source>
        <translation>Treffer einschließen</translation>
    </message>
    <message>
        <source>Exclude All Matches</source>
        <translation>Treffer ausschließen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Move to Namespace…</source>
        <translation>In &amp;Namespace verschieben…</translation>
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
        <source>As the Desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Martlet</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Martlet</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find in &amp;Text</source>
        <translation>Im &amp;Text suchen</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>Find &amp;Usages</source>
        <translation>Ver&amp;wendungen suchen</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <comment>menu</comment>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Generate Sources</source>
        <translation>Quellen &amp;generieren</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ApiHeading</name>
    <message>
        <source>No API is selected.</source>
        <translation>Keine API ausgewählt.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ApiText</name>
    <message>
        <source>bound</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>initializer</source>
        <translation>Initialisierer</translation>
    </message>
    <message>
        <source>property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>%L1 bound, %L2 excluded, %L3 skipped</source>
        <translation>%L1 gebunden, %L2 ausgeschlossen, %L3 übersprungen</translation>
    </message>
    <message>
        <source>include</source>
        <translation>einschließen</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>ausschließen</translation>
    </message>
    <message>
        <source>name %1</source>
        <translation>Name %1</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>Namespace %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>ohne Treffer</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::BuildPane</name>
    <message>
        <source>Output folder</source>
        <translation>Ausgabeordner</translation>
    </message>
    <message>
        <source>Not built yet.</source>
        <translation>Noch nicht erstellt.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No warnings or errors.</source>
        <translation>Keine Warnungen oder Fehler.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Built: %1.</source>
        <translation>Erstellt: %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>Das Erstellen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>Generiert: %1.</translation>
    </message>
    <message>
        <source>Plan for C</source>
        <translation>Plan für C</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ChangesPane</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>What it breaks in C#</source>
        <translation>Was in C# nicht mehr geht</translation>
    </message>
    <message>
        <source>Which version is older</source>
        <translation>Welche Version älter ist</translation>
    </message>
    <message>
        <source>Both declarations</source>
        <translation>Beide Deklarationen</translation>
    </message>
    <message>
        <source>It is older</source>
        <translation>Sie ist älter</translation>
    </message>
    <message>
        <source>It is newer</source>
        <translation>Sie ist neuer</translation>
    </message>
    <message>
        <source>Choose another version of the library to compare this one with.</source>
        <translation>Wählen Sie zum Vergleich eine andere Version der Bibliothek.</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Verglichen mit %1</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>The other version could not be opened</source>
        <translation>Die andere Version konnte nicht geöffnet werden</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::CodePane</name>
    <message>
        <source>Swift declaration</source>
        <translation>Swift-Deklaration</translation>
    </message>
    <message>
        <source>Swift wrapper</source>
        <translation>Swift-Wrapper</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why is this missing?</source>
        <translation>Warum fehlt das?</translation>
    </message>
    <message>
        <source>The root cause is at %1: %2</source>
        <translation>Die Ursache liegt bei %1: %2</translation>
    </message>
    <message>
        <source>This needs no wrapper.</source>
        <translation>Dafür ist kein Wrapper nötig.</translation>
    </message>
    <message>
        <source>C or Objective-C declaration</source>
        <translation>C- oder Objective-C-Deklaration</translation>
    </message>
    <message>
        <source>C shim</source>
        <translation>C-Shim</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::CoveragePane</name>
    <message>
        <source>%L1% of %L2 APIs are bound</source>
        <translation>%L1 % von %L2 APIs sind gebunden</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Module and type</source>
        <translation>Modul und Typ</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Why APIs are missing</source>
        <translation>Warum APIs fehlen</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>APIs</translation>
    </message>
    <message>
        <source>Coverage by module and type</source>
        <translation>Abdeckung nach Modul und Typ</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>Es fehlt nichts.</translation>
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
        <translation>Status</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>APIs that are taken along</source>
        <translation>APIs, die mit ausgeschlossen werden</translation>
    </message>
    <message>
        <source>Other APIs need what you are excluding</source>
        <translation>Andere APIs brauchen, was Sie ausschließen</translation>
    </message>
    <message>
        <source>These would be excluded too (%L1):</source>
        <translation>Diese würden ebenfalls ausgeschlossen (%L1):</translation>
    </message>
    <message>
        <source>Exclude Them Too</source>
        <translation>Ebenfalls ausschließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to Namespace</source>
        <translation>In Namespace verschieben</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Empty for the default</source>
        <translation>Leer für die Vorgabe</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DeclarationModel</name>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>constructor</source>
        <translation>Konstruktor</translation>
    </message>
    <message>
        <source>indexer</source>
        <translation>Indexer</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DeclarationsPane</name>
    <message>
        <source>Declarations</source>
        <translation>Deklarationen</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>There is no Swift interface to read. The symbols are in the inventory.</source>
        <translation>Es gibt keine lesbare Swift-Schnittstelle. Die Symbole stehen im Inventar.</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Treffer: %L1</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::DialogText</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Martlet projects (*.martlet.json)</source>
        <translation>Martlet-Projekte (*.martlet.json)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::EngineText</name>
    <message>
        <source>needs %1, and so %2, which is %3</source>
        <translation>braucht %1 und damit %2, und das ist %3</translation>
    </message>
    <message>
        <source>needs %1, which is %2</source>
        <translation>braucht %1, und das ist %2</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>übersprungen: %1</translation>
    </message>
    <message>
        <source>excluded by the rule &apos;%1&apos;: %2</source>
        <translation>durch die Regel „%1“ ausgeschlossen: %2</translation>
    </message>
    <message>
        <source>excluded by the rule &apos;%1&apos;</source>
        <translation>durch die Regel „%1“ ausgeschlossen</translation>
    </message>
    <message>
        <source>the Swift compiler rejected its generated code: %1</source>
        <translation>der Swift-Compiler hat den erzeugten Code abgelehnt: %1</translation>
    </message>
    <message>
        <source>the C# compiler rejected its generated code: %1</source>
        <translation>der C#-Compiler hat den erzeugten Code abgelehnt: %1</translation>
    </message>
    <message>
        <source>the Swift compiler crashed on its generated code</source>
        <translation>der Swift-Compiler ist am erzeugten Code abgestürzt</translation>
    </message>
    <message>
        <source>no library has the symbol %1, which its wrapper needs</source>
        <translation>keine Bibliothek hat das Symbol %1, das der Wrapper braucht</translation>
    </message>
    <message>
        <source>%1 does not export its entry point %2</source>
        <translation>%1 exportiert den Einsprungpunkt %2 nicht</translation>
    </message>
    <message>
        <source>Swift would call another overload in its place, and it has no symbol to call</source>
        <translation>Swift würde an seiner Stelle eine andere Überladung aufrufen, und es hat kein aufrufbares Symbol</translation>
    </message>
    <message>
        <source>parameter packs are not supported</source>
        <translation>Parameter-Packs werden nicht unterstützt</translation>
    </message>
    <message>
        <source>a %1 is non-escapable, and cannot be copied in this position</source>
        <translation>ein %1 darf nicht entweichen und lässt sich an dieser Stelle nicht kopieren</translation>
    </message>
    <message>
        <source>the type %1 cannot be named here</source>
        <translation>der Typ %1 lässt sich hier nicht benennen</translation>
    </message>
    <message>
        <source>the type %1 is not public on this target</source>
        <translation>der Typ %1 ist auf diesem Ziel nicht öffentlich</translation>
    </message>
    <message>
        <source>the type %1 has a parameter pack</source>
        <translation>der Typ %1 hat ein Parameter-Pack</translation>
    </message>
    <message>
        <source>the non-copyable %1 is inside another type</source>
        <translation>der nicht kopierbare Typ %1 steckt in einem anderen Typ</translation>
    </message>
    <message>
        <source>a %1 function cannot be made from a delegate here</source>
        <translation>eine %1-Funktion lässt sich hier nicht aus einem Delegaten erzeugen</translation>
    </message>
    <message>
        <source>a closure&apos;s isolated parameter cannot cross a task</source>
        <translation>der isolierte Parameter eines Closures kann keine Task-Grenze überqueren</translation>
    </message>
    <message>
        <source>a C function that passes %1 needs a typedef in a header</source>
        <translation>eine C-Funktion, die %1 übergibt, braucht ein typedef in einem Header</translation>
    </message>
    <message>
        <source>its enum has no cases, so there is no value to call it on</source>
        <translation>sein Enum hat keine Fälle, also gibt es keinen Wert für den Aufruf</translation>
    </message>
    <message>
        <source>a non-copyable argument cannot be passed in an optional, to a task or as an autoclosure</source>
        <translation>ein nicht kopierbares Argument lässt sich nicht in einem Optional, an einen Task oder als Autoclosure übergeben</translation>
    </message>
    <message>
        <source>a task cannot give a non-copyable result</source>
        <translation>ein Task kann kein nicht kopierbares Ergebnis liefern</translation>
    </message>
    <message>
        <source>a task cannot change a generic enum in place</source>
        <translation>ein Task kann ein generisches Enum nicht an Ort und Stelle ändern</translation>
    </message>
    <message>
        <source>a macro exists only at compile time</source>
        <translation>ein Makro gibt es nur zur Übersetzungszeit</translation>
    </message>
    <message>
        <source>an optional requirement is bound only if it is a method with no result</source>
        <translation>eine optionale Anforderung wird nur gebunden, wenn sie eine Methode ohne Ergebnis ist</translation>
    </message>
    <message>
        <source>%1, which shares its assembly, lacks it or declares it differently</source>
        <translation>%1 nutzt dieselbe Assembly, hat es aber nicht oder deklariert es anders</translation>
    </message>
    <message>
        <source>Swift cannot pass arrays to two variadic parameters of a mutating method or a subscript</source>
        <translation>Swift kann an zwei variadische Parameter einer mutierenden Methode oder eines Subscripts keine Arrays übergeben</translation>
    </message>
    <message>
        <source>a non-escapable value cannot be held by a handle</source>
        <translation>ein Wert, der non-escapable ist, lässt sich nicht in einem Handle halten</translation>
    </message>
    <message>
        <source>the generic parameter %1 is unknown</source>
        <translation>der generische Parameter %1 ist unbekannt</translation>
    </message>
    <message>
        <source>its associated types depend on Self</source>
        <translation>seine assoziierten Typen hängen von Self ab</translation>
    </message>
    <message>
        <source>locate</source>
        <translation>Eingaben suchen</translation>
    </message>
    <message>
        <source>unpack</source>
        <translation>entpacken</translation>
    </message>
    <message>
        <source>read package</source>
        <translation>Paket lesen</translation>
    </message>
    <message>
        <source>build package</source>
        <translation>Paket bauen</translation>
    </message>
    <message>
        <source>compile library</source>
        <translation>Bibliothek übersetzen</translation>
    </message>
    <message>
        <source>link library</source>
        <translation>Bibliothek linken</translation>
    </message>
    <message>
        <source>print interface</source>
        <translation>Schnittstelle ausgeben</translation>
    </message>
    <message>
        <source>parse</source>
        <translation>parsen</translation>
    </message>
    <message>
        <source>resolve</source>
        <translation>auflösen</translation>
    </message>
    <message>
        <source>inventory</source>
        <translation>Symbole lesen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>benennen</translation>
    </message>
    <message>
        <source>check</source>
        <translation>prüfen</translation>
    </message>
    <message>
        <source>emit</source>
        <translation>Code erzeugen</translation>
    </message>
    <message>
        <source>compile Swift</source>
        <translation>Swift übersetzen</translation>
    </message>
    <message>
        <source>compile C#</source>
        <translation>C# übersetzen</translation>
    </message>
    <message>
        <source>link</source>
        <translation>linken</translation>
    </message>
    <message>
        <source>verify</source>
        <translation>verifizieren</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>zusammenführen</translation>
    </message>
    <message>
        <source>write</source>
        <translation>schreiben</translation>
    </message>
    <message>
        <source>wait for another build</source>
        <translation>auf einen anderen Build warten</translation>
    </message>
    <message>
        <source>excluded by the interop module &apos;%1&apos;: %2</source>
        <translation>vom Interop-Modul „%1“ ausgeschlossen: %2</translation>
    </message>
    <message>
        <source>excluded by the interop module &apos;%1&apos;</source>
        <translation>vom Interop-Modul „%1“ ausgeschlossen</translation>
    </message>
    <message>
        <source>no library has the symbol %1</source>
        <translation>keine Bibliothek hat das Symbol %1</translation>
    </message>
    <message>
        <source>the C compiler rejected its shim: %1</source>
        <translation>der C-Compiler hat den Shim abgelehnt: %1</translation>
    </message>
    <message>
        <source>it takes a variable number of arguments</source>
        <translation>nimmt eine variable Anzahl von Argumenten</translation>
    </message>
    <message>
        <source>C# has nothing like the C type %1</source>
        <translation>C# hat nichts, was dem C-Typ %1 entspricht</translation>
    </message>
    <message>
        <source>the layout of %1 is not known</source>
        <translation>das Speicherlayout von %1 ist unbekannt</translation>
    </message>
    <message>
        <source>an array of unknown length cannot be part of a C# struct</source>
        <translation>ein Array unbekannter Länge kann nicht Teil einer C#-Struktur sein</translation>
    </message>
    <message>
        <source>it passes a struct with bit fields by value</source>
        <translation>übergibt eine Struktur mit Bitfeldern als Wert</translation>
    </message>
    <message>
        <source>it passes a struct by value that is packed or over-aligned</source>
        <translation>übergibt eine gepackte oder besonders ausgerichtete Struktur als Wert</translation>
    </message>
    <message>
        <source>Objective-C is bound only as part of a module that is built for an Apple target</source>
        <translation>Objective-C wird nur als Teil eines Moduls gebunden, das für ein Apple-Ziel gebaut ist</translation>
    </message>
    <message>
        <source>its header is Objective-C, which compiles only for Apple&apos;s targets</source>
        <translation>der Header ist Objective-C und lässt sich nur für Apple-Ziele kompilieren</translation>
    </message>
    <message>
        <source>read headers</source>
        <translation>Header lesen</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>umformen</translation>
    </message>
    <message>
        <source>compile C</source>
        <translation>C kompilieren</translation>
    </message>
    <message>
        <source>module map</source>
        <translation>Modulzuordnung</translation>
    </message>
    <message>
        <source>Swift and its header</source>
        <translation>Swift und sein Header</translation>
    </message>
    <message>
        <source>public module map</source>
        <translation>öffentliche Modulzuordnung</translation>
    </message>
    <message>
        <source>shims</source>
        <translation>Shims</translation>
    </message>
    <message>
        <source>link shims</source>
        <translation>Shims linken</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::InventoryPane</name>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>No symbols.</source>
        <translation>Keine Symbole.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ListPane</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::MainWindow</name>
    <message>
        <source>Read, curate and build a Swift library&apos;s binding for .NET.</source>
        <translation>Die .NET-Bindung einer Swift-Bibliothek lesen, anpassen und erstellen.</translation>
    </message>
    <message>
        <source>A project file, or inputs as for martlet.</source>
        <translation>Eine Projektdatei oder Eingaben wie bei martlet.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Slice</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Load That Version</source>
        <translation>Diese Version laden</translation>
    </message>
    <message>
        <source>Another program has changed the project file.</source>
        <translation>Ein anderes Programm hat die Projektdatei geändert.</translation>
    </message>
    <message>
        <source>Choose Slice</source>
        <translation>Slice wählen</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Save the project first?</source>
        <translation>Zuerst das Projekt speichern?</translation>
    </message>
    <message>
        <source>The command builds what the project file holds.</source>
        <translation>Der Befehl erstellt, was in der Projektdatei steht.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>%1 (no binary)</source>
        <translation>%1 (keine Binärdatei)</translation>
    </message>
    <message>
        <source>%1 (no interface)</source>
        <translation>%1 (keine Schnittstelle)</translation>
    </message>
    <message>
        <source>There is no display. The martlet command works without one.</source>
        <translation>Es gibt keine Anzeige. Der Befehl martlet funktioniert auch ohne.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::OutputPane</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Build the project to see its files.</source>
        <translation>Erstellen Sie das Projekt, um seine Dateien zu sehen.</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>Eine Binärdatei von %1.</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>Der Rest ist zu lang für die Anzeige.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::PipelinePane</name>
    <message>
        <source>State after the stage</source>
        <translation>Zustand nach der Stufe</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ProjectKeeper</name>
    <message>
        <source>The project could not be opened</source>
        <translation>Das Projekt konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Do you trust this project?</source>
        <translation>Vertrauen Sie diesem Projekt?</translation>
    </message>
    <message>
        <source>Opening it runs code that it brings, such as a package&apos;s manifest and plug-ins, with all your rights. Go on only if you trust its authors.</source>
        <translation>Beim Öffnen läuft mitgelieferter Code, etwa das Manifest und die Plug-ins eines Pakets, mit all Ihren Rechten. Fahren Sie nur fort, wenn Sie den Autoren vertrauen.</translation>
    </message>
    <message>
        <source>Trust and Open</source>
        <translation>Vertrauen und öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 wurde auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>If you overwrite it, what another program wrote there is lost.</source>
        <translation>Beim Überschreiben geht verloren, was ein anderes Programm dort geschrieben hat.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The project was not saved</source>
        <translation>Das Projekt wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Load from Disk</source>
        <translation>Vom Datenträger laden</translation>
    </message>
    <message>
        <source>Unsaved edits cannot be kept for recovery: %1</source>
        <translation>Ungespeicherte Änderungen können nicht zur Wiederherstellung gesichert werden: %1</translation>
    </message>
    <message>
        <source>Martlet ended with unsaved edits</source>
        <translation>Martlet wurde mit ungespeicherten Änderungen beendet</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>They belong to:</source>
        <translation>Sie gehören zu:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>They cannot be read:</source>
        <translation>Sie können nicht gelesen werden:</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::ProjectView</name>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Deklarationen</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Type mappings</source>
        <translation>Typzuordnungen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Choose the Other Version</source>
        <translation>Andere Version wählen</translation>
    </message>
    <message>
        <source>Find in text</source>
        <translation>Im Text suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::RulesPane</name>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Dead Rules</source>
        <translation>Regeln ohne Treffer entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>There are no rules yet. Unticking or renaming an API makes one.</source>
        <translation>Es gibt noch keine Regeln. Sie entstehen, wenn Sie eine API abwählen oder umbenennen.</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>Regel bearbeiten</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>An id, where * matches within one segment</source>
        <translation>Eine ID, in der * innerhalb eines Segments passt</translation>
    </message>
    <message>
        <source>Neither include nor exclude</source>
        <translation>Weder ein- noch ausschließen</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>C# name</source>
        <translation>C#-Name</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>A rule needs a pattern.</source>
        <translation>Eine Regel braucht ein Muster.</translation>
    </message>
    <message>
        <source>A rule needs an effect, a name or a namespace.</source>
        <translation>Eine Regel braucht eine Wirkung, einen Namen oder einen Namespace.</translation>
    </message>
    <message>
        <source>Remove Rules</source>
        <translation>Regeln entfernen</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::Session</name>
    <message>
        <source>The change was not made</source>
        <translation>Die Änderung wurde nicht vorgenommen</translation>
    </message>
    <message>
        <source>The library could not be opened</source>
        <translation>Die Bibliothek konnte nicht geöffnet werden</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::SettingsText</name>
    <message>
        <source>One on each line, such as %1</source>
        <translation>Ein Eintrag pro Zeile, etwa %1</translation>
    </message>
    <message>
        <source>Type overrides</source>
        <translation>Typersetzungen</translation>
    </message>
    <message>
        <source>“%1” needs a Swift type, “=” and a C# type.</source>
        <translation>„%1“ braucht einen Swift-Typ, „=“ und einen C#-Typ.</translation>
    </message>
    <message>
        <source>%1 has two overrides.</source>
        <translation>Für %1 gibt es zwei Ersetzungen.</translation>
    </message>
    <message>
        <source>One path on each line</source>
        <translation>Ein Pfad pro Zeile</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add File…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Import paths (-I)</source>
        <translation>Importpfade (-I)</translation>
    </message>
    <message>
        <source>Library paths (-L)</source>
        <translation>Bibliothekspfade (-L)</translation>
    </message>
    <message>
        <source>Framework paths (-F)</source>
        <translation>Framework-Pfade (-F)</translation>
    </message>
    <message>
        <source>Type databases</source>
        <translation>Typdatenbanken</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Empty for a package&apos;s library products</source>
        <translation>Leer für die Bibliotheksprodukte eines Pakets</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>Empty for the default</source>
        <translation>Leer für die Vorgabe</translation>
    </message>
    <message>
        <source>A project needs an input.</source>
        <translation>Ein Projekt braucht eine Eingabe.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::TypeMappingsPane</name>
    <message>
        <source>Type mappings</source>
        <translation>Typzuordnungen</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>No types.</source>
        <translation>Keine Typen.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::UsagesPane</name>
    <message>
        <source>Usages</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>C# name or reason</source>
        <translation>C#-Name oder Grund</translation>
    </message>
    <message>
        <source>Select a type and choose Find Usages.</source>
        <translation>Wählen Sie einen Typ und dann „Verwendungen suchen“.</translation>
    </message>
    <message>
        <source>APIs that name %1</source>
        <translation>APIs, die %1 nennen</translation>
    </message>
    <message>
        <source>No usages.</source>
        <translation>Keine Verwendungen.</translation>
    </message>
</context>
<context>
    <name>martlet::explorer::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Open or drop a project file, a Swift package, a folder of sources, a framework, a .swiftinterface or a library.</source>
        <translation>Öffnen Sie eine Projektdatei, ein Swift-Paket, einen Ordner mit Quellen, ein Framework, ein .swiftinterface oder eine Bibliothek, oder legen Sie sie hier ab.</translation>
    </message>
    <message>
        <source>Use Swift libraries from .NET.</source>
        <translation>Swift-Bibliotheken aus .NET nutzen.</translation>
    </message>
</context>
</TS>
