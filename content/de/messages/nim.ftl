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

## Rules

rule-nim = Wähle einen Stein: Du nimmst ihn und alle rechts davon.
rule-kayles = Wirf einen Kegel um oder zwei, die nebeneinanderstehen.
rule-dawson = Wähle einen Bauern: Du nimmst ihn und seine direkten Nachbarn.
rule-subtract = Nimm { $amounts } vom rechten Ende einer Reihe.
rule-grundy = Teile einen Haufen in zwei verschieden große: Wähle, wo der zweite beginnt.
rule-ruler = Dreh beliebig viele benachbarte Münzen um. Die rechte muss von Kopf (★) auf Zahl wechseln.
rule-corners = Dreh die vier Ecken eines Rechtecks um. Die rechte untere muss von Kopf (★) auf Zahl wechseln.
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

## The board

board = Spielbrett. Bewege dich mit den Pfeiltasten und wähle mit der Eingabetaste.
row = Reihe { $row }
token = Reihe { $row }, { $place } von { $size }
coin = Reihe { $row }, Spalte { $column }: { $side ->
    [heads] Kopf
   *[tails] Zahl
}
worth = { $coin }, Wert { $value }
mode = Art des Zugs
mode-take = Nehmen
mode-split = Aufteilen

## Moves

take = { $taken } von { $size } aus Reihe { $row } nehmen
take-inside = { $taken } von { $size } aus Reihe { $row } nehmen, { $left } und { $right } bleiben
split = in Reihe { $row } die { $size } in { $left } und { $right } teilen
turn-coin = Münze { $coin } umdrehen
turn-run = die Münzen { $first } bis { $last } umdrehen
in-row = in Reihe { $row } { $move }
turn-corners = die Ecken von ({ $top }, { $left }) bis ({ $bottom }, { $right }) umdrehen
moved = { $who ->
    [you] Dein Zug
    [computer] Zug des Computers
    [first] Zug von Person 1
   *[second] Zug von Person 2
}: { $move }.
turn = { $who ->
    [you] Du bist am Zug.
    [computer] Der Computer überlegt …
    [first] Person 1 ist am Zug.
   *[second] Person 2 ist am Zug.
}
won = { $who ->
    [you] Du hast gewonnen!
    [computer] Der Computer hat gewonnen.
    [first] Person 1 hat gewonnen!
   *[second] Person 2 hat gewonnen!
}
pick-other-end = Wähle jetzt das andere Ende.
pick-again = Wähle jetzt das andere Ende oder noch einmal dieselbe Stelle.
pick-corner = Wähle jetzt die gegenüberliegende Ecke.
hint-can-win = Von hier aus kannst du gewinnen. Frag noch einmal, dann siehst du, wie.
hint-cannot-win = Gegen perfektes Spiel gewinnt kein Zug. Spiel auf Zeit und hoffe auf einen Fehler.
hint-move = Tipp: { $move }.
play-again = Noch einmal
new-board = Neues Brett

## Refusals

no-move-here = Damit ist kein Zug möglich.
not-your-turn = Warte auf den Zug des Computers.
game-over = Das Spiel ist zu Ende.
not-a-move = Ein Zug wird so geschrieben: 2:1, 1:4+2, 3-6 oder 0.1-2.3.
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

unknown-game = Erlaubt sind nim, misere, kayles, dawson, grundy, ruler, corners, ein Oktalcode wie 0.77 oder eine Liste wie subtract:1,3,4.
bad-code = Ein Oktalcode beginnt mit 0. oder 4., dann folgen Ziffern von 0 bis 7, etwa 0.77.
bad-amounts = Die Anzahlen sind ganze Zahlen von 1 bis { NUMBER($most) }, wie in subtract:1,3,4.
too-many-rules = Ein Spiel kann höchstens { NUMBER($most) } Ziffern oder Anzahlen haben.
not-a-heap-game = Hier gehen nur Haufenspiele, in denen der letzte Zug gewinnt, also nicht misere, ruler oder corners.
empty-board = Ein Brett braucht mindestens einen Haufen oder in jeder Reihe eine Münze.
not-a-number = Größen sind ganze Zahlen, wie in 3,4,5 oder 3,7@kayles.
too-many-heaps = Auf ein Brett passen höchstens { NUMBER($most) } Haufen.
heap-too-large = Ein Haufen hat höchstens { NUMBER($most) } Steine.
misere-needs-nim = Misère-Nim lässt sich nicht mit anderen Spielen mischen.
not-a-coin = Schreibe H für Kopf und T für Zahl, mit / zwischen den Reihen.
too-many-coins = Auf ein Brett passen höchstens { NUMBER($most) } × { $most } Münzen.
uneven-rows = „Ecken drehen“ braucht gleich lange Reihen.
heaps-in-coin-game = Dieses Spiel wird mit Münzen gespielt. Nimm die Option coins.
coins-in-heap-game = Dieses Spiel wird mit Haufen gespielt. Nimm die Option heaps oder das Spiel ruler oder corners.
move-refused = Zug { NUMBER($number) } ist nicht möglich. { $why }
too-many-moves = Erlaubt sind höchstens { NUMBER($most) } Züge.
bad-count = Die Anzahl ist eine ganze Zahl von 0 bis { NUMBER($most) }.

## Analysis

analysis = Analyse
values = Grundy-Werte und ihre Nim-Summe
head-row = Reihe
head-size = Größe
head-column = Spalte
head-value = Grundy-Wert
nim-sum = Nim-Summe
verdict-wins = Die Nim-Summe ist { $sum }. Wer am Zug ist, kann sie zu 0 machen und gewinnen.
verdict-loses = Die Nim-Summe ist 0. Wer am Zug ist, verliert gegen perfektes Spiel.
verdict-misere-wins = Wer am Zug ist, kann gewinnen.
verdict-misere-loses = Wer am Zug ist, verliert gegen perfektes Spiel.
misere-rule = Misère-Nim hat seine eigene Regel: Hinterlasse die Nim-Summe 0, solange ein Haufen mit mindestens zwei Steinen bleibt, und sonst ungerade viele einzelne Steine.
ruler-values = Kopf zählt so viel wie die größte Zweierpotenz, die die Nummer der Münze teilt.
corners-values = Kopf zählt Reihe ⊗ Spalte: Das Brett ist die Multiplikationstabelle.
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
