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
strip = Grundy-Werte
calculator = Rechner
program = Programm
lesson = Lektion
question = Frage
task-damaged = Diese Aufgabe lässt sich nicht öffnen. Sag deiner Lehrkraft Bescheid und mach mit der nächsten weiter.

place = Aufgabe { NUMBER($number) } von { NUMBER($count) }
previous = Vorige Aufgabe
next = Nächste Aufgabe
summary = Übersicht
to-summary = Zur Übersicht
task-done = Diese Aufgabe ist erledigt. Dein Ergebnis: { $score }{"\u00A0"}%.
take-your-time = Probiere so lange aus, wie du magst.
answer-kept = Deine Antwort ist notiert. Deine Lehrkraft wird sie lesen.

not-opened = nicht geöffnet
opened = geöffnet
too-long = zu lang zum Prüfen
unfinished = nicht fertig
done = erledigt
done-with-help = mit Hilfe erledigt
done-at-try = im { NUMBER($tries) }. Versuch erledigt
answered = beantwortet
percent = { $score }{"\u00A0"}%
tally = { NUMBER($done) } von { $count ->
    [one] 1 Aufgabe
   *[other] { $count } Aufgaben
} erledigt

hand-in = Abgeben
how-to-hand-in = Gib deinen Namen ein. Zeig dann deiner Lehrkraft den QR-Code oder schick ihr den Link oder die Datei. Darin stehen deine Züge und Antworten.
reported = Deine Lernplattform hat dein Ergebnis. Die Ergebnisdatei brauchst du nur, wenn deine Lehrkraft danach fragt.
not-reported = Die Lernplattform hat deinen Fortschritt noch nicht gespeichert. Lass die Seite offen, dann versucht sie es weiter. Du kannst auch die Ergebnisdatei aus der Übersicht abgeben.
your-name = Dein Name
save-result = Ergebnisdatei speichern
file-name = Ergebnis { $name } { $title }
no-download = Keine Datei? Als Text kopieren
result-as-text = Schick diesen Text deiner Lehrkraft
restart = Von vorn beginnen
restart-confirm = Ja, neu beginnen
restart-keeps = Wer nach dir kommt, beginnt mit leeren Aufgaben. Deine Arbeit bleibt auf diesem Gerät, und du kannst sie wieder auswählen.
switch-pupil = Frühere Arbeit auswählen
share-result = Senden …
not-shared = Das Senden hat hier nicht geklappt. Speichere die Datei oder kopiere den Link oder den Text.
result-qr = Dein Ergebnis als QR-Code
show-qr = Halte den Code in die Kamera deiner Lehrkraft.
too-much-for-qr = Deine Arbeit ist zu lang für einen QR-Code. Gib stattdessen die Ergebnisdatei ab.
result-link = Link für deine Lehrkraft

who-is-working = Wer arbeitet hier?
earlier-work = Auf diesem Gerät hat schon jemand an diesen Aufgaben gearbeitet. Diese Arbeit bleibt erhalten, egal was du wählst.
carry-on = Mit der Arbeit ohne Namen weitermachen
carry-on-as = Als { $name } weitermachen
new-pupil = Als jemand anderes beginnen

reporting = Dein Ergebnis wird an die Lernplattform gesendet …
nothing-to-report = Deine Lernplattform bekommt ein Ergebnis, sobald eine Aufgabe bewertet ist. Die Ergebnisdatei brauchst du nur, wenn deine Lehrkraft danach fragt.
review = Du siehst deinen abgeschlossenen Versuch im Rückblick: Was du jetzt tust, wird weder gespeichert noch bewertet. Um dich zu verbessern, verlasse die Aktivität, wähle „Neuen Versuch beginnen“ und starte sie noch einmal.
preview = Das ist eine Vorschau: Was du jetzt tust, wird weder gespeichert noch bewertet. Damit deine Arbeit zählt, verlasse die Aktivität und öffne sie mit „Start“.
platform-refused = Die Lernplattform hat die Verbindung abgelehnt, deshalb wird nichts gespeichert oder bewertet. Verlasse die Aktivität und starte sie neu. Oder lass die Seite offen und gib die Ergebnisdatei aus der Übersicht ab.
platform-unreachable = Diese Aufgaben erreichen deine Lernplattform nicht, sie bekommt dein Ergebnis also nicht. Gib stattdessen die Ergebnisdatei aus der Übersicht ab.
