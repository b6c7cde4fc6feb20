title = Programmieren
own-program = Dein eigenes Programm
editor = Dein Python-Programm
shortcuts = Strg+Eingabe startet es. Esc und dann Tab verlässt den Editor.
run = Ausführen
test = Testen
stop = Stopp
loading = Python wird geladen …
running = Läuft …
testing = Test läuft …
fewer-disks = Weniger Scheiben
more-disks = Mehr Scheiben
goal-tower = Bring alle Scheiben nach { $peg }.
goal-any = Bau den Turm auf einem anderen Stab als { $peg } auf.
goal-position = Ziel: { $position }

keys = Tasten zum Programmieren
key-indent = Einrücken
key-outdent = Ausrücken
key-colon = Doppelpunkt
key-open = Klammer auf
key-close = Klammer zu
key-quote = Anführungszeichen
key-equals = Gleichheitszeichen
key-open-square = Eckige Klammer auf
key-close-square = Eckige Klammer zu

timeline = Schritte des Programms
step-back = Eine Zeile zurück
step-on = Eine Zeile weiter
play = Abspielen
pause = Pause
move-of = Zug { NUMBER($made) } von { NUMBER($moves) }
at-line = Zeile { $line }
stack = Aufrufstapel
tree = Aufrufbaum
output = Ausgabe
abridged = Aufrufe siehst du für die ersten { NUMBER($lines) } ausgeführten Zeilen, danach nur noch Züge.

solved = Dein Programm erreicht das Ziel in { $moves ->
    [one] einem Zug
   *[other] { NUMBER($moves) } Zügen
}.
try-test = Klappt es auch mit anderen Scheibenzahlen? „Testen“ findet es heraus.
unfinished = { $moves ->
    [one] Der Zug deines Programms ist erlaubt, erreicht aber nicht das Ziel.
   *[other] Alle { NUMBER($moves) } Züge sind erlaubt, enden aber nicht am Ziel.
}
no-moves = Dein Programm hat keinen Zug gemacht. Schreib einen Zug als ziehe("A", "C") oder gib ihn mit print aus.
uncalled = Zeile { $line } definiert { $function }, aber die Funktion wird nie aufgerufen. Ergänze am Ende einen Aufruf ohne Einrückung: { $function }(…).
stopped = Das Programm wurde angehalten.
other-disks = Die ausgegebenen Züge passen zu n = { $disks }. Mit n im Programm passen sie zu jedem Turm.
use-disks = n auf { $disks } setzen
open-blind = Blind lösen

disks = Scheiben
moves = Züge
minimum = Minimum
result = Ergebnis
count = { NUMBER($count) }
row-shortest = ✓ optimal
row-longer = ✓ länger
row-unsolved = ✗ ungelöst
row-error = ✗ Fehler
plot = Punkte: deine Züge. Linie: das Minimum.
test-shortest = Test bestanden: Jeder Turm ist mit den wenigsten Zügen gelöst.
test-longer = Test bestanden, aber es geht mit weniger Zügen. Ergebnis: { $score } %.
test-failed = Test nicht bestanden. Gelöste Türme: { $solved }. Ergebnis: { $score } %.
ignores-n = Dein Programm beachtet n nicht: Es macht für verschiedene Scheibenzahlen dieselben Züge. Verwende n statt einer festen Zahl.
fault-with = Bei n = { $disks }: { $fault }

starters = Vorlagen
file = Datei
setup = Aufbau
share = Teilen
open = .py öffnen
save = Als .py speichern
start-again = Neu anfangen
bring-back = Mein Programm zurückholen
rules = Regeln
pegs = Stäbe
start = Start
goal = Ziel
about-n = Die Zahl der Scheiben.
about-move = Legt die oberste Scheibe von A nach C.
about-top = Die Nummer der obersten Scheibe auf A, sonst None. Scheibe 1 ist die kleinste.
about-solved = True, sobald das Ziel erreicht ist.
about-print = Ein Programm, das seine Züge nur ausgibt, funktioniert auch.

starter-moves = Einzelne Züge
starter-recursion = Rekursion mit Lücken
starter-iterative = Die iterative Regel
starter-four-pegs = Vier Stäbe
word-move = ziehe
word-top = oben
word-solved = fertig
word-source = von
word-target = nach
word-spare = hilf
word-ring = kreis
word-either-way = erlaubter_zug
comment-first-moves = Diese Züge bringen zwei Scheiben nach C.
comment-go-on = Wie geht es weiter?
comment-tower = hanoi versetzt einen Turm aus k Scheiben.
comment-gaps = Setze in jede Lücke ___ einen Stab ein.
comment-smallest = Die kleinste Scheibe rückt einen Stab weiter.
comment-other = Danach ist nur ein anderer Zug erlaubt.
comment-park = Parke m Scheiben, versetze den Rest, hol sie nach.
comment-split = Welches m ist am besten?

