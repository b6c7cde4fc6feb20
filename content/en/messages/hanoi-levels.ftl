chapter = { $name ->
    [towers] Towers
    [scrambles] Scrambles
    [patterns] Patterns
    [detours] Detours
    [row] In a row
    [circle] In a circle
    [triangle] The triangle
    [pegs] More pegs
   *[masters] Master class
}

title = { $name ->
    [pair] Make room
    [first] First tower
    [middle] New address
    [four] One more
    [flawless] Flawless
    [spread] Spread out
    [home] Already home
    [backwards] Think backwards
    [guests] Early guests
    [scramble] Scramble
    [stairs] Staircase
    [sorting] Odd and even
    [swap] Changing places
    [fan] Dealing out
    [zip] The zip
    [detour] The detour
    [stopover] Stopover
    [sidestep] Sidestep
    [close] A close call
    [scenic] The scenic route
    [neighbours] Neighbours
    [halfway] Halfway
    [direction] Which way?
    [row] Grand tour
    [shuttle] Shuttle
    [one-way] One-way street
    [next-door] Next door
    [long-way] The long way round
    [rush-hour] Rush hour
    [circle] Roundabout
    [contrary] Oncoming traffic
    [tailwind] Tailwind
    [headwind] Headwind
    [whirl] Whirlpool
    [triangle] Magic triangle
    [elbow-room] Elbow room
    [sweep] Clean sweep
    [split] Split the tower
    [five] High five
    [reve] Reve’s puzzle
    [carousel] Carousel
    [corridor] The corridor
    [sprint] Sprint
    [lucas] Lucas’s tower
   *[toymaker] The Toymaker
}

idea = { $name ->
    [pair] Park the small disk, so that the large one can go straight to the flag.
    [first] The largest disk can move only when both others wait on the spare peg.
    [middle] The same plan with other letters: which peg is the spare one now?
    [four] Move a tower of three aside, then disk 4, then the three on top of it.
    [flawless] Disk 1 makes every second move, and always circles the same way.
    [spread] Start with the largest disk: what is in its way?
    [home] Large disks that are already at the goal never have to move again.
    [backwards] Disk 4 needs the others on A. What does disk 2 need for that?
    [guests] Small disks on the goal peg are no head start: they have to leave again.
    [scramble] Work out where each disk must go, from the largest down, before you move.
    [stairs] The goal is a picture now. Place its largest disk first.
    [sorting] Once a large disk is in place, treat it as part of the base.
    [swap] Gather the small disks to let disk 4 pass, then deal them out again.
    [fan] Taking a tower apart is tidying up, played backwards.
    [zip] Each disk that you place leaves a smaller tower to move.
    [detour] The obvious way is too long. What if the largest disk moves twice?
    [stopover] Clear the middle peg, and let disk 3 rest there on its way.
    [sidestep] One extra move of disk 4 saves moving a whole tower.
    [close] Count both ways before you choose: once or twice with disk 4?
    [scenic] Look where disk 4 starts and ends. That tells you which way disk 5 should go.
    [neighbours] No jumping: every disk has to stop in the middle.
    [halfway] For a disk to step, all smaller ones must be at the far end.
    [direction] There is only one road here, so the first move decides everything.
    [row] The shortest way passes through every position that there is.
    [shuttle] Find the rhythm: disk 1 twice, then another disk once.
    [one-way] Follow the arrows. One step back takes two steps forward.
    [next-door] For disk 3 to take one step, the small tower takes two, twice.
    [long-way] Disk 3 takes two steps, and the small tower has to dodge both.
    [rush-hour] A disk that misses its exit goes all the way round again.
    [circle] Build it from the two tricks that you know: one step on, and two.
    [contrary] Disk 1 follows the dotted arrows, and every other disk the solid ones.
    [tailwind] Disk 3 is one step from its goal. The work is in clearing its way.
    [headwind] The goal looks nearer, but disk 3 needs two steps to reach it.
    [whirl] Plan the large disks first. Disk 1 only has to keep out of their way.
    [triangle] Move the tower of three against the wind, twice.
    [elbow-room] With two spare pegs, the small disks needn’t share one.
    [sweep] An empty peg is worth a lot. Choose with care which one to clear.
    [split] Park the top half on one peg, and move the rest with the other three.
    [five] Several low piles are cheaper than one tall one.
    [reve] It all depends on how many disks you park first.
    [carousel] On four pegs in a circle, the disks can follow each other round.
    [corridor] A longer row has room to pass, and so more than one road.
    [sprint] Trust the rhythm. Can you do it in two minutes?
    [lucas] The original of 1883. Never put odd on odd, or even on even.
   *[toymaker] Nothing new, only patience: 1,023 moves without a slip.
}
