title = Türme von Hanoi
scrambled = Gemischt
disk-word = { $count ->
    [one] Scheibe
   *[other] Scheiben
}
fewer-disks = Weniger Scheiben
more-disks = Mehr Scheiben
goal-picture = Das Ziel. { $pegs }
lifted = Scheibe { $disk } von { $from } angehoben.
put-back = Die Scheibe liegt wieder auf ihrem Stab.
moved = Scheibe { $disk } von { $from } nach { $to }.

task-tower = Bring alle Scheiben nach { $peg }. Zieh eine Scheibe hinüber oder tippe zwei Stäbe an.
task-any = Bau den ganzen Turm auf einem anderen Stab als { $peg } auf.
task-position = Ordne die Scheiben so an, wie das Ziel es zeigt.
start-is-goal = Der Start ist schon das Ziel, es gibt also nichts zu tun.
limit-too-low = Das Zuglimit liegt unter dem Minimum. Dieses Spiel ist nicht zu gewinnen.
limit-out-of-reach = Mit den übrigen Zügen ist das Ziel nicht mehr zu erreichen.
caught-up = Du hast in einem anderen Tab weitergespielt. So steht das Spiel jetzt.
earlier-game = Dieses Rätsel hast du schon einmal gespielt.
welcome-back = Willkommen zurück!
resume = Dort weiterspielen
reset-done = Zurück am Anfang. Mit „Rückgängig“ holst du dein letztes Spiel zurück.
only-clockwise = Nur im Uhrzeigersinn: { $pegs } → A
only-neighbours = Nur zum Nachbarstab: { $pegs }
only-triangle = Scheibe 1 wandert A → B → C → A, alle anderen A → C → B → A.

moves = Züge
minimum = Minimum
best = Dein Rekord
best-known = Bester bekannter Weg
time = Zeit
peg-count = { $count } Stäbe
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
wrong-tower = Der Turm darf nur auf dem Zielstab fertig werden, nicht auf { $peg }.
game-over = Dieses Spiel ist zu Ende. Mit „Neustart“ beginnt ein neues.
out-of-moves = Du hast alle Züge verbraucht.
out-of-time = Die Zeit ist um. Mit „Neustart“ versuchst du es noch einmal.
not-your-turn = Der Computer ist am Zug.
too-many-moves = Ein Spiel kann nicht mehr als { NUMBER($most) } Züge haben.
too-many-runs = Ein Spiel kann höchstens { $most } getrennte Läufe des Computers enthalten.
not-a-move = Ein Zug besteht aus den Buchstaben zweier Stäbe, etwa AC.
no-hint = Hier gibt es keinen Tipp.

why-legend = In der Legende wandern immer 64 Scheiben nach den klassischen Regeln auf drei Stäben von A nach C.
why-duel-rules = Ein Duell wird immer nach den klassischen Regeln gespielt.
why-duel-over = Im Duell muss sich das Ziel vom Start unterscheiden.
why-triangle = Das magische Dreieck hat genau 3 Stäbe.
why-position = Schreib für jede Scheibe einen Buchstaben von A bis { $last }, die kleinste zuerst. Es geht auch ein einzelner Buchstabe für einen ganzen Turm oder „{ $keyword }“.
why-disks = Mit diesen Regeln und Stäben sind höchstens { $limit } Scheiben möglich.
why-disk-count = Für das Rätsel sind schon { $disks } Scheiben festgelegt.
why-computer = Bei so vielen Stäben spielt der Computer mit höchstens { $limit } Scheiben. Für mehr braucht es einen zweiten Spieler.
why-not-a-move = Schreib Züge so: AC,AB,CB. Eintrag { NUMBER($entry) } ist kein Zug.
why-set-by-stop = Ein Level oder Tagesrätsel bringt Modus, Regeln und Scheiben selbst mit.
why-clock = Gib die verbrauchte Zeit in Millisekunden an, etwa 5200.
why-illegal = Zug { NUMBER($entry) } ist nicht erlaubt. { $reason }

