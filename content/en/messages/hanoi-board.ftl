board = Board
peg = Peg { $peg }
goal-peg = Peg { $peg }, the goal
peg-empty = { $name }: empty.
peg-holds = { $count ->
    [one] { $name }: disk { $disks }.
   *[other] { $name }: from the top, disks { $disks }.
}
stars = { NUMBER($count) } of 3 stars
