drop-here = Sammle die Ergebnisse deiner Klasse ein
how = Scanne die QR-Codes, füge Links ein oder zieh Dateien oder das Zip einer Lernplattform auf diese Seite. Jeder Zug und jede Antwort wird hier neu geprüft, und nichts verlässt dieses Gerät.
practice = Das ist Übung, keine fälschungssichere Prüfung: Man kann sich helfen lassen oder eine Datei unter anderem Namen weitergeben.
choose-files = Dateien auswählen
paste = Oder Ergebnis oder ganze Nachricht einfügen
pasted = Eingefügter Text
linked = Der Link
scanned = Ein QR-Code
a-file = Eine Datei
reading = Die Ergebnisse werden geprüft
clear = Ergebnisse leeren
bring-back = Geleerte Ergebnisse zurückholen
unsaved = { $count ->
    [one] 1 Ergebnis ist zu groß für den Speicher dieses Browsers und fehlt nach dem Neuladen.
   *[other] { $count } Ergebnisse sind zu groß für den Speicher dieses Browsers und fehlen nach dem Neuladen.
}

scan = QR-Codes scannen
scan-how = Alle halten nacheinander den Code aus ihrer Übersicht in die Kamera.
camera-picture = Das Bild der Kamera
no-camera = Es gibt keine Kamera, oder diese Seite darf sie nicht nutzen. Erlaube sie in den Browser-Einstellungen für diese Seite oder sammle Links oder Dateien ein.
handed-in = { $count ->
    [one] Ergebnis ist da
   *[other] Ergebnisse sind da
}
added = { $name } hat abgegeben.
known = { $name } ist schon gezählt.
a-pupil = Diese Person
not-taken = Das war kein lesbares Ergebnis.

left-out = Nicht in der Tabelle
and-more = … und { NUMBER($count) } weitere.
not-a-result = Das ist kein Ergebnis aus Nimtower.
too-large = { $name }: Das ist zu groß. Ein Zip darf { NUMBER($entries) } Dateien und entpackt { NUMBER($megabytes) } MB haben.
no-room = { $name }: Alle Ergebnisse zusammen dürfen { NUMBER($megabytes) } MB haben. Speichere die Tabelle als CSV und leere sie.
awaiting = { $count ->
    [one] 1 gescanntes Ergebnis gehört zu einem Aufgabenblatt, das hier nicht geöffnet ist. Füge oben den Link der Klasse ein, um es zu sehen.
   *[other] { $count } gescannte Ergebnisse gehören zu einem Aufgabenblatt, das hier nicht geöffnet ist. Füge oben den Link der Klasse ein, um sie zu sehen.
}
foreign = { $file }: Die Datei gehört zu anderen Aufgaben oder zu einer anderen Fassung dieser Aufgaben.
show-other = Ergebnisse dazu zeigen
assignments = Ergebnisse zu
untitled = Aufgabenblatt ohne Titel

table = Ergebnisse
count = { $count ->
    [one] 1 Ergebnis.
   *[other] { $count } Ergebnisse.
}
inspect-how = Wähle ein Feld aus, um die Bearbeitung zu sehen.
name = Name
date = Datum
hide-names = Namen verbergen
pupil = Schüler/in { NUMBER($number) }
total = Gesamt
total-percent = Gesamt (%)
column = Aufgabe { NUMBER($number) }: { $column ->
    [score] Ergebnis (%)
    [moves] Züge oder Antworten
    [seconds] Sekunden
    [tries] Versuche
   *[status] Status
}
csv-german = CSV für deutsches Excel und Calc
csv-english = CSV für englisches Excel und Calc
page = Seite { NUMBER($page) } von { NUMBER($pages) }
previous-page = Vorige Seite
next-page = Nächste Seite
effort = Züge oder Antworten: { NUMBER($moves) } · Zeit: { $time }
work-on = Bearbeitung von Aufgabe { NUMBER($number) }
side-by-side = Aufgabe { NUMBER($number) }: zwei Lösungen im Vergleich
compare-how = Wähle ein weiteres Feld dieser Spalte, um beide nebeneinander zu sehen.
close = Schließen
solution = Lösung { NUMBER($number) }
move-of = Zug { NUMBER($number) } von { NUMBER($count) }
moves = Züge
move-back = Einen Zug zurück
move-on = Einen Zug weiter
play = Beide abspielen
pause = Pause

nothing-to-discuss = Noch keine Ergebnisse
discussion-ahead = Sobald Ergebnisse da sind, siehst du hier zu jeder Aufgabe, wie die Klasse geantwortet hat und was am häufigsten schiefging.
collect = Ergebnisse einsammeln
finished = { NUMBER($finished) } von { NUMBER($count) } sind fertig
not-finished = Nicht fertig: { NUMBER($begun) } · Nicht geöffnet: { NUMBER($unopened) }
scores = Ergebnisse
move-counts = Benötigte Züge
first-answers = Erste Antworten
other-answers = Andere
right = richtig
wrong-answers = Häufigste falsche Antworten
losing-moves = Erster Zug, der den Sieg verschenkt hat
wasted-move-title = Häufigster erster Umweg
wasted-move = { $from } → { $to } in der Stellung { $position }: { $pupils ->
    [one] einmal
   *[other] { $pupils }-mal
}
