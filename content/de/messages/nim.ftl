title = Nim-Spiele
game = Spiel
name-nim = Nim
name-misere = Misère-Nim
name-kayles = Kayles
name-dawson = Dawsons Schach
name-subtract = Subtraktionsspiel
name-octal = Oktalspiel
name-grundy = Grundys Spiel
name-ruler = Lineal
name-corners = Ecken drehen
name-wythoff = Wythoffs Spiel
name-chomp = Chomp
name-graph = Spielgraph
about-fill = Werte bis { $last }
about-graph = { $count ->
    [one] ein Knoten
   *[other] { $count } Knoten
}
about-coins = { $count ->
    [one] eine Münze
   *[other] { $count } Münzen
}

## Rules

rule-nim = Wähle einen Stein: Du nimmst ihn und alle rechts davon.
rule-kayles = Wirf einen Kegel um oder zwei, die nebeneinanderstehen.
rule-dawson = Wähle einen Bauern: Du nimmst ihn und seine direkten Nachbarn.
rule-subtract = Nimm { $amounts } vom rechten Ende einer Reihe.
rule-grundy = Teile einen Haufen in zwei verschieden große: Wähle, wo der zweite beginnt.
rule-ruler = Dreh beliebig viele benachbarte Münzen um. Die rechte muss von Kopf (★) auf Zahl wechseln.
rule-corners = Dreh die vier Ecken eines Rechtecks um. Die rechte untere muss von Kopf (★) auf Zahl wechseln.
rule-wythoff = Zieh die Dame beliebig weit nach links, nach oben oder schräg nach links oben. Reihe und Spalte sind zwei Haufen: Du nimmst von einem oder gleich viel von beiden.
rule-chomp = Wähle ein Stück: Du beißt es ab und dazu alles rechts davon und darunter.
rule-graph = Zieh einen Stein entlang eines Pfeils.
bare-nim = Ein Zug nimmt beliebig viele Steine von einem Haufen.
bare-dawson = Ein Zug nimmt einen Bauern und seine direkten Nachbarn.
bare-grundy = Ein Zug teilt einen Haufen in zwei verschieden große.
rule-octal = Wähle beide Enden des Stücks, das du nimmst.
rule-octal-split = Du darfst einen Haufen auch nur teilen.
rule-octal-digit = Wer { NUMBER($amount) } nimmt, muss { $digit ->
    [1] den Haufen damit leeren
    [2] einen Haufen übrig lassen
    [3] am Rand des Haufens nehmen
    [4] zwei Haufen übrig lassen
    [5] nichts oder zwei Haufen übrig lassen
   *[6] einen oder zwei Haufen übrig lassen
}.
rule-octal-free = Du darfst überall { NUMBER($amount) } nehmen.
either = { $others } oder { $last }
goal = Wer den letzten Zug macht, gewinnt.
goal-misere = Wer den letzten Stein nimmt, verliert.
goal-wythoff = Wer die Ecke erreicht, gewinnt.
goal-chomp = Wem nur das vergiftete Stück (✕) bleibt, der hat verloren.
goal-fill = Trag die Grundy-Werte ein: G(n) ist der kleinste Wert, zu dem von n aus kein Zug führt.

## The board

board = Spielbrett. Bewege dich mit den Pfeiltasten und wähle mit der Eingabetaste.
row = Reihe { $row }
token = Reihe { $row }, { $place } von { $size }
coin = Reihe { $row }, Spalte { $column }: { $side ->
    [heads] Kopf
   *[tails] Zahl
}
worth = { $name }, Wert { $value }
mode = Art des Zugs
mode-take = Nehmen
mode-split = Aufteilen
square = Reihe { $row }, Spalte { $column }
queen = Die Dame, in Reihe { $row }, Spalte { $column }
poisoned-square = Das vergiftete Stück
bite-leaves = { $square }: Nach einem Biss hier bleibt der Wert { $value }
free-cell = Freies Feld in Reihe { $row }, Spalte { $column }
node = Knoten { $node }{ $tokens ->
    [0] {""}
    [one] , mit einem Stein
   *[other] , mit { $tokens } Steinen
}, { $arrows ->
    [0] kein Pfeil führt weiter
   *[other] führt zu { $options }
}

## Moves

