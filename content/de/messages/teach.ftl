title = Für Lehrkräfte
heading = Stell deiner Klasse Aufgaben
promise = Ohne Konto und ohne Server: Das ganze Aufgabenblatt steckt in seinem Link.
make = Aufgaben erstellen
read-results = Ergebnisse lesen
discuss = Besprechen

choose = Auswählen
question = Eigene Frage
question-use = Eine Zahl, eine Auswahl, eine Stellung oder freier Text
hanoi = Türme von Hanoi
hanoi-use = Ein Rätsel, gemessen an der kürzesten Lösung
lesson = Lektion
lesson-use = Geführte Schritte: eine ganze Lektion, ein Schritt oder deine eigene Datei
nim = Nim-Spiel
nim-use = Eine Stellung gegen den Computer gewinnen
table = Nimber-Tabelle
table-use = Ein Quiz oder eine Tabelle zum Erkunden
calc = Rechner
calc-use = Rechnen mit Nimbers ausprobieren
code = Programmieren
code-use = Ein Python-Programm, bewertet durch seinen Test
add = Aufgabe hinzufügen
restore = Entfernte Aufgabe zurückholen
paste-link = Oder frühere Aufgaben bearbeiten: Link einfügen
open-file = Datei öffnen
already-open = Diese Aufgaben stehen schon auf dem Aufgabenblatt.
resume = Am letzten Aufgabenblatt weiterarbeiten
resume-titled = An „{ $title }“ weiterarbeiten

set-up = Einrichten
set-up-ahead = Probiere die Aufgabe in der Vorschau aus, schreib einen Arbeitsauftrag und entscheide über Tipps. Du kannst mehrere Aufgaben aneinanderreihen.
instruction = Dein Arbeitsauftrag (optional)
allowed = Die Klasse darf nutzen
hints = Tipps
solve = Lösen
undo = Rückgängig
timer = Die Uhr
minimum = Die Mindestzahl der Züge
views = Ansichten wie die Zugliste
analysis = Die Analyse
plot = Das Diagramm der Grundy-Werte
explanations = Erklärungen
patterns = Muster
show-answer = Lösung zeigen
starters = Andere Vorlagen
calls = Aufrufstapel und Aufrufbaum
unscored = Diese Aufgabe wird nicht bewertet. Sie gilt als erledigt, sobald sie geöffnet wurde.
hopeless = { $subject ->
    [hanoi] Dieses Spiel kann die Klasse nicht gewinnen. Erlaube mehr Züge oder ändere im Duell die Stellung oder wer anfängt.
   *[other] Dieses Spiel kann die Klasse nicht gewinnen. Ändere das Brett, den Gegner oder wer anfängt.
}
refused-options = Der Link enthielt Werte, die hier nicht gehen. Stattdessen gelten die Standardwerte: { $options }.
start-at-cell = Mit dem gewählten Feld beginnen
earlier = Aufgabe nach vorn schieben
later = Aufgabe nach hinten schieben
remove = Entfernen
preview = Vorschau
preview-note = { $subject ->
    [calc] Vorschau. Die Klasse beginnt mit dem Term, den du hier berechnest.
    [code] Vorschau. Die Klasse beginnt mit dem Programm, das du hier stehen lässt. Die Punkte ergeben sich aus dem Test.
   *[other] Vorschau. Ändere hier die Einstellungen; die Klasse kann das nicht. Was du spielst oder ansiehst, wird nicht mit verteilt.
}

hand-out = Verteilen
hand-out-ahead = Als Link oder QR-Code, in deiner Lernplattform oder Website oder als Datei, die kein Internet braucht.
title-label = Titel (optional)
faulty = { $count ->
    [one] Aufgabe { $numbers } kann die Klasse so nicht lösen.
   *[other] Diese Aufgaben kann die Klasse so nicht lösen: { $numbers }.
}
iframe = Iframe
iframe-use = In einer Seite von Moodle, Canvas oder deiner Website
iframe-how = Kopiere das und füge es im Editor der Seite in die HTML-Ansicht (<>) ein
link = Link
link-use = Für E-Mail, Chat, ILIAS, WordPress oder eine Folie
link-how = Kopiere diesen Link und schick ihn deiner Klasse
qr = QR-Code
qr-use = Für den Beamer, zum Scannen mit Handy oder Tablet
qr-too-long = Dieser Link hat { NUMBER($length) } Zeichen, in einen QR-Code passen höchstens { NUMBER($most) }. Kürze die Arbeitsaufträge oder teile die Aufgaben auf.
full-screen = Bildschirm füllen
offline = Offline-Datei
offline-use = Für den USB-Stick oder einen Raum ohne Internet
offline-how = Eine einzige HTML-Datei enthält die Aufgaben und ganz Nimtower. Ein Doppelklick öffnet sie.
offline-save = HTML-Datei speichern
scorm = SCORM-Paket
scorm-use = Für Bewertungen direkt in deiner Lernplattform
scorm-how = Lade die Zip-Datei hoch, wie sie ist: in Moodle als Aktivität „Lernpaket“, in ILIAS als Lernmodul SCORM 1.2. Die Plattform speichert Status, Ergebnis und Zeit, und wer unterbricht, kann später weitermachen.
scorm-save = SCORM-Paket speichern
element = Element
element-use = Für Seiten und Folien, die Skripte erlauben
element-how = Kopiere das in den HTML-Code der Seite
no-script = Diese Kopie von Nimtower kann keine Dateien erstellen, weil sie ohne nimtower.js läuft. Verwende eine veröffentlichte Version.
with-summary = Mit Übersicht und Ergebnisdatei enden
try-it = Aus Sicht der Klasse testen (neuer Tab)
needs-address = Diese Kopie von Nimtower steht nicht im Netz. Ein Link braucht deshalb die Adresse einer Kopie, die dort steht. Offline-Datei und SCORM-Paket brauchen keine.
address = Adresse einer Nimtower-Seite
bad-address = Das ist keine Webadresse. Sie sollte so aussehen: example.org/nimtower/.
come-back = Um die Aufgaben später zu bearbeiten, setze ein Lesezeichen auf diese Seite oder füge hier den Link der Klasse ein.
