title = Nim games
game = Game
name-nim = Nim
name-misere = Misère Nim
name-kayles = Kayles
name-dawson = Dawson’s chess
name-subtract = Subtraction game
name-octal = Octal game
name-grundy = Grundy’s game
name-ruler = Ruler
name-corners = Turning Corners

## Rules

rule-nim = Pick a token to take it and all to its right.
rule-kayles = Knock down one pin, or two that stand side by side.
rule-dawson = Pick a pawn to take it and its direct neighbours.
rule-subtract = Take { $amounts } from the right end of one row.
rule-grundy = Split a heap into two of different size: pick where the second begins.
rule-ruler = Turn any run of coins. Its right end must go from heads (★) to tails.
rule-corners = Turn the four corners of a rectangle. The lower right one must go from heads (★) to tails.
rule-octal = Pick both ends of what you take.
rule-octal-split = You may also just split a heap.
rule-octal-digit = Taking { NUMBER($amount) } must leave { $digit ->
    [1] nothing of the heap
    [2] one heap
    [3] at most one heap
    [4] two heaps
    [5] nothing or two heaps
   *[6] one heap or two
}.
rule-octal-free = You may take { NUMBER($amount) } anywhere.
either = { $others } or { $last }
goal = Whoever makes the last move wins.
goal-misere = Whoever takes the last token loses.

## The board

board = Board. Move with the arrow keys and pick with Enter.
row = Row { $row }
token = Row { $row }, { $place } of { $size }
coin = Row { $row }, column { $column }: { $side ->
    [heads] heads
   *[tails] tails
}
worth = { $coin }, worth { $value }
mode = Kind of move
mode-take = Take
mode-split = Split

## Moves

take = take { $taken } of the { $size } in row { $row }
take-inside = take { $taken } of the { $size } in row { $row }, leaving { $left } and { $right }
split = split the { $size } in row { $row } into { $left } and { $right }
turn-coin = turn coin { $coin }
turn-run = turn coins { $first } to { $last }
in-row = { $move } in row { $row }
turn-corners = turn the corners from ({ $top }, { $left }) to ({ $bottom }, { $right })
moved = { $who ->
    [you] Your move
    [computer] The computer’s move
    [first] Player 1’s move
   *[second] Player 2’s move
}: { $move }.
turn = { $who ->
    [you] It’s your turn.
    [computer] The computer is thinking …
    [first] It’s player 1’s turn.
   *[second] It’s player 2’s turn.
}
won = { $who ->
    [you] You win!
    [computer] The computer wins.
    [first] Player 1 wins!
   *[second] Player 2 wins!
}
pick-other-end = Now pick the other end.
pick-again = Now pick the other end, or the same one again.
pick-corner = Now pick the opposite corner.
hint-can-win = You can win from here. Ask again to see how.
hint-cannot-win = No move wins against perfect play. Play for time, and hope for a mistake.
hint-move = Hint: { $move }.
play-again = Play again
new-board = New board

## Refusals

no-move-here = No move is possible with that one.
not-your-turn = Wait for the computer’s move.
game-over = The game is over.
not-a-move = A move is written like 2:1, 1:4+2, 3-6 or 0.1-2.3.
wrong-game = That is a move of another game.
no-such-heap = There is no such heap.
heap-too-small = The heap holds only { NUMBER($size) }.
no-change = A move must take something, or leave something on both sides of a split.
bad-amount = { $taken ->
    [0] This game doesn’t allow splitting without taking.
   *[other] This game doesn’t allow taking { $taken }.
}
bad-remainder = Taking { NUMBER($taken) } may not leave { $heaps ->
    [0] the heap empty
    [1] exactly one heap
   *[other] two heaps
}.
equal-parts = The two parts must differ in size.
no-such-coin = There is no such coin.
not-heads = The last coin, farthest right and down, must show heads.
bad-shape = The last coin must lie to the right of the first, and for a rectangle also below it.

unknown-game = It takes nim, misere, kayles, dawson, grundy, ruler, corners, an octal code such as 0.77, or a list such as subtract:1,3,4.
bad-code = An octal code is 0. or 4. followed by digits from 0 to 7, such as 0.77.
bad-amounts = The amounts are whole numbers from 1 to { NUMBER($most) }, as in subtract:1,3,4.
too-many-rules = A game can have at most { NUMBER($most) } digits or amounts.
not-a-heap-game = Only heap games in which the last move wins are possible here: not misere, ruler or corners.
empty-board = A board needs at least one heap, or a coin in every row.
not-a-number = Sizes are whole numbers, as in 3,4,5 or 3,7@kayles.
too-many-heaps = A board holds at most { NUMBER($most) } heaps.
heap-too-large = A heap holds at most { NUMBER($most) } tokens.
misere-needs-nim = Misère Nim can’t be mixed with other games.
not-a-coin = Write H for heads and T for tails, with / between rows.
too-many-coins = A board holds at most { NUMBER($most) } × { $most } coins.
uneven-rows = Turning Corners needs rows of equal length.
heaps-in-coin-game = This game is played with coins. Use the option coins.
coins-in-heap-game = This game is played with heaps. Use the option heaps, or the game ruler or corners.
move-refused = Move { NUMBER($number) } is not possible. { $why }
too-many-moves = It takes at most { NUMBER($most) } moves.
bad-count = The count is a whole number from 0 to { NUMBER($most) }.

## Analysis

analysis = Analysis
values = Grundy values and their nim-sum
head-row = Row
head-size = Size
head-column = Column
head-value = Grundy value
nim-sum = Nim-sum
verdict-wins = The nim-sum is { $sum }, so the player to move can win, by making it 0.
verdict-loses = The nim-sum is 0, so the player to move loses against perfect play.
verdict-misere-wins = The player to move can win.
verdict-misere-loses = The player to move loses against perfect play.
misere-rule = Misère Nim has its own rule: leave the nim-sum 0 while a heap of two or more remains, and otherwise an odd number of single tokens.
ruler-values = A head is worth the largest power of two that divides its number.
corners-values = A head is worth row ⊗ column: the board is the multiplication table.
winning-moves = { $count ->
    [one] The winning move
    [2] Both winning moves
   *[other] All { $count } winning moves
}

## The plot

plot = Grundy plot
plot-count = Number of values
plot-working = Computing …
plot-cancelled = Cancelled. Choose a number of values to start again.
plot-picture = The Grundy values of heaps 0 to { NUMBER($last) }. The largest is { $largest }.
plot-axis = Heap size
period = Period { NUMBER($length) }, preperiod { NUMBER($start) }.
period-proof = The periodicity theorem proves that the values repeat for ever from heap { NUMBER($start) } on. One period is marked.
no-period = Period: none found up to { NUMBER($count) } values.
first-values = From heap 0: { $values }, …

## Set-up

code = Octal code
amounts = Amounts
heaps = Heaps as text
coins = Coins as text
apply = Apply
add-row = Add a row
remove-row = Remove row { $row }
rows = Rows
columns = Columns
random = Random board
opponent = Opponent
perfect = Perfect
easy = Easy
human = Person
first = First move
first-you = You
first-opponent = Opponent