take = { $taken } von { $size } aus Reihe { $row } nehmen
take-inside = { $taken } von { $size } aus Reihe { $row } nehmen, { $left } und { $right } bleiben
split = in Reihe { $row } die { $size } in { $left } und { $right } teilen
turn-coin = Münze { $coin } umdrehen
turn-run = die Münzen { $first } bis { $last } umdrehen
in-row = in Reihe { $row } { $step }
row-and-heap = { $row } ({ $part }. Haufen von links)
move-queen = die Dame nach { $square } ziehen
bite = in Reihe { $row }, Spalte { $column } abbeißen
slide = von { $from } nach { $to } ziehen
turn-corners = die Ecken von { $near } bis { $far } umdrehen
moved = { $who ->
    [you] Dein Zug
    [computer] Zug des Computers
    [first] Zug von Spieler 1
   *[second] Zug von Spieler 2
}: { $step }.
turn = { $who ->
    [you] Du bist am Zug.
    [computer] Der Computer überlegt …
    [first] Spieler 1 ist am Zug.
   *[second] Spieler 2 ist am Zug.
}
won = { $who ->
    [you] Du hast gewonnen!
    [computer] Der Computer hat gewonnen.
    [first] Spieler 1 hat gewonnen!
   *[second] Spieler 2 hat gewonnen!
}
pick-other-end = Wähle jetzt das andere Ende.
pick-again = Wähle jetzt das andere Ende oder noch einmal dieselbe Stelle.
pick-corner = Wähle jetzt die gegenüberliegende Ecke.
pick-node = Wähle jetzt den Knoten, zu dem du ziehst.
hint-can-win = Von hier aus kannst du gewinnen. Frag noch einmal, dann siehst du, wie.
hint-cannot-win = Gegen perfektes Spiel gewinnt kein Zug. Spiel auf Zeit und hoffe auf einen Fehler.
hint-move = Tipp: { $step }.
play-again = Noch einmal
new-board = Neues Brett
bring-back = Vorigen Versuch zurückholen
undo-brings-back = „Rückgängig“ holt den vorigen Versuch zurück.
no-move = Auf diesem Brett gibt es keinen Zug.
no-move-why = Das Spiel wäre zu Ende, bevor es beginnt.

## Refusals

no-move-here = Dort ist kein Zug möglich.
not-your-turn = Warte auf den Zug des Computers.
game-over = Das Spiel ist zu Ende.
not-a-move = Ein Zug wird so geschrieben: 2:1, 1:4+2, 3-6 oder 0.1-2.3.
not-a-move-like = In diesem Spiel wird ein Zug so geschrieben: { $example }.
not-a-value = Ein Grundy-Wert ist eine ganze Zahl: 0, 1, 2, …
stranded = Mit Kopf in Reihe 0 oder Spalte 0 geht kein Zug: Dort hat kein Rechteck seine rechte untere Ecke.
off-line = Die Dame zieht nach links, nach oben oder schräg nach links oben.
poisoned = Dieses Stück ist vergiftet. Wähle ein anderes.
no-such-square = Dieses Stück gibt es nicht.
no-token = Auf { $node } liegt kein Stein.
no-edge = Von { $from } führt kein Pfeil nach { $to }.
wrong-game = Dieser Zug gehört zu einem anderen Spiel.
no-such-heap = Diesen Haufen gibt es nicht.
heap-too-small = Der Haufen enthält nur { NUMBER($size) }.
no-change = Ein Zug muss etwas nehmen oder beim Teilen auf beiden Seiten etwas lassen.
bad-amount = { $taken ->
    [0] In diesem Spiel darf man nicht teilen, ohne etwas zu nehmen.
   *[other] In diesem Spiel darf man nicht { $taken } nehmen.
}
bad-remainder = Wer { NUMBER($taken) } nimmt, darf { $heaps ->
    [0] den Haufen damit nicht leeren
    [1] nicht genau einen Haufen übrig lassen
   *[other] nicht zwei Haufen übrig lassen
}.
equal-parts = Die beiden Teile müssen verschieden groß sein.
no-such-coin = Diese Münze gibt es nicht.
not-heads = Die letzte Münze, ganz rechts und unten, muss Kopf zeigen.
bad-shape = Die letzte Münze muss rechts von der ersten liegen, bei einem Rechteck auch unter ihr.

