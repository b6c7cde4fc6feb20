board = Spielbrett
peg = Stab { $peg }
goal-peg = Stab { $peg }, das Ziel
peg-empty = { $name }: leer.
peg-holds = { $count ->
    [one] { $name }: Scheibe { $disks }.
   *[other] { $name }: von oben die Scheiben { $disks }.
}
stars = { NUMBER($count) } von 3 Sternen
