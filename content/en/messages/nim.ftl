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
name-wythoff = Wythoff’s game
name-chomp = Chomp
name-graph = Game graph
about-fill = values up to { $last }
about-graph = { $count ->
    [one] one node
   *[other] { $count } nodes
}
about-coins = { $count ->
    [one] one coin
   *[other] { $count } coins
}

## Rules

rule-nim = Pick a token to take it and all to its right.
rule-kayles = Knock down one pin, or two that stand side by side.
rule-dawson = Pick a pawn to take it and its direct neighbours.
rule-subtract = Take { $amounts } from the right end of one row.
rule-grundy = Split a heap into two of different sizes: pick where the second begins.
rule-ruler = Turn any run of coins. Its right end must go from heads (★) to tails.
rule-corners = Turn the four corners of a rectangle. The lower right one must go from heads (★) to tails.
rule-wythoff = Move the queen any distance left, up, or diagonally up and left. Her row and column are two heaps: take from one, or equally from both.
rule-chomp = Pick a square to bite it off, with everything to its right and below it.
rule-graph = Slide one token along an arrow.
bare-nim = A move takes any number of tokens from a heap.
bare-dawson = A move takes a pawn and its direct neighbours.
bare-grundy = A move splits a heap into two of different sizes.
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
goal-wythoff = Whoever reaches the corner wins.
goal-chomp = Whoever is left with only the poisoned square (✕) loses.
goal-fill = Fill in the Grundy values: G(n) is the least value that no move from n leads to.

## The board

board = Board. Move with the arrow keys and pick with Enter.
row = Row { $row }
token = Row { $row }, { $place } of { $size }
coin = Row { $row }, column { $column }: { $side ->
    [heads] heads
   *[tails] tails
}
worth = { $name }, worth { $value }
mode = Kind of move
mode-take = Take
mode-split = Split
square = Row { $row }, column { $column }
queen = The queen, in row { $row }, column { $column }
poisoned-square = The poisoned square
bite-leaves = { $square }: a bite here leaves the value { $value }
free-cell = Free cell in row { $row }, column { $column }
node = Node { $node }{ $tokens ->
    [0] {""}
    [one] , with a token
   *[other] , with { $tokens } tokens
}, { $arrows ->
    [0] no arrow leads on
   *[other] leads to { $options }
}

## Moves

take = take { $taken } of the { $size } in row { $row }
take-inside = take { $taken } of the { $size } in row { $row }, leaving { $left } and { $right }
split = split the { $size } in row { $row } into { $left } and { $right }
turn-coin = turn coin { $coin }
turn-run = turn coins { $first } to { $last }
in-row = { $step } in row { $row }
row-and-heap = { $row } (heap { $part } from the left)
move-queen = move the queen to { $square }
bite = bite at row { $row }, column { $column }
slide = slide from { $from } to { $to }
turn-corners = turn the corners from { $near } to { $far }
moved = { $who ->
    [you] Your move
    [computer] The computer’s move
    [first] Player 1’s move
   *[second] Player 2’s move
}: { $step }.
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
pick-node = Now pick the node to slide to.
hint-can-win = You can win from here. Ask again to see how.
hint-cannot-win = No move wins against perfect play. Play for time, and hope for a mistake.
hint-move = Hint: { $step }.
play-again = Play again
new-board = New board
bring-back = Bring back the earlier attempt
undo-brings-back = Undo brings back the earlier attempt.
no-move = There are no moves on this board.
no-move-why = The game would be over before it began.

## Refusals

no-move-here = No move is possible there.
not-your-turn = Wait for the computer’s move.
game-over = The game is over.
not-a-move = A move is written like 2:1, 1:4+2, 3-6 or 0.1-2.3.
not-a-move-like = In this game, a move is written like { $example }.
not-a-value = A Grundy value is a whole number: 0, 1, 2, …
stranded = Heads in row 0 or column 0 can’t move: no rectangle has its lower right corner there.
off-line = The queen moves left, up, or diagonally up and left.
poisoned = That square is poisoned. Pick another.
no-such-square = There is no such square.
no-token = There is no token on { $node }.
no-edge = No arrow leads from { $from } to { $to }.
wrong-game = That move belongs to a different game.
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

