title = Türme von Hanoi
goal-picture = Das Ziel. { $pegs }
lifted = Scheibe { $disk } von { $from } angehoben.
put-back = Die Scheibe liegt wieder auf ihrem Stab.
moved = Scheibe { $disk } von { $from } nach { $to }.

task-tower = Bring alle Scheiben nach { $peg }: Ziehe sie oder tippe zwei Stäbe an.
task-any = Baue den ganzen Turm auf einem anderen Stab als { $peg } auf.
task-position = Ordne die Scheiben so an wie im Zielbild.
start-is-goal = Der Start ist schon das Ziel, es gibt also nichts zu tun.
limit-too-low = Das Zuglimit liegt unter dem Minimum. Dieses Spiel ist nicht zu gewinnen.
limit-out-of-reach = Mit den übrigen Zügen ist das Ziel nicht mehr zu erreichen.
caught-up = Das Spiel ist in einem anderen Tab weitergegangen. So steht es jetzt.
earlier-game = Dieses Rätsel hast du schon einmal gespielt.
resume = Zum alten Spiel
reset-done = Zurück am Anfang. Mit „Rückgängig“ holst du dein Spiel zurück.
only-clockwise = Nur im Uhrzeigersinn: { $pegs } → A
only-neighbours = Nur zum Nachbarstab: { $pegs }
only-triangle = Scheibe 1 nur A → B → C → A, alle anderen nur A → C → B → A

moves = Züge
minimum = Minimum
best-known = Bester bekannter Weg
time = Zeit
disk-count = { $count ->
    [one] 1 Scheibe
   *[other] { $count } Scheiben
}
peg-count = { $count } Stäbe
move-count = { $count ->
    [one] 1 Zug
   *[other] { NUMBER($count) } Züge
}

no-such-peg = Auf diesem Brett gibt es keinen Stab { $peg }.
empty-peg = Auf Stab { $peg } liegt keine Scheibe.
same-peg = Die Scheibe liegt schon auf Stab { $peg }.
wrong-direction = Nach diesen Regeln darf Scheibe { $disk } nicht von { $from } nach { $to }.
larger-on-smaller = Scheibe { $disk } ist größer als Scheibe { $onto } und darf nicht auf ihr liegen.
same-disk = Scheibe { $disk } wurde gerade bewegt. Nimm eine andere.
wrong-tower = Der Turm darf nur im Ziel vollendet werden, nicht auf { $peg }.
game-over = Dieses Spiel ist zu Ende. Mit „Neustart“ beginnt ein neues.
out-of-moves = Du hast alle Züge verbraucht.
out-of-time = Die Zeit ist um. Mit „Neustart“ versuchst du es noch einmal.
not-your-turn = Der Computer ist am Zug.
too-many-moves = Ein Spiel kann höchstens { NUMBER($most) } Züge aufzählen.
too-many-runs = Ein Spiel kann höchstens { $most } getrennte Läufe des Computers enthalten.
not-a-move = Ein Zug besteht aus zwei Stab-Buchstaben, etwa AC.
no-hint = Es gibt keinen Zug vorzuschlagen.

why-legend = In der Legende wandern immer 64 Scheiben nach den klassischen Regeln auf drei Stäben von A nach C.
why-duel-rules = Im Duell geht nur classic.
why-duel-over = Im Duell muss sich das Ziel vom Start unterscheiden.
why-triangle = Die Regeln triangle brauchen genau 3 Stäbe.
why-position = Möglich ist ein Buchstabe von A bis { $last } je Scheibe, die kleinste zuerst, ein einzelner Buchstabe für einen ganzen Turm oder { $keyword }.
why-disks = Mit diesen Regeln und Stäben sind höchstens { $limit } Scheiben möglich.
why-disk-count = Sie muss zu den schon festgelegten { $disks } Scheiben passen.
why-computer = Auf diesen Stäben spielt der Computer mit höchstens { $limit } Scheiben. Bei mehr geht nur human.
why-not-a-move = Möglich sind Züge wie AC,AB,CB, und Eintrag { NUMBER($entry) } ist keiner.
why-set-by-stop = Ein Level oder Tagesrätsel bringt Modus, Regeln und Scheiben selbst mit.
why-clock = Möglich ist die verbrauchte Zeit in Millisekunden, etwa 5200.
why-illegal = Möglich sind nur erlaubte Züge, und Zug { NUMBER($entry) } ist keiner: { $reason }

searching = Der kürzeste Weg wird gesucht
distance-exact = { $moves ->
    [one] Bis zum Ziel ist es genau 1 Zug.
   *[other] Bis zum Ziel sind es genau { NUMBER($moves) } Züge.
}
distance-bound = Der beste bekannte Weg hat { NUMBER($moves) } Züge. Vielleicht gibt es einen kürzeren.
aim-smallest = Nur Scheibe 1 muss noch an ihren Platz.
aim-and-clear = { $smaller ->
    [one] Scheibe { $disk } muss nach { $to }, also gehört Scheibe 1 auf { $spare }.
   *[other] Scheibe { $disk } muss nach { $to }, also gehören 1 bis { NUMBER($smaller) } auf { $spare }.
}
aim-and-spread = Scheibe { $disk } muss nach { $to }, also darf keine kleinere auf { $from } oder { $to } liegen.
hint-move = Lege Scheibe { $disk } von { $from } nach { $to }.