searching = Der kürzeste Weg wird gesucht
distance-exact = { $moves ->
    [one] Bis zum Ziel ist es genau 1 Zug.
   *[other] Bis zum Ziel sind es genau { NUMBER($moves) } Züge.
}
distance-bound = Der beste bekannte Weg braucht { NUMBER($moves) } Züge. Vielleicht gibt es einen kürzeren.
aim-smallest = Nur Scheibe 1 muss noch an ihren Platz.
aim-and-clear = { $smaller ->
    [one] Scheibe { $disk } muss nach { $to }, also gehört Scheibe 1 auf { $spare }.
   *[other] Scheibe { $disk } muss nach { $to }, also gehören 1 bis { NUMBER($smaller) } auf { $spare }.
}
aim-and-spread = Scheibe { $disk } muss nach { $to }, also darf keine kleinere auf { $from } oder { $to } liegen.
hint-move = Leg Scheibe { $disk } von { $from } nach { $to }.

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
narrate-off = Aus
narrate-recursive = Rekursive Regel
narrate-iterative = Wechselregel
tell-aim = Scheibe { $disk } muss nach { $peg }.
tell-first = Dafür muss Scheibe { $disk } nach { $peg }.
tell-next = Als Nächstes geht Scheibe { $disk } von { $from } nach { $to }.
tell-round = Scheibe 1 ist dran. Sie wandert immer im Kreis { $a } → { $b } → { $c }, als Nächstes also von { $from } nach { $to }.
tell-only-other = Scheibe 1 setzt aus. Der einzige andere Zug bringt Scheibe { $disk } von { $from } nach { $to }.
tell-off-path = Die Wechselregel gilt nur auf dem kürzesten Weg von Turm zu Turm, mit drei Stäben und den klassischen Regeln. Hier hilft die Rekursion:

won = Gelöst in { $moves ->
    [one] einem Zug
   *[other] { NUMBER($moves) } Zügen
}.
won-perfectly = { $moves ->
    [one] Gelöst in einem Zug. Kürzer geht es nicht!
   *[other] Gelöst in { NUMBER($moves) } Zügen. Kürzer geht es nicht!
}
won-over-minimum = Gelöst in { NUMBER($moves) } Zügen, { NUMBER($extra) } mehr als das Minimum von { NUMBER($least) }.
won-against-known = Gelöst in { NUMBER($moves) } Zügen. Der beste bekannte Weg braucht { NUMBER($known) }.
no-record-solver = Der Computer hat geholfen, darum zählt das nicht als Rekord.
no-record-hints = Du hattest Tipps, darum zählt das nicht als Rekord.
no-record-given = Einige Züge standen schon im Link, darum zählt das nicht als Rekord.
new-record = Neuer persönlicher Rekord!
your-time = Deine Zeit: { $time }.
your-best = Dein Rekord: { $moves ->
    [one] 1 Zug
   *[other] { NUMBER($moves) } Züge
}. Deine Bestzeit: { $time }.
again = Noch mal
one-more-disk = Eine Scheibe mehr

race-task = Wer ist zuerst am Ziel? Spielt mit je einem Finger oder mit euren eigenen Tasten.
race-won = Spieler { $player } gewinnt! Geschafft mit { $moves ->
    [one] einem Zug
   *[other] { NUMBER($moves) } Zügen
} in { $time }.
player = Spieler { $number }
undo-for = Rückgängig für { $player }

duel-rules = Zieht abwechselnd, aber nie die gerade bewegte Scheibe. Wer den letzten Zug macht, gewinnt.
duel-turn = { $side ->
    [you] Du bist am Zug.
    [computer] Der Computer ist am Zug.
    [first] Spieler 1 ist am Zug.
   *[second] Spieler 2 ist am Zug.
}
duel-won = { $side ->
    [you] Du gewinnst!
    [computer] Der Computer gewinnt.
    [first] Spieler 1 gewinnt!
   *[second] Spieler 2 gewinnt!
}
duel-drawn = Unentschieden: Dieselbe Stellung kam dreimal vor.
duel-can-win = { $moves ->
    [one] Du kannst mit diesem Zug gewinnen.
   *[other] Du kannst den Sieg in { NUMBER($moves) } Zügen erzwingen, die Züge des Gegners mitgezählt.
}
duel-can-draw = Bei perfektem Spiel endet das unentschieden.
duel-will-lose = Ein perfekter Gegner gewinnt in höchstens { NUMBER($moves) } Zügen, deine mitgezählt.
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
editor-help = Zieh jede Scheibe auf den Stab, auf dem sie liegen soll. Mit der Leertaste hebst du eine Scheibe an und legst sie ab, mit ↓ nimmst du die nächste darunter.
play-this = Dieses Rätsel spielen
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
