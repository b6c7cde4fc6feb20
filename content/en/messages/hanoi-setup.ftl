mode = Mode
mode-line = { $mode ->
    [blind] Write down every move first, then check them.
    [race] Two boards, one device. Who is faster?
    [duel] Take turns. Whoever finishes the tower wins.
    [legend] 64 golden disks, until the end of the world.
   *[solo] Just you and the tower, with hints if you like.
}
rules = Rules
rules-line = { $rules ->
    [cyclic] Only to the next peg, clockwise.
    [linear] Only to a neighbouring peg.
    [triangle] Disk 1 goes one way round, the rest the other.
   *[classic] From any peg to any other.
}
pegs = Pegs
opponent = Opponent
opponent-perfect = Computer
opponent-human = A friend
first = First move
first-you = You
first-opponent = Computer
arrange = Arrange
shuffle = Shuffle

advanced = Advanced
position-help = A single letter means a whole tower. BBA puts disks 1 and 2 on B, and disk 3 on A. As the goal, “any” accepts a tower on any other peg.
max-moves = Move limit
max-seconds = Time limit (s)

bad-entry = “{ $field }” has not been changed. { $why }
yielded = To make that fit, this changed too: { $fields }.
