title = Tower of Hanoi
scrambled = Scrambled
disk-word = { $count ->
    [one] disk
   *[other] disks
}
fewer-disks = Fewer disks
more-disks = More disks
goal-picture = The goal. { $pegs }
lifted = Disk { $disk } lifted from { $from }.
put-back = The disk is back on its peg.
moved = Disk { $disk } from { $from } to { $to }.

task-tower = Bring all disks to { $peg }. Drag a disk, or tap one peg and then another.
task-any = Build the whole tower on any peg but { $peg }.
task-position = Arrange the disks as the goal shows.
start-is-goal = The start is already the goal, so there is nothing to do.
limit-too-low = The move limit is below the minimum, so this game can’t be won.
limit-out-of-reach = The goal is now out of reach with the moves you have left.
caught-up = You played on in another tab. This is where the game stands now.
earlier-game = You have played this puzzle before.
welcome-back = Welcome back!
resume = Resume that game
reset-done = Back at the start. Undo brings your last game back.
only-clockwise = Only clockwise: { $pegs } → A
only-neighbours = Only to a neighbouring peg: { $pegs }
only-triangle = Disk 1 goes A → B → C → A, all others A → C → B → A.

moves = Moves
minimum = Minimum
best = Your best
best-known = Best known
time = Time
peg-count = { $count } pegs
move-count = { $count ->
    [one] 1 move
   *[other] { NUMBER($count) } moves
}

no-such-peg = This board has no peg { $peg }.
empty-peg = There is no disk on peg { $peg }.
same-peg = The disk is already on peg { $peg }.
wrong-direction = These rules don’t let disk { $disk } go from { $from } to { $to }.
larger-on-smaller = Disk { $disk } is larger than disk { $onto }, so it can’t go on top of it.
same-disk = Disk { $disk } has just moved. Choose a different one.
wrong-tower = The tower may only be completed at the goal, not on { $peg }.
game-over = This game is over. Press Reset for a new one.
out-of-moves = You have used all your moves.
out-of-time = Time is up. Press Reset to try again.
not-your-turn = It is the computer’s turn.
too-many-moves = A game can’t have more than { NUMBER($most) } moves.
too-many-runs = A game can hold at most { $most } separate runs of the solver.
not-a-move = A move is two peg letters, such as AC.
no-hint = There is no move to suggest.

why-legend = The legend always has 64 disks, which go from A to C on three pegs under classic rules.
why-duel-rules = A duel is always played by the classic rules.
why-duel-over = In a duel, the goal must differ from the start.
why-triangle = The magic triangle has exactly 3 pegs.
why-position = Write one letter from A to { $last } for each disk, smallest first, or a single letter for a whole tower, or “{ $keyword }”.
why-disks = With these rules and pegs, there can be at most { $limit } disks.
why-disk-count = The puzzle has already been given { $disks } disks.
why-computer = On this many pegs the computer plays with at most { $limit } disks. More than that needs a second player.
why-not-a-move = Write moves like this: AC,AB,CB. Entry { NUMBER($entry) } is not a move.
why-set-by-stop = A level or a daily puzzle brings its own mode, rules and disks.
why-clock = Give the time used in milliseconds, such as 5200.
why-illegal = Move { NUMBER($entry) } is not allowed. { $reason }

searching = Looking for the shortest way
distance-exact = { $moves ->
    [one] The goal is exactly 1 move away.
   *[other] The goal is exactly { NUMBER($moves) } moves away.
}
distance-bound = The best known way takes { NUMBER($moves) } moves. There may be a shorter one.
aim-smallest = Only disk 1 is not yet in its place.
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
narrate-off = Off
narrate-recursive = Recursive rule
narrate-iterative = Alternating rule
tell-aim = Disk { $disk } must reach { $peg }.
tell-first = For that, disk { $disk } must reach { $peg }.
tell-next = Next, disk { $disk } goes from { $from } to { $to }.
tell-round = It is disk 1’s turn. It always goes round { $a } → { $b } → { $c }, so next from { $from } to { $to }.
tell-only-other = Disk 1 rests. The only other move takes disk { $disk } from { $from } to { $to }.
tell-off-path = The alternating rule only works on the shortest way from tower to tower, with three pegs and the classic rules. So here is the recursive one:

won = Solved in { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves) } moves
}.
won-perfectly = { $moves ->
    [one] Solved in 1 move: that is the minimum!
   *[other] Solved in { NUMBER($moves) } moves: that is the minimum!
}
won-over-minimum = Solved in { NUMBER($moves) } moves, { NUMBER($extra) } more than the minimum of { NUMBER($least) }.
won-against-known = Solved in { NUMBER($moves) } moves. The best known way takes { NUMBER($known) }.
no-record-solver = The solver helped, so this sets no record.
no-record-hints = You had hints, so this sets no record.
no-record-given = Some moves came with the link, so this sets no record.
new-record = A new personal best!
your-time = Your time: { $time }.
your-best = Your best so far: { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves) } moves
}. Your fastest time: { $time }.
again = Again
one-more-disk = One more disk

race-task = Who reaches the goal first? Use one finger each, or your own keys.
race-won = Player { $player } wins! That took { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves) } moves
} and { $time } on the clock.
player = Player { $number }
undo-for = Undo for { $player }

duel-rules = Take turns, and never move the disk that has just moved. Whoever makes the last move wins.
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
   *[other] You can force a win within { NUMBER($moves) } moves, counting both players’ moves.
}
duel-can-draw = With perfect play, this is a draw.
duel-will-lose = A perfect opponent wins within { NUMBER($moves) } moves, counting both players’ moves.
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
play-this = Play this puzzle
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
