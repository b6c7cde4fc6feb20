page-title = { $page } – Nimtower
menu = Menu
theme = { $theme ->
    [dark] Theme: dark. Switch to light
    [light] Theme: light. Follow the device
   *[auto] Theme: as on the device. Switch to dark
}

hanoi = Hanoi
daily = Daily puzzle
nimbers = Nimbers
tables = Tables
games = Nim games
calculator = Calculator
programming = Programming
lessons = Lessons
guide = Guide
teach = For teachers
privacy = Privacy and your data
promise = Free and open source. No account, no tracking.

loading = Loading …
load-failed = This part could not be loaded. Check your connection, then reload the page.
resume = Carry on where you left off
decline-resume = Not now
no-such-page = There is no page called “{ $page }”. Here is the tower instead.

rules-heading = The rules
rules = Bring the whole tower to the peg with the flag. Move one disk at a time, always the top one of its peg, and never put a disk on a smaller one.
controls-heading = How to move
controls = Drag a disk, or tap one peg and then another. On a keyboard, press A, B, C or 1, 2, 3, or pick a peg with the arrow keys and press Space. Escape puts a disk back.
