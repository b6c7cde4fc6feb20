title = Lessons
list-heading = Work it out yourself
list-intro = Each lesson is a series of small tasks on a real board. You try first, and read the rule afterwards.
topic-hanoi = The Tower of Hanoi
topic-nimbers = Nim and the nimbers
facts = From age { NUMBER($age) } · about { NUMBER($minutes) } minutes
tasks-done = { NUMBER($done) } of { NUMBER($all) } tasks done
finished = Finished, with { NUMBER($score) } of 100 points
accepts-answers = It takes a pupil’s answers, as Share writes them.
loading = Loading the lesson …
not-loaded = The lesson at “{ $address }” could not be loaded. Check the address. A file on another server needs a CORS header, and a page that is opened from disk can’t load one at all.
not-a-lesson = The lesson “{ $address }” can’t be played. { $flaw }

back = Back
next = Next
place = Step { NUMBER($step) } of { NUMBER($count) }
present = Presentation view
contents = Steps
for-teachers = Teacher’s notes
status = { $status ->
    [met] (solved)
    [shown] (answer shown)
    [open] (not solved yet)
   *[reading] (for reading)
}
summary = What you found out
scoring = A question that needed a hint or a second try counts half, and a shown answer counts nothing. Replaying a game costs no points.
restart = Start again
restart-confirm = Yes, start again
restart-question = This sets all your answers aside. You can bring them back later.
restart-cancel = Keep my answers
restarted = You have started again.
bring-back = Bring back my earlier answers
next-lesson = Next lesson
all-lessons = All lessons

your-answer = Your answer
your-numbers = Your numbers, separated by commas
your-x = Your value for x
check = Check
retry = Try again
ask-hint = Give me a hint
show-answer = Show the answer
working-program = A program that reaches the goal in the fewest moves.
hint = A hint
right = Right:
done = You did it.
answer = Answer:
task-first = Do the task first. Then you can go on.
give-text = Hand in
text-given = Your answer is noted. You can still change it.
needs-text = Write your answer first.
needs-number = Type a whole number, in digits.
needs-numbers = Type whole numbers, with commas between them.
needs-nimber = Type a nimber, such as 5.
needs-expression = Work something out in the calculator first, and keep it small.
needs-cell = Select a cell of the table first.
too-long = An answer can have at most { NUMBER($most) } characters.

wrong = Not quite.
astray = Wait a moment.
wrong-length = This needs exactly { NUMBER($count) } numbers.
wrong-at = The first mistake is at position { NUMBER($place) } of your list.
gives = That gives { $value }.
lacks = The value is right, but your calculation has to use { $word }.
too-many-moves = That took { NUMBER($moves) } moves. It can be done in fewer.
lost = This game is over, and it didn’t work out.
gave-away = { $number ->
    [one] You lost. It was your first move that gave the win away.
   *[other] You lost. It was your move { NUMBER($number) } that gave the win away.
}
leaves-win = After this move your opponent can win.
holds = This cell says { $equation }.

for-example = For example:
any-of = Any of these:
cell = row { $row }, column { $column }
first-move = First { $words }
first-move-at-end = First { $words }, from its end

worksheet = Worksheet
key = Answer key
print = Print
to-lesson = To the lesson
name-and-date = Name: ______________________ Date: __________
sheet = Sheet { NUMBER($number) } of { NUMBER($count) }
sheets-note = Hand the sheets out one after the other: each gives answers to the one before.
blank-cell = Row and column:
blank-first-move = First move:
blank-moves = Moves:
