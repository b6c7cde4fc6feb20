title = Assignment
no-tasks = This link contains no tasks. Ask your teacher for the whole link.
code-damaged = This assignment can’t be read. Its link may have been cut short or changed: copy the whole link again.
code-newer = This assignment was made with a newer version of Nimtower. Reload the page, or open it on the site where it was made.
code-too-long = An assignment can have at most { NUMBER($tasks) } tasks, and { NUMBER($characters) } characters in its link.

tower = { $disks ->
    [one] Hanoi with 1 disk
   *[other] Hanoi with { $disks } disks
}
quiz = Table quiz
table = Nimber table
nim = Nim game
strip = Grundy values
calculator = Calculator
program = Program
lesson = Lesson
question = Question
task-damaged = This task can’t be opened. Tell your teacher, and go on to the next one.

place = Task { NUMBER($number) } of { NUMBER($count) }
previous = Previous task
next = Next task
summary = Summary
to-summary = To the summary
task-done = This task is done. Your score: { $score }%.
take-your-time = Explore for as long as you like.
answer-kept = Your answer is kept for your teacher to read.

not-opened = not opened
opened = opened
too-long = too long to check
unfinished = unfinished
done = done
done-with-help = done with help
done-at-try = done on attempt { NUMBER($tries) }
answered = answered
percent = { $score }%
tally = { NUMBER($done) } of { $count ->
    [one] 1 task
   *[other] { $count } tasks
} done

hand-in = Hand in your work
how-to-hand-in = Enter your name. Then show your teacher the QR code, or send them the link or the file. Each contains your moves and answers.
reported = Your learning platform has your score. You need the result file only if your teacher asks for it.
not-reported = The learning platform has not saved your progress yet. Keep this page open, and it will try again. You can also hand in the result file from the summary.
your-name = Your name
save-result = Save the result file
file-name = Result { $name } { $title }
no-download = No file? Copy it as text
result-as-text = Send this text to your teacher
restart = Start again
restart-confirm = Yes, start afresh
restart-keeps = The next pupil starts from scratch. Your work stays on this device, and you can pick it again.
switch-pupil = Pick earlier work
share-result = Send …
not-shared = Sending didn’t work here. Save the file, or copy the link or the text.
result-qr = Your result as a QR code
show-qr = Hold this up to your teacher’s camera.
too-much-for-qr = Your work is too long for a QR code. Hand in the result file instead.
result-link = Link for your teacher

who-is-working = Who is working?
earlier-work = Somebody has already worked on these tasks on this device. That work is kept, whatever you choose.
carry-on = Carry on with the unnamed work
carry-on-as = Carry on as { $name }
new-pupil = Start as someone else

reporting = Your score is being sent to your learning platform …
nothing-to-report = Your learning platform gets a score as soon as a task has one. You need the result file only if your teacher asks for it.
review = This is a review of your finished attempt: nothing that you do now is saved or graded. To improve your grade, leave this activity, tick “Start a new attempt” and enter it again.
preview = This is a preview: nothing that you do now is saved or graded. To have your work count, leave this activity and open it with “Enter”.
platform-refused = The learning platform has refused the connection, so nothing is saved or graded. Leave this activity and enter it again. Or keep this page open, and hand in the result file from the summary.
platform-unreachable = These tasks can’t reach your learning platform, so it will not get your score. Hand in the result file from the summary instead.
