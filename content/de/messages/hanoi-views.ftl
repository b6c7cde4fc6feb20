moves = Zugliste
recursion = Rekursion
binary = Binärzähler
graph = Graph

needs-tower = Diese Ansicht zeigt, wie ein ganzer Turm auf drei Stäben nach den klassischen Regeln umzieht. Zu diesem Spiel passt sie nicht.
off-path = Du bist schon lange abseits der kürzesten Lösung. Hier siehst du ihren Anfang.
way-back = Du hast die kürzeste Lösung verlassen. So kommst du zurück: { $moves }
go-back = Zurück zur kürzesten Lösung
rejoined = Du bist wieder auf der kürzesten Lösung. Du siehst sie nach Zug { NUMBER($count) }.
needs-small-board = Den Graphen gibt es für drei Stäbe und bis zu { $disks } Scheiben. Zu diesem Spiel passt er nicht.

no-moves = Hier werden deine Züge aufgelistet.
entry = Zug { NUMBER($number) }: Scheibe { $disk } von { $from } nach { $to }
page = Züge { NUMBER($first) } bis { NUMBER($last) } von { NUMBER($all) }
earlier = Frühere Züge
later = Spätere Züge
as-text = Text
csv-header = Zug;Scheibe;Von;Nach
file-name = hanoi-zuege.{ $extension }
tree-file = hanoi aufrufe { $disks } scheiben
graph-file = hanoi graph { $rules } { $disks } scheiben

call-stack = Der Baum der Aufrufe. Gerade laufen, von außen nach innen:{ $calls }
call = { $disks ->
    [one] 1 Scheibe von { $from } nach { $to }.
   *[other] { $disks } Scheiben von { $from } nach { $to }.
}
outermost = Jeder Aufruf lässt erst die kleineren Scheiben wegräumen, zieht dann seine eigene und lässt sie wieder nachholen.
innermost = Der markierte Aufruf hat Scheibe { $disk } von { $from } nach { $to } gezogen. Was über ihm steht, wartet, bis er fertig ist.
hidden-calls = { $count ->
    [one] Weiter oben wartet noch ein Aufruf.
   *[other] Weiter oben warten noch { $count } Aufrufe.
}

bits = Die Bits der Scheiben
disk = Scheibe
count = Binär
gray = Gray
not-counted = Zähle die Züge binär. Jedes Bit gehört zu einer Scheibe, und das Bit, das auf 1 springt, verrät dir, welche zieht.
counted = Bei Zug { NUMBER($count) } springt das Bit von Scheibe { $disk } auf 1, also zieht sie. Im Gray-Code ändert sich kein anderes Bit.

graph-keys = Alle Stellungen. Wähle eine mit den Pfeiltasten.
node = Stellung { $position }
node-distance = { $position }: { $distance ->
    [0] das Ziel
    [one] 1 Zug bis zum Ziel
   *[other] { NUMBER($distance) } Züge bis zum Ziel
}
your-path = Dein Weg
shortest-path = Ein kürzester Weg
one-way = Bei diesen Regeln führt jede Linie nur in eine Richtung.
pick-node = Wähle einen Punkt, um hinzuziehen.