unknown-game = It takes nim, misere, kayles, dawson, grundy, ruler, corners, wythoff, chomp, graph, an octal code such as 0.77, or a list such as subtract:1,3,4.
bad-code = An octal code is 0. or 4. followed by digits from 0 to 7, such as 0.77.
bad-amounts = The amounts are whole numbers from 1 to { NUMBER($most) }, as in subtract:1,3,4.
too-many-rules = A game can have at most { NUMBER($most) } digits or amounts.
not-a-heap-game = This needs a heap game in which the last move wins: nim, kayles, dawson, grundy, an octal code or a subtraction game.
empty-board = A board needs at least one heap, or a coin in every row.
not-a-number = Sizes are whole numbers, as in 3 4 5 or 3,7@kayles.
too-many-heaps = A board holds at most { NUMBER($most) } heaps.
heap-too-large = A heap holds at most { NUMBER($most) } tokens.
misere-needs-nim = Misère Nim can’t be mixed with other games.
not-a-coin = Write H for heads and T for tails, with / between rows.
too-many-coins = A board holds at most { NUMBER($most) } × { $most } coins.
uneven-rows = Turning Corners needs rows of equal length.
board-is-in = This game takes its board from the option { $option }.
two-heaps = Wythoff’s game has exactly two heaps, as in 6 9.
chomp-empty = The first row needs at least the poisoned square.
chomp-too-large = A bar has at most { NUMBER($rows) } rows of { NUMBER($columns) } squares.
chomp-row-grows = No row may be longer than the one above it, as in 5 5 3.
bad-name = A node’s name has up to { NUMBER($most) } letters or digits.
bad-edge = An arrow is written from-to, as in a-b, a-c, b-c.
bad-place = A node is placed like a@0.2, in a row and a column from 0 to { NUMBER($most) }, and no two share a place.
no-nodes = A graph needs at least one node.
too-many-nodes = A graph has at most { NUMBER($most) } nodes.
cycle = That makes a cycle, so the game might never end: { $nodes }.
unknown-node = The graph has no node { $node }.
too-many-tokens = A graph holds at most { NUMBER($most) } tokens.
last-token = A graph needs a token. Place another one first.
too-large-to-unfold = This board leads to more than { NUMBER($most) } positions, too many for a graph. Try a smaller one.
needs-fill = It needs the option fill.
bad-answers = It takes up to { NUMBER($most) } whole numbers, as in 0,1,2.
move-refused = Move { NUMBER($number) } is not possible. { $why }
too-many-moves = It takes at most { NUMBER($most) } moves.
bad-count = The count is a whole number from 0 to { NUMBER($most) }.

## Analysis

analysis = Analysis
values = Grundy values and their nim-sum
head-row = Row
head-size = Size
head-column = Column
head-token = Token
head-node = Node
heap-in-row = heap { $part }
head-value = Grundy value
nim-sum = Nim-sum
show-moves = Show the moves behind these values
mex-moves = { $part }: which move gives which value
node-named = Node { $node }
this-position = This position
mex-here = no move: the mex
more-moves = and { NUMBER($count) } more
verdict-whole-wins = The value is { $value }, so the player to move can win, by moving to a 0.
verdict-whole-loses = The value is 0, so the player to move loses against perfect play.
verdict-wins = The nim-sum is { $sum }, so the player to move can win, by making it 0.
verdict-loses = The nim-sum is 0, so the player to move loses against perfect play.
verdict-misere-wins = The player to move can win.
verdict-misere-loses = The player to move loses against perfect play.
misere-rule = Misère Nim has its own rule: leave the nim-sum 0 while a heap of two or more remains, and otherwise an odd number of single tokens.
ruler-values = A head is worth the largest power of two that divides its number.
corners-values = A head is worth row ⊗ column: the board is the multiplication table. So heads in row 0 and column 0 are worth 0.
wythoff-values = Each square is coloured by its Grundy value: gold for 0, and darker for larger values.
chomp-values = Each square shows the Grundy value that a bite there leaves.
unfold = Open as a graph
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
row-lengths = Lengths of the rows
edges = Arrows as text
tokens = Tokens on
take-back = Undo change
fill-up-to = Last heap
play-instead = Play the game instead
apply = Apply
add-row = Add a row
remove-row = Remove row { $row }
rows = Rows
columns = Columns
random = Random board
opponent = Opponent
perfect = Perfect
easy = Easy
human = A friend
first = First move
first-you = You
first-opponent = Opponent

## The strip

strip = Grundy values
strip-lead = Pick a heap size n to see where its moves lead. G(n) is the least value that none of them reaches.
strip-keys = Grundy values. Choose a heap with the arrow keys.
strip-cell = Heap of { $heap }: value { $value }
strip-blank = Heap of { $heap }: not filled in yet
remainders = What a move leaves, and its value
no-remainder = No move is possible.
fill-in = Fill it in yourself
check = Check
fill-ask = What is the value of a heap of { $heap }?
fill-done = Finished! { $right } of { $all } right the first time.
fill-right = Right: { $equation }.
fill-reached = It isn’t { $answer }: the move to { $rest } reaches that value.
fill-not-least = No move reaches { $answer }, but there is a smaller value that none reaches.

## Graphs

reveal-value = Next value
hide-value = Hide the last value
end-node = No arrow leaves { $node }, so its value is 0.
inner-node = Every node that { $node } leads to has a value, so { $equation }.
draw = Edit graph
drawing = Editing the graph
drawn = Done
new-graph = New graph
tidy = Tidy up
pen = Tool
pen-draw = Draw
pen-token = Tokens
pen-move = Move
pen-erase = Erase
pen-draw-first = Pick a free cell for a new node, or a node to begin an arrow.
pen-draw-second = Now pick where the arrow ends. Drawing it again removes it.
pen-token-first = Pick a node to put a token on it, or to take one off.
pen-move-first = Pick the node to move.
pen-move-second = Now pick a free cell for it.
pen-erase-first = Pick a node to remove it with its arrows.

## Exports

export-board = The board as a picture
export-sheet = The strip as a picture
