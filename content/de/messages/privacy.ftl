title = Datenschutz und deine Daten
sent-heading = Nichts wird gesendet
sent = Nimtower läuft in deinem Browser. Es gibt keine Konten, keine Cookies, keine Werbung und kein Tracking, und von anderen Seiten wird nichts geladen. Wie bei jeder Website kann der Betreiber des Servers sehen, dass dein Gerät die Dateien abgerufen hat.
stored-heading = Was dein Browser speichert
stored = Deine Spielstände und Bestleistungen, deine Antworten in Lektionen, Quiz und Aufgaben, den Verlauf des Rechners, deine Einstellungen und den Namen, den du für eine Ergebnisdatei eingibst. Auf der Seite für Lehrkräfte außerdem das angefangene Aufgabenblatt und die eingelesenen Ergebnisse. All das bleibt in diesem Browser, bis du es löschst. Der Browser behält auch die Dateien der App, damit sie offline läuft.
class-heading = Im Unterricht
class = Eine Ergebnisdatei enthält deinen Namen, deine Züge, Antworten und Zeiten. Wer sie bekommt, entscheidest du. Die Seite für Lehrkräfte lädt keine solche Datei hoch. Sie behält die Ergebnisse samt Namen im Browser der Lehrkraft, bis sie dort gelöscht werden. Ein SCORM-Paket berichtet an die Lernplattform, auf der es läuft, und eine Seite, die Nimtower einbettet, kann sehen, was du in diesem Widget tust.

yours = Dein gespeicherter Fortschritt
count = { $count ->
    [0] In diesem Browser ist nichts gespeichert.
    [one] In diesem Browser ist 1 Eintrag gespeichert.
   *[other] In diesem Browser sind { $count } Einträge gespeichert.
}
how = Mit einer Sicherung nimmst du deinen Fortschritt auf ein anderes Gerät mit. Der Import ergänzt, was dort schon ist.
export = Sicherung exportieren
import = Sicherung importieren
delete = Alles löschen
delete-warning = Das löscht alle deine Spielstände, Bestleistungen und Antworten in diesem Browser endgültig.
delete-confirm = Ja, löschen
deleted = Alles wurde gelöscht.
imported = { $count ->
    [0] Die Sicherung wurde gelesen. Es gab nichts zu ergänzen.
    [one] 1 Eintrag wurde importiert.
   *[other] { $count } Einträge wurden importiert.
}
conflicts = { $count ->
    [one] 1 Eintrag weicht ab. Was hier gespeichert war, wurde behalten.
   *[other] { $count } Einträge weichen ab. Was hier gespeichert war, wurde behalten.
}
replace = Stattdessen aus der Sicherung übernehmen
items = Gespeicherte Einträge
show-more = Mehr anzeigen
delete-item = { $name } löschen
restore-item = { $name } wiederherstellen
item-deleted = Gelöscht
no-room-to-restore = Der Eintrag lässt sich nicht wiederherstellen, weil der Speicher des Browsers voll ist.
size = { NUMBER($kilobytes) } kB
preferences = Sprache und Farben
sort-finished = Beendet
sort-history = Verlauf
sort-draft = Entwurf
sort-unfinished = Angefangen
sort-setting = Einstellung
sort-achievement = Bestleistung
sort-schoolwork = Unterricht
left-out = { $count ->
    [one] Der Speicher des Browsers ist voll oder gesperrt, deshalb fehlt 1 Eintrag. Bewahre die Sicherung auf.
   *[other] Der Speicher des Browsers ist voll oder gesperrt, deshalb fehlen { $count } Einträge. Bewahre die Sicherung auf.
}
and-more = und { NUMBER($count) } weitere
not-a-backup = Das ist keine Sicherung von Nimtower.
file-too-large = Die Datei ist größer als { NUMBER($megabytes) } MB.
file-is-archive = Das ist ein Zip-Archiv. Entpacke es und wähle den Inhalt aus.
file-damaged = Die Datei ist beschädigt oder unvollständig.
file-newer = Die Datei stammt aus einer neueren Version von Nimtower.
