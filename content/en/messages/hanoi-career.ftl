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

on-to-level = On to level { $number }
challenge-friend = Challenge a friend
challenge-line = { $moves ->
    [one] Tower of Hanoi · { $title } · { $stars } in 1 move. Your turn!
   *[other] Tower of Hanoi · { $title } · { $stars } in { NUMBER($moves) } moves. Your turn!
}
challenge-copied = Copied. Paste it into a message.
your-challenge = Your challenge
to-beat = { $moves ->
    [one] Your friend needed 1 move. Can you do better?
   *[other] Your friend needed { NUMBER($moves) } moves. Can you do better?
}
to-match = { $moves ->
    [one] Your friend did it in 1 move. Can you?
   *[other] Your friend did it in { NUMBER($moves) } moves, the minimum. Can you?
}
too-good = { $moves ->
    [one] The link claims 1 move, but nobody can do it in so few.
   *[other] The link claims { NUMBER($moves) } moves, but nobody can do it in so few.
}
beaten = You beat your friend’s { NUMBER($moves) } moves!
matched = A tie with your friend!
not-beaten = { $moves ->
    [one] Your friend is still ahead, with 1 move.
   *[other] Your friend is still ahead, with { NUMBER($moves) } moves.
}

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
