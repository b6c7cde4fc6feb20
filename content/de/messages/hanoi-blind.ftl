covered = Das Brett mit den Stäben A bis { $last } ist verdeckt.
start-tower = { $disks ->
    [one] Auf { $peg } liegt eine Scheibe.
   *[other] Auf { $peg } steht ein Turm aus { $disks } Scheiben.
}
task-tower = Schreib die Züge auf, die alle Scheiben nach { $peg } bringen.
task-any = Schreib die Züge auf, die den Turm auf einem anderen Stab als { $peg } aufbauen.
task-position = Schreib die Züge auf, die zum oben gezeigten Ziel führen.
your-moves = Deine Züge oder die Ausgabe deines Programms
example = Zum Beispiel: AC, AB, CB …
run = Prüfen
open = Datei öffnen
cover-again = Verdecken
watch = Abspielen
reading = Die Liste wird gelesen …
show-line = Zeile { $line } zeigen
long-file = „{ $name }“ ist zu lang, um hier angezeigt zu werden.
skipped = { $count ->
    [one] Zeile { $lines } enthält keinen Zug und wurde übersprungen.
   *[other] { NUMBER($count) } Zeilen enthalten keinen Zug und wurden übersprungen: { $lines }
}

read-as = So gelesen: { $reading }
reading-with-names = { $names }; erster Zug { $from } → { $to }
reading-plain = erster Zug { $from } → { $to }
change-reading = Die Liste anders lesen
names-mean = Was die Namen bedeuten
target-first = Das Ziel steht vor dem Start
check-disks = Die Nummern der Scheiben prüfen
question = Zeile { $line } („{ $excerpt }“) lässt sich auf mehrere Arten lesen. Welche meinst du?
form = { $form ->
    [to-from] Erst Ziel, dann Start
    [from-to-disk] Start, Ziel, Scheibe
    [disk-to] Erst Scheibe, dann Ziel
    [positions] Die Stellung nach jedem Zug
   *[from-to] Erst Start, dann Ziel
}
other-disks = Diese Liste ist für { $disks ->
    [one] eine Scheibe
   *[other] { $disks } Scheiben
} geschrieben.
use-its-disks = Mit { $disks ->
    [one] einer Scheibe
   *[other] { $disks } Scheiben
} prüfen

solves = Deine Liste erreicht das Ziel in { $moves ->
    [one] einem Zug
   *[other] { NUMBER($moves) } Zügen
}.
shortest = Deine Liste erreicht das Ziel in { $moves ->
    [one] einem Zug
   *[other] { NUMBER($moves) } Zügen
}. Kürzer geht es nicht.
best-known = Deine Liste erreicht das Ziel in { NUMBER($moves) } Zügen. Eine kürzere Lösung ist hier nicht bekannt, aber es könnte eine geben.
longer = Deine Liste erreicht das Ziel in { NUMBER($moves) } Zügen, also { NUMBER($excess) } mehr als das Minimum von { NUMBER($least) }.
longer-than-known = Deine Liste erreicht das Ziel in { NUMBER($moves) } Zügen. Die beste bekannte Lösung braucht { NUMBER($least) }.
unfinished = { $moves ->
    [one] Dein Zug ist erlaubt, aber er führt nicht ins Ziel.
   *[other] Alle { NUMBER($moves) } Züge sind erlaubt, aber sie enden nicht im Ziel.
}
over-limit = Deine Liste hat { NUMBER($moves) } Züge, erlaubt sind aber nur { NUMBER($limit) }.
fault = Zeile { $line }: Zug { NUMBER($number) } von { $from } nach { $to } geht nicht. { $why }
wrong-disk = Die Liste nennt Scheibe { $named }, aber oben auf { $peg } liegt Scheibe { $top }.

unreadable = Die Datei lässt sich nicht öffnen.
too-large = Eine Zugliste darf nicht größer als { $limit } MB sein.
too-many = Eine Liste darf nicht mehr als { NUMBER($limit) } Züge haben.
is-program = Das sieht nach einem Python-Programm aus. Führe es aus und füge hier die Züge ein, die es ausgibt. Oder lass es unter „Programmieren“ auf dem Brett laufen.
run-program = In „Programmieren“ öffnen
no-moves = In diesem Text steht kein Zug. Schreibe jeden Zug als zwei Stäbe, etwa AC oder 1 → 3.
flawed-line = Zeile { $line } („{ $excerpt }“) lässt sich nicht lesen. { $why }
unknown-peg = Es ist unklar, welcher Stab gemeint ist. Die Buchstaben A bis H gehen immer.
incomplete = Ein Zug braucht zwei Stäbe, etwa A → C.
ambiguous = Sie ist mehrdeutig. Schreibe jeden Zug als A → C oder als „Scheibe 1 von A nach C“, oder gib einer Tabelle eine Kopfzeile mit „von“ und „nach“.
mixed-pegs = Die Liste nennt manche Stäbe mit Buchstaben und andere mit Zahlen. Bleib bei einer Art.
several-disks = Du darfst immer nur eine Scheibe bewegen.

needs-object = Das Argument muss ein Objekt mit Optionen wie disks und pegs sein.
needs-text = Das Argument muss ein String sein.