unknown-game = Erlaubt sind nim, misere, kayles, dawson, grundy, ruler, corners, wythoff, chomp, graph, ein Oktalcode wie 0.77 oder eine Liste wie subtract:1,3,4.
bad-code = Ein Oktalcode beginnt mit 0. oder 4., dann folgen Ziffern von 0 bis 7, etwa 0.77.
bad-amounts = Die Anzahlen sind ganze Zahlen von 1 bis { NUMBER($most) }, wie in subtract:1,3,4.
too-many-rules = Ein Spiel kann höchstens { NUMBER($most) } Ziffern oder Anzahlen haben.
not-a-heap-game = Das geht nur mit Haufenspielen, in denen der letzte Zug gewinnt: nim, kayles, dawson, grundy, Oktal- und Subtraktionsspiele.
empty-board = Ein Brett braucht mindestens einen Haufen oder in jeder Reihe eine Münze.
not-a-number = Größen sind ganze Zahlen, wie in 3 4 5 oder 3,7@kayles.
too-many-heaps = Auf ein Brett passen höchstens { NUMBER($most) } Haufen.
heap-too-large = Ein Haufen hat höchstens { NUMBER($most) } Steine.
misere-needs-nim = Misère-Nim lässt sich nicht mit anderen Spielen mischen.
not-a-coin = Schreibe H für Kopf und T für Zahl, mit / zwischen den Reihen.
too-many-coins = Auf ein Brett passen höchstens { NUMBER($most) } × { $most } Münzen.
uneven-rows = „Ecken drehen“ braucht gleich lange Reihen.
board-is-in = Bei diesem Spiel steht das Brett in der Option { $option }.
two-heaps = Wythoffs Spiel hat genau zwei Haufen, etwa 6 9.
chomp-empty = Die erste Reihe braucht mindestens das vergiftete Stück.
chomp-too-large = Eine Tafel hat höchstens { NUMBER($rows) } Reihen mit je { NUMBER($columns) } Stücken.
chomp-row-grows = Keine Reihe darf länger sein als die darüber. Möglich ist etwa 5 5 3.
bad-name = Der Name eines Knotens hat bis zu { NUMBER($most) } Buchstaben oder Ziffern.
bad-edge = Schreibe Pfeile als Start-Ziel, etwa a-b, a-c, b-c.
bad-place = Der Platz eines Knotens wird wie a@0.2 angegeben, mit Reihe und Spalte von 0 bis { NUMBER($most) }. Jeder Knoten braucht seinen eigenen.
no-nodes = Ein Graph braucht mindestens einen Knoten.
too-many-nodes = Ein Graph hat höchstens { NUMBER($most) } Knoten.
cycle = So entsteht ein Kreis, und das Spiel könnte ewig dauern: { $nodes }.
unknown-node = Den Knoten { $node } gibt es im Graphen nicht.
too-many-tokens = Auf einen Graphen passen höchstens { NUMBER($most) } Steine.
last-token = Ein Graph braucht einen Stein. Leg erst einen anderen hin.
too-large-to-unfold = Aus diesem Brett entstehen mehr als { NUMBER($most) } Stellungen, zu viele für einen Graphen. Versuch es mit einem kleineren.
needs-fill = Dazu gehört die Option fill.
bad-answers = Erlaubt sind bis zu { NUMBER($most) } ganze Zahlen, wie in 0,1,2.
move-refused = Zug { NUMBER($number) } ist nicht möglich. { $why }
too-many-moves = Erlaubt sind höchstens { NUMBER($most) } Züge.
bad-count = Die Anzahl ist eine ganze Zahl von 0 bis { NUMBER($most) }.

## Analysis

analysis = Analyse
values = Grundy-Werte und ihre Nim-Summe
head-row = Reihe
head-size = Größe
head-column = Spalte
head-token = Stein
head-node = Knoten
heap-in-row = { $part }. Haufen
head-value = Grundy-Wert
nim-sum = Nim-Summe
show-moves = Die Züge zu diesen Werten zeigen
mex-moves = { $part }: welcher Zug welchen Wert ergibt
node-named = Knoten { $node }
this-position = Diese Stellung
mex-here = kein Zug: das ist der mex
more-moves = und noch { NUMBER($count) }
verdict-whole-wins = Der Wert ist { $value }. Wer am Zug ist, kann zu einer 0 ziehen und gewinnen.
verdict-whole-loses = Der Wert ist 0. Wer am Zug ist, verliert gegen perfektes Spiel.
verdict-wins = Die Nim-Summe ist { $sum }. Wer am Zug ist, kann sie zu 0 machen und gewinnen.
verdict-loses = Die Nim-Summe ist 0. Wer am Zug ist, verliert gegen perfektes Spiel.
verdict-misere-wins = Wer am Zug ist, kann gewinnen.
verdict-misere-loses = Wer am Zug ist, verliert gegen perfektes Spiel.
misere-rule = Misère-Nim hat seine eigene Regel: Hinterlasse die Nim-Summe 0, solange ein Haufen mit mindestens zwei Steinen bleibt, und sonst ungerade viele einzelne Steine.
ruler-values = Kopf zählt so viel wie die größte Zweierpotenz, die die Nummer der Münze teilt.
corners-values = Kopf zählt Reihe ⊗ Spalte: Das Brett ist die Multiplikationstabelle. In Reihe 0 und Spalte 0 zählt Kopf also 0.
wythoff-values = Jedes Feld ist nach seinem Grundy-Wert gefärbt: golden für 0 und umso dunkler, je größer der Wert.
chomp-values = Jedes Stück zeigt den Grundy-Wert, der nach einem Biss dort bleibt.
unfold = Als Graph öffnen
winning-moves = { $count ->
    [one] Der Gewinnzug
    [2] Beide Gewinnzüge
   *[other] Alle { $count } Gewinnzüge
}

