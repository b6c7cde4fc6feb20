mode = Modus
mode-line = { $mode ->
    [blind] Erst alle Züge aufschreiben, dann prüfen.
    [race] Zwei Bretter, ein Gerät. Wer ist schneller?
    [duel] Zieht abwechselnd. Wer den Turm vollendet, gewinnt.
    [legend] 64 goldene Scheiben, bis ans Ende der Welt.
   *[solo] Nur du und der Turm, auf Wunsch mit Tipps.
}
rules = Regeln
rules-line = { $rules ->
    [cyclic] Nur zum nächsten Stab im Uhrzeigersinn.
    [linear] Nur zu einem Nachbarstab.
    [triangle] Scheibe 1 kreist rechtsherum, alle anderen linksherum.
   *[classic] Von jedem Stab zu jedem anderen.
}
pegs = Stäbe
opponent = Gegner
opponent-perfect = Computer
opponent-human = Mensch
first = Erster Zug
first-you = Du
first-opponent = Computer
arrange = Anordnen
shuffle = Mischen

advanced = Erweitert
position-help = Ein einzelner Buchstabe steht für einen ganzen Turm. Bei BBA liegen die Scheiben 1 und 2 auf B und Scheibe 3 auf A. Mit „any“ als Ziel zählt ein Turm auf jedem anderen Stab.
max-moves = Zuglimit
max-seconds = Zeitlimit (s)

bad-entry = „{ $field }“ wurde nicht geändert. { $why }
yielded = Damit es passt, hat sich auch das geändert: { $fields }.
