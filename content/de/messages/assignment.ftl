title = Aufgaben
no-tasks = Dieser Link enthält keine Aufgaben. Bitte deine Lehrkraft um den ganzen Link.
code-damaged = Diese Aufgaben lassen sich nicht lesen. Vielleicht wurde der Link abgeschnitten oder verändert: Kopiere ihn noch einmal vollständig.
code-newer = Diese Aufgaben stammen aus einer neueren Version von Nimtower. Lade die Seite neu oder öffne sie dort, wo sie erstellt wurden.
code-too-long = Ein Aufgabenblatt kann höchstens { NUMBER($tasks) } Aufgaben und { NUMBER($characters) } Zeichen im Link haben.

tower = { $disks ->
    [one] Hanoi mit 1 Scheibe
   *[other] Hanoi mit { $disks } Scheiben
}
quiz = Tabellen-Quiz
table = Nimber-Tabelle
nim = Nim-Spiel
calculator = Rechner
lesson = Lektion

place = Aufgabe { NUMBER($number) } von { NUMBER($count) }
previous = Vorige Aufgabe
next = Nächste Aufgabe
summary = Übersicht
to-summary = Zur Übersicht
task-done = Diese Aufgabe ist erledigt. Dein Ergebnis: { $score }{"\u00A0"}%.
take-your-time = Probiere so lange aus, wie du magst.

not-opened = nicht geöffnet
opened = geöffnet
too-long = zu lang zum Prüfen
unfinished = nicht fertig
done = erledigt
done-with-help = mit Hilfe erledigt
percent = { $score }{"\u00A0"}%
tally = { NUMBER($done) } von { $count ->
    [one] 1 Aufgabe
   *[other] { $count } Aufgaben
} erledigt

hand-in = Abgeben
how-to-hand-in = Gib deinen Namen ein, speichere die Ergebnisdatei und gib sie deiner Lehrkraft. Sie enthält deine Züge und Antworten.
reported = Deine Lernplattform hat dein Ergebnis. Die Ergebnisdatei brauchst du nur, wenn deine Lehrkraft danach fragt.
not-reported = Die Lernplattform hat deinen Fortschritt nicht gespeichert. Du kannst weitermachen und die Ergebnisdatei aus der Übersicht abgeben.
your-name = Dein Name
save-result = Ergebnisdatei speichern
file-name = Ergebnis { $name } { $title }
no-download = Keine Datei? Als Text kopieren
result-as-text = Schick diesen Text deiner Lehrkraft
restart = Von vorn beginnen
restart-confirm = Ja, meine Antworten löschen
