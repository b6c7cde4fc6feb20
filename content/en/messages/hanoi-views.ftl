moves = Move list
recursion = Recursion
binary = Binary counter
graph = Graph

needs-tower = This view is about moving a whole tower on three pegs under the classic rules, so it doesn’t apply to this game.
off-path = You have been away from the shortest solution for a long time. You see it here from the beginning.
way-back = You are not on the shortest solution. The way back: { $moves }
go-back = Go back to the shortest solution
rejoined = You are back on the shortest solution, just after its move { NUMBER($count) }.
needs-small-board = The graph is drawn for three pegs and up to { $disks } disks, so it doesn’t apply to this game.

no-moves = Your moves will be listed here.
entry = Move { NUMBER($number) }: disk { $disk } from { $from } to { $to }
page = Moves { NUMBER($first) } to { NUMBER($last) } of { NUMBER($all) }
earlier = Earlier moves
later = Later moves
as-text = Text
csv-header = Move,Disk,From,To
file-name = hanoi-moves.{ $extension }
tree-file = hanoi calls { $disks } disks
graph-file = hanoi graph { $rules } { $disks } disks

call-stack = The tree of calls. Running now, from the outermost:{ $calls }
call = { $disks ->
    [one] 1 disk from { $from } to { $to }.
   *[other] { $disks } disks from { $from } to { $to }.
}
outermost = Each call has the smaller disks cleared away, moves its own disk, and has them brought back on top.
innermost = The highlighted call has moved disk { $disk } from { $from } to { $to }. Any calls above it are waiting for it to finish.
hidden-calls = { $count ->
    [one] One more call is waiting further up.
   *[other] { $count } more calls are waiting further up.
}

bits = The bits of each disk
disk = Disk
count = Binary
gray = Gray
not-counted = Count the moves in binary. Each bit belongs to a disk, and the bit that turns to 1 tells you which disk moves.
counted = Move { NUMBER($count) } turns the bit of disk { $disk } to 1, so that disk moves. In the Gray code, no other bit changes.

graph-keys = All positions. Choose one with the arrow keys.
node = Position { $position }
node-distance = { $position }: { $distance ->
    [0] the goal
    [one] 1 move from the goal
   *[other] { NUMBER($distance) } moves from the goal
}
your-path = Your path
shortest-path = A shortest path
one-way = Under these rules, each line can be taken in one direction only.
pick-node = Choose a point to go there.
