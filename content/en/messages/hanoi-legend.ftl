tale = The tale goes that priests move 64 golden disks, and that the world ends when they are done. Type the number of any move, such as 2^40.
the-end = The last disk is in place. The world is still here.
move-number = Number of the move
bad-number = Type a whole number from 0 to { NUMBER($last) }, or a power such as 2^64 - 1.
back = One move back
forward = One move forward
eras = At one move a second
run = Let time run
gone = Time passed
left = Time left

start = The start
day = One day
lifetime = 80 years
since-lucas = Since 1883
universe = Age of the universe
largest-disk = Disk 64 moves
end = The end

days = { $days ->
    [one] 1 day
   *[other] { $days } days
}, { $clock }
years-and = { $years ->
    [one] 1 year
   *[other] { $years } years
}, { $rest }
years = { NUMBER($years) } years
