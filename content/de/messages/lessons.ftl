title = Lektionen
list-heading = Finde es selbst heraus
list-intro = Jede Lektion ist eine Reihe kleiner Aufgaben an einem echten Spielbrett. Erst probierst du, dann liest du die Regel.
topic-hanoi = Die Türme von Hanoi
topic-nimbers = Nim und die Nimbers
facts = Ab { NUMBER($age) } Jahren · etwa { NUMBER($minutes) } Minuten
tasks-done = { NUMBER($done) } von { NUMBER($all) } Aufgaben erledigt
finished = Abgeschlossen, mit { NUMBER($score) } von 100 Punkten
accepts-answers = Erlaubt sind Antworten, wie „Teilen“ sie schreibt.
loading = Die Lektion wird geladen …
not-loaded = Die Lektion unter „{ $address }“ ließ sich nicht laden. Prüfe die Adresse. Eine Datei auf einem anderen Server braucht einen CORS-Header, und eine Seite, die von der Festplatte geöffnet wurde, kann gar keine laden.
not-a-lesson = Die Lektion „{ $address }“ lässt sich nicht spielen. { $flaw }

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
restart-confirm = Ja, von vorn beginnen
restart-question = Damit legst du alle deine Antworten beiseite. Du kannst sie später zurückholen.
restart-cancel = Antworten behalten
restarted = Du hast von vorn begonnen.
bring-back = Frühere Antworten zurückholen
next-lesson = Nächste Lektion
all-lessons = Alle Lektionen

your-answer = Deine Antwort
your-numbers = Deine Zahlen, durch Kommas getrennt
your-x = Dein Wert für x
check = Prüfen
retry = Noch einmal
ask-hint = Gib mir einen Tipp
show-answer = Lösung zeigen
working-program = Ein Programm, das mit den wenigsten Zügen ans Ziel kommt.
hint = Ein Tipp
right = Richtig:
done = Geschafft.
answer = Lösung:
task-first = Löse erst die Aufgabe. Dann geht es weiter.
give-text = Abgeben
text-given = Deine Antwort ist notiert. Du kannst sie noch ändern.
needs-text = Schreib erst deine Antwort.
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

for-example = Zum Beispiel:
any-of = Richtig ist jede dieser Antworten:
cell = Zeile { $row }, Spalte { $column }
first-move = Zuerst { $words }
first-move-at-end = Zuerst { $words }, und zwar am Rand

worksheet = Arbeitsblatt
key = Lösungsblatt
print = Drucken
to-lesson = Zur Lektion
name-and-date = Name: ______________________ Datum: __________
sheet = Blatt { NUMBER($number) } von { NUMBER($count) }
sheets-note = Teile die Blätter nacheinander aus: Jedes verrät Lösungen des vorigen.
blank-cell = Zeile und Spalte:
blank-first-move = Erster Zug:
blank-moves = Züge:
