in-line = Line { $line }: { $flaw }
flaw = { $cause ->
    [encoding] This is not UTF-8 text. Save the file as plain text with that encoding.
    [too-large] The file is larger than { $detail } kB.
    [too-long] “{ $subject }”… is too long. The limit is { $detail } characters.
    [too-many-steps] A lesson has at most { $detail } steps.
    [too-much-work] Working this out takes too long. Use smaller numbers or boards.
    [too-deep] This is nested too deeply.
    [html] HTML is not allowed: “{ $subject }”. Between backticks it is shown as code.
    [not-one-line] “{ $subject }” must be one line of running text.
    [lone-dollar] The $ in “{ $subject }” doesn’t begin a formula.
    [formula] There is a mistake in the formula “{ $subject }”. { $detail }
    [formula-style] The formula “{ $subject }” needs an inline style, such as a colour, and can’t have one.
    [address] The link “{ $subject }” leads nowhere. An address begins with #/ or https://.
    [no-page] #/{ $detail } has no page “{ $subject }”.
    [figure-in-text] The figure “{ $subject }” needs its own paragraph, with no text beside it.
    [figure-kind] “{ $subject }” can’t be shown. Pictures are never loaded, and a figure must be one of board, graph, heaps, values, table.
    [figure-size] The figure “{ $subject }” is too large. Its limit is { $detail }, and a graph has three pegs.
    [no-caption] The figure “{ $subject }” needs a caption.
    [open-call] “{ $subject }” is missing its { $detail }.
    [no-function] “{ $subject }”: there is no such function, or it takes other arguments.
    [range] “{ $subject }”: a range is written 1..8, and holds at most { $detail } numbers.
    [not-whole] “{ $subject }” is not a whole number in range.
    [not-a-count] “{ $subject }” is not a count.
    [expression] The calculator refuses “{ $subject }”.
    [no-heap-game] “{ $subject }” is not a heap game.
    [no-period] For “{ $subject }”, { $detail } heaps are not enough to prove a period.
    [upper-bound] Only an upper bound is known for this tower.
    [long-solution] The solution has more than { $detail } moves.
    [no-move] The solution has no move “{ $subject }”.
    [no-puzzle-option] “{ $subject }” sets none of { $detail }.
    [no-widget] There is no widget “{ $subject }”.
    [no-option] “{ $detail }” has no option “{ $subject }”.
    [bad-value] “{ $subject }” is not valid. Try it in the widget’s own link to see why.
    [bad-value-of] “{ $subject }” is not valid. It takes { $detail }.
    [no-feature] There is no feature “{ $subject }” to show.
    [no-title] A lesson begins with “# Title”.
    [no-name] “{ $subject }” must end in a name made of lower-case letters, digits and hyphens: { $detail }.
    [same-name] Two steps are named “{ $subject }”.
    [no-closing] A lesson ends with the sections { $detail }.
    [open-fence] The block “{ $subject }” is never closed with ```.
    [not-a-setting] The setting “{ $subject }” must read “name: value”.
    [no-setting] There is no setting “{ $subject }” here, only { $detail }.
    [set-twice] “{ $subject }” is set twice.
    [needs-number] The setting “{ $subject }” must be a number up to 255.
    [topic] The setting “topic” must be one of { $detail }.
    [misplaced] “{ $subject }” doesn’t belong here.
    [needs-goal] “{ $subject }” needs a goal.
    [no-questions] A lesson needs a step with a goal.
    [no-lesson] There is no lesson “{ $subject }”.
    [no-step] The lesson has no step “{ $subject }”.
    [no-goal] There is no goal “{ $subject }”, only { $detail }.
    [goal-form] “{ $subject }” is not what this goal needs. An example is { $detail }.
    [not-computed] A goal’s number must be computed: write it with { $detail }.
    [no-task] A goal needs a “### task”.
    [no-text] The question has no text yet.
    [no-answer] The right answer is still missing.
    [right-choice] Exactly one choice must be marked as right.
    [few-choices] There must be at least two choices, and none may be empty.
    [hint-for-right-choice] The right choice takes no hint: explain it under “### rule”.
    [no-general-hint] A goal needs a “### wrong” for any mistake.
    [empty-hint] Each mistake and each wrong choice needs a hint.
    [no-such-mistake] This goal has no mistake “{ $subject }”.
    [right-answer] “{ $subject }” is not a mistake.
    [needs-widget] This goal needs the widget “{ $subject }”.
    [needs-computer] This goal needs the computer as opponent.
    [moves-beside-goal] A game with a goal takes no “moves”: give it another start.
    [mode-beside-goal] This goal can’t be judged in this mode of the widget.
    [too-many-positions] A tower with a goal has at most { $detail } positions, such as 9 disks on three pegs.
    [met-already] The goal is met before the pupil acts.
    [unwinnable] The goal can’t be met: whoever plays this side loses or draws against the best play.
   *[unsolvable] The goal can’t be met: no answer was found that fits it.
}
