levels = Levels
daily = Daily
figures = My stats

level-title = Level { $number }: { $title }
star-rule = Three stars for the fewest moves without help. Play the levels in any order.
stars-of = { NUMBER($earned) } of { NUMBER($all) } stars

daily-title = Daily puzzle, { $date }
todays-puzzle = Today’s puzzle
daily-rule = Everyone gets the same puzzle: easy on Monday, hard on Sunday.
daily-idea = { $weekday ->
    [monday] Monday starts gently: tidy up four disks.
    [tuesday] Tuesday asks for a pattern of four disks.
    [wednesday] Wednesday brings five disks to tidy up.
    [thursday] On Thursday, disks move clockwise only.
    [friday] On Friday, disks move only to a neighbour.
    [saturday] Saturday brings six disks to tidy up.
   *[sunday] Sunday is the hardest: a pattern of six disks.
}
par = It can be done in { NUMBER($moves) } moves.
play-today = Play today’s puzzle
open-today = Open today’s puzzle
in-a-row = { $days ->
    [one] 1 day in a row
   *[other] { NUMBER($days) } days in a row
}
streak-rule = Past days earn stars too. A streak counts the underlined ones: puzzles solved on their own day.
on-time = solved on the day
earlier-month = Previous month
later-month = Next month
why-not-a-date = It takes a date from 1970 on, such as 2027-01-31, or the word “today”.
why-not-fixed = Everyone must get the same puzzle here, so write out the date, such as 2027-01-31.
why-beside-level = A game is either a level or a daily puzzle, not both.

date = { $day } { $month } { $year }
month = { $month } { $year }
month-name = { $month ->
    [jan] January
    [feb] February
    [mar] March
    [apr] April
    [may] May
    [jun] June
    [jul] July
    [aug] August
    [sep] September
    [oct] October
    [nov] November
   *[dec] December
}
weekday-short = { $weekday ->
    [monday] Mon
    [tuesday] Tue
    [wednesday] Wed
    [thursday] Thu
    [friday] Fri
    [saturday] Sat
   *[sunday] Sun
}

stars = Stars
levels-solved = Levels solved
streak = Current streak
longest-streak = Longest streak
days-solved = Daily puzzles
efficiency = Efficiency over time
efficiency-lately = Recent efficiency
percent = { $value }%
no-wins-yet = Solve a puzzle without help, and your first dot appears here.
plot-caption = Each dot is a win without help. 100% means the fewest moves, and 50% twice as many.
plot-summary = { $count ->
    [one] Your first win had an efficiency of { $last }.
   *[other] Your last { NUMBER($count) } wins. The first had an efficiency of { $first }, and the latest { $last }.
}
bests = Personal bests
puzzle = Puzzle
moves = Moves
time = Time
more-bests = And { NUMBER($count) } more.
disks = { $count ->
    [one] 1 disk
   *[other] { NUMBER($count) } disks
}
variant = { $rules ->
    [cyclic] { $disks } on { $pegs } pegs in a circle
    [linear] { $disks } on { $pegs } pegs in a row
    [triangle] { $disks } in the magic triangle
   *[classic] { $disks } on { $pegs } pegs
}
kept-here = All this stays on your device, and is part of your backup.
