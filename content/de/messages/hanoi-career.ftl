levels = Level
daily = Täglich
figures = Statistik

level-title = Level { $number }: { $title }
star-rule = Drei Sterne gibt es für den kürzesten Weg ohne Hilfe. Die Reihenfolge bestimmst du.
stars-of = { NUMBER($earned) } von { NUMBER($all) } Sternen

daily-title = Tagesrätsel vom { $date }
todays-puzzle = Das Rätsel von heute
daily-rule = Alle bekommen dasselbe Rätsel: montags leicht, sonntags schwer.
daily-idea = { $weekday ->
    [monday] Der Montag fängt leicht an: Räume vier Scheiben auf.
    [tuesday] Dienstags legst du ein Muster aus vier Scheiben.
    [wednesday] Mittwochs räumst du fünf Scheiben auf.
    [thursday] Donnerstags geht es nur im Uhrzeigersinn.
    [friday] Freitags geht es nur zum Nachbarstab.
    [saturday] Samstags räumst du sechs Scheiben auf.
   *[sunday] Sonntags wird es am schwersten: ein Muster aus sechs Scheiben.
}
par = Es geht in { NUMBER($moves) } Zügen.
play-today = Tagesrätsel spielen
open-today = Tagesrätsel öffnen
in-a-row = { $days ->
    [one] 1 Tag in Folge
   *[other] { NUMBER($days) } Tage in Folge
}
streak-rule = Auch frühere Tage bringen Sterne. Für die Serie zählen die unterstrichenen: Rätsel, die du am selben Tag gelöst hast.
on-time = am selben Tag gelöst
earlier-month = Voriger Monat
later-month = Nächster Monat
why-not-a-date = Erlaubt ist ein Datum ab 1970 in der Form 2027-01-31 oder das Wort „today“.
why-not-fixed = Hier müssen alle dasselbe Rätsel bekommen. Schreib das Datum deshalb aus, etwa 2027-01-31.
why-beside-level = Ein Spiel ist entweder ein Level oder ein Tagesrätsel, nicht beides.

on-to-level = Weiter zu Level { $number }
challenge-friend = Freunde herausfordern
challenge-line = { $moves ->
    [one] Türme von Hanoi · { $title } · { $stars } in 1 Zug. Jetzt du!
   *[other] Türme von Hanoi · { $title } · { $stars } in { NUMBER($moves) } Zügen. Jetzt du!
}
challenge-copied = Kopiert. Füge es in eine Nachricht ein.
your-challenge = Deine Herausforderung
to-beat = { $moves ->
    [one] Zu schlagen: 1 Zug.
   *[other] Zu schlagen: { NUMBER($moves) } Züge. Schaffst du es kürzer?
}
to-match = { $moves ->
    [one] Vorgelegt: 1 Zug. Schaffst du das auch?
   *[other] Vorgelegt: { NUMBER($moves) } Züge, das Minimum. Schaffst du das auch?
}
too-good = { $moves ->
    [one] Der Link nennt 1 Zug, aber so kurz geht es gar nicht.
   *[other] Der Link nennt { NUMBER($moves) } Züge, aber so kurz geht es gar nicht.
}
beaten = Du hast die { NUMBER($moves) } Züge unterboten!
matched = Gleichstand: Ihr habt gleich viele Züge gebraucht!
not-beaten = { $moves ->
    [one] Die Marke steht weiter bei 1 Zug.
   *[other] Die Marke steht weiter bei { NUMBER($moves) } Zügen.
}

date = { $day }. { $month } { $year }
month = { $month } { $year }
month-name = { $month ->
    [jan] Januar
    [feb] Februar
    [mar] März
    [apr] April
    [may] Mai
    [jun] Juni
    [jul] Juli
    [aug] August
    [sep] September
    [oct] Oktober
    [nov] November
   *[dec] Dezember
}
weekday-short = { $weekday ->
    [monday] Mo
    [tuesday] Di
    [wednesday] Mi
    [thursday] Do
    [friday] Fr
    [saturday] Sa
   *[sunday] So
}

stars = Sterne
levels-solved = Gelöste Level
streak = Aktuelle Serie
longest-streak = Längste Serie
days-solved = Tagesrätsel
efficiency = Effizienz im Verlauf
efficiency-lately = Effizienz zuletzt
percent = { $value } %
no-wins-yet = Löse ein Rätsel ohne Hilfe, dann erscheint hier dein erster Punkt.
plot-caption = Jeder Punkt ist ein Sieg ohne Hilfe. 100 % steht für den kürzesten Weg, 50 % für doppelt so viele Züge.
plot-summary = { $count ->
    [one] Dein erster Sieg hatte eine Effizienz von { $last }.
   *[other] Deine letzten { NUMBER($count) } Siege. Beim ersten lag die Effizienz bei { $first }, beim jüngsten bei { $last }.
}
bests = Deine Rekorde
puzzle = Rätsel
moves = Züge
time = Zeit
more-bests = Und { NUMBER($count) } mehr.
disks = { $count ->
    [one] 1 Scheibe
   *[other] { NUMBER($count) } Scheiben
}
variant = { $rules ->
    [cyclic] { $disks } auf { $pegs } Stäben im Kreis
    [linear] { $disks } auf { $pegs } Stäben in der Reihe
    [triangle] { $disks } im magischen Dreieck
   *[classic] { $disks } auf { $pegs } Stäben
}
kept-here = All das bleibt auf deinem Gerät und ist in deiner Sicherung enthalten.