solve = Lösen
pause = Pause
step = Ein Schritt
speed = Tempo
moves-a-second = { $moves ->
    [one] 1 Zug pro Sekunde
   *[other] { NUMBER($moves) } Züge pro Sekunde
}
timeline = Zeitleiste
move-of = Zug { NUMBER($made) } von { NUMBER($all) }
narration = Züge erklären
narrate-off = Nein
narrate-recursive = Rekursiv
narrate-iterative = Im Wechsel
tell-aim = Scheibe { $disk } muss nach { $peg }.
tell-first = Dafür muss Scheibe { $disk } nach { $peg }.
tell-next = Als Nächstes geht Scheibe { $disk } von { $from } nach { $to }.
tell-round = Scheibe 1 ist dran. Sie wandert immer im Kreis { $a } → { $b } → { $c }, als Nächstes also von { $from } nach { $to }.
tell-only-other = Scheibe 1 setzt aus. Der einzige andere Zug bringt Scheibe { $disk } von { $from } nach { $to }.
tell-off-path = Der Wechsel ist nur auf dem direkten Weg von Turm zu Turm am kürzesten, mit drei Stäben und klassischen Regeln. Hier hilft die Rekursion:

won = Gelöst in { NUMBER($moves) } Zügen.
won-perfectly = { $moves ->
    [one] Gelöst in 1 Zug: Das ist das Minimum!
   *[other] Gelöst in { NUMBER($moves) } Zügen: Das ist das Minimum!
}
won-over-minimum = Gelöst in { NUMBER($moves) } Zügen, { NUMBER($extra) } mehr als das Minimum von { NUMBER($least) }.
won-against-known = Gelöst in { NUMBER($moves) } Zügen. Der beste bekannte Weg hat { NUMBER($known) }.
no-record-solver = Der Computer hat geholfen, darum zählt das nicht als Rekord.
no-record-hints = Du hattest Tipps, darum zählt das nicht als Rekord.
no-record-given = Einige Züge waren vorgegeben, darum zählt das nicht als Rekord.
new-record = Neue persönliche Bestleistung!
your-time = Deine Zeit: { $time }.
your-best = Deine Bestwerte: Züge { NUMBER($moves) }, Zeit { $time }.

race-task = Wer ist zuerst im Ziel? Spielt mit je einem Finger oder mit den Tasten unter euren Stäben.
race-won = Person { $player } gewinnt! Züge: { NUMBER($moves) }, Zeit: { $time }.
player = Spieler { $number }
undo-for = Rückgängig für { $player }

duel-rules = Zieht abwechselnd, aber nie die gerade bewegte Scheibe. Wer das Ziel vollendet, gewinnt.
duel-turn = { $side ->
    [you] Du bist am Zug.
    [computer] Der Computer ist am Zug.
    [first] Person 1 ist am Zug.
   *[second] Person 2 ist am Zug.
}
duel-won = { $side ->
    [you] Du gewinnst!
    [computer] Der Computer gewinnt.
    [first] Person 1 gewinnt!
   *[second] Person 2 gewinnt!
}
duel-drawn = Unentschieden: Dieselbe Stellung kam dreimal vor.
duel-can-win = { $moves ->
    [one] Du kannst mit diesem Zug gewinnen.
   *[other] Du kannst den Sieg in { NUMBER($moves) } Zügen erzwingen, beide Seiten mitgezählt.
}
duel-can-draw = Bei perfektem Spiel endet das unentschieden.
duel-will-lose = Ein perfekter Gegner gewinnt in höchstens { NUMBER($moves) } Zügen, beide Seiten mitgezählt.
duel-hint-disk = Am besten ziehst du Scheibe { $disk }.

mode-solo = Allein
mode-blind = Blind
mode-race = Wettrennen zu zweit
mode-duel = Duell
mode-legend = Die Legende
rules-classic = Klassisch
rules-cyclic = Im Kreis
rules-linear = In der Reihe
rules-triangle = Magisches Dreieck
disks = Scheiben
start = Start
goal = Ziel
sound = Ton
editor-help = Ziehe jede Scheibe auf den Stab, auf dem sie liegen soll. Auf der Tastatur hebt und legt die Leertaste, und ↓ nimmt die nächste Scheibe darunter.
play-this = So spielen
views = Ansichten

review = Rückblick
review-flawless = Kein Zug war verschenkt.
review-excess = { $moves ->
    [one] Umwege haben dich 1 Zug gekostet.
   *[other] Umwege haben dich { NUMBER($moves) } Züge gekostet.
}
review-inexact = Verglichen wird mit dem besten bekannten Weg, der nicht der kürzeste sein muss.
plot-caption = Abstand zum Ziel nach jedem Zug. Die gestrichelte Linie zeigt perfektes Spiel, Punkte markieren verschenkte Züge.
slip = { $cost ->
    [one] Zug { NUMBER($number) }, Scheibe { $disk } von { $from } nach { $to }, kostete 1 Zug.
   *[other] Zug { NUMBER($number) }, Scheibe { $disk } von { $from } nach { $to }, kostete { NUMBER($cost) } Züge.
}
try-again = Ab hier noch einmal
download-log = Protokoll als CSV
