tale = Der Sage nach versetzen Priester 64 goldene Scheiben, und wenn sie fertig sind, endet die Welt. Tippe die Nummer eines Zuges, etwa 2^40.
the-end = Die letzte Scheibe liegt. Die Welt ist noch da.
move-number = Nummer des Zuges
bad-number = Tippe eine ganze Zahl von 0 bis { NUMBER($last) } oder eine Potenz wie 2^64 - 1.
back = Ein Zug zurück
forward = Ein Zug weiter
eras = Bei einem Zug pro Sekunde
run = Zeit laufen lassen
gone = Vergangen
left = Noch übrig

start = Der Anfang
day = Ein Tag
lifetime = 80 Jahre
since-lucas = Seit 1883
universe = Alter des Universums
largest-disk = Scheibe 64 zieht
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
