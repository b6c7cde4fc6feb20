drop-here = Collect your class’s results
how = Scan their QR codes, paste their links, or drop their files or a platform’s zip anywhere on this page. Every move and answer is checked again here, and nothing leaves this device.
practice = This is practice, not a tamper-proof exam: pupils can get help, or pass a file on under another name.
choose-files = Choose files
paste = Or paste a result, or a whole message
pasted = Pasted text
linked = The link
scanned = A QR code
a-file = A file
reading = Checking the results
clear = Clear the results
bring-back = Bring the cleared results back
unsaved = { $count ->
    [one] 1 result is too large for this browser to keep, and will be gone after a reload.
   *[other] { $count } results are too large for this browser to keep, and will be gone after a reload.
}

scan = Scan QR codes
scan-how = Pupils hold up the code from their summary, one after the other.
camera-picture = The camera’s picture
no-camera = There is no camera, or this page may not use it. Allow it in the browser’s settings for this site, or collect links or files.
handed-in = { $count ->
    [one] result is in
   *[other] results are in
}
added = { $name } has handed in.
known = { $name } has already been counted.
a-pupil = This pupil
not-taken = That wasn’t a readable result.

left-out = Not in the table
and-more = … and { NUMBER($count) } more.
not-a-result = This is not a Nimtower result.
too-large = { $name }: This is too large. A zip can have { NUMBER($entries) } files and { NUMBER($megabytes) } MB unpacked.
no-room = { $name }: All results together can have { NUMBER($megabytes) } MB. Save the table as CSV, and clear it.
awaiting = { $count ->
    [one] 1 scanned result belongs to an assignment that isn’t open here. Paste the pupils’ link above to see it.
   *[other] { $count } scanned results belong to an assignment that isn’t open here. Paste the pupils’ link above to see them.
}
foreign = { $file }: This belongs to another assignment, or to another version of this one.
show-other = Show that assignment’s results
assignments = Results for
untitled = Untitled assignment

table = Results
count = { $count ->
    [one] 1 result.
   *[other] { $count } results.
}
inspect-how = Select a score to see the pupil’s work.
name = Name
date = Date
hide-names = Hide names
pupil = Pupil { NUMBER($number) }
total = Total
total-percent = Total (%)
column = Task { NUMBER($number) }: { $column ->
    [score] score (%)
    [moves] moves or answers
    [seconds] seconds
    [tries] tries
   *[status] status
}
csv-german = CSV for German spreadsheets
csv-english = CSV for English spreadsheets
page = Page { NUMBER($page) } of { NUMBER($pages) }
previous-page = Previous page
next-page = Next page
effort = Moves or answers: { NUMBER($moves) } · Time: { $time }
work-on = Work on task { NUMBER($number) }
side-by-side = Task { NUMBER($number) }: two solutions side by side
compare-how = Select another score in this column to see both side by side.
close = Close
solution = Solution { NUMBER($number) }
move-of = Move { NUMBER($number) } of { NUMBER($count) }
moves = Moves
move-back = One move back
move-on = One move forward
play = Replay both
pause = Pause

nothing-to-discuss = No results yet
discussion-ahead = Once results are in, this shows for each task how the class answered, and what went wrong most often.
collect = Collect results
finished = { NUMBER($finished) } of { NUMBER($count) } finished
not-finished = Unfinished: { NUMBER($begun) } · Not opened: { NUMBER($unopened) }
scores = Scores
move-counts = Moves needed
first-answers = First answers
other-answers = Others
right = right
wrong-answers = Commonest wrong answers
losing-moves = First move that gave the win away
wasted-move-title = Commonest first wasted move
wasted-move = { $from } → { $to } in position { $position }: { $pupils ->
    [one] once
   *[other] { $pupils } times
}
