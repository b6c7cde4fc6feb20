title = Lektionen
list-heading = Finde es selbst heraus
list-intro = Jede Lektion ist eine Reihe kleiner Aufgaben an einem echten Spielbrett. Erst probierst du, dann liest du die Regel.
topic-hanoi = Die Türme von Hanoi
topic-nimbers = Nim und die Nimbers
facts = Ab { NUMBER($age) } Jahren · etwa { NUMBER($minutes) } Minuten
tasks-done = { NUMBER($done) } von { NUMBER($all) } Aufgaben erledigt
finished = Abgeschlossen, mit { NUMBER($score) } von 100 Punkten
accepts-answers = Erlaubt sind Antworten, wie „Teilen“ sie schreibt.

back = Zurück
next = Weiter
place = Schritt { NUMBER($step) } von { NUMBER($count) }
present = Präsentationsansicht
contents = Schritte
for-teachers = Für den Unterricht
status = { $status ->
    [met] (gelöst)
    [shown] (Lösung gezeigt)
    [open] (noch nicht gelöst)
   *[reading] (zum Lesen)
}
summary = Das hast du herausgefunden
scoring = Eine Frage, für die du einen Tipp oder einen zweiten Versuch brauchst, zählt halb, eine gezeigte Lösung gar nicht. Spiele darfst du ohne Abzug wiederholen.
restart = Von vorn beginnen
restart-confirm = Ja, meine Antworten löschen
next-lesson = Nächste Lektion
all-lessons = Alle Lektionen

your-number = Deine Antwort
your-numbers = Deine Zahlen, durch Kommas getrennt
your-x = Dein Wert für x
check = Prüfen
retry = Noch einmal
ask-hint = Gib mir einen Tipp
show-answer = Lösung zeigen
hint = Ein Tipp
right = Richtig:
done = Geschafft.
answer = Lösung:
task-first = Löse erst die Aufgabe. Dann geht es weiter.
needs-number = Gib eine ganze Zahl in Ziffern ein.
needs-numbers = Gib ganze Zahlen ein, mit Kommas dazwischen.
needs-nimber = Gib einen Nimber ein, zum Beispiel 5.
needs-expression = Rechne erst etwas im Rechner aus, und zwar nichts allzu Großes.
needs-cell = Wähle erst eine Zelle der Tabelle.
too-long = Eine Antwort darf höchstens { NUMBER($most) } Zeichen haben.

wrong = Noch nicht ganz.
astray = Moment mal.
wrong-length = Gesucht sind genau { NUMBER($count) } Zahlen.
wrong-at = Der erste Fehler steht an der { NUMBER($place) }. Stelle deiner Liste.
gives = Das ergibt { $value }.
lacks = Der Wert stimmt, aber in deiner Rechnung muss { $word } vorkommen.
too-many-moves = Das waren { NUMBER($moves) } Züge. Es geht mit weniger.
lost = Dieses Spiel ist zu Ende, und es hat nicht geklappt.
gave-away = Verloren. Mit deinem { NUMBER($number) }. Zug hast du den Sieg aus der Hand gegeben.
leaves-win = Nach diesem Zug kann die Gegenseite gewinnen.
holds = In dieser Zelle steht { $equation }.

cell = Zeile { $row }, Spalte { $column }
first-move = Zuerst { $move }.

worksheet = Arbeitsblatt
key = Lösungsblatt
print = Drucken
to-lesson = Zur Lektion
name-and-date = Name: ______________________ Datum: __________
blank-cell = Zeile und Spalte:
blank-first-move = Erster Zug:
blank-moves = Züge:
