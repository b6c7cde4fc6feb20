tale = Der Sage nach versetzen Priester 64 goldene Scheiben, und wenn sie fertig sind, geht die Welt unter. Gib die Nummer eines Zuges ein, etwa 2^40.
the-end = Die letzte Scheibe liegt an ihrem Platz. Die Welt ist noch da.
move-number = Nummer des Zuges
bad-number = Gib eine ganze Zahl von 0 bis { NUMBER($last) } ein oder eine Potenz wie 2^64 - 1.
back = Einen Zug zurück
forward = Einen Zug weiter
eras = Bei einem Zug pro Sekunde
run = Zeit laufen lassen
gone = Vergangen
left = Noch übrig

start = Der Anfang
day = Ein Tag
lifetime = 80 Jahre
since-lucas = Seit 1883
universe = Alter des Universums
largest-disk = Scheibe 64 wird bewegt
end = Das Ende

days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}, { $clock }
years-and = { $years ->
    [one] 1 Jahr
   *[other] { $years } Jahre
}, { $rest }
years = { NUMBER($years) } Jahre
