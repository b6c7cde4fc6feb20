drop-here = Zieh die Ergebnisdateien deiner Klasse hierher
how = Die Klasse speichert sie in der Übersicht am Ende der Aufgaben. Jeder Zug und jede Antwort wird hier neu geprüft, und nichts verlässt dieses Gerät.
practice = Das ist Übung, keine fälschungssichere Prüfung: Man kann sich helfen lassen oder eine Datei unter anderem Namen weitergeben.
choose-files = Dateien auswählen
paste = Oder ein Ergebnis als Text einfügen
pasted = Eingefügter Text
reading = Die Dateien werden geprüft
clear = Ergebnisse leeren

left-out = { $count ->
    [one] 1 Datei steht nicht in der Tabelle
   *[other] { $count } Dateien stehen nicht in der Tabelle
}
and-more = … und { NUMBER($count) } weitere.
not-a-result = Das ist keine Ergebnisdatei von Nimtower.
foreign = { $file }: Die Datei gehört zu anderen Aufgaben oder zu einer anderen Fassung dieser Aufgaben.
show-other = Ergebnisse dazu zeigen

table = Ergebnisse
count = { $count ->
    [one] 1 Ergebnis.
   *[other] { $count } Ergebnisse.
}
inspect-how = Wähle ein Feld aus, um die Bearbeitung zu sehen.
name = Name
total = Gesamt
total-percent = Gesamt (%)
column = Aufgabe { NUMBER($number) }: { $column ->
    [score] Ergebnis (%)
    [moves] Züge oder Antworten
    [seconds] Sekunden
   *[status] Status
}
csv-german = CSV für deutsches Excel und Calc
csv-english = CSV für englisches Excel und Calc
page = Seite { NUMBER($page) } von { NUMBER($pages) }
previous-page = Vorige Seite
next-page = Nächste Seite
work-of = { $name }, Aufgabe { NUMBER($number) }
effort = Züge oder Antworten: { NUMBER($moves) } · Zeit: { $time }
