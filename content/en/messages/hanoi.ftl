title = Tower of Hanoi
goal-picture = The goal. { $pegs }
lifted = Disk { $disk } lifted from { $from }.
put-back = The disk is back on its peg.
moved = Disk { $disk } from { $from } to { $to }.

task-tower = Bring all disks to { $peg }. Drag a disk, or tap one peg and then another.
task-any = Build the whole tower on any peg but { $peg }.
task-position = Arrange the disks as in the picture of the goal.
start-is-goal = The start is already the goal, so there is nothing to do.
limit-too-low = The move limit is below the minimum, so this game can’t be won.
limit-out-of-reach = The goal is now too far away for the moves that are left.
caught-up = The game has gone on in another tab. This is where it stands.
earlier-game = You have an earlier game of this puzzle.
resume = Resume it
reset-done = Back at the start. Undo brings your game back.
only-clockwise = Only clockwise: { $pegs } → A
only-neighbours = Only to a neighbour: { $pegs }
only-triangle = Disk 1 only A → B → C → A, all others only A → C → B → A

moves = Moves
minimum = Minimum
best-known = Best known
time = Time
disk-count = { $count ->
    [one] 1 disk
   *[other] { $count } disks
}
peg-count = { $count } pegs
move-count = { $count ->
    [one] 1 move
   *[other] { NUMBER($count) } moves
}

no-such-peg = This board has no peg { $peg }.
empty-peg = There is no disk on peg { $peg }.
same-peg = The disk is already on peg { $peg }.
wrong-direction = These rules don’t let disk { $disk } go from { $from } to { $to }.
larger-on-smaller = Disk { $disk } is larger than disk { $onto }, so it can’t go on top of it.
same-disk = Disk { $disk } has just moved. Take another one.
wrong-tower = The tower may only be completed at the goal, not on { $peg }.
game-over = This game is over. Reset starts a new one.
out-of-moves = You have used all your moves.
out-of-time = Time is up. Reset to try again.
not-your-turn = It is the computer’s turn.
too-many-moves = A game can list at most { NUMBER($most) } moves.
too-many-runs = A game can hold at most { $most } separate runs of the solver.
not-a-move = A move is two peg letters, such as AC.
no-hint = There is no move to suggest.

why-legend = The legend always has 64 disks, which go from A to C on three pegs under classic rules.
why-duel-rules = A duel takes only the rules classic.
why-duel-over = A duel needs a goal that differs from the start.
why-triangle = The rules triangle take exactly 3 pegs.
why-position = It takes one letter from A to { $last } for each disk, smallest first; or one letter for a whole tower; or { $keyword }.
why-disks = These rules and pegs take at most { $limit } disks.
why-disk-count = It must fit the { $disks } disks that are already set.
why-computer = On these pegs the computer plays at most { $limit } disks. With more, it takes human.
why-not-a-move = It takes moves such as AC,AB,CB, and entry { NUMBER($entry) } isn’t one.
why-set-by-stop = A level or a daily puzzle brings its own mode, rules and disks.
why-clock = It takes the time used in milliseconds, such as 5200.
why-illegal = It takes legal moves, and move { NUMBER($entry) } isn’t one: { $reason }

searching = Searching for the shortest way
distance-exact = { $moves ->
    [one] The goal is exactly 1 move away.
   *[other] The goal is exactly { NUMBER($moves) } moves away.
}
distance-bound = The best known way takes { NUMBER($moves) } moves. There may be a shorter one.
aim-smallest = Only disk 1 has yet to reach its place.
aim-and-clear = { $smaller ->
    [one] Disk { $disk } must reach { $to }, so disk 1 belongs on { $spare }.
   *[other] Disk { $disk } must reach { $to }, so 1 to { NUMBER($smaller) } belong on { $spare }.
}
aim-and-spread = Disk { $disk } must reach { $to }, so no smaller disk may be on { $from } or { $to }.
hint-move = Move disk { $disk } from { $from } to { $to }.

