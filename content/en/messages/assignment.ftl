title = Assignment
no-tasks = This link holds no tasks. Ask your teacher for the whole link.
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
calculator = Calculator
lesson = Lesson

place = Task { NUMBER($number) } of { NUMBER($count) }
previous = Previous task
next = Next task
summary = Summary
to-summary = To the summary
task-done = This task is done. Your score: { $score }%.
take-your-time = Explore for as long as you like.

not-opened = not opened
opened = opened
too-long = too long to check
unfinished = unfinished
done = done
done-with-help = done with help
percent = { $score }%
tally = { NUMBER($done) } of { $count ->
    [one] 1 task
   *[other] { $count } tasks
} done

hand-in = Hand in your work
how-to-hand-in = Enter your name, save the result file and give it to your teacher. It holds your moves and answers.
reported = Your learning platform has your score. You need the result file only if your teacher asks for it.
not-reported = The learning platform has not saved your progress. You can carry on, and hand in the result file from the summary.
your-name = Your name
save-result = Save the result file
file-name = Result { $name } { $title }
no-download = No file? Copy it as text
result-as-text = Send this text to your teacher
restart = Start again
restart-confirm = Yes, delete my answers