in-line = Zeile { $line }: { $why }
other-language = Das sieht nach Java, C oder einer anderen Sprache aus, hier läuft aber nur Python. Führe es dort aus, wo du es geschrieben hast, und füge die ausgegebenen Züge im Blindmodus des Turms von Hanoi ein.
missing-colon = Ein Doppelpunkt fehlt. Eine Zeile, die mit { $keyword } beginnt, endet mit „:“.
needs-indent = Diese Zeile muss eingerückt sein, weil die Zeile davor mit einem Doppelpunkt endet.
odd-indent = Die Einrückung passt nicht zu den Zeilen darüber. Die Zeilen eines Blocks beginnen genau untereinander.
empty-block = Nach dem Doppelpunkt muss eine eingerückte Zeile folgen.
unclosed-quote = Dem Text, der mit { $sign } beginnt, fehlt das schließende { $sign }.
unclosed = Die Klammer { $sign } wird nie geschlossen.
unopened = Die Klammer { $sign } wurde nie geöffnet.
assignment-in-condition = Vergleiche mit ==. Ein einzelnes = gibt einer Variablen ihren Wert.
else-if = Statt „else if“ schreibt man in Python elif.
call-without-brackets = Ein Aufruf braucht Klammern: { $name }(…).
capital-keyword = Schreib { $keyword } klein.
syntax = Python kann diese Zeile nicht lesen. Prüfe Klammern, Kommas und Anführungszeichen.
gap = Hier ist noch eine Lücke ___ zu füllen.
misspelled = Der Name { $name } ist unbekannt. Meinst du { $nearest }?
unknown-name = Der Name { $name } ist unbekannt. Definiere ihn zuerst, oder setze ihn in Anführungszeichen, wenn er ein Text ist.
not-yet-defined = Der Name { $name } ist hier unbekannt: Er wird erst später oder in einer anderen Funktion definiert.
unquoted-peg = Setze den Stab in Anführungszeichen: "{ $peg }".
local-variable = Eine Variable wird benutzt, bevor sie einen Wert hat. Um eine Variable von außerhalb der Funktion zu ändern, melde sie mit global an.
not-a-peg = { $value } ist kein Stab. Stäbe sind Buchstaben in Anführungszeichen, zum Beispiel "A".
no-module = Das Modul { $name } gibt es hier nicht.
argument-count = { $function } erwartet { $takes ->
    [one] ein Argument
   *[other] { NUMBER($takes) } Argumente
}, dieser Aufruf hat aber { $given }.
compared-none = Einer der Werte ist None, damit kann man weder rechnen noch Größen vergleichen. Die oberste Scheibe eines leeren Stabs ist None: Prüfe das zuerst.
index = Die Liste hat an dieser Stelle kein Element. Vielleicht ist sie leer.
types = Die Werte passen nicht zu dem, was mit ihnen geschieht, etwa wenn ein Text auf eine Zahl trifft. Python meldet: { $message }
exception = Das Programm ist mit einem Fehler abgebrochen. Python meldet: { $message }
aborted = Das Programm wurde beendet. Es wollte auf den Browser zugreifen, was kein Programm darf, oder es hat den Interpreter überfordert.
unreadable = Die ausgegebene Zeile „{ $excerpt }“ lässt sich nicht als Zug lesen. Gib jeden Zug so aus: A -> C.
unclear = Die ausgegebene Zeile „{ $excerpt }“ kann verschiedene Züge bedeuten. Nenne die Stäbe A, B und C und gib jeden Zug so aus: A -> C.
no-base-case = { $function } ruft sich immer weiter selbst auf, { NUMBER($limit) } Aufrufe tief. Die Funktion braucht einen Basisfall, in dem sie ohne Aufruf endet, und jeder Aufruf muss ihm näher kommen.
too-deep = Die Aufrufe sind mehr als { NUMBER($limit) } tief geschachtelt. Eine Rekursion braucht einen Basisfall.
illegal = Zug { NUMBER($number) } von { $from } nach { $to } geht nicht. { $why }
wrong-disk = Die Ausgabe nennt Scheibe { $named }, oben auf { $peg } liegt aber Scheibe { $top }.
timeout = Das Programm lief nach { NUMBER($seconds) } Sekunden immer noch. Gibt es eine Schleife, die nie endet?
too-long = Ein Programm darf höchstens { NUMBER($limit) } Zeichen haben.
too-many-moves = Das Programm macht mehr als { NUMBER($limit) } Züge. Sind es zu viele Scheiben, oder gibt es eine Schleife, die nie endet?
too-much-output = Das Programm gibt mehr als { NUMBER($limit) } MB aus. Sind es zu viele Scheiben, oder gibt es eine Schleife, die nie endet?
too-much-memory = Das Programm braucht mehr als { NUMBER($limit) } MB Speicher. Gibt es eine Schleife, die nie endet?
not-loaded = Python ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal. Die Datei nimtower-python.js muss neben nimtower.js liegen.
forbidden = Die Sicherheitsregeln dieser Seite lassen keine Programme laufen. Du kannst deines als Datei speichern und auf der Nimtower-Seite ausführen.
not-text = Diese Datei lässt sich nicht als Programm öffnen. Wähle eine Textdatei wie hanoi.py.
why-tested = Erwartet werden die Züge eines Tests, wie sie in einem geteilten Link stehen.