solve = Solve
pause = Pause
step = One step
speed = Speed
moves-a-second = { $moves ->
    [one] 1 move a second
   *[other] { NUMBER($moves) } moves a second
}
timeline = Timeline
move-of = Move { NUMBER($made) } of { NUMBER($all) }
narration = Explain the moves
narrate-off = No
narrate-recursive = By recursion
narrate-iterative = By alternating
tell-aim = Disk { $disk } must reach { $peg }.
tell-first = For that, disk { $disk } must reach { $peg }.
tell-next = Next, disk { $disk } goes from { $from } to { $to }.
tell-round = It is disk 1’s turn. It always goes round { $a } → { $b } → { $c }, so next from { $from } to { $to }.
tell-only-other = Disk 1 rests. The only other move takes disk { $disk } from { $from } to { $to }.
tell-off-path = Alternating is shortest only on the direct way between two towers, with three pegs and classic rules. Here recursion leads:

won = Solved in { NUMBER($moves) } moves.
won-perfectly = { $moves ->
    [one] Solved in 1 move: that is the minimum!
   *[other] Solved in { NUMBER($moves) } moves: that is the minimum!
}
won-over-minimum = Solved in { NUMBER($moves) } moves, { NUMBER($extra) } more than the minimum of { NUMBER($least) }.
won-against-known = Solved in { NUMBER($moves) } moves. The best known way takes { NUMBER($known) }.
no-record-solver = The solver helped, so this sets no record.
no-record-hints = You had hints, so this sets no record.
no-record-given = Some moves were given, so this sets no record.
new-record = A new personal best!
your-time = Your time: { $time }.
your-best = Your bests: moves { NUMBER($moves) }, time { $time }.

race-task = Who is first at the goal? Play with a finger each, or with the keys under your pegs.
race-won = Player { $player } wins! Moves: { NUMBER($moves) }, time: { $time }.
player = Player { $number }
undo-for = Undo for { $player }

duel-rules = Take turns, and never move the disk that has just moved. Whoever completes the goal wins.
duel-turn = { $side ->
    [you] Your turn.
    [computer] The computer’s turn.
    [first] Player 1’s turn.
   *[second] Player 2’s turn.
}
duel-won = { $side ->
    [you] You win!
    [computer] The computer wins.
    [first] Player 1 wins!
   *[second] Player 2 wins!
}
duel-drawn = A draw: the same position has come up three times.
duel-can-win = { $moves ->
    [one] You can win with this move.
   *[other] You can force a win within { NUMBER($moves) } moves, counting both sides’.
}
duel-can-draw = With perfect play, this is a draw.
duel-will-lose = A perfect opponent wins within { NUMBER($moves) } moves, counting both sides’.
duel-hint-disk = Your best move is with disk { $disk }.

mode-solo = Solo
mode-blind = Blind
mode-race = Race for two
mode-duel = Duel
mode-legend = The legend
rules-classic = Classic
rules-cyclic = Cyclic
rules-linear = Linear
rules-triangle = Magic triangle
disks = Disks
start = Start
goal = Goal
sound = Sound
editor-help = Drag any disk to any peg. On a keyboard, Space lifts and drops, and ↓ takes the next disk down.
play-this = Play this
views = Views

review = Review
review-flawless = No move was wasted.
review-excess = { $moves ->
    [one] Detours cost you 1 move.
   *[other] Detours cost you { NUMBER($moves) } moves.
}
review-inexact = This compares with the best known way, which may not be the shortest.
plot-caption = Distance to the goal after each move. The dashed line is perfect play, and dots mark wasted moves.
slip = { $cost ->
    [one] Move { NUMBER($number) }, disk { $disk } from { $from } to { $to }, cost 1 move.
   *[other] Move { NUMBER($number) }, disk { $disk } from { $from } to { $to }, cost { NUMBER($cost) } moves.
}
try-again = Try again from here
download-log = Log as CSV
