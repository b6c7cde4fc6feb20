title = Programming
own-program = Your own program
editor = Your Python program
shortcuts = Ctrl+Enter runs it. Esc and then Tab leaves the editor.
run = Run
test = Test
stop = Stop
loading = Loading Python …
running = Running …
testing = Testing …
fewer-disks = Fewer disks
more-disks = More disks
goal-tower = Take all disks to { $peg }.
goal-any = Build the tower on any peg but { $peg }.
goal-position = Goal: { $position }

keys = Keys for programming
key-indent = Indent
key-outdent = Unindent
key-colon = Colon
key-open = Open bracket
key-close = Close bracket
key-quote = Quotation mark
key-equals = Equals sign
key-open-square = Open square bracket
key-close-square = Close square bracket

timeline = Steps of the program
step-back = One line back
step-on = One line forward
play = Play
pause = Pause
move-of = Move { NUMBER($made) } of { NUMBER($moves) }
at-line = Line { $line }
stack = Call stack
tree = Call tree
output = Output
abridged = Calls are shown for the first { NUMBER($lines) } lines that ran, and only moves after that.

solved = Your program reaches the goal in { $moves ->
    [one] one move
   *[other] { NUMBER($moves) } moves
}.
try-test = Does it work for other numbers of disks? Press Test to find out.
unfinished = { $moves ->
    [one] Your program’s move is legal, but it doesn’t reach the goal.
   *[other] All { NUMBER($moves) } moves are legal, but they don’t end at the goal.
}
no-moves = Your program didn’t make any moves. Write one as move("A", "C"), or print it.
uncalled = Line { $line } defines { $function }, but nothing calls it. Add a call at the end, without indentation: { $function }(…).
stopped = The program was stopped.
other-disks = The printed moves are for n = { $disks }. Use n in your program so that it works for every tower.
use-disks = Set n to { $disks }
open-blind = Solve blind

disks = Disks
moves = Moves
minimum = Minimum
result = Result
count = { NUMBER($count) }
row-shortest = ✓ shortest
row-longer = ✓ longer
row-unsolved = ✗ not solved
row-error = ✗ error
plot = Dots: your moves. Line: the minimum.
test-shortest = Test passed: every tower is solved in the fewest moves.
test-longer = Test passed, but fewer moves would do. Score: { $score }%.
test-failed = Test not passed. Towers solved: { $solved }. Score: { $score }%.
ignores-n = Your program ignores n: it makes the same moves for different numbers of disks. Use n in place of a fixed number.
fault-with = With n = { $disks }: { $fault }

starters = Starters
file = File
setup = Set-up
share = Share
open = Open .py
save = Save as .py
start-again = Start again
bring-back = Bring back my program
rules = Rules
pegs = Pegs
start = Start
goal = Goal
about-n = The number of disks.
about-move = Moves the top disk from A to C.
about-top = The number of the top disk on A, or None. Disk 1 is the smallest.
about-solved = True once the goal is reached.
about-print = A program that only prints its moves works too.

starter-moves = Single moves
starter-recursion = Recursion with gaps
starter-iterative = The iterative rule
starter-four-pegs = Four pegs
# The interpreter knows these three only in English and in German.
word-move = move
word-top = top
word-solved = solved
# Names in the starters, without spaces.
word-source = source
word-target = target
word-spare = spare
word-ring = ring
word-either-way = either_way
comment-first-moves = These moves take two disks to C.
comment-go-on = What comes next?
comment-tower = hanoi moves a tower of k disks.
comment-gaps = Fill each gap ___ with a peg.
comment-smallest = The smallest disk moves to the next peg.
comment-other = Then only one other move is legal.
comment-park = Park m disks, move the rest, fetch them.
comment-split = Which m is best?

in-line = Line { $line }: { $why }
other-language = This looks like Java, C or another language, and only Python runs here. Run it where you wrote it, and paste the moves that it prints into the Tower of Hanoi’s blind mode.
missing-colon = A colon is missing. A line that begins with { $keyword } ends with “:”.
needs-indent = This line has to be indented, because the one before it ends with a colon.
odd-indent = The indentation doesn’t match the lines above. All lines of a block must line up exactly.
empty-block = An indented line has to follow the colon.
unclosed-quote = The string that begins with { $sign } is missing its closing { $sign }.
unclosed = The bracket { $sign } is never closed.
unopened = The bracket { $sign } was never opened.
assignment-in-condition = Compare with ==. A single = gives a variable its value.
else-if = In Python, “else if” is written elif.
call-without-brackets = A call needs brackets: { $name }(…).
capital-keyword = Write { $keyword } in lower case.
syntax = Python can’t read this line. Check its brackets, commas and quotation marks.
gap = There is still a gap ___ to fill.
misspelled = The name { $name } is unknown. Did you mean { $nearest }?
unknown-name = The name { $name } is unknown. Define it first, or put it in quotation marks if it is meant as a string.
not-yet-defined = The name { $name } is unknown here: it is defined only later, or inside another function.
unquoted-peg = Put the peg in quotation marks: "{ $peg }".
local-variable = A variable is used before it has a value. To change one from outside the function, declare it with global.
not-a-peg = { $value } is not a peg. Pegs are letters in quotation marks, such as "A".
no-module = The module { $name } isn’t available here.
argument-count = { $function } takes { $takes ->
    [one] one argument
   *[other] { NUMBER($takes) } arguments
}, but this call has { $given }.
compared-none = One of the values is None, which can’t be compared or calculated with. An empty peg’s top disk is None, so check for that first.
index = The list has no item at this index. It may be empty.
types = A value has the wrong type, such as a string where a number is needed. Python says: { $message }
exception = The program stopped with an error. Python says: { $message }
aborted = The program was stopped. It either tried to reach the browser, which is not allowed, or overloaded the interpreter.
unreadable = The printed line “{ $excerpt }” can’t be read as a move. Print each move like this: A -> C.
unclear = The printed line “{ $excerpt }” could mean more than one move. Call the pegs A, B and C, and print each move like this: A -> C.
no-base-case = { $function } keeps calling itself, { NUMBER($limit) } calls deep. It needs a base case in which it returns without a call, and each call has to come closer to that.
too-deep = The calls go more than { NUMBER($limit) } deep. A recursive function needs a base case.
illegal = Move { NUMBER($number) }, from { $from } to { $to }, can’t be made. { $why }
wrong-disk = The output names disk { $named }, but the top disk on { $peg } is disk { $top }.
timeout = The program was still running after { NUMBER($seconds) } seconds. Is there a loop that never ends?
too-long = A program can’t have more than { NUMBER($limit) } characters.
too-many-moves = The program makes more than { NUMBER($limit) } moves. Are there too many disks, or is there a loop that never ends?
too-much-output = The program prints more than { NUMBER($limit) } MB. Are there too many disks, or is there a loop that never ends?
too-much-memory = The program needs more than { NUMBER($limit) } MB of memory. Is there a loop that never ends?
not-loaded = Python couldn’t be loaded. Check your connection and try again. The file nimtower-python.js must be in the same folder as nimtower.js.
forbidden = This page’s security policy doesn’t let programs run. You can save yours as a file, and run it on Nimtower’s own site.
not-text = This file can’t be opened as a program. Choose a text file, such as hanoi.py.
why-tested = It takes the moves of a test, as they appear in a shared link.
