title = For teachers
heading = Set your class a task
promise = No account and no server: the whole assignment lives in its link.
make = Make an assignment
read-results = Read results
discuss = Discuss

choose = Choose
question = Your own question
question-use = A number, a choice, a position or free text
hanoi = Tower of Hanoi
hanoi-use = A puzzle, scored against the fewest moves
lesson = Lesson
lesson-use = Guided steps: a whole lesson, one step, or your own file
nim = Nim game
nim-use = A position to win against the computer
table = Nimber table
table-use = A quiz with blanks, or a table to explore
calc = Calculator
calc-use = Nimber arithmetic to try out
code = Programming
code-use = A Python program, scored by its test
add = Add a task
restore = Bring the removed task back
paste-link = Or edit an earlier assignment: paste its link
open-file = Open its file
already-open = These tasks are in the assignment already.
resume = Continue your last assignment
resume-titled = Continue “{ $title }”

set-up = Set it up
set-up-ahead = Try the task in a live preview, write an instruction, and decide on hints. You can chain several tasks.
instruction = Your instruction (optional)
allowed = Pupils may use
hints = Hints
solve = Solve
undo = Undo
timer = The clock
minimum = The minimum number of moves
views = Views, such as the move list
analysis = The analysis
plot = The plot of Grundy values
explanations = Explanations
patterns = Patterns
show-answer = Show the answer
starters = Other starters
calls = Call stack and tree
unscored = This task has no score. It counts as done once it is opened.
hopeless = { $subject ->
    [hanoi] Pupils can’t win this game. Raise the move limit or, in a duel, change the position or who moves first.
   *[other] Pupils can’t win this game. Change the board, the opponent or who moves first.
}
refused-options = The link had values that don’t work here, so the defaults apply: { $options }.
start-at-cell = Start with the selected cell
earlier = Move this task earlier
later = Move this task later
remove = Remove task
preview = Preview
preview-note = { $subject ->
    [calc] Preview. Pupils start with the expression that you calculate here.
    [code] Preview. Pupils start with the program that you leave here. Their score comes from Test.
   *[other] Preview. Change the set-up here; pupils won’t be able to. What you play or look at is not handed out.
}

hand-out = Hand it out
hand-out-ahead = As a link or QR code, inside your learning platform or website, or as a file that needs no internet.
title-label = Title (optional)
faulty = { $count ->
    [one] Pupils can’t complete task { $numbers } as it stands.
   *[other] Pupils can’t complete these tasks as they stand: { $numbers }.
}
iframe = Iframe
iframe-use = Inside a page in Moodle, Canvas or your website
iframe-how = Copy this, and paste it into the HTML view (<>) of the page’s editor
link = Link
link-use = For email, chat, ILIAS, WordPress or a slide
link-how = Copy this link and send it to your class
qr = QR code
qr-use = For the projector, to scan with a phone or tablet
qr-too-long = This link has { NUMBER($length) } characters, and a QR code holds at most { NUMBER($most) }. Shorten the instructions, or split the assignment.
full-screen = Fill the screen
offline = Offline file
offline-use = For a USB stick or a room without internet
offline-how = One HTML file holds the assignment and all of Nimtower. Pupils open it with a double click.
offline-save = Save the HTML file
scorm = SCORM package
scorm-use = For scores in your platform’s gradebook
scorm-how = Upload the zip file as it is: in Moodle as a “SCORM package” activity, in ILIAS as a SCORM 1.2 learning module. The platform records status, score and time, and pupils can stop and resume.
scorm-save = Save the SCORM package
element = Element
element-use = For pages and slides that allow scripts
element-how = Copy this into the page’s HTML
no-script = This copy of Nimtower can’t write files, because it runs without nimtower.js. Use a released version.
with-summary = End with a summary and a result file
try-it = Try it as a pupil, in a new tab
needs-address = This copy of Nimtower is not on the web, so a link needs the address of one that is. The offline file and the SCORM package need none.
address = Address of a Nimtower site
bad-address = This is not a web address. It should look like example.org/nimtower/.
come-back = To edit the assignment later, bookmark this page, or paste the pupils’ link into it.
