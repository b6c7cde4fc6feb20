covered = The board with pegs A to { $last } is covered.
start-tower = { $disks ->
    [one] There is one disk on { $peg }.
   *[other] A tower of { $disks } disks stands on { $peg }.
}
task-tower = Write down the moves that take all disks to { $peg }.
task-any = Write down the moves that build the tower on any peg but { $peg }.
task-position = Write down the moves that lead to the goal shown above.
your-moves = Your moves, or your program’s output
example = For example: AC, AB, CB …
run = Check
open = Open file
cover-again = Cover
watch = Play
reading = Reading the list …
show-line = Show line { $line }
long-file = “{ $name }” is too long to show here.
skipped = { $count ->
    [one] Line { $lines } holds no move and was skipped.
   *[other] { NUMBER($count) } lines hold no move and were skipped: { $lines }
}

read-as = Read as: { $reading }
reading-with-names = { $names }; first move { $from } → { $to }
reading-plain = first move { $from } → { $to }
change-reading = Change how the list is read
names-mean = What the names mean
target-first = The target comes before the source
check-disks = Check the disks’ numbers
question = Line { $line } (“{ $excerpt }”) can be read in more than one way. Which do you mean?
form = { $form ->
    [to-from] Target, then source
    [from-to-disk] Source, target, disk
    [disk-to] Disk, then target
    [positions] A position after each move
   *[from-to] Source, then target
}
other-disks = This list is written for { $disks ->
    [one] one disk
   *[other] { $disks } disks
}.
use-its-disks = Check it with { $disks ->
    [one] one disk
   *[other] { $disks } disks
}

solves = Your list reaches the goal in { $moves ->
    [one] one move
   *[other] { NUMBER($moves) } moves
}.
shortest = Your list reaches the goal in { $moves ->
    [one] one move
   *[other] { NUMBER($moves) } moves
}. No solution is shorter.
best-known = Your list reaches the goal in { NUMBER($moves) } moves. No shorter solution is known here, but there may be one.
longer = Your list reaches the goal in { NUMBER($moves) } moves. That is { NUMBER($excess) } more than the minimum of { NUMBER($least) }.
longer-than-known = Your list reaches the goal in { NUMBER($moves) } moves. The best known solution takes { NUMBER($least) }.
unfinished = { $moves ->
    [one] Your move is legal, but it doesn’t reach the goal.
   *[other] All { NUMBER($moves) } moves are legal, but they don’t end at the goal.
}
over-limit = Your list has { NUMBER($moves) } moves, but the limit is { NUMBER($limit) }.
fault = Line { $line }: move { NUMBER($number) }, from { $from } to { $to }, can’t be made. { $why }
wrong-disk = The list names disk { $named }, but the top disk on { $peg } is disk { $top }.

unreadable = The file can’t be opened.
too-large = A list of moves can’t be larger than { $limit } MB.
too-many = A list can’t have more than { NUMBER($limit) } moves.
is-program = This looks like a Python program. Run it, and paste the moves that it prints here. Or run it on the board, under Programming.
run-program = Open it in Programming
no-moves = There is no move in this text. Write each move as two pegs, such as AC or 1 → 3.
flawed-line = Line { $line } (“{ $excerpt }”) can’t be read. { $why }
unknown-peg = It is not clear which peg is meant. The letters A to H always work.
incomplete = A move needs two pegs, such as A → C.
ambiguous = It could mean more than one thing. Write each move as A → C or as “disk 1 from A to C”, or give a table a header with “from” and “to”.
mixed-pegs = The list names some pegs by letter and others by number. Use one or the other.
several-disks = Only one disk can move at a time.

needs-object = The argument must be an object with options such as disks and pegs.
needs-text = The argument must be a string.
