drop-here = Drop your class’s result files here
how = Pupils save them from the summary at the end of an assignment. Every move and answer is checked again here, and nothing leaves this device.
practice = This is practice, not a tamper-proof exam: pupils can get help, or pass a file on under another name.
choose-files = Choose files
paste = Or paste a result sent as text
pasted = Pasted text
reading = Checking the files
clear = Clear the results

left-out = { $count ->
    [one] 1 file is not in the table
   *[other] { $count } files are not in the table
}
and-more = … and { NUMBER($count) } more.
not-a-result = This is not a Nimtower result file.
foreign = { $file }: This belongs to another assignment, or to another version of this one.
show-other = Show that assignment’s results

table = Results
count = { $count ->
    [one] 1 result.
   *[other] { $count } results.
}
inspect-how = Select a score to see the pupil’s work.
name = Name
total = Total
total-percent = Total (%)
column = Task { NUMBER($number) }: { $column ->
    [score] score (%)
    [moves] moves or answers
    [seconds] seconds
   *[status] status
}
csv-german = CSV for German spreadsheets
csv-english = CSV for English spreadsheets
page = Page { NUMBER($page) } of { NUMBER($pages) }
previous-page = Previous page
next-page = Next page
work-of = { $name }, task { NUMBER($number) }
effort = Moves or answers: { NUMBER($moves) } · Time: { $time }