## The plot

plot = Diagramm
plot-count = Anzahl der Werte
plot-working = Wird berechnet …
plot-cancelled = Abgebrochen. Wähle eine Anzahl, um neu zu beginnen.
plot-picture = Die Grundy-Werte der Haufen 0 bis { NUMBER($last) }. Der größte ist { $largest }.
plot-axis = Haufengröße
period = Periode { NUMBER($length) }, Vorperiode { NUMBER($start) }.
period-proof = Der Periodizitätssatz beweist, dass sich die Werte ab Haufen { NUMBER($start) } für immer wiederholen. Eine Periode ist markiert.
no-period = Periode: bis zu { NUMBER($count) } Werten keine gefunden.
first-values = Ab Haufen 0: { $values }, …

## Set-up

code = Oktalcode
amounts = Anzahlen
heaps = Haufen als Text
coins = Münzen als Text
row-lengths = Längen der Reihen
edges = Pfeile als Text
tokens = Steine auf
take-back = Änderung zurücknehmen
fill-up-to = Letzter Haufen
play-instead = Stattdessen spielen
apply = Übernehmen
add-row = Reihe hinzufügen
remove-row = Reihe { $row } entfernen
rows = Reihen
columns = Spalten
random = Zufälliges Brett
opponent = Gegner
perfect = Perfekt
easy = Leicht
human = Mensch
first = Erster Zug
first-you = Du
first-opponent = Gegner

## The strip

strip = Grundy-Werte
strip-lead = Wähle eine Haufengröße n, dann siehst du, wohin die Züge führen. G(n) ist der kleinste Wert, den keiner von ihnen erreicht.
strip-keys = Grundy-Werte. Wähle einen Haufen mit den Pfeiltasten.
strip-cell = Haufen der Größe { $heap }: Wert { $value }
strip-blank = Haufen der Größe { $heap }: noch nicht ausgefüllt
remainders = Was ein Zug übrig lässt, mit dem Wert
no-remainder = Kein Zug ist möglich.
fill-in = Selbst ausfüllen
check = Prüfen
fill-ask = Welchen Wert hat ein Haufen der Größe { $heap }?
fill-done = Geschafft! { $right } von { $all } auf Anhieb richtig.
fill-right = Richtig: { $equation }.
fill-reached = { $answer } ist es nicht: Diesen Wert erreicht der Zug zu { $rest }.
fill-not-least = Kein Zug erreicht { $answer }, aber es fehlt schon ein kleinerer Wert.

## Graphs

reveal-value = Nächster Wert
hide-value = Letzten Wert verbergen
end-node = Von { $node } geht kein Pfeil aus, also ist der Wert 0.
inner-node = Alle Nachfolger von { $node } haben einen Wert, also ist { $equation }.
draw = Graph bearbeiten
drawing = Du bearbeitest den Graphen.
drawn = Fertig
new-graph = Neuer Graph
tidy = Ordnen
pen = Werkzeug
pen-draw = Zeichnen
pen-token = Steine
pen-move = Schieben
pen-erase = Löschen
pen-draw-first = Wähle ein freies Feld für einen neuen Knoten oder einen Knoten als Anfang eines Pfeils.
pen-draw-second = Wähle jetzt das Ende des Pfeils. Zeichnest du ihn noch einmal, verschwindet er.
pen-token-first = Wähle einen Knoten, um einen Stein hinzulegen oder wegzunehmen.
pen-move-first = Wähle den Knoten, den du verschieben willst.
pen-move-second = Wähle jetzt ein freies Feld für ihn.
pen-erase-first = Wähle einen Knoten, um ihn samt seinen Pfeilen zu löschen.

## Exports

export-board = Das Brett als Bild
export-sheet = Der Streifen als Bild
